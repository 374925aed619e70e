/* Files of each kind, and what they come to. The expected results are model-labelled. */
#include "../support/shell.h"

SUITE_WITH_SHELL(files);

/* Results are given up to any colon, with | between. A note or an error must appear just once. */
static void reads(const char *arguments, const char *file, const char *results, const char *message)
{
    struct buffer command = {0};
    write_file("a", file);
    buffer_printf(
        &command,
        "tf24 %s <a >out; status=$?; cut -d: -f1 out | paste -sd'|' | tr -d '\\n'; exit $status",
        arguments);
    const struct outcome outcome = shell(buffer_text(&command));
    const char *found = strstr(outcome.err, message);
    cr_expect(strcmp(outcome.out, results) == 0 &&
                  outcome.status == (!*results || strstr(results, "error") ? 2 : 0) &&
                  (*message ? found && !strstr(found + 1, message) : !*outcome.err),
              "tf24 %s\n%s\ngave %s, status %d\n%s", arguments, file, outcome.out, outcome.status,
              outcome.err);
    buffer_free(&command);
}

Test(files, an_index_is_no_card)
{
    reads("-s", ",0,1\n5,4,6\n", "yes 4*6", "the numbers are in the columns");
    reads("-s", ";0;1\n5;4;6\n", "yes 4*6", "the numbers are in the columns");
    reads("-s", "Unnamed: 0,first,second\n5,4,6\n", "yes 4*6", "the numbers are in the columns");
    reads("-s", ",Unnamed: 0,0,1\n0,5,4,6\n", "yes 4*6", "the numbers are in the columns");
    reads("-s", "\"\",\"V1\",\"V2\"\n\"5\",4,6\n", "yes 4*6", "the numbers are in the columns");
    reads("-s", "\"V1\" \"V2\"\n\"5\" 4 6\n", "yes 4*6", "the numbers are in the columns");
    reads("-s", "\"\",\"X\",\"a\",\"b\"\n\"1\",5,4,6\n", "yes 4*6",
          "the numbers are in the columns");
    reads("-s", "...1,left,right\n5,4,6\n", "yes 4*6", "the numbers are in the columns");
    reads("-s", "hand,a,b\n5,4,6\n", "yes 4*6", "the numbers are in the columns");
    reads("-s", "# id,a,b\n5,4,6\n", "yes 4*6", "the numbers are in the columns");
    reads("-s", "\"Row\nnumber\",a,b\n5,4,6\n", "yes 4*6", "the numbers are in the columns");
    reads("-s", "id,\"Card\n1\",\"Card\n2\"\n5,4,6\n", "yes 4*6", "the numbers are in the columns");
    reads("-s", ",0\n5,4 6\n", "yes 4*6", "");
    reads("-s", ",0,1\n,4,6\n", "no|yes 4*6", "");
    reads("", "0,1,2,3\n4,6,1,1\n", "no|yes", "header=False");
}

Test(files, a_number_sign_may_begin_a_row)
{
    reads("check", "id,numbers,answer\n#1,4 6,4*6\n#x\n# 2,4 6,4+6\n", "correct|wrong value", "");
    reads("check --extract", "answer,numbers\n# Answer: 4*6,4 6\n", "correct", "");
    reads("", "id,numbers\n# well, then\n1,4 6\n# so, now\n", "yes", "as a comment");
    reads("", "# cards, one a line\n4,6\n", "yes", "");
}

