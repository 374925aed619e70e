#include "cli/input/lines.h"

#include "base/basics.h"
#include "base/utf8.h"

void lines_take(struct lines *lines, const char *end)
{
    lines->rest.start = end;
    lines->scanned = 0;
    lines->has_nul = false;
}

/* Moves `scanned` to the end of the line. Returns false if that has not arrived. */
static inline bool scan(struct lines *lines)
{
    if (lines->follows_return && !span_is_empty(lines->rest)) {
        lines->follows_return = false;
        span_skip(&lines->rest, "\n");
    }
    const char *const start = lines->rest.start;
    for (;; lines->scanned++) {
        lines->scanned += strcspn(start + lines->scanned, "\r\n");
        if (start + lines->scanned == lines->rest.end)
            return lines->ending == ENDING_PROPER && lines->scanned > 0;
        if (start[lines->scanned] != '\0')
            return true;
        lines->has_nul = true;
    }
}

static void pass_line_end(struct lines *lines)
{
    const char *end = lines->rest.start + lines->scanned;
    lines->skips_line = end == lines->rest.end;
    lines->follows_return = *end == '\r';
    lines_take(lines, end + !lines->skips_line);
}

void lines_pass(struct lines *lines)
{
    lines->passed++;
    pass_line_end(lines);
}

bool lines_peek(struct lines *lines, size_t limit, struct line *line)
{
    if (lines->skips_line) {
        scan(lines);
        pass_line_end(lines);
    }
    if (!scan(lines) && lines->scanned <= limit)
        return false;
    line->text =
        (struct span){lines->rest.start, lines->rest.start + SMALLER(lines->scanned, limit)};
    /* Files that were joined have a mark at the start of each. */
    span_skip(&line->text, UTF8_BYTE_ORDER_MARK);
    line->number = lines->passed + 1;
    line->flaw = lines->scanned > limit ? FLAW_TOO_LONG : lines->has_nul ? FLAW_NUL : FLAW_NONE;
    return true;
}
