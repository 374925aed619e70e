/* The marks that stand round an answer, and the words that say there is none. */
#pragma once

#include "base/span.h"

#define BOX "\\boxed{"

/* These ignore case. The first gives the start of a match, and the second its end; else NULL. */
const char *find_first(struct span text, const char *needle);
const char *find_last(struct span text, const char *needle);

/* The text starts just inside a brace. NULL if that is never closed. */
const char *closing_brace(struct span text);

const char *line_end(struct span text);
struct span last_line(struct span text);

/* Takes off spaces, a full stop, and the marks of Markdown or LaTeX round the whole. */
struct span marks_unwrap(struct span text);

/* If the text starts with such marks, narrows it to where they close. */
bool marks_narrow_to_first(struct span *text);

/* Narrows the text to the inside of its last marks that hold arithmetic, if there are any. */
bool marks_narrow_to_last(struct span *text);

struct span marks_after_thinking(struct span reply);
struct span marks_without_end_tokens(struct span text);
struct span marks_before_end_token(struct span text);

bool marks_claim_no_solution(struct span text);

/* Whether the text doubts or denies what it says. */
bool marks_hedge(struct span text);

/* Whether it has any letter, command or foreign character, as boxes, labels and claims do. */
bool marks_have_words(struct span text);
