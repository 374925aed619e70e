#include "cli/input/template.h"

#include "base/basics.h"
#include "cli/input/chat.h"

/* Far more than a hand has, so that a long list is an error and takes little time. */
enum { MOST_ITEMS = 64, LONGEST_GAP = 16 };

static const char *const words_between_items[] = {"and", "\u548C", "\u3001", "\uFF0C"};

struct match {
    struct span numbers;
    struct span target;
    const char *end;
};

bool template_is_valid(const char *template)
{
    return strstr(template, "{numbers}") || strstr(template, "{nums}");
}

static void skip_any_of(struct span *text, const char *characters)
{
    for (size_t i = 0;
         i < LONGEST_GAP && !span_is_empty(*text) && is_one_of(*text->start, characters); i++)
        text->start++;
}

static bool skip_word_between_items(struct span *text)
{
    for (size_t i = 0; i < COUNT_OF(words_between_items); i++)
        if (span_skip(text, words_between_items[i]))
            return true;
    return false;
}

/* Steps over a card letter, or what starts as a number. The library judges the rest of it. `marks`
 * are those that may stand between its digits. */
static bool skip_number(struct span *text, const char *marks)
{
    struct span rest = *text;
    if (!span_skip(&rest, "-"))
        span_skip(&rest, "\u2212");
    const char *end = rest.start;
    while (end < rest.end && (is_digit(*end) || is_letter(*end) ||
                              (is_one_of(*end, marks) && end + 1 < rest.end && is_digit(end[1]))))
        end++;
    const bool is_card = end == rest.start + 1 && is_one_of(*rest.start, "ATJQK");
    if (end == rest.start || (is_letter(*rest.start) && !is_card))
        return false;
    text->start = end;
    return true;
}

static bool match_from(struct span template, struct span text, struct match *match);

/* Takes one more number of a list. The longest list that lets the rest match is the one meant. */
static bool match_list(struct span template, struct span text, struct match *match, size_t items)
{
    skip_any_of(&text, items == 0 ? "[({'\" " : ",;'\" \t");
    if (items > 0 && skip_word_between_items(&text))
        skip_any_of(&text, "'\" ");
    if (items == MOST_ITEMS || !skip_number(&text, "./"))
        return false;
    if (match_list(template, text, match, items + 1))
        return true;
    match->numbers.end = text.start;
    for (struct span rest = text; !match_from(template, rest, match); rest.start++)
        if (span_is_empty(rest) || rest.start - text.start == LONGEST_GAP ||
            !is_one_of(*rest.start, "])}'\" "))
            return false;
    return true;
}

static bool match_from(struct span template, struct span text, struct match *match)
{
    while (!span_is_empty(template = span_trim(template))) {
        while (!span_is_empty(text) && is_space(*text.start))
            text.start++;
        const char *start = text.start;
        if (span_skip(&template, "{numbers}") || span_skip(&template, "{nums}")) {
            match->numbers.start = start;
            return match_list(template, text, match, 0);
        }
        if (span_skip(&template, "{target}")) {
            if (!skip_number(&text, "./,"))
                return false;
            match->target = (struct span){start, text.start};
        } else if (span_is_empty(text) || *text.start++ != *template.start++) {
            return false;
        }
    }
    match->end = text.start;
    return true;
}

/* The list keeps its own separators, so that the library can object to "1,000". */
static void write_hand(struct buffer *hand, const struct match *match)
{
    buffer_clear(hand);
    for (struct span rest = match->numbers; !span_is_empty(rest);) {
        const bool has_comma = span_ends_with(span_trim(buffer_span(hand)), ",");
        if (skip_word_between_items(&rest))
            buffer_add_text(hand, has_comma ? "" : ", ");
        else if (!is_one_of(*rest.start++, "[({'\""))
            buffer_add_char(hand, rest.start[-1]);
    }
    if (match->target.start) {
        buffer_add_text(hand, " = ");
        buffer_add_span(hand, match->target);
    }
}

static bool apply_to_text(struct span template, struct span text, struct buffer *hand)
{
    const bool starts_with_literal = *template.start != '{';
    bool is_found = false;
    while (!span_is_empty(text)) {
        struct match match = {.end = NULL};
        const bool may_start =
            starts_with_literal ? *text.start == *template.start : !is_space(*text.start);
        if (may_start && match_from(template, text, &match)) {
            write_hand(hand, &match);
            is_found = true;
            text.start = match.end;
        } else if (starts_with_literal || !skip_number(&text, "./")) {
            text.start++;
        }
    }
    return is_found;
}

bool template_apply(const char *template, struct field *prompt, struct buffer *hand)
{
    if (prompt->kind == FIELD_STRING)
        return apply_to_text(span_trim(span_of(template)), prompt->text, hand);
    bool is_found = false;
    FOR_EACH_MEMBER (member, prompt)
        is_found |=
            chat_speaker(member) != SPEAKER_ASSISTANT && template_apply(template, member, hand);
    return is_found;
}
