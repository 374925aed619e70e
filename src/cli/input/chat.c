#include "cli/input/chat.h"

static const char *const text_names[] = {"content", "value", "parts", NULL};
static const char *const thinking_names[] = {"reasoning_content", "reasoning", "thinking", NULL};

static struct field *first_member(struct field *object, const char *const *names)
{
    struct field *member = NULL;
    while (*names && !(member = field_member(object, *names)))
        names++;
    return member;
}

static struct span member_text(struct field *object, const char *name)
{
    const struct field *member = field_member(object, name);
    return member ? member->text : span_of("");
}

/* LangChain gives the speaker as the message's type. */
enum speaker chat_speaker(struct field *message)
{
    static const char *const names[] = {"role", "from", NULL};
    static const char *const assistants[] = {"assistant", "gpt", "model", "ai", NULL};
    static const char *const types[] = {"ai", "human", "system", "tool", "function", NULL};
    const struct field *speaker = first_member(message, names);
    const struct span type = member_text(message, "type");
    if (!speaker && !span_is_among(type, types))
        return SPEAKER_UNNAMED;
    return span_is_among(speaker ? speaker->text : type, assistants) ? SPEAKER_ASSISTANT
                                                                     : SPEAKER_OTHER;
}

bool is_thinking(struct field *field)
{
    const struct span type = member_text(field, "type");
    return span_starts_with(type, "reasoning") || span_starts_with(type, "thinking") ||
           span_is(type, "redacted_thinking") || span_is(member_text(field, "thought"), "true") ||
           span_is(member_text(field, "channel"), "analysis");
}

/* As opposed to a message. */
static bool is_part(struct field *item)
{
    const struct span type = member_text(item, "type");
    const bool is_untyped_text =
        span_is_empty(type) && span_is_empty(item->name) && field_member(item, "text");
    return is_thinking(item) ||
           (!chat_speaker(item) &&
            (is_untyped_text || !(span_is_empty(type) || span_is(type, "message"))));
}

/* A list of objects that have only a text is a list of samples. */
bool is_chat(struct field *field)
{
    if (field->kind != FIELD_LIST || field->size == 1)
        return false;
    return chat_speaker(field + 1) || field_member(field + 1, "type") || is_thinking(field + 1);
}

/* Adds a string, a part, or a list of those. */
static void add_parts(struct reply_storage *storage, struct field *field, bool is_thought)
{
    static const char *const names_in_part[] = {"text", NULL};
    static const char *const names_in_thought[] = {"text",  "thinking", "content", "value",
                                                   "parts", "summary",  NULL};
    is_thought |= is_thinking(field);
    storage->has_text |= is_thought || field_is_text(field);
    struct field *inside = first_member(field, is_thought ? names_in_thought : names_in_part);
    if (field_is_text(field)) {
        buffer_add_span(is_thought ? &storage->thinking : &storage->text, field->text);
        buffer_add_text(&storage->thinking, is_thought ? "\n" : "");
    } else if (field->kind == FIELD_LIST) {
        FOR_EACH_MEMBER (part, field)
            add_parts(storage, part, is_thought);
    } else if (inside) {
        add_parts(storage, inside, is_thought);
    }
}

/* A message whose content is null says nothing, as when it only calls a tool. */
static void add_message(struct reply_storage *storage, struct field *message)
{
    struct field *thinking = first_member(message, thinking_names);
    struct field *content = first_member(message, text_names);
    if (thinking)
        add_parts(storage, thinking, true);
    FOR_EACH_MEMBER (member, message)
        storage->has_text |= span_is_among(member->name, text_names);
    if (content && (content->kind == FIELD_OBJECT || content->kind == FIELD_BOOLEAN))
        storage->has_text = false;
    else if (content)
        add_parts(storage, content, false);
}

/* Adds the assistant's last message, with the parts that stand just before it. If there is no such
 * message, the parts at the end are the reply. Returns false if there are none either. */
static bool add_items(struct reply_storage *storage, struct field *first, struct field *end)
{
    struct field *after_message = first;
    struct field *message = NULL;
    for (struct field *item = first; item < end; item += item->size) {
        if (is_part(item))
            continue;
        if (item->kind == FIELD_OBJECT && chat_speaker(item) != SPEAKER_OTHER) {
            first = after_message;
            message = item;
        }
        after_message = item + item->size;
    }
    for (struct field *part = message ? first : after_message; part < (message ? message : end);
         part += part->size)
        add_parts(storage, part, false);
    if (message)
        add_message(storage, message);
    return message || after_message < end;
}

struct input_fault chat_read_reply(struct field *field, struct reply_storage *storage,
                                   struct reply *reply)
{
    *reply = (struct reply){field->text, span_of("")};
    if (field->kind < FIELD_LIST)
        return NO_FAULT;
    buffer_clear(&storage->text);
    buffer_clear(&storage->thinking);
    storage->has_text = false;
    if (!add_items(storage, field + (field->kind == FIELD_LIST), field + field->size))
        return RECORD_FAULT("the chat has no message from the assistant");
    *reply = (struct reply){must_have_span(&storage->text), must_have_span(&storage->thinking)};
    return storage->has_text ? NO_FAULT
                             : FILE_FAULT("the answer has no text in content, value or parts; give "
                                          "the path to its text with --field answer=PATH");
}
