#include "lib/check/place/passage.h"

#include "lib/check/expression/parse.h"

struct stretch first_line(struct stretch text)
{
    text.first = tokens_skip(text.first, text.end, BLANK_KINDS);
    return (struct stretch){text.first, tokens_skip(text.first, text.end, ~KIND(BREAK))};
}

static bool ends_line(const struct token *token)
{
    return token->kind == TOKEN_BREAK;
}

static bool ends_sentence(const struct token *token)
{
    const struct span text = token_text(token);
    return ends_line(token) || ((token->kind == TOKEN_PUNCTUATION || token->kind == TOKEN_HEDGE) &&
                                (span_is(text, ".") || span_is(text, "?") || span_is(text, "!") ||
                                 span_is(text, "\u3002")));
}

static inline struct stretch last_part(struct stretch text, bool (*ends_part)(const struct token *))
{
    struct token *last = stretch_find_last(text, ~BLANK_KINDS);
    if (!last)
        return (struct stretch){text.first, text.first};
    struct stretch part = {last, last + 1};
    while (part.first > text.first && !ends_part(part.first - 1))
        part.first--;
    while (part.end < text.end && !ends_part(part.end))
        part.end++;
    return part;
}

struct stretch last_line(struct stretch text)
{
    return last_part(text, ends_line);
}

struct stretch last_sentence(struct stretch text)
{
    return last_part(text, ends_sentence);
}

static void list_add(struct number_list *list, const struct token *number)
{
    if (list->count < COUNT_OF(list->items))
        list->items[list->count++] = number;
}

/* Returns whether the number was there. */
static bool list_remove(struct number_list *list, const struct token *number)
{
    for (size_t i = 0; i < list->count; i++) {
        if (tokens_have_same_text(list->items[i], number)) {
            list->items[i] = list->items[--list->count];
            return true;
        }
    }
    return false;
}

/* Where cards may be joined, a number has at most one for each digit. */
static size_t count_cards(const struct checker *checker, const struct token *number)
{
    size_t digits = 0;
    for (size_t i = 0; i < number->length && checker->rules->join; i++)
        digits += is_digit(number->start[i]);
    return LARGER(digits, 1);
}

static void add_step(struct checker *checker, struct passage *passage,
                     const struct written_step *step)
{
    const struct stretch expression = step->expression.tokens;
    if (!passage->last.text.first)
        passage->carries_on =
            step->expression.numbers == 1 && token_has_position(expression.first, POSITION_BETWEEN);
    passage->equations += step->has_equals;
    passage->bare_expressions += !step->has_equals;
    passage->last = *step;
    passage->results.count -= step->carried.first && passage->results.count > 0;
    size_t cards = 0;
    for (const struct token *token = expression.first; token < expression.end; token++) {
        cards += token->kind == TOKEN_NUMBER ? count_cards(checker, token) : 0;
        if (token->kind == TOKEN_NUMBER && !list_remove(&passage->results, token))
            list_add(&passage->operands, token);
    }
    passage->most_cards = LARGER(passage->most_cards, cards);
    for (const struct token *token = step->result.tokens.first; token != step->result.tokens.end;
         token++)
        if (token->kind == TOKEN_NUMBER)
            list_add(&passage->results, token);
}

struct passage passage_read(struct checker *checker, struct stretch text)
{
    struct passage passage = {.text = text};
    struct step_reader reader = {checker, .rest = text};
    for (struct written_step step; steps_next(&reader, &step);)
        add_step(checker, &passage, &step);
    return passage;
}

size_t passage_count_cards(const struct checker *checker, const struct passage *passage)
{
    size_t cards = 0;
    for (size_t i = 0; i < passage->operands.count; i++)
        cards += count_cards(checker, passage->operands.items[i]);
    return cards;
}

bool passage_uses_only_cards(struct checker *checker, const struct passage *passage)
{
    const struct puzzle *puzzle = checker->puzzle;
    unsigned unused = (1U << puzzle->size) - 1;
    for (size_t i = 0; i < passage->operands.count; i++) {
        unsigned cards =
            parse_number(checker, checker->scratch, passage->operands.items[i]) ? unused : 0;
        while (cards &&
               !rational_equal(puzzle->cards[__builtin_ctz(cards)].value, checker->scratch))
            bits_take(&cards);
        if (cards == 0)
            return false;
        unused -= cards & -cards;
    }
    return !passage->carries_on;
}

bool passage_join_above(struct passage *passage, const struct passage *above)
{
    const size_t operand_count = passage->operands.count;
    for (size_t i = 0; i < above->results.count; i++)
        list_remove(&passage->operands, above->results.items[i]);
    if (passage->operands.count == operand_count && !passage->carries_on)
        return false;
    for (size_t i = 0; i < above->operands.count; i++)
        list_add(&passage->operands, above->operands.items[i]);
    passage->text.first = above->text.first;
    passage->equations += above->equations;
    passage->carries_on = above->carries_on;
    return true;
}

bool passage_is_working(const struct passage *passage)
{
    return passage->equations > 0 && passage->bare_expressions == !passage->last.has_equals;
}

static bool needs_steps_above(struct checker *checker, const struct passage *passage)
{
    const bool may_be_last_step = passage->bare_expressions == 1 && passage->equations == 0 &&
                                  passage->most_cards < checker->puzzle->size;
    return (passage_is_working(passage) || may_be_last_step) &&
           !(passage_uses_only_cards(checker, passage) &&
             (checker->rules->subset || passage->operands.count == checker->puzzle->size));
}

void passage_add_steps_above(struct checker *checker, struct passage *passage, struct token *top)
{
    struct stretch sentence = passage->text;
    for (size_t i = 0; i < MOST_LINES_OF_WORKING && needs_steps_above(checker, passage); i++) {
        sentence = last_sentence((struct stretch){top, sentence.first});
        const struct passage above = passage_read(checker, sentence);
        if (stretch_is_empty(sentence) || above.bare_expressions > 0 ||
            (above.equations > 0 && !passage_join_above(passage, &above)))
            return;
    }
}
