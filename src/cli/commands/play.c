#include "base/basics.h"
#include "base/span.h"
#include "cli/commands/cards.h"
#include "cli/commands/commands.h"
#include "cli/commands/deck_options.h"
#include "cli/commands/prompt.h"
#include "cli/output/console.h"
#include "cli/output/interrupt.h"

enum { MOST_SOLUTIONS_SHOWN = 10, LARGEST_LISTED_HAND = 6 };

enum turn { TURN_AGAIN, TURN_NEXT_HAND, TURN_QUIT };

struct game {
    const struct options *options;
    tf24_solver *solver;
    struct terminal terminal;
    tf24_style style;
    struct prompt prompt;
    tf24_solver *table; /* whose hand is the numbers that the player's steps have left */
    struct buffer typed;
    struct buffer text;
    tf24_error error;
    bool is_undecided; /* the last answer is neither right nor wrong */

    double round_started;
    size_t round_hints;
    size_t listed;

    unsigned hands;
    unsigned solved;
    unsigned skipped;
    unsigned wrong;
    unsigned hints;
    double total_seconds;
    double best_seconds;
};

/* In the table's order, any two of + - * / make whole steps above zero of 8, 4 and 2. */
static void say_example(struct game *game, unsigned allowed)
{
    const unsigned arithmetic = allowed & (TF24_POWER - 1);
    const int64_t bound = tf24_bound(game->solver);
    if (!arithmetic || (bound > 0 && bound < 8 * 4 * 2)) {
        buffer_add_text(&game->text, "Type an answer, or one step at a time.\n");
        return;
    }
    const char *first = tf24_operator_symbol(arithmetic & -arithmetic);
    buffer_printf(&game->text,
                  "Type an answer such as (8%s4)%s2, or one step at a time such as 8%s4.\n", first,
                  tf24_operator_symbol(1U << (31 - __builtin_clz(arithmetic))), first);
}

static void say_rules(struct game *game)
{
    static const struct {
        tf24_option option;
        const char *sentence;
    } rules[] = {{TF24_OPTION_NO_FRACTIONS, "Every step must give a whole number."},
                 {TF24_OPTION_NO_NEGATIVES, "No step may go below zero."},
                 {TF24_OPTION_JOIN, "Cards may stand side by side, as in 44."},
                 {TF24_OPTION_POINTS, "They may take a decimal point, as in .4."},
                 {TF24_OPTION_RECURRING, "One digit after the point may recur, as in .4~."},
                 {TF24_OPTION_ZERO_POWER, "0^0 is 1."},
                 {TF24_OPTION_ORDERED, "The numbers must stay in their order."}};
    const tf24_solver *solver = game->solver;
    const unsigned allowed = (unsigned)tf24_get_option(solver, TF24_OPTION_OPS);
    buffer_add_text(&game->text, "Make the target with");
    for (unsigned rest = allowed & ~(unsigned)TF24_NEGATE; rest;)
        buffer_printf(&game->text, " %s", tf24_operator_symbol(1U << bits_take(&rest)));
    buffer_printf(&game->text, " and brackets, using each number %s.\n",
                  tf24_get_option(solver, TF24_OPTION_SUBSET) ? "once at most" : "exactly once");
    if (allowed & TF24_NEGATE)
        buffer_add_text(&game->text, "A minus sign may stand before any value.\n");
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (tf24_get_option(solver, rules[i].option))
            buffer_printf(&game->text, "%s\n", rules[i].sentence);
    if (tf24_get_option(solver, TF24_OPTION_MAX))
        buffer_printf(&game->text, "No step may pass %lld.\n", (long long)tf24_bound(solver));
    say_example(game, allowed);
    const bool *given = game->options->given;
    buffer_printf(&game->text, "You can also type %sundo, hint, skip or q to quit.\n",
                  given[OPTION_MIXED] || given[OPTION_UNSOLVABLE] ||
                          game->options->operands.count > 0
                      ? "none if there is no solution, "
                      : "");
}

