/* A run is an expression's outermost sum or product, flattened but with its padding still in, since
 * the step above may extend it. A canonical form is a run with the padding taken out. Both speak of
 * magnitudes only, and equal canonical forms are one object. */
#pragma once

#include "lib/engine/workspace/workspace.h"

/* Each operator after the power has the next kind. */
enum run_kind { RUN_CARD, RUN_SUM, RUN_PRODUCT, RUN_POWER };

/* It is packed because a long list holds millions. */
struct __attribute__((packed)) item {
    struct canonical *canonical;
    bool inverse; /* subtracted, a divisor, or a negative exponent */
};

/* Copies are cut short after their last item. */
struct run {
    uint64_t hash;
    uint8_t kind; /* an enum run_kind */
    uint8_t count;
    struct item items[TF24_MAX_NUMBERS]; /* sorted, in a sum or a product */
};

struct canonical {
    struct trie_node node;
    const struct run *run;
    uint64_t weight;                   /* how many cards it uses, and then which */
    mpq_srcptr value;                  /* up to sign */
    const struct expression *simplest; /* of the whole solutions that have this form */
};
