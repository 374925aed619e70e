#include "cli/input/json_record.h"

#include "base/utf8.h"
#include "cli/input/names.h"

#include <stdlib.h>

/* The values that stand for each role. */
struct finds {
    const struct json_node *nodes[ROLE_COUNT];
    unsigned ranks[ROLE_COUNT];
    bool is_doubled[ROLE_COUNT];
};

void json_reader_free(struct json_reader *reader)
{
    json_tree_free(reader->tree);
    for (enum role role = 0; role < ROLE_COUNT; role++)
        buffer_free(&reader->texts[role]);
    buffer_free(&reader->answers);
    buffer_free(&reader->cause);
}

PRINTF_LIKE(2, 3) static const char *fail(struct json_reader *reader, const char *format, ...)
{
    buffer_clear(&reader->cause);
    BUFFER_VPRINTF(&reader->cause, format);
    return must_have_text(&reader->cause);
}

static bool is_text(const struct json_node *node)
{
    return node->kind == JSON_STRING || node->kind == JSON_NUMBER;
}

static const struct json_node *member_of(const struct json_node *object, const char *name)
{
    for (const struct json_node *key = object + 1;
         object->kind == JSON_OBJECT && key < json_after(object); key = json_after(key + 1))
        if (span_is(json_text(key), name))
            return key + 1;
    return NULL;
}

static void add_found(struct buffer *found, const struct json_node *node)
{
    buffer_add(found, &node, sizeof(const struct json_node *));
    must_have_text(found);
}

static size_t count_found(const struct buffer *found)
{
    return found->length / sizeof(const struct json_node *);
}

static const struct json_node *found_at(const struct buffer *found, size_t index)
{
    return ((const struct json_node *const *)(const void *)found->bytes)[index];
}

/* Adds what the path leads to. Each branch of a `*` that leads nowhere adds a NULL. */
static void follow(struct buffer *found, const struct json_node *node, const char *path)
{
    if (!*path) {
        add_found(found, node);
        return;
    }
    const bool is_object = node->kind == JSON_OBJECT;
    size_t index = 0;
    for (const struct json_node *member = node + 1; member < json_after(node);
         member = json_after(member + is_object)) {
        const char *rest =
            is_object ? path_follow(path, json_text(member)) : path_follow_index(path, index++);
        const size_t before = found->length;
        if (rest)
            follow(found, member + is_object, rest);
        if (rest && *path == '*' && found->length == before)
            add_found(found, NULL);
    }
}

static void doubt(struct json_reader *reader, enum doubt doubt, struct span culprit)
{
    if (!(reader->doubts >> doubt & 1))
        reader->culprits[doubt] = culprit;
    reader->doubts |= 1U << doubt;
}

/* A `goal` in words is something else. */
static bool fits_loose_name(enum role role, const struct json_node *value)
{
    return role != ROLE_TARGET ||
           (is_text(value) && !(value->length > 0 && is_letter(*value->start)));
}

static void doubt_unused_field(struct json_reader *reader, const struct json_node *key)
{
    const struct input_settings *settings = reader->settings;
    const struct span name = json_text(key);
    if (settings->needs_answers && !settings->paths[ROLE_ANSWER] && name_is_reply(name))
        doubt(reader, DOUBT_REPLY_BESIDE_ANSWER, name);
    if ((key[1].kind == JSON_NUMBER && span_is_digits(json_text(key + 1)) &&
         !name_is_label(name)) ||
        member_of(key + 1, role_names[ROLE_TARGET])) {
        for (enum role role = 0; role < ROLE_COUNT; role++)
            if (settings->paths[role] && span_is(name, settings->paths[role]))
                return;
        doubt(reader, key[1].kind == JSON_OBJECT ? DOUBT_INNER_TARGET : DOUBT_UNUSED_NUMBERS, name);
    }
}

static void find_usual_names(struct json_reader *reader, struct finds *finds,
                             const struct json_node *root)
{
    for (const struct json_node *key = root + 1; key < json_after(root);
         key = json_after(key + 1)) {
        const struct naming naming = name_usual_role(reader->settings, json_text(key));
        const enum role role = naming.role;
        if (role == ROLE_COUNT ||
            (naming.rank >= RANK_OF_LOOSE_NAME && !fits_loose_name(role, key + 1))) {
            doubt_unused_field(reader, key);
        } else if (!finds->nodes[role] || naming.rank <= finds->ranks[role]) {
            finds->is_doubled[role] = finds->nodes[role] && naming.rank == finds->ranks[role] &&
                                      (role != ROLE_ID || naming.rank == 0);
            finds->nodes[role] = key + 1;
            finds->ranks[role] = naming.rank;
        }
    }
}

