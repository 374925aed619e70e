#include "lib/engine/forward/forward.h"

#include "lib/engine/forward/derive.h"
#include "lib/engine/forward/meet.h"
#include "lib/game/trail.h"

enum { MOST_NODES = MOST_STEPS + TF24_MAX_NUMBERS };

/* One value in the set of a part. */
struct member {
    const struct part *part;
    const struct value_set *set;
    size_t index;
};

static struct value value_at(struct member member)
{
    return member.set->items[member.index];
}

static const struct origin *origin_at(struct member member)
{
    return &member.set->origins[member.index];
}

static bool forward_start(struct forward *forward, struct workspace *workspace, bool keeps_origins)
{
    *forward = (struct forward){&workspace->main,
                                .values = {.keeps_origins = keeps_origins, .keeps_index = true}};
    return parts_create(workspace) &&
           (forward->values.sets = parts_new_array(workspace, sizeof *forward->values.sets)) &&
           (forward->parts = parts_new_array(workspace, sizeof *forward->parts));
}

/* Builds the member's expression at `next`, and returns the end of the nodes that it has used. */
static struct expression *express(const struct forward *forward, struct expression *next,
                                  struct member member)
{
    const struct origin *origin = origin_at(member);
    struct expression *node = next++;
    *node = (struct expression){
        .op = origin->op, .b_first = origin->b_first, .numbers = (uint8_t)member.part->size};
    if (origin->op == NO_STEP) {
        node->branch = origin->written;
        return next;
    }
    node->a = next;
    if (expression_operator(node)->position != POSITION_BETWEEN)
        return express(forward, next, (struct member){member.part, member.set, *origin->operands});
    const struct split *split = &member.part->splits->items[origin->split];
    const struct member a = {split->a, forward->values.sets[split->a->index], origin->operands[0]};
    const struct member b = {split->b, forward->values.sets[split->b->index], origin->operands[1]};
    node->b = express(forward, next, a);
    return express(forward, node->b, b);
}

static void set_finding(const struct forward *forward, struct member found,
                        struct findings *findings)
{
    struct search_context *context = forward->context;
    struct word_view view;
    struct expression nodes[MOST_NODES];
    const size_t count = (size_t)(express(forward, nodes, found) - nodes);
    struct expression *kept = context_allocate(context, count * sizeof *kept);
    if (kept) {
        express(forward, kept, found);
        kept->value = context_copy(context, value_view(&view, value_at(found)));
        findings_set_one(context->workspace, kept, findings);
    }
}

/* An enumeration that makes only a goal, and what one-operand steps turn into that goal. */
struct goal_enumeration {
    struct enumeration enumeration;
    struct value goal;
};

static bool add_step_to_goal(void *data, const struct pairing *pairing, uint32_t a, uint32_t b)
{
    struct goal_enumeration *wanted = data;
    enumerate_step(&wanted->enumeration, pairing, a, b, wanted->goal);
    return wanted->enumeration.context->keep != KEEP_FIRST;
}

/* Returns whether to go on. */
static bool enumerate_goal(struct forward *forward, struct goal_enumeration *wanted,
                           struct value goal, unsigned excluded)
{
    struct unary_source sources[MOST_SOURCES];
    wanted->goal = goal;
    bool goes_on = meet(forward, wanted->enumeration.part, goal, add_step_to_goal, wanted);
    for (size_t i = meet_sources(forward->context, goal, excluded, sources); i-- > 0 && goes_on;)
        goes_on = enumerate_goal(forward, wanted, sources[i].value, source_excludes(sources[i]));
    return goes_on;
}

/* Roots come by size, and a solution with fewer cards is always the simpler. */
static void find_target(struct forward *forward, struct findings *findings)
{
    struct search_context *context = forward->context;
    const struct workspace *workspace = context->workspace;
    const struct value target = value_of(workspace->question->target);
    struct origin best = {.cost = UINT64_MAX};
    for (size_t i = parts_first_root(workspace); i < workspace->part_count && !context->error;
         i++) {
        struct value_set set = {0};
        struct part *root = workspace->by_size[i];
        struct goal_enumeration wanted = {{context, &forward->values, root, .set = &set}, target};
        if (findings->count > 0 &&
            (context->keep == KEEP_FIRST || best.cost >> COST_OF_NUMBER < root->size))
            break;
        enumerate_numerals(&wanted.enumeration);
        enumerate_goal(forward, &wanted, target, 0);
        enumerate_unary_steps(&wanted.enumeration);
        const struct member found = {root, &set,
                                     context->error ? NO_VALUE : value_set_find(&set, target)};
        if (found.index != NO_VALUE && origin_is_simpler(origin_at(found), &best)) {
            best = *origin_at(found);
            set_finding(forward, found, findings);
        }
    }
    findings->solvable = findings->count > 0;
}

