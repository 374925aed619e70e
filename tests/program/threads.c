/* Every use of threads, each held to the output of one thread. */
#include "../support/shell.h"
#include "cli/options/cores.h"

SUITE_WITH_SHELL(threads);

/* The first line must start as given, and nothing may go wrong. */
static void expect_same_bytes(const char *arguments, const char *start)
{
    struct buffer command = {0};
    buffer_printf(&command,
                  "for j in 1 2 7; do tf24 -j$j %s >$j; test $? -le 1 || exit; done;"
                  "cmp 1 2 && cmp 1 7 && head -n 1 1 | grep -c '^%s'",
                  arguments, start);
    expect(buffer_text(&command), 0, "1\n", "");
    buffer_free(&command);
}

Test(threads, streams)
{
    expect("tf24 deal -n 1500 --from 0..30 -t 0..40 --seed 1 >hands;"
           "tf24 deal -n 40 --size 6 -t 800 --seed 1 >>hands; tf24 -s --json -f hands >records;"
           "wc -l <records",
           0, "1540\n", "");
    expect_same_bytes("--all -f hands", "yes$");
    expect_same_bytes("check --field answer=solution -f records", "correct$");
}

Test(threads, a_hand_that_needs_all_the_memory_gets_it)
{
    expect("printf '1 2 3 4 5 6\\n1 2 3 4 5 6\\n' | tf24 -c -j64 --memory 16M", 0, "690\n690\n",
           "");
    expect("tf24 -j8 --memory 720K -c -t 1000 2 3 5 7 11 13 17", 0, "266\n", "");
    expect("tf24 deal -n 1362 --seed 1 >hands; for j in 1 64; do tf24 -c --memory 16K -j$j -f "
           "hands >$j 2>/dev/null; done;"
           "cmp 1 64 && test $(grep -c '^[1-9]' 1) -gt 1200",
           0, "", "");
}

Test(threads, big_hands)
{
    expect_same_bytes("--all -t 1000 2 3 5 7 11 13 17", "yes$");
    expect_same_bytes("--all 1 2 3 4 5 6 7", "yes$");
    expect_same_bytes("--all -t 0 0 2 5 7 11 13 13", "yes$");
    expect_same_bytes("--show -t 123457 1003 2003 3007 4009 5009 6011 7001 8011", "no$");
    expect_same_bytes("--subset --show -t 12345678901 103 203 307 409 509 611 701 811", "no$");
}

Test(threads, decks)
{
    expect_same_bytes("deal -n 3000 --from 1..50 -t 1..99 --json --seed 2", "{.numbers.:");
    expect_same_bytes("census -t 20..24 --count", "target ");
    expect_same_bytes("census --countdown --size 4", "target ");
}

Test(threads, the_tightest_quota_of_a_container_counts)
{
    expect("mkdir -p root/pod/job root/free && echo 'max 100000' | tee root/free/cpu.max "
           "root/pod/job/cpu.max &&"
           "echo '250000 100000' >root/pod/cpu.max",
           0, "max 100000\n", "");
    write_file("groups", "1:name=systemd:/\n0::/pod/job\n");
    cr_assert_eq(cores_in_quota("groups", "root"), 3);
    write_file("root/pod/job/cpu.max", "50000 100000\n");
    cr_assert_eq(cores_in_quota("groups", "root"), 1);
    write_file("groups", "0::/free\n");
    cr_assert_eq(cores_in_quota("groups", "root"), 0);
    write_file("groups", "0::/\n");
    cr_assert_eq(cores_in_quota("groups", "root/pod"), 3);
    cr_assert_eq(cores_in_quota("missing", "root"), 0);
}
