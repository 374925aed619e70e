#include "lib/check/steps/two_readings.h"

#include "lib/check/tokens/doubts.h"

enum { MOST_DOUBTS = 6, MOST_SIDES = 8 };

struct reading {
    unsigned flipped; /* a bit for each doubt that does not have its likelier reading */
    size_t side;      /* that is the expression, among those that can be; 0 for the usual one */
};

struct choices {
    struct step_reader *reader;
    struct written_step likeliest;
    struct token *end; /* of that reading, with its note */
    struct token *doubts[MOST_DOUBTS];
    size_t doubt_count;
    unsigned flipped;
};

static bool may_hide_doubt(const struct token *token)
{
    return token->kind == TOKEN_MARKUP || token->flags & FLAG_IN_DOUBT;
}

/* Lists the doubts in the step and its note, and those that touch them. A step that has its result
 * does not go on in the next line. */
static void list_doubts(struct choices *choices, const struct written_step *step)
{
    struct token *first = step->text.first;
    while (first > step->before.first && may_hide_doubt(first - 1))
        first--;
    struct token *end = choices->end;
    while (end < choices->reader->rest.end && may_hide_doubt(end) &&
           !(step->has_equals && end->kind == TOKEN_BREAK))
        end++;
    for (struct token *token = first; token < end && choices->doubt_count < MOST_DOUBTS; token++)
        if (token->flags & FLAG_STARTS_DOUBT)
            choices->doubts[choices->doubt_count++] = token;
}

/* A side that only simplifies the first one is no new expression: it must have as many numbers as
 * the hand or, where an answer may have fewer, as the first. */
static bool may_be_expression(const struct checker *checker, const struct side *side,
                              const struct side *first)
{
    const bool may_have_fewer = checker->rules->subset || checker->rules->join;
    return side->tokens.first != first->tokens.first &&
           (side->numbers == checker->puzzle->size ||
            (may_have_fewer && side_is_expression(side) && !side->is_lone &&
             side->numbers >= first->numbers));
}

/* Makes another side the step's expression. Returns false if there are not that many sides. */
static bool take_side(const struct checker *checker, struct written_step *step, size_t wanted)
{
    struct stretch sides = step->text;
    for (size_t i = 0; i < MOST_SIDES && step->has_equals && !step->carried.first; i++) {
        const struct side side = steps_take_side(&sides);
        if (may_be_expression(checker, &side, &step->expression) && --wanted == 0) {
            step->results = step->text;
            step->expression = side;
            return true;
        }
    }
    return false;
}

/* Returns false if there is no such reading. */
static bool read_as(struct choices *choices, struct reading reading, struct written_step *step)
{
    for (unsigned changes = choices->flipped ^ reading.flipped; changes;)
        doubt_flip(choices->doubts[bits_take(&changes)]);
    choices->flipped = reading.flipped;
    *step = choices->likeliest;
    /* Without its arithmetic the step would vanish, and the next would be read in its place. */
    return steps_read_again(choices->reader, step) && step->text.first < choices->end &&
           (reading.side == 0 || take_side(choices->reader->checker, step, reading.side));
}

void two_readings_settle(struct step_reader *reader, struct written_step *step,
                         reading_judge *judge, void *data)
{
    const struct checker *checker = reader->checker;
    enum reading_worth best_worth = judge(data, reader, step);
    if (best_worth == READING_RIGHT || checker->error)
        return;
    struct choices choices = {reader, *step, .end = reader->rest.first};
    list_doubts(&choices, step);
    struct written_step other = *step;
    if (choices.doubt_count == 0 && !take_side(checker, &other, 1))
        return;
    const struct step_reader likeliest_reader = *reader;
    struct reading best = {0, 0};
    for (unsigned flipped = 0; flipped >> choices.doubt_count == 0; flipped++) {
        for (struct reading reading = {flipped, flipped == 0}; read_as(&choices, reading, step);
             reading.side++) {
            const enum reading_worth worth = judge(data, reader, step);
            if (worth == READING_RIGHT || checker->error)
                return;
            best = worth > best_worth ? reading : best;
            best_worth = LARGER(worth, best_worth);
        }
    }
    if (!read_as(&choices, best, step)) {
        *step = choices.likeliest;
        *reader = likeliest_reader;
    }
    if (!checker->error)
        judge(data, reader, step);
}
