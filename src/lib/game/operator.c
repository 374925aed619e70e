#include "lib/game/operator.h"

static bool add(mpq_ptr result, mpq_srcptr left, mpq_srcptr right)
{
    mpq_add(result, left, right);
    return true;
}

static bool subtract(mpq_ptr result, mpq_srcptr left, mpq_srcptr right)
{
    mpq_sub(result, left, right);
    return true;
}

static bool multiply(mpq_ptr result, mpq_srcptr left, mpq_srcptr right)
{
    mpq_mul(result, left, right);
    return true;
}

static bool divide(mpq_ptr result, mpq_srcptr left, mpq_srcptr right)
{
    if (mpq_sgn(right) == 0)
        return false;
    mpq_div(result, left, right);
    return true;
}

static bool power(mpq_ptr result, mpq_srcptr base, mpq_srcptr exponent)
{
    const int sign = mpq_sgn(exponent);
    if ((rational_is_zero(base) && sign <= 0) ||
        (mpq_sgn(base) < 0 && !rational_is_whole(exponent)))
        return false;
    if (sign == 0 || rational_is_within(base, 1)) {
        const bool is_one = sign == 0 || (mpq_sgn(base) < 0 && mpz_even_p(mpq_numref(exponent)));
        mpq_set_si(result, is_one ? 1 : mpq_sgn(base), 1);
        return true;
    }
    if (!rational_is_within(exponent, UINT16_MAX))
        return false;
    const unsigned long times = mpz_get_ui(mpq_numref(exponent));
    const unsigned long degree = mpz_get_ui(mpq_denref(exponent));
    assert(degree > 0);
    const size_t bits =
        LARGER(mpz_sizeinbase(mpq_numref(base), 2), mpz_sizeinbase(mpq_denref(base), 2));
    mpq_t root;
    mpq_init(root);
    const bool is_exact = (bits - 1) / degree * times < BITS_OF_ANY_BOUND && degree <= bits &&
                          mpz_root(mpq_numref(root), mpq_numref(base), degree) &&
                          mpz_root(mpq_denref(root), mpq_denref(base), degree);
    if (is_exact) {
        mpz_pow_ui(mpq_numref(result), mpq_numref(root), times);
        mpz_pow_ui(mpq_denref(result), mpq_denref(root), times);
        if (sign < 0)
            mpq_inv(result, result);
    }
    mpq_clear(root);
    return is_exact;
}

static bool factorial(mpq_ptr result, mpq_srcptr operand, mpq_srcptr none)
{
    (void)none;
    int64_t word = 0;
    if (!rational_to_word(&word, operand, LARGEST_FACTORIAL) || word < 0)
        return false;
    mpz_fac_ui(mpq_numref(result), (unsigned long)word);
    mpz_set_ui(mpq_denref(result), 1);
    return true;
}

static bool square_root(mpq_ptr result, mpq_srcptr operand, mpq_srcptr none)
{
    (void)none;
    if (!mpz_perfect_square_p(mpq_numref(operand)) || !mpz_perfect_square_p(mpq_denref(operand)))
        return false;
    mpz_sqrt(mpq_numref(result), mpq_numref(operand));
    mpz_sqrt(mpq_denref(result), mpq_denref(operand));
    return true;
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
     .pretty = "!", .latex = {"", "", "!"}, .apply = factorial},
    {TF24_SQUARE_ROOT, {"sqrt", "\\sqrt", "\u221A"}, POSITION_BEFORE, PRIORITY_UNARY, .letter = 'r',
     .pretty = "\u221A", .latex = {"\\sqrt{", "", "}"}, .apply = square_root},
    {.spellings = {"//", "%", "\\%"}, POSITION_BETWEEN, PRIORITY_PRODUCT},
    {0}};
/* clang-format on */

/* A word must end where its spelling does: \cdots is not \cdot. */
static bool is_spelled(struct span text, const char *spelling)
{
    return span_skip(&text, spelling) && (!spelling[1] || !is_letter(text.start[-1]) ||
                                          span_is_empty(text) || !is_letter(*text.start));
}

const struct op *operator_read(struct span *text, bool is_for_rules)
{
    const char initial = to_lower(*text->start);
    /* Most are a plain sign, which only doubling could turn into another. */
    for (const struct op *op = operator_table; op->id & ARITHMETIC; op++) {
        if (**op->spellings == initial && (span_length(*text) == 1 || text->start[1] != initial)) {
            text->start++;
            return op;
        }
    }
    const struct op *found = NULL;
    size_t longest = 0;
    for (const struct op *op = operator_table; *op->spellings; op++) {
        for (const char *const *spelling = op->spellings; *spelling; spelling++) {
            /* In a list of operators, a doubled sign is that sign twice. */
            if (**spelling == initial && is_spelled(*text, *spelling) &&
                strlen(*spelling) > longest &&
                !(is_for_rules && (!op->id || (*spelling)[1] == initial))) {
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

void operators_write(struct buffer *text, unsigned set)
{
    for (const struct op *op = operator_table; op->id; op++)
        if (set & op->id)
            buffer_printf(text, "%s%s", set & (op->id - 1) ? " " : "", *op->spellings);
}
