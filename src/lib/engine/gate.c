#include "lib/engine/gate.h"

#include "lib/engine/filters/centroid_six.h"
#include "lib/engine/filters/interval.h"
#include "lib/engine/filters/nearest_four.h"
#include "lib/engine/filters/sieve.h"
#include "lib/engine/forward/sweep.h"
#include "lib/engine/forward/whole_pass.h"
#include "lib/engine/record/goal.h"

/* Where each method begins or ceases to pay. */
enum { LARGEST_SIEVED_PART_OF_BIG_HAND = 3, SMALLEST_BOUNDED_HAND = 6, FEWEST_SWEPT_TARGETS = 16 };

bool gate_caches_verdicts(const struct settings *settings)
{
    return !settings->tuning.plain && !settings->puzzles_never_repeat &&
           rules_are_arithmetic(&settings->rules);
}

static bool take_leaves(float *leaves, const struct settings *settings, const struct puzzle *puzzle)
{
    return SHAPES_ARE_SOUND && !settings->tuning.plain && rules_are_arithmetic(&settings->rules) &&
           !settings->rules.subset && shapes_take_leaves(leaves, puzzle);
}

unsigned gate_usable_sets(const struct settings *settings, const struct puzzle *puzzle)
{
    float leaves[SHAPE_LEAVES];
    return take_leaves(leaves, settings, puzzle)
               ? shapes_find_sets(leaves, settings->tuning.portable)
               : ALL_SETS;
}

unsigned gate_nearest_sets(const struct settings *settings, const struct puzzle *puzzle,
                           mpq_ptr nearest)
{
    const struct rules *rules = &settings->rules;
    float leaves[SHAPE_LEAVES];
    bool suits = rules->operators == ARITHMETIC && !rules->no_fractions && rules->max == 0 &&
                 take_leaves(leaves, settings, puzzle);
    for (size_t i = 0; i < SHAPE_LEAVES && suits; i++)
        suits = leaves[i] > 0;
    const unsigned sets = suits ? nearest_four_find(leaves, nearest) : 0;
    return sets ? sets : ALL_SETS;
}

/* With no negative card or target, turning each negative step round keeps a solution's canonical
 * form and makes it simpler, and no negative value is nearest to a positive target. */
static bool negatives_are_useless(const struct rules *rules, const struct question *question)
{
    if (mpq_sgn(question->cards[0]) < 0)
        return false;
    return !(rules->operators & TF24_SUBTRACT) ||
           ((rules->operators & TF24_ADD) &&
            mpq_sgn(question->target) >= (question->closest ? 1 : 0));
}

static bool cards_are_whole(const struct question *question)
{
    bool are_whole = true;
    for (size_t i = 0; i < question->size; i++)
        are_whole &= rational_is_whole(question->cards[i]);
    return are_whole;
}

static bool cards_are_small(const struct question *question)
{
    enum { LARGEST_SMALL_CARD = 100 };
    bool are_small = true;
    for (size_t i = 0; i < question->size; i++)
        are_small &= rational_is_within(question->cards[i], LARGEST_SMALL_CARD);
    return are_small;
}

/* A hand of few numbers, or of small ones, is solved soon enough in the usual order. */
static bool times_zero_helps(const struct rules *rules, const struct question *question)
{
    enum { FEWEST_CARDS = 8 };
    return question->size >= FEWEST_CARDS && !cards_are_small(question) && !rules->subset &&
           rules->operators & TF24_MULTIPLY && rules->operators & (TF24_ADD | TF24_SUBTRACT) &&
           rules->max == 0;
}

/* With repeated cards, or without fractions or sums, the search is short without the filter. */
static bool suits_centroid_six(const struct rules *rules, const struct question *question)
{
    enum { MOST_REPEATS = 1 };
    bool suits = question->size == SIX_CARDS && centroid_six_takes(question->target, true) &&
                 !rules->no_fractions && rules->operators & (TF24_ADD | TF24_SUBTRACT);
    size_t repeats = 0;
    for (size_t i = 0; i < question->size && suits; i++) {
        suits = centroid_six_takes(question->cards[i], false);
        repeats += i > 0 && rational_equal(question->cards[i - 1], question->cards[i]);
    }
    return suits && repeats <= MOST_REPEATS;
}

