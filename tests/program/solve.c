/* Options, output formats and exit statuses. */
#include "../support/endless.h"
#include "../support/shell.h"

SUITE_WITH_SHELL(solve);

Test(solve, a_hand_in_the_arguments)
{
    expect("tf24 1 2 3 4", 0, "yes\n", "");
    expect("tf24 1 1 1 1", 1, "no\n", "");
    expect("tf24 -3 8 -1 1", 0, "yes\n", "");
    expect("tf24 '[4, 3, 2, 1]' -s", 0, "yes (1+3)*(2+4)\n", "");
    expect("tf24 1 -st-1/2 -- -2", 0, "yes 1/(-2)\n", "");
    expect("tf24 solve --target=0.3 --style minimal 0.1 0.2", 0, "yes 0.1+0.2\n", "");
    expect("tf24 --count 1 1 1 1", 1, "0\n", "");
    expect("tf24 --all 1 1 1 1", 1, "no\n", "");
    expect("tf24 -as --style steps 4 6", 0, "yes\n4*6=24\n", "");
}

Test(solve, json)
{
    expect("tf24 --json -sac 6 4", 0,
           "{\"numbers\":[6,4],\"target\":24,\"solvable\":true,\"solution\":\"4*6\","
           "\"solutions\":[\"4*6\"],\"count\":1}\n",
           "");
    expect("tf24 --json -sa -t 8/3 9007199254740991 -9007199254740992 0.5", 1,
           "{\"numbers\":[9007199254740991,\"-9007199254740992\",\"1/2\"],\"target\":\"8/3\","
           "\"solvable\":false,\"solution\":null,\"solutions\":[]}\n",
           "");
    expect("tf24 --json --closest -s 4 7", 1,
           "{\"numbers\":[4,7],\"target\":24,\"solvable\":false,\"closest\":28,\"solution\":\"4*"
           "7\"}\n",
           "");
    expect("tf24 --json 1 2 x", 2, "{\"error\":\"'x' is not a number or a card\"}\n", "'x'");
}

Test(solve, house_rules)
{
    expect("tf24 --no-fractions 3 3 8 8", 1, "no\n", "");
    expect("tf24 --no-fractions --no-negatives -t 1 24 22 23 20 21", 0, "yes\n", "");
    expect("tf24 --ops '+ −' 4 6; tf24 --ops · 4 6; tf24 --ops '×÷' 1 48 2", 0, "no\nyes\nyes\n",
           "");
    expect("tf24 --subset --all 4 6 1 24", 0, "yes\n24\n4*6\n", "");
    expect("tf24 --closest 6 6 7 7", 1, "no 22\n", "");
    expect("tf24 --closest --ops / 0 0", 1, "no\n", "");
    expect("tf24 --countdown -c -t 952 25 50 75 100 3 6", 0, "2\n", "");
    expect("tf24 --countdown -a -t 999 1 1 2 2 3 3", 1, "no 81\n((1+2)*(3*3))*(1+2)\n", "");
    expect("tf24 --faces 10 -s K Q 4", 0, "yes (10+10)+4\n", "");
    expect("printf '50 8 3 7 2 10 = 556\\n1 2\\n' | tf24 --countdown -t 4", 0, "yes\nno 3\n", "");
}

Test(solve, misuse)
{
    expect("tf24 5", 2, "", "2 to 12 numbers, not 1");
    expect("tf24 1 '' 2", 2, "", "empty argument");
    expect("touch hands; tf24 hands", 2, "", "--file hands");
    expect("tf24 --sho 1 2", 2, "", "no option --sho");
    expect("tf24 -z", 2, "", "no option -z");
    expect("tf24 1 2 -t", 2, "", "--target needs a value");
    expect("tf24 --show=yes", 2, "", "takes no value");
    expect("tf24 -t x 1 2", 2, "", "--target: 'x'");
    expect("tf24 -t 1..9 1 2", 2, "", "range of targets");
    expect("tf24 -c -s 1 2", 2, "", "do not go together");
    expect("tf24 --seed 1 1 2", 2, "", "not an option of tf24 solve");
    expect("tf24 -f hands 1 2", 2, "", "not both");
    expect("tf24 --size 3 1 2", 2, "", "--size is 3");
    expect("tf24 --no-fractions 1/2 2", 2, "", "no fractions, but the puzzle has 1/2");
    expect("tf24 --no-negatives -t -1 1 2", 2, "", "no negatives, but the puzzle has -1");
    expect("tf24 --ops % 1 2", 2, "", "--ops: the operators must be some of + - * /");
    expect("tf24 --ops= 1 2", 2, "", "--ops: ");
    expect("for bad in style=x size=13 faces=9 jobs=0 timeout=-1 timeout=1h memory=1X "
           "field=colour=a field=id= seed=-1 puzzles=x level=x from=5..1 from=1.. "
           "from=1..9999999999; do "
           "tf24 deal --$bad 2>&1 | grep -c \"^tf24: --${bad%%=*} takes \"; done | uniq -c | xargs",
           0, "15 1\n", "");
}

