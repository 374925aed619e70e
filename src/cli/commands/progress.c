#include "cli/commands/progress.h"

#include "cli/commands/step_list.h"
#include "cli/output/interrupt.h"

static bool is_uninterrupted(void *context, double share)
{
    (void)context;
    (void)share;
    return !interrupt_happened();
}

void progress_open(struct progress *progress, const struct options *options)
{
    *progress = (struct progress){.solver = options_new_solver(options)};
    tf24_set_option(progress->solver, TF24_OPTION_TARGET_LAST, false);
    tf24_set_option(progress->solver, TF24_OPTION_DIGITS, false);
    tf24_set_progress(progress->solver, is_uninterrupted, NULL);
}

void progress_close(struct progress *progress)
{
    tf24_solver_free(progress->solver);
    buffer_free(&progress->steps);
    buffer_free(&progress->refusal);
    for (size_t i = 0; i < TF24_MAX_NUMBERS; i++)
        buffer_free(&progress->hands[i]);
}

/* One number is no hand, and leaves the solver with none. */
static void lay_table(struct progress *progress)
{
    tf24_set_hand_text(progress->solver, progress_hand(progress));
    progress->left = tf24_hand_size(progress->solver);
}

void progress_restart(struct progress *progress, tf24_solver *dealt)
{
    progress->depth = 0;
    buffer_clear(&progress->steps);
    buffer_clear(&progress->hands[0]);
    buffer_add_hand(&progress->hands[0], dealt);
    tf24_set_target(progress->solver, tf24_target(dealt));
    lay_table(progress);
}

static bool take_step(void *context, const tf24_step *step)
{
    struct progress *progress = context;
    progress->taking = step->explanation ? TAKING_REFUSED : TAKEN;
    buffer_clear(&progress->refusal);
    buffer_add_text(&progress->refusal, step->explanation ? step->explanation : "");
    buffer_printf(&progress->steps, "%s\n", step->text);
    buffer_clear(&progress->hands[progress->depth + 1]);
    buffer_add_left(&progress->hands[progress->depth + 1], progress->solver, step);
    return progress->taking == TAKEN;
}

enum taking progress_take(struct progress *progress, struct span text)
{
    progress->lengths[progress->depth] = progress->steps.length;
    progress->taking = TAKEN_NOTHING;
    progress->error =
        tf24_trace(progress->solver, text.start, span_length(text), take_step, progress);
    progress->depth++;
    if (progress->taking == TAKEN && !progress->error)
        lay_table(progress);
    else
        progress_undo(progress);
    return progress->error ? TAKEN_NOTHING : progress->taking;
}

void progress_undo(struct progress *progress)
{
    buffer_truncate(&progress->steps, progress->lengths[--progress->depth]);
    lay_table(progress);
}
