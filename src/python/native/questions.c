#include "questions.h"

#include "grade.h"
#include "puzzle.h"
#include "values.h"

/* Reading a reply reports no progress, so a long one lets go of the GIL beforehand. */
enum { LONG_REPLY = 1 << 14 };

enum argument { GAME, NUMBERS, TARGET, FOURTH, FIFTH };

static struct call *begin(PyObject *const *given, Py_ssize_t count, enum argument last)
{
    if (count == (Py_ssize_t)last + 1)
        return call_begin_puzzle(given[GAME], given[NUMBERS], given[TARGET]);
    PyErr_BadArgument();
    return NULL;
}

PyObject *native_find(PyObject *module, PyObject *const *given, Py_ssize_t count)
{
    (void)module;
    struct call *call = begin(given, count, TARGET);
    if (!call)
        return NULL;
    tf24_verdict verdict = TF24_UNKNOWN;
    const tf24_solution *solution = NULL;
    if (!call_succeeded(call, tf24_find(call->solver, &verdict, &solution)))
        return call_end(call, NULL);
    return call_end(call,
                    NEW_TUPLE(PyBool_FromLong(verdict == TF24_YES), new_solution(call, solution)));
}

static bool emit_solution(void *context, const tf24_solution *solution)
{
    struct call *call = context;
    call_hold_gil(call);
    const bool is_exact = mpq_equal(tf24_solution_value(solution), call->target);
    return call_emit(call, NEW_TUPLE(PyBool_FromLong(is_exact), new_solution(call, solution)));
}

PyObject *native_solutions(PyObject *module, PyObject *const *given, Py_ssize_t count)
{
    (void)module;
    struct call *call = begin(given, count, FOURTH);
    if (!call)
        return NULL;
    call->emit = given[FOURTH];
    mpq_set(call->target, tf24_target(call->solver));
    tf24_solver *solver = call->solver;
    return call_end_with_none(call, tf24_get_option(solver, TF24_OPTION_CLOSEST)
                                        ? tf24_list_closest(solver, emit_solution, call)
                                        : tf24_list(solver, emit_solution, call));
}

PyObject *native_count(PyObject *module, PyObject *const *given, Py_ssize_t count)
{
    (void)module;
    struct call *call = begin(given, count, TARGET);
    if (!call)
        return NULL;
    uint64_t solutions = 0;
    const bool is_counted = call_succeeded(call, tf24_count(call->solver, &solutions));
    return call_end(call, is_counted ? PyLong_FromUnsignedLongLong(solutions) : NULL);
}

static bool emit_value(void *call, mpq_srcptr value, const tf24_solution *solution)
{
    (void)solution;
    call_hold_gil(call);
    return call_emit(call, NEW_TUPLE(new_number(value), new_none()));
}

static bool emit_value_and_solution(void *call, mpq_srcptr value, const tf24_solution *solution)
{
    call_hold_gil(call);
    return call_emit(call, NEW_TUPLE(new_number(value), new_solution(call, solution)));
}

PyObject *native_reach(PyObject *module, PyObject *const *given, Py_ssize_t count)
{
    (void)module;
    struct call *call = begin(given, count, FIFTH);
    if (!call)
        return NULL;
    call->emit = given[FOURTH];
    int kind = 0;
    int first = 0;
    int last = 0;
    int shows = 0;
    if (!PyArg_Parse(given[FIFTH], "(i(ii)p)", &kind, &first, &last, &shows))
        return call_end(call, NULL);
    return call_end_with_none(call, tf24_reach(call->solver, (tf24_reach_kind)kind, first, last,
                                               shows ? emit_value_and_solution : emit_value, call));
}

struct reply {
    PyObject *owner;
    char *bytes;
    Py_ssize_t length;
};

/* A model can emit half of a surrogate pair, which UTF-8 cannot hold. */
static bool open_reply(struct reply *reply, struct call *call, PyObject *text)
{
    if (!PyUnicode_Check(text)) {
        PyErr_SetString(PyExc_TypeError, "an answer is a str");
        return false;
    }
    reply->owner = PyUnicode_AsEncodedString(text, NULL, "replace");
    if (!reply->owner)
        return false;
    PyBytes_AsStringAndSize(reply->owner, &reply->bytes, &reply->length);
    if (call && reply->length > LONG_REPLY)
        call_release_gil(call);
    return true;
}

