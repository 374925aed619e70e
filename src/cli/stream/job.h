/* One record on its way to its results. Each thread has a job, and uses it over and over. */
#pragma once

#include "cli/input/doubts.h"
#include "cli/options/options.h"
#include "cli/stream/printout.h"

struct job;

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
     * file of answers has left out. Its name is NULL if it was not read to its end. */
    const char *(*find_puzzle)(struct job *job);
    uint64_t (*finish_file)(void *context, const char *name);
    bool ends_own_lines; /* of text, as it may have none */
};

/* It must not move. */
struct job {
    const struct options *options;
    const struct task *task;
    tf24_solver *solver;
    struct buffer header;
    struct layout plain; /* for a hand that comes from no file */
    struct picker picker;
    struct doubts doubts; /* this thread's counts for the present file */

    const char *file; /* NULL for a hand in the arguments */
    size_t line;
    size_t place; /* of the record in its file, or of a pupil's answer in its row, from 0 */
    bool has_puzzle;
    struct reply reply;
    size_t sample; /* NO_SAMPLE unless the record has a list of answers */
    bool is_no;    /* set by the task */
    struct input_fault fault;
    struct buffer cause;

    /* For the present record. */
    struct result result;
    struct text_list messages; /* as in a printout */
    struct buffer tallies;
    struct failures failures;
};

#define NO_SAMPLE SIZE_MAX

void job_init(struct job *job, const struct options *options, const struct task *task,
              tf24_solver *solver);
void job_free(struct job *job);

/* Prints the header of a CSV. */
void job_print_header(struct job *job);

/* Returns an error that stopped the record, or else the last that any of its answers met. */
tf24_error job_run_record(struct job *job, const struct batch *batch, size_t index);

/* The same, once, for a hand in the arguments. */
tf24_error job_run_hand(struct job *job, const char *hand, const char *answer);

/* The same for the puzzle that the solver has. The results and failures add up. */
tf24_error job_run_puzzle(struct job *job);

/* For a task that writes several rows of CSV for one answer: ends a row, and begins the next. */
void job_next_row(struct job *job);

/* For a task: gives the cause of an error, and returns that error. */
tf24_error job_refuse(struct job *job, enum fault_scope scope, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* The record's id, or NULL. It lasts until the picker is used again. */
const char *job_id(struct job *job);
