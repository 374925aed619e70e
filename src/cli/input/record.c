#include "cli/input/record.h"

#include "base/basics.h"

void batch_clear(struct batch *batch)
{
    buffer_clear(&batch->records);
    buffer_clear(&batch->texts);
}

void batch_free(struct batch *batch)
{
    buffer_free(&batch->records);
    buffer_free(&batch->texts);
}

void batch_add_line(struct batch *batch, enum record_kind kind, size_t line, struct span text)
{
    const struct record record = {line, batch->texts.length, kind, 1 << ROLE_NUMBERS, 0};
    buffer_add(&batch->records, &record, sizeof record);
    buffer_add(&batch->texts, text.start, span_length(text));
    buffer_add_char(&batch->texts, '\0');
}

void batch_add_fields(struct batch *batch, enum record_kind kind, size_t line,
                      const struct fields *fields)
{
    struct record record = {line, batch->texts.length, kind, 0,
                            (uint8_t)SMALLER(fields->size, UINT8_MAX)};
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        if (fields->by_role[role]) {
            record.roles |= (uint8_t)(1 << role);
            buffer_add(&batch->texts, fields->by_role[role], strlen(fields->by_role[role]) + 1);
        }
    }
    buffer_add(&batch->records, &record, sizeof record);
}

void batch_add_broken(struct batch *batch, size_t line, const char *cause)
{
    batch_add_line(batch, RECORD_BROKEN, line, span_of(cause));
}

struct fields batch_fields(const struct batch *batch, const struct record *record)
{
    struct fields fields = {.size = record->size};
    const char *text = batch->texts.bytes + record->offset;
    for (enum role role = 0; record->roles >> role; role++) {
        if (record->roles >> role & 1) {
            fields.by_role[role] = text;
            text += record->roles >> role > 1 ? strlen(text) + 1 : 0;
        }
    }
    return fields;
}

enum role role_of_name(const struct options *options, struct span name, size_t *rank)
{
    static const char *const other_names_of_numbers[] = {"nums", "cards", "puzzles"};
    *rank = 0;
    if (span_is_empty(name))
        return ROLE_COUNT;
    const char initial = to_lower(*name.start);
    for (enum role role = 0; options->given[OPTION_FIELD] && role < ROLE_COUNT; role++)
        if (options->fields[role] && span_is(name, options->fields[role]))
            return role;
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (initial == *role_names[role] && span_is(name, role_names[role]) &&
            !options->fields[role])
            return role;
    while (!options->fields[ROLE_NUMBERS] && *rank < COUNT_OF(other_names_of_numbers))
        if (span_is(name, other_names_of_numbers[(*rank)++]))
            return ROLE_NUMBERS;
    return ROLE_COUNT;
}
