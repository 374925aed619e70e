#include "lib/engine/filters/centroid.h"

#include "lib/engine/filters/centroid_six.h"

enum {
    SMALLEST_SHARED_BRANCH = 4, /* smaller tables are built sooner than threads start */
    BYTES_TO_BUILD_KEY = 64,
    MOST_MEETINGS = 2048,
    MOST_KEYS_OF_SMALLER_SIDE = 2048 /* it has at most four leaves */
};

/* The most keys that a set of leaves can have, by its size. That is the number of inequivalent
 * expressions up to sign, which is half of OEIS A182173. */
static const uint32_t most_keys[] = {0, 1, 5, 47, 733, 15907, 443825};

/* A set of leaves has a bit for each card of the root, and the highest bit for the goal. */
struct branch {
    const struct residue_table *table;
    atomic_bool has_zero;
};

struct centroids {
    const struct part *root;
    const struct modulus *modulus;
    unsigned all;
    unsigned goal_leaf;
    unsigned largest_branch; /* without the goal; with it, a branch may have half the leaves */
    uint64_t leaves[TF24_MAX_NUMBERS + 1];
    atomic_bool has_given_up;
    atomic_uint meetings;
    unsigned *items; /* the sets of leaves that the threads are sharing out */
    size_t item_count;
    struct branch *branches;
    atomic_bool *is_in_meeting; /* for each branch */
};

static unsigned size_of(unsigned leaves)
{
    return (unsigned)__builtin_popcount(leaves);
}

uint64_t centroids_work(unsigned size)
{
    static const uint64_t works[] = {
        [SIX_CARDS] = 48000, [8] = 1500000, 15000000, 300000000, 6000000000};
    return size < COUNT_OF(works) ? works[size] : 0;
}

/* The biggest branches that hold the goal are never part of a bigger branch, so their tables are
 * not kept. */
static bool is_kept(const struct centroids *centroids, unsigned leaves)
{
    return size_of(leaves) <= centroids->largest_branch &&
           !(leaves & centroids->goal_leaf && 2 * size_of(leaves) + 2 > size_of(centroids->all));
}

static bool may_go_on(struct centroids *centroids, struct search_context *context, uint64_t work)
{
    return context_add_work(context, work) &&
           !atomic_load_explicit(&centroids->has_given_up, memory_order_relaxed);
}

/* Residues cannot follow a step on two zeros or infinities, so two such sets end the filter. */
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

/* The work on one pair of tables: what they combine to is entered in a set, or looked up. */
struct table_pair {
    struct centroids *centroids;
    struct search_context *context;
    struct key_set *keys;
    const struct residue_table *third;
};

static bool enter_batch(void *data, struct residue a, const struct residue_batch *bs)
{
    const struct table_pair *pair = data;
    /* With zero among the keys, there could be more than foreseen. */
    if (pair->keys->count + bs->count * KEYS_OF_PAIR >= pair->keys->capacity)
        atomic_store(&pair->centroids->has_given_up, true);
    else
        residue_keys_combine(pair->keys, pair->centroids->modulus, ARITHMETIC, a, bs);
    return may_go_on(pair->centroids, pair->context, bs->count);
}

static bool batch_misses(void *data, struct residue a, const struct residue_batch *batch)
{
    const struct table_pair *pair = data;
    const struct modulus modulus = *pair->centroids->modulus;
    const struct residue_table *table = pair->third;
    const struct residue_table copy = *table; /* which stays in registers */
    const uint64_t *bs = batch->values;
    for (size_t i = 0; i < batch->count; i++)
        if (holds_residue(&copy, table, &modulus, modulus_add(&modulus, a.value, bs[i])) ||
            holds_residue(&copy, table, &modulus, modulus_subtract(&modulus, a.value, bs[i])) ||
            holds_residue(&copy, table, &modulus, modulus_multiply(&modulus, a.value, bs[i])) ||
            holds_residue(&copy, table, &modulus,
                          modulus_multiply(&modulus, a.value, batch->reciprocals[i])) ||
            holds_residue(&copy, table, &modulus, modulus_multiply(&modulus, a.reciprocal, bs[i])))
            return false;
    return may_go_on(pair->centroids, pair->context, batch->count);
}

