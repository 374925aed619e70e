#include "lib/check/place/box.h"

#include "lib/check/place/passage.h"

static bool is_box(const struct token *token, char bracket)
{
    return token->flags & FLAG_BOX && token_text(token).end[-1] == bracket;
}

/* Brackets and Markdown's asterisks alone only set a box off. */
static bool has_arithmetic(struct stretch beside)
{
    for (const struct token *token = beside.first; token < beside.end; token++)
        if (!((KIND(MARKUP) | KIND(OPEN) | KIND(CLOSE)) >> token->kind & 1) &&
            !token_is(token, TF24_MULTIPLY))
            return true;
    return false;
}

/* A word or a blank line ends whatever came before it. */
static bool has_fresh_start(struct stretch before)
{
    for (const struct token *token = before.first; token < before.end; token++)
        if (WORD_KINDS >> token->kind & 1 || token_ends_paragraph(token))
            return true;
    return false;
}

static enum box_finding narrow_to_run(struct checker *checker, struct stretch *text,
                                      struct stretch box)
{
    const unsigned kinds = RUN_KINDS | KIND(EQUALS) | KIND(MARKUP);
    struct token *const top = text->first;
    struct token *before = stretch_find_last((struct stretch){top, box.first}, ~kinds);
    const struct stretch run = {before ? before + 1 : top, tokens_skip(box.end, text->end, kinds)};
    const bool has_left = has_arithmetic((struct stretch){run.first, box.first});
    const bool is_alone = !has_left && !has_arithmetic((struct stretch){box.end, run.end});
    *text = is_alone ? (struct stretch){box.first + 1, box.end - 1} : run;
    if (!has_left || passage_read(checker, run).most_cards >= checker->puzzle->size)
        return has_fresh_start((struct stretch){top, run.first}) ? BOX_WHOLE : BOX_PARTIAL;
    struct passage passage = passage_read(checker, last_sentence((struct stretch){top, run.end}));
    passage_add_steps_above(checker, &passage, top);
    *text = passage.text;
    return BOX_PARTIAL;
}

enum box_finding narrow_to_box(struct checker *checker, struct stretch *text)
{
    struct stretch box = {NULL, NULL};
    struct token *opening = NULL;
    for (struct token *token = text->first; token < text->end; token++) {
        if (is_box(token, '{'))
            opening = token;
        else if (is_box(token, '}') && opening && opening != box.first)
            box = (struct stretch){opening, token + 1};
    }
    if (box.first)
        return narrow_to_run(checker, text, box);
    if (!opening)
        return BOX_NONE;
    *text = (struct stretch){opening + 1, tokens_skip(opening, text->end, ~KIND(BREAK))};
    return BOX_CUT_OFF;
}
