#include "lib/engine/forward/derive.h"

#include "lib/engine/forward/meet.h"
#include "lib/engine/record/goal.h"

struct derivation {
    struct forward *forward;
    struct goal goal;
};

static struct expression *derive_value(struct forward *forward, struct part *part,
                                       struct value value)
{
    struct word_view view;
    return derive(forward, part, value_view(&view, value));
}

static bool record_numeral(void *data, numeral written, mpq_srcptr number)
{
    struct derivation *derivation = data;
    struct search_context *context = derivation->forward->context;
    struct goal *goal = &derivation->goal;
    struct expression *leaf =
        number && mpq_equal(number, goal->value) ? context_allocate(context, sizeof *leaf) : NULL;
    if (leaf) {
        *leaf = (struct expression){goal->expressions, .value = goal->value, .branch = written,
                                    .extras = numeral_decimals(written) > 0,
                                    .numbers = (uint8_t)goal->part->size};
        goal->expressions = leaf;
    }
    return context_add_work(context, goal->part->size * WORK_OF_EXACT_STEP);
}

static bool record_step(void *data, const struct pairing *pairing, uint32_t a, uint32_t b)
{
    struct derivation *derivation = data;
    struct forward *forward = derivation->forward;
    const struct split *split = pairing->split;
    struct expression *as =
        derive_value(forward, split->a, forward->values.sets[split->a->index]->items[a]);
    struct expression *bs =
        derive_value(forward, split->b, forward->values.sets[split->b->index]->items[b]);
    derivation->goal.branch++;
    goal_record_step(forward->context, &derivation->goal, pairing->op, pairing->b_first, as, bs);
    return !forward->context->error;
}

struct expression *derive(void *data, struct part *part, mpq_srcptr value)
{
    struct forward *forward = data;
    struct search_context *context = forward->context;
    struct derivation derivation = {forward, {.part = part, .value = value}};
    struct goal *goal = &derivation.goal;
    trie *settled = &forward->parts[part->index].settled_goals;
    const struct value_set *set = forward->values.sets[part->index];
    const uint64_t hash = rational_hash(value);
    if (context->error || (set && value_set_find(set, value_of(value)) == NO_VALUE) ||
        goal_recall(goal, settled, hash) || !goal_copy_value(context, goal))
        return goal->expressions;

    const struct value wanted = value_of(goal->value);
    meet(forward, part, wanted, record_step, &derivation);
    struct unary_source sources[MOST_SOURCES];
    for (size_t i = meet_sources(context, wanted, sources); i-- > 0;) {
        goal->branch++;
        goal_record_step(context, goal, sources[i].op, false,
                         derive_value(forward, part, sources[i].value), NULL);
    }
    part_visit_numerals(context->workspace, part, record_numeral, &derivation);
    goal_remember(context, goal, settled, hash);
    return context->error ? NULL : goal->expressions;
}
