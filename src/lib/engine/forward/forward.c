#include "lib/engine/forward/forward.h"

#include "lib/engine/forward/derive.h"
#include "lib/engine/forward/meet.h"
#include "lib/game/trail.h"

enum { MOST_NODES = MOST_STEPS + TF24_MAX_NUMBERS };

/* An entry of a part that may stand as a whole solution. */
struct root_entry {
    const struct part *part;
    const struct value_set *set;
    const struct entry *entry;
};

static bool open_workspace(struct workspace *workspace, const struct question *question,
                           const struct plan *plan)
{
    workspace->plan = *plan;
    workspace->part_count = 0;
    limits_begin(&workspace->limits);
    return parts_create(workspace, question);
}

void forward_release(struct workspace *workspace)
{
    for (size_t i = 0; i < workspace->part_count; i++)
        if (workspace->parts[i].set)
            value_set_free(&workspace->main, workspace->parts[i].set);
    workspace->part_count = 0;
}

static void give(struct thread *thread, struct root_entry found, struct findings *findings)
{
    struct word_view view;
    struct expression nodes[MOST_NODES];
    const size_t count = (size_t)(entry_express(nodes, found.part, found.set, found.entry) - nodes);
    struct expression *kept = thread_take(thread, count * sizeof *kept);
    findings->expressions = thread_take(thread, sizeof(struct expression *));
    if (kept && findings->expressions) {
        entry_express(kept, found.part, found.set, found.entry);
        kept->value = thread_copy(thread, value_view(&view, found.entry->value));
        findings->expressions[0] = kept;
        findings->count = 1;
    }
}

struct aim {
    struct making making;
    struct value goal;
};

static bool add_step_to_goal(void *context, const struct joint *joint, uint32_t a, uint32_t b)
{
    struct aim *aim = context;
    making_add_step(&aim->making, joint, a, b, aim->goal);
    return aim->making.thread->keep != KEEP_FIRST;
}

/* Makes only the goal, and what factorials and roots turn into it. Returns whether to go on. */
static bool aim_at(struct aim *aim, struct value goal)
{
    struct thread *thread = aim->making.thread;
    struct unary_source sources[MOST_SOURCES];
    aim->goal = goal;
    bool goes_on = meet(thread, aim->making.part, goal, add_step_to_goal, aim);
    for (size_t i = meet_sources(thread, goal, sources); i-- > 0 && goes_on;)
        goes_on = aim_at(aim, sources[i].value);
    return goes_on;
}

/* Once a solution has no extras, no bigger part can give a simpler one. */
static void find_target(struct workspace *workspace, struct findings *findings)
{
    struct thread *thread = &workspace->main;
    const struct value target = value_of(workspace->question->target);
    struct entry best = {.cost = UINT64_MAX};
    for (size_t i = parts_first_root(workspace); i < workspace->part_count && !thread->error; i++) {
        struct value_set set = {0};
        struct aim aim = {{thread, workspace->by_size[i], .set = &set}, target};
        if (findings->count > 0 &&
            (thread->keep == KEEP_FIRST || best.cost >> COST_OF_NUMBER < aim.making.part->size))
            break;
        making_add_numerals(&aim.making);
        aim_at(&aim, target);
        making_finish(&aim.making);
        const struct entry *entry = thread->error ? NULL : value_set_find(&set, target);
        if (entry && entry_is_simpler(entry, &best)) {
            best = *entry;
            give(thread, (struct root_entry){aim.making.part, &set, entry}, findings);
        }
        value_set_free(thread, &set);
    }
    findings->solvable = findings->count > 0;
}

/* The lower value on a tie, and then the simpler expression. */
static void find_nearest(struct workspace *workspace, struct findings *findings)
{
    struct thread *thread = &workspace->main;
    struct root_entry best = {0};
    mpq_ptr least_miss = thread->needs[0];
    mpq_ptr miss = thread->needs[1];
    for (size_t i = parts_first_root(workspace); i < workspace->part_count; i++) {
        const struct value_set *set = part_set(thread, workspace->by_size[i]);
        for (size_t k = 0; set && k < set->count && thread_work(thread, WORK_OF_EXACT_STEP); k++) {
            const struct entry *entry = &set->entries[k];
            struct word_view view;
            operator_apply(miss, TF24_SUBTRACT, value_view(&view, entry->value),
                           workspace->question->target);
            mpq_abs(miss, miss);
            int order = best.entry ? rational_compare(miss, least_miss) : -1;
            order = order != 0 ? order : value_compare(entry->value, best.entry->value);
            if (order < 0 || (order == 0 && entry_is_simpler(entry, best.entry))) {
                best = (struct root_entry){workspace->by_size[i], set, entry};
                mpq_swap(least_miss, miss);
            }
        }
    }
    if (best.entry && !thread->error)
        give(thread, best, findings);
}

