#include "cli/input/head.h"

unsigned head_count_roles(const struct columns *columns)
{
    return (unsigned)__builtin_popcount(columns->roles |
                                        (columns->cards.count > 0 ? ROLE_BIT(ROLE_NUMBERS) : 0));
}

/* pandas numbers the columns from 0, and leaves the name of any index empty. */
static bool is_numbered_from_zero(const struct columns *columns, size_t first)
{
    for (size_t column = first; column < columns->width; column++) {
        const struct span name = columns_name(columns, column);
        if (!span_is_digits(name) || strtoul(name.start, NULL, 10) != column - first)
            return false;
    }
    return columns->width > first;
}

static bool is_from_pandas(const struct columns *columns, const struct head_line *line,
                           const struct input_settings *settings)
{
    if (settings->paths[ROLE_NUMBERS] || settings->needs_answers)
        return false;
    if (span_is_empty(columns_name(columns, 0)))
        return is_numbered_from_zero(columns, 1);
    return columns->delimiter == ',' && line->line.number == 1 && settings->size == 0 &&
           columns->width > 2 && is_numbered_from_zero(columns, 0);
}

/* A line that reads as a record is a header only if its names say so. Columns that are given by
 * position fit any wide line, but a pupil's row has arithmetic. */
static bool may_be_header(const struct columns *columns, const struct head_line *line,
                          struct picker *picker)
{
    if (columns->puzzles > 0)
        return picker_classify(picker, line->line.text) < TF24_TEXT_ARITHMETIC;
    const struct span first = columns_name(columns, span_is_empty(columns_name(columns, 0)));
    return line->kind == LINE_TITLE || columns->sure_roles ||
           (line->kind == LINE_RECORD && columns->cards.count > 0 && is_letter(*first.start) &&
            name_is_label(first));
}

/* Any sentence has spaces, so between spaces a name counts for less. */
static enum header_kind kind_between_spaces(const struct columns *columns,
                                            const struct head_line *line)
{
    const size_t others = head_count_roles(columns) - 1 + span_is_empty(columns_name(columns, 0));
    if (columns->cards.count > 0 && columns->cards.count + others == columns->width)
        return HEADER_FIRM;
    return line->kind == LINE_TITLE && columns->sure_roles &&
                   !(columns->roles & (ROLE_BIT(ROLE_NUMBERS) | ROLE_BIT(ROLE_ANSWER)))
               ? HEADER_WEAK
               : HEADER_NONE;
}

static enum header_kind kind_of_header(const struct columns *columns, const struct head_line *line,
                                       struct picker *picker)
{
    const struct input_settings *settings = picker->layout->settings;
    const bool names_hand = columns->roles & ROLE_BIT(ROLE_NUMBERS) ||
                            (columns->cards.count > 0 && !settings->hand_source);
    const bool names_answer = columns->roles & ROLE_BIT(ROLE_ANSWER) || columns->puzzles > 0;
    if (is_from_pandas(columns, line, settings))
        return HEADER_NUMBERS;
    if (columns->width == 0 || !may_be_header(columns, line, picker))
        return HEADER_NONE;
    /* One word above a list of hands is only its title. */
    if (columns->width == 1 && columns->delimiter != '|')
        return names_answer || (names_hand && settings->paths[ROLE_NUMBERS]) ? HEADER_FIRM
                                                                             : HEADER_NONE;
    if (columns->cards.count == columns->width && !settings->needs_answers)
        return HEADER_CARDS;
    if (columns->delimiter == ' ')
        return kind_between_spaces(columns, line);
    return names_hand || names_answer ? HEADER_FIRM : HEADER_WEAK;
}

struct columns head_read_header(struct head_line *line, struct picker *picker, size_t unnamed)
{
    struct span text = line->line.text;
    struct columns best = {0};
    struct cells cells = {0};
    unsigned best_worth = 0;
    if (line->kind == LINE_COMMENT)
        text = span_trim((struct span){span_trim(text).start + 1, text.end});
    /* A line without any delimiter is one cell, as it would be in TSV. */
    for (const char *delimiter = "|,;\t "; *delimiter && !line->line.flaw; delimiter++) {
        if ((*delimiter != '\t' && !span_has(text, *delimiter)) ||
            cells_split(&cells, text, *delimiter, QUOTING_LENIENT) != ROW_COMPLETE)
            continue;
        struct columns columns = {.delimiter = *delimiter};
        for (size_t i = 0; i < unnamed + cells.texts.count; i++)
            text_list_add(&columns.names,
                          i < unnamed ? span_of("") : cells_at(&cells, i - unnamed));
        columns_read(&columns, picker->layout->settings);
        const enum header_kind kind = kind_of_header(&columns, line, picker);
        const unsigned worth = kind ? 1 + head_count_roles(&columns) + (columns.puzzles > 0) : 0;
        columns_free(worth > best_worth ? &best : &columns);
        if (worth > best_worth) {
            best = columns;
            best_worth = worth;
            line->header = kind;
        }
    }
    cells_free(&cells);
    return best;
}
