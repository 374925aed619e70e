#include "cli/input/source.h"

#include "base/basics.h"
#include "base/utf8.h"
#include "cli/support/must.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

enum { READ_BYTES = 1 << 20, MOST_UTF8_OF_BYTE = 4, BYTES_TO_DECIDE = 4 };

static void fail(struct source *source, const char *cause)
{
    source->failure = cause;
    source->has_ended = true;
    buffer_clear(&source->raw);
    buffer_truncate(&source->text, source->start);
    source->scanned = source->start;
}

static void start_converting(struct source *source, const char *encoding)
{
    source->converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)source->converter == -1)
        fail(source,
             "this system cannot convert that --encoding; iconv -l lists those that it can");
    else
        source->encoding = ENCODING_CONVERTED;
}

void source_open(struct source *source, const char *path, const char *encoding)
{
    const bool is_standard = strcmp(path, "-") == 0;
    *source = (struct source){.name = is_standard ? "stdin" : path,
                              .descriptor = is_standard ? STDIN_FILENO : open(path, O_RDONLY)};
    if (source->descriptor < 0)
        fail(source, strerror(errno));
    else if (encoding)
        start_converting(source, encoding);
#ifdef F_SETPIPE_SZ
    /* Threads pay only on large batches. Where this fails, they are just smaller. */
    fcntl(source->descriptor, F_SETPIPE_SZ, READ_BYTES);
#endif
}

void source_close(struct source *source)
{
    if (source->descriptor > STDIN_FILENO)
        close(source->descriptor);
    if (source->encoding == ENCODING_CONVERTED)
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
        fail(source, "this is UTF-32; save it as UTF-8, or give --encoding UTF-32");
    } else if (!order) {
        source->encoding = ENCODING_UTF8;
    } else {
        start_converting(source, order);
    }
}

/* The file ends at the line that cannot be converted. */
static void convert(struct source *source)
{
    char *next = source->raw.bytes;
    size_t left = source->raw.length;
    size_t room = (left + BYTES_TO_DECIDE) * MOST_UTF8_OF_BYTE;
    if (!buffer_reserve(&source->text, room))
        out_of_memory();
    char *out = source->text.bytes + source->text.length;
    const bool is_bad = left > 0 &&
                        iconv(source->converter, &next, &left, &out, &room) == (size_t)-1 &&
                        (errno != EINVAL || source->has_ended);
    /* With no input, iconv gives up a last letter that it holds back in case an accent follows. */
    if (source->has_ended)
        iconv(source->converter, NULL, NULL, &out, &room);
    while (is_bad && out > source->text.bytes + source->start && !is_one_of(out[-1], "\r\n"))
        out--;
    *out = '\0';
    source->text.length = (size_t)(out - source->text.bytes);
    drop_start(&source->raw, source->raw.length - left);
    if (is_bad) {
        source->failure =
            "this line is not in the file's encoding, so reading stops; check --encoding";
        source->has_ended = source->has_bad_bytes = true;
        source->scanned = SMALLER(source->scanned, source->text.length);
    }
}

static void read_into(struct source *source, struct buffer *buffer)
{
    if (!buffer_reserve(buffer, READ_BYTES))
        out_of_memory();
    const ssize_t length = read(source->descriptor, buffer->bytes + buffer->length, READ_BYTES);
    if (length < 0 && errno == EAGAIN)
        poll(&(struct pollfd){.fd = source->descriptor, .events = POLLIN}, 1, -1);
    else if (length < 0 && errno != EINTR)
        fail(source, strerror(errno));
    source->has_ended |= length == 0;
    buffer->length += length > 0 ? (size_t)length : 0;
    buffer->bytes[buffer->length] = '\0';
}

void source_read(struct source *source)
{
    if (source->has_ended)
        return;
    drop_start(&source->text, source->start);
    source->scanned -= source->start;
    source->start = 0;

    read_into(source, source->encoding == ENCODING_UTF8 ? &source->text : &source->raw);
    if (source->encoding == ENCODING_UNDECIDED && !source->failure)
        decide_encoding(source);
    if (source->encoding == ENCODING_CONVERTED) {
        convert(source);
    } else if (source->encoding == ENCODING_UTF8 && source->raw.length > 0) {
        buffer_free(&source->text);
        source->text = source->raw;
        source->raw = (struct buffer){0};
    }
    must_have_text(&source->text);
}

struct span source_rest(const struct source *source)
{
    const char *text = buffer_text(&source->text);
    return (struct span){text + source->start, text + source->text.length};
}

void source_take(struct source *source, const char *end)
{
    source->start = source->scanned = (size_t)(end - buffer_text(&source->text));
    source->has_nul = false;
}

/* Moves `scanned` to the end of the line. Returns false if that has not arrived yet. */
static inline bool scan(struct source *source)
{
    const char *bytes = buffer_text(&source->text);
    const size_t length = source->text.length;
    if (source->follows_return && source->scanned < length) {
        source->follows_return = false;
        if (bytes[source->scanned] == '\n')
            source->start = ++source->scanned;
    }
    for (;;) {
        source->scanned += strcspn(bytes + source->scanned, "\r\n");
        if (source->scanned == length)
            return source->has_ended && source->scanned > source->start;
        if (bytes[source->scanned] != '\0')
            return true;
        source->has_nul = true;
        while (source->scanned < length && bytes[source->scanned] == '\0')
            source->scanned++;
    }
}

static void pass_line_end(struct source *source)
{
    source->skips_line = source->scanned == source->text.length;
    source->follows_return = source->text.bytes[source->scanned] == '\r';
    source->scanned += !source->skips_line;
    source->start = source->scanned;
    source->has_nul = false;
}

void source_pass_line(struct source *source)
{
    source->lines_passed++;
    pass_line_end(source);
}

bool source_peek_line(struct source *source, size_t limit, struct line *line)
{
    if (source->skips_line) {
        scan(source);
        pass_line_end(source);
    }
    const bool is_whole = scan(source);
    const bool is_too_long = source->scanned - source->start > limit;
    if (!is_whole && !is_too_long)
        return false;
    const char *start = source->text.bytes + source->start;
    if (*start == *UTF8_BYTE_ORDER_MARK && strncmp(start, UTF8_BYTE_ORDER_MARK, 3) == 0)
        start += 3;
    line->text = (struct span){start, source->text.bytes + source->scanned};
    line->number = source->lines_passed + 1;
    line->flaw = is_too_long ? FLAW_TOO_LONG : source->has_nul ? FLAW_NUL : FLAW_NONE;
    return true;
}
