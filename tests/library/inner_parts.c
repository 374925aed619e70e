/* Guards and helpers that no input can reach while the rest of the library is right. */
#include "../support/fixture.h"
#include "lib/api/solver.h"
#include "lib/engine/workspace/context.h"
#include "lib/game/value.h"

SUITE_WITH_SOLVER(inner_parts);

/* Replays `a move b`, with cards and a value given as indexes into "4 6 9 24 = 24". */
static bool replays(size_t a, enum move move, size_t b, size_t value, bool hits_target)
{
    const struct card *sorted[TF24_MAX_NUMBERS];
    puzzle_sort_cards(sorted, &solver->puzzle);
    struct expression cards[] = {{.branch = a, .numbers = 1}, {.branch = b, .numbers = 1}};
    const struct expression step = {.a = &cards[0],
                                    .b = &cards[1],
                                    .value = sorted[value]->value,
                                    .op = (uint8_t)(move_operator(move) - operator_table),
                                    .b_first = move_puts_b_first(move)};
    static tf24_solution trail;
    trail_init(&trail);
    const bool is_legal =
        trail_replay(&trail, &step, sorted, &solver->puzzle, &solver->settings.rules) &&
        trail_hits_target(&trail, &solver->puzzle) == hits_target;
    trail_free(&trail);
    return is_legal;
}

Test(inner_parts, the_final_check_refuses_every_kind_of_bad_solution)
{
    set_hand("4 6 9 24 = 24");
    cr_assert(!replays(0, A_TIMES_B, 1, 3, true), "cards are left over");
    set_option(TF24_OPTION_SUBSET, true);
    cr_assert(replays(0, A_TIMES_B, 1, 3, true) && replays(0, B_OVER_A, 3, 1, false));
    cr_assert(!replays(0, A_PLUS_B, 1, 3, true), "the value is false");
    cr_assert(!replays(0, B_OVER_A, 3, 1, true), "the target is missed");
    cr_assert(!replays(0, A_TIMES_B, 1, 3, false), "the target is hit");
    set_option(TF24_OPTION_OPS, TF24_ADD | TF24_DIVIDE);
    cr_assert(!replays(0, A_TIMES_B, 1, 3, true), "the operator is forbidden");
    set_hand("12 24");
    cr_assert(!replays(0, A_PLUS_B, 0, 1, true), "a card is used twice");
    set_hand("0 24");
    cr_assert(!replays(0, B_OVER_A, 1, 1, true), "it divides by zero");
    set_hand("1/2 1 2 = 1/2");
    cr_assert(replays(1, A_OVER_B, 2, 0, true));
    set_option(TF24_OPTION_NO_FRACTIONS, true);
    cr_assert(!replays(1, A_OVER_B, 2, 0, true), "the step is forbidden");
}

static size_t comparisons;

static int compare_addresses(const void *first, const void *second)
{
    comparisons++;
    return COMPARE(*(const char *const *)first, *(const char *const *)second);
}

Test(inner_parts, a_long_sort_is_right_and_can_be_stopped)
{
    enum { COUNT = 100003 };
    static char things[COUNT];
    static const void *items[COUNT];
    struct limits limits = {.settings = &solver->settings};
    struct search_context context;
    context_init(&context, NULL, &limits);
    context.is_main = true;
    for (size_t i = 0; i < COUNT; i++)
        items[i] = &things[i * 7919 % COUNT];
    context_sort(&context, items, COUNT, sizeof *items, compare_addresses);
    for (size_t i = 0; i < COUNT; i++)
        cr_assert_eq(items[i], &things[i]);
    tf24_cancel(solver);
    comparisons = 0;
    context_sort(&context, items, COUNT, sizeof *items, compare_addresses);
    cr_assert(context.error == TF24_ERROR_CANCELLED && comparisons < COUNT / 4);
    context_free(&context);
}

/* The engines work in words for as long as those do not overflow. */
Test(inner_parts, values_agree_with_gmp_at_the_edges_of_words)
{
    static const char *const texts[] = {"0",
                                        "1",
                                        "-1",
                                        "6",
                                        "-4",
                                        "2147483647",
                                        "-2147483647",
                                        "2147483648",
                                        "-2147483648",
                                        "4294967297",
                                        "3037000500",
                                        "9223372036854775807",
                                        "-9223372036854775808",
                                        "1/9223372036854775807",
                                        "18446744073709551617",
                                        "-18446744073709551617",
                                        "1/3",
                                        "-6/5"};
    static void (*const references[])(mpq_ptr, mpq_srcptr, mpq_srcptr) = {mpq_add, mpq_sub, mpq_mul,
                                                                          mpq_div};
    mpq_t a;
    mpq_t b;
    mpq_t found;
    mpq_t expected;
    mpq_inits(a, b, found, expected, NULL);
    for (size_t i = 0; i < COUNT_OF(texts) * COUNT_OF(texts); i++) {
        mpq_set_str(a, texts[i / COUNT_OF(texts)], 10);
        mpq_set_str(b, texts[i % COUNT_OF(texts)], 10);
        cr_assert_eq(rational_equal(a, b), mpq_equal(a, b) != 0);
        for (size_t op = 0; op < COUNT_OF(references) - rational_is_zero(b); op++) {
            references[op](expected, a, b);
            struct value result;
            cr_assert(value_apply(&result, &operator_table[op], value_of(a), value_of(b), found) &&
                          value_equal(result, value_of(expected)),
                      "%zu %zu", i, op);
        }
    }
    mpq_clears(a, b, found, expected, NULL);
}
