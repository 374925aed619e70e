/* A small hand asks only for the values of one card or two. Such a set has at most six, so it is
 * made without the hash table and the walk of enumerate.c, but in the same order. */
#pragma once

#include "lib/engine/values/value_set.h"

enum { FEW_CARDS = 2 };

/* For + - * / alone. The set has no origins and no index. NULL if the search has stopped. */
struct value_set *few_cards_values(struct search_context *context, const struct part *part);
