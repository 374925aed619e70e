#include "cli/input/groups.h"

static void add_hand(struct groups *groups, size_t line, const char *text)
{
    const struct fields fields = {.by_role[ROLE_NUMBERS] = text};
    batch_add_fields(groups->batch, RECORD_FIELDS, line, &fields);
}

static bool add_field(void *context, const char *field)
{
    struct groups *groups = context;
    if (groups->count++ == 0)
        groups->first_line = groups->line;
    buffer_add_text(&groups->numbers, field);
    buffer_add_char(&groups->numbers, ' ');
    if (groups->count == groups->size) {
        add_hand(groups, groups->first_line, must_have_text(&groups->numbers));
        buffer_clear(&groups->numbers);
        groups->count = 0;
    }
    return true;
}

static bool find_equals_sign(void *is_found, const char *field)
{
    *(bool *)is_found = *field == '=';
    return *field != '=';
}

void groups_add_line(struct groups *groups, size_t number, const char *line)
{
    bool has_target = false;
    groups->line = number;
    if (tf24_split(groups->solver, line, find_equals_sign, &has_target) == TF24_OK && has_target) {
        /* A line with its own target is a whole hand. */
        groups_finish(groups);
        add_hand(groups, number, line);
    } else if (tf24_split(groups->solver, line, add_field, groups) != TF24_OK) {
        batch_say(groups->batch, RECORD_BROKEN, number, "%s", tf24_message(groups->solver));
    }
}

void groups_finish(struct groups *groups)
{
    if (groups->count > 0)
        batch_say(groups->batch, RECORD_BROKEN, groups->first_line,
                  "%zu %s left over, where a hand has %zu", groups->count,
                  groups->count == 1 ? "number is" : "numbers are", groups->size);
    groups->count = 0;
    buffer_free(&groups->numbers);
}
