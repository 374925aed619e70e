/* First steps and traces, against the naive solver. */
#include "../support/brute_force.h"
#include "../support/fixture.h"

SUITE_WITH_SOLVER(steps);

static struct buffer log_text;

static bool log_step(void *context, const tf24_step *step)
{
    (void)context;
    buffer_printf(&log_text, "%s %s:", tf24_step_verdict_name(step->verdict), step->text);
    for (size_t i = 0; i < step->left_count; i++)
        buffer_printf(&log_text, " %s", tf24_number_text(solver, step->left[i]));
    if (step->back > 0)
        buffer_printf(&log_text, ", back %zu", step->back);
    buffer_add_char(&log_text, '\n');
    cr_assert_eq(step->explanation != NULL, step->verdict >= TF24_STEP_FALSE);
    return true;
}

/* Without a reply, it is the moves. */
static void expect_steps(const char *hand, const char *reply, const char *expected)
{
    set_hand(hand);
    cr_assert(!(reply ? tf24_trace(solver, reply, strlen(reply), log_step, NULL)
                      : tf24_moves(solver, log_step, NULL)));
    cr_expect_str_eq(buffer_text(&log_text), expected, "%s\ngave\n%s", reply ? reply : hand,
                     buffer_text(&log_text));
    buffer_free(&log_text);
}

Test(steps, each_different_move_once)
{
    expect_steps("2 6 2", NULL,
                 "live 2+2=4: 4 6\ndead 2-2=0: 0 6\nlive 2*2=4: 4 6\ndead 2/2=1: 1 6\ndead 2+6=8: "
                 "2 8\ndead 6-2=4: 2 4\n"
                 "dead 2-6=-4: -4 2\nlive 2*6=12: 2 12\ndead 6/2=3: 2 3\ndead 2/6=1/3: 1/3 2\n");
    cr_assert(!tf24_set_preset(solver, TF24_PRESET_COUNTDOWN));
    expect_steps("0 24", NULL,
                 "live 0+24=24: 24\nlive 24-0=24: 24\ndead 0*24=0: 0\ndead 0/24=0: 0\n");
}

Test(steps, traces_of_one_line)
{
    set_option(TF24_OPTION_BACKTRACK, false);
    expect_steps("2 3 5 7", "2+3=5, 5*5=26, 5*5=25, 9-1=8, 25/(7-7)=1, 25+",
                 "dead 2+3=5: 5 5 7\nfalse 5*5=26: 5 5 7\ndead 5*5=25: 7 25\nillegal 9-1=8: 7 "
                 "25\nillegal 25/(7-7)=1: 7 25\n");
    expect_steps("2 3 5 7", "<think>3 x 5 = 15+2=17</think> 17=17, +7=24\nAnswer: 3*5+2+7 = 24",
                 "live 3 x 5 = 15: 2 7 15\nlive 15+2=17: 7 17\nlive +7=24: 24\n");
    expect_steps("2 3 5 7", "2+3=5 no <answer>3*5=15 15+2+7=24</answer>",
                 "dead 2+3=5: 5 5 7\nlive 3*5=15: 2 7 15\nlive 15+2+7=24: 24\n");
    expect_steps("2 3 5 7", "2+3+5+7=17\n3*5+2+7=24", "dead 2+3+5+7=17: 17\nlive 3*5+2+7=24: 24\n");
    expect_steps("2 3 5 7", "3*5", "live 3*5=15: 2 7 15\n");
    expect_steps("2 3 5 7", "I have 2, 3, 5 and 7.", "");
    set_option(TF24_OPTION_NO_FRACTIONS, true);
    expect_steps("3 3 8 8", "8/3=8/3, 8^3=512, 8+3=11",
                 "illegal 8/3=8/3: 3 3 8 8\nillegal 8^3=512: 3 3 8 8\ndead 8+3=11: 3 8 11\n");
}

