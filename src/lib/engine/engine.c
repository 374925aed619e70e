#include "lib/engine/engine.h"

#include "lib/engine/backward/backward.h"
#include "lib/engine/filters/shapes.h"
#include "lib/engine/filters/verdict_cache.h"
#include "lib/engine/forward/forward.h"
#include "lib/engine/gate.h"

#include <stdlib.h>

struct engine {
    const struct settings *settings;
    const struct card *arranged[TF24_MAX_NUMBERS];
    struct question question;
    bool has_gone_forward;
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

static void release(struct engine *engine)
{
    if (engine->has_gone_forward)
        forward_release(&engine->backward.workspace);
    engine->has_gone_forward = false;
    backward_release(&engine->backward);
}

static struct question *pose(struct engine *engine, const struct puzzle *puzzle, enum keep keep)
{
    struct question *question = &engine->question;
    if (!engine->settings->timeout_per_puzzle)
        engine_restart_clock(engine);
    puzzle_arrange_cards(engine->arranged, puzzle, &engine->settings->rules);
    question->size = puzzle->size;
    question->target = puzzle_target(puzzle);
    question->keep = keep;
    question->closest = false;
    question->results = question->barren_sets = 0;
    for (size_t i = 0; i < puzzle->size; i++) {
        question->cards[i] = engine->arranged[i]->value;
        question->results |= (unsigned)engine->arranged[i]->is_result << i;
    }
    return question;
}

/* From sets of the cards as given, to the other pairs and triples of the cards as arranged. */
static unsigned arrange_barren_sets(const struct engine *engine, const struct puzzle *puzzle,
                                    unsigned fertile_sets)
{
    unsigned given[1 << SHAPED_HAND] = {0};
    unsigned barren_sets = 0;
    for (unsigned set = 1; set + 1 < COUNT_OF(given); set++) {
        const unsigned rest = set & (set - 1);
        given[set] = given[rest] | 1U << (engine->arranged[__builtin_ctz(set)] - puzzle->cards);
        barren_sets |= (unsigned)(rest != 0 && !(fertile_sets >> given[set] & 1)) << set;
    }
    return barren_sets;
}

/* release must follow, even after an error. */
static tf24_error ask(struct engine *engine, const struct puzzle *puzzle, enum keep keep,
                      bool is_unseen, struct findings *findings)
{
    const bool closest = keep == KEEP_SIMPLEST && engine->settings->rules.closest;
    *findings = (struct findings){0};
    if (is_cancelled(engine))
        return TF24_ERROR_CANCELLED;
    unsigned fertile_sets = 0;
    if (!closest && gate_turns_away(engine->settings, puzzle, &fertile_sets))
        return TF24_OK;
    struct question *question = pose(engine, puzzle, keep);
    question->is_unseen = is_unseen;
    question->barren_sets = fertile_sets ? arrange_barren_sets(engine, puzzle, fertile_sets) : 0;
    const enum route route = gate_route(engine->settings, question);
    if (route != ROUTE_FORWARD) {
        question->closest = closest && route == ROUTE_BACKWARD;
        const struct plan plan = gate_plan_backward(engine->settings, question);
        const tf24_error error = backward_ask(&engine->backward, question, &plan, findings);
        if (error || findings->solvable || route == ROUTE_BACKWARD)
            return error;
        release(engine);
    }
    question->closest = closest;
    engine->has_gone_forward = true;
    const struct plan plan = gate_plan_forward(engine->settings, question);
    return forward_ask(&engine->backward.workspace, question, &plan, findings);
}

static tf24_error adopt(struct engine *engine, const struct puzzle *puzzle,
                        const struct findings *findings, size_t index)
{
    const bool is_sound = trail_lay(&engine->solution, findings->expressions[index],
                                    engine->arranged, puzzle, &engine->settings->rules) &&
                          trail_hits_target(&engine->solution, puzzle) == findings->solvable;
    return is_sound ? TF24_OK : TF24_ERROR_INTERNAL;
}

static tf24_error find(struct engine *engine, const struct puzzle *puzzle, enum keep keep,
                       tf24_verdict *verdict, const tf24_solution **solution)
{
    struct findings findings;
    tf24_error error = ask(engine, puzzle, keep, keep == KEEP_FIRST, &findings);
    if (!error && findings.count > 0)
        error = adopt(engine, puzzle, &findings, 0);
    release(engine);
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
    tf24_error error = ask(engine, puzzle, listed == LIST_EVERY ? KEEP_EVERY : KEEP_DISTINCT,
                           listed == LIST_FOR_COUNTING, &findings);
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
    release(engine);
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
    const tf24_error error =
        engine_list(engine, puzzle, LIST_FOR_COUNTING, count_solution, &counted);
    *count = error ? 0 : counted;
    return error;
}

struct reaching {
    struct engine *engine;
    const struct puzzle *puzzle;
    tf24_solution_callback *callback;
    void *context;
    tf24_error error;
};

static bool adopt_value(void *context, const struct expression *expression)
{
    struct reaching *reaching = context;
    struct engine *engine = reaching->engine;
    if (!trail_lay(&engine->solution, expression, engine->arranged, reaching->puzzle,
                   &engine->settings->rules))
        reaching->error = TF24_ERROR_INTERNAL;
    return !reaching->error && reaching->callback(reaching->context, &engine->solution);
}

tf24_error engine_reach(struct engine *engine, const struct puzzle *puzzle, struct range range,
                        tf24_solution_callback *callback, void *context)
{
    if (is_cancelled(engine))
        return TF24_ERROR_CANCELLED;
    struct word_view least;
    struct question *question = pose(engine, puzzle, KEEP_SIMPLEST);
    question->target = range.is_set ? rational_view(&least, range.first) : NULL;
    const struct plan plan = gate_plan_forward(engine->settings, question);
    struct reaching reaching = {engine, puzzle, callback, context, TF24_OK};
    engine->has_gone_forward = true;
    const tf24_error error =
        forward_reach(&engine->backward.workspace, question, &plan, range, adopt_value, &reaching);
    release(engine);
    return error ? error : reaching.error;
}
