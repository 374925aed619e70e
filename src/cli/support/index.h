/* Finds records by a 64-bit fingerprint of their key, and owns their memory. */
#pragma once

#include "base/arena.h"
#include "base/span.h"
#include "base/trie.h"

/* To initialise, zero the struct. It must not move. Each record starts with a struct trie_node. */
struct index {
    trie root;
    struct budget budget;
    struct arena arena;
};

uint64_t text_fingerprint(struct span text);

/* NULL if there is none. */
void *index_find(struct index *index, uint64_t key);

/* A zeroed record, which is found under its key unless that is 0. */
void *index_add(struct index *index, uint64_t key, size_t bytes);
