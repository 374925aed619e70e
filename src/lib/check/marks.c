#include "lib/check/marks.h"

#include "lib/check/cutter.h"

/* Each layer may cost a pass over the text. */
enum { MOST_WRAPPERS = 8, LONGEST_END_TOKEN = 40 };

static const struct wrapper {
    const char *opening;
    const char *closing;
} wrappers[] = {{"```", "```"},   {"\"\"\"", "\"\"\""}, {"'''", "'''"},    {"$$", "$$"},
                {"\\[", "\\]"},   {"\\(", "\\)"},       {"$", "$"},        {"`", "`"},
                {"**", "**"},     {"__", "__"},         {"\"", "\""},      {BOX, "}"},
                {"\\text{", "}"}, {"\\textbf{", "}"},   {"\\mathbf{", "}"}};

const char *find_first(struct span text, const char *needle)
{
    const bool has_cases = is_letter(*needle);
    for (; text.start < text.end; text.start++) {
        if (!has_cases && !(text.start = memchr(text.start, *needle, span_length(text))))
            return NULL;
        if (to_lower(*text.start) == *needle && span_starts_with(text, needle))
            return text.start;
    }
    return NULL;
}

const char *find_last(struct span text, const char *needle)
{
    const char *last = NULL;
    for (; (text.start = find_first(text, needle)); text.start++)
        last = text.start;
    return last ? last + strlen(needle) : NULL;
}

const char *closing_brace(struct span text)
{
    for (size_t depth = 1; text.start < text.end; text.start++) {
        depth += *text.start == '{';
        if (*text.start == '}' && --depth == 0)
            return text.start;
    }
    return NULL;
}

const char *line_end(struct span text)
{
    while (text.start < text.end && *text.start != '\n' && *text.start != '\r')
        text.start++;
    return text.start;
}

struct span last_line(struct span text)
{
    const char *start = text.end;
    while (start > text.start && start[-1] != '\n' && start[-1] != '\r')
        start--;
    return (struct span){start, text.end};
}

/* Takes the first wrapper that opens the text. Its inside runs to the first closing mark. */
static const struct wrapper *open_wrapper(struct span text, struct span *inside)
{
    if (span_is_empty(text) || !is_one_of(*text.start, "$`*_\\\"'"))
        return NULL;
    for (const struct wrapper *wrapper = wrappers; wrapper < wrappers + COUNT_OF(wrappers);
         wrapper++) {
        *inside = text;
        if (!span_skip(inside, wrapper->opening))
            continue;
        /* A fence may name its language. */
        const char *name_end = inside->start;
        while (wrapper == wrappers && name_end < text.end && is_letter(*name_end))
            name_end++;
        if (name_end < text.end && is_one_of(*name_end, "\r\n") &&
            !marks_claim_no_solution((struct span){inside->start, name_end}))
            inside->start = name_end;
        inside->end = *wrapper->closing == '}' ? closing_brace(*inside)
                                               : find_first(*inside, wrapper->closing);
        return wrapper;
    }
    return NULL;
}

static bool remove_wrapper(struct span *text)
{
    struct span inside;
    const struct wrapper *wrapper = open_wrapper(*text, &inside);
    if (!wrapper || !inside.end ||
        !span_ends_with((struct span){inside.start, text->end}, wrapper->closing))
        return false;
    /* A power may stand inside bold marks, but "$a$ $b$" has two pairs. */
    const char *last = text->end - strlen(wrapper->closing);
    if (inside.end != last && *wrapper->closing != '*')
        return false;
    *text = (struct span){inside.start, last};
    return true;
}

struct span marks_unwrap(struct span text)
{
    for (size_t layers = 0;; layers++) {
        text = span_trim(text);
        if (span_ends_with(text, "."))
            text.end--;
        else if (span_ends_with(text, "。"))
            text.end -= strlen("。");
        if (layers == MOST_WRAPPERS || !remove_wrapper(&text))
            return span_trim(text);
    }
}

bool marks_narrow_to_first(struct span *text)
{
    struct span inside;
    const struct wrapper *wrapper = open_wrapper(*text, &inside);
    if (wrapper && inside.end)
        text->end = inside.end + strlen(wrapper->closing);
    return wrapper && inside.end;
}

