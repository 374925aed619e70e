/* A step may have several readings, so the grader keeps every table that the working can have
 * left. The working is right if some reading of each step is, and the first wrong step ends it. */
#include "lib/check/grade.h"

#include "lib/check/searches.h"
#include "lib/check/stepper.h"

enum { MOST_TABLES = 1024 };

struct grader {
    struct checker *checker;
    struct stepper stepper;
    const struct card_table *hand;
    size_t steps;         /* that have been taken */
    bool is_last;         /* the present step, so it must finish the game */
    bool is_right;        /* some reading of it */
    mpq_srcptr result;    /* of the last step taken */
    struct buffer *after; /* the tables that the present step leaves */
};

/* Where the nearest value will do, so will one as near on the other side. */
static tf24_reason check_target(struct checker *checker, mpq_srcptr value)
{
    const mpq_srcptr target = puzzle_target(checker->puzzle);
    if (mpq_equal(value, target))
        return TF24_CORRECT;
    const mpq_srcptr least_miss = checker->rules->closest ? searches_least_miss(checker) : NULL;
    mpq_ptr miss = checker->board.own_target;
    if (least_miss)
        mpq_sub(miss, value, target);
    return least_miss && rational_same_magnitude(miss, least_miss)
               ? TF24_CORRECT
               : checker_fault(checker, TF24_WRONG_VALUE, "it makes %s, not %s", AS_NUMBER(value),
                               AS_NUMBER(target));
}

static tf24_reason check_all_used(const struct grader *grader)
{
    const struct matcher *matcher = &grader->stepper.matcher;
    if (matcher->used == matcher->all || grader->checker->rules->subset)
        return TF24_CORRECT;
    const unsigned unused = matcher_items(matcher, matcher->all - matcher->used);
    const mpq_srcptr value = matcher->table->items[__builtin_ctz(unused)].value;
    size_t left = 0;
    size_t dealt = 0;
    for (size_t i = 0; i < grader->hand->count; i++) {
        left += unused >> i & 1 && mpq_equal(matcher->table->items[i].value, value);
        dealt += mpq_equal(grader->hand->items[i].value, value) != 0;
    }
    if (left > 1)
        return checker_fault(grader->checker, TF24_WRONG_NUMBERS, "%s of the %ss are not used",
                             AS_COUNT(left), AS_NUMBER(value));
    return checker_fault(grader->checker, TF24_WRONG_NUMBERS,
                         dealt > 1 ? "one %s is not used" : "%s is not used", AS_NUMBER(value));
}

static bool has_strict_note(const struct grader *grader)
{
    const struct stretch note = grader->stepper.step->note;
    return grader->checker->grading->is_strict && note.first != note.end;
}

static tf24_reason check_note(const struct grader *grader, const struct card_table *table)
{
    struct checker *checker = grader->checker;
    struct stretch note = grader->stepper.step->note;
    if (!has_strict_note(grader))
        return TF24_CORRECT;
    const struct stretch shown = {tokens_skip(note.first, note.end, ~(KIND(EQUALS) - 1)), note.end};
    unsigned unlisted = (1U << table->count) - 1;
    bool is_true = true;
    while (note.first < note.end && is_true) {
        const mpq_srcptr value = evaluate_plainly(checker, steps_take_number(&note).tokens);
        unsigned others = value ? unlisted : 0;
        while (others && !mpq_equal(table->items[__builtin_ctz(others)].value, value))
            bits_take(&others);
        is_true = others != 0;
        unlisted -= others & -others;
    }
    /* Where numbers may be left out, the last result is all that counts. */
    const bool may_omit = checker->rules->subset && grader->is_last;
    return is_true && (unlisted == 0 || may_omit)
               ? TF24_CORRECT
               : checker_fault(checker, TF24_WRONG_VALUE, "step %s does not leave %s",
                               AS_COUNT(grader->steps + 1), AS_QUOTED(stretch_text(shown)));
}

static void keep_table(struct grader *grader, const struct card_table *table)
{
    const struct card_table *kept = (const void *)grader->after->bytes;
    const size_t count = grader->after->length / sizeof *kept;
    for (size_t i = 0; i < count; i++)
        if (table_equal(&kept[i], table))
            return;
    buffer_add(grader->after, table, sizeof *table);
    if (grader->after->failed)
        grader->checker->error = TF24_ERROR_MEMORY;
    else if (checker_add_work(grader->checker, count) && count == MOST_TABLES)
        grader->checker->error = error_say(grader->checker->message, TF24_ERROR_TOO_LARGE,
                                           "the working can be read in too many ways");
}

