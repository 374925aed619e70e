#include "../support/shell.h"

SUITE_WITH_SHELL(check_command);

Test(check_command, one_answer)
{
    expect("tf24 check '-(1-25)' 1 25", 0, "correct\n", "");
    expect("tf24 -t 10 check '4*6' 4 6", 1, "wrong value: it makes 24, not 10\n", "");
    expect("tf24 check '' 4 6", 1, "wrong no-answer: the answer is empty\n", "");
    expect("tf24 check '4*6'", 2, "", "the answer and then the hand");
    expect("tf24 check --json --memory 1 none 4 6", 3,
           "{\"correct\":null,\"numbers\":[4,6],\"target\":24}\n", "out of memory");
    expect("tf24 check --no-extract $(printf %0201d 0 | tr 0 [) 4 6", 1,
           "wrong syntax: '[' is never closed\n", "");
    expect("tf24 check $(printf %0201d 0 | tr 0 [)4$(printf %0201d 0 | tr 0 ]) 4 6", 3, "unknown\n",
           "nested more than 200");
    expect("tf24 check --ops ^ '9^9^9^9' 9 9 9 9", 3, "unknown\n", "too large");
    expect("tf24 check '4*6' 4 x", 2, "", "'x'");
    expect("tf24 check --json '8/3 = 24' 3 8", 1,
           "{\"correct\":false,\"reason\":\"value\",\"expression\":\"8/3\","
           "\"value\":\"8/3\",\"explanation\":\"it makes 8/3, not "
           "24\",\"found_in\":\"line\",\"numbers\":[3,8],\"target\":24}\n",
           "");
}

Test(check_command, the_last_of_two_opposite_options_wins)
{
    expect("for o in '' --no-extract '--no-extract --extract' '--extract --no-extract'; do tf24 "
           "check $o 'So 4*6' 4 6 | cut -d: -f1; done",
           0, "correct\nwrong syntax\ncorrect\nwrong syntax\n", "");
    expect("for o in '--backtrack --no-backtrack' '--no-backtrack --backtrack'; do tf24 check $o "
           "'4+6=10 4*6=24' 4 6 1 | tail -n 1 | cut -d' ' -f1; done",
           0, "illegal\nlive\n", "");
}

Test(check_command, records)
{
    write_file(
        "a",
        "{\"nums\":[4,6],\"answer\":\"4*6\"}\n{\"nums\":[4,6],\"answer\":null}\n{\"nums\":[4,6]}\n"
        "{\"nums\":[4,6],\"answer\":24}\n{\"nums\":[4,6],\"answer\":\"4*6\\u0000+1\"}\n");
    expect("tf24 check -f a --summary >out; status=$?; cut -d: -f1 out; exit $status", 2,
           "correct\nwrong no-answer\nerror\nwrong numbers\nwrong syntax\n",
           "accuracy          25.00% (1 of 4)\ncorrect           1\nno-answer         1\n"
           "syntax            1\nnumbers           1\nerror             1\n");
    expect("printf 'numbers,reply\\n4 6,\"Well,\\n4+6\"\\n' | tf24 check --field "
           "answer=reply",
           0, "wrong value: it makes 10, not 24\n", "");
    expect("printf 'numbers,reply\\n4 6,4*6\\n' | tf24 check", 2, "", "no column 'answer'");
    expect("echo 4 6 | tf24 check", 2, "", "JSON Lines");
}

Test(check_command, json_is_valid_whatever_came_in)
{
    write_file("a", "{\"id\":\"\xff\\ud800\",\"nums\":[4,6],\"answer\":\"\\\"\xc0\\u0001\\\\ "
                    "\xed\xa0\x80\xe2\x80\xa8\"}\n"
                    "{\"id\":[\"\xfe\"],\"nums\":[\"\xff\",1],\"answer\":\"\"}\n{\xff\n");
    expect("tf24 check --json -f a 2>/dev/null | python3 -c 'import json, sys\n"
           "for line in sys.stdin.buffer.read().decode().splitlines(): "
           "print(*list(json.loads(line))[:2])'",
           0, "id error\nid error\nerror\n", "");
}

