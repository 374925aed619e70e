#include "cli/input/audit.h"

#include "base/marker.h"
#include "cli/input/json_record.h"

#include <inttypes.h>
#include <stdlib.h>

enum { NUMBERS_OF_NUMBERED_HAND = 5 };

/* Whether the line could be that number, and then a hand of four or more. */
static bool may_be_numbered(const char *line, uint64_t number)
{
    size_t numbers = 0;
    for (const char *next = line; *next; next++)
        numbers += is_digit(*next) && !is_digit(next[1]);
    return numbers >= NUMBERS_OF_NUMBERED_HAND && strtoull(line, NULL, 10) == number &&
           list_marker_at(span_of(line)).certainty == MARKER_POSSIBLE;
}

static void drop_records(struct batch *batch, size_t first)
{
    buffer_truncate(&batch->records, first * sizeof(struct record));
}

static bool accept_first_json(const struct audit *audit, struct batch *batch, size_t index,
                              const char *text)
{
    struct json_reader json = {.settings = audit->settings};
    const size_t line = batch_record(batch, index)->line;
    const struct span name = json_reader_unexplained_number(&json, text);
    if (name.start) {
        drop_records(batch, index);
        batch_say(batch, RECORD_REFUSAL, line, UNEXPLAINED_NUMBER, shell_word(&json.cause, name));
    }
    json_reader_free(&json);
    return !name.start;
}

bool audit_batch(struct audit *audit, struct batch *batch, const struct preamble *preamble,
                 bool is_last)
{
    size_t first = batch_size(batch);
    for (size_t i = 0;
         i < batch_size(batch) && (preamble->count_line || audit->records == audit->counted_up);
         i++) {
        const struct record *record = batch_record(batch, i);
        const char *text = batch->texts.bytes + record->offset;
        if (record->kind >= RECORD_NOTE ||
            (record->kind == RECORD_LINE && (*text == '#' || !text[strspn(text, ",; \t")])))
            continue;
        audit->has_commas |= text[strspn(text, "0123456789")] == ',';
        first = first < i ? first : i;
        if (++audit->records == 1 && record->kind == RECORD_JSON &&
            !accept_first_json(audit, batch, i, text))
            return false;
        audit->counted_up += record->kind == RECORD_LINE &&
                             audit->counted_up + 1 == audit->records &&
                             !audit->settings->is_numbered && may_be_numbered(text, audit->records);
    }
    if (audit->counted_up >= (audit->has_commas ? 3U : 2U)) {
        drop_records(batch, first);
        batch_say(batch, RECORD_REFUSAL, 0,
                  "the lines start with 1, 2 and so on; give --numbered if those are their "
                  "numbers, or --size if they are cards");
        return false;
    }
    if (is_last && preamble->count_line && preamble->count != audit->records && audit->records > 0)
        batch_say(batch, RECORD_REFUSAL, preamble->count_line,
                  "%" PRIu64 " is not the count of the hands, which is %" PRIu64
                  "; if each digit is a card, give --digits",
                  preamble->count, audit->records);
    return true;
}