static void show_hand(struct game *game)
{
    const bool *given = game->options->given;
    buffer_printf(&game->text, "\nHand %u\n", ++game->hands);
    cards_draw(&game->text, game->solver, &game->terminal,
               !given[OPTION_FROM] && !given[OPTION_COUNTDOWN] &&
                   game->options->game != TF24_PRESET_KRYPTO &&
                   (game->options->operands.count == 0 || tf24_is_classic(game->solver)));
    buffer_add_text(&game->text, "Make ");
    buffer_add_text(&game->text, number_text(game->solver, tf24_target(game->solver)));
    buffer_add_text(&game->text, " from ");
    buffer_add_text(&game->text, hand_text(game->solver));
    buffer_add_char(&game->text, '\n');
}

/* Tells the player and returns NULL if there is none. */
static const tf24_solution *find_solution(struct game *game, tf24_solver *solver)
{
    tf24_verdict verdict = TF24_UNKNOWN;
    const tf24_solution *solution = NULL;
    game->error = tf24_find(solver, &verdict, &solution);
    if (game->error == TF24_ERROR_TIMEOUT || game->error == TF24_ERROR_MEMORY) {
        buffer_printf(&game->text, "The search found nothing: %s.\n", tf24_message(solver));
        game->error = TF24_OK;
    }
    if (verdict == TF24_NO)
        buffer_add_text(&game->text, *tf24_working(solver)
                                         ? "The target is out of reach from here; type undo.\n"
                                         : "This hand has no solution.\n");
    return verdict == TF24_YES ? solution : NULL;
}

/* The last steps of a solution from the numbers on the table, one more each time. */
static void give_hint(struct game *game)
{
    const tf24_solution *solution = find_solution(game, game->table);
    if (!solution)
        return;
    const size_t steps = tf24_solution_steps(solution);
    if (steps == 0) {
        buffer_printf(&game->text, "Hint: one of the numbers is the target%s.\n",
                      tf24_get_option(game->solver, TF24_OPTION_JOIN) ||
                              tf24_get_option(game->solver, TF24_OPTION_POINTS)
                          ? ", or can be written as it"
                          : "");
        return;
    }
    game->hints += game->round_hints < steps;
    game->round_hints = SMALLER(game->round_hints + 1, steps);
    const char *hint = NULL;
    game->error = tf24_hint(game->table, solution, game->round_hints, &hint);
    if (game->error)
        return;
    buffer_printf(&game->text, "Hint: the %s %s\n",
                  game->round_hints == 1      ? "last step is"
                  : game->round_hints < steps ? "last steps are"
                                              : "steps are",
                  hint);
}

static bool show_solution(void *context, const tf24_solution *solution)
{
    struct game *game = context;
    const char *text = NULL;
    if (game->listed++ < MOST_SOLUTIONS_SHOWN &&
        tf24_format(game->solver, solution, game->style, &text) == TF24_OK)
        buffer_printf(&game->text, "  %s\n", text);
    return true;
}

static void skip(struct game *game)
{
    game->skipped++;
    game->listed = 0;
    const tf24_solution *solution = find_solution(game, game->solver);
    if (!solution)
        return;
    const bool is_wide =
        tf24_bound(game->solver) != 0 || tf24_get_option(game->solver, TF24_OPTION_POINTS);
    const bool lists_all =
        tf24_hand_size(game->solver) <= LARGEST_LISTED_HAND - (is_wide ? 2U : 0U);
    buffer_add_text(&game->text, lists_all ? "Solutions:\n" : "One solution:\n");
    if (lists_all)
        game->error = tf24_list(game->solver, show_solution, game);
    else
        show_solution(game, solution);
    if (game->listed > MOST_SOLUTIONS_SHOWN)
        buffer_printf(&game->text, "  and %zu more\n", game->listed - MOST_SOLUTIONS_SHOWN);
}

static void show_table(struct game *game)
{
    game->round_hints = 0;
    buffer_add_text(&game->text, "Left: ");
    buffer_add_text(&game->text, hand_text(game->table));
    buffer_add_char(&game->text, '\n');
}