Test(solve, help_is_one_screen)
{
    expect("tf24 --help | awk 'length > 80 { print } END { print NR <= 24 }'", 0, "1\n", "");
    expect(
        "tf24 help >a; tf24 --help | cmp - a; tf24 help deal >b; tf24 deal -h | cmp - b; test -s b",
        0, "", "");
    expect("tf24 --version | grep -c '^tf24 [0-9]'", 0, "1\n", "");
}

Test(solve, a_failed_write_is_an_error)
{
    expect("tf24 4 6 >/dev/full", 2, "", "cannot write");
    expect("echo 4 6 | tf24 >&-", 2, "", "cannot write");
}

Test(solve, unknown_is_not_no)
{
    expect("tf24 --timeout 0.02 " ENDLESS, 3, "unknown\n", "out of time");
    expect("tf24 --json --memory 1 4 6", 3, "{\"numbers\":[4,6],\"target\":24,\"solvable\":null}\n",
           "out of memory");
    expect("printf '4 6\\n1 2 3 4 5 6 7 8\\n4 7\\n' | tf24 --all --memory 1MiB -j3", 3,
           "yes\n4*6\nunknown\nno\n", "stdin:2: out of memory");
    expect("printf 'x 1 2\\n4 6\\n' | tf24 --memory 1", 2, "error\nunknown\n", "out of memory");
}

/* The sanitizers reserve more address space than any limit would allow. */
#ifndef __SANITIZE_ADDRESS__
SUITE_WITH_SHELL(address_space);

Test(address_space, a_failed_allocation_is_a_message)
{
    expect("printf '{\"a\":\"%15000000s\"}' >a; ulimit -v 20000; tf24 -j1 -f a 2>&1 >/dev/null | "
           "tail -n 1",
           0, "tf24: out of memory\n", "");
    expect("ulimit -v 40000; tf24 -j1 --count 1 2 3 4 5 6 7 8 9 >/dev/null", 3, "",
           "out of memory");
}

Test(address_space, a_json_array_streams)
{
    expect("(printf '['; yes '{\"nums\":[4,6],\"pad\":\"'$(printf %0999d 0)'\"},' | head -n 60000 "
           "| tr -d '\\n'; echo '[4,7]]') |"
           "(ulimit -v 30000; tf24 -j1) | uniq -c | xargs",
           0, "60000 yes 1 no\n", "");
}
#endif

Test(solve, results_come_before_the_next_line_is_sent)
{
    expect("mkfifo in out; tf24 <in >out & exec 3>in 4<out;"
           "printf '4 6\\r' >&3; read -r a <&4; printf '\\n4 7\\n4' >&3; read -r b <&4;"
           "echo ' 20' >&3; read -r c <&4; exec 3>&-; wait $!; echo $a $b $c $?",
           0, "yes no yes 0\n", "");
}

Test(solve, an_interrupt_keeps_what_is_finished)
{
    write_file("hands", "4 6\n4 7\n" ENDLESS "\n");
    expect("mkfifo out; (exec <out; read -r a; read -r b; kill -INT $(cat pid); cat; echo $a $b) &"
           "sh -c 'echo $$ >pid; exec tf24 -f hands' >out; status=$?; wait; echo $status",
           0, "yes no\n130\n", "");
}

/* The pipe is full, and its reader neither reads nor goes. Waiting on would end in status 137. */
Test(solve, one_interrupt_stops_it_while_its_output_is_blocked)
{
    expect("mkfifo out; (exec <out; read -r a; sleep 0.5; kill -INT $(cat pid);"
           " for i in $(seq 200); do kill -0 $(cat pid) 2>/dev/null && sleep 0.1; done;"
           " kill -KILL $(cat pid) 2>/dev/null) &"
           "sh -c 'echo $$ >pid; exec tf24 deal -n 9999999 --from 1..999 --unsolvable' >out;"
           "status=$?; wait; echo $status",
           0, "130\n", "");
}

Test(solve, it_stops_searching_when_its_reader_has_gone)
{
    expect("(tf24 --timeout 30 " ENDLESS "; echo $? >status) | true; cat status", 0, "141\n", "");
    expect("trap '' PIPE; (echo " ENDLESS
           " | tf24 --timeout 30; echo $? >status) | true; cat status",
           0, "2\n", "cannot write");
}

#define NINE "104729 224737 350377 479909 611953 746773 882377 920419 993319"

/* A plain search would need more memory than this, or days. */
Test(solve, easy_questions_about_big_hands)
{
    expect("for hand in '4 6 0' '-t 0 977 977' '--ops=-* 24 5 5' '--no-negatives 7 7 24'; do set "
           "-f; tf24 --memory 20M -j1 --show $hand " NINE " >one;"
           "tf24 --show -j3 $hand " NINE
           " | cmp - one && tf24 check \"$(cut -c5- one)\" $hand " NINE "; done",
           0, "correct\ncorrect\ncorrect\ncorrect\n", "");
    expect("tf24 --memory 20M --countdown -t 2000000000 $(seq 2 11)", 1, "no 39916800\n", "");
    expect("tf24 --memory 20M --countdown -t 2000000000 1 $(seq 10)", 1, "no 7257600\n", "");
    expect("tf24 --memory 20M --ops '+*' $(seq 10)", 1, "no\n", "");
    expect("tf24 census --from 1..50000", 2, "", "at most 10^15 puzzles");
}
