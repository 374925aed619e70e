#include "lib/text/format.h"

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
    buffer_add_text(writer->text, mpq_sgn(value) < 0 ? "-\\frac{" : "\\frac{");
    buffer_add_magnitude(writer->text, mpq_numref(value));
    buffer_add_text(writer->text, "}{");
    buffer_add_magnitude(writer->text, mpq_denref(value));
    buffer_add_char(writer->text, '}');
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

static bool needs_brackets(tf24_style style, const struct op *outer, const struct op *inner,
                           bool on_the_right)
{
    if (style == TF24_STYLE_FULL)
        return true;
    if (style == TF24_STYLE_LATEX && *outer->latex[0]) /* it has braces of its own */
        return false;
    if (inner->priority != outer->priority)
        return inner->priority < outer->priority;
    return on_the_right && outer->is_inverse;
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
    if (is_latex)
        buffer_add_text(writer->text, step->op->latex[0]);
    write_operand(writer, step, false);
    buffer_add_text(writer->text, is_latex ? step->op->latex[1] : *step->op->spellings);
    write_operand(writer, step, true);
    if (is_latex)
        buffer_add_text(writer->text, step->op->latex[2]);
}

static void write_steps(const struct writer *writer, const tf24_solution *solution, size_t first)
{
    struct buffer *text = writer->text;
    for (size_t i = first; i < solution->length; i++) {
        buffer_add_text(text, i > first ? ", " : "");
        write_step(writer, &solution->steps[i]);
        buffer_add_char(text, '=');
        buffer_add_rational(text, solution->steps[i].result);
    }
}

void format_solution(struct buffer *text, const tf24_solution *solution,
                     const struct puzzle *puzzle, tf24_style style, size_t first_step)
{
    const struct writer writer = {text, puzzle, style};
    if (solution->whole.card)
        write_number(&writer, solution->whole);
    else if (style == TF24_STYLE_STEPS)
        write_steps(&writer, solution, first_step);
    else
        write_step(&writer, solution->whole.step);
}
