/* Decks, dealers and the census; see _native.pyi. */
#pragma once

#include "game.h"

PyObject *native_deck(PyObject *module, PyObject *arguments);
PyObject *native_read(PyObject *module, PyObject *arguments);
PyObject *native_exclude(PyObject *module, PyObject *arguments);
PyObject *native_rate(PyObject *module, PyObject *arguments);
PyObject *native_dealer(PyObject *module, PyObject *arguments);
PyObject *native_deal_next(PyObject *module, PyObject *arguments);
PyObject *native_census(PyObject *module, PyObject *arguments);
PyObject *native_keeps_target(PyObject *module, PyObject *arguments);
PyObject *native_option(PyObject *module, PyObject *arguments);
