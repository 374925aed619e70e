#include "lib/game/operator.h"

/* A power or a factorial is worked out up to this size, which is over 39,000 digits. */
enum { MOST_BITS = 1 << 17, LARGEST_FACTORIAL = 10000 };

/* GMP's functions for integers are several times faster, as they need no common divisor. */
static inline enum outcome combine(mpq_ptr result, mpq_srcptr left, mpq_srcptr right,
                                   void (*on_integers)(mpz_ptr, mpz_srcptr, mpz_srcptr),
                                   void (*on_rationals)(mpq_ptr, mpq_srcptr, mpq_srcptr))
{
    if (!rational_is_whole(left) || !rational_is_whole(right)) {
        on_rationals(result, left, right);
        return OUTCOME_EXACT;
    }
    on_integers(mpq_numref(result), mpq_numref(left), mpq_numref(right));
    if (!rational_is_whole(result))
        mpz_set_ui(mpq_denref(result), 1);
    return OUTCOME_EXACT;
}

static enum outcome add(mpq_ptr result, mpq_srcptr left, mpq_srcptr right)
{
    return combine(result, left, right, mpz_add, mpq_add);
}

static enum outcome subtract(mpq_ptr result, mpq_srcptr left, mpq_srcptr right)
{
    return combine(result, left, right, mpz_sub, mpq_sub);
}

static enum outcome multiply(mpq_ptr result, mpq_srcptr left, mpq_srcptr right)
{
    return combine(result, left, right, mpz_mul, mpq_mul);
}

static enum outcome divide(mpq_ptr result, mpq_srcptr left, mpq_srcptr right)
{
    if (mpq_sgn(right) == 0)
        return OUTCOME_UNDEFINED;
    if (mpz_divisible_p(mpq_numref(left), mpq_numref(right)))
        return combine(result, left, right, mpz_divexact, mpq_div);
    mpq_div(result, left, right);
    return OUTCOME_EXACT;
}

static enum outcome power(mpq_ptr result, mpq_srcptr base, mpq_srcptr exponent)
{
    const int sign = mpq_sgn(exponent);
    if ((rational_is_zero(base) && sign < 0) || (mpq_sgn(base) < 0 && !rational_is_whole(exponent)))
        return OUTCOME_UNDEFINED;
    if (sign == 0 || rational_is_within(base, 1)) {
        const bool is_zero_power = sign == 0 && rational_is_zero(base);
        const bool is_one = sign == 0 || (mpq_sgn(base) < 0 && mpz_even_p(mpq_numref(exponent)));
        mpq_set_si(result, is_one ? 1 : mpq_sgn(base), 1);
        return is_zero_power ? OUTCOME_ZERO_POWER : OUTCOME_EXACT;
    }
    const size_t bits =
        LARGER(mpz_sizeinbase(mpq_numref(base), 2), mpz_sizeinbase(mpq_denref(base), 2));
    if (mpz_cmp_ui(mpq_denref(exponent), bits) > 0)
        return OUTCOME_UNDEFINED;
    const unsigned long times = mpz_get_ui(mpq_numref(exponent));
    const unsigned long degree = mpz_get_ui(mpq_denref(exponent));
    enum outcome outcome = OUTCOME_EXACT;
    mpq_t root;
    mpq_init(root);
    assert(degree > 0);
    if (!mpz_root(mpq_numref(root), mpq_numref(base), degree) ||
        !mpz_root(mpq_denref(root), mpq_denref(base), degree)) {
        outcome = OUTCOME_UNDEFINED;
    } else if (mpz_cmpabs_ui(mpq_numref(exponent), MOST_BITS) > 0 ||
               (uint64_t)(bits - 1) / degree * times > MOST_BITS) {
        outcome = OUTCOME_TOO_LARGE;
    } else {
        mpz_pow_ui(mpq_numref(result), mpq_numref(root), times);
        mpz_pow_ui(mpq_denref(result), mpq_denref(root), times);
        if (sign < 0)
            mpq_inv(result, result);
    }
    mpq_clear(root);
    return outcome;
}

/* Multiplies the operand by each smaller whole number at intervals of `stride`. */
static enum outcome multifactorial(mpq_ptr result, mpq_srcptr operand, unsigned long stride)
{
    if (mpq_sgn(operand) < 0 || !rational_is_whole(operand))
        return OUTCOME_UNDEFINED;
    if (!rational_is_within(operand, LARGEST_FACTORIAL * stride))
        return OUTCOME_TOO_LARGE;
    mpz_mfac_uiui(mpq_numref(result), mpz_get_ui(mpq_numref(operand)), stride);
    mpz_set_ui(mpq_denref(result), 1);
    return OUTCOME_EXACT;
}

static enum outcome factorial(mpq_ptr result, mpq_srcptr operand, mpq_srcptr none)
{
    (void)none;
    return multifactorial(result, operand, 1);
}

static enum outcome double_factorial(mpq_ptr result, mpq_srcptr operand, mpq_srcptr none)
{
    (void)none;
    return multifactorial(result, operand, 2);
}

