#include "cli/stream/evidence.h"

#include "cli/input/other_fields.h"

enum { ANSWERS_WATCHED = 16 };

void evidence_begin_file(struct evidence *evidence, const struct input_settings *settings)
{
    evidence->is_target_settled = !settings->needs_answers || settings->has_stated_target;
    evidence->answers_to_watch =
        settings->needs_answers && !settings->paths[ROLE_ANSWER] ? ANSWERS_WATCHED : 0;
    buffer_clear(&evidence->suspect);
    buffer_clear(&evidence->rival);
}

void evidence_free(struct evidence *evidence)
{
    buffer_free(&evidence->suspect);
    buffer_free(&evidence->rival);
}

bool evidence_is_complete(const struct evidence *evidence)
{
    return evidence->is_target_settled && evidence->answers_to_watch == 0;
}

static const char *other_fields_of(struct job *job)
{
    return job->kind == RECORD_JSON ? json_reader_other_fields(&job->json)
                                    : job->fields.by_role[OTHER_FIELDS];
}

static tf24_error refuse(struct job *job, const char *before, struct span name, const char *after)
{
    struct buffer shown = {0};
    const tf24_error error = job_refuse(job, "%s%s%s", before, shell_word(&shown, name), after);
    buffer_free(&shown);
    return error;
}

tf24_error evidence_check_answer_field(struct job *job)
{
    static const char advice[] =
        "two fields could be the answer; give --field answer=answer or --field answer=";
    struct evidence *evidence = job->evidence;
    if (!evidence || job->options->input.paths[ROLE_ANSWER])
        return TF24_OK;
    const bool is_watched = evidence->answers_to_watch > 0;
    if (is_watched)
        evidence->answers_to_watch--;
    if (evidence->rival.length > 0)
        return refuse(job, advice, must_have_span(&evidence->rival), "");
    const char *others = other_fields_of(job);
    for (struct other_field field; other_fields_next(&others, &field);) {
        tf24_text_kind kind = TF24_TEXT_PROSE;
        const tf24_error error = field.is_number ? TF24_OK
                                                 : tf24_classify(job->solver, field.text.start,
                                                                 span_length(field.text), &kind);
        if (error)
            return error;
        if (kind == TF24_TEXT_ON_HAND && is_watched)
            buffer_add_span(&evidence->rival, field.name);
        if (kind == TF24_TEXT_ON_HAND)
            return refuse(job, advice, field.name, "");
    }
    return TF24_OK;
}

/* Whether the text is that number, which is written in lowest terms. A table may write 10 as 10.0.
 */
static bool is_same_number(struct span text, const char *number)
{
    text = span_trim(text);
    if (!span_skip(&text, number))
        return false;
    if (span_skip(&text, ".") || span_skip(&text, ",0"))
        while (span_skip(&text, "0"))
            continue;
    return span_is_empty(text);
}

/* The name of a field that holds the answer's value. It starts at NULL if there is none. */
static struct span field_with_value(struct job *job, const char *only_name)
{
    const char *others = other_fields_of(job);
    for (struct other_field field; other_fields_next(&others, &field);)
        if (field.is_number && (!only_name || span_is(field.name, only_name)) &&
            is_same_number(field.text, number_text(job->solver, tf24_answer_value(job->solver))))
            return field.name;
    return (struct span){NULL, NULL};
}

tf24_error evidence_check_target(struct job *job)
{
    struct evidence *evidence = job->evidence;
    if (!evidence || (evidence->is_target_settled && evidence->suspect.length == 0))
        return TF24_OK;
    if (tf24_has_own_target(job->solver) || !tf24_answer_is_sound(job->solver)) {
        if (!evidence->is_target_settled)
            evidence->is_target_settled = tf24_has_own_target(job->solver);
        return TF24_OK;
    }
    const bool makes_target = mpq_equal(tf24_answer_value(job->solver), tf24_target(job->solver));
    const struct span name = field_with_value(
        job, evidence->is_target_settled ? must_have_text(&evidence->suspect) : NULL);
    if (makes_target && !evidence->is_target_settled) {
        evidence->is_target_settled = true;
        buffer_add_span(&evidence->suspect, name.start ? name : span_of(""));
    }
    return makes_target || !name.start ? TF24_OK
                                       : refuse(job,
                                                "there is no target, and the answer comes to the "
                                                "number in another field; give "
                                                "--field target=",
                                                name, " if that is the target, or else -t 24");
}
