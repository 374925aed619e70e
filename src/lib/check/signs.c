#include "lib/check/signs.h"

/* The signs with which a term could be written if there were no minus sign before any term. */
enum signs { SIGN_AS_IS = 1, SIGN_TURNED = 2, SIGN_EITHER = 3 };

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
static bool hides_addition(const struct evaluator *evaluator)
{
    unsigned stack[MOST_LITERALS + 1] = {0};
    size_t depth = 0;
    for (size_t i = 0; i < evaluator->program.length; i++) {
        const struct instruction *instruction = &evaluator->program.instructions[i];
        if (evaluator->reading.absorbed[i])
            continue;
        if (instruction->kind == INSTRUCTION_PUSH) {
            stack[++depth] = SIGN_AS_IS;
        } else if (instruction->kind == INSTRUCTION_NEGATE) {
            stack[depth] = turn(stack[depth]);
        } else {
            depth--;
            stack[depth] = combine_signs(instruction->op, stack[depth], stack[depth + 1]);
        }
    }
    return !(stack[depth] & SIGN_AS_IS);
}

bool signs_may_negate(const struct puzzle *puzzle, const struct rules *rules)
{
    for (size_t i = 0; i < puzzle->size; i++)
        if (mpq_sgn(puzzle->cards[i].value) < 0)
            return false;
    return mpq_sgn(puzzle_target(puzzle)) >= 0 && rules->operators <= ARITHMETIC &&
           !rules->ordered && (rules->operators & TF24_SUBTRACT);
}

const struct instruction *signs_find_forbidden(const struct evaluator *evaluator,
                                               const struct rules *rules, bool may_negate)
{
    static const struct instruction addition = {INSTRUCTION_APPLY, TF24_ADD, NULL};
    for (size_t i = 0; i < evaluator->program.length; i++) {
        const struct instruction *instruction = &evaluator->program.instructions[i];
        if (!evaluator->reading.absorbed[i] &&
            ((instruction->kind == INSTRUCTION_APPLY && !(rules->operators & instruction->op)) ||
             (instruction->kind == INSTRUCTION_NEGATE && !may_negate)))
            return instruction;
    }
    return may_negate && !(rules->operators & TF24_ADD) && hides_addition(evaluator) ? &addition
                                                                                     : NULL;
}

void signs_explain(struct buffer *message, const struct instruction *forbidden)
{
    if (forbidden->kind == INSTRUCTION_NEGATE)
        buffer_add_text(message, "here a minus sign before a term must belong to a negative card");
    else
        buffer_printf(message, "the rules do not allow '%s'",
                      *operator_of(forbidden->op)->spellings);
}
