/* Cuts text, by its tokens, into the sides of equations and the gaps between those. It reads each
 * token a bounded number of times. */
#pragma once

#include "lib/check/lexer.h"

/* A run of numbers, operators and brackets. */
struct side {
    struct span text;
    size_t numbers;
    size_t fractions; /* such as 3/4, which may be one number or two */
    bool is_lone;     /* one number or fraction, with any sign and brackets */
    struct span lead; /* the number that it starts with, if an operator follows that */
    bool precedes_equals;
};

/* Words, numbering, marks and notes. Each span is empty unless the gap has such a thing. */
struct step_gap {
    struct span text;
    struct span word;   /* the first outside brackets */
    struct span remark; /* a word in brackets that hold no note */
    struct span note;   /* from the first to the last number of a note of those left */
    struct span stray;  /* arithmetic without a result */
    struct span decimal_comma;
    struct span garbage;
    bool has_list_mark; /* a comma, a semicolon or a line break */
};

struct cutter {
    struct span text;
    const char *next;
    size_t equations;
    bool has_bullets;
};

struct cutter cutter_on(struct span text);

/* Passes the gap, and the left side and the "=" after it. Returns false if the text ends first. */
bool cut_left_side(struct cutter *cutter, struct step_gap *gap, struct side *side);

/* Passes the side, and any "=" after it. */
struct side cut_right_side(struct cutter *cutter);

/* Takes the next number off a note. It is empty at the end. */
struct span cut_noted_number(struct span *note);

/* Whether an operator stands between two numbers. */
bool has_arithmetic(struct span text);
