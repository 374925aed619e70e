#include "lib/check/place.h"

#include "base/utf8.h"
#include "lib/check/lexer.h"
#include "lib/check/steps.h"
#include "lib/check/words.h"
#include "lib/text/fold.h"

#include <stdlib.h>

#define BREAK_KINDS (~(KIND(BREAK) - 1))
#define BLANK_KINDS (KIND(MARKUP) | KIND(PUNCTUATION))

enum { MOST_LINES_OF_WORKING = 4 * TF24_MAX_NUMBERS };

struct span thinking_skip(struct span reply)
{
    const char *const first = span_trim(reply).start;
    for (const char *next = first; (next = memchr(next, '<', (size_t)(reply.end - next))); next++) {
        struct span rest = {next, reply.end};
        struct token tag;
        if (!marks_read(&rest, &tag))
            continue;
        if (tag.kind == TOKEN_THINK_END)
            return rest;
        if (tag.kind == TOKEN_THINK && next != first)
            break;
    }
    return reply;
}

void thinking_hide(struct stretch reply)
{
    struct token *shown_from = reply.first;
    bool is_open = false;
    for (struct token *token = reply.first; token < reply.end; token++) {
        token->own_kind = token->kind;
        if (token->kind == TOKEN_THINK_END && !is_open)
            for (; shown_from < token; shown_from++)
                shown_from->kind = TOKEN_BREAK;
        is_open = token->kind == TOKEN_THINK || (is_open && token->kind != TOKEN_THINK_END);
        token->kind = is_open ? TOKEN_BREAK : token->kind;
    }
}

void thinking_show(struct stretch reply)
{
    for (struct token *token = reply.first; token < reply.end; token++)
        token->kind = token->own_kind;
}

/* NULL if there is no token of those kinds. */
static struct token *find_last(struct stretch stretch, unsigned kinds)
{
    while (stretch.end > stretch.first)
        if (kinds >> (--stretch.end)->kind & 1)
            return stretch.end;
    return NULL;
}

/* The first or the last line that is not blank. It is empty if there is none. */
static struct stretch first_line(struct stretch text)
{
    text.first = tokens_skip(text.first, text.end, BLANK_KINDS | KIND(BREAK));
    return (struct stretch){text.first, tokens_skip(text.first, text.end, ~BREAK_KINDS)};
}

static struct stretch last_line(struct stretch text)
{
    struct token *last = find_last(text, ~(BLANK_KINDS | BREAK_KINDS));
    if (!last)
        return (struct stretch){text.first, text.first};
    struct token *before = find_last((struct stretch){text.first, last}, BREAK_KINDS);
    return (struct stretch){before ? before + 1 : text.first,
                            tokens_skip(last, text.end, ~BREAK_KINDS)};
}

/* What the arithmetic of a line comes to. */
struct line_summary {
    size_t steps;
    size_t joins; /* how many fewer numbers its steps leave */
    bool has_bare_expression;
    bool carries_on; /* from the line above */
    struct written_step last;
};

static struct line_summary summarise(struct checker *checker, struct stretch line)
{
    struct line_summary summary = {0};
    struct step_reader reader = {checker, .rest = line};
    for (struct written_step step; steps_next(&reader, &step); summary.last = step) {
        const struct side *side = &step.expression;
        if (summary.steps == 0)
            summary.carries_on =
                side->numbers == 1 && token_has_position(side->tokens.first, POSITION_BETWEEN);
        summary.has_bare_expression |= !step.has_equals;
        summary.steps += step.has_equals;
        /* In a step that divides, two numbers may be one fraction. */
        const bool may_have_fraction = side->numbers > 2 && side->numbers != checker->puzzle->size;
        summary.joins += may_have_fraction ? 1 : LARGER(side->numbers, 2) - 1;
    }
    return summary;
}

static bool mentions(struct stretch text, struct stretch result)
{
    const struct token *number = find_last(result, KIND(NUMBER));
    for (const struct token *token = text.first; number && token < text.end; token++)
        if (token->kind == TOKEN_NUMBER && token->length == number->length &&
            memcmp(token->start, number->start, number->length) == 0)
            return true;
    return false;
}

/* The last line and, if that is only a step, the steps above it whose results are used later. */
static enum place narrow_to_last_lines(struct checker *checker, struct stretch *text)
{
    struct token *const top = text->first;
    struct stretch line = *text = last_line(*text);
    struct line_summary all = summarise(checker, line);
    const struct stretch last = all.last.expression.tokens;
    for (size_t i = 0;
         i < MOST_LINES_OF_WORKING && all.steps > 0 && !all.has_bare_expression &&
         (all.joins + 1 < checker->puzzle->size || checker->rules->operators > ARITHMETIC);
         i++) {
        line = last_line((struct stretch){top, line.first});
        const struct line_summary above = summarise(checker, line);
        if (above.has_bare_expression ||
            (above.steps > 0 && !all.carries_on &&
             !mentions((struct stretch){text->first, last.end}, above.last.result.tokens)))
            break;
        if (above.steps > 0) {
            all.steps += above.steps;
            all.joins += above.joins;
            all.carries_on = above.carries_on;
            text->first = line.first;
        }
    }
    return all.steps > 1 ? PLACE_STEPS : PLACE_LINE;
}

