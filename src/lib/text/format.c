#include "lib/text/format.h"

#include <math.h>

struct writer {
    struct buffer *text;
    const struct puzzle *puzzle;
    tf24_style style;
    size_t start;        /* of the expression in the text */
    bool keeps_grouping; /* where a*(b/c) may be within a bound that a*b is not */
};

/* The places that the value needs as a decimal, or 0 if they never end. */
static size_t count_exact_places(mpq_srcptr value)
{
    mpz_t rest;
    mpz_init(rest);
    const size_t twos = mpz_scan1(mpq_denref(value), 0);
    size_t fives = 0;
    for (mpz_tdiv_q_2exp(rest, mpq_denref(value), (mp_bitcnt_t)twos); mpz_divisible_ui_p(rest, 5);
         fives++)
        mpz_divexact_ui(rest, rest, 5);
    const bool ends = integer_is_one(rest);
    mpz_clear(rest);
    return ends ? LARGER(twos, fives) : 0;
}

/* A value is written as a decimal only if the hand was typed so. */
static inline size_t count_places(mpq_srcptr value, const struct puzzle *puzzle)
{
    for (size_t i = 0; i < puzzle->size && !rational_is_whole(value); i++)
        if (puzzle->cards[i].spelling == SPELLED_DECIMAL)
            return count_exact_places(value);
    return 0;
}

static void insert_point(struct buffer *text, size_t places)
{
    buffer_add_char(text, '.');
    if (!text->failed) {
        char *point = text->bytes + text->length - 1 - places;
        memmove(point + 1, point, places);
        *point = '.';
    }
}

static void write_decimal(struct buffer *text, mpq_srcptr value, size_t places)
{
    mpz_t digits;
    mpz_init(digits);
    mpz_ui_pow_ui(digits, TEN, (unsigned long)places);
    mpz_mul(digits, digits, mpq_numref(value));
    mpz_divexact(digits, digits, mpq_denref(value));
    const size_t start = text->length;
    buffer_add_magnitude(text, digits);
    const size_t length = text->length - start;
    buffer_truncate(text, start);
    for (size_t zeros = length; zeros <= places; zeros++)
        buffer_add_char(text, '0');
    buffer_add_magnitude(text, digits);
    insert_point(text, places);
    mpz_clear(digits);
}

void format_value(struct buffer *text, mpq_srcptr value, const struct puzzle *puzzle)
{
    const size_t places = count_places(value, puzzle);
    if (places > 0 && mpq_sgn(value) < 0)
        buffer_add_char(text, '-');
    if (places > 0)
        write_decimal(text, value, places);
    else
        buffer_add_rational(text, value);
}

static bool is_decimal(const struct writer *writer, tf24_node operand)
{
    return operand.card ? operand.card->spelling == SPELLED_DECIMAL
                        : operand.step && count_places(operand.step->result, writer->puzzle) > 0;
}

static inline void write_bracket(const struct writer *writer, char bracket)
{
    if (writer->style == TF24_STYLE_LATEX)
        buffer_add_text(writer->text, bracket == '(' ? "\\left" : "\\right");
    buffer_add_char(writer->text, bracket);
}

static void write_latex_fraction(const struct writer *writer, mpq_srcptr value)
{
    buffer_add_text(writer->text, "\\frac{");
    buffer_add_magnitude(writer->text, mpq_numref(value));
    buffer_add_text(writer->text, "}{");
    buffer_add_magnitude(writer->text, mpq_denref(value));
    buffer_add_char(writer->text, '}');
}

static void write_written_number(const struct writer *writer, const struct written_number *number)
{
    struct buffer *text = writer->text;
    const size_t decimals = numeral_decimals(number->written);
    for (unsigned place = 0; place < number->count; place++)
        buffer_add_rational(text,
                            writer->puzzle->cards[numeral_card(number->written, place)].value);
    if (decimals > 0)
        insert_point(text, decimals);
    if (!numeral_recurs(number->written) || text->failed)
        return;
    const char digit = text->bytes[text->length - 1];
    buffer_truncate(text, text->length - 1);
    buffer_printf(text, writer->style == TF24_STYLE_LATEX ? "\\overline{%c}" : "%c~", digit);
}

static void write_bare_number(const struct writer *writer, tf24_node operand)
{
    const mpq_srcptr value = operand_value(operand);
    if (mpq_sgn(value) < 0)
        buffer_add_text(writer->text, writer->style == TF24_STYLE_PRETTY ? "\u2212" : "-");
    if (operand.number) {
        write_written_number(writer, operand.number);
    } else if (operand.step && is_decimal(writer, operand)) {
        write_decimal(writer->text, value, count_places(value, writer->puzzle));
    } else if (is_decimal(writer, operand)) {
        buffer_add_text(writer->text, card_text(writer->puzzle, operand.card));
    } else if (!rational_is_whole(value) && writer->style == TF24_STYLE_LATEX) {
        write_latex_fraction(writer, value);
    } else {
        buffer_add_magnitude(writer->text, mpq_numref(value));
        if (!rational_is_whole(value)) {
            buffer_add_char(writer->text, '/');
            buffer_add_magnitude(writer->text, mpq_denref(value));
        }
    }
}

/* Brackets keep a negative number or a fraction from being read as a step. */
static void write_number(const struct writer *writer, tf24_node operand)
{
    const mpq_srcptr value = operand_value(operand);
    const bool is_bracketed =
        mpq_sgn(value) < 0 ||
        (!operand.number && !is_decimal(writer, operand) && !rational_is_whole(value));
    if (is_bracketed)
        write_bracket(writer, '(');
    write_bare_number(writer, operand);
    if (is_bracketed)
        write_bracket(writer, ')');
}

