#include "cli/commands/summary.h"

#include "base/rational.h"
#include "cli/output/console.h"
#include "cli/support/fingerprint.h"

#include <inttypes.h>
#include <stdio.h>

#define NO_TARGET INT64_MIN

/* The answers to one puzzle. */
struct sampling {
    struct trie_node node;
    struct sampling *earlier;
    uint64_t samples;
    uint64_t correct;
};

struct tally {
    uint64_t puzzle; /* its fingerprint */
    int64_t target;  /* NO_TARGET unless it is a whole number that a range can hold */
    tf24_reason reason;
    enum { TALLY_SINGLE, TALLY_FIRST_OF_LIST, TALLY_LATER_IN_LIST } kind;
};

void summary_write_tally(struct job *job, tf24_reason reason)
{
    struct tally tally = {puzzle_fingerprint(job->solver, true), 0, reason, TALLY_SINGLE};
    if (!rational_to_word(&tally.target, tf24_target(job->solver), UINT32_MAX))
        tally.target = NO_TARGET;
    if (job->sample != NO_SAMPLE)
        tally.kind = job->tallies.length == 0 ? TALLY_FIRST_OF_LIST : TALLY_LATER_IN_LIST;
    buffer_add(&job->tallies, &tally, sizeof tally);
}

static bool is_any(const void *sampling, const void *key)
{
    (void)sampling;
    (void)key;
    return true;
}

/* A list of answers is a puzzle of its own. Single answers to a puzzle meet wherever they stand. */
static struct sampling *sampling_of(struct summary *summary, struct tally tally)
{
    struct sampling *sampling = tally.kind == TALLY_LATER_IN_LIST ? summary->latest : NULL;
    if (tally.kind == TALLY_SINGLE)
        sampling = trie_find(&summary->by_puzzle, tally.puzzle, is_any, NULL);
    if (sampling)
        return sampling;
    summary->budget.limit = SIZE_MAX;
    summary->arena.budget = &summary->budget;
    sampling = must_have(arena_take(&summary->arena, sizeof *sampling));
    *sampling = (struct sampling){.earlier = summary->latest};
    if (tally.kind == TALLY_SINGLE)
        trie_add(&summary->by_puzzle, tally.puzzle, &sampling->node, NULL, NULL);
    return summary->latest = sampling;
}

void summary_read_tallies(void *context, struct span tallies)
{
    struct summary *summary = context;
    for (struct tally tally; !span_is_empty(tallies); tallies.start += sizeof tally) {
        memcpy(&tally, tallies.start, sizeof tally);
        struct sampling *sampling = sampling_of(summary, tally);
        sampling->samples++;
        sampling->correct += tally.reason == TF24_CORRECT;
        summary->by_reason[tally.reason]++;
        if (summary->is_made && tally.reason == TF24_CORRECT && tally.target >= summary->first &&
            tally.target <= summary->last)
            summary->is_made[tally.target - summary->first] = true;
    }
}

/* The unbiased estimator of Chen et al. (2021): one less the chance that k of n samples are wrong.
 */
static double pass_at(const struct sampling *sampling, uint64_t k)
{
    double passes = 0;
    double puzzles = 0;
    for (; sampling; sampling = sampling->earlier) {
        double all_wrong = 1;
        for (uint64_t i = 0; i < k && all_wrong > 0; i++)
            all_wrong *= (double)(sampling->samples - sampling->correct - i) /
                         (double)(sampling->samples - i);
        passes += 1 - all_wrong;
        puzzles++;
    }
    return passes / puzzles;
}

static void add_count(struct result *report, const char *name, uint64_t count)
{
    if (report->format == RESULT_JSON)
        result_count(report, name, count);
    else if (count > 0)
        buffer_printf(&report->text, "%-17s %" PRIu64 "\n", name, count);
}

/* The estimate needs k samples of every puzzle, so k goes up to the fewest that any has. */
static void add_passes(struct result *report, const struct summary *summary)
{
    uint64_t fewest = UINT64_MAX;
    uint64_t most = 0;
    uint64_t puzzles = 0;
    for (const struct sampling *sampling = summary->latest; sampling;
         sampling = sampling->earlier) {
        fewest = SMALLER(fewest, sampling->samples);
        most = LARGER(most, sampling->samples);
        puzzles++;
    }
    if (most > 1)
        add_count(report, "puzzles", puzzles);
    for (uint64_t k = 1; most > 1 && k <= fewest; k = k < fewest ? SMALLER(2 * k, fewest) : k + 1) {
        char name[32];
        snprintf(name, sizeof name, "pass@%" PRIu64, k);
        if (report->format == RESULT_JSON)
            result_real(report, name, "%.9g", pass_at(summary->latest, k));
        else
            buffer_printf(&report->text, "%-17s %.2f%%\n", name, 100 * pass_at(summary->latest, k));
    }
}

static void add_missing(struct result *report, const struct summary *summary)
{
    struct buffer list = {0};
    const bool is_json = report->format == RESULT_JSON;
    for (int64_t target = summary->first; target <= summary->last; target++)
        if (!summary->is_made[target - summary->first])
            buffer_printf(&list, "%s%" PRId64, list.length == 0 ? "" : is_json ? "," : " ", target);
    if (is_json)
        result_take_list(report, "missing", &list);
    else
        buffer_printf(&report->text, "%-17s %s\n", "missing",
                      list.length > 0 ? must_have_text(&list) : "none");
    buffer_free(&list);
}

void summary_set_range(struct summary *summary, int32_t first, int32_t last)
{
    enum { MOST_TARGETS = 10000000 };
    if ((int64_t)last - first >= MOST_TARGETS)
        console_fail("a summary lists the missing targets of a range of at most %d", MOST_TARGETS);
    summary->first = first;
    summary->last = last;
    summary->is_made = must_have(calloc((size_t)(last - first) + 1, sizeof *summary->is_made));
}

void summary_finish(struct summary *summary, const struct failures *failures, bool is_json,
                    bool has_samples)
{
    uint64_t graded = 0;
    for (tf24_reason reason = 0; reason < TF24_UNGRADED; reason++)
        graded += summary->by_reason[reason];
    const uint64_t correct = summary->by_reason[TF24_CORRECT];
    const double accuracy = graded > 0 ? (double)correct / (double)graded : 0;
    struct result report = {.format = is_json ? RESULT_JSON : RESULT_TEXT};
    result_begin(&report);
    if (is_json) {
        result_real(&report, "accuracy", "%.9g", accuracy);
        result_count(&report, "graded", graded);
    } else {
        buffer_printf(&report.text, "%-17s %.2f%% (%" PRIu64 " of %" PRIu64 ")\n", "accuracy",
                      100 * accuracy, correct, graded);
    }
    for (tf24_reason reason = 0; reason < TF24_UNGRADED; reason++)
        add_count(&report, tf24_reason_name(reason), summary->by_reason[reason]);
    add_count(&report, "error", failures->errors);
    add_count(&report, "unknown", failures->unknowns);
    if (has_samples)
        add_passes(&report, summary);
    if (summary->is_made)
        add_missing(&report, summary);
    if (is_json)
        result_end(&report);
    console_print_errors(&report.text);
    result_free(&report);
    arena_free(&summary->arena);
    free(summary->is_made);
}
