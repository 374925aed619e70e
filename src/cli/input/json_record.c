#include "cli/input/json_record.h"

#include "base/utf8.h"
#include "cli/output/console.h"
#include "cli/output/json.h"

#include <stdlib.h>
#include <yajl/yajl_parse.h>

enum kind { KIND_NULL, KIND_BOOLEAN, KIND_NUMBER, KIND_STRING, KIND_ARRAY, KIND_OBJECT };

struct slot {
    bool is_present;
    size_t rank;
    struct buffer text;
};

struct json_reader {
    const struct options *options;
    yajl_handle parser; /* serves line after line, until one is broken */
    struct span line;
    bool is_complete;

    size_t depth;
    size_t arrays;      /* open at present; fields are not looked for inside them */
    struct buffer path; /* the keys that lead here, joined by dots */
    size_t path_starts[TF24_MAX_NESTING + 1];

    enum role role;    /* of the value being read, or ROLE_COUNT */
    size_t role_depth; /* at which that value began */
    const char *role_start;
    struct slot slots[ROLE_COUNT];
    size_t size;
    struct buffer cause;
};

static void note_flaw(struct json_reader *reader, const char *flaw)
{
    if (reader->cause.length == 0)
        buffer_printf(&reader->cause, "the field for the %s %s", role_names[reader->role], flaw);
}

/* In JSON an exponent is exact, so the zeros that it implies are written out before it. */
static void add_number(struct buffer *text, struct span number)
{
    const char *mark = number.start;
    for (; mark < number.end && *mark <= '9'; mark++)
        buffer_add_char(text, *mark);
    if (mark == number.end)
        return;
    const size_t exponent_start = text->length;
    buffer_add(text, mark, (size_t)(number.end - mark));
    const long places = strtol(must_have_text(text) + exponent_start + 1, NULL, 10);
    if (places <= 0 || places > TF24_MAX_DIGITS)
        return;
    buffer_truncate(text, exponent_start);
    const char *point = memchr(number.start, '.', span_length(number)) ? "" : ".";
    buffer_printf(text, "%s%0*de%ld", point, (int)places, 0, places);
}

static void add_string(struct buffer *text, struct span string)
{
    for (const char *nul; (nul = memchr(string.start, '\0', span_length(string)));) {
        buffer_add(text, string.start, (size_t)(nul - string.start));
        buffer_add_text(text, UTF8_REPLACEMENT);
        string.start = nul + 1;
    }
    buffer_add(text, string.start, span_length(string));
}

static void take_value(struct json_reader *reader, enum kind kind, struct span value)
{
    struct buffer *text = &reader->slots[reader->role].text;
    const bool is_element = reader->depth > reader->role_depth;
    if (reader->role == ROLE_ID) {
        if (kind == KIND_STRING && !is_element)
            json_bytes(text, value.start, span_length(value));
        else if (!is_element)
            buffer_add(text, value.start, span_length(value));
    } else if (kind == KIND_NUMBER || kind == KIND_STRING) {
        if (is_element && reader->size++ > 0)
            buffer_add_char(text, ' ');
        if (kind == KIND_NUMBER)
            add_number(text, value);
        else
            add_string(text, value);
    } else if (reader->role == ROLE_NUMBERS && (is_element || kind != KIND_ARRAY)) {
        note_flaw(reader, "must be a string, or an array of numbers");
    } else if (reader->role != ROLE_NUMBERS && kind != KIND_NULL) {
        note_flaw(reader, "must be a string or a number");
    }
}

static int on_scalar(struct json_reader *reader, enum kind kind, const char *text, size_t length)
{
    if (reader->role != ROLE_COUNT)
        take_value(reader, kind, (struct span){text, text + length});
    if (reader->depth == reader->role_depth)
        reader->role = ROLE_COUNT;
    return !reader->is_complete;
}

static int on_null(void *reader)
{
    return on_scalar(reader, KIND_NULL, "null", strlen("null"));
}

static int on_boolean(void *reader, int value)
{
    const char *text = value ? "true" : "false";
    return on_scalar(reader, KIND_BOOLEAN, text, strlen(text));
}

