#include "lib/check/tokens/marks.h"

enum { LONGEST_MARK = 40 };

/* "assistantfinal" is what is left of gpt-oss's marks when special tokens are stripped. */
static const struct thinking_row {
    const char *text;
    struct thinking_mark mark;
} thinking_rows[] = {
    {"<think>", {THINKING_IN_TAGS, false}},
    {"</think>", {THINKING_IN_TAGS, true}},
    {"<thinking>", {THINKING_IN_TAGS, false}},
    {"</thinking>", {THINKING_IN_TAGS, true}},
    {"[think]", {THINKING_IN_BRACKETS, false}},
    {"[/think]", {THINKING_IN_BRACKETS, true}},
    {"<|channel|>analysis<|message|>", {THINKING_IN_ANALYSIS_CHANNEL, false}},
    {"<|channel|>analysis", {THINKING_IN_ANALYSIS_CHANNEL, false}},
    {"<|channel|>final", {THINKING_IN_ANALYSIS_CHANNEL, true}},
    {"assistantfinal", {THINKING_IN_ANALYSIS_CHANNEL, true}},
    {"<|channel>thought", {THINKING_IN_THOUGHT_CHANNEL, false}},
    {"<channel|>", {THINKING_IN_THOUGHT_CHANNEL, true}},
    {"<|start_thinking|>", {THINKING_BETWEEN_START_AND_END, false}},
    {"<|end_thinking|>", {THINKING_BETWEEN_START_AND_END, true}},
    {"<|open|>think<|sep|>", {THINKING_BETWEEN_OPEN_AND_CLOSE, false}},
    {"<|close|>think<|sep|>", {THINKING_BETWEEN_OPEN_AND_CLOSE, true}},
};

const struct thinking_key thinking_keys[THINKING_KEYS] = {
    {"<", 0}, {"think]", sizeof "[/" - 1}, {"tfinal", sizeof "assistan" - 1}};

/* A tag's name may have a prefix, as in <seed:think>. */
static bool skip_prefixed_tag(struct span *text, const char *tag)
{
    const char *name = tag + (tag[1] == '/' ? strlen("</") : strlen("<"));
    if (span_length(*text) < strlen(tag) || memcmp(text->start, tag, (size_t)(name - tag)) != 0)
        return false;
    struct span rest = {letters_end(text->start + (name - tag), text->end), text->end};
    if (!span_skip(&rest, ":") || !span_skip(&rest, name))
        return false;
    *text = rest;
    return true;
}

struct thinking_mark marks_read_thinking(struct span *text)
{
    const char initial = to_lower(*text->start);
    for (size_t i = 0; i < COUNT_OF(thinking_rows); i++) {
        const struct thinking_row *row = &thinking_rows[i];
        if (*row->text == initial &&
            (span_skip(text, row->text) ||
             (row->mark.style == THINKING_IN_TAGS && skip_prefixed_tag(text, row->text))))
            return row->mark;
    }
    return (struct thinking_mark){THINKING_NONE, false};
}

/* The first row that fits is taken. */
static const struct mark_row {
    const char *text;
    enum token_kind kind;
    enum token_flag flags;
    const char *closing; /* if the mark goes on up to this */
} marks[] = {
    {"<br", TOKEN_BREAK, .closing = ">"},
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

/* LaTeX's commands for spacing, sizes and fonts mean nothing here, and nor does the backslash with
 * which Markdown escapes an operator. */
static bool read_command(struct span *text, struct token *token)
{
    static const char *const layout[] = {
        "left", "right", "big",  "bigl",   "bigr",   "bigg",   "biggl", "biggr",        "middle",
        "quad", "qquad", "text", "textbf", "mathbf", "mathrm", "boxed", "displaystyle", NULL};
    static const char *const mathematics[] = {"pi",    "infty", "pm",  "mp",   "lfloor", "rfloor",
                                              "lceil", "rceil", "log", "ln",   "exp",    "sin",
                                              "cos",   "tan",   "mod", "bmod", "binom",  NULL};
    if (*text->start != '\\' || span_length(*text) < 2)
        return false;
    const struct span name = {text->start + 1, letters_end(text->start + 1, text->end)};
    const bool is_sign = is_one_of(*name.start, "([,:;! ");
    if (is_sign || is_one_of(*name.start, "+-*/^=") || span_is_among(name, layout))
        token->kind = TOKEN_MARKUP;
    else if (span_is_among(name, mathematics))
        token->kind = TOKEN_BAD_SIGN;
    else
        return false;
    text->start = name.end + is_sign;
    return true;
}

/* Any other tag ends the model's turn or its answer. "<4*6>" and "x<y, y>z" are none. */
static bool skip_tag(struct span *text)
{
    const char *next = text->start + 1;
    if (*text->start != '<' || next == text->end || !(is_letter(*next) || is_one_of(*next, "|/")))
        return false;
    while (next < text->end && next - text->start < LONGEST_MARK && *next != '>' &&
           (!is_space(*next) || next[-1] == '/'))
        next++;
    if (next == text->end || *next != '>' || span_starts_with(*text, "<br"))
        return false;
    text->start = next + 1;
    return true;
}

bool marks_read(struct span *text, struct token *token)
{
    if (marks_read_thinking(text).style || skip_tag(text)) {
        token->kind = TOKEN_BREAK;
        token->flags = FLAG_TAG;
        return true;
    }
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
    return read_command(text, token);
}
