#include "lib/engine/engine.h"

#include "lib/engine/backward/backward.h"
#include "lib/engine/filters/verdict_cache.h"
#include "lib/engine/forward/reach.h"
#include "lib/engine/forward/whole_pass.h"
#include "lib/engine/gate.h"
#include "lib/engine/meeting/meeting.h"
#include "lib/engine/record/verify.h"
#include "lib/game/tidy.h"

#include <stdlib.h>

struct engine {
    const struct settings *settings;
    const struct card *arranged[TF24_MAX_NUMBERS];
    struct question question;
    struct word_view least_target; /* of a range */
    mpq_t nearest;                 /* to the target, where the gate knows it */
    bool runs_clock;
    struct verdict_cache verdicts;
    tf24_solution solution;
    struct workspace workspace;
};

struct engine *engine_new(const struct settings *settings)
{
    struct engine *engine = calloc(1, sizeof *engine);
    if (engine) {
        engine->settings = settings;
        mpq_init(engine->nearest);
        trail_init(&engine->solution);
        workspace_init(&engine->workspace, settings);
        engine->workspace.question = &engine->question;
    }
    return engine;
}

void engine_free(struct engine *engine)
{
    if (engine) {
        workspace_free(&engine->workspace);
        trail_free(&engine->solution);
        mpq_clear(engine->nearest);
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
    engine->workspace.limits.seconds_spent = 0;
}

void engine_run_clock(struct engine *engine, bool is_on)
{
    engine->runs_clock = is_on;
    engine->workspace.limits.last_poll = 0;
}

tf24_error engine_poll(struct engine *engine)
{
    context_poll(&engine->workspace.main);
    const tf24_error error = engine->workspace.main.error;
    engine->workspace.main.error = TF24_OK;
    return error;
}

bool engine_owns(const struct engine *engine, const tf24_solution *solution)
{
    return solution == &engine->solution;
}

static bool is_cancelled(const struct engine *engine)
{
    return atomic_load_explicit(engine->settings->cancelled, memory_order_relaxed);
}

static struct question *set_question(struct engine *engine, const struct puzzle *puzzle,
                                     enum keep keep)
{
    struct question *question = &engine->question;
    struct limits *limits = &engine->workspace.limits;
    limits->budget.limit = settings_memory(engine->settings);
    limits->is_short_of_memory = false;
    limits->last_poll = engine->runs_clock ? limits->last_poll : 0;
    puzzle_arrange_cards(engine->arranged, puzzle, &engine->settings->rules);
    *question = (struct question){.size = puzzle->size, puzzle_target(puzzle), keep};
    for (size_t i = 0; i < puzzle->size; i++) {
        question->cards[i] = engine->arranged[i]->value;
        question->results |= (unsigned)engine->arranged[i]->is_result << i;
    }
    return question;
}

/* The filter names sets of cards by the order in which they were given. This returns the pairs
 * and triples that it has not passed, named by the sorted order that the search uses. */
static unsigned unusable_sets(const struct engine *engine, const struct puzzle *puzzle,
                              unsigned usable_sets)
{
    unsigned given[1 << CLASSIC_SIZE] = {0};
    unsigned unusable = 0;
    for (unsigned set = 1; set + 1 < COUNT_OF(given); set++) {
        const unsigned rest = set & (set - 1);
        given[set] = given[rest] | 1U << (engine->arranged[__builtin_ctz(set)] - puzzle->cards);
        unusable |= (unsigned)(rest != 0 && !(usable_sets >> given[set] & 1)) << set;
    }
    return unusable;
}

unsigned engine_usable_sets(const struct engine *engine, const struct puzzle *puzzle)
{
    return gate_usable_sets(engine->settings, puzzle);
}

/* workspace_release must follow, even after an error. */
static tf24_error ask(struct engine *engine, const struct puzzle *puzzle, enum keep keep,
                      bool is_count_only, struct findings *findings)
{
    struct workspace *workspace = &engine->workspace;
    const bool closest = keep == KEEP_SIMPLEST && engine->settings->rules.closest;
    *findings = (struct findings){0};
    if (is_cancelled(engine))
        return TF24_ERROR_CANCELLED;
    const unsigned usable_sets = closest
                                     ? gate_nearest_sets(engine->settings, puzzle, engine->nearest)
                                     : gate_usable_sets(engine->settings, puzzle);
    if (usable_sets == 0)
        return TF24_OK;
    struct question *question = set_question(engine, puzzle, keep);
    question->is_count_only = is_count_only;
    if (usable_sets != ALL_SETS) {
        question->ruled_out = unusable_sets(engine, puzzle, usable_sets);
        question->nearest = closest ? engine->nearest : NULL;
    }
    const enum route route = gate_route(engine->settings, question);
    if (route != ROUTE_MEETING) {
        question->closest = closest && route == ROUTE_BACKWARD;
        workspace->plan = gate_plan_backward(engine->settings, question);
        do
            backward_ask(workspace, findings);
        while (workspace_prepare_retry(workspace));
        if (workspace->main.error || findings->solvable || route == ROUTE_BACKWARD)
            return workspace->main.error;
        workspace_release(workspace);
    }
    question->closest = closest;
    workspace->plan = gate_plan_forward(engine->settings, question);
    meeting_ask(workspace, findings);
    return workspace->main.error;
}

static tf24_error verify(struct engine *engine, const struct puzzle *puzzle,
                         const struct findings *findings, size_t index)
{
    const struct verifier verifier = {findings, engine->arranged, puzzle, &engine->settings->rules};
    return verify_one(&verifier, index, &engine->solution);
}

static const tf24_solution *tidy_solution(struct engine *engine)
{
    trail_tidy(&engine->solution, &engine->settings->rules, engine->workspace.main.spare);
    return &engine->solution;
}

static tf24_error find(struct engine *engine, const struct puzzle *puzzle, enum keep keep,
                       tf24_verdict *verdict, const tf24_solution **solution)
{
    struct findings findings;
    tf24_error error = ask(engine, puzzle, keep, keep == KEEP_FIRST, &findings);
    if (!error && findings.count > 0)
        error = verify(engine, puzzle, &findings, 0);
    workspace_release(&engine->workspace);
    *verdict = error ? TF24_UNKNOWN : findings.solvable ? TF24_YES : TF24_NO;
    *solution =
        !error && findings.count > 0 && keep == KEEP_SIMPLEST ? tidy_solution(engine) : NULL;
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

tf24_error engine_list(struct engine *engine, const struct puzzle *puzzle,
                       tf24_solution_callback *callback, void *data)
{
    struct search_context *context = &engine->workspace.main;
    struct findings findings;
    tf24_error error = ask(engine, puzzle, KEEP_DISTINCT, false, &findings);
    context_sort(context, findings.expressions, findings.count, sizeof(struct expression *),
                 compare_expressions);
    for (size_t i = 0; i < findings.count && !error; i++) {
        error = context_add_work(context, puzzle->size * WORK_OF_EXACT_STEP)
                    ? verify(engine, puzzle, &findings, i)
                    : context->error;
        if (!error && !callback(data, tidy_solution(engine)))
            break;
    }
    workspace_release(&engine->workspace);
    return error;
}

tf24_error engine_visit_packs(struct engine *engine, const struct puzzle *puzzle,
                              pack_visitor *visit, void *data)
{
    struct findings findings;
    tf24_error error = ask(engine, puzzle, KEEP_EVERY, false, &findings);
    for (size_t i = 0; i < findings.count && !error; i++) {
        visit(data, &engine->workspace.main, findings.expressions[i]);
        error = engine->workspace.main.error;
        error = error ? error : verify(engine, puzzle, &findings, i);
    }
    workspace_release(&engine->workspace);
    return error;
}

tf24_error engine_count(struct engine *engine, const struct puzzle *puzzle, uint64_t *count)
{
    struct findings findings;
    tf24_error error = ask(engine, puzzle, KEEP_DISTINCT, true, &findings);
    if (!error && findings.count > 0) {
        verify_all(
            &(struct verifier){&findings, engine->arranged, puzzle, &engine->settings->rules},
            &engine->workspace);
        error = engine->workspace.main.error;
    }
    workspace_release(&engine->workspace);
    *count = error ? 0 : findings.count;
    return error;
}

struct value_verifier {
    struct engine *engine;
    const struct puzzle *puzzle;
    tf24_solution_callback *callback;
    void *context;
    tf24_error error;
};

static bool verify_value(void *context, const struct expression *expression)
{
    struct value_verifier *verifier = context;
    struct engine *engine = verifier->engine;
    if (!trail_replay(&engine->solution, expression, engine->arranged, verifier->puzzle,
                      &engine->settings->rules))
        verifier->error = TF24_ERROR_INTERNAL;
    return !verifier->error && verifier->callback(verifier->context, tidy_solution(engine));
}

static struct question *set_range_question(struct engine *engine, const struct puzzle *puzzle,
                                           struct range range)
{
    struct question *question = set_question(engine, puzzle, KEEP_SIMPLEST);
    question->target = range.is_set ? rational_view(&engine->least_target, range.first) : NULL;
    engine->workspace.plan = gate_plan_forward(engine->settings, question);
    return question;
}

static tf24_error finish_question(struct engine *engine)
{
    const tf24_error error = engine->workspace.main.error;
    workspace_release(&engine->workspace);
    return error;
}

tf24_error engine_reach(struct engine *engine, const struct puzzle *puzzle, struct range range,
                        tf24_solution_callback *callback, void *context)
{
    if (is_cancelled(engine))
        return TF24_ERROR_CANCELLED;
    set_range_question(engine, puzzle, range);
    struct value_verifier verifier = {engine, puzzle, callback, context, TF24_OK};
    reach_list(&engine->workspace, range, verify_value, &verifier);
    const tf24_error error = finish_question(engine);
    return error ? error : verifier.error;
}

static tf24_error mark_by_listing(struct engine *engine, const struct puzzle *puzzle,
                                  struct range range, bool *reached)
{
    set_range_question(engine, puzzle, range);
    reach_count(&engine->workspace, range, reached);
    return finish_question(engine);
}

static tf24_error search_each_target(struct engine *engine, const struct puzzle *puzzle,
                                     struct range range, bool *reached)
{
    uint64_t gaps = 0;
    for (size_t i = 0; i < range_length(range); i++)
        gaps += !reached[i];
    uint64_t searched = 0;
    uint64_t failed = 0;
    bool may_list = true;
    tf24_error error = TF24_OK;
    for (int64_t target = range.first; target <= range.last && !error; target++) {
        struct word_view view;
        tf24_verdict verdict = TF24_UNKNOWN;
        const tf24_solution *solution = NULL;
        if (reached[target - range.first] || (error = engine_poll(engine)))
            continue;
        const struct puzzle single = puzzle_with_target(puzzle, rational_view(&view, target));
        error = find(engine, &single, KEEP_FIRST, &verdict, &solution);
        reached[target - range.first] = verdict == TF24_YES;
        searched++;
        failed += verdict == TF24_NO;
        if (error || !may_list || !gate_lists_rest(puzzle->size, searched, failed, gaps - searched))
            continue;
        const tf24_error listing_error = mark_by_listing(engine, puzzle, range, reached);
        if (listing_error != TF24_ERROR_MEMORY)
            return listing_error;
        /* The searches need less memory, so they go on. */
        may_list = false;
    }
    return error;
}

tf24_error engine_mark(struct engine *engine, const struct puzzle *puzzle, struct range range,
                       bool *reached)
{
    if (is_cancelled(engine))
        return TF24_ERROR_CANCELLED;
    const struct question *question = set_range_question(engine, puzzle, range);
    if (!gate_searches_each_target(engine->settings, question, range)) {
        reach_count(&engine->workspace, range, reached);
        return finish_question(engine);
    }
    if (gate_makes_whole_pass(engine->settings, question, range))
        whole_pass(&engine->workspace, range, reached);
    /* The searches can do without the pass, if it was short of memory. */
    tf24_error error = finish_question(engine);
    const bool ran_clock = engine->runs_clock;
    engine_run_clock(engine, true);
    if (!error || error == TF24_ERROR_MEMORY)
        error = search_each_target(engine, puzzle, range, reached);
    engine_run_clock(engine, ran_clock);
    return error;
}

tf24_error engine_count_values(struct engine *engine, const struct puzzle *puzzle,
                               struct range range, uint64_t *count)
{
    if (is_cancelled(engine))
        return TF24_ERROR_CANCELLED;
    if (!gate_searches_each_target(engine->settings, set_range_question(engine, puzzle, range),
                                   range)) {
        *count = reach_count(&engine->workspace, range, NULL);
        return finish_question(engine);
    }
    bool *reached = calloc((size_t)range_length(range), sizeof *reached);
    const tf24_error error =
        reached ? engine_mark(engine, puzzle, range, reached) : TF24_ERROR_MEMORY;
    for (size_t i = 0; !error && i < range_length(range); i++)
        *count += reached[i];
    free(reached);
    return error;
}
