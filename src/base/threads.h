/* Extra threads that all run one task. The work must get done even if none can be started, and in
 * a build without threads none ever is. */
#pragma once

#include "config.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#ifdef HAVE_THREADS
#include <pthread.h>
struct lock {
    pthread_rwlock_t held;
};
#define LOCK_INITIALIZER                                                                           \
    {                                                                                              \
        PTHREAD_RWLOCK_INITIALIZER                                                                 \
    }
#define ON_LOCK(action, lock) pthread_rwlock_##action(&(lock)->held)
#else
struct lock {
    int held;
};
#define LOCK_INITIALIZER                                                                           \
    {                                                                                              \
        0                                                                                          \
    }
#define ON_LOCK(action, lock) ((lock)->held)
#endif

#define lock_take(lock) ((void)ON_LOCK(wrlock, lock))
#define lock_share(lock) ((void)ON_LOCK(rdlock, lock))
#define lock_try(lock) (ON_LOCK(trywrlock, lock) == 0)
#define lock_release(lock) ((void)ON_LOCK(unlock, lock))

enum { MOST_THREADS = 256 };

/* Threads are numbered from 1, which leaves 0 for the one that started them. */
typedef void thread_task(void *context, unsigned thread);

struct thread_group {
    thread_task *task;
    void *context;
    atomic_uint arrived;
    unsigned size;
#ifdef HAVE_THREADS
    bool is_confined;   /* at the start, to cores other than its creator's */
    uint64_t cores[16]; /* the creator's own set, to return to */
    pthread_t threads[MOST_THREADS];
#endif
};

void thread_group_start(struct thread_group *group, unsigned size, thread_task *task,
                        void *context);
void thread_group_join(struct thread_group *group);
