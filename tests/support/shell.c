#include "shell.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static char scratch[] = "/tmp/tf24-test-XXXXXX";
static struct buffer out;
static struct buffer err;

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    cr_assert_not_null(value, "%s is not set; run the tests with make check", name);
    return value;
}

void enter_scratch(void)
{
    struct buffer path = {0};
    buffer_printf(&path, "%s:%s", variable("TESTED"), variable("PATH"));
    setenv("PATH", buffer_text(&path), true);
    setenv("LC_ALL", "C", true);
    buffer_free(&path);
    cr_assert(mkdtemp(scratch) && chdir(scratch) == 0);
}

static int run(const char *command)
{
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(open(".out", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
        dup2(open(".err", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDERR_FILENO);
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, NULL);
        signal(SIGINT, SIG_DFL);
        signal(SIGPIPE, SIG_DFL);
        /* Criterion ends a test that hangs, but not the programs that the test has started. */
        setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_TEST_SECONDS, MOST_TEST_SECONDS});
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void leave_scratch(void)
{
    char command[64];
    snprintf(command, sizeof command, "rm -r %s", scratch);
    run(command);
    buffer_free(&out);
    buffer_free(&err);
}

static const char *read_file(struct buffer *text, const char *path)
{
    FILE *file = fopen(path, "r");
    cr_assert_not_null(file);
    buffer_clear(text);
    char chunk[4096];
    for (size_t length = 0; (length = fread(chunk, 1, sizeof chunk, file)) > 0;)
        buffer_add(text, chunk, length);
    fclose(file);
    return buffer_text(text);
}

struct outcome shell(const char *command)
{
    const int status = run(command);
    return (struct outcome){status, read_file(&out, ".out"), read_file(&err, ".err")};
}

void expect(const char *command, int status, const char *expected_out, const char *expected_err)
{
    const struct outcome outcome = shell(command);
    cr_expect(outcome.status == status && strcmp(outcome.out, expected_out) == 0 &&
                  (*expected_err ? strstr(outcome.err, expected_err) != NULL : !*outcome.err),
              "$ %s\nexpected status %d, output\n%.2000s\nand errors with '%s'\n"
              "but got status %d, output\n%.2000s\nand errors\n%.2000s",
              command, status, expected_out, expected_err, outcome.status, outcome.out,
              outcome.err);
}

void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    cr_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

void use_staged_library(void)
{
    setenv("LD_LIBRARY_PATH", shell("printf %s \"$STAGE$LIBDIR\"").out, true);
    setenv("PKG_CONFIG_PATH",
           shell("sed \"s|^prefix=|&$STAGE|\" \"$STAGE$LIBDIR/pkgconfig/tf24.pc\" >tf24.pc;"
                 "printf %s \"$PWD:$PKG_CONFIG_PATH\"")
               .out,
           true);
}

static void expect_results(const char *arguments, const char *file, const char *results, int status,
                           const char *message)
{
    struct buffer command = {0};
    write_file("a", file);
    buffer_printf(
        &command,
        "tf24 %s <a >out; status=$?; cut -d: -f1 out | paste -sd'|' | tr -d '\\n'; exit $status",
        arguments);
    const struct outcome outcome = shell(buffer_text(&command));
    const char *found = strstr(outcome.err, message);
    cr_expect(strcmp(outcome.out, results) == 0 && outcome.status == status &&
                  (*message ? found && !strstr(found + 1, message) : !*outcome.err),
              "tf24 %s\n%s\ngave %s, status %d\n%s", arguments, file, outcome.out, outcome.status,
              outcome.err);
    buffer_free(&command);
}

void reads(const char *arguments, const char *file, const char *results, const char *message)
{
    expect_results(arguments, file, results, !*results || strstr(results, "error") ? 2 : 0,
                   message);
}

void doubts(const char *arguments, const char *file, const char *results, const char *message)
{
    expect_results(arguments, file, results, 2, message);
}
