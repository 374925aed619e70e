/* The backward search from outside: sets it up for a question, and tries again where that helps. */
#pragma once

#include "lib/engine/backward/roots.h"
#include "lib/engine/filters/modulus.h"

struct backward {
    struct workspace workspace;
    struct modulus modulus;
    struct parallel parallel;
};

/* Takes zeros. */
void backward_init(struct backward *backward, const struct settings *settings);
void backward_free(struct backward *backward);

/* The findings last until backward_release, which must follow even after an error. */
tf24_error backward_ask(struct backward *backward, const struct question *question,
                        const struct plan *plan, struct findings *findings);
void backward_release(struct backward *backward);
