/* One JSON text as a flat tree. It is parsed by yajl, which hands over numbers as their text. */
#pragma once

#include "base/buffer.h"

enum json_kind { JSON_NULL, JSON_BOOLEAN, JSON_NUMBER, JSON_STRING, JSON_ARRAY, JSON_OBJECT };

/* An array's elements follow it, and so do an object's keys and values by turns. */
struct json_node {
    const char *start; /* of a string's content, or else of the value as it was written */
    uint32_t length;
    unsigned size : 29; /* in nodes, with all that it holds */
    unsigned kind : 3;
};

struct json_tree;

struct json_tree *json_tree_new(void);
void json_tree_free(struct json_tree *tree);

/* Returns the root, or else NULL and the cause. Either lasts until the next call. NaN and Infinity
 * become strings, and half a surrogate pair the replacement character. */
const struct json_node *json_parse(struct json_tree *tree, struct span text, const char **cause);

static inline struct span json_text(const struct json_node *node)
{
    return (struct span){node->start, node->start + node->length};
}

static inline const struct json_node *json_after(const struct json_node *node)
{
    return node + node->size;
}

static inline bool json_is_text(const struct json_node *node)
{
    return node->kind == JSON_STRING || node->kind == JSON_NUMBER;
}
