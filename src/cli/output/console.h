/* Standard output, messages and the progress line, kept out of one another's way. Any thread may
 * call these. A failed write ends the program. */
#pragma once

#include "cli/output/status.h"
#include "cli/support/must.h"

#include <stdlib.h>

/* Prints the buffer and empties it. A buffer that ran out of memory ends the program. */
void console_print(struct buffer *text);
void console_print_errors(struct buffer *text);
void console_flush(void);

/* Prints "tf24: " and the message, as a line on standard error. */
void console_warn(const char *format, ...) PRINTF_LIKE(1, 2);

#define console_fail(...) (console_warn(__VA_ARGS__), _Exit(STATUS_ERROR))
_Noreturn void console_out_of_memory(void);

/* Shown on a terminal only, from a second after the start of the work. */
void console_start_work(void);
void console_progress(const char *format, ...) PRINTF_LIKE(1, 2);

/* Flushes and closes standard output, as some failures show only then. */
void console_close(void);