tf24_error forward_ask(struct workspace *workspace, const struct question *question,
                       const struct plan *plan, struct findings *findings)
{
    *findings = (struct findings){0};
    if (!open_workspace(workspace, question, plan))
        return workspace->main.error;
    if (question->keep > KEEP_SIMPLEST)
        roots_find_all(workspace, derive, &workspace->main, findings);
    else
        find_target(workspace, findings);
    if (question->closest && findings->count == 0)
        find_nearest(workspace, findings);
    return workspace->main.error;
}

static void make_within(struct thread *thread, struct part *part, struct range range,
                        const struct value *last_card)
{
    if (!thread->error && (part->set = thread_take(thread, sizeof *part->set))) {
        *part->set = (struct value_set){0};
        making_run(&(struct making){thread, part, part->set, range, last_card});
    }
}

/* The biggest sets are those of the whole hand, which is nobody's side, and of the parts that lack
 * one card. They need keep only what is in the range, or one step away from it. */
static size_t make_roots(struct workspace *workspace, struct range range)
{
    struct thread *thread = &workspace->main;
    const struct rules *rules = &workspace->plan.rules;
    struct part *whole = workspace->by_size[workspace->part_count - 1];
    for (size_t i = 0;
         i < workspace->part_count && rules->operators <= ARITHMETIC && !rules->points; i++) {
        struct part *part = workspace->by_size[i];
        if (part->size + 1 == whole->size && part->size > 1) {
            const struct value card =
                value_of(workspace->question->cards[__builtin_ctz(whole->cards & ~part->cards)]);
            make_within(thread, part, range, &card);
        }
    }
    make_within(thread, whole, range, NULL);
    size_t count = 0;
    for (size_t i = parts_first_root(workspace); i < workspace->part_count; i++) {
        const struct value_set *set = part_set(thread, workspace->by_size[i]);
        for (size_t k = 0; set && k < set->count; k++)
            count += range_wants(range, set->entries[k].value);
    }
    return count;
}

/* By value, and then the simplest first. */
static int compare_root_entries(const void *first, const void *second)
{
    const struct root_entry *a = *(const struct root_entry *const *)first;
    const struct root_entry *b = *(const struct root_entry *const *)second;
    int order = value_compare(a->entry->value, b->entry->value);
    order = order != 0
                ? order
                : entry_is_simpler(b->entry, a->entry) - entry_is_simpler(a->entry, b->entry);
    return order != 0 ? order : COMPARE(a, b);
}

tf24_error forward_reach(struct workspace *workspace, const struct question *question,
                         const struct plan *plan, struct range range, reach_visitor *visit,
                         void *context)
{
    struct thread *thread = &workspace->main;
    const size_t total =
        open_workspace(workspace, question, plan) ? make_roots(workspace, range) : 0;
    struct root_entry *found = thread->error ? NULL : thread_take(thread, total * sizeof *found);
    const void **sorted = found ? thread_take(thread, total * sizeof *sorted) : NULL;
    size_t count = 0;
    for (size_t i = parts_first_root(workspace); sorted && i < workspace->part_count; i++) {
        const struct part *part = workspace->by_size[i];
        for (size_t k = 0; k < part->set->count; k++) {
            if (range_wants(range, part->set->entries[k].value)) {
                found[count] = (struct root_entry){part, part->set, &part->set->entries[k]};
                sorted[count] = &found[count];
                count++;
            }
        }
    }
    thread_sort(thread, sorted, count, compare_root_entries);
    const struct root_entry *last = NULL;
    for (size_t i = 0; i < count && thread_work(thread, question->size * WORK_OF_EXACT_STEP); i++) {
        const struct root_entry *next = sorted[i];
        if (last && value_equal(last->entry->value, next->entry->value))
            continue;
        struct word_view view;
        struct expression nodes[MOST_NODES];
        entry_express(nodes, next->part, next->set, next->entry);
        nodes->value = value_view(&view, next->entry->value);
        if (!visit(context, nodes))
            break;
        last = next;
    }
    return thread->error;
}
