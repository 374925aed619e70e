#include "lib/engine/record/goal.h"

#include "lib/engine/distinct/canonical.h"

bool goal_copy_value(struct search_context *context, struct goal *goal)
{
    const mpq_srcptr copy =
        goal->value_is_copied ? goal->value : context_copy(context, goal->value);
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
        atomic_init(&expression->canonical,
                    atomic_load_explicit(&holder->canonical, memory_order_relaxed));
        *holder = *expression;
    }
}

/* Expressions with one run have one canonical form inside any larger one, so only the simplest can
 * matter. */
static void keep_distinct(struct search_context *context, struct goal *goal,
                          struct expression *expression)
{
    struct run run;
    struct family *family = run_of_step(context, &run, expression)
                                ? families_find(context, &goal->families, &run)
                                : NULL;
    if (family && family->simplest) {
        replace_if_simpler(family->simplest, expression);
        return;
    }
    struct expression *place = family ? context_allocate(context, sizeof *place) : NULL;
    if (place && (expression->run = run_copy(context, &run))) {
        add(goal, family->simplest = place, expression);
        /* The canonical form is made now, while the threads share the work. Later, only one
         * thread would make them all. */
        if (goal->is_root)
            canonical_of(context, place);
    }
}

static void keep(struct search_context *context, struct goal *goal, struct expression *expression)
{
    if (context->keep == KEEP_DISTINCT) {
        keep_distinct(context, goal, expression);
    } else if (goal->expressions && context->keep != KEEP_EVERY) {
        replace_if_simpler(goal->expressions, expression);
    } else {
        struct expression *place = context_allocate(context, sizeof *place);
        if (place)
            add(goal, place, expression);
    }
}

void goal_record_step(struct search_context *context, struct goal *goal, const struct op *op,
                      bool b_first, struct expression *as, struct expression *bs)
{
    if (!as || (!bs && op->position == POSITION_BETWEEN) || !goal_copy_value(context, goal))
        return;
    if (!goal->expressions)
        goal->size = rational_size(goal->value);
    for (struct expression *a = as; a; a = a->next) {
        struct expression *b = bs;
        do {
            struct expression step = {.value = goal->value,
                                      .branch = goal->branch,
                                      .peak = goal->size,
                                      .op = (uint8_t)(op - operator_table),
                                      .b_first = b_first};
            expression_join(&step, a, b);
            keep(context, goal, &step);
            if (!context_add_work(context, WORK_OF_EXACT_STEP) || context->keep == KEEP_FIRST ||
                context->keep == KEEP_EVERY)
                return;
        } while (b && (b = b->next));
    }
}

void goal_record(struct search_context *context, struct goal *goal, enum move move,
                 struct expression *as, struct expression *bs)
{
    goal->branch += move;
    goal_record_step(context, goal, move_operator(move), move_puts_b_first(move), as, bs);
    goal->branch -= move;
}

struct expression *expression_of_move(struct search_context *context, mpq_srcptr value,
                                      enum move move, struct expression *a, struct expression *b)
{
    struct goal goal = {.value = value};
    goal_record(context, &goal, move, a, b);
    return goal.expressions;
}

static bool has_value(const void *settled, const void *value)
{
    return rational_equal(((const struct settled_goal *)settled)->value, value);
}

void goal_remember(struct search_context *context, struct goal *goal, trie *settled, uint64_t hash)
{
    families_release(context, &goal->families);
    struct settled_goal *entry = context_allocate(context, sizeof *entry);
    if (entry && goal_copy_value(context, goal)) {
        entry->value = goal->value;
        entry->expressions = goal->expressions;
        trie_add(settled, hash, &entry->node, NULL, NULL);
    }
}

bool goal_recall(struct goal *goal, trie *settled, uint64_t hash)
{
    const struct settled_goal *entry = trie_find(settled, hash, has_value, goal->value);
    goal->expressions = entry ? entry->expressions : NULL;
    return entry != NULL;
}
