/* libtf24: an exact solver for the 24 game and its relatives. libtf24(3) is the full manual.
 *
 * Set the rules and a hand on a solver, then ask it questions. A handle serves one thread at a
 * time; separate handles are independent. Text is UTF-8 and ends at a NUL. Whatever a function
 * hands out belongs to the solver, and lasts until the next call that changes or questions it.
 */
#ifndef TF24_H
#define TF24_H

#include <gmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TF24_MIN_NUMBERS = 2,
    TF24_MAX_NUMBERS = 12,
    TF24_MAX_RATED_NUMBERS = 6,
    TF24_MAX_DIGITS = 1000,
    TF24_MAX_NESTING = 200,
    TF24_MAX_JOBS = 256
};

#define TF24_DEFAULT_MEMORY (INT64_C(2) << 30)

/* ---- Errors ---- */

typedef enum tf24_error {
    TF24_OK,
    TF24_ERROR_ARGUMENT,  /* a value is out of range */
    TF24_ERROR_MEMORY,    /* an allocation failed, or TF24_OPTION_MEMORY was reached */
    TF24_ERROR_TIMEOUT,   /* TF24_OPTION_TIMEOUT_MS was reached */
    TF24_ERROR_CANCELLED, /* by tf24_cancel or a callback */
    TF24_ERROR_SYNTAX,    /* the text is not a number or a hand */
    TF24_ERROR_BLANK,     /* the text holds only separators or a comment */
    TF24_ERROR_HEADING,   /* the text looks like a title, a header or a lone count */
    TF24_ERROR_LIMIT,     /* the input is beyond a limit that the manual states */
    TF24_ERROR_RULES,     /* the rules forbid one of the numbers, or the target */
    TF24_ERROR_EXHAUSTED, /* fewer puzzles exist than were asked for */
    TF24_ERROR_SCARCE,    /* the puzzles asked for are too rare to find by dealing */
    TF24_ERROR_INTERNAL,  /* a solution failed its final check: a bug in the library */
    TF24_ERROR_NO_HAND,   /* no hand has been set */
    TF24_ERROR_HAND_SIZE, /* a hand has too few numbers, or too many */
    TF24_ERROR_AMBIGUOUS, /* the text can be read in two ways */
    TF24_ERROR_TOO_LARGE, /* an answer is too large to work out, so it is neither right nor wrong */
    TF24_ERROR_ILLEGAL_STEP /* a step that was to be applied is false, or breaks a rule */
} tf24_error;

const char *tf24_version(void);
const char *tf24_error_text(tf24_error error);

/* ---- Solvers ---- */

typedef struct tf24_solver tf24_solver;

typedef enum tf24_operator {
    TF24_ADD = 1,
    TF24_SUBTRACT = 2,
    TF24_MULTIPLY = 4,
    TF24_DIVIDE = 8,
    TF24_POWER = 16,
    TF24_FACTORIAL = 32,
    TF24_SQUARE_ROOT = 64,
    TF24_DOUBLE_FACTORIAL = 128,
    TF24_NEGATE = 256
} tf24_operator;

typedef enum tf24_place { TF24_PLACE_TAG = 1, TF24_PLACE_BOX = 2, TF24_PLACE_LABEL = 4 } tf24_place;

