#include "lib/check/trace.h"

#include "lib/check/backtrack.h"
#include "lib/check/lexer.h"
#include "lib/check/place.h"

struct tracer {
    struct checker *checker;
    struct step_report *report;
    struct backtracker *backtracker; /* NULL to follow one line of working */
    bool is_playing;
    struct card_table hand;
    struct card_table table;
    size_t steps; /* that have been reported */

    /* For the present step. */
    struct stepper stepper;
    tf24_step_verdict verdict; /* of the best reading so far, which the next two go with */
    struct card_table after;
    mpq_srcptr value;
    bool has_idle_reading;
};

/* If a step has several true readings, one that keeps the target in reach is preferred. */
static bool take_reading(void *data)
{
    struct tracer *tracer = data;
    struct checker *checker = tracer->checker;
    struct stepper *stepper = &tracer->stepper;
    const struct evaluation evaluation = evaluate_reading(checker);
    const mpq_srcptr value = evaluation.value;
    if (!value || evaluate_rules(checker, evaluation.forbidden))
        return !checker->error;
    if (tracer->verdict == TF24_STEP_ILLEGAL)
        checker->reason = TF24_UNGRADED;
    if (stepper_check_results(stepper, value)) {
        tracer->verdict = tracer->value ? tracer->verdict : TF24_STEP_FALSE;
        checker->reason = TF24_WRONG_SOLVABLE; /* so that no illegal reading is explained instead */
    } else if (stepper_is_idle(stepper, value)) {
        tracer->has_idle_reading = true;
    } else if (tracer->backtracker) {
        tracer->value = tracer->value ? tracer->value : checker_copy(checker, value);
        backtrack_consider(tracer->backtracker, stepper, value);
        return !tracer->backtracker->is_past_limit && !checker->error;
    } else {
        const struct card_table after = stepper_table_after(stepper, value);
        const tf24_step_verdict verdict =
            tracer->is_playing ? TF24_STEP_LIVE : table_judge(checker, &after);
        if (!tracer->value || verdict == TF24_STEP_LIVE) {
            tracer->verdict = verdict;
            tracer->after = after;
            tracer->value = checker_copy(checker, value);
        }
    }
    return tracer->verdict != TF24_STEP_LIVE && !checker->error;
}

/* Returns false if the text is no step at all. */
static bool judge_step(struct tracer *tracer, const struct written_step *step,
                       const struct card_table *table)
{
    struct checker *checker = tracer->checker;
    struct backtracker *backtracker = tracer->backtracker;
    tracer->verdict = TF24_STEP_ILLEGAL;
    tracer->value = NULL;
    tracer->has_idle_reading = false;
    const tf24_reason fault = stepper_start(&tracer->stepper, checker, step, 0);
    if (backtracker) {
        backtracker->readings = 0;
        backtracker->best.is_found = false;
    }
    if (!fault && !checker->error)
        stepper_visit(&tracer->stepper, table, backtracker ? &backtracker->memory : NULL,
                      take_reading, tracer);
    if (checker->error == TF24_ERROR_TOO_LARGE) {
        tracer->verdict = TF24_STEP_UNKNOWN;
        tracer->value = NULL;
    }
    if (checker->error == TF24_ERROR_TOO_LARGE || checker->error == TF24_ERROR_LIMIT)
        checker->error = TF24_OK;
    /* "24 = 24", or "6/4 = 3/2" once 6/4 has been made, is true but no step. */
    const bool is_bare_number = !side_is_expression(&step->expression) && !step->carried.first;
    return fault != TF24_WRONG_SYNTAX && !checker->error &&
           (tracer->value ||
            !(tracer->has_idle_reading || (is_bare_number && !tracer->is_playing)));
}

static void write_step(const struct tracer *tracer, const struct written_step *step,
                       struct buffer *text)
{
    const struct span written = stretch_text(step->text);
    for (const char *next = written.start; next < written.end; next++)
        buffer_add(text, is_space(*next) ? " " : next, 1);
    if (tracer->value && step->result.numbers == 0) {
        buffer_add_text(text, step->has_equals ? "" : "=");
        buffer_add_rational(text, tracer->value);
    }
}

