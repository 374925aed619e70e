/* The wider games, against published results and a brute force. */
#include "../support/shell.h"

SUITE_WITH_SHELL(games);

#define EVERYTHING "--ops '+-*/^!r' --join --points "
#define IN_A_ROW " | paste -sd ' '"

Test(games, agree_with_a_brute_force_under_any_rules)
{
    expect("python3 \"$SOURCE/tests/wider-games.py\" 150", 0, "agreed\n", "");
}

/* The totals at a million are those of FTSTimSin/four4ssolver. */
Test(games, four_fours_and_a_year)
{
    expect("tf24 reach " EVERYTHING "--max 1000000 --missing -t 0..100 4 4 4 4" IN_A_ROW, 0,
           "73 77 87 93 99\n", "");
    expect("for more in '--max 1000000 -t 0..1000' '-t 0..1000' ''; do tf24 reach " EVERYTHING
           "--count $more 4 4 4 4; done",
           0, "408\n423\n15168\n", "10^18");
    expect("tf24 reach " EVERYTHING "--missing -t 1..100 2 0 2 7" IN_A_ROW, 0,
           "76 79 83 87 88 89 91\n", "10^18");
}

/* 113 is the known first gap of four fours. */
Test(games, named_games)
{
    expect("tf24 reach --game four-fours --count 4444; tf24 reach --game year --count 2027", 0,
           "45357\n27371\n", "10^18");
    expect("tf24 reach --game four-fours --missing -t 0..200 4 4 4 4" IN_A_ROW, 0,
           "113 157 163 166 167 171 173 185 187 191 193 197 199\n", "10^18");
    expect("for order in '' --ordered; do tf24 reach --game year $order --missing -t 1..100 2027; "
           "done" IN_A_ROW,
           0, "38 58 61 66 74 76 77 78 79\n", "10^18");
    expect("tf24 census --ops '+-*/n' --ordered -t 10 --from 0..9 | awk 'END { print $5 }'", 0,
           "6891\n", "");
    expect("tf24 deal --game krypto -n 5 --seed 1 >a; tf24 deal --no-fractions --no-negatives "
           "--size 5 --from 1..25 -t 1..25 -n 5 --seed 1 | cmp - a && wc -l <a",
           0, "5\n", "");
    expect("tf24 --game chess 4 6", 2, "", "four-fours");
}

/* Negation is only a sign, so it adds no solution to those of the classic game. */
Test(games, negation_makes_no_distinct_solution)
{
    expect("tf24 census --ops '+-*/n' --count | awk 'END { print $NF }'", 0, "3017\n", "");
    expect("tf24 --game year --all --style minimal -t 88 2027", 0,
           "yes\n7!!-2-(0!/.2)!!\n7!!-2-(.2^(-0!))!!\n", "");
}

/* These are the scores that come of rating each solution by itself. */
Test(games, a_wider_game_is_rated_by_all_its_solutions)
{
    expect("printf '2 0 7\\n3 3 8\\n' | tf24 rate --game year --json | grep -o '\"score[^,]*'", 0,
           "\"score\":7.617\n\"score\":8.021\n", "");
}

/* The gaps of the first range are searched for one by one, and those of the second are listed. */
Test(games, many_gaps_are_found_as_few_are)
{
    expect("for last in 7500 12000; do tf24 reach --subset --missing -t 1..$last 1 2 3 4 5 6 7 8 | "
           "awk '$1 <= 7500'" IN_A_ROW "; done | uniq -d | cut -d' ' -f1",
           0, "7187\n", "");
}

Test(games, a_sheet_names_its_targets)
{
    expect("tf24 reach --game year --show -t 1..100 2027 2>/dev/null | sed 's/ / = /; 7d' |"
           "tf24 check --game year -t 1..100 --summary -f - 2027 | uniq -c | xargs",
           0, "99 correct\n", "missing           7\n");
    expect("printf '1: 44/44\\n2:4+4+4+4\\n44/4-4 = 7\\n4*4\\n' | tf24 check --join -t 1..2 "
           "--summary=json -f - 4 4 4 4 | cut -d: -f1",
           0, "correct\nwrong value\ncorrect\nerror\n", "\"missing\":[2]");
}

Test(games, solutions_look_as_a_person_writes_them)
{
    expect("printf '1 1 2 13\\n4 7 11 12\\n' | tf24 --style minimal", 0,
           "yes 2*13-1-1\nyes (7+11-12)*4\n", "");
    expect("tf24 --ops '-*' --style minimal -t 8 10 3 1", 0, "yes 10-(3-1)\n", "");
    expect("tf24 --ops +^ --max 9999 --style minimal -t 16 4 4 4 4", 0, "yes 4+4+4+4\n", "");
    expect("tf24 --style steps -t -0.05 0.25 0.1 0.2; tf24 --closest 0.1 0.2", 1,
           "yes 0.25-0.2=0.05, 0.05-0.1=-0.05\nno 2\n", "");
    expect("tf24 --ops +n --ordered --style minimal -t 4 2 6", 0, "yes -2+6\n", "");
    expect("tf24 -s --subset " EVERYTHING "-t 2016 4 4 4 4 4 | tr -cd 4", 0, "4444", "");
}

/* Make ten is from dic.nicovideo.jp, and the first gaps are OEIS A071794. */
Test(games, published_totals)
{
    expect("for order in --ordered ''; do tf24 census $order -t 10 --from 0..9 | awk 'END { print "
           "$5 }'; done",
           0, "5878\n8147\n", "");
    expect("tf24 census --ops '+-*/^' | awk 'END { print $3 }'", 0, "1416\n", "");
    expect("for n in 2 3 4 5; do tf24 reach --subset --ops '+-*/^' --missing -t 1..200 $(seq $n) | "
           "sed -n 1p; done" IN_A_ROW,
           0, "4 11 34 178\n", "10^18");
    expect("tf24 --ordered --join --ops +- -t 100 --count $(seq 9)", 0, "11\n", "");
}

