#include "lib/check/grade/step.h"

#include "lib/check/grade/solvability.h"

enum { MOST_TABLES = 1024 };

struct step_grader {
    struct checker *checker;
    const struct step_task *task;
    struct step_judge judge;
    struct grade best;
    bool has_grade;
};

bool meets_target(struct checker *checker, mpq_srcptr value)
{
    const mpq_srcptr target = puzzle_target(checker->puzzle);
    if (rational_equal(value, target))
        return true;
    const mpq_srcptr least_miss = checker->rules->closest ? solvability_least_miss(checker) : NULL;
    if (!least_miss)
        return false;
    mpq_ptr miss = checker->board.own_target;
    mpq_sub(miss, value, target);
    mpq_abs(miss, miss);
    return mpq_cmp(miss, least_miss) <= 0;
}

struct fault fault_of_miss(const struct checker *checker, mpq_srcptr value)
{
    return FAULT(TF24_WRONG_VALUE, "it makes %s, not %s", AS_NUMBER(value),
                 AS_NUMBER(puzzle_target(checker->puzzle)));
}

static size_t count_cards_of_value(const struct puzzle *puzzle, mpq_srcptr value)
{
    size_t count = 0;
    for (size_t i = 0; i < puzzle->size; i++)
        count += rational_equal(puzzle->cards[i].value, value);
    return count;
}

/* Names every card that is left over or, if there is none, a result that is. */
static struct fault check_all_used(const struct step_grader *grader)
{
    struct checker *checker = grader->checker;
    const struct matcher *matcher = &grader->judge.matcher;
    if (matcher->used == matcher->all || checker->rules->subset)
        return no_fault();
    struct buffer *list = &checker->digits;
    mpq_srcptr value = NULL;
    mpq_srcptr card = NULL;
    size_t cards = 0;
    bool are_equal = true;
    buffer_clear(list);
    for (unsigned unused = matcher_items(matcher, matcher->all - matcher->used); unused;) {
        value = matcher->table->items[bits_take(&unused)].value;
        if (count_cards_of_value(checker->puzzle, value) == 0)
            continue;
        are_equal &= !card || rational_equal(card, value);
        buffer_add_text(list, cards++ > 0 ? ", " : "");
        buffer_add_rational(list, card = value);
    }
    char *kept =
        checker_check_buffer(checker, list) ? checker_allocate(checker, list->length + 1) : NULL;
    if (!card || !kept)
        return FAULT(TF24_WRONG_NUMBERS, "the result %s is not used", AS_NUMBER(value));
    if (!are_equal)
        return FAULT(TF24_WRONG_NUMBERS, "%s are not used",
                     AS_TEXT(span_of(memcpy(kept, list->bytes, list->length + 1))));
    if (cards > 1)
        return FAULT(TF24_WRONG_NUMBERS, "%s of the %ss are not used", AS_COUNT(cards),
                     AS_NUMBER(card));
    return FAULT(TF24_WRONG_NUMBERS,
                 count_cards_of_value(checker->puzzle, card) > 1 ? "one %s is not used"
                                                                 : "%s is not used",
                 AS_NUMBER(card));
}

static struct fault check_note(const struct step_grader *grader, const struct card_table *table)
{
    struct checker *checker = grader->checker;
    struct stretch note = grader->task->step->note;
    const struct stretch shown = {tokens_skip(note.first, note.end, ~RUN_KINDS), note.end};
    unsigned unlisted = (1U << table->count) - 1;
    bool is_true = true;
    while (note.first < note.end && is_true) {
        const mpq_srcptr value = evaluate_plainly(checker, steps_take_number(&note).tokens).value;
        unsigned others = value ? unlisted : 0;
        while (others && !mpq_equal(table->items[__builtin_ctz(others)].value, value))
            bits_take(&others);
        is_true = others != 0;
        unlisted -= others & -others;
    }
    /* Where numbers may be left out, the last result is all that counts. */
    const bool may_omit = checker->rules->subset && grader->task->is_last;
    return is_true && (unlisted == 0 || may_omit)
               ? no_fault()
               : FAULT(TF24_WRONG_VALUE, "step %s does not leave %s",
                       AS_COUNT(LARGER(grader->task->number, 1)), AS_QUOTED(stretch_text(shown)));
}

