/* Three passes over the first record: what its names have left open, whether each role that is
 * needed has a field, and what is to be done about the target. */
#include "cli/input/head.h"

enum { MOST_FIELDS_LISTED = 40 };

/* ---- What the names have left open ---- */

/* A series is not the hand if a column such as "puzzle" holds one, or if its own values are lists
 * or objects. Under --target-last, a last column of numbers goes with the series. */
static void choose_cards(struct columns *columns, struct picker *picker)
{
    const struct input_settings *settings = picker->layout->settings;
    struct series *cards = &columns->cards;
    size_t column = 0;
    FOR_EACH_MEMBER (field, picker->record) {
        const bool is_no_card = field->role == ROLE_NUMBERS && !settings->paths[ROLE_NUMBERS] &&
                                field->kind > FIELD_STRING;
        if (columns_naming(columns, column)->role == ROLE_NUMBERS
                ? picker_try_hand(picker, field->text) == TEXT_IS_HAND
                : is_no_card)
            cards->count = 0;
        if (++column == columns->width && settings->is_target_last && cards->count > 0 &&
            cards->count < MOST_CARD_COLUMNS && field->role == ROLE_NONE &&
            text_is_numeral(field->text))
            cards->columns[cards->count++] = column - 1;
    }
}

/* In a class list, the first column of text before the answers tells the pupils apart. A timestamp
 * starts with a digit. */
static void choose_id(struct columns *columns, const struct picker *picker)
{
    const struct input_settings *settings = picker->layout->settings;
    const size_t end = columns->puzzles > 0 ? *(const size_t *)(const void *)columns->answers.bytes
                                            : settings->hand_source == HAND_IN_ARGUMENTS;
    size_t column = 0;
    FOR_EACH_MEMBER (field, picker->record) {
        const bool is_name = columns->puzzles > 0
                                 ? !is_digit(*field->text.start) || column + 1 == end
                                 : !text_is_numeral(field->text);
        if (column == end || picker_first(picker, ROLE_ID))
            return;
        struct naming *naming = columns_naming(columns, column++);
        if (is_name && field->kind == FIELD_STRING && naming->role == ROLE_NONE) {
            *naming = (struct naming){ROLE_ID, RANK_OF_LOOSE_NAME};
            return;
        }
    }
}

/* ---- A role that is needed has no field ---- */

struct listing {
    struct picker *picker;
    enum role role;
    size_t count;
    struct buffer best; /* the path of the first field that could serve */
    struct buffer likely;
    struct buffer others;
    bool has_list_of_objects;
};

static bool could_serve(struct picker *picker, enum role role, const struct field *field)
{
    if (role == ROLE_NUMBERS)
        return picker_try_hand(picker, field->text) == TEXT_IS_HAND;
    if (role == ROLE_ANSWER)
        return !name_is_reference(field->name) &&
               picker_classify(picker, field->text) >= TF24_TEXT_ARITHMETIC;
    return role == ROLE_TARGET && text_is_whole_number(field->text);
}

/* Of a list, only inner lists and the first object are looked into. */
static bool list_field(void *context, const struct field_place *place)
{
    struct listing *listing = context;
    struct picker *picker = listing->picker;
    struct field *field = place->field;
    const bool is_in_list = place->outer->field->kind == FIELD_LIST;
    const bool has_objects = field->kind == FIELD_LIST && field->size > 1 &&
                             field[1].kind == FIELD_OBJECT && !is_chat(field);
    listing->has_list_of_objects |= has_objects;
    if (field->kind == FIELD_OBJECT || has_objects)
        return !is_in_list || place->index == 0;
    if ((is_in_list && field->size == 1) || listing->count++ >= MOST_FIELDS_LISTED)
        return false;
    const bool is_likely = field->role == ROLE_NONE && could_serve(picker, listing->role, field);
    struct buffer *list = is_likely ? &listing->likely : &listing->others;
    const struct span path = field_path(&picker->text, place);
    if (is_likely && list->length == 0)
        add_shell_word(&listing->best, path);
    buffer_printf(list, picker->layout->format == FORMAT_TABLE ? ", %zu " : ", ", place->index + 1);
    buffer_add_quoted(list, path);
    return !is_likely && !is_chat(field);
}

/* Says what is missing, and lists the fields that there are. The role is ROLE_NONE for --keep. */
static const char *refuse_missing(struct picker *picker, enum role role, const char *name)
{
    const struct input_settings *settings = picker->layout->settings;
    const char *noun = picker->layout->format == FORMAT_TABLE ? "column" : "field";
    struct buffer *cause = &picker->cause;
    struct listing listing = {picker, .role = role};
    fields_walk(&(struct field_place){.field = picker->record}, list_field, &listing);
    formatted(cause, "there is no %s '%s'", noun, name);
    if (role != ROLE_NONE)
        buffer_printf(cause, "; name another with --field %s=%s", role_names[role],
                      listing.best.length > 0 ? must_have_text(&listing.best) : "NAME");
    if (role == ROLE_ANSWER && settings->hand_source == HAND_IN_PUZZLE_FILE)
        buffer_add_text(cause, ", or one for each puzzle, as NAME,NAME or 3..5");
    if (role == ROLE_NUMBERS && listing.best.length == 0)
        buffer_printf(cause,
                      " (with --template, if it is a prompt), or one for each card with --field "
                      "numbers=NAME,NAME%s%s",
                      settings->needs_answers ? "; one hand for all can follow the options" : "",
                      listing.has_list_of_objects ? RECORDS_ADVICE : "");
    buffer_printf(&listing.likely, "%s%s", must_have_text(&listing.others),
                  listing.count > MOST_FIELDS_LISTED ? " and more" : "");
    if (listing.count > 0)
        buffer_printf(cause, "; the %ss are%s", noun,
                      must_have_text(&listing.likely) + strlen(","));
    buffer_free(&listing.best);
    buffer_free(&listing.likely);
    buffer_free(&listing.others);
    return must_have_text(cause);
}

