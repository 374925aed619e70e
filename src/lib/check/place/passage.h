/* Lines and sentences of tokens, and what their arithmetic amounts to. Nothing here asks whether
 * the arithmetic is right. */
#pragma once

#include "lib/check/steps/step_reader.h"

enum { MOST_LINES_OF_WORKING = 4 * TF24_MAX_NUMBERS };

/* Number tokens, which are compared by their text. Past the capacity, more are not kept. */
struct number_list {
    size_t count;
    const struct token *items[2 * TF24_MAX_NUMBERS];
};

struct passage {
    struct stretch text;
    size_t equations;            /* steps that state a result */
    size_t bare_expressions;     /* which state none */
    bool carries_on;             /* from a result above, as in "+7 = 24" */
    size_t most_cards;           /* that one of its expressions writes */
    struct number_list operands; /* that are not the result of an earlier step of it */
    struct number_list results;  /* that no later step of it uses */
    struct written_step last;    /* its text.first is NULL if there is no step */
};

/* The first or the last that is not blank. It is empty if there is none. */
struct stretch first_line(struct stretch text);
struct stretch last_line(struct stretch text);
struct stretch last_sentence(struct stretch text);

struct passage passage_read(struct checker *checker, struct stretch text);

/* How many cards the passage's operands stand for. */
size_t passage_count_cards(const struct checker *checker, const struct passage *passage);

/* Whether each of its operands is a different card of the hand. */
bool passage_uses_only_cards(struct checker *checker, const struct passage *passage);

/* Whether it is working: each step states its result, except perhaps the last of several. */
bool passage_is_working(const struct passage *passage);

/* Returns false, and changes nothing, unless the passage uses a result of the steps above. */
bool passage_join_above(struct passage *passage, const struct passage *above);

/* If the passage is steps that are no answer by themselves, this adds the sentences above it whose
 * results it uses, as far up as `top`. */
void passage_add_steps_above(struct checker *checker, struct passage *passage, struct token *top);
