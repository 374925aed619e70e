/* What the filters know of the parts. Threads share it, so each table is stored once and never
 * changed. A filter skips moves that must fail: it may pass too many, but never too few. */
#pragma once

#include "lib/engine/filters/residue_keys.h"
#include "lib/engine/values/enumerate.h"

struct part_filter {
    _Atomic(mpq_srcptr) height;
    _Atomic(const struct residue *) residues; /* of the part's values, in their order */
    _Atomic(const struct residue_table *) table;
    _Atomic uint64_t work_spent;  /* on failed goals, which a table would have saved */
    _Atomic uint64_t next_review; /* the work at which to consider a table again */
    atomic_bool is_table_claimed;
    bool is_ruled_out; /* the part is in no solution of the present root */
};

struct filters {
    struct part_filter *parts;
    struct value_cache values;
    unsigned moves; /* that the rules allow */
    struct modulus modulus;
    struct wrapped cards[TF24_MAX_NUMBERS];
};
