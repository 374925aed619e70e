/* The reply in a JSON value, which is plain text, one message, or a chat of several. */
#pragma once

#include "cli/input/json_tree.h"

/* Tells a list of messages from a list of replies. */
bool is_chat(const struct json_node *node);

/* A chat's reply is the assistant's last message. Returns NULL, or why there is no reply. A reply
 * in several parts is joined in `storage`. */
const char *chat_read_reply(const struct json_node *node, bool takes_booleans,
                            struct buffer *storage, struct span *reply);
