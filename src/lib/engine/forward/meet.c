#include "lib/engine/forward/meet.h"

struct meeting {
    struct thread *thread;
    struct value goal;
    meeting_visitor *visit;
    void *context;
    const struct joint *joint;
    const struct value_set *operands[2]; /* left and right */
};

/* The guesses below may be too many. Each is tried forwards before it counts. */
static bool try_pair(const struct meeting *meeting, uint32_t left, uint32_t right)
{
    const struct joint *joint = meeting->joint;
    struct value result;
    if (!value_apply(&result, joint->op, meeting->operands[0]->entries[left].value,
                     meeting->operands[1]->entries[right].value, meeting->thread->spare) ||
        !value_equal(result, meeting->goal))
        return thread_work(meeting->thread, 2);
    return meeting->visit(meeting->context, joint, joint->b_first ? right : left,
                          joint->b_first ? left : right) &&
           thread_work(meeting->thread, WORK_OF_EXACT_STEP);
}

/* The known entry is the left operand if `side` is 0. */
static bool try_with(const struct meeting *meeting, int side, uint32_t known, uint32_t other)
{
    return side == 0 ? try_pair(meeting, known, other) : try_pair(meeting, other, known);
}

static bool try_with_value(const struct meeting *meeting, int side, uint32_t known,
                           struct value needed)
{
    const struct value_set *others = meeting->operands[!side];
    const struct entry *other = value_set_find(others, needed);
    return !other || try_with(meeting, side, known, (uint32_t)(other - others->entries));
}

static bool try_with_all(const struct meeting *meeting, int side, uint32_t known)
{
    for (uint32_t other = 0; other < meeting->operands[!side]->count; other++)
        if (!try_with(meeting, side, known, other))
            return false;
    return true;
}

static bool meet_arithmetic(const struct meeting *meeting)
{
    const struct op *op = meeting->joint->op;
    const int side = meeting->operands[1]->count < meeting->operands[0]->count;
    const bool is_sum = op->priority == PRIORITY_SUM;
    /* x - b = g and x / b = g are undone by the same step, and the rest by the opposite one. */
    const bool undoes_itself = op->is_inverse && side == 0;
    const struct op *forwards = operator_of(is_sum ? TF24_ADD : TF24_MULTIPLY);
    const struct op *backwards = operator_of(is_sum ? TF24_SUBTRACT : TF24_DIVIDE);
    const struct op *undo = op->is_inverse && side == 1 ? forwards : backwards;
    bool goes_on = true;
    for (uint32_t known = 0; known < meeting->operands[side]->count && goes_on; known++) {
        const struct value x = meeting->operands[side]->entries[known].value;
        struct value needed;
        if (!is_sum && value_is(x, 0) && value_is(meeting->goal, 0))
            goes_on = try_with_all(meeting, side, known);
        else if (value_apply(&needed, undo, undoes_itself ? x : meeting->goal,
                             undoes_itself ? meeting->goal : x, meeting->thread->spare))
            goes_on = try_with_value(meeting, side, known, needed);
        goes_on = goes_on && thread_work(meeting->thread, WORK_OF_EXACT_STEP / 2);
    }
    return goes_on;
}

static bool is_trivial_base(struct value value)
{
    return value.denominator == 1 && word_magnitude(value.numerator) <= 1;
}

/* A power of any other base stays within a bound only if its exponent has a small numerator. */
static bool list_exponents(struct thread *thread, struct value_set *set)
{
    uint32_t *exponents = NULL;
    for (int pass = 0; pass < 2 && !set->exponents; pass++) {
        set->exponent_count = 0;
        for (uint32_t i = 0; i < set->count; i++) {
            const struct value value = set->entries[i].value;
            if (value.denominator == 0 || value.denominator > UINT16_MAX ||
                word_magnitude(value.numerator) >= BITS_OF_ANY_BOUND || value.numerator == 0)
                continue;
            if (exponents)
                exponents[set->exponent_count] = i;
            set->exponent_count++;
        }
        set->exponents = exponents;
        if (!exponents &&
            !(exponents = thread_take(thread, set->exponent_count * sizeof *exponents)))
            return false;
    }
    return true;
}

