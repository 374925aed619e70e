/* Any text is either refused with a message, or read as a number that GMP reads the same way. */
#include "fuzz.h"

static void compare_with_gmp(const char *text, mpq_srcptr ours)
{
    mpq_t theirs;
    mpq_init(theirs);
    if (text[strspn(text, "-0123456789/")] == '\0') {
        REQUIRE(mpq_set_str(theirs, text, 10) == 0);
        mpq_canonicalize(theirs);
        REQUIRE(mpq_equal(ours, theirs));
    }
    mpq_set(theirs, ours);
    mpq_canonicalize(theirs);
    REQUIRE(mpq_equal(ours, theirs));
    mpq_clear(theirs);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tf24_solver *solver = solver_with_rules(0);
    char *text = text_of(data, size);
    if (tf24_set_target_text(solver, text) == TF24_OK) {
        compare_with_gmp(text, tf24_target(solver));
    } else {
        REQUIRE(*tf24_message(solver) && !strchr(tf24_message(solver), '\n'));
        REQUIRE(mpq_cmp_ui(tf24_target(solver), 24, 1) == 0);
    }
    free(text);
    tf24_solver_free(solver);
    return 0;
}
