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

static PyMethodDef functions[] = {
    QUESTION(find),    QUESTION(solutions), QUESTION(count),      QUESTION(reach),
    QUESTION(check),   QUESTION(reason),    QUESTION(trace),      QUESTION(ending),
    QUESTION(effort),  QUESTION(moves),     FUNCTION(game),       FUNCTION(deck),
    FUNCTION(exclude), FUNCTION(rate),      FUNCTION(dealer),     FUNCTION(deal_next),
    FUNCTION(census),  FUNCTION(read),      {NULL, NULL, 0, NULL}};

static const struct constant {
    const char *name;
    long value;
} constants[] = {CONSTANT(MAX_DIGITS),
                 CONSTANT(OPTION_NO_FRACTIONS),
                 CONSTANT(OPTION_NO_NEGATIVES),
                 CONSTANT(OPTION_SUBSET),
                 CONSTANT(OPTION_CLOSEST),
                 CONSTANT(OPTION_JOIN),
                 CONSTANT(OPTION_POINTS),
                 CONSTANT(OPTION_ORDERED),
                 CONSTANT(OPTION_MAX),
                 CONSTANT(OPTION_FACES),
                 CONSTANT(OPTION_EXTRACT),
                 CONSTANT(OPTION_STRICT),
                 CONSTANT(OPTION_REQUIRE),
                 CONSTANT(OPTION_JOBS),
                 CONSTANT(OPTION_TIMEOUT_MS),
                 CONSTANT(OPTION_MEMORY),
                 CONSTANT(PLACE_TAG),
                 CONSTANT(PLACE_BOX),
                 CONSTANT(PLACE_LABEL),
                 CONSTANT(OPTION_BACKTRACK),
                 CONSTANT(OPTION_RECURRING),
                 CONSTANT(OPTION_ZERO_POWER),
                 CONSTANT(DECK_KRYPTO),
                 CONSTANT(DECK_CARDS),
                 CONSTANT(DECK_COUNTDOWN),
                 CONSTANT(REACH_ALL),
                 CONSTANT(REACH_RANGE),
                 CONSTANT(REACH_MISSING),
                 CONSTANT(WANT_SOLVABLE),
                 CONSTANT(WANT_UNSOLVABLE),
                 CONSTANT(WANT_EASY),
                 CONSTANT(WANT_MEDIUM),
                 CONSTANT(WANT_HARD),
                 CONSTANT(WANT_MIXED),
                 {NULL, 0}};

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

static PyObject *new_game_names(void)
{
    PyObject *names[TF24_PRESET_YEAR + 1];
    for (tf24_preset preset = 0; preset <= TF24_PRESET_YEAR; preset++)
        names[preset] = new_text(tf24_preset_name(preset));
    return new_tuple(names, TF24_PRESET_YEAR + 1);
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
                    add_object(module, "GAMES", new_game_names()) &&
                    add_object(module, "PackedGrade", new_grade_type())))
        Py_CLEAR(module);
    return module;
}
