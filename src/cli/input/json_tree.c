#include "cli/input/json_tree.h"

#include "cli/support/must.h"
#include "tf24.h"

#include <stdlib.h>
#include <yajl/yajl_parse.h>

struct json_tree {
    yajl_handle parser; /* serves text after text, until one is broken */
    struct span text;
    bool is_complete;
    struct buffer nodes;
    struct buffer strings; /* those with escapes; reserved in full, so that they never move */
    struct buffer mended;
    struct buffer cause;
    size_t depth;
    size_t open[TF24_MAX_NESTING];
};

static struct json_node *node_at(const struct json_tree *tree, size_t offset)
{
    return (void *)(tree->nodes.bytes + offset);
}

static int add_node(struct json_tree *tree, enum json_kind kind, const char *start, size_t length)
{
    struct json_node *node = must_have(buffer_extend(&tree->nodes, sizeof *node));
    *node = (struct json_node){start, (uint32_t)length, 1, kind & 7};
    return true;
}

/* yajl's own buffer holds a token that had escapes, or that ended the text. */
static int add_text(struct json_tree *tree, enum json_kind kind, const char *start, size_t length)
{
    if ((uintptr_t)start - (uintptr_t)tree->text.start >= span_length(tree->text)) {
        const char *copy = tree->strings.bytes + tree->strings.length;
        buffer_add(&tree->strings, start, length);
        start = copy;
    }
    return add_node(tree, kind, start, length);
}

static int on_null(void *tree)
{
    return add_node(tree, JSON_NULL, "null", strlen("null"));
}

static int on_boolean(void *tree, int value)
{
    const char *text = value ? "true" : "false";
    return add_node(tree, JSON_BOOLEAN, text, strlen(text));
}

static int on_number(void *tree, const char *text, size_t length)
{
    return add_text(tree, JSON_NUMBER, text, length);
}

static int on_string(void *tree, const unsigned char *text, size_t length)
{
    return add_text(tree, JSON_STRING, (const char *)text, length);
}

static const char *place_in_text(const struct json_tree *tree)
{
    return tree->text.start + yajl_get_bytes_consumed(tree->parser);
}

static int on_opening(struct json_tree *tree, enum json_kind kind)
{
    if (tree->depth == TF24_MAX_NESTING)
        return false;
    tree->open[tree->depth++] = tree->nodes.length;
    return add_node(tree, kind, place_in_text(tree) - 1, 0);
}

static int on_object(void *tree)
{
    return on_opening(tree, JSON_OBJECT);
}

static int on_array(void *tree)
{
    return on_opening(tree, JSON_ARRAY);
}

static int on_closing(void *context)
{
    struct json_tree *tree = context;
    const size_t offset = tree->open[--tree->depth];
    struct json_node *node = node_at(tree, offset);
    node->size = (tree->nodes.length - offset) / sizeof *node & 0x1FFFFFFF;
    node->length = (uint32_t)(place_in_text(tree) - node->start);
    tree->is_complete = tree->depth == 0;
    return !tree->is_complete || node->start + node->length == tree->text.end;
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
static void restart_parser(struct json_tree *tree)
{
    static const yajl_callbacks callbacks = {.yajl_null = on_null,
                                             .yajl_boolean = on_boolean,
                                             .yajl_number = on_number,
                                             .yajl_string = on_string,
                                             .yajl_start_map = on_object,
                                             .yajl_map_key = on_string,
                                             .yajl_end_map = on_closing,
                                             .yajl_start_array = on_array,
                                             .yajl_end_array = on_closing};
    yajl_alloc_funcs allocator = {allocate, reallocate, release, NULL};
    if (tree->parser)
        yajl_free(tree->parser);
    tree->parser = yajl_alloc(&callbacks, &allocator, tree);
    yajl_config(tree->parser, yajl_allow_multiple_values, 1);
    yajl_config(tree->parser, yajl_dont_validate_strings, 1);
}

struct json_tree *json_tree_new(void)
{
    struct json_tree *tree = must_have(calloc(1, sizeof *tree));
    restart_parser(tree);
    return tree;
}

void json_tree_free(struct json_tree *tree)
{
    if (!tree)
        return;
    yajl_free(tree->parser);
    buffer_free(&tree->nodes);
    buffer_free(&tree->strings);
    buffer_free(&tree->mended);
    buffer_free(&tree->cause);
    free(tree);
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
static struct span mend(struct json_tree *tree, struct span rest)
{
    enum { ESCAPE_BYTES = 6 };
    buffer_clear(&tree->mended);
    for (bool is_in_string = false; !span_is_empty(rest);) {
        const char *start = rest.start;
        const char half = surrogate_at(rest);
        if (!is_in_string && (span_skip(&rest, "NaN") || span_skip(&rest, "Infinity") ||
                              span_skip(&rest, "-Infinity"))) {
            buffer_printf(&tree->mended, "\"%.*s\"", (int)(rest.start - start), start);
        } else if (half && (half == 'l' ||
                            surrogate_at((struct span){start + ESCAPE_BYTES, rest.end}) != 'l')) {
            buffer_add_text(&tree->mended, "\\ufffd");
            rest.start += ESCAPE_BYTES;
        } else {
            is_in_string ^= *start == '"';
            rest.start += half ? 2 * ESCAPE_BYTES : 1 + (*start == '\\' && span_length(rest) > 1);
            buffer_add(&tree->mended, start, (size_t)(rest.start - start));
        }
    }
    return must_have_span(&tree->mended);
}

static void explain(struct json_tree *tree, yajl_status status)
{
    buffer_clear(&tree->cause);
    if (tree->depth == TF24_MAX_NESTING && status == yajl_status_client_canceled) {
        buffer_printf(&tree->cause, "the record is nested more than %d deep", TF24_MAX_NESTING);
        return;
    }
    buffer_add_text(&tree->cause, "broken JSON: ");
    if (status == yajl_status_error) {
        unsigned char *error = yajl_get_error(tree->parser, 0, NULL, 0);
        const struct span text = span_trim(span_of((const char *)error));
        buffer_add(&tree->cause, text.start, span_length(text) - span_ends_with(text, "."));
        yajl_free_error(tree->parser, error);
    } else {
        buffer_add_text(&tree->cause, status == yajl_status_ok && tree->depth > 0
                                          ? "the record ends before its brackets are closed"
                                          : "more follows the object; give one a line");
    }
}

static bool parse(struct json_tree *tree, struct span text)
{
    tree->text = text;
    tree->is_complete = false;
    tree->depth = 0;
    buffer_clear(&tree->nodes);
    buffer_clear(&tree->strings);
    if (!buffer_reserve(&tree->strings, span_length(text)))
        out_of_memory();
    yajl_status status =
        yajl_parse(tree->parser, (const unsigned char *)text.start, span_length(text));
    const bool is_scalar = !is_one_of(*text.start, "{[");
    if (is_scalar && status == yajl_status_ok) {
        status = yajl_complete_parse(tree->parser);
        tree->is_complete = tree->nodes.length == sizeof(struct json_node) && tree->depth == 0;
    }
    const bool is_sound = status == yajl_status_ok && tree->is_complete;
    if (!is_sound)
        explain(tree, status);
    if (!is_sound || is_scalar)
        restart_parser(tree);
    return is_sound;
}

const struct json_node *json_parse(struct json_tree *tree, struct span text, const char **cause)
{
    if ((!may_have_surrogate(text) && parse(tree, text)) || parse(tree, mend(tree, text)))
        return node_at(tree, 0);
    *cause = must_have_text(&tree->cause);
    return NULL;
}
