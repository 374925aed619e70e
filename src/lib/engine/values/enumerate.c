#include "lib/engine/values/enumerate.h"

#include "lib/engine/values/few_cards.h"

/* Where words overflow, this says yes, which is the safe side. */
static inline bool step_is_wanted(struct range wanted, tf24_operator op, struct value left,
                                  struct value right)
{
    struct value result;
    return value_may_be_whole(op, left, right) &&
           (!words_apply(&result, op, left, right) || range_wants(wanted, result));
}

/* A step with a whole card gives a whole number only if the card times the value, or the card over
 * it, is whole. That can be seen before the value is put in lowest terms, which costs more. */
static inline bool may_suit_card(const struct value *card, tf24_operator op, struct value left,
                                 struct value right)
{
    struct value value;
    int64_t product = 0;
    int64_t quotient = 0;
    return !card || card->denominator != 1 || !words_combine(&value, op, left, right) ||
           __builtin_mul_overflow(card->numerator, value.numerator, &product) ||
           __builtin_mul_overflow(card->numerator, value.denominator, &quotient) ||
           product == INT64_MIN || quotient == INT64_MIN ||
           word_divides(value.denominator, product) ||
           word_divides(word_magnitude(value.numerator), quotient);
}

static inline bool is_wanted(const struct enumeration *enumeration, struct value value)
{
    const struct range wanted = enumeration->wanted;
    const struct value *card = enumeration->last_card;
    if (enumeration->share_bits &&
        (value_hash(value) >> 32 & enumeration->share_bits) != enumeration->share)
        return false;
    return range_wants(wanted, value) ||
           (card && (step_is_wanted(wanted, TF24_ADD, value, *card) ||
                     step_is_wanted(wanted, TF24_SUBTRACT, value, *card) ||
                     step_is_wanted(wanted, TF24_SUBTRACT, *card, value) ||
                     step_is_wanted(wanted, TF24_MULTIPLY, value, *card) ||
                     step_is_wanted(wanted, TF24_DIVIDE, value, *card) ||
                     step_is_wanted(wanted, TF24_DIVIDE, *card, value)));
}

static uint32_t offer(struct enumeration *enumeration, struct value value,
                      const struct origin *origin)
{
    return value_set_offer(enumeration->context, enumeration->set, value,
                           enumeration->cache->keeps_origins ? origin : NULL);
}

static bool add_numeral(void *data, numeral written, mpq_srcptr number)
{
    struct enumeration *enumeration = data;
    const uint64_t cost = (uint64_t)enumeration->part->size << COST_OF_NUMBER |
                          (uint64_t)(numeral_decimals(written) > 0) << COST_OF_EXTRA;
    if (number && is_wanted(enumeration, value_of(number)))
        offer(enumeration, value_of(number), &(struct origin){cost, {written}, .op = NO_STEP});
    return context_add_work(enumeration->context, enumeration->part->size * WORK_OF_EXACT_STEP);
}

void enumerate_numerals(struct enumeration *enumeration)
{
    part_visit_numerals(enumeration->context->workspace, enumeration->part, add_numeral,
                        enumeration);
}

static inline struct origin origin_of_step(const struct op *op, const struct origin *a,
                                           const struct origin *b, struct value result)
{
    const bool is_awkward = result.denominator != 0
                                ? result.numerator < 0 || result.denominator != 1
                                : mpq_sgn(result.big) < 0 || !rational_is_whole(result.big);
    const uint64_t effort = op->effort + (is_awkward ? EFFORT_OF_AWKWARD_VALUE : 0U);
    const float size = (float)SMALLER(value_size(result), 1e38);
    return (struct origin){
        a->cost + b->cost - SMALLER(a->cost & DEPTH_BITS, b->cost & DEPTH_BITS) + 1 +
            (effort << COST_OF_EFFORT) + ((uint64_t) !(op->id & ARITHMETIC) << COST_OF_EXTRA),
        .peak = LARGER(size, LARGER(a->peak, b->peak)), .op = (uint8_t)(op - operator_table)};
}

