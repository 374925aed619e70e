#include "cli/input/audit.h"

#include <inttypes.h>
#include <stdlib.h>

void audit_take_count(struct audit *audit, struct batch *batch, const char *text, size_t line)
{
    audit->count =
        (struct hand_count){line, strtoull(text + strcspn(text, "0123456789"), NULL, 10)};
    batch_say(batch, RECORD_SKIPPED, line, "skipped '%" PRIu64 "' as a count of hands",
              audit->count.value);
}

/* The notes before the first record stay. */
static void drop_records(struct batch *batch)
{
    size_t kept = 0;
    while (kept < batch_size(batch) && batch_record(batch, kept)->kind >= RECORD_NOTE)
        kept++;
    buffer_truncate(&batch->records, kept * sizeof(struct record));
}

/* The threads read JSON in any order, so the first record with a target is found here. Few records
 * need parsing for that. Returns false if the first record may have its target under another name.
 */
static bool look_for_target(struct audit *audit, struct batch *batch, const struct record *record)
{
    struct json_reader *json = &audit->json;
    const struct span text = span_of(batch->texts.bytes + record->offset);
    if (audit->records > 1 && span_find(text, "\"target") == text.end &&
        span_find(text, "\"goal") == text.end)
        return true;
    struct fields fields;
    json_reader_read(json, text.start, &fields);
    if (fields.by_role[ROLE_TARGET] && is_one_of(*fields.by_role[ROLE_TARGET], "-0123456789"))
        batch->needs_target_from = record->place + 1;
    if (audit->records > 1 || json->nodes[ROLE_TARGET] || !json->unexplained.start)
        return true;
    const size_t line = record->line;
    const char *name = shell_word(&json->cause, json->unexplained);
    drop_records(batch);
    batch_say(batch, RECORD_REFUSAL, line, UNEXPLAINED_NUMBER, name);
    return false;
}

bool audit_batch(struct audit *audit, struct batch *batch, bool is_last)
{
    const struct input_settings *settings = audit->json.settings;
    const bool may_find_target = !settings->has_stated_target && !settings->paths[ROLE_TARGET];
    for (size_t i = 0; i < batch_size(batch); i++) {
        const struct record *record = batch_record(batch, i);
        const char *text = batch->texts.bytes + record->offset;
        if (record->kind >= RECORD_NOTE ||
            (record->kind == RECORD_LINE && (*text == '#' || !text[strspn(text, ",; \t")])))
            continue;
        audit->records++;
        const bool seeks_target = may_find_target && batch->needs_target_from == 0;
        if (seeks_target && record->kind == RECORD_JSON && !look_for_target(audit, batch, record))
            return false;
        if (audit->count.line == 0 &&
            !(seeks_target && (record->kind == RECORD_JSON || record->kind == RECORD_BROKEN)))
            break;
    }
    if (numbering_is_likely(&audit->numbering)) {
        drop_records(batch);
        batch_say(batch, RECORD_REFUSAL, 0,
                  "the first numbers of the lines count up by one; give --numbered if those are "
                  "the lines' numbers, or --size with the size of a hand if they are cards");
        return false;
    }
    if (is_last && audit->count.line && audit->count.value != audit->records && audit->records > 0)
        batch_say(batch, RECORD_REFUSAL, audit->count.line,
                  "%" PRIu64 " is not the count of the hands, which is %" PRIu64
                  "; if each digit is a card, give --digits",
                  audit->count.value, audit->records);
    return true;
}
