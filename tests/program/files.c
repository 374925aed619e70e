/* Files of each kind, and what they come to. The expected results are model-labelled. */
#include "../support/shell.h"

SUITE_WITH_SHELL(files);

Test(files, an_index_is_no_card)
{
    reads("-s", ",0,1\n5,4,6\n", "yes 4*6", "");
    reads("-s", ";0;1\n5;4;6\n", "yes 4*6", "");
    reads("-s", "Unnamed: 0,first,second\n5,4,6\n", "yes 4*6", "");
    reads("-s", ",Unnamed: 0,0,1\n0,5,4,6\n", "yes 4*6", "");
    reads("-s", "\"\",\"V1\",\"V2\"\n\"5\",4,6\n", "yes 4*6", "");
    reads("-s", "\"V1\" \"V2\"\n\"5\" 4 6\n", "yes 4*6", "");
    reads("-s", "\"\",\"X\",\"a\",\"b\"\n\"1\",5,4,6\n", "yes 4*6", "");
    reads("-s", "...1,n1,n2\n5,4,6\n", "yes 4*6", "");
    reads("-s", "hand,a,b\n5,4,6\n", "yes 4*6", "");
    reads("-s", "# id,a,b\n5,4,6\n", "yes 4*6", "");
    reads("-s", "\"Row\nnumber\",a,b\n5,4,6\n", "yes 4*6", "");
    reads("-s", "id,\"Card\n1\",\"Card\n2\"\n5,4,6\n", "yes 4*6", "");
    reads("-s", ",0\n5,4 6\n", "yes 4*6", "");
    reads("-s", ",0,1\n,4,6\n", "no|yes 4*6", "");
    reads("", "0,1,2,3\n4,6,1,1\n", "", "--field numbers=0,1,2,3");
    reads("--field numbers=0,1,2,3", "0,1,2,3\n4,6,1,1\n", "yes", "");
    reads("", "0,1,2,3\n", "no", "");
    reads("--size 4", "0,1,2,3\n4,6,1,1\n", "no|yes", "");
}

Test(files, a_number_sign_may_begin_a_row)
{
    reads("check", "id,numbers,answer\n#1,4 6,4*6\n#x\n# 2,4 6,4+6\n", "correct|wrong value", "");
    reads("check", "answer,numbers\n# Answer: 4*6,4 6\n", "correct", "");
    reads("", "id,numbers\n# well, then\n1,4 6\n# so, now\n", "yes", "as a comment");
    reads("", "# cards, one a line\n4,6\n", "yes", "");
}

Test(files, names_and_marks_in_tables)
{
    reads("-s", "Hand,Goal\n4 6,10\n", "yes 4+6", "");
    reads("check", "Name,Puzzle,Answer\nx,4 6,4x6\n", "correct", "");
    reads("", "puzzle,goal\n4 6,win\n", "", "holds 'win'");
    reads("-s -t 24", "puzzle,goal\n4 6,win\n4 6,10\n", "yes 4*6|yes 4+6", "");
    reads("-s", "a;b;target\n0,5;12;-11,5\n", "yes 0.5-12", "");
    reads("", "nums,target\n[3. 3. 8. 8.],24\n\"[np.int64(4), np.int64(6)]\",24\n1. 4 6,24\n",
          "yes|yes|error", "'1.'");
    reads("", "numbers\tnote\n4 6\t5\" wide\n4 7\t\"Hm\" he said\n", "yes|no", "");
    reads("", "numbers,note\n4 6,5\" wide\n", "yes", "");
    reads("", "```csv\nid,numbers\n1,4 6\n```\n", "yes", "");
    reads("", "```json\n{\"numbers\":[4,6]}\n```\n", "yes", "");
    reads("", "~~~\n4 6\n~~~\n", "yes", "");
}

