/* Grading answers, judging steps, and taking turns. */
#include "lib/api/solver.h"
#include "lib/check/grade/classify.h"
#include "lib/check/grade/reply.h"
#include "lib/check/place/thinking.h"
#include "lib/check/trace/moves.h"
#include "lib/check/trace/trace.h"
#include "lib/check/trace/turn.h"
#include "lib/text/fold.h"
#include "lib/text/sheet_line.h"

/* A token's length has 32 bits, and folding can make text up to two and a half times as long. */
enum { LONGEST_REPLY = 1 << 30 };

static tf24_error take_target(tf24_solver *solver, struct span *answer)
{
    struct puzzle *puzzle = &solver->puzzle;
    const struct span target = sheet_line_take_target(answer);
    if (puzzle->has_own_target && !puzzle->answer_gave_target)
        return TF24_OK;
    if (span_is_empty(target))
        return error_say(&solver->message, TF24_ERROR_SYNTAX,
                         "the answer does not name its target, as in 7 = 3+4");
    puzzle->has_own_target = puzzle->answer_gave_target = true;
    return target_read(puzzle->own_target, target, &solver->settings.rules, &solver->message);
}

static tf24_error open_text(tf24_solver *solver, struct span *text, const char *bytes,
                            size_t length)
{
    if (!solver->checker)
        solver->checker = checker_new(solver->engine, &solver->puzzle, &solver->settings.rules,
                                      &solver->grading, &solver->message);
    *text = length > 0 ? (struct span){bytes, bytes + length} : span_of("");
    if (length > LONGEST_REPLY)
        return error_say(&solver->message, TF24_ERROR_LIMIT, "a reply can have at most %s bytes",
                         AS_COUNT(LONGEST_REPLY));
    return solver->checker ? TF24_OK : TF24_ERROR_MEMORY;
}

/* The default bound limits only a search, so an answer's numbers may be above it. */
static tf24_error prepare(tf24_solver *solver, struct span *text, const char *bytes, size_t length,
                          bool folds)
{
    const struct rules *rules = &solver->settings.rules;
    tf24_error error = open_text(solver, text, bytes, length);
    if (error)
        return error;
    if ((folds || solver->grading.is_sheet) && !text_fold(text, &solver->folded))
        return TF24_ERROR_MEMORY;
    error = solver->grading.is_sheet && length > 0 ? take_target(solver, text) : TF24_OK;
    error = error ? error : puzzle_check(&solver->puzzle, rules, &solver->message);
    return error ? error : puzzle_check_bound(&solver->puzzle, rules->max, &solver->message);
}

tf24_error tf24_moves(tf24_solver *solver, tf24_step_callback *callback, void *context)
{
    struct span none;
    struct step_report report = {callback, context, false};
    tf24_error error = solver_check_puzzle(solver);
    error = error ? error : prepare(solver, &none, NULL, 0, false);
    return solver_return(solver, error ? error : moves_list(solver->checker, &report));
}

static tf24_error trace(tf24_solver *solver, const char *reply, size_t length,
                        struct step_report report, enum trace_extent extent)
{
    struct span text;
    const tf24_error error = prepare(solver, &text, reply, length, true);
    return solver_return(solver,
                         error ? error : trace_reply(solver->checker, text, &report, extent));
}

tf24_error tf24_trace(tf24_solver *solver, const char *reply, size_t length,
                      tf24_step_callback *callback, void *context)
{
    return trace(solver, reply, length, (struct step_report){callback, context, false},
                 TRACE_EVERY_STEP);
}

tf24_error tf24_trace_ending(tf24_solver *solver, const char *reply, size_t length,
                             tf24_step_callback *callback, void *context)
{
    return trace(solver, reply, length, (struct step_report){callback, context, false},
                 TRACE_ENDING);
}

/* Takes the steps of the text or, if there is an operator, that one step. */
static tf24_error take_turn(tf24_solver *solver, const char *typed, const struct op *op,
                            size_t left, size_t right)
{
    struct span text;
    const tf24_error error = prepare(solver, &text, typed, strlen(typed), false);
    if (error)
        return solver_fail(solver, error);
    struct checker *checker = solver->checker;
    struct puzzle *puzzle = &solver->puzzle;
    struct buffer steps = {0};
    struct card_table table;
    checker_begin(checker);
    if (op)
        turn_of_operator(checker, op, left, right, &table, &steps);
    else
        turn_of_text(checker, text, &table, &steps);
    for (size_t i = 0; !checker->error && i < table.count; i++)
        table.items[i].value = checker_copy(checker, table.items[i].value);
    if (!checker->error && (steps.failed || !puzzle_start_turn(puzzle)))
        checker->error = TF24_ERROR_MEMORY;
    if (!checker->error) {
        table_set_puzzle(&table, puzzle);
        buffer_add_text(&puzzle->working, buffer_text(&steps));
        if (puzzle->working.failed && puzzle_undo(puzzle))
            checker->error = TF24_ERROR_MEMORY;
        engine_restart_clock(solver->engine);
    }
    buffer_free(&steps);
    return solver_return(solver, checker_end(checker));
}

