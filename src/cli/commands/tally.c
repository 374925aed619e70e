#include "cli/commands/tally.h"

#include "base/rational.h"
#include "cli/input/names.h"
#include "cli/output/console.h"
#include "cli/support/fingerprint.h"

#include <stdio.h>

enum { MOST_TARGETS = 10000000 };

/* One graded answer, as a thread writes it. The name of its group follows it, and ends in a
 * NUL. Under --trace, the counts of its steps come after that. */
struct entry {
    uint64_t puzzle; /* its fingerprint */
    uint64_t file;   /* and that of its file's name */
    uint64_t group;  /* and that of its values for --by */
    int64_t target;  /* INT64_MIN unless it is a whole number that a range can hold */
    size_t line;     /* of a pupil whom the group names; otherwise 0 */
    tf24_reason reason;
    enum { ENTRY_SINGLE, ENTRY_FIRST_OF_LIST, ENTRY_LATER_IN_LIST } kind;
    size_t name_length; /* with the NUL; 0 without --by */
};

void tally_init(struct tally *tally, const struct options *options)
{
    const struct option_value *range = &options->of[OPTION_TARGET];
    tally->has_samples =
        options->operands.count == 0 && !range->is_range && !options->input.has_answer_columns;
    tally->has_steps = options->given[OPTION_TRACE];
    tally->is_of_pupils = options->input.has_answer_columns;
    if (!range->is_range || !options->given[OPTION_SUMMARY])
        return;
    if ((int64_t)range->last - range->first >= MOST_TARGETS)
        console_fail("a summary lists the missing targets of a range of at most %d", MOST_TARGETS);
    tally->first = range->first;
    tally->last = range->last;
    tally->is_made =
        must_have(calloc((size_t)(range->last - range->first) + 1, sizeof *tally->is_made));
}

void tally_free(struct tally *tally)
{
    arena_free(&tally->index.arena);
    free(tally->is_made);
}

static tf24_error add_rating(struct job *job, struct buffer *name, bool is_level)
{
    tf24_level level = TF24_NO_LEVEL;
    unsigned effort = 0;
    tf24_error error = TF24_OK;
    if (!is_level)
        error = tf24_effort(job->solver, &effort);
    else if (tf24_hand_size(job->solver) <= TF24_MAX_RATED_NUMBERS)
        error = tf24_rate(job->solver, &level, &(double){0});
    if (effort > 0)
        buffer_add_count(name, effort);
    else
        buffer_add_text(name, tf24_level_name(is_level ? level : TF24_UNSOLVABLE));
    return error;
}

/* Adds the answer's value for one --by. A field of the record comes before a key of ours. */
static tf24_error add_value(struct job *job, struct buffer *name, struct span key,
                            bool *names_pupil)
{
    const bool is_pupil = job->picker.layout->columns.puzzles > 0;
    const struct field *field = picker_find(&job->picker, key.start);
    field = field || !span_is(key, "id") ? field : picker_first(&job->picker, ROLE_ID);
    if (field) {
        add_without_nul(name, field->kind == FIELD_NULL ? span_of("null") : field->text);
        *names_pupil |= is_pupil && (field->role == ROLE_ID || name_is_of_person(field->name));
    } else if (span_is(key, "file")) {
        buffer_add_text(name, job->file ? job->file : "");
    } else if (span_is(key, "size")) {
        buffer_add_count(name, tf24_hand_size(job->solver));
    } else if (span_is(key, "puzzle") && is_pupil) {
        buffer_add_count(name, job->place + 1);
    } else if (span_is(key, "puzzle")) {
        buffer_add_text(name, hand_text(job->solver));
        buffer_printf(name, " = %s", number_text(job->solver, tf24_target(job->solver)));
    } else if (span_is(key, "level") || span_is(key, "effort")) {
        return add_rating(job, name, span_is(key, "level"));
    } else {
        return job_refuse(job, FAULT_OF_FILE, "the record has no field '%s' for --by", key.start);
    }
    return TF24_OK;
}

/* Adds the name of the answer's group. Two pupils may have one name, so their rows stay apart. */
static tf24_error name_group(struct job *job, struct buffer *name, struct entry *entry)
{
    const struct words keys = job->options->of[OPTION_BY].texts;
    bool names_pupil = false;
    tf24_error error = TF24_OK;
    for (size_t i = 0; i < keys.count && !error; i++) {
        buffer_add_text(name, i > 0 ? ", " : "");
        const size_t start = name->length;
        error = add_value(job, name, span_of(keys.items[i]), &names_pupil);
        const struct span all = must_have_span(name);
        entry->group =
            scramble(entry->group + text_fingerprint((struct span){all.start + start, all.end}));
    }
    entry->line = names_pupil ? job->line : 0;
    if (keys.count > 0)
        buffer_add_char(name, '\0');
    return error;
}

