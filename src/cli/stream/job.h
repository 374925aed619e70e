/* One record on its way to one result. Each thread has a job, and uses it over and over. */
#pragma once

#include "cli/input/json_record.h"
#include "cli/output/status.h"

struct job;

/* What a command does with each puzzle. */
struct task {
    /* Questions the job's solver and writes the result. For JSON, that is the members alone. */
    tf24_error (*answer)(struct job *job);
    const char
        *verdict_key; /* the member that is null for an unknown; NULL if nothing is printed */
    void *context;
};

struct job {
    const struct options *options;
    const struct task *task;
    tf24_solver *solver;
    struct buffer usual_target;
    bool has_other_target;
    struct json_reader *json_reader;

    const char *file; /* NULL for a hand in the arguments */
    size_t line;
    struct fields fields;
    bool is_no; /* set by the task */

    struct buffer result;
    struct buffer complaint; /* for standard error */
    struct buffer cause;
};

/* The solver has no hand yet, so its target is the usual one. */
void job_init(struct job *job, const struct options *options, const struct task *task,
              tf24_solver *solver);
void job_free(struct job *job);

/* Replaces the result and the complaint, and returns any error behind them. */
tf24_error job_run_record(struct job *job, const struct batch *batch, size_t index);

/* The same, once, for a hand in the arguments. */
tf24_error job_run_hand(struct job *job, const char *hand, const char *answer);
