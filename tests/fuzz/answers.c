/* A byte of rules, a byte that picks a hand and the grading, then an answer. No expression may be
 * correct for a hand that the solver finds impossible. */
#include "fuzz.h"

#include "lib/api/solver.h"

static bool check_step(void *size_before, const tf24_step *step)
{
    REQUIRE(*step->text && !strchr(step->text, '\n') && step->left_count >= 1);
    REQUIRE(step->left_count <= *(size_t *)size_before);
    REQUIRE(step->verdict <= TF24_STEP_DEAD ? !step->explanation : *step->explanation);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const hands[] = {"1 2 3 4", "3 3 8 8",     "1 1 1 1",     "2 3 = 5",
                                        "4 6",     "1/2 1 2 = 1", "-3 8 = -24",  "-3 8",
                                        "0 0 = 0", "2 3 = -6",    "0.5 6/8 = 2", "1 2 = 4",
                                        "1 3 4 6", "1 2 3 = 7",   "24 1",        "-1/2 2 = 1"};
    if (size < 2)
        return 0;
    tf24_solver *solver = solver_with_rules(data[0]);
    REQUIRE(tf24_set_hand_text(solver, hands[data[1] % 16]) == TF24_OK);
    tf24_set_option(solver, TF24_OPTION_STRICT, data[1] >> 4 & 1);
    tf24_set_option(solver, TF24_OPTION_REQUIRE, data[1] >> 5);
    tf24_set_option(solver, TF24_OPTION_VERDICTS, size % 8 == 1);
    char *text = text_of(data + 2, size - 2);
    tf24_reason reason = TF24_CORRECT;
    const tf24_error error = tf24_check(solver, text, &reason);
    REQUIRE(error == TF24_OK || error == TF24_ERROR_RULES || error == TF24_ERROR_TOO_LARGE);
    REQUIRE((error != TF24_OK) == (reason == TF24_UNGRADED));
    REQUIRE(reason == TF24_CORRECT || *tf24_message(solver));
    REQUIRE(!strchr(tf24_message(solver), '\n'));

    const mpq_srcptr value = tf24_answer_value(solver);
    if (reason == TF24_CORRECT && value && mpq_equal(value, tf24_target(solver)) &&
        !tf24_allows_irrationals(solver)) {
        tf24_verdict verdict = TF24_UNKNOWN;
        REQUIRE(tf24_solve(solver, &verdict) == TF24_OK && verdict == TF24_YES);
    }
    /* The quick scan is only a shortcut. */
    tf24_reason when_whole = TF24_UNGRADED;
    solver->grading.reads_whole = true;
    tf24_check(solver, text, &when_whole);
    REQUIRE(when_whole == reason);
    /* What is right strictly is right. */
    tf24_reason strictly = TF24_UNGRADED;
    tf24_set_option(solver, TF24_OPTION_STRICT, true);
    tf24_set_option(solver, TF24_OPTION_EXTRACT, false);
    if (!tf24_check(solver, text, &strictly) && !(data[0] >> 4 & 1) && data[1] >> 5 == 0)
        REQUIRE(strictly != TF24_CORRECT || reason == TF24_CORRECT);
    size_t hand_size = tf24_hand_size(solver);
    for (int backtracks = 0; backtracks < 2; backtracks++) {
        tf24_set_option(solver, TF24_OPTION_BACKTRACK, backtracks);
        const tf24_error traced = tf24_trace(solver, text, strlen(text), check_step, &hand_size);
        REQUIRE(traced == TF24_OK || traced == TF24_ERROR_RULES);
    }
    const tf24_error ended = tf24_trace_ending(solver, text, strlen(text), check_step, &hand_size);
    REQUIRE(ended == TF24_OK || ended == TF24_ERROR_RULES);
    tf24_text_kind kind = TF24_TEXT_PROSE;
    REQUIRE(tf24_classify(solver, text, strlen(text), &kind) == TF24_OK);
    if (tf24_apply_text(solver, text) == TF24_OK)
        REQUIRE(tf24_undo(solver));
    REQUIRE(tf24_hand_size(solver) == hand_size);
    free(text);
    tf24_solver_free(solver);
    return 0;
}
