#include "lib/engine/filters/centroid.h"

#include "lib/engine/filters/residue_keys.h"

#include <stdlib.h>

enum {
    BATCH = 256,
    BYTES_OF_KEY = 24,
    BYTES_TO_BUILD_KEY = 64,
    MOST_MEETINGS = 2048,
    MOST_KEYS_OF_SMALLER_SIDE = 2048 /* it has at most four leaves */
};

/* The most keys of a set of leaves: the inequivalent expressions up to sign, OEIS A182173 halved.
 */
static const uint32_t most_keys[] = {0, 1, 5, 47, 733, 15907, 443825};

/* A set of leaves has a bit for each card of the root, and the highest bit for the goal. */
struct branch {
    const struct residue_table *table;
    struct arena arena;
    atomic_bool has_zero;
    atomic_bool is_in_meeting;
};

struct centroids {
    const struct part *root;
    unsigned all;
    unsigned goal_leaf;
    unsigned largest_branch; /* without the goal; with it, a branch may have half the leaves */
    unsigned stage;          /* the size of the tables being built, and then the meetings */
    uint64_t leaves[TF24_MAX_NUMBERS + 1];
    atomic_bool has_given_up;
    atomic_uint meetings;
    unsigned *items;
    struct branch branches[];
};

static unsigned size_of(unsigned leaves)
{
    return (unsigned)__builtin_popcount(leaves);
}

uint64_t centroids_work(unsigned size)
{
    static const uint64_t works[] = {[8] = 1500000, 15000000, 300000000, 6000000000};
    return size < COUNT_OF(works) ? works[size] : 0;
}

/* The biggest branches that hold the goal are in no bigger one, so they are not kept. */
static bool is_kept(const struct centroids *centroids, unsigned leaves)
{
    return size_of(leaves) <= centroids->largest_branch &&
           !(leaves & centroids->goal_leaf && 2 * size_of(leaves) + 2 > size_of(centroids->all));
}

static bool may_go_on(struct centroids *centroids, struct thread *thread, uint64_t work)
{
    if (!thread_work(thread, work))
        atomic_store(&centroids->has_given_up, true);
    return !atomic_load_explicit(&centroids->has_given_up, memory_order_relaxed);
}

static void note_zero(struct centroids *centroids, unsigned leaves)
{
    atomic_store(&centroids->branches[leaves].has_zero, true);
    const unsigned rest = centroids->all - leaves;
    for (unsigned other = rest; other; other = (other - 1) & rest)
        if (atomic_load(&centroids->branches[other].has_zero))
            atomic_store(&centroids->has_given_up, true);
}

static bool holds(const struct residue_table *table, uint64_t key)
{
    for (size_t i = 0; i < table->count; i++)
        if (table->keys[i] == key)
            return true;
    return false;
}

static inline bool holds_residue(const struct residue_table *copy,
                                 const struct residue_table *table, const struct modulus *modulus,
                                 uint64_t residue)
{
    const uint64_t key = modulus_key(modulus, residue);
    return residue_table_may_hold(copy, key) && holds(table, key);
}

static bool scan(const struct residue_table *table, const struct modulus *shared_modulus,
                 struct residue a, const uint64_t *bs, const uint64_t *reciprocals, size_t count)
{
    const struct modulus modulus = *shared_modulus;
    const struct residue_table copy = *table;
    for (size_t i = 0; i < count; i++)
        if (holds_residue(&copy, table, &modulus, modulus_add(&modulus, a.value, bs[i])) ||
            holds_residue(&copy, table, &modulus, modulus_subtract(&modulus, a.value, bs[i])) ||
            holds_residue(&copy, table, &modulus, modulus_multiply(&modulus, a.value, bs[i])) ||
            holds_residue(&copy, table, &modulus,
                          modulus_multiply(&modulus, a.value, reciprocals[i])) ||
            holds_residue(&copy, table, &modulus, modulus_multiply(&modulus, a.reciprocal, bs[i])))
            return true;
    return false;
}

/* What is done with each pair of keys from two tables: one of the last two is NULL. */
struct pairing {
    const struct residue_table *as;
    const struct residue_table *bs;
    struct key_set *entered_in;
    const struct residue_table *looked_up_in;
};

