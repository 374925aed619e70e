#include "../support/shell.h"

SUITE_WITH_SHELL(check_command);

Test(check_command, one_answer)
{
    expect("tf24 check '-(1-25)' 1 25", 0, "correct\n", "");
    expect("tf24 -t 10 check '4*6' 4 6", 1, "wrong value: it makes 24, not 10\n", "");
    expect("tf24 check '' 4 6", 1, "wrong no-answer: the answer is empty\n", "");
    expect("tf24 check '4*6'", 2, "", "the answer and then the hand");
    expect("tf24 check --json --memory 1 none 4 6", 3,
           "{\"numbers\":[4,6],\"target\":24,\"correct\":null}\n", "out of memory");
    expect("tf24 check $(printf %0201d 0 | tr 0 [) 4 6", 2, "", "nested more than 200");
    expect("tf24 check '4*6' 4 x", 2, "", "'x'");
    expect("tf24 check --json '8/3 = 24' 3 8", 1,
           "{\"correct\":false,\"reason\":\"value\",\"expression\":\"8/3\","
           "\"value\":\"8/3\",\"explanation\":\"it makes 8/3, not 24\"}\n",
           "");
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
    expect("printf 'numbers,reply\\n4 6,\"Well,\\n4+6\"\\n' | tf24 check --extract --field "
           "answer=reply",
           0, "wrong value: it makes 10, not 24\n", "");
    expect("printf 'numbers,reply\\n4 6,4*6\\n' | tf24 check", 2, "", "no column 'answer'");
    expect("echo 4 6 | tf24 check", 2, "error\n", "JSON Lines");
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
