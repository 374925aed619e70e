/* Each command gets the options, and a solver that has been set up from them. */
#ifndef COMMANDS_COMMANDS_H
#define COMMANDS_COMMANDS_H

#include "cli/options.h"
#include "cli/status.h"

typedef enum status command_function(const struct options *options, tf24_solver *solver);

command_function command_solve;
command_function command_check;
command_function command_rate;
command_function command_deal;
command_function command_census;
command_function command_play;

#endif
