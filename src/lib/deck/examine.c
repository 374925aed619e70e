#include "lib/deck/examine.h"

#include "lib/text/format.h"

/* If a thread runs out of its share of the memory, the caller solves the puzzle later with all
 * of the memory. */
static tf24_error solve_ahead(tf24_dealer *dealer, unsigned index, struct puzzle_info *info)
{
    struct pool_thread *thread = &dealer->pool.threads[index];
    tf24_verdict verdict = TF24_UNKNOWN;
    const tf24_solution *solution = NULL;
    info->error = engine_find(thread->engine, &thread->puzzle, &verdict, &solution);
    info->thread = index;
    info->solution = solution ? thread->texts.length : NO_SOLUTION;
    if (solution) {
        format_solution(&thread->texts, solution, &thread->puzzle, &thread->settings.rules,
                        dealer->style, 0);
        buffer_add_char(&thread->texts, '\0');
    }
    info->is_solved = info->error != TF24_ERROR_MEMORY && !thread->texts.failed;
    return info->error == TF24_ERROR_CANCELLED ? info->error : TF24_OK;
}

/* Where solutions will be asked for, one search gives both the verdict and the solution. */
static tf24_error find_verdict(tf24_dealer *dealer, unsigned index, struct puzzle_info *info,
                               tf24_verdict *verdict)
{
    struct pool_thread *thread = &dealer->pool.threads[index];
    if (dealer->solves_ahead && dealer->wanted == TF24_WANT_SOLVABLE &&
        !solve_ahead(dealer, index, info) && !info->error) {
        *verdict = info->solution == NO_SOLUTION ? TF24_NO : TF24_YES;
        return TF24_OK;
    }
    const tf24_error error = engine_decide(thread->engine, &thread->puzzle, verdict);
    if (*verdict == TF24_NO)
        *info = (struct puzzle_info){.solution = NO_SOLUTION, .is_solved = true};
    return error;
}

tf24_error examine_candidate(void *context, unsigned index, size_t item)
{
    tf24_dealer *dealer = context;
    struct pool_thread *thread = &dealer->pool.threads[index];
    if (dealer->judgements[item] != UNJUDGED)
        return TF24_OK;
    const struct candidate *candidate = &dealer->batch[item];
    pool_set_puzzle(thread, &dealer->counts, &candidate->hand, candidate->target_index);
    struct puzzle_info info = {0};
    tf24_error error = TF24_OK;
    bool is_wanted = true;
    if (dealer->wanted < TF24_WANT_EASY) {
        tf24_verdict verdict = TF24_UNKNOWN;
        error = find_verdict(dealer, index, &info, &verdict);
        is_wanted = (verdict == TF24_YES) == (dealer->wanted == TF24_WANT_SOLVABLE);
    } else if (wants_level(dealer->wanted)) {
        double score = 0;
        error = rate_puzzle(thread->engine, &thread->puzzle, &thread->settings.rules, &score);
        is_wanted = level_of(score, dealer->cuts) - TF24_EASY == dealer->wanted - TF24_WANT_EASY;
    }
    if (!error && is_wanted && dealer->solves_ahead && !info.is_solved)
        error = solve_ahead(dealer, index, &info);
    if (error)
        return error;
    dealer->keys[item] =
        is_wanted && candidate->may_be_repeat ? shuffle_key(&dealer->shuffle, &thread->puzzle) : 0;
    if (is_wanted)
        dealer->infos[item] = info;
    dealer->judgements[item] = is_wanted ? JUDGED_WANTED : JUDGED_UNWANTED;
    return TF24_OK;
}

bool recall_solution(tf24_dealer *dealer, tf24_style style, const char **text)
{
    const struct puzzle_info *latest = &dealer->latest;
    if (!dealer->solves_ahead)
        dealer->style = style;
    dealer->solves_ahead = true;
    if (!latest->is_solved || style != dealer->style)
        return false;
    if (latest->solution != NO_SOLUTION)
        *text = dealer->pool.threads[latest->thread].texts.bytes + latest->solution;
    return true;
}
