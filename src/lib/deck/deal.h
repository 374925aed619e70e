/* Deals the puzzles of a shuffle that are as wanted. Threads judge them, but never reorder them. */
#pragma once

#include "lib/deck/dealer.h"

/* The dealer must be zeroed. dealer_close must follow, even after an error. */
tf24_error dealer_open(tf24_dealer *dealer, const tf24_deck *deck, tf24_wanted wanted,
                       uint64_t seed, const struct settings *settings, mpq_srcptr target,
                       struct message *message);
void dealer_close(tf24_dealer *dealer);

tf24_error dealer_next(tf24_dealer *dealer, struct puzzle *puzzle, const struct settings *caller,
                       struct message *message);
