#include "cli/input/cut.h"

#include "base/basics.h"
#include "cli/input/markup.h"

enum { FURTHEST_LOOK_AHEAD = 4096 };

#define LONG_VALUE_FAULT FILE_FAULT(LONG_RECORD_CAUSE RECORDS_ADVICE)

/* What an array holds, going by the start of its first element. */
enum holding { HOLDS_UNKNOWN_YET, HOLDS_CARDS, HOLDS_RECORDS };

static enum holding holding_of(struct span inside, const struct input_settings *settings)
{
    inside = span_trim(inside);
    if (span_is_empty(inside))
        return HOLDS_UNKNOWN_YET;
    if (is_one_of(*inside.start, "{[]") || settings->hand_source)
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

/* Keeps count of lines and indents. */
static inline void count_place(struct json_cutter *cutter, struct lines *lines, char character)
{
    const bool ends_line = character == '\r' || character == '\n';
    lines->passed += ends_line && !(character == '\n' && lines->follows_return);
    lines->follows_return = character == '\r';
    cutter->is_in_line = !ends_line && (cutter->is_in_line || !is_space(character));
    cutter->indent = ends_line ? 0 : cutter->indent + !cutter->is_in_line;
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
static const char *scan_value(struct json_cutter *cutter, struct lines *lines, struct span rest)
{
    struct json_scan *scan = &cutter->scan;
    for (const char *next = rest.start; next < rest.end; next++, scan->length++) {
        if (scan->length > 0 && !cutter->is_in_line && !is_space(*next) &&
            begins_next_value(scan, cutter->indent, *next))
            return next;
        const enum scan_step step = scan_character(scan, *next, cutter->depth == 0);
        if (step == SCAN_ENDS_BEFORE)
            return next;
        count_place(cutter, lines, *next);
        if (step == SCAN_ENDS_AFTER)
            return next + 1;
    }
    return lines->ending == ENDING_PROPER ? rest.end : NULL;
}

static void refuse_length(struct json_cutter *cutter)
{
    if (cutter->scan.use == VALUE_IS_RECORD)
        batch_add_broken(cutter->batch, cutter->scan.line,
                         cutter->depth == 0 ? LONG_VALUE_FAULT : RECORD_FAULT(LONG_RECORD_CAUSE));
    cutter->has_key |= cutter->scan.use == VALUE_IS_KEY;
    cutter->scan.use = VALUE_IS_SKIPPED;
}

static void use_value(struct json_cutter *cutter, struct span value)
{
    if (span_length(value) > LONGEST_RECORD)
        refuse_length(cutter);
    if (cutter->scan.use == VALUE_IS_KEY) {
        cutter->has_key = true;
        const char *path = cutter->containers[cutter->depth - 1].path;
        cutter->path_after_key =
            span_length(value) < 2
                ? NULL
                : path_follow(path, (struct span){value.start + 1, value.end - 1});
    } else if (cutter->scan.use == VALUE_IS_RECORD && span_has(value, '\0')) {
        batch_add_broken(cutter->batch, cutter->scan.line, NUL_FAULT);
    } else if (cutter->scan.use == VALUE_IS_RECORD && !span_starts_with(value, "#") &&
               !line_is_markup(value)) {
        batch_add(cutter->batch, RECORD_JSON, cutter->scan.line, span_trim(value));
    }
    cutter->scan.use = VALUE_IS_NONE;
}

/* Goes on with the value that is being scanned. Returns false if more must arrive first. */
static bool take_value(struct json_cutter *cutter, struct lines *lines)
{
    struct json_scan *scan = &cutter->scan;
    const struct span rest = lines->rest;
    const size_t kept = scan->use == VALUE_IS_SKIPPED ? 0 : scan->length;
    const char *end = scan_value(cutter, lines, (struct span){rest.start + kept, rest.end});
    if (end == rest.end && lines->ending && scan->use == VALUE_IS_RECORD &&
        (scan->depth > 0 || scan->is_in_string))
        cutter->depth = 0; /* the file is cut short, which this record's error says */
    if (end)
        use_value(cutter, (struct span){rest.start, end});
    else if (scan->length > LONGEST_RECORD)
        refuse_length(cutter);
    if (end || scan->use == VALUE_IS_SKIPPED)
        lines_take(lines, end ? end : rest.end);
    return end != NULL;
}

static void leave_container(struct json_cutter *cutter, size_t line)
{
    cutter->has_key = false;
    if (--cutter->depth == 0 && !cutter->has_found_records)
        batch_add_broken(
            cutter->batch, line,
            RECORD_FAULT("the value that ends here has no array where --field records= leads"));
}

/* The path that is left at the value that begins here, if it leads to records; otherwise NULL. */
static const char *path_into(struct json_cutter *cutter, enum value_use *use)
{
    if (cutter->depth == 0) {
        *use = VALUE_IS_RECORD;
        cutter->has_found_records = false;
        return cutter->settings->records_path;
    }
    struct container *container = &cutter->containers[cutter->depth - 1];
    if (container->is_object && !cutter->has_key) {
        *use = VALUE_IS_KEY;
        cutter->path_after_key = NULL;
        return NULL;
    }
    cutter->has_key = false;
    *use = *container->path ? VALUE_IS_SKIPPED : VALUE_IS_RECORD;
    if (!*container->path)
        return NULL;
    return container->is_object ? cutter->path_after_key
                                : path_follow_index(container->path, container->members++);
}

/* Takes one character between values, or starts on a value. Returns false if more must arrive. */
static bool take_character(struct json_cutter *cutter, struct lines *lines, struct span rest)
{
    const char character = *rest.start;
    const size_t line = lines->passed + 1;
    const bool opens_top_array =
        character == '[' && cutter->depth == 0 && !cutter->settings->records_path;
    const struct span ahead = {rest.start + 1,
                               rest.start + SMALLER(span_length(rest), FURTHEST_LOOK_AHEAD)};
    const enum holding holding =
        opens_top_array ? holding_of(ahead, cutter->settings) : HOLDS_CARDS;
    if (holding == HOLDS_UNKNOWN_YET && !lines->ending && span_length(rest) < FURTHEST_LOOK_AHEAD)
        return false;
    if (cutter->depth > 0 && (character == ']' || character == '}')) {
        leave_container(cutter, line);
    } else if (!is_space(character) && character != ',' &&
               (character != ':' || cutter->depth == 0)) {
        enum value_use use = VALUE_IS_NONE;
        const char *path = path_into(cutter, &use);
        path = holding != HOLDS_CARDS ? "" : path;
        if (!path || !is_one_of(character, "{[") || cutter->depth == TF24_MAX_NESTING) {
            cutter->scan =
                (struct json_scan){use, line, .first = character,
                                   .indent = cutter->is_in_line ? SIZE_MAX : cutter->indent};
            return true;
        }
        cutter->containers[cutter->depth++] = (struct container){path, character == '{', 0};
        cutter->has_found_records |= !*path;
    }
    count_place(cutter, lines, character);
    lines_take(lines, rest.start + 1);
    return true;
}

void cut_json(struct json_cutter *cutter, struct lines *lines)
{
    for (bool goes_on = true; goes_on;) {
        if (cutter->scan.use != VALUE_IS_NONE)
            goes_on = take_value(cutter, lines);
        else
            goes_on = !span_is_empty(lines->rest) && take_character(cutter, lines, lines->rest);
    }
    if (lines->ending == ENDING_PROPER && cutter->depth > 0)
        batch_add_broken(
            cutter->batch, lines->passed + cutter->is_in_line,
            RECORD_FAULT("broken JSON: the file ends before all its brackets are closed"));
}

void cut_json_line(struct batch *batch, const struct line *line)
{
    const struct span text = span_trim(line->text);
    if (line->flaw)
        batch_add_broken(batch, line->number,
                         line->flaw == FLAW_NUL ? NUL_FAULT : LONG_VALUE_FAULT);
    else if (*text.start == '{' ||
             !(span_is_empty(text) || *text.start == '#' || line_is_markup(text)))
        batch_add(batch, RECORD_JSON, line->number, text);
}

/* A line with only an opening brace begins a record of several lines. */
void cut_json_lines(struct json_cutter *cutter, struct lines *lines)
{
    for (struct line line; (cutter->scan.use == VALUE_IS_NONE || take_value(cutter, lines)) &&
                           lines_peek(lines, LONGEST_RECORD, &line);) {
        if (span_is(line.text, "{")) {
            lines_take(lines, line.text.start);
            cutter->scan = (struct json_scan){VALUE_IS_RECORD, line.number, .first = '{'};
        } else {
            cut_json_line(cutter->batch, &line);
            lines_pass(lines);
        }
    }
}
