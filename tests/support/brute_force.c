#include "brute_force.h"

#include <stdlib.h>
#include <string.h>

struct walk {
    struct truth *truth;
    const struct game *game;
    mpq_t least_miss;
    mpq_t miss;
};

struct known_core *truth_find(struct truth *truth, const struct tree *tree, const struct game *game)
{
    if (truth->count == MOST_CORES)
        abort();
    struct known_core *spare = &truth->cores[truth->count];
    core_text(spare->text, tree, game);
    for (struct known_core *core = truth->cores; core < spare; core++)
        if (strcmp(core->text, spare->text) == 0)
            return core;
    return NULL;
}

static void note_solution(struct walk *walk, const struct tree *tree)
{
    struct known_core *core = truth_find(walk->truth, tree, walk->game);
    if (!core)
        walk->truth->cores[walk->truth->count++].least_cost = tree_cost(tree);
    else if (tree_cost(tree) < core->least_cost)
        core->least_cost = tree_cost(tree);
}

static void note(struct walk *walk, const struct tree *tree)
{
    struct truth *truth = walk->truth;
    mpq_sub(walk->miss, tree->value, walk->game->target);
    mpq_abs(walk->miss, walk->miss);
    if (mpq_sgn(walk->miss) == 0)
        note_solution(walk, tree);
    int order = truth->makes_anything ? mpq_cmp(walk->miss, walk->least_miss) : -1;
    order = order != 0 ? order : mpq_cmp(tree->value, truth->closest);
    if (order < 0 || (order == 0 && tree_cost(tree) < truth->least_cost)) {
        truth->makes_anything = true;
        truth->least_cost = tree_cost(tree);
        mpq_set(truth->closest, tree->value);
        mpq_set(walk->least_miss, walk->miss);
    }
}

static void combine(struct walk *walk, const struct tree *const *trees, size_t count)
{
    struct tree node;
    mpq_init(node.value);
    for (size_t pair = 0; pair < count * count; pair++) {
        const size_t left = pair / count;
        const size_t right = pair % count;
        const struct tree *rest[MOST_CARDS] = {&node};
        for (size_t i = 0, kept = 1; i < count; i++)
            if (i != left && i != right)
                rest[kept++] = trees[i];
        node.left = trees[left];
        node.right = trees[right];
        for (const char *op = left < right ? "+-*/" : "-/"; *op && left != right; op++) {
            node.op = *op;
            if (!tree_evaluate(&node, walk->game))
                continue;
            if (count == 2 || walk->game->subset)
                note(walk, &node);
            if (count > 2)
                combine(walk, rest, count - 1);
        }
    }
    mpq_clear(node.value);
}

void truth_init(struct truth *truth, const struct game *game)
{
    truth->count = 0;
    truth->makes_anything = false;
    struct walk walk = {.truth = truth, .game = game};
    mpq_inits(truth->closest, walk.least_miss, walk.miss, NULL);
    struct tree cards[MOST_CARDS];
    const struct tree *trees[MOST_CARDS];
    for (size_t i = 0; i < game->size; i++) {
        cards[i] = (struct tree){.value = {*game->cards[i]}};
        trees[i] = &cards[i];
        if (game->subset)
            note(&walk, trees[i]);
    }
    combine(&walk, trees, game->size);
    mpq_clears(walk.least_miss, walk.miss, NULL);
}

void truth_clear(struct truth *truth)
{
    mpq_clear(truth->closest);
}
