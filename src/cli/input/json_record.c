#include "cli/input/json_record.h"

#include "base/utf8.h"
#include "cli/input/names.h"
#include "cli/input/other_fields.h"

#include <stdlib.h>

/* How each role was found. */
struct finds {
    unsigned ranks[ROLE_COUNT];
    bool is_doubled[ROLE_COUNT];
};

void json_reader_free(struct json_reader *reader)
{
    json_tree_free(reader->tree);
    for (size_t i = 0; i < FIELD_TEXTS; i++)
        buffer_free(&reader->texts[i]);
    buffer_free(&reader->reply.text);
    buffer_free(&reader->reply.thinking);
    buffer_free(&reader->answers);
    buffer_free(&reader->cause);
}

PRINTF_LIKE(2, 3) static const char *fail(struct json_reader *reader, const char *format, ...)
{
    buffer_clear(&reader->cause);
    BUFFER_VPRINTF(&reader->cause, format);
    return must_have_text(&reader->cause);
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

/* Adds what the path leads to. A `*` passes over thinking, and each other branch of it that leads
 * nowhere adds a NULL. */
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
        if (*path == '*' && is_thinking(member + is_object))
            continue;
        const size_t before = found->length;
        if (rest)
            follow(found, member + is_object, rest);
        if (rest && *path == '*' && found->length == before)
            add_found(found, NULL);
    }
}

/* Some data sets use "goal" for the task's description, so it is the target only if it looks like a
 * number. */
static bool fits_loose_name(enum role role, const struct json_node *value)
{
    return role != ROLE_TARGET ||
           (json_is_text(value) && !(value->length > 0 && is_letter(*value->start)));
}

static bool is_number(const struct json_node *node)
{
    return node->kind == JSON_NUMBER ||
           (node->kind == JSON_STRING && text_is_numeral(json_text(node)));
}

/* Fields called target count at any depth. Those that are numbers come first, and must agree. */
static void find_inner_targets(struct json_reader *reader, struct finds *finds,
                               const struct json_node *node)
{
    const bool is_object = node->kind == JSON_OBJECT;
    for (const struct json_node *key = node + 1; key < json_after(node);
         key = json_after(key + is_object)) {
        const struct json_node *value = key + is_object;
        const struct json_node *known = reader->nodes[ROLE_TARGET];
        if (value->size > 1) {
            find_inner_targets(reader, finds, value);
        } else if (is_object && span_is(json_text(key), role_names[ROLE_TARGET]) &&
                   (known ? is_number(value) : value->kind != JSON_NULL)) {
            finds->is_doubled[ROLE_TARGET] |=
                known && is_number(known) &&
                (known->length != value->length ||
                 memcmp(known->start, value->start, value->length) != 0);
            reader->nodes[ROLE_TARGET] = value;
        }
    }
}

static void note_unused_field(struct json_reader *reader, const struct json_node *key)
{
    const struct input_settings *settings = reader->settings;
    const struct span name = json_text(key);
    reader->has_other_fields = true;
    if (settings->needs_answers || !json_is_text(key + 1) ||
        !text_is_whole_number(json_text(key + 1)))
        return;
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (settings->paths[role] && span_is(name, settings->paths[role]))
            return;
    if (!name_is_label(name) && !name_is_kept(settings, name))
        reader->unexplained = name;
}

/* A null is an absent field. Only a null answer counts, as a reply that says nothing. */
static void find_usual_names(struct json_reader *reader, struct finds *finds)
{
    const struct json_node *root = reader->root;
    for (const struct json_node *key = root + 1; key < json_after(root);
         key = json_after(key + 1)) {
        struct naming naming = name_usual_role(reader->settings, json_text(key));
        const enum role role = naming.role;
        naming.rank += key[1].kind == JSON_NULL ? RANK_OF_LOOSE_NAME : 0;
        if (role == ROLE_COUNT || (key[1].kind == JSON_NULL && role != ROLE_ANSWER) ||
            (naming.rank >= RANK_OF_LOOSE_NAME && !fits_loose_name(role, key + 1))) {
            note_unused_field(reader, key);
            continue;
        }
        reader->has_other_fields |= reader->nodes[role] != NULL;
        if (!reader->nodes[role] || naming.rank <= finds->ranks[role]) {
            finds->is_doubled[role] = reader->nodes[role] && naming.rank == finds->ranks[role] &&
                                      (role != ROLE_ID || naming.rank <= 1);
            reader->nodes[role] = key + 1;
            finds->ranks[role] = naming.rank;
        }
    }
    for (const struct json_node *key = root + 1;
         key < json_after(root) && !reader->settings->paths[ROLE_TARGET]; key = json_after(key + 1))
        if (key[1].size > 1 && key + 1 != reader->nodes[ROLE_NUMBERS] &&
            key + 1 != reader->nodes[ROLE_ID])
            find_inner_targets(reader, finds, key + 1);
}

