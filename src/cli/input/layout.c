#include "cli/input/layout.h"

#include "base/basics.h"

enum { MOST_SERIES_TRIED = 64 };

#define NO_COLUMN SIZE_MAX

void columns_free(struct columns *columns)
{
    text_list_free(&columns->names);
    buffer_free(&columns->namings);
    buffer_free(&columns->answers);
    *columns = (struct columns){0};
}

static size_t find_name(const struct columns *columns, struct span name)
{
    for (size_t column = 0; column < columns->width; column++)
        if (span_equals(columns_name(columns, column), span_trim(name)))
            return column;
    return NO_COLUMN;
}

/* Takes the next item off a list with commas between. */
static struct span take_item(struct span *list)
{
    const struct span item = {list->start, span_find(*list, ",")};
    list->start = item.end + (item.end < list->end);
    return span_trim(item);
}

/* ---- A column for each puzzle ---- */

static size_t find_answer_column(const struct columns *columns, struct span item, bool by_name)
{
    if (by_name || !span_is_digits(item))
        return find_name(columns, item);
    const size_t position = strtoul(item.start, NULL, 10);
    return position >= 1 && position <= columns->width ? position - 1 : NO_COLUMN;
}

/* Reads a list such as "Q1,Q2,Q3" or "3..5,7", whose numbers are all names or all positions. */
static bool list_answer_columns(struct buffer *found, const struct columns *columns,
                                struct span list, bool by_name)
{
    while (!span_is_empty(list)) {
        const struct span item = take_item(&list);
        const char *dots = span_find(item, "..");
        const size_t first = find_answer_column(columns, (struct span){item.start, dots}, by_name);
        const size_t last =
            dots < item.end
                ? find_answer_column(columns, (struct span){dots + 2, item.end}, by_name)
                : first;
        if (last == NO_COLUMN || last < first) {
            buffer_clear(found);
            return false;
        }
        for (size_t column = first; column <= last; column++)
            *(size_t *)must_have(buffer_extend(found, sizeof column)) = column;
    }
    return true;
}

static void find_answer_columns(struct columns *columns, struct span list)
{
    struct buffer by_position = {0};
    if (!list_answer_columns(&columns->answers, columns, list, true))
        list_answer_columns(&columns->answers, columns, list, false);
    else if (span_find(list, "..") < list.end &&
             list_answer_columns(&by_position, columns, list, false))
        columns->answers_are_unclear =
            by_position.length != columns->answers.length ||
            memcmp(buffer_text(&by_position), buffer_text(&columns->answers), by_position.length) !=
                0;
    columns->puzzles = columns->answers.length / sizeof(size_t);
    buffer_free(&by_position);
}

/* ---- A column for each card ---- */

static void find_listed_cards(struct columns *columns, struct span list)
{
    while (!span_is_empty(list) && columns->cards.count < MOST_CARD_COLUMNS)
        if ((columns->cards.columns[columns->cards.count++] =
                 find_name(columns, take_item(&list))) == NO_COLUMN) {
            columns->cards.count = 0;
            return;
        }
    columns->sure_roles |= ROLE_BIT(ROLE_NUMBERS);
}

bool columns_is_row_number(const struct columns *columns, size_t column)
{
    return column <= 1 && strcmp(columns_name(columns, column).start, "X") == 0 &&
           !span_is(columns_name(columns, column + 1), "y");
}

/* A bit for the letter, if that is all the name. */
static uint32_t letter_of(const struct columns *columns, size_t column)
{
    const struct span name = columns_name(columns, column);
    return span_length(name) == 1 && is_letter(*name.start) &&
                   !columns_is_row_number(columns, column)
               ? 1U << (to_lower(*name.start) - 'a')
               : 0;
}

/* Beside a run such as a, b, c, a stray n or t is something else. */
static uint32_t letters_of_cards(const struct columns *columns)
{
    uint32_t letters = 0;
    for (size_t column = 0; column < columns->width; column++)
        letters |= letter_of(columns, column);
    const uint32_t starts = letters & letters >> 1 & letters >> 2;
    return starts ? letters & (starts | starts << 1 | starts << 2) : letters;
}

/* What the names of a series share: being a letter, being an ordinal, or the text before a number.
 * It starts at NULL for a name that is in no series. */