Test(check_command, steps_as_models_write_them)
{
    expect("trace() { tf24 check --trace \"$@\" | sed 1d | cut -d' ' -f1 | xargs; };"
           "trace '9-3=6, 30 -6=24' 9 3 30; trace '3-9=-6 (left: 30 -6) 30 -6=24' 9 3 30; trace "
           "'3-9=-6 -6+30=24' 9 3 30;"
           "trace '8+3=11 != 24, 8-3 != 24, 8*3=24' 8 3; trace '22 + 10/12 = 22 + 0.833 = 22.833' "
           "22 10 12;"
           "trace '8/3*9 = 2.67*9 = 24.03' 8 3 9; trace '8/3*9 = 2.69*9 = 24.21' 8 3 9",
           0, "live live\nlive illegal\nlive live\ndead live\nrounded\nrounded\nfalse\n", "");
    expect("tf24 check --trace '7+5 is 12, left(12 2)' 7 5 2 | tail -n 1", 0,
           "live 7+5 is 12 (left: 2 12)\n", "");
}

Test(check_command, steps_and_places)
{
    expect("tf24 check --json --require box,tag --no-backtrack '4+6=11 4/6=2/3 "
           "<answer>4*6</answer>' 4 6",
           0,
           "{\"correct\":true,\"reason\":null,\"expression\":\"4*6\",\"value\":24,\"explanation\":"
           "null,\"found_in\":\"tag\",\"steps\":["
           "{\"step\":\"4+6=11\",\"verdict\":\"false\",\"left\":[4,6],\"explanation\":\"it makes "
           "10, not 11\"},"
           "{\"step\":\"4/6=2/3\",\"verdict\":\"dead\",\"left\":[\"2/"
           "3\"]}],\"numbers\":[4,6],\"target\":24}\n",
           "");
    expect("echo 5 5 | tf24 moves --ops +- -t 10 --json", 0,
           "{\"numbers\":[5,5],\"target\":10,\"solvable\":true,\"moves\":[{\"step\":\"5+5=10\","
           "\"left\":[10],\"solvable\":true},"
           "{\"step\":\"5-5=0\",\"left\":[0],\"solvable\":false}]}\n",
           "");
    expect("tf24 moves --ops + 5 5", 1, "no\ndead 5+5=10 (left: 10)\n", "");
    expect("tf24 moves --memory 1 4 6", 3, "unknown\n", "out of memory");
    expect("tf24 check --require line 4 4 6", 2, "", "--require takes");
}

/* With 1 and 0 of 5 right, pass@k is half of k/5. */
Test(check_command, pass_at_k)
{
    write_file("a", "{\"nums\":[4,6],\"answer\":[\"4\",\"4*6\",\"6\",\"4\",\"\"]}\n"
                    "{\"nums\":[6,4],\"answer\":[\"4\",\"4\",\"4\",\"4\",\"4\"]}\n");
    expect("for i in 1 2; do echo '4 6,4*6'; echo '3 8,3'; done | sed '1s/^/numbers,answer;/' | tr "
           "';' '\\n' |"
           "tf24 check --summary 2>&1 | tail -n 3 | xargs",
           0, "puzzles 2 pass@1 50.00% pass@2 50.00%\n", "");
    expect("tf24 check --summary -f a 2>&1 >/dev/null | tail -n 5 | xargs", 0,
           "puzzles 2 pass@1 10.00% pass@2 20.00% pass@4 40.00% pass@5 50.00%\n", "");
    expect("tf24 check --summary=json -f a 2>&1 >/dev/null | python3 -c 'import json, sys\n"
           "s = json.load(sys.stdin); print(s[\"accuracy\"], s[\"graded\"], s[\"numbers\"], "
           "s[\"pass@4\"])'",
           0, "0.1 10 8 0.4\n", "");
    expect(
        "tf24 deal -n 9 --json | tf24 check --summary --field answer=solution 2>&1 | grep -c pass",
        1, "0\n", "");
}
