#include "lib/engine/meeting/meet.h"

#include "lib/engine/meeting/settle.h"

struct meeting {
    struct forward *forward;
    struct search_context *context;
    struct value goal;
    meeting_visitor *visit;
    void *data;
    const struct pairing *pairing;
    struct part *sides[2];               /* left and right */
    const struct value_set *operands[2]; /* of those, of which one may be partial */
};

/* The guesses below may be too many. Each is tried forwards before it counts. */
static bool try_pair(const struct meeting *meeting, uint32_t left, uint32_t right)
{
    const struct pairing *pairing = meeting->pairing;
    struct value result;
    if (!value_step(&result, &meeting->context->workspace->plan.rules, pairing->op,
                    meeting->operands[0]->items[left], meeting->operands[1]->items[right],
                    meeting->context->spare) ||
        !value_equal(result, meeting->goal))
        return context_add_work(meeting->context, 2);
    return meeting->visit(meeting->data, pairing, pairing->b_first ? right : left,
                          pairing->b_first ? left : right) &&
           context_add_work(meeting->context, WORK_OF_EXACT_STEP);
}

/* The known value is the left operand if `side` is 0. */
static bool try_with(const struct meeting *meeting, int side, uint32_t known, uint32_t other)
{
    return side == 0 ? try_pair(meeting, known, other) : try_pair(meeting, other, known);
}

static bool try_with_value(const struct meeting *meeting, int side, uint32_t known,
                           struct value needed)
{
    const uint32_t other = meeting->operands[!side]->is_partial
                               ? settle(meeting->forward, meeting->sides[!side], needed)
                               : value_set_find(meeting->operands[!side], needed);
    return other == NO_VALUE || try_with(meeting, side, known, other);
}

static bool list_side(const struct meeting *meeting, int side)
{
    return part_values(meeting->context, &meeting->forward->values, meeting->sides[side]) != NULL;
}

static bool try_with_all(const struct meeting *meeting, int side, uint32_t known)
{
    if (!list_side(meeting, !side))
        return false;
    for (uint32_t other = 0; other < meeting->operands[!side]->count; other++)
        if (!try_with(meeting, side, known, other))
            return false;
    return true;
}

static bool meet_arithmetic(const struct meeting *meeting)
{
    const struct op *op = meeting->pairing->op;
    const int side = meeting->operands[0]->is_partial ||
                     (!meeting->operands[1]->is_partial &&
                      meeting->operands[1]->count < meeting->operands[0]->count);
    const bool is_sum = op->priority == PRIORITY_SUM;
    /* x - b = g and x / b = g are undone by the same step, and the rest by the opposite one. */
    const bool undoes_itself = op->is_inverse && side == 0;
    const struct op *forwards = operator_of(is_sum ? TF24_ADD : TF24_MULTIPLY);
    const struct op *backwards = operator_of(is_sum ? TF24_SUBTRACT : TF24_DIVIDE);
    const struct op *undo = op->is_inverse && side == 1 ? forwards : backwards;
    bool goes_on = true;
    for (uint32_t known = 0; known < meeting->operands[side]->count && goes_on; known++) {
        const struct value x = meeting->operands[side]->items[known];
        struct value needed;
        if (!is_sum && value_is(x, 0) && value_is(meeting->goal, 0))
            goes_on = try_with_all(meeting, side, known);
        else if (value_apply(&needed, undo, undoes_itself ? x : meeting->goal,
                             undoes_itself ? meeting->goal : x, meeting->context->spare))
            goes_on = try_with_value(meeting, side, known, needed);
        goes_on = goes_on && context_add_work(meeting->context, WORK_OF_EXACT_STEP / 2);
    }
    return goes_on;
}

static bool is_trivial_base(struct value value)
{
    return value.denominator == 1 && word_magnitude(value.numerator) <= 1;
}

/* A power of any other base stays within a bound only if its exponent has a small numerator. */
static bool list_exponents(struct search_context *context, const struct value_set *set,
                           struct forward_part *part)
{
    if (part->exponents)
        return true;
    part->exponents = context_allocate(context, set->count * sizeof *part->exponents);
    for (uint32_t i = 0; part->exponents && i < set->count; i++) {
        const struct value value = set->items[i];
        if (value.denominator != 0 && value.denominator <= UINT16_MAX && value.numerator != 0 &&
            word_magnitude(value.numerator) < BITS_OF_ANY_BOUND)
            part->exponents[part->exponent_count++] = i;
    }
    return part->exponents != NULL;
}

/* 0, 1 and -1 come only from such a base, or from the exponent 0. */
static bool meet_trivial_power(const struct meeting *meeting)
{
    if (!list_side(meeting, 0) || !list_side(meeting, 1))
        return false;
    const struct value_set *bases = meeting->operands[0];
    const uint32_t zero = value_is(meeting->goal, 1)
                              ? value_set_find(meeting->operands[1], (struct value){{0}, 1})
                              : NO_VALUE;
    bool goes_on = true;
    for (uint32_t base = 0; base < bases->count && goes_on; base++) {
        if (is_trivial_base(bases->items[base]))
            goes_on = try_with_all(meeting, 0, base);
        else if (zero != NO_VALUE)
            goes_on = try_pair(meeting, base, zero);
    }
    return goes_on;
}

