#include "cli/input/names.h"

#include "base/basics.h"

enum { LOOSE = RANK_OF_LOOSE_NAME };

const char *const role_names[ROLE_NONE] = {[ROLE_ID] = "id",
                                           [ROLE_NUMBERS] = "numbers",
                                           [ROLE_ANSWER] = "answer",
                                           [ROLE_TARGET] = "target"};

static const struct {
    char name[12];
    struct naming naming;
} usual_names[] = {{"numbers", {ROLE_NUMBERS, 0}},       {"nums", {ROLE_NUMBERS, 1}},
                   {"cards", {ROLE_NUMBERS, 2}},         {"puzzles", {ROLE_NUMBERS, 3}},
                   {"puzzle", {ROLE_NUMBERS, LOOSE}},    {"hand", {ROLE_NUMBERS, LOOSE + 1}},
                   {"hands", {ROLE_NUMBERS, LOOSE + 2}}, {"tiles", {ROLE_NUMBERS, LOOSE + 3}},
                   {"target", {ROLE_TARGET, 0}},         {"goal", {ROLE_TARGET, LOOSE}},
                   {"answer", {ROLE_ANSWER, 0}},         {"answers", {ROLE_ANSWER, 1}},
                   {"custom_id", {ROLE_ID, 1}},          {"id", {ROLE_ID, 2}},
                   {"name", {ROLE_ID, LOOSE}},           {"student", {ROLE_ID, LOOSE + 1}},
                   {"pupil", {ROLE_ID, LOOSE + 2}}};

/* The first run of letters. */
static struct span first_word(struct span name)
{
    return (struct span){name.start, letters_end(name.start, name.end)};
}

/* The last run of letters, or the part of it from its last capital on, as in "taskId". */
static struct span last_word(struct span name)
{
    while (!span_is_empty(name) && !is_letter(name.end[-1]))
        name.end--;
    const char *start = name.end;
    while (start > name.start && is_letter(start[-1]) &&
           !(start < name.end && *start < 'a' && start[-1] >= 'a'))
        start--;
    return (struct span){start, name.end};
}

static struct naming usual_role(struct span name)
{
    /* As in "Numbers (a, b, c, d)". */
    name = span_trim((struct span){name.start, span_find(name, "(")});
    for (size_t i = 0; i < COUNT_OF(usual_names); i++)
        if (span_is(name, usual_names[i].name))
            return usual_names[i].naming;
    /* A table that was made from JSON has paths for headings. */
    if (span_ends_with(name, ".target"))
        return (struct naming){ROLE_TARGET, 0};
    const struct span word = last_word(name);
    if (word.end == name.end && (span_is(word, "id") || span_is(word, "name")))
        return (struct naming){ROLE_ID, span_is(word, "id") ? LOOSE + 3 : LOOSE + 4};
    return (struct naming){ROLE_NONE, 0};
}

bool name_is_of_person(struct span name)
{
    return usual_role(name).role == ROLE_ID && !span_is(last_word(name), "id");
}

struct naming name_role(const struct input_settings *settings, struct span name)
{
    for (enum role role = ROLE_NONE; role-- > 0;)
        if (settings->paths[role] && *settings->paths[role] && span_is(name, settings->paths[role]))
            return (struct naming){role, 0};
    if (settings->id_name && span_is(name, settings->id_name))
        return (struct naming){ROLE_ID, 0};
    const struct naming usual = usual_role(name);
    const bool is_unwanted = usual.role == ROLE_NONE || settings->paths[usual.role] ||
                             (usual.role == ROLE_ANSWER && !settings->needs_answers);
    return is_unwanted ? (struct naming){ROLE_NONE, 0} : usual;
}

bool name_is_label(struct span name)
{
    static const char *const marks[] = {"", "#", "x.1", "\u5E8F\u53F7", "\u7F16\u53F7", NULL};
    static const char *const words[] = {
        "no",    "nr",      "id",         "uid",    "idx",      "index",    "row",       "unnamed",
        "rank",  "name",    "student",    "pupil",  "note",     "notes",    "count",     "sample",
        "seed",  "level",   "score",      "reward", "solvable", "solution", "solutions", "error",
        "class", "correct", "date",       "email",  "step",     "epoch",    "tokens",    "length",
        "time",  "size",    "difficulty", "max",    "year",     "attempt",  "effort",    NULL};
    return span_is_among(name, marks) || span_starts_with(name, "...") ||
           span_is(first_word(name), "row") ||
           (span_is_among(last_word(name), words) && !span_is(first_word(name), "target"));
}

/* "solution" and "prompt" count only as the whole name, as "model_solution" is a reply. */
bool name_is_reference(struct span name)
{
    static const char *const names[] = {
        "solution", "target", "label",    "key",       "prompt",
        "question", "input",  "thinking", "reasoning", "reasoning_content",
        NULL};
    static const char *const words[] = {"reference", "gold", "correct", "expected", "truth", NULL};
    if (span_is_among(name, names))
        return true;
    for (struct span word; !span_is_empty(word = last_word(name)); name.end = word.start)
        if (span_is_among(word, words))
            return true;
    return false;
}

bool title_names_target(struct span title)
{
    static const char *const words[] = {"target", "goal", "make", "makes", "reach", "get", NULL};
    bool has_word = false;
    for (; !span_is_empty(title); title.start++) {
        const struct span word = first_word(title);
        const struct span number = {title.start, digits_end(title.start, title.end)};
        has_word |= span_is_among(word, words) || span_starts_with(title, "\u76EE\u6807");
        if (has_word && !span_is_empty(number))
            return !span_is(number, "24");
        title.start = span_is_empty(word) ? title.start : word.end - 1;
    }
    return false;
}

bool text_is_whole_number(struct span text)
{
    enum { LONGEST_LIKELY_TARGET = 100 };
    span_skip(&text, "-");
    const char *next = digits_end(text.start, text.end);
    if (next == text.start || next - text.start > LONGEST_LIKELY_TARGET)
        return false;
    for (next += next < text.end && *next == '.'; next < text.end && *next == '0';)
        next++;
    return next == text.end;
}

bool text_is_numeral(struct span text)
{
    if (!span_skip(&text, "-"))
        span_skip(&text, "+");
    const char *next = text.start;
    while (next < text.end && (is_digit(*next) || is_one_of(*next, ".,/")))
        next++;
    return next == text.end && next > text.start && is_digit(next[-1]);
}

bool name_is_total(struct span name)
{
    static const char *const names[] = {"total", "totals", "subtotal", "grand total", "sum",
                                        "summe", "gesamt", "合计",     "总计",        NULL};
    name.end -= span_ends_with(name, ":");
    return !is_digit(*name.start) && span_is_among(name, names);
}
