#include "lib/check/reply.h"

#include "lib/check/marks.h"

#define OPENING_TAG "<answer>"
#define CLOSING_TAG "</answer>"

enum { MOST_LINES_OF_WORKING = 4 * TF24_MAX_NUMBERS };

/* What the steps of one line come to. */
struct line_summary {
    size_t steps;
    size_t numbers;
    size_t joins;
    const char *start; /* of the first step, if only words come before it */
    struct span result;
    bool carries_on;
};

static struct line_summary summarise(struct span line, const struct reply_search *search)
{
    struct line_summary summary = {.start = line.start};
    struct written_step step;
    for (steps_start(search->steps, line); steps_next(search->steps, &step); summary.steps++) {
        if (summary.steps == 0 && span_is_empty(search->steps->before.stray) &&
            !marks_claim_no_solution(search->steps->before.text)) {
            summary.start = step.text.start;
            summary.carries_on = step.left.numbers == 1 && !step.left.is_lone;
        }
        summary.numbers += step.left.numbers;
        summary.joins += step.left.numbers - SMALLER(step.left.numbers, 1 + step.left.fractions);
        summary.result = step.result.text;
    }
    return summary;
}

static bool mentions(struct span text, struct span number)
{
    enum { LONGEST_COMPARED = 64 };
    while (!span_is_empty(number) && is_one_of(*number.start, "({-"))
        number.start++;
    while (!span_is_empty(number) && is_one_of(number.end[-1], ")}") && *number.start != '\\')
        number.end--;
    const size_t length = span_length(number);
    for (const char *next = text.start;
         length > 0 && span_length((struct span){next, text.end}) > length; next++)
        if (memcmp(next, number.start, SMALLER(length, LONGEST_COMPARED)) == 0 &&
            !is_digit(next[length]) && (next == text.start || !is_digit(next[-1])))
            return true;
    return false;
}

/* The last line and, if that is only a step, the steps above it whose results are used later. */
static enum place narrow_to_last_lines(struct span *text, const struct reply_search *search)
{
    const size_t size = search->steps->puzzle->size;
    struct span above = span_trim(*text);
    struct span line = last_line(above);
    /* A line that starts with "=" goes on from the one before. */
    for (size_t i = 0; i < MOST_LINES_OF_WORKING && line.start > above.start &&
                       span_starts_with(span_trim(line), "=");
         i++)
        line.start = last_line(span_trim((struct span){above.start, line.start})).start;
    struct line_summary all = summarise(line, search);
    const char *last_equals = find_last(line, "=");
    *text = (struct span){all.start, line.end};
    enum place place = all.steps > 1 ? PLACE_STEPS : PLACE_LINE;
    const bool stands_alone = all.steps == 0 || (all.steps == 1 && all.numbers >= size);
    for (size_t i = 0; i < MOST_LINES_OF_WORKING && !stands_alone && line.start > above.start &&
                       LARGER(all.joins, all.steps) + 1 < size;
         i++) {
        line = last_line(span_trim((struct span){above.start, line.start}));
        const struct line_summary earlier = summarise(line, search);
        if (earlier.steps == 0
                ? !span_is_empty(search->steps->before.stray)
                : !all.carries_on &&
                      !mentions((struct span){text->start, last_equals}, earlier.result))
            break;
        if (earlier.steps > 0) {
            all =
                (struct line_summary){all.steps + earlier.steps, .joins = all.joins + earlier.joins,
                                      .carries_on = earlier.carries_on};
            text->start = earlier.start;
            place = PLACE_STEPS;
        }
    }
    return place;
}

static bool is_lone_number(struct span text)
{
    text = marks_unwrap(text);
    span_skip(&text, "-");
    return span_is_digits(text);
}

static bool narrow_to_box(struct span *text, const struct reply_search *search)
{
    const char *start = find_last(*text, BOX);
    if (!start)
        return false;
    const char *end = closing_brace((struct span){start, text->end});
    if (!end && search->required & PLACE_BOX)
        return false;
    const struct span inside = {start, end ? end : line_end((struct span){start, text->end})};
    const struct span before = span_trim((struct span){text->start, start - strlen(BOX)});
    const struct span after = span_trim((struct span){inside.end + (end != NULL), text->end});
    if (end && span_ends_with(before, "=") && !span_has(inside, '=') &&
        (is_lone_number(inside) || !has_arithmetic(inside))) {
        text->end = search->is_strict ? line_end((struct span){end, text->end}) : end + 1;
        narrow_to_last_lines(text, search);
    } else if (search->is_strict && span_starts_with(after, "=")) {
        *text = (struct span){start - strlen(BOX), line_end(after)};
    } else {
        *text = inside;
    }
    return true;
}