/* Returns false if the visitor has ended it. */
static bool pair_up(struct table_pair *pair, const struct residue_table *one,
                    const struct residue_table *other, residue_visitor *visit)
{
    const struct modulus *modulus = pair->centroids->modulus;
    const struct residue_table *smaller = one->count > other->count ? other : one;
    uint64_t reciprocals[MOST_KEYS_OF_SMALLER_SIDE];
    struct residue as[MOST_KEYS_OF_SMALLER_SIDE];
    assert(smaller->count <= COUNT_OF(as));
    modulus_invert_all(reciprocals, modulus, smaller->keys, smaller->count);
    for (size_t i = 0; i < smaller->count; i++)
        as[i] = (struct residue){smaller->keys[i], reciprocals[i]};
    return residues_pair_up(modulus, as, smaller->count, smaller == one ? other : one, visit, pair);
}

static void build(struct centroids *centroids, struct search_context *context, unsigned leaves)
{
    struct branch *branches = centroids->branches;
    struct key_set keys = {0};
    if (key_set_reserve(&keys, most_keys[size_of(leaves)])) {
        const unsigned first = leaves & -leaves;
        if (leaves == first)
            residue_keys_enter(&keys, centroids->modulus, centroids->leaves[__builtin_ctz(leaves)]);
        for (unsigned a = leaves - first; a; a = (a - 1) & (leaves - first))
            pair_up(&(struct table_pair){centroids, context, .keys = &keys}, branches[a].table,
                    branches[leaves - a].table, enter_batch);
        branches[leaves].table = residue_table_pack(&context->scratch, &keys);
        if (key_set_has(&keys, 1))
            note_zero(centroids, leaves);
    }
    if (!branches[leaves].table)
        atomic_store(&centroids->has_given_up, true);
    key_set_free(&keys);
}

static void build_item(struct search_context *context, void *data, size_t item)
{
    struct centroids *centroids = data;
    if (may_go_on(centroids, context, 1))
        build(centroids, context, centroids->items[item]);
}

/* Whether a value of each of the two smallest branches combines to a value of the largest. */
static bool meet(struct centroids *centroids, struct search_context *context, const unsigned *three)
{
    const struct residue_table *tables[3];
    size_t largest = 0;
    for (size_t i = 0; i < 3; i++) {
        tables[i] = centroids->branches[three[i]].table;
        largest = tables[i]->count > tables[largest]->count ? i : largest;
    }
    return !pair_up(&(struct table_pair){centroids, context, .third = tables[largest]},
                    tables[(largest + 1) % 3], tables[(largest + 2) % 3], batch_misses);
}

/* Tries one branch that holds the goal with each way to split the other leaves in two. */
static void find_meetings(struct search_context *context, void *data, size_t item)
{
    struct centroids *centroids = data;
    const unsigned with_goal = centroids->items[item];
    if (context->is_main && centroids->root->size == context->workspace->size)
        context->limits->share_done = (double)item / (double)centroids->item_count;
    if (!is_kept(centroids, with_goal))
        build_item(context, centroids, item);
    const unsigned rest = centroids->all - with_goal;
    const unsigned others = rest & (rest - 1);
    for (unsigned a = others; a && may_go_on(centroids, context, 1); a = (a - 1) & others) {
        const unsigned three[] = {with_goal, a, rest - a};
        if (!is_kept(centroids, a) || !is_kept(centroids, rest - a) ||
            !meet(centroids, context, three))
            continue;
        for (size_t i = 0; i < COUNT_OF(three); i++)
            atomic_store(&centroids->is_in_meeting[three[i]], true);
        if (atomic_fetch_add(&centroids->meetings, 1) == MOST_MEETINGS)
            atomic_store(&centroids->has_given_up, true);
    }
    const struct residue_table *table = centroids->branches[with_goal].table;
    if (table && !is_kept(centroids, with_goal))
        arena_release(&context->scratch, table, table->count * sizeof *table->keys);
}

/* Builds the tables size by size, and in a last round looks for meetings. */
static void run_rounds(struct centroids *centroids, struct workspace *workspace)
{
    for (unsigned size = 1; size <= centroids->largest_branch + 1; size++) {
        const bool builds = size <= centroids->largest_branch;
        centroids->item_count = 0;
        for (unsigned leaves = 1; leaves < centroids->all; leaves++)
            if (builds ? size_of(leaves) == size && is_kept(centroids, leaves)
                       : leaves & centroids->goal_leaf &&
                             2 * size_of(leaves) <= size_of(centroids->all))
                centroids->items[centroids->item_count++] = leaves;
        workspace_for(workspace, size >= SMALLEST_SHARED_BRANCH, centroids->item_count,
                      builds ? build_item : find_meetings, centroids);
    }
}

