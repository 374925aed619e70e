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
static const double medium_from = 7.55309;
static const double hard_from = 10.32190;

static void add_rate(void *total_rate, const struct approach *approach)
{
    *(double *)total_rate += model_rate(&model, approach);
}

tf24_error rate_puzzle(struct engine *engine, const struct puzzle *puzzle, tf24_level *level,
                       double *score)
{
    double total_rate = 0;
    const tf24_error error = approaches_visit(engine, puzzle, add_rate, &total_rate);
    *level = error ? TF24_UNRATED : TF24_UNSOLVABLE;
    *score = 0;
    if (!error && total_rate > 0) {
        *score = exp(model_log_seconds(&model, total_rate));
        *level = *score < medium_from ? TF24_EASY : *score < hard_from ? TF24_MEDIUM : TF24_HARD;
    }
    return error;
}

const char *tf24_level_name(tf24_level level)
{
    static const char *const names[] = {[TF24_UNSOLVABLE] = "unsolvable",
                                        [TF24_EASY] = "easy",
                                        [TF24_MEDIUM] = "medium",
                                        [TF24_HARD] = "hard",
                                        [TF24_UNRATED] = "unrated"};
    return names[SMALLER((size_t)level, TF24_UNRATED)];
}