void enumerate_step(struct enumeration *enumeration, const struct pairing *pairing, uint32_t a,
                    uint32_t b, struct value result)
{
    const struct value_cache *cache = enumeration->cache;
    struct origin origin;
    if (cache->keeps_origins) {
        origin = origin_of_step(pairing->op, &cache->sets[pairing->split->a->index]->origins[a],
                                &cache->sets[pairing->split->b->index]->origins[b], result);
        origin.operands[0] = a;
        origin.operands[1] = b;
        origin.split = pairing->split_index;
        origin.b_first = pairing->b_first;
    }
    offer(enumeration, result, &origin);
}

uint32_t enumerate_unary_step(struct enumeration *enumeration, const struct op *op,
                              uint32_t operand, struct value result)
{
    static const struct origin none = {0};
    const struct origin *origins = enumeration->set->origins;
    struct origin origin = origin_of_step(op, origins ? &origins[operand] : &none, &none, result);
    origin.operands[0] = operand;
    return offer(enumeration, result, &origin);
}

/* This goes on only from a value that is new or has become simpler, so it comes to an end. */
static void add_unary_steps(struct enumeration *enumeration, uint32_t index)
{
    const struct value_set *set = enumeration->set;
    const struct rules *rules = &enumeration->context->workspace->plan.rules;
    for (const struct op *op = operator_table; op->id && !enumeration->context->error; op++) {
        const struct value operand = set->items[index];
        struct value result;
        if (op->position == POSITION_BETWEEN || !(rules->operators & op->id) ||
            !value_apply(&result, op, operand, operand, enumeration->context->spare) ||
            value_equal(result, operand) || !value_is_allowed(result, rules))
            continue;
        const uint32_t kept = enumerate_unary_step(enumeration, op, index, result);
        if (kept != NO_VALUE)
            add_unary_steps(enumeration, kept);
    }
}

static bool has_unary_steps(const struct enumeration *enumeration)
{
    return operators_unary(enumeration->context->workspace->plan.rules.operators);
}

static void enumerate_unary_steps(struct enumeration *enumeration)
{
    const size_t count = has_unary_steps(enumeration) ? enumeration->set->count : 0;
    for (uint32_t i = 0; i < count && context_add_work(enumeration->context, WORK_OF_WORD_STEP);
         i++)
        add_unary_steps(enumeration, i);
}

bool pairings_visit(struct search_context *context, struct part *part, pairing_visitor *visit,
                    void *data)
{
    const struct rules *rules = &context->workspace->plan.rules;
    const struct splits *splits = part_splits(context, part);
    const unsigned binary = rules->operators - operators_unary(rules->operators);
    for (uint16_t i = 0; splits && i < splits->count; i++) {
        const struct split *split = &splits->items[i];
        if (context->is_main && part->size == context->workspace->size)
            context->limits->share_done = (double)i / (double)splits->count;
        for (unsigned left = binary; left && !context->error;) {
            const struct op *op = &operator_table[bits_take(&left)];
            const bool has_two_orders =
                !rules->ordered && !operator_commutes(op) && split->a != split->b;
            if (!visit(data, &(struct pairing){op, split, i, false}) ||
                (has_two_orders && !visit(data, &(struct pairing){op, split, i, true})))
                return false;
        }
    }
    return !context->error;
}

/* A big set is mostly out of the cache, so results wait here while their slots are fetched. */
enum { LONGEST_QUEUE = 64, LARGEST_CACHED_SET = 1 << 15 };

struct step_queue {
    size_t count;
    struct {
        struct value result;
        uint32_t a, b;
    } steps[LONGEST_QUEUE];
};

static void empty_queue(struct enumeration *enumeration, const struct pairing *pairing,
                        struct step_queue *queue)
{
    for (size_t i = 0; i < queue->count && !enumeration->context->error; i++)
        value_set_prefetch_match(enumeration->set, queue->steps[i].result);
    for (size_t i = 0; i < queue->count; i++)
        enumerate_step(enumeration, pairing, queue->steps[i].a, queue->steps[i].b,
                       queue->steps[i].result);
    queue->count = 0;
}

