/* The library's values as plain Python ones, whose shapes _native.pyi gives. Each function returns
 * a new reference, or NULL once an exception is set. */
#pragma once

#include "game.h"

PyObject *new_none(void);
PyObject *new_text(const char *text);    /* None for NULL */
PyObject *new_number(mpq_srcptr number); /* None for NULL */
PyObject *new_numbers(const mpq_srcptr *numbers, size_t count);
PyObject *new_solution(struct call *call, const tf24_solution *solution);

/* Consumes the items, any of which may be NULL. */
PyObject *new_tuple(PyObject *const *items, size_t count);

#define NEW_TUPLE(...)                                                                             \
    new_tuple((PyObject *[]){__VA_ARGS__}, sizeof((PyObject *[]){__VA_ARGS__}) / sizeof(PyObject *))
