#include "cli/commands/round.h"

#include "cli/output/interrupt.h"

static bool is_uninterrupted(void *context, double share)
{
    (void)context;
    (void)share;
    return !interrupt_happened();
}

void progress_open(struct progress *progress, const struct options *options, tf24_solver *dealt)
{
    *progress = (struct progress){.dealt = dealt, .solver = options_new_solver(options)};
    tf24_set_progress(progress->solver, is_uninterrupted, NULL);
}

void progress_close(struct progress *progress)
{
    tf24_solver_free(progress->solver);
    buffer_free(&progress->steps);
    buffer_free(&progress->refusal);
}

static bool follow_step(void *solver, const tf24_step *step)
{
    return tf24_set_hand_after(solver, step) == TF24_OK;
}

static void lay_table(struct progress *progress)
{
    mpq_srcptr cards[TF24_MAX_NUMBERS];
    for (size_t i = 0; i < tf24_hand_size(progress->dealt); i++)
        cards[i] = tf24_hand_number(progress->dealt, i);
    tf24_set_hand(progress->solver, cards, tf24_hand_size(progress->dealt));
    if (progress->depth > 0)
        progress->error = tf24_trace(progress->dealt, must_have_text(&progress->steps),
                                     progress->steps.length, follow_step, progress->solver);
}

void progress_restart(struct progress *progress)
{
    progress->depth = 0;
    buffer_clear(&progress->steps);
    tf24_set_target(progress->solver, tf24_target(progress->dealt));
    lay_table(progress);
}

static bool take_step(void *context, const tf24_step *step)
{
    struct progress *progress = context;
    progress->taking = step->explanation ? TAKING_REFUSED : TAKEN;
    buffer_clear(&progress->refusal);
    buffer_add_text(&progress->refusal, step->explanation ? step->explanation : "");
    buffer_printf(&progress->steps, "%s\n", step->text);
    return progress->taking == TAKEN;
}

enum taking progress_take(struct progress *progress, struct span text)
{
    if (progress->depth == MOST_TURNS)
        return TAKEN_NOTHING;
    progress->lengths[progress->depth] = progress->steps.length;
    progress->taking = TAKEN_NOTHING;
    progress->error =
        tf24_trace(progress->solver, text.start, span_length(text), take_step, progress);
    if (progress->taking != TAKEN || progress->error) {
        buffer_truncate(&progress->steps, progress->lengths[progress->depth]);
        return progress->error ? TAKEN_NOTHING : progress->taking;
    }
    progress->depth++;
    lay_table(progress);
    return TAKEN;
}

void progress_undo(struct progress *progress)
{
    buffer_truncate(&progress->steps, progress->lengths[--progress->depth]);
    lay_table(progress);
}