/* In JSON an exponent is exact, so the zeros that it implies are written out before it. */
static void add_number(struct buffer *text, struct span number)
{
    struct span exponent = number;
    for (; !span_is_empty(exponent) && *exponent.start <= '9'; exponent.start++)
        buffer_add_char(text, *exponent.start);
    if (span_is_empty(exponent))
        return;
    const size_t exponent_start = text->length;
    buffer_add_span(text, exponent);
    const long places = strtol(must_have_text(text) + exponent_start + 1, NULL, 10);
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
    if (node && json_is_text(node))
        (node->kind == JSON_NUMBER ? add_number : add_string)(text, json_text(node));
    return node && json_is_text(node);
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

/* Adds the value, or those inside it, as other fields. The path to it is in the reader's cause. */
static void add_other_fields(struct json_reader *reader, const struct json_node *node,
                             bool is_given)
{
    struct buffer *path = &reader->cause;
    const size_t length = path->length;
    struct reply reply;
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (node == reader->nodes[role])
            return;
    if ((json_is_text(node) || is_chat(node)) &&
        !chat_read_reply(node, false, &reader->reply, &reply))
        other_fields_add(&reader->texts[OTHER_FIELDS], reader->settings, must_have_span(path),
                         reply.text, is_given);
    const bool is_object = node->kind == JSON_OBJECT;
    for (const struct json_node *key = node + 1; key < json_after(node) && !is_chat(node);
         key = json_after(key + is_object)) {
        const struct json_node *value = key + is_object;
        if (is_object || value->kind == JSON_OBJECT) {
            buffer_add_text(path, length > 0 ? "." : "");
            buffer_add_span(path, is_object ? json_text(key) : span_of("*"));
        }
        /* A number in a list is no target. */
        if (is_object || !is_number(value))
            add_other_fields(reader, value,
                             is_given || is_thinking(value) ||
                                 (is_object && name_is_given(json_text(key))));
        buffer_truncate(path, length);
    }
}

const char *json_reader_other_fields(struct json_reader *reader)
{
    buffer_clear(&reader->texts[OTHER_FIELDS]);
    buffer_clear(&reader->cause);
    if (reader->has_other_fields)
        add_other_fields(reader, reader->root, false);
    return must_have_text(&reader->texts[OTHER_FIELDS]);
}

/* The answer is most likely the longest text that could be one. */
static struct span guess_path_of_answer(struct json_reader *reader)
{
    struct other_field longest = {false, span_of("NAME"), span_of("")};
    const char *others = json_reader_other_fields(reader);
    for (struct other_field field; other_fields_next(&others, &field);)
        if (!field.is_number && span_length(field.text) > span_length(longest.text))
            longest = field;
    return longest.name;
}

/* Adds the path to the first field inside the value whose name suits the role, if there is one. */
static bool add_path(struct buffer *text, const struct input_settings *settings,
                     const struct json_node *node, enum role role)
{
    const size_t length = text->length;
    for (const struct json_node *key = node + 1;
         node->kind == JSON_OBJECT && key < json_after(node); key = json_after(key + 1)) {
        const struct span name = json_text(key);
        buffer_truncate(text, length);
        buffer_add_span(text, name);
        if (is_shell_word(name) && key[1].kind != JSON_OBJECT && key[1].kind != JSON_NULL &&
            name_usual_role(settings, name).role == role)
            return true;
        buffer_add_char(text, '.');
        if (is_shell_word(name) && add_path(text, settings, key + 1, role))
            return true;
    }
    buffer_truncate(text, length);
    return false;
}

static const char *miss(struct json_reader *reader, enum role role)
{
    const struct json_node *root = reader->root;
    const struct span guess = role == ROLE_ANSWER ? guess_path_of_answer(reader) : span_of("NAME");
    const char *path = reader->settings->paths[role];
    bool has_lists = false;
    for (const struct json_node *node = root + 1; node + 1 < json_after(root); node++)
        has_lists |= node->kind == JSON_ARRAY && node->size > 1 && node[1].kind == JSON_OBJECT;
    fail(reader, "the record has no field '%s'", path ? path : role_names[role]);
    if (!path) {
        buffer_printf(&reader->cause, "; name another with --field %s=", role_names[role]);
        if (!add_path(&reader->cause, reader->settings, root, role))
            buffer_add_text(&reader->cause, shell_word(&reader->texts[role], guess));
    }
    if (has_lists && role == ROLE_NUMBERS && !reader->settings->records_path)
        buffer_add_text(&reader->cause,
                        "; if it holds many, name their array with --field records=PATH");
    return must_have_text(&reader->cause);
}

static const char *take_role(struct json_reader *reader, enum role role, struct finds *finds,
                             struct fields *fields)
{
    const char *path = reader->settings->paths[role];
    if (path && !*path)
        return NULL;
    if (path) {
        struct buffer *found = &reader->answers;
        buffer_clear(found);
        follow(found, reader->root, path);
        if (role == ROLE_NUMBERS && count_found(found) > 1 && strchr(path, '*'))
            return take_found_cards(reader, found, fields);
        reader->nodes[role] = count_found(found) > 0 ? found_at(found, 0) : NULL;
        finds->is_doubled[role] = count_found(found) > 1;
    }
    if (finds->is_doubled[role])
        return fail(reader, "the field for the %s is there twice; name one with --field %s=PATH",
                    role_names[role], role_names[role]);
    if (reader->nodes[role])
        return take_value(reader, role, reader->nodes[role], fields);
    return path || (role == ROLE_NUMBERS && !reader->settings->hand) ? miss(reader, role) : NULL;
}

/* A list of lists is one list of samples. */
static void add_samples(struct buffer *answers, const struct json_node *node)
{
    if (node->kind != JSON_ARRAY || is_chat(node))
        add_found(answers, node);
    else
        for (const struct json_node *item = node + 1; item < json_after(node);
             item = json_after(item))
            if (!is_thinking(item))
                add_samples(answers, item);
}

static const char *find_answers(struct json_reader *reader, const struct finds *finds)
{
    const char *path = reader->settings->paths[ROLE_ANSWER];
    struct buffer *answers = &reader->answers;
    buffer_clear(answers);
    if (path)
        follow(answers, reader->root, path);
    else if (reader->nodes[ROLE_ANSWER])
        add_found(answers, reader->nodes[ROLE_ANSWER]);
    reader->has_samples = path && strchr(path, '*');
    if (count_found(answers) == 0)
        return miss(reader, ROLE_ANSWER);
    if (reader->has_samples)
        return NULL;
    if (finds->is_doubled[ROLE_ANSWER] || count_found(answers) > 1)
        return "the field for the answer is there twice";
    const struct json_node *list = reader->nodes[ROLE_ANSWER] = found_at(answers, 0);
    reader->has_samples = list->kind == JSON_ARRAY && !is_chat(list);
    buffer_clear(answers);
    add_samples(answers, list);
    return count_found(answers) > 0 ? NULL : "the list of answers is empty";
}

static void take_kept(struct json_reader *reader, struct fields *fields)
{
    struct buffer *kept = &reader->texts[KEPT_FIELDS];
    buffer_clear(kept);
    for (const char *const *path = reader->settings->kept; *path; path++) {
        buffer_clear(&reader->answers);
        follow(&reader->answers, reader->root, *path);
        const struct json_node *node =
            count_found(&reader->answers) > 0 ? found_at(&reader->answers, 0) : NULL;
        kept_add(kept,
                 !node                       ? KEPT_MISSING
                 : node->kind == JSON_STRING ? KEPT_STRING
                                             : KEPT_JSON,
                 node ? json_text(node) : span_of(""));
        fields->by_role[KEPT_FIELDS] = must_have_text(kept);
    }
}

const char *json_reader_read(struct json_reader *reader, const char *text, struct fields *fields)
{
    static const enum role order[] = {ROLE_ID, ROLE_NUMBERS, ROLE_TARGET};
    *fields = (struct fields){0};
    struct finds finds = {0};
    const char *cause = NULL;
    memset(reader->nodes, 0, sizeof reader->nodes);
    reader->has_other_fields = false;
    reader->unexplained = (struct span){NULL, NULL};
    reader->tree = reader->tree ? reader->tree : json_tree_new();
    if (!(reader->root = json_parse(reader->tree, span_of(text), &cause)))
        return is_one_of(*text, "{[\"") ? cause : "this is not a JSON object, array or string";
    if (reader->root->kind == JSON_OBJECT)
        find_usual_names(reader, &finds);
    else
        reader->nodes[reader->settings->hand ? ROLE_ANSWER : ROLE_NUMBERS] = reader->root;
    take_kept(reader, fields);
    for (size_t i = 0; i < sizeof order / sizeof *order && !cause; i++)
        cause = take_role(reader, order[i], &finds, fields);
    return cause || !reader->settings->needs_answers ? cause : find_answers(reader, &finds);
}

size_t json_reader_count_answers(const struct json_reader *reader)
{
    return count_found(&reader->answers);
}

const char *json_reader_answer(struct json_reader *reader, size_t index, struct reply *reply)
{
    const struct json_node *node = found_at(&reader->answers, index);
    if (!node)
        return fail(reader, "sample %zu lacks the field for the answer", index);
    return chat_read_reply(node, reader->settings->takes_verdicts, &reader->reply, reply);
}
