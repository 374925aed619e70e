#include "lib/check/trace/backtrack.h"

/* The steps of a line, each before those behind it. Some are struck out as NULL. */
struct step_chain {
    size_t count;
    const struct remembered *steps[LONGEST_LINE_OF_WORKING];
};

/* The work on one reading. */
struct trial {
    struct backtracker *backtracker;
    struct step_judge *judge;
    struct remembered *result;
    struct remembered made;
    struct step_chain line; /* the present line, less the steps behind the new result */
    struct working others;
    size_t note_count; /* of the note's numbers, apart from the result */
    mpq_srcptr note[TF24_MAX_NUMBERS];
};

/* Returns false if the line is too long. */
static bool list_steps(struct step_chain *list, const struct remembered *step)
{
    bool fits = list->count < LONGEST_LINE_OF_WORKING;
    if (fits)
        list->steps[list->count++] = step;
    for (size_t i = 0; i < step->operand_count && fits; i++)
        fits = list_steps(list, step->operands[i]);
    return fits;
}

/* Strikes a step, and those behind it, from the list. Returns whether all of them were there. */
static bool strike_out(struct step_chain *list, const struct remembered *step)
{
    struct step_chain behind = {0};
    bool has_all = list_steps(&behind, step);
    for (size_t k = 0; k < behind.count; k++) {
        size_t i = 0;
        while (i < list->count && list->steps[i] != behind.steps[k])
            i++;
        has_all &= i < list->count;
        if (i < list->count)
            list->steps[i] = NULL;
    }
    return has_all;
}

static void offer(struct trial *trial, bool fits_note)
{
    struct backtracker *backtracker = trial->backtracker;
    struct step_chain given_up = trial->line;
    size_t back = 0;
    for (size_t i = 0; i < trial->others.count; i++)
        strike_out(&given_up, trial->others.results[i]);
    for (size_t i = 0; i < given_up.count; i++)
        back += given_up.steps[i] != NULL;
    const bool is_fresh = backtracker->starts_afresh && back > 0 && !fits_note;
    struct step_chain behind = {0};
    list_steps(&behind, &trial->made);
    const size_t cost = is_fresh ? behind.count : back;
    if (backtracker->best.is_found &&
        (fits_note != backtracker->best.fits_note ? !fits_note : cost >= backtracker->best.cost))
        return;
    backtracker->best.cost = cost;
    backtracker->best.is_found = true;
    backtracker->best.fits_note = fits_note;
    backtracker->best.back = back;
    backtracker->best.result = trial->result;
    backtracker->best.made = trial->made;
    backtracker->best.others = is_fresh ? (struct working){0} : trial->others;
}

static bool count_reading(struct trial *trial)
{
    struct backtracker *backtracker = trial->backtracker;
    backtracker->is_past_limit |= ++backtracker->readings > MOST_READINGS;
    return checker_add_work(trial->judge->checker, LONGEST_LINE_OF_WORKING) &&
           !backtracker->is_past_limit;
}

/* Tries each way in which the note's numbers, from this one on, take up the cards that are left. */
static void match_note(struct trial *trial, size_t index, item_counts used)
{
    const struct matcher *matcher = &trial->judge->matcher;
    if (!count_reading(trial))
        return;
    if (index == trial->note_count) {
        if (used == matcher->all)
            offer(trial, true);
        return;
    }
    const mpq_srcptr value = trial->note[index];
    for (size_t i = 0; i < matcher->table->count; i++)
        if ((i == 0 || matcher->kinds[i] != matcher->kinds[i - 1]) &&
            mpq_equal(matcher->table->items[i].value, value) &&
            counts_fit(used, matcher->kinds[i], matcher->all))
            match_note(trial, index + 1, used + matcher->kinds[i]);
    for (const struct remembered *result = memory_find(matcher->memory, value); result;
         result = result->next) {
        if (counts_fit(used, result->cards, matcher->all)) {
            trial->others.results[trial->others.count++] = result;
            match_note(trial, index + 1, used + result->cards);
            trial->others.count--;
        }
    }
}

/* Returns whether the step has a note that lists its result. */
static bool read_note(struct trial *trial)
{
    struct checker *checker = trial->judge->checker;
    bool has_result = false;
    for (struct stretch note = trial->judge->step->note; note.first < note.end;) {
        const mpq_srcptr value = evaluate_plainly(checker, steps_take_number(&note).tokens).value;
        if (!value || trial->note_count == TF24_MAX_NUMBERS)
            return false;
        if (!has_result && mpq_equal(value, trial->result->value))
            has_result = true;
        else
            trial->note[trial->note_count++] = checker_copy(checker, value);
    }
    return has_result && !checker->error;
}