Test(steps, a_result_that_is_right_to_its_decimals_is_rounded)
{
    expect_steps(
        "64 3 6", "64/3=21.33, 64/3=21.333..., 64/6=10.67, 64/6=10.66, 3-64/6=-7.7, 3/64=0.0",
        "rounded 64/3=21.33: 3 6 64\nrounded 64/3=21.333: 3 6 64\nrounded 64/6=10.67: 3 6 64\n"
        "rounded 64/6=10.66: 3 6 64\nrounded 3-64/6=-7.7: 3 6 64\nrounded 3/64=0.0: 3 6 64\n");
    expect_steps("64 3 6", "64/3=21.34, 64/6=10.65, 64/3=21, 3-64/6=7.7, 64/3=21.3=22.1, 3/6=0.5",
                 "false 64/3=21.34: 3 6 64\nfalse 64/6=10.65: 3 6 64\nfalse 64/3=21: 3 6 64\n"
                 "false 3-64/6=7.7: 3 6 64\nfalse 64/3=21.3=22.1: 3 6 64\ndead 3/6=0.5: 1/2 64\n");
}

Test(steps, the_line_that_a_reply_ends_on)
{
    static const char reply[] =
        "2+3=5, 2+7=9, 3*5=15, 15-9=6, 15+9=24, 15*9=24 <answer>2+3+5+7=17</answer>";
    set_hand("2 3 5 7");
    cr_assert(!tf24_trace_ending(solver, reply, strlen(reply), log_step, NULL));
    cr_expect_str_eq(buffer_text(&log_text), "live 2+7=9: 3 5 9\nlive 3*5=15: 9 15\n");
    buffer_free(&log_text);
}

Test(steps, a_search_that_goes_back)
{
    expect_steps("2 3 5 7", "3*5=15 15-2=13 15+2=17 2*7=14 17+7=24 17+15=32",
                 "live 3*5=15: 2 7 15\ndead 15-2=13: 7 13\nlive 15+2=17: 7 17, back 1\n"
                 "dead 2*7=14: 14 15, back 1\nlive 17+7=24: 24, back 1\nillegal 17+15=32: 24\n");
    expect_steps("2 3 5 7", "2+3=5\n5*7=35\n5*7=35, now [2, 3, 35]",
                 "dead 2+3=5: 5 5 7\ndead 5*7=35: 5 35\ndead 5*7=35: 2 3 35, back 2\n");
}

static bool keep_verdict(void *verdict, const tf24_step *step)
{
    *(tf24_step_verdict *)verdict = step->verdict;
    return true;
}

/* Each number of this hand can be made from very many sets of its cards. */
Test(steps, past_its_limit_a_search_is_unknown)
{
    struct buffer text = {0};
    tf24_step_verdict last = TF24_STEP_LIVE;
    set_hand("1 2 3 4 5 6 7 8 9 10 11 12 = 1");
    for (int round = 0; round < 9; round++)
        for (int a = 2; a <= 12; a++)
            for (int b = 1; b < a; b++)
                buffer_printf(&text, "%d-%d=%d\n", a, b, a - b);
    buffer_add_text(&text, "1+2+3+4+5=15");
    cr_assert(!tf24_trace(solver, text.bytes, text.length, keep_verdict, &last));
    cr_expect_eq(last, TF24_STEP_UNKNOWN);
    buffer_free(&text);
}

Test(steps, turns_are_taken_and_taken_back)
{
    set_hand("8 3 8 3");
    cr_assert(!tf24_undo(solver));
    cr_assert(!tf24_apply_step(solver, TF24_DIVIDE, 0, 1));
    cr_assert_str_eq(tf24_hand_text(solver), "8/3 8 3");
    cr_assert_eq(tf24_apply_step(solver, TF24_POWER, 1, 2), TF24_ERROR_ILLEGAL_STEP);
    cr_assert_eq(tf24_apply_step(solver, TF24_ADD, 1, 3), TF24_ERROR_ARGUMENT);
    cr_assert_eq(tf24_apply_text(solver, "3-8/3, 8+8"), TF24_ERROR_ILLEGAL_STEP);
    cr_assert_str_eq(tf24_message(solver), "8 is used too often");
    cr_assert_eq(tf24_apply_text(solver, "hello"), TF24_ERROR_SYNTAX);
    cr_assert(!tf24_apply_text(solver, "8+3") && tf24_undo(solver));
    cr_assert(!tf24_apply_text(solver, "3-8/3=1/3, 8/(1/3)"));
    cr_assert_str_eq(tf24_hand_text(solver), "24");
    cr_assert_str_eq(tf24_working(solver), "8/3=8/3\n3-8/3=1/3\n8/(1/3)=24\n");
    cr_assert(tf24_undo(solver) && tf24_undo(solver));
    cr_assert_str_eq(tf24_hand_text(solver), "8 3 8 3");
    cr_assert(!tf24_apply_step(solver, TF24_ADD, 0, 1));
    set_hand("4 6");
    cr_assert(!tf24_undo(solver) && !*tf24_working(solver));
}

