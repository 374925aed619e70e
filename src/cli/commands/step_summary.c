#include "cli/commands/step_summary.h"

#include "cli/commands/group_names.h"

#include <inttypes.h>

/* The two tables of --trace, with their columns in order. As a first fault, live means none. */
enum step_table { TABLE_OF_STEPS, TABLE_OF_FIRST_FAULTS, STEP_TABLES };
static const struct {
    const char *key;
    const char *title;
    size_t count;
    tf24_step_verdict columns[STEP_VERDICTS];
} step_tables[] = {{"steps",
                    "steps",
                    6,
                    {TF24_STEP_LIVE, TF24_STEP_DEAD, TF24_STEP_FALSE, TF24_STEP_ILLEGAL,
                     TF24_STEP_ROUNDED, TF24_STEP_UNKNOWN}},
                   {"first_fault",
                    "first fault",
                    4,
                    {TF24_STEP_LIVE, TF24_STEP_FALSE, TF24_STEP_ILLEGAL, TF24_STEP_ROUNDED}}};

/* Adds a group's counts or, without a group, the names of the columns. */
static void add_step_cells(struct result *report, const struct group *group, enum step_table table)
{
    for (size_t i = 0; i < step_tables[table].count; i++) {
        const tf24_step_verdict verdict = step_tables[table].columns[i];
        const char *name = table == TABLE_OF_FIRST_FAULTS && verdict == TF24_STEP_LIVE
                               ? "none"
                               : tf24_step_verdict_name(verdict);
        const uint64_t count = !group                    ? 0
                               : table == TABLE_OF_STEPS ? group->steps.steps[verdict]
                                                         : group->steps.first_faults[verdict];
        if (report->format == RESULT_JSON)
            result_count(report, name, count);
        else if (group)
            buffer_printf(&report->text, " %8" PRIu64, count);
        else
            buffer_printf(&report->text, " %8s", name);
    }
}

void step_summary_add_fields(struct result *report, const struct group *group)
{
    for (enum step_table table = 0; table < STEP_TABLES; table++) {
        result_json(report, step_tables[table].key, "{");
        add_step_cells(report, group, table);
        buffer_add_char(&report->text, '}');
    }
    result_count(report, "solved_in_working", group->steps.solved_in_working);
}

static void add_step_row(struct result *report, const struct group *group, enum step_table table)
{
    add_step_cells(report, group, table);
    if (table == TABLE_OF_FIRST_FAULTS)
        buffer_printf(&report->text, " %18" PRIu64, group->steps.solved_in_working);
    buffer_add_char(&report->text, '\n');
}

static void add_step_table(struct result *report, const struct tally *tally, enum step_table table)
{
    const int width = width_of_names(tally, (int)strlen(step_tables[TABLE_OF_FIRST_FAULTS].title));
    buffer_printf(&report->text, "\n%-*s", width, step_tables[table].title);
    add_step_cells(report, NULL, table);
    buffer_add_text(&report->text, table == TABLE_OF_FIRST_FAULTS ? "  solved in working\n" : "\n");
    for (const struct group *group = tally->groups; group; group = group->next) {
        add_name(report, group->name, width);
        add_step_row(report, group, table);
    }
    add_name(report, "(all)", width);
    add_step_row(report, &tally->all, table);
}

void step_summary_add_tables(struct result *report, const struct tally *tally)
{
    for (enum step_table table = 0; table < STEP_TABLES; table++)
        add_step_table(report, tally, table);
}
