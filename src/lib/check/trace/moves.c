#include "lib/check/trace/moves.h"

#include "lib/text/format.h"

struct move_lister {
    struct checker *checker;
    struct step_report *report;
    const struct card *arranged[TF24_MAX_NUMBERS];
    mpq_srcptr values[TF24_MAX_NUMBERS];
    unsigned usable_sets; /* of engine_usable_sets, or 0 if the hand has no solution */
    unsigned chosen;      /* the cards of the present move */
    bool may_be_live;
    struct card_table table;
    tf24_solution trail;
};

static bool goes_on(const struct move_lister *lister)
{
    return !lister->checker->error && !lister->report->is_ended;
}

static void write_move(struct buffer *text, const tf24_solution *trail,
                       const struct checker *checker)
{
    format_solution(text, trail, checker->puzzle, checker->rules, TF24_STYLE_STEPS, 0);
    if (!trail->whole.step) {
        buffer_add_char(text, '=');
        buffer_add_rational(text, operand_value(trail->whole));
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
    struct card_table after;
    table_after(&after, &lister->table, lister->chosen, result, 0, checker->rules);
    const tf24_step_verdict verdict =
        lister->may_be_live ? table_judge(checker, &after) : TF24_STEP_DEAD;
    buffer_clear(&checker->step_text);
    write_move(&checker->step_text, &lister->trail, checker);
    table_report(checker, &after, lister->report, &(tf24_step){.verdict = verdict});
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

/* Among equal cards only the first ones are chosen, so that no move is listed twice. If the
 * order is kept, the chosen cards must be neighbours. */
static bool is_new_choice(const struct move_lister *lister, unsigned chosen)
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
    if (chosen != 0 && is_new_choice(lister, chosen)) {
        unsigned given = 0;
        for (unsigned rest = chosen; rest;)
            given |= 1U << (lister->arranged[bits_take(&rest)] - lister->checker->puzzle->cards);
        lister->chosen = chosen;
        lister->may_be_live = lister->usable_sets >> given % (1U << CLASSIC_SIZE) & 1;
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
    checker_begin(checker);
    table_of_hand(&lister.table, checker);
    puzzle_arrange_cards(lister.arranged, checker->puzzle, checker->rules);
    for (size_t i = 0; i < checker->puzzle->size; i++)
        lister.values[i] = lister.arranged[i]->value;
    trail_init(&lister.trail);
    tf24_verdict verdict = TF24_UNKNOWN;
    checker->error = engine_decide(checker->engine, checker->puzzle, &verdict);
    lister.usable_sets =
        verdict == TF24_YES ? engine_usable_sets(checker->engine, checker->puzzle) : 0;
    try_choices(&lister, 0, 0, false);
    trail_free(&lister.trail);
    return checker_end(checker);
}
