#include "lib/check/evaluate.h"

/* The signs with which a term could be written if there were no minus sign before any term. */
enum signs { SIGN_AS_IS = 1, SIGN_TURNED = 2, SIGN_EITHER = 3 };

struct outcome {
    mpq_srcptr value; /* NULL after a division by zero */
    const struct literal *false_claim;
    size_t false_step;
    bool breaks_rule;
};

static unsigned turn(unsigned signs)
{
    return (signs & SIGN_AS_IS ? SIGN_TURNED : 0) | (signs & SIGN_TURNED ? SIGN_AS_IS : 0);
}

static unsigned combine_signs(tf24_operator op, unsigned left, unsigned right)
{
    if (op == TF24_SUBTRACT)
        return left & right ? SIGN_EITHER : 0;
    return (left & right ? SIGN_AS_IS : 0) | (left & turn(right) ? SIGN_TURNED : 0);
}

/* Where the rules allow - but not +, 2-(-3) would be an addition in disguise. */
static bool hides_addition(const struct checker *checker)
{
    unsigned stack[MOST_LITERALS + 1] = {0};
    size_t depth = 0;
    for (size_t i = 0; i < checker->program.length; i++) {
        const struct instruction *instruction = &checker->program.instructions[i];
        if (checker->reading.absorbed[i])
            continue;
        if (instruction->kind == INSTRUCTION_PUSH) {
            stack[++depth] = SIGN_AS_IS;
        } else if (instruction->kind == INSTRUCTION_NEGATE) {
            stack[depth] = turn(stack[depth]);
        } else if (instruction->kind == INSTRUCTION_APPLY) {
            depth--;
            stack[depth] = combine_signs(instruction->op, stack[depth], stack[depth + 1]);
        } else if (!(stack[depth--] & SIGN_AS_IS)) {
            return true;
        }
    }
    return depth > 0 && !(stack[depth] & SIGN_AS_IS);
}

static bool has_lawful_operators(struct checker *checker)
{
    static const struct instruction addition = {INSTRUCTION_APPLY, TF24_ADD, NULL};
    const unsigned allowed = checker->rules->operators;
    for (size_t i = 0; i < checker->program.length; i++) {
        const struct instruction *instruction = &checker->program.instructions[i];
        if (!checker->reading.absorbed[i] &&
            ((instruction->kind == INSTRUCTION_APPLY && !(allowed & instruction->op)) ||
             (instruction->kind == INSTRUCTION_NEGATE && !checker->may_negate))) {
            checker_refuse(checker, instruction);
            return false;
        }
    }
    if (!(allowed & TF24_ADD) && hides_addition(checker)) {
        checker_refuse(checker, &addition);
        return false;
    }
    return true;
}

static struct outcome run(struct checker *checker)
{
    struct outcome outcome = {0};
    mpq_srcptr *stack = checker->operands;
    size_t depth = 0;
    size_t steps = 0;
    for (size_t i = 0; i < checker->program.length; i++) {
        const struct instruction *instruction = &checker->program.instructions[i];
        if (checker->reading.absorbed[i])
            continue;
        if (instruction->kind == INSTRUCTION_PUSH) {
            outcome.value = stack[depth++] = checker->reading.numbers[i];
        } else if (instruction->kind == INSTRUCTION_CLAIM) {
            depth = 0;
            steps++;
            if (!outcome.false_claim && !mpq_equal(outcome.value, instruction->literal->value)) {
                outcome.false_claim = instruction->literal;
                outcome.false_step = steps;
                mpq_set(checker->false_result, outcome.value);
            }
        } else {
            depth -= instruction->kind == INSTRUCTION_APPLY;
            mpq_ptr result = checker->results[depth - 1];
            if (instruction->kind == INSTRUCTION_NEGATE)
                mpq_neg(result, outcome.value);
            else if (!operator_apply(result, instruction->op, stack[depth - 1], outcome.value))
                return (struct outcome){0};
            outcome.value = stack[depth - 1] = result;
            if (!outcome.breaks_rule && !rules_allow(checker->rules, result)) {
                outcome.breaks_rule = true;
                mpq_set(checker->forbidden_result, result);
            }
        }
    }
    return outcome;
}

static void measure_miss(mpq_ptr miss, const struct checker *checker, mpq_srcptr value)
{
    mpq_sub(miss, value, puzzle_target(checker->puzzle));
    mpq_abs(miss, miss);
}

/* Where the nearest value will do, so will one as near on the other side. */
static bool is_good_enough(struct checker *checker, mpq_srcptr value)
{
    if (mpq_equal(value, puzzle_target(checker->puzzle)))
        return true;
    if (!checker->rules->closest)
        return false;
    if (!checker->knows_allowed_miss) {
        tf24_verdict verdict = TF24_UNKNOWN;
        const tf24_solution *nearest = NULL;
        checker->error = engine_find(checker->engine, checker->puzzle, &verdict, &nearest);
        if (!nearest)
            return false;
        measure_miss(checker->allowed_miss, checker, operand_value(nearest->whole));
        checker->knows_allowed_miss = true;
    }
    measure_miss(checker->miss, checker, value);
    return mpq_equal(checker->miss, checker->allowed_miss);
}

static void explain_mismatch(struct buffer *message, mpq_srcptr reached, mpq_srcptr wanted)
{
    buffer_add_text(message, " makes ");
    buffer_add_rational(message, reached);
    buffer_add_text(message, ", not ");
    buffer_add_rational(message, wanted);
}

static void explain(struct buffer *message, const struct checker *checker,
                    const struct outcome *outcome)
{
    if (checker->reason == TF24_WRONG_DIVISION_BY_ZERO) {
        buffer_add_text(message, "a divisor comes to 0");
    } else if (outcome->false_claim) {
        buffer_printf(message, "step %zu", outcome->false_step);
        explain_mismatch(message, checker->false_result, outcome->false_claim->value);
    } else if (checker->reason == TF24_WRONG_VALUE) {
        buffer_add_text(message, "it");
        explain_mismatch(message, outcome->value, puzzle_target(checker->puzzle));
    } else if (checker->reason == TF24_WRONG_RULE) {
        buffer_add_text(message, "a step makes ");
        buffer_add_rational(message, checker->forbidden_result);
        buffer_printf(message, ", but the rules allow no %s",
                      rules_objection(checker->rules, checker->forbidden_result));
    }
}

void reading_evaluate(struct checker *checker)
{
    if (!checker->allows_every_operator && !has_lawful_operators(checker))
        return;
    const struct outcome outcome = run(checker);
    tf24_reason reason = outcome.breaks_rule ? TF24_WRONG_RULE : TF24_CORRECT;
    if (!outcome.value)
        reason = TF24_WRONG_DIVISION_BY_ZERO;
    else if (outcome.false_claim || !is_good_enough(checker, outcome.value))
        reason = TF24_WRONG_VALUE;
    struct buffer *message = checker->error ? NULL : checker_conclude(checker, reason);
    if (!message)
        return;
    explain(message, checker, &outcome);
    checker->has_value = outcome.value != NULL;
    if (outcome.value)
        mpq_set(checker->value, outcome.false_claim ? checker->false_result : outcome.value);
}
