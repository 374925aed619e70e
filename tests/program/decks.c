/* rate, deal, census and play. */
#include "../support/shell.h"

SUITE_WITH_SHELL(deck_commands);

Test(deck_commands, rate)
{
    expect("printf '1 1 4 6\\n1 1 1 1\\n3 3 8 8\\n' | tf24 rate | sed 's/^[0-9]*\\.[0-9] /N /'", 0,
           "N easy\nno\nN hard\n", "");
    expect("tf24 rate --json 4 7", 1,
           "{\"numbers\":[4,7],\"target\":24,\"solvable\":false,\"score\":null,\"level\":null,"
           "\"effort\":null}\n",
           "");
    expect("tf24 rate --json 3 3 8 8 | grep -c "
           "'\"score\":[0-9]*\\.[0-9]*,\"level\":\"hard\",\"effort\":7}'",
           0, "1\n", "");
    expect("tf24 rate 1 2 3 4 5 6 7", 2, "", "up to 6 numbers");
}

Test(deck_commands, dealt_puzzles_read_back)
{
    expect("tf24 deal -n 200 -t 20..30 --show | tf24 | uniq -c | xargs", 0, "200 yes\n", "");
    expect("tf24 deal -n 20 --countdown --json | tf24 check --countdown --field answer=solution | "
           "uniq -c | xargs",
           0, "20 correct\n", "");
    expect("tf24 deal -n 20 --unsolvable --json -t 1/3 | tf24 | uniq -c | xargs", 0, "20 no\n", "");
    expect("tf24 deal -n 20 --level medium --json | tee a | tf24 rate | grep -c medium; grep -c "
           "medium a",
           0, "20\n20\n", "");
    expect("tf24 deal -n 40000 --from 1..99 --size 3 -t 1..99 | sort -u | wc -l", 0, "40000\n", "");
    expect("tf24 deal --size 12 | wc -w; tf24 deal -n 0", 0, "12\n", "");
    expect("for i in 1 2; do tf24 deal -n 20 | cksum; done | uniq | wc -l", 0, "2\n", "");
}

Test(deck_commands, training_and_test_sets)
{
    expect("tf24 deal -n 700 --json >a; tf24 deal -n 600 --exclude a >b;"
           "tf24 deal -n 1000 --exclude a --exclude b | wc -l",
           0, "62\n", "there are only 62");
    expect("tf24 deal -n 1363 >/dev/null", 2, "", "there are only 1362");
    expect("echo 1 2 x >a; tf24 deal --exclude a", 2, "", "nothing was dealt");
    expect("tf24 deal --unsolvable --level hard", 2, "", "no level");
    expect("tf24 deal 20", 2, "", "only options");
}

Test(deck_commands, census)
{
    expect("tf24 census --size 2 --from 1..2 -t 3..4 --count --json", 0,
           "{\"target\":3,\"hands\":3,\"solvable_hands\":1,\"deals\":4,\"solvable_deals\":2,"
           "\"chance\":0.5,\"count\":1}\n"
           "{\"target\":4,\"hands\":3,\"solvable_hands\":1,\"deals\":4,\"solvable_deals\":1,"
           "\"chance\":0.25,\"count\":2}\n"
           "{\"target\":null,\"hands\":6,\"solvable_hands\":2,\"deals\":8,\"solvable_deals\":3,"
           "\"chance\":0.375,\"count\":3,"
           "\"targets\":2,\"perfect_hands\":0}\n",
           "");
    expect("tf24 census --no-fractions | awk 'NR == 2 { print $3 }'", 0, "1346\n", "");
}

#define PLAY "tf24 play --from 6..6 --size 4"

