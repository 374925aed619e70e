/* A solver's life, its errors and its options. */
#include "lib/api/solver.h"

#include "lib/check/grade/solvability.h"
#include "lib/text/fold.h"

#include <stdlib.h>

const char *tf24_version(void)
{
    return PACKAGE_VERSION;
}

tf24_solver *tf24_solver_new(void)
{
    tf24_solver *solver = calloc(1, sizeof *solver);
    if (!solver || !(solver->engine = engine_new(&solver->settings))) {
        free(solver);
        return NULL;
    }
    solver->settings = (struct settings){.rules.operators = ARITHMETIC,
                                         .threads = 1,
                                         .memory = TF24_DEFAULT_MEMORY,
                                         .cancelled = &solver->cancelled};
    solver->grading.extracts = solver->grading.backtracks = true;
    puzzle_init(&solver->puzzle);
    for (size_t i = 0; i < COUNT_OF(solver->scratch); i++)
        mpq_init(solver->scratch[i]);
    return solver;
}

void tf24_solver_free(tf24_solver *solver)
{
    if (!solver)
        return;
    puzzle_free(&solver->puzzle);
    engine_free(solver->engine);
    checker_free(solver->checker);
    buffer_free(&solver->message.text);
    buffer_free(&solver->grading.label);
    buffer_free(&solver->folded);
    buffer_free(&solver->solution_text);
    buffer_free(&solver->number_text);
    for (size_t i = 0; i < COUNT_OF(solver->scratch); i++)
        mpq_clear(solver->scratch[i]);
    free(solver);
}

tf24_error solver_fail(tf24_solver *solver, tf24_error error)
{
    if (error == TF24_ERROR_CANCELLED)
        atomic_store(&solver->cancelled, false);
    if (error == TF24_ERROR_MEMORY || error == TF24_ERROR_TIMEOUT ||
        error == TF24_ERROR_CANCELLED || error == TF24_ERROR_INTERNAL)
        message_set(&solver->message, PHRASE(tf24_error_text(error)));
    return solver->message.text.failed ? TF24_ERROR_MEMORY : error;
}

const char *tf24_message(const tf24_solver *solver)
{
    return solver->message.text.failed ? tf24_error_text(TF24_ERROR_MEMORY)
                                       : buffer_text(&solver->message.text);
}

const char *tf24_message_template(const tf24_solver *solver)
{
    const struct message *message = &solver->message;
    return message->text.failed || message->text.length == 0 ? tf24_message(solver)
                                                             : message->template;
}

const char *tf24_message_argument(tf24_solver *solver, size_t index)
{
    const struct message *message = &solver->message;
    if (message->text.failed || message->text.length == 0 || index >= message->count)
        return NULL;
    buffer_clear(&solver->number_text);
    buffer_add(&solver->number_text, message->text.bytes + message->bounds[index][0],
               message->bounds[index][1] - message->bounds[index][0]);
    return solver_short_text(solver);
}

void tf24_set_progress(tf24_solver *solver, tf24_progress_callback *callback, void *context)
{
    solver->settings.progress = callback;
    solver->settings.progress_context = context;
}

void tf24_cancel(tf24_solver *solver)
{
    atomic_store(&solver->cancelled, true);
}

/* An option is a bool, whose values are 0 and `most`, or an unsigned, or an int64_t. */
#define MEMBER(name) offsetof(tf24_solver, name), sizeof((tf24_solver *)0)->name

static const struct option_row {
    const char *name;
    size_t offset;
    size_t size;
    int64_t least;
    int64_t most;
} option_rows[] = {
    [TF24_OPTION_OPS] = {"ops", MEMBER(settings.rules.operators), 1, ALL_OPERATORS},
    [TF24_OPTION_NO_FRACTIONS] = {"no-fractions", MEMBER(settings.rules.no_fractions), 0, 1},
    [TF24_OPTION_NO_NEGATIVES] = {"no-negatives", MEMBER(settings.rules.no_negatives), 0, 1},
    [TF24_OPTION_SUBSET] = {"subset", MEMBER(settings.rules.subset), 0, 1},
    [TF24_OPTION_CLOSEST] = {"closest", MEMBER(settings.rules.closest), 0, 1},
    [TF24_OPTION_FACES] = {"faces", MEMBER(settings.rules.faces_are_ten), 0, TEN},
    [TF24_OPTION_EXTRACT] = {"extract", MEMBER(grading.extracts), 0, 1},
    [TF24_OPTION_JOBS] = {"jobs", MEMBER(settings.threads), 1, TF24_MAX_JOBS},
    [TF24_OPTION_TIMEOUT_MS] = {"timeout", MEMBER(settings.timeout_ms), 0, INT64_MAX},
    [TF24_OPTION_MEMORY] = {"memory", MEMBER(settings.memory), 1, INT64_MAX},
    [TF24_OPTION_TARGET_LAST] = {"target-last", MEMBER(syntax.is_target_last), 0, 1},
    [TF24_OPTION_DIGITS] = {"digits", MEMBER(syntax.splits_digits), 0, 1},
    [TF24_OPTION_JOIN] = {"join", MEMBER(settings.rules.join), 0, 1},
    [TF24_OPTION_POINTS] = {"points", MEMBER(settings.rules.points), 0, 1},
    [TF24_OPTION_ORDERED] = {"ordered", MEMBER(settings.rules.ordered), 0, 1},
    [TF24_OPTION_MAX] = {"max", MEMBER(settings.rules.max), 0, INT64_MAX},
    [TF24_OPTION_BACKTRACK] = {"backtrack", MEMBER(grading.backtracks), 0, 1},
    [TF24_OPTION_RECURRING] = {"recurring", MEMBER(settings.rules.recurring), 0, 1},
    [TF24_OPTION_ZERO_POWER] = {"zero-power", MEMBER(settings.rules.zero_power), 0, 1},
    [TF24_OPTION_LONE_DIGITS] = {"lone-digits", MEMBER(settings.rules.splits_lone_number), 0, 1},
    [TF24_OPTION_SHEET] = {"sheet", MEMBER(grading.is_sheet), 0, 1},
    [TF24_OPTION_VERDICTS] = {"verdicts", MEMBER(grading.takes_verdicts), 0, 1},
    [TF24_OPTION_IN_THINKING] = {"in-thinking", MEMBER(grading.starts_in_thinking), 0, 1},
    [TF24_OPTION_STRICT] = {"strict", MEMBER(grading.is_strict), 0, 1},
    [TF24_OPTION_REQUIRE] = {"require", MEMBER(grading.required_places), 0,
                             TF24_PLACE_TAG | TF24_PLACE_BOX | TF24_PLACE_LABEL},
};

