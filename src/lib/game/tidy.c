#include "lib/game/tidy.h"

/* The expression (a `first` x) `second` y. It replaces two steps: one with the left operand a,
 * and the one that makes its right operand. */
struct regrouping {
    tf24_operator first;
    tf24_node x;
    tf24_operator second;
    tf24_node y;
};

static bool regroup(struct step *outer, struct step *inner, struct regrouping form,
                    const struct rules *rules, mpq_ptr value)
{
    const struct op *first = operator_of(form.first);
    if ((form.first | form.second) & ~rules->operators ||
        first->apply(value, operand_value(outer->left), operand_value(form.x)) != OUTCOME_EXACT ||
        !rules_allow(rules, value) || (mpq_sgn(value) < 0 && mpq_sgn(inner->result) >= 0) ||
        (!rational_is_whole(value) && rational_is_whole(inner->result)))
        return false;
    mpq_swap(inner->result, value);
    inner->op = first;
    inner->left = outer->left;
    inner->right = form.x;
    outer->op = operator_of(form.second);
    outer->left = (tf24_node){.step = inner};
    outer->right = form.y;
    return true;
}

/* Writes 0! for 0!!, and regroups. Returns whether it has regrouped. */
static bool tidy_step(tf24_solution *trail, struct step *outer, const struct rules *rules,
                      mpq_ptr scratch)
{
    if (outer->op->id == TF24_DOUBLE_FACTORIAL && rules->operators & TF24_FACTORIAL &&
        rational_is_zero(operand_value(outer->left)))
        outer->op = operator_of(TF24_FACTORIAL);
    const struct step *right = outer->right.step;
    if (!outer->op->is_inverse || !right || right->op->priority != outer->op->priority ||
        right->op->id == TF24_MULTIPLY)
        return false;
    struct step *inner = &trail->steps[right - trail->steps];
    const tf24_operator inverse = outer->op->id;
    const tf24_operator plain = inverse == TF24_SUBTRACT ? TF24_ADD : TF24_MULTIPLY;
    const tf24_operator for_c = inner->op->is_inverse ? plain : inverse;
    const struct regrouping in_order = {inverse, inner->left, for_c, inner->right};
    const struct regrouping turned = {for_c, inner->right, inverse, inner->left};
    const bool turns_first = inner->op->is_inverse && !rules->ordered;
    return regroup(outer, inner, turns_first ? turned : in_order, rules, scratch) ||
           (!rules->ordered &&
            regroup(outer, inner, turns_first ? in_order : turned, rules, scratch));
}

/* Copies the steps behind a node to the end of a list, in working order. */
static tf24_node list_steps(struct step *list, size_t *count, const struct step *home,
                            tf24_node node)
{
    if (!node.step)
        return node;
    struct step step = *node.step;
    step.left = list_steps(list, count, home, step.left);
    step.right = list_steps(list, count, home, step.right);
    list[*count] = step;
    return (tf24_node){.step = &home[(*count)++]};
}

void trail_tidy(tf24_solution *trail, const struct rules *rules, mpq_ptr scratch)
{
    bool has_changed = false;
    for (size_t i = 0; i < trail->length;) {
        const bool is_changed = tidy_step(trail, &trail->steps[i], rules, scratch);
        has_changed |= is_changed;
        i = is_changed ? 0 : i + 1;
    }
    if (!has_changed)
        return;
    struct step list[MOST_STEPS];
    size_t count = 0;
    trail->whole = list_steps(list, &count, trail->steps, trail->whole);
    memcpy(trail->steps, list, count * sizeof *list);
}
