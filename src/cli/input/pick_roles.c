#include "cli/input/pick.h"

void picker_free(struct picker *picker)
{
    for (enum role role = 0; role < ROLE_NONE; role++)
        free(picker->of[role].items);
    free(picker->found.items);
    json_parser_free(picker->json);
    buffer_free(&picker->reply.text);
    buffer_free(&picker->reply.thinking);
    buffer_free(&picker->row);
    buffer_free(&picker->text);
    buffer_free(&picker->cause);
}

void picker_give(struct picker *picker, enum role role, struct span text)
{
    picker->plain[role] = field_of(span_of(""), FIELD_STRING, text);
    picker->of[role].count = 0;
    field_list_add(&picker->of[role], &picker->plain[role]);
}

const char *picker_copy(struct picker *picker, struct span text)
{
    buffer_clear(&picker->text);
    add_without_nul(&picker->text, text);
    return must_have_text(&picker->text);
}

bool picker_holds_hand(const struct picker *picker, const struct field *field)
{
    const struct field *hand = picker_first(picker, ROLE_NUMBERS);
    return hand && hand > field && hand < field + field->size;
}

/* Adds what the path leads to. A * passes over thinking, and each of its other branches that leads
 * nowhere adds a NULL. */
static void follow(struct field_list *found, struct field *field, const char *path)
{
    size_t index = 0;
    if (!*path)
        field_list_add(found, field);
    FOR_EACH_MEMBER (member, field) {
        const char *rest = field->kind == FIELD_OBJECT ? path_follow(path, member->name)
                                                       : path_follow_index(path, index++);
        const size_t before = found->count;
        if (!rest || (*path == '*' && is_thinking(member)))
            continue;
        follow(found, member, rest);
        if (*path == '*' && found->count == before)
            field_list_add(found, NULL);
    }
}

struct field *picker_find(struct picker *picker, const char *path)
{
    picker->found.count = 0;
    if (picker->record)
        follow(&picker->found, picker->record, path);
    return picker->found.count > 0 ? picker->found.items[0] : NULL;
}

/* The records of JSON nearly always have the names of the first, in the same order. */
static struct naming naming_of(const struct layout *layout, size_t column, struct span name)
{
    const struct columns *columns = &layout->columns;
    return layout->format == FORMAT_TABLE ||
                   (column < columns->width && span_equals(name, columns_name(columns, column)))
               ? *columns_naming(columns, column)
               : name_role(layout->settings, name);
}

/* Keeps the fields of the best rank. Of loose names, and of nulls, only the first is kept. */
static inline void offer(struct picker *picker, unsigned *ranks, struct field *field,
                         struct naming naming)
{
    const enum role role = naming.role;
    const bool is_null = field->kind == FIELD_NULL;
    const unsigned rank = naming.rank + (is_null ? 2 * RANK_OF_LOOSE_NAME : 0);
    if (picker->layout->settings->paths[role] ||
        (is_null && (role == ROLE_ID || role == ROLE_TARGET)))
        return;
    if (picker->of[role].count == 0 || rank < ranks[role])
        picker->of[role].count = 0;
    else if (rank > ranks[role] || rank >= RANK_OF_LOOSE_NAME)
        return;
    ranks[role] = rank;
    field_list_add(&picker->of[role], field);
}

/* Only a field called target counts at any depth. */
static void pick_by_name(struct picker *picker)
{
    unsigned ranks[ROLE_NONE] = {0};
    size_t column = 0;
    FOR_EACH_MEMBER (field, picker->record) {
        const struct naming naming = naming_of(picker->layout, column++, field->name);
        if (naming.role != ROLE_NONE)
            offer(picker, ranks, field, naming);
        for (struct field *inner = field + 1;
             inner < field + field->size && naming.role > ROLE_NUMBERS; inner++)
            if (span_is(inner->name, role_names[ROLE_TARGET]))
                offer(picker, ranks, inner, (struct naming){ROLE_TARGET, 0});
    }
}

static inline void pick_by_column(struct picker *picker, enum role role, const size_t *columns,
                                  size_t count)
{
    const struct layout *layout = picker->layout;
    if (count > 0)
        picker->of[role].count = 0;
    for (size_t i = 0; i < count; i++)
        field_list_add(
            &picker->of[role],
            layout->format == FORMAT_TABLE
                ? picker->record + 1 + columns[i]
                : field_member(picker->record, columns_name(&layout->columns, columns[i]).start));
}

