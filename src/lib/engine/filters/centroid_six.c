#include "lib/engine/filters/centroid_six.h"

#include "lib/engine/filters/exact_doubles.h"

#include <math.h>
#include <string.h>

enum {
    ALL_LEAVES = (1 << SEVEN_LEAVES) - 1,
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
    bool has_given_up;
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
    meetings->has_given_up |= isnan(size);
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
    if (!latest_has(meetings, size)) {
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

bool centroid_six_find_meetings(const double *leaves, atomic_bool *is_in_meeting)
{
    struct meetings meetings;
    memset(&meetings, 0, offsetof(struct meetings, pool));
    meetings.unused = meetings.pool;
    struct branch_values *branches = meetings.branches;
    for (unsigned set = 1; set < ALL_LEAVES; set++)
        if (__builtin_popcount(set) < 3)
            build(&meetings, set, leaves);
    for (unsigned triple = 1; triple < ALL_LEAVES && !meetings.has_given_up; triple++) {
        if (__builtin_popcount(triple) != 3)
            continue;
        build(&meetings, triple, leaves);
        /* A triple that is not built yet is empty, and will meet this one when its turn comes. */
        const unsigned rest = ALL_LEAVES - triple;
        const unsigned others = rest & (rest - 1);
        for (unsigned a = others; a; a = (a - 1) & others)
            if (meet(&meetings, branches[a], branches[rest - a]))
                is_in_meeting[triple] = is_in_meeting[a] = is_in_meeting[rest - a] = true;
    }
    return !meetings.has_given_up;
}
