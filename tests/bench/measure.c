/* measure INPUT OUTPUT COMMAND...: runs the command, and prints its wall time in seconds, its peak
 * memory in KiB and its exit status. A big parent such as Python would distort the first two. */
#include "base/basics.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int count, char **arguments)
{
    const int input = count > 3 ? open(arguments[1], O_RDONLY) : -1;
    const int output = input < 0 ? -1 : open(arguments[2], O_WRONLY | O_CREAT | O_TRUNC, 0600);
    if (output < 0) {
        fputs("usage: measure INPUT OUTPUT COMMAND...\n", stderr);
        return 2;
    }
    const double start = clock_seconds();
    const pid_t child = fork();
    if (child == 0) {
        dup2(input, STDIN_FILENO);
        dup2(output, STDOUT_FILENO);
        execvp(arguments[3], arguments + 3);
        perror(arguments[3]);
        _exit(127);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
        perror("measure");
        return 2;
    }
    printf("%.6f %ld %d\n", clock_seconds() - start, usage.ru_maxrss,
           WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
    return 0;
}