bool marks_narrow_to_last(struct span *text)
{
    struct span found = {0};
    unsigned never_closed = 0; /* each kind is searched to the end only once */
    for (struct span rest = *text; !span_is_empty(rest);) {
        size_t kind = 0;
        while (kind < COUNT_OF(wrappers) && (*rest.start != *wrappers[kind].opening ||
                                             !span_starts_with(rest, wrappers[kind].opening)))
            kind++;
        struct span inside = {0};
        if (kind < COUNT_OF(wrappers) && !(never_closed >> kind & 1) &&
            open_wrapper(rest, &inside) && !inside.end)
            never_closed |= 1U << kind;
        found = inside.end && has_arithmetic(inside) ? inside : found;
        rest.start = inside.end ? inside.end + strlen(wrappers[kind].closing) : rest.start + 1;
    }
    *text = found.start ? found : *text;
    return found.start != NULL;
}

/* The length of the token that the text starts with, such as <|eot_id|>; else 0. */
static size_t end_token_length(struct span text)
{
    static const char *const tokens[] = {"</s>", "<eos>", "<pad>", "<end_of_turn>", "</answer>"};
    for (size_t i = 0; i < COUNT_OF(tokens); i++)
        if (span_starts_with(text, tokens[i]))
            return strlen(tokens[i]);
    text.end = text.start + SMALLER(span_length(text), LONGEST_END_TOKEN);
    const char *end = span_starts_with(text, "<|") ? find_first(text, "|>") : NULL;
    return end ? (size_t)(end - text.start) + 2 : 0;
}

struct span marks_before_end_token(struct span text)
{
    for (struct span rest = text; (rest.start = memchr(rest.start, '<', span_length(rest)));
         rest.start++)
        if (end_token_length(rest) > 0)
            return (struct span){text.start, rest.start};
    return text;
}

struct span marks_without_end_tokens(struct span text)
{
    for (text = span_trim(text); span_ends_with(text, ">"); text = span_trim(text)) {
        struct span token = {text.end - 1, text.end};
        while (token.start > text.start && *token.start != '<' &&
               span_length(token) < LONGEST_END_TOKEN)
            token.start--;
        if (end_token_length(token) != span_length(token))
            break;
        text.end = token.start;
    }
    return text;
}

struct span marks_after_thinking(struct span reply)
{
    const char *unclosed = NULL;
    for (struct span rest = reply; (rest.start = memchr(rest.start, '<', span_length(rest)));) {
        const char *tag = rest.start++;
        const bool closes = span_skip(&rest, "/");
        if (!span_skip(&rest, "think") || !(span_skip(&rest, ">") || span_skip(&rest, "ing>")))
            continue;
        reply.start = closes ? rest.start : reply.start;
        unclosed = closes ? NULL : unclosed ? unclosed : tag;
    }
    reply.end = unclosed ? unclosed : reply.end;
    return reply;
}

static bool has_any(struct span text, const char *const *phrases)
{
    while (*phrases && !find_first(text, *phrases))
        phrases++;
    return *phrases != NULL;
}

bool marks_have_words(struct span text)
{
    for (; text.start < text.end; text.start++)
        if ((unsigned char)*text.start >= 'A' && !is_one_of(*text.start, "xX[]{}"))
            return true;
    return false;
}

bool marks_claim_no_solution(struct span text)
{
    static const char *const words[] = {"no", "none", NULL};
    static const char *const phrases[] = {"no solution",
                                          "no possible",
                                          "no valid ",
                                          "no such expression",
                                          "no way to",
                                          "no expression",
                                          "no combination",
                                          "not have a solution",
                                          "n't have a solution",
                                          "impossible",
                                          "not possible",
                                          "n't possible",
                                          "unsolvable",
                                          "not solvable",
                                          "cannot be solved",
                                          "cannot be done",
                                          "cannot be made",
                                          "cannot be reached",
                                          "cannot be obtained",
                                          "cannot be used to",
                                          "cannot be combined",
                                          "cannot make",
                                          "cannot form",
                                          "cannot obtain",
                                          "cannot reach",
                                          "cannot get",
                                          "cannot produce",
                                          "cannot yield",
                                          "unable to make",
                                          "unable to obtain",
                                          "unable to reach",
                                          "can't be solved",
                                          "can't be done",
                                          "can't make",
                                          "无解",
                                          "無解",
                                          "没有解",
                                          "不可能",
                                          "无法得到",
                                          "无法算出",
                                          NULL};
    if (!marks_have_words(text))
        return false;
    text.end -= span_ends_with(text, "!");
    return span_is_among(text, words) || has_any(text, phrases);
}

bool marks_hedge(struct span text)
{
    static const char *const hedges[] = {
        "?",        "maybe", "perhaps",        "might",          "may be",         "whether",
        "if there", "if it", "not impossible", "not unsolvable", "n't impossible", "not sure",
        NULL};
    return has_any(text, hedges);
}
