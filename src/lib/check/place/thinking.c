#include "lib/check/place/thinking.h"

#include "lib/check/tokens/marks.h"

struct mark_finder {
    struct span rest;
    const char *keys[THINKING_KEYS]; /* where each next stands; NULL until it has been sought */
};

/* Returns where the next mark starts, and steps over it. At the end, its style is THINKING_NONE. */
static const char *next_mark(struct mark_finder *finder, struct thinking_mark *mark)
{
    struct span *rest = &finder->rest;
    for (;;) {
        size_t next = 0;
        for (size_t i = 0; i < THINKING_KEYS; i++) {
            if (!finder->keys[i] || finder->keys[i] < rest->start)
                finder->keys[i] = span_find(*rest, thinking_keys[i].text);
            next = finder->keys[i] < finder->keys[next] ? i : next;
        }
        const char *const key = finder->keys[next];
        *mark = (struct thinking_mark){THINKING_NONE, false};
        if (key == rest->end)
            return key;
        const size_t before = SMALLER(thinking_keys[next].most_before, (size_t)(key - rest->start));
        for (rest->start = key - before; rest->start <= key; rest->start++) {
            const char *start = rest->start;
            if ((*mark = marks_read_thinking(rest)).style)
                return start;
        }
    }
}

/* With its special tokens stripped, gpt-oss starts as "analysisWe need". */
static bool starts_with_analysis(struct span reply)
{
    return span_length(reply) > strlen("analysis") && *reply.start == 'a' &&
           span_skip(&reply, "analysis") &&
           (to_lower(*reply.start) != *reply.start || is_digit(*reply.start));
}

static void blank_out(struct checker *checker, struct span reply, struct span thinking)
{
    struct buffer *copy = &checker->without_thinking;
    if (copy->length == 0)
        buffer_add_span(copy, reply);
    if (!checker_check_buffer(checker, copy))
        return;
    char *start = copy->bytes + (thinking.start - reply.start);
    memset(start, ' ', span_length(thinking));
    *start = '\n';
}

struct visible_text thinking_remove(struct checker *checker, struct span reply)
{
    struct span shown = span_trim(reply);
    struct mark_finder finder = {.rest = shown};
    enum thinking_style open = checker->grading->starts_in_thinking ? THINKING_OPENED_BY_PROMPT
                               : starts_with_analysis(shown)        ? THINKING_IN_ANALYSIS_CHANNEL
                                                                    : THINKING_NONE;
    const char *opened_at = shown.start;
    struct buffer *copy = &checker->without_thinking;
    buffer_clear(copy);
    for (struct thinking_mark mark; checker_add_work(checker, 1);) {
        const char *start = next_mark(&finder, &mark);
        if (!mark.style)
            break;
        if (!open && !mark.closes) {
            open = mark.style;
            opened_at = start;
        } else if (mark.closes &&
                   (!open || mark.style == open || open == THINKING_OPENED_BY_PROMPT)) {
            if (open && opened_at != shown.start)
                blank_out(checker, reply, (struct span){opened_at, finder.rest.start});
            else
                shown.start = finder.rest.start;
            open = THINKING_NONE;
        }
    }
    shown.end = open ? opened_at : shown.end;
    const size_t offset = (size_t)(shown.start - reply.start);
    const char *start = (copy->length > 0 ? copy->bytes : reply.start) + offset;
    return (struct visible_text){
        {start, start + span_length(shown)}, offset, open != THINKING_NONE};
}

bool thinking_is_opened_by(struct span prompt)
{
    enum { LONGEST_OPENING = 64 };
    prompt = span_trim(prompt);
    struct mark_finder finder = {
        .rest = {prompt.end - SMALLER(span_length(prompt), LONGEST_OPENING), prompt.end}};
    for (struct thinking_mark mark; next_mark(&finder, &mark), mark.style;)
        if (span_is_empty(finder.rest))
            return !mark.closes;
    return false;
}