Test(deck_commands, play_through_a_pipe)
{
    expect("printf '6*4\\n\\nhint\\nHINT\\nhint\\nhint\\n6+6+6+6\\n' | " PLAY
           "| sed -n '/^Hand/,$p' | sed 's/[0-9.]* s\\b/N s/g' | grep -v '^> $'",
           0,
           "Hand 1\n+-----+ +-----+ +-----+ +-----+\n|     | |     | |     | |     |\n"
           "|  6  | |  6  | |  6  | |  6  |\n|     | |     | |     | |     |\n"
           "+-----+ +-----+ +-----+ +-----+\nMake 24 from 6 6 6 6\nWrong: 4 is not in the hand.\n"
           "Hint: the last step is 12+12=24\nHint: the last steps are 6+6=12, 12+12=24\n"
           "Hint: the steps are 6+6=12, 6+6=12, 12+12=24\nHint: the steps are 6+6=12, 6+6=12, "
           "12+12=24\n"
           "Correct, in N s.\n\nThat was the last hand there is.\n\n"
           "Score: 1 of 1 solved. Skipped: 0. Wrong answers: 1. Hints: 3.\n"
           "Times: N s at best, N s on average, N s in all.\n",
           "");
    expect("echo skip | " PLAY " | grep -A2 Solutions", 0,
           "Solutions:\n  6 + 6 + 6 + 6\n  6 \u00D7 6 \u2212 6 \u2212 6\n", "");
    expect("printf 'skip\\nnone\\nquit\\nskip\\n' | tf24 play --unsolvable | grep -e '^This' -e "
           "'^Score'",
           0,
           "This hand has no solution.\nScore: 1 of 2 solved. Skipped: 1. Wrong answers: 0. Hints: "
           "0.\n",
           "");
    expect("printf 'help\\n4\\0\\nskip\\n' | tf24 play --size 6 --seed 1 -n 1 | grep -c -e '^Make "
           "the' -e NUL -e 'more$'",
           0, "4\n", "");
    expect("echo skip | tf24 play --size 9 -n 1 | grep -c '^One solution'", 0, "1\n", "");
    expect("echo hint | tf24 play --subset --from 24..24 | grep Hint:", 0,
           "Hint: one of the numbers is the target.\n", "");
    expect("tf24 play | tail -n 1 | cut -d. -f1", 0, "Score: 0 of 0 solved\n", "");
}

Test(deck_commands, play_a_step_at_a_time)
{
    expect("printf "
           "'undo\\n6/6\\nhint\\nundo\\n6+6=13\\n6*6=36\\nhint\\n\\033[A\\n36-6\\n30+6\\n30-6\\n' "
           "| " PLAY
           "| sed -n '/^Make 24/,/^Score/p' | sed 's/[0-9.]* s\\b/N s/g' | grep -v '^>* *$'",
           0,
           "Make 24 from 6 6 6 6\nThere is no step to undo.\nLeft: 1 6 6\nThe target is out of "
           "reach from here; type undo.\n"
           "Left: 6 6 6 6\nWrong: it makes 12, not 13.\nLeft: 6 6 36\nHint: the last step is "
           "30-6=24\n"
           "Arrow keys do not work here; please type that again.\nLeft: 6 30\nWrong: it makes 36, "
           "not 24.\nCorrect, in N s.\n"
           "That was the last hand there is.\nScore: 1 of 1 solved. Skipped: 0. Wrong answers: 2. "
           "Hints: 1.\n",
           "");
    expect("printf 'q\\nskip\\n' | tf24 play --ops '/-' | grep -e '^Type' -e ^Score | cut -d, -f1 "
           "| cut -d. -f1",
           0, "Type an answer such as (8-4)/2\nScore: 0 of 0 solved\n", "");
}

Test(deck_commands, play_a_given_hand)
{
    expect("echo 'give up' | tf24 play 3 3 8 8 | grep -A1 Solutions", 0,
           "Solutions:\n  8 \u00F7 (3 \u2212 8 \u00F7 3)\n", "");
    expect("echo none | tf24 play 1 1 1 1 | grep -c Correct", 0, "1\n", "");
    expect("tf24 play 3 x", 2, "", "'x'");
    expect("echo q | tf24 play 0.5 -8 12345678901234567890 | grep '1/2.*[.]' | tr -cd '0-9/.-'", 0,
           "1/2-8123456789012...", "");
    expect("yes skip | tf24 play -t 7..9 1 2 3 | grep -o '^Make [0-9]'", 0,
           "Make 7\nMake 8\nMake 9\n", "");
    expect("echo hint | tf24 play --timeout 0.01 -t 1000000007 101 203 305 407 509 611 713 815 917 "
           "| grep -c 'out of time'",
           0, "1\n", "");
}

Test(deck_commands, one_timeout_covers_all_the_targets_of_a_hand)
{
    expect("tf24 census --size 9 --from 1000..1000 -t 1..100000 --timeout 0.1", 3, "",
           "out of time");
}

Test(deck_commands, all_that_the_deck_has)
{
    expect("tf24 deal --all --mixed >all && sort -u all | wc -l", 0, "1820\n", "");
    expect("tf24 deal --all --style steps --size 2 --from 4..6", 0, "4 6  # 4*6=24\n", "");
    expect("tf24 deal --all --size 2 --from 1..2", 0, "", "");
    expect("tf24 deal --all -n 3", 2, "", "choose one");
}

Test(deck_commands, a_summary_that_is_lost_is_an_error)
{
    expect("printf 'numbers,answer\\n4 6,4*6\\n' | tf24 check --summary 2>/dev/full", 2,
           "correct\n", "");
}

