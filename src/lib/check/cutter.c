#include "lib/check/cutter.h"

/* A token, and what parts it from the one before. */
struct cursor {
    struct token token;
    struct span rest;
    bool follows_space;
    bool follows_break;
};

static void advance(struct cursor *cursor)
{
    const char *before = cursor->rest.start;
    lexer_next(&cursor->token, &cursor->rest);
    cursor->follows_space = before < cursor->token.text.start;
    cursor->follows_break = false;
    for (; before < cursor->token.text.start; before++)
        cursor->follows_break |=
            *before == '\n' || *before == '\r' || (*before == '\\' && before[1] == '\\');
}

static struct cursor cursor_on(struct span text)
{
    struct cursor cursor = {.rest = text};
    advance(&cursor);
    return cursor;
}

static struct cursor after(struct cursor cursor)
{
    advance(&cursor);
    return cursor;
}

static bool starts_operand(const struct token *token)
{
    return token->kind == TOKEN_NUMBER || token->kind == TOKEN_OPEN ||
           token->kind == TOKEN_FRACTION || (token->op && token->op->position == POSITION_BEFORE);
}

/* A bracket before a word opens a remark. */
static bool opens_remark(const struct cursor *cursor)
{
    return cursor->token.kind == TOKEN_OPEN && after(*cursor).token.kind == TOKEN_WORD;
}

/* A colon or ** is an operator only between operands, with the same spacing on both sides. */
static bool is_only_mark(const struct cursor *cursor, bool follows_operand)
{
    if (!span_is(cursor->token.text, ":") && !span_is(cursor->token.text, "**"))
        return false;
    const struct cursor next = after(*cursor);
    return !follows_operand || !starts_operand(&next.token) || next.follows_break ||
           next.follows_space != cursor->follows_space;
}

/* What a side has held so far. */
struct run_state {
    struct token last;
    size_t depth;
    size_t joins;     /* operators between operands, fraction bars included */
    size_t divisions; /* of those */
    bool follows_bar;
    bool is_right;
};

static bool ends_in_operand(const struct run_state *state)
{
    return state->last.kind == TOKEN_NUMBER || state->last.kind == TOKEN_CLOSE ||
           (state->last.op && state->last.op->position == POSITION_AFTER);
}

static bool is_lone(const struct side *side, const struct run_state *state)
{
    return (side->numbers == 1 && state->joins == 0) ||
           (side->numbers == 2 && state->joins == 1 && state->divisions == 1);
}

static bool ends_side(const struct cursor *cursor, const struct side *side,
                      const struct run_state *state)
{
    const struct token *token = &cursor->token;
    const bool is_whole = ends_in_operand(state) && state->depth == 0;
    if (token->kind == TOKEN_END || token->kind >= TOKEN_EQUALS ||
        (token->kind == TOKEN_CLOSE && state->depth == 0) || (is_whole && cursor->follows_break) ||
        opens_remark(cursor) || is_only_mark(cursor, ends_in_operand(state)))
        return true;
    if (token->kind == TOKEN_NUMBER && state->last.kind == TOKEN_NUMBER)
        return true;
    if (!is_whole || !cursor->follows_space || !is_lone(side, state))
        return false;
    /* After a result and a space, the next step or a note begins. So it does after the word "a". */
    const bool starts_negative = token_is(*token, TF24_SUBTRACT) && !after(*cursor).follows_space;
    return (state->is_right || is_letter(*state->last.text.start)) &&
           (starts_operand(token) || starts_negative);
}

static void count_token(struct side *side, struct run_state *state, const struct token *token)
{
    const bool is_join = token->kind == TOKEN_FRACTION || (ends_in_operand(state) && token->op) ||
                         (token->op && !token_is(*token, TF24_SUBTRACT) && side->numbers == 0);
    const bool is_bar = token->kind == TOKEN_FRACTION ||
                        (token_is(*token, TF24_DIVIDE) && state->last.kind == TOKEN_NUMBER);
    if (is_join && token->op && state->joins == 0 && side->numbers == 1 && state->depth == 0)
        side->lead = side->text;
    state->joins += is_join;
    state->divisions += is_bar;
    side->fractions +=
        token->kind == TOKEN_FRACTION || (token->kind == TOKEN_NUMBER && state->follows_bar);
    state->follows_bar = is_bar && token->op;
    side->numbers += token->kind == TOKEN_NUMBER;
    state->depth += token->kind == TOKEN_OPEN;
    state->depth -= token->kind == TOKEN_CLOSE;
    state->last = *token;
    side->text.end = token->text.end;
}