typedef enum tf24_option {
    TF24_OPTION_OPS,          /* a sum of tf24_operator values; default the first four */
    TF24_OPTION_NO_FRACTIONS, /* 1: every step gives a whole number */
    TF24_OPTION_NO_NEGATIVES, /* 1: no step goes below zero */
    TF24_OPTION_SUBSET,       /* 1: numbers may be left out */
    TF24_OPTION_CLOSEST,      /* 1: settle for the nearest value if the target is out of reach */
    TF24_OPTION_FACES,        /* 10: J, Q and K count as ten; default 0: as 11, 12 and 13 */
    TF24_OPTION_EXTRACT,      /* default 1; 0: tf24_check takes only a bare answer */
    TF24_OPTION_JOBS,         /* the most threads that one call may use; default 1 */
    TF24_OPTION_TIMEOUT_MS,   /* for all the calls on one puzzle; default 0: none */
    TF24_OPTION_MEMORY,       /* bytes for the search; default TF24_DEFAULT_MEMORY */
    TF24_OPTION_TARGET_LAST,  /* 1: the last number of a hand's text is its target */
    TF24_OPTION_DIGITS,       /* 1: each digit of a hand's text is a card */
    TF24_OPTION_STRICT,       /* 1: an answer is held to all that it says */
    TF24_OPTION_REQUIRE,      /* a sum of tf24_place values, one of which must hold the answer */
    TF24_OPTION_JOIN,         /* 1: cards may be written side by side as one number */
    TF24_OPTION_POINTS,       /* 1: a number may take a decimal point */
    TF24_OPTION_ORDERED,      /* 1: the numbers stay in the order given */
    TF24_OPTION_MAX,          /* the bound on every step; default 0: see tf24_bound */
    TF24_OPTION_BACKTRACK,    /* default 1; 0: tf24_trace holds a reply to one line of working */
    TF24_OPTION_RECURRING,    /* 1: a single digit after a point may recur; implies points */
    TF24_OPTION_ZERO_POWER,   /* 1: 0^0 is 1 */
    TF24_OPTION_LONE_DIGITS,  /* 1: a hand that is one string of digits is read digit by digit */
    TF24_OPTION_VERDICTS,     /* 1: an answer may be just a verdict, such as yes or 0 */
    TF24_OPTION_SHEET, /* 1: an answer names its target, as in "7 = 3+4", unless the hand has one */
    TF24_OPTION_IN_THINKING /* 1: a reply starts inside its thinking, which the prompt opened */
} tf24_option;

typedef enum tf24_preset {
    TF24_PRESET_CLASSIC,
    TF24_PRESET_COUNTDOWN,
    TF24_PRESET_KRYPTO,
    TF24_PRESET_FOUR_FOURS,
    TF24_PRESET_YEAR
} tf24_preset;

/* Told now and then, on the calling thread, what share of a long call is done. False cancels. */
typedef bool tf24_progress_callback(void *context, double share);

/* Returns NULL when memory is short. The target starts as 24. */
tf24_solver *tf24_solver_new(void);
void tf24_solver_free(tf24_solver *solver);

tf24_error tf24_set_option(tf24_solver *solver, tf24_option option, int64_t value);
int64_t tf24_get_option(const tf24_solver *solver, tf24_option option); /* -1 if there is none */
const char *tf24_option_name(tf24_option option); /* such as "no-fractions"; NULL past the last */

/* TF24_OPTION_MAX if it is set; else 10^18 with powers, factorials or roots; else 0 for none. */
int64_t tf24_bound(const tf24_solver *solver);

/* Whether an answer may pass through an irrational root. The search looks only at rational steps.
 */
bool tf24_allows_irrationals(const tf24_solver *solver);

/* A preset replaces all the rules of play. Operators are written as for --ops, such as "+-x". */
tf24_error tf24_set_preset(tf24_solver *solver, tf24_preset preset);
const char *tf24_preset_name(tf24_preset preset); /* as for --game; NULL past the last */
tf24_error tf24_set_operators_text(tf24_solver *solver, const char *text);
const char *tf24_operator_symbol(tf24_operator op); /* NULL if there is no such operator */

void tf24_set_progress(tf24_solver *solver, tf24_progress_callback *callback, void *context);

/* Stops the running search, or else the next one. Safe from any thread or a signal handler. */
void tf24_cancel(tf24_solver *solver);

/* The cause of the last error, or what was wrong with the last answer checked. */
const char *tf24_message(const tf24_solver *solver);

/* The same message for translation: a fixed English text with a %s for each argument, and those
 * arguments, which are numbers, signs or the user's own text. An argument is NULL past the last,
 * and lasts as tf24_number_text's text does. */
const char *tf24_message_template(const tf24_solver *solver);
const char *tf24_message_argument(tf24_solver *solver, size_t index);

/* ---- The puzzle ---- */

typedef bool tf24_field_callback(void *context, const char *field);

/* Numbers are copied. A target in the text, as in "25 50 75 = 150", holds for that hand alone.
 * After an error the solver has no hand. */
tf24_error tf24_set_hand(tf24_solver *solver, const mpq_srcptr *numbers, size_t count);
tf24_error tf24_set_hand_text(tf24_solver *solver, const char *text);
tf24_error tf24_set_target(tf24_solver *solver, mpq_srcptr target);
tf24_error tf24_set_target_text(tf24_solver *solver, const char *text);