/* 0, 1 and -1 come only from such a base, or from the exponent 0. */
static bool meet_trivial_power(const struct meeting *meeting)
{
    const struct value_set *bases = meeting->operands[0];
    const struct entry *zero = value_is(meeting->goal, 1)
                                   ? value_set_find(meeting->operands[1], (struct value){{0}, 1})
                                   : NULL;
    bool goes_on = true;
    for (uint32_t base = 0; base < bases->count && goes_on; base++) {
        if (is_trivial_base(bases->entries[base].value))
            goes_on = try_with_all(meeting, 0, base);
        else if (zero)
            goes_on = try_pair(meeting, base, (uint32_t)(zero - meeting->operands[1]->entries));
    }
    return goes_on;
}

/* Only a card can be a base beyond the bound, so a side of one card is tried value by value. */
static bool meet_power(const struct meeting *meeting, struct value_set *exponents)
{
    const struct value_set *bases = meeting->operands[0];
    if (is_trivial_base(meeting->goal))
        return meet_trivial_power(meeting);
    const bool is_one_card =
        bases->count > 0 && (uint8_t)(bases->entries[0].cost >> COST_OF_NUMBER) == 1;
    const struct value size = {{word_magnitude(meeting->goal.numerator)},
                               meeting->goal.denominator};
    bool goes_on = list_exponents(meeting->thread, exponents);
    for (size_t i = 0; i < exponents->exponent_count && goes_on; i++) {
        const uint32_t known = exponents->exponents[i];
        const struct value exponent = exponents->entries[known].value;
        const struct value inverse = {
            {exponent.numerator < 0 ? -exponent.denominator : exponent.denominator},
            word_magnitude(exponent.numerator)};
        struct value base;
        if (is_one_card)
            goes_on = try_with_all(meeting, 1, known);
        else if (value_apply(&base, meeting->joint->op, size, inverse, meeting->thread->spare) &&
                 base.denominator != 0)
            goes_on = try_with_value(meeting, 1, known, base) &&
                      try_with_value(meeting, 1, known,
                                     (struct value){{-base.numerator}, base.denominator});
        goes_on = goes_on && thread_work(meeting->thread, 2);
    }
    return goes_on;
}

static bool meet_at_joint(void *context, const struct joint *joint)
{
    struct meeting *meeting = context;
    meeting->joint = joint;
    meeting->operands[0] = joint->sides[joint->b_first];
    meeting->operands[1] = joint->sides[!joint->b_first];
    return joint->op->id == TF24_POWER ? meet_power(meeting, joint->sides[!joint->b_first])
                                       : meet_arithmetic(meeting);
}

bool meet(struct thread *thread, struct part *part, struct value goal, meeting_visitor *visit,
          void *context)
{
    struct meeting meeting = {thread, goal, visit, .context = context};
    return !value_is_allowed(goal, &thread->workspace->plan.rules) ||
           joints_visit(thread, part, meet_at_joint, &meeting);
}

size_t meet_sources(struct thread *thread, struct value goal, struct unary_source *sources)
{
    const struct rules *rules = &thread->workspace->plan.rules;
    size_t count = 0;
    if (rules->operators <= ARITHMETIC || !value_is_allowed(goal, rules) || goal.numerator <= 0)
        return 0;
    struct value square;
    if (rules->operators & TF24_SQUARE_ROOT && !value_is(goal, 1) &&
        value_apply(&square, operator_of(TF24_MULTIPLY), goal, goal, thread->spare) &&
        (square.denominator != 0 || (square.big = thread_copy(thread, square.big))))
        sources[count++] = (struct unary_source){operator_of(TF24_SQUARE_ROOT), square};
    int64_t factorial = 1;
    for (int64_t n = 0; n <= LARGEST_FACTORIAL && rules->operators & TF24_FACTORIAL; n++) {
        factorial *= LARGER(n, 1);
        if (value_is(goal, factorial) && n != factorial)
            sources[count++] = (struct unary_source){operator_of(TF24_FACTORIAL), {{n}, 1}};
    }
    return count;
}
