#include "cli/input/json_splitter.h"

#include "cli/input/markup.h"
#include "cli/input/names.h"

enum { FURTHEST_LOOK_AHEAD = 4096 };

/* What an array holds, going by the start of its first element. */
enum holding { HOLDS_UNKNOWN_YET, HOLDS_CARDS, HOLDS_RECORDS };

static enum holding holding_of(struct span inside, const struct input_settings *settings)
{
    inside = span_trim(inside);
    if (span_is_empty(inside))
        return HOLDS_UNKNOWN_YET;
    if (is_one_of(*inside.start, "{[]") || settings->hand)
        return HOLDS_RECORDS;
    const bool is_string = span_skip(&inside, "\"");
    const char *end = is_string ? memchr(inside.start, '"', span_length(inside))
                                : digits_end(inside.start, inside.end);
    if (!end || end == inside.end)
        return HOLDS_UNKNOWN_YET;
    const struct span first = span_trim((struct span){inside.start, end});
    const bool has_several = span_has(first, ' ') || span_has(first, ',') ||
                             (settings->splits_digits && span_length(first) > 1);
    return has_several ? HOLDS_RECORDS : HOLDS_CARDS;
}

/* Braces round plain numbers are only brackets. */
enum json_start json_start_of(struct span line, bool is_hand, const struct input_settings *settings)
{
    line = span_trim(line);
    const bool is_open = !span_is_empty(line) && is_one_of(line.end[-1], "{[,:");
    if (span_skip(&line, "[")) {
        line = span_trim(line);
        const bool may_be_hand = is_hand && !settings->splits_digits;
        return span_is_empty(line) ||
                       (!may_be_hand &&
                        is_one_of(*line.start,
                                  settings->splits_digits ? "{[]\"123456789" : "{[]\"") &&
                        holding_of(line, settings) == HOLDS_RECORDS)
                   ? JSON_DOCUMENT
                   : JSON_NONE;
    }
    if (!span_skip(&line, "{"))
        return JSON_NONE;
    line = span_trim(line);
    if (!span_is_empty(line) && !is_one_of(*line.start, "\"'}") &&
        (is_hand || !span_has(line, ':')))
        return JSON_NONE;
    return is_open || settings->records_path ? JSON_DOCUMENT : JSON_LINES;
}

/* Keeps count of lines and indents. Returns whether the character is the first on its line. */
static inline bool count_place(struct json_splitter *splitter, struct source *source,
                               char character)
{
    const bool ends_line = character == '\r' || character == '\n';
    source->lines_passed += ends_line && !(character == '\n' && splitter->follows_return);
    splitter->follows_return = character == '\r';
    const bool is_first = !splitter->is_in_line && !is_space(character);
    splitter->is_in_line = !ends_line && (splitter->is_in_line || is_first);
    splitter->indent = ends_line ? 0 : splitter->indent + !splitter->is_in_line;
    return is_first;
}

/* A broken value may never close. It ends where a line opens the next in the same column. */
static bool begins_next_value(struct json_scan *scan, size_t indent, char character)
{
    if (character == '{' && is_one_of(scan->last, "{}") && scan->use == VALUE_IS_RECORD &&
        indent == 0)
        return true; /* inside a value, a brace cannot follow a brace */
    if (scan->lines++ == 0 && !scan->has_content && indent <= scan->indent)
        scan->indent = SIZE_MAX; /* it is laid out without indents */
    return scan->indent != SIZE_MAX && indent <= scan->indent && character == scan->first &&
           scan->use == VALUE_IS_RECORD;
}

/* A bracket closes all back to its own kind. Returns false if it belongs to the container. */
static bool close_bracket(struct json_scan *scan, char closer)
{
    size_t depth = scan->depth;
    while (depth > 0 && depth <= sizeof scan->closers && scan->closers[depth - 1] != closer)
        depth--;
    scan->depth = depth > 0 ? depth - 1 : scan->depth;
    return depth > 0;
}

enum scan_step { SCAN_GOES_ON, SCAN_ENDS_AFTER, SCAN_ENDS_BEFORE };

