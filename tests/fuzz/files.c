/* A byte that picks a command line, then a file for the program's readers: text, CSV or JSON. */
#include "fuzz.h"

#include "cli/commands/commands.h"

#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static char *const lines[][3] = {{"solve", "--json", "-s"},
                                     {"solve", "--size", "3"},
                                     {"check", "--json", "--extract"},
                                     {"check", "--field", "numbers=a.b"}};
    static FILE *file;
    if (size == 0)
        return 0;
    if (!file)
        file = tmpfile();
    REQUIRE(file && dup2(fileno(file), STDIN_FILENO) == STDIN_FILENO);
    REQUIRE(ftruncate(STDIN_FILENO, 0) == 0 && lseek(STDIN_FILENO, 0, SEEK_SET) == 0);
    REQUIRE(pwrite(STDIN_FILENO, data + 1, size - 1, 0) == (ssize_t)size - 1);

    char *const *line = lines[data[0] % 4];
    char *arguments[] = {"tf24", line[0], line[1], line[2], "-j1", "--timeout=0.002"};
    struct options options;
    options_parse(&options, sizeof arguments / sizeof *arguments, arguments);
    tf24_solver *solver = options_new_solver(&options);
    const enum status status =
        (options.command == COMMAND_CHECK ? command_check : command_solve)(&options, solver);
    tf24_solver_free(solver);
    options_free(&options);
    return 0;
}
