#include "cli/input/names.h"

#include "base/basics.h"

#include <stdio.h>

const char *const role_names[ROLE_COUNT] = {[ROLE_NUMBERS] = "numbers",
                                            [ROLE_TARGET] = "target",
                                            [ROLE_ANSWER] = "answer",
                                            [ROLE_ID] = "id"};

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

struct naming name_usual_role(const struct input_settings *settings, struct span name)
{
    enum { LOOSE = RANK_OF_LOOSE_NAME };
    static const struct {
        char name[8];
        struct naming naming;
    } names[] = {{"numbers", {ROLE_NUMBERS, 0}},       {"target", {ROLE_TARGET, 0}},
                 {"answer", {ROLE_ANSWER, 0}},         {"id", {ROLE_ID, 1}},
                 {"nums", {ROLE_NUMBERS, 1}},          {"cards", {ROLE_NUMBERS, 2}},
                 {"puzzles", {ROLE_NUMBERS, 3}},       {"puzzle", {ROLE_NUMBERS, LOOSE}},
                 {"hand", {ROLE_NUMBERS, LOOSE + 1}},  {"hands", {ROLE_NUMBERS, LOOSE + 2}},
                 {"tiles", {ROLE_NUMBERS, LOOSE + 3}}, {"goal", {ROLE_TARGET, LOOSE}},
                 {"name", {ROLE_ID, LOOSE}},           {"student", {ROLE_ID, LOOSE + 1}},
                 {"pupil", {ROLE_ID, LOOSE + 2}},      {"answers", {ROLE_ANSWER, 1}}};
    if (settings->id_name && span_is(name, settings->id_name))
        return (struct naming){ROLE_ID, 0};
    const char *remark =
        span_length(name) > sizeof names->name ? memchr(name.start, '(', span_length(name)) : NULL;
    name = remark ? span_trim((struct span){name.start, remark}) : name;
    for (size_t i = 0; i < COUNT_OF(names) && !span_is_empty(name); i++)
        if (to_lower(*name.start) == *names[i].name && span_is(name, names[i].name) &&
            !settings->paths[names[i].naming.role])
            return names[i].naming;
    const struct span word = last_word(name);
    const bool is_id = span_is(word, "id");
    if (settings->paths[ROLE_ID] || word.end != name.end || !(is_id || span_is(word, "name")))
        return (struct naming){ROLE_COUNT, 0};
    return (struct naming){ROLE_ID, span_is(name, "custom_id") ? 0 : is_id ? LOOSE + 3 : LOOSE + 4};
}

/* The first run of letters. */
static struct span first_word(struct span name)
{
    return (struct span){name.start, letters_end(name.start, name.end)};
}

bool name_is_index(struct span name)
{
    static const char *const words[] = {"no",    "nr",  "id",      "uid", "idx",
                                        "index", "row", "unnamed", NULL};
    static const char *const marks[] = {"", "#", "x.1", "\u5E8F\u53F7", "\u7F16\u53F7", NULL};
    return span_is_among(name, marks) || span_starts_with(name, "...") ||
           span_is(first_word(name), "row") ||
           (span_is_among(last_word(name), words) && !span_is(first_word(name), "target"));
}

bool name_is_label(struct span name)
{
    static const char *const words[] = {
        "rank",       "name",  "student", "pupil",  "note",     "notes",    "count",     "sample",
        "seed",       "level", "score",   "reward", "solvable", "solution", "solutions", "error",
        "correct",    "class", "date",    "email",  "step",     "epoch",    "tokens",    "length",
        "difficulty", "time",  "size",    "max",    "year",     "attempt",  "effort",    NULL};
    return name_is_index(name) ||
           (span_is_among(last_word(name), words) && !span_is(first_word(name), "target"));
}

/* "solution" counts only as the whole name, because "model_solution" is a reply. */
bool name_is_given(struct span name)
{
    static const char *const names[] = {"solution", "solutions", "target", "label",
                                        "key",      "arguments", NULL};
    static const char *const words[] = {"reference",   "gold",      "correct",  "expected",
                                        "true",        "ground",    "prompt",   "question",
                                        "problem",     "input",     "query",    "system",
                                        "instruction", "reasoning", "thinking", NULL};
    return span_is_among(name, names) || span_is_among(first_word(name), words) ||
           span_is(last_word(name), "prompt");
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

bool name_is_kept(const struct input_settings *settings, struct span name)
{
    return span_is_among(name, settings->kept);
}

bool name_is_total(struct span name)
{
    static const char *const names[] = {"total", "totals", "subtotal", "grand total", "sum",
                                        "summe", "gesamt", "合计",     "总计",        NULL};
    name.end -= span_ends_with(name, ":");
    return span_is_among(name, names);
}

/* A key may itself hold dots. */
const char *path_follow(const char *path, struct span key)
{
    const size_t length = *path == '*' ? 1 : span_length(key);
    if (!*path || strnlen(path, length) < length || (path[length] && path[length] != '.'))
        return NULL;
    for (size_t i = 0; i < length && *path != '*'; i++)
        if (!is_same_letter(path[i], key.start[i]))
            return NULL;
    return path + length + (path[length] == '.');
}

const char *path_follow_index(const char *path, size_t index)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%zu", index);
    return path_follow(path, span_of(digits));
}
