#include "lib/check/checker.h"

#include <stdlib.h>

enum { LARGEST_KEPT_BUFFER = 1 << 20 };

struct checker *checker_new(struct engine *engine, struct puzzle *puzzle, const struct rules *rules,
                            const struct grading *grading, struct message *message)
{
    struct checker *checker = calloc(1, sizeof *checker);
    if (checker) {
        checker->engine = engine;
        checker->puzzle = puzzle;
        checker->rules = rules;
        checker->grading = grading;
        checker->message = message;
        checker->budget.limit = SIZE_MAX;
        checker->arena.budget = checker->searched_arena.budget = &checker->budget;
        mpq_inits(checker->value, checker->scratch, NULL);
        program_init(&checker->program);
        program_init(&checker->plain);
        puzzle_init(&checker->board);
    }
    return checker;
}

static void free_buffers(struct checker *checker)
{
    for (size_t i = 0; i < 2; i++) {
        buffer_free(&checker->open_brackets[i]);
        buffer_free(&checker->unescaped[i]);
        buffer_free(&checker->tables[i]);
    }
    buffer_free(&checker->tokens);
    buffer_free(&checker->step_text);
    buffer_free(&checker->program.instructions);
    buffer_free(&checker->plain.instructions);
}

void checker_free(struct checker *checker)
{
    if (!checker)
        return;
    free_buffers(checker);
    buffer_free(&checker->expression);
    arena_free(&checker->arena);
    arena_free(&checker->searched_arena);
    mpq_clears(checker->value, checker->scratch, NULL);
    program_free(&checker->program);
    program_free(&checker->plain);
    puzzle_free(&checker->board);
    free(checker);
}

void checker_begin(struct checker *checker)
{
    checker->error = TF24_OK;
    checker->work = 0;
    checker->markers_seen = 0;
    checker->reason = TF24_UNGRADED;
    engine_run_clock(checker->engine, true);
}

tf24_error checker_end(struct checker *checker)
{
    engine_run_clock(checker->engine, false);
    arena_reset(&checker->arena);
    if (checker->tokens.capacity > LARGEST_KEPT_BUFFER)
        free_buffers(checker);
    return checker->message->text.failed ? TF24_ERROR_MEMORY : checker->error;
}

void *checker_allocate(struct checker *checker, size_t bytes)
{
    void *memory = arena_take(&checker->arena, bytes);
    checker->error = memory ? checker->error : TF24_ERROR_MEMORY;
    return memory;
}

mpq_srcptr checker_copy(struct checker *checker, mpq_srcptr number)
{
    const mpq_srcptr copy = arena_copy_rational(&checker->arena, number);
    checker->error = copy ? checker->error : TF24_ERROR_MEMORY;
    return copy;
}

tf24_reason checker_note_fault(struct checker *checker, tf24_reason reason,
                               const struct phrase *phrase)
{
    if (!checker->error && (checker->reason == TF24_UNGRADED || reason > checker->reason)) {
        checker->reason = reason;
        message_set(checker->message, phrase);
    }
    return reason;
}
