/* Fits the model of src/lib/rate/rate.h to players' times, and prints the constants for rate.c.
 *
 *     make tests/fit-rating && tests/fit-rating times.csv
 *
 * The file has a header, then rows of a hand and its time in seconds: "1 1 4 6,4.4". The fit is
 * damped Gauss-Newton on log time, with Huber weights so that a few baffling hands do not rule it.
 */
#include "lib/api/solver.h"
#include "lib/rate/rate.h"

#include <stdio.h>
#include <stdlib.h>

enum { PARAMETERS = TRAIT_COUNT + 2, MOST_HANDS = 2000, FOLDS = 10, NO_FOLD = FOLDS, ROUNDS = 60 };

static const double huber_width = 0.2;
static const double ridge = 0.02;
static const double damping = 0.5;

struct sample {
    struct buffer approaches;
    double seconds;
    size_t fold;
};

struct data {
    size_t count;
    struct sample samples[MOST_HANDS];
};

_Noreturn static void die(const char *what, const char *why)
{
    fprintf(stderr, "fit-rating: %s: %s\n", what, why);
    exit(2);
}

static void keep_approach(void *approaches, const struct approach *approach)
{
    buffer_add(approaches, approach, sizeof *approach);
}

static void add_sample(struct data *data, tf24_solver *solver, const char *hand, double seconds)
{
    if (data->count == MOST_HANDS)
        die(hand, "too many hands");
    struct sample *sample = &data->samples[data->count];
    *sample = (struct sample){.seconds = seconds, .fold = scramble(data->count + 1) % FOLDS};
    if (tf24_set_hand_text(solver, hand) || tf24_hand_size(solver) > TF24_MAX_RATED_NUMBERS ||
        approaches_visit(solver->engine, &solver->puzzle, NULL, keep_approach, &sample->approaches))
        die(hand, tf24_message(solver));
    data->count += sample->approaches.length > 0;
}

static void read_times(struct data *data, tf24_solver *solver, const char *path)
{
    FILE *file = fopen(path, "r");
    char line[256];
    if (!file || !fgets(line, sizeof line, file))
        die(path, "cannot be read");
    while (fgets(line, sizeof line, file)) {
        char *comma = strchr(line, ',');
        const double seconds = comma ? strtod(comma + 1, NULL) : 0;
        if (!comma || !(seconds > 0))
            die(line, "expected a hand, a comma and a time");
        *comma = '\0';
        add_sample(data, solver, line, seconds);
    }
    fclose(file);
}

static void list_classic_hands(struct data *data, tf24_solver *solver)
{
    for (int code = 0; code < 13 * 13 * 13 * 13; code++) {
        const int cards[] = {code % 13, code / 13 % 13, code / 169 % 13, code / 2197};
        if (cards[0] > cards[1] || cards[1] > cards[2] || cards[2] > cards[3])
            continue;
        char hand[64];
        snprintf(hand, sizeof hand, "%d %d %d %d", cards[0] + 1, cards[1] + 1, cards[2] + 1,
                 cards[3] + 1);
        add_sample(data, solver, hand, 0);
    }
}

/* Gives the log of the time, and its slope by each parameter: the weights, the level, the power. */
static double predict(double *slopes, const struct model *model, const struct sample *sample)
{
    const struct approach *approaches = (const void *)sample->approaches.bytes;
    double total = 0;
    memset(slopes, 0, PARAMETERS * sizeof *slopes);
    for (size_t i = 0; i < sample->approaches.length / sizeof *approaches; i++) {
        const double rate = approach_rate(&approaches[i], model->weights);
        total += rate;
        for (size_t trait = 0; trait < TRAIT_COUNT; trait++)
            slopes[trait] += rate * approaches[i].traits[trait];
    }
    for (size_t trait = 0; trait < TRAIT_COUNT; trait++)
        slopes[trait] *= model->power / total;
    slopes[TRAIT_COUNT] = 1;
    slopes[TRAIT_COUNT + 1] = -log(total);
    return model_log_seconds(model, total);
}

/* Gauss-Jordan, without pivoting, as the matrix is positive definite. The last column is the
 * answer. */