tf24_error tf24_apply_step(tf24_solver *solver, tf24_operator op, size_t left, size_t right)
{
    const struct op *row = tf24_operator_symbol(op) ? operator_of(op) : NULL;
    const bool is_pair = row && row->position == POSITION_BETWEEN;
    if (!row || left >= solver->puzzle.size ||
        (is_pair && (right >= solver->puzzle.size || right == left)))
        return solver_fail(solver, error_say(&solver->message, TF24_ERROR_ARGUMENT,
                                             "no such operator, or no such numbers"));
    return take_turn(solver, "", row, left, is_pair ? right : left);
}

tf24_error tf24_apply_text(tf24_solver *solver, const char *text)
{
    return take_turn(solver, text, NULL, 0, 0);
}

bool tf24_undo(tf24_solver *solver)
{
    engine_restart_clock(solver->engine);
    return puzzle_undo(&solver->puzzle);
}

const char *tf24_working(const tf24_solver *solver)
{
    return buffer_text(&solver->puzzle.working);
}

tf24_error tf24_check_bytes(tf24_solver *solver, const char *answer, size_t length,
                            tf24_reason *reason)
{
    struct span text;
    tf24_error error = prepare(solver, &text, answer, length, false);
    error = error ? error : grade_reply(solver->checker, text, reason);
    *reason = error ? TF24_UNGRADED : *reason;
    return solver_return(solver, error);
}

tf24_error tf24_check(tf24_solver *solver, const char *answer, tf24_reason *reason)
{
    return tf24_check_bytes(solver, answer, answer ? strlen(answer) : 0, reason);
}

tf24_error tf24_classify(tf24_solver *solver, const char *text, size_t length, tf24_text_kind *kind)
{
    struct span span;
    *kind = TF24_TEXT_PROSE;
    const tf24_error error = open_text(solver, &span, text, length);
    return solver_return(solver, error ? error : classify_text(solver->checker, span, kind));
}

bool tf24_is_partial_step(tf24_solver *solver, const char *text, size_t length)
{
    struct span span;
    return !open_text(solver, &span, text, length) &&
           classify_is_partial_step(solver->checker, span);
}

bool tf24_opens_thinking(const char *prompt, size_t length)
{
    return length > 0 && thinking_is_opened_by((struct span){prompt, prompt + length});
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

const char *tf24_answer_place(const tf24_solver *solver)
{
    return solver->checker ? solver->checker->place_name : NULL;
}

bool tf24_answer_is_sound(const tf24_solver *solver)
{
    return solver->checker && solver->checker->is_sound;
}

tf24_error tf24_set_label(tf24_solver *solver, const char *label)
{
    struct span text = span_of(label);
    struct buffer *kept = &solver->grading.label;
    if (!text_fold(&text, &solver->folded))
        return solver_fail(solver, TF24_ERROR_MEMORY);
    text = span_trim(text);
    text = span_trim((struct span){text.start, text.end - span_ends_with(text, ":")});
    if (*label && (span_is_empty(text) || is_digit(*text.start) || is_one_of(*text.start, "()")))
        return solver_fail(solver, error_say(&solver->message, TF24_ERROR_ARGUMENT,
                                             "%s cannot be told from arithmetic or punctuation",
                                             AS_QUOTED(span_of(label))));
    buffer_clear(kept);
    for (; !span_is_empty(text); text.start++)
        buffer_add_char(kept, to_lower(*text.start));
    return solver_return(solver, kept->failed ? TF24_ERROR_MEMORY : TF24_OK);
}

int tf24_countdown_score(const tf24_solver *solver, mpq_srcptr value)
{
    static const struct {
        unsigned long within;
        int score;
    } awards[] = {{10, 5}, {5, 7}, {0, 10}};
    mpq_t miss;
    mpq_init(miss);
    mpq_sub(miss, value, puzzle_target(&solver->puzzle));
    mpq_abs(miss, miss);
    int score = 0;
    for (size_t i = 0; i < COUNT_OF(awards) && mpq_cmp_ui(miss, awards[i].within, 1) <= 0; i++)
        score = awards[i].score;
    mpq_clear(miss);
    return score;
}
