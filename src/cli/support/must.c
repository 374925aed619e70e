#include "cli/support/must.h"

#include <stdlib.h>

void (*on_out_of_memory)(void);

void out_of_memory(void)
{
    if (on_out_of_memory)
        on_out_of_memory();
    abort();
}
