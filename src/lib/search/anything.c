#include "lib/search/anything.h"

#include "lib/search/forms.h"
#include "lib/search/parts.h"
#include "lib/search/search.h"
#include "lib/search/values.h"
#include "lib/search/worker.h"

/* Joins the next `count` cards with one move, as shallowly as can be. */
static struct form *join_evenly(struct worker *worker, enum move move, unsigned *cards,
                                unsigned count)
{
    if (count == 1)
        return &worker->search->cards[cards_take(cards)];
    struct form *a = join_evenly(worker, move, cards, count / 2);
    struct form *b = a ? join_evenly(worker, move, cards, count - count / 2) : NULL;
    if (!b || !move_apply(worker->spare, move, a->value, b->value) ||
        !rules_allow(&worker->search->rules, worker->spare))
        return NULL;
    struct goal goal = {.value = worker->spare};
    forms_record(worker, &goal, move, a, b);
    return goal.forms;
}

/* Spares a big part the listing of its values, nearly always. */
static struct form *try_even_joins(struct worker *worker, const struct part *part)
{
    for (unsigned moves = worker->search->moves; moves;) {
        unsigned cards = part->cards;
        struct form *form = join_evenly(worker, moves_take(&moves), &cards, part->size);
        if (form && !rational_is_zero(form->value) &&
            (worker->keep == KEEP_FIRST || form->effort == 0))
            return form;
    }
    return NULL;
}

static struct form *try_every_value(struct worker *worker, struct part *part)
{
    const struct values *values = part_values(worker, part);
    struct form *simplest = NULL;
    for (size_t i = 0; values && i < values->count && !worker->error; i++) {
        if (rational_is_zero(values->items[i]))
            continue;
        for (struct form *form = search_goal(worker, part, values->items[i]); form;
             form = form->next)
            if (!simplest || form_compare(form, simplest) < 0)
                simplest = form;
        if (worker->keep == KEEP_FIRST)
            return simplest;
    }
    struct form *alone = simplest && !worker->error ? worker_take(worker, sizeof *alone) : NULL;
    if (alone) {
        *alone = *simplest;
        alone->next = NULL;
    }
    return alone;
}

struct form *anything_nonzero(struct worker *worker, struct part *part)
{
    if (worker_is_main(worker) && part->nonzero)
        return part->nonzero;
    struct form *form = try_even_joins(worker, part);
    if (!form)
        form = try_every_value(worker, part);
    if (worker_is_main(worker))
        part->nonzero = form;
    return form;
}
