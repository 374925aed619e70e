#include "lib/check/expression/evaluate.h"

#include "lib/check/expression/parse.h"
#include "lib/check/expression/roots.h"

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
static struct fault check_operators(const struct checker *checker)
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
        return FAULT(TF24_WRONG_OPERATOR, "these rules allow no minus sign before a term");
    return forbidden ? FAULT(TF24_WRONG_OPERATOR, "%s is not one of %s",
                             AS_OPERATORS(forbidden & -forbidden), AS_OPERATORS(allowed))
                     : no_fault();
}

static struct fault refuse_size(const struct rules *rules)
{
    return FAULT(TF24_WRONG_RULE, "a step passes the bound of %s", AS_COUNT(rules->max));
}

/* Explains an outcome other than OUTCOME_EXACT. */
static struct fault refuse_step(struct checker *checker, const struct op *op, enum outcome outcome)
{
    if (outcome == OUTCOME_UNDECIDED || (outcome == OUTCOME_TOO_LARGE && checker->rules->max == 0))
        checker->error =
            error_say(checker->message, TF24_ERROR_TOO_LARGE,
                      outcome == OUTCOME_TOO_LARGE
                          ? "a step with %s is too large to work out"
                          : "a step with %s on an irrational number cannot be worked out exactly",
                      AS_OPERATORS(op->id));
    if (outcome == OUTCOME_TOO_LARGE)
        return refuse_size(checker->rules);
    if (outcome == OUTCOME_ZERO_POWER)
        return FAULT(TF24_WRONG_RULE, "0^0 has no value under these rules");
    if (op->id == TF24_DIVIDE)
        return FAULT(TF24_WRONG_DIVISION_BY_ZERO, "a divisor comes to 0");
    return FAULT(TF24_WRONG_RULE, "a step with %s has no rational result", AS_OPERATORS(op->id));
}

struct fault evaluate_step(struct checker *checker, const struct op *op, mpq_ptr result,
                           mpq_srcptr left, mpq_srcptr right)
{
    const enum outcome outcome = rules_apply(checker->rules, op, result, left, right);
    return outcome ? refuse_step(checker, op, outcome) : no_fault();
}

/* The default bound limits only the search, so it does not bind an answer. */
static bool is_allowed(const struct rules *rules, mpq_srcptr result)
{
    return rules_allow_card(rules, result) &&
           (rules->max == 0 || rational_is_within(result, (uint64_t)rules->max));
}

struct fault evaluate_rules(const struct checker *checker, mpq_srcptr result)
{
    const struct rules *rules = checker->rules;
    if (!result || is_allowed(rules, result))
        return no_fault();
    if (rules_allow_card(rules, result))
        return refuse_size(rules);
    return FAULT(TF24_WRONG_RULE,
                 rules->no_fractions && !rational_is_whole(result)
                     ? "a step makes %s, but the rules allow no fractions"
                     : "a step makes %s, but the rules allow no negatives",
                 AS_NUMBER(result));
}

static inline enum outcome apply(const struct rules *rules, const struct op *op, struct root *left,
                                 struct root right, mpq_ptr storage)
{
    if (left->degree == 1 && right.degree == 1) {
        const enum outcome outcome = rules_apply(rules, op, storage, left->base, right.base);
        if (outcome != OUTCOME_UNDEFINED || !rules_allow_irrationals(rules)) {
            left->base = storage;
            return outcome;
        }
    }
    const enum outcome outcome = roots_apply(op, left, right, storage);
    const bool is_negative_root = left->degree > 1 && mpq_sgn(left->base) < 0;
    return !outcome && is_negative_root && rules->no_negatives ? OUTCOME_UNDEFINED : outcome;
}

/* One step on a root or a huge number may take as long as a whole reply. */
static unsigned work_of_step(const struct op *op, const struct root *result,
                             const struct root *right)
{
    return op->id > TF24_DIVIDE || result->degree != 1 || right->degree != 1 ? WORK_BETWEEN_POLLS
                                                                             : 0;
}

static void run(struct checker *checker, struct program *program, struct evaluation *evaluation)
{
    const bool is_plain = program == &checker->plain;
    struct root stack[MOST_LITERALS + 1];
    struct root *top = stack;
    *top = (struct root){NULL, 1};
    for (size_t i = 0; i < program_length(program) && checker_add_work(checker, 1); i++) {
        const struct instruction *instruction = &program_code(program)[i];
        const struct op *op = instruction->op;
        if (instruction->is_absorbed)
            continue;
        if (op) {
            const struct root right = *top;
            top -= op->position == POSITION_BETWEEN;
            assert(top > stack);
            const enum outcome outcome =
                op->apply ? apply(checker->rules, op, top, right, program->results[top - stack - 1])
                          : OUTCOME_UNDEFINED;
            checker_add_work(checker, work_of_step(op, top, &right));
            if (outcome && !is_plain && !checker->error)
                evaluation->fault = refuse_step(checker, op, outcome);
            if (outcome)
                return;
        } else {
            *++top = (struct root){instruction->number, 1};
        }
        if (!is_plain && (op || instruction->is_numeral) && !evaluation->forbidden &&
            top->degree == 1 && !is_allowed(checker->rules, top->base)) {
            mpq_set(checker->scratch, top->base);
            evaluation->forbidden = checker->scratch;
        }
    }
    evaluation->is_irrational = !checker->error && top->degree != 1;
    evaluation->value = !checker->error && top->degree == 1 ? top->base : NULL;
}

static struct evaluation evaluate(struct checker *checker, struct program *program,
                                  struct fault fault)
{
    struct evaluation evaluation = {fault, NULL, false, NULL};
    if (!fault.reason)
        run(checker, program, &evaluation);
    return evaluation;
}

struct evaluation evaluate_reading(struct checker *checker)
{
    return evaluate(checker, &checker->program, check_operators(checker));
}

struct evaluation evaluate_plainly(struct checker *checker, struct stretch expression)
{
    bool is_too_deep = false;
    return evaluate(
        checker, &checker->plain,
        parse(checker, &checker->plain, (struct stretch){NULL, NULL}, expression, &is_too_deep));
}

struct evaluation evaluate_again(struct checker *checker)
{
    return evaluate(checker, &checker->plain, no_fault());
}
