#include "cli/commands/puzzle_file.h"

#include "cli/output/console.h"
#include "cli/stream/hands.h"

enum { MOST_MISSING_NAMED = 20 };

struct listed_puzzle {
    struct trie_node node;
    atomic_bool is_answered; /* in the present file */
    char texts[];            /* the hand with its target, and then its id or an empty one */
};

static size_t count_puzzles(const struct puzzle_file *file)
{
    return file->list.length / sizeof(struct listed_puzzle *);
}

static struct listed_puzzle *puzzle_at(const struct puzzle_file *file, size_t place)
{
    return ((struct listed_puzzle **)(void *)file->list.bytes)[place];
}

static tf24_error add_puzzle(struct job *job)
{
    struct puzzle_file *file = job->task->context;
    const char *id = job_id(job);
    const bool is_in_field = job->picker.record != NULL; /* and not the number of a list */
    const uint64_t key = id ? text_fingerprint(span_of(id)) : 0;
    const bool is_repeat = id && index_find(&file->index, key);
    if (is_repeat && is_in_field)
        return job_refuse(job, FAULT_OF_RECORD, "an earlier puzzle has the same id");
    file->repeats_a_number |= is_repeat;
    struct buffer *texts = &job->cause;
    buffer_clear(texts);
    buffer_add_text(texts, hand_text(job->solver));
    if (tf24_has_own_target(job->solver))
        buffer_printf(texts, " = %s", number_text(job->solver, tf24_target(job->solver)));
    buffer_add_char(texts, '\0');
    buffer_add_text(texts, id ? id : "");
    struct listed_puzzle *puzzle =
        index_add(&file->index, is_repeat ? 0 : key, sizeof *puzzle + texts->length + 1);
    memcpy(puzzle->texts, must_have_text(texts), texts->length);
    buffer_add(&file->list, &puzzle, sizeof(struct listed_puzzle *));
    must_have_text(&file->list);
    file->has_ids |= id && is_in_field;
    return TF24_OK;
}

/* The options that describe a hand are for this file, and those that describe an answer are not. */
void puzzle_file_load(struct puzzle_file *file, const struct options *options)
{
    struct options reading = *options;
    const char *path = options->of[OPTION_PUZZLES].text;
    reading.of[OPTION_JOBS].number = 1;
    reading.of[OPTION_FILE].texts = (struct words){1, &path};
    reading.input.kept = (struct words){0};
    reading.input.needs_answers = reading.input.has_answer_columns = reading.input.is_sheet = false;
    reading.input.id_name = options->input.paths[ROLE_ID];
    reading.input.records_path = NULL;
    reading.input.paths[ROLE_ANSWER] = reading.input.paths[ROLE_ID] = NULL;
    tf24_solver *solver = options_new_solver(&reading);
    const struct task task = {add_puzzle, NULL, "", .context = file};
    if (hands_run(&reading, &task, solver, NULL) != STATUS_YES)
        console_fail("nothing was graded, as not all of the puzzles could be read");
    tf24_solver_free(solver);
}

void puzzle_file_free(struct puzzle_file *file)
{
    arena_free(&file->index.arena);
    buffer_free(&file->list);
}

/* An id must be found if the user has named it, or both files have a field for it. A list's own
 * number is used only where it fits. */
const char *puzzle_file_find(struct puzzle_file *file, struct job *job)
{
    const struct input_settings *input = &job->options->input;
    const struct layout *layout = job->picker.layout;
    const char *id = layout->columns.puzzles > 0 ? NULL : job_id(job);
    struct listed_puzzle *puzzle = id && !file->repeats_a_number
                                       ? index_find(&file->index, text_fingerprint(span_of(id)))
                                       : NULL;
    id = input->paths[ROLE_ID] || (file->has_ids && layout->format != FORMAT_ANSWER_LINES) ? id
                                                                                           : NULL;
    if (!puzzle && !id && job->place < count_puzzles(file))
        puzzle = puzzle_at(file, job->place);
    if (puzzle) {
        puzzle->is_answered = true;
        return puzzle->texts;
    }
    struct buffer shown = {0};
    if (id)
        job_refuse(job, FAULT_OF_RECORD, "no puzzle has the id %s", quoted(&shown, span_of(id)));
    else
        job_refuse(job, FAULT_OF_RECORD, "this is answer %zu, but there are only %zu puzzles",
                   job->place + 1, count_puzzles(file));
    buffer_free(&shown);
    return NULL;
}

uint64_t puzzle_file_report_missing(struct puzzle_file *file, const char *name)
{
    struct buffer shown = {0};
    size_t missing = 0;
    for (size_t place = 0; place < count_puzzles(file); place++) {
        struct listed_puzzle *puzzle = puzzle_at(file, place);
        const char *id = puzzle->texts + strlen(puzzle->texts) + 1;
        if (!atomic_exchange(&puzzle->is_answered, false) && name &&
            ++missing <= MOST_MISSING_NAMED)
            console_warn("%s: there is no answer to puzzle %zu, %s", name, place + 1,
                         quoted(&shown, span_of(*id && file->has_ids ? id : puzzle->texts)));
    }
    if (missing > MOST_MISSING_NAMED)
        console_warn("%s: nor to %zu more", name, missing - MOST_MISSING_NAMED);
    buffer_free(&shown);
    return missing;
}