/* A target for the present hand alone, as if it had come in the hand's text. */
tf24_error tf24_set_own_target_text(tf24_solver *solver, const char *text);

size_t tf24_hand_size(const tf24_solver *solver);
mpq_srcptr tf24_hand_number(const tf24_solver *solver, size_t index); /* NULL past the end */
mpq_srcptr tf24_target(const tf24_solver *solver);
bool tf24_has_own_target(const tf24_solver *solver); /* that came with the hand */

/* Any number that the library has handed out, as "-8/3". It leaves all else valid, replaces the
 * text that it gave last, and returns NULL when memory is short. */
const char *tf24_number_text(tf24_solver *solver, mpq_srcptr number);

/* The same for a reader: "0.3" and not "3/10", if the hand was typed in decimals. */
const char *tf24_value_text(tf24_solver *solver, mpq_srcptr number);

/* The same for the whole hand, as "3 3 8 8". */
const char *tf24_hand_text(tf24_solver *solver);

/* Cuts a line of any length into fields, as tf24_set_hand_text would, without reading them. */
tf24_error tf24_split(tf24_solver *solver, const char *text, tf24_field_callback *callback,
                      void *context);

/* ---- Solving ----
 * Four numbers take about a microsecond. At worst, each further number costs 10 to 100 times more.
 * After any error the verdict is TF24_UNKNOWN. */

typedef enum tf24_verdict { TF24_NO, TF24_YES, TF24_UNKNOWN } tf24_verdict;

typedef enum tf24_style {
    TF24_STYLE_FULL,
    TF24_STYLE_MINIMAL,
    TF24_STYLE_STEPS,
    TF24_STYLE_LATEX,
    TF24_STYLE_PRETTY
} tf24_style;

typedef struct tf24_solution tf24_solution;

/* May format and read the solution, but not question the solver. False ends the list. */
typedef bool tf24_solution_callback(void *context, const tf24_solution *solution);

tf24_error tf24_solve(tf24_solver *solver, tf24_verdict *verdict);

/* Also gives a solution: the simplest, up to five numbers. When the verdict is no it is NULL or,
 * under TF24_OPTION_CLOSEST, a way to the nearest value. */
tf24_error tf24_find(tf24_solver *solver, tf24_verdict *verdict, const tf24_solution **solution);

/* The distinct solutions, simplest first. None is passed on unless the search was completed. */
tf24_error tf24_list(tf24_solver *solver, tf24_solution_callback *callback, void *context);
tf24_error tf24_count(tf24_solver *solver, uint64_t *count);

/* As tf24_list. But if the target is out of reach under TF24_OPTION_CLOSEST, this lists the ways
 * to make the nearest value. */
tf24_error tf24_list_closest(tf24_solver *solver, tf24_solution_callback *callback, void *context);

typedef enum tf24_reach_kind {
    TF24_REACH_ALL,    /* every value that the hand can make */
    TF24_REACH_RANGE,  /* the whole numbers among those, from `first` to `last` */
    TF24_REACH_MISSING /* the other whole numbers of that range, each with a NULL solution */
} tf24_reach_kind;

/* May do as a tf24_solution_callback may. */
typedef bool tf24_value_callback(void *context, mpq_srcptr value, const tf24_solution *solution);

/* In rising order, each with its simplest expression. The target plays no part. */
tf24_error tf24_reach(tf24_solver *solver, tf24_reach_kind kind, int32_t first, int32_t last,
                      tf24_value_callback *callback, void *context);

/* How many values tf24_reach would pass on. This is much faster, as it builds no expressions. */
tf24_error tf24_reach_count(tf24_solver *solver, tf24_reach_kind kind, int32_t first, int32_t last,
                            uint64_t *count);

/* Leaves the solution valid, and replaces the text that it gave last. */
tf24_error tf24_format(tf24_solver *solver, const tf24_solution *solution, tf24_style style,
                       const char **text);

/* The same for just the last steps, as many as are asked for, in TF24_STYLE_STEPS. */
tf24_error tf24_hint(tf24_solver *solver, const tf24_solution *solution, size_t steps,
                     const char **text);

/* Steps come in working order. tf24_solution_step needs an index below the number of steps.
 * An operator with one operand has a NULL `right`. */
mpq_srcptr tf24_solution_value(const tf24_solution *solution);
size_t tf24_solution_steps(const tf24_solution *solution);
tf24_operator tf24_solution_step(const tf24_solution *solution, size_t index, mpq_srcptr *left,
                                 mpq_srcptr *right, mpq_srcptr *result);

