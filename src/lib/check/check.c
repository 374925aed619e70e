/* Grades an answer: find it, parse it, match its numbers to the hand, work it out. */
#include "lib/check/checker.h"
#include "lib/check/layout.h"
#include "lib/check/reply.h"
#include "lib/solver.h"
#include "lib/text/fold.h"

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

static struct checker *checker_new(tf24_solver *solver)
{
    struct checker *checker = calloc(1, sizeof *checker);
    if (checker) {
        checker->solver = solver;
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
    buffer_clear(&checker->solver->message);
    return &checker->solver->message;
}

void checker_refuse(struct checker *checker, const struct instruction *instruction)
{
    struct buffer *message = checker_conclude(checker, TF24_WRONG_OPERATOR);
    if (message && instruction->kind == INSTRUCTION_NEGATE)
        buffer_add_text(message, "here a minus sign before a term must belong to a negative card");
    else if (message)
        buffer_printf(message, "the rules do not allow '%c'", operator_symbol(instruction->op));
}

/* With a negative card or target, a free minus sign could solve what is impossible without it. */
static bool may_negate(const tf24_solver *solver)
{
    const struct puzzle *puzzle = &solver->puzzle;
    for (size_t i = 0; i < puzzle->size; i++)
        if (mpq_sgn(puzzle->cards[i].value) < 0)
            return false;
    return mpq_sgn(puzzle_target(puzzle)) >= 0 &&
           (solver->settings.rules.operators & TF24_SUBTRACT);
}

static void grade_claim_of_no_solution(struct checker *checker)
{
    tf24_verdict verdict = TF24_UNKNOWN;
    checker->error = tf24_solve(checker->solver, &verdict);
    if (verdict == TF24_NO)
        checker_conclude(checker, TF24_CORRECT);
    else if (verdict == TF24_YES)
        buffer_add_text(checker_conclude(checker, TF24_WRONG_SOLVABLE), "the hand has a solution");
}

static struct span grade_expression(struct checker *checker, struct span answer)
{
    tf24_solver *solver = checker->solver;
    struct program *program = &checker->program;
    program->length = 0;
    program->literal_count = 0;
    program->too_many_numbers = false;
    program->foreign_operator = (struct span){0};
    struct parser parser = {.program = program,
                            .message = &solver->message,
                            .faces_are_ten = solver->settings.faces_are_ten};
    answer = layout_parse(&parser, answer, rational_is_whole(tf24_target(solver)));

    const struct span foreign = program->foreign_operator;
    if (parser.fault == PARSE_TOO_DEEP) {
        checker->error = TF24_ERROR_LIMIT;
    } else if (parser.fault) {
        checker->reason = TF24_WRONG_SYNTAX;
    } else if (foreign.start) {
        struct buffer *message = checker_conclude(checker, TF24_WRONG_OPERATOR);
        buffer_add_quoted(message, foreign.start, span_length(foreign));
        buffer_add_text(message, " is not one of + - * /");
    } else {
        checker->may_negate = may_negate(solver);
        checker->allows_every_operator =
            checker->may_negate && solver->settings.rules.operators == ALL_OPERATORS;
        checker->knows_allowed_miss = false;
        readings_grade(checker);
    }
    return answer;
}

static void grade(struct checker *checker, struct span text)
{
    struct span answer =
        reply_unwrap(checker->solver->settings.extract ? reply_extract(text) : text);
    if (span_skip(&answer, "yes ")) /* as tf24 itself answers */
        answer = reply_unwrap(answer);
    if (span_is_empty(answer))
        buffer_add_text(checker_conclude(checker, TF24_WRONG_NO_ANSWER), "the answer is empty");
    else if (reply_claims_no_solution(answer))
        grade_claim_of_no_solution(checker);
    else
        answer = grade_expression(checker, answer);
    buffer_add(&checker->expression, answer.start, span_length(answer));
}

tf24_error tf24_check(tf24_solver *solver, const char *answer, tf24_reason *reason)
{
    *reason = TF24_UNGRADED;
    if (!solver->checker)
        solver->checker = checker_new(solver);
    struct checker *checker = solver->checker;
    if (!checker)
        return solver_stop(solver, TF24_ERROR_MEMORY);
    checker->reason = TF24_UNGRADED;
    checker->has_value = false;
    buffer_clear(&checker->expression);
    checker->error = solver_check_puzzle(solver);
    if (checker->error)
        return checker->error;

    struct span text = span_of(answer ? answer : "");
    if (!text_fold(&text, &solver->folded))
        return solver_stop(solver, TF24_ERROR_MEMORY);
    buffer_clear(&solver->message);
    grade(checker, text);
    if (checker->expression.failed || solver->message.failed)
        return solver_stop(solver, TF24_ERROR_MEMORY);
    if (!checker->error)
        *reason = checker->reason;
    return checker->error;
}

const char *tf24_reason_name(tf24_reason reason)
{
    static const char *const names[] = {
        [TF24_CORRECT] = "correct",        [TF24_WRONG_NO_ANSWER] = "no-answer",
        [TF24_WRONG_SYNTAX] = "syntax",    [TF24_WRONG_OPERATOR] = "operator",
        [TF24_WRONG_NUMBERS] = "numbers",  [TF24_WRONG_DIVISION_BY_ZERO] = "division-by-zero",
        [TF24_WRONG_VALUE] = "value",      [TF24_WRONG_RULE] = "rule",
        [TF24_WRONG_SOLVABLE] = "solvable"};
    return (size_t)reason < COUNT_OF(names) ? names[reason] : "ungraded";
}

const char *tf24_answer_expression(const tf24_solver *solver)
{
    const struct checker *checker = solver->checker;
    return checker && checker->expression.length > 0 ? checker->expression.bytes : NULL;
}

mpq_srcptr tf24_answer_value(const tf24_solver *solver)
{
    return solver->checker && solver->checker->has_value ? solver->checker->value : NULL;
}
