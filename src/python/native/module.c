/* tf24._native: the module's table. */
#include "decks.h"
#include "grade.h"
#include "questions.h"
#include "values.h"

#define FUNCTION(name)                                                                             \
    {                                                                                              \
#name, native_##name, METH_VARARGS, NULL                                                   \
    }
#define QUESTION(name)                                                                             \
    {                                                                                              \
#name, (PyCFunction)(void (*)(void))native_##name, METH_FASTCALL, NULL                     \
    }
#define CONSTANT(name)                                                                             \
    {                                                                                              \
#name, TF24_##name                                                                         \
    }

static PyMethodDef functions[] = {QUESTION(find),
                                  QUESTION(solutions),
                                  QUESTION(count),
                                  QUESTION(reach),
                                  QUESTION(check),
                                  QUESTION(reason),
                                  QUESTION(trace),
                                  QUESTION(ending),
                                  QUESTION(effort),
                                  QUESTION(moves),
                                  FUNCTION(game),
                                  FUNCTION(deck),
                                  FUNCTION(exclude),
                                  FUNCTION(rate),
                                  FUNCTION(dealer),
                                  FUNCTION(deal_next),
                                  FUNCTION(census),
                                  FUNCTION(read),
                                  FUNCTION(option),
                                  FUNCTION(keeps_target),
                                  {"opens_thinking", native_opens_thinking, METH_O, NULL},
                                  {NULL, NULL, 0, NULL}};

static const struct constant {
    const char *name;
    long value;
} constants[] = {CONSTANT(MAX_DIGITS),      CONSTANT(PLACE_TAG),
                 CONSTANT(PLACE_BOX),       CONSTANT(PLACE_LABEL),
                 CONSTANT(REACH_ALL),       CONSTANT(REACH_RANGE),
                 CONSTANT(REACH_MISSING),   CONSTANT(WANT_SOLVABLE),
                 CONSTANT(WANT_UNSOLVABLE), CONSTANT(WANT_EASY),
                 CONSTANT(WANT_MEDIUM),     CONSTANT(WANT_HARD),
                 CONSTANT(WANT_MIXED),      {NULL, 0}};

static bool add_constants(PyObject *module)
{
    for (const struct constant *constant = constants; constant->name; constant++)
        if (PyModule_AddIntConstant(module, constant->name, constant->value) != 0)
            return false;
    return PyModule_AddStringConstant(module, "VERSION", tf24_version()) == 0;
}

static PyObject *new_reason_names(void)
{
    PyObject *names[TF24_UNGRADED];
    for (tf24_reason reason = TF24_CORRECT; reason < TF24_UNGRADED; reason++)
        names[reason] = new_text(tf24_reason_name(reason));
    return new_tuple(names, TF24_UNGRADED);
}

static const char *game_name(int index)
{
    return tf24_preset_name((tf24_preset)index);
}

static const char *option_name(int index)
{
    return tf24_option_name((tf24_option)index);
}

/* The names end at a NULL. */
static PyObject *new_names(const char *(*name_at)(int index))
{
    int count = 0;
    while (name_at(count))
        count++;
    PyObject *names = PyTuple_New(count);
    for (int i = 0; names && i < count; i++) {
        PyObject *name = new_text(name_at(i));
        if (!name || PyTuple_SetItem(names, i, name) != 0)
            Py_CLEAR(names);
    }
    return names;
}

/* Consumes the object. */
static bool add_object(PyObject *module, const char *name, PyObject *object)
{
    const bool is_added = object && PyObject_SetAttrString(module, name, object) == 0;
    Py_XDECREF(object);
    return is_added;
}

PyMODINIT_FUNC PyInit__native(void);

PyMODINIT_FUNC PyInit__native(void)
{
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "tf24._native",
                                     .m_methods = functions};
    PyObject *module = PyModule_Create(&definition);
    if (module && !(add_constants(module) && add_object(module, "REASONS", new_reason_names()) &&
                    add_object(module, "GAMES", new_names(game_name)) &&
                    add_object(module, "OPTIONS", new_names(option_name)) &&
                    add_object(module, "PackedGrade", new_grade_type())))
        Py_CLEAR(module);
    return module;
}
