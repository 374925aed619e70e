/* When two solutions are the same: they are if they have the same core. tf24(1) gives the rule.
 *
 * A run is a form's outermost sum or product, flattened but with its padding still in, since the
 * step above may extend it. A core is a run with the padding taken out. Both speak of magnitudes
 * only, and equal cores are one object. */
#ifndef SEARCH_CORE_H
#define SEARCH_CORE_H

#include "lib/search/state.h"

enum run_kind { RUN_CARD, RUN_SUM, RUN_PRODUCT };

struct item {
    struct core *core;
    bool inverse; /* subtracted, or a divisor */
};

/* Copies are cut short after their last item. */
struct run {
    uint64_t hash;
    enum run_kind kind;
    unsigned count;
    struct item items[TF24_MAX_NUMBERS]; /* sorted */
};

struct core {
    struct trie_node node;
    const struct run *run;
    uint64_t weight;             /* how many cards it uses, and then which */
    mpq_srcptr value;            /* up to sign */
    const struct form *simplest; /* of the whole solutions that have this core */
};

bool run_of_step(struct worker *worker, struct run *run, const struct form *step);
bool run_equal(const struct run *first, const struct run *second);
const struct run *run_copy(struct worker *worker, const struct run *run);

/* NULL if the worker has stopped. */
struct core *form_core(struct worker *worker, struct form *form);

#endif
