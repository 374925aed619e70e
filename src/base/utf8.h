/* Strict UTF-8 decoding, whatever the locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UTF8_REPLACEMENT "\xEF\xBF\xBD"
#define UTF8_BYTE_ORDER_MARK "\xEF\xBB\xBF"

struct utf8_character {
    uint32_t code;
    uint8_t length; /* 1 for an invalid byte */
    bool valid;
};

/* Reads one character from at least one byte. */
struct utf8_character utf8_decode(const char *text, size_t length);

/* Writes up to three bytes, and gives their number. Half a surrogate pair becomes U+FFFD. */
size_t utf8_encode(char *bytes, uint16_t code);

bool utf8_is_valid(const char *text, size_t length);

static inline bool utf8_is_control(uint32_t code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0);
}
