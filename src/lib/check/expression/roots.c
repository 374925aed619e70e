#include "lib/check/expression/roots.h"

enum { HIGHEST_DEGREE = 1 << 16 };

/* As a struct root, but with its own base. */
struct own_root {
    mpq_t base;
    unsigned long degree;
};

/* The result has the base's sign. */
static enum outcome raise_magnitude(mpq_ptr result, mpq_srcptr base, mpq_srcptr exponent)
{
    const int sign = mpq_sgn(base);
    mpq_abs(result, base);
    const enum outcome outcome = operator_of(TF24_POWER)->apply(result, result, exponent);
    if (sign < 0)
        mpq_neg(result, result);
    return outcome;
}

static enum outcome raise_to(mpq_ptr result, mpq_srcptr base, unsigned long above,
                             unsigned long below)
{
    struct word_view view;
    return raise_magnitude(result, base, fraction_view(&view, (int64_t)above, (int64_t)below));
}

static void lower_degree(struct own_root *root)
{
    unsigned long rest = root->degree;
    for (unsigned long prime = 2; rest > 1; prime++)
        for (; rest % prime == 0; rest /= prime)
            if (raise_to(root->base, root->base, 1, prime) == OUTCOME_EXACT)
                root->degree /= prime;
}

/* Multiplies or divides, after bringing both roots to one degree. */
static enum outcome multiply_roots(const struct op *op, struct own_root *result, struct root left,
                                   struct root right)
{
    unsigned long degree = left.degree;
    while (degree % right.degree != 0 && degree <= HIGHEST_DEGREE)
        degree += left.degree;
    if (degree > HIGHEST_DEGREE)
        return OUTCOME_TOO_LARGE;
    mpq_t other;
    mpq_init(other);
    enum outcome outcome = raise_to(other, right.base, degree / right.degree, 1);
    outcome = outcome ? outcome : raise_to(result->base, left.base, degree / left.degree, 1);
    outcome = outcome ? outcome : op->apply(result->base, result->base, other);
    mpq_clear(other);
    result->degree = degree;
    lower_degree(result);
    return outcome;
}

/* Two roots are alike if their ratio r is rational, and then a + b is (r + 1) * b. */
static enum outcome add_roots(const struct op *op, struct own_root *result, struct root left,
                              struct root right)
{
    struct word_view one;
    if (rational_is_zero(right.base)) {
        mpq_set(result->base, left.base);
        result->degree = left.degree;
        return OUTCOME_EXACT;
    }
    const enum outcome outcome = multiply_roots(operator_of(TF24_DIVIDE), result, left, right);
    if (outcome)
        return outcome;
    if (result->degree > 1) {
        result->degree = UNLIKE_TERMS;
        return OUTCOME_EXACT;
    }
    op->apply(result->base, result->base, rational_view(&one, 1));
    return multiply_roots(operator_of(TF24_MULTIPLY), result, (struct root){result->base, 1},
                          right);
}

static enum outcome raise_root(struct own_root *result, struct root root, mpq_srcptr exponent)
{
    if (mpq_sgn(root.base) < 0 ? !rational_is_whole(exponent)
                               : rational_is_zero(root.base) && mpq_sgn(exponent) < 0)
        return OUTCOME_UNDEFINED;
    const bool is_even = mpz_even_p(mpq_numref(exponent));
    struct word_view view;
    mpq_t whole;
    mpq_init(whole);
    mpq_div(whole, exponent, rational_view(&view, (int64_t)root.degree));
    const bool fits = mpz_cmp_ui(mpq_denref(whole), HIGHEST_DEGREE) <= 0;
    result->degree = fits ? mpz_get_ui(mpq_denref(whole)) : 1;
    mpz_set_ui(mpq_denref(whole), 1);
    const enum outcome outcome =
        fits ? raise_magnitude(result->base, root.base, whole) : OUTCOME_TOO_LARGE;
    mpq_clear(whole);
    if (is_even)
        mpq_abs(result->base, result->base);
    lower_degree(result);
    return outcome;
}

/* A sum of unlike terms stays irrational under a root, or a step with a rational other than 0. Any
 * other step might make it rational again. */
static enum outcome keep_unlike_terms(const struct op *op, struct root left, struct root right)
{
    const struct root other = left.degree == UNLIKE_TERMS ? right : left;
    if (op->position == POSITION_BEFORE)
        return OUTCOME_EXACT;
    if (other.degree != 1)
        return OUTCOME_UNDECIDED;
    if (op->id == TF24_POWER)
        return mpz_cmpabs_ui(mpq_numref(other.base), 1) == 0 ? OUTCOME_EXACT : OUTCOME_UNDECIDED;
    if (op->priority == PRIORITY_SUM || !rational_is_zero(other.base))
        return OUTCOME_EXACT;
    return op->id == TF24_DIVIDE && right.degree == 1 ? OUTCOME_UNDEFINED : OUTCOME_UNDECIDED;
}

static enum outcome apply(const struct op *op, struct own_root *result, struct root left,
                          struct root right)
{
    struct word_view half;
    if (op->position == POSITION_AFTER)
        return OUTCOME_UNDEFINED;
    if (op->id == TF24_POWER && right.degree != 1)
        return OUTCOME_UNDECIDED;
    if (left.degree == UNLIKE_TERMS || right.degree == UNLIKE_TERMS)
        return keep_unlike_terms(op, left, right);
    if (op->id == TF24_NEGATE) {
        result->degree = left.degree;
        return op->apply(result->base, left.base, left.base);
    }
    if (op->id == TF24_POWER || op->id == TF24_SQUARE_ROOT)
        return raise_root(result, left,
                          op->id == TF24_POWER ? right.base : fraction_view(&half, 1, 2));
    return op->priority == PRIORITY_SUM ? add_roots(op, result, left, right)
                                        : multiply_roots(op, result, left, right);
}

enum outcome roots_apply(const struct op *op, struct root *left, struct root right, mpq_ptr storage)
{
    struct own_root result = {.degree = UNLIKE_TERMS};
    mpq_init(result.base);
    const enum outcome outcome = apply(op, &result, *left, right);
    mpq_swap(storage, result.base);
    mpq_clear(result.base);
    *left = (struct root){storage, result.degree};
    return outcome;
}
