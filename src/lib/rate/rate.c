#include "lib/rate/rate.h"

/* These are what tests/fit-rating prints. The manual credits the data. */
static const struct model model = {
    .log_seconds = 2.482,
    .power = 0.230,
    .weights =
        {
            [TRAIT_ONES] = -1.503,
            [TRAIT_DIFFERENT_CARDS] = 0.781,
            [TRAIT_SIZE_OF_CARDS] = -0.257,
            [TRAIT_SIZE_OF_OPENING] = 0.825,
            [TRAIT_OPENS_WITH_FACTOR] = -1.359,
            [TRAIT_OPENS_BY_ADDING] = 1.184,
            [TRAIT_MAKES_ONE] = -1.997,
            [TRAIT_DIVIDES_EQUALS] = -0.363,
            [TRAIT_LEAVES_CARD_RANGE] = 1.097,
            [TRAIT_MULTIPLIES_EARLY] = -0.606,
            [TRAIT_DIVIDES] = 1.044,
            [TRAIT_NEEDS_FRACTION] = 7.067,
            [TRAIT_ONLY_ADDS] = -1.388,
            [TRAIT_ENDS_TIMES_CARD] = -0.743,
            [TRAIT_ENDS_IN_SUM_OF_RESULTS] = -1.186,
        },
};
const struct cuts classic_cuts = {7.55309, 10.32190};

/* These two are not fitted. Nobody takes longer than to try everything, or to add up the cards. */
static const double seconds_of_a_try = 0.8;
static const double seconds_of_plain_sum = 6;

static double count_sequences(size_t size, unsigned ways_to_join)
{
    double sequences = 1;
    for (size_t left = size; left > 1; left--)
        sequences *= (double)(left * (left - 1)) / 2 * ways_to_join;
    return sequences;
}

static unsigned count_ways_to_join(const struct rules *rules)
{
    unsigned ways = 0;
    for (const struct op *op = operator_table; op->id; op++)
        if (rules->operators & op->id)
            ways += operator_commutes(op) || rules->ordered ? 1 : 2;
    return ways;
}

static bool is_plain_sum(const struct puzzle *puzzle, const struct rules *rules)
{
    mpq_t sum;
    mpq_init(sum);
    for (size_t i = 0; i < puzzle->size; i++)
        mpq_add(sum, sum, puzzle->cards[i].value);
    const bool is_sum = rules->operators & TF24_ADD && mpq_equal(sum, puzzle_target(puzzle));
    mpq_clear(sum);
    return is_sum;
}

/* What is above the cap keeps its order, within a tenth more. */
static double cap(double seconds, double most)
{
    return seconds <= most ? seconds : most * (1.1 - 0.1 * most / seconds);
}

bool rate_is_fitted_to(const struct puzzle *puzzle)
{
    bool is_classic =
        puzzle->size == CLASSIC_SIZE && mpq_cmp_ui(puzzle_target(puzzle), CLASSIC_TARGET, 1) == 0;
    for (size_t i = 0; i < puzzle->size && is_classic; i++) {
        int64_t rank = 0;
        is_classic = rational_to_word(&rank, puzzle->cards[i].value, HIGHEST_RANK) && rank > 0;
    }
    return is_classic;
}

/* Among more sequences of steps, each is met less often. The classic scores must not move: they
 * decide the puzzles that a seed deals at a level. */
static double allow_for_search(double seconds, const struct puzzle *puzzle,
                               const struct rules *rules)
{
    const unsigned ways = count_ways_to_join(rules);
    if (ways == MOVE_COUNT && rules->operators == ARITHMETIC && rate_is_fitted_to(puzzle))
        return seconds;
    const double sequences = count_sequences(puzzle->size, ways);
    const double factor = pow(sequences / count_sequences(CLASSIC_SIZE, MOVE_COUNT), model.power);
    seconds = cap(seconds * factor, sequences * seconds_of_a_try);
    return is_plain_sum(puzzle, rules) ? cap(seconds, seconds_of_plain_sum * fmin(factor, 1))
                                       : seconds;
}

static void add_rate(void *total_rate, const struct approach *approach)
{
    *(double *)total_rate += approach_rate(approach, model.weights);
}

tf24_error rate_puzzle(struct engine *engine, const struct puzzle *puzzle,
                       const struct rules *rules, double *score)
{
    double total_rate = 0;
    const tf24_error error = approaches_visit(engine, puzzle, model.weights, add_rate, &total_rate);
    *score = !error && total_rate > 0
                 ? allow_for_search(exp(model_log_seconds(&model, total_rate)), puzzle, rules)
                 : 0;
    return error;
}

tf24_level level_of(double score, struct cuts cuts)
{
    if (score <= 0)
        return TF24_UNSOLVABLE;
    return score < cuts.medium_from ? TF24_EASY : score < cuts.hard_from ? TF24_MEDIUM : TF24_HARD;
}

const char *tf24_level_name(tf24_level level)
{
    static const char *const names[] = {[TF24_UNSOLVABLE] = "unsolvable", [TF24_EASY] = "easy",
                                        [TF24_MEDIUM] = "medium",         [TF24_HARD] = "hard",
                                        [TF24_UNRATED] = "unrated",       [TF24_NO_LEVEL] = "none"};
    return names[(size_t)level < COUNT_OF(names) ? level : TF24_UNRATED];
}
