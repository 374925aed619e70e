#include "decks.h"

#include "puzzle.h"
#include "values.h"

static const char deck_name[] = "tf24.Deck";
static const char dealer_name[] = "tf24.Dealer";

static void destroy_deck(PyObject *capsule)
{
    tf24_deck_free(PyCapsule_GetPointer(capsule, deck_name));
}

/* A converter for PyArg_ParseTuple. */
static int as_deck(PyObject *capsule, tf24_deck **deck)
{
    *deck = PyCapsule_GetPointer(capsule, deck_name);
    return *deck != NULL;
}

static bool set_count(tf24_deck *deck, tf24_error (*set)(tf24_deck *, size_t), const char *keyword,
                      PyObject *count)
{
    if (count == Py_None)
        return true;
    const Py_ssize_t value = PyNumber_AsSsize_t(count, NULL);
    if (!PyErr_Occurred() && set(deck, (size_t)value))
        PyErr_Format(PyExc_ValueError, "%s cannot be %R", keyword, count);
    return !PyErr_Occurred();
}

static bool set_range(tf24_deck *deck, tf24_error (*set)(tf24_deck *, int32_t, int32_t),
                      PyObject *ends)
{
    int first = 0;
    int last = 0;
    if (ends != Py_None && PyArg_Parse(ends, "(ii)", &first, &last) && set(deck, first, last))
        PyErr_Format(PyExc_ValueError, "the range %R is empty", ends);
    return !PyErr_Occurred();
}

PyObject *native_deck(PyObject *module, PyObject *arguments)
{
    (void)module;
    int preset = 0;
    PyObject *size = NULL;
    PyObject *large = NULL;
    PyObject *numbers = NULL;
    PyObject *targets = NULL;
    int has_usual_targets = 0;
    if (!PyArg_ParseTuple(arguments, "iOOOOp", &preset, &size, &large, &numbers, &targets,
                          &has_usual_targets))
        return NULL;
    tf24_deck *deck = tf24_deck_new(tf24_preset_deck((tf24_preset)preset));
    if (!deck)
        return PyErr_NoMemory();
    if (has_usual_targets)
        tf24_deck_set_usual_targets(deck);
    const bool is_set = set_count(deck, tf24_deck_set_size, "size", size) &&
                        set_count(deck, tf24_deck_set_large, "large", large) &&
                        set_range(deck, tf24_deck_set_numbers, numbers) &&
                        set_range(deck, tf24_deck_set_targets, targets);
    PyObject *capsule = is_set ? PyCapsule_New(deck, deck_name, destroy_deck) : NULL;
    if (!capsule)
        tf24_deck_free(deck);
    return capsule;
}

PyObject *native_exclude(PyObject *module, PyObject *arguments)
{
    (void)module;
    PyObject *game = NULL;
    PyObject *numbers = NULL;
    PyObject *target = NULL;
    tf24_deck *deck = NULL;
    PyObject *own_target = NULL;
    int for_every_target = 0;
    if (!PyArg_ParseTuple(arguments, "OOOO&Op", &game, &numbers, &target, as_deck, &deck,
                          &own_target, &for_every_target))
        return NULL;
    struct call *call =
        call_begin_puzzle(game, numbers, own_target == Py_None ? target : own_target);
    if (!call)
        return NULL;
    tf24_solver *solver = call->solver;
    tf24_error error = TF24_OK;
    if (own_target != Py_None) {
        const char *text = tf24_number_text(solver, tf24_target(solver));
        error = text ? tf24_set_own_target_text(solver, text) : TF24_ERROR_MEMORY;
    }
    if (!error)
        error =
            (for_every_target ? tf24_deck_exclude_hand : tf24_deck_exclude_as_given)(deck, solver);
    return call_end_with_none(call, error);
}

PyObject *native_rate(PyObject *module, PyObject *arguments)
{
    (void)module;
    PyObject *game = NULL;
    PyObject *numbers = NULL;
    PyObject *target = NULL;
    tf24_deck *deck = NULL;
    if (!PyArg_ParseTuple(arguments, "OOOO&", &game, &numbers, &target, as_deck, &deck))
        return NULL;
    struct call *call = call_begin_puzzle(game, numbers, target);
    if (!call)
        return NULL;
    tf24_level level = TF24_UNRATED;
    double score = 0;
    if (!call_succeeded(call, tf24_rate_in_deck(call->solver, deck, &level, &score)))
        return call_end(call, NULL);
    const char *name = level == TF24_NO_LEVEL ? NULL : tf24_level_name(level);
    return call_end(call, level == TF24_UNSOLVABLE ? new_none() : Py_BuildValue("dz", score, name));
}

/* The capsule's context is the deck that the dealer borrows. */
static void destroy_dealer(PyObject *capsule)
{
    tf24_dealer_free(PyCapsule_GetPointer(capsule, dealer_name));
    Py_DECREF((PyObject *)PyCapsule_GetContext(capsule));
}

