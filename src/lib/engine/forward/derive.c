#include "lib/engine/forward/derive.h"

#include "lib/engine/backward/goal.h"
#include "lib/engine/forward/meet.h"

struct derivation {
    struct thread *thread;
    struct goal goal;
};

static struct expression *derive_value(struct thread *thread, struct part *part, struct value value)
{
    struct word_view view;
    return derive(thread, part, value_view(&view, value));
}

static bool record_numeral(void *context, numeral written, mpq_srcptr number)
{
    struct derivation *derivation = context;
    struct goal *goal = &derivation->goal;
    struct expression *leaf = number && mpq_equal(number, goal->value)
                                  ? thread_take(derivation->thread, sizeof *leaf)
                                  : NULL;
    if (leaf) {
        *leaf = (struct expression){goal->expressions, .value = goal->value, .branch = written,
                                    .extras = numeral_decimals(written) > 0,
                                    .numbers = (uint8_t)goal->part->size};
        goal->expressions = leaf;
    }
    return thread_work(derivation->thread, goal->part->size * WORK_OF_EXACT_STEP);
}

static bool record_step(void *context, const struct joint *joint, uint32_t a, uint32_t b)
{
    struct derivation *derivation = context;
    struct thread *thread = derivation->thread;
    const struct split *split = &derivation->goal.part->splits->items[joint->split];
    struct expression *as = derive_value(thread, split->a, joint->sides[0]->entries[a].value);
    struct expression *bs = derive_value(thread, split->b, joint->sides[1]->entries[b].value);
    derivation->goal.branch++;
    goal_record_step(thread, &derivation->goal, joint->op, joint->b_first, as, bs);
    return !thread->error;
}

struct expression *derive(void *context, struct part *part, mpq_srcptr value)
{
    struct thread *thread = context;
    const struct workspace *workspace = thread->workspace;
    struct derivation derivation = {thread, {.part = part, .value = value}};
    struct goal *goal = &derivation.goal;
    const uint64_t hash = rational_hash(value);
    if (thread->error || (part->set && !value_set_find(part->set, value_of(value))) ||
        goal_recall(goal, hash) || !goal_copy_value(thread, goal))
        return goal->expressions;

    const struct value wanted = value_of(goal->value);
    meet(thread, part, wanted, record_step, &derivation);
    struct unary_source sources[MOST_SOURCES];
    for (size_t i = meet_sources(thread, wanted, sources); i-- > 0;) {
        goal->branch++;
        goal_record_step(thread, goal, sources[i].op, false,
                         derive_value(thread, part, sources[i].value), NULL);
    }
    if (part->size == 1)
        record_numeral(&derivation, (numeral)__builtin_ctz(part->cards),
                       workspace->question->cards[__builtin_ctz(part->cards)]);
    if (!(part->cards & workspace->question->results))
        numerals_visit(part->cards, workspace->question->cards, &workspace->plan.rules,
                       record_numeral, &derivation);
    goal_remember(thread, goal, hash);
    return thread->error ? NULL : goal->expressions;
}
