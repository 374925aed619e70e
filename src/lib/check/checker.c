#include "lib/check/checker.h"

#include <stdlib.h>

static void for_each_rational(struct checker *checker, void (*action)(mpq_ptr))
{
    for (size_t i = 0; i < MOST_LITERALS; i++) {
        action(checker->program.literals[i].value);
        action(checker->results[i]);
    }
    action(checker->value);
    action(checker->allowed_miss);
    action(checker->miss);
    action(checker->false_result);
    action(checker->forbidden_result);
}

struct checker *checker_new(struct engine *engine, const struct puzzle *puzzle,
                            const struct rules *rules, struct buffer *message)
{
    struct checker *checker = calloc(1, sizeof *checker);
    if (checker) {
        checker->engine = engine;
        checker->puzzle = puzzle;
        checker->rules = rules;
        checker->message = message;
        for_each_rational(checker, mpq_init);
    }
    return checker;
}

void checker_free(struct checker *checker)
{
    if (checker) {
        for_each_rational(checker, mpq_clear);
        buffer_free(&checker->expression);
        free(checker);
    }
}

/* The reasons are declared in the order in which they are looked for. */
struct buffer *checker_conclude(struct checker *checker, tf24_reason reason)
{
    if (checker->reason != TF24_UNGRADED && reason != TF24_CORRECT && reason <= checker->reason)
        return NULL;
    checker->reason = reason;
    buffer_clear(checker->message);
    return checker->message;
}

void checker_refuse(struct checker *checker, const struct instruction *instruction)
{
    struct buffer *message = checker_conclude(checker, TF24_WRONG_OPERATOR);
    if (message && instruction->kind == INSTRUCTION_NEGATE)
        buffer_add_text(message, "here a minus sign before a term must belong to a negative card");
    else if (message)
        buffer_printf(message, "the rules do not allow '%s'",
                      *operator_of(instruction->op)->spellings);
}