static int on_number(void *reader, const char *text, size_t length)
{
    return on_scalar(reader, KIND_NUMBER, text, length);
}

static int on_string(void *reader, const unsigned char *text, size_t length)
{
    return on_scalar(reader, KIND_STRING, (const char *)text, length);
}

static struct span path_to(struct json_reader *reader, struct span key)
{
    buffer_truncate(&reader->path, reader->path_starts[reader->depth]);
    if (reader->depth > 1)
        buffer_add_char(&reader->path, '.');
    buffer_add(&reader->path, key.start, span_length(key));
    const char *path = must_have_text(&reader->path);
    return (struct span){path, path + reader->path.length};
}

static int on_key(void *context, const unsigned char *key, size_t length)
{
    struct json_reader *reader = context;
    if (reader->arrays > 0 || reader->role != ROLE_COUNT)
        return true;
    /* Only --field can name something below the top. */
    struct span name = {(const char *)key, (const char *)key + length};
    if (reader->options->given[OPTION_FIELD])
        name = path_to(reader, name);
    else if (reader->depth > 1)
        return true;

    size_t rank = 0;
    const enum role role = role_of_name(reader->options, name, &rank);
    if (role == ROLE_COUNT || (role == ROLE_ANSWER && reader->options->command != COMMAND_CHECK))
        return true;
    struct slot *slot = &reader->slots[role];
    if (slot->is_present && rank > slot->rank)
        return true;
    reader->role = role;
    reader->role_depth = reader->depth;
    if (slot->is_present && rank == slot->rank)
        note_flaw(reader, "is there twice");
    slot->is_present = true;
    slot->rank = rank;
    buffer_clear(&slot->text);
    reader->size = role == ROLE_NUMBERS ? 0 : reader->size;
    return true;
}

static const char *place_in_line(const struct json_reader *reader)
{
    return reader->line.start + yajl_get_bytes_consumed(reader->parser);
}

static int on_opening(struct json_reader *reader, enum kind kind)
{
    if (reader->depth == TF24_MAX_NESTING) {
        buffer_clear(&reader->cause);
        buffer_printf(&reader->cause, "the record is nested more than %d deep", TF24_MAX_NESTING);
        return false;
    }
    if (reader->role != ROLE_COUNT && reader->role != ROLE_ID)
        take_value(reader, kind, reader->line);
    if (reader->depth == reader->role_depth)
        reader->role_start = place_in_line(reader) - 1;
    reader->arrays += kind == KIND_ARRAY;
    reader->path_starts[++reader->depth] = reader->path.length;
    return !reader->is_complete;
}

/* An id that is an array or an object is carried over as it was written. */
static void keep_compound_id(struct json_reader *reader)
{
    struct buffer *text = &reader->slots[ROLE_ID].text;
    const char *end = place_in_line(reader);
    for (const char *next = reader->role_start; next < end;) {
        const struct utf8_character character = utf8_decode(next, (size_t)(end - next));
        if (!character.valid)
            buffer_add_text(text, UTF8_REPLACEMENT);
        else if (!utf8_is_control(character.code))
            buffer_add(text, next, character.length);
        next += character.length;
    }
}

static int on_closing(struct json_reader *reader, enum kind kind)
{
    reader->arrays -= kind == KIND_ARRAY;
    buffer_truncate(&reader->path, reader->path_starts[reader->depth--]);
    if (reader->depth == reader->role_depth) {
        if (reader->role == ROLE_ID)
            keep_compound_id(reader);
        reader->role = ROLE_COUNT;
    }
    reader->is_complete = reader->depth == 0;
    return !reader->is_complete || place_in_line(reader) == reader->line.end;
}

static int on_object(void *reader)
{
    return on_opening(reader, KIND_OBJECT);
}

static int on_object_end(void *reader)
{
    return on_closing(reader, KIND_OBJECT);
}

static int on_array(void *reader)
{
    return on_opening(reader, KIND_ARRAY);
}

static int on_array_end(void *reader)
{
    return on_closing(reader, KIND_ARRAY);
}

static void *allocate(void *context, size_t size)
{
    (void)context;
    return must_have(malloc(size));
}

