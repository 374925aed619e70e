#include "lib/rate/approaches.h"

#include "lib/engine/workspace/workspace.h"

/* A division counts once, and only if it comes before any step beyond arithmetic. */
enum first_hard_step { NO_HARD_STEP, FIRST_DIVIDES, FIRST_IS_EXTRA };

/* What does not simply add up from step to step. */
struct outline {
    uint16_t steps; /* without the opening */
    uint8_t first_hard_step;
    bool has_opening;
    bool has_fraction;
    bool does_more_than_add;
};

/* The part of an approach that lies within one operand. By the hook length formula, n steps have n!
 * orders over the product of their subtrees' sizes; `orders` here still lacks the n!. */
struct fragment {
    struct fragment *next;
    struct outline outline;
    struct approach approach;
};

struct fragments {
    struct fragment *list;
    struct fragment *latest[128]; /* by the hash of an outline. A clash only forgoes a merger. */
};

struct known_operand {
    struct trie_node node;
    const struct expression *operand;
    struct fragment *fragments;
};

struct visit {
    const struct puzzle *puzzle;
    const double *weights;
    approach_visitor *visitor;
    void *data;
    struct search_context *context;
    trie known_operands;
    double traits_of_hand[TRAIT_COUNT];
};

enum place { PLACE_INNER, PLACE_LAST, PLACE_LAST_ON_RESULTS };

static bool is_one(mpq_srcptr number)
{
    return rational_is_whole(number) && integer_is_one(mpq_numref(number));
}

static double size_of(mpq_srcptr number)
{
    static const double largest = 1e9; /* keeps huge numbers finite, and all alike */
    return log1p(fmin(fabs(mpq_get_d(number)), largest));
}

static bool is_factor(mpq_srcptr number, mpq_srcptr target)
{
    return rational_is_whole(number) && rational_is_whole(target) &&
           mpz_cmpabs_ui(mpq_numref(number), 1) > 0 &&
           mpz_divisible_p(mpq_numref(target), mpq_numref(number));
}

static void describe_hand(double *traits, const struct puzzle *puzzle)
{
    const struct card *sorted[TF24_MAX_NUMBERS];
    puzzle_sort_cards(sorted, puzzle);
    for (size_t i = 0; i < puzzle->size; i++) {
        const mpq_srcptr card = sorted[i]->value;
        traits[TRAIT_ONES] += is_one(card);
        traits[TRAIT_DIFFERENT_CARDS] += i == 0 || !mpq_equal(card, sorted[i - 1]->value);
        traits[TRAIT_SIZE_OF_CARDS] += size_of(card);
    }
}

static void describe_step(double *traits, const struct expression *step, enum place place)
{
    const struct op *op = expression_operator(step);
    const mpq_srcptr a = step->a->value;
    const mpq_srcptr b = step->b ? step->b->value : a;
    const bool changes_nothing = mpq_equal(step->value, a) || mpq_equal(step->value, b);
    const bool multiplies = op->id == TF24_MULTIPLY && !changes_nothing;
    traits[TRAIT_MAKES_ONE] = is_one(step->value) && !changes_nothing;
    traits[TRAIT_DIVIDES_EQUALS] = op->id == TF24_DIVIDE && mpq_equal(a, b);
    /* No times are known for the other operators. Each counts as two divisions more. */
    traits[TRAIT_DIVIDES] = op->id & ARITHMETIC ? 0 : 2;
    traits[TRAIT_ENDS_TIMES_CARD] = place == PLACE_LAST && multiplies;
    traits[TRAIT_ENDS_IN_SUM_OF_RESULTS] =
        place == PLACE_LAST_ON_RESULTS && op->priority == PRIORITY_SUM;
    traits[TRAIT_LEAVES_CARD_RANGE] =
        place == PLACE_INNER && mpq_cmp_ui(step->value, HIGHEST_RANK, 1) > 0;
    traits[TRAIT_MULTIPLIES_EARLY] = place == PLACE_INNER && multiplies;
}

/* With weights, the traits go into the orders, so that fragments of one outline can be merged. */
static struct fragment fragment_of_step(const struct visit *visit, const struct expression *step,
                                        enum place place, bool is_opening)
{
    const tf24_operator op = expression_operator(step)->id;
    const enum first_hard_step hard = op == TF24_DIVIDE ? FIRST_DIVIDES
                                      : op & ARITHMETIC ? NO_HARD_STEP
                                                        : FIRST_IS_EXTRA;
    struct fragment own = {.outline = {!is_opening, (uint8_t)hard, is_opening,
                                       !rational_is_whole(step->value), op != TF24_ADD},
                           .approach.orders = 1};
    double *traits = own.approach.traits;
    describe_step(traits, step, place);
    if (is_opening) {
        traits[TRAIT_SIZE_OF_OPENING] = size_of(step->value);
        traits[TRAIT_OPENS_WITH_FACTOR] = is_factor(step->value, puzzle_target(visit->puzzle));
        traits[TRAIT_OPENS_BY_ADDING] = op == TF24_ADD;
    }
    if (visit->weights)
        own.approach = (struct approach){.orders = approach_rate(&own.approach, visit->weights)};
    return own;
}

static struct outline join_outlines(struct outline first, struct outline then)
{
    return (struct outline){(uint16_t)(first.steps + then.steps),
                            first.first_hard_step ? first.first_hard_step : then.first_hard_step,
                            first.has_opening || then.has_opening,
                            first.has_fraction || then.has_fraction,
                            first.does_more_than_add || then.does_more_than_add};
}

