#include "lib/check/trace/trace.h"

#include "lib/check/place/place.h"
#include "lib/check/tokens/tokenise.h"
#include "lib/check/trace/ending.h"

struct tracer {
    struct checker *checker;
    struct step_report *report;
    enum trace_extent extent;
    struct card_table hand;
    struct card_table table;
    size_t steps; /* that have been judged */
    struct step_trial trial;
};

static void report_step(struct tracer *tracer, const struct written_step *step)
{
    struct checker *checker = tracer->checker;
    const struct step_trial *trial = &tracer->trial;
    struct backtracker *backtracker = trial->backtracker;
    tf24_step reported = {.verdict = trial->verdict};
    if (backtracker && backtracker->is_past_limit) {
        reported.verdict = TF24_STEP_UNKNOWN;
        message_set(checker->message, PHRASE("the search is too large to follow any further"));
    } else if (backtracker && trial->value) {
        backtrack_take_best(backtracker);
        tracer->table = working_table(&backtracker->line, &trial->judge.matcher);
        reported.verdict = table_judge(checker, &tracer->table);
        reported.back = backtracker->best.back;
    } else if (trial->value) {
        tracer->table = trial->after;
    } else if (trial->fault.reason) {
        message_set(checker->message, &trial->fault.why);
    }
    buffer_clear(&checker->step_text);
    verdict_write_text(&checker->step_text, stretch_text(step->text),
                       step->result.numbers > 0 ? NULL : trial->value);
    table_report(checker, &tracer->table, tracer->report, &reported);
}

static void trace_steps(struct tracer *tracer, struct stretch text, bool needs_results)
{
    struct step_trial *trial = &tracer->trial;
    struct step_reader reader = {tracer->checker, text, .at_hand = tracer->table.count};
    /* A guess at the whole answer is an attempt, even if it states no result. */
    trial->fewest_without_result = !needs_results                   ? 0
                                   : tracer->extent == TRACE_ENDING ? tracer->hand.count
                                                                    : SIZE_MAX;
    for (struct written_step step; !tracer->report->is_ended && steps_next(&reader, &step);) {
        verdict_on_step(trial, &reader, &step);
        if (!trial->is_step || tracer->checker->error)
            continue;
        if (tracer->extent == TRACE_ENDING)
            ending_take_step(trial);
        else
            report_step(tracer, &step);
        tracer->steps++;
        tracer->report->is_ended |= trial->backtracker && trial->backtracker->is_past_limit;
        reader.at_hand = tracer->table.count;
    }
}

/* Counts up to two. */
static size_t count_steps(struct checker *checker, struct stretch text)
{
    struct step_reader reader = {checker, .rest = text};
    size_t count = 0;
    for (struct written_step step; count < 2 && steps_next(&reader, &step);)
        count++;
    return count;
}

/* A box may hold just the result of the last step, and then it does not mark an answer off. */
static bool is_marked(const struct found_answer *answer)
{
    return answer->place & (PLACE_TAG | PLACE_LABEL | PLACE_JSON) ||
           (answer->place == PLACE_BOX && answer->tokens.first[-1].flags & FLAG_BOX);
}

/* A marked answer sums up the working before it. So on one line of working, it is traced only if it
 * is working itself, or the reply has no other step. */
static void trace_text(struct tracer *tracer, struct span reply)
{
    struct checker *checker = tracer->checker;
    struct backtracker *backtracker = tracer->trial.backtracker;
    const bool is_ending = tracer->extent == TRACE_ENDING;
    const unsigned required = is_ending ? checker->grading->required_places : 0;
    const struct found_answer answer = place_find(checker, reply, required);
    const size_t answer_steps = count_steps(checker, answer.tokens);
    const bool is_apart =
        answer.place == PLACE_JSON || (is_marked(&answer) && (!backtracker || is_ending));
    const struct span before = {reply.start, is_apart ? reply.start + answer.offset : reply.end};
    trace_steps(tracer, tokenise(checker, before), true);
    if (answer_steps == 1 ? tracer->steps == 0 : answer_steps > 1 && is_apart) {
        tracer->table = tracer->hand;
        if (backtracker)
            backtracker->line.count = 0;
        trace_steps(tracer, place_find(checker, reply, required).tokens, answer_steps > 1);
    }
}

tf24_error trace_reply(struct checker *checker, struct span text, struct step_report *report,
                       enum trace_extent extent)
{
    const bool is_ending = extent == TRACE_ENDING;
    struct backtracker backtracker = {.starts_afresh = is_ending};
    struct tracer tracer = {checker, report, .extent = extent};
    tracer.trial = (struct step_trial){
        checker, checker->grading->backtracks || is_ending ? &backtracker : NULL,
        .hand = &tracer.hand, .table = &tracer.table};
    checker_begin(checker);
    table_of_hand(&tracer.hand, checker);
    tracer.table = tracer.hand;
    trace_text(&tracer, text);
    if (is_ending && !checker->error)
        ending_report(&tracer.trial, report);
    return checker_end(checker);
}
