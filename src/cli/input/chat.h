/* The reply in a JSON value, which is plain text, one message, a chat of several, or the parts of
 * one message. */
#pragma once

#include "cli/input/json_tree.h"

struct reply {
    struct span text;
    struct span thinking; /* that came apart from the text */
};

/* Where a reply in several parts is joined. To initialise, zero the struct. */
struct reply_storage {
    struct buffer text;
    struct buffer thinking;
};

/* Tells a list of messages or of parts, which is one reply, from a list of replies. */
bool is_chat(const struct json_node *node);

/* An item or a part whose type is reasoning or thinking. */
bool is_thinking(const struct json_node *node);

/* A chat's reply is the assistant's last message. Returns NULL, or why there is no reply. */
const char *chat_read_reply(const struct json_node *node, bool takes_booleans,
                            struct reply_storage *storage, struct reply *reply);
