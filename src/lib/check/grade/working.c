/* A step may have several readings, so the grader keeps every table that the working can have
 * left. The working is right if some reading of each step is, and the first wrong step ends it. */
#include "lib/check/grade/working.h"

#include "lib/check/expression/parse.h"
#include "lib/check/grade/prose.h"
#include "lib/check/steps/two_readings.h"

struct progress {
    size_t steps;      /* that have been taken */
    mpq_srcptr result; /* of the last of them */
    bool is_finished;  /* they are the answer, and what follows is only a remark */
    bool has_next;
};

struct grader {
    struct checker *checker;
    struct card_table hand;
    struct stretch answer;
    struct stretch first_expression;
    struct stretch first_graded; /* what counts of the answer if it ends with its first step */
    struct progress before;      /* the present step */
    struct progress after;
    struct grade grade; /* of the present step */
};

static struct grade refuse(const char *template, struct stretch text)
{
    return grade_of_fault(FAULT(TF24_WRONG_SYNTAX, template, AS_QUOTED(stretch_text(text))));
}

static struct tables tables_after(const struct grader *grader, size_t steps)
{
    const struct buffer *kept = &grader->checker->tables[steps % 2];
    return steps == 0
               ? (struct tables){&grader->hand, 1}
               : (struct tables){(const void *)kept->bytes, kept->length / sizeof grader->hand};
}

static struct grade take_step(const struct grader *grader, const struct written_step *step,
                              struct tables tables, bool is_last)
{
    const size_t steps = grader->before.steps;
    const struct step_task task = {step, steps == 0 && is_last ? 0 : steps + 1, is_last, tables,
                                   &grader->checker->tables[(steps + 1) % 2]};
    return grade_step(grader->checker, &task);
}

static bool is_same_expression(struct stretch first, struct stretch second)
{
    const unsigned ignored = KIND(MARKUP) | KIND(OPEN) | KIND(CLOSE);
    for (;; first.first++, second.first++) {
        first.first = tokens_skip(first.first, first.end, ignored);
        second.first = tokens_skip(second.first, second.end, ignored);
        if (stretch_is_empty(first) || stretch_is_empty(second))
            return stretch_is_empty(first) && stretch_is_empty(second);
        if (first.first->kind != second.first->kind || first.first->row != second.first->row ||
            (first.first->kind == TOKEN_NUMBER &&
             !tokens_have_same_text(first.first, second.first)))
            return false;
    }
}

/* What follows a finished answer may repeat it, sum up its working, or state true results. */
static struct grade grade_remark(const struct grader *grader, const struct written_step *step)
{
    struct checker *checker = grader->checker;
    const struct grade right = {no_fault(), grader->before.result, true};
    const struct grade alone = take_step(grader, step, tables_after(grader, 0), true);
    const bool agrees =
        !alone.fault.reason || (alone.is_sound && mpq_equal(alone.value, right.value));
    if (!step->has_equals || (step->expression.numbers >= grader->hand.count &&
                              alone.fault.reason != TF24_WRONG_NUMBERS))
        return agrees && (grader->before.steps > 1 ||
                          is_same_expression(grader->first_expression, step->expression.tokens))
                   ? right
                   : refuse("%s is a second answer", step->text);
    if (checker->grading->is_strict)
        return refuse("%s trails the answer", step->text);
    struct step_judge judge;
    judge_start(&judge, checker, step, grader->before.steps + 1);
    const mpq_srcptr value = evaluate_plainly(checker, step->expression.tokens).value;
    struct fault fault = value && !step->carried.first ? judge_results(&judge, value) : no_fault();
    checker_keep_fault(checker, &fault);
    return fault.reason ? grade_of_fault(fault) : right;
}

static bool uses_enough(const struct checker *checker, struct tables tables)
{
    bool is_enough = checker->rules->subset;
    for (size_t i = 0; i < tables.count; i++)
        is_enough |= tables.items[i].count == 1;
    return is_enough;
}

/* Of a fraction, the numerator is enough. */
static bool has_number(struct checker *checker, struct stretch text, mpq_srcptr value)
{
    for (const struct token *token = text.first; token < text.end; token++)
        if (token->kind == TOKEN_NUMBER && parse_number(checker, checker->scratch, token) &&
            (rational_same_magnitude(checker->scratch, value) ||
             (rational_is_whole(checker->scratch) &&
              mpz_cmpabs(mpq_numref(checker->scratch), mpq_numref(value)) == 0)))
            return true;
    return false;
}

/* Whether a step takes the last result somewhere else. A card of that value may be meant instead,
 * and a step on both the result and the target only measures the miss. */
static bool goes_on(const struct grader *grader, const struct written_step *step)
{
    struct checker *checker = grader->checker;
    const mpq_srcptr result = grader->before.result;
    const mpq_srcptr target = puzzle_target(checker->puzzle);
    const struct stretch expression = step->expression.tokens;
    const mpq_srcptr value = evaluate_plainly(checker, expression).value;
    if (step->carried.first || (value && mpq_equal(value, result)))
        return step->carried.first;
    for (size_t i = 0; i < grader->hand.count; i++)
        if (mpq_equal(grader->hand.items[i].value, result))
            return false;
    return has_number(checker, expression, result) &&
           (mpq_equal(result, target) || !has_number(checker, expression, target));
}