/* Returns whether a look-up hit. */
static bool pair_up(struct centroids *centroids, struct thread *thread, struct pairing pairing)
{
    const struct modulus *modulus = thread->workspace->modulus;
    const bool swap = pairing.as->count > pairing.bs->count;
    const struct residue_table *as = swap ? pairing.bs : pairing.as;
    const struct residue_table *bs = swap ? pairing.as : pairing.bs;
    uint64_t a_reciprocals[MOST_KEYS_OF_SMALLER_SIDE];
    assert(as->count <= COUNT_OF(a_reciprocals));
    modulus_invert_all(a_reciprocals, modulus, as->keys, as->count);
    for (size_t first = 0; first < bs->count; first += BATCH) {
        const size_t count = SMALLER(bs->count - first, BATCH);
        uint64_t reciprocals[BATCH];
        modulus_invert_all(reciprocals, modulus, bs->keys + first, count);
        for (size_t i = 0; i < as->count && may_go_on(centroids, thread, count); i++) {
            const struct residue a = {as->keys[i], a_reciprocals[i]};
            struct key_set *keys = pairing.entered_in;
            /* With zero among the keys, there could be more than foreseen. */
            if (keys && keys->count + count * KEYS_OF_PAIR >= keys->capacity)
                atomic_store(&centroids->has_given_up, true);
            else if (keys)
                residue_keys_combine(keys, modulus, ARITHMETIC, a, bs->keys + first, reciprocals,
                                     count);
            else if (scan(pairing.looked_up_in, modulus, a, bs->keys + first, reciprocals, count))
                return true;
        }
    }
    return false;
}

static void build(struct centroids *centroids, struct thread *thread, unsigned leaves)
{
    struct branch *branches = centroids->branches;
    struct key_set keys = {0};
    if (key_set_reserve(&keys, most_keys[size_of(leaves)])) {
        const unsigned first = leaves & -leaves;
        if (leaves == first)
            residue_keys_enter(&keys, thread->workspace->modulus,
                               centroids->leaves[__builtin_ctz(leaves)]);
        for (unsigned a = leaves - first; a; a = (a - 1) & (leaves - first))
            pair_up(centroids, thread,
                    (struct pairing){branches[a].table, branches[leaves - a].table, &keys, NULL});
        branches[leaves].table = residue_table_pack(&branches[leaves].arena, &keys);
        if (key_set_has(&keys, 1))
            note_zero(centroids, leaves);
    }
    if (!branches[leaves].table)
        atomic_store(&centroids->has_given_up, true);
    key_set_free(&keys);
}

static bool meet(struct centroids *centroids, struct thread *thread, const unsigned *three)
{
    const struct residue_table *tables[3];
    size_t largest = 0;
    for (size_t i = 0; i < 3; i++) {
        tables[i] = centroids->branches[three[i]].table;
        largest = tables[i]->count > tables[largest]->count ? i : largest;
    }
    return pair_up(centroids, thread,
                   (struct pairing){tables[(largest + 1) % 3], tables[(largest + 2) % 3], NULL,
                                    tables[largest]});
}

static void find_meetings(struct centroids *centroids, struct thread *thread, unsigned with_goal)
{
    if (!is_kept(centroids, with_goal))
        build(centroids, thread, with_goal);
    const unsigned rest = centroids->all - with_goal;
    const unsigned others = rest & (rest - 1);
    for (unsigned a = others; a && may_go_on(centroids, thread, 1); a = (a - 1) & others) {
        const unsigned three[] = {with_goal, a, rest - a};
        if (!is_kept(centroids, a) || !is_kept(centroids, rest - a) ||
            !meet(centroids, thread, three))
            continue;
        for (size_t i = 0; i < COUNT_OF(three); i++)
            atomic_store(&centroids->branches[three[i]].is_in_meeting, true);
        if (atomic_fetch_add(&centroids->meetings, 1) == MOST_MEETINGS)
            atomic_store(&centroids->has_given_up, true);
    }
    if (!is_kept(centroids, with_goal))
        arena_free(&centroids->branches[with_goal].arena);
}

void centroids_work_on(void *context, struct thread *thread, size_t item)
{
    struct centroids *centroids = context;
    if (may_go_on(centroids, thread, 1))
        (centroids->stage <= centroids->largest_branch ? build : find_meetings)(
            centroids, thread, centroids->items[item]);
}

