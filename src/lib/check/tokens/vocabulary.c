#include "lib/check/tokens/vocabulary.h"

/* What must follow a phrase for it to count. */
enum sequel { ANYTHING, COLON, COLON_OR_EQUALS, VERB_OF_SOLVING, NUMBER_OF_STEP };

/* The first row that fits is taken. A space stands for any spaces, hyphens or underscores, and an
 * apostrophe may be left out. */
static const struct phrase_row {
    char text[24];
    enum token_kind kind;
    enum sequel sequel;
} phrases[] = {
    {"answer", TOKEN_LABEL, COLON},
    {"final answer", TOKEN_LABEL, COLON},
    {"final", TOKEN_LABEL, COLON},
    {"答案", TOKEN_LABEL, COLON},
    {"####", TOKEN_BARE_LABEL, ANYTHING},
    {"final answer is", TOKEN_WEAK_LABEL, ANYTHING},
    {"final answer", TOKEN_WEAK_LABEL, ANYTHING},
    {"answer is", TOKEN_WEAK_LABEL, ANYTHING},
    {"answer", TOKEN_WEAK_LABEL, COLON_OR_EQUALS},
    {"expression is", TOKEN_WEAK_LABEL, ANYTHING},
    {"expression", TOKEN_WEAK_LABEL, COLON_OR_EQUALS},
    {"equation", TOKEN_WEAK_LABEL, COLON},
    {"formula", TOKEN_WEAK_LABEL, COLON},
    {"solution is", TOKEN_WEAK_LABEL, ANYTHING},
    {"solution", TOKEN_WEAK_LABEL, COLON},
    {"答案是", TOKEN_WEAK_LABEL, ANYTHING},
    {"答案为", TOKEN_WEAK_LABEL, ANYTHING},
    {"答案", TOKEN_WEAK_LABEL, ANYTHING},
    {"表达式", TOKEN_WEAK_LABEL, COLON},

    {"not impossible", TOKEN_HEDGE, ANYTHING},
    {"isn't impossible", TOKEN_HEDGE, ANYTHING},
    {"not unsolvable", TOKEN_HEDGE, ANYTHING},
    {"not sure", TOKEN_HEDGE, ANYTHING},
    {"maybe", TOKEN_HEDGE, ANYTHING},
    {"may be", TOKEN_HEDGE, ANYTHING},
    {"might", TOKEN_HEDGE, ANYTHING},
    {"perhaps", TOKEN_HEDGE, ANYTHING},
    {"whether", TOKEN_HEDGE, ANYTHING},
    {"if there", TOKEN_HEDGE, ANYTHING},
    {"if it", TOKEN_HEDGE, ANYTHING},

    {"no solution", TOKEN_CLAIM, ANYTHING},
    {"no solutions", TOKEN_CLAIM, ANYTHING},
    {"no possible", TOKEN_CLAIM, ANYTHING},
    {"no valid", TOKEN_CLAIM, ANYTHING},
    {"no such", TOKEN_CLAIM, ANYTHING},
    {"no way to", TOKEN_CLAIM, ANYTHING},
    {"no expression", TOKEN_CLAIM, ANYTHING},
    {"no expressions", TOKEN_CLAIM, ANYTHING},
    {"no combination", TOKEN_CLAIM, ANYTHING},
    {"no combinations", TOKEN_CLAIM, ANYTHING},
    {"not have a solution", TOKEN_CLAIM, ANYTHING},
    {"doesn't have a solution", TOKEN_CLAIM, ANYTHING},
    {"don't have a solution", TOKEN_CLAIM, ANYTHING},
    {"not possible", TOKEN_CLAIM, ANYTHING},
    {"isn't possible", TOKEN_CLAIM, ANYTHING},
    {"impossible", TOKEN_CLAIM, ANYTHING},
    {"not solvable", TOKEN_CLAIM, ANYTHING},
    {"unsolvable", TOKEN_CLAIM, ANYTHING},
    {"cannot", TOKEN_CLAIM, VERB_OF_SOLVING},
    {"can not", TOKEN_CLAIM, VERB_OF_SOLVING},
    {"can't", TOKEN_CLAIM, VERB_OF_SOLVING},
    {"unable to", TOKEN_CLAIM, VERB_OF_SOLVING},
    {"无解", TOKEN_CLAIM, ANYTHING},
    {"無解", TOKEN_CLAIM, ANYTHING},
    {"没有解", TOKEN_CLAIM, ANYTHING},
    {"不可能", TOKEN_CLAIM, ANYTHING},
    {"无法得到", TOKEN_CLAIM, ANYTHING},
    {"无法算出", TOKEN_CLAIM, ANYTHING},
    {"算不出", TOKEN_CLAIM, ANYTHING},

    {"no answer", TOKEN_NO, ANYTHING},
    {"none", TOKEN_NO, ANYTHING},
    {"no", TOKEN_NO, ANYTHING},
    {"yes", TOKEN_YES, ANYTHING},
    {"step", TOKEN_WORD, NUMBER_OF_STEP},
};

