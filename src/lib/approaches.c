#include "lib/approaches.h"

#include "lib/solver.h"

#include <math.h>

enum { HIGHEST_CARD = 13 };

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

static void describe_hand(double *traits, const tf24_solver *solver)
{
    for (size_t i = 0; i < solver->puzzle.size; i++) {
        const mpq_srcptr card = solver->sorted[i]->value;
        traits[TRAIT_ONES] += is_one(card);
        traits[TRAIT_DIFFERENT_CARDS] += i == 0 || !mpq_equal(card, solver->sorted[i - 1]->value);
        traits[TRAIT_SIZE_OF_CARDS] += size_of(card);
    }
}

static void describe_step(double *traits, const struct step *step, bool is_last)
{
    const mpq_srcptr left = operand_value(step->left);
    const mpq_srcptr right = operand_value(step->right);
    const bool changes_nothing = mpq_equal(step->result, left) || mpq_equal(step->result, right);
    const bool multiplies = step->op == TF24_MULTIPLY && !changes_nothing;
    traits[TRAIT_MAKES_ONE] += is_one(step->result) && !changes_nothing;
    traits[TRAIT_DIVIDES_EQUALS] += step->op == TF24_DIVIDE && mpq_equal(left, right);
    if (step->op == TF24_DIVIDE)
        traits[TRAIT_DIVIDES] = 1;
    if (step->op != TF24_ADD)
        traits[TRAIT_ONLY_ADDS] = 0;
    if (!rational_is_whole(step->result))
        traits[TRAIT_NEEDS_FRACTION] = 1;
    if (is_last) {
        const bool joins_results = step->left.step && step->right.step;
        traits[TRAIT_ENDS_TIMES_CARD] = multiplies && !joins_results;
        traits[TRAIT_ENDS_IN_SUM_OF_RESULTS] = operator_is_additive(step->op) && joins_results;
    } else {
        traits[TRAIT_LEAVES_CARD_RANGE] += mpq_cmp_ui(step->result, HIGHEST_CARD, 1) > 0;
        traits[TRAIT_MULTIPLIES_EARLY] += multiplies;
    }
}

/* The hook length formula: n steps have n! orders over the product of their subtrees' sizes. */
static double count_orders(const tf24_solution *solution, const struct step *opening)
{
    unsigned sizes[TF24_MAX_NUMBERS];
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

static void visit_solution(const tf24_solution *solution, struct approach approach,
                           approach_visitor *visit, void *context)
{
    double *traits = approach.traits;
    if (solution->length == 0)
        visit(context, &approach);
    traits[TRAIT_ONLY_ADDS] = 1;
    for (size_t i = 0; i < solution->length; i++)
        describe_step(traits, &solution->steps[i], i + 1 == solution->length);
    for (size_t i = 0; i < solution->length; i++) {
        const struct step *opening = &solution->steps[i];
        if (opening->left.step || opening->right.step)
            continue;
        approach.orders = count_orders(solution, opening);
        traits[TRAIT_SIZE_OF_OPENING] = size_of(opening->result);
        traits[TRAIT_OPENS_WITH_FACTOR] = is_factor(opening->result, tf24_solution_value(solution));
        traits[TRAIT_OPENS_BY_ADDING] = opening->op == TF24_ADD;
        visit(context, &approach);
    }
}

tf24_error approaches_visit(tf24_solver *solver, approach_visitor *visit, void *context)
{
    if (solver->puzzle.size > TF24_MAX_RATED_NUMBERS)
        return solver_fail(solver, TF24_ERROR_LIMIT, "only hands of up to %d numbers can be rated",
                           TF24_MAX_RATED_NUMBERS);
    struct findings findings;
    tf24_error error = solver_ask(solver, KEEP_EVERY, false, &findings);
    struct approach approach = {.orders = 1};
    if (findings.count > 0)
        describe_hand(approach.traits, solver);
    for (size_t i = 0; i < findings.count && !error; i++) {
        error = solver_adopt(solver, findings.forms[i], true);
        if (!error)
            visit_solution(&solver->solution, approach, visit, context);
    }
    search_release(&solver->search);
    return error;
}
