/* Questions about one puzzle. Each takes a game, numbers and a target first; see _native.pyi. */
#pragma once

#include "game.h"

PyObject *native_find(PyObject *module, PyObject *const *given, Py_ssize_t count);
PyObject *native_solutions(PyObject *module, PyObject *const *given, Py_ssize_t count);
PyObject *native_count(PyObject *module, PyObject *const *given, Py_ssize_t count);
PyObject *native_reach(PyObject *module, PyObject *const *given, Py_ssize_t count);
PyObject *native_check(PyObject *module, PyObject *const *given, Py_ssize_t count);
PyObject *native_reason(PyObject *module, PyObject *const *given, Py_ssize_t count);
PyObject *native_trace(PyObject *module, PyObject *const *given, Py_ssize_t count);
PyObject *native_ending(PyObject *module, PyObject *const *given, Py_ssize_t count);
PyObject *native_effort(PyObject *module, PyObject *const *given, Py_ssize_t count);
PyObject *native_opens_thinking(PyObject *module, PyObject *prompt);
PyObject *native_moves(PyObject *module, PyObject *const *given, Py_ssize_t count);
