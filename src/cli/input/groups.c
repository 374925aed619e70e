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

struct line_survey {
    size_t fields;
    bool has_target;
};

static bool survey_field(void *context, const char *field)
{
    struct line_survey *survey = context;
    survey->fields++;
    survey->has_target = *field == '=';
    return !survey->has_target;
}

void groups_add_line(struct groups *groups, size_t number, const char *line)
{
    struct line_survey survey = {0};
    const bool is_split = tf24_split(groups->solver, line, survey_field, &survey) == TF24_OK;
    if (is_split && survey.fields == 0)
        return;
    /* A lone number before whole hands is their count. */
    if (++groups->lines == 2 && groups->count == 1 && groups->batch->results == 0 &&
        (survey.has_target || survey.fields % groups->size == 0) &&
        span_is_digits(span_trim(must_have_span(&groups->numbers)))) {
        audit_take_count(groups->audit, groups->batch, groups->numbers.bytes, groups->line);
        buffer_clear(&groups->numbers);
        groups->count = 0;
    }
    groups->line = number;
    if (is_split && survey.has_target) {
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
