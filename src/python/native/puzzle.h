/* Python's numbers into a solver. */
#pragma once

#include "game.h"

/* As call_begin, with the puzzle set. Without numbers, only the target is. */
struct call *call_begin_puzzle(PyObject *game, PyObject *numbers, PyObject *target);
