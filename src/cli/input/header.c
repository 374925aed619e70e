#include "cli/input/header.h"

#include "base/basics.h"
#include "cli/input/record.h"

enum { WIDEST_SEARCH_FOR_CARDS = 256 };

static struct span name_of(const struct cells *cells, size_t column)
{
    return span_trim(span_of(cells_text(cells, column)));
}

static bool has_role(const struct header *header, size_t column)
{
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (header->columns[role] == column)
            return true;
    return false;
}

static void find_roles(struct header *header, const struct cells *cells,
                       const struct options *options)
{
    size_t ranks[ROLE_COUNT] = {0};
    for (size_t column = 0; column < header->width; column++) {
        size_t rank = 0;
        const enum role role = role_of_name(options, name_of(cells, column), &rank);
        if (role == ROLE_COUNT)
            continue;
        const bool is_first = header->columns[role] == NO_COLUMN;
        header->is_ambiguous |= !is_first && rank == ranks[role];
        if (is_first || rank < ranks[role]) {
            header->columns[role] = column;
            ranks[role] = rank;
        }
    }
}

static struct span without_final_digits(struct span name)
{
    while (!span_is_empty(name) && is_digit(name.end[-1]))
        name.end--;
    return name;
}

/* Names such as a and b, or card1 and card2. */
static bool are_in_series(struct span first, struct span second)
{
    if (span_length(first) == 1 && is_letter(*first.start))
        return span_length(second) == 1 && is_letter(*second.start);
    const struct span stem = without_final_digits(first);
    const struct span other = without_final_digits(second);
    return stem.end < first.end && other.end < second.end &&
           span_length(stem) == span_length(other) &&
           memcmp(stem.start, other.start, span_length(stem)) == 0;
}

static bool is_surely_no_card(struct span name)
{
    static const char *const names[] = {
        "",     "#",     "no",    "no.",      "index",    "row",       "rank",  "name",
        "note", "notes", "count", "solvable", "solution", "solutions", "level", "score"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (span_is(name, names[i]))
            return true;
    return span_ends_with(name, "_id") || span_ends_with(name, " id");
}

/* Takes the columns in series with the model or, for NO_COLUMN, all that could be cards. */
static void take_cards(struct header *header, const struct cells *cells, size_t model)
{
    header->card_count = 0;
    for (size_t column = 0; column < header->width && header->card_count < COUNT_OF(header->cards);
         column++) {
        const struct span name = name_of(cells, column);
        if (!has_role(header, column) &&
            (model == NO_COLUMN ? !is_surely_no_card(name)
                                : are_in_series(name_of(cells, model), name)))
            header->cards[header->card_count++] = column;
    }
}

static bool take_longest_series(struct header *header, const struct cells *cells)
{
    struct header longest = *header;
    for (size_t model = 0; model < SMALLER(header->width, WIDEST_SEARCH_FOR_CARDS); model++) {
        take_cards(header, cells, model);
        if (header->card_count > longest.card_count)
            longest = *header;
    }
    *header = longest;
    return header->card_count >= TF24_MIN_NUMBERS;
}

size_t header_count_roles(const struct header *header)
{
    size_t count = 0;
    for (enum role role = 0; role < ROLE_COUNT; role++)
        count += header->columns[role] != NO_COLUMN;
    return count;
}

/* Titles are made of words with spaces between, so spaces make a header only when all of it fits.
 */
bool header_read(struct header *header, const struct cells *cells, const struct options *options)
{
    *header = (struct header){.width = cells_width(cells)};
    for (enum role role = 0; role < ROLE_COUNT; role++)
        header->columns[role] = NO_COLUMN;
    if (header->width < 2)
        return false;
    find_roles(header, cells, options);
    const bool is_spaced = cells->delimiter == ' ';
    if (header->columns[ROLE_NUMBERS] != NO_COLUMN)
        return !is_spaced;
    if (options->fields[ROLE_NUMBERS] || header->width > WIDEST_SEARCH_FOR_CARDS)
        return false;

    const size_t roles = header_count_roles(header);
    if (take_longest_series(header, cells) && is_spaced)
        return roles > 0 && roles + header->card_count == header->width;
    if (header->card_count >= TF24_MIN_NUMBERS)
        return header->card_count < header->width;
    take_cards(header, cells, NO_COLUMN);
    const bool starts_with_label = is_surely_no_card(name_of(cells, 0));
    return !is_spaced && header->card_count >= TF24_MIN_NUMBERS && (roles > 0 || starts_with_label);
}
