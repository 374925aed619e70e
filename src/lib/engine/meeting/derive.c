#include "lib/engine/meeting/derive.h"

#include "lib/engine/meeting/meet.h"
#include "lib/engine/record/goal.h"

struct derivation {
    struct forward *forward;
    struct goal goal;
};

static struct expression *derive_value(struct forward *forward, struct part *part,
                                       struct value value, unsigned excluded);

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
        derive_value(forward, split->a, forward->values.sets[split->a->index]->items[a], 0);
    struct expression *bs =
        derive_value(forward, split->b, forward->values.sets[split->b->index]->items[b], 0);
    derivation->goal.branch++;
    goal_record_step(forward->context, &derivation->goal, pairing->op, pairing->b_first, as, bs);
    return !forward->context->error;
}

/* The expressions do not end in an excluded operator. */
static struct expression *derive_value(struct forward *forward, struct part *part,
                                       struct value value, unsigned excluded)
{
    struct word_view view;
    struct search_context *context = forward->context;
    struct derivation derivation = {forward, {.part = part, .value = value_view(&view, value)}};
    struct goal *goal = &derivation.goal;
    trie *settled = &forward->parts[part->index].settled_goals[excluded != 0];
    const struct value_set *set = forward->values.sets[part->index];
    const uint64_t hash = rational_hash(goal->value);
    if (context->error || (set && value_set_find(set, value) == NO_VALUE) ||
        goal_recall(goal, settled, hash) || !goal_copy_value(context, goal))
        return goal->expressions;

    const struct value wanted = value_of(goal->value);
    meet(forward, part, wanted, record_step, &derivation);
    struct unary_source sources[MOST_SOURCES];
    for (size_t i = meet_sources(context, wanted, excluded, sources); i-- > 0;) {
        goal->branch++;
        goal_record_step(context, goal, sources[i].op, false,
                         derive_value(forward, part, sources[i].value, source_excludes(sources[i])),
                         NULL);
    }
    part_visit_numerals(context->workspace, part, record_numeral, &derivation);
    goal_remember(context, goal, settled, hash);
    return context->error ? NULL : goal->expressions;
}

struct expression *derive(void *forward, struct part *part, mpq_srcptr value)
{
    return derive_value(forward, part, value_of(value), 0);
}