Test(files, names_and_marks_in_tables)
{
    reads("-s", "Hand,Goal\n4 6,10\n", "yes 4+6", "");
    reads("check", "Name,Puzzle,Answer\nx,4 6,4x6\n", "correct", "");
    reads("-s", "puzzle,goal\n4 6,win\n", "yes 4*6", "holds words");
    reads("-s", "a;b;target\n0,5;12;-11,5\n", "yes 0.5-12", "the numbers are in the columns");
    reads("", "nums,target\n[3. 3. 8. 8.],24\n\"[np.int64(4), np.int64(6)]\",24\n1. 4 6,24\n",
          "yes|yes|error", "'1.'");
    reads("", "numbers\tnote\n4 6\t5\" wide\n4 7\t\"Hm\" he said\n", "yes|no", "");
    reads("", "numbers,note\n4 6,5\" wide\n", "yes", "");
    reads("", "```csv\nid,numbers\n1,4 6\n```\n", "yes", "");
    reads("", "```json\n{\"numbers\":[4,6]}\n```\n", "yes", "");
    reads("", "~~~\n4 6\n~~~\n", "yes", "");
}

Test(files, a_doubt_gets_one_note_and_an_option_that_settles_it)
{
    reads("check", "numbers,Ziel,answer\n4 6,10,4+6\n4 6,10,4+6\n", "wrong value|wrong value",
          "--field target=Ziel");
    reads("check --field target=Ziel", "numbers,Ziel,answer\n4 6,10,4+6\n", "correct", "");
    reads("-t 10", "numbers,Ziel\n4 6,1\n", "yes", "");
    reads("", "n,a,b,c\n5,4,6,1\n", "yes", "--field target=n");
    reads("", "{\"nums\":[4,6],\"meta\":{\"target\":1}}\n", "yes", "--field target=meta.target");
    reads("check", "numbers,answer,completion\n4 6,4*6,4\n", "correct",
          "--field answer=completion");
    reads("check",
          "{\"nums\":[4,6],\"answer\":\"4*6\"}\n{\"nums\":[4,6],\"answer\":\"4*6\",\"response\":"
          "\"4\"}\n{\"nums\":[4,6],\"answer\":\"4*6\",\"response\":\"4\"}\n",
          "correct|correct|correct", "--field answer=response");
    reads("", "a;b\n2.000;1.976\n3.000;8\n", "no|yes", "thousands");
    reads("--decimal comma", "a;b\n2.000;1.976\n3.000;8\n", "yes|no",
          "the numbers are in the columns");
    reads("--decimal point", "a;b\n1,024;1,000\n", "yes", "the numbers are in the columns");
    reads("check", "numbers\tanswer\n4 6\t\"Hmm\n4 6\t4*6\"\n", "wrong syntax", "--no-quotes");
    reads("check --no-quotes", "numbers\tanswer\n4 6\t\"Hmm\n4 6\t4*6\n", "wrong syntax|correct",
          "");
    reads("check", "numbers\tanswer\n4 6\t\"Hmm\n4 6\t4*6\n", "wrong syntax|correct",
          "never closed");
    reads("--countdown", "25 50 75 100 3 6 952\n1 1 1 1 1 1 24\n", "yes|yes", "--target-last");
    reads("--countdown -t 952", "25 50 75 100 3 6 1\n", "yes", "");
    reads("", "name,numbers\nx,4 6\nTotal,4 7\n", "yes", "--keep-totals");
    reads("--keep-totals", "name,numbers\nTotal,4 7\n", "no", "");
}

Test(files, nothing_is_dropped_without_a_word)
{
    reads("", "Puzzles for Monday\nSee the other sheet\n", "", "no hands");
    reads("", "id,numbers\n", "", "no hands");
    reads("", "3388\n", "", "--digits");
    reads("", "3388\n1555\n", "error", "--digits");
    reads("", "[]\n", "", "no records");
    reads("check", "Name,Answer\nx,4x6\n", "", "where the numbers are");
    reads("", "a,b,c,d\n1,6,6,7,7\n4,6,1,1\n", "error|yes", "only 4 columns");
    reads("", "numbers target\n4 6 10\n", "", "--target-last");
    reads("--field records=r", "{\"r\":[[4,6]]}\n{\"s\":[]}\n", "yes|error", "no array 'r'");
    reads("--field records=r", "4 6\n", "", "is for JSON");
}

