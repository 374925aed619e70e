#include "lib/engine/engine.h"

#include "lib/engine/backward/backward.h"
#include "lib/engine/filters/verdict_cache.h"
#include "lib/engine/gate.h"

#include <stdlib.h>

struct engine {
    const struct settings *settings;
    const struct card *sorted[TF24_MAX_NUMBERS];
    struct verdict_cache verdicts;
    tf24_solution solution;
    struct backward backward;
};

struct engine *engine_new(const struct settings *settings)
{
    struct engine *engine = calloc(1, sizeof *engine);
    if (engine) {
        engine->settings = settings;
        trail_init(&engine->solution);
        backward_init(&engine->backward, settings);
    }
    return engine;
}

void engine_free(struct engine *engine)
{
    if (engine) {
        backward_free(&engine->backward);
        trail_free(&engine->solution);
        verdict_cache_clear(&engine->verdicts);
        free(engine);
    }
}

void engine_forget_verdicts(struct engine *engine)
{
    verdict_cache_clear(&engine->verdicts);
}

void engine_restart_clock(struct engine *engine)
{
    engine->backward.workspace.limits.seconds_spent = 0;
}

bool engine_owns(const struct engine *engine, const tf24_solution *solution)
{
    return solution == &engine->solution;
}

static bool is_cancelled(const struct engine *engine)
{
    return atomic_load_explicit(engine->settings->cancelled, memory_order_relaxed);
}

/* backward_release must follow, even after an error. */
static tf24_error ask(struct engine *engine, const struct puzzle *puzzle, enum keep keep,
                      struct findings *findings)
{
    const bool closest = keep == KEEP_SIMPLEST && engine->settings->rules.closest;
    *findings = (struct findings){0};
    if (is_cancelled(engine))
        return TF24_ERROR_CANCELLED;
    if (!closest && gate_turns_away(engine->settings, puzzle))
        return TF24_OK;
    if (!engine->settings->timeout_per_puzzle)
        engine_restart_clock(engine);
    struct question question = {{0}, puzzle->size, puzzle_target(puzzle), keep, closest};
    puzzle_sort_cards(engine->sorted, puzzle);
    for (size_t i = 0; i < puzzle->size; i++)
        question.cards[i] = engine->sorted[i]->value;
    const struct plan plan = gate_plan(engine->settings, &question);
    return backward_ask(&engine->backward, &question, &plan, findings);
}

static tf24_error adopt(struct engine *engine, const struct puzzle *puzzle,
                        const struct findings *findings, size_t index)
{
    return trail_lay(&engine->solution, findings->expressions[index], engine->sorted, puzzle,
                     &engine->settings->rules, findings->solvable)
               ? TF24_OK
               : TF24_ERROR_INTERNAL;
}

static tf24_error find(struct engine *engine, const struct puzzle *puzzle, enum keep keep,
                       tf24_verdict *verdict, const tf24_solution **solution)
{
    struct findings findings;
    tf24_error error = ask(engine, puzzle, keep, &findings);
    if (!error && findings.count > 0)
        error = adopt(engine, puzzle, &findings, 0);
    backward_release(&engine->backward);
    *verdict = error ? TF24_UNKNOWN : findings.solvable ? TF24_YES : TF24_NO;
    *solution = !error && findings.count > 0 ? &engine->solution : NULL;
    return error;
}

tf24_error engine_find(struct engine *engine, const struct puzzle *puzzle, tf24_verdict *verdict,
                       const tf24_solution **solution)
{
    return find(engine, puzzle, KEEP_SIMPLEST, verdict, solution);
}

tf24_error engine_decide(struct engine *engine, const struct puzzle *puzzle, tf24_verdict *verdict)
{
    struct verdict_key key = {0};
    const bool has_key = !is_cancelled(engine) && gate_caches_verdicts(engine->settings) &&
                         verdict_key_of(&key, puzzle);
    *verdict = has_key ? verdict_cache_find(&engine->verdicts, key) : TF24_UNKNOWN;
    if (*verdict != TF24_UNKNOWN)
        return TF24_OK;
    const tf24_solution *solution = NULL;
    const tf24_error error = find(engine, puzzle, KEEP_FIRST, verdict, &solution);
    if (error || !has_key || verdict_cache_add(&engine->verdicts, key, *verdict))
        return error;
    *verdict = TF24_UNKNOWN;
    return TF24_ERROR_MEMORY;
}

static int compare_expressions(const void *first, const void *second)
{
    return expression_compare(*(const struct expression *const *)first,
                              *(const struct expression *const *)second);
}

tf24_error engine_list(struct engine *engine, const struct puzzle *puzzle, enum listed listed,
                       tf24_solution_callback *callback, void *context)
{
    struct thread *thread = &engine->backward.workspace.main;
    struct findings findings;
    tf24_error error =
        ask(engine, puzzle, listed == LIST_EVERY ? KEEP_EVERY : KEEP_DISTINCT, &findings);
    if (listed == LIST_DISTINCT_BY_SIMPLICITY)
        thread_sort(thread, (const void **)findings.expressions, findings.count,
                    compare_expressions);
    for (size_t i = 0; i < findings.count && !error; i++) {
        if (engine->settings->timeout_per_puzzle)
            thread_work(thread, puzzle->size * WORK_OF_EXACT_STEP);
        error = thread->error ? thread->error : adopt(engine, puzzle, &findings, i);
        if (!error && !callback(context, &engine->solution))
            break;
    }
    backward_release(&engine->backward);
    return error;
}

static bool count_solution(void *count, const tf24_solution *solution)
{
    (void)solution;
    ++*(uint64_t *)count;
    return true;
}

tf24_error engine_count(struct engine *engine, const struct puzzle *puzzle, uint64_t *count)
{
    uint64_t counted = 0;
    const tf24_error error = engine_list(engine, puzzle, LIST_DISTINCT, count_solution, &counted);
    *count = error ? 0 : counted;
    return error;
}
