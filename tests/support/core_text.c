#include "core_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct term {
    const struct core *core;
    bool inverse;
};

struct core {
    char kind; /* '+', '*', or 0 for a card */
    size_t count;
    struct term terms[MOST_CORE_CARDS];
    long weight; /* the count of cards, then a decimal digit for each; ties go to lower cards */
    mpq_t magnitude;
    char text[CORE_BYTES];
};

struct pool {
    const struct game *game;
    size_t count;
    struct core cores[2 * MOST_CORE_CARDS];
};

static const struct core *reduce(struct pool *pool, const struct tree *tree);

static char kind_of(const struct tree *tree)
{
    return (char)(!tree->op ? 0 : strchr("+-", tree->op) ? '+' : '*');
}

static void flatten(struct pool *pool, struct core *run, const struct tree *tree, bool inverse)
{
    if (kind_of(tree) == run->kind) {
        flatten(pool, run, tree->left, inverse);
        flatten(pool, run, tree->right, inverse != (strchr("-/", tree->op) != NULL));
        return;
    }
    const struct core *core = reduce(pool, tree);
    inverse ^= run->kind == '+' && mpq_sgn(tree->value) < 0;
    if (core->kind != run->kind)
        run->terms[run->count++] = (struct term){core, inverse};
    for (size_t i = 0; core->kind == run->kind && i < core->count; i++)
        run->terms[run->count++] =
            (struct term){core->terms[i].core, core->terms[i].inverse != inverse};
}

static int compare_texts(const void *first, const void *second)
{
    return strcmp(first, second);
}

static void spell(struct core *core)
{
    char terms[MOST_CORE_CARDS][CORE_BYTES + 1];
    for (size_t i = 0; i < core->count; i++)
        snprintf(terms[i], sizeof *terms, "%c%s", core->terms[i].inverse ? '~' : ' ',
                 core->terms[i].core->text);
    qsort(terms, core->count, sizeof *terms, compare_texts);
    int length = snprintf(core->text, CORE_BYTES, "(%c", core->kind);
    for (size_t i = 0; i <= core->count; i++)
        length += snprintf(core->text + length, (size_t)(CORE_BYTES - length), "%s",
                           i < core->count ? terms[i] : ")");
}

static void turn_round(struct core *core)
{
    for (size_t i = 0; i < core->count; i++)
        core->terms[i].inverse ^= true;
    spell(core);
}

static bool has_magnitude(const struct core *group)
{
    mpq_t total;
    mpq_init(total);
    mpq_set_ui(total, group->kind == '*', 1);
    for (size_t i = 0; i < group->count; i++) {
        const bool inverse = group->terms[i].inverse;
        (group->kind == '+' ? (inverse ? mpq_sub : mpq_add) : (inverse ? mpq_div : mpq_mul))(
            total, total, group->terms[i].core->magnitude);
    }
    const bool is_equal = mpq_equal(total, group->magnitude);
    mpq_clear(total);
    return is_equal;
}

static void drop_padding(struct core *run)
{
    const struct core whole = *run;
    run->weight = 0;
    for (unsigned chosen = 1; chosen < 1U << whole.count; chosen++) {
        struct core group = whole;
        group.count = 0;
        for (size_t i = 0; i < whole.count; i++) {
            if (chosen >> i & 1) {
                group.terms[group.count++] = whole.terms[i];
                group.weight += whole.terms[i].core->weight;
            }
        }
        if ((run->weight == 0 || group.weight < run->weight) && has_magnitude(&group))
            *run = group;
    }
}

static void describe_card(struct core *card, const struct game *game)
{
    mpq_t lowest;
    mpq_init(lowest);
    mpq_set(lowest, card->magnitude);
    for (size_t i = 0; i < game->size; i++)
        if (mpq_sgn(game->cards[i]) < 0 &&
            mpz_cmpabs(mpq_numref(game->cards[i]), mpq_numref(lowest)) == 0 &&
            mpz_cmp(mpq_denref(game->cards[i]), mpq_denref(lowest)) == 0)
            mpq_set(lowest, game->cards[i]);
    card->weight = 1;
    card->text[0] = 'a';
    for (size_t i = 0; i < game->size; i++) {
        if (mpq_cmp(game->cards[i], lowest) < 0) {
            card->weight *= 10;
            card->text[0]++;
        }
    }
    card->weight += 10000000;
    mpq_clear(lowest);
}

static const struct core *reduce(struct pool *pool, const struct tree *tree)
{
    struct core *core = &pool->cores[pool->count++];
    *core = (struct core){.kind = kind_of(tree)};
    mpq_init(core->magnitude);
    mpq_abs(core->magnitude, tree->value);
    if (!core->kind) {
        describe_card(core, pool->game);
        return core;
    }
    flatten(pool, core, tree, core->kind == '+' && mpq_sgn(tree->value) < 0);
    drop_padding(core);
    spell(core);
    if (mpq_cmp_ui(core->magnitude, core->kind == '*', 1) == 0) {
        const struct core as_found = *core;
        turn_round(core);
        if (strcmp(as_found.text, core->text) < 0)
            *core = as_found;
    }
    return core->count == 1 && !core->terms[0].inverse ? core->terms[0].core : core;
}

void core_text(char text[CORE_BYTES], const struct tree *tree, const struct game *game)
{
    if (game->size > MOST_CORE_CARDS)
        abort();
    struct pool pool = {.game = game};
    memcpy(text, reduce(&pool, tree)->text, CORE_BYTES);
    while (pool.count > 0)
        mpq_clear(pool.cores[--pool.count].magnitude);
}
