#include "lib/check/grade.h"

#include "lib/check/judge.h"
#include "lib/check/marks.h"
#include "lib/check/signs.h"

/* The readings of the steps so far that use the same numbers are one attempt, with the best outcome
 * among them. That keeps their number bounded, however many steps there are. */
struct attempt {
    uint64_t used;
    tf24_reason reason;
    struct extent extents[MOST_IN_STOCK]; /* zeros, where the order is free */
};

struct grader {
    struct checker *checker;
    struct matcher matcher;
    bool is_strict;
    tf24_reason fault; /* of the text, whatever the reading */
    tf24_reason best;  /* of the whole answer; TF24_UNGRADED until a reading fits */
    bool knows_allowed_miss;

    size_t step; /* from 1; 0 for a single expression */
    bool is_last;
    const struct attempt *from;
    struct span expression;
    struct span sides;
    struct span note;
    const struct stock_item *result; /* NULL for a single expression */
    mpq_srcptr left_over;
};

static bool is_better(tf24_reason reason, tf24_reason than)
{
    return than == TF24_UNGRADED || (reason != than && reason_worse(reason, than) == than);
}

static void measure_miss(mpq_ptr miss, const struct checker *checker, mpq_srcptr value)
{
    mpq_sub(miss, value, puzzle_target(checker->puzzle));
    mpq_abs(miss, miss);
}

/* Where the nearest value will do, so will one as near on the other side. */
static bool is_near_enough(struct grader *grader, mpq_srcptr value)
{
    struct checker *checker = grader->checker;
    mpq_ptr allowed_miss = checker->scratch[1];
    if (!checker->rules->closest || mpq_equal(value, puzzle_target(checker->puzzle)))
        return false;
    if (!grader->knows_allowed_miss) {
        tf24_verdict verdict = TF24_UNKNOWN;
        const tf24_solution *nearest = NULL;
        checker->error = engine_find(checker->engine, checker->puzzle, &verdict, &nearest);
        if (!nearest)
            return false;
        measure_miss(allowed_miss, checker, operand_value(nearest->whole));
        grader->knows_allowed_miss = true;
    }
    measure_miss(checker->scratch[2], checker, value);
    return mpq_equal(checker->scratch[2], allowed_miss);
}

static void conclude(struct grader *grader, tf24_reason reason, mpq_srcptr value)
{
    struct checker *checker = grader->checker;
    if (value && (reason == TF24_CORRECT || reason == TF24_WRONG_RULE) &&
        !is_near_enough(grader, value))
        reason =
            reason_worse(reason, judge_equal(checker, value, puzzle_target(checker->puzzle), 0));
    if (!is_better(reason, grader->best))
        return;
    grader->best = reason;
    if (value && (reason == TF24_CORRECT || reason >= TF24_WRONG_VALUE) &&
        !(checker->reasons_with_value >> reason & 1)) {
        mpq_set(checker->findings[reason].value, value);
        checker->reasons_with_value |= 1U << reason;
    }
}

static void add_attempt(struct buffer *attempts, const struct attempt *attempt)
{
    struct attempt *known = (void *)attempts->bytes;
    for (size_t i = 0; i < attempts->length / sizeof *known; i++) {
        if (known[i].used == attempt->used &&
            memcmp(known[i].extents, attempt->extents, sizeof attempt->extents) == 0) {
            known[i].reason =
                is_better(attempt->reason, known[i].reason) ? attempt->reason : known[i].reason;
            return;
        }
    }
    buffer_add(attempts, attempt, sizeof *attempt);
}

/* The note speaks of the stock with the step's value in it. */
static tf24_reason judge_note_after(struct grader *grader, uint64_t used, mpq_srcptr value)
{
    struct stock *stock = &grader->checker->stock;
    stock->items[stock->count++].value = grader->result ? grader->result->value : value;
    const tf24_reason reason =
        judge_note(grader->checker, grader->note, used, LARGER(grader->step, 1));
    stock->count--;
    return reason;
}

static bool take_reading(void *context, uint64_t used)
{
    struct grader *grader = context;
    struct checker *checker = grader->checker;
    const size_t unused = (size_t)__builtin_ctzll(~used);
    if (grader->is_last && !checker->rules->subset && unused < checker->stock.count) {
        grader->left_over = checker->stock.items[unused].value;
        return true;
    }
    mpq_srcptr value = NULL;
    tf24_reason reason = reason_worse(grader->from->reason,
                                      judge_reading(checker, grader->matcher.may_negate, &value));
    if (value && grader->result)
        reason =
            reason_worse(reason, judge_equal(checker, value, grader->result->value, grader->step));
    if (value && !span_is_empty(grader->sides))
        reason = reason_worse(
            reason, judge_sides(checker, grader->sides, grader->expression, value, grader->step));
    if (value && !span_is_empty(grader->note))
        reason = reason_worse(reason, judge_note_after(grader, used, value));
    if (grader->is_last) {
        conclude(grader, reason, value);
    } else {
        struct attempt attempt = *grader->from;
        attempt.used = used;
        attempt.reason = reason;
        for (size_t i = checker->stock.cards; i <= checker->stock.count && checker->rules->ordered;
             i++)
            attempt.extents[i] = i == checker->stock.count ? grader->matcher.covered
                                 : used >> i & 1           ? (struct extent){0}
                                                           : attempt.extents[i];
        add_attempt(&checker->attempts[grader->step % 2], &attempt);
    }
    return grader->best != TF24_CORRECT && !checker->error;
}

