#include "cli/input/columns.h"

#include "base/basics.h"
#include "cli/input/answer_columns.h"

enum { MOST_SERIES_TRIED = 64, LOOSE = RANK_OF_LOOSE_NAME };

bool columns_have_role(const struct columns *columns, enum role role, unsigned worst_rank)
{
    return columns->of[role] != NO_COLUMN && columns->ranks[role] <= worst_rank;
}

bool columns_use(const struct columns *columns, size_t column)
{
    for (size_t i = 0; i < columns->card_count; i++)
        if (columns->cards[i] == column)
            return true;
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (columns->of[role] == column)
            return true;
    return false;
}

static void add_card(struct columns *columns, size_t column)
{
    if (columns->card_count < COUNT_OF(columns->cards))
        columns->cards[columns->card_count++] = column;
}

/* Whether the name is one of several with commas between. */
static bool is_listed(const char *list, struct span name)
{
    const size_t length = span_length(name);
    for (const char *item = strchr(list, ',') ? list : NULL; item; item = strchr(item, ',')) {
        item += *item == ',';
        if (strcspn(item, ",") == length && memcmp(item, name.start, length) == 0)
            return true;
    }
    return false;
}

static void find_roles(struct columns *columns, const struct cells *names,
                       const struct input_settings *settings)
{
    for (size_t column = 0; column < columns->width; column++) {
        const struct span name = cells_trimmed(names, column);
        struct naming naming = name_usual_role(settings, name);
        for (enum role role = ROLE_COUNT; role-- > 0;)
            if (settings->paths[role] && *settings->paths[role] &&
                span_is(name, settings->paths[role]))
                naming = (struct naming){role, 0};
        if (settings->paths[ROLE_NUMBERS] && is_listed(settings->paths[ROLE_NUMBERS], name))
            add_card(columns, column);
        if (naming.role == ROLE_COUNT)
            continue;
        if (!columns_have_role(columns, naming.role, naming.rank)) {
            columns->of[naming.role] = column;
            columns->ranks[naming.role] = naming.rank;
        } else if (naming.rank == columns->ranks[naming.role] && naming.rank < LOOSE) {
            columns->is_ambiguous = true;
        }
    }
}

/* A bit for the letter, if that is all the name. R calls row numbers that it has read back X. */
static uint32_t letter_of(const struct cells *names, size_t column)
{
    const struct span name = cells_trimmed(names, column);
    const bool is_index =
        *name.start == 'X' && !span_is(cells_trimmed(names, column + 1), "y") && column <= 1;
    return span_length(name) == 1 && is_letter(*name.start) && !is_index
               ? 1U << (to_lower(*name.start) - 'a')
               : 0;
}

/* Beside a run such as a, b, c, a stray n or t is something else. */
static uint32_t letters_of_cards(const struct cells *names, size_t width)
{
    uint32_t letters = 0;
    for (size_t column = 0; column < width; column++)
        letters |= letter_of(names, column);
    const uint32_t starts = letters & letters >> 1 & letters >> 2;
    return starts ? letters & (starts | starts << 1 | starts << 2) : letters;
}

/* What the names of a series share: a letter, an ordinal, or the text before a number. It starts at
 * NULL for a name that is in no series. */
static struct span stem_of(const struct cells *names, size_t column, uint32_t letters)
{
    static const char *const ordinals[] = {"first", "second",  "third",  "fourth", "fifth",
                                           "sixth", "seventh", "eighth", "ninth",  "tenth"};
    const struct span name = cells_trimmed(names, column);
    if (letter_of(names, column) & letters)
        return span_of("letter");
    for (size_t i = 0; i < COUNT_OF(ordinals) && !name_is_label(name); i++)
        if (span_starts_with(name, ordinals[i]) && !span_is(name, "seconds"))
            return span_of("ordinal");
    struct span stem = name;
    while (!span_is_empty(stem) && is_digit(stem.end[-1]))
        stem.end--;
    if (stem.end == name.end || name_is_label(name))
        return (struct span){NULL, NULL};
    stem.end -= !span_is_empty(stem) && is_one_of(stem.end[-1], " _.");
    return stem;
}

static bool is_of_cards(struct span stem)
{
    static const char *const stems[] = {"letter", "ordinal", "card", "num", "number", "tile", NULL};
    return span_length(stem) <= 1 || span_is_among(stem, stems);
}