static struct side take_side(struct cursor *cursor, bool is_right)
{
    const char *start = cursor->token.text.start;
    struct side side = {{start, start}, .lead = {start, start}};
    struct run_state state = {.is_right = is_right};
    for (; !ends_side(cursor, &side, &state); advance(cursor))
        count_token(&side, &state, &cursor->token);
    /* Brackets that it leaves open are round the whole equation, or round a note. */
    for (struct cursor front = cursor_on(side.text);
         state.depth > 0 && front.token.kind == TOKEN_OPEN; state.depth--) {
        advance(&front);
        side.text.start = front.token.text.start;
    }
    side.is_lone = is_lone(&side, &state);
    side.precedes_equals = cursor->token.kind == TOKEN_EQUALS && side.numbers > 0;
    return side;
}

struct cutter cutter_on(struct span text)
{
    struct cutter cutter = {text, text.start, 0, false};
    for (const char *next = text.start; span_length((struct span){next, text.end}) > 2; next++)
        cutter.has_bullets |=
            *next == '\n' &&
            span_starts_with(span_trim((struct span){next + 1, next + SMALLER(8, text.end - next)}),
                             "- ");
    return cutter;
}

static bool is_note_word(struct span word)
{
    static const char *const words[] = {"left",    "leaving", "leaves", "remaining", "remain",
                                        "remains", "have",    "剩",     NULL};
    return span_is_among(word, words);
}

/* "2.", "2)" or "(2)" at the start of a line, or before the second equation. */
static bool pass_numbering(const struct cutter *cutter, struct cursor *cursor, bool is_in_note,
                           bool starts_line)
{
    const bool is_bracketed = span_is(cursor->token.text, "(");
    if (!is_bracketed && cursor->token.kind != TOKEN_NUMBER)
        return false;
    const struct cursor number = is_bracketed ? after(*cursor) : *cursor;
    const struct cursor mark = after(number);
    size_t count = 0;
    if (!span_is_digits(number.token.text) || span_length(number.token.text) > 2)
        return false;
    for (const char *next = number.token.text.start; next < number.token.text.end; next++)
        count = 10 * count + (size_t)(*next - '0');
    const struct cursor next = after(mark);
    if ((count != cutter->equations + 1 && !starts_line) ||
        (is_in_note && !cursor->follows_break) || !next.follows_space ||
        next.token.kind == TOKEN_END || next.token.op || next.token.kind == TOKEN_EQUALS ||
        !(span_is(mark.token.text, ")") || (!is_bracketed && span_is(mark.token.text, "."))))
        return false;
    *cursor = next;
    return true;
}

static void extend(struct span *span, struct span more)
{
    span->start = span_is_empty(*span) ? more.start : span->start;
    span->end = more.end;
}

static void keep_first(struct span *span, struct span found)
{
    *span = span_is_empty(*span) ? found : *span;
}

/* Passes to the closing bracket, or the end of the line. */
static void pass_remark(struct cursor *cursor, struct step_gap *gap)
{
    struct span numbers = {0};
    bool is_note = false;
    size_t depth = 0;
    do {
        const struct token *token = &cursor->token;
        depth += token->kind == TOKEN_OPEN;
        depth -= token->kind == TOKEN_CLOSE;
        is_note |= is_note_word(token->text);
        if (token->kind == TOKEN_GARBAGE)
            keep_first(&gap->garbage, token->text);
        if ((token->kind == TOKEN_NUMBER && *token->text.start < 'a') ||
            token_is(*token, TF24_SUBTRACT) || token->kind == TOKEN_FRACTION ||
            (token->kind == TOKEN_CLOSE && depth > 0))
            extend(&numbers, token->text);
        if (token->kind == TOKEN_WORD && !is_note && gap->remark.start == gap->remark.end)
            gap->remark = token->text;
        advance(cursor);
    } while (depth > 0 && cursor->token.kind != TOKEN_END && !cursor->follows_break);
    if (is_note && !span_is_empty(numbers)) {
        extend(&gap->note, numbers);
        gap->remark.end = gap->remark.start;
    }
}

static bool is_list_of_numbers(struct span text)
{
    for (struct span number; number = cut_noted_number(&text), !span_is_empty(number);) {
        struct cursor cursor = cursor_on(number);
        if (!take_side(&cursor, false).is_lone)
            return false;
    }
    return true;
}

static void take_loose_side(const struct cutter *cutter, struct step_gap *gap,
                            const struct side *side, bool is_in_note)
{
    const struct span text = side->text;
    if (side->numbers == 0 || (side->is_lone && *text.start >= 'a' && *text.start <= 'z'))
        return;
    if (!side->is_lone && !(is_in_note && is_list_of_numbers(text)))
        keep_first(&gap->stray, text);
    else if (is_in_note)
        extend(&gap->note, text);
    else if (text.start - cutter->text.start > 1 && text.start[-1] == ',' &&
             is_digit(text.start[-2]))
        keep_first(&gap->decimal_comma, (struct span){text.start - 2, text.start + 1});
    else if (cutter->text.end - text.end > 1 && *text.end == ',' && is_digit(text.end[1]))
        keep_first(&gap->decimal_comma, (struct span){text.end - 1, text.end + 2});
    else
        keep_first(&gap->word, text);
}

