/* All the targets of all the hands of a small deck at once, for whole-number play.
 *
 * Hands share their sub-hands, so each sub-hand's values are listed just once, smallest first.
 * Machine words, which cannot overflow here, only pick out the pairs that may give a new value.
 * What is entered is the result of the same exact step that the search takes. */
#pragma once

#include "lib/game/supply.h"

struct sweep;

/* With all four operators and nothing negative given, negative steps add nothing. */
bool sweep_is_sound_for(const struct rules *rules, const struct supply *supply);

/* Whether the deck's hands and values fit the sweep's words. */
bool sweep_can_hold(const struct supply *supply);

/* NULL when memory is short. */
struct sweep *sweep_new(const struct rules *rules, const struct supply *supply, unsigned threads,
                        size_t memory);
void sweep_free(struct sweep *sweep);
bool sweep_is_over_budget(const struct sweep *sweep);

/* Goes on to the hands of one card more, and gives their number; 0 when memory is short. */
size_t sweep_next_size(struct sweep *sweep);

/* Each hand of the present size needs one of these: the first below the deck's own size, and then
 * the second, which gives a flag for each target. Threads may share out the hands. */
tf24_error sweep_list_hand(void *context, unsigned thread, size_t index);
const bool *sweep_finish_hand(struct sweep *sweep, unsigned thread, size_t index,
                              struct hand *hand);
