/* What standard output can show. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct terminal {
    bool is_terminal;
    bool has_utf8;
    bool has_colour;
    size_t columns;
};

struct terminal terminal_detect(void);
