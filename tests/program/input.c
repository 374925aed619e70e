/* Files as people save them. */
#include "../support/shell.h"

SUITE_WITH_SHELL(input);

Test(input, line_ends_and_encodings)
{
    expect("printf '4 6\\r\\n4 7\\r4 6\\n\\n,,,\\n# note\\n4 7' | tf24", 0, "yes\nno\nyes\nno\n",
           "");
    expect("printf '\\357\\273\\2774 6\\n' | tf24", 0, "yes\n", "");
    write_file("hands", "4♠ 6\r\n4 7\r\n");
    expect("for e in UTF-16 UTF-32; do iconv -f UTF-8 -t $e hands | tf24; done", 0,
           "yes\nno\nyes\nno\n", "");
    expect("echo 4 6 | iconv -t UTF-16BE | tf24", 2, "error\n", "name its --encoding");
    expect("printf '\\377\\3764\\0 \\0\\0\\330 \\0006\\0\\n\\0004\\0 \\0006\\0' | tf24", 2, "",
           "stdin:1: this line is not in");
    expect("printf '' | tf24", 0, "", "");
    expect("(printf '\\377'; sleep 0.1; printf '\\3764\\0 '; sleep 0.1; printf '\\0006\\0') | tf24",
           0, "yes\n", "");
    expect("printf 'PK\\3\\4....' | tf24", 2, "", "save it as CSV");
}

Test(input, headings_are_skipped_only_before_the_first_hand)
{
    expect("printf 'Hands for Monday\\na,b\\n2\\n4,6\\n4,7\\n' | tf24", 0, "yes\nno\n",
           "stdin:3: note: skipped '2' as a count");
    expect("printf '4 6\\nHands for Monday\\n2\\n4 7\\n' | tf24", 2, "yes\nerror\nerror\nno\n",
           "stdin:2: 'Hands'");
    expect("printf '1 2 x 4\\n4 6\\n' | tf24", 2, "error\nyes\n", "stdin:1: 'x'");
}

Test(input, a_bad_line_loses_nothing_else)
{
    expect("printf '4 6\\n4\\0 6\\n1/0 2\\n4 7\\n' | tf24", 2, "yes\nerror\nerror\nno\n",
           "stdin:2: the line has a NUL");
    expect("(echo 4 6; head -c 3000000 /dev/zero | tr '\\0' ' '; printf '4 6\\n4 7\\n') | tf24", 2,
           "yes\nerror\nno\n", "stdin:2: the line is longer than 1 MiB");
    expect("printf '4,6\\n#N/A,6\\n#note\\n' | tf24", 2, "yes\nerror\n", "'#N/A'");
    expect("printf '%1048573s4 6\\n' | tf24", 0, "yes\n", "");
    expect("echo 4 6 >a; tf24 -f missing -f . -f a", 2, "yes\n", "missing: No such file");
}

Test(input, size_ignores_line_breaks)
{
    expect("printf 'Some title\\n1\\n2 3\\n4 1 1 1 1 6 6\\n6,6\\n' | tf24 --size 4", 0,
           "yes\nno\nyes\n", "skipped");
    expect("printf '4 6 x 1\\n2 3 = 5\\n4,5 6\\n4 6 7\\n' | tf24 --size 2", 2,
           "yes\nerror\nyes\nerror\nyes\nerror\n", "stdin:4: 1 number is left over");
}

Test(input, json_lines)
{
    write_file("a",
               "{\"id\": \"é\\n\", \"NUMS\": [4, \"6\"], \"other\": [{\"x\": 1}]}\n\n"
               "{\"cards\": [\"K\"], \"numbers\": \"30,100\", \"target\": 1.3e2, \"id\": [1, {}]}\n"
               "{\"puzzles\": [25e-2, 9007199254740993], \"goal\": 24}\n");
    expect("tf24 --json -f a", 0,
           "{\"id\":\"é\\n\",\"numbers\":[4,6],\"target\":24,\"solvable\":true}\n"
           "{\"id\":[1, {}],\"numbers\":[30,100],\"target\":130,\"solvable\":true}\n"
           "{\"numbers\":[\"1/4\",\"9007199254740993\"],\"target\":24,\"solvable\":false}\n",
           "");
    expect("echo '{\"input\": \"4 6\", \"m\": {\"x\": {}, \"t\": 10}, \"target\": 7}' |"
           "tf24 -s --field numbers=input --field target=m.t",
           0, "yes 4+6\n", "");
    expect(
        "echo '{\"id\": 7, \"m\": {\"target\": 1}, \"nums\": [4, 6], \"cards\": 1}' | tf24 --json",
        0, "{\"id\":7,\"numbers\":[4,6],\"target\":1,\"solvable\":false}\n", "");
    expect("tf24 --json 1/2 -12 = -24 | tf24 -s", 0, "yes (-12)/(1/2)\n", "");
}

static void expect_broken(const char *record, const char *cause)
{
    struct buffer text = {0};
    buffer_printf(&text, "{\"numbers\":[4,6]}\n%s\n{\"numbers\":[4,7]}\n", record);
    write_file("a", buffer_text(&text));
    expect("tf24 -f a", 2, "yes\nerror\nno\n", cause);
    buffer_free(&text);
}

