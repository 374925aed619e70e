/* Every use of threads, each held to the output of one thread. */
#include "../support/shell.h"

SUITE_WITH_SHELL(threads);

static void expect_same_bytes(const char *arguments)
{
    struct buffer command = {0};
    buffer_printf(&command,
                  "for j in 1 2 7; do tf24 -j$j %s >$j 2>&1; echo $? >>$j; done;"
                  "cmp 1 2 && cmp 1 7 && test $(wc -l <1) -gt 1 && ! grep -e --help -e unknown 1",
                  arguments);
    expect(buffer_text(&command), 0, "", "");
    buffer_free(&command);
}

Test(threads, streams)
{
    expect("tf24 deal -n 1500 --from 0..30 -t 0..40 --seed 1 >hands;"
           "tf24 deal -n 40 --size 6 -t 800 --seed 1 >>hands; tf24 -s --json -f hands >records;"
           "wc -l <records",
           0, "1540\n", "");
    expect_same_bytes("--all -f hands");
    expect_same_bytes("check --field answer=solution -f records");
}

Test(threads, a_hand_that_needs_all_the_memory_gets_it)
{
    expect("printf '1 2 3 4 5 6\\n1 2 3 4 5 6\\n' | tf24 -c -j64 --memory 16M", 0, "690\n690\n",
           "");
}

Test(threads, big_hands)
{
    expect_same_bytes("--all -t 1000 2 3 5 7 11 13 17");
    expect_same_bytes("--all 1 2 3 4 5 6 7");
    expect_same_bytes("--all -t 0 0 2 5 7 11 13 13");
    expect_same_bytes("--show -t 123457 1003 2003 3007 4009 5009 6011 7001 8011");
    expect_same_bytes("--subset --show -t 12345678901 103 203 307 409 509 611 701 811");
}

Test(threads, decks)
{
    expect_same_bytes("deal -n 3000 --from 1..50 -t 1..99 --json --seed 2");
    expect_same_bytes("census -t 20..24 --count");
    expect_same_bytes("census --countdown --size 4");
}
