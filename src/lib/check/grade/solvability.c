#include "lib/check/grade/solvability.h"

enum { MOST_BYTES = 16 << 20 };

struct searched_puzzle {
    struct trie_node node;
    tf24_verdict verdict;
    mpq_srcptr least_miss; /* NULL if it is not known */
    char key[];            /* the cards and the target, as text */
};

void solvability_forget(struct checker *checker)
{
    atomic_init(&checker->searched, NULL);
    arena_reset(&checker->searched_arena);
}

static bool has_key(const void *searched, const void *key)
{
    return strcmp(((const struct searched_puzzle *)searched)->key, key) == 0;
}

/* NULL after an error. */
static struct searched_puzzle *find_or_add(struct checker *checker)
{
    const struct puzzle *puzzle = checker->puzzle;
    const struct card *cards[TF24_MAX_NUMBERS];
    struct buffer *key = &checker->step_text;
    uint64_t hash = 0;
    if (puzzle_check_bound(puzzle, rules_bound(checker->rules), checker->message)) {
        checker->error = TF24_ERROR_RULES;
        return NULL;
    }
    puzzle_arrange_cards(cards, puzzle, checker->rules);
    buffer_clear(key);
    for (size_t i = 0; i <= puzzle->size; i++) {
        const mpq_srcptr number = i < puzzle->size ? cards[i]->value : puzzle_target(puzzle);
        buffer_add_rational(key, number);
        buffer_add_char(key, i < puzzle->size && cards[i]->is_result ? ';' : ' ');
        hash = scramble(hash + rational_hash(number));
    }
    struct searched_puzzle *searched =
        key->failed ? NULL : trie_find(&checker->searched, hash, has_key, key->bytes);
    if (searched)
        return searched;
    if (checker->budget.used > MOST_BYTES)
        solvability_forget(checker);
    if (key->failed ||
        !(searched = arena_take(&checker->searched_arena, sizeof *searched + key->length + 1))) {
        checker->error = TF24_ERROR_MEMORY;
        return NULL;
    }
    searched->verdict = TF24_UNKNOWN;
    searched->least_miss = NULL;
    memcpy(searched->key, key->bytes, key->length + 1);
    return trie_add(&checker->searched, hash, &searched->node, NULL, NULL);
}

bool solvability_of_puzzle(struct checker *checker)
{
    struct searched_puzzle *searched = find_or_add(checker);
    if (searched && searched->verdict == TF24_UNKNOWN)
        checker->error = engine_decide(checker->engine, checker->puzzle, &searched->verdict);
    return searched && searched->verdict == TF24_YES;
}

mpq_srcptr solvability_least_miss(struct checker *checker)
{
    struct searched_puzzle *searched = find_or_add(checker);
    const tf24_solution *nearest = NULL;
    if (searched && !searched->least_miss)
        checker->error =
            engine_find(checker->engine, checker->puzzle, &searched->verdict, &nearest);
    if (nearest) {
        mpq_ptr miss = checker->board.own_target;
        mpq_sub(miss, operand_value(nearest->whole), puzzle_target(checker->puzzle));
        mpq_abs(miss, miss);
        searched->least_miss = arena_copy_rational(&checker->searched_arena, miss);
        checker->error = searched->least_miss ? TF24_OK : TF24_ERROR_MEMORY;
    }
    return searched ? searched->least_miss : NULL;
}
