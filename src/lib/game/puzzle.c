#include "lib/game/puzzle.h"

#include <stdlib.h>

void puzzle_init(struct puzzle *puzzle)
{
    *puzzle = (struct puzzle){0};
    for (size_t i = 0; i < TF24_MAX_NUMBERS; i++)
        mpq_init(puzzle->cards[i].value);
    mpq_inits(puzzle->usual_target, puzzle->own_target, NULL);
    mpq_set_ui(puzzle->usual_target, CLASSIC_TARGET, 1);
}

static void free_own_parts(struct puzzle *puzzle)
{
    for (size_t i = 0; i < TF24_MAX_NUMBERS; i++)
        mpq_clear(puzzle->cards[i].value);
    mpq_clears(puzzle->usual_target, puzzle->own_target, NULL);
    buffer_free(&puzzle->texts);
    buffer_free(&puzzle->working);
}

void puzzle_free(struct puzzle *puzzle)
{
    puzzle_clear_hand(puzzle);
    free_own_parts(puzzle);
}

static void take_targets(struct puzzle *to, struct puzzle *from)
{
    mpq_swap(to->usual_target, from->usual_target);
    mpq_swap(to->own_target, from->own_target);
    to->has_own_target = from->has_own_target;
}

bool puzzle_start_turn(struct puzzle *puzzle)
{
    struct puzzle *before = malloc(sizeof *before);
    if (!before)
        return false;
    *before = *puzzle;
    puzzle_init(puzzle);
    take_targets(puzzle, before);
    puzzle->before = before;
    buffer_add_text(&puzzle->working, buffer_text(&before->working));
    return true;
}

bool puzzle_undo(struct puzzle *puzzle)
{
    struct puzzle *before = puzzle->before;
    if (!before)
        return false;
    take_targets(before, puzzle);
    free_own_parts(puzzle);
    *puzzle = *before;
    free(before);
    return true;
}

void puzzle_clear_hand(struct puzzle *puzzle)
{
    while (puzzle->before)
        puzzle_undo(puzzle);
    for (; puzzle->size > 0; puzzle->size--)
        puzzle->cards[puzzle->size - 1].is_result = false;
    puzzle->has_own_target = puzzle->answer_gave_target = false;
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

tf24_error puzzle_check_bound(const struct puzzle *puzzle, int64_t bound, struct message *message)
{
    for (size_t i = 0; i <= puzzle->size && bound != 0; i++) {
        const mpq_srcptr number = i < puzzle->size ? puzzle->cards[i].value : puzzle_target(puzzle);
        if (!rational_is_within(number, (uint64_t)bound))
            return error_say(message, TF24_ERROR_RULES,
                             "%s is above the bound of %s, which --max sets", AS_NUMBER(number),
                             AS_COUNT(bound));
    }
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
