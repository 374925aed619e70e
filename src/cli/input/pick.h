/* The picker takes the hand, the target, the answers and the id from a record of any format. */
#pragma once

#include "cli/input/batch.h"
#include "cli/input/chat.h"
#include "cli/input/split.h"

/* To initialise, zero the struct and set layout and solver. Each thread has its own. What it gives
 * out lasts until it takes the next record. */
struct picker {
    const struct layout *layout;
    tf24_solver *solver;

    struct field *record; /* NULL if it is plain text, or cannot be split */
    /* For each role, its field, or one for each card or sample. A sample that lacks it is NULL. */
    struct field_list of[ROLE_NONE];
    bool has_samples;
    const struct field *prose_target; /* that holds no number, if no other field has given one */

    struct field plain[ROLE_NONE];
    struct buffer row;
    struct json_parser *json;
    struct field_list found;
    struct reply_storage reply;
    struct buffer text;
    struct buffer cause;
};

/* ---- pick_roles.c: which field has which role ---- */

void picker_free(struct picker *picker);

/* Each splits a record and finds its roles. Even after a fault, the id may be there. */
struct input_fault picker_take_record(struct picker *picker, const struct batch *batch,
                                      const struct record *record);
struct input_fault picker_take_row(struct picker *picker, struct row row);

/* Makes plain text, which must have a NUL after it, the one field of a role. */
void picker_give(struct picker *picker, enum role role, struct span text);

/* The first role that is needed and has no field, or ROLE_NONE. */
enum role picker_missing_role(const struct picker *picker);

/* The first field that a path leads to, or NULL. */
struct field *picker_find(struct picker *picker, const char *path);

/* Whether the record's hand is inside the field. */
bool picker_holds_hand(const struct picker *picker, const struct field *field);

/* The text as a C string, until the next call on the picker. */
const char *picker_copy(struct picker *picker, struct span text);

/* NULL if the role has no field. */
static inline struct field *picker_first(const struct picker *picker, enum role role)
{
    return picker->of[role].count > 0 ? picker->of[role].items[0] : NULL;
}

/* ---- pick_puzzle.c: the hand and the target, which go to the picker's solver ---- */

/* `given_hand` is the hand from the arguments or from --puzzles, or else NULL. */
struct input_fault picker_set_puzzle(struct picker *picker, const char *given_hand);

/* Its first two steps, for a record's own hand and target. */
struct input_fault picker_set_hand(struct picker *picker);
struct input_fault picker_set_target(struct picker *picker);

enum hand_text { TEXT_IS_BLANK, TEXT_IS_WORDS, TEXT_IS_BAD_HAND, TEXT_IS_HAND };

/* Tries any text as the hand. A lone number counts as words. */
enum hand_text picker_try_hand(struct picker *picker, struct span text);

/* ---- pick_answers.c ---- */

/* Makes the fields of the answer a field for each sample. The solver must have the hand. */
struct input_fault picker_list_answers(struct picker *picker);
struct input_fault picker_read_answer(struct picker *picker, size_t index, struct reply *reply);

/* What the library makes of some text, with the solver's hand if it has one. */
tf24_text_kind picker_classify(const struct picker *picker, struct span text);
