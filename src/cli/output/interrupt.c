#include "cli/output/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <sys/time.h>

/* How long finished results may wait for a reader that is not reading. */
enum { MICROSECONDS_OF_GRACE = 400000 };

static atomic_bool happened;
static _Atomic(tf24_solver *) watched;

static void end_grace(int signal_number)
{
    (void)signal_number;
    raise(SIGINT);
}

static void note_interrupt(int signal_number)
{
    atomic_store(&happened, true);
    tf24_solver *solver = atomic_load(&watched);
    if (solver)
        tf24_cancel(solver);
    signal(signal_number, SIG_DFL);
    signal(SIGALRM, end_grace);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = MICROSECONDS_OF_GRACE}, NULL);
}

/* Without SA_RESTART, so that a wait for input ends too. A background job keeps ignoring it. */
void interrupt_catch(tf24_solver *solver)
{
    atomic_store(&watched, solver);
    struct sigaction action;
    if (!solver || sigaction(SIGINT, NULL, &action) != 0 || action.sa_handler == SIG_IGN)
        return;
    action = (struct sigaction){.sa_handler = note_interrupt};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
}

bool interrupt_happened(void)
{
    return atomic_load_explicit(&happened, memory_order_relaxed);
}

void interrupt_honour(void)
{
    if (interrupt_happened())
        raise(SIGINT);
}
