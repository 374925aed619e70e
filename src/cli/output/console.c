#include "cli/output/console.h"

#include "base/basics.h"
#include "base/threads.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

enum { HELD_BYTES = 1 << 16, PROGRESS_BYTES = 80 };

static const double seconds_before_progress = 1.0;
static const double seconds_between_progress = 0.1;

static struct {
    lock access;
    double work_started;
    double progress_due;
    double reader_check_due;
    bool shows_progress;
    bool has_written;
    size_t held;
    char bytes[HELD_BYTES];
} console = {.access = LOCK_INITIALIZER};

/* Unlike stdio, this loses nothing when a signal or a non-blocking pipe interrupts it. */
static bool write_all(int descriptor, const char *bytes, size_t length)
{
    while (length > 0) {
        const ssize_t written = write(descriptor, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

static void erase_progress(void)
{
    if (console.shows_progress)
        fputs(ERASE_LINE, stderr);
    console.shows_progress = false;
}

_Noreturn static void fail_to_write(void)
{
    const char *cause = strerror(errno);
    erase_progress();
    fprintf(stderr, "tf24: cannot write the results: %s\n", cause);
    _exit(STATUS_ERROR);
}

static void write_results(const char *bytes, size_t length)
{
    if (length == 0)
        return;
    if (console.shows_progress && isatty(STDOUT_FILENO))
        erase_progress();
    console.has_written = true;
    if (!write_all(STDOUT_FILENO, bytes, length))
        fail_to_write();
}

static void write_held(void)
{
    write_results(console.bytes, console.held);
    console.held = 0;
}

static void lock_for_message(void)
{
    lock_take(&console.access);
    write_held();
    erase_progress();
}

void console_print(struct buffer *text)
{
    const char *bytes = must_have_text(text);
    lock_take(&console.access);
    if (text->length > HELD_BYTES - console.held)
        write_held();
    if (text->length > HELD_BYTES) {
        write_results(bytes, text->length);
    } else {
        memcpy(console.bytes + console.held, bytes, text->length);
        console.held += text->length;
    }
    lock_release(&console.access);
    buffer_clear(text);
}

void console_print_errors(struct buffer *text)
{
    const char *bytes = must_have_text(text);
    if (text->length == 0)
        return;
    lock_for_message();
    if (!write_all(STDERR_FILENO, bytes, text->length))
        fail_to_write();
    lock_release(&console.access);
    buffer_clear(text);
}

void console_flush(void)
{
    lock_take(&console.access);
    write_held();
    lock_release(&console.access);
}

void console_warn(const char *format, ...)
{
    lock_for_message();
    va_list arguments;
    va_start(arguments, format);
    fputs("tf24: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    lock_release(&console.access);
}

void console_out_of_memory(void)
{
    console_warn("out of memory");
    _exit(STATUS_UNKNOWN);
}

void console_start_work(void)
{
    lock_take(&console.access);
    erase_progress();
    console.work_started = clock_seconds();
    console.reader_check_due = console.work_started + seconds_between_progress;
    console.progress_due = console.work_started + seconds_before_progress;
    lock_release(&console.access);
}

/* If the reader of the output has gone, this ends the program now, as the next write would. */
static void check_reader(double now)
{
    struct pollfd output = {.fd = STDOUT_FILENO};
    console.reader_check_due = now + seconds_between_progress;
    if (poll(&output, 1, 0) > 0 && output.revents & (POLLERR | POLLHUP)) {
        raise(SIGPIPE);
        errno = EPIPE;
        fail_to_write();
    }
}

void console_progress(const char *format, ...)
{
    const double now = clock_seconds();
    if (!lock_try(&console.access))
        return;
    if (now >= console.reader_check_due)
        check_reader(now);
    if (now >= console.progress_due) {
        console.progress_due = now + seconds_between_progress;
        write_held();
        if (isatty(STDERR_FILENO)) {
            char text[PROGRESS_BYTES];
            va_list arguments;
            va_start(arguments, format);
            vsnprintf(text, sizeof text, format, arguments);
            va_end(arguments);
            fprintf(stderr, ERASE_LINE "tf24: %s, %.0f s", text, now - console.work_started);
            console.shows_progress = true;
        }
    }
    lock_release(&console.access);
}

void console_close(void)
{
    lock_for_message();
    if (console.has_written && close(STDOUT_FILENO) != 0 && errno != EINTR)
        fail_to_write();
    lock_release(&console.access);
}
