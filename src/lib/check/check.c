#include "lib/check/check.h"

#include "lib/check/layout.h"
#include "lib/check/readings.h"
#include "lib/check/reply.h"

/* With a negative card or target, a free minus sign could solve what is impossible without it. */
static bool may_negate(const struct checker *checker)
{
    const struct puzzle *puzzle = checker->puzzle;
    for (size_t i = 0; i < puzzle->size; i++)
        if (mpq_sgn(puzzle->cards[i].value) < 0)
            return false;
    return mpq_sgn(puzzle_target(puzzle)) >= 0 && (checker->rules->operators & TF24_SUBTRACT);
}

static void grade_claim_of_no_solution(struct checker *checker)
{
    tf24_verdict verdict = TF24_UNKNOWN;
    checker->error = engine_decide(checker->engine, checker->puzzle, &verdict);
    if (verdict == TF24_NO)
        checker_conclude(checker, TF24_CORRECT);
    else if (verdict == TF24_YES)
        buffer_add_text(checker_conclude(checker, TF24_WRONG_SOLVABLE), "the hand has a solution");
}

static struct span grade_expression(struct checker *checker, struct span answer)
{
    struct program *program = &checker->program;
    program->length = 0;
    program->literal_count = 0;
    program->too_many_numbers = false;
    program->foreign_operator = (struct span){0};
    struct parser parser = {.program = program,
                            .message = checker->message,
                            .faces_are_ten = checker->rules->faces_are_ten};
    answer = layout_parse(&parser, answer, rational_is_whole(puzzle_target(checker->puzzle)));

    const struct span foreign = program->foreign_operator;
    if (parser.fault == PARSE_TOO_DEEP) {
        checker->error = TF24_ERROR_LIMIT;
    } else if (parser.fault) {
        checker->reason = TF24_WRONG_SYNTAX;
    } else if (foreign.start) {
        struct buffer *message = checker_conclude(checker, TF24_WRONG_OPERATOR);
        buffer_add_quoted(message, foreign);
        buffer_add_text(message, " is not one of ");
        operators_write(message, ALL_OPERATORS);
    } else {
        checker->may_negate = may_negate(checker);
        checker->allows_every_operator =
            checker->may_negate && checker->rules->operators == ALL_OPERATORS;
        checker->knows_allowed_miss = false;
        readings_grade(checker);
    }
    return answer;
}

static void grade(struct checker *checker, struct span text)
{
    struct span answer = reply_unwrap(text);
    if (span_skip(&answer, "yes ")) /* as tf24 itself answers */
        answer = reply_unwrap(answer);
    if (span_is_empty(answer))
        buffer_add_text(checker_conclude(checker, TF24_WRONG_NO_ANSWER), "the answer is empty");
    else if (reply_claims_no_solution(answer))
        grade_claim_of_no_solution(checker);
    else
        answer = grade_expression(checker, answer);
    buffer_add_span(&checker->expression, answer);
}

tf24_error check_answer(struct checker *checker, struct span text, const struct grading *grading)
{
    checker->reason = TF24_UNGRADED;
    checker->has_value = false;
    buffer_clear(&checker->expression);
    buffer_clear(checker->message);
    checker->error = puzzle_check(checker->puzzle, checker->rules, checker->message);
    if (!checker->error)
        grade(checker, grading->extracts ? reply_extract(text) : text);
    return checker->expression.failed || checker->message->failed ? TF24_ERROR_MEMORY
                                                                  : checker->error;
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
