/* What the stages of grading and tracing share, and the outcome of the last answer. */
#pragma once

#include "base/trie.h"
#include "lib/check/shared/fault.h"
#include "lib/check/shared/program.h"
#include "lib/engine/engine.h"

struct grading {
    bool extracts;
    bool is_strict;
    bool backtracks;
    bool is_sheet;
    bool takes_verdicts;
    bool starts_in_thinking;
    bool reads_whole; /* for tests, which compare the quick scan with a reading of all the reply */
    unsigned required_places;
    struct buffer label; /* the user's own: folded, in lower case, and without its colon */
};

static inline bool grading_extracts(const struct grading *grading)
{
    return grading->extracts || grading->required_places || grading->label.length > 0;
}

struct checker {
    struct engine *engine;
    struct puzzle *puzzle;
    const struct rules *rules;
    const struct grading *grading;
    struct message *message;
    tf24_error error;
    uint64_t work; /* since the last look at the clock */

    /* The outcome of the last answer that was graded. */
    const char *place_name;
    struct buffer expression;
    bool has_value;
    bool is_sound;
    mpq_t value;

    /* For the present reply. */
    struct buffer without_thinking;
    struct buffer unescaped;
    struct buffer folded;
    struct buffer tokens;
    struct buffer open_brackets[2];
    bool needs_text_above; /* to be sure of the tokens, as for a bracket that closes nothing */
    struct buffer digits;
    struct buffer tables[2];
    struct buffer step_text;
    struct budget budget;
    struct arena arena;
    struct program program; /* the expression that is matched to the numbers at hand */
    struct program plain;   /* for results and notes, which need no matching */
    mpq_t scratch;
    struct puzzle board; /* the numbers left after some steps, for the engine */

    /* What the searches for earlier answers found. */
    trie searched;
    struct arena searched_arena;
};

/* The checker follows its arguments as they change. NULL when memory is short. */
struct checker *checker_new(struct engine *engine, struct puzzle *puzzle, const struct rules *rules,
                            const struct grading *grading, struct message *message);
void checker_free(struct checker *checker);

/* Call these before and after the work on each reply. checker_end returns the checker's
 * error. */
void checker_begin(struct checker *checker);
tf24_error checker_end(struct checker *checker);

/* What these two return lasts until the next reply. When memory is short, they return NULL and
 * set the checker's error. The copy of NULL is NULL. */
void *checker_allocate(struct checker *checker, size_t bytes);
mpq_srcptr checker_copy(struct checker *checker, mpq_srcptr number);

/* Makes the fault's numbers last until the next reply. */
void checker_keep_fault(struct checker *checker, struct fault *fault);

/* Notes that a buffer has run out of memory, if it has. Returns whether all is well. */
static inline bool checker_check_buffer(struct checker *checker, const struct buffer *buffer)
{
    if (buffer->failed)
        checker->error = TF24_ERROR_MEMORY;
    return !checker->error;
}

enum { WORK_BETWEEN_POLLS = 1 << 12 };

/* Counts work in tokens, so that a long reply can be stopped. Returns whether to go on. */
static inline bool checker_add_work(struct checker *checker, uint64_t amount)
{
    checker->work += amount;
    if (checker->work >= WORK_BETWEEN_POLLS && !checker->error) {
        checker->work = 0;
        checker->error = engine_poll(checker->engine);
    }
    return !checker->error;
}