static void add_fragment(const struct visit *visit, struct fragments *fragments,
                         const struct fragment *left, const struct fragment *right,
                         const struct fragment *step)
{
    const struct outline outline =
        join_outlines(join_outlines(left->outline, right->outline), step->outline);
    const size_t hash = outline.steps * 12U + outline.first_hard_step * 4U +
                        outline.has_opening * 2U + outline.has_fraction;
    struct fragment **slot = &fragments->latest[hash % COUNT_OF(fragments->latest)];
    struct fragment *sum = *slot;
    if (!visit->weights || !sum || memcmp(&sum->outline, &outline, sizeof outline) != 0) {
        if (!(sum = context_allocate(visit->context, sizeof *sum)))
            return;
        *sum = (struct fragment){fragments->list, .outline = outline};
        fragments->list = *slot = sum;
        for (size_t i = 0; i < TRAIT_COUNT; i++)
            sum->approach.traits[i] =
                left->approach.traits[i] + right->approach.traits[i] + step->approach.traits[i];
    }
    sum->approach.orders += left->approach.orders * right->approach.orders * step->approach.orders /
                            LARGER(outline.steps, 1);
}

static const struct fragment no_steps = {.approach.orders = 1};

static bool has_steps(const struct fragment *fragment)
{
    return fragment->outline.steps > 0 || fragment->outline.has_opening;
}

static const struct fragment *fragments_of_operand(struct visit *visit,
                                                   const struct expression *operand);

static void add_fragments(struct visit *visit, struct fragments *fragments,
                          const struct expression *step, bool is_last)
{
    if (!step->a) {
        add_fragment(visit, fragments, &no_steps, &no_steps, &no_steps);
        return;
    }
    const bool b_first =
        expression_writes_b_first(step, visit->context->workspace->plan.rules.ordered);
    const struct fragment *lefts = fragments_of_operand(visit, b_first ? step->b : step->a);
    const struct fragment *rights = fragments_of_operand(visit, b_first ? step->a : step->b);
    const enum place place = is_last ? PLACE_LAST : PLACE_INNER;
    const struct fragment usual = fragment_of_step(visit, step, place, false);
    const struct fragment on_results =
        is_last ? fragment_of_step(visit, step, PLACE_LAST_ON_RESULTS, false) : usual;
    for (const struct fragment *left = lefts; left; left = left->next) {
        for (const struct fragment *right = rights; right && context_add_work(visit->context, 1);
             right = right->next) {
            if (!left->outline.has_opening || !right->outline.has_opening)
                add_fragment(visit, fragments, left, right,
                             has_steps(left) && has_steps(right) ? &on_results : &usual);
            if (!has_steps(left) && !has_steps(right)) {
                const struct fragment opening = fragment_of_step(visit, step, place, true);
                add_fragment(visit, fragments, left, right, &opening);
            }
        }
    }
}

static bool is_operand(const void *known, const void *operand)
{
    return ((const struct known_operand *)known)->operand == operand;
}

static const struct fragment *fragments_of_operand(struct visit *visit,
                                                   const struct expression *operand)
{
    if (!operand || (!operand->a && !operand->next))
        return &no_steps;
    const uint64_t hash = scramble((uintptr_t)operand);
    struct known_operand *known = trie_find(&visit->known_operands, hash, is_operand, operand);
    if (!known && (known = context_allocate_zeros(visit->context, sizeof *known))) {
        struct fragments fragments = {0};
        known->operand = operand;
        for (; operand; operand = operand->next)
            add_fragments(visit, &fragments, operand, false);
        known->fragments = fragments.list;
        trie_add(&visit->known_operands, hash, &known->node, NULL, NULL);
    }
    return known ? known->fragments : NULL;
}

static void visit_pack(void *data, struct search_context *context, const struct expression *pack)
{
    struct visit *visit = data;
    if (!visit->context)
        describe_hand(visit->traits_of_hand, visit->puzzle);
    visit->context = context;
    struct fragments wholes = {0};
    add_fragments(visit, &wholes, pack, true);
    for (struct fragment *whole = wholes.list; whole; whole = whole->next) {
        const struct outline outline = whole->outline;
        if (outline.steps > 0 && !outline.has_opening)
            continue;
        double *traits = whole->approach.traits;
        for (size_t i = 0; i < TRAIT_COUNT; i++)
            traits[i] += visit->traits_of_hand[i];
        traits[TRAIT_DIVIDES] += outline.first_hard_step == FIRST_DIVIDES;
        traits[TRAIT_NEEDS_FRACTION] = outline.has_fraction;
        traits[TRAIT_ONLY_ADDS] = outline.has_opening && !outline.does_more_than_add;
        for (unsigned count = 2; count <= outline.steps; count++)
            whole->approach.orders *= count;
        visit->visitor(visit->data, &whole->approach);
    }
}

tf24_error approaches_visit(struct engine *engine, const struct puzzle *puzzle,
                            const double *weights, approach_visitor *visitor, void *context)
{
    assert(puzzle->size <= TF24_MAX_RATED_NUMBERS);
    return engine_visit_packs(engine, puzzle, visit_pack,
                              &(struct visit){puzzle, weights, visitor, .data = context});
}
