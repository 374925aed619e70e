#include "base/threads.h"

#include "base/basics.h"

#include <sched.h>
#include <string.h>
#include <time.h>

/* Small chunks balance the load, and large ones spare the shared counter. */
enum { CHUNKS_OF_THREAD = 64, LARGEST_CHUNK = 64 };

#ifdef HAVE_THREADS
/* Some C libraries give a thread far less than the deepest search or answer needs. */
enum { STACK_BYTES = 1 << 20 };

#if defined(HAVE_PTHREAD_ATTR_SETAFFINITY_NP) && defined(__linux__)
_Static_assert(sizeof(cpu_set_t) <= sizeof((struct parallel_loop *)0)->cores,
               "no room for the set of cores");

/* Linux may queue a new thread behind its creator for milliseconds while other cores idle. */
static void start_on_other_cores(struct parallel_loop *loop, pthread_attr_t *attributes)
{
    cpu_set_t others;
    const int here = sched_getcpu();
    loop->is_confined =
        here >= 0 && sched_getaffinity(0, sizeof others, &others) == 0 && CPU_COUNT(&others) > 1;
    if (loop->is_confined) {
        memcpy(loop->cores, &others, sizeof others);
        CPU_CLR((size_t)here, &others);
        pthread_attr_setaffinity_np(attributes, sizeof others, &others);
    }
}

static void allow_all_cores(const struct parallel_loop *loop)
{
    if (loop->is_confined)
        sched_setaffinity(0, sizeof(cpu_set_t), (const void *)loop->cores);
}
#else
#define start_on_other_cores(loop, attributes) ((void)0)
#define allow_all_cores(loop) ((void)0)
#endif

static void *run_helper(void *argument)
{
    struct parallel_loop *loop = argument;
    allow_all_cores(loop);
    parallel_work(loop, atomic_fetch_add(&loop->arrived, 1) + 1);
    atomic_fetch_add(&loop->finished, 1);
    return NULL;
}
#endif

void parallel_start(struct parallel_loop *loop, unsigned helpers, size_t count, parallel_task *task,
                    void *data)
{
    assert(helpers < MOST_THREADS);
    const size_t chunk = count / (helpers + 1) / CHUNKS_OF_THREAD + 1;
    *loop = (struct parallel_loop){task, data, count, .chunk = SMALLER(chunk, LARGEST_CHUNK)};
#ifdef HAVE_THREADS
    pthread_attr_t attributes;
    if (helpers == 0 || pthread_attr_init(&attributes) != 0)
        return;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    start_on_other_cores(loop, &attributes);
    while (loop->helpers < SMALLER(helpers, count) &&
           pthread_create(&loop->threads[loop->helpers], &attributes, run_helper, loop) == 0)
        loop->helpers++;
    pthread_attr_destroy(&attributes);
#endif
}

void parallel_work(struct parallel_loop *loop, unsigned thread)
{
    for (size_t first = 0; (first = atomic_fetch_add(&loop->claimed, loop->chunk)) < loop->count;) {
        for (size_t item = first; item < SMALLER(first + loop->chunk, loop->count); item++) {
            if (atomic_load_explicit(&loop->is_ended, memory_order_relaxed) ||
                !loop->task(loop->data, thread, item)) {
                atomic_store(&loop->is_ended, true);
                return;
            }
        }
    }
}

void parallel_join(struct parallel_loop *loop)
{
#ifdef HAVE_THREADS
    for (unsigned i = 0; i < loop->helpers; i++)
        pthread_join(loop->threads[i], NULL);
#endif
    loop->helpers = 0;
}

bool parallel_wait_briefly(struct parallel_loop *loop)
{
    const bool has_finished = atomic_load(&loop->finished) == loop->helpers;
#ifdef HAVE_THREADS
    if (!has_finished)
        nanosleep(&(struct timespec){.tv_nsec = 20000}, NULL);
#endif
    return has_finished;
}