static void explain_numbers(struct grader *grader)
{
    struct buffer *message = checker_explain(grader->checker, TF24_WRONG_NUMBERS);
    if (message && grader->left_over) {
        buffer_add_rational(message, grader->left_over);
        buffer_add_text(message, " is not used");
    } else if (message) {
        readings_explain(&grader->matcher, message);
    }
}

static void note_fault(struct grader *grader, tf24_reason reason)
{
    grader->fault = reason_worse(grader->fault, reason);
}

static void judge_gap(struct grader *grader, const struct step_gap *gap, bool is_ending)
{
    struct checker *checker = grader->checker;
    const struct span trailer = span_is_empty(gap->word) ? gap->remark : gap->word;
    if (!span_is_empty(gap->garbage))
        note_fault(grader,
                   judge_fault(checker, TF24_WRONG_SYNTAX, "", gap->garbage, " is not text"));
    if (!span_is_empty(gap->decimal_comma))
        note_fault(grader, judge_fault(checker, TF24_WRONG_SYNTAX, "", gap->decimal_comma,
                                       DECIMAL_COMMA_FAULT));
    if (!span_is_empty(gap->stray))
        note_fault(grader, judge_fault(checker, TF24_WRONG_SYNTAX, "the step ", gap->stray,
                                       " has no result"));
    if (is_ending && grader->is_strict && !span_is_empty(trailer))
        note_fault(grader, judge_fault(checker, TF24_WRONG_SYNTAX, "", span_trim(gap->text),
                                       " trails the answer"));
}

static void grade_step(struct grader *grader, const struct written_step *step,
                       struct span last_result)
{
    struct checker *checker = grader->checker;
    struct stock *stock = &checker->stock;
    const struct buffer *before = &checker->attempts[grader->step++ % 2];
    struct buffer *after = &checker->attempts[grader->step % 2];
    const bool is_full = stock->count + 1 == MOST_IN_STOCK;
    struct stock_item result = {0};
    note_fault(grader, judge_text(checker, &grader->matcher,
                                  step_expression(step, last_result, &checker->carried)));
    note_fault(grader, judge_result(checker, step, &result, checker->claims[stock->count]));
    judge_gap(grader, &step->after, step->is_last);
    if (is_full)
        note_fault(grader,
                   judge_fault(checker, TF24_WRONG_NUMBERS,
                               "there are far more steps than the hand allows", span_of(""), ""));

    grader->is_last = step->is_last;
    grader->result = &result;
    grader->sides = step->restatements;
    grader->note = grader->is_strict ? step->after.note : span_of("");
    grader->matcher.stuck_at = 0;
    buffer_clear(after);
    const struct attempt *attempts = (const void *)before->bytes;
    for (size_t i = 0; i < before->length / sizeof *attempts && !grader->fault; i++) {
        grader->from = &attempts[i];
        grader->matcher.extents = attempts[i].extents;
        if (!readings_visit(&grader->matcher, attempts[i].used))
            break;
    }
    if (!grader->fault && after->length == 0 && grader->best == TF24_UNGRADED) {
        explain_numbers(grader);
        note_fault(grader, TF24_WRONG_NUMBERS);
    }
    grader->result = NULL;
    if (!is_full && result.value)
        stock->items[stock->count++] = result;
    if (after->failed || checker->carried.failed)
        checker->error = TF24_ERROR_MEMORY;
}

static void grade_working(struct grader *grader, struct step_reader *reader,
                          struct written_step *step)
{
    struct checker *checker = grader->checker;
    buffer_clear(&checker->attempts[0]);
    buffer_clear(&checker->carried);
    add_attempt(&checker->attempts[0], grader->from);
    checker->error = checker->attempts[0].failed ? TF24_ERROR_MEMORY : TF24_OK;
    judge_gap(grader, &reader->before, false);
    struct span last_result = step->result.text;
    do {
        grade_step(grader, step, last_result);
        last_result = step->result.text;
    } while (!checker->error && grader->fault != TF24_WRONG_SYNTAX && steps_next(reader, step));
}

static bool has_target_for_result(struct checker *checker, const struct written_step *step)
{
    const mpq_srcptr result =
        evaluator_plain_value(&checker->plain, step->result.text, checker->rules);
    return result && mpq_equal(result, puzzle_target(checker->puzzle));
}

/* An equation that could be the whole answer is that, unless a plain list of steps goes on from it.
 */
