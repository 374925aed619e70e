#include "cli/commands/terminal.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { USUAL_COLUMNS = 80 };

struct terminal terminal_detect(void)
{
    struct terminal terminal = {.is_terminal = isatty(STDOUT_FILENO), .columns = USUAL_COLUMNS};
    terminal.has_utf8 = setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    setlocale(LC_CTYPE, "C");

    const char *no_colour = getenv("NO_COLOR");
    const char *kind = getenv("TERM");
    terminal.has_colour =
        terminal.is_terminal && !(no_colour && *no_colour) && kind && strcmp(kind, "dumb") != 0;

    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
        terminal.columns = size.ws_col;
    return terminal;
}
