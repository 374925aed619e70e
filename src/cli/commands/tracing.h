/* check --trace: writes the steps of a reply, and counts them for the summary. */
#pragma once

#include "cli/stream/job.h"

enum { STEP_VERDICTS = TF24_STEP_ROUNDED + 1 };

/* Totals over one reply or many. */
struct step_counts {
    uint64_t steps[STEP_VERDICTS];
    uint64_t first_faults[STEP_VERDICTS]; /* a reply without a fault counts as live */
    uint64_t first_faults_of_wrong[STEP_VERDICTS];
    uint64_t solved_in_working; /* wrong replies whose steps reach the target */
};

#define STEP_COLUMNS "line,correct,reason,step_number,step,verdict,left,back,explanation"

/* Adds the steps to the job's result or, under --csv=steps, writes all its rows. */
tf24_error tracing_run(struct job *job, tf24_reason reason, struct step_counts *counts);

void step_counts_add(struct step_counts *sum, const struct step_counts *counts);
