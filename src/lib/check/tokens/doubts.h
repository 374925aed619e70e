/* Some text has two readings. "(2)" or "-" may be a list marker or arithmetic. "3,950" and "2 2/3"
 * may be one number or two; the tokens after the first are that number's tail. In "30 -6" the minus
 * may be a sign, and in "4!=24" there may be no factorial.
 *
 * A doubt is a few tokens in a row that have another kind in the other reading. The tokeniser sets
 * each to its likelier reading, and steps/two_readings.c settles it. */
#pragma once

#include "lib/check/shared/token.h"
#include "lib/game/rules.h"

/* Makes a doubt of tokens that have their `other_kind` set. */
void doubt_mark(struct stretch tokens);

/* Takes the token that starts a doubt, and changes to the other reading. A token must follow the
 * doubt, if only a blank one, as that shows where it ends. */
void doubt_flip(struct token *first);

/* Makes a doubt of the tokens after a number, which are then joined to it or not. */
void doubt_mark_tail(struct token *number, size_t tail_length, bool is_joined);

/* Whether the text, which follows a whole number, may be the fraction of a mixed number. */
bool starts_with_proper_fraction(struct span text);

/* Finds the numbers that may have a tail. There must be a token on each side of the stretch. */
void doubts_find_tails(struct stretch tokens);

/* Marks any doubt that shows in an operator or an equals sign, given the text after it. A token
 * must follow, as for doubt_flip. */
void doubt_find_at_sign(struct token *token, struct span rest, const struct rules *rules,
                        bool follows_result);