Test(files, a_broken_record_is_one_error)
{
    reads("", "numbers,note\n4 6,\"a\nsaid \"hi\" there\nb, c\"\n4 7,x\n", "error|no",
          "from here to 4");
    reads("", "numbers,note\n4 6,\"a\n4 7,\"b\"\n4 6,c\n", "error|no|yes",
          "a quote is out of place");
    reads("", "[{\"nums\":[4,6]},{\"nums\":[4,6},{\"nums\":[4,7]}]", "yes|error|no", "broken JSON");
    reads("", "[\n {\n  \"nums\":[4,6]\n {\n  \"nums\":[4,7]\n }\n]", "error|no",
          "stdin:2: broken");
    reads("", "{\n \"nums\":\"4 6,\n \"a\":1\n}\n{\n \"nums\":[4,7]\n}", "error|no",
          "stdin:1: broken");
    reads("", "[{\"nums\":[4,6]},{\"nums\":[4", "yes|error", "broken JSON");
    reads("", "[{\"nums\":[4,6]},", "yes|error", "the file ends");
    expect("printf 'numbers,answer\\n4 6,\"a\\0\\nb\\nc\"\\n4 6,4*6\\n' | tf24 check", 2,
           "error\ncorrect\n", "NUL");
    expect("(echo numbers,note; echo '4 6,\"'; yes \"$(printf %999s x)\" | head -n 20000; echo "
           "'\"'; echo 4 7,) | tf24",
           2, "error\nno\n", "16 MiB");
    expect("printf '[\"4 6\", [%17000000s], \"4 7\"]' | tf24", 2, "yes\nerror\nno\n", "16 MiB");
}

Test(files, json_as_programs_write_it)
{
    reads("", "[[4, 6], [4, 7]]", "yes|no", "");
    reads("", "[\"4 6\", \"4,7\"]\n", "yes|no", "");
    reads("", "[4, 6]\n[\"4\", \"7\"]\n", "yes|no", "");
    reads("",
          "[\r\n  {\r\n    \"cards\": [\r\n      4,\r\n      6\r\n    ]\r\n  },\r\n  {\"cards\": "
          "[4, 7]}\r\n]",
          "yes|no", "");
    reads("", "[\n{\n\"nums\":[4,6],\n\"x\":[\n{\n\"a\":\"]\"}]\n},\n{\n\"nums\":[4,7]\n}\n]",
          "yes|no", "");
    reads("", "{\n \"nums\": [4, 6]\n}\n{\n \"nums\": [4, 7]\n}\n", "yes|no", "");
    reads("", "{\"nums\":[4,6]}\n{\n \"nums\":[4,7]\n}\n", "yes|no", "");
    reads("",
          "{\"nums\":[4,6],\"loss\":NaN,\"s\":\"NaN "
          "\\\"\"}\n{\"nums\":[4,7],\"top\":[-Infinity,Infinity]}",
          "yes|no", "");
    reads("", "{\"nums\":[4,6],\"goal\":\"win\",\"puzzle\":{}}\n{\"hand\":\"4 6\",\"goal\":11}",
          "yes|no", "");
    reads("", "[\n4,\n6\n]", "yes", "");
    reads("", "{\"nums\":[4,6],\"target\":NaN}", "error", "'NaN'");
    reads("check --extract",
          "{\"nums\":[4,6],\"answer\":\"\\ud83d\\u000a4*6\"}\n{\"nums\":[4,6],\"answer\":"
          "\"\\udc00\\ud83d\\ude00\\ud83d\\n4*6\"}",
          "correct|correct", "");
}

