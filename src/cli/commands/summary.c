#include "cli/commands/summary.h"

#include "base/basics.h"
#include "cli/commands/group_names.h"
#include "cli/commands/step_summary.h"
#include "cli/commands/terminal.h"
#include "cli/output/console.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum { MOST_GROUPS_ALL_COMPARED = 10, FEWEST_PUZZLES_OF_INTERVAL = 10, LONGEST_BAR = 20 };

static uint64_t count_graded(const struct group *group)
{
    uint64_t graded = 0;
    for (tf24_reason reason = 0; reason < TF24_UNGRADED; reason++)
        graded += group->by_reason[reason];
    return graded;
}

static void add_count(struct result *report, const char *name, uint64_t count)
{
    if (report->format == RESULT_JSON)
        result_count(report, name, count);
    else if (count > 0)
        buffer_printf(&report->text, "%-17s %" PRIu64 "\n", name, count);
}

/* The estimate needs k samples of every puzzle, so k goes up to the fewest that any has. */
static void add_passes(struct result *report, const struct group *group, bool is_row)
{
    uint64_t fewest = UINT64_MAX;
    uint64_t most = 0;
    uint64_t puzzles = 0;
    for (const struct sampling *next = group->samplings; next; next = next->earlier) {
        fewest = SMALLER(fewest, next->samples);
        most = LARGER(most, next->samples);
        puzzles++;
    }
    if (most > 1 && !is_row)
        add_count(report, "puzzles", puzzles);
    for (uint64_t k = 1; most > 1 && k <= fewest; k = k < fewest ? SMALLER(2 * k, fewest) : k + 1) {
        char name[32];
        snprintf(name, sizeof name, "pass@%" PRIu64, k);
        const double share = statistics_pass_at(group->samplings, k);
        if (report->format == RESULT_JSON)
            result_real(report, name, "%.9g", share_to_write(share));
        else
            buffer_printf(&report->text, is_row ? "  %s %.2f%%" : "%-17s %.2f%%\n", name,
                          percentage_of(share));
    }
}

static void add_totals(struct result *report, const struct group *group)
{
    const struct estimate accuracy =
        group->puzzles ? statistics_accuracy(group->puzzles) : (struct estimate){.high = 1};
    if (report->format == RESULT_JSON) {
        result_real(report, "accuracy", "%.9g", share_to_write(accuracy.value));
        result_real(report, "interval", "[%.9g,%.9g]", accuracy.low, accuracy.high);
        result_count(report, "graded", count_graded(group));
    } else {
        buffer_printf(&report->text, "%-17s %.2f%% (%" PRIu64 " of %" PRIu64 ")\n", "accuracy",
                      percentage_of(accuracy.value), group->by_reason[TF24_CORRECT],
                      count_graded(group));
    }
    for (tf24_reason reason = 0; reason < TF24_UNGRADED; reason++)
        add_count(report, tf24_reason_name(reason), group->by_reason[reason]);
}

static void add_missing(struct result *report, const struct tally *tally)
{
    struct buffer list = {0};
    const bool is_json = report->format == RESULT_JSON;
    for (int64_t target = tally->first; target <= tally->last; target++)
        if (!tally->is_made[target - tally->first])
            buffer_printf(&list, "%s%" PRId64, list.length == 0 ? "" : is_json ? "," : " ", target);
    if (is_json)
        result_take_list(report, "missing", &list);
    else
        buffer_printf(&report->text, "%-17s %s\n", "missing",
                      list.length > 0 ? must_have_text(&list) : "none");
    buffer_free(&list);
}

/* Intervals and differences say nothing of a class's marks, or of groups with a few puzzles each.
 */
static bool has_use_for_intervals(const struct tally *tally)
{
    for (const struct group *group = tally->groups; group && !tally->is_of_pupils;
         group = group->next)
        if (group->puzzle_count >= FEWEST_PUZZLES_OF_INTERVAL)
            return true;
    return false;
}

static void add_row(struct result *report, const struct group *group, const char *name, int width,
                    bool has_interval)
{
    const struct estimate accuracy = statistics_accuracy(group->puzzles);
    add_name(report, name, width);
    buffer_printf(&report->text, " %6.2f%%", percentage_of(accuracy.value));
    if (has_interval)
        buffer_printf(&report->text, "  %6.2f%% to %6.2f%%", percentage_of(accuracy.low),
                      percentage_of(accuracy.high));
    buffer_printf(&report->text, "  %7" PRIu64 " of %-7" PRIu64, group->by_reason[TF24_CORRECT],
                  count_graded(group));
    const char *block = !isatty(STDERR_FILENO) ? NULL : terminal_detect().has_utf8 ? "\u2588" : "#";
    for (int i = 0; block && i < LONGEST_BAR; i++)
        buffer_add_text(&report->text,
                        i + 0.5 < accuracy.value * (double)LONGEST_BAR ? block : " ");
    add_passes(report, group, true);
    buffer_truncate(&report->text,
                    (size_t)(span_trim(must_have_span(&report->text)).end - report->text.bytes));
    buffer_add_char(&report->text, '\n');
}