/* The faults are looked for in the order of tf24_reason. */
static tf24_reason judge_reading(struct grader *grader, mpq_srcptr *value)
{
    struct checker *checker = grader->checker;
    struct stepper *stepper = &grader->stepper;
    /* An equation that does not state the target is a step, so its result is judged first. */
    const bool is_answer =
        grader->is_last && (!stepper->stated.value ||
                            mpq_equal(stepper->stated.value, puzzle_target(checker->puzzle)));
    tf24_reason reason = is_answer ? check_all_used(grader) : TF24_CORRECT;
    const struct evaluation evaluation =
        reason ? (struct evaluation){0} : evaluate_reading(checker);
    if (!(*value = evaluation.value))
        return reason ? reason : evaluation.reason ? evaluation.reason : TF24_UNGRADED;
    reason = stepper_check_results(stepper, *value);
    if (!reason && grader->is_last)
        reason = check_all_used(grader) ? TF24_WRONG_NUMBERS : check_target(checker, *value);
    reason = reason ? reason : evaluate_rules(checker, evaluation.forbidden);
    if (reason || (grader->is_last && !has_strict_note(grader)))
        return reason;
    const struct card_table after = stepper_table_after(stepper, *value);
    reason = check_note(grader, &after);
    if (!reason && !grader->is_last) {
        keep_table(grader, &after);
        grader->result = checker_copy(checker, *value);
    }
    return reason;
}

static bool take_reading(void *data)
{
    struct grader *grader = data;
    struct checker *checker = grader->checker;
    const tf24_reason before = checker->reason;
    mpq_srcptr value = NULL;
    const tf24_reason reason = judge_reading(grader, &value);
    if (reason == TF24_CORRECT || (checker->reason != before && !grader->is_right)) {
        checker->has_value = value && (reason == TF24_CORRECT || reason >= TF24_WRONG_VALUE);
        if (checker->has_value)
            mpq_set(checker->value, value);
    }
    grader->is_right |= reason == TF24_CORRECT;
    return !(grader->is_right && grader->is_last) && !checker->error;
}

/* Tries the step on each of the tables. */
static tf24_reason take_step(struct grader *grader, const struct written_step *step,
                             const struct card_table *tables, size_t count)
{
    struct checker *checker = grader->checker;
    const size_t number = grader->steps == 0 && grader->is_last ? 0 : grader->steps + 1;
    const tf24_reason fault = stepper_start(&grader->stepper, checker, step, number);
    grader->is_right = checker->has_value = false;
    grader->after = &checker->tables[grader->steps % 2];
    buffer_clear(grader->after);
    for (size_t i = 0; i < count && !fault && !checker->error; i++)
        stepper_visit(&grader->stepper, &tables[i], NULL, take_reading, grader);
    return grader->is_right ? TF24_CORRECT : checker->reason;
}

static tf24_reason refuse(struct checker *checker, const char *template, struct span text)
{
    checker->reason = TF24_UNGRADED;
    checker->has_value = false;
    return checker_fault(checker, TF24_WRONG_SYNTAX, template, AS_QUOTED(text));
}

/* A comma with a step on one side and a bare number on the other, as in "3,5*8" or "7/2=3,5". */
static tf24_reason check_commas(struct checker *checker, const struct written_step *step,
                                const struct written_step *next, const struct token *end)
{
    const struct token *comma = step->text.end;
    if (step->before.end - step->before.first > 1 && step->before.end[-1].kind == TOKEN_COMMA)
        comma = step->before.end - 1;
    else if (comma >= end || comma->kind != TOKEN_COMMA || (next && next->text.first == comma + 1))
        return TF24_CORRECT;
    return refuse(checker, "%s has a decimal comma or a thousands mark; write 3.5 or 1000",
                  (struct span){comma->start - 1, comma->start + 2});
}

static bool is_same_expression(struct stretch first, struct stretch second)
{
    for (;; first.first++, second.first++) {
        first.first = tokens_skip(first.first, first.end, KIND(MARKUP) | KIND(OPEN) | KIND(CLOSE));
        second.first =
            tokens_skip(second.first, second.end, KIND(MARKUP) | KIND(OPEN) | KIND(CLOSE));
        if (first.first == first.end || second.first == second.end)
            return first.first == first.end && second.first == second.end;
        if (first.first->kind != second.first->kind || first.first->row != second.first->row ||
            (first.first->kind == TOKEN_NUMBER &&
             (first.first->length != second.first->length ||
              memcmp(first.first->start, second.first->start, first.first->length) != 0)))
            return false;
    }
}