static bool is_players_fault(tf24_error error)
{
    return error == TF24_ERROR_SYNTAX || error == TF24_ERROR_ILLEGAL_STEP ||
           error == TF24_ERROR_LIMIT || error == TF24_ERROR_TOO_LARGE;
}

/* Returns whether the answer is right, and otherwise leaves the solver's message to say why not. */
static bool is_right(struct game *game, const char *answer)
{
    tf24_reason reason = TF24_UNGRADED;
    const tf24_error error = tf24_check(game->solver, answer, &reason);
    game->error = is_players_fault(error) ? TF24_OK : error;
    game->is_undecided = error == TF24_ERROR_TOO_LARGE;
    if (reason != TF24_CORRECT)
        return false;
    const double seconds = clock_seconds() - game->round_started;
    game->best_seconds = game->solved++ == 0 ? seconds : SMALLER(game->best_seconds, seconds);
    game->total_seconds += seconds;
    buffer_printf(&game->text, "Correct, in %.1f s.\n", seconds);
    return true;
}

/* What is typed is the whole answer, or else some steps from the numbers on the table. */
static enum turn grade(struct game *game, const char *text)
{
    if (is_right(game, text))
        return TURN_NEXT_HAND;
    const tf24_error refusal = game->error ? game->error : tf24_apply_text(game->table, text);
    if (!refusal && is_right(game, tf24_working(game->table)))
        return TURN_NEXT_HAND;
    if (game->error || (refusal && !is_players_fault(refusal) && (game->error = refusal)))
        return TURN_AGAIN;
    const bool can_go_on = tf24_hand_size(game->table) > 1 ||
                           tf24_get_option(game->solver, TF24_OPTION_OPS) >= TF24_FACTORIAL;
    if (!refusal && can_go_on) {
        show_table(game);
        return TURN_AGAIN;
    }
    game->wrong += !game->is_undecided;
    buffer_printf(&game->text, "%s: %s.\n", game->is_undecided ? "Unknown" : "Wrong",
                  tf24_message(refusal == TF24_ERROR_ILLEGAL_STEP && !game->is_undecided
                                   ? game->table
                                   : game->solver));
    if (!refusal)
        tf24_undo(game->table);
    return TURN_AGAIN;
}

static void undo(struct game *game)
{
    if (tf24_undo(game->table))
        show_table(game);
    else
        buffer_add_text(&game->text, "There is no step to undo.\n");
}

static enum turn take_turn(struct game *game)
{
    static const char *const ways_to_quit[] = {"q", "quit", "exit", NULL};
    struct line line;
    if (!prompt_ask(&game->prompt, &game->text, &line)) {
        buffer_add_char(&game->text, '\n');
        return TURN_QUIT;
    }
    const struct span word = span_trim(line.text);
    buffer_clear(&game->typed);
    buffer_add_span(&game->typed, word);
    if (span_is_among(word, ways_to_quit))
        return TURN_QUIT;
    if (span_is(word, "skip") || span_is(word, "give up")) {
        skip(game);
        return TURN_NEXT_HAND;
    }
    if (line.flaw)
        buffer_add_text(&game->text, "That line is too long, or has a NUL character.\n");
    else if (span_has(word, '\033'))
        buffer_add_text(&game->text, "Arrow keys do not work here; please type that again.\n");
    else if (span_is(word, "hint"))
        give_hint(game);
    else if (span_is(word, "undo"))
        undo(game);
    else if (span_is(word, "help") || span_is(word, "?"))
        say_rules(game);
    else if (!span_is_empty(word))
        return grade(game, must_have_text(&game->typed));
    return TURN_AGAIN;
}

static bool play_hand(struct game *game)
{
    if (game->hands == 0)
        say_rules(game);
    show_hand(game);
    game->round_started = clock_seconds();
    game->round_hints = 0;
    tf24_set_target(game->table, tf24_target(game->solver));
    game->error = tf24_set_hand_text(game->table, hand_text(game->solver));
    enum turn turn = TURN_AGAIN;
    while (turn == TURN_AGAIN && !game->error)
        turn = take_turn(game);
    console_print(&game->text);
    console_flush();
    return turn == TURN_NEXT_HAND && !game->error;
}

