#include "lib/engine/backward/roots.h"

#include "lib/engine/backward/closest.h"
#include "lib/engine/backward/goal.h"
#include "lib/engine/backward/swallow.h"
#include "lib/engine/distinct/canonical.h"
#include "lib/engine/filters/height.h"

enum { NEIGHBOURS_TRIED = 8 };

static const struct expression *find_one(struct parallel *parallel, enum keep keep,
                                         mpq_srcptr value)
{
    struct workspace *workspace = parallel->workspace;
    const struct expression *best = NULL;
    for (size_t i = parts_first_root(workspace);
         i < workspace->part_count && !workspace->main.error; i++) {
        struct part *part = workspace->by_size[i];
        if (best && (workspace->main.keep == KEEP_FIRST || part->size > best->numbers))
            break;
        workspace->main.keep = part->size <= LARGEST_SIMPLIFIED_PART ? keep : KEEP_FIRST;
        workspace->main.polishes = keep == KEEP_SIMPLEST;
        const struct expression *expression =
            workspace->plan.tries_swallowing ? swallow_rest(&workspace->main, part, value) : NULL;
        expression = expression ? expression : parallel_search(parallel, part, value);
        if (expression && (!best || expression_compare(expression, best) < 0))
            best = expression;
    }
    return best;
}

/* In whole-number play the candidates are known, and one of the first few is usually in reach. */
static const struct expression *find_neighbour(struct parallel *parallel,
                                               const struct question *question, mpq_ptr neighbour)
{
    struct workspace *workspace = parallel->workspace;
    const struct expression *expression = NULL;
    for (long i = 2; i < 2 + NEIGHBOURS_TRIED && !expression && !workspace->main.error; i++) {
        mpq_set_si(neighbour, i % 2 == 0 ? -(i / 2) : i / 2, 1);
        mpq_add(neighbour, neighbour, question->target);
        if (rules_allow_card(&workspace->plan.rules, neighbour))
            expression = find_one(parallel, question->keep, neighbour);
    }
    return expression;
}

static const struct expression *find_nearest(struct parallel *parallel,
                                             const struct question *question)
{
    struct workspace *workspace = parallel->workspace;
    mpq_t nearest;
    mpq_init(nearest);
    const struct expression *expression = NULL;
    /* If the target is above all that can be made, the ceiling is the one value to try. */
    const mpq_srcptr ceiling = workspace->plan.uses_heights && workspace->plan.rules.no_fractions
                                   ? height_find_ceiling(&workspace->main)
                                   : NULL;
    if (ceiling && rational_compare(question->target, ceiling) > 0)
        expression = find_one(parallel, question->keep, ceiling);
    else if (workspace->plan.tries_neighbours)
        expression = find_neighbour(parallel, question, nearest);
    if (!expression && closest_value(nearest, workspace, question->target))
        expression = find_one(parallel, question->keep, nearest);
    mpq_clear(nearest);
    return expression;
}

void roots_find_one(struct parallel *parallel, const struct question *question,
                    struct findings *findings)
{
    struct workspace *workspace = parallel->workspace;
    const struct expression *expression = find_one(parallel, question->keep, question->target);
    findings->solvable = expression != NULL;
    if (!expression && question->closest)
        expression = find_nearest(parallel, question);
    findings->expressions =
        expression ? thread_take(&workspace->main, sizeof(struct expression *)) : NULL;
    if (findings->expressions)
        findings->expressions[findings->count++] = expression;
}

/* Returns how many canonical forms had no solution before. */
static size_t elect_simplest(struct thread *thread, struct expression *expressions)
{
    size_t new_canonicals = 0;
    for (struct expression *expression = expressions;
         expression && thread_work(thread, WORK_OF_EXACT_STEP); expression = expression->next) {
        struct canonical *canonical = canonical_of(thread, expression);
        if (!canonical)
            break;
        new_canonicals += !canonical->simplest;
        if (!canonical->simplest || expression_compare(expression, canonical->simplest) < 0)
            canonical->simplest = expression;
    }
    return new_canonicals;
}

static size_t count_expressions(const struct expression *expressions)
{
    size_t count = 0;
    for (; expressions; expressions = expressions->next)
        count++;
    return count;
}

void roots_find_all(struct workspace *workspace, root_searcher *search, void *context,
                    struct findings *findings)
{
    const struct question *question = workspace->question;
    struct thread *thread = &workspace->main;
    const bool distinct = question->keep == KEEP_DISTINCT;
    const size_t first = parts_first_root(workspace);
    const size_t roots = workspace->part_count - first;
    struct expression **lists = thread_take(thread, roots * sizeof(struct expression *));
    size_t count = 0;
    for (size_t i = 0; lists && i < roots && !thread->error; i++) {
        lists[i] = search(context, workspace->by_size[first + i], question->target);
        count += distinct ? elect_simplest(thread, lists[i]) : count_expressions(lists[i]);
    }
    findings->expressions = thread_take(thread, count * sizeof(struct expression *));
    if (!lists || !findings->expressions || thread->error)
        return;
    for (size_t i = 0; i < roots; i++)
        for (const struct expression *expression = lists[i]; expression;
             expression = expression->next)
            if (!distinct || expression->canonical->simplest == expression)
                findings->expressions[findings->count++] = expression;
    findings->solvable = count > 0;
}