/* In JSON an exponent is exact, so the zeros that it implies are written out before it. */
static void add_number(struct buffer *text, struct span number)
{
    const char *mark = number.start;
    while (mark < number.end && *mark <= '9')
        mark++;
    const size_t exponent_start = text->length + (size_t)(mark - number.start);
    buffer_add_span(text, number);
    const long places =
        mark == number.end ? 0 : strtol(must_have_text(text) + exponent_start + 1, NULL, 10);
    if (places > 0 && places <= TF24_MAX_DIGITS) {
        buffer_truncate(text, exponent_start);
        buffer_printf(text, "%s%0*de%ld", span_has(number, '.') ? "" : ".", (int)places, 0, places);
    }
}

/* The text goes on as a C string, which a NUL would cut. */
static void add_string(struct buffer *text, struct span string)
{
    for (const char *nul; (nul = memchr(string.start, '\0', span_length(string)));) {
        buffer_add(text, string.start, (size_t)(nul - string.start));
        buffer_add_text(text, UTF8_REPLACEMENT);
        string.start = nul + 1;
    }
    buffer_add_span(text, string);
}

static bool add_text(struct buffer *text, const struct json_node *node)
{
    if (node && is_text(node))
        (node->kind == JSON_NUMBER ? add_number : add_string)(text, json_text(node));
    return node && is_text(node);
}

static bool add_card(struct buffer *text, const struct json_node *node, struct fields *fields)
{
    if (fields->size++ > 0)
        buffer_add_char(text, ' ');
    return add_text(text, node);
}

static const char *take_value(struct json_reader *reader, enum role role,
                              const struct json_node *node, struct fields *fields)
{
    struct buffer *text = &reader->texts[role];
    bool fits = true;
    buffer_clear(text);
    if (role == ROLE_ID) {
        add_string(text, json_text(node));
        fields->id_is_json = node->kind != JSON_STRING;
    } else if (role == ROLE_NUMBERS && node->kind == JSON_ARRAY) {
        for (const struct json_node *card = node + 1; card < json_after(node) && fits; card++)
            fits = add_card(text, card, fields);
    } else {
        fits = add_text(text, node) || (role == ROLE_TARGET && node->kind == JSON_NULL);
    }
    fields->by_role[role] = must_have_text(text);
    return fits ? NULL
                : fail(reader, "the field for the %s must be a string%s", role_names[role],
                       role == ROLE_NUMBERS ? ", or an array of numbers" : " or a number");
}

/* With a `*` in the path for the numbers, each value found is one of them. */
static const char *take_found_cards(struct json_reader *reader, const struct buffer *found,
                                    struct fields *fields)
{
    struct buffer *text = &reader->texts[ROLE_NUMBERS];
    buffer_clear(text);
    for (size_t i = 0; i < count_found(found); i++)
        if (!add_card(text, found_at(found, i), fields))
            return "the path for the numbers must lead to a number each time";
    fields->by_role[ROLE_NUMBERS] = must_have_text(text);
    return NULL;
}

static const char *miss(struct json_reader *reader, enum role role, const struct json_node *root)
{
    const char *path = reader->settings->paths[role];
    bool has_lists = false;
    for (const struct json_node *node = root + 1; node + 1 < json_after(root); node++)
        has_lists |= node->kind == JSON_ARRAY && node->size > 1 && node[1].kind == JSON_OBJECT;
    fail(reader, "the record has no field '%s'", path ? path : role_names[role]);
    if (!path)
        buffer_printf(&reader->cause, "; name another with --field %s=NAME", role_names[role]);
    if (has_lists && role == ROLE_NUMBERS && !reader->settings->records_path)
        buffer_add_text(&reader->cause,
                        "; if it holds many, name their array with --field records=PATH");
    return must_have_text(&reader->cause);
}

static const char *take_role(struct json_reader *reader, enum role role, struct finds *finds,
                             const struct json_node *root, struct fields *fields)
{
    const char *path = reader->settings->paths[role];
    if (path) {
        struct buffer *found = &reader->answers;
        buffer_clear(found);
        follow(found, root, path);
        if (role == ROLE_NUMBERS && count_found(found) > 1 && strchr(path, '*'))
            return take_found_cards(reader, found, fields);
        finds->nodes[role] = count_found(found) > 0 ? found_at(found, 0) : NULL;
        finds->is_doubled[role] = count_found(found) > 1;
    }
    if (finds->is_doubled[role])
        return fail(reader, "the field for the %s is there twice", role_names[role]);
    if (finds->nodes[role])
        return take_value(reader, role, finds->nodes[role], fields);
    return role == ROLE_NUMBERS || (role == ROLE_TARGET && path) ? miss(reader, role, root) : NULL;
}

