#include "lib/text/format.h"

struct writer {
    struct buffer *text;
    const struct puzzle *puzzle;
    tf24_style style;
    bool keeps_grouping; /* where a*(b/c) may be within a bound that a*b is not */
};

static bool is_decimal(tf24_node operand)
{
    return operand.card && operand.card->spelling == SPELLED_DECIMAL;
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
        buffer_add_char(text, '.');
    if (decimals > 0 && !text->failed) {
        char *point = text->bytes + text->length - 1 - decimals;
        memmove(point + 1, point, decimals);
        *point = '.';
    }
}

static void write_bare_number(const struct writer *writer, tf24_node operand)
{
    const mpq_srcptr value = operand_value(operand);
    if (mpq_sgn(value) < 0)
        buffer_add_text(writer->text, writer->style == TF24_STYLE_PRETTY ? "\u2212" : "-");
    if (operand.number) {
        write_written_number(writer, operand.number);
    } else if (is_decimal(operand)) {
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
    const bool is_bracketed = mpq_sgn(value) < 0 || (!operand.number && !is_decimal(operand) &&
                                                     !rational_is_whole(value));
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
    if (writer->style == TF24_STYLE_LATEX &&
        *outer->latex[on_the_right ? 2 : 0]) /* it has braces */
        return false;
    if (outer->position == POSITION_BEFORE)
        return is_pretty && inner != outer;
    /* Nobody should have to know whether a root or a factorial binds more tightly. */
    if (outer->position == POSITION_AFTER || (outer->groups_right && !on_the_right))
        return true;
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
    if (is_latex || op->position == POSITION_BEFORE)
        buffer_printf(writer->text, "%s%s", is_latex ? op->latex[0] : sign,
                      is_latex || is_pretty ? "" : "(");
    write_operand(writer, step, false);
    if (!is_latex && !sign[1] && op->position != POSITION_BEFORE)
        buffer_add_char(writer->text, *sign);
    else if (is_latex || op->position != POSITION_BEFORE)
        buffer_add_text(writer->text, is_latex ? op->latex[1] : sign);
    if (op->position == POSITION_BETWEEN)
        write_operand(writer, step, true);
    if (is_latex || (op->position == POSITION_BEFORE && !is_pretty))
        buffer_add_text(writer->text, is_latex ? op->latex[2] : ")");
}

static void write_equation(const struct writer *writer, const struct step *step)
{
    write_step(writer, step);
    buffer_add_char(writer->text, '=');
    buffer_add_rational(writer->text, step->result);
}

static void write_steps(const struct writer *writer, const tf24_solution *solution, size_t first)
{
    for (size_t i = first; i < solution->length; i++) {
        buffer_add_text(writer->text, i > first ? ", " : "");
        write_equation(writer, &solution->steps[i]);
    }
}

void format_step(struct buffer *text, const struct step *step, const struct puzzle *puzzle)
{
    write_equation(&(struct writer){text, puzzle, .style = TF24_STYLE_STEPS}, step);
}

void format_solution(struct buffer *text, const tf24_solution *solution,
                     const struct puzzle *puzzle, const struct rules *rules, tf24_style style,
                     size_t first_step)
{
    const struct writer writer = {text, puzzle, style, rules_bound(rules) != 0};
    if (!solution->whole.step)
        write_number(&writer, solution->whole);
    else if (style == TF24_STYLE_STEPS)
        write_steps(&writer, solution, first_step);
    else
        write_step(&writer, solution->whole.step);
}