/* The first line and, if that is only a step or a heading, the working below it. */
static struct stretch first_lines(struct checker *checker, struct stretch text)
{
    struct stretch line = first_line(text);
    struct stretch found = line;
    size_t joins = 0;
    for (size_t i = 0; i < MOST_LINES_OF_WORKING && joins + 1 < checker->puzzle->size; i++) {
        const struct line_summary summary = summarise(checker, line);
        const bool is_heading = line.first < line.end && *line.end[-1].start == ':';
        if (summary.has_bare_expression || (i == 0 && summary.steps == 0 && !is_heading) ||
            (joins > 0 && summary.last.expression.numbers >= checker->puzzle->size &&
             checker->puzzle->size > 3))
            break;
        joins += summary.joins;
        found.end = summary.steps > 0 ? line.end : found.end;
        line = first_line((struct stretch){line.end, text.end});
    }
    return found;
}

static bool is_box(const struct token *token, char bracket)
{
    return token->flags & FLAG_BOX && token->kind != TOKEN_BREAK &&
           token_text(token).end[-1] == bracket;
}

/* A box that is never closed counts only if there is no whole one. */
static bool narrow_to_box(struct checker *checker, struct stretch *text, bool must_be_whole)
{
    struct stretch box = {NULL, NULL};
    struct token *opening = NULL;
    for (struct token *token = text->first; token < text->end; token++) {
        if (is_box(token, '{'))
            opening = token;
        else if (is_box(token, '}') && opening && opening != box.first)
            box = (struct stretch){opening, token + 1};
    }
    if (!box.first && opening && !must_be_whole)
        *text = (struct stretch){opening + 1, tokens_skip(opening, text->end, ~BREAK_KINDS)};
    if (!box.first)
        return opening && !must_be_whole;
    const struct stretch inside = {box.first + 1, box.end - 1};
    const struct token *before = find_last((struct stretch){text->first, box.first}, ~KIND(MARKUP));
    struct token *after = tokens_skip(box.end, text->end, KIND(MARKUP));
    struct token *run_end = tokens_skip(box.end, text->end, KIND(COMMA) - 1);
    const struct line_summary summary = summarise(checker, inside);
    if (before && before->kind == TOKEN_EQUALS && summary.steps == 0 &&
        (!summary.has_bare_expression || summary.last.expression.is_lone)) {
        text->end = run_end;
        narrow_to_last_lines(checker, text);
    } else {
        *text = after < text->end && after->kind == TOKEN_EQUALS
                    ? (struct stretch){box.first, run_end}
                    : inside;
    }
    return true;
}

/* A block that was cut off before its closing tag counts only if there is no whole one. */
static bool narrow_to_tag(struct checker *checker, struct stretch *text, bool must_be_whole)
{
    struct token *closing = find_last(*text, KIND(TAG_END));
    struct token *opening =
        closing ? find_last((struct stretch){text->first, closing}, KIND(TAG)) : NULL;
    if (!opening && (must_be_whole || !(opening = find_last(*text, KIND(TAG)))))
        return false;
    struct token *end = tokens_skip(opening, text->end, ~KIND(TAG_END));
    for (struct token *token = opening + 1; end == text->end && token < end; token++)
        end = token->kind == TOKEN_BREAK && *token->start == '<' ? token : end;
    *text = (struct stretch){opening + 1, end};
    /* Strictly, arithmetic after a box is part of what the answer says. */
    if (narrow_to_box(checker, text, false) && checker->grading->is_strict &&
        summarise(checker, (struct stretch){text->end, end}).last.text.first)
        text->end = end;
    return true;
}

/* A weak label counts only if arithmetic or a claim comes straight after it, and not if it
 * heads some steps in a reply that ends in a whole expression. */
static bool narrow_to_label(struct checker *checker, struct stretch *text)
{
    struct token *label = find_last(*text, KIND(LABEL));
    struct token *end = text->end;
    const size_t size = checker->rules->subset ? 0 : checker->puzzle->size;
    const size_t last_numbers =
        label ? 0 : summarise(checker, last_line(*text)).last.expression.numbers;
    for (struct stretch rest = *text; !label && (rest.end = find_last(rest, KIND(WEAK_LABEL)));) {
        const struct stretch line = first_line((struct stretch){rest.end + 1, end});
        const bool starts_arithmetic = line.first < line.end && line.first->kind < TOKEN_MARKUP;
        const size_t numbers =
            starts_arithmetic ? summarise(checker, line).last.expression.numbers : 0;
        const bool heads_search = numbers < size && last_numbers >= size;
        if (stretch_kinds(line) & KIND(CLAIM) || span_is(stretch_text(line), "none") ||
            (numbers > 0 && !heads_search))
            label = rest.end;
        end = rest.end;
    }
    if (label)
        *text = first_lines(checker, (struct stretch){label + 1, text->end});
    return label != NULL;
}

