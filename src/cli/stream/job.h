/* One record on its way to its results. Each thread has a job, and uses it over and over. */
#pragma once

#include "cli/input/json_record.h"
#include "cli/options/options.h"
#include "cli/stream/printout.h"

struct job;
struct evidence;

/* What a command does with each puzzle. */
struct task {
    /* Questions the job's solver, and writes the text or the fields of the result. */
    tf24_error (*answer)(struct job *job);
    const char *verdict_key; /* the field that is null for an unknown; NULL if nothing is printed */
    const char *columns;     /* the keys that it may write, in order, with commas between */
    tally_reader *read_tallies;
    void *context;
    /* These two are for puzzles that come from another file. find_puzzle returns the record's
     * puzzle, or else refuses the record and returns NULL. finish_file returns how many puzzles a
     * file of answers has left out. */
    const char *(*find_puzzle)(struct job *job);
    uint64_t (*finish_file)(void *context, const char *name);
    bool ends_own_lines; /* of text, as it may have none */
};

struct job {
    const struct options *options;
    const struct task *task;
    tf24_solver *solver;
    struct json_reader json;
    struct buffer header;

    const char *file; /* NULL for a hand in the arguments */
    size_t line;
    struct evidence *evidence; /* of the file; NULL for a hand in the arguments */
    enum record_kind kind;
    size_t place;        /* of the record in its file, from 0 */
    bool follows_target; /* an earlier record of the file has one */
    bool has_puzzle;
    struct fields fields;
    struct reply reply;
    size_t sample; /* NO_SAMPLE unless the record has a list of answers */
    bool is_no;    /* set by the task */
    struct buffer cause;

    /* For the present record. */
    struct result result;
    struct buffer messages;
    struct buffer tallies;
    struct failures failures;
};

#define NO_SAMPLE SIZE_MAX

void job_init(struct job *job, const struct options *options, const struct task *task,
              tf24_solver *solver);
void job_free(struct job *job);

/* Prints the header of a CSV. */
void job_print_header(struct job *job);

/* Returns an error that stopped the record, or else the last that any of its samples met. */
tf24_error job_run_record(struct job *job, const struct batch *batch, size_t index);

/* The same, once, for a hand in the arguments. */
tf24_error job_run_hand(struct job *job, const char *hand, const char *answer);

/* The same for the puzzle that the solver has. The results and failures add up. */
tf24_error job_run_puzzle(struct job *job);

/* For a task that writes several rows of CSV for one answer: ends a row, and begins the next. */
void job_next_row(struct job *job);

/* For a task: gives the cause of an error, and returns that error. */
tf24_error job_refuse(struct job *job, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns a kept field of the record, and sets its kind. The fields of --keep come first, in their
 * order, and then the field of --by. */
struct span job_kept_field(const struct job *job, size_t index, enum kept_kind *kind);