static void skip_any_of(struct span *text, const char *characters)
{
    while (!span_is_empty(*text) && is_one_of(*text->start, characters))
        text->start++;
}

static bool skip_phrase(struct span *text, const char *phrase)
{
    for (; *phrase; phrase++) {
        if (*phrase == ' ' || *phrase == '\'')
            skip_any_of(text, *phrase == ' ' ? " _-" : "'`");
        else if (span_is_empty(*text) || to_lower(*text->start++) != *phrase)
            return false;
    }
    return !is_letter(phrase[-1]) || span_is_empty(*text) || !is_letter(*text->start);
}

static bool skip_any_phrase(struct span *text, const char *const *list)
{
    for (struct span rest = *text; *list; rest = *text) {
        if (skip_phrase(&rest, *list++)) {
            skip_any_of(&rest, " *_");
            *text = rest;
            return true;
        }
    }
    return false;
}

/* What cannot be made must be a number, "it" or "this", or go unnamed. */
static bool starts_with_solving(struct span text)
{
    static const char *const verbs[] = {"solve",   "make",  "reach",   "obtain",  "get", "form",
                                        "combine", "yield", "produce", "achieve", NULL};
    static const char *const passives[] = {
        "be solved",   "be done",     "be made",     "be reached", "be obtained", "be formed",
        "be combined", "be produced", "be achieved", "be used to", NULL};
    static const char *const objects[] = {
        "it",    "this", "these",      "them",       "to",          "exactly",    "with",
        "using", "from", "the target", "the number", "the numbers", "the puzzle", NULL};
    return skip_any_phrase(&text, passives) ||
           (skip_any_phrase(&text, verbs) &&
            (span_is_empty(text) || !is_letter(*text.start) || skip_any_phrase(&text, objects)));
}

static bool skip_sequel(struct span *text, enum sequel sequel)
{
    skip_any_of(text, " *_");
    if (sequel == VERB_OF_SOLVING)
        return starts_with_solving(*text);
    const char *digits = text->start;
    if (sequel == NUMBER_OF_STEP && (text->start = digits_end(digits, text->end)) == digits)
        return false;
    const char *signs = sequel == COLON ? ":" : sequel == COLON_OR_EQUALS ? ":=" : ":.)";
    return !span_is_empty(*text) && is_one_of(*text->start++, signs);
}

bool vocabulary_read_label(struct span *text, struct token *token, const char *label)
{
    struct span rest = *text;
    if (!*label || !skip_phrase(&rest, label))
        return false;
    *text = rest;
    token->kind = TOKEN_BARE_LABEL;
    if (skip_sequel(&rest, COLON)) {
        *text = rest;
        token->kind = TOKEN_LABEL;
    }
    return true;
}

bool vocabulary_read(struct span *text, struct token *token)
{
    const char initial = to_lower(*text->start);
    for (const struct phrase_row *row = phrases; row < phrases + COUNT_OF(phrases); row++) {
        struct span rest = *text;
        if (*row->text == initial && skip_phrase(&rest, row->text) &&
            (row->sequel == ANYTHING || skip_sequel(&rest, row->sequel))) {
            *text = rest;
            token->kind = (uint8_t)row->kind;
            return true;
        }
    }
    return false;
}

bool vocabulary_read_operator(struct span *text, struct token *token)
{
    static const struct {
        const char *words[4];
        tf24_operator id; /* 0 for an equals sign */
    } rows[] = {{{"plus"}, TF24_ADD},
                {{"minus", "take away"}, TF24_SUBTRACT},
                {{"times"}, TF24_MULTIPLY},
                {{"divided by"}, TF24_DIVIDE},
                {{"is", "equals", "makes"}, 0}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (skip_any_phrase(text, rows[i].words)) {
            token->kind = rows[i].id ? TOKEN_OPERATOR : TOKEN_EQUALS;
            token->row = rows[i].id ? (uint8_t)(operator_of(rows[i].id) - operator_table) : 0;
            return true;
        }
    }
    return false;
}
