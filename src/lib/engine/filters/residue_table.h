/* The filter for big hands: what a part can make, as residues up to sign.
 *
 * A table holds the key of every value of its part whose denominator the prime does not divide.
 * That follows by induction, given that each exact value of a side a is zero or a unit modulo the
 * prime: then only a value of side b can be infinite, all that it leads to is infinite or zero,
 * and the table holds zero whenever that can happen. Where the condition fails, the search starts
 * again with another prime. */
#pragma once

#include "lib/engine/filters/filters.h"

/* Returns false if the search has stopped, as it does if the prime does not suit the number. */
bool residue_of(struct search_context *context, const struct filters *filters,
                struct residue *residue, mpq_srcptr number);

/* The residues of the part's values, in their order. NULL if the search has stopped. */
const struct residue *part_residues(struct search_context *context, struct filters *filters,
                                    struct part *part);

/* NULL until searching without the table has cost about as much as building it would. */
const struct residue_table *part_table(struct search_context *context, struct filters *filters,
                                       struct part *part);
