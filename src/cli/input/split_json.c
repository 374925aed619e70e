#include "cli/input/split.h"

#include <yajl/yajl_parse.h>

struct json_parser {
    yajl_handle yajl; /* serves text after text, until one is broken */
    struct span text;
    bool is_complete;
    struct span key; /* of the next value */
    struct buffer fields;
    struct buffer strings; /* those with escapes; reserved in full, so that they never move */
    struct buffer mended;
    struct buffer cause;
    size_t depth;
    size_t open[TF24_MAX_NESTING];
};

static struct field *field_at(const struct json_parser *json, size_t offset)
{
    return (void *)(json->fields.bytes + offset);
}

static int add_field(struct json_parser *json, enum field_kind kind, struct span text)
{
    *(struct field *)must_have(buffer_extend(&json->fields, sizeof(struct field))) =
        field_of(json->key, kind, text);
    json->key = span_of("");
    return true;
}

/* yajl's own buffer holds a token that had escapes, or that ended the text. */
static struct span lasting_text(struct json_parser *json, const char *start, size_t length)
{
    if ((uintptr_t)start - (uintptr_t)json->text.start >= span_length(json->text)) {
        const char *copy = json->strings.bytes + json->strings.length;
        buffer_add(&json->strings, start, length);
        start = copy;
    }
    return (struct span){start, start + length};
}

static int on_null(void *json)
{
    return add_field(json, FIELD_NULL, span_of(""));
}

static int on_boolean(void *json, int value)
{
    return add_field(json, FIELD_BOOLEAN, span_of(value ? "true" : "false"));
}

static int on_number(void *json, const char *text, size_t length)
{
    return add_field(json, FIELD_NUMBER, lasting_text(json, text, length));
}

static int on_string(void *json, const unsigned char *text, size_t length)
{
    return add_field(json, FIELD_STRING, lasting_text(json, (const char *)text, length));
}

static int on_key(void *context, const unsigned char *text, size_t length)
{
    struct json_parser *json = context;
    json->key = lasting_text(json, (const char *)text, length);
    return true;
}

static const char *place_in_text(const struct json_parser *json)
{
    return json->text.start + yajl_get_bytes_consumed(json->yajl);
}

static int on_opening(struct json_parser *json, enum field_kind kind)
{
    if (json->depth == TF24_MAX_NESTING)
        return false;
    json->open[json->depth++] = json->fields.length;
    return add_field(json, kind, (struct span){place_in_text(json) - 1, NULL});
}

static int on_object(void *json)
{
    return on_opening(json, FIELD_OBJECT);
}

static int on_array(void *json)
{
    return on_opening(json, FIELD_LIST);
}

