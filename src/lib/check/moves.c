#include "lib/check/moves.h"

#include "lib/text/format.h"

struct move_lister {
    struct checker *checker;
    struct step_report *report;
    const struct card *arranged[TF24_MAX_NUMBERS];
    mpq_srcptr values[TF24_MAX_NUMBERS];
    tf24_verdict verdict; /* on the whole hand */
    unsigned chosen;      /* the cards of the present move */
    struct buffer text;
    tf24_solution trail;
};

static bool goes_on(const struct move_lister *lister)
{
    return !lister->checker->error && !lister->report->is_ended;
}

/* Where the order is kept, the result takes its cards' place, and any card between them is lost. */
static void lay_board(const struct move_lister *lister, mpq_srcptr result)
{
    struct checker *checker = lister->checker;
    board_clear(checker);
    for (unsigned i = 0; i < checker->puzzle->size; i++) {
        const bool is_between = lister->chosen >> i != 0 && lister->chosen % (1U << i) != 0;
        if (1U << i == (lister->chosen & -lister->chosen))
            board_add(checker, result, true);
        else if (!(lister->chosen >> i & 1) && !(checker->rules->ordered && is_between))
            board_add(checker, lister->values[i], lister->arranged[i]->is_result);
    }
}

static void try_move(struct move_lister *lister, const struct expression *move)
{
    struct checker *checker = lister->checker;
    if (!goes_on(lister) ||
        !trail_replay_part(&lister->trail, move, lister->arranged, checker->puzzle, checker->rules))
        return;
    const mpq_srcptr result = operand_value(lister->trail.whole);
    if (move->a && !move->b && mpq_equal(result, lister->values[move->a->branch]))
        return;
    lay_board(lister, result);
    const tf24_step_verdict verdict =
        lister->verdict == TF24_YES ? board_judge(checker) : TF24_STEP_DEAD;
    buffer_clear(&lister->text);
    format_solution(&lister->text, &lister->trail, checker->puzzle, checker->rules,
                    TF24_STYLE_STEPS, 0);
    if (!move->a) {
        buffer_add_char(&lister->text, '=');
        buffer_add_rational(&lister->text, result);
    }
    checker->error = lister->text.failed ? TF24_ERROR_MEMORY : checker->error;
    board_report(checker, lister->report, buffer_text(&lister->text), verdict, NULL);
}

static bool try_numeral(void *context, numeral written, mpq_srcptr value)
{
    struct move_lister *lister = context;
    if (value)
        try_move(lister,
                 &(struct expression){.branch = written,
                                      .numbers = (uint8_t)__builtin_popcount(lister->chosen)});
    return goes_on(lister);
}

static void try_operators(struct move_lister *lister)
{
    unsigned rest = lister->chosen;
    struct expression a = {.branch = bits_take(&rest), .numbers = 1};
    struct expression b = {.branch = rest ? bits_take(&rest) : a.branch, .numbers = 1};
    const bool is_pair = b.branch != a.branch;
    for (const struct op *op = operator_table; op->id && !rest; op++) {
        struct expression step = {.a = &a,
                                  .b = is_pair ? &b : NULL,
                                  .op = (uint8_t)(op - operator_table),
                                  .b_first = true};
        if (is_pair != (op->position == POSITION_BETWEEN))
            continue;
        if (!operator_commutes(op) &&
            !mpq_equal(lister->values[a.branch], lister->values[b.branch]))
            try_move(lister, &step);
        step.b_first = false;
        try_move(lister, &step);
    }
}

/* Of equal cards the first ones are chosen, and in a fixed order only neighbours can be. */
static bool is_own_choice(const struct move_lister *lister, unsigned chosen)
{
    const struct rules *rules = lister->checker->rules;
    if (rules->ordered)
        return rules->subset || ((chosen + (chosen & -chosen)) & chosen) == 0;
    for (unsigned i = 1; i < lister->checker->puzzle->size; i++)
        if ((chosen >> (i - 1) & 3) == 2 && mpq_equal(lister->values[i], lister->values[i - 1]) &&
            lister->arranged[i]->is_result == lister->arranged[i - 1]->is_result)
            return false;
    return true;
}

/* Tries the cards chosen, and then each way of adding later ones. */
static void try_choices(struct move_lister *lister, unsigned chosen, unsigned next, bool has_result)
{
    const struct rules *rules = lister->checker->rules;
    if (chosen != 0 && is_own_choice(lister, chosen)) {
        lister->chosen = chosen;
        try_operators(lister);
        if (!has_result)
            numerals_visit(chosen, lister->values, rules, try_numeral, lister);
    }
    for (; next < lister->checker->puzzle->size && goes_on(lister) &&
           (rules->join || __builtin_popcount(chosen) < 2);
         next++)
        try_choices(lister, chosen | 1U << next, next + 1,
                    has_result || lister->arranged[next]->is_result);
}

tf24_error moves_list(struct checker *checker, struct step_report *report)
{
    struct move_lister lister;
    lister.checker = checker;
    lister.report = report;
    lister.text = (struct buffer){0};
    puzzle_arrange_cards(lister.arranged, checker->puzzle, checker->rules);
    for (size_t i = 0; i < checker->puzzle->size; i++)
        lister.values[i] = lister.arranged[i]->value;
    trail_init(&lister.trail);
    checker->error = engine_decide(checker->engine, checker->puzzle, &lister.verdict);
    try_choices(&lister, 0, 0, false);
    trail_free(&lister.trail);
    buffer_free(&lister.text);
    return checker->error;
}
