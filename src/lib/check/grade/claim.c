#include "lib/check/grade/claim.h"

#include "lib/check/grade/solvability.h"
#include "lib/text/format.h"

tf24_verdict claim_read_verdict(struct stretch answer)
{
    static const char *const yes[] = {"yes",      "y",        "true",   "t", "1",
                                      "possible", "solvable", "\u662F", NULL};
    static const char *const no[] = {"no", "n",          "false",      "f",      "0",
                                     "-1", "impossible", "unsolvable", "\u5426", NULL};
    struct span text = span_trim(stretch_text(answer));
    text.end -= span_ends_with(text, ".") || span_ends_with(text, "!");
    /* A judge's output may start with the case's number. */
    if (!span_is_empty(text) && (is_letter(*text.start) || *text.start == '#')) {
        struct span rest = text;
        while (!span_is_empty(rest) && (is_letter(*rest.start) || is_one_of(*rest.start, " #")))
            rest.start++;
        rest.start = digits_end(rest.start, rest.end);
        if (span_skip(&rest, ":") || span_skip(&rest, " "))
            text = span_trim(rest);
    }
    return span_is_among(text, yes) ? TF24_YES : span_is_among(text, no) ? TF24_NO : TF24_UNKNOWN;
}

bool claim_is_made(struct stretch answer)
{
    const unsigned kinds = stretch_kinds(answer);
    return kinds & KIND(CLAIM) || (kinds & ~BLANK_KINDS) == KIND(NO);
}

/* A search that only met its limits has not proved that there is no solution. */
static bool is_solvable(struct checker *checker, bool states_limits)
{
    const struct rules *rules = checker->rules;
    const bool has_solution = solvability_of_puzzle(checker);
    if (!has_solution && !states_limits && !checker->error && rules_bound(rules) != rules->max)
        checker->error = error_say(checker->message, TF24_ERROR_TOO_LARGE,
                                   "the search has found no solution, but one with huge or "
                                   "irrational steps is not ruled out");
    return has_solution;
}

struct fault claim_check(struct checker *checker, struct stretch answer, bool states_limits)
{
    if (stretch_kinds(answer) & KIND(HEDGE))
        return FAULT(TF24_WRONG_SYNTAX, "it does not plainly say that there is no solution");
    const bool needs_nearest = checker->grading->is_strict && checker->rules->closest;
    if (is_solvable(checker, states_limits || needs_nearest))
        return FAULT(TF24_WRONG_SOLVABLE, "the hand has a solution");
    if (needs_nearest && !checker->error && solvability_least_miss(checker))
        return FAULT(TF24_WRONG_NO_ANSWER, "the nearest value is asked for");
    return no_fault();
}

struct fault claim_check_verdict(struct checker *checker, bool says_yes, bool states_limits)
{
    if (says_yes == is_solvable(checker, states_limits))
        return no_fault();
    const struct puzzle *puzzle = checker->puzzle;
    struct buffer *shown = &checker->step_text;
    buffer_clear(shown);
    for (size_t i = 0; i < puzzle->size; i++) {
        buffer_add_text(shown, i > 0 ? " " : "");
        format_value(shown, puzzle->cards[i].value, puzzle);
    }
    const size_t length = shown->length;
    tf24_verdict verdict = TF24_UNKNOWN;
    const tf24_solution *solution = NULL;
    if (!says_yes && !checker->error)
        checker->error = engine_find(checker->engine, puzzle, &verdict, &solution);
    if (solution)
        format_solution(shown, solution, puzzle, checker->rules, TF24_STYLE_FULL, 0);
    checker_check_buffer(checker, shown);
    const struct span both = span_of(buffer_text(shown));
    const struct span hand = {both.start, both.start + SMALLER(length, span_length(both))};
    return FAULT(says_yes ? TF24_WRONG_UNSOLVABLE : TF24_WRONG_SOLVABLE,
                 says_yes ? "%s cannot make %s" : "%s makes %s by %s", AS_TEXT(hand),
                 AS_NUMBER(puzzle_target(puzzle)), AS_TEXT(((struct span){hand.end, both.end})));
}
