#include "fixture.h"

tf24_solver *solver;

static struct buffer number_text;
static struct buffer puzzle_text;

void make_solver(void)
{
    solver = tf24_solver_new();
    cr_assert_not_null(solver);
}

void free_solver(void)
{
    tf24_solver_free(solver);
    buffer_free(&number_text);
    buffer_free(&puzzle_text);
}

void set_option(tf24_option option, int64_t value)
{
    cr_assert_eq(tf24_set_option(solver, option, value), TF24_OK);
}

void set_hand(const char *text)
{
    const tf24_error error = tf24_set_hand_text(solver, text);
    cr_assert_eq(error, TF24_OK, "%s: %s", text, tf24_message(solver));
}

void set_game(const struct game *game)
{
    int64_t operators = 0;
    for (int i = 0; i < 4; i++)
        operators |= strchr(game->ops, "+-*/"[i]) ? 1 << i : 0;
    set_option(TF24_OPTION_OPS, operators);
    set_option(TF24_OPTION_NO_FRACTIONS, game->no_fractions);
    set_option(TF24_OPTION_NO_NEGATIVES, game->no_negatives);
    set_option(TF24_OPTION_SUBSET, game->subset);
    set_hand(game->text);
}

tf24_verdict verdict_of(const char *hand)
{
    tf24_verdict verdict = TF24_UNKNOWN;
    set_hand(hand);
    cr_assert_eq(tf24_solve(solver, &verdict), TF24_OK, "%s: %s", hand, tf24_message(solver));
    return verdict;
}

uint64_t count_of(const char *hand)
{
    uint64_t count = 0;
    set_hand(hand);
    cr_assert_eq(tf24_count(solver, &count), TF24_OK, "%s: %s", hand, tf24_message(solver));
    return count;
}

const char *solution_of(const char *hand, tf24_style style)
{
    tf24_verdict verdict = TF24_UNKNOWN;
    const tf24_solution *solution = NULL;
    const char *text = NULL;
    set_hand(hand);
    cr_assert_eq(tf24_find(solver, &verdict, &solution), TF24_OK, "%s: %s", hand,
                 tf24_message(solver));
    if (solution)
        cr_assert_eq(tf24_format(solver, solution, style, &text), TF24_OK);
    return text;
}

static bool add_line(void *lines, const tf24_solution *solution)
{
    const char *text = NULL;
    cr_assert_eq(tf24_format(solver, solution, TF24_STYLE_FULL, &text), TF24_OK);
    buffer_printf(lines, "%s\n", text);
    return true;
}

void list_solutions(struct buffer *text)
{
    buffer_clear(text);
    cr_assert_eq(tf24_list(solver, add_line, text), TF24_OK, "%s", tf24_message(solver));
}

const char *text_of(mpq_srcptr number)
{
    buffer_clear(&number_text);
    if (number)
        buffer_add_rational(&number_text, number);
    return buffer_text(&number_text);
}

size_t random_below(size_t bound)
{
    static uint64_t state = 24;
    state = state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (state >> 33) % bound;
}

static const char *random_word(const char *const *words)
{
    size_t count = 1;
    while (words[count])
        count++;
    return words[random_below(count)];
}

const char *random_puzzle(size_t size, const char *const *cards, const char *const *targets)
{
    buffer_clear(&puzzle_text);
    for (size_t i = 0; i < size; i++)
        buffer_printf(&puzzle_text, "%s ", random_word(cards));
    buffer_printf(&puzzle_text, "= %s", random_word(targets));
    return buffer_text(&puzzle_text);
}

void grade(const char *hand, const char *answer, const char *outcome)
{
    tf24_reason reason = TF24_UNGRADED;
    set_hand(hand);
    tf24_check(solver, answer, &reason);
    struct buffer found = {0};
    buffer_printf(&found, "%s: %s", tf24_reason_name(reason), tf24_message(solver));
    cr_expect(strncmp(buffer_text(&found), outcome, strlen(outcome)) == 0,
              "%.200s for %.200s is %s", answer, hand, buffer_text(&found));
    buffer_free(&found);
}
