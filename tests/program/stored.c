/* What users keep: seeds, the files that deal wrote, and scripts that read the JSON fields. The
 * expected values are those of release 1.0.0, and must never change. */
#include "../support/shell.h"
#include "base/basics.h"

SUITE_WITH_SHELL(stored);

/* The solution that is shown may improve, and so may the level. */
Test(stored, seeds_deal_the_same_bytes)
{
    static const struct {
        const char *deck;
        const char *sums; /* of the text, and of the JSON */
    } deals[] = {
        {"", "2950207882 2734\n997585543 15934\n"},
        {"--size 5", "1147517856 3477\n3212375837 16677\n"},
        {"--size 9", "1138216721 6245\n1175451229 19445\n"},
        {"--faces 10", "3969480025 2576\n3682572911 15776\n"},
        {"--unsolvable", "2596631220 2875\n3565134106 20575\n"},
        {"-t 10", "1517540786 4247\n1105298618 15947\n"},
        {"-t 1/2", "3840818217 4560\n4127333299 16860\n"},
        {"-t 1..30", "1552541713 4094\n1467986114 15844\n"},
        {"--countdown", "3646405270 5951\n453156352 17651\n"},
        {"--countdown --size 4 -t 100", "1150564399 4694\n2626717575 16394\n"},
        {"--from 1..100 -t 1..100", "3768992470 4876\n2720846626 16581\n"},
        {"--from -9..9 --size 3 -t -5..5", "712367146 3541\n4290519151 15241\n"},
        {"--from 1..4 --size 3 -t 1..9", "2280106128 1170\n3874018818 5733\n"},
        {"--from -2147483648..2147483647 --unsolvable", "926292435 13207\n2426106113 30907\n"},
        {"--no-fractions --ops +-x --subset", "2194137458 2756\n298439159 15956\n"},
    };
    struct buffer command = {0};
    for (size_t i = 0; i < COUNT_OF(deals); i++) {
        buffer_clear(&command);
        buffer_printf(
            &command,
            "deal() { tf24 deal -n 300 --seed 24 %s $1 2>/dev/null; }; deal | cksum;"
            "deal --json | sed 's/\"solution\":\"[^\"]*\"/S/; s/,\"level\":.*/}/' | cksum",
            deals[i].deck);
        expect(buffer_text(&command), 0, deals[i].sums, "");
    }
    buffer_free(&command);
    expect("tf24 deal -n 2 --seed 7", 0, "5 5 11 13\n1 2 7 8\n", "");
    expect("for j in 1 5; do tf24 deal -n 1362 --seed 7 -j$j | cksum; done | uniq", 0,
           "1427735743 12432\n", "");
    expect("tf24 deal -n 700 --seed 1 | tf24 deal -n 600 --seed 2 --exclude - | cksum", 0,
           "3070932873 5446\n", "");
}

Test(stored, files_that_deal_wrote)
{
    write_file("text", "1 3 4 6\n2 5 -7 = 0\n4 6 = 10  # 4+6\n");
    write_file("json",
               "{\"numbers\":[1,3,4,6],\"target\":24,\"solution\":\"6/(1-(3/"
               "4))\",\"solvable\":true,\"level\":\"hard\"}\n"
               "{\"numbers\":[1,1],\"target\":\"1/2\",\"solution\":null,\"solvable\":false}\n");
    expect("tf24 -f text -f json", 0, "yes\nyes\nyes\nyes\nno\n", "");
}

/* Fields may be added, so each released one is looked for, with the type of its value. */
static void expect_fields(const char *arguments, int status, const char *fields)
{
    write_file("fields.py", "import json, sys\n"
                            "result = json.loads(sys.stdin.readlines()[-1])\n"
                            "for field in sys.argv[1:]:\n"
                            "    name, kind = field.split(':')\n"
                            "    assert type(result[name]).__name__.startswith(kind), field\n");
    struct buffer command = {0};
    buffer_printf(&command,
                  "echo '{\"id\":7,\"numbers\":[4,6],\"answer\":\"4*6\"}' | tf24 --json %s "
                  ">out 2>/dev/null; status=$?; python3 fields.py %s <out && exit $status",
                  arguments, fields);
    expect(buffer_text(&command), status, "", "");
    buffer_free(&command);
}

Test(stored, json_fields_and_exit_statuses)
{
    expect_fields("-sac", 0,
                  "id:int numbers:list target:int solvable:bool solution:str solutions:list "
                  "count:int");
    expect_fields("-t 25", 0, "solvable:bool");
    expect_fields("--closest -s -t 1/3 4 6", 1, "target:str closest:str solution:str");
    expect_fields("4 x", 2, "error:str");
    expect_fields("--memory 1 4 6", 3, "numbers:list target:int solvable:None");
    expect_fields("check", 0,
                  "id:int correct:bool reason:None expression:str value:int explanation:None");
    expect_fields("check 4/6 4 6", 1, "correct:bool reason:str value:str explanation:str");
    expect_fields("check --memory 1 none 4 6", 3, "numbers:list target:int correct:None");
    expect_fields("rate 1 2 3 4", 0, "numbers:list target:int solvable:bool score:float level:str");
    expect_fields("rate 4 7", 1, "solvable:bool score:None level:None");
    expect_fields("deal", 0, "numbers:list target:int solution:str solvable:bool level:str");
    expect_fields("deal --unsolvable", 0, "solution:None solvable:bool");
    expect_fields("deal --from 6..6 -n 2", 2, "solvable:bool");
    expect_fields("census -c --size 2", 0,
                  "target:int hands:int solvable_hands:int deals:int solvable_deals:int "
                  "chance:float count:int");
    expect_fields("census --size 2 -t 1..2", 0, "target:None targets:int perfect_hands:int");
}
