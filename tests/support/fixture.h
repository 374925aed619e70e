/* A solver for each test, and short ways to question it. */
#ifndef SUPPORT_FIXTURE_H
#define SUPPORT_FIXTURE_H

#include "base/rational.h"
#include "suite.h"
#include "tf24.h"
#include "tree.h"

#define SUITE_WITH_SOLVER(name) SUITE(name, .init = make_solver, .fini = free_solver)

extern tf24_solver *solver;

void make_solver(void);
void free_solver(void);

void set_option(tf24_option option, int64_t value);
void set_hand(const char *text);
void set_game(const struct game *game);

tf24_verdict verdict_of(const char *hand);
uint64_t count_of(const char *hand);

/* NULL if there is nothing to show. */
const char *solution_of(const char *hand, tf24_style style);

/* One a line, in the full style. */
void list_solutions(struct buffer *text);

/* The outcome is a reason's name, with or without the start of the explanation after it. */
void grade(const char *hand, const char *answer, const char *outcome);

/* Lasts until the next call. */
const char *text_of(mpq_srcptr number);

/* From a fixed seed, which is the same in every test. */
size_t random_below(size_t bound);

/* "3 -1 0 = 24", from lists of words that end in NULL. Lasts until the next call. */
const char *random_puzzle(size_t size, const char *const *cards, const char *const *targets);

#endif
