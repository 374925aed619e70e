#include "lib/engine/record/verify.h"

enum { LONG_LIST = 4096, LEVELS_FETCHED = 5 };

static void prefetch_level(const struct expression *expression, size_t depth)
{
    if (depth == 0) {
        __builtin_prefetch(expression);
    } else if (expression && expression->a) {
        prefetch_level(expression->a, depth - 1);
        prefetch_level(expression->b, depth - 1);
    }
}

tf24_error verify_one(const struct verifier *verifier, size_t index, tf24_solution *trail)
{
    const struct findings *findings = verifier->findings;
    /* A long list is far out of the cache, so later solutions are fetched a level at a time. */
    for (size_t level = 0; level < LEVELS_FETCHED && findings->count - index > LONG_LIST; level++)
        prefetch_level(findings->expressions[index + 2 * (LEVELS_FETCHED - level)], level);
    const bool is_sound = trail_replay(trail, findings->expressions[index], verifier->arranged,
                                       verifier->puzzle, verifier->rules) &&
                          trail_hits_target(trail, verifier->puzzle) == findings->solvable;
    return is_sound ? TF24_OK : TF24_ERROR_INTERNAL;
}

static void verify_share(struct search_context *context, void *data, size_t share)
{
    const struct verifier *verifier = data;
    const size_t end = SMALLER((share + 1) * LONG_LIST, verifier->findings->count);
    tf24_solution trail;
    trail_init(&trail);
    for (size_t i = share * LONG_LIST;
         i < end && context_add_work(context, verifier->puzzle->size * WORK_OF_EXACT_STEP); i++)
        context->error = verify_one(verifier, i, &trail);
    trail_free(&trail);
}

void verify_all(struct verifier *verifier, struct workspace *workspace)
{
    workspace_for(workspace, true, (verifier->findings->count + LONG_LIST - 1) / LONG_LIST,
                  verify_share, verifier);
}
