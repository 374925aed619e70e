/* Hands, targets and sets of operators from folded text. */
#pragma once

#include "base/span.h"
#include "lib/game/puzzle.h"

struct hand_syntax {
    bool is_target_last;
    bool splits_digits;
};

/* The puzzle has no hand before, nor after an error. */
tf24_error hand_read(struct puzzle *puzzle, struct span text, const struct rules *rules,
                     struct hand_syntax syntax, struct message *message);
tf24_error target_read(mpq_ptr target, struct span text, const struct rules *rules,
                       struct message *message);
tf24_error operators_read(unsigned *set, struct span text, struct message *message);
