#include "cli/commands/step_summary.h"

#include "cli/commands/group_names.h"

#include <inttypes.h>

/* The columns of the two tables of --trace, in order. As a first fault, live means none. */
struct step_table {
    const char *title;
    const char *name_of_live;
    size_t count;
    tf24_step_verdict columns[STEP_VERDICTS];
};

static const struct step_table of_steps = {"steps",
                                           "live",
                                           6,
                                           {TF24_STEP_LIVE, TF24_STEP_DEAD, TF24_STEP_FALSE,
                                            TF24_STEP_ILLEGAL, TF24_STEP_ROUNDED,
                                            TF24_STEP_UNKNOWN}};
static const struct step_table of_faults = {
    "first fault",
    "none",
    4,
    {TF24_STEP_LIVE, TF24_STEP_FALSE, TF24_STEP_ILLEGAL, TF24_STEP_ROUNDED}};

/* Adds the counts or, without any, the names of the columns. */
static void add_cells(struct result *report, const struct step_table *table, const uint64_t *counts)
{
    for (size_t i = 0; i < table->count; i++) {
        const tf24_step_verdict verdict = table->columns[i];
        const char *name =
            verdict == TF24_STEP_LIVE ? table->name_of_live : tf24_step_verdict_name(verdict);
        if (!counts)
            buffer_printf(&report->text, " %8s", name);
        else if (report->format == RESULT_JSON)
            result_count(report, name, counts[verdict]);
        else
            buffer_printf(&report->text, " %8" PRIu64, counts[verdict]);
    }
}

static void add_object(struct result *report, const char *key, const struct step_table *table,
                       const uint64_t *counts)
{
    result_json(report, key, "{");
    add_cells(report, table, counts);
    buffer_add_char(&report->text, '}');
}

void step_summary_add_fields(struct result *report, const struct group *group)
{
    add_object(report, "steps", &of_steps, group->steps.steps);
    add_object(report, "first_fault", &of_faults, group->steps.first_faults);
    add_object(report, "first_fault_of_wrong", &of_faults, group->steps.first_faults_of_wrong);
    result_count(report, "solved_in_working", group->steps.solved_in_working);
}

static void add_row(struct result *report, const struct step_table *table,
                    const struct step_counts *counts, bool is_of_wrong)
{
    add_cells(report, table,
              table == &of_steps ? counts->steps
              : is_of_wrong      ? counts->first_faults_of_wrong
                                 : counts->first_faults);
    if (table == &of_faults)
        buffer_printf(&report->text, " %18" PRIu64, counts->solved_in_working);
    buffer_add_char(&report->text, '\n');
}

static void add_table(struct result *report, const struct tally *tally,
                      const struct step_table *table, int width)
{
    buffer_printf(&report->text, "\n%-*s", width, table->title);
    add_cells(report, table, NULL);
    buffer_add_text(&report->text, table == &of_faults ? "  solved in working\n" : "\n");
    for (const struct group *group = tally->groups; group; group = group->next) {
        add_name(report, group->name, width);
        add_row(report, table, &group->steps, false);
    }
    add_name(report, "(all)", width);
    add_row(report, table, &tally->all.steps, false);
}

void step_summary_add_tables(struct result *report, const struct tally *tally)
{
    const int width = width_of_names(tally, (int)strlen(of_faults.title));
    add_table(report, tally, &of_steps, width);
    add_table(report, tally, &of_faults, width);
    add_name(report, "(wrong)", width);
    add_row(report, &of_faults, &tally->all.steps, true);
}
