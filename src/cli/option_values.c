#include "cli/option_values.h"

#include "base/basics.h"
#include "base/span.h"
#include "cli/console.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

const char *const role_names[ROLE_COUNT] = {[ROLE_NUMBERS] = "numbers",
                                            [ROLE_TARGET] = "target",
                                            [ROLE_ANSWER] = "answer",
                                            [ROLE_ID] = "id"};

struct setting {
    enum option option;
    const char *value;
};

_Noreturn static void refuse(struct setting setting, const char *expected)
{
    struct buffer quoted = {0};
    buffer_add_quoted(&quoted, setting.value, strlen(setting.value));
    console_fail("--%s takes %s, not %s", option_table[setting.option].name, expected,
                 must_have_text(&quoted));
}

static uint64_t read_count(struct setting setting, uint64_t least, uint64_t most,
                           const char *expected)
{
    char *end = NULL;
    errno = 0;
    const uint64_t count = strtoull(setting.value, &end, 10);
    if (!is_digit(*setting.value) || *end || errno || count < least || count > most)
        refuse(setting, expected);
    return count;
}

static struct interval read_interval(struct setting setting)
{
    static const char expected[] = "a rising range of whole numbers below 2^31, such as 1..100";
    long long ends[2];
    const char *next = setting.value;
    for (size_t i = 0; i < 2; i++) {
        char *end = NULL;
        ends[i] = strtoll(next, &end, 10);
        if (end == next || ends[i] < INT32_MIN || ends[i] > INT32_MAX ||
            (i == 0 ? strncmp(end, "..", 2) != 0 : *end != '\0'))
            refuse(setting, expected);
        next = i == 0 ? end + 2 : end;
    }
    if (ends[0] > ends[1])
        refuse(setting, expected);
    return (struct interval){(int32_t)ends[0], (int32_t)ends[1]};
}

/* A positive decimal. What follows it is left in `unit`. */
static double read_amount(struct setting setting, struct span *unit, const char *expected)
{
    char *end = NULL;
    const double amount = strtod(setting.value, &end);
    if (end != setting.value + strspn(setting.value, "0123456789.") || !(amount > 0))
        refuse(setting, expected);
    *unit = span_of(end);
    return amount;
}

static int64_t round_up(double amount)
{
    return (int64_t)ceil(fmin(amount, 0x1p62));
}

static int64_t read_milliseconds(struct setting setting)
{
    static const char expected[] = "a positive number of seconds";
    struct span unit;
    const double seconds = read_amount(setting, &unit, expected);
    if (!span_is_empty(unit) && !span_is(unit, "s"))
        refuse(setting, expected);
    return round_up(seconds * 1000);
}

static int64_t read_bytes(struct setting setting)
{
    static const char expected[] = "a size such as 500M or 2G";
    static const char *const prefixes[] = {"K", "M", "G", "T"};
    struct span unit;
    double bytes = read_amount(setting, &unit, expected);
    for (int i = 0; i < (int)COUNT_OF(prefixes); i++) {
        if (span_skip(&unit, prefixes[i])) {
            bytes = ldexp(bytes, 10 * (i + 1));
            span_skip(&unit, "i");
            break;
        }
    }
    if (!span_is_empty(unit) && !span_is(unit, "B"))
        refuse(setting, expected);
    return round_up(bytes);
}

static size_t read_choice(struct setting setting, const char *const *names, size_t count,
                          const char *expected)
{
    for (size_t i = 0; i < count; i++)
        if (span_is(span_of(setting.value), names[i]))
            return i;
    refuse(setting, expected);
}

static unsigned read_operators(struct setting setting)
{
    static const struct {
        const char *text;
        unsigned operators;
    } spellings[] = {{"+", TF24_ADD},
                     {"-", TF24_SUBTRACT},
                     {"\u2212", TF24_SUBTRACT},
                     {"*", TF24_MULTIPLY},
                     {"x", TF24_MULTIPLY},
                     {"\u00D7", TF24_MULTIPLY},
                     {"/", TF24_DIVIDE},
                     {"\u00F7", TF24_DIVIDE},
                     {",", 0},
                     {" ", 0}};
    static const char expected[] = "some of + - * /, in quotes";
    unsigned operators = 0;
    for (struct span rest = span_of(setting.value); !span_is_empty(rest);) {
        size_t i = 0;
        while (!span_skip(&rest, spellings[i].text))
            if (++i == COUNT_OF(spellings))
                refuse(setting, expected);
        operators |= spellings[i].operators;
    }
    if (operators == 0)
        refuse(setting, expected);
    return operators;
}

static void read_field(struct options *options, struct setting setting)
{
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        struct span rest = span_of(setting.value);
        if (span_skip(&rest, role_names[role]) && span_skip(&rest, "=") && !span_is_empty(rest)) {
            options->fields[role] = rest.start;
            return;
        }
    }
    refuse(setting, "numbers=NAME, target=NAME, answer=NAME or id=NAME");
}

static void read_target(struct options *options, struct setting setting)
{
    options->has_target_range = strstr(setting.value, "..") != NULL;
    options->target = options->has_target_range ? NULL : setting.value;
    if (options->has_target_range)
        options->targets = read_interval(setting);
}

void option_store(struct options *options, enum option option, const char *value)
{
    static const char *const styles[] = {[TF24_STYLE_FULL] = "full",
                                         [TF24_STYLE_MINIMAL] = "minimal",
                                         [TF24_STYLE_STEPS] = "steps",
                                         [TF24_STYLE_LATEX] = "latex"};
    static const char *const levels[] = {"easy", "medium", "hard"};
    const struct setting setting = {option, value};
    const char *choices = option_table[option].help;
    switch (option) {
    case OPTION_TARGET:
        read_target(options, setting);
        break;
    case OPTION_STYLE:
        options->style = (tf24_style)read_choice(setting, styles, COUNT_OF(styles), choices);
        break;
    case OPTION_FILE:
        options->files.items[options->files.count++] = value;
        break;
    case OPTION_SIZE:
        options->size = read_count(setting, TF24_MIN_NUMBERS, TF24_MAX_NUMBERS, "2 to 12");
        break;
    case OPTION_FIELD:
        read_field(options, setting);
        break;
    case OPTION_PUZZLES:
        options->puzzles = read_count(setting, 0, UINT64_MAX, "a whole number");
        break;
    case OPTION_LEVEL:
        options->wanted =
            (tf24_wanted)(TF24_WANT_EASY + read_choice(setting, levels, COUNT_OF(levels), choices));
        break;
    case OPTION_SEED:
        options->seed = read_count(setting, 0, UINT64_MAX, "a whole number from 0 to 2^64-1");
        break;
    case OPTION_FROM:
        options->from = read_interval(setting);
        break;
    case OPTION_EXCLUDE:
        options->excluded_files.items[options->excluded_files.count++] = value;
        break;
    case OPTION_OPS:
        options->operators = read_operators(setting);
        break;
    case OPTION_FACES:
        read_count(setting, 10, 10, "only 10");
        break;
    case OPTION_JOBS:
        options->jobs = (unsigned)read_count(setting, 1, TF24_MAX_JOBS, "1 to 256");
        break;
    case OPTION_TIMEOUT:
        options->timeout_ms = read_milliseconds(setting);
        break;
    case OPTION_MEMORY:
        options->memory = read_bytes(setting);
        break;
    default:
        break;
    }
}
