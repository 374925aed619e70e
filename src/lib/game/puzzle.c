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
    for (; puzzle->size > 0; puzzle->size--)
        puzzle->cards[puzzle->size - 1].is_result = false;
    puzzle->has_own_target = false;
    buffer_clear(&puzzle->texts);
}

static bool comes_before(const struct puzzle *puzzle, const struct card *a, const struct card *b)
{
    const int order = rational_compare(a->value, b->value);
    if (order == 0 && a->is_result != b->is_result)
        return b->is_result;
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

void puzzle_arrange_cards(const struct card **arranged, const struct puzzle *puzzle,
                          const struct rules *rules)
{
    if (!rules->ordered)
        puzzle_sort_cards(arranged, puzzle);
    for (size_t i = 0; i < puzzle->size && rules->ordered; i++)
        arranged[i] = &puzzle->cards[i];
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
    if (rules_allow_card(rules, number))
        return TF24_OK;
    error_say(message, TF24_ERROR_RULES, "the rules allow no %s, but %s ",
              rules_objection(rules, number), role);
    buffer_add_rational(message, number);
    return TF24_ERROR_RULES;
}

static tf24_error check_numerals(const struct puzzle *puzzle, const struct rules *rules,
                                 struct buffer *message)
{
    if (rules->points && rules->no_fractions)
        return error_say(message, TF24_ERROR_RULES,
                         "points make fractions, and the rules allow none");
    for (const struct card *card = puzzle->cards; card < puzzle->cards + puzzle->size; card++) {
        if (!card->is_result && (mpq_sgn(card->value) < 0 || !rational_is_whole(card->value))) {
            error_say(message, TF24_ERROR_RULES,
                      "joins and points need whole cards that are not negative, but the hand has ");
            buffer_add_rational(message, card->value);
            return TF24_ERROR_RULES;
        }
    }
    return TF24_OK;
}

tf24_error puzzle_check(const struct puzzle *puzzle, const struct rules *rules,
                        struct buffer *message)
{
    if (puzzle->size == 0)
        return error_say(message, TF24_ERROR_ARGUMENT, "no hand has been set");
    if ((rules->join || rules->points) && check_numerals(puzzle, rules, message))
        return TF24_ERROR_RULES;
    if (!rules->no_fractions && !rules->no_negatives)
        return TF24_OK;
    tf24_error error = check_number(rules, "the target is", puzzle_target(puzzle), message);
    for (size_t i = 0; i < puzzle->size && !error; i++)
        error = check_number(rules, "the hand has", puzzle->cards[i].value, message);
    return error;
}
