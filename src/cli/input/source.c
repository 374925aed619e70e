#include "config.h"

#include "cli/input/source.h"

#include "base/span.h"
#include "base/utf8.h"
#include "cli/output/console.h"
#include "cli/output/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

enum { READ_BYTES = 1 << 20, UTF16_UNIT = 2, MOST_UTF8_OF_UNIT = 3, BYTES_TO_DECIDE = 4 };

static void fail(struct source *source, const char *cause)
{
    console_warn("%s: %s", source->name, cause);
    source->has_failed = source->has_ended = true;
    buffer_clear(&source->raw);
    buffer_truncate(&source->text, source->line_start);
    source->scanned = source->line_start;
}

void source_open(struct source *source, const char *path)
{
    const bool is_standard = strcmp(path, "-") == 0;
    *source = (struct source){.name = is_standard ? "stdin" : path,
                              .descriptor = is_standard ? STDIN_FILENO : open(path, O_RDONLY)};
    if (source->descriptor < 0)
        fail(source, strerror(errno));
#ifdef F_SETPIPE_SZ
    /* Threads pay only on large batches. Where this fails, they are just smaller. */
    fcntl(source->descriptor, F_SETPIPE_SZ, READ_BYTES);
#endif
}

void source_close(struct source *source)
{
    if (source->descriptor > STDIN_FILENO)
        close(source->descriptor);
    if (source->encoding == ENCODING_UTF16)
        iconv_close(source->converter);
    buffer_free(&source->raw);
    buffer_free(&source->text);
}

static void drop_start(struct buffer *buffer, size_t length)
{
    if (length > 0) {
        memmove(buffer->bytes, buffer->bytes + length, buffer->length - length);
        buffer_truncate(buffer, buffer->length - length);
    }
}

static bool starts_with(const struct buffer *raw, const char *bytes, size_t length)
{
    return raw->length >= length && memcmp(raw->bytes, bytes, length) == 0;
}

/* Without a byte-order mark, UTF-16 shows itself by a NUL in each of the first two characters. */
static const char *find_utf16_order(const struct buffer *raw)
{
    const char *bytes = raw->bytes;
    const bool has_two = raw->length >= BYTES_TO_DECIDE;
    if (starts_with(raw, "\xFF\xFE", 2) ||
        (has_two && bytes[0] && !bytes[1] && bytes[2] && !bytes[3]))
        return "UTF-16LE";
    if (starts_with(raw, "\xFE\xFF", 2) ||
        (has_two && !bytes[0] && bytes[1] && !bytes[2] && bytes[3]))
        return "UTF-16BE";
    return NULL;
}

static void decide_encoding(struct source *source)
{
    const struct buffer *raw = &source->raw;
    const bool is_short_line = raw->length > 0 && is_one_of(raw->bytes[raw->length - 1], "\r\n");
    if (raw->length < BYTES_TO_DECIDE && !source->has_ended && !is_short_line)
        return;
    const char *order = find_utf16_order(raw);
    if (starts_with(raw, "PK\3\4", 4) || starts_with(raw, "\x1F\x8B", 2) ||
        starts_with(raw, "PAR1", 4)) {
        fail(source, "this is a workbook, an archive or Parquet; save it as CSV or JSON Lines");
    } else if (starts_with(raw, "\xFF\xFE\0\0", 4) || starts_with(raw, "\0\0\xFE\xFF", 4)) {
        fail(source, "this is UTF-32; save it as UTF-8");
    } else if (!order) {
        source->encoding = ENCODING_UTF8;
    } else {
        source->converter = iconv_open("UTF-8", order);
        if ((intptr_t)source->converter == -1)
            fail(source, "this system cannot convert UTF-16; save the file as UTF-8");
        else
            source->encoding = ENCODING_UTF16;
    }
}

