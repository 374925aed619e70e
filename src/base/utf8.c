#include "base/utf8.h"

struct utf8_character utf8_decode(const char *text, size_t length)
{
    static const uint32_t smallest[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    static const struct utf8_character invalid = {0xFFFD, 1, false};

    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80)
        return (struct utf8_character){bytes[0], 1, true};
    const unsigned needed = bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || needed > length)
        return invalid;
    uint32_t code = bytes[0] & (0x7FU >> needed);
    for (unsigned i = 1; i < needed; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return invalid;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    if (code < smallest[needed] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000))
        return invalid;
    return (struct utf8_character){code, (uint8_t)needed, true};
}

bool utf8_is_valid(const char *text, size_t length)
{
    struct utf8_character character = {.valid = true};
    for (size_t done = 0; done < length && character.valid; done += character.length)
        character = utf8_decode(text + done, length - done);
    return character.valid;
}

size_t utf8_encode(char *bytes, uint16_t code)
{
    unsigned rest = code >= 0xD800 && code < 0xE000 ? 0xFFFD : code;
    const size_t length = rest < 0x80 ? 1 : rest < 0x800 ? 2 : 3;
    for (size_t i = length - 1; i > 0; i--, rest >>= 6)
        bytes[i] = (char)(0x80 | (rest & 0x3F));
    bytes[0] = (char)(length == 1 ? rest : (0xFF00U >> length & 0xFF) | rest);
    return length;
}