static enum outcome negate(mpq_ptr result, mpq_srcptr operand, mpq_srcptr none)
{
    (void)none;
    mpq_neg(result, operand);
    return OUTCOME_EXACT;
}

static enum outcome square_root(mpq_ptr result, mpq_srcptr operand, mpq_srcptr none)
{
    (void)none;
    if (!mpz_perfect_square_p(mpq_numref(operand)) || !mpz_perfect_square_p(mpq_denref(operand)))
        return OUTCOME_UNDEFINED;
    mpz_sqrt(mpq_numref(result), mpq_numref(operand));
    mpz_sqrt(mpq_denref(result), mpq_denref(operand));
    return OUTCOME_EXACT;
}

/* clang-format off */
const struct op operator_table[] = {
    {TF24_ADD, {"+"}, POSITION_BETWEEN, PRIORITY_SUM,
     .pretty = " + ", .latex = {"", "+", ""}, .apply = add},
    {TF24_SUBTRACT, {"-"}, POSITION_BETWEEN, PRIORITY_SUM, .is_inverse = true,
     .pretty = " \u2212 ", .latex = {"", "-", ""}, .apply = subtract},
    {TF24_MULTIPLY, {"*", "x", "\\times", "\\cdot", "\\ast"}, POSITION_BETWEEN, PRIORITY_PRODUCT,
     .effort = EFFORT_OF_MULTIPLYING,
     .pretty = " \u00D7 ", .latex = {"", " \\times ", ""}, .apply = multiply},
    {TF24_DIVIDE, {"/", ":", "\\div"}, POSITION_BETWEEN, PRIORITY_PRODUCT, .is_inverse = true,
     .effort = EFFORT_OF_DIVIDING,
     .pretty = " \u00F7 ", .latex = {"\\frac{", "}{", "}"}, .apply = divide},
    {TF24_POWER, {"^", "**"}, POSITION_BETWEEN, PRIORITY_POWER, .groups_right = true,
     .pretty = "^", .latex = {"", "^{", "}"}, .apply = power},
    {TF24_FACTORIAL, {"!"}, POSITION_AFTER, PRIORITY_UNARY,
     .pretty = "!", .latex = {"", "", "!"}, .apply = factorial, .largest_operand = 20},
    {TF24_SQUARE_ROOT, {"sqrt", "\\sqrt", "\u221A"}, POSITION_BEFORE, PRIORITY_UNARY, .letter = 'r',
     .pretty = "\u221A", .latex = {"\\sqrt{", "", "}"}, .apply = square_root, .undo = multiply},
    {TF24_DOUBLE_FACTORIAL, {"!!"}, POSITION_AFTER, PRIORITY_UNARY, .letter = 'd',
     .pretty = "!!", .latex = {"", "", "!!"}, .apply = double_factorial, .largest_operand = 33},
    {TF24_NEGATE, {"-"}, POSITION_BEFORE, PRIORITY_SIGN, .letter = 'n',
     .pretty = "\u2212", .latex = {"-", "", ""}, .apply = negate, .undo = negate},
    {.spellings = {"//", "%", "\\%"}, POSITION_BETWEEN, PRIORITY_PRODUCT},
    {0}};
/* clang-format on */

/* A word must end where its spelling does: \cdots is not \cdot. */
static bool is_spelled(struct span text, const char *spelling)
{
    return span_skip(&text, spelling) && (!spelling[1] || !is_letter(text.start[-1]) ||
                                          span_is_empty(text) || !is_letter(*text.start));
}

const struct op *operator_read(struct span *text, unsigned in_play, bool is_for_rules)
{
    const char initial = to_lower(*text->start);
    const struct op *found = NULL;
    size_t longest = 0;
    for (const struct op *op = operator_table; *op->spellings; op++) {
        for (const char *const *spelling = op->spellings; *spelling; spelling++) {
            if (**spelling != initial)
                continue;
            /* In a list of operators, "**" and "//" are a sign twice. */
            const bool is_meant = op->id == TF24_DOUBLE_FACTORIAL
                                      ? is_for_rules || in_play & op->id
                                      : !is_for_rules || (op->id && (*spelling)[1] != initial);
            if (is_meant && is_spelled(*text, *spelling) && strlen(*spelling) > longest) {
                found = op;
                longest = strlen(*spelling);
            }
        }
        if (is_for_rules && !found && op->letter && op->letter == initial) {
            found = op;
            longest = 1;
        }
    }
    text->start += longest;
    return found;
}

/* Negation has the sign of subtraction, so its letter names it. */
const char *tf24_operator_symbol(tf24_operator op)
{
    const struct op *row = operator_table;
    while (row->id && row->id != op)
        row++;
    return row->id == TF24_NEGATE ? "n" : row->id ? *row->spellings : NULL;
}

void operators_write(struct buffer *text, unsigned set)
{
    for (const struct op *op = operator_table; op->id; op++)
        if (set & op->id)
            buffer_printf(text, "%s%s", set & (op->id - 1) ? " " : "",
                          tf24_operator_symbol(op->id));
}
