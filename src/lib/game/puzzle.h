/* A hand and its target. */
#pragma once

#include "lib/game/message.h"
#include "lib/game/rules.h"

/* How a number was typed, where its value does not tell. */
enum spelling { SPELLED_WHOLE, SPELLED_DECIMAL, SPELLED_FRACTION };

struct card {
    mpq_t value;
    enum spelling spelling;
    bool is_result;     /* of a step, and so not to be joined or given a point */
    size_t text_offset; /* of the typed digits in the puzzle's texts, unless SPELLED_WHOLE */
};

struct puzzle {
    size_t size;
    struct card cards[TF24_MAX_NUMBERS]; /* in the order given */
    struct buffer texts;
    mpq_t usual_target;
    mpq_t own_target; /* of this hand alone */
    bool has_own_target;
    bool answer_gave_target;
    struct puzzle *before; /* the last turn of play; NULL if there has been none */
    struct buffer working; /* the steps of all the turns */
};

void puzzle_init(struct puzzle *puzzle);
void puzzle_free(struct puzzle *puzzle);
void puzzle_clear_hand(struct puzzle *puzzle);

/* Keeps the hand for puzzle_undo, and leaves an empty one with the same targets and working.
 * Returns false if memory is short. */
bool puzzle_start_turn(struct puzzle *puzzle);
bool puzzle_undo(struct puzzle *puzzle);

tf24_error puzzle_check_size(size_t size, struct message *message);

/* Checks that there is a hand, and that the rules allow its numbers and its target. */
tf24_error puzzle_check(const struct puzzle *puzzle, const struct rules *rules,
                        struct message *message);

/* Checks that no number of the hand, nor the target, is above the bound. A bound of 0 is
 * none. */
tf24_error puzzle_check_bound(const struct puzzle *puzzle, int64_t bound, struct message *message);

/* Orders by value, then by spelling, so that no result depends on the order given. */
void puzzle_sort_cards(const struct card **sorted, const struct puzzle *puzzle);

/* The same, unless the rules keep the order given. */
void puzzle_arrange_cards(const struct card **arranged, const struct puzzle *puzzle,
                          const struct rules *rules);

static inline mpq_srcptr puzzle_target(const struct puzzle *puzzle)
{
    return puzzle->has_own_target ? puzzle->own_target : puzzle->usual_target;
}

/* The digits as typed, without a sign. */
static inline const char *card_text(const struct puzzle *puzzle, const struct card *card)
{
    return card->spelling == SPELLED_WHOLE ? "" : puzzle->texts.bytes + card->text_offset;
}

/* A read-only view of the same hand with another target. It needs no puzzle_free. */
static inline struct puzzle puzzle_with_target(const struct puzzle *puzzle, mpq_srcptr target)
{
    struct puzzle other = *puzzle;
    *other.own_target = *target;
    other.has_own_target = true;
    return other;
}
