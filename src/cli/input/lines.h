/* Text that is still arriving, taken a line at a time, whatever its line ends. A copy of the struct
 * can look ahead without disturbing the original. */
#pragma once

#include "cli/input/fault.h"

/* A line that is cut short by a failure is never given out. */
enum ending { ENDING_NOT_YET, ENDING_PROPER, ENDING_CUT_SHORT };

struct lines {
    struct span rest; /* that has arrived and not been taken; a NUL follows it */
    enum ending ending;
    size_t passed;
    size_t scanned; /* bytes of the rest that are known to hold no line end */
    bool has_nul;   /* among those */
    bool follows_return;
    bool skips_line; /* the rest of a line that was too long */
};

enum line_flaw { FLAW_NONE, FLAW_NUL, FLAW_TOO_LONG };

struct line {
    struct span text; /* of a line that is too long, only as much as the limit */
    size_t number;
    enum line_flaw flaw;
};

/* Returns false if the next line has not arrived. A line is given as soon as it passes the limit.
 */
bool lines_peek(struct lines *lines, size_t limit, struct line *line);
void lines_pass(struct lines *lines);

/* Takes the text up to `end`. The caller counts any lines in it. */
void lines_take(struct lines *lines, const char *end);

#define NUL_FAULT FILE_FAULT("the line has a NUL character; if it is UTF-16, name its --encoding")
#define LONG_RECORD_CAUSE "the record is longer than 16 MiB"