/* A firm label is one whatever follows it. The others are also ordinary words. */
static const struct label {
    const char *text;
    bool is_firm;
    bool may_end_line;
} labels[] = {
    {"answer:", true, true},        {"answer**:", true, true},      {"答案:", true, true},
    {"答案**:", true, true},        {"final answer", false, true},  {"answer is", false, true},
    {"answer =", false, false},     {"expression:", false, true},   {"expression**:", false, true},
    {"expression is", false, true}, {"expression =", false, false}, {"equation:", false, false},
    {"formula:", false, false},     {"solution:", false, false},    {"solution is", false, false},
    {"答案是", false, true},        {"答案为", false, true},        {"答案", false, true},
    {"表达式:", false, true}};

static size_t count_bold_marks(struct span text)
{
    size_t count = 0;
    while (!span_is_empty(text)) {
        if (span_skip(&text, "**"))
            count++;
        else
            text.start++;
    }
    return count;
}

/* Working that begins on a line of its own goes on to its last step, across words and notes. */
static const char *end_of_working(struct span text, const struct reply_search *search)
{
    const size_t size = search->steps->puzzle->size;
    const char *end = line_end(text);
    struct span line = {text.start, text.start};
    for (size_t i = 0, steps = 0;
         i < MOST_LINES_OF_WORKING && steps + 1 < size && line.end < text.end; i++) {
        line = span_trim((struct span){line.end, text.end});
        line.end = line_end(line);
        const struct line_summary summary = summarise(line, search);
        if (summary.steps == 0 ? !span_is_empty(search->steps->before.stray) ||
                                     (i == 0 && !span_ends_with(line, ":"))
                               : summary.numbers >= size)
            break;
        steps += summary.steps;
        end = summary.steps > 0 ? line.end : end;
    }
    return end;
}

/* The answer may stand on the line after its label, and a bold label may close on either side. */
static struct span after_label(struct span text, const char *start, const struct label *label,
                               const struct reply_search *search)
{
    bool is_in_bold = count_bold_marks(last_line((struct span){text.start, start})) % 2 == 1;
    text.start = start;
    span_skip(&text, label->is_firm ? "" : ":");
    if (is_in_bold && span_skip(&text, "**"))
        is_in_bold = false;
    span_skip(&text, label->is_firm ? "" : ":");
    const bool ends_line = span_is_empty(span_trim((struct span){text.start, line_end(text)}));
    if (ends_line && !label->may_end_line)
        return (struct span){start, start};
    text = span_trim(text);
    struct span marked = text;
    const char *end = ends_line ? end_of_working(text, search) : line_end(text);
    /* Marks bound the answer, unless more arithmetic or a claim follows them on its line. */
    if (marks_narrow_to_first(&marked)) {
        const struct span rest = {SMALLER(marked.end, end), end};
        const bool says_more =
            has_arithmetic(rest) || marks_claim_no_solution(rest) || span_has(rest, '=') ||
            !has_arithmetic(marked) ||
            (!span_is_empty(span_trim(rest)) && is_one_of(*span_trim(rest).start, "+-*/x"));
        end = marked.end > end || (!says_more && !search->is_strict) ? marked.end : end;
    }
    text.end = end;
    text = span_trim(marks_before_end_token(text));
    if (is_in_bold && span_ends_with(text, "**"))
        text.end -= 2;
    return text;
}

static bool could_be_answer(struct span text)
{
    struct span rest = marks_unwrap(text);
    if (has_arithmetic(rest)) {
        struct token first;
        lexer_next(&first, &rest);
        return first.kind != TOKEN_WORD;
    }
    return marks_claim_no_solution(rest) && !span_is(rest, "no");
}

static bool narrow_to_label(struct span *text, const struct reply_search *search)
{
    for (int firm = 1; firm >= 0; firm--) {
        struct span best = {0};
        const char *latest = NULL;
        for (const struct label *label = labels; label < labels + COUNT_OF(labels); label++) {
            const char *start = label->is_firm == firm ? find_last(*text, label->text) : NULL;
            if (!start || (latest && start <= latest))
                continue;
            const struct span answer = after_label(*text, start, label, search);
            if (firm || could_be_answer(answer)) {
                best = answer;
                latest = start;
            }
        }
        if (latest) {
            *text = best;
            return true;
        }
    }
    return false;
}

