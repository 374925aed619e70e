/* Files that are judged by what they hold. The expected results are model-labelled. */
#include "../support/shell.h"

SUITE_WITH_SHELL(evidence);

#define RECORD(fields) "{\"nums\":[4,6]," fields "}\n"

Test(evidence, the_answers_show_the_target)
{
    reads("check -f - 4 6", "Name,Grade,Answer\nAda,5,4+6\nBen,2,6-4\n", "wrong value|error",
          "--field target=Grade");
    reads("check -f - 4 6", "Name,Grade,Answer\nAda,5,4*6\nBen,2,6-4\n", "correct|wrong value", "");
    reads("check", RECORD("\"calls\":1,\"doc_id\":10,\"tokens\":[10],\"answer\":\"4+6\""),
          "wrong value", "");
    reads("check", RECORD("\"n\":10,\"answer\":\"5+5\""), "wrong numbers", "");
    reads("check", RECORD("\"m\":[{\"aim\":10.0}],\"answer\":\"4+6\""), "error",
          "--field target='m.*.aim'");
    reads("check -t 24", RECORD("\"aim\":10,\"answer\":\"4+6\""), "wrong value", "");
    reads("check", RECORD("\"aim\":24,\"answer\":\"4*6\"") RECORD("\"aim\":10,\"answer\":\"4+6\""),
          "correct|error", "target=aim");
    reads("check", RECORD("\"target\":\"4+6\",\"doc\":{\"target\":10},\"answer\":\"4+6\""),
          "correct", "");
    reads("check", RECORD("\"numbers\":null,\"target\":null,\"answer\":\"4*6\""), "correct", "");
}

Test(evidence, the_output_does_not_depend_on_the_threads)
{
    write_file("wrong", RECORD("\"calls\":10,\"answer\":\"4+6\""));
    write_file("right", RECORD("\"calls\":1,\"answer\":\"4*6\""));
    write_file("own", RECORD("\"target\":24,\"answer\":\"4*6\""));
    expect("many() { yes \"$(cat $1)\" | head -n 30000; }; (many wrong; cat right; many wrong; cat "
           "own; many right) >a;"
           "for j in 1 7; do tf24 check -j$j -f a 2>/dev/null | cut -d: -f1 | uniq -c | xargs; "
           "done | uniq",
           0, "30000 error 1 correct 30000 wrong value 1 correct 30000 error\n", "");
}

Test(evidence, another_field_with_arithmetic_on_the_hand)
{
    reads("check", RECORD("\"answer\":\"4*6\",\"text\":\"I think 4+6\""), "error",
          "--field answer=text");
    reads("check", RECORD("\"answer\":\"4*6\",\"out\":{\"all\":[\"6 - 4\"]}"), "error",
          "--field answer=out.all");
    reads("check",
          RECORD("\"answer\":\"4*6\",\"model_solution\":\"4+6\"")
              RECORD("\"answer\":\"4*6\",\"model_solution\":\"I give up\""),
          "error|error", "--field answer=model_solution");
    reads("check",
          RECORD("\"answer\":\"4*6\",\"prompt\":\"as 4+6\",\"ground_truth\":{\"e\":\"6*4\"},"
                 "\"chat\":[{\"role\":\"user\",\"content\":\"4+6\"}],\"reasoning\":\"4+6=10\""),
          "correct", "");
    reads("check -f - 1 3 7 8",
          "Name,Model,When,Score,Answer\nAda,Mixtral-8x7B,2027/01/08 7:01:03,3/8,3/(1-7/8)\n",
          "correct", "");
    reads("check --field answer=output.*.content.*.text",
          RECORD("\"output\":[{\"type\":\"reasoning\",\"summary\":[]},{\"type\":\"message\","
                 "\"content\":[{\"text\":\"4*6\"}]}]"),
          "correct", "");
}

Test(evidence, the_grader_tells_a_title_from_an_answer)
{
    reads("check -f - 4 6", "Cannot be done\n4*6\n", "wrong solvable|correct", "");
    reads("check -f - 4 6", "24\n4*6\n", "wrong numbers|correct", "");
    reads("check -f - 4 6", "Nothing but homework, week 3\n4*6\n", "correct", "as a title");
    reads("check --summary -f - 4 6", "Yesterday\n4*6\n", "correct", "skipped           1");
}

Test(evidence, first_numbers_that_count_up_are_never_cards_by_default)
{
    expect("tf24 deal --unsolvable -n 30 --seed 1 >hands; for numbering in '' '-w1 -s,' '-v0 -w1 "
           "-s;' '-nrz -w2 -s|' '-w1 -s#'; do"
           " nl $numbering hands | tr '#|' '  ' >a; for size in '' '--size 4'; do tf24 $size -f a "
           "2>&1 | grep -c '^yes\\|^no'; done;"
           " tf24 --numbered -f a | uniq; done | xargs",
           0, "0 0 no 0 0 no 0 0 no 0 0 no 0 0 no\n", "");
    reads("", "     1\t6 6 7 7\n", "", "--numbered");
    reads("--size 5", "1 6 6 7 7\n2 1 1 1 1\n", "yes|no", "");
    reads("", "1 6 2 7 7\n2 1 1 1 1\n9 1 1 1 1\n", "yes|no|yes", "");
    reads("--ordered", "1 6 2 2 1\n2 1 1 1 1\n", "yes|no", "");
    reads("--size 2", "2\n4 6 1 1\n", "yes|no", "as a count");
    reads("--size 2", "4\n6\n1\n1\n", "yes|no", "");
    reads("--game krypto", "2 1 2 2 3 17\n2 1 2 2 3\n", "error|yes", "--target-last");
}

Test(evidence, valid_csv_is_read_as_csv)
{
    reads("check --extract -f - 4 6", "id,answer\n0,\"Well, try.\nSo, 4+6, no.\nUse [4,6]\n4*6\"\n",
          "correct", "");
    reads("check --extract -f - 4 6", "name,answer\nAda,\"Hmm\nSo, 4*6\"\n", "correct", "");
    reads("check -f - 4 6", "name,answer\nAda,\"4*6\nBen,4+6\nCat,no idea\"\n", "error",
          "--no-quotes");
}

Test(evidence, a_sheets_first_number_is_its_target)
{
    const char *const options = "check --game year -t 1..99 -f - 2027";
    reads(options,
          "7 27-20\n7. 27-20\n7) 27-20\n(7) 27-20\n**7** 27-20\nTarget 7: 27-20\n7 - 27-20\n7 "
          "-20+27\n7.0,27-20\n"
          "- 7 → 27-20\n1. 27-20 = 7\n27 - 20 = 7\n",
          "correct|correct|correct|correct|correct|correct|correct|correct|correct|correct|correct|"
          "correct",
          "");
    reads(options, "8\n8.\n8:\n8: 27-20 = 7\n27-20\n",
          "wrong no-answer|wrong no-answer|wrong no-answer|wrong value|error",
          "does not name its target");
}

Test(evidence, whatever_tf24_writes_it_reads)
{
    expect("python3 \"$SOURCE/tests/round-trips.py\"", 0, "all read back\n", "");
}
