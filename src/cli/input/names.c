#include "cli/input/names.h"

#include "base/basics.h"

#include <stdio.h>

const char *const role_names[ROLE_COUNT] = {[ROLE_NUMBERS] = "numbers",
                                            [ROLE_TARGET] = "target",
                                            [ROLE_ANSWER] = "answer",
                                            [ROLE_ID] = "id"};

struct naming name_usual_role(const struct input_settings *settings, struct span name)
{
    enum { LOOSE = RANK_OF_LOOSE_NAME };
    static const struct {
        char name[8];
        struct naming naming;
    } names[] = {{"numbers", {ROLE_NUMBERS, 0}},       {"target", {ROLE_TARGET, 0}},
                 {"answer", {ROLE_ANSWER, 0}},         {"id", {ROLE_ID, 0}},
                 {"nums", {ROLE_NUMBERS, 1}},          {"cards", {ROLE_NUMBERS, 2}},
                 {"puzzles", {ROLE_NUMBERS, 3}},       {"puzzle", {ROLE_NUMBERS, LOOSE}},
                 {"hand", {ROLE_NUMBERS, LOOSE + 1}},  {"hands", {ROLE_NUMBERS, LOOSE + 2}},
                 {"tiles", {ROLE_NUMBERS, LOOSE + 3}}, {"goal", {ROLE_TARGET, LOOSE}},
                 {"name", {ROLE_ID, LOOSE}},           {"student", {ROLE_ID, LOOSE + 1}},
                 {"pupil", {ROLE_ID, LOOSE + 2}}};
    const size_t length = span_length(name);
    for (size_t i = 0; i < COUNT_OF(names) && length < sizeof names->name; i++)
        if (!names[i].name[length] && !settings->paths[names[i].naming.role] &&
            ((memcmp(name.start, names[i].name, length) == 0 && length > 0) ||
             span_is(name, names[i].name)))
            return names[i].naming;
    return (struct naming){ROLE_COUNT, 0};
}

bool name_is_label(struct span name)
{
    static const char *const names[] = {
        "",      "#",       "no",     "no.",  "nr",       "nr.",      "id",        "idx",
        "index", "level_0", "x.1",    "rank", "name",     "student",  "pupil",     "note",
        "notes", "count",   "sample", "seed", "solvable", "solution", "solutions", "level",
        "score", "error",   "class",  "date", "email",    NULL};
    return span_is_among(name, names) || span_ends_with(name, "_id") ||
           span_ends_with(name, " id") || span_ends_with(name, "_index") ||
           span_starts_with(name, "row") || span_starts_with(name, "unnamed:") ||
           span_starts_with(name, "...");
}

bool name_is_reply(struct span name)
{
    static const char *const names[] = {"response", "responses", "completion", "completions", NULL};
    return span_is_among(name, names);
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