static int64_t height_of(struct value value)
{
    return LARGER(word_magnitude(value.numerator), value.denominator);
}

/* If the goal is the base to the power p/q, their heights' logarithms are as p to q, and q is no
 * more than the bits of the base. So logarithms leave only a few exponents to try. */
static bool meet_power_by_bases(const struct meeting *meeting)
{
    const double log_of_goal = log2((double)height_of(meeting->goal));
    bool goes_on = true;
    for (uint32_t known = 0; known < meeting->operands[0]->count && goes_on; known++) {
        const struct value base = meeting->operands[0]->items[known];
        /* Only a card can be too big for words. */
        if (base.denominator == 0) {
            goes_on = try_with_all(meeting, 0, known);
            continue;
        }
        const int64_t height = height_of(base);
        const bool shares_factor = word_gcd(height, height_of(meeting->goal)) > 1;
        const double log_of_base = shares_factor ? log2((double)height) : 0;
        const bool is_inverse =
            (height == base.denominator) != (height_of(meeting->goal) == meeting->goal.denominator);
        for (int64_t q = 1; (double)q <= log_of_base + 0.5 && goes_on; q++) {
            const double exact = (double)q * log_of_goal / log_of_base;
            const int64_t p = (int64_t)(exact + 0.5);
            if (fabs(exact - (double)p) < 1e-9 && word_gcd(p, q) == 1)
                goes_on =
                    try_with_value(meeting, 0, known, (struct value){{is_inverse ? -p : p}, q});
        }
        goes_on = goes_on && context_add_work(meeting->context, WORK_OF_WORD_STEP);
    }
    return goes_on;
}

/* Goes through the values of the smaller side. */
static bool meet_power(const struct meeting *meeting)
{
    if (is_trivial_base(meeting->goal))
        return meet_trivial_power(meeting);
    if (meeting->operands[1]->is_partial || meeting->sides[0]->size <= meeting->sides[1]->size)
        return meet_power_by_bases(meeting);
    struct forward_part *exponents = &meeting->forward->parts[meeting->sides[1]->index];
    const struct value size = {{word_magnitude(meeting->goal.numerator)},
                               meeting->goal.denominator};
    bool goes_on = list_exponents(meeting->context, meeting->operands[1], exponents);
    for (size_t i = 0; i < exponents->exponent_count && goes_on; i++) {
        const uint32_t known = exponents->exponents[i];
        const struct value exponent = meeting->operands[1]->items[known];
        const struct value inverse = {
            {exponent.numerator < 0 ? -exponent.denominator : exponent.denominator},
            word_magnitude(exponent.numerator)};
        struct value base;
        if (value_apply(&base, meeting->pairing->op, size, inverse, meeting->context->spare) &&
            base.denominator != 0)
            goes_on = try_with_value(meeting, 1, known, base) &&
                      try_with_value(meeting, 1, known,
                                     (struct value){{-base.numerator}, base.denominator});
        goes_on = goes_on && context_add_work(meeting->context, 2);
    }
    return goes_on;
}

static bool meet_at_pairing(void *data, const struct pairing *pairing)
{
    struct meeting *meeting = data;
    meeting->pairing = pairing;
    meeting->sides[pairing->b_first] = pairing->split->a;
    meeting->sides[!pairing->b_first] = pairing->split->b;
    for (int side = 0; side < 2; side++)
        meeting->operands[side] = known_values(meeting->forward, meeting->sides[side]);
    return !meeting->context->error &&
           (pairing->op->id == TF24_POWER ? meet_power(meeting) : meet_arithmetic(meeting));
}

bool meet(struct forward *forward, struct part *part, struct value goal, meeting_visitor *visit,
          void *data)
{
    struct meeting meeting = {forward, forward->context, goal, visit, .data = data};
    return !value_is_allowed(goal, &forward->context->workspace->plan.rules) ||
           pairings_visit(forward->context, part, meet_at_pairing, &meeting);
}

static bool is_source(struct search_context *context, struct unary_source source, struct value goal)
{
    struct value result;
    return !value_equal(source.value, goal) &&
           value_apply(&result, source.op, source.value, source.value, context->spare) &&
           value_equal(result, goal);
}

size_t meet_sources(struct search_context *context, struct value goal, unsigned excluded,
                    struct unary_source *sources)
{
    const struct rules *rules = &context->workspace->plan.rules;
    size_t count = 0;
    for (unsigned rest = operators_unary(rules->operators) & ~excluded;
         rest && value_is_allowed(goal, rules);) {
        struct unary_source source = {&operator_table[bits_take(&rest)], {{0}, 1}};
        if (source.op->undo) {
            struct word_view view;
            const mpq_srcptr result = value_view(&view, goal);
            source.op->undo(context->spare, result, result);
            source.value = value_of(context->spare);
            if (source.value.denominator == 0 &&
                !(source.value.big = context_copy(context, context->spare)))
                return 0;
        }
        /* The least operand is enough. Only 0! and 1! are equal, and 1! changes nothing. */
        while (source.op->largest_operand && goal.denominator == 1 &&
               source.value.numerator < SMALLER(source.op->largest_operand, goal.numerator) &&
               !is_source(context, source, goal))
            source.value.numerator++;
        if (is_source(context, source, goal))
            sources[count++] = source;
    }
    return count;
}
