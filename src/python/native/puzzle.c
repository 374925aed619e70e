#include "puzzle.h"

/* GMP aborts if it cannot allocate, so it is never given a huge number. This is 10^100000. */
enum { MOST_HEX_DIGITS = 83052 };

/* Python refuses long decimal text, but not hexadecimal. */
static bool read_integer(mpz_ptr integer, PyObject *object)
{
    int overflow = 0;
    const long word = PyLong_AsLongAndOverflow(object, &overflow);
    if (!overflow) {
        mpz_set_si(integer, word);
        return word != -1 || !PyErr_Occurred();
    }
    PyObject *text = PyNumber_ToBase(object, 16);
    const char *digits = NULL;
    bool is_read = text && PyArg_Parse(text, "s", &digits);
    if (is_read && strlen(digits) > MOST_HEX_DIGITS) {
        PyErr_SetString(PyExc_ValueError, "a number has more than 100,000 digits");
        is_read = false;
    }
    if (is_read)
        mpz_set_str(integer, digits, 0);
    Py_XDECREF(text);
    return is_read;
}

/* A target is the one place where the library reads exactly one number. */
static bool read_text(struct call *call, mpq_ptr number, PyObject *text)
{
    const char *bytes = NULL;
    if (!PyArg_Parse(text, "s", &bytes) ||
        !call_succeeded(call, tf24_set_target_text(call->solver, bytes)))
        return false;
    mpq_set(number, tf24_target(call->solver));
    return true;
}

/* `decimal` gets the text of a number that is written with a point. */
static bool read_number(struct call *call, mpq_ptr number, PyObject *object, PyObject **decimal)
{
    int overflow = !PyLong_CheckExact(object);
    const long word = overflow ? 0 : PyLong_AsLongAndOverflow(object, &overflow);
    if (!overflow) {
        mpq_set_si(number, word, 1);
        return true;
    }
    PyObject *exact = PyObject_CallFunctionObjArgs(call->game->exact, object, NULL);
    if (!exact)
        return false;
    const bool is_text = PyUnicode_Check(exact);
    const bool is_read = is_text ? read_text(call, number, exact)
                                 : read_integer(mpq_numref(number), PyTuple_GetItem(exact, 0)) &&
                                       read_integer(mpq_denref(number), PyTuple_GetItem(exact, 1));
    if (is_read && is_text && decimal && PyUnicode_FindChar(exact, '.', 0, PY_SSIZE_T_MAX, 1) >= 0)
        *decimal = exact;
    else
        Py_DECREF(exact);
    return is_read;
}

static bool set_target(struct call *call, PyObject *target)
{
    return read_number(call, call->target, target, NULL) &&
           call_succeeded(call, tf24_set_target(call->solver, call->target));
}

static bool set_hand_text(struct call *call, PyObject *text)
{
    const char *bytes = NULL;
    return PyArg_Parse(text, "s", &bytes) &&
           call_succeeded(call, tf24_set_hand_text(call->solver, bytes));
}

/* Only through text does 0.5 stay 0.5 in a solution. */
static bool set_hand_with_decimals(struct call *call, PyObject *const *decimals, size_t count)
{
    PyObject *line = PyUnicode_FromString("");
    for (size_t i = 0; i < count && line; i++) {
        const char *digits = tf24_number_text(call->solver, call->numbers[i]);
        PyObject *longer =
            digits ? PyUnicode_FromFormat("%U%s%V", line, i ? ", " : "", decimals[i], digits)
                   : PyErr_NoMemory();
        Py_DECREF(line);
        line = longer;
    }
    const bool is_set = line && set_hand_text(call, line);
    Py_XDECREF(line);
    return is_set;
}

static bool set_puzzle_of_list(struct call *call, PyObject *list, PyObject *target)
{
    const size_t count = (size_t)PyList_Size(list);
    if (count > TF24_MAX_NUMBERS)
        return call_succeeded(call, tf24_set_hand(call->solver, NULL, count));
    mpq_srcptr hand[TF24_MAX_NUMBERS];
    PyObject *decimals[TF24_MAX_NUMBERS] = {NULL};
    bool has_decimal = false;
    bool is_set = true;
    for (size_t i = 0; i < count && is_set; i++) {
        /* Reading a number may run Python, which may change the list. */
        PyObject *item = PyList_GetItem(list, (Py_ssize_t)i);
        Py_XINCREF(item);
        is_set = item && read_number(call, call->numbers[i], item, &decimals[i]);
        Py_XDECREF(item);
        hand[i] = call->numbers[i];
        has_decimal = has_decimal || decimals[i];
    }
    is_set = is_set && set_target(call, target) &&
             (has_decimal && count >= TF24_MIN_NUMBERS
                  ? set_hand_with_decimals(call, decimals, count)
                  : call_succeeded(call, tf24_set_hand(call->solver, hand, count)));
    for (size_t i = 0; i < count && has_decimal; i++)
        Py_XDECREF(decimals[i]);
    return is_set;
}

static bool set_puzzle(struct call *call, PyObject *numbers, PyObject *target)
{
    if (PyList_CheckExact(numbers))
        return set_puzzle_of_list(call, numbers, target);
    if (PyUnicode_Check(numbers))
        return set_target(call, target) && set_hand_text(call, numbers);
    if (PyBytes_Check(numbers) || PyByteArray_Check(numbers) || PyDict_Check(numbers) ||
        (!PyTuple_CheckExact(numbers) && PyObject_HasAttrString(numbers, "columns"))) {
        PyErr_SetString(
            PyExc_TypeError,
            "a hand is a sequence of numbers or a str, and not bytes, a dict or a table");
        return false;
    }
    PyObject *list = PySequence_List(numbers);
    const bool is_set = list && set_puzzle_of_list(call, list, target);
    Py_XDECREF(list);
    return is_set;
}

struct call *call_begin_puzzle(PyObject *game, PyObject *numbers, PyObject *target)
{
    struct call *call = call_begin(game);
    if (!call || (numbers ? set_puzzle(call, numbers, target) : set_target(call, target)))
        return call;
    call_end(call, NULL);
    return NULL;
}
