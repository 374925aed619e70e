#include "cli/input/pick.h"

tf24_text_kind picker_classify(const struct picker *picker, struct span text)
{
    tf24_text_kind kind = TF24_TEXT_PROSE;
    if (tf24_classify(picker->solver, text.start, span_length(text), &kind) == TF24_ERROR_MEMORY)
        out_of_memory();
    return kind;
}

/* A list of lists is one list of samples. */
static void add_samples(struct picker *picker, struct field *field)
{
    if (field->kind != FIELD_LIST || is_chat(field)) {
        field_list_add(&picker->of[ROLE_ANSWER], field);
        return;
    }
    picker->has_samples = true;
    FOR_EACH_MEMBER (item, field)
        if (!is_thinking(item))
            add_samples(picker, item);
}

/* If each sample is one step on a part of the hand, they are the working of one answer. */
static void join_steps(struct picker *picker)
{
    struct buffer *working = &picker->reply.text;
    buffer_clear(working);
    for (size_t i = 0; i < picker->of[ROLE_ANSWER].count; i++) {
        const struct field *item = picker->of[ROLE_ANSWER].items[i];
        if (!item || item->kind != FIELD_STRING ||
            !tf24_is_partial_step(picker->solver, item->text.start, span_length(item->text)))
            return;
        buffer_add_text(working, i > 0 ? "\n" : "");
        buffer_add_span(working, item->text);
    }
    picker_give(picker, ROLE_ANSWER, must_have_span(working));
    picker->has_samples = false;
}

struct input_fault picker_list_answers(struct picker *picker)
{
    struct field_list *answers = &picker->of[ROLE_ANSWER];
    if (!picker->has_samples)
        add_samples(picker, answers->items[--answers->count]);
    if (answers->count == 0)
        return RECORD_FAULT("the list of answers is empty");
    if (picker->has_samples)
        join_steps(picker);
    return NO_FAULT;
}

struct input_fault picker_read_answer(struct picker *picker, size_t index, struct reply *reply)
{
    struct field *field = picker->of[ROLE_ANSWER].items[index];
    *reply = (struct reply){span_of(""), span_of("")};
    if (!field && picker->has_samples)
        return RECORD_FAULT(
            formatted(&picker->cause, "sample %zu lacks the field for the answer", index));
    if (field && field->kind == FIELD_BOOLEAN && !picker->layout->settings->takes_verdicts)
        return FILE_FAULT("the answer is true or false; give --verdicts if that is a verdict");
    return field ? chat_read_reply(field, &picker->reply, reply) : NO_FAULT;
}
