/* A real reply is mostly reasoning, and cutting it all into tokens would take far longer than the
 * grading. So tags and fields of JSON are found in the bytes. For a box or a label, only the end of
 * the reply is cut into tokens, and more of it until the answer is found whole. The tokeniser
 * too asks for more where the text above could change a token. */
#include "lib/check/place/place.h"

#include "lib/check/place/box.h"
#include "lib/check/place/json_field.h"
#include "lib/check/place/label.h"
#include "lib/check/place/passage.h"
#include "lib/check/place/thinking.h"
#include "lib/check/tokens/tokenise.h"

enum { FIRST_REACH = 16, GROWTH_OF_REACH = 8 };

struct place_search {
    struct checker *checker;
    struct span text; /* the reply without its thinking */
    unsigned required;
    struct span part;      /* that was last cut into tokens */
    struct stretch tokens; /* of that part, and in the end of the answer */
    const char *origin;    /* where the part's folded text starts */
};

static void cut_into_tokens(struct place_search *search, struct span part, enum token_flag flags)
{
    search->part = part;
    search->tokens = tokenise_after(search->checker, part, flags);
    search->origin = search->tokens.first ? search->tokens.first[-1].start : NULL;
}

static bool allows(const struct place_search *search, enum place place)
{
    return (!search->required || search->required & place) && !search->checker->error;
}

/* The inside of the last whole block, or else all that follows the last opening tag. */
static bool find_tag(struct span text, struct span *inside, bool *is_whole)
{
    const char *opened = NULL;
    *is_whole = false;
    for (struct span rest = text; (rest.start = span_find(rest, "<")) < rest.end;) {
        const char *start = rest.start;
        if (span_skip(&rest, "<answer>")) {
            opened = rest.start;
        } else if (opened && span_skip(&rest, "</answer>")) {
            *inside = (struct span){opened, start};
            *is_whole = true;
            opened = NULL;
        } else {
            rest.start++;
        }
    }
    if (opened && !*is_whole)
        *inside = (struct span){opened, text.end};
    return opened || *is_whole;
}

static bool look_in_tag(struct place_search *search)
{
    struct checker *checker = search->checker;
    struct span inside = {0};
    bool is_whole = false;
    if (!allows(search, PLACE_TAG) || !find_tag(search->text, &inside, &is_whole) ||
        (search->required && !is_whole))
        return false;
    cut_into_tokens(search, inside, FLAG_TAG);
    struct stretch *answer = &search->tokens;
    for (struct token *token = answer->first; !is_whole && token < answer->end; token++)
        answer->end = token->flags & FLAG_TAG ? token : answer->end;
    /* Strictly, arithmetic after a box is part of what the answer says. */
    struct token *const end = answer->end;
    if (narrow_to_box(checker, answer) && checker->grading->is_strict &&
        passage_read(checker, (struct stretch){answer->end, end}).last.text.first)
        answer->end = end;
    return true;
}

static bool look_in_json(struct place_search *search)
{
    struct span string;
    if (!allows(search, PLACE_JSON) || !json_find_field(search->text, &string))
        return false;
    search->tokens = tokenise(search->checker, json_unescape(search->checker, string));
    search->part = string;
    search->origin = NULL;
    return true;
}

/* Cuts the text into tokens from the start of a line or a sentence, at least `reach` bytes before
 * the anchor. Returns whether that is all of the text. */
static bool cut_from_before(struct place_search *search, const char *anchor, size_t reach)
{
    const char *const top = search->text.start;
    const char *start = anchor - SMALLER(reach, (size_t)(anchor - top));
    while (start > top && start[-1] != '\n' &&
           !(start - top > 2 && start[-1] == ' ' && start[-2] == '.' && is_letter(*start)))
        start--;
    cut_into_tokens(search, (struct span){start, search->text.end}, 0);
    return start == top || search->checker->error;
}

static size_t first_reach(const struct place_search *search)
{
    return search->checker->grading->reads_whole ? SIZE_MAX : FIRST_REACH;
}

static size_t longer(size_t reach)
{
    return reach < SIZE_MAX / GROWTH_OF_REACH ? reach * GROWTH_OF_REACH : SIZE_MAX;
}

static bool look_in_box(struct place_search *search)
{
    const char *last = NULL;
    for (struct span rest = search->text;
         allows(search, PLACE_BOX) && (rest.start = span_find(rest, "\\boxed{")) < rest.end;)
        last = rest.start++;
    for (size_t reach = first_reach(search); last; reach = longer(reach)) {
        const bool is_all = cut_from_before(search, last, reach);
        const enum box_finding box = narrow_to_box(search->checker, &search->tokens);
        if ((box == BOX_WHOLE && !search->checker->needs_text_above) || is_all)
            return box > BOX_CUT_OFF || (box == BOX_CUT_OFF && !search->required);
    }
    return false;
}

/* If this finds nothing, the tokens are those of all the text. */
static bool look_after_label(struct place_search *search)
{
    for (size_t reach = first_reach(search);; reach = longer(reach)) {
        const bool is_all = cut_from_before(search, search->text.end, reach);
        if ((is_all || !search->checker->needs_text_above) &&
            narrow_to_label(search->checker, &search->tokens))
            return true;
        if (is_all)
            return false;
    }
}

static enum place look_everywhere(struct place_search *search)
{
    if (look_in_tag(search))
        return PLACE_TAG;
    if (json_is_object(search->text) && look_in_json(search))
        return PLACE_JSON;
    if (look_in_box(search))
        return PLACE_BOX;
    if (!allows(search, PLACE_LABEL))
        return PLACE_NONE;
    if (look_after_label(search))
        return PLACE_LABEL;
    if (search->required)
        return narrow_to_weak_label(search->checker, &search->tokens) ? PLACE_LABEL : PLACE_NONE;
    if (look_in_json(search))
        return PLACE_JSON;
    return narrow_to_last_attempt(search->checker, &search->tokens);
}

struct found_answer place_find(struct checker *checker, struct span reply, unsigned required)
{
    const struct visible_text visible = thinking_remove(checker, reply);
    struct place_search search = {checker, visible.text, required, .part = visible.text};
    const enum place place = look_everywhere(&search);
    if (place == PLACE_NONE || checker->error)
        return (struct found_answer){.thinking_is_cut_off = visible.is_cut_off};
    const ptrdiff_t into_part = search.origin ? search.tokens.first->start - search.origin : 0;
    return (struct found_answer){
        place, search.tokens,
        visible.offset + (size_t)(search.part.start - visible.text.start + into_part), false};
}

const char *place_name(enum place place)
{
    static const char *const names[] = {"tag", "box", "label", "json", "marks", "steps", "line"};
    return place ? names[__builtin_ctz(place)] : NULL;
}