static inline void queue_step(struct enumeration *enumeration, const struct pairing *pairing,
                              struct step_queue *queue, uint32_t a, uint32_t b, struct value result)
{
    if (enumeration->set->count <= LARGEST_CACHED_SET) {
        enumerate_step(enumeration, pairing, a, b, result);
        return;
    }
    value_set_prefetch(enumeration->set, result);
    queue->steps[queue->count].result = result;
    queue->steps[queue->count].a = a;
    queue->steps[queue->count++].b = b;
    /* A big value is in the scratch, which the next step overwrites. */
    if (queue->count == LONGEST_QUEUE || result.denominator == 0)
        empty_queue(enumeration, pairing, queue);
}

static bool add_every_step(void *data, const struct pairing *pairing)
{
    struct enumeration *enumeration = data;
    struct search_context *context = enumeration->context;
    const struct value_set *as = part_values(context, enumeration->cache, pairing->split->a);
    const struct value_set *bs = part_values(context, enumeration->cache, pairing->split->b);
    if (!as || !bs)
        return false;
    const struct rules rules = context->workspace->plan.rules;
    const struct op *op = pairing->op;
    const bool needs_whole =
        rules.no_fractions || (enumeration->wanted.is_set && !enumeration->last_card);
    const struct value *card = enumeration->last_card;
    /* Where both sides are one set, a + b has been made by the time b + a comes. */
    const bool is_symmetric = as == bs && operator_commutes(op);
    struct step_queue queue;
    queue.count = 0;
    for (uint32_t a = 0; a < as->count; a++) {
        for (uint32_t b = is_symmetric ? a : 0; b < bs->count; b++) {
            const struct value left = pairing->b_first ? bs->items[b] : as->items[a];
            const struct value right = pairing->b_first ? as->items[a] : bs->items[b];
            struct value result;
            if (!context_add_work(context, WORK_OF_WORD_STEP))
                return false;
            if ((!needs_whole || value_may_be_whole(op->id, left, right)) &&
                may_suit_card(card, op->id, left, right) &&
                value_step(&result, &rules, op, left, right, context->spare) &&
                value_is_allowed(result, &rules) && is_wanted(enumeration, result))
                queue_step(enumeration, pairing, &queue, a, b, result);
        }
    }
    empty_queue(enumeration, pairing, &queue);
    return true;
}

struct value_set *enumerate(struct enumeration enumeration)
{
    struct search_context *context = enumeration.context;
    if (context->error || (!enumeration.set && !(enumeration.set = context_allocate_zeros(
                                                     context, sizeof(struct value_set)))))
        return NULL;
    /* A factorial or a root may bring any value into the range. */
    enumeration.wanted.is_set &= !has_unary_steps(&enumeration);
    enumeration.last_card = enumeration.wanted.is_set ? enumeration.last_card : NULL;
    enumerate_numerals(&enumeration);
    if (enumeration.part->size > 1)
        pairings_visit(context, enumeration.part, add_every_step, &enumeration);
    enumerate_unary_steps(&enumeration);
    if (context->error)
        return NULL;
    enumeration.set->is_partial = false;
    if (!enumeration.cache->keeps_index)
        value_set_drop_index(context, enumeration.set);
    atomic_store_explicit(&enumeration.cache->sets[enumeration.part->index], enumeration.set,
                          memory_order_release);
    return enumeration.set;
}

struct value_set *enumerate_part(struct search_context *context, struct value_cache *cache,
                                 struct part *part, struct value_set *set)
{
    if (part->size > FEW_CARDS || !context->workspace->plan.lists_few_cards)
        return enumerate((struct enumeration){context, cache, part, .set = set});
    set = few_cards_values(context, part);
    if (set)
        atomic_store_explicit(&cache->sets[part->index], set, memory_order_release);
    return set;
}