/* Where numbers may be left out, a result that nothing uses may be the answer, and the steps after
 * it remarks. place/attempt.c draws the same line. */
static bool is_remark_on_other_cards(const struct grader *grader, const struct written_step *step)
{
    struct checker *checker = grader->checker;
    if (!checker->rules->subset || step->carried.first ||
        has_number(checker, (struct stretch){step->text.first, grader->answer.end},
                   grader->before.result))
        return false;
    return checker->rules->closest ? meets_target(checker, grader->before.result)
                                   : !(stretch_kinds(step->before) & (KIND(NO) | KIND(BREAK)));
}

/* Takes one step of the working, unless the steps before it turn out to be the answer. */
static struct grade grade_next(struct grader *grader, const struct written_step *step)
{
    struct checker *checker = grader->checker;
    const size_t steps = grader->before.steps;
    const struct tables tables = tables_after(grader, steps);
    const bool is_last = !grader->after.has_next;
    const bool is_whole = step->expression.numbers >= grader->hand.count;
    const bool lacks_result = step->result.numbers == 0 && !is_last;
    const struct grade grade = take_step(grader, step, tables, is_last);
    const tf24_reason reason = grade.fault.reason;
    const bool does_not_fit = reason == TF24_WRONG_NUMBERS || lacks_result;
    if (steps > 0 && !checker->error && (does_not_fit || is_remark_on_other_cards(grader, step))) {
        /* Working may stop short, and end in the whole expression. */
        if (does_not_fit && is_last && is_whole && tables.items->count > 1)
            return take_step(grader, step, tables_after(grader, 0), true);
        grader->after.is_finished = uses_enough(checker, tables) && !goes_on(grader, step);
        if (grader->after.is_finished)
            return grade_remark(grader, step);
    }
    grader->after.steps++;
    grader->after.result = grade.value;
    if (lacks_result && reason != TF24_WRONG_SYNTAX &&
        (reason || steps > 0 || !uses_enough(checker, tables_after(grader, 1))))
        return refuse(is_whole ? "%s is not the only answer" : "the step %s has no result",
                      step->text);
    return grade;
}

static enum reading_worth worth_of(const struct grade *grade)
{
    return grade->is_sound || !grade->fault.reason ? READING_RIGHT : READING_WRONG;
}

static enum reading_worth grade_reading(void *data, const struct step_reader *reader,
                                        const struct written_step *step)
{
    struct grader *grader = data;
    struct progress *after = &grader->after;
    const bool is_first = grader->before.steps == 0;
    *after = grader->before;
    if (is_first && !prose_sets_off(reader, step)) {
        const struct written_step all = prose_read_as_step(grader->checker, grader->answer);
        after->has_next = false;
        grader->first_graded = all.text;
        grader->grade = grade_next(grader, &all);
        return worth_of(&grader->grade);
    }
    struct step_reader ahead = *reader;
    struct written_step next;
    ahead.at_hand = 0;
    after->has_next = steps_next(&ahead, &next);
    grader->grade = after->is_finished ? grade_remark(grader, step) : grade_next(grader, step);
    const struct fault comma =
        prose_check_commas(step, after->has_next ? &next : NULL, grader->answer.end,
                           worth_of(&grader->grade) == READING_RIGHT);
    if (comma.reason)
        grader->grade = grade_of_fault(comma);
    const bool is_wrong = grader->grade.fault.reason != TF24_CORRECT;
    if (is_first)
        grader->first_graded = is_wrong && after->has_next ? step->text : step->expression.tokens;
    return worth_of(&grader->grade);
}

static struct fault check_strict_ending(const struct written_step *last, struct stretch rest)
{
    if (last->has_equals && last->result.numbers == 0)
        return refuse("the step %s has no result", last->text).fault;
    if (stretch_kinds(rest) & (WORD_KINDS | KIND(NUMBER)))
        return refuse("%s trails the answer", rest).fault;
    return no_fault();
}

struct grade grade_working(struct step_reader *reader, struct written_step *step,
                           struct stretch *answer)
{
    struct checker *checker = reader->checker;
    struct grader grader;
    grader.checker = checker;
    grader.answer = *answer;
    grader.before = (struct progress){0};
    table_of_hand(&grader.hand, checker);
    for (struct token *start = NULL;; steps_next(reader, step)) {
        two_readings_settle(reader, step, grade_reading, &grader);
        if (!start) {
            start = step->text.first;
            grader.first_expression = step->expression.tokens;
            *answer = grader.first_graded;
        } else if (!grader.after.is_finished) {
            *answer = (struct stretch){start, step->text.end};
        }
        if (grader.grade.fault.reason || checker->error)
            return grader.grade;
        if (!grader.after.has_next)
            break;
        grader.before = grader.after;
        reader->at_hand =
            tables_after(&grader, grader.after.is_finished ? 0 : grader.after.steps).items->count;
    }
    if (grader.after.is_finished && !meets_target(checker, grader.after.result))
        return (struct grade){fault_of_miss(checker, grader.after.result), grader.after.result,
                              true};
    if (!step->has_equals && span_starts_with(stretch_text(reader->rest), "!="))
        return refuse("%s trails the answer", reader->rest);
    const struct fault fault =
        checker->grading->is_strict ? check_strict_ending(step, reader->rest) : no_fault();
    return fault.reason ? grade_of_fault(fault) : grader.grade;
}