PyObject *native_dealer(PyObject *module, PyObject *arguments)
{
    (void)module;
    PyObject *game = NULL;
    PyObject *target = NULL;
    PyObject *deck_capsule = NULL;
    tf24_deck *deck = NULL;
    int wanted = 0;
    unsigned long long seed = 0;
    if (!PyArg_ParseTuple(arguments, "OOOiK", &game, &target, &deck_capsule, &wanted, &seed) ||
        !as_deck(deck_capsule, &deck))
        return NULL;
    struct call *call = call_begin_puzzle(game, NULL, target);
    if (!call)
        return NULL;
    tf24_dealer *dealer = NULL;
    const tf24_error error =
        tf24_dealer_new(call->solver, deck, (tf24_wanted)wanted, seed, &dealer);
    PyObject *capsule =
        call_succeeded(call, error) ? PyCapsule_New(dealer, dealer_name, destroy_dealer) : NULL;
    if (capsule) {
        Py_INCREF(deck_capsule);
        PyCapsule_SetContext(capsule, deck_capsule);
    } else {
        tf24_dealer_free(dealer);
    }
    return call_end(call, capsule);
}

static PyObject *new_puzzle(const tf24_solver *solver)
{
    mpq_srcptr hand[TF24_MAX_NUMBERS];
    const size_t size = tf24_hand_size(solver);
    for (size_t i = 0; i < size; i++)
        hand[i] = tf24_hand_number(solver, i);
    return NEW_TUPLE(new_numbers(hand, size), new_number(tf24_target(solver)));
}

static struct call *begin_with_puzzle(PyObject *arguments)
{
    PyObject *game = NULL;
    PyObject *numbers = NULL;
    PyObject *target = NULL;
    return PyArg_ParseTuple(arguments, "OOO", &game, &numbers, &target)
               ? call_begin_puzzle(game, numbers, target)
               : NULL;
}

PyObject *native_read(PyObject *module, PyObject *arguments)
{
    (void)module;
    struct call *call = begin_with_puzzle(arguments);
    return call ? call_end(call, new_puzzle(call->solver)) : NULL;
}

PyObject *native_keeps_target(PyObject *module, PyObject *arguments)
{
    (void)module;
    struct call *call = begin_with_puzzle(arguments);
    return call
               ? call_end(call, PyBool_FromLong(mpq_equal(call->target, tf24_target(call->solver))))
               : NULL;
}

PyObject *native_option(PyObject *module, PyObject *arguments)
{
    (void)module;
    PyObject *game = NULL;
    int option = 0;
    struct call *call = PyArg_ParseTuple(arguments, "Oi", &game, &option) ? call_begin(game) : NULL;
    return call ? call_end(call,
                           PyLong_FromLongLong(tf24_get_option(call->solver, (tf24_option)option)))
                : NULL;
}

PyObject *native_deal_next(PyObject *module, PyObject *arguments)
{
    (void)module;
    PyObject *game = NULL;
    PyObject *capsule = NULL;
    int may_run_out = 0;
    if (!PyArg_ParseTuple(arguments, "OOp", &game, &capsule, &may_run_out))
        return NULL;
    tf24_dealer *dealer = PyCapsule_GetPointer(capsule, dealer_name);
    struct call *call = dealer ? call_begin(game) : NULL;
    if (!call)
        return NULL;
    const tf24_error error = tf24_dealer_next(dealer, call->solver);
    if (error)
        return call_end_with_none(call,
                                  may_run_out && error == TF24_ERROR_EXHAUSTED ? TF24_OK : error);
    if (!call_succeeded(call, error))
        return call_end(call, NULL);
    return call_end(call, new_puzzle(call->solver));
}

static bool emit_tally(void *call, mpq_srcptr target, const tf24_tally *tally)
{
    call_hold_gil(call);
    return call_emit(call, NEW_TUPLE(new_number(target), PyLong_FromUnsignedLongLong(tally->hands),
                                     PyLong_FromUnsignedLongLong(tally->solvable_hands),
                                     PyLong_FromUnsignedLongLong(tally->deals),
                                     PyLong_FromUnsignedLongLong(tally->solvable_deals),
                                     PyLong_FromUnsignedLongLong(tally->perfect_hands),
                                     PyLong_FromUnsignedLongLong(tally->solutions)));
}

PyObject *native_census(PyObject *module, PyObject *arguments)
{
    (void)module;
    PyObject *game = NULL;
    PyObject *target = NULL;
    tf24_deck *deck = NULL;
    int counts = 0;
    PyObject *emit = NULL;
    if (!PyArg_ParseTuple(arguments, "OOO&pO", &game, &target, as_deck, &deck, &counts, &emit))
        return NULL;
    struct call *call = call_begin_puzzle(game, NULL, target);
    if (!call)
        return NULL;
    call->emit = emit;
    return call_end_with_none(call, tf24_census(call->solver, deck, counts, emit_tally, call));
}