static const char *check_roles(struct picker *picker)
{
    const struct layout *layout = picker->layout;
    const struct input_settings *settings = layout->settings;
    const char *const *paths = settings->paths;
    const enum role missing = picker_missing_role(picker);
    if (layout->columns.answers_are_unclear)
        return "the range for the answers could be of names or of positions; list the columns by "
               "name, as in --field answer=1,2,3";
    for (enum role role = 0; role < ROLE_NONE && !picker->record; role++)
        if (paths[role] && *paths[role] && !(role == ROLE_NUMBERS && layout->columns.width > 0))
            return formatted(&picker->cause,
                             "no header above this line has the column '%s' for the %s",
                             paths[role], role_names[role]);
    if (missing != ROLE_NONE && !picker->record)
        return "this is plain text; " ANSWERS_ADVICE;
    if (missing != ROLE_NONE)
        return refuse_missing(picker, missing,
                              paths[missing] ? paths[missing] : role_names[missing]);
    for (size_t i = 0; i < settings->kept.count && layout->format == FORMAT_TABLE; i++)
        if (!picker_find(picker, settings->kept.items[i]))
            return refuse_missing(picker, ROLE_NONE, settings->kept.items[i]);
    return NULL;
}

/* ---- The target ---- */

/* When solving, nothing shows what the target is, so any whole number may be meant. When grading,
 * the answers show it, unless --field target= has switched that off. This writes the cause. */
static bool find_unexplained_number(void *context, const struct field_place *place)
{
    struct picker *picker = context;
    const struct input_settings *settings = picker->layout->settings;
    const struct field *field = place->field;
    const bool is_label =
        place->outer->field->kind == FIELD_OBJECT &&
        (name_is_label(field->name) || name_role(settings, field->name).role <= ROLE_NUMBERS ||
         columns_is_row_number(&picker->layout->columns, place->index));
    if (field->role != ROLE_NONE || is_label || picker->cause.length > 0)
        return false;
    if (text_is_whole_number(field->text) &&
        (!settings->needs_answers ||
         (span_is(field->name, "target") && !span_is(field->text, "24")))) {
        formatted(
            &picker->cause,
            "there is no target, and another field holds a whole number; give --field target=");
        add_shell_word(&picker->cause, field_path(&picker->text, place));
        buffer_add_text(&picker->cause, " if that is the target, or else -t 24");
    }
    return field->kind == FIELD_OBJECT || picker_holds_hand(picker, field);
}

static const char *settle_target(struct layout *layout, struct picker *picker)
{
    const struct input_settings *settings = layout->settings;
    picker_set_hand(picker);
    const bool is_faulty = picker_set_target(picker).scope != FAULT_NONE;
    const struct field *prose = picker->prose_target;
    const bool has_prose = prose && !span_is_empty(span_trim(prose->text));
    const bool has_target =
        is_faulty || tf24_has_own_target(picker->solver) || (prose && !has_prose);
    /* In plain text, a line without a target is how deal writes 24. */
    layout->needs_target = has_target && (picker->record || layout->target_title);
    layout->has_prose_targets = has_prose && !settings->paths[ROLE_TARGET];
    if (has_target || settings->has_stated_target)
        return NULL;
    if (has_prose)
        return formatted(&picker->cause,
                         "the field for the target holds %s, which is no number or card; give the "
                         "target with -t, or its field with --field target=PATH",
                         quoted(&picker->text, prose->text));
    if (layout->target_title)
        return formatted(&picker->cause,
                         "line %zu seems to name the target; give the target with -t",
                         layout->target_title);
    buffer_clear(&picker->cause);
    if (picker->record && picker->record->role == ROLE_NONE &&
        settings->needs_answers == (settings->paths[ROLE_TARGET] != NULL))
        fields_walk(&(struct field_place){.field = picker->record}, find_unexplained_number,
                    picker);
    return picker->cause.length > 0 ? must_have_text(&picker->cause) : NULL;
}

enum decision head_decide_roles(struct layout *layout, struct picker *picker, struct batch *batch,
                                size_t index)
{
    const struct record *record = &batch->records[index];
    struct columns *columns = &layout->columns;
    if (record->kind >= RECORD_BROKEN ||
        (picker_take_record(picker, batch, record).scope && !picker->record))
        return DECISION_NEEDS_MORE;
    if (record->kind == RECORD_JSON && picker->record->kind == FIELD_OBJECT) {
        FOR_EACH_MEMBER (field, picker->record)
            text_list_add(&columns->names, field->name);
        columns_read(columns, layout->settings);
        picker_take_record(picker, batch, record);
    }
    if (picker->record && columns->width > 0) {
        choose_cards(columns, picker);
        choose_id(columns, picker);
    }
    const struct input_fault fault = picker_take_record(picker, batch, record);
    const char *refusal =
        fault.scope == FAULT_OF_FILE && !record->fault_scope ? fault.cause : check_roles(picker);
    if (!refusal && !(refusal = settle_target(layout, picker)))
        return DECISION_MADE;
    batch->size = index;
    batch_say(batch, RECORD_REFUSAL, record->line, "%s", refusal);
    return DECISION_REFUSES;
}
