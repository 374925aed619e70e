#include "lib/engine/backward/parallel.h"

#include "lib/engine/backward/search.h"
#include "lib/engine/filters/centroid.h"

enum { SMALLEST_SHARED_PART = 7, SHARE_OF_FIRST_TURN = 8 };

static void search_from_far_end(struct search_context *context, void *data, size_t item)
{
    struct search_state *search = data;
    const size_t index = search->root->splits->count - 1 - item;
    struct frame frame = {.goal = {search->root, .value = search->root_value}};
    struct goal *listed =
        search->splits_listed ? &search->helper_goals[context - context->workspace->helpers] : NULL;
    frame.goal = listed ? *listed : frame.goal;
    context->keep = listed ? KEEP_DISTINCT : KEEP_FIRST;
    search_split(context, &frame, &search->root->splits->items[index]);
    if (listed) {
        *listed = frame.goal;
        atomic_store(&search->splits_listed[index], !context->error);
    }
}

static void start_helpers(struct workspace *workspace)
{
    workspace->limits.on_long_work = NULL;
    workspace_start_helpers(workspace, workspace->search->root->splits->count, search_from_far_end,
                            workspace->search);
}

static void prepare_shared_list(struct workspace *workspace, unsigned helpers)
{
    struct search_state *search = workspace->search;
    search->helper_goals = context_allocate(&workspace->main, helpers * sizeof(struct goal));
    for (unsigned i = 0; search->helper_goals && i < helpers; i++)
        search->helper_goals[i] = (struct goal){search->root, search->root_value, .is_root = true};
    if (search->helper_goals)
        search->splits_listed = context_allocate_zeros(
            &workspace->main, search->root->splits->count * sizeof *search->splits_listed);
}

static struct expression *search_with_helpers(struct workspace *workspace)
{
    struct search_state *search = workspace->search;
    const unsigned helpers =
        workspace->plan.uses_threads && search->root->size >= SMALLEST_SHARED_PART
            ? workspace->limits.settings->threads - 1
            : 0;
    if (helpers > 0 && workspace->main.keep == KEEP_DISTINCT)
        prepare_shared_list(workspace, helpers);
    workspace->limits.on_long_work = helpers > 0 ? start_helpers : NULL;
    if (search->splits_listed && !workspace->plan.rules.subset)
        start_helpers(workspace); /* a list for so many cards is never short work */
    struct expression *expressions =
        search_goal(&workspace->main, search->root, search->root_value);
    workspace->limits.on_long_work = NULL;
    workspace_stop_helpers(workspace);
    for (unsigned i = 0; search->splits_listed && i < helpers && !workspace->main.error; i++) {
        for (struct expression *next = search->helper_goals[i].expressions; next;) {
            struct expression *found = next;
            next = found->next;
            found->next = expressions;
            expressions = found;
        }
    }
    search->splits_listed = NULL;
    return expressions;
}

struct expression *parallel_search(void *data, struct part *root, mpq_srcptr target)
{
    struct workspace *workspace = data;
    struct search_state *search = workspace->search;
    struct search_context *context = &workspace->main;
    if (root->size <= LARGEST_SIMPLIFIED_PART || !part_splits(context, root))
        return search_goal(context, root, target);
    search->root = root;
    search->root_value = target;
    const uint64_t first_turn = centroids_work(root->size) / SHARE_OF_FIRST_TURN;
    if (!workspace->plan.uses_centroids || first_turn == 0)
        return search_with_helpers(workspace);
    /* Most big hands have so many solutions that the search soon meets one, so it goes first. */
    if (!context->limits->settings->tuning.eager) {
        context->pause_at = context->work + first_turn;
        context->next_poll = SMALLER(context->next_poll, context->pause_at);
        struct expression *expressions = search_with_helpers(workspace);
        context->pause_at = 0;
        if (context->error != STOP_TO_PAUSE)
            return expressions;
        context->error = TF24_OK;
    }
    centroids_rule_out_parts(workspace, &search->filters, root, target);
    search->has_no_solution = search->filters.parts[root->index].is_ruled_out;
    struct expression *expressions = context->error ? NULL : search_with_helpers(workspace);
    for (size_t i = 0; i < workspace->part_count; i++)
        search->filters.parts[i].is_ruled_out = false;
    return expressions;
}
