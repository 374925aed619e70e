/* Fails each of the library's own allocations in turn. The linker routes them through here. */
#include "../support/fixture.h"

#include <stdatomic.h>

SUITE(allocation);

static atomic_long countdown; /* the allocation that takes this to zero fails */
static atomic_long live_blocks;

static bool may_allocate(void)
{
    return atomic_fetch_sub(&countdown, 1) != 1;
}

static void *counted(void *memory)
{
    live_blocks += memory != NULL;
    return memory;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void __real_free(void *memory);
void *__wrap_malloc(size_t size);
int __real_posix_memalign(void **memory, size_t alignment, size_t size);
int __wrap_posix_memalign(void **memory, size_t alignment, size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);
void __wrap_free(void *memory);

int __wrap_posix_memalign(void **memory, size_t alignment, size_t size)
{
    return !may_allocate() || __real_posix_memalign(memory, alignment, size) || !counted(*memory);
}

void *__wrap_malloc(size_t size)
{
    return may_allocate() ? counted(__real_malloc(size)) : NULL;
}

void *__wrap_calloc(size_t count, size_t size)
{
    return may_allocate() ? counted(__real_calloc(count, size)) : NULL;
}

void *__wrap_realloc(void *memory, size_t size)
{
    if (!may_allocate())
        return NULL;
    return memory ? __real_realloc(memory, size) : counted(__real_malloc(size));
}

void __wrap_free(void *memory)
{
    live_blocks -= memory != NULL;
    __real_free(memory);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

typedef tf24_error scenario(tf24_solver *subject);

/* Set by a scenario that got the right result without the memory that it was refused. */
static bool has_coped;

static void fail_each_allocation(scenario *play, tf24_error expected, long fewest)
{
    for (long doomed = 1;; doomed++) {
        const long blocks_before = live_blocks;
        countdown = doomed;
        has_coped = false;
        tf24_solver *subject = tf24_solver_new();
        const tf24_error error = subject ? play(subject) : TF24_ERROR_MEMORY;
        const bool has_failed = atomic_exchange(&countdown, 0) <= 0;
        tf24_verdict verdict = TF24_UNKNOWN;
        if (subject)
            cr_assert(!tf24_set_hand_text(subject, "4 6 = 10") && !tf24_solve(subject, &verdict) &&
                      verdict == TF24_YES);
        tf24_solver_free(subject);
        cr_assert_eq(live_blocks, blocks_before, "a leak after allocation %ld", doomed);
        cr_assert_eq(error, has_failed && !has_coped ? TF24_ERROR_MEMORY : expected,
                     "allocation %ld: error %d", doomed, error);
        if (!has_failed) {
            cr_assert_gt(doomed, fewest, "only %zu allocations", (size_t)doomed);
            return;
        }
    }
}

static bool ignore_solution(void *context, const tf24_solution *solution)
{
    (void)context;
    return solution != NULL;
}

static tf24_error show(tf24_solver *subject, const char *hand)
{
    tf24_verdict verdict = TF24_UNKNOWN;
    const tf24_solution *solution = NULL;
    const char *text = NULL;
    tf24_error error = tf24_set_hand_text(subject, hand);
    error = error ? error : tf24_find(subject, &verdict, &solution);
    return error ? error : tf24_format(subject, solution, TF24_STYLE_LATEX, &text);
}

static tf24_error solve_and_list(tf24_solver *subject)
{
    tf24_error error = tf24_set_target_text(subject, "２４");
    error = error ? error : show(subject, "0.5，3，8，2");
    error = error ? error : tf24_set_hand_text(subject, "0 2 3 5 7 11 = 0");
    error = error ? error : tf24_list(subject, ignore_solution, NULL);
    tf24_set_option(subject, TF24_OPTION_CLOSEST, true);
    return error ? error : show(subject, "2 3 5 7 11 = 9999");
}

Test(allocation, solving)
{
    fail_each_allocation(solve_and_list, TF24_OK, 20);
}

static bool ignore_value(void *context, mpq_srcptr value, const tf24_solution *solution)
{
    (void)value;
    return ignore_solution(context, solution);
}

static tf24_error play_wider_game(tf24_solver *subject)
{
    tf24_set_option(subject, TF24_OPTION_JOIN, true);
    tf24_error error = tf24_set_operators_text(subject, "+-*/^!r");
    error = error ? error : show(subject, "4 4 4 = 46");
    error = error ? error : tf24_list(subject, ignore_solution, NULL);
    return error ? error : tf24_reach(subject, TF24_REACH_ALL, 0, 0, ignore_value, NULL);
}

Test(allocation, wider_games)
{
    fail_each_allocation(play_wider_game, TF24_OK, 5);
}

/* A helper's failure need not stop the search, but it must not change the verdict. */
Test(allocation, starting_threads)
{
    unsigned failures = 0;
    for (long doomed = 1; doomed < 400; doomed += 7) {
        const long blocks_before = live_blocks;
        tf24_solver *subject = tf24_solver_new();
        tf24_set_option(subject, TF24_OPTION_JOBS, 3);
        tf24_set_hand_text(subject, "102 203 305 407 511 613 717 = 99991");
        tf24_verdict verdict = TF24_YES;
        countdown = doomed;
        const tf24_error error = tf24_solve(subject, &verdict);
        countdown = 0;
        tf24_solver_free(subject);
        cr_assert_eq(live_blocks, blocks_before);
        cr_assert(error ? error == TF24_ERROR_MEMORY && verdict == TF24_UNKNOWN
                        : verdict == TF24_NO);
        failures += error != TF24_OK;
    }
    cr_assert_gt(failures, 0);
}

static tf24_error fill_cache(tf24_solver *subject)
{
    tf24_verdict verdict = TF24_UNKNOWN;
    tf24_error error = tf24_set_hand_text(subject, "4 7");
    for (int i = 0; i < 3000 && !error; i++)
        error = tf24_solve(subject, &verdict);
    return error;
}

Test(allocation, caching)
{
    fail_each_allocation(fill_cache, TF24_OK, 2);
}

static bool ignore_field(void *context, const char *field)
{
    (void)context;
    return field != NULL;
}

static bool ignore_step(void *context, const tf24_step *step)
{
    (void)context;
    return step != NULL;
}

static tf24_error check_rate_and_misread(tf24_solver *subject)
{
    tf24_reason reason = TF24_UNGRADED;
    tf24_level level = TF24_UNRATED;
    double score = 0;
    tf24_error error = tf24_set_hand_text(subject, "１ 2 3 4 5");
    error = error ? error : tf24_check(subject, "4×6", &reason);
    error = error ? error : tf24_check(subject, "none", &reason);
    error = error ? error : tf24_moves(subject, ignore_step, NULL);
    error = error ? error : tf24_trace(subject, "1+2=3, x3=8, 7+7=14", 19, ignore_step, NULL);
    tf24_set_option(subject, TF24_OPTION_EXTRACT, true);
    error = error ? error
                  : tf24_check(subject, "{\"formula\": \"1+2=3, \\u00d73=9, 9+4+5=18\"}", &reason);
    error = error ? error : tf24_rate(subject, &level, &score);
    error = error ? error : tf24_split(subject, "１ 2", ignore_field, NULL);
    return error ? error
                 : tf24_set_hand_text(subject,
                                      "1000000000000000000000000,5000000000000000000000000 2 3");
}

Test(allocation, checking_rating_and_messages)
{
    fail_each_allocation(check_rate_and_misread, TF24_ERROR_AMBIGUOUS, 8);
}

static bool ignore_puzzle(void *context, tf24_solver *holder)
{
    (void)context;
    return holder != NULL;
}

static bool keep_total(void *total, mpq_srcptr target, const tf24_tally *tally)
{
    (void)target;
    *(uint64_t *)total = tally->solvable_hands;
    return true;
}

static tf24_error count_and_deal(tf24_solver *subject)
{
    tf24_deck *deck = tf24_deck_new(TF24_DECK_CARDS);
    if (!deck)
        return TF24_ERROR_MEMORY;
    tf24_deck_set_size(deck, 3);
    tf24_deck_set_targets(deck, 1, 16);
    tf24_set_option(subject, TF24_OPTION_NO_FRACTIONS, true);
    uint64_t solvable = 0;
    tf24_error error = tf24_census(subject, deck, false, keep_total, &solvable);
    cr_assert(error || solvable == 2647);
    has_coped = !error && countdown <= 0;
    tf24_deck_set_targets(deck, 24, 24);
    error = error ? error : tf24_census(subject, deck, true, keep_total, &solvable);
    error = error ? error : tf24_set_hand_text(subject, "1 4 6");
    error = error ? error : tf24_deck_exclude(deck, subject);
    error =
        error ? error : tf24_deal(subject, deck, TF24_WANT_SOLVABLE, 1, 999, ignore_puzzle, NULL);
    tf24_deck_free(deck);
    return error;
}

Test(allocation, dealing_and_counting)
{
    fail_each_allocation(count_and_deal, TF24_ERROR_EXHAUSTED, 20);
}
