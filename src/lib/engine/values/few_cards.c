#include "lib/engine/values/few_cards.h"

static void add_if_new(struct search_context *context, struct value_set *set, struct value value)
{
    for (size_t i = 0; i < set->count; i++)
        if (value_equal(set->items[i], value))
            return;
    if (value.denominator != 0 || (value.big = context_copy(context, value.big)))
        set->items[set->count++] = value;
}

static void add_moves(struct search_context *context, struct value_set *set, struct value a,
                      struct value b)
{
    static const enum move moves[MOVE_COUNT] = {A_PLUS_B,  A_MINUS_B, B_MINUS_A,
                                                A_TIMES_B, A_OVER_B,  B_OVER_A};
    const struct rules *rules = &context->workspace->plan.rules;
#pragma GCC unroll 6
    for (size_t i = 0; i < MOVE_COUNT; i++) {
        struct value result;
        if (rules->operators & move_operator(moves[i])->id &&
            value_move(&result, moves[i], a, b, context->spare) && value_is_allowed(result, rules))
            add_if_new(context, set, result);
    }
}

struct value_set *few_cards_values(struct search_context *context, const struct part *part)
{
    const struct expression *cards = context->workspace->cards;
    struct value_set *set = context_allocate_zeros(context, sizeof *set);
    if (!set || !(set->items = context_allocate(context, MOVE_COUNT * sizeof *set->items)))
        return NULL;
    unsigned rest = part->cards;
    const struct value first = value_of(cards[bits_take(&rest)].value);
    if (rest)
        add_moves(context, set, first, value_of(cards[bits_take(&rest)].value));
    else
        set->items[set->count++] = first;
    return context->error ? NULL : set;
}
