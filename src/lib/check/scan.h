/* Reads the one token at the start of some text. */
#pragma once

#include "lib/check/token.h"
#include "lib/game/rules.h"

/* What the meaning of a sign or a letter depends on. */
struct scanner {
    struct span rest;
    const struct rules *rules;
    struct token last; /* the last two tokens that are not markup */
    enum token_kind kind_before_last;
    bool is_in_apostrophes;
};

/* The text must not be empty or start with a space. */
struct token scan_token(struct scanner *scanner);
