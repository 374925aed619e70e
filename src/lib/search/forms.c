#include "lib/search/forms.h"

#include "lib/search/core.h"
#include "lib/search/worker.h"

/* A form has at most eleven steps, so no count spills into the next. */
enum { EFFORT_OF_MULTIPLYING = 1, EFFORT_OF_DIVIDING = 1 << 4, EFFORT_OF_AWKWARD_VALUE = 1 << 8 };

/* The simplest of the forms that have one run. */
struct family {
    struct trie_node node;
    struct form simplest;
};

int form_compare(const struct form *first, const struct form *second)
{
    if (first == second)
        return 0;
    if (first->numbers != second->numbers)
        return COMPARE(first->numbers, second->numbers);
    if (first->effort != second->effort)
        return COMPARE(first->effort, second->effort);
    if (first->depth != second->depth)
        return COMPARE(first->depth, second->depth);
    if (first->branch != second->branch || !first->a)
        return COMPARE(first->branch, second->branch);
    const int order = form_compare(first->a, second->a);
    return order != 0 ? order : form_compare(first->b, second->b);
}

bool goal_copy_value(struct worker *worker, struct goal *goal)
{
    const mpq_srcptr copy = goal->value_is_copied ? goal->value : worker_copy(worker, goal->value);
    if (copy) {
        goal->value = copy;
        goal->value_is_copied = true;
    }
    return copy != NULL;
}

static struct form join(const struct goal *goal, enum move move, struct form *a, struct form *b)
{
    unsigned effort = (unsigned)a->effort + b->effort;
    if (move_operator(move) == TF24_MULTIPLY)
        effort += EFFORT_OF_MULTIPLYING;
    if (move_operator(move) == TF24_DIVIDE)
        effort += EFFORT_OF_DIVIDING;
    if (mpq_sgn(goal->value) < 0 || !rational_is_whole(goal->value))
        effort += EFFORT_OF_AWKWARD_VALUE;
    return (struct form){.a = a,
                         .b = b,
                         .value = goal->value,
                         .branch = goal->branch + move,
                         .move = move,
                         .effort = (uint16_t)effort,
                         .depth = (uint8_t)(LARGER(a->depth, b->depth) + 1),
                         .numbers = (uint8_t)(a->numbers + b->numbers)};
}

static void add(struct goal *goal, struct form *place, const struct form *form)
{
    *place = *form;
    place->next = goal->forms;
    goal->forms = place;
}

static void replace_if_simpler(struct form *holder, struct form *form)
{
    if (form_compare(form, holder) < 0) {
        form->next = holder->next;
        form->run = holder->run;
        *holder = *form;
    }
}

static bool has_run(const void *family, const void *run)
{
    return run_equal(((const struct family *)family)->simplest.run, run);
}

/* Forms with one run have one core inside any larger form, so only the simplest can matter. */
static void keep_distinct(struct worker *worker, struct goal *goal, struct form *form)
{
    struct run run;
    if (!run_of_step(worker, &run, form))
        return;
    struct family *family = trie_find(&goal->runs, run.hash, has_run, &run);
    if (family) {
        replace_if_simpler(&family->simplest, form);
        return;
    }
    family = worker_take(worker, sizeof *family);
    form->run = run_copy(worker, &run);
    if (family && form->run) {
        add(goal, &family->simplest, form);
        trie_add(&goal->runs, run.hash, &family->node);
    }
}

static void keep(struct worker *worker, struct goal *goal, struct form *form)
{
    if (worker->keep == KEEP_DISTINCT) {
        keep_distinct(worker, goal, form);
    } else if (goal->forms && worker->keep != KEEP_EVERY) {
        replace_if_simpler(goal->forms, form);
    } else {
        struct form *place = worker_take(worker, sizeof *place);
        if (place)
            add(goal, place, form);
    }
}

void forms_record(struct worker *worker, struct goal *goal, enum move move, struct form *as,
                  struct form *bs)
{
    if (!as || !bs || !goal_copy_value(worker, goal))
        return;
    for (struct form *a = as; a; a = a->next) {
        for (struct form *b = bs; b; b = b->next) {
            struct form form = join(goal, move, a, b);
            keep(worker, goal, &form);
            if (worker->keep == KEEP_FIRST || !worker_work(worker, WORK_OF_EXACT_STEP))
                return;
        }
    }
}
