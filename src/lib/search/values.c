#include "lib/search/values.h"

#include "lib/search/parts.h"
#include "lib/search/worker.h"

struct found {
    struct trie_node node;
    mpq_srcptr value;
    struct found *earlier;
};

struct collection {
    size_t count;
    struct found *latest;
    trie seen;
};

static bool holds_value(const void *record, const void *value)
{
    return mpq_equal(((const struct found *)record)->value, value);
}

static void collect(struct worker *worker, struct collection *collection, mpq_srcptr value)
{
    const uint64_t hash = rational_hash(value);
    if (trie_find(&collection->seen, hash, holds_value, value))
        return;
    struct found *found = arena_take(&worker->scratch, sizeof *found);
    if (!worker_got(worker, found) || !(found->value = worker_copy(worker, value)))
        return;
    found->earlier = collection->latest;
    collection->latest = found;
    collection->count++;
    trie_add(&collection->seen, hash, &found->node);
}

static void collect_pair(struct worker *worker, struct collection *collection, mpq_srcptr a,
                         mpq_srcptr b)
{
    const struct search *search = worker->search;
    for (unsigned moves = search->moves; moves && worker_work(worker, WORK_OF_EXACT_STEP);)
        if (move_apply(worker->spare, moves_take(&moves), a, b) &&
            rules_allow(&search->rules, worker->spare))
            collect(worker, collection, worker->spare);
}

static struct values *new_values(struct worker *worker, size_t count)
{
    struct values *values = worker_take(worker, sizeof *values + count * sizeof(mpq_srcptr));
    if (values)
        values->count = count;
    return values;
}

static struct values *list_card(struct worker *worker, const struct part *part)
{
    struct values *values = new_values(worker, 1);
    if (values)
        values->items[0] = worker->search->cards[__builtin_ctz(part->cards)].value;
    return values;
}

static struct values *list_combinations(struct worker *worker, struct part *part)
{
    /* The sides come first, as they too need the scratch arena. */
    const struct splits *splits = part_splits(worker, part);
    if (!splits)
        return NULL;
    for (size_t i = 0; i < splits->count; i++)
        if (!part_values(worker, splits->items[i].a) || !part_values(worker, splits->items[i].b))
            return NULL;

    struct collection collection = {0};
    for (size_t i = 0; i < splits->count; i++) {
        const struct values *as = splits->items[i].a->values;
        const struct values *bs = splits->items[i].b->values;
        for (size_t a = 0; a < as->count && !worker->error; a++)
            for (size_t b = 0; b < bs->count; b++)
                collect_pair(worker, &collection, as->items[a], bs->items[b]);
    }
    struct values *values = worker->error ? NULL : new_values(worker, collection.count);
    for (const struct found *found = collection.latest; values && found; found = found->earlier)
        values->items[--collection.count] = found->value;
    arena_reset(&worker->scratch);
    return values;
}

const struct values *values_build(struct worker *worker, struct part *part)
{
    const struct values *values =
        part->size == 1 ? list_card(worker, part) : list_combinations(worker, part);
    if (values)
        atomic_store_explicit(&part->values, values, memory_order_release);
    return values;
}
