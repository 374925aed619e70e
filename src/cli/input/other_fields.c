#include "cli/input/other_fields.h"

#include "cli/input/names.h"

static bool has_digit(struct span text)
{
    while (!span_is_empty(text) && !is_digit(*text.start))
        text.start++;
    return !span_is_empty(text);
}

void other_fields_add(struct buffer *others, const struct input_settings *settings,
                      struct span name, struct span text, bool is_given)
{
    const bool is_number = text_is_numeral(span_trim(text));
    if (is_number ? settings->has_stated_target
                  : is_given || settings->paths[ROLE_ANSWER] || !has_digit(text))
        return;
    if (!name_is_index(name) && !name_is_kept(settings, name)) {
        kept_add(others, is_number ? KEPT_JSON : KEPT_STRING, name);
        kept_add(others, KEPT_STRING, text);
    }
}

static struct span take_text(const char **others)
{
    const struct span text = {*others + 1, strchr(*others, KEPT_END)};
    *others = text.end + 1;
    return text;
}

bool other_fields_next(const char **others, struct other_field *field)
{
    if (!*others || !**others)
        return false;
    field->is_number = **others == KEPT_JSON;
    field->name = take_text(others);
    field->text = take_text(others);
    return true;
}