static uint64_t bytes_needed(const struct centroids *centroids, unsigned threads)
{
    uint64_t bytes =
        (uint64_t)threads * most_keys[size_of(centroids->all) / 2] * BYTES_TO_BUILD_KEY;
    for (unsigned leaves = 1; leaves < centroids->all; leaves++)
        bytes += sizeof(struct branch) + sizeof *centroids->items +
                 (is_kept(centroids, leaves) ? most_keys[size_of(leaves)] * BYTES_OF_KEY : 0);
    return bytes;
}

/* A number that the prime does not suit counts as zero or infinite. */
static uint64_t leaf_of(const struct modulus *modulus, mpq_srcptr number)
{
    struct residue residue;
    return modulus_reduce(&residue, modulus, number) ? residue.value : 0;
}

static size_t part_index_of(const struct centroids *centroids, const struct workspace *workspace,
                            unsigned leaves)
{
    size_t index = 0;
    for (unsigned cards = centroids->root->cards; cards; leaves >>= 1)
        index += (leaves & 1) * workspace->card_parts[bits_take(&cards)];
    return index;
}

/* Each step of a solution cuts its tree in two, and one of the two pieces lies within a branch.
 * So a part can be in a solution only if it, or all the other leaves, lie within a branch that is
 * in a meeting. */
static void mark_parts(struct centroids *centroids, const struct workspace *workspace,
                       struct filters *filters)
{
    atomic_bool *is_in_meeting = centroids->is_in_meeting;
    for (unsigned leaves = centroids->all; leaves > 0; leaves--)
        for (unsigned rest = leaves; rest && is_in_meeting[leaves];)
            atomic_init(&is_in_meeting[leaves - (1U << bits_take(&rest))], true);
    for (size_t i = 0; i < workspace->part_count; i++)
        filters->parts[i].is_ruled_out = true;
    for (unsigned leaves = 1; leaves < centroids->goal_leaf; leaves++)
        if (is_in_meeting[leaves] || is_in_meeting[centroids->all - leaves])
            filters->parts[part_index_of(centroids, workspace, leaves)].is_ruled_out = false;
    settings_note_method(workspace->limits.settings, METHOD_CENTROIDS);
}

/* Each of these two returns whether it has found all the meetings. */
static bool meet_in_residues(struct centroids *centroids, struct workspace *workspace,
                             mpq_srcptr goal)
{
    struct search_context *context = &workspace->main;
    const size_t count = centroids->all + 1;
    if (!context_can_spare(context, bytes_needed(centroids, context->limits->settings->threads),
                           SAVING_MOST))
        return false;
    centroids->items = context_allocate(context, count * sizeof *centroids->items);
    centroids->branches = context_allocate_zeros(context, count * sizeof *centroids->branches);
    size_t leaf = 0;
    for (unsigned cards = centroids->root->cards; cards;)
        centroids->leaves[leaf++] =
            leaf_of(centroids->modulus, workspace->cards[bits_take(&cards)].value);
    centroids->leaves[leaf] = leaf_of(centroids->modulus, goal);
    if (!context->error)
        run_rounds(centroids, workspace);
    arena_reset(&context->scratch);
    for (unsigned i = 0; i < workspace->helper_count; i++)
        arena_reset(&workspace->helpers[i].scratch);
    return !centroids->has_given_up && !context->error;
}

static bool meet_in_doubles(struct centroids *centroids, const struct workspace *workspace,
                            mpq_srcptr goal)
{
    double leaves[SEVEN_LEAVES];
    unsigned cards = centroids->root->cards;
    for (size_t i = 0; i < SEVEN_LEAVES; i++) {
        const mpq_srcptr leaf = i < SIX_CARDS ? workspace->cards[bits_take(&cards)].value : goal;
        if (!centroid_six_takes(leaf, i == SIX_CARDS))
            return false;
        leaves[i] = rational_size(leaf);
    }
    return centroid_six_find_meetings(leaves, centroids->is_in_meeting);
}

void centroids_rule_out_parts(struct workspace *workspace, struct filters *filters,
                              const struct part *root, mpq_srcptr goal)
{
    const size_t count = (size_t)2 << root->size;
    struct centroids centroids = {
        root,
        &filters->modulus,
        .all = (unsigned)count - 1,
        .goal_leaf = 1U << root->size,
        .largest_branch = root->size / 2,
        .is_in_meeting = context_allocate_zeros(&workspace->main, count * sizeof(atomic_bool))};
    if (centroids.is_in_meeting &&
        (root->size == SIX_CARDS ? meet_in_doubles(&centroids, workspace, goal)
                                 : meet_in_residues(&centroids, workspace, goal)))
        mark_parts(&centroids, workspace, filters);
}
