#include "lib/game/puzzle.h"

void puzzle_init(struct puzzle *puzzle)
{
    *puzzle = (struct puzzle){0};
    for (size_t i = 0; i < TF24_MAX_NUMBERS; i++)
        mpq_init(puzzle->cards[i].value);
    mpq_inits(puzzle->usual_target, puzzle->own_target, NULL);
    mpq_set_ui(puzzle->usual_target, CLASSIC_TARGET, 1);
}

void puzzle_free(struct puzzle *puzzle)
{
    for (size_t i = 0; i < TF24_MAX_NUMBERS; i++)
        mpq_clear(puzzle->cards[i].value);
    mpq_clears(puzzle->usual_target, puzzle->own_target, NULL);
    buffer_free(&puzzle->texts);
}

void puzzle_clear_hand(struct puzzle *puzzle)
{
    puzzle->size = 0;
    puzzle->has_own_target = false;
    buffer_clear(&puzzle->texts);
}

static bool comes_before(const struct puzzle *puzzle, const struct card *a, const struct card *b)
{
    const int order = rational_compare(a->value, b->value);
    return order != 0 ? order < 0 : strcmp(card_text(puzzle, a), card_text(puzzle, b)) < 0;
}

void puzzle_sort_cards(const struct card **sorted, const struct puzzle *puzzle)
{
    for (size_t i = 0; i < puzzle->size; i++) {
        size_t place = i;
        for (; place > 0 && comes_before(puzzle, &puzzle->cards[i], sorted[place - 1]); place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = &puzzle->cards[i];
    }
}

tf24_error puzzle_check_size(size_t size, struct buffer *message)
{
    if (size >= TF24_MIN_NUMBERS && size <= TF24_MAX_NUMBERS)
        return TF24_OK;
    return error_say(message, TF24_ERROR_LIMIT, "a hand has %d to %d numbers, not %zu",
                     TF24_MIN_NUMBERS, TF24_MAX_NUMBERS, size);
}

static tf24_error check_number(const struct rules *rules, const char *role, mpq_srcptr number,
                               struct buffer *message)
{
    if (rules_allow(rules, number))
        return TF24_OK;
    error_say(message, TF24_ERROR_RULES, "the rules allow no %s, but %s ",
              rules_objection(rules, number), role);
    buffer_add_rational(message, number);
    return TF24_ERROR_RULES;
}

tf24_error puzzle_check(const struct puzzle *puzzle, const struct rules *rules,
                        struct buffer *message)
{
    if (puzzle->size == 0)
        return error_say(message, TF24_ERROR_ARGUMENT, "no hand has been set");
    if (!rules->no_fractions && !rules->no_negatives)
        return TF24_OK;
    tf24_error error = check_number(rules, "the target is", puzzle_target(puzzle), message);
    for (size_t i = 0; i < puzzle->size && !error; i++)
        error = check_number(rules, "the hand has", puzzle->cards[i].value, message);
    return error;
}