/* By value, and then the simplest first. */
static int compare_members(const void *first, const void *second)
{
    const struct member a = *(const struct member *)first;
    const struct member b = *(const struct member *)second;
    int order = value_compare(value_at(a), value_at(b));
    if (order == 0)
        order = origin_is_simpler(origin_at(b), origin_at(a)) -
                origin_is_simpler(origin_at(a), origin_at(b));
    return order != 0 ? order : COMPARE(a.part, b.part);
}

/* The lower value on a tie, and then the simpler expression. */
static void find_nearest(struct forward *forward, struct findings *findings)
{
    struct search_context *context = forward->context;
    const struct workspace *workspace = context->workspace;
    struct member best = {0};
    mpq_ptr least_miss = context->needs[0];
    mpq_ptr miss = context->needs[1];
    for (size_t i = parts_first_root(workspace); i < workspace->part_count; i++) {
        struct member next = {workspace->by_size[i],
                              part_values(context, &forward->values, workspace->by_size[i]), 0};
        for (; context_add_work(context, WORK_OF_EXACT_STEP) && next.index < next.set->count;
             next.index++) {
            struct word_view view;
            mpq_sub(miss, value_view(&view, value_at(next)), workspace->question->target);
            mpq_abs(miss, miss);
            const int order = best.set ? rational_compare(miss, least_miss) : -1;
            if (order < 0 || (order == 0 && compare_members(&next, &best) < 0)) {
                best = next;
                mpq_swap(least_miss, miss);
            }
        }
    }
    if (best.set && !context->error)
        set_finding(forward, best, findings);
}

void forward_ask(struct workspace *workspace, struct findings *findings)
{
    const struct question *question = workspace->question;
    struct forward forward;
    *findings = (struct findings){0};
    if (!forward_start(&forward, workspace, question->keep <= KEEP_SIMPLEST))
        return;
    if (question->keep > KEEP_SIMPLEST)
        findings_gather(workspace, derive, &forward, findings);
    else
        find_target(&forward, findings);
    if (question->closest && findings->count == 0)
        find_nearest(&forward, findings);
}

/* The biggest sets are those of the whole hand, which is nobody's side, and of the parts that lack
 * one card. They need keep only what is in the range, or one step away from it. */
static void enumerate_biggest_parts(struct forward *forward, struct range range)
{
    const struct workspace *workspace = forward->context->workspace;
    const struct rules *rules = &workspace->plan.rules;
    struct part *whole = workspace->by_size[workspace->part_count - 1];
    struct enumeration enumeration = {forward->context, &forward->values, .wanted = range};
    for (size_t i = 0;
         i < workspace->part_count && rules->operators <= ARITHMETIC && !rules->points; i++) {
        struct part *part = enumeration.part = workspace->by_size[i];
        if (part->size + 1 == whole->size && part->size > 1) {
            const struct value card =
                value_of(workspace->question->cards[__builtin_ctz(whole->cards & ~part->cards)]);
            enumeration.last_card = &card;
            enumerate(enumeration);
        }
    }
    enumerate((struct enumeration){forward->context, &forward->values, whole, .wanted = range});
}

/* Stores the roots' members that are in the range, if there is an array. Returns how many. */
static size_t list_members(struct forward *forward, struct range range, struct member *members)
{
    const struct workspace *workspace = forward->context->workspace;
    size_t count = 0;
    for (size_t i = parts_first_root(workspace); i < workspace->part_count; i++) {
        struct part *root = workspace->by_size[i];
        const struct value_set *set = part_values(forward->context, &forward->values, root);
        for (size_t k = 0; set && k < set->count; k++) {
            if (members && range_wants(range, set->items[k]))
                members[count] = (struct member){root, set, k};
            count += range_wants(range, set->items[k]);
        }
    }
    return count;
}

void forward_reach(struct workspace *workspace, struct range range, reach_visitor *visit,
                   void *data)
{
    struct search_context *context = &workspace->main;
    struct forward forward;
    if (!forward_start(&forward, workspace, true))
        return;
    enumerate_biggest_parts(&forward, range);
    const size_t count = list_members(&forward, range, NULL);
    struct member *members =
        context->error ? NULL : context_allocate(context, count * sizeof *members);
    if (!members)
        return;
    list_members(&forward, range, members);
    context_sort(context, members, count, sizeof *members, compare_members);
    for (size_t i = 0; i < count && context_add_work(context, workspace->size * WORK_OF_EXACT_STEP);
         i++) {
        if (i > 0 && value_equal(value_at(members[i - 1]), value_at(members[i])))
            continue;
        struct word_view view;
        struct expression nodes[MOST_NODES];
        express(&forward, nodes, members[i]);
        nodes->value = value_view(&view, value_at(members[i]));
        if (!visit(data, nodes))
            break;
    }
}
