#include "grade.h"

#include "values.h"

enum { EXPLANATION, EXPRESSION, PLACE, TEXT_COUNT };

struct grade {
    PyVarObject head;
    int reason;
    PyObject *value;
    char texts[]; /* each ends in a NUL, and is empty if there is none */
};

/* Consumes the value. */
static PyObject *pack(PyTypeObject *type, int reason, PyObject *value, const char *const *texts)
{
    size_t lengths[TEXT_COUNT];
    size_t size = 0;
    for (size_t i = 0; i < TEXT_COUNT; i++) {
        lengths[i] = texts[i] ? strlen(texts[i]) : 0;
        size += lengths[i] + 1;
    }
    struct grade *grade =
        value ? (struct grade *)PyType_GenericAlloc(type, (Py_ssize_t)size) : NULL;
    if (!grade) {
        Py_XDECREF(value);
        return NULL;
    }
    grade->reason = reason;
    grade->value = value;
    char *next = grade->texts;
    for (size_t i = 0; i < TEXT_COUNT; next += lengths[i++] + 1)
        if (lengths[i] > 0)
            memcpy(next, texts[i], lengths[i]);
    return (PyObject *)grade;
}

PyObject *new_grade(PyObject *subtype, const tf24_solver *solver, tf24_reason reason)
{
    const char *const texts[] = {tf24_message(solver), tf24_answer_expression(solver),
                                 tf24_answer_place(solver)};
    return pack((PyTypeObject *)subtype, (int)reason, new_number(tf24_answer_value(solver)), texts);
}

static PyObject *from_fields(PyTypeObject *type, PyObject *arguments, PyObject *keywords)
{
    (void)keywords;
    int reason = 0;
    PyObject *value = NULL;
    const char *texts[TEXT_COUNT];
    if (!PyArg_ParseTuple(arguments, "iOzzz", &reason, &value, &texts[EXPLANATION],
                          &texts[EXPRESSION], &texts[PLACE]))
        return NULL;
    Py_INCREF(value);
    return pack(type, reason, value, texts);
}

static PyObject *get_fields(PyObject *self, void *closure)
{
    (void)closure;
    const struct grade *grade = (struct grade *)self;
    PyObject *fields[2 + TEXT_COUNT] = {PyLong_FromLong(grade->reason), grade->value};
    Py_INCREF(grade->value);
    const char *text = grade->texts;
    for (size_t i = 0; i < TEXT_COUNT; i++, text += strlen(text) + 1)
        fields[2 + i] = new_text(*text ? text : NULL);
    return new_tuple(fields, 2 + TEXT_COUNT);
}

static int is_correct(PyObject *self)
{
    return ((struct grade *)self)->reason == TF24_CORRECT;
}

static PyObject *get_correct(PyObject *self, void *closure)
{
    (void)closure;
    return PyBool_FromLong(is_correct(self));
}

static void destroy(PyObject *self)
{
    PyTypeObject *type = Py_TYPE(self);
    Py_XDECREF(((struct grade *)self)->value);
    ((freefunc)PyType_GetSlot(type, Py_tp_free))(self);
    Py_DECREF((PyObject *)type);
}

PyObject *new_grade_type(void)
{
    static PyGetSetDef properties[] = {{.name = "correct", .get = get_correct},
                                       {.name = "_fields", .get = get_fields},
                                       {.name = NULL}};
    PyType_Slot slots[] = {{Py_tp_new, (void *)from_fields},
                           {Py_tp_dealloc, (void *)destroy},
                           {Py_nb_bool, (void *)is_correct},
                           {Py_tp_getset, properties},
                           {0, NULL}};
    PyType_Spec spec = {"tf24._native.PackedGrade", sizeof(struct grade), 1,
                        Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots};
    return PyType_FromSpec(&spec);
}
