#include "lib/deck/dossier.h"

#include "lib/engine/gate.h"
#include "lib/text/format.h"

/* A search that runs out of memory is left to the caller, who has all of it. */
static tf24_error solve_ahead(tf24_dealer *dealer, unsigned index, struct dossier *dossier)
{
    struct pool_thread *thread = &dealer->pool.threads[index];
    tf24_verdict verdict = TF24_UNKNOWN;
    const tf24_solution *solution = NULL;
    dossier->error = engine_find(thread->engine, &thread->puzzle, &verdict, &solution);
    dossier->thread = index;
    dossier->solution = solution ? thread->texts.length : NO_SOLUTION;
    if (solution) {
        format_solution(&thread->texts, solution, &thread->puzzle, &thread->settings.rules,
                        dealer->style, 0);
        buffer_add_char(&thread->texts, '\0');
    }
    dossier->is_solved = dossier->error != TF24_ERROR_MEMORY && !thread->texts.failed;
    return dossier->error == TF24_ERROR_CANCELLED ? dossier->error : TF24_OK;
}

static tf24_error find_verdict(tf24_dealer *dealer, unsigned index, struct dossier *dossier,
                               tf24_verdict *verdict)
{
    struct pool_thread *thread = &dealer->pool.threads[index];
    if (dealer->solves_ahead && gate_finds_cheaply(&thread->settings, &thread->puzzle) &&
        !solve_ahead(dealer, index, dossier) && !dossier->error) {
        *verdict = dossier->solution == NO_SOLUTION ? TF24_NO : TF24_YES;
        return TF24_OK;
    }
    return engine_decide(thread->engine, &thread->puzzle, verdict);
}

tf24_error dossier_compile(void *context, unsigned index, size_t item)
{
    tf24_dealer *dealer = context;
    struct pool_thread *thread = &dealer->pool.threads[index];
    if (dealer->judgements[item] != UNJUDGED)
        return TF24_OK;
    struct candidate *candidate = &dealer->batch[item];
    if (dealer->is_skipped)
        shuffle_draw_at(&dealer->shuffle, dealer->shuffle.draws_taken - dealer->filled + item,
                        candidate);
    supply_pose(&dealer->supply, &candidate->hand, candidate->target_index, &thread->puzzle);
    struct dossier dossier = {0};
    tf24_error error = TF24_OK;
    bool is_wanted = true;
    if (dealer->wanted < TF24_WANT_EASY) {
        tf24_verdict verdict = TF24_UNKNOWN;
        error = find_verdict(dealer, index, &dossier, &verdict);
        is_wanted = (verdict == TF24_YES) == (dealer->wanted == TF24_WANT_SOLVABLE);
    } else if (wants_level(dealer->wanted)) {
        error =
            rate_puzzle(thread->engine, &thread->puzzle, &thread->settings.rules, &dossier.score);
        const tf24_level level =
            tf24_level_of(dossier.score, dealer->cuts.medium_from, dealer->cuts.hard_from);
        is_wanted = level - TF24_EASY == dealer->wanted - TF24_WANT_EASY;
    }
    if (!error && is_wanted && dealer->solves_ahead && !dossier.is_solved)
        error = solve_ahead(dealer, index, &dossier);
    if (!error && is_wanted && dealer->rates_ahead && dossier.score == 0 &&
        rate_is_fitted_to(&thread->puzzle))
        rate_puzzle(thread->engine, &thread->puzzle, &thread->settings.rules, &dossier.score);
    if (!error && is_wanted) {
        dossier.key = shuffle_keys(&dealer->shuffle, &thread->puzzle).sequence;
        dealer->dossiers[item] = dossier;
    }
    if (!error)
        dealer->judgements[item] = is_wanted ? JUDGED_WANTED : JUDGED_UNWANTED;
    return error;
}

bool dossier_recall_solution(tf24_dealer *dealer, tf24_style style, const char **text)
{
    const struct dossier *latest = &dealer->latest;
    if (!dealer->solves_ahead)
        dealer->style = style;
    dealer->solves_ahead = true;
    if (!latest->is_solved || style != dealer->style)
        return false;
    if (latest->solution != NO_SOLUTION)
        *text = dealer->pool.threads[latest->thread].texts.bytes + latest->solution;
    return true;
}
