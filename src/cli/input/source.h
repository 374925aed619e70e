/* Reads a file as it arrives, and converts it to UTF-8 for its lines. */
#pragma once

#include "cli/input/lines.h"

#include <iconv.h>

enum encoding { ENCODING_UNDECIDED, ENCODING_UTF8, ENCODING_CONVERTED };

struct source {
    struct lines lines;
    const char *name;
    const char *failure; /* why it was cut short */
    int descriptor;
    enum encoding encoding;
    iconv_t converter;
    struct buffer raw; /* read, but not yet converted */
    struct buffer text;
};

/* "-" is standard input. The encoding is a name for iconv, or NULL to go by any byte-order mark. */
void source_open(struct source *source, const char *path, const char *encoding);
void source_close(struct source *source);

/* Waits for more input, or for a signal. The text of earlier lines does not outlast this. */
void source_read(struct source *source);

/* What messages call the file. */
const char *source_name(const char *path);