size_t centroids_next_stage(struct centroids *centroids)
{
    if (centroids->has_given_up || ++centroids->stage > centroids->largest_branch + 1)
        return 0;
    size_t count = 0;
    for (unsigned leaves = 1; leaves < centroids->all; leaves++)
        if (centroids->stage <= centroids->largest_branch
                ? size_of(leaves) == centroids->stage && is_kept(centroids, leaves)
                : leaves & centroids->goal_leaf && 2 * size_of(leaves) <= size_of(centroids->all))
            centroids->items[count++] = leaves;
    return count;
}

static uint64_t bytes_needed(const struct centroids *centroids, unsigned threads)
{
    uint64_t bytes =
        (uint64_t)threads * most_keys[size_of(centroids->all) / 2] * BYTES_TO_BUILD_KEY;
    for (unsigned leaves = 1; leaves < centroids->all; leaves++)
        bytes += is_kept(centroids, leaves) ? most_keys[size_of(leaves)] * BYTES_OF_KEY : 0;
    return bytes;
}

/* A number that the prime does not suit is zero or infinite. */
static uint64_t leaf_of(const struct workspace *workspace, mpq_srcptr number)
{
    struct residue residue;
    return modulus_reduce(&residue, workspace->modulus, number) ? residue.value : 0;
}

struct centroids *centroids_new(struct thread *thread, const struct part *root, mpq_srcptr goal)
{
    const struct workspace *workspace = thread->workspace;
    const size_t count = (size_t)2 << root->size;
    const struct centroids plan = {.root = root,
                                   .all = (unsigned)count - 1,
                                   .goal_leaf = 1U << root->size,
                                   .largest_branch = root->size / 2};
    const size_t bytes = sizeof plan + count * (sizeof(struct branch) + sizeof(unsigned));
    if (!thread_can_spare(thread, bytes + bytes_needed(&plan, thread->limits->settings->threads),
                          SAVING_MOST))
        return NULL;
    struct centroids *centroids = calloc(1, bytes);
    if (!thread_got(thread, centroids))
        return NULL;
    *centroids = plan;
    centroids->items = (void *)(centroids->branches + count);
    for (size_t i = 0; i < count; i++)
        centroids->branches[i].arena =
            (struct arena){.budget = &thread->limits->budget, .is_for_one_piece = true};
    size_t leaf = 0;
    for (unsigned cards = root->cards; cards;)
        centroids->leaves[leaf++] = leaf_of(workspace, workspace->cards[bits_take(&cards)].value);
    centroids->leaves[leaf] = leaf_of(workspace, goal);
    return centroids;
}

/* Equal cards stand side by side, and the first of them gives their stride among the parts. */
static struct part *part_of(const struct centroids *centroids, const struct workspace *workspace,
                            unsigned leaves)
{
    struct part *part = workspace->parts;
    for (unsigned cards = centroids->root->cards; cards; leaves >>= 1) {
        const unsigned card = bits_take(&cards);
        struct part **single = workspace->by_size + 1;
        while (single[1]->size == 1 && single[1]->cards <= 1U << card)
            single++;
        part += leaves & 1 ? *single - workspace->parts : 0;
    }
    return part;
}

/* Each step of a solution cuts its tree in two, and one of the two lies within a branch. */
static void mark_barren_parts(struct centroids *centroids, struct workspace *workspace)
{
    struct branch *branches = centroids->branches;
    for (unsigned leaves = centroids->all; leaves > 0; leaves--)
        for (unsigned rest = leaves; rest && branches[leaves].is_in_meeting;)
            branches[leaves - (1U << bits_take(&rest))].is_in_meeting = true;
    for (size_t i = 0; i < workspace->part_count; i++)
        workspace->parts[i].is_barren = true;
    for (unsigned leaves = 1; leaves < centroids->goal_leaf; leaves++)
        if (branches[leaves].is_in_meeting || branches[centroids->all - leaves].is_in_meeting)
            part_of(centroids, workspace, leaves)->is_barren = false;
    settings_note_method(workspace->limits.settings, METHOD_CENTROIDS);
}

void centroids_finish(struct centroids *centroids, struct workspace *workspace)
{
    if (!centroids->has_given_up && !workspace->main.error)
        mark_barren_parts(centroids, workspace);
    for (unsigned leaves = 0; leaves <= centroids->all; leaves++)
        arena_free(&centroids->branches[leaves].arena);
    free(centroids);
}
