/* All the targets of all the hands of a small deck at once, by steps that stay whole, not negative,
 * and below a ceiling. That finds most solutions under any rules, and all of them under some.
 *
 * Hands share their sub-hands, so each sub-hand's values are listed just once, smallest first.
 * It works in machine words, which cannot overflow below the ceiling, and records no trail. The
 * tests compare it with the search on random decks. */
#pragma once

#include "lib/game/card_counts.h"

struct sweep;

bool sweep_is_sound_for(const struct rules *rules, const struct card_counts *counts);

/* Whether the deck's hands and values fit the sweep's words. */
bool sweep_can_hold(const struct card_counts *counts);

/* NULL when memory is short. With less than it would like, it lists some sub-hands many times. */
struct sweep *sweep_new(const struct rules *rules, const struct card_counts *counts,
                        unsigned threads, size_t memory);
void sweep_free(struct sweep *sweep);

/* Whether a target that is not negative, and is not reached, is out of reach. */
bool sweep_is_complete(const struct sweep *sweep);

/* Goes on to the sub-hands of one card more, and gives their number; 0 when there are no more.
 * Threads may share out the listing of them. */
size_t sweep_next_size(struct sweep *sweep);
tf24_error sweep_list_hand(void *context, unsigned thread, size_t index);

/* Then this sets a flag for each target. It returns false when memory is short. */
bool sweep_finish_hand(struct sweep *sweep, unsigned thread, const struct hand *hand,
                       bool *reached);