/* A solution as a tree, whose nodes last as long as it does. */
typedef struct tf24_node tf24_node;

const tf24_node *tf24_solution_tree(const tf24_solution *solution);
mpq_srcptr tf24_node_value(const tf24_node *node);

/* Gives a step's operator and operands, as tf24_solution_step does. A leaf gives 0 and NULLs. */
tf24_operator tf24_node_step(const tf24_node *node, const tf24_node **left,
                             const tf24_node **right);

/* A node's value as it is written, such as "44" or ".4". It lasts as tf24_number_text's does. */
const char *tf24_node_text(tf24_solver *solver, const tf24_node *node);

/* ---- Checking answers ---- */

typedef enum tf24_reason {
    TF24_CORRECT,
    TF24_WRONG_NO_ANSWER,
    TF24_WRONG_SYNTAX,
    TF24_WRONG_OPERATOR,
    TF24_WRONG_NUMBERS,
    TF24_WRONG_DIVISION_BY_ZERO,
    TF24_WRONG_VALUE,
    TF24_WRONG_RULE,
    TF24_WRONG_SOLVABLE,
    TF24_WRONG_UNSOLVABLE, /* under TF24_OPTION_VERDICTS */
    TF24_UNGRADED          /* the call failed */
} tf24_reason;

/* A wrong answer is a result, not an error. Time is linear in the text, plus a search for a
 * claim that there is no solution, or for a miss under TF24_OPTION_CLOSEST. */
tf24_error tf24_check(tf24_solver *solver, const char *answer, tf24_reason *reason);
tf24_error tf24_check_bytes(tf24_solver *solver, const char *answer, size_t length,
                            tf24_reason *reason);
const char *tf24_reason_name(tf24_reason reason);

/* Each kind says more than the one before it. */
typedef enum tf24_text_kind {
    TF24_TEXT_PROSE,      /* such as a title */
    TF24_TEXT_ANSWER,     /* a claim, a verdict, or anything that would be graded as arithmetic */
    TF24_TEXT_ARITHMETIC, /* it has arithmetic that could not be a date, a range or a score */
    TF24_TEXT_ON_HAND     /* and that is on the numbers of the solver's hand */
} tf24_text_kind;

/* Tells whether some text could be an answer, without grading it. The solver needs no hand. */
tf24_error tf24_classify(tf24_solver *solver, const char *text, size_t length,
                         tf24_text_kind *kind);

/* Whether the text is one line with one step, which states its result and has fewer numbers than
 * the hand. A list of such texts is the working of one answer. */
bool tf24_is_partial_step(tf24_solver *solver, const char *text, size_t length);

/* Whether a prompt ends in a mark such as <think>, so that TF24_OPTION_IN_THINKING applies. */
bool tf24_opens_thinking(const char *prompt, size_t length);

/* A label of the caller's own, which introduces the answer as "Answer:" does. It implies
 * TF24_OPTION_EXTRACT. An empty text removes it. */
tf24_error tf24_set_label(tf24_solver *solver, const char *label);

/* The text that the last check graded, and the value that it came to. NULL where there is none. */
const char *tf24_answer_expression(const tf24_solver *solver);
mpq_srcptr tf24_answer_value(const tf24_solver *solver);

/* Whether that answer was arithmetic that kept every rule, so that at most its value was wrong. */
bool tf24_answer_is_sound(const tf24_solver *solver);

/* Where in the reply it was found: "tag", "box", "label" and so on. NULL if it was not. */
const char *tf24_answer_place(const tf24_solver *solver);

/* Countdown's points for a value: 10 for the target, 7 within five of it, 5 within ten. */
int tf24_countdown_score(const tf24_solver *solver, mpq_srcptr value);

/* ---- Single steps ---- */

typedef enum tf24_step_verdict {
    TF24_STEP_LIVE,    /* true, and the target is still in reach */
    TF24_STEP_DEAD,    /* true, but it no longer is */
    TF24_STEP_FALSE,   /* bad arithmetic */
    TF24_STEP_ILLEGAL, /* its numbers are not at hand, or it breaks a rule */
    TF24_STEP_UNKNOWN, /* it is beyond a limit, which the explanation names */
    TF24_STEP_ROUNDED  /* right only to the decimals that it shows */
} tf24_step_verdict;