Test(files, a_target_is_never_guessed)
{
    doubts("check", "numbers,Ziel,answer\n4 6,10,4+6\n", "wrong value", "--field target=Ziel");
    reads("check --field target=Ziel", "numbers,Ziel,answer\n4 6,10,4+6\n", "correct", "");
    reads("-t 10", "numbers,Ziel\n4 6,1\n", "yes", "");
    reads("", "n,a,b,c\n5,4,6,1\n", "", "--field target=n");
    reads("", "{\"nums\":[4,6],\"target_value\":10.0}\n", "", "--field target=target_value");
    reads("", "{\"nums\":[4,6],\"taskId\":7,\"rank\":1,\"loss\":0.5}\n", "yes", "");
    reads("-s", "{\"nums\":[4,6],\"meta\":[{\"truth\":{\"target\":10}}]}\n", "yes 4+6", "");
    reads("-s", "{\"nums\":[4,6],\"target\":10,\"meta\":{\"target\":10}}\n", "yes 4+6", "");
    reads("", "{\"nums\":[4,6],\"target\":10,\"meta\":{\"target\":2}}\n", "error",
          "--field target=");
    reads("-s --field target=", "{\"nums\":[4,6],\"target\":\"4*6\"}\n", "yes 4*6", "");
    reads("", "numbers,target\n4 6,\n4 6,2\n4 6,\n", "error|yes|error", "-t");
    reads("-s -t 10", "numbers,target\n4 6,\n4 6,2\n", "yes 4+6|yes 6-4", "");
    reads("", "Make 10\n4 6\n4 6 = 2\n", "", "with -t");
    reads("", "Make 10\n4 6 = 2\n4 6\n", "yes|error", "give -t");
    reads("", "nums,answer\n4 6,10\n", "", "--field target=answer");
    reads("", "{\"nums\":[4,6],\"meta\":{\"aim\":10}}\n", "", "--field target=meta.aim");
    reads("--field numbers=t.0", "{\"t\":[[4,6],10]}\n", "", "--field target=t.1");
    reads("-s", "nums,meta.target\n4 6,10\n", "yes 4+6", "");
    reads("", "{\"nums\":\"4 6 = 10\"}\n{\"nums\":\"4 6\"}\n", "yes|error", "give -t");
    reads("", "{\"nums\":[4,6]}\n{\"nums\":[4,6],\"target\":3}\n{\"nums\":[4,6]}\n", "yes|no|yes",
          "");
    reads("check --field target=", "{\"nums\":[4,6],\"d\":{\"target\":10},\"answer\":\"4+6\"}\n",
          "", "target=d.target");
    reads("", "Make 24 in week 3\n4 6\n", "yes", "skipped");
    reads("--countdown", "25 50 75 100 3 6 952\n1 1 1 1 1 1 24\n", "error|error", "--target-last");
    reads("--countdown -t 952", "25 50 75 100 3 6 1\n", "yes", "");
}

Test(files, two_readings_are_an_error_that_names_the_options)
{
    reads("check --field answer=a --field answer=b", "", "", "answer twice");
    reads("", "a;b\n2.000;1.976\n3.000;8\n", "error|error", "thousands");
    reads("--decimal comma", "a;b\n2.000;1.976\n3.000;8\n", "yes|no", "");
    reads("--decimal point", "a;b\n1,024;1,000\n", "yes", "");
    reads("check", "numbers\tanswer\n4 6\t\"Hmm\n4 6\t4*6\"\n", "error", "--no-quotes");
    reads("check --quotes", "numbers\tanswer\n4 6\t\"Hmm\n4 6\t4*6\"\n", "wrong syntax", "");
    reads("check --no-quotes", "numbers\tanswer\n4 6\t\"Hmm\n4 6\t4*6\n", "wrong no-answer|correct",
          "");
    reads("check", "numbers\tanswer\n4 6\t\"Hmm\n4 6\t4*6\n", "wrong no-answer|correct", "");
    doubts("", "1.3 3 8 8\n2.1 2 3 4\n3.1 1 1 1\n", "no|no|no", "--numbered");
    reads("--numbered", "1.3 3 8 8\n2 1 1 1 1\n(3) 4 6\n4\u30014\u30016\n", "yes|no|yes|yes", "");
    reads("", "1 2 3 4 5\n2 3 4 5 6\n3 4 5 6 7\n", "yes|yes|yes", "");
}