static void solve_equations(double rows[PARAMETERS][PARAMETERS + 1])
{
    for (size_t pivot = 0; pivot < PARAMETERS; pivot++) {
        const double scale = rows[pivot][pivot];
        for (size_t column = 0; column <= PARAMETERS; column++)
            rows[pivot][column] /= scale;
        for (size_t row = 0; row < PARAMETERS; row++) {
            const double factor = row == pivot ? 0 : rows[row][pivot];
            for (size_t column = 0; column <= PARAMETERS; column++)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
}

static void improve(struct model *model, const struct data *data, size_t held_out)
{
    double rows[PARAMETERS][PARAMETERS + 1] = {{0}};
    for (const struct sample *sample = data->samples; sample < data->samples + data->count;
         sample++) {
        if (sample->fold == held_out)
            continue;
        double slopes[PARAMETERS + 1];
        slopes[PARAMETERS] = log(sample->seconds) - predict(slopes, model, sample);
        const double weight = fmin(1, huber_width / fabs(slopes[PARAMETERS]));
        for (size_t row = 0; row < PARAMETERS; row++)
            for (size_t column = 0; column <= PARAMETERS; column++)
                rows[row][column] += weight * slopes[row] * slopes[column];
    }
    for (size_t trait = 0; trait < TRAIT_COUNT; trait++) {
        rows[trait][trait] += ridge;
        rows[trait][PARAMETERS] -= ridge * model->weights[trait];
    }
    solve_equations(rows);
    for (size_t trait = 0; trait < TRAIT_COUNT; trait++)
        model->weights[trait] += damping * rows[trait][PARAMETERS];
    model->log_seconds += damping * rows[TRAIT_COUNT][PARAMETERS];
    model->power += damping * rows[TRAIT_COUNT + 1][PARAMETERS];
}

/* Rounded as it will be printed, so that the cuts between levels fit the constants in use. */
static struct model fit(const struct data *data, size_t held_out)
{
    struct model model = {.log_seconds = 2, .power = 0.2};
    for (size_t i = 0; i < ROUNDS; i++)
        improve(&model, data, held_out);
    model.log_seconds = round(1000 * model.log_seconds) / 1000;
    model.power = round(1000 * model.power) / 1000;
    for (size_t trait = 0; trait < TRAIT_COUNT; trait++)
        model.weights[trait] = round(1000 * model.weights[trait]) / 1000;
    return model;
}

static double seconds_of(const struct model *model, const struct sample *sample)
{
    double slopes[PARAMETERS];
    return exp(predict(slopes, model, sample));
}

/* From the middle of the ranks. Ties share theirs. */
static double rank_of(double value, const double *values, size_t count)
{
    double rank = 0;
    for (size_t i = 0; i < count; i++)
        rank += COMPARE(value, values[i]);
    return rank;
}

static double cross_validate(const struct data *data)
{
    static double predicted[MOST_HANDS];
    static double measured[MOST_HANDS];
    for (size_t fold = 0; fold < FOLDS; fold++) {
        const struct model model = fit(data, fold);
        for (size_t i = 0; i < data->count; i++) {
            measured[i] = data->samples[i].seconds;
            if (data->samples[i].fold == fold)
                predicted[i] = seconds_of(&model, &data->samples[i]);
        }
    }
    double products[3] = {0};
    for (size_t i = 0; i < data->count; i++) {
        const double x = rank_of(predicted[i], predicted, data->count);
        const double y = rank_of(measured[i], measured, data->count);
        products[0] += x * y;
        products[1] += x * x;
        products[2] += y * y;
    }
    return products[0] / sqrt(products[1] * products[2]);
}

static int compare_doubles(const void *first, const void *second)
{
    return COMPARE(*(const double *)first, *(const double *)second);
}

static void print_constants(const struct model *model, const struct data *classic)
{
    static double scores[MOST_HANDS];
    for (size_t i = 0; i < classic->count; i++)
        scores[i] = seconds_of(model, &classic->samples[i]);
    qsort(scores, classic->count, sizeof *scores, compare_doubles);
    printf("log_seconds %.3f\npower %.3f\n", model->log_seconds, model->power);
    for (size_t trait = 0; trait < TRAIT_COUNT; trait++)
        printf("weights[%zu] %.3f\n", trait, model->weights[trait]);
    const size_t third = classic->count / 3;
    printf("medium_from %.5f\nhard_from %.5f\n", (scores[third - 1] + scores[third]) / 2,
           (scores[2 * third - 1] + scores[2 * third]) / 2);
}

int main(int count, char **arguments)
{
    static struct data times;
    static struct data classic;
    tf24_solver *solver = tf24_solver_new();
    if (count != 2 || !solver)
        die("usage", "fit-rating TIMES.csv");
    read_times(&times, solver, arguments[1]);
    if (times.count < (size_t)FOLDS * PARAMETERS)
        die(arguments[1], "too few solvable hands");
    list_classic_hands(&classic, solver);
    tf24_solver_free(solver);

    const struct model model = fit(&times, NO_FOLD);
    print_constants(&model, &classic);
    printf("Spearman correlation over %zu hands, %d-fold cross-validated: %.3f\n", times.count,
           FOLDS, cross_validate(&times));
    return 0;
}
