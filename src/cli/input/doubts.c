#include "cli/input/doubts.h"

#include "base/basics.h"
#include "base/rational.h"

#include <inttypes.h>

enum { CLASSIC_SIZE = 4, FEWEST_NUMBERED_LINES = 3 };

enum sighting {
    HAS_ANSWERS_VALUE,
    HAS_ARITHMETIC,
    HAS_ARITHMETIC_AS_REFERENCE, /* which is no rival, unless the answer never has arithmetic */
    SIGHTINGS
};

struct field_count {
    struct trie_node node;
    struct field_count *next;
    uint64_t counts[SIGHTINGS];
    uint64_t turn; /* in which it was last counted */
    char path[];
};

void doubts_clear(struct doubts *doubts)
{
    arena_free(&doubts->index.arena);
    buffer_free(&doubts->waiting);
    memset(doubts, 0, sizeof *doubts);
}

/* ---- Numbering ---- */

bool doubts_may_be_numbered(const struct doubts *doubts)
{
    return LARGER(doubts->lines_counting_from[0], doubts->lines_counting_from[1]) == doubts->lines;
}

/* deal writes rising numbers with one space between them, and perhaps a target and a comment. */
static bool is_as_dealt(tf24_solver *solver, struct span line)
{
    const char *hand = tf24_hand_text(solver);
    for (size_t i = 1; i < tf24_hand_size(solver) && !tf24_get_option(solver, TF24_OPTION_ORDERED);
         i++)
        if (mpq_cmp(tf24_hand_number(solver, i - 1), tf24_hand_number(solver, i)) > 0)
            return false;
    return hand && span_skip(&line, hand) &&
           (span_is_empty(line) || is_one_of(*span_trim(line).start, "=#"));
}

void doubts_count_line(struct doubts *doubts, struct picker *picker, struct span line,
                       struct span hand)
{
    const struct layout *layout = picker->layout;
    if (!doubts_may_be_numbered(doubts))
        return;
    const uint64_t start = strtoull(line.start, NULL, 10) - doubts->lines++;
    if (hand.start != line.start || !is_digit(*line.start) || start > 1 ||
        layout->columns.width > 0)
        return;
    doubts->lines_counting_from[start]++;
    if (picker_try_hand(picker, line) != TEXT_IS_HAND)
        return;
    const size_t size = tf24_hand_size(picker->solver);
    const size_t stated = layout->settings->size;
    bool is_classic = size == CLASSIC_SIZE;
    for (size_t i = 0; i < size; i++)
        is_classic &= rational_is_whole(tf24_hand_number(picker->solver, i));
    /* --size settles the doubt, unless the lines have just one number more. */
    doubts->unclassic_lines += !is_classic && (stated == 0 || size == stated + 1);
    doubts->undealt_lines += stated > 0 || !is_as_dealt(picker->solver, line);
}

/* ---- Other fields ---- */

struct field_search {
    struct doubts *doubts;
    struct picker *picker;
    const char *value; /* of the answer, in lowest terms; NULL until it is needed */
};

static struct field_count *count_of(struct doubts *doubts, struct span path)
{
    const uint64_t key = text_fingerprint(path) | 1;
    struct field_count *count = index_find(&doubts->index, key);
    if (!count) {
        count = index_add(&doubts->index, key, sizeof *count + span_length(path) + 1);
        memcpy(count->path, path.start, span_length(path));
        count->next = doubts->fields;
        doubts->fields = count;
    }
    return count;
}

static void count_later(struct doubts *doubts, uint64_t *count)
{
    *(uint64_t **)must_have(buffer_extend(&doubts->waiting, sizeof count)) = count;
}

static void count_field(struct field_search *search, const struct field_place *place,
                        enum sighting sighting)
{
    struct field_count *count = count_of(search->doubts, field_path(&search->picker->text, place));
    if (count->turn != search->doubts->turn)
        count_later(search->doubts, &count->counts[sighting]);
    count->turn = search->doubts->turn;
}

static bool is_reference(struct field *field)
{
    return name_is_reference(field->name) || is_thinking(field) ||
           chat_speaker(field) == SPEAKER_OTHER;
}

static bool has_digit(struct span text)
{
    while (!span_is_empty(text) && !is_digit(*text.start))
        text.start++;
    return !span_is_empty(text);
}

/* Text in a chat counts for the chat, as that is what --field would name. */
static bool look_for_arithmetic(void *context, const struct field_place *place)
{
    struct field_search *search = context;
    struct field *field = place->field;
    const bool may_have_arithmetic =
        field->kind > FIELD_STRING ||
        (field->kind == FIELD_STRING && has_digit(field->text) && !span_is_digits(field->text));
    if (field->role == ROLE_ANSWER || field->role == ROLE_NUMBERS || !may_have_arithmetic ||
        (search->doubts->answer_has_arithmetic && is_reference(field)))
        return false;
    if (field->kind != FIELD_STRING ||
        picker_classify(search->picker, field->text) != TF24_TEXT_ON_HAND)
        return true;
    enum sighting sighting = HAS_ARITHMETIC;
    const struct field_place *named = place;
    for (; place->outer; place = place->outer) {
        sighting = is_reference(place->field) ? HAS_ARITHMETIC_AS_REFERENCE : sighting;
        named = is_chat(place->field) ? place : named;
    }
    count_field(search, named, sighting);
    return false;
}