static int on_closing(void *context)
{
    struct json_parser *json = context;
    const size_t offset = json->open[--json->depth];
    struct field *field = field_at(json, offset);
    field->size = (uint32_t)((json->fields.length - offset) / sizeof *field);
    field->text.end = place_in_text(json);
    json->is_complete = json->depth == 0;
    return !json->is_complete || field->text.end == json->text.end;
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
static void restart_parser(struct json_parser *json)
{
    static const yajl_callbacks callbacks = {.yajl_null = on_null,
                                             .yajl_boolean = on_boolean,
                                             .yajl_number = on_number,
                                             .yajl_string = on_string,
                                             .yajl_start_map = on_object,
                                             .yajl_map_key = on_key,
                                             .yajl_end_map = on_closing,
                                             .yajl_start_array = on_array,
                                             .yajl_end_array = on_closing};
    yajl_alloc_funcs allocator = {allocate, reallocate, release, NULL};
    if (json->yajl)
        yajl_free(json->yajl);
    json->yajl = yajl_alloc(&callbacks, &allocator, json);
    yajl_config(json->yajl, yajl_allow_multiple_values, 1);
    yajl_config(json->yajl, yajl_dont_validate_strings, 1);
}

void json_parser_free(struct json_parser *json)
{
    if (!json)
        return;
    yajl_free(json->yajl);
    buffer_free(&json->fields);
    buffer_free(&json->strings);
    buffer_free(&json->mended);
    buffer_free(&json->cause);
    free(json);
}

/* The half that the text starts with: 'h' for high, 'l' for low, or 0. */
static char surrogate_at(struct span text)
{
    if (span_length(text) < strlen("\\ud800") || !span_skip(&text, "\\ud"))
        return 0;
    if (is_one_of(to_lower(*text.start), "89ab"))
        return 'h';
    if (is_one_of(to_lower(*text.start), "cdef"))
        return 'l';
    return 0;
}

static bool may_have_surrogate(struct span text)
{
    /* Most short records have no escape at all, which is quicker to see. */
    text.start = span_find(text, "\\");
    for (; (text.start = span_find(text, "\\ud")) < text.end; text.start++)
        if (surrogate_at(text))
            return true;
    return false;
}

/* yajl refuses NaN and Infinity, and each build of it mangles half a surrogate pair differently. */
static struct span mend(struct json_parser *json, struct span rest)
{
    enum { ESCAPE_BYTES = 6 };
    buffer_clear(&json->mended);
    for (bool is_in_string = false; !span_is_empty(rest);) {
        const char *start = rest.start;
        const char half = surrogate_at(rest);
        if (!is_in_string && (span_skip(&rest, "NaN") || span_skip(&rest, "Infinity") ||
                              span_skip(&rest, "-Infinity"))) {
            buffer_printf(&json->mended, "\"%.*s\"", (int)(rest.start - start), start);
        } else if (half && (half == 'l' ||
                            surrogate_at((struct span){start + ESCAPE_BYTES, rest.end}) != 'l')) {
            buffer_add_text(&json->mended, "\\ufffd");
            rest.start += ESCAPE_BYTES;
        } else {
            is_in_string ^= *start == '"';
            rest.start += half ? 2 * ESCAPE_BYTES : 1 + (*start == '\\' && span_length(rest) > 1);
            buffer_add(&json->mended, start, (size_t)(rest.start - start));
        }
    }
    return must_have_span(&json->mended);
}

static void explain(struct json_parser *json, yajl_status status)
{
    buffer_clear(&json->cause);
    if (json->depth == TF24_MAX_NESTING && status == yajl_status_client_canceled) {
        buffer_printf(&json->cause, "the record is nested more than %d deep", TF24_MAX_NESTING);
        return;
    }
    buffer_add_text(&json->cause, "broken JSON: ");
    if (status == yajl_status_error) {
        unsigned char *error = yajl_get_error(json->yajl, 0, NULL, 0);
        const struct span text = span_trim(span_of((const char *)error));
        buffer_add(&json->cause, text.start, span_length(text) - span_ends_with(text, "."));
        yajl_free_error(json->yajl, error);
    } else {
        buffer_add_text(&json->cause, status == yajl_status_ok && json->depth > 0
                                          ? "the record ends before its brackets are closed"
                                          : "more follows the object; give one a line");
    }
}

static bool parse(struct json_parser *json, struct span text)
{
    json->text = text;
    json->is_complete = false;
    json->depth = 0;
    json->key = span_of("");
    buffer_clear(&json->fields);
    buffer_clear(&json->strings);
    if (!buffer_reserve(&json->strings, span_length(text)))
        out_of_memory();
    yajl_status status =
        yajl_parse(json->yajl, (const unsigned char *)text.start, span_length(text));
    const bool is_scalar = !is_one_of(*text.start, "{[");
    if (is_scalar && status == yajl_status_ok) {
        status = yajl_complete_parse(json->yajl);
        json->is_complete = json->fields.length == sizeof(struct field) && json->depth == 0;
    }
    const bool is_sound = status == yajl_status_ok && json->is_complete;
    if (!is_sound)
        explain(json, status);
    if (!is_sound || is_scalar)
        restart_parser(json);
    return is_sound;
}

struct input_fault split_json(struct json_parser **parser, struct span text, struct field **record)
{
    if (!*parser)
        restart_parser(*parser = must_have(calloc(1, sizeof **parser)));
    struct json_parser *json = *parser;
    const bool is_sound =
        (!may_have_surrogate(text) && parse(json, text)) || parse(json, mend(json, text));
    *record = is_sound ? field_at(json, 0) : NULL;
    if (is_sound)
        return NO_FAULT;
    return RECORD_FAULT(is_one_of(*text.start, "{[\"")
                            ? must_have_text(&json->cause)
                            : "this is not a JSON object, array or string");
}