static void *reallocate(void *context, void *memory, size_t size)
{
    (void)context;
    return must_have(realloc(memory, size));
}

static void release(void *context, void *memory)
{
    (void)context;
    free(memory);
}

/* A reply with a bad byte in it still deserves a grade, so strings are not validated. */
static void start_parser(struct json_reader *reader)
{
    static const yajl_callbacks callbacks = {.yajl_null = on_null,
                                             .yajl_boolean = on_boolean,
                                             .yajl_number = on_number,
                                             .yajl_string = on_string,
                                             .yajl_start_map = on_object,
                                             .yajl_map_key = on_key,
                                             .yajl_end_map = on_object_end,
                                             .yajl_start_array = on_array,
                                             .yajl_end_array = on_array_end};
    yajl_alloc_funcs allocator = {allocate, reallocate, release, NULL};
    reader->parser = yajl_alloc(&callbacks, &allocator, reader);
    yajl_config(reader->parser, yajl_allow_multiple_values, 1);
    yajl_config(reader->parser, yajl_dont_validate_strings, 1);
}

struct json_reader *json_reader_new(const struct options *options)
{
    struct json_reader *reader = must_have(calloc(1, sizeof *reader));
    reader->options = options;
    start_parser(reader);
    return reader;
}

void json_reader_free(struct json_reader *reader)
{
    if (!reader)
        return;
    yajl_free(reader->parser);
    for (enum role role = 0; role < ROLE_COUNT; role++)
        buffer_free(&reader->slots[role].text);
    buffer_free(&reader->path);
    buffer_free(&reader->cause);
    free(reader);
}

static void explain_failure(struct json_reader *reader, yajl_status status)
{
    if (status == yajl_status_client_canceled && !reader->is_complete)
        return;
    buffer_clear(&reader->cause);
    buffer_add_text(&reader->cause, "broken JSON: ");
    if (status == yajl_status_error) {
        unsigned char *error = yajl_get_error(reader->parser, 0, NULL, 0);
        const struct span text = span_trim(span_of((const char *)error));
        buffer_add(&reader->cause, text.start, span_length(text) - span_ends_with(text, "."));
        yajl_free_error(reader->parser, error);
    } else {
        buffer_add_text(&reader->cause, reader->is_complete
                                            ? "more follows the object; give one a line"
                                            : "the line ends before the object does");
    }
}

static void require(struct json_reader *reader, enum role role)
{
    const char *name = reader->options->fields[role];
    if (reader->slots[role].is_present || reader->cause.length > 0)
        return;
    buffer_printf(&reader->cause, "the record has no field '%s'", name ? name : role_names[role]);
    if (!name)
        buffer_printf(&reader->cause, "; name another with --field %s=NAME", role_names[role]);
}

const char *json_reader_read(struct json_reader *reader, const char *line, struct fields *fields)
{
    *fields = (struct fields){0};
    reader->line = span_trim(span_of(line));
    if (*reader->line.start != '{')
        return "the line is not a JSON object, as the first one was";
    reader->is_complete = false;
    reader->depth = reader->arrays = reader->size = 0;
    reader->role = ROLE_COUNT;
    buffer_clear(&reader->path);
    buffer_clear(&reader->cause);
    for (enum role role = 0; role < ROLE_COUNT; role++)
        reader->slots[role].is_present = false;

    const yajl_status status = yajl_parse(reader->parser, (const unsigned char *)reader->line.start,
                                          span_length(reader->line));
    if (status != yajl_status_ok || !reader->is_complete) {
        explain_failure(reader, status);
        yajl_free(reader->parser);
        start_parser(reader);
        return must_have_text(&reader->cause);
    }
    require(reader, ROLE_NUMBERS);
    if (reader->options->fields[ROLE_TARGET])
        require(reader, ROLE_TARGET);
    if (reader->options->command == COMMAND_CHECK)
        require(reader, ROLE_ANSWER);
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (reader->slots[role].is_present)
            fields->by_role[role] = must_have_text(&reader->slots[role].text);
    fields->size = reader->size;
    return reader->cause.length > 0 ? must_have_text(&reader->cause) : NULL;
}
