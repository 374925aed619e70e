#include "lib/engine/record/findings.h"

#include "lib/engine/distinct/canonical.h"

void findings_set_one(struct workspace *workspace, const struct expression *expression,
                      struct findings *findings)
{
    if (expression &&
        (findings->expressions = context_allocate(&workspace->main, sizeof(struct expression *)))) {
        findings->expressions[0] = expression;
        findings->count = 1;
    }
}

/* Notes the simplest solution of each canonical form. Returns how many of the forms are new. */
static size_t note_simplest(struct search_context *context, struct expression *expressions)
{
    size_t new_canonicals = 0;
    for (struct expression *expression = expressions;
         expression && context_add_work(context, WORK_OF_EXACT_STEP);
         expression = expression->next) {
        struct canonical *canonical = canonical_of(context, expression);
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

/* Each card makes some 16 times as many canonical forms, and there is a trie for every few. */
static void make_room_for_canonicals(struct workspace *workspace)
{
    enum { FEWEST_TRIES = 8, MOST_TRIES = 1 << 19, GROWTH = 16, BYTES_FOR_EACH_TRIE = 512 };
    size_t tries = FEWEST_TRIES;
    for (size_t size = CLASSIC_SIZE;
         size < workspace->size && tries < MOST_TRIES &&
         context_can_spare(&workspace->main, tries * GROWTH * BYTES_FOR_EACH_TRIE, SAVING_SLIGHT);
         size++)
        tries *= GROWTH;
    workspace->canonicals = context_allocate_zeros(&workspace->main, tries * sizeof(trie));
    workspace->canonical_mask = tries - 1;
}

void findings_gather(struct workspace *workspace, root_searcher *search, void *data,
                     struct findings *findings)
{
    const struct question *question = workspace->question;
    struct search_context *context = &workspace->main;
    const bool distinct = question->keep == KEEP_DISTINCT;
    const size_t first = parts_first_root(workspace);
    const size_t roots = workspace->part_count - first;
    struct expression **lists = context_allocate(context, roots * sizeof(struct expression *));
    if (distinct)
        make_room_for_canonicals(workspace);
    size_t count = 0;
    for (size_t i = 0; lists && i < roots && !context->error; i++) {
        lists[i] = search(data, workspace->by_size[first + i], question->target);
        count += distinct ? note_simplest(context, lists[i]) : count_expressions(lists[i]);
    }
    findings->expressions = context_allocate(context, count * sizeof(struct expression *));
    if (!lists || !findings->expressions || context->error)
        return;
    for (size_t i = 0; i < roots; i++)
        for (const struct expression *expression = lists[i]; expression;
             expression = expression->next)
            if (!distinct || expression->canonical->simplest == expression)
                findings->expressions[findings->count++] = expression;
    findings->solvable = count > 0;
}
