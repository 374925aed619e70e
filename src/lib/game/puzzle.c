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

tf24_error puzzle_check_size(size_t size, struct message *message)
{
    if (size >= TF24_MIN_NUMBERS && size <= TF24_MAX_NUMBERS)
        return TF24_OK;
    return error_say(message, TF24_ERROR_HAND_SIZE, "a hand has %s to %s numbers, not %s",
                     AS_COUNT(TF24_MIN_NUMBERS), AS_COUNT(TF24_MAX_NUMBERS), AS_COUNT(size));
}

static tf24_error check_number(const struct rules *rules, mpq_srcptr number,
                               struct message *message)
{
    if (rules_allow_card(rules, number))
        return TF24_OK;
    return error_say(message, TF24_ERROR_RULES,
                     rules->no_fractions && !rational_is_whole(number)
                         ? "the rules allow no fractions, but the puzzle has %s"
                         : "the rules allow no negatives, but the puzzle has %s",
                     AS_NUMBER(number));
}

static tf24_error check_numerals(const struct puzzle *puzzle, const struct rules *rules,
                                 struct message *message)
{
    if (rules->points && rules->no_fractions)
        return error_say(message, TF24_ERROR_RULES,
                         "points make fractions, and the rules allow none");
    for (const struct card *card = puzzle->cards; card < puzzle->cards + puzzle->size; card++)
        if (!card->is_result && (mpq_sgn(card->value) < 0 || !rational_is_whole(card->value)))
            return error_say(
                message, TF24_ERROR_RULES,
                "joins and points need whole cards that are not negative, but the hand has %s",
                AS_NUMBER(card->value));
    return TF24_OK;
}

tf24_error puzzle_check(const struct puzzle *puzzle, const struct rules *rules,
                        struct message *message)
{
    if (puzzle->size == 0)
        return error_say(message, TF24_ERROR_NO_HAND, "no hand has been set");
    if ((rules->join || rules->points) && check_numerals(puzzle, rules, message))
        return TF24_ERROR_RULES;
    if (!rules->no_fractions && !rules->no_negatives)
        return TF24_OK;
    tf24_error error = check_number(rules, puzzle_target(puzzle), message);
    for (size_t i = 0; i < puzzle->size && !error; i++)
        error = check_number(rules, puzzle->cards[i].value, message);
    return error;
}
