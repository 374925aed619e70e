/* All the expressions by which a part makes a value, as many as the context keeps. */
#pragma once

#include "lib/engine/record/findings.h"

/* The data is the struct forward. NULL if there is none, or if the search has stopped. */
root_searcher derive;
