#include "cli/options/suggest.h"

#include "base/basics.h"
#include "cli/options/table.h"

enum { LONGEST_NAME = 24 };

/* Levenshtein's: the fewest letters to add, drop or change. */
static size_t edit_distance(struct span word, const char *name)
{
    const size_t length = strlen(name);
    size_t row[LONGEST_NAME + 1] = {0};
    for (size_t i = 0; i <= length; i++)
        row[i] = i;
    for (; !span_is_empty(word); word.start++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            const size_t changed = diagonal + !is_same_letter(*word.start, name[i - 1]);
            diagonal = row[i];
            row[i] = SMALLER(changed, SMALLER(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

struct nearest {
    struct span word;
    size_t distance;
    const struct option_entry *option; /* NULL for a command */
    const char *name;
};

static void consider(struct nearest *nearest, const struct option_entry *option, const char *name)
{
    const size_t distance = edit_distance(nearest->word, name);
    if (distance < nearest->distance)
        *nearest = (struct nearest){nearest->word, distance, option, name};
}

bool suggest(struct buffer *text, struct span word, bool may_be_command)
{
    struct nearest nearest = {word, .distance = (span_length(word) + 1) / 3 + 1};
    for (enum command command = 0; command < COMMAND_COUNT && may_be_command; command++)
        consider(&nearest, NULL, command_names[command]);
    for (const struct option_entry *entry = option_table; entry < option_table + OPTION_TOTAL;
         entry++)
        consider(&nearest, entry, entry->name);
    for (const struct option_entry *entry = option_table; entry < option_table + OPTION_TOTAL;
         entry++)
        for (const char *const *choice = entry->choices; *choice; choice++)
            consider(&nearest, entry, *choice);
    if (nearest.name && nearest.option && nearest.name != nearest.option->name)
        buffer_printf(text, "did you mean --%s%s%s?", nearest.option->name,
                      nearest.option->has_optional_value ? "=" : " ", nearest.name);
    else if (nearest.name)
        buffer_printf(text, "did you mean %s%s?", nearest.option ? "--" : "tf24 ", nearest.name);
    return nearest.name != NULL;
}
