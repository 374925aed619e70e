/* Each command gets the options, and a solver that has been set up from them. */
#pragma once

#include "cli/options/options.h"
#include "cli/output/status.h"

typedef enum status command_function(const struct options *options, tf24_solver *solver);

command_function command_solve;
command_function command_check;
command_function command_moves;
command_function command_reach;
command_function command_rate;
command_function command_deal;
command_function command_census;
command_function command_play;
