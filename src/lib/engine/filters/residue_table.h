/* The filter for big hands: what a part can make, as residues up to sign.
 *
 * A table holds the key of every value of its part whose denominator the prime does not divide.
 * That follows by induction, given that each exact value of a side a is zero or a unit modulo the
 * prime: then only a value of side b can be infinite, all that it leads to is infinite or zero,
 * and the table holds zero whenever that can happen. Where the condition fails, the search starts
 * again with another prime. */
#pragma once

#include "lib/engine/filters/residue_keys.h"
#include "lib/engine/workspace/values.h"

/* Stops a thread whose numbers the prime does not suit. */
#define ERROR_UNSUITABLE_PRIME TF24_ERROR_INTERNAL

/* Returns false if the thread has stopped. */
bool residue_of(struct thread *thread, struct residue *residue, mpq_srcptr number);

/* Of the part's values, in their order. NULL if the thread has stopped. */
const struct residue *part_residues(struct thread *thread, struct part *part);

/* NULL until searching without the table has cost about as much as building it would. */
const struct residue_table *part_table(struct thread *thread, struct part *part);

static inline bool residue_tables_are_sound_for(const struct rules *rules)
{
    return rules_are_arithmetic(rules);
}
