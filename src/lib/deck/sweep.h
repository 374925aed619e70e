/* All the targets of all the hands of a small deck at once, for whole-number play.
 *
 * Hands share their sub-hands, so each sub-hand's values are listed just once, smallest first.
 * Machine words, which cannot overflow here, only pick out the pairs that may give a new value.
 * What is entered is the result of the same exact step that the search takes. */
#ifndef DECK_SWEEP_H
#define DECK_SWEEP_H

#include "lib/deck/supply.h"
#include "lib/deck/team.h"

/* Called on a member's thread, with a flag for each target of the deck's range. */
typedef void sweep_sink(void *context, unsigned member, const struct hand *hand,
                        const bool *reached);

/* Leaves `swept` false, and the sink uncalled, if the rules, the deck or memory do not suit. */
tf24_error sweep(struct team *team, const tf24_deck *deck, const struct supply *supply,
                 sweep_sink *sink, void *context, bool *swept);

#endif