void doubts_count_record(struct doubts *doubts, struct picker *picker)
{
    const struct input_settings *settings = picker->layout->settings;
    if (!picker->record || picker->record->role != ROLE_NONE || settings->paths[ROLE_ANSWER])
        return;
    const tf24_text_kind enough =
        settings->takes_verdicts ? TF24_TEXT_ANSWER : TF24_TEXT_ARITHMETIC;
    for (size_t i = 0; i < picker->of[ROLE_ANSWER].count && !doubts->answer_has_arithmetic; i++) {
        struct reply reply;
        picker_read_answer(picker, i, &reply);
        doubts->answer_has_arithmetic = picker_classify(picker, reply.text) >= enough;
    }
    count_later(doubts, &doubts->records);
    doubts->turn++;
    fields_walk(&(struct field_place){.field = picker->record}, look_for_arithmetic,
                &(struct field_search){doubts, picker, NULL});
}

/* A table may write 10 as 10.0. */
static bool is_same_number(struct span text, const char *number)
{
    if (!span_skip(&text, number))
        return false;
    if (span_skip(&text, ".") || span_skip(&text, ",0"))
        while (span_skip(&text, "0"))
            continue;
    return span_is_empty(text);
}

/* A number in a list is no target, unless the hand is in that list too. */
static bool look_for_value(void *context, const struct field_place *place)
{
    struct field_search *search = context;
    tf24_solver *solver = search->picker->solver;
    const struct field *field = place->field;
    const struct field *outer = place->outer->field;
    if (field->role != ROLE_NONE || !field_is_text(field) ||
        (outer->kind == FIELD_LIST && !picker_holds_hand(search->picker, outer)))
        return field->role == ROLE_NONE;
    if (!search->value)
        search->value = must_have((char *)tf24_number_text(solver, tf24_answer_value(solver)));
    if (is_same_number(span_trim(field->text), search->value))
        count_field(search, place, HAS_ANSWERS_VALUE);
    return false;
}

void doubts_count_answer(struct doubts *doubts, struct picker *picker)
{
    const struct input_settings *settings = picker->layout->settings;
    const mpq_srcptr value = tf24_answer_value(picker->solver);
    if (!picker->record || settings->has_stated_target || settings->paths[ROLE_TARGET] ||
        tf24_has_own_target(picker->solver) || !tf24_answer_is_sound(picker->solver) || !value)
        return;
    if (rational_equal(value, tf24_target(picker->solver)))
        count_later(doubts, &doubts->answers_of_24);
    doubts->turn++;
    /* Rewards and flags are 0 or 1, and so are many wrong answers. */
    if (!rational_is_zero(value) && mpq_cmp_ui(value, 1, 1) != 0)
        fields_walk(&(struct field_place){.field = picker->record}, look_for_value,
                    &(struct field_search){doubts, picker, NULL});
}

void doubts_end_record(struct doubts *doubts, bool keeps)
{
    uint64_t *const *counts = (const void *)doubts->waiting.bytes;
    for (size_t i = 0; keeps && i < doubts->waiting.length / sizeof *counts; i++)
        ++*counts[i];
    buffer_clear(&doubts->waiting);
}

void doubts_add(struct doubts *sum, struct doubts *part)
{
    sum->records += part->records;
    sum->answers_of_24 += part->answers_of_24;
    sum->answer_has_arithmetic |= part->answer_has_arithmetic;
    for (const struct field_count *field = part->fields; field; field = field->next)
        for (enum sighting sighting = 0; sighting < SIGHTINGS; sighting++)
            count_of(sum, span_of(field->path))->counts[sighting] += field->counts[sighting];
    doubts_clear(part);
}

/* ---- At the end of the file ---- */

/* Refuses the file if some field has more than `most` of these sightings. */
static void refuse_field(const struct doubts *doubts, struct batch *batch, enum sighting sighting,
                         uint64_t most, const char *cause, const char *other_option)
{
    const char *path = NULL;
    for (const struct field_count *field = doubts->fields; field; field = field->next) {
        const bool counts_references = sighting == HAS_ARITHMETIC && !doubts->answer_has_arithmetic;
        const uint64_t count = field->counts[sighting] +
                               (counts_references ? field->counts[HAS_ARITHMETIC_AS_REFERENCE] : 0);
        if (count > most || (count == most && path && strcmp(field->path, path) < 0)) {
            most = count;
            path = field->path;
        }
    }
    if (!path)
        return;
    struct buffer word = {0};
    add_shell_word(&word, span_of(path));
    batch_say(batch, RECORD_REFUSAL, 0, "%s%s if that is meant, or else %s", cause,
              must_have_text(&word), other_option);
    buffer_free(&word);
}

void doubts_settle(const struct doubts *doubts, const struct layout *layout, struct batch *batch)
{
    if (layout->count_line && layout->count != batch->results && !layout->settings->splits_digits)
        batch_say(batch, RECORD_REFUSAL, layout->count_line,
                  "%" PRIu64 " is not the count of the hands, which is %" PRIu64
                  "; if each digit is a card, give --digits",
                  layout->count, batch->results);
    if (doubts_may_be_numbered(doubts) && doubts->lines >= FEWEST_NUMBERED_LINES &&
        doubts->unclassic_lines > 0 && doubts->undealt_lines > 0)
        batch_say(batch, RECORD_REFUSAL, 0,
                  "the first numbers of the lines count up by one; give --numbered if those are "
                  "the lines' numbers, or --size with the size of a hand if they are cards");
    refuse_field(
        doubts, batch, HAS_ANSWERS_VALUE, doubts->answers_of_24,
        "more answers come to the number in another field than to 24; give --field target=",
        "-t 24");
    bool is_plural = false;
    for (size_t column = 0; column < layout->columns.width; column++)
        is_plural |= span_is(columns_name(&layout->columns, column), "answers");
    refuse_field(
        doubts, batch, HAS_ARITHMETIC, doubts->records / 4,
        "another field could be the answer, as it has arithmetic on the hand; give --field answer=",
        is_plural ? "--field answer=answers" : "--field answer=answer");
}
