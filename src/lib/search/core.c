#include "lib/search/core.h"

#include "lib/search/padding.h"
#include "lib/search/worker.h"

#include <string.h>

/* A weight has four bits for each magnitude in the hand, and the count of cards above those. */
enum { BITS_OF_MAGNITUDE = 4, CARD_COUNT_SHIFT = BITS_OF_MAGNITUDE * TF24_MAX_NUMBERS };

static bool item_comes_before(struct item first, struct item second)
{
    if (first.core == second.core)
        return first.inverse < second.inverse;
    if (first.core->node.hash != second.core->node.hash)
        return first.core->node.hash < second.core->node.hash;
    return (uintptr_t)first.core < (uintptr_t)second.core;
}

static void run_start(struct run *run, enum run_kind kind)
{
    run->hash = kind * GOLDEN_RATIO_64;
    run->kind = kind;
    run->count = 0;
}

static void run_add(struct run *run, struct item item)
{
    unsigned place = run->count++;
    for (; place > 0 && item_comes_before(item, run->items[place - 1]); place--)
        run->items[place] = run->items[place - 1];
    run->items[place] = item;
    run->hash += item.inverse ? item.core->node.hash * GOLDEN_RATIO_64 : item.core->node.hash;
}

static void run_add_some(struct run *run, const struct run *source, unsigned chosen, bool invert)
{
    for (unsigned i = 0; i < source->count; i++)
        if (chosen >> i & 1)
            run_add(run, (struct item){source->items[i].core, source->items[i].inverse != invert});
}

static bool run_add_operand(struct worker *worker, struct run *run, struct form *operand,
                            bool inverse)
{
    if (operand->run && operand->run->kind == run->kind) {
        run_add_some(run, operand->run, ~0U, inverse);
        return true;
    }
    struct core *core = form_core(worker, operand);
    if (!core)
        return false;
    if (run->kind == RUN_SUM && mpq_sgn(operand->value) < 0)
        inverse = !inverse;
    if (core->run->kind == run->kind)
        run_add_some(run, core->run, ~0U, inverse);
    else
        run_add(run, (struct item){core, inverse});
    return true;
}

bool run_of_step(struct worker *worker, struct run *run, const struct form *step)
{
    const tf24_operator op = move_operator(step->move);
    const bool b_first = move_puts_b_first(step->move);
    run_start(run, operator_is_additive(op) ? RUN_SUM : RUN_PRODUCT);
    return run_add_operand(worker, run, b_first ? step->b : step->a, false) &&
           run_add_operand(worker, run, b_first ? step->a : step->b, operator_is_inverse(op));
}

bool run_equal(const struct run *first, const struct run *second)
{
    if (first->hash != second->hash || first->kind != second->kind || first->count != second->count)
        return false;
    for (unsigned i = 0; i < first->count; i++)
        if (first->items[i].core != second->items[i].core ||
            first->items[i].inverse != second->items[i].inverse)
            return false;
    return true;
}

const struct run *run_copy(struct worker *worker, const struct run *run)
{
    const size_t bytes = offsetof(struct run, items) + run->count * sizeof(struct item);
    void *copy = worker_take(worker, bytes);
    return copy ? memcpy(copy, run, bytes) : NULL;
}

static bool is_core_of(const void *core, const void *run)
{
    return run_equal(((const struct core *)core)->run, run);
}

static struct core *intern(struct worker *worker, const struct run *run, uint64_t weight,
                           mpq_srcptr value)
{
    const uint64_t hash = scramble(run->hash);
    struct core *core = trie_find(&worker->search->cores, hash, is_core_of, run);
    if (core)
        return core;
    core = worker_take(worker, sizeof *core);
    run = run_copy(worker, run);
    if (!core || !run)
        return NULL;
    core->run = run;
    core->weight = weight;
    core->value = value;
    core->simplest = NULL;
    trie_add(&worker->search->cores, hash, &core->node);
    return core;
}

static struct core *core_of_card(struct worker *worker, const struct form *card)
{
    unsigned first = 0;
    while (!rational_same_magnitude(worker->search->cards[first].value, card->value))
        first++;
    struct run run;
    run_start(&run, RUN_CARD);
    run.hash += first + 1;
    const uint64_t weight = UINT64_C(1) << CARD_COUNT_SHIFT | UINT64_C(1)
                                                                  << (BITS_OF_MAGNITUDE * first);
    return intern(worker, &run, weight, card->value);
}

static bool is_neutral(enum run_kind kind, mpq_srcptr value)
{
    if (kind == RUN_SUM)
        return rational_is_zero(value);
    return rational_is_whole(value) && mpz_cmpabs_ui(mpq_numref(value), 1) == 0;
}

/* Whether a neutral run has an inverse item where it first differs from its own inverse. */
static bool is_upside_down(const struct run *run)
{
    struct run turned;
    run_start(&turned, run->kind);
    run_add_some(&turned, run, ~0U, true);
    for (unsigned i = 0; i < run->count; i++)
        if (run->items[i].inverse != turned.items[i].inverse)
            return run->items[i].inverse;
    return false;
}

static struct core *core_of_step(struct worker *worker, const struct form *step)
{
    const enum run_kind kind = step->run->kind;
    const struct group group = padding_remove(worker, step->run, step->value);
    const bool negate = kind == RUN_SUM && mpq_sgn(step->value) < 0;
    struct run run;
    run_start(&run, kind);
    run_add_some(&run, step->run, group.items, negate);
    if (is_neutral(kind, step->value) && is_upside_down(&run)) {
        run_start(&run, kind);
        run_add_some(&run, step->run, group.items, true);
    }
    if (run.count == 1 && !run.items[0].inverse)
        return run.items[0].core;
    return intern(worker, &run, group.weight, step->value);
}

struct core *form_core(struct worker *worker, struct form *form)
{
    if (!form->core)
        form->core = form->run ? core_of_step(worker, form) : core_of_card(worker, form);
    return form->core;
}
