#include "lib/engine/forward/making.h"

enum { WORK_OF_WORD_STEP = 8 };

/* Where words will not do, keeping the value is the safe side. */
static inline bool step_is_wanted(const struct making *making, tf24_operator op, struct value left,
                                  struct value right)
{
    struct value result;
    return value_may_be_whole(op, left, right) &&
           (!words_apply(&result, op, left, right) || range_wants(making->wanted, result));
}

static inline bool is_wanted(const struct making *making, struct value value)
{
    const struct value *card = making->last_card;
    return range_wants(making->wanted, value) ||
           (card && (step_is_wanted(making, TF24_ADD, value, *card) ||
                     step_is_wanted(making, TF24_SUBTRACT, value, *card) ||
                     step_is_wanted(making, TF24_SUBTRACT, *card, value) ||
                     step_is_wanted(making, TF24_MULTIPLY, value, *card) ||
                     step_is_wanted(making, TF24_DIVIDE, value, *card) ||
                     step_is_wanted(making, TF24_DIVIDE, *card, value)));
}

static bool add_numeral(void *context, numeral written, mpq_srcptr number)
{
    struct making *making = context;
    const uint64_t cost = (uint64_t)making->part->size << COST_OF_NUMBER |
                          (uint64_t)(numeral_decimals(written) > 0) << COST_OF_EXTRA;
    if (number && is_wanted(making, value_of(number)))
        value_set_offer(making->thread, making->set,
                        &(struct entry){value_of(number), cost, {written}, .op = NO_STEP});
    return thread_work(making->thread, making->part->size * WORK_OF_EXACT_STEP);
}

void making_add_numerals(struct making *making)
{
    const struct workspace *workspace = making->thread->workspace;
    const unsigned cards = making->part->cards;
    if (making->part->size == 1)
        add_numeral(making, (numeral)__builtin_ctz(cards),
                    workspace->question->cards[__builtin_ctz(cards)]);
    if (!(cards & workspace->question->results))
        numerals_visit(cards, workspace->question->cards, &workspace->plan.rules, add_numeral,
                       making);
}

static inline struct entry step_entry(const struct op *op, const struct entry *a,
                                      const struct entry *b, struct value result)
{
    const bool is_awkward = result.denominator != 0
                                ? result.numerator < 0 || result.denominator != 1
                                : mpq_sgn(result.big) < 0 || !rational_is_whole(result.big);
    const uint64_t effort = op->effort + (is_awkward ? EFFORT_OF_AWKWARD_VALUE : 0U);
    const float size = (float)SMALLER(value_size(result), 1e38);
    return (struct entry){
        result,
        a->cost + b->cost - SMALLER(a->cost & DEPTH_BITS, b->cost & DEPTH_BITS) + 1 +
            (effort << COST_OF_EFFORT) + ((uint64_t) !(op->id & ARITHMETIC) << COST_OF_EXTRA),
        .peak = LARGER(size, LARGER(a->peak, b->peak)), .op = (uint8_t)(op - operator_table)};
}

void making_add_step(struct making *making, const struct joint *joint, uint32_t a, uint32_t b,
                     struct value result)
{
    struct entry entry =
        step_entry(joint->op, &joint->sides[0]->entries[a], &joint->sides[1]->entries[b], result);
    entry.operands[0] = a;
    entry.operands[1] = b;
    entry.split = joint->split;
    entry.b_first = joint->b_first;
    value_set_offer(making->thread, making->set, &entry);
}

/* No factorial is a square, so this never comes round to where it began. */
static void add_unary_steps(struct making *making, size_t index)
{
    static const struct entry none = {.value.denominator = 1};
    const struct rules *rules = &making->thread->workspace->plan.rules;
    for (const struct op *op = operator_table; op->id; op++) {
        const struct entry *operand = &making->set->entries[index];
        struct value result;
        if (op->position == POSITION_BETWEEN || !(rules->operators & op->id) ||
            !value_apply(&result, op, operand->value, none.value, making->thread->spare) ||
            value_equal(result, operand->value) || !value_is_allowed(result, rules))
            continue;
        struct entry entry = step_entry(op, operand, &none, result);
        entry.operands[0] = (uint32_t)index;
        const struct entry *kept = value_set_offer(making->thread, making->set, &entry);
        if (kept)
            add_unary_steps(making, (size_t)(kept - making->set->entries));
    }
}

static bool has_unary_steps(const struct making *making)
{
    return making->thread->workspace->plan.rules.operators & (TF24_FACTORIAL | TF24_SQUARE_ROOT);
}

void making_finish(struct making *making)
{
    const size_t count = has_unary_steps(making) ? making->set->count : 0;
    for (size_t i = 0; i < count && thread_work(making->thread, WORK_OF_WORD_STEP); i++)
        add_unary_steps(making, i);
}

