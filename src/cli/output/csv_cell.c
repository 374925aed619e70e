#include "cli/output/csv_cell.h"

#include "base/basics.h"
#include "base/utf8.h"

#include <strings.h>

/* Some spreadsheets take full-width signs for plain ones. */
static bool could_run(struct span text)
{
    static const char *const formula_starts[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    while (!span_is_empty(text) && is_one_of(*text.start, " \""))
        text.start++;
    for (size_t i = 0; i < COUNT_OF(formula_starts); i++)
        if (span_starts_with(text, formula_starts[i]))
            return true;
    return false;
}

/* A word that may be in a number, a time or a date. A month may be cut short. */
static bool is_word_of_number(struct span word)
{
    static const char *const words[] = {
        "e",   "t",    "am",   "pm",     "january",   "february", "march",    "april",
        "may", "june", "july", "august", "september", "october",  "november", "december"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (span_is(word, words[i]) ||
            (span_length(word) >= 3 && strncasecmp(word.start, words[i], span_length(word)) == 0))
            return true;
    return false;
}

/* Whether a spreadsheet may change the text into a number or a date, as it does 007, 8/3 and (3).
 * A hand is safe, unless it ends as "25 100" does, which is one number in France. */
static bool could_change(struct span text)
{
    size_t digits = 0;
    size_t spaces = 0;
    for (const char *next = text.start; next < text.end; next++) {
        const struct span word = {next, letters_end(next, text.end)};
        const bool is_exponent_sign =
            *next == '+' && next > text.start && to_lower(next[-1]) == 'e';
        digits += is_digit(*next);
        spaces += *next == ' ';
        if (span_is_empty(word) ? !is_one_of(*next, "0123456789 /-.,:()%$") && !is_exponent_sign
                                : !is_word_of_number(word))
            return false;
        next = LARGER(next, word.end - 1);
    }
    if (digits == 0 || digits + spaces < span_length(text))
        return digits > 0;
    return spaces > 0 ? span_length(text) > 4 && text.end[-4] == ' ' && is_digit(text.end[-2]) &&
                            is_digit(text.end[-3])
                      : digits > MOST_DIGITS_IN_EXCEL || (digits > 1 && *text.start == '0');
}

/* Quotes are doubled, and a formula is made text wherever a spreadsheet that splits at semicolons
 * or tabs would begin a cell. */
static void add_characters(struct buffer *out, struct span text)
{
    for (bool may_begin_cell = true; !span_is_empty(text);) {
        const struct utf8_character character = utf8_decode(text.start, span_length(text));
        if (may_begin_cell && could_run(text))
            buffer_add_char(out, '\'');
        if (!character.valid || (utf8_is_control(character.code) && !is_space(*text.start)))
            buffer_add_text(out, UTF8_REPLACEMENT);
        else
            buffer_add(out, text.start, character.length);
        if (*text.start == '"')
            buffer_add_char(out, '"');
        may_begin_cell = is_one_of(*text.start, ";\t\r\n");
        text.start += character.length;
    }
}

void csv_add_cell(struct buffer *out, struct span text, bool is_for_excel)
{
    bool needs_quotes = span_length(span_trim(text)) < span_length(text);
    for (const char *next = text.start; next < text.end; next++)
        needs_quotes |= is_one_of(*next, ",;\"\t\r\n");
    buffer_add_text(out, needs_quotes ? "\"" : "");
    if ((!span_is_empty(text) && is_one_of(*text.start, "\t\r\n")) ||
        (is_for_excel && could_change(text) && !could_run(text)))
        buffer_add_char(out, '\'');
    add_characters(out, text);
    buffer_add_text(out, needs_quotes ? "\"" : "");
}
