/* The one formatter: a trail as text, in any style. */
#include "lib/solver.h"

struct writer {
    struct buffer *text;
    const struct puzzle *puzzle;
    tf24_style style;
};

static bool is_decimal(struct operand operand)
{
    return operand.card && operand.card->spelling == SPELLED_DECIMAL;
}

static void write_bracket(const struct writer *writer, char bracket)
{
    if (writer->style == TF24_STYLE_LATEX)
        buffer_add_text(writer->text, bracket == '(' ? "\\left" : "\\right");
    buffer_add_char(writer->text, bracket);
}

static void write_latex_fraction(const struct writer *writer, mpq_srcptr value)
{
    mpq_t whole; /* a read-only view of one half of the value */
    static const mp_limb_t one = 1;
    mpz_roinit_n(mpq_denref(whole), &one, 1);
    const mpz_srcptr halves[] = {mpq_numref(value), mpq_denref(value)};
    buffer_add_text(writer->text, mpq_sgn(value) < 0 ? "-\\frac" : "\\frac");
    for (size_t i = 0; i < COUNT_OF(halves); i++) {
        mpz_roinit_n(mpq_numref(whole), mpz_limbs_read(halves[i]), (mp_size_t)mpz_size(halves[i]));
        buffer_add_char(writer->text, '{');
        buffer_add_rational(writer->text, whole);
        buffer_add_char(writer->text, '}');
    }
}

/* Brackets keep a negative number or a fraction from being read as a step. */
static void write_number(const struct writer *writer, struct operand operand)
{
    const mpq_srcptr value = operand_value(operand);
    const bool is_fraction = !is_decimal(operand) && !rational_is_whole(value);
    const bool bracketed = is_fraction || mpq_sgn(value) < 0;
    if (bracketed)
        write_bracket(writer, '(');
    if (is_decimal(operand)) {
        buffer_add_text(writer->text, mpq_sgn(value) < 0 ? "-" : "");
        buffer_add_text(writer->text, card_text(writer->puzzle, operand.card));
    } else if (is_fraction && writer->style == TF24_STYLE_LATEX) {
        write_latex_fraction(writer, value);
    } else {
        buffer_add_rational(writer->text, value);
    }
    if (bracketed)
        write_bracket(writer, ')');
}

static bool needs_brackets(tf24_style style, tf24_operator outer, tf24_operator inner,
                           bool on_the_right)
{
    if (style == TF24_STYLE_FULL)
        return true;
    if (style == TF24_STYLE_LATEX && outer == TF24_DIVIDE)
        return false;
    if (operator_is_additive(outer) != operator_is_additive(inner))
        return operator_is_additive(inner);
    return on_the_right && operator_is_inverse(outer);
}

static void write_step(const struct writer *writer, const struct step *step);

static void write_operand(const struct writer *writer, const struct step *outer, bool on_the_right)
{
    const struct operand operand = on_the_right ? outer->right : outer->left;
    if (!operand.step || writer->style == TF24_STYLE_STEPS) {
        write_number(writer, operand);
    } else if (needs_brackets(writer->style, outer->op, operand.step->op, on_the_right)) {
        write_bracket(writer, '(');
        write_step(writer, operand.step);
        write_bracket(writer, ')');
    } else {
        write_step(writer, operand.step);
    }
}

static void write_step(const struct writer *writer, const struct step *step)
{
    const bool is_latex = writer->style == TF24_STYLE_LATEX;
    const bool is_stacked = is_latex && step->op == TF24_DIVIDE;
    if (is_stacked)
        buffer_add_text(writer->text, "\\frac{");
    write_operand(writer, step, false);
    if (is_stacked)
        buffer_add_text(writer->text, "}{");
    else if (is_latex && step->op == TF24_MULTIPLY)
        buffer_add_text(writer->text, " \\times ");
    else
        buffer_add_char(writer->text, operator_symbol(step->op));
    write_operand(writer, step, true);
    if (is_stacked)
        buffer_add_char(writer->text, '}');
}

static void write_steps(const struct writer *writer, const tf24_solution *solution)
{
    for (size_t i = 0; i < solution->length; i++) {
        buffer_add_text(writer->text, i > 0 ? ", " : "");
        write_step(writer, &solution->steps[i]);
        buffer_add_char(writer->text, '=');
        buffer_add_rational(writer->text, solution->steps[i].result);
    }
}

tf24_error tf24_format(tf24_solver *solver, const tf24_solution *solution, tf24_style style,
                       const char **text)
{
    *text = NULL;
    if (solution != &solver->solution || (unsigned)style > TF24_STYLE_LATEX)
        return solver_fail(solver, TF24_ERROR_ARGUMENT, "no such style, or no such solution");
    const struct writer writer = {&solver->formatted, &solver->puzzle, style};
    buffer_clear(writer.text);
    if (solution->whole.card)
        write_number(&writer, solution->whole);
    else if (style == TF24_STYLE_STEPS)
        write_steps(&writer, solution);
    else
        write_step(&writer, solution->whole.step);
    if (writer.text->failed)
        return solver_stop(solver, TF24_ERROR_MEMORY);
    *text = buffer_text(writer.text);
    return TF24_OK;
}
