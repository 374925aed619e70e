/* The numbers that are left after some steps, and whether the target is still in reach of them. */
#pragma once

#include "lib/check/checker.h"

struct step_report {
    tf24_step_callback *callback;
    void *context;
    bool is_ended; /* by the callback */
};

/* These make the checker's board, which holds the puzzle's target. */
void board_clear(struct checker *checker);
void board_add(struct checker *checker, mpq_srcptr number, bool is_result);

/* Live or dead. It may set the checker's error. */
tf24_step_verdict board_judge(struct checker *checker);

void board_report(struct checker *checker, struct step_report *report, const char *text,
                  tf24_step_verdict verdict, const char *explanation);
