#include "lib/check/evaluate.h"

/* With a negative card or target, a fixed order, or wider operators, a free minus sign could solve
 * what is impossible without it. */
static bool minus_is_harmless(const struct checker *checker)
{
    const struct rules *rules = checker->rules;
    for (size_t i = 0; i < checker->puzzle->size; i++)
        if (mpq_sgn(checker->puzzle->cards[i].value) < 0)
            return false;
    return mpq_sgn(puzzle_target(checker->puzzle)) >= 0 && rules->operators <= ARITHMETIC &&
           !rules->ordered && (rules->operators & TF24_SUBTRACT);
}

/* The signs with which a term could be written if no minus sign stood before any term. */
enum signs { SIGN_AS_IS = 1, SIGN_TURNED = 2, SIGN_EITHER = 3 };

static unsigned turn(unsigned signs)
{
    return (signs & SIGN_AS_IS ? SIGN_TURNED : 0) | (signs & SIGN_TURNED ? SIGN_AS_IS : 0);
}

/* Where the rules allow - but not +, 2-(-3) would be an addition in disguise. */
static bool hides_addition(const struct program *program)
{
    unsigned stack[MOST_LITERALS + 1] = {0};
    unsigned *top = stack;
    for (size_t i = 0; i < program_length(program); i++) {
        const struct instruction *instruction = &program_code(program)[i];
        if (instruction->is_absorbed)
            continue;
        if (!instruction->op) {
            *++top = SIGN_AS_IS;
        } else if (instruction->op->id == TF24_NEGATE) {
            *top = turn(*top);
        } else {
            const unsigned right = *top--;
            const unsigned same = *top & right ? SIGN_AS_IS : 0;
            *top = instruction->op->id == TF24_SUBTRACT
                       ? same * SIGN_EITHER
                       : same | (*top & turn(right) ? SIGN_TURNED : 0);
        }
    }
    return !(*top & SIGN_AS_IS);
}

/* The parser has checked the other operators. A slash or a minus sign may be part of a number,
 * so these two can only be checked for each reading. */
static tf24_reason check_operators(struct checker *checker)
{
    const struct program *program = &checker->program;
    const unsigned allowed = checker->rules->operators;
    unsigned used = 0;
    for (size_t i = 0; i < program_length(program); i++) {
        const struct instruction *instruction = &program_code(program)[i];
        used |= instruction->op && !instruction->is_absorbed ? instruction->op->id : 0;
    }
    unsigned forbidden = used & ~allowed;
    if (forbidden == TF24_NEGATE && minus_is_harmless(checker))
        forbidden = !(allowed & TF24_ADD) && hides_addition(program) ? TF24_ADD : 0;
    if (forbidden == TF24_NEGATE)
        return checker_fault(checker, TF24_WRONG_OPERATOR,
                             "here a minus sign before a term needs the operator n");
    return forbidden ? checker_fault(checker, TF24_WRONG_OPERATOR, "%s is not one of %s",
                                     AS_OPERATORS(forbidden & -forbidden), AS_OPERATORS(allowed))
                     : TF24_CORRECT;
}

static tf24_reason refuse_size(struct checker *checker)
{
    return checker_fault(checker, TF24_WRONG_RULE, "a step passes the bound of %s",
                         AS_COUNT(checker->rules->max));
}

tf24_reason evaluate_step(struct checker *checker, const struct op *op, mpq_ptr result,
                          mpq_srcptr left, mpq_srcptr right)
{
    const enum outcome outcome = rules_apply(checker->rules, op, result, left, right);
    if (outcome == OUTCOME_EXACT)
        return TF24_CORRECT;
    if (outcome == OUTCOME_TOO_LARGE && checker->rules->max == 0)
        checker->error = error_say(checker->message, TF24_ERROR_TOO_LARGE,
                                   "a step with %s is too large to work out", AS_OPERATORS(op->id));
    if (outcome == OUTCOME_TOO_LARGE)
        return refuse_size(checker);
    if (outcome == OUTCOME_ZERO_POWER)
        return checker_fault(checker, TF24_WRONG_RULE, "0^0 has no value under these rules");
    if (op->id == TF24_DIVIDE)
        return checker_fault(checker, TF24_WRONG_DIVISION_BY_ZERO, "a divisor comes to 0");
    return checker_fault(checker, TF24_WRONG_RULE, "a step with %s has no rational result",
                         AS_OPERATORS(op->id));
}

/* The default bound limits only the search, so it does not bind an answer. */
static bool is_allowed(const struct rules *rules, mpq_srcptr result)
{
    return rules_allow_card(rules, result) &&
           (rules->max == 0 || rational_is_within(result, (uint64_t)rules->max));
}

tf24_reason evaluate_rules(struct checker *checker, mpq_srcptr result)
{
    const struct rules *rules = checker->rules;
    if (!result || is_allowed(rules, result))
        return TF24_CORRECT;
    if (rules_allow_card(rules, result))
        return refuse_size(checker);
    return checker_fault(checker, TF24_WRONG_RULE,
                         rules->no_fractions && !rational_is_whole(result)
                             ? "a step makes %s, but the rules allow no fractions"
                             : "a step makes %s, but the rules allow no negatives",
                         AS_NUMBER(result));
}

static struct evaluation run(struct checker *checker, struct program *program, bool is_plain)
{
    struct evaluation evaluation = {TF24_CORRECT, NULL, NULL};
    mpq_srcptr *stack = program->stack;
    size_t depth = 0;
    for (size_t i = 0; i < program_length(program) && checker_add_work(checker, 1); i++) {
        const struct instruction *instruction = &program_code(program)[i];
        const struct op *op = instruction->op;
        if (instruction->is_absorbed)
            continue;
        if (op) {
            const mpq_srcptr right = stack[depth];
            depth -= op->position == POSITION_BETWEEN;
            mpq_ptr result = program->results[depth - 1];
            if (is_plain
                    ? rules_apply(checker->rules, op, result, stack[depth], right) != OUTCOME_EXACT
                    : (evaluation.reason = evaluate_step(checker, op, result, stack[depth], right)))
                return evaluation;
            stack[depth] = result;
        } else {
            stack[++depth] = instruction->number;
        }
        if (!is_plain && (op || instruction->is_numeral) && !evaluation.forbidden &&
            !is_allowed(checker->rules, stack[depth])) {
            mpq_set(checker->scratch, stack[depth]);
            evaluation.forbidden = checker->scratch;
        }
    }
    evaluation.value = checker->error ? NULL : stack[depth];
    return evaluation;
}

struct evaluation evaluate_reading(struct checker *checker)
{
    const tf24_reason reason = check_operators(checker);
    return reason ? (struct evaluation){reason, NULL, NULL}
                  : run(checker, &checker->program, false);
}

mpq_srcptr evaluate_plainly(struct checker *checker, struct stretch expression)
{
    const enum parse_status status =
        parse(&checker->plain, (struct stretch){NULL, NULL}, expression, checker->rules);
    if (status == PARSE_NO_MEMORY)
        checker->error = TF24_ERROR_MEMORY;
    for (size_t i = 0; i < program_length(&checker->plain) && !status; i++)
        if (program_code(&checker->plain)[i].op && !program_code(&checker->plain)[i].op->apply)
            return NULL;
    return status ? NULL : run(checker, &checker->plain, true).value;
}
