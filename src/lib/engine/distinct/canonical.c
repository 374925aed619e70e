#include "lib/engine/distinct/canonical.h"

#include "lib/engine/distinct/padding.h"

#include <string.h>

/* A weight has four bits for each magnitude in the hand, and the count of cards above those. */
enum { BITS_OF_MAGNITUDE = 4, CARD_COUNT_SHIFT = BITS_OF_MAGNITUDE * TF24_MAX_NUMBERS };

static bool item_comes_before(struct item first, struct item second)
{
    if (first.canonical->node.hash != second.canonical->node.hash)
        return first.canonical->node.hash < second.canonical->node.hash;
    if (first.canonical == second.canonical)
        return first.inverse < second.inverse;
    return (uintptr_t)first.canonical < (uintptr_t)second.canonical;
}

static size_t run_bytes(const struct run *run)
{
    return offsetof(struct run, items) + run->count * sizeof(struct item);
}

static void run_start(struct run *run, enum run_kind kind)
{
    run->hash = kind * GOLDEN_RATIO_64;
    run->kind = (uint8_t)kind;
    run->count = 0;
}

static inline void run_add(struct run *run, struct item item)
{
    assert(run->count < COUNT_OF(run->items));
    unsigned place = run->count++;
    for (; place > 0 && item_comes_before(item, run->items[place - 1]); place--)
        run->items[place] = run->items[place - 1];
    run->items[place] = item;
    run->hash +=
        item.inverse ? item.canonical->node.hash * GOLDEN_RATIO_64 : item.canonical->node.hash;
}

static void run_add_some(struct run *run, const struct run *source, unsigned chosen, bool invert)
{
    for (unsigned i = 0; i < source->count; i++)
        if (chosen >> i & 1)
            run_add(run,
                    (struct item){source->items[i].canonical, source->items[i].inverse != invert});
}

static inline bool run_add_operand(struct search_context *context, struct run *run,
                                   struct expression *operand, bool inverse)
{
    if (operand->run && operand->run->kind == run->kind) {
        run_add_some(run, operand->run, ~0U, inverse);
        return true;
    }
    struct canonical *canonical = canonical_of(context, operand);
    if (!canonical)
        return false;
    if (run->kind == RUN_SUM && mpq_sgn(operand->value) < 0)
        inverse = !inverse;
    if (canonical->run->kind == run->kind)
        run_add_some(run, canonical->run, ~0U, inverse);
    else
        run_add(run, (struct item){canonical, inverse});
    return true;
}

/* A power, a factorial or a root is one item, whose operands keep their places. */
static bool run_of_function(struct search_context *context, struct run *run, const struct op *op,
                            struct expression *left, struct expression *right)
{
    /* 0!! is 0!. No other operand is changed into one value by two operators. */
    if (op->id == TF24_DOUBLE_FACTORIAL && rational_is_zero(left->value))
        op = operator_of(TF24_FACTORIAL);
    run_start(run, (enum run_kind)(RUN_POWER + (op - operator_of(TF24_POWER))));
    struct expression *const operands[] = {left, right};
    for (; run->count < COUNT_OF(operands) && operands[run->count]; run->count++) {
        const struct item item = {canonical_of(context, operands[run->count]),
                                  run->count == 1 && mpq_sgn(right->value) < 0};
        if (!item.canonical)
            return false;
        run->items[run->count] = item;
        run->hash = scramble(run->hash + item.canonical->node.hash + item.inverse);
    }
    return true;
}

bool run_of_step(struct search_context *context, struct run *run, const struct expression *step)
{
    const struct op *op = expression_operator(step);
    struct expression *left = step->b_first ? step->b : step->a;
    struct expression *right = step->b_first ? step->a : step->b;
    /* A minus sign turns a sum round, and leaves any other run as it is. */
    if (op->priority == PRIORITY_SIGN && left->run && left->run->kind > RUN_PRODUCT) {
        memcpy(run, left->run, run_bytes(left->run));
        return true;
    }
    if (op->priority == PRIORITY_SIGN) {
        run_start(run, left->run ? left->run->kind : RUN_SUM);
        return run_add_operand(context, run, left, run->kind == RUN_SUM);
    }
    if (!(op->id & ARITHMETIC))
        return run_of_function(context, run, op, left, right);
    run_start(run, op->priority == PRIORITY_SUM ? RUN_SUM : RUN_PRODUCT);
    return run_add_operand(context, run, left, false) &&
           run_add_operand(context, run, right, op->is_inverse);
}

