#include "lib/engine/backward/goal.h"

#include "lib/engine/distinct/canonical.h"

/* The simplest of the expressions that have one run. */
struct family {
    struct trie_node node;
    struct expression simplest;
};

bool goal_copy_value(struct thread *thread, struct goal *goal)
{
    const mpq_srcptr copy = goal->value_is_copied ? goal->value : thread_copy(thread, goal->value);
    if (copy) {
        goal->value = copy;
        goal->value_is_copied = true;
    }
    return copy != NULL;
}

static void add(struct goal *goal, struct expression *place, const struct expression *expression)
{
    *place = *expression;
    place->next = goal->expressions;
    goal->expressions = place;
}

static void replace_if_simpler(struct expression *holder, struct expression *expression)
{
    if (expression_compare(expression, holder) < 0) {
        expression->next = holder->next;
        expression->run = holder->run;
        *holder = *expression;
    }
}

static bool has_run(const void *family, const void *run)
{
    return run_equal(((const struct family *)family)->simplest.run, run);
}

/* Expressions with one run have one canonical form inside any larger one, so only the simplest can
 * matter. */
static void keep_distinct(struct thread *thread, struct goal *goal, struct expression *expression)
{
    struct run run;
    if (!run_of_step(thread, &run, expression))
        return;
    struct family *family = trie_find(&goal->runs, run.hash, has_run, &run);
    if (family) {
        replace_if_simpler(&family->simplest, expression);
        return;
    }
    family = thread_take(thread, sizeof *family);
    expression->run = run_copy(thread, &run);
    if (family && expression->run) {
        add(goal, &family->simplest, expression);
        trie_add(&goal->runs, run.hash, &family->node);
    }
}

static void keep(struct thread *thread, struct goal *goal, struct expression *expression)
{
    if (thread->keep == KEEP_DISTINCT) {
        keep_distinct(thread, goal, expression);
    } else if (goal->expressions && thread->keep != KEEP_EVERY) {
        replace_if_simpler(goal->expressions, expression);
    } else {
        struct expression *place = thread_take(thread, sizeof *place);
        if (place)
            add(goal, place, expression);
    }
}

void goal_record(struct thread *thread, struct goal *goal, enum move move, struct expression *as,
                 struct expression *bs)
{
    if (!as || !bs || !goal_copy_value(thread, goal))
        return;
    for (struct expression *a = as; a; a = a->next) {
        for (struct expression *b = bs; b; b = b->next) {
            struct expression expression =
                expression_join(a, move, b, goal->value, goal->branch + move);
            keep(thread, goal, &expression);
            if (thread->keep == KEEP_FIRST || !thread_work(thread, WORK_OF_EXACT_STEP))
                return;
        }
    }
}
