/* What deal, census and play make of their shared options. */
#pragma once

#include "cli/options/options.h"
#include "cli/output/status.h"

/* Ends the program if a file of excluded puzzles cannot be read in full. */
tf24_deck *deck_from_options(const struct options *options);

/* With the seed given, or else a new one each time. */
tf24_error dealer_from_options(tf24_dealer **dealer, const tf24_deck *deck,
                               const struct options *options, tf24_solver *solver);

/* Reports an error of a deal or a census, if there is one, and gives the exit status. */
enum status deck_outcome(tf24_solver *solver, tf24_error error);
