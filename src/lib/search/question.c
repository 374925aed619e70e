#include "lib/search/question.h"

#include "lib/search/closest.h"
#include "lib/search/core.h"
#include "lib/search/forms.h"
#include "lib/search/helpers.h"
#include "lib/search/parts.h"
#include "lib/search/search.h"
#include "lib/search/worker.h"

enum { LARGEST_SIMPLIFIED_PART = 5, NEIGHBOURS_TRIED = 8 };

void search_init(struct search *search, const struct settings *settings)
{
    *search = (struct search){.settings = settings};
    worker_init(&search->main, search);
}

void search_free(struct search *search)
{
    worker_free(&search->main);
}

void search_release(struct search *search)
{
    helpers_free(search);
    worker_reset(&search->main);
}

/* With no negative card or target, turning each negative step round keeps a solution's core and
 * makes it simpler, and no negative value is nearest to a positive target. */
static bool negatives_are_useless(const struct rules *rules, const struct question *question)
{
    if (mpq_sgn(question->cards[0]) < 0)
        return false;
    return !(rules->operators & TF24_SUBTRACT) ||
           ((rules->operators & TF24_ADD) &&
            mpq_sgn(question->target) >= (question->closest ? 1 : 0));
}

static bool fractions_cannot_arise(const struct rules *rules, const struct question *question)
{
    if (rules->operators & TF24_DIVIDE)
        return false;
    for (size_t i = 0; i < question->size; i++)
        if (!rational_is_whole(question->cards[i]))
            return false;
    return true;
}

static bool set_up(struct search *search, const struct question *question)
{
    search->rules = search->settings->rules;
    search->rules.no_negatives |= negatives_are_useless(&search->rules, question);
    search->rules.no_fractions |= fractions_cannot_arise(&search->rules, question);
    search->moves = rules_moves(&search->rules);
    search->budget.limit = search->settings->memory;
    if (search->budget.used > search->budget.limit / 2) {
        /* The blocks kept from the last hand were taken under a larger budget. */
        arena_free(&search->main.arena);
        arena_free(&search->main.scratch);
    }
    search->share_done = 0;
    atomic_init(&search->cores, NULL);
    search->size = question->size;
    for (size_t i = 0; i < question->size; i++) {
        search->cards[i] = (struct form){.value = question->cards[i], .branch = i, .numbers = 1};
        search->lanes[i] = lane_of(question->cards[i]);
    }
    search->main.keep = question->keep;
    return parts_create(search);
}

static const struct form *find_one(struct search *search, enum keep keep, mpq_srcptr value)
{
    const struct form *best = NULL;
    for (size_t i = parts_first_root(search); i < search->part_count && !search->main.error; i++) {
        struct part *part = search->by_size[i];
        if (best && (search->main.keep == KEEP_FIRST || part->size > best->numbers))
            break;
        search->main.keep = part->size <= LARGEST_SIMPLIFIED_PART ? keep : KEEP_FIRST;
        const struct form *form = search_root(search, part, value);
        if (form && (!best || form_compare(form, best) < 0))
            best = form;
    }
    return best;
}

/* In whole-number play the candidates are known, and one of the first few is usually in reach. */
static const struct form *find_neighbour(struct search *search, const struct question *question,
                                         mpq_ptr neighbour)
{
    const struct form *form = NULL;
    for (long i = 2; i < 2 + NEIGHBOURS_TRIED && !form && !search->main.error; i++) {
        mpq_set_si(neighbour, i % 2 == 0 ? -(i / 2) : i / 2, 1);
        mpq_add(neighbour, neighbour, question->target);
        if (rules_allow(&search->rules, neighbour))
            form = find_one(search, question->keep, neighbour);
    }
    return form;
}

static const struct form *find_nearest(struct search *search, const struct question *question)
{
    mpq_t nearest;
    mpq_init(nearest);
    const struct form *form = NULL;
    if (search->rules.no_fractions && !search->settings->tuning.plain)
        form = find_neighbour(search, question, nearest);
    if (!form && closest_value(nearest, search, question->target))
        form = find_one(search, question->keep, nearest);
    mpq_clear(nearest);
    return form;
}

static void ask_for_one(struct search *search, const struct question *question,
                        struct findings *findings)
{
    const struct form *form = find_one(search, question->keep, question->target);
    findings->solvable = form != NULL;
    if (!form && question->closest)
        form = find_nearest(search, question);
    findings->forms = form ? worker_take(&search->main, sizeof(struct form *)) : NULL;
    if (findings->forms)
        findings->forms[findings->count++] = form;
}

/* Returns how many cores had no solution before. */
static size_t elect_simplest(struct worker *worker, struct form *forms)
{
    size_t new_cores = 0;
    for (struct form *form = forms; form && worker_work(worker, WORK_OF_EXACT_STEP);
         form = form->next) {
        struct core *core = form_core(worker, form);
        if (!core)
            break;
        new_cores += !core->simplest;
        if (!core->simplest || form_compare(form, core->simplest) < 0)
            core->simplest = form;
    }
    return new_cores;
}

static size_t count_forms(const struct form *forms)
{
    size_t count = 0;
    for (; forms; forms = forms->next)
        count++;
    return count;
}

static void ask_for_all(struct search *search, const struct question *question,
                        struct findings *findings)
{
    struct worker *worker = &search->main;
    const bool distinct = question->keep == KEEP_DISTINCT;
    const size_t first = parts_first_root(search);
    const size_t roots = search->part_count - first;
    struct form **lists = worker_take(worker, roots * sizeof(struct form *));
    size_t count = 0;
    for (size_t i = 0; lists && i < roots && !worker->error; i++) {
        lists[i] = search_root(search, search->by_size[first + i], question->target);
        count += distinct ? elect_simplest(worker, lists[i]) : count_forms(lists[i]);
    }
    findings->forms = worker_take(worker, count * sizeof(struct form *));
    if (!lists || !findings->forms || worker->error)
        return;
    for (size_t i = 0; i < roots; i++)
        for (const struct form *form = lists[i]; form; form = form->next)
            if (!distinct || form->core->simplest == form)
                findings->forms[findings->count++] = form;
    findings->solvable = count > 0;
}

/* Returns whether a failed attempt can be repeated on better terms. */
static bool prepare_retry(struct search *search)
{
    if (search->main.modulus_failed) {
        modulus_init(&search->modulus, modulus_next_prime(&search->modulus));
    } else if (search->main.error == TF24_ERROR_MEMORY && atomic_load(&search->budget.reached) &&
               !search->frugal) {
        search->frugal = true;
    } else {
        return false;
    }
    search_release(search);
    return true;
}

tf24_error search_ask(struct search *search, const struct question *question,
                      struct findings *findings)
{
    const uint64_t chosen_prime = search->settings->tuning.modulus;
    const uint64_t prime = chosen_prime != 0 ? chosen_prime : USUAL_PRIME;
    if (search->modulus.prime != prime)
        modulus_init(&search->modulus, prime);
    search->frugal = false;
    search->deadline = 0;
    atomic_init(&search->budget.reached, false);
    do {
        *findings = (struct findings){0};
        if (!set_up(search, question))
            continue;
        if (question->keep == KEEP_FIRST || question->keep == KEEP_SIMPLEST)
            ask_for_one(search, question, findings);
        else
            ask_for_all(search, question, findings);
    } while (search->main.error && prepare_retry(search));
    return search->main.error;
}