static void narrow_inside_tag(struct span *text, const struct reply_search *search)
{
    const struct span whole = *text;
    if (!marks_have_words(whole))
        return;
    if (narrow_to_box(text, search)) {
        /* Strictly, what follows the box is part of what the answer says. */
        const char *end = text->end + (text->end < whole.end && *text->end == '}');
        if (search->is_strict && has_arithmetic((struct span){end, whole.end}))
            text->end = whole.end;
        return;
    }
    /* Only a label that has no other answer before it, or after its line. */
    struct span labelled = whole;
    if (narrow_to_label(&labelled, search) &&
        !has_arithmetic((struct span){whole.start, labelled.start}) &&
        !marks_claim_no_solution((struct span){whole.start, labelled.start}) &&
        span_is_empty(span_trim((struct span){labelled.end, whole.end})))
        *text = labelled;
}

/* A block that was cut off before its closing tag counts only if there is no whole one. */
static bool narrow_to_tag(struct span *text, const struct reply_search *search)
{
    const char *last_closed = find_last(*text, CLOSING_TAG);
    const char *start =
        last_closed ? find_last((struct span){text->start, last_closed}, OPENING_TAG) : NULL;
    if (!start && !search->required)
        start = find_last(*text, OPENING_TAG);
    if (!start)
        return false;
    text->start = start;
    const char *end = find_first(*text, CLOSING_TAG);
    *text = end ? (struct span){start, end} : marks_before_end_token(*text);
    narrow_inside_tag(text, &(struct reply_search){search->steps, 0, search->is_strict});
    return true;
}

static bool narrow_to_json_field(struct span *text, const struct reply_search *search)
{
    static const char *const keys[] = {"\"formula\"", "\"expression\"", "\"answer\"",
                                       "'formula'",   "'expression'",   "'answer'"};
    (void)search;
    for (size_t i = 0; i < COUNT_OF(keys) && span_has(*text, '{'); i++) {
        const char *start = find_last(*text, keys[i]);
        struct span value = span_trim((struct span){start ? start : text->end, text->end});
        if (!span_skip(&value, ":") || (value = span_trim(value), span_is_empty(value)) ||
            !is_one_of(*value.start, "\"'"))
            continue;
        const char *end = value.start + 1;
        while (end < value.end && *end != *value.start)
            end += *end == '\\' && end + 1 < value.end ? 2 : 1;
        if (end < value.end) {
            *text = (struct span){value.start + 1, end};
            return true;
        }
    }
    return false;
}

static bool narrow_to_json_reply(struct span *text, const struct reply_search *search)
{
    const struct span whole = marks_unwrap(marks_without_end_tokens(*text));
    return span_starts_with(whole, "{") && span_ends_with(whole, "}") &&
           narrow_to_json_field(text, search);
}

static enum place narrow_to_ending(struct span *text, const struct reply_search *search)
{
    *text = marks_without_end_tokens(*text);
    const struct span whole = *text;
    const struct span line = span_trim(last_line(whole));
    struct span marked = whole;
    /* Marks count unless more arithmetic follows them, or stands beside them on their line. */
    if (!marks_claim_no_solution(marks_unwrap(line)) && marks_narrow_to_last(&marked) &&
        !has_arithmetic((struct span){marked.end, whole.end}) &&
        !has_arithmetic(last_line((struct span){whole.start, marked.start}))) {
        struct span steps = {whole.start, marked.end};
        if (!span_has(marked, '=') || narrow_to_last_lines(&steps, search) != PLACE_STEPS) {
            *text = marked;
            narrow_to_last_lines(text, search);
            /* Only an expression that is broken over lines can start with an operator. */
            text->start = span_has(marked, '=') || !is_one_of(*span_trim(*text).start, "+*/")
                              ? text->start
                              : marked.start;
            return PLACE_MARKS;
        }
        *text = steps;
        return PLACE_STEPS;
    }
    if (span_is_empty(line) || (span_is(marks_unwrap(line), "no") && line.start > whole.start))
        return PLACE_NONE;
    return narrow_to_last_lines(text, search);
}

enum place reply_find_answer(struct span *text, const struct reply_search *search)
{
    static const struct {
        enum place place;
        bool (*narrow)(struct span *text, const struct reply_search *search);
    } ladder[] = {{PLACE_TAG, narrow_to_tag},
                  {PLACE_JSON, narrow_to_json_reply},
                  {PLACE_BOX, narrow_to_box},
                  {PLACE_LABEL, narrow_to_label},
                  {PLACE_JSON, narrow_to_json_field}};
    *text = marks_after_thinking(*text);
    for (size_t i = 0; i < COUNT_OF(ladder); i++)
        if ((!search->required || search->required & ladder[i].place) &&
            ladder[i].narrow(text, search))
            return ladder[i].place;
    return search->required ? PLACE_NONE : narrow_to_ending(text, search);
}

const char *place_name(enum place place)
{
    static const char *const names[] = {"tag", "box", "label", "json", "marks", "steps", "line"};
    return place ? names[__builtin_ctz(place)] : NULL;
}