static inline enum scan_step scan_bracket(struct json_scan *scan, char character, bool is_at_top)
{
    if (character == '{' || character == '[') {
        if (scan->depth < sizeof scan->closers)
            scan->closers[scan->depth] = character == '{' ? '}' : ']';
        scan->depth++;
    } else if (character == '}' || character == ']') {
        /* A stray one in an indented value is left for the parser to find. */
        if (!close_bracket(scan, character))
            return is_at_top || scan->lines > 0 ? SCAN_GOES_ON : SCAN_ENDS_BEFORE;
        return scan->depth == 0 ? SCAN_ENDS_AFTER : SCAN_GOES_ON;
    }
    return SCAN_GOES_ON;
}

static inline enum scan_step scan_character(struct json_scan *scan, char character, bool is_at_top)
{
    const bool ends_line = character == '\n' || character == '\r';
    if (scan->is_in_string) {
        scan->is_in_string = !ends_line && (scan->is_escaped || character != '"');
        scan->is_escaped = character == '\\' && !scan->is_escaped;
        return scan->is_in_string || scan->depth > 0 ? SCAN_GOES_ON : SCAN_ENDS_AFTER;
    }
    if (!is_one_of(scan->first, "{[\""))
        return ends_line || (!is_at_top && scan->length > 0 && is_one_of(character, ",]}"))
                   ? SCAN_ENDS_BEFORE
                   : SCAN_GOES_ON;
    scan->has_content |= scan->lines == 0 && scan->length > 0 && !is_space(character);
    scan->is_in_string = character == '"';
    if (!is_space(character))
        scan->last = character;
    return scan_bracket(scan, character, is_at_top);
}

/* Returns the end of the value, or NULL if that has not arrived. */
static const char *scan_value(struct json_splitter *splitter, struct source *source,
                              struct span rest)
{
    struct json_scan *scan = &splitter->scan;
    for (const char *next = rest.start; next < rest.end; next++, scan->length++) {
        if (scan->length > 0 && !splitter->is_in_line && !is_space(*next) &&
            begins_next_value(scan, splitter->indent, *next))
            return next;
        const enum scan_step step = scan_character(scan, *next, splitter->depth == 0);
        if (step == SCAN_ENDS_BEFORE)
            return next;
        count_place(splitter, source, *next);
        if (step == SCAN_ENDS_AFTER)
            return next + 1;
    }
    return source->has_ended ? rest.end : NULL;
}

static void refuse_length(struct json_splitter *splitter)
{
    if (splitter->scan.use == VALUE_IS_RECORD)
        batch_say(splitter->batch, RECORD_BROKEN, splitter->scan.line,
                  "the record is longer than 16 MiB%s",
                  splitter->depth == 0
                      ? "; if it holds many, name their array with --field records=PATH"
                      : "");
    splitter->has_key |= splitter->scan.use == VALUE_IS_KEY;
    splitter->scan.use = VALUE_IS_SKIPPED;
}

static void use_value(struct json_splitter *splitter, struct span value)
{
    if (span_length(value) > LONGEST_RECORD)
        refuse_length(splitter);
    if (splitter->scan.use == VALUE_IS_KEY) {
        splitter->has_key = true;
        const char *path = splitter->containers[splitter->depth - 1].path;
        splitter->path_after_key =
            span_length(value) < 2
                ? NULL
                : path_follow(path, (struct span){value.start + 1, value.end - 1});
    } else if (splitter->scan.use == VALUE_IS_RECORD && span_has(value, '\0')) {
        batch_say(splitter->batch, RECORD_BROKEN, splitter->scan.line,
                  "the record has a NUL character");
    } else if (splitter->scan.use == VALUE_IS_RECORD && !span_starts_with(value, "#") &&
               !line_is_markup(value)) {
        batch_add_line(splitter->batch, RECORD_JSON, splitter->scan.line, span_trim(value));
    }
    splitter->scan.use = VALUE_IS_NONE;
}

