#include "lib/check/trace.h"

#include "lib/check/judge.h"
#include "lib/check/marks.h"
#include "lib/check/signs.h"

struct tracer {
    struct checker *checker;
    struct step_report *report;
    struct matcher matcher;
    struct buffer text;
    size_t steps;
    uint64_t used;
    struct extent extents[MOST_IN_STOCK];
    struct span last_result;

    /* For the present step. */
    const struct written_step *step; /* NULL for a bare expression */
    struct stock_item result;
    tf24_step_verdict verdict; /* of the best reading so far, like the next two */
    tf24_reason reason;
    uint64_t used_after;
    struct extent covered;
    bool has_idle_reading;
};

static void restart(struct tracer *tracer)
{
    stock_fill(&tracer->checker->stock, tracer->checker->puzzle);
    tracer->used = 0;
    extents_of_cards(tracer->extents);
    tracer->matcher.extents = tracer->extents;
}

static void lay_board(const struct tracer *tracer, uint64_t used, mpq_srcptr result)
{
    struct checker *checker = tracer->checker;
    board_clear(checker);
    /* Where the order is free, one place holds them all. */
    const bool is_ordered = checker->rules->ordered;
    for (size_t place = 0; place < (is_ordered ? checker->stock.cards : 1); place++) {
        for (size_t i = 0; i < checker->stock.count; i++)
            if (!(used >> i & 1) && (!is_ordered || tracer->extents[i].first == place))
                board_add(checker, checker->stock.items[i].value, !checker->stock.items[i].is_card);
        if (result && (!is_ordered || tracer->matcher.covered.first == place))
            board_add(checker, result, true);
    }
}

static bool take_reading(void *context, uint64_t used)
{
    struct tracer *tracer = context;
    struct checker *checker = tracer->checker;
    mpq_srcptr value = NULL;
    tf24_reason reason = judge_reading(checker, tracer->matcher.may_negate, &value);
    tf24_step_verdict verdict = TF24_STEP_ILLEGAL;
    if (!reason && tracer->step) {
        reason = judge_equal(checker, value, tracer->result.value, 0);
        reason = reason
                     ? reason
                     : judge_sides(checker, tracer->step->restatements, (struct span){0}, value, 0);
        verdict = TF24_STEP_FALSE;
    }
    /* What only names a number that is there already is no step. */
    const uint64_t taken = used ^ tracer->used;
    if (!reason && !(taken & (taken - 1)) && tracer->matcher.numerals == 0 &&
        (checker->rules->operators <= ARITHMETIC ||
         mpq_equal(value, checker->stock.items[__builtin_ctzll(taken)].value))) {
        tracer->has_idle_reading = true;
        return true;
    }
    if (!reason) {
        for (size_t i = 0; i < checker->stock.count && checker->rules->ordered; i++)
            if (tracer->extents[i].first > tracer->matcher.covered.first &&
                tracer->extents[i].last < tracer->matcher.covered.last)
                used |= UINT64_C(1) << i; /* passed over, and so out of play */
        lay_board(tracer, used, value);
        verdict = board_judge(checker);
    }
    if (verdict < tracer->verdict || tracer->reason == TF24_WRONG_NUMBERS) {
        tracer->verdict = verdict;
        tracer->reason = reason;
        tracer->used_after = used;
        tracer->covered = tracer->matcher.covered;
        if (!reason)
            mpq_set(checker->claims[checker->stock.count], value);
    }
    return verdict != TF24_STEP_LIVE && !checker->error;
}

static void judge_step(struct tracer *tracer, struct span expression)
{
    struct checker *checker = tracer->checker;
    checker->reasons_explained = 0;
    tracer->verdict = TF24_STEP_ILLEGAL;
    tracer->matcher.stuck_at = 0;
    tracer->has_idle_reading = false;
    tracer->reason = judge_text(checker, &tracer->matcher, expression);
    checker->error = TF24_OK; /* brackets past the limit are no step */
    if (tracer->reason)
        return;
    if (checker->stock.count + 1 == MOST_IN_STOCK) {
        tracer->reason =
            judge_fault(checker, TF24_WRONG_NUMBERS,
                        "there are far more steps than the hand allows", span_of(""), "");
        return;
    }
    tracer->reason = TF24_WRONG_NUMBERS;
    readings_visit(&tracer->matcher, tracer->used);
    if (tracer->reason == TF24_WRONG_NUMBERS)
        readings_explain(&tracer->matcher, checker_explain(checker, TF24_WRONG_NUMBERS));
}

