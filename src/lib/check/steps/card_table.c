#include "lib/check/steps/card_table.h"

inline void table_insert(struct card_table *table, struct table_item item,
                         const struct rules *rules)
{
    size_t place = table->count++;
    for (; place > 0 && !rules->ordered; place--) {
        const struct table_item *before = &table->items[place - 1];
        const int order = rational_compare(before->value, item.value);
        if (order < 0 || (order == 0 && before->is_result <= item.is_result))
            break;
        table->items[place] = *before;
    }
    table->items[place] = item;
}

void table_of_hand(struct card_table *table, const struct checker *checker)
{
    const struct puzzle *puzzle = checker->puzzle;
    table->count = 0;
    for (const struct card *card = puzzle->cards; card < puzzle->cards + puzzle->size; card++) {
        struct table_item item = {card->value, card->is_result, 0};
        if (card->spelling == SPELLED_FRACTION)
            for (const char *next = strchr(card_text(puzzle, card), '/') + 1; *next; next++)
                item.denominator = TEN * item.denominator + (uint64_t)(*next - '0');
        table_insert(table, item, checker->rules);
    }
}

void table_after(struct card_table *after, const struct card_table *table, unsigned used,
                 mpq_srcptr value, uint64_t denominator, const struct rules *rules)
{
    size_t count = 0;
    const struct table_item result = {value, rules->join || rules->points, denominator};
    for (unsigned i = 0; i < table->count; i++) {
        const bool is_lost = rules->ordered && used >> i != 0 && used % (1U << i) != 0;
        after->items[count] = table->items[i];
        count += !(used >> i & 1) && !is_lost;
        if (rules->ordered && 1U << i == (used & -used))
            after->items[count++] = result;
    }
    after->count = count;
    if (!rules->ordered && used != 0)
        table_insert(after, result, rules);
}

bool table_equal(const struct card_table *first, const struct card_table *second)
{
    bool is_equal = first->count == second->count;
    for (size_t i = 0; i < first->count && is_equal; i++)
        is_equal = rational_equal(first->items[i].value, second->items[i].value) &&
                   first->items[i].is_result == second->items[i].is_result &&
                   first->items[i].denominator == second->items[i].denominator;
    return is_equal;
}

void table_set_puzzle(const struct card_table *table, struct puzzle *puzzle)
{
    for (puzzle->size = 0; puzzle->size < table->count; puzzle->size++) {
        struct card *card = &puzzle->cards[puzzle->size];
        mpq_set(card->value, table->items[puzzle->size].value);
        card->is_result = table->items[puzzle->size].is_result;
        card->spelling = SPELLED_WHOLE;
    }
}

tf24_step_verdict table_judge(struct checker *checker, const struct card_table *table)
{
    struct puzzle *board = &checker->board;
    table_set_puzzle(table, board);
    mpq_set(board->usual_target, puzzle_target(checker->puzzle));
    if (table->count == 1 && mpq_equal(table->items[0].value, board->usual_target))
        return TF24_STEP_LIVE;
    if (puzzle_check_bound(board, rules_bound(checker->rules), checker->message))
        return TF24_STEP_UNKNOWN;
    tf24_verdict verdict = TF24_NO;
    if (checker_add_work(checker, 100) &&
        (table->count > 1 || !rules_are_arithmetic(checker->rules)))
        checker->error = engine_decide(checker->engine, board, &verdict);
    return verdict == TF24_YES ? TF24_STEP_LIVE : TF24_STEP_DEAD;
}

void table_report(struct checker *checker, const struct card_table *table,
                  struct step_report *report, tf24_step *step)
{
    mpq_srcptr left[TF24_MAX_NUMBERS];
    for (size_t i = 0; i < table->count; i++) {
        left[i] = table->items[i].value;
        step->is_solved |= step->verdict == TF24_STEP_LIVE &&
                           (table->count == 1 || checker->rules->subset) &&
                           mpq_equal(left[i], puzzle_target(checker->puzzle));
        step->results |= (unsigned)table->items[i].is_result << i;
    }
    step->text = buffer_text(&checker->step_text);
    step->left = left;
    step->left_count = table->count;
    step->explanation =
        step->verdict > TF24_STEP_DEAD ? buffer_text(&checker->message->text) : NULL;
    if (checker->step_text.failed || checker->message->text.failed)
        checker->error = TF24_ERROR_MEMORY;
    if (!checker->error)
        report->is_ended = !report->callback(report->context, step);
}

const char *tf24_step_verdict_name(tf24_step_verdict verdict)
{
    static const char *const names[] = {
        [TF24_STEP_LIVE] = "live",       [TF24_STEP_DEAD] = "dead",
        [TF24_STEP_FALSE] = "false",     [TF24_STEP_ILLEGAL] = "illegal",
        [TF24_STEP_UNKNOWN] = "unknown", [TF24_STEP_ROUNDED] = "rounded"};
    return (size_t)verdict < COUNT_OF(names) ? names[verdict] : "unknown";
}