/* The library owns these, for the time of the callback, and may add fields at the end. */
typedef struct tf24_step {
    const char *text;
    tf24_step_verdict verdict;
    size_t left_count;
    const mpq_srcptr *left;  /* the numbers after it: rising, unless they keep their order */
    const char *explanation; /* NULL for a live or dead step */
    unsigned results;        /* a bit for each of those left that is no card, so cannot be joined */
    size_t back;    /* in a trace, the steps of the present line of working that it gives up */
    bool is_solved; /* it is live, and leaves the target made */
} tf24_step;

/* May call tf24_number_text, but not question the solver. False ends the calls. */
typedef bool tf24_step_callback(void *context, const tf24_step *step);

/* Each different first step from the hand, and each step that a reply writes. */
tf24_error tf24_moves(tf24_solver *solver, tf24_step_callback *callback, void *context);
tf24_error tf24_trace(tf24_solver *solver, const char *reply, size_t length,
                      tf24_step_callback *callback, void *context);

/* Only the line of working that a reply ends on, from the hand onwards. Its steps are live or dead.
 */
tf24_error tf24_trace_ending(tf24_solver *solver, const char *reply, size_t length,
                             tf24_step_callback *callback, void *context);
const char *tf24_step_verdict_name(tf24_step_verdict verdict);

/* Gives a solver the numbers that another's step leaves, even if that is just one. */
tf24_error tf24_set_hand_after(tf24_solver *solver, const tf24_step *step);

/* Each takes a turn: the hand becomes the numbers that are left, even if that is just one. After an
 * error it is as it was. A step names its operands by their indexes in the hand, and its result
 * takes the place of `right`; an operator with one operand takes `left`. A text may hold several
 * steps, with or without their results. */
tf24_error tf24_apply_step(tf24_solver *solver, tf24_operator op, size_t left, size_t right);
tf24_error tf24_apply_text(tf24_solver *solver, const char *text);

/* Takes back the last turn. Returns false if there has been none since the hand was set. */
bool tf24_undo(tf24_solver *solver);

/* The steps of all the turns, a line each. tf24_check can grade it against the first hand. */
const char *tf24_working(const tf24_solver *solver);

/* ---- Rating ---- */

typedef enum tf24_level {
    TF24_UNSOLVABLE,
    TF24_EASY,
    TF24_MEDIUM,
    TF24_HARD,
    TF24_UNRATED, /* the call failed */
    TF24_NO_LEVEL /* the puzzle is solvable, but the deck could not deal it */
} tf24_level;

/* The score estimates a player's time in seconds. It is calibrated for four cards and 24.
 * The level is the one that tf24_rate_in_deck gives with a new deck of cards. */
tf24_error tf24_rate(tf24_solver *solver, tf24_level *level, double *score);

/* The numbers in the hand, plus the multiplications, divisions and pairs of brackets in the minimal
 * form of the solution that tf24_find gives. It is 0 if there is no solution. */
tf24_error tf24_effort(tf24_solver *solver, unsigned *effort);

/* The same for a solution that has been found already. */
tf24_error tf24_solution_effort(tf24_solver *solver, const tf24_solution *solution,
                                unsigned *effort);
const char *tf24_level_name(tf24_level level);
bool tf24_is_classic(const tf24_solver *solver); /* four cards of 1 to 13, and the target 24 */

/* ---- Dealing and counting ---- */

typedef struct tf24_deck tf24_deck;
typedef struct tf24_dealer tf24_dealer;

typedef enum tf24_deck_kind {
    TF24_DECK_CARDS,     /* 1 to 13, four of each; hands of four */
    TF24_DECK_COUNTDOWN, /* 1 to 10 twice, 25, 50, 75 and 100; hands of six */
    TF24_DECK_KRYPTO     /* any of 1 to 25; hands of five */
} tf24_deck_kind;

typedef enum tf24_wanted {
    TF24_WANT_SOLVABLE,
    TF24_WANT_UNSOLVABLE,
    TF24_WANT_EASY,
    TF24_WANT_MEDIUM,
    TF24_WANT_HARD,
    TF24_WANT_MIXED /* solvable or not, as they come */
} tf24_wanted;