enum role picker_missing_role(const struct picker *picker)
{
    const struct input_settings *settings = picker->layout->settings;
    for (enum role role = 0; role < ROLE_NONE; role++) {
        const bool is_needed = (settings->paths[role] && *settings->paths[role]) ||
                               (role == ROLE_NUMBERS && settings->hand_source == HAND_IN_RECORD) ||
                               (role == ROLE_ANSWER && settings->needs_answers);
        if (is_needed && picker->of[role].count == 0)
            return role;
    }
    return ROLE_NONE;
}

/* A record that is no object is just the hand, or the answer to a hand from elsewhere. Several
 * targets may agree, and a * may lead to several cards or samples. */
static struct input_fault pick_roles(struct picker *picker)
{
    const struct input_settings *settings = picker->layout->settings;
    const struct columns *columns = &picker->layout->columns;
    const enum role role_of_whole = settings->hand_source ? ROLE_ANSWER : ROLE_NUMBERS;
    if (picker->record->kind == FIELD_OBJECT)
        pick_by_name(picker);
    else if (!settings->paths[role_of_whole])
        field_list_add(&picker->of[role_of_whole], picker->record);
    for (enum role role = 0; role < ROLE_NONE; role++) {
        const char *path = settings->paths[role];
        if (path && *path)
            follow(&picker->of[role], picker->record, path);
        const bool may_have_many =
            role == ROLE_TARGET || (path && role != ROLE_ID && strchr(path, '*'));
        picker->has_samples |= may_have_many && role == ROLE_ANSWER;
        if (picker->of[role].count > 1 && !may_have_many)
            return FILE_FAULT(formatted(&picker->cause,
                                        "the field for the %s is there twice; rename one",
                                        role_names[role]));
    }
    pick_by_column(picker, ROLE_NUMBERS, columns->cards.columns, columns->cards.count);
    pick_by_column(picker, ROLE_ANSWER, (const void *)columns->answers.bytes, columns->puzzles);
    for (enum role role = 0; role < ROLE_NONE; role++)
        for (size_t i = 0; i < picker->of[role].count; i++)
            if (picker->of[role].items[i])
                picker->of[role].items[i]->role = role;
    /* Whether a record may lack its target is for pick_puzzle.c to say. */
    const enum role missing = picker_missing_role(picker);
    if (missing >= ROLE_TARGET)
        return NO_FAULT;
    return RECORD_FAULT(
        formatted(&picker->cause, "the record has no field '%s'",
                  settings->paths[missing] ? settings->paths[missing] : role_names[missing]));
}

static void forget_record(struct picker *picker)
{
    picker->record = NULL;
    picker->has_samples = false;
    for (enum role role = 0; role < ROLE_NONE; role++)
        picker->of[role].count = 0;
}

struct input_fault picker_take_row(struct picker *picker, struct row row)
{
    forget_record(picker);
    const struct input_fault shape =
        split_row(&picker->row, &picker->layout->columns, row, &picker->record);
    const struct input_fault roles = pick_roles(picker);
    return shape.scope ? shape : roles;
}

struct input_fault picker_take_record(struct picker *picker, const struct batch *batch,
                                      const struct record *record)
{
    const struct span text = batch_text(batch, record, 0);
    struct input_fault fault = NO_FAULT;
    forget_record(picker);
    if (record->kind == RECORD_ROW) {
        fault = picker_take_row(
            picker, (struct row){&batch->texts, record->first_text, record->text_count});
    } else if (record->kind == RECORD_JSON) {
        fault = split_json(&picker->json, text, &picker->record);
        fault = fault.scope ? fault : pick_roles(picker);
    } else if (record->kind != RECORD_BROKEN) {
        picker_give(picker, record->kind == RECORD_HAND ? ROLE_NUMBERS : ROLE_ANSWER, text);
        if (record->text_count > 1)
            picker_give(picker, ROLE_ID, batch_text(batch, record, 1));
    }
    if (record->fault_scope)
        return (struct input_fault){record->fault_scope,
                                    batch_text(batch, record, record->text_count).start};
    return fault;
}
