#include "lib/engine/record/families.h"

#include "lib/engine/distinct/canonical.h"

enum { FEWEST_BITS = 3 };

/* With no run, this gives the first empty slot. */
static struct family *slot_of(const struct families *families, uint64_t hash, const struct run *run)
{
    const size_t mask = ((size_t)1 << families->bits) - 1;
    for (size_t i = (size_t)hash;; i++) {
        struct family *slot = &families->slots[i & mask];
        if (!slot->simplest || (run && slot->hash == hash && run_equal(slot->simplest->run, run)))
            return slot;
    }
}

void families_release(struct search_context *context, struct families *families)
{
    if (families->slots) {
        /* A spare table starts with a link to the next one of its size. */
        memcpy(families->slots, (void *)&context->spare_tables[families->bits], sizeof(void *));
        context->spare_tables[families->bits] = families->slots;
    }
    *families = (struct families){0};
}

static bool grow(struct search_context *context, struct families *families)
{
    struct families larger = {families->count, LARGER(families->bits + 1, FEWEST_BITS), NULL};
    const size_t bytes = sizeof *larger.slots << larger.bits;
    larger.slots = context->spare_tables[larger.bits];
    if (larger.slots)
        memcpy((void *)&context->spare_tables[larger.bits], larger.slots, sizeof(void *));
    else if (!(larger.slots = context_allocate(context, bytes)))
        return false;
    memset(larger.slots, 0, bytes);
    for (size_t i = 0; families->slots && i < (size_t)1 << families->bits; i++)
        if (families->slots[i].simplest)
            *slot_of(&larger, families->slots[i].hash, NULL) = families->slots[i];
    families_release(context, families);
    *families = larger;
    return true;
}

struct family *families_find(struct search_context *context, struct families *families,
                             const struct run *run)
{
    if (4 * families->count >= ((size_t)3 << families->bits) - 3 && !grow(context, families))
        return NULL;
    const uint64_t hash = scramble(run->hash);
    struct family *slot = slot_of(families, hash, run);
    families->count += !slot->simplest;
    slot->hash = hash;
    return slot;
}
