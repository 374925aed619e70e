#include "values.h"

PyObject *new_none(void)
{
    Py_INCREF(Py_None);
    return Py_None;
}

PyObject *new_text(const char *text)
{
    return text ? PyUnicode_DecodeUTF8(text, (Py_ssize_t)strlen(text), "replace") : new_none();
}

PyObject *new_tuple(PyObject *const *items, size_t count)
{
    bool is_whole = true;
    for (size_t i = 0; i < count; i++)
        is_whole = is_whole && items[i];
    PyObject *tuple = is_whole ? PyTuple_New((Py_ssize_t)count) : NULL;
    for (size_t i = 0; i < count; i++) {
        if (tuple)
            PyTuple_SetItem(tuple, (Py_ssize_t)i, items[i]);
        else
            Py_XDECREF(items[i]);
    }
    return tuple;
}

/* Python refuses long decimal text, but not hexadecimal. */
static PyObject *new_integer(mpz_srcptr integer)
{
    if (mpz_fits_slong_p(integer))
        return PyLong_FromLong(mpz_get_si(integer));
    char *digits = PyMem_Malloc(mpz_sizeinbase(integer, 16) + 2);
    if (!digits)
        return PyErr_NoMemory();
    PyObject *result = PyLong_FromString(mpz_get_str(digits, 16, integer), NULL, 16);
    PyMem_Free(digits);
    return result;
}

PyObject *new_number(mpq_srcptr number)
{
    if (!number)
        return new_none();
    if (mpz_cmp_ui(mpq_denref(number), 1) == 0)
        return new_integer(mpq_numref(number));
    return NEW_TUPLE(new_integer(mpq_numref(number)), new_integer(mpq_denref(number)));
}

PyObject *new_numbers(const mpq_srcptr *numbers, size_t count)
{
    PyObject *items[TF24_MAX_NUMBERS];
    for (size_t i = 0; i < count; i++)
        items[i] = new_number(numbers[i]);
    return new_tuple(items, count);
}

static PyObject *new_operations(const tf24_solution *solution)
{
    const size_t count = tf24_solution_steps(solution);
    PyObject *operations = PyTuple_New((Py_ssize_t)count);
    for (size_t i = 0; i < count && operations; i++) {
        mpq_srcptr left = NULL;
        mpq_srcptr right = NULL;
        mpq_srcptr result = NULL;
        const tf24_operator op = tf24_solution_step(solution, i, &left, &right, &result);
        PyObject *operation = NEW_TUPLE(new_number(left), new_text(tf24_operator_symbol(op)),
                                        new_number(right), new_number(result));
        if (operation)
            PyTuple_SetItem(operations, (Py_ssize_t)i, operation);
        else
            Py_CLEAR(operations);
    }
    return operations;
}

static PyObject *new_format(struct call *call, const tf24_solution *solution, tf24_style style)
{
    const char *text = NULL;
    const tf24_error error = tf24_format(call->solver, solution, style, &text);
    return call_succeeded(call, error) ? new_text(text) : NULL;
}

static PyObject *new_effort(struct call *call, const tf24_solution *solution)
{
    unsigned effort = 0;
    const tf24_error error = tf24_solution_effort(call->solver, solution, &effort);
    return call_succeeded(call, error) ? PyLong_FromUnsignedLong(effort) : NULL;
}

PyObject *new_solution(struct call *call, const tf24_solution *solution)
{
    if (!solution)
        return new_none();
    return NEW_TUPLE(
        new_number(tf24_solution_value(solution)), new_operations(solution),
        new_format(call, solution, TF24_STYLE_FULL), new_format(call, solution, TF24_STYLE_MINIMAL),
        new_format(call, solution, TF24_STYLE_STEPS), new_format(call, solution, TF24_STYLE_LATEX),
        new_format(call, solution, TF24_STYLE_PRETTY), new_effort(call, solution));
}
