#include "cli/options/cores.h"

#include "base/basics.h"
#include "tf24.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_PATH = 4096 };

/* Finds the first line that has this start. */
static bool read_line(char *line, const char *path, const char *start)
{
    FILE *file = fopen(path, "r");
    bool is_found = false;
    while (file && !is_found && fgets(line, LONGEST_PATH, file))
        is_found = strncmp(line, start, strlen(start)) == 0;
    if (file)
        fclose(file);
    return is_found;
}

/* Each group above the process's own may have a quota too. cpu.max holds "QUOTA PERIOD", where
 * the quota may be "max". */
long cores_in_quota(const char *groups, const char *root)
{
    char group[LONGEST_PATH];
    char path[2 * LONGEST_PATH];
    char line[LONGEST_PATH];
    long cores = 0;
    for (char *end = read_line(group, groups, "0::/") ? strchr(group, '\n') : NULL; end;
         end = strrchr(group, '/')) {
        *end = '\0';
        snprintf(path, sizeof path, "%s%s/cpu.max", root, group + strlen("0::"));
        char *rest = line;
        const long quota = read_line(line, path, "") ? strtol(line, &rest, 10) : 0;
        const long period = quota > 0 ? strtol(rest, NULL, 10) : 0;
        if (period > 0 && (cores == 0 || (quota - 1) / period < cores))
            cores = (quota - 1) / period + 1;
    }
    return cores;
}

unsigned cores_count(void)
{
    long cores = 0;
#if defined(HAVE_SCHED_GETAFFINITY) && defined(CPU_COUNT)
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    if (cores == 0)
        cores = sysconf(_SC_NPROCESSORS_ONLN);
    const long paid = cores_in_quota("/proc/self/cgroup", "/sys/fs/cgroup");
    cores = paid > 0 ? SMALLER(cores, paid) : cores;
    return (unsigned)SMALLER(LARGER(cores, 1), TF24_MAX_JOBS);
}
