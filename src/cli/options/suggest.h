/* What a mistyped word was probably meant to be. */
#pragma once

#include "base/buffer.h"

/* Asks whether the nearest option, choice or command was meant. Returns false if none is near. */
bool suggest(struct buffer *text, struct span word, bool may_be_command);
