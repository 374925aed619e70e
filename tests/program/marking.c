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
           "24\ncorrect\nwrong no-answer: there is no arithmetic \n",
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
    expect(
        "tf24 check --csv --keep Form -f a -f a | uniq", 0,
        "id,sample,correct,reason,expression,value,explanation,found_in,error,numbers,target,file,"
        "Form\n7,,true,,4*6,24,,line,,4 6,24,a,5B\n",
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
    expect("tf24 check --by model -f a 2>&1 | tail -n 3 | tr -s ' '", 0,
           "x 66.67% 2 of 3 pass@1 75.00%\ny 33.33% 1 of 3 pass@1 50.00%\n(all) 50.00% 3 of 6\n",
           "");
    expect(
        "tf24 deal -n 20 --seed 1 --json >x; sed 's/*/+/' x >y;"
        "tf24 check --field answer=solution --by file -f x -f y 2>&1 | grep -c '% to\\|x minus y'",
        0, "4\n", "");
    expect("for key in size level file; do tf24 check --by $key --summary=json -f a 2>&1 | grep -o "
           "'name\":\"[^\"]*' | cut -c8-; done | xargs",
           0, "2 3 none a\n", "");
}

Test(marking, each_combination_is_a_group_and_files_are_no_samples)
{
    write_file("a", "id,numbers,answer\nx,4 6,4*6\ny,2 3 4,2*3*4\n");
    write_file("b", "id,numbers,answer\nx,4 6,4+6\ny,2 3 4,2*3*4\n");
    expect("tf24 check -f a -f b --by file --by size 2>&1 | tail -n 5 | tr -s ' '", 0,
           "a, 2 100.00% 1 of 1\na, 3 100.00% 1 of 1\nb, 2 0.00% 0 of 1\nb, 3 100.00% 1 of "
           "1\n(all) 75.00% 3 of 4\n",
           "");
    expect("tf24 check -f a -f b --summary 2>&1 | grep -c pass@", 1, "0\n", "");
    expect(
        "for key in id puzzle effort; do tf24 check --by $key --summary=json -f a 2>&1 | grep -o "
        "'name\":\"[^\"]*' | cut -c8-; done",
        0, "x\ny\n4 6 = 24\n2 3 4 = 24\n3\n5\n", "");
}

Test(marking, pupils_of_one_name_stay_apart)
{
    write_file("set", "4 6\n3 8\n");
    write_file("class", "ID,Name,Class,Q1,Q2\n1,Ada,7B,4x6,3x8\n2,Ada,7B,4+6,3x8\n");
    expect(
        "for key in Name Class puzzle; do tf24 check --puzzles set --field answer=Q1,Q2 -f class "
        "--by $key 2>&1 | grep '% ' | grep -v 'all\\|accuracy' | tr -s ' '; done",
        0,
        "Ada 100.00% 2 of 2\nAda (line 3) 50.00% 1 of 2\n7B 75.00% 3 of 4\n1 50.00% 1 of 2\n2 "
        "100.00% 2 of 2\n",
        "");
    expect("tf24 check --puzzles set --field answer=Q1,Q2 -f class --csv | sed 's/.*,//' | xargs",
           0, "puzzle 1 2 1 2\n", "");
}

Test(marking, a_share_is_never_rounded_to_all_or_none)
{
    expect("for pair in '4*6 4' '4 4*6'; do set -f -- $pair; (yes $1 | head -n 30000; echo $2) |"
           "tf24 check --summary -f - 4 6 2>&1 | grep accuracy | tr -s ' '; done",
           0, "accuracy 99.99% (30000 of 30001)\naccuracy 0.01% (1 of 30001)\n", "");
    expect("tf24 census --size 6 | grep -o '[0-9.]*%'", 0, "99.99%\n", "");
}

Test(marking, excel_keeps_text_as_it_is)
{
    write_file("a",
               "id,numbers,answer\n007,8 3,8/3\n3-Mar,3 1,(3)\n12,25 100,25+100\nMark2,4 6,4*6\n");
    expect("tf24 check --csv=excel -f a | tail -n 4 | cut -d, -f1,5 | xargs -d '\\n'", 0,
           "'007,'8/3 '3-Mar,'(3) 12,25+100 Mark2,4*6\n", "");
    expect("tf24 --csv=excel 8/3 9 | tf24 --json | cut -d, -f1", 0, "{\"numbers\":[\"8/3\"\n", "");
    expect("tf24 check --csv -f a | cut -d, -f1,5 | grep -c \"'\"", 1, "0\n", "");
}

Test(marking, a_broken_record_does_not_undo_a_comparison)
{
    expect("tf24 deal -n 20 --seed 1 --json >x; sed '2s/numbers/broken/' x >y;"
           "tf24 check --field answer=solution --by file --summary=json -f x -f y 2>&1 | grep -o "
           "'\"second.*\"difference\":0'",
           0, "\"second\":\"y\",\"puzzles\":19,\"difference\":0\n", "");
}

