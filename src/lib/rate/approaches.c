#include "lib/rate/approaches.h"

#include <math.h>

struct visit {
    const struct puzzle *puzzle;
    approach_visitor *visitor;
    void *context;
    struct approach of_hand; /* without orders until the first solution */
};

static bool is_one(mpq_srcptr number)
{
    return rational_is_whole(number) && integer_is_one(mpq_numref(number));
}

static double size_of(mpq_srcptr number)
{
    static const double largest = 1e9; /* keeps huge numbers finite, and all alike */
    return log1p(fmin(fabs(mpq_get_d(number)), largest));
}

static bool is_factor(mpq_srcptr number, mpq_srcptr target)
{
    return rational_is_whole(number) && rational_is_whole(target) &&
           mpz_cmpabs_ui(mpq_numref(number), 1) > 0 &&
           mpz_divisible_p(mpq_numref(target), mpq_numref(number));
}

static void describe_hand(double *traits, const struct puzzle *puzzle)
{
    const struct card *sorted[TF24_MAX_NUMBERS];
    puzzle_sort_cards(sorted, puzzle);
    for (size_t i = 0; i < puzzle->size; i++) {
        const mpq_srcptr card = sorted[i]->value;
        traits[TRAIT_ONES] += is_one(card);
        traits[TRAIT_DIFFERENT_CARDS] += i == 0 || !mpq_equal(card, sorted[i - 1]->value);
        traits[TRAIT_SIZE_OF_CARDS] += size_of(card);
    }
}

static void describe_step(double *traits, const struct step *step, bool is_last)
{
    const mpq_srcptr left = operand_value(step->left);
    const mpq_srcptr right =
        operand_value(step->op->position == POSITION_BETWEEN ? step->right : step->left);
    const bool changes_nothing = mpq_equal(step->result, left) || mpq_equal(step->result, right);
    const bool multiplies = step->op->id == TF24_MULTIPLY && !changes_nothing;
    traits[TRAIT_MAKES_ONE] += is_one(step->result) && !changes_nothing;
    traits[TRAIT_DIVIDES_EQUALS] += step->op->id == TF24_DIVIDE && mpq_equal(left, right);
    /* No times are known for the other operators. Each counts as two divisions more. */
    if (!(step->op->id & ARITHMETIC))
        traits[TRAIT_DIVIDES] += 2;
    if (step->op->id == TF24_DIVIDE)
        traits[TRAIT_DIVIDES] = fmax(traits[TRAIT_DIVIDES], 1);
    if (step->op->id != TF24_ADD)
        traits[TRAIT_ONLY_ADDS] = 0;
    if (!rational_is_whole(step->result))
        traits[TRAIT_NEEDS_FRACTION] = 1;
    if (is_last) {
        const bool joins_results = step->left.step && step->right.step;
        traits[TRAIT_ENDS_TIMES_CARD] = multiplies && !joins_results;
        traits[TRAIT_ENDS_IN_SUM_OF_RESULTS] = step->op->priority == PRIORITY_SUM && joins_results;
    } else {
        traits[TRAIT_LEAVES_CARD_RANGE] += mpq_cmp_ui(step->result, HIGHEST_RANK, 1) > 0;
        traits[TRAIT_MULTIPLIES_EARLY] += multiplies;
    }
}

/* The hook length formula: n steps have n! orders over the product of their subtrees' sizes. */
static double count_orders(const tf24_solution *solution, const struct step *opening)
{
    unsigned sizes[MOST_STEPS];
    double orders = 1;
    unsigned counted = 0;
    for (size_t i = 0; i < solution->length; i++) {
        const struct step *step = &solution->steps[i];
        sizes[i] = 0;
        if (step == opening)
            continue;
        sizes[i] = 1 + (step->left.step ? sizes[step->left.step - solution->steps] : 0) +
                   (step->right.step ? sizes[step->right.step - solution->steps] : 0);
        orders = orders * ++counted / sizes[i];
    }
    return orders;
}

static bool visit_solution(void *context, const tf24_solution *solution)
{
    struct visit *visit = context;
    if (visit->of_hand.orders == 0)
        describe_hand(visit->of_hand.traits, visit->puzzle);
    visit->of_hand.orders = 1;
    struct approach approach = visit->of_hand;
    double *traits = approach.traits;
    if (solution->length == 0)
        visit->visitor(visit->context, &approach);
    traits[TRAIT_ONLY_ADDS] = 1;
    for (size_t i = 0; i < solution->length; i++)
        describe_step(traits, &solution->steps[i], i + 1 == solution->length);
    for (size_t i = 0; i < solution->length; i++) {
        const struct step *opening = &solution->steps[i];
        if (opening->left.step || opening->right.step)
            continue;
        approach.orders = count_orders(solution, opening);
        traits[TRAIT_SIZE_OF_OPENING] = size_of(opening->result);
        traits[TRAIT_OPENS_WITH_FACTOR] =
            is_factor(opening->result, operand_value(solution->whole));
        traits[TRAIT_OPENS_BY_ADDING] = opening->op->id == TF24_ADD;
        visit->visitor(visit->context, &approach);
    }
    return true;
}

tf24_error approaches_visit(struct engine *engine, const struct puzzle *puzzle,
                            approach_visitor *visitor, void *context)
{
    assert(puzzle->size <= TF24_MAX_RATED_NUMBERS);
    return engine_list(engine, puzzle, LIST_EVERY, visit_solution,
                       &(struct visit){.puzzle = puzzle, .visitor = visitor, .context = context});
}