static bool narrow_to_json_field(struct stretch *text)
{
    struct token *best = NULL;
    for (struct token *token = text->first; token < text->end; token++)
        if (token->kind == TOKEN_JSON_FIELD && (!best || token->row >= best->row))
            best = token;
    *text = best ? (struct stretch){best, best + 1} : *text;
    return best != NULL;
}

static bool is_json_object(struct stretch text)
{
    const struct token *first = tokens_skip(text.first, text.end, KIND(MARKUP) | BREAK_KINDS);
    const struct token *last = find_last(text, ~(KIND(MARKUP) | BREAK_KINDS));
    return last && *first->start == '{' && *last->start == '}';
}

/* Prose may follow the last arithmetic only if marks set that arithmetic off. */
static enum place narrow_to_ending(struct checker *checker, struct stretch *text)
{
    const struct stretch last = last_line(*text);
    struct stretch line = last;
    struct token *end = NULL;
    while (line.first < line.end && !(end = summarise(checker, line).last.text.end))
        line = last_line((struct stretch){text->first, line.first});
    bool is_marked = false;
    for (; end && end < text->end && (BLANK_KINDS | KIND(BREAK) | KIND(CLOSE)) >> end->kind & 1;
         end++)
        is_marked |= end->flags & FLAG_QUOTING && end->kind == TOKEN_MARKUP;
    /* So does a closing tag, or a token that ends the model's turn. */
    for (const struct token *next = line.end; end && next < text->end && next <= end; next++)
        is_marked |= *next->start == '<' && next->kind != TOKEN_THINK_END && last.first > next;
    if (is_marked && !(stretch_kinds(last) & KIND(CLAIM)))
        text->end = line.end;
    else if (last.first == last.end ||
             ((stretch_kinds(last) & ~BLANK_KINDS) == KIND(NO) && last.first->length <= 2 &&
              find_last((struct stretch){text->first, last.first}, ~(BLANK_KINDS | BREAK_KINDS))))
        return PLACE_NONE; /* a bare "no" after other lines answers some question in them */
    const enum place place = narrow_to_last_lines(checker, text);
    return is_marked && place == PLACE_LINE && text->end == line.end ? PLACE_MARKS : place;
}

enum place place_find(struct checker *checker, struct stretch *reply, unsigned required)
{
    const unsigned allowed = required ? required : ~0U;
    if (allowed & PLACE_TAG && narrow_to_tag(checker, reply, required))
        return PLACE_TAG;
    if (!required && is_json_object(*reply) && narrow_to_json_field(reply))
        return PLACE_JSON;
    if (allowed & PLACE_BOX && narrow_to_box(checker, reply, required))
        return PLACE_BOX;
    if (allowed & PLACE_LABEL && narrow_to_label(checker, reply))
        return PLACE_LABEL;
    if (!required && narrow_to_json_field(reply))
        return PLACE_JSON;
    return required ? PLACE_NONE : narrow_to_ending(checker, reply);
}

/* A model may leave LaTeX's \times and \frac unescaped, so those stay as they are. */
struct stretch place_open_json(struct checker *checker, const struct token *field,
                               enum certainty least)
{
    enum { HEX_DIGITS = 4 };
    struct buffer *text = &checker->unescaped[0];
    buffer_clear(text);
    for (struct span rest = token_text(field); !span_is_empty(rest);) {
        const bool escapes = *rest.start == '\\' && span_length(rest) > 1;
        if (escapes && rest.start[1] == 'u' && span_length(rest) >= 2 + HEX_DIGITS) {
            char digits[HEX_DIGITS + 1] = {0};
            char bytes[3];
            memcpy(digits, rest.start + 2, HEX_DIGITS);
            buffer_add(text, bytes, utf8_encode(bytes, (uint16_t)strtoul(digits, NULL, 16)));
            rest.start += 2 + HEX_DIGITS;
        } else if (escapes && is_one_of(rest.start[1], "\\/\"'n")) {
            buffer_add(text, rest.start[1] == 'n' ? "\n" : rest.start + 1, 1);
            rest.start += 2;
        } else {
            buffer_add_char(text, *rest.start++);
        }
    }
    struct span answer = {buffer_text(text), buffer_text(text) + text->length};
    if (text->failed || !text_fold(&answer, &checker->unescaped[1]))
        checker->error = TF24_ERROR_MEMORY;
    return tokenise(checker, answer, least);
}

const char *place_name(enum place place)
{
    static const char *const names[] = {"tag", "box", "label", "json", "marks", "steps", "line"};
    return place ? names[__builtin_ctz(place)] : NULL;
}
