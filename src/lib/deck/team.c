#include "lib/deck/team.h"

#include "lib/solver.h"

enum {
    LARGEST_SHARED_HAND = 7,
    LEAST_MEMORY_OF_MEMBER = 64 << 20,
    CLAIMS_OF_MEMBER = 16,
    LARGEST_CLAIM = 64
};

static bool may_go_on(void *team, double share)
{
    (void)share;
    return !atomic_load(&((struct team *)team)->error);
}

/* The first member runs on the caller's thread, so it alone reports. */
static bool report_and_go_on(void *context, double share)
{
    struct team *team = context;
    return settings_report(&team->leader->settings, team->share_done) && may_go_on(team, share);
}

tf24_error team_init(struct team *team, tf24_solver *leader, size_t hand_size)
{
    const size_t affordable = LARGER(leader->settings.memory / LEAST_MEMORY_OF_MEMBER, 1);
    const unsigned size =
        hand_size <= LARGEST_SHARED_HAND ? (unsigned)SMALLER(leader->settings.jobs, affordable) : 1;
    team->leader = leader;
    team->share_done = 0;
    for (team->size = 0; team->size < size; team->size++) {
        tf24_solver *solver = solver_clone(leader, size);
        if (!solver)
            return solver_stop(leader, TF24_ERROR_MEMORY);
        tf24_set_progress(solver, team->size == 0 ? report_and_go_on : may_go_on, team);
        team->solvers[team->size] = solver;
    }
    return TF24_OK;
}

void team_free(struct team *team)
{
    while (team->size > 0)
        tf24_solver_free(team->solvers[--team->size]);
}

static void work(void *context, unsigned member)
{
    struct team *team = context;
    const size_t claim = SMALLER(team->items / team->size / CLAIMS_OF_MEMBER + 1, LARGEST_CLAIM);
    tf24_error error = TF24_OK;
    while (!error && !atomic_load(&team->error)) {
        const size_t first = atomic_fetch_add(&team->claimed, claim);
        if (first >= team->items)
            break;
        for (size_t item = first; item < SMALLER(first + claim, team->items) && !error; item++)
            error = team->task(team->context, member, item);
        if (!error && member == 0 && !report_and_go_on(team, 0))
            error = TF24_ERROR_CANCELLED;
    }
    tf24_error none = TF24_OK;
    atomic_compare_exchange_strong(&team->error, &none, error);
}

tf24_error team_run(struct team *team, size_t items, team_task *task, void *context)
{
    team->task = task;
    team->context = context;
    team->items = items;
    atomic_init(&team->claimed, 0);
    atomic_init(&team->error, TF24_OK);
    crew_start(&team->crew, items > 1 ? (unsigned)SMALLER(team->size, items) - 1 : 0, work, team);
    work(team, 0);
    crew_join(&team->crew);
    return team->error ? solver_stop(team->leader, team->error) : TF24_OK;
}