Test(input, broken_json)
{
    expect_broken("{\"numbers\":[4,6]", "a:2: broken JSON: the record ends before");
    expect_broken("{\"numbers\":[4,6]} \"x", "more follows the object");
    expect_broken("{'numbers':[4,6]}", "broken JSON: lexical error");
    expect_broken("4 6", "not a JSON object");
    expect_broken("{\"deal\":[4,6]}", "no field 'numbers'");
    expect_broken("{\"numbers\":[4,[6]]}", "array of numbers");
    expect_broken("{\"numbers\":[4,true]}", "array of numbers");
    expect_broken("{\"numbers\":[\"4 6\",1]}", "not one each");
    expect_broken("{\"numbers\":[4,6],\"numbers\":[1,2]}", "twice");
    expect_broken("{\"numbers\":[4,6],\"target\":[24]}", "'[24]' is not a number");
    expect_broken("{\"numbers\":[4,6],\"target\":\"x\"}", "the target: 'x'");
    expect("echo '{\"numbers\":\"4 6 = 10\",\"target\":24}' | tf24", 2, "error\n", "two targets");
    expect_broken("{\"numbers\":[4,1e9999]}", "more than 1000 digits");
    expect("printf '{\"a\":%0300d}\\n' 0 | tr 0 [ | tf24", 2, "error\n", "nested more than 200");
    expect("printf '{\"a\":\"%2000000s\",\"nums\":[4,6]}\\n{%17000000s}\\n' | tf24", 2,
           "yes\nerror\n", "16 MiB");
}

Test(input, tables_with_a_column_for_the_numbers)
{
    write_file("a", "Times, second half\nRank,Puzzles,Time (s)\n1,4 6,4.4\n,,\n2,\"4,7\",5\n");
    expect("tf24 -f a", 0, "yes\nno\n", "a:1: note: skipped");
    write_file(
        "a", "id;note;Cards;target\n7;\"two\nlines; \"\"quoted\"\"\";4 6;10\n# aside\n8;;4 6;24\n");
    expect("tf24 --json -f a", 0,
           "{\"id\":\"7\",\"numbers\":[4,6],\"target\":10,\"solvable\":true}\n"
           "{\"id\":\"8\",\"numbers\":[4,6],\"target\":24,\"solvable\":true}\n",
           "");
    write_file("a", "n\tdeal\n1\t4 6\n");
    expect("tf24 -f a", 2, "", "--field numbers=deal");
    expect("tf24 -f a --field numbers=deal -t 24", 0, "yes\n", "");
    expect("tf24 -f a --field numbers=other", 2, "", "'other'");
    expect("tf24 -f a --field numbers=deal --field target=goal", 2, "", "no column 'goal'");
    expect("printf 'numbers,Numbers\\n4 6,1 2\\n' | tf24", 2, "", "there twice");
}

Test(input, other_columns_are_never_read_as_cards)
{
    expect("printf 'id,a,b,target\\n5,4,6,10\\n' | tf24 -s", 0, "yes 4+6\n", "");
    expect("printf 'ID n1 n2\\n5  4 6\\n' | tf24 -s", 0, "yes 4*6\n", "");
    expect("printf 'first\\tsecond\\ttarget\\tlevel\\n4\\t6\\t2\\t1\\n' | tf24 -s", 0, "yes 6-4\n",
           "");
    expect("printf ',card 1,card 2,card 3,time\\n0,4,6,,9\\n' | tf24 -s", 0, "yes 4*6\n", "");
    expect("printf 'game_id,x,y\\n1,4,6\\n' | tf24 -s", 0, "yes 4*6\n", "");
    expect("printf 'id left right\\n1 4 6\\n' | tf24 -s", 2, "", "no column 'numbers'");
    expect("printf '#,x,y\\n1,4,6\\n' | tf24 -s", 0, "yes 4*6\n", "");
}

Test(input, a_quote_that_swallows_the_file)
{
    expect("(echo numbers,note; echo '4 6,\"'; for i in 1 2; do printf '4 7,%9000000s\\n' x; done;"
           "echo '#aside'; echo 4 6,) | tf24",
           2, "error\nno\nno\nyes\n", "stdin:2: the record is longer than 16 MiB");
}

Test(input, broken_rows)
{
    write_file(
        "a", "id,a,b,c,target\n1,4,,6,24\n2,4,6,1\n3,4,6,1,24,9\n4,\"4,5\",6,1,24\n5,4\"x,6,1,24\n"
             "6,\"4,6,1,24\n7,4,6,1,24\n");
    expect("tf24 -f a 2>/dev/null", 2, "error\nerror\nerror\nerror\nerror\nerror\nyes\n", "");
    expect(
        "tf24 -f a 2>&1 >/dev/null | cut -d' ' -f2-7 | tail -n 6", 0,
        "a:2: there is an empty cell\na:3: the row has fewer cells\na:4: the row has more cells\n"
        "a:5: '4,5' is ambiguous: the comma\na:6: 'x' is not a number\na:7: a quote is never "
        "closed\n",
        "");
}

/* Far more lines than it takes for their results to be remembered; padded ones are too long. */
Test(input, repeated_lines_give_what_they_give_alone)
{
    expect("awk 'BEGIN { srand(1); for (i = 0; i < 20000; i++) print int(rand() * 6) + 1, "
           "int(rand() * 9),"
           " \"4 1\" (i % 3 ? \"\" : i % 2 ? \"0\" : \" = 7\") }' >hands;"
           "sed 's/$/                /' hands | tf24 -s >padded; tf24 -s -f hands | cmp - padded;"
           "sed 's/$/\\r/' hands | tf24 -s | cmp - padded; wc -l <padded",
           0, "20000\n", "");
    expect("yes '4 6\n4 x' | head -n 12000 | tf24 2>&1 >/dev/null | sed -n '6000,$p'", 0,
           "tf24: stdin:12000: 'x' is not a number or a card\n", "");
}
