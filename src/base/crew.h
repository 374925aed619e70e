/* Extra threads that all run one task. The work must get done even if none can be started. */
#ifndef BASE_CREW_H
#define BASE_CREW_H

#include "tf24.h"

#include <pthread.h>
#include <stdatomic.h>

/* Members are numbered from 1, which leaves 0 for the thread that started them. */
typedef void crew_task(void *context, unsigned member);

struct crew {
    crew_task *task;
    void *context;
    atomic_uint arrived;
    unsigned size;
    bool is_confined;   /* at the start, to cores other than its creator's */
    uint64_t cores[16]; /* the creator's own set, to return to */
    pthread_t threads[TF24_MAX_JOBS];
};

void crew_start(struct crew *crew, unsigned size, crew_task *task, void *context);
void crew_join(struct crew *crew);

#endif
