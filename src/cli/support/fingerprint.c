#include "cli/support/fingerprint.h"

#include "base/rational.h"

uint64_t puzzle_fingerprint(const tf24_solver *solver, bool with_target)
{
    const uint64_t weight = tf24_get_option(solver, TF24_OPTION_ORDERED) ? GOLDEN_RATIO_64 : 1;
    uint64_t sum = 0;
    for (size_t i = 0; i < tf24_hand_size(solver); i++)
        sum = sum * weight + rational_hash(tf24_hand_number(solver, i));
    return scramble(scramble(sum) + (with_target ? rational_hash(tf24_target(solver)) : 0));
}