bool joints_visit(struct thread *thread, struct part *part, joint_visitor *visit, void *context)
{
    const struct rules *rules = &thread->workspace->plan.rules;
    const struct splits *splits = part_splits(thread, part);
    for (size_t i = 0; splits && i < splits->count; i++) {
        const struct split *split = &splits->items[i];
        if (part->size == thread->workspace->size)
            thread->limits->share_done = (double)i / (double)splits->count;
        struct joint joint = {.sides[0] = part_set(thread, split->a), .split = (uint16_t)i};
        joint.sides[1] = part_set(thread, split->b);
        for (joint.op = operator_table; joint.op->id && !thread->error; joint.op++) {
            const int ways =
                rules->ordered || operator_commutes(joint.op) || split->a == split->b ? 1 : 2;
            for (int way = 0; way < ways && joint.op->position == POSITION_BETWEEN &&
                              rules->operators & joint.op->id;
                 way++) {
                joint.b_first = way == 1;
                if (!visit(context, &joint))
                    return false;
            }
        }
    }
    return !thread->error;
}

/* One step with the card p/q makes a whole number of v only if pq*v or pq/v is whole. That can be
 * seen before v is put in lowest terms, which is most of the cost of a step. */
static inline bool may_lead_to_whole(tf24_operator op, struct value left, struct value right,
                                     int64_t pq)
{
    struct unreduced v;
    if (!words_combine(&v, op, left, right))
        return true;
    const int64_t above = word_magnitude(v.above);
    int64_t scaled = 0;
    return __builtin_mul_overflow(above, pq, &scaled) || word_divides(v.below, scaled) ||
           __builtin_mul_overflow(v.below, pq, &scaled) || word_divides(above, scaled);
}

/* What is cheap to see of a step before it is taken. */
struct step_filter {
    bool needs_whole;
    int64_t pq; /* its size, for the last card; 0 if there is none, or words cannot hold it */
};

static struct step_filter step_filter_of(const struct making *making)
{
    const struct value *card = making->wanted.is_set ? making->last_card : NULL;
    struct step_filter filter = {.needs_whole = (making->wanted.is_set && !card) ||
                                                making->thread->workspace->plan.rules.no_fractions};
    if (card && card->denominator != 0 &&
        __builtin_mul_overflow(word_magnitude(card->numerator), card->denominator, &filter.pq))
        filter.pq = 0;
    return filter;
}

static inline bool step_may_be_wanted(struct step_filter filter, tf24_operator op,
                                      struct value left, struct value right)
{
    return filter.needs_whole ? value_may_be_whole(op, left, right)
                              : filter.pq == 0 || may_lead_to_whole(op, left, right, filter.pq);
}

static bool add_every_step(void *context, const struct joint *joint)
{
    struct making *making = context;
    const struct rules rules = making->thread->workspace->plan.rules;
    const struct value_set *lefts = joint->sides[joint->b_first];
    const struct value_set *rights = joint->sides[!joint->b_first];
    const struct step_filter filter = step_filter_of(making);
    /* Where both sides are one set, a + b has been made by the time b + a comes. */
    const bool is_symmetric = lefts == rights && operator_commutes(joint->op);
    for (uint32_t l = 0; l < lefts->count; l++) {
        const struct value left = lefts->entries[l].value;
        for (uint32_t r = is_symmetric ? l : 0; r < rights->count; r++) {
            const struct value right = rights->entries[r].value;
            struct value result;
            if (!thread_work(making->thread, WORK_OF_WORD_STEP))
                return false;
            if (step_may_be_wanted(filter, joint->op->id, left, right) &&
                value_apply(&result, joint->op, left, right, making->thread->spare) &&
                value_is_allowed(result, &rules) && is_wanted(making, result))
                making_add_step(making, joint, joint->b_first ? r : l, joint->b_first ? l : r,
                                result);
        }
    }
    return true;
}

bool making_run(struct making *making)
{
    making->wanted.is_set &= !has_unary_steps(making); /* which may bring any value into it */
    making_add_numerals(making);
    if (joints_visit(making->thread, making->part, add_every_step, making))
        making_finish(making);
    return !making->thread->error;
}

struct value_set *part_set(struct thread *thread, struct part *part)
{
    if (!part->set && !thread->error && (part->set = thread_take(thread, sizeof *part->set))) {
        *part->set = (struct value_set){0};
        making_run(&(struct making){thread, part, .set = part->set});
    }
    return thread->error ? NULL : part->set;
}

struct expression *entry_express(struct expression *next, const struct part *part,
                                 const struct value_set *set, const struct entry *entry)
{
    struct expression *node = next++;
    *node = (struct expression){
        .op = entry->op, .b_first = entry->b_first, .numbers = (uint8_t)part->size};
    if (entry->op == NO_STEP) {
        node->branch = entry->written;
        return next;
    }
    node->a = next;
    if (expression_operator(node)->position != POSITION_BETWEEN)
        return entry_express(next, part, set, &set->entries[entry->operands[0]]);
    const struct split *split = &part->splits->items[entry->split];
    node->b =
        entry_express(next, split->a, split->a->set, &split->a->set->entries[entry->operands[0]]);
    return entry_express(node->b, split->b, split->b->set,
                         &split->b->set->entries[entry->operands[1]]);
}
