#include "lib/check/words.h"

/* What must follow a phrase for it to count. */
enum sequel { ANYTHING, COLON, COLON_OR_EQUALS, VERB_OF_SOLVING, NUMBER_OF_STEP };

/* The first row that fits is taken. A space stands for any spaces, hyphens or underscores. */
static const struct phrase_row {
    const char *text;
    enum token_kind kind;
    enum sequel sequel;
} phrases[] = {
    {"answer", TOKEN_LABEL, COLON},
    {"final answer", TOKEN_LABEL, COLON},
    {"答案", TOKEN_LABEL, COLON},
    {"final answer is", TOKEN_WEAK_LABEL, ANYTHING},
    {"final answer", TOKEN_WEAK_LABEL, ANYTHING},
    {"answer is", TOKEN_WEAK_LABEL, ANYTHING},
    {"answer", TOKEN_WEAK_LABEL, COLON_OR_EQUALS},
    {"expression is", TOKEN_WEAK_LABEL, ANYTHING},
    {"expression", TOKEN_WEAK_LABEL, COLON_OR_EQUALS},
    {"equation", TOKEN_WEAK_LABEL, COLON},
    {"formula", TOKEN_WEAK_LABEL, COLON},
    {"solution is", TOKEN_WEAK_LABEL, ANYTHING},
    {"solution", TOKEN_WEAK_LABEL, COLON},
    {"答案是", TOKEN_WEAK_LABEL, ANYTHING},
    {"答案为", TOKEN_WEAK_LABEL, ANYTHING},
    {"答案", TOKEN_WEAK_LABEL, ANYTHING},
    {"表达式", TOKEN_WEAK_LABEL, COLON},

    {"not impossible", TOKEN_HEDGE, ANYTHING},
    {"isn't impossible", TOKEN_HEDGE, ANYTHING},
    {"not unsolvable", TOKEN_HEDGE, ANYTHING},
    {"not sure", TOKEN_HEDGE, ANYTHING},
    {"maybe", TOKEN_HEDGE, ANYTHING},
    {"may be", TOKEN_HEDGE, ANYTHING},
    {"might", TOKEN_HEDGE, ANYTHING},
    {"perhaps", TOKEN_HEDGE, ANYTHING},
    {"whether", TOKEN_HEDGE, ANYTHING},
    {"if there", TOKEN_HEDGE, ANYTHING},
    {"if it", TOKEN_HEDGE, ANYTHING},

    {"no solution", TOKEN_CLAIM, ANYTHING},
    {"no solutions", TOKEN_CLAIM, ANYTHING},
    {"no answer", TOKEN_CLAIM, ANYTHING},
    {"no possible", TOKEN_CLAIM, ANYTHING},
    {"no valid", TOKEN_CLAIM, ANYTHING},
    {"no such", TOKEN_CLAIM, ANYTHING},
    {"no way to", TOKEN_CLAIM, ANYTHING},
    {"no expression", TOKEN_CLAIM, ANYTHING},
    {"no expressions", TOKEN_CLAIM, ANYTHING},
    {"no combination", TOKEN_CLAIM, ANYTHING},
    {"no combinations", TOKEN_CLAIM, ANYTHING},
    {"not have a solution", TOKEN_CLAIM, ANYTHING},
    {"doesn't have a solution", TOKEN_CLAIM, ANYTHING},
    {"don't have a solution", TOKEN_CLAIM, ANYTHING},
    {"not possible", TOKEN_CLAIM, ANYTHING},
    {"isn't possible", TOKEN_CLAIM, ANYTHING},
    {"impossible", TOKEN_CLAIM, ANYTHING},
    {"not solvable", TOKEN_CLAIM, ANYTHING},
    {"unsolvable", TOKEN_CLAIM, ANYTHING},
    {"cannot", TOKEN_CLAIM, VERB_OF_SOLVING},
    {"can not", TOKEN_CLAIM, VERB_OF_SOLVING},
    {"can't", TOKEN_CLAIM, VERB_OF_SOLVING},
    {"unable to", TOKEN_CLAIM, VERB_OF_SOLVING},
    {"无解", TOKEN_CLAIM, ANYTHING},
    {"無解", TOKEN_CLAIM, ANYTHING},
    {"没有解", TOKEN_CLAIM, ANYTHING},
    {"不可能", TOKEN_CLAIM, ANYTHING},
    {"无法得到", TOKEN_CLAIM, ANYTHING},
    {"无法算出", TOKEN_CLAIM, ANYTHING},

    {"none", TOKEN_NO, ANYTHING},
    {"no", TOKEN_NO, ANYTHING},
    {"yes", TOKEN_YES, ANYTHING},
    {"step", TOKEN_WORD, NUMBER_OF_STEP},
};

static void skip_any_of(struct span *text, const char *characters)
{
    while (!span_is_empty(*text) && is_one_of(*text->start, characters))
        text->start++;
}

static bool skip_phrase(struct span *text, const char *phrase)
{
    for (; *phrase; phrase++) {
        if (*phrase == ' ')
            skip_any_of(text, " _-");
        else if (span_is_empty(*text) || to_lower(*text->start++) != *phrase)
            return false;
    }
    return !is_letter(phrase[-1]) || span_is_empty(*text) || !is_letter(*text->start);
}

