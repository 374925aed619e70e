#include "cli/commands/step_list.h"

#include "base/rational.h"

void step_add_left(struct buffer *text, tf24_solver *solver, const tf24_step *step)
{
    for (size_t i = 0; i < step->left_count; i++) {
        if (i > 0)
            buffer_add_char(text, ' ');
        /* A whole number looks the same however the hand was typed. */
        if (rational_is_whole(step->left[i]))
            buffer_add_rational(text, step->left[i]);
        else
            buffer_add_text(text, value_text(solver, step->left[i]));
    }
}

static void add_object(struct step_list *list, const tf24_step *step)
{
    struct result *json = &list->steps;
    json->format = RESULT_JSON;
    buffer_add_text(&json->text, json->text.length == 0 ? "[{" : ",{");
    result_string(json, "step", step->text);
    if (!list->is_of_moves)
        result_string(json, "verdict", tf24_step_verdict_name(step->verdict));
    result_json(json, "left", "[");
    for (size_t i = 0; i < step->left_count; i++)
        result_number(json, NULL, list->solver, step->left[i]);
    buffer_add_char(&json->text, ']');
    if (!list->is_of_moves && tf24_get_option(list->solver, TF24_OPTION_BACKTRACK))
        result_count(json, "back", step->back);
    if (list->is_of_moves)
        result_bool(json, "solvable", step->verdict == TF24_STEP_LIVE);
    else if (step->explanation)
        result_string(json, "explanation", step->explanation);
    buffer_add_char(&json->text, '}');
}

bool step_list_add(void *context, const tf24_step *step)
{
    struct step_list *list = context;
    struct buffer *text = &list->result->text;
    if (list->result->format != RESULT_TEXT) {
        add_object(list, step);
        return true;
    }
    buffer_add_char(text, '\n');
    buffer_add_text(text, tf24_step_verdict_name(step->verdict));
    buffer_add_char(text, ' ');
    buffer_add_text(text, step->text);
    buffer_add_text(text, " (");
    buffer_add_text(text, step->explanation ? step->explanation : "left: ");
    if (!step->explanation)
        step_add_left(text, list->solver, step);
    buffer_add_char(text, ')');
    return true;
}

void step_list_finish(struct step_list *list, const char *key)
{
    struct buffer *text = &list->steps.text;
    if (list->result->format != RESULT_TEXT) {
        buffer_add_text(text, text->length == 0 ? "[]" : "]");
        result_json(list->result, key, must_have_text(text));
    }
    result_free(&list->steps);
}
