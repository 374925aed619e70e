/* Why a record or a file cannot be read. */
#pragma once

#include "cli/support/must.h"

/* A fault of the file, such as a missing option, may break every record. So it is said once. */
enum fault_scope { FAULT_NONE, FAULT_OF_RECORD, FAULT_OF_FILE };

struct input_fault {
    enum fault_scope scope;
    const char *cause;
};

#define NO_FAULT ((struct input_fault){FAULT_NONE, NULL})
#define RECORD_FAULT(cause) ((struct input_fault){FAULT_OF_RECORD, cause})
#define FILE_FAULT(cause) ((struct input_fault){FAULT_OF_FILE, cause})

/* These write a cause, or a part of one. Each result lasts until its storage is used again. */
const char *formatted(struct buffer *storage, const char *format, ...) PRINTF_LIKE(2, 3);
const char *quoted(struct buffer *storage, struct span text);

/* Adds the text, in quotes if a shell would need them. */
void add_shell_word(struct buffer *message, struct span text);
