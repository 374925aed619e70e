/* A hash trie whose nodes live inside the records that it finds. It only grows and never moves,
 * so threads share it without locks. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TRIE_BITS = 2, TRIE_WIDTH = 1 << TRIE_BITS };

/* NULL is the empty trie. */
typedef _Atomic(struct trie_node *) trie;

/* The first member of a record. */
struct trie_node {
    uint64_t hash;
    trie children[TRIE_WIDTH];
};

typedef bool trie_matcher(const void *record, const void *key);

static inline void *trie_find(trie *root, uint64_t hash, trie_matcher *matches, const void *key)
{
    struct trie_node *node = atomic_load_explicit(root, memory_order_acquire);
    for (uint64_t path = hash; node; path >>= TRIE_BITS) {
        if (node->hash == hash && matches(node, key))
            return node;
        node = atomic_load_explicit(&node->children[path % TRIE_WIDTH], memory_order_acquire);
    }
    return NULL;
}

/* Returns the node, unless the matcher, which may be NULL, finds one that got there first. */
static inline void *trie_add(trie *root, uint64_t hash, struct trie_node *node,
                             trie_matcher *matches, const void *key)
{
    node->hash = hash;
    for (size_t i = 0; i < TRIE_WIDTH; i++)
        atomic_init(&node->children[i], NULL);
    for (uint64_t path = hash;; path >>= TRIE_BITS) {
        struct trie_node *holder = atomic_load_explicit(root, memory_order_acquire);
        if (!holder && atomic_compare_exchange_strong(root, &holder, node))
            return node;
        if (matches && holder->hash == hash && matches(holder, key))
            return holder;
        root = &holder->children[path % TRIE_WIDTH];
    }
}
