#include "lib/check/trace/ending.h"

/* A wrong step is an attempt too. It ends the line, apart from the steps whose results it uses. */
void ending_take_step(const struct step_trial *trial)
{
    struct backtracker *backtracker = trial->backtracker;
    if (!trial->value || backtracker->is_past_limit) {
        backtracker->line = trial->value ? (struct working){0} : trial->used;
        return;
    }
    backtrack_take_best(backtracker);
}

struct ending_reporter {
    const struct matcher *matcher;
    struct step_report *report;
    struct working done;
};

static void report_steps(struct ending_reporter *reporter, const struct remembered *const *steps,
                         size_t count);

static void report_step(struct ending_reporter *reporter, const struct remembered *step)
{
    struct checker *checker = reporter->matcher->checker;
    const size_t others = reporter->done.count;
    report_steps(reporter, step->operands, step->operand_count);
    reporter->done.results[others] = step;
    reporter->done.count = others + 1;
    if (checker->error || reporter->report->is_ended)
        return;
    const struct card_table table = working_table(&reporter->done, reporter->matcher);
    const tf24_step_verdict verdict = table_judge(checker, &table);
    buffer_clear(&checker->step_text);
    verdict_write_text(&checker->step_text, step->text, step->states_result ? NULL : step->value);
    table_report(checker, &table, reporter->report, &(tf24_step){.verdict = verdict});
}

/* In the order in which they were written. */
static void report_steps(struct ending_reporter *reporter, const struct remembered *const *steps,
                         size_t count)
{
    for (unsigned left = (1U << count) - 1; left != 0;) {
        unsigned first = (unsigned)__builtin_ctz(left);
        for (unsigned i = first; i < count; i++)
            first = left >> i & 1 && steps[i]->time < steps[first]->time ? i : first;
        left -= 1U << first;
        report_step(reporter, steps[first]);
    }
}

void ending_report(const struct step_trial *trial, struct step_report *report)
{
    const struct working *line = &trial->backtracker->line;
    struct ending_reporter reporter = {&trial->judge.matcher, report, .done.count = 0};
    report_steps(&reporter, line->results, line->count);
}
