#include "lib/game/expression.h"

int expression_compare(const struct expression *first, const struct expression *second)
{
    if (first == second)
        return 0;
    if (first->numbers != second->numbers)
        return COMPARE(first->numbers, second->numbers);
    if (first->extras != second->extras)
        return COMPARE(first->extras, second->extras);
    if (first->effort != second->effort)
        return COMPARE(first->effort, second->effort);
    if (first->depth != second->depth)
        return COMPARE(first->depth, second->depth);
    if (first->peak != second->peak)
        return COMPARE(first->peak, second->peak);
    if (first->branch != second->branch || !first->a)
        return COMPARE(first->branch, second->branch);
    const int order = expression_compare(first->a, second->a);
    return order != 0 || !first->b || !second->b ? order : expression_compare(first->b, second->b);
}
