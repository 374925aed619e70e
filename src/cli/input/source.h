/* A file as lines of UTF-8, whatever its encoding and line ends. */
#pragma once

#include "base/buffer.h"

#include <iconv.h>

enum { LONGEST_LINE = 1 << 20, LONGEST_RECORD = 16 << 20 };

enum encoding { ENCODING_UNDECIDED, ENCODING_UTF8, ENCODING_UTF16 };

struct source {
    const char *name;
    int descriptor;
    bool has_ended;
    bool has_failed;
    size_t line_number;

    enum encoding encoding;
    iconv_t converter;
    struct buffer raw; /* read, but not yet decoded */

    struct buffer text;
    size_t line_start;
    size_t scanned;
    bool has_nul;
    bool follows_return;
    bool skips_line; /* the rest of one that was too long */
};

enum line_flaw { FLAW_NONE, FLAW_NUL, FLAW_TOO_LONG };

struct line {
    const char *text; /* until the next source_read; ends in a NUL unless it is too long */
    size_t length;
    enum line_flaw flaw;
};

/* "-" is standard input. Failures here and in reading are reported, and set has_failed. */
void source_open(struct source *source, const char *path);
void source_close(struct source *source);

/* Waits for more input, after flushing the results. Returns false once there can be no more lines.
 */
bool source_read(struct source *source);

/* Never waits. A line is refused as soon as it passes the limit. */
bool source_next_line(struct source *source, size_t limit, struct line *line);

/* The start of the line to come, as far as it has arrived. */
const char *source_peek(const struct source *source);
