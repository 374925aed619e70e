#include "cli/options/values.h"

#include "base/basics.h"
#include "cli/input/names.h"
#include "cli/output/console.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

struct given_value {
    const struct option_entry *entry;
    const char *text;
};

_Noreturn static void refuse(struct given_value given, const char *expected)
{
    struct buffer quoted = {0};
    buffer_add_quoted(&quoted, span_of(given.text));
    console_fail("--%s takes %s, not %s", given.entry->name, expected, must_have_text(&quoted));
}

static uint64_t read_count(struct given_value given)
{
    const struct option_entry *entry = given.entry;
    char *end = NULL;
    errno = 0;
    const uint64_t count = strtoull(given.text, &end, 10);
    if (is_digit(*given.text) && !*end && !errno && count >= entry->least && count <= entry->most)
        return count;
    char expected[80];
    snprintf(expected, sizeof expected,
             entry->least == entry->most ? "only %" PRIu64
                                         : "a whole number from %" PRIu64 " to %" PRIu64,
             entry->least, entry->most);
    refuse(given, expected);
}

static void read_range(struct option_value *value, struct given_value given)
{
    static const char expected[] = "a rising range of whole numbers below 2^31, such as 1..100";
    long long ends[2];
    const char *next = given.text;
    for (size_t i = 0; i < 2; i++) {
        char *end = NULL;
        ends[i] = strtoll(next, &end, 10);
        if (end == next || ends[i] < INT32_MIN || ends[i] > INT32_MAX ||
            (i == 0 ? strncmp(end, "..", 2) != 0 : *end != '\0'))
            refuse(given, expected);
        next = i == 0 ? end + 2 : end;
    }
    if (ends[0] > ends[1])
        refuse(given, expected);
    *value =
        (struct option_value){value->texts, .is_range = true, (int32_t)ends[0], (int32_t)ends[1]};
}

/* A positive decimal. What follows it is left in `unit`. */
static double read_amount(struct given_value given, struct span *unit, const char *expected)
{
    char *end = NULL;
    const double amount = strtod(given.text, &end);
    if (end != given.text + strspn(given.text, "0123456789.") || !(amount > 0))
        refuse(given, expected);
    *unit = span_of(end);
    return amount;
}

static uint64_t round_up(double amount)
{
    return (uint64_t)ceil(fmin(amount, 0x1p62));
}

static uint64_t read_milliseconds(struct given_value given)
{
    static const char expected[] = "a positive number of seconds";
    struct span unit;
    const double seconds = read_amount(given, &unit, expected);
    if (!span_is_empty(unit) && !span_is(unit, "s"))
        refuse(given, expected);
    return round_up(seconds * 1000);
}

static uint64_t read_bytes(struct given_value given)
{
    static const char expected[] = "a size such as 500M or 2G";
    static const char *const prefixes[] = {"K", "M", "G", "T"};
    struct span unit;
    double bytes = read_amount(given, &unit, expected);
    for (int i = 0; i < (int)COUNT_OF(prefixes); i++) {
        if (span_skip(&unit, prefixes[i])) {
            bytes = ldexp(bytes, 10 * (i + 1));
            span_skip(&unit, "i");
            break;
        }
    }
    if (!span_is_empty(unit) && !span_is(unit, "B"))
        refuse(given, expected);
    return round_up(bytes);
}

static size_t read_choice(struct given_value given, struct span text)
{
    for (size_t i = 0; given.entry->choices[i]; i++)
        if (span_is(span_trim(text), given.entry->choices[i]))
            return i;
    struct buffer choices = {0};
    for (const char *const *choice = given.entry->choices; *choice; choice++)
        buffer_printf(&choices, "%s%s",
                      choices.length == 0 ? ""
                      : choice[1]         ? ", "
                                          : " or ",
                      *choice);
    refuse(given, must_have_text(&choices));
}

static tf24_preset read_game(struct given_value given)
{
    for (tf24_preset preset = 0; tf24_preset_name(preset); preset++)
        if (span_is(span_of(given.text), tf24_preset_name(preset)))
            return preset;
    refuse(given, given.entry->help);
}

static uint64_t read_choices(struct given_value given)
{
    uint64_t chosen = 0;
    for (const char *next = given.text, *end = NULL; !end || *end; next = end + 1) {
        end = next + strcspn(next, ",|");
        chosen |= 1U << read_choice(given, (struct span){next, end});
    }
    return chosen;
}

bool value_read_field(struct input_settings *settings, const char *text)
{
    const char *sign = strchr(text, '=');
    if (!sign)
        return false;
    const struct span name = {text, sign};
    enum role role = 0;
    while (role < ROLE_NONE && !span_is(name, role_names[role]))
        role++;
    const char **path = role < ROLE_NONE ? &settings->paths[role] : &settings->records_path;
    if (*path)
        console_fail("--field gives %.*s twice", (int)span_length(name), text);
    *path = sign + 1;
    /* Only a hand or a target can come from elsewhere. */
    return (role < ROLE_NONE || span_is(name, "records")) &&
           (sign[1] || role == ROLE_NUMBERS || role == ROLE_TARGET);
}

void words_add(struct words *words, const char *word)
{
    words->items = must_have(realloc(words->items, (words->count + 1) * sizeof *words->items));
    words->items[words->count++] = word;
}

void value_read(struct option_value *value, const struct option_entry *entry, const char *text)
{
    const struct given_value given = {entry, text};
    const uint64_t earlier = value->number;
    *value = (struct option_value){value->texts, text, .number = 1};
    words_add(&value->texts, text);
    if (entry->kind == VALUE_COUNT)
        value->number = read_count(given);
    else if (entry->kind == VALUE_CHOICE)
        value->number = text ? read_choice(given, span_of(text)) : 0;
    else if (entry->kind == VALUE_CHOICES)
        value->number = read_choices(given) | earlier;
    else if (entry->kind == VALUE_GAME)
        value->number = read_game(given);
    else if (entry->kind == VALUE_SECONDS)
        value->number = read_milliseconds(given);
    else if (entry->kind == VALUE_BYTES)
        value->number = read_bytes(given);
    else if (entry->kind == VALUE_RANGE ||
             (entry->kind == VALUE_TEXT_OR_RANGE && strstr(text, "..")))
        read_range(value, given);
    else if (entry->kind == VALUE_FIELD && !value_read_field(&(struct input_settings){0}, text))
        refuse(given, "numbers, target, answer, id or records, then = and a name or path");
}