tf24_error tally_write(struct job *job, tf24_reason reason, const struct step_counts *steps)
{
    struct buffer *written = &job->tallies;
    const size_t start = written->length;
    struct entry entry = {puzzle_fingerprint(job->solver, true),
                          text_fingerprint(span_of(job->file ? job->file : "")), .reason = reason};
    if (!rational_to_word(&entry.target, tf24_target(job->solver), UINT32_MAX))
        entry.target = INT64_MIN;
    if (job->sample != NO_SAMPLE)
        entry.kind = start == 0 ? ENTRY_FIRST_OF_LIST : ENTRY_LATER_IN_LIST;
    buffer_add(written, &entry, sizeof entry);
    const tf24_error error = name_group(job, written, &entry);
    must_have_text(written);
    entry.name_length = written->length - start - sizeof entry;
    memcpy(written->bytes + start, &entry, sizeof entry);
    if (job->options->given[OPTION_TRACE])
        buffer_add(written, steps, sizeof *steps);
    must_have_text(written);
    buffer_truncate(written, error ? start : written->length);
    return error;
}

static uint64_t key_of(const struct group *group, uint64_t puzzle, bool is_for_passes)
{
    return scramble(scramble(group->node.hash + is_for_passes) + puzzle) | 1;
}

const struct sampling *tally_find(struct tally *tally, const struct group *group, uint64_t puzzle)
{
    return index_find(&tally->index, key_of(group, puzzle, false));
}

/* With the key 0, the sampling is a new one. */
static struct sampling *sampling_of(struct tally *tally, struct sampling **list, uint64_t key)
{
    struct sampling *sampling = key != 0 ? index_find(&tally->index, key) : NULL;
    if (!sampling) {
        sampling = index_add(&tally->index, key, sizeof *sampling);
        sampling->earlier = *list;
        *list = sampling;
    }
    return sampling;
}

/* A list of answers is a puzzle of its own. Single answers to a puzzle meet wherever they stand in
 * their file. */
static void count_in(struct tally *tally, struct group *group, struct entry entry,
                     const struct step_counts *steps)
{
    const bool is_correct = entry.reason == TF24_CORRECT;
    struct sampling *puzzle = sampling_of(
        tally, &group->puzzles, tally->has_samples ? key_of(group, entry.puzzle, false) : 0);
    puzzle->puzzle = entry.puzzle;
    group->puzzle_count += puzzle->samples++ == 0;
    step_counts_add(&group->steps, steps);
    puzzle->correct += is_correct;
    group->by_reason[entry.reason]++;
    if (!tally->has_samples || (group == &tally->all && tally->groups))
        return;
    struct sampling *sampling =
        entry.kind == ENTRY_LATER_IN_LIST && group->samplings
            ? group->samplings
            : sampling_of(
                  tally, &group->samplings,
                  entry.kind == ENTRY_SINGLE ? key_of(group, entry.puzzle ^ entry.file, true) : 0);
    sampling->samples++;
    sampling->correct += is_correct;
}

/* The second pupil of a name is shown with the line of the row. */
static struct group *group_of(struct tally *tally, struct entry entry, const char *name)
{
    uint64_t key = entry.group | 1;
    const uint64_t row = entry.line > 0 ? entry.file + entry.line : 0;
    struct group *group = index_find(&tally->index, key);
    const bool is_namesake = group && group->row != row;
    if (is_namesake)
        group = index_find(&tally->index, key = scramble(key + row) | 1);
    if (group)
        return group;
    const size_t size = strlen(name) + sizeof " (line 18446744073709551615)";
    group = index_add(&tally->index, key, sizeof *group + size);
    snprintf((char *)(group + 1), size, is_namesake ? "%s (line %zu)" : "%s", name, entry.line);
    group->name = (const char *)(group + 1);
    group->row = row;
    *(tally->groups ? &tally->last_group->next : &tally->groups) = group;
    return tally->last_group = group;
}

void tally_read(struct tally *tally, struct span written)
{
    struct step_counts steps = {0};
    const size_t bytes_of_steps = tally->has_steps ? sizeof steps : 0;
    for (struct entry entry; !span_is_empty(written);) {
        memcpy(&entry, written.start, sizeof entry);
        const struct span name = {written.start + sizeof entry,
                                  written.start + sizeof entry + entry.name_length};
        memcpy(&steps, name.end, bytes_of_steps);
        written.start = name.end + bytes_of_steps;
        if (!span_is_empty(name))
            count_in(tally, group_of(tally, entry, name.start), entry, &steps);
        count_in(tally, &tally->all, entry, &steps);
        if (tally->is_made && entry.reason == TF24_CORRECT && entry.target >= tally->first &&
            entry.target <= tally->last)
            tally->is_made[entry.target - tally->first] = true;
    }
}
