#include "lib/check/trace/verdict.h"

#include "lib/check/steps/two_readings.h"

/* A legal reading with bad arithmetic says more than an illegal one. Of illegal readings, the one
 * that got furthest says most. */
static void note_fault(struct step_trial *trial, tf24_step_verdict verdict, struct fault fault)
{
    if (!fault.reason || trial->value || trial->verdict != TF24_STEP_ILLEGAL ||
        (verdict == TF24_STEP_ILLEGAL && fault.reason <= trial->fault.reason))
        return;
    trial->verdict = verdict;
    trial->fault = fault;
    checker_keep_fault(trial->checker, &trial->fault);
}

static void take_false_reading(struct step_trial *trial, struct fault fault, mpq_srcptr value)
{
    const struct matcher *matcher = &trial->judge.matcher;
    if (trial->verdict == TF24_STEP_ILLEGAL || matcher->operand_count < trial->used.count) {
        trial->used.count = matcher->operand_count;
        memcpy(trial->used.results, matcher->operands, sizeof matcher->operands);
    }
    const bool is_rounded = judge_is_rounded(&trial->judge, value);
    note_fault(trial, is_rounded ? TF24_STEP_ROUNDED : TF24_STEP_FALSE, fault);
}

/* If a step has several true readings, one that keeps the target in reach is preferred. */
static void take_true_reading(struct step_trial *trial, mpq_srcptr value)
{
    struct checker *checker = trial->checker;
    trial->fault = no_fault();
    if (trial->backtracker) {
        trial->value = trial->value ? trial->value : checker_copy(checker, value);
        backtrack_consider(trial->backtracker, &trial->judge, value);
        return;
    }
    const struct card_table after = judge_table_after(&trial->judge, value);
    const tf24_step_verdict verdict =
        trial->is_playing ? TF24_STEP_LIVE : table_judge(checker, &after);
    if (!trial->value || verdict == TF24_STEP_LIVE) {
        trial->verdict = verdict;
        trial->after = after;
        trial->value = checker_copy(checker, value);
    }
}

static bool take_reading(void *data)
{
    struct step_trial *trial = data;
    struct checker *checker = trial->checker;
    const struct evaluation evaluation = evaluate_reading(checker);
    const mpq_srcptr value = evaluation.value;
    const struct fault untrue = value ? judge_results(&trial->judge, value) : no_fault();
    if (evaluation.is_irrational)
        note_fault(trial, TF24_STEP_FALSE, judge_irrational(&trial->judge, NULL));
    else if (!value || evaluation.forbidden)
        note_fault(trial, TF24_STEP_ILLEGAL,
                   value ? evaluate_rules(checker, evaluation.forbidden) : evaluation.fault);
    else if (untrue.reason)
        take_false_reading(trial, untrue, value);
    else if (judge_is_idle(&trial->judge, value))
        trial->has_idle_reading = true;
    else
        take_true_reading(trial, value);
    return trial->verdict != TF24_STEP_LIVE && !checker->error &&
           !(trial->backtracker && trial->backtracker->is_past_limit);
}

static void try_on_table(struct step_trial *trial, const struct written_step *step,
                         const struct card_table *table)
{
    struct checker *checker = trial->checker;
    struct backtracker *backtracker = trial->backtracker;
    trial->verdict = TF24_STEP_ILLEGAL;
    trial->value = NULL;
    trial->used.count = 0;
    trial->has_idle_reading = false;
    trial->fault = judge_start(&trial->judge, checker, step, 0);
    if (backtracker) {
        backtracker->readings = 0;
        backtracker->best.is_found = false;
    }
    if (!trial->fault.reason && !checker->error)
        note_fault(trial, TF24_STEP_ILLEGAL,
                   judge_visit(&trial->judge, table, backtracker ? &backtracker->memory : NULL,
                               take_reading, trial));
    if (checker->error == TF24_ERROR_TOO_LARGE) {
        trial->verdict = TF24_STEP_UNKNOWN;
        trial->fault = no_fault();
        trial->value = NULL;
        checker->error = TF24_OK; /* so that the trace goes on */
    }
}

static enum reading_worth try_reading(void *data, const struct step_reader *reader,
                                      const struct written_step *step)
{
    (void)reader;
    struct step_trial *trial = data;
    const struct backtracker *backtracker = trial->backtracker;
    if (step->result.numbers == 0 && step->expression.numbers < trial->fewest_without_result) {
        trial->is_step = false;
        return READING_WRONG;
    }
    try_on_table(trial, step, backtracker ? trial->hand : trial->table);
    /* An expression of the whole hand is a fresh start. */
    if (!backtracker && !trial->is_playing && trial->fault.reason == TF24_WRONG_NUMBERS &&
        step->expression.numbers == trial->hand->count && trial->hand->count > 2)
        try_on_table(trial, step, trial->hand);
    /* "24 = 24", or "6/4 = 3/2" once 6/4 has been made, is true but no step. */
    const bool is_bare_number = !side_is_expression(&step->expression) && !step->carried.first;
    trial->is_step =
        trial->fault.reason != TF24_WRONG_SYNTAX && !trial->checker->error &&
        (trial->value || !(trial->has_idle_reading || (is_bare_number && !trial->is_playing)));
    if (!trial->value)
        return backtracker && backtracker->is_past_limit ? READING_RIGHT : READING_WRONG;
    return backtracker && !backtracker->best.fits_note && !stretch_is_empty(step->note)
               ? READING_HAS_FALSE_NOTE
               : READING_RIGHT;
}

void verdict_on_step(struct step_trial *trial, struct step_reader *reader,
                     struct written_step *step)
{
    two_readings_settle(reader, step, try_reading, trial);
}

void verdict_write_text(struct buffer *text, struct span step, mpq_srcptr value)
{
    for (const char *next = step.start; next < step.end; next++)
        buffer_add(text, is_space(*next) ? " " : next, 1);
    if (value) {
        buffer_add_text(text, span_ends_with(step, "=") ? "" : "=");
        buffer_add_rational(text, value);
    }
}
