/* A question, the plan for it, and the threads that work on it. */
#pragma once

#include "base/threads.h"
#include "base/trie.h"
#include "lib/engine/workspace/context.h"
#include "lib/game/expression.h"

struct question {
    mpq_srcptr cards[TF24_MAX_NUMBERS]; /* in the order of puzzle_arrange_cards */
    unsigned results;                   /* a bit for each that is the result of an earlier step */
    unsigned ruled_out; /* of four cards: a bit for each set that is in no solution */
    size_t size;
    mpq_srcptr target;
    enum keep keep;
    bool is_count_only; /* only the number of solutions matters, or whether there is one */
    bool closest;       /* if the target is out of reach, find the nearest value */
    mpq_srcptr nearest; /* that value or the target, if it is known already */
};

/* Where all steps are sums, or all are products, a chain of them can make whatever a tree can. So
 * it is enough to try the splits that take off one card, or even just the first card. */
enum splits_tried { SPLITS_ALL, SPLITS_OF_ONE_CARD, SPLITS_OF_FIRST_CARD };

/* The methods that the gate has chosen. With only the rules set, this is the plain search. */
struct plan {
    struct rules rules; /* the caller's, or stricter ones that lose no solution */
    unsigned largest_sieved_part;
    bool uses_residue_tables; /* for the parts above that size */
    bool lists_few_cards;     /* with few_cards.c, in place of the general listing */
    bool uses_heights;
    bool uses_intervals;
    bool seeks_nearest_first; /* which may be the target itself */
    bool uses_centroids;
    enum splits_tried splits;
    bool tries_times_zero; /* this changes which solution is first, so the plain search does too */
    bool prefers_whole;    /* and so does this: whole-number play is tried first */
    bool asks_big_parts;   /* for single values, where the plain forward search lists them */
    bool uses_threads;
};

/* Does one item of a loop, on the thread that the context belongs to. */
typedef void workspace_task(struct search_context *context, void *data, size_t item);

struct workspace {
    const struct question *question;
    struct plan plan;
    struct limits limits;
    size_t size;
    struct expression cards[TF24_MAX_NUMBERS];
    size_t card_parts[TF24_MAX_NUMBERS]; /* the index of the part that is just that card */
    size_t part_count;
    struct part *parts;    /* indexed so that parts subtract as their indexes do */
    struct part **by_size; /* from the empty part to the whole hand */
    trie *canonicals;      /* many tries, so that each is shallow */
    size_t canonical_mask;
    struct search_state *search; /* private to the backward search */

    struct search_context main;
    struct search_context *helpers; /* NULL until some are needed */
    unsigned helper_count;
    workspace_task *task;
    void *task_data;
    struct parallel_loop loop;
};

/* To initialise, zero the struct and call this. */
void workspace_init(struct workspace *workspace, const struct settings *settings);
void workspace_free(struct workspace *workspace);

/* Frees all that the last question took, its results included. */
void workspace_release(struct workspace *workspace);

/* Returns whether the last attempt ran out of memory, and another may do with less. */
bool workspace_prepare_retry(struct workspace *workspace);

/* Starts helpers on a loop while the main thread does something else. They need not finish it. */
void workspace_start_helpers(struct workspace *workspace, size_t count, workspace_task *task,
                             void *data);
void workspace_stop_helpers(struct workspace *workspace);

/* Does every item, unless one fails. The main context then has its error. */
void workspace_for(struct workspace *workspace, bool is_worth_threads, size_t count,
                   workspace_task *task, void *data);