/* Goes on with the value that is being scanned. Returns false if more must arrive first. */
static bool take_value(struct json_splitter *splitter, struct source *source)
{
    struct json_scan *scan = &splitter->scan;
    const struct span rest = source_rest(source);
    const size_t kept = scan->use == VALUE_IS_SKIPPED ? 0 : scan->length;
    const char *end = scan_value(splitter, source, (struct span){rest.start + kept, rest.end});
    if (end == rest.end && source->has_ended && scan->use == VALUE_IS_RECORD &&
        (scan->depth > 0 || scan->is_in_string))
        splitter->depth = 0; /* the file is cut short, which this record's error says */
    if (end)
        use_value(splitter, (struct span){rest.start, end});
    else if (scan->length > LONGEST_RECORD)
        refuse_length(splitter);
    if (end || scan->use == VALUE_IS_SKIPPED)
        source_take(source, end ? end : rest.end);
    return end != NULL;
}

static void leave_container(struct json_splitter *splitter, size_t line)
{
    splitter->has_key = false;
    if (--splitter->depth == 0 && !splitter->has_found_records)
        batch_say(splitter->batch, RECORD_BROKEN, line,
                  "the value that ends here has no array '%s'", splitter->settings->records_path);
}

/* The path that is left at the value that begins here, if it leads to records; otherwise NULL. */
static const char *path_into(struct json_splitter *splitter, enum value_use *use)
{
    if (splitter->depth == 0) {
        *use = VALUE_IS_RECORD;
        splitter->has_found_records = false;
        return splitter->settings->records_path;
    }
    struct container *container = &splitter->containers[splitter->depth - 1];
    if (container->is_object && !splitter->has_key) {
        *use = VALUE_IS_KEY;
        splitter->path_after_key = NULL;
        return NULL;
    }
    splitter->has_key = false;
    *use = *container->path ? VALUE_IS_SKIPPED : VALUE_IS_RECORD;
    if (!*container->path)
        return NULL;
    return container->is_object ? splitter->path_after_key
                                : path_follow_index(container->path, container->members++);
}

/* Takes one character between values, or starts on a value. Returns false if more must arrive. */
static bool take_character(struct json_splitter *splitter, struct source *source, struct span rest)
{
    const char character = *rest.start;
    const size_t line = source->lines_passed + 1;
    const bool opens_top_array =
        character == '[' && splitter->depth == 0 && !splitter->settings->records_path;
    const enum holding holding =
        opens_top_array ? holding_of((struct span){rest.start + 1, rest.end}, splitter->settings)
                        : HOLDS_CARDS;
    if (holding == HOLDS_UNKNOWN_YET && !source->has_ended &&
        span_length(rest) < FURTHEST_LOOK_AHEAD)
        return false;
    if (splitter->depth > 0 && (character == ']' || character == '}')) {
        leave_container(splitter, line);
    } else if (!is_space(character) && character != ',' &&
               (character != ':' || splitter->depth == 0)) {
        enum value_use use = VALUE_IS_NONE;
        const char *path = path_into(splitter, &use);
        path = holding != HOLDS_CARDS ? "" : path;
        if (!path || !is_one_of(character, "{[") || splitter->depth == TF24_MAX_NESTING) {
            struct json_scan *scan = &splitter->scan;
            scan->use = use;
            scan->line = line;
            scan->first = character;
            scan->indent = splitter->is_in_line ? SIZE_MAX : splitter->indent;
            scan->length = scan->depth = scan->lines = 0;
            scan->is_in_string = scan->is_escaped = scan->has_content = false;
            return true;
        }
        splitter->containers[splitter->depth++] = (struct container){path, character == '{', 0};
        splitter->has_found_records |= !*path;
    }
    count_place(splitter, source, character);
    source_take(source, rest.start + 1);
    return true;
}

void json_split(struct json_splitter *splitter, struct source *source)
{
    for (bool goes_on = true; goes_on;) {
        const struct span rest = source_rest(source);
        if (splitter->scan.use != VALUE_IS_NONE)
            goes_on = take_value(splitter, source);
        else
            goes_on = !span_is_empty(rest) && take_character(splitter, source, rest);
    }
    if (source->has_ended && splitter->depth > 0 && !source->failure)
        batch_say(splitter->batch, RECORD_BROKEN, source->lines_passed + splitter->is_in_line,
                  "broken JSON: the file ends before all its brackets are closed");
}