void format_number(struct buffer *text, tf24_node node, const struct puzzle *puzzle)
{
    write_bare_number(&(struct writer){text, .puzzle = puzzle}, node);
}

static bool needs_brackets(const struct writer *writer, const struct op *outer,
                           const struct op *inner, bool on_the_right)
{
    const bool is_pretty = writer->style == TF24_STYLE_PRETTY;
    if (writer->style == TF24_STYLE_LATEX && strpbrk(outer->latex[on_the_right ? 2 : 0], "{}"))
        return false;
    if (outer->priority == PRIORITY_SIGN)
        return inner->priority <= PRIORITY_SIGN ||
               (writer->style == TF24_STYLE_FULL && inner->position != POSITION_BEFORE);
    if (outer->position == POSITION_BEFORE)
        return is_pretty && inner != outer;
    /* Nobody should have to know whether a root or a factorial binds more tightly. */
    if (outer->position == POSITION_AFTER || (outer->groups_right && !on_the_right))
        return true;
    if (inner->priority == PRIORITY_SIGN)
        return writer->style == TF24_STYLE_FULL ||
               (writer->text->length > writer->start &&
                !is_one_of(writer->text->bytes[writer->text->length - 1], "({"));
    if (writer->style == TF24_STYLE_FULL)
        return inner->position != POSITION_BEFORE;
    if (inner->priority != outer->priority)
        return inner->priority < outer->priority;
    return on_the_right && !outer->groups_right && (outer->is_inverse || writer->keeps_grouping);
}

static void write_step(const struct writer *writer, const struct step *step);

static void write_operand(const struct writer *writer, const struct step *outer, bool on_the_right)
{
    const tf24_node operand = on_the_right ? outer->right : outer->left;
    if (!operand.step || writer->style == TF24_STYLE_STEPS) {
        write_number(writer, operand);
    } else if (needs_brackets(writer, outer->op, operand.step->op, on_the_right)) {
        write_bracket(writer, '(');
        write_step(writer, operand.step);
        write_bracket(writer, ')');
    } else {
        write_step(writer, operand.step);
    }
}

static void write_step(const struct writer *writer, const struct step *step)
{
    const struct op *op = step->op;
    const bool is_latex = writer->style == TF24_STYLE_LATEX;
    const bool is_pretty = writer->style == TF24_STYLE_PRETTY;
    const char *sign = is_pretty ? op->pretty : *op->spellings;
    const bool is_call = !is_latex && is_letter(*sign);
    if (is_latex || op->position == POSITION_BEFORE)
        buffer_printf(writer->text, "%s%s", is_latex ? op->latex[0] : sign, is_call ? "(" : "");
    write_operand(writer, step, false);
    if (!is_latex && !sign[1] && op->position != POSITION_BEFORE)
        buffer_add_char(writer->text, *sign);
    else if (is_latex || op->position != POSITION_BEFORE)
        buffer_add_text(writer->text, is_latex ? op->latex[1] : sign);
    if (op->position == POSITION_BETWEEN)
        write_operand(writer, step, true);
    if (is_latex || is_call)
        buffer_add_text(writer->text, is_latex ? op->latex[2] : ")");
}

static void write_equation(const struct writer *writer, const struct step *step)
{
    write_step(writer, step);
    buffer_add_char(writer->text, '=');
    format_value(writer->text, step->result, writer->puzzle);
}

static void write_steps(const struct writer *writer, const tf24_solution *solution, size_t first)
{
    for (size_t i = first; i < solution->length; i++) {
        if (i > first)
            buffer_add_text(writer->text, ", ");
        write_equation(writer, &solution->steps[i]);
    }
}

void format_step(struct buffer *text, const struct step *step, const struct puzzle *puzzle)
{
    write_equation(&(struct writer){text, puzzle, .style = TF24_STYLE_STEPS}, step);
}

/* No step of a sum or a product passes the product of its items' numerators plus denominators,
 * however they are grouped. Returns the greatest such product in the solution. */
static double bound_on_regrouping(const tf24_solution *solution)
{
    double products[MOST_STEPS];
    double greatest = 0;
    for (size_t i = 0; i < solution->length; i++) {
        const struct step *step = &solution->steps[i];
        const tf24_node operands[] = {step->left, step->right};
        products[i] = 1;
        for (size_t k = 0; k < COUNT_OF(operands) && step->op->id & ARITHMETIC; k++) {
            const mpq_srcptr value = operand_value(operands[k]);
            products[i] *= operands[k].step && operands[k].step->op->priority == step->op->priority
                               ? products[operands[k].step - solution->steps]
                               : fabs(mpz_get_d(mpq_numref(value))) + mpz_get_d(mpq_denref(value));
        }
        greatest = LARGER(greatest, products[i]);
    }
    return greatest;
}

void format_solution(struct buffer *text, const tf24_solution *solution,
                     const struct puzzle *puzzle, const struct rules *rules, tf24_style style,
                     size_t first_step)
{
    const struct writer writer = {text, puzzle, style, text->length,
                                  rules->max != 0 &&
                                      2 * bound_on_regrouping(solution) > (double)rules->max};
    if (!solution->whole.step)
        write_number(&writer, solution->whole);
    else if (style == TF24_STYLE_STEPS)
        write_steps(&writer, solution, first_step);
    else
        write_step(&writer, solution->whole.step);
}