/* Six cards must show whole numbers if they can. More cards try where that is all but sure to
 * succeed, because a search that fails would take long. */
static bool whole_numbers_come_first(const struct rules *rules, const struct question *question)
{
    enum { LARGEST_SMALL_TARGET = 1000 };
    if (question->size < SIX_CARDS || question->keep > KEEP_SIMPLEST || rules->no_fractions ||
        !cards_are_whole(question))
        return false;
    if (question->size == SIX_CARDS)
        return question->keep == KEEP_SIMPLEST || suits_centroid_six(rules, question);
    return rules->operators == ARITHMETIC && cards_are_small(question) &&
           rational_is_within(question->target, LARGEST_SMALL_TARGET);
}

/* A run has one canonical form however it is bracketed. Rules on its steps can be kept by putting
 * the subtractions or divisions last, and for that any card must be able to come last. */
static enum splits_tried splits_needed(const struct rules *rules, const struct question *question)
{
    const bool are_sums = (rules->operators & ~(unsigned)TF24_SUBTRACT) == TF24_ADD;
    const bool are_products = (rules->operators & ~(unsigned)TF24_DIVIDE) == TF24_MULTIPLY;
    if (!question->is_count_only || rules->max != 0 || !(are_sums || are_products))
        return SPLITS_ALL;
    return (are_sums ? rules->no_negatives : rules->no_fractions) ? SPLITS_OF_ONE_CARD
                                                                  : SPLITS_OF_FIRST_CARD;
}

enum route gate_route(const struct settings *settings, const struct question *question)
{
    const struct rules *rules = &settings->rules;
    if (rules_are_arithmetic(rules))
        return ROUTE_BACKWARD;
    /* A solution in plain arithmetic is one of any wider game, and simpler than any with extras
     * that uses as many cards. */
    const bool will_do = question->keep == KEEP_FIRST ||
                         (question->keep == KEEP_SIMPLEST && !rules->subset &&
                          (!rules->join || question->size > LARGEST_SIMPLIFIED_PART));
    return will_do && !rules->ordered && rules->operators & ARITHMETIC && !settings->tuning.plain
               ? ROUTE_BACKWARD_FIRST
               : ROUTE_MEETING;
}

struct plan gate_plan_forward(const struct settings *settings, const struct question *question)
{
    struct plan plan = {.rules = settings->rules,
                        .asks_big_parts = !settings->tuning.plain,
                        .uses_threads = settings->threads > 1};
    if (plan.rules.operators <= ARITHMETIC && !plan.rules.ordered && question->target &&
        !settings->tuning.plain)
        plan.rules.no_negatives |= negatives_are_useless(&plan.rules, question);
    return plan;
}

struct plan gate_plan_backward(const struct settings *settings, const struct question *question)
{
    struct plan plan = {.rules = settings->rules, .uses_threads = settings->threads > 1};
    struct rules *rules = &plan.rules;
    rules->max = rules_bound(rules);
    rules->operators &= ARITHMETIC;
    rules->join = rules->points = false;
    assert(rules_are_arithmetic(rules));
    plan.splits = settings->tuning.plain ? SPLITS_ALL : splits_needed(rules, question);
    rules->no_negatives |=
        plan.splits != SPLITS_OF_FIRST_CARD && negatives_are_useless(rules, question);
    rules->no_fractions |= !(rules->operators & TF24_DIVIDE) && cards_are_whole(question);
    plan.tries_times_zero = times_zero_helps(rules, question);
    plan.prefers_whole = whole_numbers_come_first(rules, question);
    if (settings->tuning.plain)
        return plan;