static void report_step(struct tracer *tracer, struct span text)
{
    struct checker *checker = tracer->checker;
    const bool is_true = tracer->reason == TF24_CORRECT;
    const struct buffer *explanation = &checker->findings[tracer->reason].explanation;
    if (is_true) {
        tracer->result.value = checker->claims[checker->stock.count];
        tracer->extents[checker->stock.count] = tracer->covered;
        checker->stock.items[checker->stock.count++] = tracer->result;
        tracer->used = tracer->used_after;
    }
    buffer_clear(&tracer->text);
    for (const char *next = text.start; next < text.end; next++)
        buffer_add(&tracer->text, is_space(*next) ? " " : next, 1);
    if (is_true && !tracer->step) {
        buffer_add_char(&tracer->text, '=');
        buffer_add_rational(&tracer->text, tracer->result.value);
    }
    if (tracer->text.failed || explanation->failed || checker->carried.failed)
        checker->error = TF24_ERROR_MEMORY;
    lay_board(tracer, tracer->used, NULL);
    board_report(checker, tracer->report, buffer_text(&tracer->text), tracer->verdict,
                 is_true ? NULL : buffer_text(explanation));
    tracer->steps++;
}

/* Such as "24 = 24", or "6/4 = 3/2" once 6/4 has been made: true, but no step. */
static bool only_restates(const struct tracer *tracer)
{
    const struct written_step *step = tracer->step;
    if (tracer->reason == TF24_CORRECT)
        return false;
    return (step->left.is_lone && step->left.numbers == 1 && !step->carries_on) ||
           (tracer->reason == TF24_WRONG_NUMBERS && tracer->has_idle_reading);
}

static void trace_step(struct tracer *tracer, const struct written_step *step)
{
    struct checker *checker = tracer->checker;
    tracer->step = step;
    const struct span expression = step_expression(step, tracer->last_result, &checker->carried);
    tracer->last_result = step->result.text;
    if (judge_result(checker, step, &tracer->result, checker->scratch[1]))
        return;
    judge_step(tracer, expression);
    /* An expression of the whole hand is a fresh start. */
    if (tracer->reason == TF24_WRONG_NUMBERS && tracer->used != 0 &&
        step->left.numbers == checker->puzzle->size && step->left.numbers > 2) {
        const struct stock stock = checker->stock;
        const uint64_t used = tracer->used;
        restart(tracer);
        judge_step(tracer, expression);
        if (tracer->reason != TF24_CORRECT) {
            checker->stock = stock;
            tracer->used = used;
        }
    }
    if (tracer->reason != TF24_WRONG_SYNTAX && !only_restates(tracer))
        report_step(tracer, step->text);
}

static void trace_text(struct tracer *tracer, struct span text, bool skips_lone_equation)
{
    struct step_reader reader = checker_step_reader(tracer->checker);
    struct written_step step;
    steps_start(&reader, text);
    for (bool is_first = true;
         !tracer->checker->error && !tracer->report->is_ended && steps_next(&reader, &step);
         is_first = false)
        if (!(skips_lone_equation && is_first && step.is_last))
            trace_step(tracer, &step);
}

/* A marked answer sums up the working before it, so it is traced only if it is working itself, or
 * if there is no other. */
tf24_error trace_reply(struct checker *checker, struct span reply, struct step_report *report)
{
    struct tracer tracer = {checker, report, .last_result = span_of("")};
    tracer.matcher =
        (struct matcher){&checker->evaluator, &checker->stock,
                         checker->rules,      signs_may_negate(checker->puzzle, checker->rules),
                         take_reading,        .context = &tracer};
    checker->error = TF24_OK;
    buffer_clear(&checker->carried);
    restart(&tracer);
    struct step_reader scratch = checker_step_reader(checker);
    struct span answer = reply;
    const enum place place = reply_find_answer(&answer, &(struct reply_search){.steps = &scratch});
    const bool is_marked = place & (PLACE_TAG | PLACE_BOX | PLACE_LABEL | PLACE_JSON);
    const bool is_result_of_step =
        place == PLACE_BOX && span_has(answer, '=') && span_ends_with(answer, "}");
    trace_text(&tracer,
               is_marked && !is_result_of_step ? (struct span){reply.start, answer.start} : reply,
               false);
    if (is_marked && !is_result_of_step) {
        restart(&tracer);
        trace_text(&tracer, answer, tracer.steps > 0);
    }
    answer = marks_unwrap(answer);
    if (tracer.steps == 0 && place != PLACE_NONE && !checker->error && !span_has(answer, '=') &&
        (has_arithmetic(answer) || !rules_are_arithmetic(checker->rules))) {
        tracer.step = NULL;
        tracer.result = (struct stock_item){0};
        judge_step(&tracer, answer);
        if (tracer.reason != TF24_WRONG_SYNTAX)
            report_step(&tracer, answer);
    }
    buffer_free(&tracer.text);
    return checker->error;
}
