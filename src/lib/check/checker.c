#include "lib/check/checker.h"

#include <stdlib.h>

static void for_each_rational(struct checker *checker, void (*action)(mpq_ptr))
{
    evaluator_for_each_rational(&checker->evaluator, action);
    evaluator_for_each_rational(&checker->plain, action);
    for (size_t i = 0; i < COUNT_OF(checker->findings); i++)
        action(checker->findings[i].value);
    for (size_t i = 0; i < COUNT_OF(checker->claims); i++)
        action(checker->claims[i]);
    for (size_t i = 0; i < COUNT_OF(checker->scratch); i++)
        action(checker->scratch[i]);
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
        puzzle_init(&checker->board);
    }
    return checker;
}

void checker_free(struct checker *checker)
{
    if (!checker)
        return;
    struct buffer *buffers[] = {
        &checker->expression, &checker->plain.message, &checker->attempts[0], &checker->attempts[1],
        &checker->carried,    &checker->unescaped[0],  &checker->unescaped[1]};
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
    for (size_t i = 0; i < COUNT_OF(checker->findings); i++)
        buffer_free(&checker->findings[i].explanation);
    for_each_rational(checker, mpq_clear);
    puzzle_free(&checker->board);
    free(checker);
}

struct step_reader checker_step_reader(struct checker *checker)
{
    return (struct step_reader){.puzzle = checker->puzzle,
                                .rules = checker->rules,
                                .evaluator = &checker->plain,
                                .value = checker->scratch[0]};
}

struct buffer *checker_explain(struct checker *checker, tf24_reason reason)
{
    if (checker->reasons_explained >> reason & 1)
        return NULL;
    checker->reasons_explained |= 1U << reason;
    buffer_clear(&checker->findings[reason].explanation);
    return &checker->findings[reason].explanation;
}
