#include "lib/game/operator.h"

/* GMP's rational functions look for common factors even when both denominators are 1. */
static inline bool combine(mpq_ptr result, mpq_srcptr left, mpq_srcptr right,
                           void (*on_integers)(mpz_ptr, mpz_srcptr, mpz_srcptr),
                           void (*on_rationals)(mpq_ptr, mpq_srcptr, mpq_srcptr))
{
    if (!rational_is_whole(left) || !rational_is_whole(right)) {
        on_rationals(result, left, right);
        return true;
    }
    on_integers(mpq_numref(result), mpq_numref(left), mpq_numref(right));
    if (!rational_is_whole(result))
        mpz_set_ui(mpq_denref(result), 1);
    return true;
}

static bool add(mpq_ptr result, mpq_srcptr left, mpq_srcptr right)
{
    return combine(result, left, right, mpz_add, mpq_add);
}

static bool subtract(mpq_ptr result, mpq_srcptr left, mpq_srcptr right)
{
    return combine(result, left, right, mpz_sub, mpq_sub);
}

static bool multiply(mpq_ptr result, mpq_srcptr left, mpq_srcptr right)
{
    return combine(result, left, right, mpz_mul, mpq_mul);
}

static bool divide(mpq_ptr result, mpq_srcptr left, mpq_srcptr right)
{
    if (rational_is_zero(right))
        return false;
    if (!rational_is_whole(left) || !rational_is_whole(right) ||
        !mpz_fits_ulong_p(mpq_numref(right))) {
        mpq_div(result, left, right);
        return true;
    }
    const unsigned long divisor = mpz_get_ui(mpq_numref(right));
    const unsigned long common = mpz_gcd_ui(NULL, mpq_numref(left), divisor);
    if (common == 1)
        mpz_set(mpq_numref(result), mpq_numref(left));
    else
        mpz_tdiv_q_ui(mpq_numref(result), mpq_numref(left), common);
    mpz_set_ui(mpq_denref(result), divisor / common);
    return true;
}

/* clang-format off */
const struct op operator_table[] = {
    {TF24_ADD, {"+"}, POSITION_BETWEEN, PRIORITY_SUM,
     .latex = {"", "+", ""}, .apply = add},
    {TF24_SUBTRACT, {"-"}, POSITION_BETWEEN, PRIORITY_SUM, .is_inverse = true,
     .latex = {"", "-", ""}, .apply = subtract},
    {TF24_MULTIPLY, {"*", "x", "\\times", "\\cdot", "\\ast"}, POSITION_BETWEEN, PRIORITY_PRODUCT,
     .effort = EFFORT_OF_MULTIPLYING, .latex = {"", " \\times ", ""}, .apply = multiply},
    {TF24_DIVIDE, {"/", ":", "\\div"}, POSITION_BETWEEN, PRIORITY_PRODUCT, .is_inverse = true,
     .effort = EFFORT_OF_DIVIDING, .latex = {"\\frac{", "}{", "}"}, .apply = divide},
    {.spellings = {"^", "**", "//", "%", "\\%"}, POSITION_BETWEEN, PRIORITY_PRODUCT},
    {.spellings = {"sqrt", "\\sqrt", "\u221A"}, POSITION_BEFORE},
    {.spellings = {"!"}, POSITION_AFTER},
    {0}};
/* clang-format on */

/* A word must end where its spelling does: \cdots is not \cdot. */
static bool is_spelled(struct span text, const char *spelling)
{
    return span_skip(&text, spelling) && (!spelling[1] || !is_letter(text.start[-1]) ||
                                          span_is_empty(text) || !is_letter(*text.start));
}

const struct op *operator_read(struct span *text, bool is_playable)
{
    const char initial = to_lower(*text->start);
    const struct op *found = NULL;
    size_t longest = 0;
    for (const struct op *op = operator_table; is_playable ? op->id != 0 : *op->spellings != NULL;
         op++) {
        for (const char *const *spelling = op->spellings; *spelling; spelling++) {
            if (**spelling == initial && is_spelled(*text, *spelling) &&
                strlen(*spelling) > longest) {
                found = op;
                longest = strlen(*spelling);
            }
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
