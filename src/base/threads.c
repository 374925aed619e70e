#include "config.h"

#include "base/threads.h"

#include "base/basics.h"

#include <sched.h>
#include <string.h>

#ifdef HAVE_THREADS
/* Some C libraries give a thread far less than the deepest search or answer needs. */
enum { STACK_BYTES = 1 << 20 };

#ifdef HAVE_PTHREAD_ATTR_SETAFFINITY_NP
_Static_assert(sizeof(cpu_set_t) <= sizeof((struct thread_group *)0)->cores,
               "no room for the set of cores");

/* Linux may queue a new thread behind its creator for milliseconds while other cores idle. */
static void start_elsewhere(struct thread_group *group, pthread_attr_t *attributes)
{
    cpu_set_t others;
    const int here = sched_getcpu();
    group->is_confined =
        here >= 0 && sched_getaffinity(0, sizeof others, &others) == 0 && CPU_COUNT(&others) > 1;
    if (group->is_confined) {
        memcpy(group->cores, &others, sizeof others);
        CPU_CLR((size_t)here, &others);
        pthread_attr_setaffinity_np(attributes, sizeof others, &others);
    }
}

static void roam_freely(const struct thread_group *group)
{
    if (group->is_confined)
        sched_setaffinity(0, sizeof(cpu_set_t), (const void *)group->cores);
}
#else
#define start_elsewhere(group, attributes) ((void)0)
#define roam_freely(group) ((void)0)
#endif

static void *run_thread(void *argument)
{
    struct thread_group *group = argument;
    roam_freely(group);
    group->task(group->context, atomic_fetch_add(&group->arrived, 1) + 1);
    return NULL;
}
#endif

void thread_group_start(struct thread_group *group, unsigned size, thread_task *task, void *context)
{
    group->task = task;
    group->context = context;
    group->size = 0;
    atomic_init(&group->arrived, 0);
    assert(size < MOST_THREADS);
#ifdef HAVE_THREADS
    pthread_attr_t attributes;
    if (size == 0 || pthread_attr_init(&attributes) != 0)
        return;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    start_elsewhere(group, &attributes);
    while (group->size < size &&
           pthread_create(&group->threads[group->size], &attributes, run_thread, group) == 0)
        group->size++;
    pthread_attr_destroy(&attributes);
#endif
}

void thread_group_join(struct thread_group *group)
{
#ifdef HAVE_THREADS
    for (unsigned i = 0; i < group->size; i++)
        pthread_join(group->threads[i], NULL);
#endif
    group->size = 0;
}
