#include "cli/commands/cards.h"

#include "base/basics.h"
#include "cli/output/result.h"

#include <stdio.h>
#include <stdlib.h>

#define RED "\033[31m"
#define PLAIN "\033[0m"

enum { NARROWEST_FACE = 5, WIDEST_FACE = 15, SUITS = 4, HIGHEST_RANK = 13 };

enum row { ROW_TOP, ROW_UPPER, ROW_MIDDLE, ROW_LOWER, ROW_BOTTOM, ROW_COUNT };

struct glyphs {
    const char *left[ROW_COUNT];
    const char *right[ROW_COUNT];
    const char *edge;
    const char *suits[SUITS]; /* black and red by turns */
};

static const struct glyphs unicode_glyphs = {{"\u250C", "\u2502", "\u2502", "\u2502", "\u2514"},
                                             {"\u2510", "\u2502", "\u2502", "\u2502", "\u2518"},
                                             "\u2500",
                                             {"\u2660", "\u2665", "\u2663", "\u2666"}};
static const struct glyphs ascii_glyphs = {
    {"+", "|", "|", "|", "+"}, {"+", "|", "|", "|", "+"}, "-", {"s", "h", "c", "d"}};

struct face {
    const char *suit; /* NULL for a tile */
    int width;
    bool is_red;
    char label[WIDEST_FACE + 1];
};

/* Suits play no part in the game. Equal cards are neighbours, so going round keeps them apart. */
static struct face face_of(tf24_solver *solver, size_t index, const struct glyphs *glyphs,
                           bool has_suits)
{
    static const char *const letters[HIGHEST_RANK + 1] = {
        [1] = "A", [11] = "J", [12] = "Q", [13] = "K"};
    const char *number = number_text(solver, tf24_hand_number(solver, index));
    const char *letter = has_suits ? letters[strtol(number, NULL, 10)] : NULL;
    struct face face = {.suit = has_suits ? glyphs->suits[index % SUITS] : NULL,
                        .is_red = has_suits && index % 2 == 1};
    /* A number that is too long for a tile is shown as cut short. The line below has all of it. */
    if (snprintf(face.label, sizeof face.label, "%s", letter ? letter : number) > WIDEST_FACE)
        memset(face.label + WIDEST_FACE - 3, '.', 3);
    face.width = LARGER((int)strlen(face.label), NARROWEST_FACE);
    return face;
}

static void draw_inside(struct buffer *text, const struct face *face, enum row row)
{
    if (face->suit && row == ROW_MIDDLE) {
        buffer_printf(text, "  %s  ", face->suit);
    } else if (face->suit) {
        buffer_printf(text, row == ROW_UPPER ? "%-*s" : "%*s", face->width, face->label);
    } else {
        const char *label = row == ROW_MIDDLE ? face->label : "";
        const int margin = (face->width - (int)strlen(label)) / 2;
        buffer_printf(text, "%*s%*s", face->width - margin, label, margin, "");
    }
}

static void draw_row(struct buffer *text, const struct face *face, enum row row,
                     const struct glyphs *glyphs, bool has_colour)
{
    buffer_add_text(text, glyphs->left[row]);
    if (row == ROW_TOP || row == ROW_BOTTOM) {
        for (int column = 0; column < face->width; column++)
            buffer_add_text(text, glyphs->edge);
    } else {
        buffer_add_text(text, has_colour && face->is_red ? RED : "");
        draw_inside(text, face, row);
        buffer_add_text(text, has_colour && face->is_red ? PLAIN : "");
    }
    buffer_add_text(text, glyphs->right[row]);
}

void cards_draw(struct buffer *text, tf24_solver *solver, const struct terminal *terminal,
                bool has_suits)
{
    const struct glyphs *glyphs = terminal->has_utf8 ? &unicode_glyphs : &ascii_glyphs;
    const size_t size = tf24_hand_size(solver);
    struct face faces[TF24_MAX_NUMBERS];
    int widest = NARROWEST_FACE;
    for (size_t i = 0; i < size; i++) {
        faces[i] = face_of(solver, i, glyphs, has_suits);
        widest = LARGER(widest, faces[i].width);
    }
    const size_t across = LARGER(terminal->columns / (size_t)(widest + 3), 1);
    for (size_t first = 0; first < size; first += across) {
        const size_t end = SMALLER(first + across, size);
        for (enum row row = 0; row < ROW_COUNT; row++) {
            for (size_t i = first; i < end; i++) {
                draw_row(text, &faces[i], row, glyphs, terminal->has_colour);
                buffer_add_char(text, i + 1 < end ? ' ' : '\n');
            }
        }
    }
}
