#include "cli/input/cut.h"

#include "cli/input/markup.h"

/* ---- So many numbers at a time ---- */

struct line_survey {
    size_t numbers;
    bool has_target;
};

static size_t numbers_in_hand(const struct picker *picker)
{
    return picker->layout->settings->size + picker->layout->settings->is_target_last;
}

static bool survey_number(void *context, const char *number)
{
    struct line_survey *survey = context;
    survey->numbers++;
    survey->has_target = *number == '=';
    return !survey->has_target;
}

static struct line_survey survey_line(struct picker *picker, struct span line)
{
    struct line_survey survey = {0};
    tf24_split(picker->solver, picker_copy(picker, line), survey_number, &survey);
    return survey;
}

bool line_has_whole_hands(struct picker *picker, struct span line)
{
    const struct line_survey survey = survey_line(picker, line);
    return survey.has_target ||
           (survey.numbers > 0 && survey.numbers % numbers_in_hand(picker) == 0);
}

static bool gather_number(void *context, const char *number)
{
    struct line_cutter *cutter = context;
    if (cutter->count++ == 0)
        cutter->first_line = cutter->line;
    buffer_add_text(&cutter->numbers, number);
    buffer_add_char(&cutter->numbers, ' ');
    if (cutter->count == numbers_in_hand(cutter->picker)) {
        batch_add(cutter->batch, RECORD_HAND, cutter->first_line, must_have_span(&cutter->numbers));
        buffer_clear(&cutter->numbers);
        cutter->count = 0;
    }
    return true;
}

void cut_lines_finish(struct line_cutter *cutter)
{
    if (cutter->count > 0)
        batch_add_broken(
            cutter->batch, cutter->first_line,
            RECORD_FAULT(formatted(&cutter->numbers, "%zu %s left over, where a hand has %zu",
                                   cutter->count, cutter->count == 1 ? "number is" : "numbers are",
                                   numbers_in_hand(cutter->picker))));
    cutter->count = 0;
    buffer_free(&cutter->numbers);
}

/* A line with its own target is a whole hand. */
static void gather_line(struct line_cutter *cutter, struct span text)
{
    struct picker *picker = cutter->picker;
    if (survey_line(picker, text).has_target) {
        cut_lines_finish(cutter);
        batch_add(cutter->batch, RECORD_HAND, cutter->line, text);
    } else if (tf24_split(picker->solver, picker_copy(picker, text), gather_number, cutter) !=
               TF24_OK) {
        batch_add_broken(cutter->batch, cutter->line, RECORD_FAULT(tf24_message(picker->solver)));
    }
}

/* ---- A record on each line ---- */

/* What was taken off the start of the line may hold its number in a list. */
static void add_item(struct line_cutter *cutter, enum record_kind kind, struct span line,
                     struct span item)
{
    struct span number = {line.start, item.start};
    while (!span_is_empty(number) && is_one_of(*number.start, "(0") &&
           digits_end(number.start + 1, number.end) > number.start + 1)
        number.start++;
    number.end = digits_end(number.start, number.end);
    batch_add(cutter->batch, kind, cutter->line, item);
    if (cutter->picker->layout->settings->keeps_list_numbers && !span_is_empty(number))
        batch_add_text(cutter->batch, number);
}

bool skip_total(struct batch *batch, struct picker *picker, struct span label, size_t line)
{
    if (picker->layout->settings->keeps_totals || !name_is_total(label))
        return false;
    batch_say(batch, RECORD_SKIPPED, line, "skipped %s as a row of totals; --keep-totals reads it",
              quoted(&picker->text, label));
    return true;
}

/* Only text without a digit before its comment can be blank, and the library need see no other. */
static bool is_skipped(struct line_cutter *cutter, struct span text)
{
    struct span label = {text.start, text.start};
    while (label.end < text.end && !is_digit(*label.end) && !is_one_of(*label.end, ",;\t"))
        label.end++;
    const char *first = text.start + strcspn(text.start, "0123456789#\r\n");
    return line_is_markup(text) ||
           (!is_digit(*first) && picker_try_hand(cutter->picker, text) == TEXT_IS_BLANK) ||
           skip_total(cutter->batch, cutter->picker, span_trim(label), cutter->line);
}

static void cut_hand(struct line_cutter *cutter, struct span line)
{
    const struct input_settings *settings = cutter->picker->layout->settings;
    const struct span text = line_without_marker(line, settings);
    if (!is_digit(*text.start) && is_skipped(cutter, text))
        return;
    doubts_count_line(cutter->doubts, cutter->picker, line, text);
    if (settings->size > 0 && !settings->splits_digits && !settings->template)
        gather_line(cutter, text);
    else
        add_item(cutter, RECORD_HAND, line, text);
}

/* A list's number with nothing after it. "3." could be an answer too, except on the third line. */
static bool is_blank_item(const struct line_cutter *cutter, struct span line)
{
    const struct input_settings *settings = cutter->picker->layout->settings;
    const char *mark = digits_end(line.start, line.end);
    if (mark == line.start || mark + 1 != line.end || settings->is_sheet)
        return false;
    return *mark == ')' || (*mark == '.' && !settings->takes_verdicts &&
                            strtoull(line.start, NULL, 10) == cutter->batch->results + 1);
}

static void cut_answer(struct line_cutter *cutter, struct span line)
{
    const struct layout *layout = cutter->picker->layout;
    if (span_is_empty(line) || *line.start == '#' || line_is_markup(line))
        return;
    struct span text = is_blank_item(cutter, line) ? (struct span){line.end, line.end}
                                                   : line_without_marker(line, layout->settings);
    add_item(cutter, RECORD_ANSWER, line,
             layout->has_numbered_answers ? answer_without_number(text) : text);
}

void cut_line(struct line_cutter *cutter, const struct line *line)
{
    cutter->line = line->number;
    if (line->flaw)
        batch_add_broken(cutter->batch, line->number,
                         line->flaw == FLAW_NUL ? NUL_FAULT
                                                : RECORD_FAULT("the line is longer than 1 MiB"));
    else if (cutter->picker->layout->format == FORMAT_HAND_LINES)
        cut_hand(cutter, span_trim(line->text));
    else
        cut_answer(cutter, span_trim(line->text));
}

/* Nearly every line of a big list begins and ends with a digit, and needs no second look. */
void cut_plain_hands(struct line_cutter *cutter, struct lines *lines)
{
    const struct layout *layout = cutter->picker->layout;
    const char *start = lines->rest.start;
    if (layout->format != FORMAT_HAND_LINES || layout->settings->size > 0 ||
        layout->settings->is_numbered || doubts_may_be_numbered(cutter->doubts) ||
        lines->skips_line || (lines->follows_return && *start != '\n'))
        return;
    start += lines->follows_return;
    lines->follows_return = false;
    while (is_digit(*start)) {
        const char after_number = *digits_end(start, lines->rest.end);
        struct span text = {start, start};
        while (*text.end >= ' ' || *text.end == '\t')
            text.end++;
        const char *feed = text.end + (*text.end == '\r');
        if (*feed != '\n' || !is_digit(text.end[-1]) || !is_one_of(after_number, " ,;\t") ||
            span_length(text) > LONGEST_LINE)
            break;
        batch_add(cutter->batch, RECORD_HAND, ++lines->passed, text);
        start = feed + 1;
    }
    lines_take(lines, start);
}