static bool is_working(struct checker *checker, const struct written_step *first)
{
    if (first->runs_on)
        return true;
    const bool is_plain = span_is_empty(first->restatements) && first->result.is_lone;
    if (first->is_last || (first->left.numbers == 1 && !is_plain))
        return false;
    if (is_plain && first->after.has_list_mark && span_is_empty(first->after.word) &&
        span_is_empty(first->after.remark))
        return true;
    return !first->completes && !(checker->rules->subset && has_target_for_result(checker, first));
}

static bool is_lone_number(struct span text)
{
    text = marks_unwrap(text);
    if (span_starts_with(text, "(") && span_ends_with(text, ")"))
        text = span_trim((struct span){text.start + 1, text.end - 1});
    span_skip(&text, "-");
    for (const char *next = text.start; next < text.end; next++)
        if (!is_digit(*next) && !is_one_of(*next, "./"))
            return false;
    return !span_is_empty(text);
}

/* As in "24 = 4*6" or "24 = 48/2". In "48/2 = 12*2" the left side is the answer itself, and can be
 * a label only where the target is a fraction. */
static bool is_label(struct span before, struct span after, bool target_is_whole)
{
    if (!is_lone_number(before) || span_is_empty(span_trim(after)))
        return false;
    if (span_has(before, '/'))
        return !target_is_whole && !is_lone_number(after);
    return !is_lone_number(after) || span_has(after, '/');
}

static struct span expression_in(struct span answer, const char *sign, bool target_is_whole)
{
    const struct span before = {answer.start, sign};
    struct span after = {sign + 1, answer.end};
    const char *second_sign = memchr(after.start, '=', span_length(after));
    after.end = second_sign ? second_sign : after.end;
    return marks_unwrap(is_label(before, after, target_is_whole) ? after : before);
}

/* Strictly, the one equation must be all that there is. */
static void hold_to_equation(struct grader *grader, const struct written_step *step, bool is_there,
                             struct span answer)
{
    struct checker *checker = grader->checker;
    if (!is_there || step->result.numbers == 0) {
        note_fault(grader,
                   judge_fault(checker, TF24_WRONG_SYNTAX, "", answer, " must end in its result"));
    } else if (!step->is_last) {
        note_fault(grader, judge_fault(checker, TF24_WRONG_SYNTAX, "",
                                       span_trim((struct span){step->text.end, answer.end}),
                                       " trails the answer"));
    } else {
        judge_gap(grader, &step->after, true);
        grader->sides = step->text;
        grader->note = step->after.note;
    }
}

static void grade_expression(struct grader *grader, struct span expression)
{
    grader->expression = expression;
    grader->is_last = true;
    note_fault(grader, judge_text(grader->checker, &grader->matcher, expression));
    if (grader->fault)
        return;
    readings_visit(&grader->matcher, 0);
    if (grader->best == TF24_UNGRADED) {
        explain_numbers(grader);
        note_fault(grader, TF24_WRONG_NUMBERS);
    }
}

static void grade_equations(struct grader *grader, struct span *answer, const char *sign)
{
    struct checker *checker = grader->checker;
    struct step_reader reader = checker_step_reader(checker);
    struct written_step first;
    steps_start(&reader, *answer);
    const bool has_step = steps_next(&reader, &first);
    if (has_step && is_working(checker, &first)) {
        grade_working(grader, &reader, &first);
        return;
    }
    if (grader->is_strict)
        hold_to_equation(grader, &first, has_step, *answer);
    *answer = expression_in(*answer, sign, rational_is_whole(puzzle_target(checker->puzzle)));
    grade_expression(grader, *answer);
}

tf24_reason grade_answer(struct checker *checker, struct span *answer, bool is_strict)
{
    struct grader grader;
    grader.checker = checker;
    grader.matcher =
        (struct matcher){&checker->evaluator, &checker->stock,
                         checker->rules,      signs_may_negate(checker->puzzle, checker->rules),
                         take_reading,        .context = &grader};
    grader.is_strict = is_strict;
    struct attempt first;
    first.used = 0;
    first.reason = grader.fault = TF24_CORRECT;
    memset(first.extents, 0, sizeof first.extents);
    if (checker->rules->ordered)
        extents_of_cards(first.extents);
    grader.from = &first;
    grader.matcher.extents = first.extents;
    grader.best = TF24_UNGRADED;
    grader.knows_allowed_miss = false;
    grader.step = 0;
    grader.expression = grader.sides = grader.note = (struct span){0};
    grader.result = NULL;
    grader.left_over = NULL;
    stock_fill(&checker->stock, checker->puzzle);

    if (span_length(*answer) > 1 && span_skip(answer, "=")) /* as in a spreadsheet */
        *answer = span_trim(*answer);
    const char *sign = memchr(answer->start, '=', span_length(*answer));
    if (sign)
        grade_equations(&grader, answer, sign);
    else
        grade_expression(&grader, *answer);
    return grader.fault ? grader.fault : grader.best;
}
