/* What can be said of a group of graded answers. */
#pragma once

#include "cli/support/index.h"

/* The answers to one puzzle. */
struct sampling {
    struct trie_node node;
    struct sampling *earlier;
    uint64_t puzzle; /* its fingerprint */
    uint64_t samples;
    uint64_t correct;
};

/* An estimate with its 95% interval. */
struct estimate {
    double value;
    double low;
    double high;
};

/* Each takes the head of a list, which must not be empty. */
double statistics_pass_at(const struct sampling *samplings, uint64_t k);
struct estimate statistics_accuracy(const struct sampling *samplings);

/* From the sum and the sum of squares of some differences, each between -1 and 1. */
struct estimate statistics_difference(double count, double sum, double squares);