static bool wants_more(const struct game *game)
{
    return !game->options->given[OPTION_PUZZLES] ||
           game->hands < game->options->of[OPTION_PUZZLES].number;
}

/* With a range, the hand is played for each target in turn, unless it has its own. */
static tf24_error play_given_hand(struct game *game)
{
    const struct words *operands = &game->options->operands;
    for (size_t i = 0; i < operands->count; i++)
        buffer_printf(&game->typed, "%s ", operands->items[i]);
    tf24_error error = tf24_set_hand_text(game->solver, must_have_text(&game->typed));
    const struct option_value *targets = &game->options->of[OPTION_TARGET];
    const bool has_range = targets->is_range && !tf24_has_own_target(game->solver);
    for (int64_t target = targets->first; !error; target++) {
        buffer_clear(&game->typed);
        buffer_printf(&game->typed, "%lld", (long long)target);
        if (has_range)
            tf24_set_own_target_text(game->solver, must_have_text(&game->typed));
        tf24_reason reason = TF24_UNGRADED;
        error = tf24_check(game->solver, "", &reason); /* that the rules allow it */
        if (error || !play_hand(game) || !has_range || target == targets->last || !wants_more(game))
            break;
    }
    return error;
}

static void show_score(struct game *game)
{
    buffer_printf(
        &game->text, "\nScore: %u of %u solved. Skipped: %u. Wrong answers: %u. Hints: %u.\n",
        game->solved, game->solved + game->skipped, game->skipped, game->wrong, game->hints);
    if (game->solved > 0)
        buffer_printf(&game->text, "Times: %.1f s at best, %.1f s on average, %.1f s in all.\n",
                      game->best_seconds, game->total_seconds / game->solved, game->total_seconds);
    console_print(&game->text);
}

static bool is_uninterrupted(void *context, double share)
{
    (void)context;
    (void)share;
    return !interrupt_happened();
}

enum status command_play(const struct options *options, tf24_solver *solver)
{
    tf24_deck *deck = deck_from_options(options);
    struct game game = {.options = options, .solver = solver, .terminal = terminal_detect()};
    const bool is_plain = game.terminal.is_terminal && !game.terminal.has_utf8;
    game.style = options->given[OPTION_STYLE] ? options->style
                 : is_plain                   ? TF24_STYLE_MINIMAL
                                              : TF24_STYLE_PRETTY;
    prompt_open(&game.prompt, game.terminal.has_utf8);
    game.table = options_new_solver(options);
    tf24_set_option(game.table, TF24_OPTION_TARGET_LAST, 0);
    tf24_set_option(game.table, TF24_OPTION_DIGITS, 0);
    tf24_set_progress(game.table, is_uninterrupted, NULL);
    const bool is_endless = !options->given[OPTION_PUZZLES];
    tf24_dealer *dealer = NULL;
    const bool is_dealt = options->operands.count == 0;
    tf24_error error =
        is_dealt ? dealer_from_options(&dealer, deck, options, solver) : play_given_hand(&game);
    for (bool goes_on = is_dealt && !error; goes_on && wants_more(&game);) {
        error = tf24_dealer_next(dealer, solver);
        goes_on = !error && play_hand(&game);
    }
    if (error == TF24_ERROR_EXHAUSTED && is_endless && game.hands > 0) {
        buffer_add_text(&game.text, "\nThat was the last hand there is.\n");
        error = TF24_OK;
    }
    if (game.hands > 0)
        show_score(&game);
    prompt_close(&game.prompt);
    tf24_solver_free(game.table);
    buffer_free(&game.typed);
    buffer_free(&game.text);
    tf24_dealer_free(dealer);
    tf24_deck_free(deck);
    return game.prompt.source.failure ? STATUS_ERROR
                                      : deck_outcome(solver, error ? error : game.error);
}
