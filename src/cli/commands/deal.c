/* The library picks the puzzles. They then pass through a stream, as lines of a file would, so that
 * their solutions are found on all threads. */
#include "base/basics.h"
#include "base/threads.h"
#include "cli/commands/commands.h"
#include "cli/commands/deck_options.h"
#include "cli/output/console.h"
#include "cli/output/result.h"
#include "cli/stream/stream.h"

#include <inttypes.h>

#define UNWRITTEN_TARGET "24"

/* Bigger hands may each need all the memory. */
enum { LARGEST_BATCH = 1 << 15, LARGEST_OVERLAPPED_HAND = 5 };

static const double seconds_before_printing = 0.1;

struct dealing {
    struct stream *stream;
    struct batch batch;
    struct batch printed;
    bool overlaps; /* so that neither waits while the other has work for just one thread */
    struct thread_group printer;
    double batch_started;
    uint64_t dealt;
    struct buffer line;
};

static tf24_error write_fields(struct job *job, const char *solution)
{
    struct result *result = &job->result;
    tf24_solver *solver = job->solver;
    result_puzzle(result, solver);
    result_string(result, "solution", solution);
    result_bool(result, "solvable", solution != NULL);
    tf24_error error = TF24_OK;
    if (solution && (job->options->given[OPTION_LEVEL] || tf24_is_classic(solver))) {
        tf24_level level = TF24_UNRATED;
        double score = 0;
        error = tf24_rate(solver, &level, &score);
        const struct level_cuts *cuts = job->task->context;
        if (job->options->given[OPTION_LEVEL])
            level = (tf24_level)(TF24_EASY + job->options->of[OPTION_LEVEL].number);
        else if (cuts->hard_from > 0)
            level = tf24_level_of(score, cuts->medium_from, cuts->hard_from);
        result_string(result, "level", tf24_level_name(level));
        result_real(result, "score", "%.3f", score);
    }
    return error;
}

/* A solution goes in a comment, so that the line still reads back. */
static void write_text(struct buffer *text, tf24_solver *solver, const char *solution)
{
    buffer_add_hand(text, solver);
    const char *target = number_text(solver, tf24_target(solver));
    if (strcmp(target, UNWRITTEN_TARGET) != 0) {
        buffer_add_text(text, " = ");
        buffer_add_text(text, target);
    }
    if (solution) {
        buffer_add_text(text, "  # ");
        buffer_add_text(text, solution);
    }
}

static tf24_error write_puzzle(struct job *job)
{
    const bool *given = job->options->given;
    const bool has_fields = job->result.format != RESULT_TEXT;
    const char *text = NULL;
    if ((has_fields || given[OPTION_SHOW]) && !given[OPTION_UNSOLVABLE]) {
        tf24_verdict verdict = TF24_UNKNOWN;
        const tf24_solution *solution = NULL;
        tf24_error error = tf24_find(job->solver, &verdict, &solution);
        if (verdict == TF24_YES)
            error = tf24_format(job->solver, solution, job->options->style, &text);
        if (error)
            return error;
    }
    if (has_fields)
        return write_fields(job, text);
    write_text(&job->result.text, job->solver, text);
    return TF24_OK;
}

static void print(void *context, unsigned thread)
{
    (void)thread;
    struct dealing *dealing = context;
    stream_run_batch(dealing->stream, &dealing->printed);
}

static void print_batch(struct dealing *dealing, bool may_overlap)
{
    thread_group_join(&dealing->printer);
    const struct batch spare = dealing->printed;
    dealing->printed = dealing->batch;
    dealing->batch = spare;
    thread_group_start(&dealing->printer, may_overlap && dealing->overlaps, print, dealing);
    if (dealing->printer.size == 0)
        print(dealing, 0);
    batch_clear(&dealing->batch);
    dealing->batch_started = clock_seconds();
}

static void take_puzzle(struct dealing *dealing, tf24_solver *solver)
{
    dealing->overlaps = tf24_get_option(solver, TF24_OPTION_JOBS) > 1 &&
                        tf24_hand_size(solver) <= LARGEST_OVERLAPPED_HAND;
    buffer_clear(&dealing->line);
    write_text(&dealing->line, solver, NULL);
    batch_add_line(&dealing->batch, RECORD_LINE, (size_t)++dealing->dealt,
                   span_of(must_have_text(&dealing->line)));
    if (batch_size(&dealing->batch) == LARGEST_BATCH)
        print_batch(dealing, true);
}

static bool show_progress(void *context, double share)
{
    (void)share;
    struct dealing *dealing = context;
    if (clock_seconds() - dealing->batch_started > seconds_before_printing)
        print_batch(dealing, true);
    console_progress("%" PRIu64 " puzzles dealt", dealing->dealt);
    return true;
}

enum status command_deal(const struct options *options, tf24_solver *solver)
{
    struct level_cuts cuts = {0};
    const struct task task = {write_puzzle, "solution",
                              "numbers,target,solution,solvable,level,score", .context = &cuts};
    tf24_deck *deck = deck_from_options(options);
    /* The options for reading are for the excluded files alone. */
    struct options writing = *options;
    writing.of[OPTION_TARGET_LAST].number = writing.of[OPTION_DIGITS].number = 0;
    writing.input = (struct input_settings){.has_stated_target = true};
    tf24_solver *writer = options_new_solver(&writing);
    struct dealing dealing = {.stream = stream_open(&writing, &task, writer)};
    stream_begin_file(dealing.stream, "deal");
    tf24_set_progress(solver, show_progress, &dealing);
    const uint64_t count = options->given[OPTION_PUZZLES] ? options->of[OPTION_PUZZLES].number : 1;
    tf24_dealer *dealer = NULL;
    tf24_error error = dealer_from_options(&dealer, deck, options, solver);
    /* Classic hands get a level. Among others, they are judged as classic ones. */
    const bool *given = options->given;
    if (!error && options->format != RESULT_TEXT && !given[OPTION_LEVEL] &&
        !given[OPTION_UNSOLVABLE] && !given[OPTION_SIZE] && !given[OPTION_FROM] &&
        !given[OPTION_TARGET] && !given[OPTION_COUNTDOWN])
        error = tf24_deck_cuts(solver, deck, &cuts.medium_from, &cuts.hard_from);
    while (!error && dealing.dealt < count && !(error = tf24_dealer_next(dealer, solver)))
        take_puzzle(&dealing, solver);
    print_batch(&dealing, false);
    const struct failures failures = stream_close(dealing.stream);
    batch_free(&dealing.batch);
    batch_free(&dealing.printed);
    buffer_free(&dealing.line);
    tf24_solver_free(writer);
    tf24_dealer_free(dealer);
    tf24_deck_free(deck);
    return error ? deck_outcome(solver, error) : failures_status(&failures);
}
