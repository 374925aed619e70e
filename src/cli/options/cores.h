/* How many threads are worth starting. */
#pragma once

unsigned cores_count(void);

/* The cores that a container's CPU quota pays for, rounded up, or 0 if there is no quota. `groups`
 * is the file that names the process's control group, and `root` is where cgroup v2 is mounted. */
long cores_in_quota(const char *groups, const char *root);