/* The library owns these, and may add fields at the end. */
typedef struct tf24_tally {
    uint64_t hands; /* different hands, counted once for each target */
    uint64_t solvable_hands;
    uint64_t deals; /* the same, weighted by the ways of dealing each */
    uint64_t solvable_deals;
    uint64_t solutions;     /* distinct ones, if they were asked for */
    uint64_t perfect_hands; /* hands that reach every target of this tally */
} tf24_tally;

/* The solver holds the puzzle dealt, and may be questioned. False ends the deal. */
typedef bool tf24_deal_callback(void *context, tf24_solver *solver);

/* Called for each target in turn, then with a NULL target for the totals. False ends the calls. */
typedef bool tf24_tally_callback(void *context, mpq_srcptr target, const tf24_tally *tally);

tf24_deck_kind tf24_preset_deck(tf24_preset preset); /* that the game is dealt from */

/* Returns NULL when memory is short or the kind is unknown. */
tf24_deck *tf24_deck_new(tf24_deck_kind kind);
void tf24_deck_free(tf24_deck *deck);

/* Ranges include both ends. A range of numbers replaces the deck's own, and never runs out.
 * Without a range of targets, every puzzle has the solver's target. */
tf24_error tf24_deck_set_size(tf24_deck *deck, size_t size);
tf24_error tf24_deck_set_large(tf24_deck *deck, size_t tiles); /* of 25 to 100, in each hand */
tf24_error tf24_deck_set_numbers(tf24_deck *deck, int32_t first, int32_t last);
tf24_error tf24_deck_set_targets(tf24_deck *deck, int32_t first, int32_t last);
void tf24_deck_set_usual_targets(tf24_deck *deck); /* Countdown's or Krypto's; else no range */

size_t tf24_deck_get_size(const tf24_deck *deck);

/* Gives the deck's range of targets. Returns false if it has none. */
bool tf24_deck_get_targets(const tf24_deck *deck, int32_t *first, int32_t *last);

/* Keeps the solver's present puzzle, in any order of its numbers, out of later deals. A hand that
 * has one number too many and may end in its target gives TF24_ERROR_AMBIGUOUS. */
tf24_error tf24_deck_exclude(tf24_deck *deck, tf24_solver *solver);
tf24_error tf24_deck_exclude_hand(tf24_deck *deck, tf24_solver *solver); /* for every target */

/* Excludes the hand for every target if the deck has a range of targets and the hand has no target
 * of its own. Otherwise it excludes just the present puzzle. */
tf24_error tf24_deck_exclude_as_given(tf24_deck *deck, tf24_solver *solver);

/* Whether the solver's hand can be drawn from the deck, and its target if the deck has a range. */
bool tf24_deck_holds(const tf24_deck *deck, const tf24_solver *solver);

/* Each level has a third of the deck's solvable puzzles under the solver's rules, as in a deal. The
 * first call for a deck may take a second to sample it, and the solver remembers the outcome. */
tf24_error tf24_rate_in_deck(tf24_solver *solver, const tf24_deck *deck, tf24_level *level,
                             double *score);

/* Deals different puzzles under the solver's rules. A seed gives the same ones everywhere. */
tf24_error tf24_deal(tf24_solver *solver, const tf24_deck *deck, tf24_wanted wanted, uint64_t seed,
                     uint64_t count, tf24_deal_callback *callback, void *context);

/* The same puzzles, one at a time. The dealer copies the solver's options and target, but borrows
 * the deck. tf24_dealer_next gives a solver the next puzzle, and may be tried again after an error.
 */
tf24_error tf24_dealer_new(tf24_solver *solver, const tf24_deck *deck, tf24_wanted wanted,
                           uint64_t seed, tf24_dealer **dealer);
tf24_error tf24_dealer_next(tf24_dealer *dealer, tf24_solver *solver);
void tf24_dealer_free(tf24_dealer *dealer);

/* For the puzzle just dealt to the solver: the text that tf24_find and tf24_format would give, or
 * NULL if it has no solution. It lasts until the next call on either. Once asked, the dealer solves
 * the later puzzles in that style as it judges them, on all its threads. */
tf24_error tf24_dealer_solution(tf24_dealer *dealer, tf24_solver *solver, tf24_style style,
                                const char **text);

/* Solves every hand of the deck for every target. */
tf24_error tf24_census(tf24_solver *solver, const tf24_deck *deck, bool count_solutions,
                       tf24_tally_callback *callback, void *context);

#ifdef __cplusplus
}
#endif

#endif
