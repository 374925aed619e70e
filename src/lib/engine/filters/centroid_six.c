#include "lib/engine/filters/centroid_six.h"

#include "lib/engine/filters/exact_doubles.h"

#include <math.h>
#include <string.h>

enum {
    ALL_LEAVES = (1 << SEVEN_LEAVES) - 1,
    GOAL_LEAF = 1 << SIX_CARDS,
    MOST_OF_TRIPLE = 3 * COMBINATIONS * COMBINATIONS,
    MOST_VALUES = 7 + 21 * COMBINATIONS + 35 * MOST_OF_TRIPLE,
    SLOT_BITS = 14
};

/* All that a set of leaves can make, up to sign. */
struct branch_values {
    struct fraction *values;
    size_t count;
};

struct meetings {
    struct branch_values branches[ALL_LEAVES];
    struct fraction *unused; /* the rest of the pool */
    bool has_met_nan;
    unsigned latest;                /* the branch that was built last */
    double sizes[MOST_OF_TRIPLE];   /* of its values */
    uint8_t owners[1 << SLOT_BITS]; /* by the hash of a size: the last branch to have had one */
    struct fraction pool[MOST_VALUES];
};

INLINED uint8_t *owner_of(struct meetings *meetings, double size)
{
    uint64_t bits = 0;
    memcpy(&bits, &size, sizeof bits);
    return &meetings->owners[bits * GOLDEN_RATIO_64 >> (64 - SLOT_BITS)];
}

INLINED bool latest_has(struct meetings *meetings, double size)
{
    meetings->has_met_nan |= isnan(size);
    if (__builtin_expect(*owner_of(meetings, size) != meetings->latest, 1))
        return false;
    for (size_t i = 0; i < meetings->branches[meetings->latest].count; i++)
        if (meetings->sizes[i] == size)
            return true;
    return false;
}

static void add_if_new(struct meetings *meetings, struct fraction value)
{
    const double size = fabs(value.above / value.below);
    if (!latest_has(meetings, size) && !isnan(size)) {
        *owner_of(meetings, size) = (uint8_t)meetings->latest;
        meetings->sizes[meetings->branches[meetings->latest].count++] = size;
        *meetings->unused++ = value;
    }
}

static void build(struct meetings *meetings, unsigned set, const double *leaves)
{
    meetings->latest = set;
    meetings->branches[set] = (struct branch_values){meetings->unused, 0};
    for (unsigned rest = set; rest;) {
        const unsigned last = bits_take(&rest);
        const struct fraction leaf = {leaves[last], 1};
        const struct branch_values others = meetings->branches[set - (1U << last)];
        if (set == 1U << last)
            add_if_new(meetings, leaf);
        for (size_t i = 0; i < others.count; i++) {
            struct fraction made[COMBINATIONS];
            fractions_combine(made, others.values[i], leaf);
            for (size_t k = 0; k < COMBINATIONS; k++)
                add_if_new(meetings, made[k]);
        }
    }
}

/* Whether a value of each of two branches combines to a value of the latest. */
static bool meet(struct meetings *meetings, struct branch_values as, struct branch_values bs)
{
    for (size_t a = 0; a < as.count; a++) {
        for (size_t b = 0; b < bs.count; b++) {
            struct fraction made[COMBINATIONS];
            fractions_combine(made, as.values[a], bs.values[b]);
#pragma GCC unroll 5
            for (size_t k = 0; k < COMBINATIONS; k++)
                if (latest_has(meetings, fabs(made[k].above / made[k].below)))
                    return true;
        }
    }
    return false;
}

/* Zero over zero is no value of any cards. But if the leaves include the goal, it may mean that
 * anything will do, as beside a factor of zero. This returns whether that has happened. */
static bool must_give_up(struct meetings *meetings, unsigned leaves)
{
    const bool has_met_nan = meetings->has_met_nan;
    meetings->has_met_nan = false;
    return has_met_nan && leaves & GOAL_LEAF;
}

bool centroid_six_find_meetings(const double *leaves, atomic_bool *is_in_meeting)
{
    struct meetings meetings;
    memset(&meetings, 0, offsetof(struct meetings, pool));
    meetings.unused = meetings.pool;
    struct branch_values *branches = meetings.branches;
    for (int size = 1; size <= 3; size++) {
        for (unsigned set = 1; set < ALL_LEAVES; set++) {
            if (__builtin_popcount(set) != size)
                continue;
            build(&meetings, set, leaves);
            if (must_give_up(&meetings, set))
                return false;
            /* A triple that is not built yet is empty, and will meet this one in its own turn. */
            const unsigned rest = ALL_LEAVES - set;
            const unsigned others = size == 3 ? rest & (rest - 1) : 0;
            for (unsigned a = others; a; a = (a - 1) & others)
                if (meet(&meetings, branches[a], branches[rest - a]))
                    is_in_meeting[set] = is_in_meeting[a] = is_in_meeting[rest - a] = true;
            if (must_give_up(&meetings, rest))
                return false;
        }
    }
    return true;
}