Test(files, only_named_columns_and_series_are_cards)
{
    reads("check", "puzzle,answer,logprob1,logprob2\n4 6,4*6,-0.1,-0.2\n", "correct", "");
    reads("-s", "time1,time2,card_1,suit1,card_2,suit2\n0.5,0.5,4,h,6,s\n", "yes 4*6", "");
    reads("-s", "target,card3,card1\n10,4,6\n", "yes 4+6", "");
    reads("", "left,right\n4,6\n", "", "--field numbers=NAME,NAME");
    reads("-s --field numbers=left,right", "id,left,right\n1,4,6\n", "yes 4*6", "");
    expect(
        "(printf 'note%sx,' $(seq 3000); echo a,b; printf 'x%.0s,' $(seq 3000); echo 4,6) | tf24",
        0, "yes\n", "");
}

Test(files, a_record_is_never_skipped)
{
    reads("", "name,a,b\nx,4,6\nTotal,4,7\n", "yes", "--keep-totals");
    reads("--keep-totals", "name,a,b\nTotal,4,7\n", "no", "");
    reads("check", "kind,a,b,answer\nSum,4,6,4+6\n", "wrong value", "");
    reads("check -f - 4 6", "Homework\nnone\n(4*6\n4*6\n", "wrong solvable|wrong syntax|correct",
          "skipped");
    reads("check -f - 4 6", "Ann says 4*(6\n4*6\n", "wrong syntax|correct", "");
    expect("printf '3\\n4 6\\n4 7\\n' | tf24", 2, "yes\nno\n",
           "3 is not the count of the hands, which is 2");
}

Test(files, lists_and_markdown)
{
    reads("", "1. 4 6\n2) 4 7\n- 4 6\n* 4 7\n\u2460 4 6\n10. 3 3 8 8\n-3 -8\n",
          "yes|no|yes|no|yes|yes|yes", "");
    reads("check -f - 4 6", "01. 4*6\n- 4*6\n", "correct|correct", "");
    reads("-s", "# Hands\n\n| Numbers (a, b) | **Target** |\n|:--|--:|\n| `4, 6` | 10 |\n",
          "yes 4+6", "");
    reads("", "a | b\n--- | ---\n4 | x\n4 | 6\n\nThat is all.\n", "error|yes", "outside the table");
    reads("", "| Hand |\n|---|\n| 4 6 |\n", "yes", "");
    reads("", "| 4 | 6 |\n", "error", "'|'");
}

