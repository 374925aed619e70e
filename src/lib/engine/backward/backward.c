#include "lib/engine/backward/backward.h"

#include "lib/engine/backward/closest.h"
#include "lib/engine/backward/parallel.h"
#include "lib/engine/backward/search.h"
#include "lib/engine/backward/times_zero.h"
#include "lib/engine/filters/height.h"

static size_t part_index_of(const struct workspace *workspace, const struct expression *expression)
{
    return expression->a
               ? part_index_of(workspace, expression->a) + part_index_of(workspace, expression->b)
               : workspace->card_parts[expression->branch];
}

/* The simplest solution of a big hand would cost a full search, but its small sides cost little. */
static struct expression *simplify_small_sides(struct search_context *context,
                                               struct expression *found)
{
    struct workspace *workspace = context->workspace;
    context->keep = KEEP_SIMPLEST;
    if (found->numbers <= LARGEST_SIMPLIFIED_PART)
        return search_goal(context, &workspace->parts[part_index_of(workspace, found)],
                           found->value);
    struct goal goal = {.value = found->value, .branch = found->branch};
    goal_record_step(context, &goal, expression_operator(found), found->b_first,
                     simplify_small_sides(context, found->a),
                     simplify_small_sides(context, found->b));
    return goal.expressions;
}

static struct expression *search_root(struct workspace *workspace, struct part *root,
                                      mpq_srcptr value)
{
    struct search_context *context = &workspace->main;
    const enum keep keep = workspace->question->keep;
    context->keep = root->size <= LARGEST_SIMPLIFIED_PART ? keep : KEEP_FIRST;
    struct expression *found =
        workspace->plan.tries_times_zero ? times_zero_find(context, root, value) : NULL;
    found = found ? found : parallel_search(workspace, root, value);
    return found && context->keep != keep ? simplify_small_sides(context, found) : found;
}

/* Returns false when memory is short. */
static bool start_search(struct workspace *workspace, struct search_state *search)
{
    struct filters *filters = &search->filters;
    workspace->search = search;
    return (search->parts = parts_new_array(workspace, sizeof *search->parts)) &&
           (filters->parts = parts_new_array(workspace, sizeof *filters->parts)) &&
           (filters->values.sets = parts_new_array(workspace, sizeof *filters->values.sets));
}

/* People expect whole numbers, and most big hands have such a solution, which is also found sooner.
 * What is known of the parts depends on the rules, so that search has a state of its own. */
static struct expression *search_root_whole_first(struct workspace *workspace, struct part *root,
                                                  mpq_srcptr value)
{
    if (!workspace->plan.prefers_whole || root->size <= LARGEST_SIMPLIFIED_PART)
        return search_root(workspace, root, value);
    struct search_state *usual = workspace->search;
    struct search_state whole = {.filters = usual->filters};
    workspace->plan.rules.no_fractions = true;
    struct expression *found =
        start_search(workspace, &whole) ? search_root(workspace, root, value) : NULL;
    workspace->plan.rules.no_fractions = false;
    workspace->search = usual;
    return found || whole.has_no_solution || workspace->main.error
               ? found
               : search_root(workspace, root, value);
}

/* Roots come by size, and a solution with fewer cards is always the simpler. */
static const struct expression *find_one(struct workspace *workspace, mpq_srcptr value)
{
    const struct expression *best = NULL;
    for (size_t i = parts_first_root(workspace);
         i < workspace->part_count && !workspace->main.error; i++) {
        struct part *root = workspace->by_size[i];
        if (best && (workspace->question->keep == KEEP_FIRST || root->size > best->numbers ||
                     root->size > LARGEST_SIMPLIFIED_PART))
            break;
        const struct expression *found = search_root_whole_first(workspace, root, value);
        if (found && (!best || expression_compare(found, best) < 0))
            best = found;
    }
    return best;
}

static const struct expression *find_nearest(struct workspace *workspace, mpq_srcptr target)
{
    /* If the target is above all that can be made, the ceiling is the one value to try. */
    const mpq_srcptr ceiling = workspace->plan.uses_heights && workspace->plan.rules.no_fractions
                                   ? height_find_ceiling(workspace)
                                   : NULL;
    const struct expression *found =
        ceiling && rational_compare(target, ceiling) > 0 ? find_one(workspace, ceiling) : NULL;
    const mpq_srcptr nearest = found ? NULL : closest_value(workspace, target);
    return nearest ? find_one(workspace, nearest) : found;
}

static void answer(struct workspace *workspace, struct findings *findings)
{
    const struct question *question = workspace->question;
    if (question->keep > KEEP_SIMPLEST) {
        findings_gather(workspace, parallel_search, workspace, findings);
        return;
    }
    const struct expression *found =
        workspace->plan.seeks_nearest_first
            ? NULL
            : find_one(workspace, question->nearest ? question->nearest : question->target);
    if (!found && question->closest && !question->nearest)
        found = find_nearest(workspace, question->target);
    findings->solvable = found && rational_equal(found->value, question->target);
    findings_set_one(workspace, found, findings);
}

void backward_ask(struct workspace *workspace, struct findings *findings)
{
    const uint64_t first_prime = workspace->limits.settings->tuning.modulus;
    struct search_state search = {.filters.moves = moves_allowed(&workspace->plan.rules),
                                  .filters.modulus = usual_modulus};
    struct filters *filters = &search.filters;
    if (first_prime != 0)
        modulus_init(&filters->modulus, first_prime);
    for (size_t i = 0; i < workspace->question->size; i++)
        filters->cards[i] = rational_wrap(workspace->question->cards[i]);
    while (parts_create(workspace) && start_search(workspace, &search)) {
        for (size_t i = 0; i < workspace->part_count && workspace->question->ruled_out; i++)
            filters->parts[i].is_ruled_out =
                workspace->question->ruled_out >> workspace->parts[i].cards & 1;
        *findings = (struct findings){0};
        answer(workspace, findings);
        if (workspace->main.error != STOP_TO_CHANGE_PRIME)
            break;
        modulus_init(&filters->modulus, modulus_next_prime(&filters->modulus));
        workspace_release(workspace);
    }
    workspace->search = NULL;
}
