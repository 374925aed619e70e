#include "cli/commands/tracing.h"

#include "cli/commands/step_list.h"

struct tracing {
    struct job *job;
    tf24_reason reason;
    bool has_rows;
    struct step_list list;
    struct step_counts *counts;
    uint64_t steps;
    tf24_step_verdict first_fault;
};

static void write_grade(const struct tracing *tracing)
{
    struct result *result = &tracing->job->result;
    if (tracing->job->file)
        result_count(result, "line", tracing->job->line);
    result_grade(result, tracing->reason);
}

static void write_row(struct tracing *tracing, const tf24_step *step)
{
    struct result *result = &tracing->job->result;
    struct buffer *left = &tracing->list.steps.text;
    if (tracing->steps > 1) {
        job_next_row(tracing->job);
        write_grade(tracing);
    }
    buffer_clear(left);
    step_add_left(left, tracing->job->solver, step);
    result_count(result, "step_number", tracing->steps);
    result_string(result, "step", step->text);
    result_string(result, "verdict", tf24_step_verdict_name(step->verdict));
    result_string(result, "left", must_have_text(left));
    result_count(result, "back", step->back);
    result_string(result, "explanation", step->explanation);
}

static bool take_step(void *context, const tf24_step *step)
{
    struct tracing *tracing = context;
    const bool is_fault = step->verdict > TF24_STEP_DEAD && step->verdict != TF24_STEP_UNKNOWN;
    tracing->steps++;
    tracing->counts->steps[step->verdict]++;
    tracing->counts->solved_in_working |= step->is_solved && tracing->reason != TF24_CORRECT;
    if (is_fault && tracing->first_fault == TF24_STEP_LIVE)
        tracing->first_fault = step->verdict;
    if (tracing->has_rows)
        write_row(tracing, step);
    return tracing->has_rows || step_list_add(&tracing->list, step);
}

tf24_error tracing_run(struct job *job, tf24_reason reason, struct step_counts *counts)
{
    struct tracing tracing = {job,
                              reason,
                              job->options->of[OPTION_CSV].number == CSV_OF_STEPS,
                              {.solver = job->solver, .result = &job->result},
                              counts,
                              .first_fault = TF24_STEP_LIVE};
    /* Thinking that came apart from the reply counts as it would inline. */
    struct buffer whole = {0};
    struct span text = job->reply.text;
    if (!span_is_empty(job->reply.thinking)) {
        buffer_add_text(&whole, "<think>");
        buffer_add_span(&whole, job->reply.thinking);
        buffer_add_text(&whole, "</think>");
        buffer_add_span(&whole, text);
        text = must_have_span(&whole);
    }
    if (tracing.has_rows)
        write_grade(&tracing);
    const tf24_error error =
        tf24_trace(job->solver, text.start, span_length(text), take_step, &tracing);
    counts->first_faults[tracing.first_fault]++;
    counts->first_faults_of_wrong[tracing.first_fault] += reason != TF24_CORRECT;
    if (tracing.has_rows)
        result_free(&tracing.list.steps);
    else
        step_list_finish(&tracing.list, "steps");
    buffer_free(&whole);
    return error;
}

void step_counts_add(struct step_counts *sum, const struct step_counts *counts)
{
    for (size_t verdict = 0; verdict < STEP_VERDICTS; verdict++) {
        sum->steps[verdict] += counts->steps[verdict];
        sum->first_faults[verdict] += counts->first_faults[verdict];
        sum->first_faults_of_wrong[verdict] += counts->first_faults_of_wrong[verdict];
    }
    sum->solved_in_working += counts->solved_in_working;
}
