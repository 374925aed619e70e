/* What the stages of grading and tracing share, and the outcome of the last answer. */
#pragma once

#include "base/marker.h"
#include "base/trie.h"
#include "lib/check/parser.h"
#include "lib/engine/engine.h"

enum place {
    PLACE_NONE = 0,
    PLACE_TAG = TF24_PLACE_TAG,
    PLACE_BOX = TF24_PLACE_BOX,
    PLACE_LABEL = TF24_PLACE_LABEL,
    PLACE_JSON = 8,
    PLACE_MARKS = 16,
    PLACE_STEPS = 32,
    PLACE_LINE = 64
};

struct grading {
    bool extracts;
    bool is_strict;
    bool backtracks;
    bool is_sheet;
    bool takes_verdicts;
    unsigned required_places;
};

struct checker {
    struct engine *engine;
    struct puzzle *puzzle;
    const struct rules *rules;
    const struct grading *grading;
    struct message *message;
    tf24_error error;
    uint64_t work; /* since the last look at the clock */

    /* The outcome. */
    tf24_reason reason; /* TF24_UNGRADED until a fault is noted */
    enum place place;
    struct buffer expression;
    bool has_value;
    mpq_t value;

    /* For the present reply. */
    struct buffer tokens;
    struct buffer open_brackets[2];
    unsigned markers_seen; /* a bit for each certainty */
    struct buffer unescaped[2];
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
 * set the checker's error. */
void *checker_allocate(struct checker *checker, size_t bytes);
mpq_srcptr checker_copy(struct checker *checker, mpq_srcptr number);

/* A step may have several readings, each with its own fault. This keeps the fault that comes
 * latest in tf24_reason, and the first such fault. Returns the reason. */
#define checker_fault(checker, reason, ...) checker_note_fault(checker, reason, PHRASE(__VA_ARGS__))
tf24_reason checker_note_fault(struct checker *checker, tf24_reason reason,
                               const struct phrase *phrase);

/* Counts work in tokens, so that a long reply can be stopped. Returns whether to go on. */
static inline bool checker_add_work(struct checker *checker, uint64_t amount)
{
    enum { WORK_BETWEEN_POLLS = 1 << 12 };
    checker->work += amount;
    if (checker->work >= WORK_BETWEEN_POLLS && !checker->error) {
        checker->work = 0;
        checker->error = engine_poll(checker->engine);
    }
    return !checker->error;
}
