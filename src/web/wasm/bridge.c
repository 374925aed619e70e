/* JavaScript cannot make a C function pointer, so these hand out pointers to its imports. */
#include "tf24.h"

#include <stdlib.h>

#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) bool page_##name
#define EXPORT(name) __attribute__((export_name(#name))) name(void)

IMPORT(progress)(void *context, double share);
IMPORT(solution)(void *context, const tf24_solution *solution);
IMPORT(value)(void *context, mpq_srcptr value, const tf24_solution *solution);

tf24_progress_callback *EXPORT(progress_callback)
{
    return page_progress;
}

tf24_solution_callback *EXPORT(solution_callback)
{
    return page_solution;
}

tf24_value_callback *EXPORT(value_callback)
{
    return page_value;
}

/* GMP's configure turns the stack protector on, and this C library has none. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
uintptr_t __stack_chk_guard = 0x7F24A55A;

void __stack_chk_fail(void)
{
    abort();
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
