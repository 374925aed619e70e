#include "base/crew.h"

/* Some C libraries give a thread far less than the deepest search or answer needs. */
enum { STACK_BYTES = 1 << 20 };

static void *run_member(void *argument)
{
    struct crew *crew = argument;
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
