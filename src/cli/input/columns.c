#include "cli/input/columns.h"

#include "base/basics.h"

enum { WIDEST_SEARCH_FOR_CARDS = 256, SHORTEST_SURE_RUN = 3, LOOSE = RANK_OF_LOOSE_NAME };

bool columns_have_role(const struct columns *columns, enum role role, unsigned worst_rank)
{
    return columns->of[role] != NO_COLUMN && columns->ranks[role] <= worst_rank;
}

static bool has_role(const struct columns *columns, size_t column)
{
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (columns->of[role] == column)
            return true;
    return false;
}

bool columns_use(const struct columns *columns, size_t column)
{
    for (size_t i = 0; i < columns->card_count; i++)
        if (columns->cards[i] == column)
            return true;
    return has_role(columns, column);
}

static void find_roles(struct columns *columns, const struct cells *names,
                       const struct input_settings *settings)
{
    for (size_t column = 0; column < columns->width; column++) {
        const struct span name = cells_trimmed(names, column);
        struct naming naming = name_usual_role(settings, name);
        for (enum role role = ROLE_COUNT; role-- > 0;)
            if (settings->paths[role] && span_is(name, settings->paths[role]))
                naming = (struct naming){role, 0};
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

static struct span without_final_digits(struct span name)
{
    while (!span_is_empty(name) && is_digit(name.end[-1]))
        name.end--;
    return name;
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
    uint32_t longest = 0;
    for (uint32_t rest = letters; rest;) {
        const uint32_t run = rest & ~(rest + (rest & -rest));
        longest = __builtin_popcount(run) > __builtin_popcount(longest) ? run : longest;
        rest &= ~run;
    }
    return __builtin_popcount(longest) >= SHORTEST_SURE_RUN ? longest : letters;
}

/* Names such as a and b, or card1 and card2. */
static bool are_in_series(const struct cells *names, size_t model, size_t column, uint32_t letters)
{
    if (letter_of(names, model) & letters)
        return letter_of(names, column) & letters;
    const struct span first = cells_trimmed(names, model);
    const struct span second = cells_trimmed(names, column);
    const struct span stem = without_final_digits(first);
    const struct span other = without_final_digits(second);
    return stem.end < first.end && other.end < second.end &&
           span_length(stem) == span_length(other) &&
           memcmp(stem.start, other.start, span_length(stem)) == 0;
}

/* Takes the columns in series with the model or, for NO_COLUMN, all that could be cards. */
static void take_cards(struct columns *columns, const struct cells *names, size_t model,
                       uint32_t letters)
{
    columns->card_count = 0;
    for (size_t column = 0;
         column < columns->width && columns->card_count < COUNT_OF(columns->cards); column++)
        if ((model == NO_COLUMN || are_in_series(names, model, column, letters)) &&
            !has_role(columns, column) && !name_is_label(cells_trimmed(names, column)) &&
            !(column <= 1 && strcmp(cells_text(names, column), "X") == 0 &&
              !letter_of(names, column)))
            columns->cards[columns->card_count++] = column;
}

static bool take_longest_series(struct columns *columns, const struct cells *names)
{
    const uint32_t letters = letters_of_cards(names, columns->width);
    struct columns longest = *columns;
    for (size_t model = 0; model < columns->width; model++) {
        take_cards(columns, names, model, letters);
        if (columns->card_count > LARGER(longest.card_count, 1))
            longest = *columns;
    }
    *columns = longest;
    return columns->card_count > 0;
}

/* pandas numbers the columns from 0, and leaves the name of its index empty. */
static bool is_numbered_as_by_pandas(const struct cells *names, size_t width)
{
    for (size_t column = 1; column < width; column++) {
        const char *rest = path_follow_index(cells_text(names, column), column - 1);
        if (!rest || *rest || !span_is_digits(cells_trimmed(names, column)))
            return false;
    }
    return width > 1 && !*cells_text(names, 0);
}

static bool has_only_single_words(const struct cells *names, size_t width)
{
    for (size_t column = 0; column < width; column++)
        if (span_has(cells_trimmed(names, column), ' '))
            return false;
    return true;
}

static enum likeness find_cards(struct columns *columns, const struct cells *names)
{
    size_t roles = 0;
    size_t sure_roles = 0;
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        roles += columns->of[role] != NO_COLUMN;
        sure_roles += columns_have_role(columns, role, LOOSE - 1);
    }
    const bool is_spaced = names->delimiter == ' ';
    /* Titles are words with spaces between, so spaces make a header only when all of it fits. */
    if (take_longest_series(columns, names) &&
        (!is_spaced || roles + columns->card_count == columns->width)) {
        columns->of[ROLE_NUMBERS] = NO_COLUMN; /* "hand" beside a series is its number */
        return SURE_HEADER;
    }
    columns->card_count = 0;
    if (is_spaced)
        return sure_roles > 0 ? HEADER_IF_ROW_FITS : NO_HEADER;
    if (columns->of[ROLE_NUMBERS] != NO_COLUMN)
        return sure_roles > 0 ? SURE_HEADER : HEADER_IF_ROW_FITS;
    take_cards(columns, names, NO_COLUMN, 0);
    const bool has_index = name_is_label(cells_trimmed(names, 0));
    if (columns->card_count == 1 && columns->width == 2 && !*cells_text(names, 0))
        columns->of[ROLE_NUMBERS] = columns->cards[0]; /* a pandas series */
    if (columns->card_count < TF24_MIN_NUMBERS)
        columns->card_count = 0;
    if (sure_roles > 0 || (columns->card_count > 0 && has_index))
        return SURE_HEADER;
    return columns->card_count >= SHORTEST_SURE_RUN && has_only_single_words(names, columns->width)
               ? SURE_HEADER
               : HEADER_IF_ROW_FITS;
}

void columns_read(struct columns *columns, const struct cells *names,
                  const struct input_settings *settings)
{
    *columns = (struct columns){.width = cells_width(names),
                                .of = {NO_COLUMN, NO_COLUMN, NO_COLUMN, NO_COLUMN}};
    find_roles(columns, names, settings);
    const bool is_spaced = names->delimiter == ' ';
    if (settings->hand) {
        columns->likeness =
            columns->of[ROLE_ANSWER] != NO_COLUMN && !is_spaced ? SURE_HEADER : NO_HEADER;
    } else if (columns->width < 2) {
        columns->likeness = NO_HEADER;
    } else if (columns_have_role(columns, ROLE_NUMBERS, LOOSE - 1)) {
        columns->likeness = is_spaced ? NO_HEADER : SURE_HEADER;
    } else if (!settings->paths[ROLE_NUMBERS] && columns->width <= WIDEST_SEARCH_FOR_CARDS) {
        columns->likeness = find_cards(columns, names);
        columns->has_only_numbers_for_names = is_numbered_as_by_pandas(names, columns->width);
    }
}
