/* The base of tf24.Grade. Grading takes less time than making its Python objects would, so a grade
 * is one allocation, and makes them when they are asked for. */
#pragma once

#include "game.h"

/* Of the solver's last answer, as an instance of `subtype`. */
PyObject *new_grade(PyObject *subtype, const tf24_solver *solver, tf24_reason reason);

PyObject *new_grade_type(void);