Test(marking, where_replies_go_wrong)
{
    write_file(
        "a", "{\"m\":\"x\",\"nums\":[2,3,5,7],\"answer\":\"3*5=15, 15-2=13, no. 15+2=17, "
             "17+7=24\\nAnswer: 2+3\"}\n"
             "{\"m\":\"x\",\"nums\":[2,3,5,7],\"answer\":\"7/3=2.33, 9+9=18\\nAnswer: 3*5+2+7\"}\n"
             "{\"m\":\"y\",\"nums\":[2,3,5,7],\"answer\":{\"reasoning_content\":\"3*5=16\","
             "\"content\":\"Hm\"}}\n");
    expect("tf24 check --trace --by m -f a 2>&1 | tail -n 10", 0,
           "steps           live     dead    false  illegal  rounded  unknown\n"
           "x                  3        1        0        1        1        0\n"
           "y                  0        0        1        0        0        0\n"
           "(all)              3        1        1        1        1        0\n\n"
           "first fault     none    false  illegal  rounded  solved in working\n"
           "x                  1        0        0        1                  1\n"
           "y                  0        1        0        0                  0\n"
           "(all)              1        1        0        1                  1\n"
           "(wrong)            1        1        0        0                  1\n",
           "");
    expect("tf24 check --trace --by m --summary=json -f a 2>&1 | tail -n 1 | python3 -c "
           "'import json, sys\n"
           "s = json.load(sys.stdin); x = s[\"groups\"][0]\n"
           "print(s[\"steps\"][\"false\"], s[\"first_fault\"][\"none\"], "
           "x[\"first_fault\"][\"rounded\"], x[\"solved_in_working\"], "
           "x[\"first_fault_of_wrong\"][\"rounded\"])'",
           0, "1 1 1 1 0\n", "");
    expect("tf24 check --trace --summary=json '4*6=24' 4 6 2>&1 | grep -o 'in_working\":.'", 0,
           "in_working\":0\n", "");
    expect("tf24 check --csv=steps --keep m -f a | sed -n '1p; 4p; 7p'", 0,
           "id,sample,line,correct,reason,step_number,step,verdict,left,back,explanation,error,"
           "numbers,target,m\n"
           ",,1,false,numbers,3,15+2=17,live,7 17,1,,,2 3 5 7,24,x\n"
           ",,2,true,,2,9+9=18,illegal,2 3 5 7,0,9 is not in the hand,,2 3 5 7,24,x\n",
           "");
}

Test(marking, intervals_cover_the_truth)
{
    expect("python3 \"$SOURCE/tests/intervals.py\"", 0, "accuracy difference\n", "");
}

Test(marking, verdicts_in_the_forms_of_online_judges)
{
    write_file("hands", "4 6\n1 1\n");
    expect("for pair in '1 0' 'Y n' 'Possible IMPOSSIBLE' 'T -1'; do"
           " for form in '%s\\n' 'Case #1: %s\\n' 'Test 7 %s.\\n'; do"
           "  printf \"$form\" $pair | tf24 check --verdicts --puzzles hands; done; done | uniq -c "
           "| xargs",
           0, "24 correct\n", "");
    expect("printf '0\\n1\\n' | nl | tf24 check --verdicts --puzzles hands | cut -d: -f1", 0,
           "wrong solvable\nwrong unsolvable\n", "");
    expect("printf 'yes\\nno 1\\n' | tf24 check --closest --verdicts --puzzles hands", 0,
           "correct\nwrong value: 1 is not the nearest value\n", "");
}

Test(marking, an_id_that_is_named_is_used)
{
    write_file("listed", "01. 4 6\n02. 3 8\n");
    write_file("named", "Q,numbers\n1,4 6\n2,3 8\n");
    write_file("plain", "4 6\n3 8\n");
    write_file("a", "Q,Answer\n2,3*8\n1,4*6\n");
    expect("for set in listed named; do tf24 check --puzzles $set --field id=Q -f a; done | uniq",
           0, "correct\n", "");
    expect("tf24 check --puzzles plain --field id=Q -f a", 2, "error\nerror\n",
           "no puzzle has the id '2'");
    expect("printf '2) 3*8\\n1) 4*6\\n' | tf24 check --puzzles listed", 0, "correct\ncorrect\n",
           "");
    expect("printf '4*6\\n3*8\\n' | tf24 check --puzzles listed --field id=Q | grep -c correct", 1,
           "0\n", "'Q' for the id");
    expect("echo '{\"answer\":\"4*6\"}' | tf24 check --puzzles listed --field id=Q", 2, "",
           "no field 'Q'");
    /* Numbers that repeat, and pupils' names, match nothing. */
    write_file("parts", "1. 4 6\n1. 3 8\n");
    expect("printf '1. 4*6\\n1. 3*8\\n' | tf24 check --puzzles parts", 0, "correct\ncorrect\n", "");
    expect("printf 'Name,Answer\\nAda,4*6\\nAda,3*8\\n' | tf24 check --puzzles listed", 0,
           "correct\ncorrect\n", "");
}

