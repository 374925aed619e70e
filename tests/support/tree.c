#include "tree.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

static void read_rational(mpq_ptr value, const char *text, size_t length)
{
    char copy[TEXT_BYTES];
    snprintf(copy, sizeof copy, "%.*s", (int)length, text);
    mpq_init(value);
    cr_assert_eq(mpq_set_str(value, copy, 10), 0, "not a number: %s", copy);
    mpq_canonicalize(value);
}

void game_init(struct game *game, const char *text)
{
    *game = (struct game){.ops = "+-*/"};
    cr_assert_lt(strlen(text), sizeof game->text);
    snprintf(game->text, sizeof game->text, "%s", text);
    for (; *text != '='; text += strcspn(text, " ") + 1)
        read_rational(game->cards[game->size++], text, strcspn(text, " "));
    read_rational(game->target, text + 2, strlen(text + 2));
}

void game_clear(struct game *game)
{
    for (size_t i = 0; i < game->size; i++)
        mpq_clear(game->cards[i]);
    mpq_clear(game->target);
}

static bool is_fraction(mpq_srcptr value)
{
    return mpz_cmp_ui(mpq_denref(value), 1) != 0;
}

bool tree_evaluate(struct tree *node, const struct game *game)
{
    if (!strchr(game->ops, node->op) || (node->op == '/' && mpq_sgn(node->right->value) == 0))
        return false;
    (node->op == '+'   ? mpq_add
     : node->op == '-' ? mpq_sub
     : node->op == '*' ? mpq_mul
                       : mpq_div)(node->value, node->left->value, node->right->value);
    return !(game->no_fractions && is_fraction(node->value)) &&
           !(game->no_negatives && mpq_sgn(node->value) < 0);
}

long tree_cost(const struct tree *tree)
{
    if (!tree->op)
        return 100000000;
    const bool is_awkward = is_fraction(tree->value) || mpq_sgn(tree->value) < 0;
    return tree_cost(tree->left) + tree_cost(tree->right) + (is_awkward ? 1000000 : 0) +
           (tree->op == '/' ? 10000 : 0) + (tree->op == '*' ? 100 : 0);
}

struct reader {
    struct parsed *parsed;
    const struct game *game;
    const char *whole;
    const char *next;
    bool used[MOST_CARDS];
};

static const struct tree *read_run(struct reader *reader, const char *ops);

static struct tree *new_node(struct reader *reader)
{
    cr_assert_lt(reader->parsed->count, 2 * (size_t)MOST_CARDS);
    struct tree *node = &reader->parsed->nodes[reader->parsed->count++];
    node->op = 0;
    return node;
}

/* Takes the number of that length if it is a card that is still free. */
static const struct tree *take_card(struct reader *reader, const char *start, size_t length)
{
    struct tree *node = new_node(reader);
    read_rational(node->value, start, length);
    for (size_t i = 0; i < reader->game->size; i++) {
        if (!reader->used[i] && mpq_equal(reader->game->cards[i], node->value)) {
            reader->used[i] = true;
            return node;
        }
    }
    mpq_clear(node->value);
    reader->parsed->count--;
    return NULL;
}

static bool is_fraction_card(const struct reader *reader, const char *start, size_t length)
{
    char word[TEXT_BYTES];
    char hand[TEXT_BYTES + 1];
    snprintf(word, sizeof word, " %.*s ", (int)length, start);
    snprintf(hand, sizeof hand, " %s", reader->game->text);
    return strstr(hand, word) != NULL;
}

/* "(1/2)" is taken for a card if the hand has one, so tests avoid hands with 1, 2 and 1/2. */
static const struct tree *read_operand(struct reader *reader)
{
    const char *start = reader->next;
    if (*start != '(') {
        reader->next += strspn(start, "0123456789");
        const struct tree *card = take_card(reader, start, (size_t)(reader->next - start));
        cr_assert_not_null(card, "%s uses a number that %s lacks", reader->whole,
                           reader->game->text);
        return card;
    }
    const size_t sign = start[1] == '-';
    size_t length = sign + strspn(start + 1 + sign, "0123456789");
    if (length > sign && start[1 + length] == '/' && start[2 + length] != '0')
        length += 1 + strspn(start + 2 + length, "0123456789");
    const struct tree *inside =
        start[1 + length] == ')' && (sign || is_fraction_card(reader, start + 1, length))
            ? take_card(reader, start + 1, length)
            : NULL;
    reader->next += 1 + (inside ? length : 0);
    inside = inside ? inside : read_run(reader, "+-");
    cr_assert_eq(*reader->next++, ')', "bad syntax in %s", reader->whole);
    return inside;
}

static const struct tree *read_run(struct reader *reader, const char *ops)
{
    const bool is_sum = *ops == '+';
    const struct tree *left = is_sum ? read_run(reader, "*/") : read_operand(reader);
    while (*reader->next && strchr(ops, *reader->next)) {
        const char op = *reader->next++;
        const struct tree *right = is_sum ? read_run(reader, "*/") : read_operand(reader);
        struct tree *node = new_node(reader);
        *node = (struct tree){.op = op, .left = left, .right = right};
        mpq_init(node->value);
        cr_assert(tree_evaluate(node, reader->game), "%s breaks a rule", reader->whole);
        left = node;
    }
    return left;
}

void parsed_init(struct parsed *parsed, const char *text, const struct game *game, mpq_srcptr value)
{
    struct reader reader = {.parsed = parsed, .game = game, .whole = text, .next = text};
    parsed->count = 0;
    parsed->root = read_run(&reader, "+-");
    cr_assert_eq(*reader.next, '\0', "bad syntax in %s", text);
    cr_assert(game->subset || parsed->count == 2 * game->size - 1, "%s leaves a card out", text);
    cr_assert(mpq_equal(parsed->root->value, value), "%s is wrong for %s", text, game->text);
}

void parsed_clear(struct parsed *parsed)
{
    while (parsed->count > 0)
        mpq_clear(parsed->nodes[--parsed->count].value);
}
