/* A game is a set of rules, with solvers that calls borrow. Only a thread that holds the GIL
 * borrows or returns one, so there is no lock for a fork to catch held. */
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "tf24.h"

#ifndef METH_FASTCALL
#define METH_FASTCALL                                                                              \
    0x80 /* Python 3.9 has it too, but names it in the limited API only from 3.10 */
#endif

struct game {
    tf24_solver *rules; /* never questioned: each call's solver copies its options */
    PyObject *label;    /* as bytes */
    PyObject *exact;    /* turns any number but a small int into text or a pair of ints */
    PyObject *grade_type;
    struct call *idle;
};

struct call {
    struct game *game;
    struct call *next_idle;
    tf24_solver *solver;
    mpq_t numbers[TF24_MAX_NUMBERS];
    mpq_t target;
    PyObject *emit;          /* what the library's callbacks pass their results to */
    PyThreadState *released; /* NULL while the call holds the GIL */
    double released_at;
    bool has_raised;
};

PyObject *native_game(PyObject *module, PyObject *arguments);

/* NULL once an exception is set. Otherwise call_end must follow. */
struct call *call_begin(PyObject *game);

/* Passes the result through. */
PyObject *call_end(struct call *call, PyObject *result);

/* A call keeps the GIL until the library first reports progress, so short ones pay nothing. */
void call_release_gil(struct call *call);
void call_hold_gil(struct call *call);

/* Holds the GIL again, and raises the error if there is one. */
bool call_succeeded(struct call *call, tf24_error error);

/* Consumes the item, which is NULL if making it raised. Tells the library whether to go on. */
bool call_emit(struct call *call, PyObject *item);

/* call_succeeded and call_end, for a call that has no result but those that it emitted. */
PyObject *call_end_with_none(struct call *call, tf24_error error);