Test(files, paths_samples_and_chats)
{
    reads("check --field records=a.runs --field numbers=t.0 --field target=t.1",
          "{\"runs\":[1],\"a\":{\"n\":\"}\",\"runs\":[{\"t\":[[4,6],10],\"answer\":\"4+6\"}]}}",
          "correct", "");
    reads("--field \"records=*.r\" --field \"numbers=c.*.v\"",
          "[{\"r\":[{\"c\":[{\"v\":4},{\"v\":6}]}]},{\"r\":[{\"c\":[{\"v\":4},{\"v\":7}]}]}]",
          "yes|no", "");
    reads("check --field \"answer=s.*.t\"",
          "{\"nums\":[4,6],\"s\":[{\"t\":\"4+6\"},{},{\"t\":\"6*4\"}]}",
          "wrong value|error|correct", "sample 1 lacks");
    reads("check", "{\"nums\":[4,6],\"answer\":[\"4*6\",null]}\n{\"nums\":[4,6],\"answer\":[]}",
          "correct|wrong no-answer|error", "is empty");
    reads("check",
          "{\"nums\":[4,6],\"answer\":[{\"role\":\"assistant\",\"content\":\"4\"},{\"role\":"
          "\"assistant\",\"content\":[{\"text\":\"4*\"},{\"text\":\"6\"}]},{\"role\":\"user\","
          "\"content\":\"5\"}]}",
          "correct", "");
    reads("check",
          "{\"nums\":[4,6],\"answer\":[[{\"from\":\"gpt\",\"value\":\"4*6\"}],[{\"role\":\"user\","
          "\"content\":\"4*6\"}]]}",
          "correct|error", "no message from");
    expect("echo '{\"nums\":[4,6],\"answer\":[\"4*6\",\"4\"]}' | tf24 check --json | cut -d, -f1,2",
           0, "{\"sample\":0,\"correct\":true\n{\"sample\":1,\"correct\":false\n", "");
}

Test(files, other_ways_to_write_a_hand)
{
    reads("--digits", "3388\n1111\n0046\nA23K = 6\n", "yes|no|yes|yes", "");
    reads("--digits", "[\"3388\", 1111]", "yes|no", "");
    reads("--digits --target-last --size 4", "1111 4\n111 3\n", "yes|error", "--size is 4");
    reads("--target-last --countdown", "1\n25 50 75 100 3 6 952\n", "yes", "count of hands");
    reads("--target-last --size 2", "4 6 10 4\n6 3\n", "yes|no", "");
    reads("--target-last", "{\"nums\":[9,20,3,87]}\n{\"nums\":[4,6,24],\"target\":24}", "yes|error",
          "two targets");
    reads("-s --target-last", "a,b,Ziel\n4,6,10\n", "yes 4+6", "the numbers are in the columns");
    reads("", "Time 12:30\n9 , 20 , 3 : 87\n1: 3 8\n", "yes|error", "':' must");
    reads("--size 4", "1 1 1 1 ＝ 4\n1 1 1 1\n", "yes|no", "");
}

Test(files, other_encodings)
{
    reads("check", "who,numbers,answer\nZo\353,4 6,4*6\nAl,4 6,4\3276\n", "correct|error",
          "--encoding");
    reads("check --encoding windows-1252", "numbers,answer\n4 6,4\3276\n4 6,4\2016\n",
          "correct|error", "not windows-1252");
    reads("check --extract", "{\"nums\":[4,6],\"answer\":\"Voil\340\\n4*6\"}", "correct", "");
    reads("", "4\2406\n4 6\n", "error|yes", "--encoding");
    reads("--encoding nothing", "4 6\n", "", "iconv -l");
}

Test(files, one_hand_for_a_class)
{
    reads("check -f - 4 6", "Name,Answer\nx,4x6\ny,4+6\n", "correct|wrong value", "");
    reads("check -f - 4 6", "Answer\n4x6\n4+6\n", "correct|wrong value", "");
    reads("check -f - 4 6", "4x6\n4+6\n", "correct|wrong value", "");
    reads("check -f - 4 6", "[\"4*6\",\"4+6\"]", "correct|wrong value", "");
    reads("check -f - 4 6", "{\"answer\":\"4*6\"}\n{\"answer\":\"4+6\"}", "correct|wrong value",
          "");
    reads("check -f - 4 6", "numbers,answer\n3 8,4*6\n", "correct", "is not used");
    reads("check -f - 4 6", "Name,Reply\nx,4x6\n", "", "--field answer=");
    reads("check -f - 4 x", "4x6\n", "", "the hand for all");
}