bool run_equal(const struct run *first, const struct run *second)
{
    if (first->hash != second->hash || first->kind != second->kind || first->count != second->count)
        return false;
    for (unsigned i = 0; i < first->count; i++)
        if (first->items[i].canonical != second->items[i].canonical ||
            first->items[i].inverse != second->items[i].inverse)
            return false;
    return true;
}

const struct run *run_copy(struct search_context *context, const struct run *run)
{
    void *copy = context_allocate(context, run_bytes(run));
    return copy ? memcpy(copy, run, run_bytes(run)) : NULL;
}

static bool is_canonical_of(const void *canonical, const void *run)
{
    return run_equal(((const struct canonical *)canonical)->run, run);
}

/* The run is copied, unless it equals `lasting`, which may be NULL. */
static struct canonical *intern(struct search_context *context, const struct run *run,
                                const struct run *lasting, uint64_t weight, mpq_srcptr value)
{
    const uint64_t hash = scramble(run->hash);
    trie *canonicals =
        &context->workspace->canonicals[hash >> 32 & context->workspace->canonical_mask];
    struct canonical *canonical = trie_find(canonicals, hash, is_canonical_of, run);
    if (canonical)
        return canonical;
    canonical = context_allocate(context, sizeof *canonical);
    run = lasting && run_equal(lasting, run) ? lasting : run_copy(context, run);
    if (!canonical || !run)
        return NULL;
    canonical->run = run;
    canonical->weight = weight;
    canonical->value = value;
    canonical->simplest = NULL;
    return trie_add(canonicals, hash, &canonical->node, is_canonical_of, run);
}

/* Numbers compare by value. A joined number such as 44 matches no card, so it is keyed by the hash
 * of its value, or by the next free key if two hashes collide. */
static struct canonical *canonical_of_numeral(struct search_context *context,
                                              const struct expression *number)
{
    const struct workspace *workspace = context->workspace;
    unsigned first = 0;
    while (first < workspace->size &&
           !rational_same_magnitude(workspace->cards[first].value, number->value))
        first++;
    struct run run;
    run_start(&run, RUN_CARD);
    run.hash += first < workspace->size ? first + 1 : rational_hash(number->value);
    const uint64_t weight = UINT64_C(1) << CARD_COUNT_SHIFT | (uint64_t)(first < workspace->size)
                                                                  << (BITS_OF_MAGNITUDE * first);
    struct canonical *canonical = intern(context, &run, NULL, weight, number->value);
    for (; canonical && !rational_same_magnitude(canonical->value, number->value);
         canonical = intern(context, &run, NULL, weight, number->value))
        run.hash++;
    return canonical;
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

static struct canonical *canonical_of_step(struct search_context *context,
                                           const struct expression *step)
{
    const enum run_kind kind = step->run->kind;
    const bool has_padding = kind <= RUN_PRODUCT && !context->workspace->plan.rules.ordered;
    const struct selection selection =
        has_padding ? padding_remove(context, step->run, step->value) : select_all(step->run);
    if (kind > RUN_PRODUCT)
        return intern(context, step->run, step->run, selection.weight, step->value);
    const bool negate = kind == RUN_SUM && mpq_sgn(step->value) < 0;
    struct run run;
    run_start(&run, kind);
    run_add_some(&run, step->run, selection.items, negate);
    if ((has_padding || kind == RUN_SUM) && is_neutral(kind, step->value) && is_upside_down(&run)) {
        run_start(&run, kind);
        run_add_some(&run, step->run, selection.items, true);
    }
    if (run.count == 1 && !run.items[0].inverse)
        return run.items[0].canonical;
    return intern(context, &run, step->run, selection.weight, step->value);
}

struct canonical *canonical_of(struct search_context *context, struct expression *expression)
{
    struct canonical *canonical =
        atomic_load_explicit(&expression->canonical, memory_order_acquire);
    if (canonical)
        return canonical;
    canonical = expression->run ? canonical_of_step(context, expression)
                                : canonical_of_numeral(context, expression);
    if (canonical)
        atomic_store_explicit(&expression->canonical, canonical, memory_order_release);
    return canonical;
}
