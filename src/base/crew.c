#include "config.h"

#include "base/crew.h"

#include <sched.h>
#include <string.h>

/* Some C libraries give a thread far less than the deepest search or answer needs. */
enum { STACK_BYTES = 1 << 20 };

#ifdef HAVE_PTHREAD_ATTR_SETAFFINITY_NP
_Static_assert(sizeof(cpu_set_t) <= sizeof((struct crew *)0)->cores,
               "no room for the set of cores");

/* Linux may queue a new thread behind its creator for milliseconds while other cores idle. */
static void start_elsewhere(struct crew *crew, pthread_attr_t *attributes)
{
    cpu_set_t others;
    const int here = sched_getcpu();
    crew->is_confined =
        here >= 0 && sched_getaffinity(0, sizeof others, &others) == 0 && CPU_COUNT(&others) > 1;
    if (crew->is_confined) {
        memcpy(crew->cores, &others, sizeof others);
        CPU_CLR((size_t)here, &others);
        pthread_attr_setaffinity_np(attributes, sizeof others, &others);
    }
}

static void roam_freely(const struct crew *crew)
{
    if (crew->is_confined)
        sched_setaffinity(0, sizeof(cpu_set_t), (const void *)crew->cores);
}
#else
#define start_elsewhere(crew, attributes) ((void)0)
#define roam_freely(crew) ((void)0)
#endif

static void *run_member(void *argument)
{
    struct crew *crew = argument;
    roam_freely(crew);
    crew->task(crew->context, atomic_fetch_add(&crew->arrived, 1) + 1);
    return NULL;
}

void crew_start(struct crew *crew, unsigned size, crew_task *task, void *context)
{
    crew->task = task;
    crew->context = context;
    crew->size = 0;
    atomic_init(&crew->arrived, 0);

    pthread_attr_t attributes;
    if (size == 0 || pthread_attr_init(&attributes) != 0)
        return;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    start_elsewhere(crew, &attributes);
    while (crew->size < size &&
           pthread_create(&crew->threads[crew->size], &attributes, run_member, crew) == 0)
        crew->size++;
    pthread_attr_destroy(&attributes);
}

void crew_join(struct crew *crew)
{
    while (crew->size > 0)
        pthread_join(crew->threads[--crew->size], NULL);
}
