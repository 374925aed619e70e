/* Locks, and the one parallel loop. The work gets done even if no thread can be started, and in a
 * build without threads none ever is. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef HAVE_THREADS
#include <pthread.h>
typedef pthread_rwlock_t lock;
#define LOCK_INITIALIZER PTHREAD_RWLOCK_INITIALIZER
#define ON_LOCK(action, lock) pthread_rwlock_##action(lock)
#else
typedef int lock;
#define LOCK_INITIALIZER 0
#define ON_LOCK(action, lock) (*(lock))
#endif

#define lock_take(lock) ((void)ON_LOCK(wrlock, lock))
#define lock_share(lock) ((void)ON_LOCK(rdlock, lock))
#define lock_try(lock) (ON_LOCK(trywrlock, lock) == 0)
#define lock_release(lock) ((void)ON_LOCK(unlock, lock))

enum { MOST_THREADS = 256 };

/* Does one item of a loop. Thread 0 is the caller, and its helpers are numbered from 1. Returning
 * false ends the loop: no thread starts another item. */
typedef bool parallel_task(void *data, unsigned thread, size_t item);

struct parallel_loop {
    parallel_task *task;
    void *data;
    size_t count;
    size_t chunk;     /* how many items a thread claims at a time */
    unsigned helpers; /* how many were started */
    atomic_bool is_ended;
    atomic_size_t claimed;
    atomic_uint arrived;
    atomic_uint finished;
#ifdef HAVE_THREADS
    bool is_confined;   /* the helpers start on other cores than the caller's */
    uint64_t cores[16]; /* the caller's own set of cores, which they then return to */
    pthread_t threads[MOST_THREADS];
#endif
};

/* Starts helpers on the items from 0 up to `count`. The caller may take its share of them with
 * parallel_work, and must call parallel_join. */
void parallel_start(struct parallel_loop *loop, unsigned helpers, size_t count, parallel_task *task,
                    void *data);
void parallel_work(struct parallel_loop *loop, unsigned thread);
void parallel_join(struct parallel_loop *loop);

/* Returns whether the helpers have finished. If they have not, it first sleeps for a moment. */
bool parallel_wait_briefly(struct parallel_loop *loop);