static struct span stem_of(const struct columns *columns, size_t column, uint32_t letters)
{
    static const char *const ordinals[] = {"first", "second",  "third",  "fourth", "fifth",
                                           "sixth", "seventh", "eighth", "ninth",  "tenth"};
    const struct span name = columns_name(columns, column);
    if (columns_naming(columns, column)->role != ROLE_NONE || name_is_label(name))
        return (struct span){NULL, NULL};
    if (letter_of(columns, column) & letters)
        return span_of("letter");
    for (size_t i = 0; i < COUNT_OF(ordinals); i++)
        if (span_starts_with(name, ordinals[i]) && !span_is(name, "seconds"))
            return span_of("ordinal");
    struct span stem = name;
    while (!span_is_empty(stem) && is_digit(stem.end[-1]))
        stem.end--;
    if (stem.end == name.end)
        return (struct span){NULL, NULL};
    stem.end -= !span_is_empty(stem) && is_one_of(stem.end[-1], "_.");
    return span_trim(stem);
}

static struct series series_of(const struct columns *columns, struct span stem, uint32_t letters)
{
    struct series series = {0};
    for (size_t column = 0; column < columns->width && series.count < MOST_CARD_COLUMNS; column++) {
        const struct span other = stem_of(columns, column, letters);
        if (other.start && span_equals(other, stem))
            series.columns[series.count++] = column;
    }
    return series;
}

/* The longest series whose name suits cards. Failing that, and if nothing else could be the hand,
 * the only series that there is. */
static void find_series(struct columns *columns, bool is_needed)
{
    static const char *const stems[] = {"letter", "ordinal", "card", "num", "number", "tile", NULL};
    const uint32_t letters = letters_of_cards(columns);
    struct series best = {0};
    struct series other = {0};
    size_t others = 0;
    struct span last_tried = span_of(",");
    for (size_t first = 0, tried = 0; first < columns->width && tried < MOST_SERIES_TRIED;
         first++) {
        const struct span stem = stem_of(columns, first, letters);
        if (!stem.start || span_equals(stem, last_tried))
            continue;
        const struct series series = series_of(columns, stem, letters);
        last_tried = stem;
        tried++;
        if (series.count < TF24_MIN_NUMBERS || series.columns[0] != first)
            continue;
        if (span_length(stem) > 1 && !span_is_among(stem, stems))
            other = others++ == 0 && is_needed ? series : (struct series){0};
        else if (series.count > best.count)
            best = series;
    }
    columns->cards = best.count > 0 ? best : other;
}

void columns_read(struct columns *columns, const struct input_settings *settings)
{
    for (size_t column = 0; column < columns->names.count; column++) {
        const struct span name = columns_name(columns, column);
        struct naming naming = name_role(settings, name);
        /* pandas leaves the name of its index empty, and calls a lone column 0. */
        if (column == 1 && columns->width == 0 && columns->names.count == 2 && span_is(name, "0"))
            naming = (struct naming){ROLE_NUMBERS, RANK_OF_LOOSE_NAME};
        *(struct naming *)must_have(buffer_extend(&columns->namings, sizeof naming)) = naming;
        columns->width = span_is_empty(name) ? columns->width : column + 1;
        if (naming.role == ROLE_NONE)
            continue;
        columns->roles |= ROLE_BIT(naming.role);
        columns->sure_roles |= naming.rank < RANK_OF_LOOSE_NAME ? ROLE_BIT(naming.role) : 0;
        columns->fewest_cells = naming.role == ROLE_ID ? columns->fewest_cells : column + 1;
    }
    const char *path = settings->paths[ROLE_NUMBERS];
    const bool needs_cards = !(columns->sure_roles & ROLE_BIT(ROLE_NUMBERS));
    if (needs_cards && path && strchr(path, ','))
        find_listed_cards(columns, span_of(path));
    else if (needs_cards && !path && !settings->has_answer_columns)
        find_series(columns, !settings->hand_source && !(columns->roles & ROLE_BIT(ROLE_NUMBERS)));
    if (settings->has_answer_columns && !(columns->roles & ROLE_BIT(ROLE_ANSWER)))
        find_answer_columns(columns, span_of(settings->paths[ROLE_ANSWER]));
}
