#include "lib/check/shared/checker.h"

#include <stdlib.h>

enum { LARGEST_KEPT_BUFFER = 1 << 20 };

static void for_each_number(struct checker *checker, void (*call)(mpq_ptr))
{
    call(checker->value);
    call(checker->scratch);
    for (size_t i = 0; i < MOST_LITERALS; i++) {
        call(checker->program.literals[i].value);
        call(checker->program.results[i]);
        call(checker->plain.literals[i].value);
        call(checker->plain.results[i]);
    }
}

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
        for_each_number(checker, mpq_init);
        puzzle_init(&checker->board);
    }
    return checker;
}

static void free_buffers(struct checker *checker)
{
    for (size_t i = 0; i < 2; i++) {
        buffer_free(&checker->open_brackets[i]);
        buffer_free(&checker->tables[i]);
    }
    buffer_free(&checker->without_thinking);
    buffer_free(&checker->unescaped);
    buffer_free(&checker->folded);
    buffer_free(&checker->tokens);
    buffer_free(&checker->digits);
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
    for_each_number(checker, mpq_clear);
    puzzle_free(&checker->board);
    free(checker);
}

void checker_begin(struct checker *checker)
{
    checker->error = TF24_OK;
    checker->work = 0;
    engine_run_clock(checker->engine, true);
}

tf24_error checker_end(struct checker *checker)
{
    engine_run_clock(checker->engine, false);
    arena_reset(&checker->arena);
    if (checker->tokens.capacity + checker->without_thinking.capacity > LARGEST_KEPT_BUFFER)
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
    const mpq_srcptr copy = number ? arena_copy_rational(&checker->arena, number) : NULL;
    checker->error = copy || !number ? checker->error : TF24_ERROR_MEMORY;
    return copy;
}

void checker_keep_fault(struct checker *checker, struct fault *fault)
{
    struct phrase *why = &fault->why;
    struct argument *const arguments[] = {&why->first, &why->second, &why->third};
    for (size_t i = 0; i < COUNT_OF(arguments) && fault->reason; i++)
        if (arguments[i]->kind == ARGUMENT_NUMBER)
            arguments[i]->number = checker_copy(checker, arguments[i]->number);
}