static tf24_reason check(struct call *call, PyObject *text)
{
    struct reply reply;
    if (!open_reply(&reply, call, text))
        return TF24_UNGRADED;
    tf24_reason reason = TF24_UNGRADED;
    const bool is_graded = call_succeeded(
        call, tf24_check_bytes(call->solver, reply.bytes, (size_t)reply.length, &reason));
    Py_DECREF(reply.owner);
    return is_graded ? reason : TF24_UNGRADED;
}

PyObject *native_check(PyObject *module, PyObject *const *given, Py_ssize_t count)
{
    (void)module;
    struct call *call = begin(given, count, FOURTH);
    if (!call)
        return NULL;
    const tf24_reason reason = check(call, given[FOURTH]);
    return call_end(call, reason == TF24_UNGRADED
                              ? NULL
                              : new_grade(call->game->grade_type, call->solver, reason));
}

PyObject *native_reason(PyObject *module, PyObject *const *given, Py_ssize_t count)
{
    (void)module;
    struct call *call = begin(given, count, FOURTH);
    if (!call)
        return NULL;
    const tf24_reason reason = check(call, given[FOURTH]);
    return call_end(call, reason == TF24_UNGRADED ? NULL : PyLong_FromLong(reason));
}

PyObject *native_opens_thinking(PyObject *module, PyObject *prompt)
{
    (void)module;
    struct reply text;
    if (!open_reply(&text, NULL, prompt))
        return NULL;
    const bool opens = tf24_opens_thinking(text.bytes, (size_t)text.length);
    Py_DECREF(text.owner);
    return PyBool_FromLong(opens);
}

static bool emit_step(void *call, const tf24_step *step)
{
    call_hold_gil(call);
    return call_emit(
        call, NEW_TUPLE(new_text(step->text), new_text(tf24_step_verdict_name(step->verdict)),
                        new_numbers(step->left, step->left_count), new_text(step->explanation),
                        PyLong_FromSize_t(step->back), PyBool_FromLong(step->is_solved)));
}

typedef tf24_error tracer(tf24_solver *, const char *, size_t, tf24_step_callback *, void *);

static PyObject *trace(PyObject *const *given, Py_ssize_t count, tracer *function)
{
    struct call *call = begin(given, count, FIFTH);
    struct reply reply;
    if (!call || !open_reply(&reply, call, given[FIFTH]))
        return call ? call_end(call, NULL) : NULL;
    call->emit = given[FOURTH];
    const size_t size = tf24_hand_size(call->solver);
    const bool is_traced = call_succeeded(
        call, function(call->solver, reply.bytes, (size_t)reply.length, emit_step, call));
    Py_DECREF(reply.owner);
    return call_end(call, is_traced ? PyLong_FromSize_t(size) : NULL);
}

PyObject *native_trace(PyObject *module, PyObject *const *given, Py_ssize_t count)
{
    (void)module;
    return trace(given, count, tf24_trace);
}

PyObject *native_ending(PyObject *module, PyObject *const *given, Py_ssize_t count)
{
    (void)module;
    return trace(given, count, tf24_trace_ending);
}

PyObject *native_effort(PyObject *module, PyObject *const *given, Py_ssize_t count)
{
    (void)module;
    struct call *call = begin(given, count, TARGET);
    if (!call)
        return NULL;
    unsigned effort = 0;
    const bool is_found = call_succeeded(call, tf24_effort(call->solver, &effort));
    return call_end(call, is_found ? PyLong_FromUnsignedLong(effort) : NULL);
}

PyObject *native_moves(PyObject *module, PyObject *const *given, Py_ssize_t count)
{
    (void)module;
    struct call *call = begin(given, count, FOURTH);
    if (!call)
        return NULL;
    call->emit = given[FOURTH];
    return call_end_with_none(call, tf24_moves(call->solver, emit_step, call));
}
