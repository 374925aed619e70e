/* Files that are judged by what they hold. The expected results are model-labelled. */
#include "../support/shell.h"

SUITE_WITH_SHELL(doubts);

#define RECORD(fields) "{\"nums\":[4,6]," fields "}\n"

#define RIGHT RECORD("\"aim\":2,\"answer\":\"4*6\"")
#define AIMED RECORD("\"aim\":10,\"answer\":\"4+6\"")

Test(doubts, the_answers_show_the_target)
{
    doubts("check", RIGHT AIMED AIMED, "correct|wrong value|wrong value", "--field target=aim");
    reads("check", AIMED RIGHT, "wrong value|correct", "");
    reads("check -t 24", AIMED, "wrong value", "");
    reads("check --field target=", AIMED, "wrong value", "");
    doubts("check -f - 4 6", "Name,Grade,Answer\nAda,5,4+6\nBen,2,6-4\n", "wrong value|wrong value",
           "--field target=Grade");
    doubts("check", RECORD("\"m\":[{\"aim\":10.0}],\"answer\":\"4+6\""), "wrong value",
           "--field target='m.*.aim'");
    doubts("check --field numbers=t.0", "{\"t\":[[4,6],10],\"answer\":\"4+6\"}", "wrong value",
           "--field target=t.1");
    reads("check", RECORD("\"calls\":1,\"doc_id\":10,\"tokens\":[10],\"answer\":\"4+6\""),
          "wrong value", "");
    reads("check", "numbers,reward,answer\n4 4,0,4-4\n4 4,1,4/4\n", "wrong value|wrong value", "");
    reads("check", RECORD("\"n\":10,\"answer\":\"5+5\""), "wrong numbers", "");
    reads("check", RECORD("\"target\":\"4+6\",\"doc\":{\"target\":10},\"answer\":\"4+6\""),
          "correct", "");
    reads("check", RECORD("\"numbers\":null,\"target\":null,\"answer\":\"4*6\""), "correct", "");
}

Test(doubts, a_file_in_doubt_has_no_summary)
{
    write_file("a", AIMED);
    expect("tf24 check --summary -f a 2>&1 | cut -d: -f1", 0, "wrong value\ntf24\n", "");
}

#define REMARK(text) RECORD("\"answer\":\"4*6\",\"text\":\"" text "\"")

Test(doubts, another_field_with_arithmetic_on_the_hand)
{
    doubts("check", REMARK("4+6") REMARK("ok") REMARK("ok"), "correct|correct|correct",
           "--field answer=text");
    reads("check", REMARK("4+6") REMARK("ok") REMARK("ok") REMARK("ok"),
          "correct|correct|correct|correct", "");
    reads("check --field answer=answer", REMARK("4+6"), "correct", "");
    doubts("check", RECORD("\"answer\":\"4*6\",\"out\":{\"all\":[\"6 - 4\"]}"), "correct",
           "--field answer='out.all.*'");
    doubts("check", "numbers,answer,model_solution\n4 6,4*6,4+6\n", "correct",
           "--field answer=model_solution");
    doubts("check", "numbers,answer,solution\n4 6,24,4*6\n", "wrong numbers",
           "--field answer=solution");
    reads("check --verdicts", "numbers,answer,solution\n4 6,yes,4*6\n", "correct", "");
    reads("check",
          RECORD("\"answer\":\"4*6\",\"prompt\":\"as 4+6\",\"ground_truth\":{\"e\":\"6*4\"},"
                 "\"chat\":[{\"role\":\"user\",\"content\":\"4+6\"}],\"reasoning\":\"4+6=10\""),
          "correct", "");
    reads(
        "check -f - 1 3 7 8",
        "Name,Model,When,Score,Answer\nAda,Mixtral-8x7B,2027-01-08T07:01:03+01:00,3/8,3/(1-7/8)\n",
        "correct", "");
    reads("check --field answer=output.*.content.*.text",
          RECORD("\"output\":[{\"type\":\"reasoning\",\"summary\":[]},{\"type\":\"message\","
                 "\"content\":[{\"text\":\"4*6\"}]}]"),
          "correct", "");
}

Test(doubts, timing_order_and_format_do_not_matter)
{
    expect("python3 \"$SOURCE/tests/reading-properties.py\"", 0, "timing order format\n", "");
}

Test(doubts, the_grader_tells_a_title_from_an_answer)
{
    reads("check -f - 4 6", "Cannot be done\n4*6\n", "wrong solvable|correct", "");
    reads("check -f - 4 6", "24\n4*6\n", "wrong numbers|correct", "");
    reads("check -f - 4 6", "Nothing but homework, week 3\n4*6\n", "correct", "as a title");
    reads("check --summary -f - 4 6", "Yesterday\n4*6\n", "correct", "skipped           1");
}

Test(doubts, first_numbers_that_count_up)
{
    expect("tf24 deal --unsolvable -n 32 --seed 1 >hands; for numbering in '' '-v0 -w1 "
           "-s;' '-nrz -w2 -s|'; do"
           " nl $numbering hands | tr '|' ' ' >a; for size in '' '--size 4'; do tf24 $size -f a "
           "2>&1 | grep -c -e --numbered; done;"
           " tf24 --numbered -f a | uniq; done | xargs",
           0, "1 1 no 1 1 no 1 1 no\n", "");
    expect("for a in 1 2 3 4 5; do echo $a 3 8 8; done | tf24 | xargs", 0, "yes yes yes no yes\n",
           "");
    reads("", "1 6 6 7 7\n2 1 1 1 1\n", "yes|no", "");
    reads("--size 5", "1 6 6 7 7\n2 1 1 1 1\n3 1 1 1 1\n", "yes|no|no", "");
    reads("", "1 6 2 7 7\n2 1 1 1 1\n9 1 1 1 1\n", "yes|no|yes", "");
    reads("--ordered", "1 6 2 2 1\n2 1 1 1 1\n3 1 1 1 1\n", "yes|no|no", "");
    reads("--size 2", "2\n4 6 1 1\n", "yes|no", "as a count");
    reads("--size 2", "4\n6\n1\n1\n", "yes|no", "");
    reads("--game krypto", "2 1 2 2 3 17\n2 1 2 2 3\n", "error|yes", "--target-last");
}

Test(doubts, valid_csv_is_read_as_csv)
{
    reads("check -f - 4 6", "id,answer\n0,\"Well, try.\nSo, 4+6, no.\nUse [4,6]\n4*6\"\n",
          "correct", "");
    reads("check -f - 4 6", "name,answer\nAda,\"Hmm\nSo, 4*6\"\n", "correct", "");
    reads("check -f - 4 6", "name,answer\nAda,\"4*6\nBen,4+6\nCat,no idea\"\n", "error",
          "--no-quotes");
}

Test(doubts, a_sheets_first_number_is_its_target)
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

Test(doubts, whatever_tf24_writes_it_reads)
{
    expect("python3 \"$SOURCE/tests/round-trips.py\"", 0, "all read back\n", "");
}