/* What follows a finished answer may repeat it, sum up its working, or state true results. */
static tf24_reason check_remark(struct grader *grader, const struct written_step *step,
                                struct stretch first_expression)
{
    struct checker *checker = grader->checker;
    grader->is_last = true;
    const tf24_reason as_answer = take_step(grader, step, grader->hand, 1);
    if (!step->has_equals ||
        (step->expression.numbers >= grader->hand->count && as_answer != TF24_WRONG_NUMBERS))
        return !as_answer && (grader->steps > 1 ||
                              is_same_expression(first_expression, step->expression.tokens))
                   ? TF24_CORRECT
                   : refuse(checker, "%s is a second answer", stretch_text(step->text));
    if (checker->grading->is_strict)
        return refuse(checker, "%s trails the answer", stretch_text(step->text));
    const mpq_srcptr value = evaluate_plainly(checker, step->expression.tokens);
    checker->reason = TF24_UNGRADED;
    checker->has_value = false;
    return value && !step->carried.first ? stepper_check_results(&grader->stepper, value)
                                         : TF24_CORRECT;
}

static bool is_finished(struct grader *grader, const struct card_table *tables, size_t count)
{
    bool uses_enough = grader->checker->rules->subset;
    for (size_t i = 0; i < count; i++)
        uses_enough |= tables[i].count == 1;
    const tf24_reason noted = grader->checker->reason;
    grader->checker->reason =
        TF24_WRONG_SOLVABLE; /* so that no fault is noted over the step's own */
    const bool is_met =
        grader->steps > 0 && uses_enough && !check_target(grader->checker, grader->result);
    grader->checker->reason = noted;
    return is_met;
}

/* Takes one step of the working. `answer` is set once the steps before this one are the answer. */
static tf24_reason grade_step(struct grader *grader, const struct written_step *step,
                              mpq_srcptr *answer)
{
    struct checker *checker = grader->checker;
    const struct buffer *before = &checker->tables[(grader->steps + 1) % 2];
    const struct card_table *tables =
        grader->steps > 0 ? (const void *)before->bytes : grader->hand;
    const size_t count = grader->steps > 0 ? before->length / sizeof *tables : 1;
    const mpq_srcptr last_result = grader->result;
    const bool is_whole = step->expression.numbers >= grader->hand->count;
    const bool lacks_result = step->result.numbers == 0 && (grader->steps > 0 || !grader->is_last);
    tf24_reason reason = take_step(grader, step, tables, count);
    if (reason == TF24_WRONG_NUMBERS || (lacks_result && grader->steps > 0)) {
        grader->result = last_result;
        if (is_finished(grader, tables, count)) {
            *answer = last_result;
            return TF24_CORRECT;
        }
        /* Working may stop short, and end in the whole expression. */
        if (grader->steps > 0 && grader->is_last && is_whole && tables->count > 1)
            return take_step(grader, step, grader->hand, 1);
    }
    grader->steps++;
    if (lacks_result && reason != TF24_WRONG_SYNTAX &&
        (reason || grader->steps > 1 ||
         !is_finished(grader, (const void *)grader->after->bytes,
                      grader->after->length / sizeof *tables)))
        reason =
            refuse(checker, is_whole ? "%s is not the only answer" : "the step %s has no result",
                   stretch_text(step->text));
    return reason;
}

static tf24_reason check_strict_ending(struct checker *checker, const struct written_step *last,
                                       struct stretch rest)
{
    if (last->has_equals && last->result.numbers == 0)
        return refuse(checker, "the step %s has no result", stretch_text(last->text));
    if (stretch_kinds(rest) & (WORD_KINDS | KIND(NUMBER)))
        return refuse(checker, "%s trails the answer", stretch_text(rest));
    return TF24_CORRECT;
}

tf24_reason grade_steps(struct step_reader *reader, struct written_step *first,
                        struct stretch *answer)
{
    struct checker *checker = reader->checker;
    struct grader grader;
    grader.checker = checker;
    grader.hand = reader->table;
    grader.steps = 0;
    grader.result = NULL;
    const struct stretch expression = first->expression.tokens;
    const struct token *end = answer->end;
    mpq_srcptr finished = NULL;
    tf24_reason reason = TF24_CORRECT;
    struct written_step step = *first;
    *answer = expression;
    for (bool has_next = true; has_next && !reason && !checker->error;) {
        struct written_step next;
        struct step_reader ahead = *reader;
        ahead.table = NULL;
        has_next = steps_next(&ahead, &next);
        grader.is_last = !has_next;
        reason = check_commas(checker, &step, has_next ? &next : NULL, end);
        if (!reason && !finished)
            reason = grade_step(&grader, &step, &finished);
        if (!reason && finished)
            reason = check_remark(&grader, &step, expression);
        else if (grader.steps > 1 || (reason && has_next))
            *answer = (struct stretch){first->text.first, step.text.end};
        if (has_next && !reason) {
            reader->table = finished ? grader.hand : (const void *)grader.after->bytes;
            has_next = steps_next(reader, &step);
        }
    }
    reader->table = NULL;
    if (reason || checker->error)
        return reason;
    if (finished)
        mpq_set(checker->value, finished);
    checker->has_value = true;
    return checker->grading->is_strict ? check_strict_ending(checker, &step, reader->rest)
                                       : TF24_CORRECT;
}
