#include "cli/input/source.h"

#include "base/basics.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

enum { READ_BYTES = 1 << 20, MOST_UTF8_OF_BYTE = 4 };

static void fail(struct source *source, const char *cause)
{
    source->failure = cause;
    source->lines.ending = ENDING_CUT_SHORT;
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

const char *source_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "stdin" : path;
}

void source_open(struct source *source, const char *path, const char *encoding)
{
    *source = (struct source){.lines.rest = span_of(""), .name = source_name(path)};
    source->descriptor = source->name == path ? open(path, O_RDONLY) : STDIN_FILENO;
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

static void keep_end(struct buffer *buffer, size_t length)
{
    if (length < buffer->length) {
        memmove(buffer->bytes, buffer->bytes + buffer->length - length, length);
        buffer_truncate(buffer, length);
    }
}

/* The encoding stays undecided while the bytes so far may be the start of a mark. */
static void read_byte_order_mark(struct source *source)
{
    static const struct {
        char bytes[4];
        size_t length;
        const char *encoding;
    } marks[] = {{"\xFF\xFE\0\0", 4, "UTF-32LE"},
                 {"\0\0\xFE\xFF", 4, "UTF-32BE"},
                 {"\xFF\xFE", 2, "UTF-16LE"},
                 {"\xFE\xFF", 2, "UTF-16BE"}};
    struct buffer *raw = &source->raw;
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        const bool is_whole = raw->length >= marks[i].length;
        if (memcmp(raw->bytes, marks[i].bytes, SMALLER(raw->length, marks[i].length)) != 0)
            continue;
        if (is_whole)
            start_converting(source, marks[i].encoding);
        if (is_whole || !source->lines.ending)
            return;
    }
    source->encoding = ENCODING_UTF8;
    source->text = *raw;
    *raw = (struct buffer){0};
}

static void convert(struct source *source)
{
    const bool is_last = source->lines.ending == ENDING_PROPER;
    char *next = source->raw.bytes;
    size_t left = source->raw.length;
    size_t room = (left + 1) * MOST_UTF8_OF_BYTE;
    if (!buffer_reserve(&source->text, room))
        out_of_memory();
    char *out = source->text.bytes + source->text.length;
    if (left > 0 && iconv(source->converter, &next, &left, &out, &room) == (size_t)-1 &&
        (errno != EINVAL || is_last))
        fail(source, "this line is not in the file's encoding, so reading stops; check --encoding");
    /* With no input, iconv gives up a last letter that it holds back in case an accent follows. */
    if (is_last)
        iconv(source->converter, NULL, NULL, &out, &room);
    *out = '\0';
    source->text.length = (size_t)(out - source->text.bytes);
    keep_end(&source->raw, left);
}

static void read_into(struct source *source, struct buffer *buffer)
{
    if (!buffer_reserve(buffer, READ_BYTES))
        out_of_memory();
    const ssize_t length = read(source->descriptor, buffer->bytes + buffer->length, READ_BYTES);
    if (length == 0)
        source->lines.ending = ENDING_PROPER;
    else if (length > 0)
        buffer->length += (size_t)length;
    else if (errno == EAGAIN)
        poll(&(struct pollfd){.fd = source->descriptor, .events = POLLIN}, 1, -1);
    else if (errno != EINTR)
        fail(source, strerror(errno));
    buffer->bytes[buffer->length] = '\0';
}

void source_read(struct source *source)
{
    if (source->lines.ending)
        return;
    keep_end(&source->text, span_length(source->lines.rest));
    read_into(source, source->encoding == ENCODING_UTF8 ? &source->text : &source->raw);
    if (source->encoding == ENCODING_UNDECIDED)
        read_byte_order_mark(source);
    if (source->encoding == ENCODING_CONVERTED)
        convert(source);
    source->lines.rest = must_have_span(&source->text);
}
