#include "lib/engine/workspace/values.h"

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
    return rational_equal(((const struct found *)record)->value, value);
}

static void collect(struct thread *thread, struct collection *collection, mpq_srcptr value)
{
    const uint64_t hash = rational_hash(value);
    if (trie_find(&collection->seen, hash, holds_value, value))
        return;
    struct found *found = arena_take(&thread->scratch, sizeof *found);
    if (!thread_got(thread, found) || !(found->value = thread_copy(thread, value)))
        return;
    found->earlier = collection->latest;
    collection->latest = found;
    collection->count++;
    trie_add(&collection->seen, hash, &found->node, NULL, NULL);
}

/* Into the thread's spare number. Returns whether the rules allow it. */
static bool make_value(struct thread *thread, enum move move, mpq_srcptr a, mpq_srcptr b)
{
    return move_apply(thread->spare, move, a, b) &&
           rules_allow(&thread->workspace->plan.rules, thread->spare);
}

static void collect_pair(struct thread *thread, struct collection *collection, mpq_srcptr a,
                         mpq_srcptr b)
{
    const struct workspace *workspace = thread->workspace;
    for (unsigned moves = workspace->moves; moves && thread_work(thread, WORK_OF_EXACT_STEP);)
        if (make_value(thread, bits_take(&moves), a, b))
            collect(thread, collection, thread->spare);
}

static struct values *new_values(struct thread *thread, size_t count)
{
    struct values *values = thread_take(thread, sizeof *values + count * sizeof(mpq_srcptr));
    if (values)
        values->count = count;
    return values;
}

static struct values *list_card(struct thread *thread, const struct part *part)
{
    struct values *values = new_values(thread, 1);
    if (values)
        values->items[0] = thread->workspace->cards[__builtin_ctz(part->cards)].value;
    return values;
}

/* So few values need no hashing. */
static struct values *list_pair(struct thread *thread, struct part *part)
{
    const struct workspace *workspace = thread->workspace;
    unsigned cards = part->cards;
    const mpq_srcptr a = workspace->cards[bits_take(&cards)].value;
    const mpq_srcptr b = workspace->cards[bits_take(&cards)].value;
    struct values *values = new_values(thread, MOVE_COUNT);
    size_t count = 0;
    for (unsigned moves = workspace->moves; moves && thread_work(thread, WORK_OF_EXACT_STEP);) {
        bool is_new = make_value(thread, bits_take(&moves), a, b);
        for (size_t i = 0; i < count && is_new; i++)
            is_new = !rational_equal(values->items[i], thread->spare);
        if (is_new && (values->items[count] = thread_copy(thread, thread->spare)))
            count++;
    }
    if (thread->error)
        return NULL;
    values->count = count;
    return values;
}

static struct values *list_combinations(struct thread *thread, struct part *part)
{
    /* The sides come first, as they too need the scratch arena. */
    const struct splits *splits = part_splits(thread, part);
    if (!splits)
        return NULL;
    for (size_t i = 0; i < splits->count; i++)
        if (!part_values(thread, splits->items[i].a) || !part_values(thread, splits->items[i].b))
            return NULL;

    struct collection collection = {0};
    for (size_t i = 0; i < splits->count; i++) {
        const struct values *as = splits->items[i].a->values;
        const struct values *bs = splits->items[i].b->values;
        for (size_t a = 0; a < as->count && !thread->error; a++)
            for (size_t b = 0; b < bs->count; b++)
                collect_pair(thread, &collection, as->items[a], bs->items[b]);
    }
    struct values *values = thread->error ? NULL : new_values(thread, collection.count);
    for (const struct found *found = collection.latest; values && found; found = found->earlier)
        values->items[--collection.count] = found->value;
    arena_reset(&thread->scratch);
    return values;
}

const struct values *values_build(struct thread *thread, struct part *part)
{
    const struct values *values = part->size == 1   ? list_card(thread, part)
                                  : part->size == 2 ? list_pair(thread, part)
                                                    : list_combinations(thread, part);
    if (values)
        atomic_store_explicit(&part->values, values, memory_order_release);
    return values;
}
