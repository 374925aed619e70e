/* A byte of rules, then a line. If that is a small hand, all that tf24 prints for it must check. */
#include "fuzz.h"

enum { LARGEST_SOLVED = 4 };

static void check_every_style(tf24_solver *solver)
{
    for (tf24_style style = TF24_STYLE_FULL; style <= TF24_STYLE_PRETTY; style++) {
        tf24_verdict verdict = TF24_UNKNOWN;
        const tf24_solution *solution = NULL;
        const tf24_error error = tf24_find(solver, &verdict, &solution);
        if (error == TF24_ERROR_RULES)
            return;
        REQUIRE(error == TF24_OK);
        const char *text = "none";
        if (solution)
            REQUIRE(tf24_format(solver, solution, style, &text) == TF24_OK);
        tf24_reason reason = TF24_UNGRADED;
        /* A search that stops at the default bound has not proved that there is no solution. */
        const bool is_proved = solution || tf24_bound(solver) == 0;
        REQUIRE(tf24_check(solver, text, &reason) == (is_proved ? TF24_OK : TF24_ERROR_TOO_LARGE));
        REQUIRE(reason == (is_proved ? TF24_CORRECT : TF24_UNGRADED));
        uint64_t count = 0;
        REQUIRE(tf24_count(solver, &count) == TF24_OK);
        REQUIRE((count > 0) == (verdict == TF24_YES));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    tf24_solver *solver = solver_with_rules(data[0]);
    char *text = text_of(data + 1, size - 1);
    if (tf24_set_hand_text(solver, text) != TF24_OK) {
        REQUIRE(*tf24_message(solver) && !strchr(tf24_message(solver), '\n'));
        REQUIRE(tf24_hand_size(solver) == 0);
    } else if (tf24_hand_size(solver) <= LARGEST_SOLVED) {
        check_every_style(solver);
    }
    free(text);
    tf24_solver_free(solver);
    return 0;
}
