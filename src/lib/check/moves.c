#include "lib/check/moves.h"

#include "lib/text/format.h"

struct move_lister {
    struct checker *checker;
    struct step_report *report;
    const struct card *sorted[TF24_MAX_NUMBERS];
    tf24_verdict verdict; /* on the whole hand */
    tf24_solution trail;
    struct buffer text;
};

static void try_move(struct move_lister *lister, size_t a, size_t b, enum move move)
{
    struct checker *checker = lister->checker;
    struct step *step = lister->trail.steps;
    const bool swap = move_puts_b_first(move);
    step->op = move_operator(move);
    step->left.card = lister->sorted[swap ? b : a];
    step->right.card = lister->sorted[swap ? a : b];
    if ((swap && mpq_equal(step->left.card->value, step->right.card->value)) ||
        !move_apply(step->result, move, lister->sorted[a]->value, lister->sorted[b]->value) ||
        !rules_allow(checker->rules, step->result))
        return;
    board_clear(checker);
    board_add(checker, step->result);
    for (size_t i = 0; i < checker->puzzle->size; i++)
        if (i != a && i != b)
            board_add(checker, lister->sorted[i]->value);
    const tf24_step_verdict verdict =
        lister->verdict == TF24_YES ? board_judge(checker) : TF24_STEP_DEAD;
    buffer_clear(&lister->text);
    format_solution(&lister->text, &lister->trail, checker->puzzle, TF24_STYLE_STEPS, 0);
    checker->error = lister->text.failed ? TF24_ERROR_MEMORY : checker->error;
    board_report(checker, lister->report, buffer_text(&lister->text), verdict, NULL);
}

static bool repeats(const struct move_lister *lister, size_t index, size_t first)
{
    return index > first &&
           mpq_equal(lister->sorted[index]->value, lister->sorted[index - 1]->value);
}

tf24_error moves_list(struct checker *checker, struct step_report *report)
{
    struct move_lister lister = {checker, report, .trail.length = 1};
    const size_t size = checker->puzzle->size;
    puzzle_sort_cards(lister.sorted, checker->puzzle);
    trail_init(&lister.trail);
    checker->error = engine_decide(checker->engine, checker->puzzle, &lister.verdict);
    for (size_t a = 0; a < size; a++)
        for (size_t b = a + 1; b < size && !repeats(&lister, a, 0); b++)
            for (unsigned moves = repeats(&lister, b, a + 1) ? 0 : moves_allowed(checker->rules);
                 moves && !checker->error && !report->is_ended;)
                try_move(&lister, a, b, bits_take(&moves));
    trail_free(&lister.trail);
    buffer_free(&lister.text);
    return checker->error;
}