    /* Whole-number play has so few goals that tables would not pay even for one card more. */
    const unsigned largest_sieved_hand =
        SIEVE_LARGEST_HAND + (rules->no_fractions || (question->keep <= KEEP_SIMPLEST &&
                                                      suits_centroid_six(rules, question))
                                  ? 1U
                                  : 0U);
    /* The filters ignore the rules and try all of + - * /. Under stricter rules they let more
     * moves through than they need to, which is safe. */
    plan.largest_sieved_part = question->size <= largest_sieved_hand
                                   ? largest_sieved_hand
                                   : LARGEST_SIEVED_PART_OF_BIG_HAND;
    plan.lists_few_cards = true;
    plan.uses_residue_tables = true;
    plan.uses_heights = question->size >= SMALLEST_BOUNDED_HAND;
    plan.uses_intervals =
        question->closest && !question->nearest && intervals_are_sound_for(question);
    /* Whole-number play makes some 4^n numbers, so a target above that is mostly missed. */
    plan.seeks_nearest_first = plan.uses_intervals && rules->no_fractions &&
                               question->size == SMALLEST_BOUNDED_HAND &&
                               !rational_is_within(question->target, 1U << 2 * question->size);
    plan.uses_centroids = plan.splits == SPLITS_ALL && !settings->tuning.no_centroids &&
                          (question->size != SIX_CARDS || suits_centroid_six(rules, question));
    return plan;
}

/* Listing costs some 25 times more for each card, and a search for one target far less. */
bool gate_searches_each_target(const struct settings *settings, const struct question *question,
                               struct range range)
{
    enum { BIG_HAND = 8, MOST_TARGETS = 1 << 22, MOST_TARGETS_WITHOUT_PASS = 1 << 10 };
    const uint64_t most =
        gate_makes_whole_pass(settings, question, range) ? MOST_TARGETS : MOST_TARGETS_WITHOUT_PASS;
    /* A smaller hand gains only if it has many values to list, and most searches succeed. */
    static const uint64_t most_for_smaller_hand[BIG_HAND] = {[6] = 512, 16384};
    const bool pays =
        question->size >= BIG_HAND || settings->tuning.eager ||
        (!settings->rules.no_fractions && settings->rules.operators == ARITHMETIC &&
         cards_are_small(question) && range_length(range) <= most_for_smaller_hand[question->size]);
    return pays && !settings->tuning.plain && rules_are_arithmetic(&settings->rules) &&
           range.is_set && range_length(range) <= most;
}

/* Listing every value pays if it costs less than the failed searches that are still to be expected.
 * For ten cards, it needs more memory than there is. */
bool gate_lists_rest(size_t size, uint64_t searched, uint64_t failed, uint64_t left)
{
    enum { FEWEST_FAILURES = 4, LARGEST_HAND = 9 };
    const uint64_t cost_in_failed_searches = size < LARGEST_HAND ? 100 : 500;
    return size <= LARGEST_HAND && failed >= FEWEST_FAILURES &&
           left * failed / searched > cost_in_failed_searches;
}

bool gate_makes_whole_pass(const struct settings *settings, const struct question *question,
                           struct range range)
{
    return range_length(range) >= FEWEST_SWEPT_TARGETS &&
           whole_pass_is_sound_for(&settings->rules, question, range);
}

bool gate_lists_for_census(const struct settings *settings, size_t size, size_t unsettled_targets)
{
    /* The searches that take as long as listing a hand of each size. */
    static const size_t searches[] = {0, 0, 8, 16, 64, 256, 2048};
    return !settings->tuning.plain && size < COUNT_OF(searches) &&
           unsettled_targets >
               (rules_are_arithmetic(&settings->rules) ? searches[size] : searches[size] / 4);
}

bool gate_sweeps(const struct settings *settings, const struct card_counts *counts)
{
    return !settings->tuning.plain && sweep_is_sound_for(&settings->rules, counts) &&
           sweep_can_hold(counts) && range_length(counts->targets) >= FEWEST_SWEPT_TARGETS;
}