struct audit {
    const struct game *game;
    unsigned live;
    unsigned dead;
    struct buffer chosen; /* the last step, and the puzzle that it leaves */
    struct buffer left;
    size_t to_pass;
};

static bool audit_step(void *context, const tf24_step *step)
{
    static struct truth truth;
    struct audit *audit = context;
    buffer_clear(&audit->left);
    buffer_clear(&audit->chosen);
    buffer_add_text(&audit->chosen, step->text);
    for (size_t i = 0; i < step->left_count; i++)
        buffer_printf(&audit->left, "%s ", text_of(step->left[i]));
    buffer_printf(&audit->left, "= %s", text_of(audit->game->target));
    struct game game;
    game_init(&game, buffer_text(&audit->left));
    game.no_fractions = audit->game->no_fractions;
    game.subset = audit->game->subset || game.size == 1;
    truth_init(&truth, &game);
    cr_assert_eq(step->verdict, truth.count > 0 ? TF24_STEP_LIVE : TF24_STEP_DEAD, "%s leaves %s",
                 step->text, game.text);
    ++*(truth.count > 0 ? &audit->live : &audit->dead);
    truth_clear(&truth);
    game_clear(&game);
    return audit->to_pass-- > 0;
}

/* Plays random moves down to one number, and then traces them as one reply. */
Test(steps, moves_and_traces_agree_with_the_brute_force)
{
    static const char *const cards[] = {"0", "1", "2", "3", "4", "6", "8", "-2", NULL};
    static const char *const targets[] = {"0", "6", "24", NULL};
    struct audit audit = {0};
    set_option(TF24_OPTION_BACKTRACK, false);
    struct buffer reply = {0};
    for (unsigned round = 0; round < 150; round++) {
        struct game game;
        game_init(&game, random_puzzle(4, cards, targets));
        game.no_fractions = round % 3 == 1;
        game.subset = round % 5 == 2;
        audit.game = &game;
        set_game(&game);
        buffer_clear(&reply);
        for (size_t size = game.size; size > 1; size--) {
            audit.to_pass = random_below(6 * size);
            cr_assert(!tf24_moves(solver, audit_step, &audit));
            buffer_printf(&reply, "%s, then ", buffer_text(&audit.chosen));
            tf24_set_hand_text(solver, buffer_text(&audit.left));
        }
        set_game(&game);
        audit.to_pass = 9;
        cr_assert(!tf24_trace(solver, reply.bytes, reply.length, audit_step, &audit));
        cr_assert_eq(audit.to_pass, 6, "%s for %s", reply.bytes, game.text);
        game_clear(&game);
    }
    cr_assert(audit.live > 500 && audit.dead > 500);
    buffer_free(&audit.chosen);
    buffer_free(&audit.left);
    buffer_free(&reply);
}

static bool go_on_from_step(void *other, const tf24_step *step)
{
    tf24_verdict verdict = TF24_UNKNOWN;
    cr_assert_eq(tf24_set_hand_after(other, step), TF24_OK);
    cr_assert_eq(tf24_hand_size(other), step->left_count);
    cr_assert_eq(tf24_solve(other, &verdict), TF24_OK);
    cr_expect_eq(verdict == TF24_YES, step->verdict == TF24_STEP_LIVE, "%s", step->text);
    buffer_add_char(&log_text, verdict == TF24_YES ? 'y' : 'n');
    return true;
}

/* After 1+1 the numbers are 2 and 4, but a result cannot be joined into 24. */
Test(steps, another_solver_goes_on_from_a_step)
{
    tf24_solver *other = tf24_solver_new();
    set_option(TF24_OPTION_JOIN, true);
    cr_assert(other && !tf24_set_option(other, TF24_OPTION_JOIN, true));
    static const char *const hands[] = {"1 1 4", "4 6", "2 3 4"};
    for (size_t i = 0; i < COUNT_OF(hands); i++) {
        set_hand(hands[i]);
        cr_assert(!tf24_moves(solver, go_on_from_step, other));
    }
    cr_expect(strchr(buffer_text(&log_text), 'y') && strchr(buffer_text(&log_text), 'n'));
    buffer_free(&log_text);
    tf24_solver_free(other);
}
