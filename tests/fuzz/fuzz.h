/* What the libFuzzer targets share. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "tf24.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: not so: %s\n", __FILE__, __LINE__, #condition);                \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* In an allocation of its own size, so that any read past its end is caught. */
static inline char *text_of(const void *data, size_t size)
{
    char *text = strndup(data, size);
    REQUIRE(text);
    return text;
}

/* The low five bits are switches, and the top three pick the operators, or a wider game. */
static inline tf24_solver *solver_with_rules(uint8_t bits)
{
    static const int operators[] = {15, 15, 127, 31, 7, 6, 5, 10};
    tf24_solver *solver = tf24_solver_new();
    REQUIRE(solver);
    tf24_set_option(solver, TF24_OPTION_NO_FRACTIONS, bits & 1);
    tf24_set_option(solver, TF24_OPTION_NO_NEGATIVES, bits >> 1 & 1);
    tf24_set_option(solver, TF24_OPTION_SUBSET, bits >> 2 & 1);
    tf24_set_option(solver, TF24_OPTION_CLOSEST, bits >> 3 & 1);
    tf24_set_option(solver, TF24_OPTION_EXTRACT, bits >> 4 & 1);
    tf24_set_option(solver, TF24_OPTION_OPS, operators[bits >> 5]);
    tf24_set_option(solver, TF24_OPTION_JOIN, bits >> 6 == 1);
    tf24_set_option(solver, TF24_OPTION_POINTS, bits >> 5 == 2 && !(bits & 1));
    tf24_set_option(solver, TF24_OPTION_ORDERED, bits >> 5 == 3);
    return solver;
}

#endif