static void trace_step(struct tracer *tracer, const struct written_step *step)
{
    struct checker *checker = tracer->checker;
    struct backtracker *backtracker = tracer->backtracker;
    if (!judge_step(tracer, step, backtracker ? &tracer->hand : &tracer->table))
        return;
    /* An expression of the whole hand is a fresh start. */
    if (!backtracker && checker->reason == TF24_WRONG_NUMBERS && !tracer->value &&
        step->expression.numbers == tracer->hand.count && tracer->hand.count > 2)
        judge_step(tracer, step, &tracer->hand);
    size_t back = 0;
    if (backtracker && backtracker->is_past_limit) {
        tracer->verdict = TF24_STEP_UNKNOWN;
        message_set(checker->message, PHRASE("the search is too large to follow any further"));
    } else if (backtracker && backtracker->best.is_found) {
        tracer->table = backtrack_take_best(backtracker, &tracer->stepper);
        tracer->verdict = table_judge(checker, &tracer->table);
        back = backtracker->best.back;
    } else if (tracer->value) {
        tracer->table = tracer->after;
    }
    buffer_clear(&checker->step_text);
    write_step(tracer, step, &checker->step_text);
    table_report(checker, &tracer->table, tracer->report,
                 (tf24_step){.verdict = tracer->verdict, .back = back});
    tracer->report->is_ended |= backtracker && backtracker->is_past_limit;
    tracer->steps++;
}

static void trace_equations(struct tracer *tracer, struct stretch text)
{
    struct step_reader reader = {tracer->checker, text, &tracer->table,
                                 .memory =
                                     tracer->backtracker ? &tracer->backtracker->memory : NULL};
    for (struct written_step step; !tracer->report->is_ended && steps_next(&reader, &step);)
        if (step.result.numbers > 0)
            trace_step(tracer, &step);
}

/* A marked answer sums up the working before it. So on one line of working, it is traced only if it
 * is working itself, or the reply has no other step. */
static void trace_tokens(struct tracer *tracer, struct stretch reply)
{
    struct checker *checker = tracer->checker;
    struct stretch answer = reply;
    thinking_hide(reply);
    const enum place place = place_find(checker, &answer, 0);
    thinking_show(reply);
    /* A box may hold just the result of the last step. */
    const bool is_marked =
        place & (PLACE_TAG | PLACE_LABEL | PLACE_JSON) ||
        (place == PLACE_BOX && answer.first > reply.first && answer.first[-1].flags & FLAG_BOX);
    const bool is_apart = place == PLACE_JSON || (is_marked && !tracer->backtracker);
    trace_equations(tracer, is_apart ? (struct stretch){reply.first, answer.first} : reply);
    if (place == PLACE_JSON)
        answer = place_open_json(checker, answer.first, MARKER_LIKELY);
    struct step_reader reader = {checker, .rest = answer};
    struct written_step first;
    if (place == PLACE_NONE || checker->error || !steps_next(&reader, &first))
        return;
    const bool is_alone = !steps_next(&reader, &(struct written_step){0});
    if (is_alone && tracer->steps == 0) {
        trace_step(tracer, &first);
    } else if (is_apart && !is_alone) {
        tracer->table = tracer->hand;
        trace_equations(tracer, answer);
    }
}

tf24_error trace_reply(struct checker *checker, struct span text, struct step_report *report)
{
    struct backtracker backtracker = {.remembered = 0};
    struct tracer tracer = {checker, report,
                            .backtracker = checker->grading->backtracks ? &backtracker : NULL};
    checker_begin(checker);
    table_of_hand(&tracer.hand, checker);
    tracer.table = tracer.hand;
    const struct stretch reply = tokenise(checker, text, MARKER_LIKELY);
    if (!checker->error)
        trace_tokens(&tracer, reply);
    return checker_end(checker);
}

void trace_play(struct checker *checker, struct span text, struct card_table *table,
                struct buffer *working)
{
    struct tracer tracer = {checker, .is_playing = true};
    table_of_hand(table, checker);
    struct step_reader reader = {checker, tokenise(checker, text, MARKER_SURE), .table = table};
    struct written_step step = {.text = reader.rest, .expression.tokens = reader.rest};
    /* Text without a step may still be a numeral, such as 44. */
    for (bool has_step = steps_next(&reader, &step) || !checker->error; has_step;
         has_step = steps_next(&reader, &step)) {
        const bool is_step = judge_step(&tracer, &step, table);
        if (!tracer.value && !checker->error)
            checker->error =
                is_step ? TF24_ERROR_ILLEGAL_STEP
                        : error_say(checker->message, TF24_ERROR_SYNTAX, "%s is not a step",
                                    AS_QUOTED(stretch_text(step.text)));
        if (checker->error)
            return;
        *table = tracer.after;
        write_step(&tracer, &step, working);
        buffer_add_char(working, '\n');
    }
}
