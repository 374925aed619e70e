/* The library picks the puzzles. They then pass through a stream, as lines of a file would, so that
 * their solutions are found on all threads. */
#include "base/basics.h"
#include "cli/commands/commands.h"
#include "cli/commands/deck_options.h"
#include "cli/console.h"
#include "cli/json.h"
#include "cli/stream.h"

enum { LARGEST_BATCH = 1 << 15 };

static const double seconds_before_printing = 0.1;

struct dealing {
    struct stream *stream;
    struct batch batch;
    double batch_started;
    uint64_t dealt;
    struct buffer line;
};

static bool has_classic_target(const tf24_solver *solver)
{
    return mpq_cmp_ui(tf24_target(solver), CLASSIC_TARGET, 1) == 0;
}

/* The scale is calibrated for these alone. */
static bool is_classic(const tf24_solver *solver)
{
    for (size_t i = 0; i < tf24_hand_size(solver); i++) {
        const mpq_srcptr number = tf24_hand_number(solver, i);
        if (mpq_sgn(number) <= 0 || mpq_cmp_ui(number, HIGHEST_CARD, 1) > 0)
            return false;
    }
    return tf24_hand_size(solver) == CLASSIC_SIZE && has_classic_target(solver);
}

static tf24_error write_json(struct job *job, const char *solution)
{
    struct buffer *json = &job->result;
    tf24_solver *solver = job->solver;
    json_puzzle(json, solver);
    json_key(json, "solution");
    json_string(json, solution);
    json_key(json, "solvable");
    json_bool(json, solution != NULL);
    tf24_error error = TF24_OK;
    if (solution && (job->options->given[OPTION_LEVEL] || is_classic(solver))) {
        tf24_level level = TF24_UNRATED;
        double score = 0;
        error = tf24_rate(solver, &level, &score);
        json_key(json, "level");
        json_string(json, tf24_level_name(level));
    }
    return error;
}

/* A solution goes in a comment, so that the line still reads back. */
static void write_text(struct buffer *text, const tf24_solver *solver, const char *solution)
{
    for (size_t i = 0; i < tf24_hand_size(solver); i++) {
        buffer_add_text(text, i > 0 ? " " : "");
        buffer_add_rational(text, tf24_hand_number(solver, i));
    }
    if (!has_classic_target(solver)) {
        buffer_add_text(text, " = ");
        buffer_add_rational(text, tf24_target(solver));
    }
    if (solution) {
        buffer_add_text(text, "  # ");
        buffer_add_text(text, solution);
    }
}

static tf24_error write_puzzle(struct job *job)
{
    const bool *given = job->options->given;
    const char *text = NULL;
    if ((given[OPTION_JSON] || given[OPTION_SHOW]) && !given[OPTION_UNSOLVABLE]) {
        tf24_verdict verdict = TF24_UNKNOWN;
        const tf24_solution *solution = NULL;
        tf24_error error = tf24_find(job->solver, &verdict, &solution);
        if (!error)
            error = tf24_format(job->solver, solution, job->options->style, &text);
        if (error)
            return error;
    }
    if (given[OPTION_JSON])
        return write_json(job, text);
    write_text(&job->result, job->solver, text);
    return TF24_OK;
}

static void print_batch(struct dealing *dealing)
{
    stream_run_batch(dealing->stream, &dealing->batch, "deal");
    batch_clear(&dealing->batch);
    dealing->batch_started = clock_seconds();
}

static bool take_puzzle(void *context, tf24_solver *solver)
{
    struct dealing *dealing = context;
    buffer_clear(&dealing->line);
    write_text(&dealing->line, solver, NULL);
    batch_add_line(&dealing->batch, RECORD_LINE, ++dealing->dealt,
                   span_of(must_have_text(&dealing->line)));
    if (batch_size(&dealing->batch) == LARGEST_BATCH)
        print_batch(dealing);
    return true;
}

static bool show_progress(void *context, double share)
{
    (void)share;
    struct dealing *dealing = context;
    if (clock_seconds() - dealing->batch_started > seconds_before_printing)
        print_batch(dealing);
    console_progress("%lu puzzles dealt", (unsigned long)dealing->dealt);
    return true;
}

enum status command_deal(const struct options *options, tf24_solver *solver)
{
    static const struct task task = {write_puzzle, "solution", NULL};
    tf24_deck *deck = deck_from_options(options);
    tf24_solver *writer = options_new_solver(options);
    struct dealing dealing = {.stream = stream_open(options, &task, writer)};
    tf24_set_progress(solver, show_progress, &dealing);
    const tf24_error error =
        tf24_deal(solver, deck, options->wanted, seed_from_options(options),
                  options->given[OPTION_PUZZLES] ? options->puzzles : 1, take_puzzle, &dealing);
    print_batch(&dealing);
    const enum status status = stream_close(dealing.stream).status;
    batch_free(&dealing.batch);
    buffer_free(&dealing.line);
    tf24_solver_free(writer);
    tf24_deck_free(deck);
    return error ? deck_outcome(solver, error) : status;
}