Test(deck_commands, mixed_hands)
{
    expect("tf24 deal --mixed -n 1820 --json >a; grep -c "
           "'\"solution\":null,\"solvable\":false' a; tf24 -f a | grep -c yes",
           0, "458\n1362\n", "");
    expect("tf24 deal --mixed --level easy", 2, "", "do not go together");
}

#ifdef HAVE_LIBEDIT
/* Starts a command on a terminal, and runs some Python once the editor has taken that over, which
 * is a moment after the prompt. */
static void expect_while_editing(const char *command, const char *script, const char *output)
{
    struct buffer text = {0};
    buffer_printf(
        &text,
        "import os, pty, termios, time\n"
        "child, terminal = pty.fork()\n"
        "if child == 0: os.execlp('sh', 'sh', '-c', '%s')\n"
        "def read_until(*words):\n"
        "    text = b''\n"
        "    while not any(word in text for word in words): text += os.read(terminal, 4096)\n"
        "    return text\n"
        "def is_editing(): return not termios.tcgetattr(terminal)[3] & termios.ICANON\n"
        "read_until(b'> ')\n"
        "while not is_editing(): time.sleep(0.01)\n%s",
        command, script);
    write_file("edit.py", buffer_text(&text));
    expect("TERM=xterm LC_ALL=C.UTF-8 python3 edit.py", 0, output, "");
    buffer_free(&text);
}

/* Types 6+6+6 and a stray 7, and mends that with the arrow keys. Tab must not complete a file's
 * name. */
Test(deck_commands, line_editing)
{
    write_file("6+6+6+60", "");
    expect_while_editing(
        PLAY,
        "os.write(terminal, b'6+6+67\\x1b[D\\x7f+6\\x1b[C\\x7f\\x1b[D\\x1b[D6\\x05\\t\\r')\n"
        "print(b'Correct' in read_until(b'Correct', b'Wrong'))\n",
        "True\n");
}

Test(deck_commands, a_signal_ends_only_the_game_and_restores_the_terminal)
{
    static const char *const commands[] = {
        "timeout --foreground -s TERM 2 " PLAY "; echo on; sleep 5",
        "timeout --foreground -s INT 2 " PLAY "; echo on; sleep 5"};
    for (size_t i = 0; i < 2; i++)
        expect_while_editing(commands[i], "read_until(b'on\\r')\nprint(is_editing())\n", "False\n");
}

Test(deck_commands, an_ignored_signal_leaves_the_game_running)
{
    expect_while_editing("trap \"\" HUP; exec " PLAY,
                         "time.sleep(0.2)\nos.kill(child, 1)\ntime.sleep(0.2)\n"
                         "os.write(terminal, b'6+6+6+6\\r')\n"
                         "print(b'Correct' in read_until(b'Correct'))\n",
                         "True\n");
}
#endif

/* Runs a command on a terminal of its own, and types Ctrl-D. */
static void expect_on_terminal(const char *command, const char *pattern, bool is_there)
{
    write_file("terminal.py", "import os, pty, sys\n"
                              "child, terminal = pty.fork()\n"
                              "if child == 0: os.execlp('sh', 'sh', '-c', sys.argv[1])\n"
                              "os.write(terminal, b'\\4')\n"
                              "try:\n"
                              "    while text := os.read(terminal, 4096): os.write(1, text)\n"
                              "except OSError: pass\n");
    struct buffer line = {0};
    buffer_printf(&line, "TERM=xterm NO_COLOR= python3 terminal.py '%s'", command);
    const struct outcome outcome = shell(buffer_text(&line));
    cr_expect(*outcome.out && (strstr(outcome.out, pattern) != NULL) == is_there, "%s:\n%s",
              command, outcome.out);
    buffer_free(&line);
}

Test(deck_commands, on_a_terminal)
{
    expect_on_terminal("tf24", "waiting for hands", true);
    expect_on_terminal("LC_ALL=C.UTF-8 tf24 play", "\033[31m  ♥", true);
    expect_on_terminal("NO_COLOR=1 tf24 play", "\033", false);
    expect_on_terminal("tf24 play", "\xE2", false);
    expect_on_terminal("tf24 census -t 1..2", "% ####", true);
    expect_on_terminal(
        "tf24 --timeout 1.5 -t 1234567890123456789/1000000007 $(seq 100001 77777 900000)",
        "tf24: searching", true);
}

Test(deck_commands, a_deal_keeps_within_its_memory)
{
    expect("tf24 deal -n 9000000 --mixed --from 1..1000 --memory 1M --seed 1 | wc -l | grep -c "
           "'^[0-9]\\{7\\}$'",
           0, "1\n", "memory");
}
