#include "lib/text/fold.h"

#include "base/basics.h"
#include "base/utf8.h"

enum { FIRST_FULL_WIDTH = 0xFF01, LAST_FULL_WIDTH = 0xFF5E, NOT_FOLDED = -1, DROPPED = 0 };

static const struct {
    uint32_t first;
    uint32_t last;
    char ascii;
} foldings[] = {
    {0x00A0, 0x00A0, ' '},     /* no-break space */
    {0x00B7, 0x00B7, '*'},     /* middle dot */
    {0x00D7, 0x00D7, '*'},     /* multiplication sign */
    {0x00F7, 0x00F7, '/'},     /* division sign */
    {0x2000, 0x200A, ' '},     /* typographic spaces */
    {0x200B, 0x200F, DROPPED}, /* zero-width and direction marks */
    {0x2010, 0x2015, '-'},     /* hyphens and dashes */
    {0x2018, 0x2019, '\''},    /* curly quotes */
    {0x201C, 0x201D, '"'},     /* curly double quotes */
    {0x202F, 0x202F, ' '},     /* narrow no-break space */
    {0x2044, 0x2044, '/'},     /* fraction slash */
    {0x2212, 0x2212, '-'},     /* minus sign */
    {0x2215, 0x2215, '/'},     /* division slash */
    {0x2217, 0x2217, '*'},     /* asterisk operator */
    {0x2219, 0x2219, '*'},     /* bullet operator */
    {0x22C5, 0x22C5, '*'},     /* dot operator */
    {0x2715, 0x2716, '*'},     /* multiplication crosses */
    {0x2795, 0x2795, '+'},     /* heavy plus */
    {0x2796, 0x2796, '-'},     /* heavy minus */
    {0x2797, 0x2797, '/'},     /* heavy division sign */
    {0x3000, 0x3000, ' '},     /* ideographic space */
    {0x3001, 0x3001, ','},     /* ideographic comma */
    {0x3010, 0x3010, '['},     /* lenticular brackets */
    {0x3011, 0x3011, ']'},     /* and the closing one */
    {0x30FC, 0x30FC, '-'},     /* the long vowel mark, typed for a minus in Japanese */
    {0xFE0E, 0xFE0F, DROPPED}, /* what makes a suit an emoji */
    {0xFEFF, 0xFEFF, DROPPED}, /* byte-order mark */
    {0x1F7F0, 0x1F7F0, '='},   /* heavy equals sign */
};

static int fold_character(uint32_t code)
{
    if (code >= FIRST_FULL_WIDTH && code <= LAST_FULL_WIDTH)
        return (int)(code - FIRST_FULL_WIDTH) + '!';
    for (size_t i = 0; i < COUNT_OF(foldings) && code >= foldings[i].first; i++)
        if (code <= foldings[i].last)
            return foldings[i].ascii;
    return NOT_FOLDED;
}

/* The plain form of a raised digit or minus sign, or 0. */
static char lower_character(uint32_t code)
{
    static const uint32_t raised[] = {0x2070, 0xB9,   0xB2,   0xB3,   0x2074, 0x2075,
                                      0x2076, 0x2077, 0x2078, 0x2079, 0x207B};
    for (size_t i = 0; i < COUNT_OF(raised) && code > 0x7F; i++)
        if (code == raised[i])
            return "0123456789-"[i];
    return 0;
}

static const char *ascii_end(struct span text)
{
    for (uint64_t word = 0; span_length(text) >= sizeof word; text.start += sizeof word) {
        memcpy(&word, text.start, sizeof word);
        if (word & UINT64_C(0x8080808080808080))
            break;
    }
    while (text.start < text.end && !(*text.start & 0x80))
        text.start++;
    return text.start;
}

bool text_fold(struct span *text, struct buffer *storage)
{
    const char *copied = text->start; /* up to here, the text has been dealt with */
    const char *raised_end = NULL;
    for (struct span rest = *text; (rest.start = ascii_end(rest)) < rest.end;) {
        const struct utf8_character character = utf8_decode(rest.start, span_length(rest));
        const struct span own = {rest.start, rest.start + character.length};
        const char lowered = lower_character(character.code);
        const int folded = lowered ? lowered : fold_character(character.code);
        rest.start = own.end;
        if (folded == NOT_FOLDED)
            continue;
        if (copied == text->start)
            buffer_clear(storage);
        buffer_add_span(storage, (struct span){copied, own.start});
        copied = own.end;
        if (lowered && raised_end == own.start)
            buffer_truncate(storage, storage->length - strlen(")"));
        else if (lowered)
            buffer_add_text(storage, "^(");
        if (folded != DROPPED)
            buffer_add_char(storage, (char)folded);
        if (lowered) {
            buffer_add_text(storage, ")");
            raised_end = own.end;
        }
    }
    if (copied == text->start)
        return true;
    buffer_add_span(storage, (struct span){copied, text->end});
    *text = buffer_span(storage);
    return !storage->failed;
}
