#include "lib/engine/backward/backward.h"

#include "lib/engine/filters/residue_table.h"

void backward_init(struct backward *backward, const struct settings *settings)
{
    struct workspace *workspace = &backward->workspace;
    workspace->limits.settings = settings;
    workspace->modulus = &backward->modulus;
    thread_init(&workspace->main, workspace, &workspace->limits);
    workspace->main.is_main = true;
    backward->parallel.workspace = workspace;
}

void backward_free(struct backward *backward)
{
    thread_free(&backward->workspace.main);
}

void backward_release(struct backward *backward)
{
    parallel_release(&backward->parallel);
    thread_reset(&backward->workspace.main);
}

static struct expression *search_root(void *parallel, struct part *part, mpq_srcptr value)
{
    return parallel_search(parallel, part, value);
}

static void ask(struct backward *backward, const struct question *question,
                struct findings *findings)
{
    if (question->keep <= KEEP_SIMPLEST)
        roots_find_one(&backward->parallel, question, findings);
    else
        roots_find_all(&backward->workspace, search_root, &backward->parallel, findings);
}

/* Returns whether a failed attempt can be repeated on better terms. Out of memory, threads give way
 * to exactly the attempts that one thread makes, so they never lose an answer. */
static bool prepare_retry(struct backward *backward)
{
    struct workspace *workspace = &backward->workspace;
    const tf24_error error = workspace->main.error;
    if (error == ERROR_UNSUITABLE_PRIME)
        modulus_init(&backward->modulus, modulus_next_prime(&backward->modulus));
    else if (error == TF24_ERROR_MEMORY && backward->parallel.threads)
        workspace->plan.uses_threads = false;
    else if (error == TF24_ERROR_MEMORY && workspace->limits.budget.reached &&
             !workspace->limits.is_frugal)
        workspace->limits.is_frugal = true;
    else
        return false;
    backward_release(backward);
    return true;
}

tf24_error backward_ask(struct backward *backward, const struct question *question,
                        const struct plan *plan, struct findings *findings)
{
    struct workspace *workspace = &backward->workspace;
    const struct settings *settings = workspace->limits.settings;
    const uint64_t prime = settings->tuning.modulus != 0 ? settings->tuning.modulus : USUAL_PRIME;
    if (backward->modulus.prime != prime)
        modulus_init(&backward->modulus, prime);
    workspace->plan = *plan;
    workspace->moves = moves_allowed(&plan->rules);
    limits_begin(&workspace->limits);
    do {
        *findings = (struct findings){0};
        if (parts_create(workspace, question))
            ask(backward, question, findings);
    } while (prepare_retry(backward));
    return workspace->main.error;
}
