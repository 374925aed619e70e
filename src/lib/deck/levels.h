/* Where the levels begin for a deck, so that each has a third of its solvable puzzles. */
#pragma once

#include "lib/deck/deck.h"
#include "lib/rate/rate.h"

/* Exclusions are ignored. A deck with fewer than three solvable puzzles has the classic cuts. */
tf24_error levels_estimate(struct cuts *cuts, const tf24_deck *deck,
                           const struct settings *settings, mpq_srcptr target,
                           struct message *message);
