/* The two usual shapes of a message are {"role", "content"} and {"from", "value"}. */
#include "cli/input/chat.h"

#include "cli/support/must.h"

/* The first of the two members that is there. A null is not, since a table gives each row all its
 * columns. */
static const struct json_node *member_of(const struct json_node *object, const char *name,
                                         const char *other_name)
{
    const struct json_node *other = NULL;
    for (const struct json_node *key = object + 1;
         object->kind == JSON_OBJECT && key < json_after(object); key = json_after(key + 1)) {
        if (key[1].kind != JSON_NULL && span_is(json_text(key), name))
            return key + 1;
        if (key[1].kind != JSON_NULL && other_name && span_is(json_text(key), other_name))
            other = key + 1;
    }
    return other;
}

static const struct json_node *speaker_of(const struct json_node *message)
{
    return member_of(message, "role", "from");
}

static bool has_type(const struct json_node *node, const char *start)
{
    const struct json_node *type = member_of(node, "type", NULL);
    return type && span_starts_with(json_text(type), start);
}

bool is_thinking(const struct json_node *node)
{
    return has_type(node, "reasoning") || has_type(node, "thinking") ||
           has_type(node, "redacted_thinking");
}

static bool is_part(const struct json_node *node)
{
    return has_type(node, "") && !has_type(node, "message") && !speaker_of(node);
}

bool is_chat(const struct json_node *node)
{
    return node->kind == JSON_ARRAY && node->size > 1 &&
           (speaker_of(node + 1) || is_part(node + 1));
}

/* A message that names no speaker is the assistant's. */
static bool is_from_assistant(const struct json_node *message)
{
    static const char *const assistants[] = {"assistant", "gpt", "model", NULL};
    const struct json_node *speaker = speaker_of(message);
    return message->kind == JSON_OBJECT &&
           (!speaker || span_is_among(json_text(speaker), assistants));
}

/* Adds a string, a part, or a list of those. */
static void add_parts(struct reply_storage *storage, const struct json_node *node, bool is_thought)
{
    is_thought |= is_thinking(node);
    if (json_is_text(node)) {
        buffer_add_span(is_thought ? &storage->thinking : &storage->text, json_text(node));
        buffer_add_text(&storage->thinking, is_thought ? "\n" : "");
    } else if (node->kind == JSON_ARRAY) {
        for (const struct json_node *part = node + 1; part < json_after(node);
             part = json_after(part))
            add_parts(storage, part, is_thought);
    } else {
        const struct json_node *inside = member_of(node, "text", "thinking");
        inside = inside || !is_thought ? inside : member_of(node, "content", "summary");
        if (inside)
            add_parts(storage, inside, is_thought);
    }
}

static const char not_a_reply[] =
    "the field for the answer must be a string or a number, a list of them, or a chat";

static const char no_reply[] = "the chat has no message from the assistant";

static const char *add_message(struct reply_storage *storage, const struct json_node *message)
{
    const struct json_node *thinking = member_of(message, "reasoning_content", "reasoning");
    const struct json_node *content = member_of(message, "content", "value");
    if (thinking)
        add_parts(storage, thinking, true);
    if (content ? content->kind == JSON_OBJECT || content->kind == JSON_BOOLEAN
                : !speaker_of(message))
        return not_a_reply;
    if (content)
        add_parts(storage, content, false);
    return NULL;
}

/* The parts that stand round the assistant's last message belong to it. */
static const char *add_chat(struct reply_storage *storage, const struct json_node *chat)
{
    const struct json_node *last = NULL;
    bool has_messages = false;
    for (const struct json_node *item = chat + 1; item < json_after(chat);
         item = json_after(item)) {
        has_messages |= !is_part(item);
        last = !is_part(item) && is_from_assistant(item) ? item : last;
    }
    const struct json_node *first = chat + 1;
    for (const struct json_node *item = first; last && item < last; item = json_after(item))
        first = is_part(item) ? first : json_after(item);
    if (has_messages && !last)
        return no_reply;
    for (const struct json_node *item = first; item < (last ? last : json_after(chat));
         item = json_after(item))
        add_parts(storage, item, false);
    return last ? add_message(storage, last) : NULL;
}

const char *chat_read_reply(const struct json_node *node, bool takes_booleans,
                            struct reply_storage *storage, struct reply *reply)
{
    *reply = (struct reply){node->kind == JSON_NULL ? span_of("") : json_text(node), span_of("")};
    if (node->kind < JSON_ARRAY)
        return node->kind == JSON_BOOLEAN && !takes_booleans ? not_a_reply : NULL;
    buffer_clear(&storage->text);
    buffer_clear(&storage->thinking);
    const char *flaw = not_a_reply;
    if (is_chat(node)) {
        flaw = add_chat(storage, node);
    } else if (node->kind == JSON_OBJECT && !is_part(node)) {
        flaw = is_from_assistant(node) ? add_message(storage, node) : no_reply;
    } else if (node->kind == JSON_OBJECT) {
        add_parts(storage, node, false);
        flaw = NULL;
    }
    *reply = (struct reply){must_have_span(&storage->text), must_have_span(&storage->thinking)};
    return flaw;
}
