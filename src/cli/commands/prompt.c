#include "cli/commands/prompt.h"

#include "base/basics.h"
#include "cli/input/settings.h"
#include "cli/output/console.h"
#include "cli/output/interrupt.h"

#include <locale.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#ifdef HAVE_LIBEDIT
#include <dlfcn.h>
#include <signal.h>
#include <termios.h>

static const int caught_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
static struct sigaction usual_actions[NSIG];
static struct termios usual_terminal;

/* Leaves the terminal as it was found, and then lets the signal do what it would have done. */
static void pass_signal_on(int number)
{
    struct termios editing;
    struct sigaction own;
    tcgetattr(STDIN_FILENO, &editing);
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_terminal);
    sigaction(number, &usual_actions[number], &own);
    raise(number);
    if (number == SIGTSTP) {
        sigaction(number, &own, NULL);
        tcsetattr(STDIN_FILENO, TCSANOW, &editing);
    }
}

/* These stand in for libedit's own handlers, which send a signal on to the whole process group. */
static void catch_signals(void)
{
    tcgetattr(STDIN_FILENO, &usual_terminal);
    for (size_t i = 0; i < COUNT_OF(caught_signals); i++) {
        const int number = caught_signals[i];
        /* Only Ctrl-Z comes back to the line that was being typed. */
        struct sigaction own = {.sa_handler = pass_signal_on,
                                .sa_flags = SA_NODEFER | (number == SIGTSTP ? SA_RESTART : 0)};
        sigemptyset(&own.sa_mask);
        sigaction(number, NULL, &usual_actions[number]);
        if (usual_actions[number].sa_handler != SIG_IGN)
            sigaction(number, &own, NULL);
    }
}

static void set_variable(void *library, const char *name, int value)
{
    int *variable = dlsym(library, name);
    if (variable)
        *variable = value;
}

/* Linking libedit would add a quarter to the time of every small command. */
static void load_editor(struct prompt *prompt)
{
    void *library =
        isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) ? dlopen(LIBEDIT_NAME, RTLD_NOW) : NULL;
    void *functions[] = {library ? dlsym(library, "readline") : NULL,
                         library ? dlsym(library, "add_history") : NULL};
    if (functions[0] && functions[1]) {
        memcpy(&prompt->read_line, &functions[0], sizeof *functions);
        memcpy(&prompt->add_history, &functions[1], sizeof *functions);
        set_variable(library, "rl_inhibit_completion", 1);
        set_variable(library, "rl_catch_signals", 0);
        catch_signals();
        setlocale(LC_CTYPE, "");
    }
}
#else
#define load_editor(prompt) ((void)0)
#endif

#define PROMPT "> "

void prompt_open(struct prompt *prompt, bool has_utf8)
{
    *prompt = (struct prompt){0};
    source_open(&prompt->source, "-", NULL);
    if (has_utf8) /* otherwise libedit drops the sign of 4×6 */
        load_editor(prompt);
}

void prompt_close(struct prompt *prompt)
{
    if (prompt->source.failure)
        console_warn("stdin: %s", prompt->source.failure);
    source_close(&prompt->source);
    free(prompt->edited);
}

/* A Ctrl-D that was typed ahead would be lost when the editor takes over the terminal. */
static bool has_ended_already(void)
{
    int waiting = 0;
    return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) > 0 &&
           ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting == 0;
}

static bool ask_with_editing(struct prompt *prompt, struct line *line)
{
    free(prompt->edited);
    prompt->edited = interrupt_happened() || has_ended_already() ? NULL : prompt->read_line(PROMPT);
    *line = (struct line){.text = span_of(prompt->edited ? prompt->edited : "")};
    if (!span_is_empty(line->text))
        prompt->add_history(prompt->edited);
    return prompt->edited != NULL;
}

bool prompt_ask(struct prompt *prompt, struct buffer *text, struct line *line)
{
    buffer_add_text(text, prompt->read_line ? "" : PROMPT);
    console_print(text);
    console_flush();
    if (prompt->read_line)
        return ask_with_editing(prompt, line);
    while (!lines_peek(&prompt->source.lines, LONGEST_LINE, line)) {
        if (prompt->source.lines.ending || interrupt_happened())
            return false;
        source_read(&prompt->source);
    }
    lines_pass(&prompt->source.lines);
    if (!isatty(STDIN_FILENO)) /* where no terminal echoes the line break */
        buffer_add_char(text, '\n');
    return true;
}