Test(files, nothing_is_dropped_without_a_word)
{
    reads("", "Puzzles for Monday\nSee the other sheet\n", "", "no hands");
    reads("", "id,numbers\n", "", "no hands");
    reads("", "3388\n", "", "--digits");
    reads("", "3388\n1555\n", "error", "not the count");
    reads("", "[]\n", "", "no records");
    reads("check", "Name,Answer\nx,4x6\n", "", "no column 'numbers'");
    reads("", "a,b,c,d\n1,6,6,7,7\n4,6,1,1\n", "error|yes", "only 4 columns");
    reads("", "numbers target\n4 6 10\n", "", "--target-last");
    reads("--field records=r", "{\"r\":[[4,6]]}\n{\"s\":[]}\n", "yes|error", "no array where");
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
    reads("", "{\"nums\":[4,6]}\n{\n{\"nums\":[4,7]}\n{\"nums\":[4,6]}\n", "yes|error|no|yes",
          "stdin:2: broken");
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
    reads("-t 24",
          "{\"nums\":[4,6],\"goal\":\"win\",\"puzzle\":{}}\n{\"hand\":\"4 6\",\"goal\":11}",
          "yes|no", "");
    reads("", "[\n4,\n6\n]", "yes", "");
    reads("", "{\"nums\":[4,6],\"target\":NaN}", "", "'NaN'");
    reads("check",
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
    reads("--target-last", "{\"nums\":[9,20,3,87]}\n{\"nums\":[4,6,24],\"target\":10}", "yes|error",
          "two targets");
    reads("-s --target-last", "a,b,Ziel\n4,6,10\n", "yes 4+6", "");
    reads("", "Time 12:30\n9 , 20 , 3 : 87\n1: 3 8\n", "yes|error", "':' must");
    reads("--size 4", "1 1 1 1 ＝ 4\n1 1 1 1\n", "yes|no", "");
}

Test(files, other_encodings)
{
    reads("check", "who,numbers,answer\nZo\353,4 6,4*6\nAl,4 6,4\3276\n", "correct|error",
          "--encoding");
    write_file("b", "numbers,answer\n4 6,4\3276\n4 6,4\2016\n4 6,4*6\n");
    expect("tf24 check --encoding windows-1252 -f b", 2, "correct\n", "b:3: this line is not in");
    expect("(printf '4 6\\n' | iconv -t UTF-32LE; printf '\\377\\377\\377\\377') | tf24 --encoding "
           "UTF-32LE",
           2, "yes\n", "stdin:2: this line");
    reads("check", "{\"nums\":[4,6],\"answer\":\"Voil\340\\n4*6\"}", "correct", "");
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
    reads("check -f - 4 6", "numbers,answer\n3 8,4*6\n6 4,4*6\n", "error|correct",
          "hand is not the one");
    reads("check --field numbers= -f - 4 6", "numbers,answer\n3 8,4*6\n", "correct", "");
    reads("check -f - 4 6", "Name,Reply\nx,4x6\n", "", "--field answer=");
    reads("check -f - 4 x", "4x6\n", "", "the hand for all");
}

Test(files, csv_has_the_fields_of_json_and_runs_nothing)
{
    write_file("a", "Kind;Answer\n\"=HYPERLINK(\"\"x\"\")\";4x6\n@Al;-4+6\n");
    expect("tf24 check --csv -f a 4 6", 0,
           "id,sample,correct,reason,expression,value,explanation,found_in,error,numbers,target\n"
           "\"'=HYPERLINK(\"\"x\"\")\",,true,,4x6,24,,line,,4 6,24\n"
           "'@Al,,false,value,'-4+6,2,\"it makes 2, not 24\",line,,4 6,24\n",
           "");
    expect("printf '2 2 = 4\\n-3 8 = -1/2\\n1 2 x\\n' | tf24 --csv -ac --closest | tee b", 0,
           "id,numbers,target,solvable,closest,solutions,count,error\n"
           ",2 2,4,true,,\"2+2; 2*2\",2,\n,'-3 8,'-1/2,false,'-3/8,(-3)/8,0,\n"
           ",,,,,,,'x' is not a number or a card\n",
           "'x'");
    expect("printf 'id,numbers\\nx;=1+1,4 6\\n' | tf24 --csv=excel | cut -d, -f1", 0,
           "\uFEFFid\n\"x;'=1+1\"\n", "");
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

Test(files, a_cause_is_said_once_on_any_number_of_threads)
{
    expect("yes '{\"nums\":[4,6],\"target\":\"\"}' | head -n 50000 >a; tf24 -j7 -f a -f a 2>&1 "
           ">/dev/null | cut -d' ' -f2",
           0, "a:1:\na:1:\n", "");
}

Test(files, what_is_excluded)
{
    expect("echo 3 3 | tf24 deal --size 2 --from 3..3 -t 6..9 --exclude -", 2, "",
           "no such puzzle");
    expect("echo 3 3 = 9 | tf24 deal --size 2 --from 3..3 -t 6..9 --exclude -", 0, "3 3 = 6\n", "");
    expect("echo 4 6 = 10 | tf24 deal --size 2 --exclude -", 2, "", "none of its puzzles");
    expect("echo 3 3 8 8 24 | tf24 deal --exclude-hands -", 2, "", "--target-last");
    expect("printf '1 2 3 4\\n3 3 8 8 24\\n' | tf24 deal --exclude -", 2, "",
           "stdin:2: a hand to exclude has 5");
    expect("echo 3 3 = 9 | tf24 deal --size 2 --from 2..3 -t 6..6 -n 2 --exclude-hands -", 2,
           "2 3 = 6\n", "only one");
    expect("echo 3 3 | tf24 deal --size 2 --from 3..3 -t 1..2000000000 --exclude-hands -", 2, "",
           "no such puzzle");
    expect("echo 1346 | tf24 deal -n 1362 --digits --exclude - | wc -l", 0, "1361\n", "only 1361");
    /* Over 500 misses, which is the patience for nine numbers, lie between the excluded puzzles. */
    expect(
        "deal() { tf24 deal --size 9 --from 1..9 --ops + -t 38 --seed 1 \"$@\"; }; deal -n 62 >a;"
        "head -n 60 a | deal -n 2 --exclude - >b; tail -n 2 a | cmp - b && wc -l <b",
        0, "2\n", "");
}

/* The Python package is tested against the same list. */
Test(files, the_reply_in_a_chat)
{
    expect("tf24 check -f \"$SOURCE/tests/chat-shapes.jsonl\" --json 2>/dev/null | python3 -c "
           "'import json, sys\n"
           "results = [json.loads(line) for line in sys.stdin]\n"
           "print(len(results) > 10, [r for r in results if r[\"id\"] != (r.get(\"reason\") or "
           "(\"error\" if \"error\" in r else \"correct\"))])'",
           0, "True []\n", "");
}

Test(files, mistyped_commands_say_what_was_meant)
{
    expect("tf24 -show 4 6", 2, "", "did you mean --show?");
    expect("tf24 -json 4 6", 2, "", "did you mean --json?");
    expect("tf24 show 4 6", 2, "", "did you mean --show?");
    expect("tf24 chek 4 6", 2, "", "did you mean tf24 check?");
    expect("tf24 --steps 4 6", 2, "", "did you mean --style steps?");
    expect("tf24 --no-fraktions 4 6", 2, "", "did you mean --no-fractions?");
    expect("tf24 --xylophone 4 6", 2, "", "try tf24 --help");
    expect("tf24 hands.txt", 2, "", "--file hands.txt");
    expect("tf24 check 4 6 '4*6'", 2, "", "the answer comes first");
}

Test(files, a_missing_field_refuses_the_file_and_names_the_likely_ones)
{
    reads("check", "{\"n\":1,\"m\":{\"deal\":[4,6]},\"answer\":\"4*6\"}\n{\"nums\":[4,6]}\n", "",
          "the fields are 'm.deal', 'n', 'answer'");
    reads("check", "id,numbers,prompt,out\n1,4 6,as 1+2,4*6\n", "", "--field answer=out;");
    reads("check", "{\"nums\":[4,6],\"s\":[{\"t\":\"4*6\"}]}", "", "--field answer='s.*.t'");
    reads("", "{\"runs\":[{\"x\":\"y\"}]}", "", "--field records=");
    reads("-s", "{\"nums\":[4,6\n{\"nums\":[4,6],\"target\":10}\n{\"nums\":[4,6]}\n",
          "error|yes 4+6|error", "give -t");
    expect("yes Homework | head -n 10001 | tf24 2>&1 | tail -n 1", 0,
           "tf24: stdin: there is no record in the first 10,000 lines or 16 MiB\n", "");
}

Test(files, a_list_of_steps_is_one_answer)
{
    reads("check", "{\"nums\":[7,5,2],\"answer\":[\"7+5=12\",\"12*2=24\"]}", "correct", "");
    reads("check --field answer=s.*.t",
          "{\"nums\":[7,5,2],\"s\":[{\"t\":\"7+5=12\"},{\"t\":\"12+2=14\"}]}", "wrong value", "");
    reads("check", "{\"nums\":[7,5,2],\"answer\":[\"7+5=12\",\"(7+5)*2=24\"]}",
          "wrong numbers|correct", "");
    reads("check", "{\"nums\":[7,5,2],\"answer\":[\"7+5\",\"7*2\"]}", "wrong numbers|wrong numbers",
          "");
}

static void finds_in_prompt(const char *template, const char *prompt, const char *puzzle)
{
    struct buffer text = {0};
    buffer_printf(&text, "{\"p\":%s}", prompt);
    write_file("a", buffer_text(&text));
    buffer_clear(&text);
    buffer_printf(&text,
                  "tf24 --field numbers=p --template '%s' --csv -f a 2>/dev/null | sed 1d | cut "
                  "-d, -f2,3 | tr -d \"'\\n\"",
                  template);
    expect(buffer_text(&text), 0, puzzle, "");
    buffer_free(&text);
}

Test(files, a_template_finds_the_puzzle_in_a_prompt)
{
    finds_in_prompt("numbers {numbers}, make {target}.",
                    "\"The numbers [9, 20, 3], make 87. As (1+2)/3.\"", "9 20 3,87");
    finds_in_prompt("Use {nums} to make {target}", "\"Use  1, 2, and -3\\nto make 2.5!\"",
                    "1 2 -3,5/2");
    finds_in_prompt("from {numbers}.", "\"from 1,2 and 3.\"", "1 2 3,24");
    finds_in_prompt("Input: {numbers}", "\"Input: 1 2\\nOutput: 3\\nInput: 4 6\\n8\"", "4 6,24");
    finds_in_prompt("Cards: {numbers}", "\"Cards: ['A', '10', 'K'] Go\"", "1 10 13,24");
    finds_in_prompt("{numbers} {target}", "\"Try 12 13 14 15\"", "12 13 14,15");
    finds_in_prompt("Use {numbers}",
                    "[{\"role\":\"user\",\"content\":\"Use 4 "
                    "6\"},{\"role\":\"assistant\",\"content\":\"Use 1 2\"}]",
                    "4 6,24");
    finds_in_prompt("Use {numbers} for {target}", "\"Use 4 6 for 1,000\"", ",");
    finds_in_prompt("Use {numbers}", "\"use 4 6\"", ",");
    reads("-s --template 'Make {target} of {numbers}'", "Make 10 of 4 6\nHello\n", "yes 4+6|error",
          "does not match the --template");
    reads("--field numbers=p", "id,p\n1,Use 4 and 6\n", "error", "give --template");
    reads("--template Use", "4 6\n", "", "needs {numbers}");
}

Test(files, at_a_terminal_every_line_is_a_hand)
{
    write_file("type.py", "import os, pty, subprocess\n"
                          "ours, theirs = pty.openpty()\n"
                          "os.write(ours, b'1234\\nid,numbers\\nMake 10\\n4 6\\n\\x04')\n"
                          "print(subprocess.run('tf24', stdin=theirs).returncode)\n");
    expect("python3 type.py", 0, "error\nerror\nerror\nyes\n2\n",
           "stdin:1: a hand has 2 to 12 numbers, not 1; if each digit is a card, give --digits");
}

Test(files, a_command_takes_only_the_options_that_it_uses)
{
    expect("for c in moves reach rate deal census; do tf24 $c --closest 2>&1 | grep -c 'not an "
           "option'; done | uniq",
           0, "1\n", "");
    expect("tf24 deal --numbered", 2, "", "is for reading the file of --exclude");
    expect("tf24 deal --help | sed -n '/file of --exclude:/,$p' | grep -c -e --numbered", 0, "1\n",
           "");
}