static void add_groups(struct result *report, const struct tally *tally)
{
    if (report->format == RESULT_JSON) {
        result_json(report, "groups", "[");
        for (const struct group *group = tally->groups; group; group = group->next) {
            result_json(report, NULL, "{");
            result_string(report, "name", group->name);
            add_totals(report, group);
            add_passes(report, group, false);
            if (tally->has_steps)
                step_summary_add_fields(report, group);
            buffer_add_char(&report->text, '}');
        }
        buffer_add_char(&report->text, ']');
        return;
    }
    enum { NARROWEST = 8 };
    const bool has_intervals = has_use_for_intervals(tally);
    const int width = width_of_names(tally, NARROWEST);
    buffer_printf(&report->text, "\n%*s%s  %7s\n", width + NARROWEST, "accuracy",
                  has_intervals ? "        95% interval" : "", "correct");
    for (const struct group *group = tally->groups; group; group = group->next)
        add_row(report, group, group->name, width, has_intervals);
    add_row(report, &tally->all, "(all)", width, has_intervals);
}

/* Each puzzle that both groups answer counts once, with the share of its samples that each got
 * right. A few may be missing, as broken records are, but the groups must share most. */
static void add_difference(struct result *report, struct tally *tally, const struct group *first,
                           const struct group *second)
{
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (const struct sampling *other = second->puzzles; other; other = other->earlier) {
        const struct sampling *own = tally_find(tally, first, other->puzzle);
        if (!own)
            continue;
        const double difference = (double)own->correct / (double)own->samples -
                                  (double)other->correct / (double)other->samples;
        count++;
        sum += difference;
        squares += difference * difference;
    }
    if (2 * count < (double)LARGER(first->puzzle_count, second->puzzle_count))
        return;
    const struct estimate paired = statistics_difference(count, sum, squares);
    if (report->format == RESULT_JSON) {
        result_json(report, NULL, "{");
        result_string(report, "first", first->name);
        result_string(report, "second", second->name);
        result_count(report, "puzzles", (uint64_t)count);
        result_real(report, "difference", "%.9g", paired.value);
        result_real(report, "interval", "[%.9g,%.9g]", paired.low, paired.high);
        buffer_add_char(&report->text, '}');
    } else {
        buffer_printf(&report->text, "%s minus ", shown_name(report, first->name));
        buffer_printf(&report->text, "%s, on the same puzzles: %+.2f points (%+.2f to %+.2f)\n",
                      shown_name(report, second->name), 100 * paired.value, 100 * paired.low,
                      100 * paired.high);
    }
}

/* If there are many groups, each is compared with the first group only. */
static void add_differences(struct result *report, struct tally *tally)
{
    size_t count = 0;
    for (const struct group *group = tally->groups; group; group = group->next)
        count++;
    if (report->format == RESULT_JSON)
        result_json(report, "differences", "[");
    for (const struct group *first = tally->groups; first;
         first = count <= MOST_GROUPS_ALL_COMPARED ? first->next : NULL)
        for (const struct group *second = first->next; second; second = second->next)
            add_difference(report, tally, first, second);
    buffer_add_text(&report->text, report->format == RESULT_JSON ? "]" : "");
}

void summary_print(struct tally *tally, const struct failures *failures, bool is_json)
{
    struct result report = {.format = is_json ? RESULT_JSON : RESULT_TEXT};
    result_begin(&report);
    add_totals(&report, &tally->all);
    add_count(&report, "error", failures->errors);
    add_count(&report, "unknown", failures->unknowns);
    add_count(&report, "skipped", failures->skipped_lines);
    add_passes(&report, &tally->all, false);
    if (tally->has_steps && is_json)
        step_summary_add_fields(&report, &tally->all);
    if (tally->is_made)
        add_missing(&report, tally);
    if (tally->groups) {
        add_groups(&report, tally);
        if (is_json || has_use_for_intervals(tally))
            add_differences(&report, tally);
    }
    if (tally->has_steps && !is_json)
        step_summary_add_tables(&report, tally);
    if (is_json)
        result_end(&report);
    console_print_errors(&report.text);
    result_free(&report);
}
