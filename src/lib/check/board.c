#include "lib/check/board.h"

void board_clear(struct checker *checker)
{
    puzzle_clear_hand(&checker->board);
    mpq_set(checker->board.usual_target, puzzle_target(checker->puzzle));
}

void board_add(struct checker *checker, mpq_srcptr number, bool is_result)
{
    assert(checker->board.size < TF24_MAX_NUMBERS);
    checker->board.cards[checker->board.size].is_result =
        is_result && (checker->rules->join || checker->rules->points);
    mpq_set(checker->board.cards[checker->board.size++].value, number);
}

tf24_step_verdict board_judge(struct checker *checker)
{
    const struct puzzle *board = &checker->board;
    tf24_verdict verdict = TF24_UNKNOWN;
    if (board->size > 1 || !rules_are_arithmetic(checker->rules))
        checker->error = engine_decide(checker->engine, board, &verdict);
    return verdict == TF24_YES ||
                   (board->size == 1 && mpq_equal(board->cards[0].value, puzzle_target(board)))
               ? TF24_STEP_LIVE
               : TF24_STEP_DEAD;
}

void board_report(struct checker *checker, struct step_report *report, const char *text,
                  tf24_step_verdict verdict, const char *explanation)
{
    const struct card *sorted[TF24_MAX_NUMBERS];
    mpq_srcptr left[TF24_MAX_NUMBERS];
    unsigned results = 0;
    puzzle_arrange_cards(sorted, &checker->board, checker->rules);
    for (size_t i = 0; i < checker->board.size; i++) {
        left[i] = sorted[i]->value;
        results |= (unsigned)sorted[i]->is_result << i;
    }
    if (!checker->error)
        report->is_ended =
            !report->callback(report->context, &(tf24_step){text, verdict, checker->board.size,
                                                            left, explanation, results});
}

const char *tf24_step_verdict_name(tf24_step_verdict verdict)
{
    static const char *const names[] = {[TF24_STEP_LIVE] = "live",
                                        [TF24_STEP_DEAD] = "dead",
                                        [TF24_STEP_FALSE] = "false",
                                        [TF24_STEP_ILLEGAL] = "illegal"};
    return (size_t)verdict < COUNT_OF(names) ? names[verdict] : "unknown";
}