/* Returns whether the numbers that follow are those of a note. */
static bool pass_other_token(struct cursor *cursor, struct step_gap *gap, bool is_in_note)
{
    const struct token token = cursor->token;
    advance(cursor);
    gap->has_list_mark |= span_is(token.text, ",") || span_is(token.text, ";");
    if (token.kind == TOKEN_GARBAGE)
        keep_first(&gap->garbage, token.text);
    if (token.kind != TOKEN_WORD)
        return is_in_note && !span_is(token.text, ".") && !span_is(token.text, ";") &&
               token.kind != TOKEN_CLOSE;
    if (is_note_word(token.text) ||
        (is_in_note && (span_is(token.text, "and") || span_is(token.text, "numbers") ||
                        (unsigned char)*token.text.start >= 0x80)))
        return true;
    if ((span_is(token.text, "\\begin") || span_is(token.text, "\\end")) && opens_remark(cursor)) {
        pass_remark(cursor, &(struct step_gap){0});
        return false;
    }
    keep_first(&gap->word, token.text);
    if (span_is(token.text, "step") && cursor->token.kind == TOKEN_NUMBER &&
        after(*cursor).token.kind != TOKEN_END &&
        is_one_of(*after(*cursor).token.text.start, ":.)-"))
        *cursor = after(after(*cursor));
    return false;
}

/* A sign that starts a line is a bullet if a whole expression follows, and not one more operand. */
static void drop_bullet(const struct cutter *cutter, struct side *side, bool starts_line)
{
    const bool is_bullet =
        starts_line && span_length(side->text) > 2 && side->text.start[1] == ' ' &&
        side->numbers > 1 &&
        (*side->text.start == '*' || (*side->text.start == '-' && cutter->has_bullets));
    side->text.start += is_bullet ? 2 : 0;
}

bool cut_left_side(struct cutter *cutter, struct step_gap *gap, struct side *side)
{
    struct cursor cursor = cursor_on((struct span){cutter->next, cutter->text.end});
    *gap = (struct step_gap){.text = {cutter->next, cutter->text.end}};
    for (bool is_in_note = false; cursor.token.kind != TOKEN_END;) {
        const bool starts_line =
            cursor.follows_break || cursor.token.text.start == cutter->text.start;
        gap->has_list_mark |= cursor.follows_break;
        if (pass_numbering(cutter, &cursor, is_in_note, starts_line))
            continue;
        is_in_note &= !cursor.follows_break;
        if (opens_remark(&cursor)) {
            pass_remark(&cursor, gap);
            continue;
        }
        const char *start = cursor.token.text.start;
        *side = take_side(&cursor, false);
        if (side->precedes_equals) {
            drop_bullet(cutter, side, starts_line);
            gap->text.end = side->text.start;
            cutter->next = cursor.token.text.end;
            cutter->equations++;
            return true;
        }
        is_in_note |= side->text.start > start || (side->is_lone && *start == '[');
        if (cursor.token.text.start == start)
            is_in_note = pass_other_token(&cursor, gap, is_in_note);
        else
            take_loose_side(cutter, gap, side, is_in_note);
    }
    cutter->next = cutter->text.end;
    return false;
}

struct side cut_right_side(struct cutter *cutter)
{
    struct cursor cursor = cursor_on((struct span){cutter->next, cutter->text.end});
    while (span_is(cursor.token.text, "**") || span_is(cursor.token.text, "$"))
        advance(&cursor);
    const struct side side = take_side(&cursor, true);
    cutter->next = side.precedes_equals ? cursor.token.text.end : side.text.end;
    return side;
}

struct span cut_noted_number(struct span *note)
{
    struct cursor cursor = cursor_on(*note);
    while (cursor.token.kind != TOKEN_END && cursor.token.kind != TOKEN_NUMBER &&
           cursor.token.kind != TOKEN_FRACTION && !token_is(cursor.token, TF24_SUBTRACT))
        advance(&cursor);
    const struct span number = take_side(&cursor, true).text;
    note->start = number.end;
    return number;
}

bool has_arithmetic(struct span text)
{
    bool has_number = false;
    bool has_operator = false;
    for (struct cursor cursor = cursor_on(text); cursor.token.kind != TOKEN_END; advance(&cursor)) {
        const struct token *token = &cursor.token;
        if (token->kind == TOKEN_FRACTION || (token->kind == TOKEN_NUMBER && has_operator))
            return true;
        if (token->op && !is_only_mark(&cursor, has_number))
            has_operator = has_number && token->op->position == POSITION_BETWEEN;
        else if (token->kind == TOKEN_OPEN)
            has_operator |= has_number && !cursor.follows_space;
        else if (token->kind != TOKEN_CLOSE)
            has_operator = has_number = false;
        has_number |= token->kind == TOKEN_NUMBER;
    }
    return false;
}
