#include "cli/input/header.h"

#include "base/basics.h"
#include "cli/input/answer_columns.h"

/* Refuses the file, and lists its columns. Returns false. */
PRINTF_LIKE(3, 4)
static bool refuse(struct row_reader *reader, size_t line, const char *format, ...)
{
    enum { MOST_LISTED = 40 };
    struct buffer *text = &reader->quote;
    buffer_clear(text);
    BUFFER_VPRINTF(text, format);
    buffer_add_text(text, "; the columns are");
    for (size_t column = 0; column < SMALLER(reader->columns.width, MOST_LISTED); column++) {
        buffer_printf(text, "%s %zu ", column > 0 ? "," : "", column + 1);
        buffer_add_quoted(text, cells_trimmed(&reader->names, column));
    }
    batch_say(reader->batch, RECORD_REFUSAL, line, "%s%s", must_have_text(text),
              reader->columns.width > MOST_LISTED ? " and more" : "");
    return false;
}

static bool has_needed_columns(struct row_reader *reader, size_t line)
{
    const struct input_settings *settings = reader->settings;
    const struct columns *columns = &reader->columns;
    if (columns->is_ambiguous)
        return refuse(reader, line, "the header has two columns for one purpose; rename one");
    if (!settings->hand && !settings->paths[ROLE_NUMBERS] &&
        columns->of[ROLE_NUMBERS] == NO_COLUMN && columns->card_count == 0)
        return refuse(
            reader, line,
            "the header does not say where the numbers are; name their column with --field "
            "numbers=NAME, or their columns with --field numbers=NAME,NAME%s",
            settings->needs_answers ? "; one hand for all can follow the options" : "");
    for (enum role role = columns->card_count > 0 ? ROLE_TARGET : ROLE_NUMBERS; role < ROLE_COUNT;
         role++) {
        const char *name = settings->paths[role];
        const bool is_answer = role == ROLE_ANSWER && settings->needs_answers;
        if ((name ? *name : is_answer) && columns->of[role] == NO_COLUMN &&
            !(is_answer && columns->answer_count > 0))
            return refuse(
                reader, line, "the header has no column '%s'; name another with --field %s=NAME%s",
                name ? name : role_names[role], role_names[role],
                is_answer ? ", or with --puzzles one for each puzzle, as NAME,NAME or 3..5" : "");
    }
    return true;
}

static bool find_kept_columns(struct row_reader *reader, size_t line)
{
    const struct input_settings *settings = reader->settings;
    for (size_t i = 0; settings->kept[i]; i++) {
        size_t *column = &reader->kept_columns[i];
        for (*column = reader->columns.width;
             (*column)-- > 0 &&
             !span_is(cells_trimmed(&reader->names, *column), settings->kept[i]);)
            continue;
        if (*column == NO_COLUMN && settings->kept[i] != settings->optional_kept)
            return refuse(reader, line, "the header has no column '%s'", settings->kept[i]);
    }
    return true;
}

/* A solver has no answers to show what the target is. So it refuses a whole number that nothing
 * explains, and this returns false. */
static bool has_no_unexplained_number(struct row_reader *reader, const struct cells *first_row,
                                      size_t line)
{
    const struct input_settings *settings = reader->settings;
    const struct columns *columns = &reader->columns;
    if (settings->needs_answers || columns->of[ROLE_TARGET] != NO_COLUMN ||
        settings->has_stated_target || settings->paths[ROLE_TARGET])
        return true;
    for (size_t column = 0; column < columns->width; column++) {
        const struct span name = cells_trimmed(&reader->names, column);
        if (row_has_other_field(reader, column) && !name_is_label(name) &&
            !name_is_kept(settings, name) &&
            text_is_whole_number(span_of(row_cell(reader, first_row, column)))) {
            batch_say(reader->batch, RECORD_REFUSAL, line, UNEXPLAINED_NUMBER,
                      shell_word(&reader->quote, name));
            return false;
        }
    }
    return true;
}

/* In a class list, the first column of text tells the pupils apart. A timestamp starts with a
 * digit. */
static void choose_id(struct row_reader *reader, const struct cells *first_row)
{
    struct columns *columns = &reader->columns;
    const size_t end =
        columns->answer_count > 0 ? *(const size_t *)(const void *)reader->answer_columns.bytes : 1;
    for (size_t column = 0; column < end && columns->of[ROLE_ID] == NO_COLUMN; column++) {
        const char *cell = row_cell(reader, first_row, column);
        if (!columns_use(columns, column) &&
            (columns->answer_count > 0 ? !is_digit(*cell) || column + 1 == end
                                       : !text_is_numeral(span_of(cell))))
            columns->of[ROLE_ID] = column;
    }
}

void header_choose_cards(struct row_reader *reader, const struct cells *first_row)
{
    struct columns *columns = &reader->columns;
    if (columns->of[ROLE_NUMBERS] == NO_COLUMN || columns->card_count == 0)
        return;
    if (tf24_set_hand_text(reader->solver,
                           row_cell(reader, first_row, columns->of[ROLE_NUMBERS])) == TF24_OK)
        columns->card_count = 0;
}

bool header_settle(struct row_reader *reader, const struct cells *first_row, size_t line)
{
    const struct input_settings *settings = reader->settings;
    struct columns *columns = &reader->columns;
    const char *goal = columns->of[ROLE_TARGET] == NO_COLUMN
                           ? ""
                           : row_cell(reader, first_row, columns->of[ROLE_TARGET]);
    if (columns->ranks[ROLE_TARGET] >= RANK_OF_LOOSE_NAME && is_letter(*goal) && goal[1]) {
        batch_say(reader->batch, RECORD_NOTE, line,
                  "the column 'goal' holds words and is not used; if it is the target, give "
                  "--field target=goal");
        columns->of[ROLE_TARGET] = NO_COLUMN;
    }
    const size_t last = columns->width - 1;
    if (settings->is_target_last && columns->card_count > 0 &&
        columns->card_count < COUNT_OF(columns->cards) && !columns_use(columns, last) &&
        text_is_numeral(span_of(row_cell(reader, first_row, last))))
        columns->cards[columns->card_count++] = last;
    if (columns->answer_count > 0) {
        answer_columns_find(&reader->answer_columns, &reader->names, settings->paths[ROLE_ANSWER]);
        must_have_text(&reader->answer_columns);
    }
    if (((settings->hand && *settings->hand) || columns->answer_count > 0) &&
        !settings->paths[ROLE_ID])
        choose_id(reader, first_row);
    if (columns->card_count > 0)
        columns->of[ROLE_NUMBERS] = NO_COLUMN;
    if (!has_needed_columns(reader, line) || !find_kept_columns(reader, line) ||
        !has_no_unexplained_number(reader, first_row, line))
        return false;
    if (!settings->needs_answers)
        columns->of[ROLE_ANSWER] = NO_COLUMN;
    return true;
}
