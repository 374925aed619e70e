/* A class's programs and an evaluation's runs, from their files to the marks. */
#include "../support/shell.h"

SUITE_WITH_SHELL(marking);

Test(marking, a_program_that_prints_verdicts)
{
    expect("tf24 deal --mixed -n 1820 --seed 1 >hands; tf24 <hands | tf24 check --verdicts "
           "--puzzles hands --summary | uniq",
           0, "correct\n", "100.00% (1820 of 1820)");
    write_file("hands", "4 6\n1 1\n4 6\n1 1 = 2\n");
    expect("printf 'NO\\nTrue\\nyes 6*4\\nmaybe\\n' | tf24 check --verdicts --puzzles hands | cut "
           "-c1-40",
           0,
           "wrong solvable: 4 6 makes 24 by 4*6\nwrong unsolvable: 1 1 cannot make "
           "24\ncorrect\nwrong syntax: 'maybe' is not a number, a\n",
           "");
    expect("tf24 check yes 4 6 | cut -d' ' -f1", 0, "wrong\n", "");
}

Test(marking, results_never_shift_silently)
{
    write_file("hands", "4 6\n3 8\n");
    expect("echo '4*6' | tf24 check --puzzles hands", 2, "correct\n",
           "no answer to puzzle 2, '3 8'");
    expect("printf '4*6\\n3*8\\n3*8\\n' | tf24 check --puzzles hands", 2,
           "correct\ncorrect\nerror\n", "answer 3, but there are only 2");
    write_file("set", "id,numbers,target\np1,4 6,10\np2,3 8,24\np3,2 12,24\n");
    write_file(
        "run",
        "{\"id\":\"x\",\"custom_id\":\"p2\",\"answer\":\"3*8\"}\n{\"custom_id\":\"p1\",\"answer\":"
        "\"4+6\"}\n"
        "{\"custom_id\":\"p1\",\"answer\":\"4*6\"}\n{\"custom_id\":\"p9\",\"answer\":\"4*6\"}\n");
    expect("tf24 check --puzzles set -f run 2>&1 | cut -d: -f1-4 | sort", 0,
           "correct\ncorrect\nerror\ntf24: run: there is no answer to puzzle 3, 'p3'\ntf24: run:4: "
           "no puzzle has the id 'p9'\n"
           "wrong value: it makes 24, not 10\n",
           "");
}

Test(marking, results_keep_their_identity)
{
    write_file("a", "Student ID,Form,hand,answer\n7,5B,4 6,4*6\n");
    expect("tf24 check --csv --keep Form -f a -f a | uniq", 0,
           "id,sample,correct,reason,expression,value,explanation,error,numbers,target,file,"
           "Form\n7,,true,,4*6,24,,,4 6,24,a,5B\n",
           "");
    expect("echo '{\"nums\":[4,6],\"m\":{\"t\":0.5},\"answer\":\"4*6\"}' | tf24 check --json "
           "--keep m.t --keep x | grep -o '\"numbers.*'",
           0, "\"numbers\":[4,6],\"target\":24,\"m.t\":0.5,\"x\":null}\n", "");
    expect("tf24 check --csv --keep Class -f a | wc -l", 0, "1\n", "no column 'Class'");
}

Test(marking, groups_are_kept_apart)
{
    write_file("a", "model,numbers,answer\nx,4 6,4*6\ny,4 6,4\nx,6 4,4\ny,4 6,4\nx,2 3 "
                    "4,2*3*4\ny,2 3 4,2*3*4\n");
    expect("tf24 check --by model -f a 2>&1 | tail -n 4 | tr -s ' ' | cut -d' ' -f1,2,6-", 0,
           "x 66.67% 2 of 3 pass@1 75.00%\ny 33.33% 1 of 3 pass@1 50.00%\n(all) 50.00% 3 of 6\nx "
           "minus same puzzles: +25.00 points (-100.00 to +100.00)\n",
           "");
    expect("for key in size level file; do tf24 check --by $key --summary=json -f a 2>&1 | grep -o "
           "'name\":\"[^\"]*' | cut -c8-; done | xargs",
           0, "2 3 none a\n", "");
}

Test(marking, intervals_cover_the_truth)
{
    expect("python3 \"$SOURCE/tests/intervals.py\"", 0, "accuracy difference\n", "");
}

Test(marking, the_samples_of_a_harness)
{
    write_file("a", "{\"doc_id\":0,\"doc\":{\"nums\":[4,6]},\"target\":\"4*6\",\"resps\":[[\"6*4\","
                    "\"4+6\"]]}\n");
    expect("tf24 check -f a", 2, "error\n", "--field numbers=doc.nums");
    expect("tf24 check -f a --field numbers=doc.nums --field target=", 2, "error\n",
           "--field answer=resps");
    expect("tf24 check -f a --field numbers=doc.nums --field target= --field answer=resps | cut "
           "-d: -f1",
           0, "correct\nwrong value\n", "");
}
