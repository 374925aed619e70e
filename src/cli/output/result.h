/* Writes results as JSON that is valid whatever bytes it is given, or as CSV that a spreadsheet
 * will not run. No number is rounded. */
#pragma once

#include "cli/support/must.h"
#include "tf24.h"

enum result_format { RESULT_TEXT, RESULT_JSON, RESULT_CSV };

/* To initialise, zero the struct and set format and header. */
struct result {
    enum result_format format;
    bool is_for_excel;
    const char *header; /* for CSV: the keys in the order of writing; any others are left out */
    const char *column; /* the one that the row has reached */
    struct buffer text;
    struct buffer scratch;
};

void result_free(struct result *result);
void result_begin(struct result *result);
void result_end(struct result *result);

/* Each of these adds a field or, if the key is NULL, an element to a JSON array. A NULL value
 * becomes null in JSON, and an empty cell in CSV. */
void result_string(struct result *result, const char *key, const char *text);
void result_number(struct result *result, const char *key, tf24_solver *solver, mpq_srcptr number);
void result_count(struct result *result, const char *key, uint64_t count);
void result_bool(struct result *result, const char *key, bool value);
void result_real(struct result *result, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);

/* A value that is JSON already. */
void result_json(struct result *result, const char *key, const char *json);

/* A list of solutions is gathered apart, and then used up: as further lines, an array, or a cell
 * with semicolons between them. */
void result_add_item(const struct result *result, struct buffer *list, const char *solution);
void result_take_list(struct result *result, const char *key, struct buffer *list);

/* The field `numbers`, and that with `target`. */
void result_hand(struct result *result, tf24_solver *solver);
void result_puzzle(struct result *result, tf24_solver *solver);

/* The fields `correct` and `reason`. */
void result_grade(struct result *result, tf24_reason reason);

/* The field `max`, if a bound is in force. */
void result_bound(struct result *result, const tf24_solver *solver);

/* The limits of the search that are no rules of the game, such as "with no step above 10^18". Text
 * that rests on them must say so. NULL if there are none. */
const char *search_limits(const tf24_solver *solver);
void result_add_search_limits(struct buffer *text, const tf24_solver *solver);

/* Each text lasts until the next call of any of them. */
#define number_text(solver, number) must_have_string(tf24_number_text(solver, number))
#define value_text(solver, number) must_have_string(tf24_value_text(solver, number))
#define hand_text(solver) must_have_string(tf24_hand_text(solver))
const char *must_have_string(const char *text);

/* A share that is neither none nor all is kept from being rounded to either. The first is for a
 * percentage with two decimals, and the second for "%.9g". */
double percentage_of(double share);
double share_to_write(double share);
