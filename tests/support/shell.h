/* Runs the real program, through sh, in a folder that belongs to the test. */
#ifndef SUPPORT_SHELL_H
#define SUPPORT_SHELL_H

#include "base/buffer.h"
#include "suite.h"

#define SUITE_WITH_SHELL(name) SUITE(name, .init = enter_scratch, .fini = leave_scratch)

struct outcome {
    int status;
    const char *out;
    const char *err;
};

void enter_scratch(void);
void leave_scratch(void);

/* The tf24 under test is first on PATH, and $SOURCE and $STAGE name the source tree and the staged
 * installation. The texts last until the next command. */
struct outcome shell(const char *command);

/* Standard error need only contain its text, but "" demands that there be none. */
void expect(const char *command, int status, const char *expected_out, const char *expected_err);

/* Runs tf24 on the text of a file. Results are given up to any colon, with | between. A note or an
 * error must appear just once. */
void reads(const char *arguments, const char *file, const char *results, const char *message);

/* The same for a file that is found to be ambiguous at its end, after its results. */
void doubts(const char *arguments, const char *file, const char *results, const char *message);

void write_file(const char *path, const char *text);

/* Lets later commands compile against the staged library, with pkg-config, and load it. */
void use_staged_library(void);

/* A sanitized library loads only into a sanitized program. */
#ifndef __SANITIZE_ADDRESS__
#define CAN_LOAD_STAGED_LIBRARY
#endif

#endif