static void take_series(struct columns *columns, const struct cells *names, struct span stem,
                        uint32_t letters)
{
    for (size_t column = 0; column < columns->width; column++) {
        const struct span other = stem_of(names, column, letters);
        if (other.start && span_length(other) == span_length(stem) &&
            memcmp(other.start, stem.start, span_length(stem)) == 0 &&
            !columns_use(columns, column))
            add_card(columns, column);
    }
}

/* The longest series whose name suits cards, or else the only series that there is. */
static void find_series(struct columns *columns, const struct cells *names)
{
    struct columns best[2] = {*columns, *columns};
    const uint32_t letters = letters_of_cards(names, columns->width);
    size_t others = 0;
    for (size_t first = 0, tried = 0; first < columns->width && tried < MOST_SERIES_TRIED;
         first++) {
        const struct span stem = stem_of(names, first, letters);
        struct columns trial = *columns;
        if (!stem.start || columns_use(&best[0], first) || columns_use(&best[1], first))
            continue;
        tried++;
        take_series(&trial, names, stem, letters);
        const bool suits = is_of_cards(stem);
        others += !suits && trial.card_count > 1;
        if (trial.card_count > LARGER(best[suits].card_count, 1))
            best[suits] = trial;
    }
    *columns = best[best[1].card_count > 0 || others > 1];
}

/* pandas numbers the columns from 0, and leaves the name of its index empty. */
static bool is_numbered_as_by_pandas(const struct columns *columns, const struct cells *names)
{
    return columns->width == LARGER(columns->card_count, 1) + 1 && !*cells_text(names, 0) &&
           strcmp(cells_text(names, 1), "0") == 0;
}

/* A title may have commas in it, or be words with spaces between, so neither is enough to make a
 * line a header. */
static enum likeness judge_likeness(const struct columns *columns, const struct cells *names)
{
    size_t roles = 0;
    size_t sure_roles = 0;
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        roles += columns->of[role] != NO_COLUMN;
        sure_roles += columns_have_role(columns, role, LOOSE - 1);
    }
    if (names->delimiter == ' ') {
        if (columns->card_count > 0 && roles + columns->card_count == columns->width)
            return SURE_HEADER;
        return sure_roles > 0 && columns->of[ROLE_NUMBERS] == NO_COLUMN ? HEADER_IF_ROW_FITS
                                                                        : NO_HEADER;
    }
    return sure_roles > 0 || columns->card_count > 0 ? SURE_HEADER : HEADER_IF_ROW_FITS;
}

void columns_read(struct columns *columns, const struct cells *names,
                  const struct input_settings *settings)
{
    *columns = (struct columns){.width = cells_width(names),
                                .of = {NO_COLUMN, NO_COLUMN, NO_COLUMN, NO_COLUMN}};
    find_roles(columns, names, settings);
    columns->has_listed_cards = columns->card_count > 0;
    if (settings->has_answer_columns && columns->of[ROLE_ANSWER] == NO_COLUMN)
        columns->answer_count = answer_columns_find(NULL, names, settings->paths[ROLE_ANSWER]);
    if (columns->answer_count > 0) {
        columns->of[ROLE_NUMBERS] = columns->of[ROLE_TARGET] = NO_COLUMN;
        columns->likeness = names->delimiter == ' ' ? NO_HEADER : SURE_HEADER;
        return;
    }
    if (!settings->paths[ROLE_NUMBERS] && !settings->has_answer_columns &&
        !columns_have_role(columns, ROLE_NUMBERS, LOOSE - 1))
        find_series(columns, names);
    columns->has_only_numbers_for_names = is_numbered_as_by_pandas(columns, names);
    if (columns->has_only_numbers_for_names && columns->width == 2)
        columns->of[ROLE_NUMBERS] = 1; /* a pandas series */
    const bool is_table = columns->width > (names->delimiter == '|' ? 0 : 1);
    if (settings->hand && columns->of[ROLE_ANSWER] != NO_COLUMN)
        columns->likeness = names->delimiter == ' ' ? NO_HEADER : SURE_HEADER;
    else
        columns->likeness = is_table ? judge_likeness(columns, names) : NO_HEADER;
}