/* The sets of a range keep less, so they are held to the full ones. */
Test(games, a_range_is_a_slice_of_all_values)
{
    expect("for hand in '1 3 4 6' '2 3 3 7 11' '1/2 0 5 -3 8' '3/7 2/3 -5/4 9 6'"
           " '3037000500 3037000499 -1 7/2 2'"
           " '4 6 99999999999999999999 99999999999999999998 9'; do"
           " for rules in '' --subset --ordered; do"
           " tf24 reach $rules --show $hand | grep -E '^-?[0-9]{1,2} ' | cut -d ' ' -f1 >all;"
           " tf24 reach $rules -t -99..99 $hand | cmp - all && test -s all || echo $rules $hand; "
           "done; done",
           0, "", "");
}

Test(games, answers_are_held_to_the_rules)
{
    expect("for answer in '44-4!+4' '4!*(4/4)^4' '4!*\\sqrt{4}**(4-4)' '4^4^4^4' '((4!)!)!+4+4+4' "
           "'(4+4)4-4'; do"
           " tf24 check " EVERYTHING "\"$answer\" 4 4 4 4 | cut -d: -f1; done" IN_A_ROW,
           0, "correct correct correct unknown unknown wrong value\n", "too large");
    expect("tf24 check --ordered '6*4' 4 6 | cut -d ' ' -f1", 0, "wrong\n", "");
    expect("tf24 check --join -t 6 '05+1' 0 5 1 | cut -d ' ' -f1", 0, "wrong\n", "");
    expect("tf24 --ops '/!' 24 23; tf24 --ops '/!' --max 99 24 23", 1,
           "no (with no step above 10^18)\nno\n", "");
    expect("for rule in --subset --no-fractions '--max 99'; do tf24 --ops '+r' $rule 2 3; done", 1,
           "no (with no step above 10^18, and only rational steps)\nno (with no step above "
           "10^18)\nno\n",
           "");
    expect("tf24 --ops '*!' --json 4 6", 0,
           "{\"numbers\":[4,6],\"target\":24,\"solvable\":true,\"max\":\"1000000000000000000\"}\n",
           "");
}

Test(games, what_has_no_meaning_is_an_error)
{
    expect("tf24 --join 1/2 4", 2, "", "whole");
    expect("tf24 --points --no-fractions 4 6", 2, "", "fraction");
    expect("tf24 reach --missing 4 6", 2, "", "needs a range");
    expect("tf24 --ops '*^' -t 10000000000000000000 10 19", 2, "", "--max");
    expect("tf24 --max 5 4 6", 2, "", "--max");
    expect("tf24 deal --large 2", 2, "", "--countdown");
}

Test(games, running_out_is_unknown)
{
    expect("tf24 reach --memory 1M 2 3 5 7 11 13 17", 3, "unknown\n", "memory");
    expect("tf24 reach --count --memory 1M 2 3 5 7 11 13 17", 3, "unknown\n", "memory");
    expect("tf24 reach --missing --timeout 0.05 -t 1..4000000 $(seq 9)", 3, "unknown\n", "time");
    expect("tf24 " EVERYTHING "--timeout 0.05 -t 987654321987 2 3 5 7 11 13 17 19", 3, "unknown\n",
           "time");
    expect("tf24 " EVERYTHING "--memory 1M -t 987654321987 2 3 5 7 11 13 17 19", 3, "unknown\n",
           "memory");
    expect("tf24 " EVERYTHING "--timeout 0.05 --count 2 3 5 7 11 13 17 19", 3, "unknown\n", "time");
}

Test(games, solutions_keep_their_steps_small)
{
    expect("tf24 --style pretty 4 6 7 9", 0, "yes (7 + 9) \u00F7 4 \u00D7 6\n", "");
    expect("tf24 --countdown --style steps -t 952 25 50 75 100 3 6 | grep -c 46350", 1, "0\n", "");
}

Test(games, levels_suit_the_deck)
{
    expect("tf24 rate --size 2 -t 9 4 5; tf24 rate --size 3 --from 1..100 -t 1..200 38 54 79 = 171",
           0, "1.4 easy\n2.8 easy\n", "");
    /* A puzzle that the deck could not deal has a score, and no level. */
    expect(
        "printf '4 6\\n1 2 3 4 = 10\\n1 2 3 18\\n6 6 6 6 6\\n' | tf24 rate | grep -c '^[0-9.]*$';"
        "tf24 rate --json 4 6 | grep -o '\"level.*'",
        0, "4\n\"level\":null,\"effort\":3}\n", "");
    expect(
        "deal() { tf24 deal -n 300 --seed 1 --json --ops '+-*' \"$@\"; }; deal >usual;"
        "deal -t 24 | cmp - usual && tf24 rate --json --ops '+-*' -f usual |"
        "grep -o '\"level\":\"[a-z]*' >rated; grep -o '\"level\":\"[a-z]*' usual | cmp - rated &&"
        "sort -u rated | wc -l",
        0, "3\n", "");
    expect("tf24 rate --ops +- 3 5 7 9 | cut -d ' ' -f2", 0, "easy\n", "");
    expect("for level in easy medium hard; do tf24 deal --size 5 --level $level -n 20 --seed 1 | "
           "tf24 rate --size 5 | grep -c $level; done",
           0, "20\n20\n20\n", "");
    expect("tf24 deal --countdown --large 3 -n 50 | cut -d= -f1 | grep -oE '25|50|75|100' | wc -l",
           0, "150\n", "");
}
