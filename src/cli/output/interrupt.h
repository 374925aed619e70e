/* Ctrl-C: the work stops, finished results are written, and then the signal takes its course. */
#pragma once

#include "tf24.h"

/* Catches the first interrupt, and passes it on to the solver. NULL forgets the solver. */
void interrupt_catch(tf24_solver *solver);

bool interrupt_happened(void);

/* Dies of the interrupt, if there was one, so that a calling shell stops too. */
void interrupt_honour(void);
