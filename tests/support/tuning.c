#include "tuning.h"

atomic_uint methods_run;

void tune(struct tuning tuning)
{
    tuning.methods_run = &methods_run;
    solver->settings.tuning = tuning;
    methods_run = 0;
}

static void describe_as_tuned(struct buffer *text, const char *puzzle, bool lists)
{
    set_hand(puzzle);
    buffer_clear(text);
    if (lists)
        list_solutions(text);
    const char *solution = solution_of(puzzle, TF24_STYLE_FULL);
    buffer_add_text(text, solution ? solution : "no");
    if (!tf24_get_option(solver, TF24_OPTION_CLOSEST))
        cr_assert_eq(verdict_of(puzzle), solution ? TF24_YES : TF24_NO);
}

void describe(struct buffer *text, const char *puzzle, struct tuning tuning, bool lists)
{
    tune(tuning);
    describe_as_tuned(text, puzzle, lists);
}

bool agree_with_plain(const char *puzzle, bool lists, const struct tuning *tunings, size_t count)
{
    struct buffer plain = {0};
    struct buffer fast = {0};
    describe(&plain, puzzle, (struct tuning){.plain = true}, lists);
    cr_assert_eq(methods_run, 0);
    for (size_t i = 0; i < count; i++) {
        solver->settings.tuning = tunings[i];
        solver->settings.tuning.methods_run = &methods_run;
        describe_as_tuned(&fast, puzzle, lists);
        cr_assert_str_eq(buffer_text(&fast), buffer_text(&plain), "%s, tuning %zu", puzzle, i);
    }
    const bool is_solvable = strcmp(buffer_text(&plain), "no") != 0;
    buffer_free(&plain);
    buffer_free(&fast);
    return is_solvable;
}

void plant_solution(size_t size, unsigned long least, size_t choices)
{
    mpq_t cards[TF24_MAX_NUMBERS];
    mpq_t pile[TF24_MAX_NUMBERS];
    mpq_srcptr hand[TF24_MAX_NUMBERS];
    for (size_t i = 0; i < size; i++) {
        mpq_inits(cards[i], pile[i], NULL);
        mpq_set_ui(cards[i], least + random_below(choices), 1);
        mpq_set(pile[i], cards[i]);
        hand[i] = cards[i];
    }
    for (size_t count = size; count > 1; count--) {
        mpq_swap(pile[random_below(count)], pile[count - 1]);
        mpq_ptr left = pile[random_below(count - 1)];
        /* Instead of dividing by zero, it leaves the left side as it is: it adds the zero. */
        operator_table[random_below(4)].apply(left, left, pile[count - 1]);
    }
    cr_assert(!tf24_set_hand(solver, hand, size) && !tf24_set_target(solver, pile[0]));
    for (size_t i = 0; i < size; i++)
        mpq_clears(cards[i], pile[i], NULL);
}
