#include "game.h"

#include "values.h"

#include <time.h>

static const char capsule_name[] = "tf24.Game";

/* Taking the GIL from a busy thread costs 5 ms. */
static const double seconds_between_signal_checks = 0.05;

static double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void call_release_gil(struct call *call)
{
    call->released_at = clock_seconds();
    call->released = PyEval_SaveThread();
}

void call_hold_gil(struct call *call)
{
    if (call->released)
        PyEval_RestoreThread(call->released);
    call->released = NULL;
}

static bool let_python_run(void *context, double share)
{
    (void)share;
    struct call *call = context;
    if (call->released && clock_seconds() - call->released_at > seconds_between_signal_checks) {
        call_hold_gil(call);
        call->has_raised = call->has_raised || PyErr_CheckSignals() != 0;
    }
    if (!call->released)
        call_release_gil(call);
    return !call->has_raised;
}

static void raise_error(const tf24_solver *solver, tf24_error error)
{
    PyObject *kind = error == TF24_ERROR_MEMORY     ? PyExc_MemoryError
                     : error == TF24_ERROR_TIMEOUT  ? PyExc_TimeoutError
                     : error == TF24_ERROR_INTERNAL ? PyExc_RuntimeError
                                                    : PyExc_ValueError;
    PyErr_Format(kind, "%s", tf24_message(solver));
}

bool call_succeeded(struct call *call, tf24_error error)
{
    call_hold_gil(call);
    if (error && !call->has_raised)
        raise_error(call->solver, error);
    return !error && !call->has_raised;
}

bool call_emit(struct call *call, PyObject *item)
{
    PyObject *result = item ? PyObject_CallFunctionObjArgs(call->emit, item, NULL) : NULL;
    call->has_raised = !result || PyErr_CheckSignals() != 0;
    Py_XDECREF(item);
    Py_XDECREF(result);
    return !call->has_raised;
}

static struct call *call_new(struct game *game)
{
    struct call *call = PyMem_Malloc(sizeof *call);
    tf24_solver *solver = call ? tf24_solver_new() : NULL;
    if (!solver || tf24_set_label(solver, PyBytes_AsString(game->label))) {
        tf24_solver_free(solver);
        PyMem_Free(call);
        PyErr_NoMemory();
        return NULL;
    }
    *call = (struct call){.game = game, .solver = solver};
    for (size_t i = 0; i < TF24_MAX_NUMBERS; i++)
        mpq_init(call->numbers[i]);
    mpq_init(call->target);
    for (tf24_option option = 0; tf24_get_option(game->rules, option) >= 0; option++)
        tf24_set_option(solver, option, tf24_get_option(game->rules, option));
    tf24_set_progress(solver, let_python_run, call);
    return call;
}

static void call_free(struct call *call)
{
    for (size_t i = 0; i < TF24_MAX_NUMBERS; i++)
        mpq_clear(call->numbers[i]);
    mpq_clear(call->target);
    tf24_solver_free(call->solver);
    PyMem_Free(call);
}

struct call *call_begin(PyObject *game)
{
    struct game *owner = PyCapsule_GetPointer(game, capsule_name);
    if (!owner || !owner->idle)
        return owner ? call_new(owner) : NULL;
    struct call *call = owner->idle;
    owner->idle = call->next_idle;
    call->has_raised = false;
    return call;
}

PyObject *call_end(struct call *call, PyObject *result)
{
    call->next_idle = call->game->idle;
    call->game->idle = call;
    return result;
}

PyObject *call_end_with_none(struct call *call, tf24_error error)
{
    return call_end(call, call_succeeded(call, error) ? new_none() : NULL);
}

static void game_free(struct game *game)
{
    while (game->idle) {
        struct call *call = game->idle;
        game->idle = call->next_idle;
        call_free(call);
    }
    tf24_solver_free(game->rules);
    Py_DECREF(game->label);
    Py_DECREF(game->exact);
    Py_DECREF(game->grade_type);
    PyMem_Free(game);
}

static void destroy_game(PyObject *capsule)
{
    game_free(PyCapsule_GetPointer(capsule, capsule_name));
}

/* Each is a keyword, the library's option, and its value. */
static bool set_options(tf24_solver *solver, PyObject *options)
{
    for (Py_ssize_t i = 0; i < PyList_Size(options); i++) {
        const char *keyword = NULL;
        int option = 0;
        PyObject *number = NULL;
        if (!PyArg_ParseTuple(PyList_GetItem(options, i), "siO", &keyword, &option, &number))
            return false;
        int overflow = 0;
        const long long value = PyLong_AsLongLongAndOverflow(number, &overflow);
        if (PyErr_Occurred() || tf24_set_option(solver, (tf24_option)option, value)) {
            PyErr_Format(PyExc_ValueError, "%s cannot be %R", keyword, number);
            return false;
        }
    }
    return true;
}

static bool set_rules(struct game *game, tf24_preset preset, const char *ops, PyObject *options)
{
    tf24_solver *solver = game->rules;
    tf24_error error = tf24_set_preset(solver, preset);
    error = error ? error : tf24_set_label(solver, PyBytes_AsString(game->label));
    if (!error && ops)
        error = tf24_set_operators_text(solver, ops);
    if (error)
        raise_error(solver, error);
    return !error && set_options(solver, options);
}

PyObject *native_game(PyObject *module, PyObject *arguments)
{
    (void)module;
    PyObject *exact = NULL;
    PyObject *grade_type = NULL;
    int preset = 0;
    const char *ops = NULL;
    PyObject *label = NULL;
    PyObject *options = NULL;
    if (!PyArg_ParseTuple(arguments, "OOizSO!", &exact, &grade_type, &preset, &ops, &label,
                          &PyList_Type, &options))
        return NULL;
    struct game *game = PyMem_Malloc(sizeof *game);
    if (!game)
        return PyErr_NoMemory();
    Py_INCREF(label);
    Py_INCREF(exact);
    Py_INCREF(grade_type);
    *game = (struct game){
        .rules = tf24_solver_new(), .label = label, .exact = exact, .grade_type = grade_type};
    PyObject *capsule = NULL;
    if (!game->rules)
        PyErr_NoMemory();
    else if (set_rules(game, (tf24_preset)preset, ops, options))
        capsule = PyCapsule_New(game, capsule_name, destroy_game);
    if (!capsule)
        game_free(game);
    return capsule;
}
