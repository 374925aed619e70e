/* Reads the value of each option that takes one. A bad value ends the program with a message. */
#ifndef CLI_OPTION_VALUES_H
#define CLI_OPTION_VALUES_H

#include "cli/options.h"

void option_store(struct options *options, enum option option, const char *value);

#endif