Test(files, csv_has_the_fields_of_json_and_runs_nothing)
{
    write_file("a", "Kind;Answer\n\"=HYPERLINK(\"\"x\"\")\";4x6\n@Al;-4+6\n");
    expect("tf24 check --csv -f a 4 6", 0,
           "id,sample,correct,reason,expression,value,explanation,error\n"
           "\"'=HYPERLINK(\"\"x\"\")\",,true,,4x6,24,,\n"
           "'@Al,,false,value,'-4+6,2,\"it makes 2, not 24\",\n",
           "");
    expect("printf '2 2 = 4\\n-3 8 = -1/2\\n1 2 x\\n' | tf24 --csv -ac --closest | tee b", 0,
           "id,numbers,target,solvable,closest,solutions,count,error\n"
           ",2 2,4,true,,\"2+2; 2*2\",2,\n,'-3 8,'-1/2,false,'-3/8,(-3)/8,0,\n"
           ",,,,,,,'x' is not a number or a card\n",
           "'x'");
    expect("head -n 3 b | tf24 --closest", 0, "yes\nno -3/8\n", "");
    expect("tf24 --csv --memory 1 4 6", 3, "numbers,target,solvable,error\n4 6,24,,out of memory\n",
           "memory");
    expect("tf24 census --size 2 --from 1..2 -t 3..3 --csv", 0,
           "target,hands,solvable_hands,deals,solvable_deals,chance,targets,perfect_hands\n3,3,1,4,"
           "2,0.5,,\n,3,1,4,2,0.5,1,1\n",
           "");
    expect("tf24 deal -n 9 --csv | tf24 rate --csv | cut -d, -f4 | uniq -c | xargs", 0,
           "1 solvable 9 true\n", "");
}

Test(files, a_note_comes_once_on_any_number_of_threads)
{
    expect("yes '{\"nums\":[4,6],\"Ziel\":1}' | head -n 50000 >a; tf24 -j7 -f a -f a 2>&1 "
           ">/dev/null | cut -d' ' -f2",
           0, "a:1:\na:1:\n", "");
}

Test(files, what_is_excluded)
{
    expect("echo 3 3 | tf24 deal --size 2 --from 3..3 -t 6..6 --exclude -", 0, "3 3 = 6\n",
           "0 of its 1 puzzles could have been dealt; --exclude-hands");
    expect(
        "printf '4 6\\n4 14\\n4 4 = 99\\n4 4 4\\n' | tf24 deal --size 2 -t 20..30 -n 0 --exclude -",
        0, "", "without a target (3) are excluded for 24 only, and 1 of its 4");
    expect("echo 4 6 = 10 | tf24 deal --size 2 -n 0 --exclude -", 0, "", "0 of its 1");
    expect("echo 3 3 = 9 | tf24 deal --size 2 --from 2..3 -t 6..6 -n 2 --exclude-hands -", 2,
           "2 3 = 6\n", "only 1");
    expect("echo 3 3 | tf24 deal --size 2 --from 3..3 -t 1..2000000000 --exclude-hands -", 2, "",
           "only 0");
    expect("echo 1346 | tf24 deal -n 1362 --digits --exclude - | wc -l", 0, "1361\n", "only 1361");
    /* Over 500 misses, which is the patience for nine numbers, lie between the excluded puzzles. */
    expect(
        "deal() { tf24 deal --size 9 --from 1..9 --ops + -t 38 --seed 1 \"$@\"; }; deal -n 62 >a;"
        "head -n 60 a | deal -n 2 --exclude - >b; tail -n 2 a | cmp - b && wc -l <b",
        0, "2\n", "");
}