static void keep_table(struct checker *checker, struct buffer *tables,
                       const struct card_table *table)
{
    const struct card_table *kept = (const void *)tables->bytes;
    const size_t count = tables->length / sizeof *kept;
    for (size_t i = 0; i < count; i++)
        if (table_equal(&kept[i], table))
            return;
    buffer_add(tables, table, sizeof *table);
    if (checker_check_buffer(checker, tables) && checker_add_work(checker, count) &&
        count == MOST_TABLES)
        checker->error = error_say(checker->message, TF24_ERROR_TOO_LARGE,
                                   "the working can be read in too many ways");
}

/* Checks the note if need be, and keeps the table for the next step. */
static struct fault leave_table(struct step_grader *grader, mpq_srcptr value)
{
    const struct step_task *task = grader->task;
    const bool checks_note =
        grader->checker->grading->is_strict && !stretch_is_empty(task->step->note);
    if (task->is_last && !checks_note)
        return no_fault();
    const struct card_table after = judge_table_after(&grader->judge, value);
    const struct fault fault = checks_note ? check_note(grader, &after) : no_fault();
    if (!fault.reason && !task->is_last)
        keep_table(grader->checker, task->after, &after);
    return fault;
}

/* The faults are looked for in the order of tf24_reason. */
static struct grade grade_reading(struct step_grader *grader)
{
    struct checker *checker = grader->checker;
    const struct step_judge *judge = &grader->judge;
    const bool is_last = grader->task->is_last;
    const mpq_srcptr target = puzzle_target(checker->puzzle);
    const struct fault unused = is_last ? check_all_used(grader) : no_fault();
    /* A false result is named before any cards that are left over. */
    if (unused.reason && !judge->stated.value)
        return grade_of_fault(unused);
    const struct evaluation evaluation = evaluate_reading(checker);
    if (evaluation.is_irrational)
        return grade_of_fault(judge_irrational(judge, is_last ? target : NULL));
    if (!evaluation.value)
        return grade_of_fault(evaluation.fault);
    struct grade grade = {judge_results(judge, evaluation.value), evaluation.value, false};
    if (grade.fault.reason)
        return grade;
    if (unused.reason)
        return grade_of_fault(unused);
    grade.fault = evaluation.forbidden ? evaluate_rules(checker, evaluation.forbidden)
                                       : leave_table(grader, grade.value);
    grade.is_sound = is_last && !grade.fault.reason;
    if (is_last && !meets_target(checker, grade.value))
        grade.fault = fault_of_miss(checker, grade.value);
    return grade;
}

/* The first sound reading stands, whether or not it makes the target. */
static bool is_better(const struct grade *grade, const struct grade *best)
{
    if (best->is_sound || grade->is_sound)
        return !best->is_sound;
    return !grade->fault.reason || (best->fault.reason && grade->fault.reason > best->fault.reason);
}

static void offer(struct step_grader *grader, const struct grade *grade)
{
    struct checker *checker = grader->checker;
    if (checker->error || (grader->has_grade && !is_better(grade, &grader->best)))
        return;
    grader->has_grade = true;
    grader->best = *grade;
    checker_keep_fault(checker, &grader->best.fault);
    grader->best.value = checker_copy(checker, grade->value);
}

static bool take_reading(void *data)
{
    struct step_grader *grader = data;
    const struct grade grade = grade_reading(grader);
    offer(grader, &grade);
    return !grade.is_sound && !grader->checker->error;
}

struct grade grade_step(struct checker *checker, const struct step_task *task)
{
    struct step_grader grader;
    grader.checker = checker;
    grader.task = task;
    grader.has_grade = false;
    grader.best = grade_of_fault(judge_start(&grader.judge, checker, task->step, task->number));
    if (grader.best.fault.reason)
        return grader.best;
    buffer_clear(task->after);
    for (size_t i = 0; i < task->before.count && !checker->error; i++) {
        const struct grade unmatched = grade_of_fault(
            judge_visit(&grader.judge, &task->before.items[i], NULL, take_reading, &grader));
        if (unmatched.fault.reason)
            offer(&grader, &unmatched);
    }
    return grader.best;
}
