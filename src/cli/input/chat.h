/* The reply in a field, which is plain text, one message, a chat of several, or the parts of one
 * message. src/python/tf24/_replies.py does the same, and tests/chat-shapes.jsonl holds the two
 * together. */
#pragma once

#include "cli/input/fields.h"

struct reply {
    struct span text;
    struct span thinking; /* that came apart from the text */
};

/* Where a reply in several parts is joined. To initialise, zero the struct. */
struct reply_storage {
    struct buffer text;
    struct buffer thinking;
    bool has_text; /* or thinking, even if it is empty */
};

enum speaker { SPEAKER_UNNAMED, SPEAKER_ASSISTANT, SPEAKER_OTHER };

enum speaker chat_speaker(struct field *message);

/* Tells a list of messages or of parts, which is one reply, from a list of replies. */
bool is_chat(struct field *field);

/* Whether a message or a part is all thinking. */
bool is_thinking(struct field *field);

/* A chat's reply is the assistant's last message. */
struct input_fault chat_read_reply(struct field *field, struct reply_storage *storage,
                                   struct reply *reply);
