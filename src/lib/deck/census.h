/* Counts the solvable hands of a deck, for each target. */
#pragma once

#include "lib/deck/deck.h"
#include "lib/engine/workspace/settings.h"

struct census_request {
    const tf24_deck *deck;
    bool counts_solutions;
    tf24_tally_callback *callback;
    void *context;
};

/* Takes the puzzle's usual target, and uses up its hand. */
tf24_error census_take(const struct census_request *request, struct puzzle *puzzle,
                       const struct settings *settings, struct message *message);
