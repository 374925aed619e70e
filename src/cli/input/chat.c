/* The two usual shapes of a message are {"role", "content"} and {"from", "value"}. */
#include "cli/input/chat.h"

#include "cli/support/must.h"

static const struct json_node *member_of(const struct json_node *object, const char *name)
{
    for (const struct json_node *key = object + 1;
         object->kind == JSON_OBJECT && key < json_after(object); key = json_after(key + 1))
        if (span_is(json_text(key), name))
            return key + 1;
    return NULL;
}

static const struct json_node *speaker_of(const struct json_node *message)
{
    const struct json_node *role = member_of(message, "role");
    return role ? role : member_of(message, "from");
}

bool is_chat(const struct json_node *node)
{
    return node->kind == JSON_ARRAY && node->size > 1 && speaker_of(node + 1);
}

/* A message that names no speaker is the assistant's. */
static bool is_from_assistant(const struct json_node *message)
{
    static const char *const assistants[] = {"assistant", "gpt", "model", NULL};
    const struct json_node *speaker = speaker_of(message);
    return message->kind == JSON_OBJECT &&
           (!speaker || span_is_among(json_text(speaker), assistants));
}

static const struct json_node *last_reply_in(const struct json_node *chat)
{
    const struct json_node *reply = NULL;
    for (const struct json_node *message = chat + 1; message < json_after(chat);
         message = json_after(message))
        reply = is_from_assistant(message) ? message : reply;
    return reply;
}

/* A message's content may be a list of parts, of which those with a `text` are the reply. */
static struct span join_parts(struct buffer *joined, const struct json_node *parts)
{
    buffer_clear(joined);
    for (const struct json_node *part = parts + 1; part < json_after(parts);
         part = json_after(part)) {
        const struct json_node *text = part->kind == JSON_OBJECT ? member_of(part, "text") : part;
        if (text && json_is_text(text))
            buffer_add_span(joined, json_text(text));
    }
    return must_have_span(joined);
}

const char *chat_read_reply(const struct json_node *node, bool takes_booleans,
                            struct buffer *storage, struct span *reply)
{
    node = is_chat(node) ? last_reply_in(node) : node;
    if (!node || (node->kind == JSON_OBJECT && !is_from_assistant(node)))
        return "the chat has no message from the assistant";
    if (node->kind == JSON_OBJECT) {
        const struct json_node *content = member_of(node, "content");
        node = content ? content : member_of(node, "value");
        if (node && node->kind == JSON_ARRAY) {
            *reply = join_parts(storage, node);
            return NULL;
        }
    }
    if (!node || node->kind >= JSON_ARRAY || (node->kind == JSON_BOOLEAN && !takes_booleans))
        return "the field for the answer must be a string or a number, a list of them, or a chat";
    *reply = node->kind != JSON_NULL ? json_text(node) : span_of("");
    return NULL;
}