const char *tf24_option_name(tf24_option option)
{
    return (size_t)option < COUNT_OF(option_rows) ? option_rows[option].name : NULL;
}

bool option_is_rule(tf24_option option)
{
    return option_rows[option].offset - offsetof(tf24_solver, settings.rules) <
           sizeof(struct rules);
}

int64_t tf24_get_option(const tf24_solver *solver, tf24_option option)
{
    if ((size_t)option >= COUNT_OF(option_rows))
        return -1;
    const struct option_row *row = &option_rows[option];
    const void *member = (const char *)solver + row->offset;
    if (row->size == sizeof(bool))
        return *(const bool *)member * row->most;
    return row->size == sizeof(unsigned) ? *(const unsigned *)member : *(const int64_t *)member;
}

static void forget_verdicts(tf24_solver *solver)
{
    engine_forget_verdicts(solver->engine);
    if (solver->checker)
        solvability_forget(solver->checker);
}

tf24_error tf24_set_option(tf24_solver *solver, tf24_option option, int64_t value)
{
    const struct option_row *row =
        (size_t)option < COUNT_OF(option_rows) ? &option_rows[option] : NULL;
    if (!row || value < row->least || value > row->most ||
        (row->size == sizeof(bool) && value % row->most != 0))
        return solver_fail(solver, error_say(&solver->message, TF24_ERROR_ARGUMENT,
                                             "option %s cannot have that value", AS_COUNT(option)));
    if (option_is_rule(option) && value != tf24_get_option(solver, option))
        forget_verdicts(solver);
    if (option == TF24_OPTION_TIMEOUT_MS)
        engine_restart_clock(solver->engine);
    void *member = (char *)solver + row->offset;
    if (row->size == sizeof(bool))
        *(bool *)member = value != 0;
    else if (row->size == sizeof(unsigned))
        *(unsigned *)member = (unsigned)value;
    else
        *(int64_t *)member = value;
    /* A digit can recur only after a point. */
    struct rules *rules = &solver->settings.rules;
    rules->points |= option == TF24_OPTION_RECURRING && rules->recurring;
    rules->recurring &= rules->points;
    return TF24_OK;
}

int64_t tf24_bound(const tf24_solver *solver)
{
    return rules_bound(&solver->settings.rules);
}

bool tf24_allows_irrationals(const tf24_solver *solver)
{
    return rules_allow_irrationals(&solver->settings.rules);
}

tf24_error tf24_set_operators_text(tf24_solver *solver, const char *text)
{
    struct span span = span_of(text);
    unsigned set = 0;
    const tf24_error error = text_fold(&span, &solver->folded)
                                 ? operators_read(&set, span, &solver->message)
                                 : TF24_ERROR_MEMORY;
    return error ? solver_fail(solver, error) : tf24_set_option(solver, TF24_OPTION_OPS, set);
}

/* The year game has the rules that the Math Forum and NCTM published. */
static const struct {
    const char *name;
    struct rules rules;
} presets[] = {
    [TF24_PRESET_CLASSIC] = {"24", {.operators = ARITHMETIC}},
    [TF24_PRESET_COUNTDOWN] = {"countdown",
                               {ARITHMETIC, .no_fractions = true, .no_negatives = true,
                                .subset = true, .closest = true}},
    [TF24_PRESET_KRYPTO] = {"krypto", {ARITHMETIC, .no_fractions = true, .no_negatives = true}},
    [TF24_PRESET_FOUR_FOURS] = {"four-fours",
                                {ARITHMETIC | TF24_POWER | TF24_FACTORIAL | TF24_SQUARE_ROOT,
                                 .join = true, .points = true, .recurring = true,
                                 .splits_lone_number = true}},
    [TF24_PRESET_YEAR] = {"year",
                          {ALL_OPERATORS, .join = true, .points = true, .zero_power = true,
                           .splits_lone_number = true}}};

const char *tf24_preset_name(tf24_preset preset)
{
    return (size_t)preset < COUNT_OF(presets) ? presets[preset].name : NULL;
}

tf24_error tf24_set_preset(tf24_solver *solver, tf24_preset preset)
{
    if ((size_t)preset >= COUNT_OF(presets))
        return solver_fail(solver,
                           error_say(&solver->message, TF24_ERROR_ARGUMENT, "no such preset"));
    solver->settings.rules = presets[preset].rules;
    forget_verdicts(solver);
    return TF24_OK;
}
