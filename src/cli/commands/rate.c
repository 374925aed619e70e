#include "cli/commands/commands.h"
#include "cli/commands/deck_options.h"
#include "cli/stream/hands.h"

enum { SIZE_OF_USUAL_DECK = 4 };

/* Without a deck in the options, the cuts are those of four cards under the rules and the target.
 */
struct rating {
    bool has_deck;
    bool has_cuts;
    struct level_cuts cuts;
};

static void write_fields(struct result *result, tf24_solver *solver, tf24_level level, double score)
{
    const bool is_solvable = level != TF24_UNSOLVABLE;
    result_puzzle(result, solver);
    result_bool(result, "solvable", is_solvable);
    if (is_solvable)
        result_real(result, "score", "%.3f", score);
    else
        result_string(result, "score", NULL);
    result_string(result, "level", is_solvable ? tf24_level_name(level) : NULL);
}

static tf24_error rate_hand(struct job *job)
{
    tf24_level level = TF24_UNRATED;
    double score = 0;
    const tf24_error error = tf24_rate(job->solver, &level, &score);
    if (error)
        return error;
    const struct rating *rating = job->task->context;
    if (rating->has_cuts && (rating->has_deck || tf24_hand_size(job->solver) == SIZE_OF_USUAL_DECK))
        level = tf24_level_of(score, rating->cuts.medium_from, rating->cuts.hard_from);
    job->is_no = level == TF24_UNSOLVABLE;
    if (job->result.format != RESULT_TEXT)
        write_fields(&job->result, job->solver, level, score);
    else if (job->is_no)
        buffer_add_text(&job->result.text, "no");
    else
        buffer_printf(&job->result.text, "%.1f %s", score, tf24_level_name(level));
    return TF24_OK;
}

enum status command_rate(const struct options *options, tf24_solver *solver)
{
    const bool *given = options->given;
    struct rating rating = {.has_deck = given[OPTION_SIZE] || given[OPTION_FROM] ||
                                        given[OPTION_COUNTDOWN] ||
                                        options->of[OPTION_TARGET].is_range};
    tf24_deck *deck = deck_from_options(options);
    const tf24_error error =
        tf24_deck_cuts(solver, deck, &rating.cuts.medium_from, &rating.cuts.hard_from);
    tf24_deck_free(deck);
    rating.has_cuts = !error;
    if (error == TF24_ERROR_CANCELLED || (error && rating.has_deck))
        return deck_outcome(solver, error);
    const struct task task = {rate_hand, "solvable", "numbers,target,solvable,score,level",
                              .context = &rating};
    return hands_run(options, &task, solver, NULL);
}
