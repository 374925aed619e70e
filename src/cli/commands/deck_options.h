/* What deal, census and play make of their shared options. */
#ifndef COMMANDS_DECK_OPTIONS_H
#define COMMANDS_DECK_OPTIONS_H

#include "cli/options.h"
#include "cli/status.h"

enum { CLASSIC_TARGET = 24, CLASSIC_SIZE = 4, HIGHEST_CARD = 13 };

/* Ends the program if a file of excluded puzzles cannot be read in full. */
tf24_deck *deck_from_options(const struct options *options);

/* The one given, or else a new one each time. */
uint64_t seed_from_options(const struct options *options);

/* Reports an error of a deal or a census, if there is one, and gives the exit status. */
enum status deck_outcome(const tf24_solver *solver, tf24_error error);

#endif
