/* Which columns of a table hold what, going by their names. */
#pragma once

#include "cli/input/cells.h"
#include "cli/input/names.h"

#define NO_COLUMN SIZE_MAX

/* How surely a line is a header. A title may have commas in it too. */
enum likeness { NO_HEADER, HEADER_IF_ROW_FITS, SURE_HEADER };

/* The numbers are all in the column for that role, or else have a column each. */
struct columns {
    enum likeness likeness;
    size_t width;
    size_t of[ROLE_COUNT];
    unsigned ranks[ROLE_COUNT];
    size_t card_count;
    size_t cards[TF24_MAX_NUMBERS + 2]; /* beside a target, one too many is enough to refuse */
    size_t answer_count;                /* of a table that has a column for each puzzle; else 0 */
    bool is_ambiguous;                  /* two columns claim one role */
    bool has_listed_cards;              /* in --field */
    bool has_only_numbers_for_names;
};

void columns_read(struct columns *columns, const struct cells *names,
                  const struct input_settings *settings);

bool columns_have_role(const struct columns *columns, enum role role, unsigned worst_rank);
bool columns_use(const struct columns *columns, size_t column);