/* What is not UTF-16 becomes a replacement character, and so an error on its own line. */
static void decode_utf16(struct source *source)
{
    char *next = source->raw.bytes;
    size_t left = source->raw.length;
    while (left > 0 && buffer_reserve(&source->text, left * MOST_UTF8_OF_UNIT)) {
        char *out = source->text.bytes + source->text.length;
        size_t room = left * MOST_UTF8_OF_UNIT;
        const bool is_stuck = iconv(source->converter, &next, &left, &out, &room) == (size_t)-1;
        source->text.length = (size_t)(out - source->text.bytes);
        *out = '\0';
        if (!is_stuck || (errno == EINVAL && !source->has_ended))
            break;
        const size_t skipped = left < UTF16_UNIT ? left : UTF16_UNIT;
        buffer_add_text(&source->text, UTF8_REPLACEMENT);
        next += skipped;
        left -= skipped;
    }
    drop_start(&source->raw, source->raw.length - left);
}

static void read_into(struct source *source, struct buffer *buffer)
{
    if (!buffer_reserve(buffer, READ_BYTES))
        console_out_of_memory();
    ssize_t length = -1;
    while (length < 0 && !source->has_ended && !interrupt_happened()) {
        length = read(source->descriptor, buffer->bytes + buffer->length, READ_BYTES);
        if (length < 0 && errno == EAGAIN)
            poll(&(struct pollfd){.fd = source->descriptor, .events = POLLIN}, 1, -1);
        else if (length < 0 && errno != EINTR)
            fail(source, strerror(errno));
    }
    source->has_ended |= length == 0;
    buffer->length += length > 0 ? (size_t)length : 0;
    buffer->bytes[buffer->length] = '\0';
}

bool source_read(struct source *source)
{
    if (source->has_ended)
        return false;
    drop_start(&source->text, source->line_start);
    source->scanned -= source->line_start;
    source->line_start = 0;

    console_flush();
    read_into(source, source->encoding == ENCODING_UTF8 ? &source->text : &source->raw);
    if (source->encoding == ENCODING_UNDECIDED)
        decide_encoding(source);
    if (source->encoding == ENCODING_UTF16) {
        decode_utf16(source);
    } else if (source->encoding == ENCODING_UTF8 && source->raw.length > 0) {
        buffer_free(&source->text);
        source->text = source->raw;
        source->raw = (struct buffer){0};
    }
    must_have_text(&source->text);
    return !interrupt_happened();
}

const char *source_peek(const struct source *source)
{
    const char *text = buffer_text(&source->text) + source->line_start;
    return strncmp(text, UTF8_BYTE_ORDER_MARK, 3) == 0 ? text + 3 : text;
}

/* Moves `scanned` to the end of the line. Returns false if that has not arrived yet. */
static bool scan(struct source *source)
{
    const char *bytes = buffer_text(&source->text);
    const size_t length = source->text.length;
    if (source->follows_return && source->scanned < length) {
        source->follows_return = false;
        if (bytes[source->scanned] == '\n')
            source->line_start = ++source->scanned;
    }
    for (;;) {
        source->scanned += strcspn(bytes + source->scanned, "\r\n");
        if (source->scanned == length)
            return source->has_ended && source->scanned > source->line_start;
        if (bytes[source->scanned] != '\0')
            return true;
        source->has_nul = true;
        while (source->scanned < length && bytes[source->scanned] == '\0')
            source->scanned++;
    }
}

static void pass_line_end(struct source *source)
{
    char *end = source->text.bytes + source->scanned;
    source->follows_return = *end == '\r';
    *end = '\0';
    source->scanned += source->scanned < source->text.length;
    source->line_start = source->scanned;
    source->has_nul = source->skips_line = false;
}

bool source_next_line(struct source *source, size_t limit, struct line *line)
{
    bool is_whole = scan(source);
    if (source->skips_line && is_whole) {
        pass_line_end(source);
        is_whole = scan(source);
    } else if (source->skips_line) {
        source->line_start = source->scanned;
    }
    const bool is_too_long = source->scanned - source->line_start > limit;
    if (!is_whole && !is_too_long)
        return false;

    line->text = source_peek(source);
    line->length = (size_t)(source->text.bytes + source->scanned - line->text);
    line->flaw = is_too_long ? FLAW_TOO_LONG : source->has_nul ? FLAW_NUL : FLAW_NONE;
    source->line_number++;
    if (is_whole)
        pass_line_end(source);
    else
        source->skips_line = true;
    return true;
}