/* The two usual shapes are {"role", "content"} and {"from", "value"}. */
static const struct json_node *speaker_of(const struct json_node *message)
{
    const struct json_node *role = member_of(message, "role");
    return role ? role : member_of(message, "from");
}

static bool is_chat(const struct json_node *node)
{
    return node->kind == JSON_ARRAY && node->size > 1 && speaker_of(node + 1);
}

static const char *find_answers(struct json_reader *reader, const struct finds *finds,
                                const struct json_node *root)
{
    const char *path = reader->settings->paths[ROLE_ANSWER];
    struct buffer *answers = &reader->answers;
    buffer_clear(answers);
    if (path)
        follow(answers, root, path);
    else if (finds->nodes[ROLE_ANSWER])
        add_found(answers, finds->nodes[ROLE_ANSWER]);
    reader->has_samples = path && strchr(path, '*');
    if (count_found(answers) == 0)
        return miss(reader, ROLE_ANSWER, root);
    if (reader->has_samples)
        return NULL;
    if (finds->is_doubled[ROLE_ANSWER] || count_found(answers) > 1)
        return "the field for the answer is there twice";
    const struct json_node *list = found_at(answers, 0);
    reader->has_samples = list->kind == JSON_ARRAY && !is_chat(list);
    if (reader->has_samples) {
        buffer_clear(answers);
        follow(answers, list, "*");
    }
    return count_found(answers) > 0 ? NULL : "the list of answers is empty";
}

const char *json_reader_read(struct json_reader *reader, const char *text, struct fields *fields)
{
    static const enum role order[] = {ROLE_ID, ROLE_NUMBERS, ROLE_TARGET};
    const struct input_settings *settings = reader->settings;
    *fields = (struct fields){0};
    reader->doubts = 0;
    if (!reader->tree)
        reader->tree = json_tree_new();
    const char *cause = NULL;
    const struct json_node *root = json_parse(reader->tree, span_of(text), &cause);
    if (!root)
        return is_one_of(*text, "{[\"") ? cause : "this is not a JSON object, array or string";

    struct finds finds = {0};
    if (root->kind == JSON_OBJECT)
        find_usual_names(reader, &finds, root);
    else
        finds.nodes[settings->hand ? ROLE_ANSWER : ROLE_NUMBERS] = root;
    if (settings->hand && finds.nodes[ROLE_NUMBERS])
        doubt(reader, DOUBT_UNUSED_HAND, span_of(role_names[ROLE_NUMBERS]));
    for (size_t i = 0; i < sizeof order / sizeof *order && !cause; i++)
        if (order[i] != ROLE_NUMBERS || !settings->hand)
            cause = take_role(reader, order[i], &finds, root, fields);
    if (fields->by_role[ROLE_TARGET] || settings->has_stated_target)
        reader->doubts &= ~(1U << DOUBT_UNUSED_NUMBERS | 1U << DOUBT_INNER_TARGET);
    return cause || !settings->needs_answers ? cause : find_answers(reader, &finds, root);
}

size_t json_reader_count_answers(const struct json_reader *reader)
{
    return count_found(&reader->answers);
}

static const struct json_node *last_reply_in(const struct json_node *chat)
{
    static const char *const assistants[] = {"assistant", "gpt", "model", NULL};
    const struct json_node *reply = NULL;
    for (const struct json_node *message = chat + 1; message < json_after(chat);
         message = json_after(message)) {
        const struct json_node *speaker = speaker_of(message);
        if (speaker && span_is_among(json_text(speaker), assistants))
            reply = message;
    }
    return reply;
}

/* A message's content may be a list of parts, of which those with a `text` are the reply. */
static struct span join_parts(struct buffer *text, const struct json_node *parts)
{
    buffer_clear(text);
    for (const struct json_node *part = parts + 1; part < json_after(parts);
         part = json_after(part))
        add_text(text, part->kind == JSON_OBJECT ? member_of(part, "text") : part);
    return must_have_span(text);
}

const char *json_reader_answer(struct json_reader *reader, size_t index, struct span *answer)
{
    const struct json_node *node = found_at(&reader->answers, index);
    if (!node)
        return fail(reader, "sample %zu lacks the field for the answer", index);
    if (is_chat(node) && !(node = last_reply_in(node)))
        return "the chat has no message from the assistant";
    if (speaker_of(node)) {
        const struct json_node *content = member_of(node, "content");
        node = content ? content : member_of(node, "value");
        if (node && node->kind == JSON_ARRAY) {
            *answer = join_parts(&reader->texts[ROLE_ANSWER], node);
            return NULL;
        }
    }
    if (!node || (!is_text(node) && node->kind != JSON_NULL))
        return "the field for the answer must be a string or a number, a list of them, or a chat";
    *answer = is_text(node) ? json_text(node) : span_of("");
    return NULL;
}