Test(marking, an_item_that_was_left_blank_keeps_its_place)
{
    write_file("set", "1. 1 2 3 4\n2. 4 6\n3. 3 8\n");
    expect("for list in '1.\\n2. 4*6\\n3.' '3)\\n2) 4*6\\n1)'; do printf \"$list\" |"
           " tf24 check --puzzles set | cut -d: -f1 | xargs; done | uniq",
           0, "wrong no-answer correct wrong no-answer\n", "");
    expect("printf '1. # too hard\\n2. 4*6\\n3. 3*8' | tf24 check --puzzles set | cut -c1-5", 0,
           "wrong\ncorre\ncorre\n", "");
    expect("printf '4*6\\n24.' | tf24 check --subset -f - 4 6 24", 0, "correct\ncorrect\n", "");
    expect("echo '1);' | tf24", 2, "", "there are no hands");
}

Test(marking, a_row_for_each_pupil)
{
    write_file("set", "id,numbers\na,4 6\nb,3 8\nc,1 1\n");
    write_file("class", "Period 2\nWhen,Who,Q1,Q2,\"Q3, the last\"\n9:01,Ada,4x6,3x8,impossible\n"
                        "9:02,Ben,4+6,,none\n9:03,小明,6×4\n");
    expect("for columns in 3..5 q1,Q2,5 Q1..Q2,5; do tf24 check --puzzles set --field "
           "answer=$columns -f class"
           " --csv 2>/dev/null | cut -d, -f1,4 | xargs; done | uniq",
           0,
           "id,reason Ada, Ada, Ada, Ben,value Ben,no-answer Ben, 小明, 小明,no-answer "
           "小明,no-answer\n",
           "");
    expect("tf24 check --puzzles set --field answer=3..5 -f class --by Who 2>&1 | tail -n 7", 0,
           "skipped           1\n\n"
           "        accuracy  correct\n"
           "Ada      100.00%        3 of 3\n"
           "Ben       33.33%        1 of 3\n"
           "小明      33.33%        1 of 3\n"
           "(all)     55.56%        5 of 9\n",
           "");
    expect("tf24 check --puzzles set --field answer=Q1,Q2,Q9 -f class", 2, "",
           "3 'Q1', 4 'Q2', 1 'When', 2 'Who', 5 'Q3, the last'");
    expect("tf24 check --puzzles set --field answer=3..4 -f class >out", 2, "",
           "no answer to puzzle 3");
    expect("tail -n 3 class | tf24 check --puzzles set --field answer=3..5", 2, "", "no header");
}

Test(marking, a_pupils_answers_never_shift)
{
    write_file("set", "4 6\n3 8\n");
    write_file("class", "Name,1,2\nAda,4*6,3*8\n");
    expect("tf24 check --puzzles set --field answer=1..2 -f class 2>&1 | grep -c .", 0, "1\n", "");
    expect("tf24 check --puzzles set --field answer=1..2 -f class", 2, "", "--field answer=1,2,3");
    expect("for c in 1,2 2..3 2,3; do tf24 check --puzzles set --field answer=$c -f class; done | "
           "uniq -c | xargs",
           0, "6 correct\n", "");
    reads("check --puzzles set --field answer=A,B", "Name,A,B\nAda,2+2=4, 4*6,\n", "error",
          "tf24:");
    reads("check --puzzles set --field answer=2..3", "Who,A,B\nAda,idk,idk\nBen,4*6,3*8\n",
          "wrong no-answer|wrong no-answer|correct|correct", "");
    reads("check --puzzles set --field answer=A,B",
          "{\"name\":\"Ada\",\"B\":\"3*8\",\"A\":\"4*6\"}\n{\"A\":\"4*6\"}",
          "correct|correct|correct|wrong no-answer", "");
}

Test(marking, the_samples_of_a_harness)
{
    write_file("a", "{\"doc_id\":0,\"doc\":{\"nums\":[4,6]},\"target\":\"4*6\",\"resps\":[[\"6*4\","
                    "\"4+6\"]]}\n");
    expect("tf24 check -f a", 2, "", "--field numbers=doc.nums");
    expect("tf24 check -f a --field numbers=doc.nums --field target=", 2, "",
           "--field answer=resps");
    expect("tf24 check -f a --field numbers=doc.nums --field target= --field answer=resps | cut "
           "-d: -f1",
           0, "correct\nwrong value\n", "");
}
