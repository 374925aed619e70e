/* A file as UTF-8 text, to be taken a line at a time, whatever its line ends, or as it comes. */
#pragma once

#include "base/buffer.h"

#include <iconv.h>

enum encoding { ENCODING_UNDECIDED, ENCODING_UTF8, ENCODING_CONVERTED };

struct source {
    const char *name;
    const char *failure; /* why it has ended early */
    bool has_bad_bytes;  /* in the line after the last */
    int descriptor;
    bool has_ended;
    size_t lines_passed;

    enum encoding encoding;
    iconv_t converter;
    struct buffer raw; /* read, but not yet decoded */

    struct buffer text;
    size_t start; /* of what has not been taken */
    size_t scanned;
    bool has_nul;
    bool follows_return;
    bool skips_line; /* the rest of one that was too long */
};

enum line_flaw { FLAW_NONE, FLAW_NUL, FLAW_TOO_LONG };

struct line {
    struct span text; /* until the next source_read */
    size_t number;
    enum line_flaw flaw;
};

/* "-" is standard input. The encoding is a name for iconv, or NULL for UTF-8 or UTF-16. */
void source_open(struct source *source, const char *path, const char *encoding);
void source_close(struct source *source);

/* Waits for more input, or for a signal. */
void source_read(struct source *source);

/* Never waits. A line is flawed as soon as it passes the limit. */
bool source_peek_line(struct source *source, size_t limit, struct line *line);
void source_pass_line(struct source *source);

/* All that has arrived and not been taken, and a way to take some of it. */
struct span source_rest(const struct source *source);
void source_take(struct source *source, const char *end);
