#include "lib/game/expression.h"

int expression_compare(const struct expression *first, const struct expression *second)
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
    const int order = expression_compare(first->a, second->a);
    return order != 0 ? order : expression_compare(first->b, second->b);
}