/* Without a note, a result of the present line stays if it shares no card with the new one. */
static void keep_unshared_results(struct trial *trial)
{
    struct step_chain rest = trial->line;
    item_counts used = trial->made.cards;
    for (size_t i = 0; i < rest.count; i++) {
        const struct remembered *step = rest.steps[i];
        struct step_chain without = rest;
        if (step && counts_fit(used, step->cards, trial->judge->matcher.all) &&
            strike_out(&without, step)) {
            trial->others.results[trial->others.count++] = step;
            used += step->cards;
            rest = without;
        }
    }
    offer(trial, false);
}

/* NULL past the limit, or after an error. */
static struct remembered *remember(struct backtracker *backtracker, struct checker *checker,
                                   const struct remembered *made)
{
    struct remembered *first = memory_find(&backtracker->memory, made->value);
    for (struct remembered *known = first; known; known = known->next, backtracker->readings++)
        if (known->cards == made->cards)
            return known;
    backtracker->is_past_limit |= ++backtracker->remembered > MOST_REMEMBERED;
    struct remembered *added = checker_allocate(checker, sizeof *added);
    const mpq_srcptr value = first ? first->value : checker_copy(checker, made->value);
    if (!added || !value || backtracker->is_past_limit)
        return NULL;
    *added = *made;
    added->value = value;
    added->next = first ? first->next : NULL;
    if (first)
        first->next = added;
    else
        trie_add(&backtracker->memory, rational_hash(value), &added->node, NULL, NULL);
    return added;
}

void backtrack_consider(struct backtracker *backtracker, struct step_judge *judge, mpq_srcptr value)
{
    const struct matcher *matcher = &judge->matcher;
    struct trial trial = {backtracker, judge,
                          .made = {.value = value,
                                   judge->denominator,
                                   matcher->used,
                                   stretch_text(judge->step->text),
                                   backtracker->time,
                                   matcher->operand_count,
                                   .states_result = judge->step->result.numbers > 0}};
    memcpy(trial.made.operands, matcher->operands, sizeof matcher->operands);
    /* Where the order is kept, a card that the step passes over is out of play. */
    for (size_t i = 0; i < matcher->table->count && judge->checker->rules->ordered; i++)
        if (matcher->kinds[i] > (matcher->used & -matcher->used) &&
            matcher->kinds[i] < matcher->used)
            trial.made.cards |= matcher->kinds[i];
    backtracker->is_past_limit |= !list_steps(&(struct step_chain){0}, &trial.made);
    for (size_t i = 0; i < backtracker->line.count; i++)
        backtracker->is_past_limit |= !list_steps(&trial.line, backtracker->line.results[i]);
    if (!count_reading(&trial) ||
        !(trial.result = remember(backtracker, judge->checker, &trial.made)))
        return;
    for (size_t i = 0; i < matcher->operand_count; i++)
        strike_out(&trial.line, matcher->operands[i]);
    if (read_note(&trial))
        match_note(&trial, 0, trial.made.cards);
    keep_unshared_results(&trial);
}

void backtrack_take_best(struct backtracker *backtracker)
{
    const struct remembered *made = &backtracker->best.made;
    struct remembered *result = backtracker->best.result;
    /* The latest way to a result replaces the earlier one, unless that could make a circle. */
    if (made->operand_count != 1 || made->operands[0]->cards != made->cards) {
        result->text = made->text;
        result->states_result = made->states_result;
        result->time = made->time;
        result->operand_count = made->operand_count;
        memcpy(result->operands, made->operands, sizeof made->operands);
    }
    result->denominator = made->denominator ? made->denominator : result->denominator;
    struct working *line = &backtracker->line;
    *line = backtracker->best.others;
    line->results[line->count++] = result;
    backtracker->time++;
}

struct card_table working_table(const struct working *line, const struct matcher *matcher)
{
    const struct rules *rules = matcher->checker->rules;
    struct card_table table = {0};
    item_counts left = matcher->all;
    for (size_t k = 0; k < line->count; k++)
        left -= line->results[k]->cards;
    const unsigned cards = matcher_items(matcher, left);
    for (size_t i = 0; i < matcher->table->count; i++) {
        if (cards >> i & 1)
            table_insert(&table, matcher->table->items[i], rules);
        /* A result stands at the place of its first card. */
        for (size_t k = 0; k < line->count; k++)
            if ((size_t)__builtin_ctzll(line->results[k]->cards) / BITS_OF_COUNT == i)
                table_insert(
                    &table,
                    (struct table_item){line->results[k]->value, rules->join || rules->points, 0},
                    rules);
    }
    return table;
}