static bool skip_sequel(struct span *text, enum sequel sequel)
{
    static const char *const stems[] = {"solv",   "done",   "mak",     "made", "reach",
                                        "obtain", "get",    "used to", "form", "combin",
                                        "yield",  "produc", "achiev"};
    skip_any_of(text, " *_");
    if (sequel == VERB_OF_SOLVING) {
        if (span_skip(text, "be"))
            skip_any_of(text, " _");
        for (size_t i = 0; i < COUNT_OF(stems); i++)
            if (span_starts_with(*text, stems[i]))
                return true;
        return false;
    }
    const char *digits = text->start;
    if (sequel == NUMBER_OF_STEP && (text->start = digits_end(digits, text->end)) == digits)
        return false;
    const char *signs = sequel == COLON ? ":" : sequel == COLON_OR_EQUALS ? ":=" : ":.)";
    return !span_is_empty(*text) && is_one_of(*text->start++, signs);
}

bool words_read(struct span *text, struct token *token)
{
    const char initial = to_lower(*text->start);
    for (const struct phrase_row *row = phrases; row < phrases + COUNT_OF(phrases); row++) {
        struct span rest = *text;
        if (*row->text == initial && skip_phrase(&rest, row->text) &&
            (row->sequel == ANYTHING || skip_sequel(&rest, row->sequel))) {
            *text = rest;
            token->kind = (uint8_t)row->kind;
            return true;
        }
    }
    return false;
}

/* The first row that fits is taken. */
static const struct mark_row {
    const char *text;
    enum token_kind kind;
    enum token_flag flags;
    const char *closing; /* if the mark goes on up to this */
} marks[] = {
    {"<think>", .kind = TOKEN_THINK},
    {"<thinking>", .kind = TOKEN_THINK},
    {"</think>", .kind = TOKEN_THINK_END},
    {"</thinking>", .kind = TOKEN_THINK_END},
    {"<answer>", .kind = TOKEN_TAG},
    {"</answer>", .kind = TOKEN_TAG_END},
    {"<|", TOKEN_BREAK, .closing = "|>"},
    {"</", TOKEN_BREAK, .closing = ">"},
    {"<eos>", .kind = TOKEN_BREAK},
    {"<pad>", .kind = TOKEN_BREAK},
    {"<end_of_turn>", .kind = TOKEN_BREAK},
    {"\\\\", .kind = TOKEN_BREAK},

    {"\\frac", .kind = TOKEN_FRACTION},
    {"\\dfrac", .kind = TOKEN_FRACTION},
    {"\\tfrac", .kind = TOKEN_FRACTION},
    {"\\boxed{", TOKEN_OPEN, .flags = FLAG_BOX},
    {"\\{", .kind = TOKEN_OPEN},
    {"\\}", .kind = TOKEN_CLOSE},

    {"```", TOKEN_MARKUP, .flags = FLAG_QUOTING},
    {"\"\"\"", TOKEN_MARKUP, .flags = FLAG_QUOTING},
    {"'''", TOKEN_MARKUP, .flags = FLAG_QUOTING},
    {"`", TOKEN_MARKUP, .flags = FLAG_QUOTING},
    {"\"", TOKEN_MARKUP, .flags = FLAG_QUOTING},
    {"$", TOKEN_MARKUP, .flags = FLAG_QUOTING},
    {"__", TOKEN_MARKUP, .flags = FLAG_QUOTING},
    {"\\)", TOKEN_MARKUP, .flags = FLAG_QUOTING},
    {"\\]", TOKEN_MARKUP, .flags = FLAG_QUOTING},
    {"\\begin{", TOKEN_MARKUP, .closing = "}"},
    {"\\end{", TOKEN_MARKUP, .closing = "}"},
    {"_", .kind = TOKEN_MARKUP},
    {"&", .kind = TOKEN_MARKUP},

    {"->", .kind = TOKEN_PUNCTUATION},
    {"=>", .kind = TOKEN_PUNCTUATION},
    {"\u3002", .kind = TOKEN_PUNCTUATION},
    {"?", .kind = TOKEN_HEDGE},
};

/* LaTeX's commands for spacing and fonts mean nothing here. */
static bool skip_layout(struct span *text)
{
    static const char *const commands[] = {"left",   "right", "big",          "bigl",   "bigr",
                                           "quad",   "qquad", "text",         "textbf", "mathbf",
                                           "mathrm", "boxed", "displaystyle", NULL};
    if (*text->start != '\\' || span_length(*text) < 2)
        return false;
    struct span name = {text->start + 1, text->start + 1};
    while (name.end < text->end && is_letter(*name.end))
        name.end++;
    const bool is_sign = is_one_of(*name.start, "([,:;! ");
    if (!is_sign && !span_is_among(name, commands))
        return false;
    text->start = name.end + is_sign;
    return true;
}

bool marks_read(struct span *text, struct token *token)
{
    enum { LONGEST_MARK = 40 };
    const struct span start = {text->start,
                               text->start + SMALLER(span_length(*text), LONGEST_MARK)};
    const int second = span_length(start) > 1 ? to_lower(start.start[1]) : 0;
    for (const struct mark_row *row = marks; row < marks + COUNT_OF(marks); row++) {
        if (*row->text != *start.start || (row->text[1] && row->text[1] != second))
            continue;
        struct span rest = start;
        bool fits = span_skip(&rest, row->text);
        while (fits && row->closing && !span_skip(&rest, row->closing))
            fits = !span_is_empty(rest) && *rest.start++ != '\n';
        if (fits) {
            text->start = rest.start;
            token->kind = (uint8_t)row->kind;
            token->flags = (uint8_t)row->flags;
            return true;
        }
    }
    token->kind = TOKEN_MARKUP;
    return skip_layout(text);
}
