/* All the expressions by which a part makes a value, as many as the thread keeps. */
#pragma once

#include "lib/engine/workspace/parts.h"

/* The context is the thread. NULL if there is none, or if the thread has stopped. */
struct expression *derive(void *context, struct part *part, mpq_srcptr value);
