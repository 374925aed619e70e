#include "lib/deck/levels.h"

#include "lib/deck/pool.h"
#include "lib/deck/shuffle.h"

#include <stdlib.h>

enum { LARGEST_SAMPLE = 2000, BATCH = 120, DRAWS_FOR_EACH_SCORE = 50, SEED_OF_SAMPLE = 24 };

struct level_sample {
    tf24_deck deck;
    struct card_counts counts;
    struct shuffle shuffle;
    struct pool pool;
    struct candidate batch[BATCH];
    size_t count;
    double scores[LARGEST_SAMPLE + BATCH];
};

/* Rating a hand costs some thirty times more for each further card. */
static size_t sample_size(size_t hand_size, const struct rules *rules)
{
    const size_t weight = hand_size + (rules->operators > ARITHMETIC || rules->points ? 2 : 0);
    return weight <= CLASSIC_SIZE       ? LARGEST_SAMPLE
           : weight == CLASSIC_SIZE + 1 ? 10 * BATCH
                                        : 3 * BATCH;
}

static bool is_classic(const tf24_deck *deck, const struct rules *rules, mpq_srcptr target)
{
    return deck->kind == TF24_DECK_CARDS && deck->size == CLASSIC_SIZE && !deck->numbers.is_set &&
           !deck->targets.is_set && mpq_cmp_ui(target, CLASSIC_TARGET, 1) == 0 &&
           rules_are_arithmetic(rules) && rules->operators == ARITHMETIC && !rules->no_fractions &&
           !rules->subset && !rules->faces_are_ten && rules->max == 0;
}

static tf24_error rate_candidate(void *context, unsigned index, size_t item)
{
    struct level_sample *sample = context;
    struct pool_thread *thread = &sample->pool.threads[index];
    const size_t wanted = sample_size(sample->deck.size, &thread->settings.rules);
    if (index == 0)
        sample->pool.share_done = fmin((double)(sample->count + item) / (double)wanted, 1);
    pool_set_puzzle(thread, &sample->counts, &sample->batch[item].hand,
                    sample->batch[item].target_index);
    return rate_puzzle(thread->engine, &thread->puzzle, &thread->settings.rules,
                       &sample->scores[sample->count + item]);
}

static tf24_error take_sample(struct level_sample *sample, const struct settings *settings)
{
    const size_t wanted = sample_size(sample->deck.size, &settings->rules);
    tf24_error shortage = TF24_OK;
    for (size_t drawn = 0;
         !shortage && sample->count < wanted && drawn < wanted * DRAWS_FOR_EACH_SCORE;
         drawn += BATCH) {
        size_t filled = 0;
        while (filled < BATCH &&
               !(shortage = shuffle_next(&sample->shuffle, &sample->batch[filled])))
            filled++;
        const tf24_error error = pool_run(&sample->pool, settings, filled, rate_candidate, sample);
        if (error)
            return error;
        for (const double *score = sample->scores + sample->count; filled > 0; filled--, score++)
            if (*score > 0)
                sample->scores[sample->count++] = *score;
    }
    return shortage == TF24_ERROR_EXHAUSTED ? TF24_OK : shortage;
}

static int compare_scores(const void *first, const void *second)
{
    return COMPARE(*(const double *)first, *(const double *)second);
}

/* A cut lies halfway between two scores. It is raised a little in case the two are equal, so
 * that rounding never decides a level. */
static double cut_before(const struct level_sample *sample, size_t index)
{
    return (sample->scores[index - 1] + sample->scores[index]) / 2 * (1 + 1e-9);
}

tf24_error levels_estimate(struct cuts *cuts, const tf24_deck *deck,
                           const struct settings *settings, mpq_srcptr target,
                           struct message *message)
{
    *cuts = classic_cuts;
    if (deck->size > TF24_MAX_RATED_NUMBERS)
        return error_say(message, TF24_ERROR_LIMIT, "only hands of up to %s numbers have levels",
                         AS_COUNT(TF24_MAX_RATED_NUMBERS));
    if (is_classic(deck, &settings->rules, target))
        return TF24_OK;
    struct level_sample *sample = calloc(1, sizeof *sample);
    if (!sample)
        return TF24_ERROR_MEMORY;
    sample->deck = *deck;
    sample->deck.excluded = sample->deck.excluded_hands = (struct key_set){0};
    tf24_error error = pool_init(&sample->pool, settings, target, deck->size);
    if (!error) {
        sample->shuffle =
            (struct shuffle){&sample->deck, &sample->counts, &sample->pool.threads[0].puzzle,
                             SEED_OF_SAMPLE, .memory = settings_memory(settings)};
        error = deck_open(&sample->counts, &sample->deck, sample->shuffle.scratch, &settings->rules,
                          message);
    }
    if (!error)
        shuffle_start(&sample->shuffle, false);
    error = error ? error : take_sample(sample, settings);
    if (!error && sample->count >= 3) {
        qsort(sample->scores, sample->count, sizeof *sample->scores, compare_scores);
        *cuts = (struct cuts){cut_before(sample, sample->count / 3),
                              cut_before(sample, 2 * sample->count / 3)};
    }
    pool_free(&sample->pool);
    shuffle_free(&sample->shuffle);
    free(sample);
    return error;
}
