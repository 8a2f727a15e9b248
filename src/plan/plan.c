#include "plan/solver.h"

enum { MOST_IN_NOTE = 2 };

/*
 * Tries first to keep the installed versions and to need only what the host has or can install. On failure, `reasons`
 * has those of the strictest search that was free to choose, unless the solver has an error.
 */
bool solver_run(struct solver *solver, const struct request *request, bool may_be_lenient, struct list *reasons)
{
    static const struct solver rounds[] = {{.holds_pins = true, .spares_host = true},
                                           {.holds_pins = true},
                                           {0},
                                           {.holds_pins = true, .may_wait = true},
                                           {.may_wait = true},
                                           {.holds_pins = true, .may_wait = true, .is_lenient = true},
                                           {.may_wait = true, .is_lenient = true}};
    for (size_t round = 0; round < COUNT_OF(rounds); round++) {
        struct list found = {0};
        if ((rounds[round].holds_pins && !request->pins.count) || (rounds[round].may_wait && !may_be_lenient) ||
            (rounds[round].may_wait && !rounds[round].is_lenient && request->may_install))
            continue;
        *solver = (struct solver){request,
                                  solver->catalog,
                                  solver->host,
                                  .holds_pins = rounds[round].holds_pins,
                                  .spares_host = rounds[round].spares_host,
                                  .may_wait = rounds[round].may_wait,
                                  .is_lenient = rounds[round].is_lenient};
        if ((solver->has_error = !graph_build(solver)))
            return false;
        if (search_run(solver, &found) || solver->has_error)
            return !solver->has_error;
        if (!solver->is_lenient)
            *reasons = found;
    }
    return false;
}

/* A line for each reason, with the versions that share it. Those of `implied_package` do not name it. */
struct list reasons_describe(const struct list *reasons, const char *implied_package)
{
    struct list lines = {0};
    LIST_EACH (const struct reason, reason, reasons) {
        struct list labels = {0};
        LIST_EACH (const struct reason, other, reasons)
            if (text_equal(other->package, reason->package) && text_equal(other->text, reason->text))
                text_add_unique(&labels, other->label);
        const char *subject = text_trim(text_format("%s %s", reason->package, text_join(&labels, ", ")));
        bool is_implied = text_equal(reason->package, implied_package);
        text_add_unique(&lines, is_implied ? reason->text : text_format("%s: %s", subject, reason->text));
    }
    return lines;
}

/* A package's own reasons say the most. Others come from trying every version of its dependencies. */
static const char *main_reasons(const struct list *reasons, const char *name, const char *implied_package)
{
    struct list own = LIST_FILTER(const struct reason, reason, reasons, text_equal(reason->package, name));
    struct list lines = reasons_describe(own.count ? &own : reasons, implied_package);
    return text_join_some(&lines, MOST_IN_NOTE, "; ");
}

const char *reasons_first_fix(const struct list *reasons)
{
    const struct reason *first = LIST_FIRST(const struct reason, reason, reasons, reason->fix);
    return first ? first->fix : NULL;
}

void note_rejections(const struct choice *choice, struct plan_item *item, struct list *omissions)
{
    const char *name = choice->recipe->name;
    struct list by_label = {0}, by_option = {0}, by_reason = {0}, fixes = {0};
    LIST_EACH (const struct rejection, rejection, &choice->rejections) {
        const char *why = main_reasons(&rejection->reasons, name, name);
        bool is_chosen_version = rejection->candidate->entry == choice->candidate->entry &&
                                 text_equal(rejection->candidate->prefix, choice->candidate->prefix);
        if (!is_chosen_version)
            pairs_set(&by_label, candidate_label(rejection->candidate), why);
        LIST_EACH (const struct pair, option, &rejection->candidate->auto_options)
            if (is_chosen_version && text_equal(option->value, "true") &&
                text_equal(pairs_get(&choice->options, option->name), "false")) {
                pairs_set(&by_option, option->name, why);
                pairs_set(&fixes, option->name, text_or(reasons_first_fix(&rejection->reasons), ""));
            }
    }
    LIST_EACH (const struct pair, version, &by_label) {
        const char *others = pairs_get(&by_reason, version->value);
        pairs_set(&by_reason, version->value, others ? text_format("%s, %s", others, version->name) : version->name);
    }
    LIST_EACH (const struct pair, group, &by_reason)
        list_add(&item->details, text_format("passed over %s: %s", group->value, group->name));
    LIST_EACH (const struct pair, option, &by_option) {
        list_add(&item->notes, text_format("option %s is off: %s", option->name, option->value));
        list_add(omissions, NEW_WITH(struct omission, name, option->name, option->value,
                                     text_or(pairs_get(&fixes, option->name), NULL)));
    }
}

static bool instantiate_all(struct solver *solver, struct plan *plan)
{
    struct list chosen = LIST_FILTER(struct choice, choice, &solver->choices, choice->candidate);
    return LIST_ALL(struct choice, choice, &chosen, instantiate(choice, plan));
}

/* Whether this host can have all of a request. If not, and the solver has no error, `why` says so for its package. */
static bool can_have(struct solver *solver, const struct request *request, struct omission *why)
{
    struct list reasons = {0};
    struct plan plan = {0};
    if (solver_run(solver, request, false, &reasons))
        return true;
    why->reason = main_reasons(&reasons, why->package, NULL);
    why->fix = reasons_first_fix(&reasons);
    if (solver->has_error || !request->offline || !request->has_caches ||
        !solver_run(solver, request, true, &reasons) || !instantiate_all(solver, &plan))
        return false;
    if (LIST_ANY(const struct plan_item, item, &plan.items, item->action == ACTION_BUILD && item->missing.count))
        return false;
    why->reason = text_format(
        "--offline allows no download, and no cache can supply it; 'plan %s' with the same options says why",
        why->package);
    return plan_is_local(&plan, request);
}

/* The recipes that offer themselves on this host and that the request does not name, as specs. */
static bool list_offered(const struct solver *solver, const struct request *request, struct list *offered)
{
    struct request all = *request;
    all.specs = LIST_MAP(struct recipe, recipe, &solver->catalog->recipes, NEW_WITH(struct pair, recipe->name, ""));
    struct solver offers = {.request = &all, .catalog = solver->catalog, .host = solver->host};
    if (!graph_build(&offers))
        return false;
    LIST_EACH (const struct pair, spec, &all.specs) {
        struct choice *choice = graph_find(&offers, spec->name);
        if (!pairs_get(&request->specs, spec->name) && !choice->recipe->supplies.count &&
            scope_holds(choice, choice->recipe->offer))
            list_add(offered, spec);
    }
    return !offers.has_error;
}

static bool add_offered(struct solver *solver, struct request *request, struct plan *plan)
{
    struct list offered = {0};
    struct omission why = {.package = ""};
    if (!list_offered(solver, request, &offered))
        return false;
    struct request larger = *request;
    larger.specs = list_join(&request->specs, &offered);
    if (can_have(solver, &larger, &why)) {
        *request = larger;
        return true;
    }
    /* If what was named cannot be had either, that is what the user must hear. */
    if (solver->has_error || !can_have(solver, request, &why))
        return !solver->has_error;
    LIST_EACH (const struct pair, spec, &offered) {
        struct list one = list_of(spec, NULL);
        larger.specs = list_join(&request->specs, &one);
        why.package = spec->name;
        if (can_have(solver, &larger, &why)) {
            *request = larger;
            continue;
        }
        if (solver->has_error)
            return false;
        list_add(&plan->notes, text_format("left out %s: %s", spec->name, why.reason));
        list_add(&plan->omissions, NEW_COPY(struct omission, &why));
    }
    return true;
}

static bool plan_request(struct solver *solver, struct request request, struct plan *plan)
{
    struct list reasons = {0};
    *plan = (struct plan){0};
    if (request.all_offered && !add_offered(solver, &request, plan))
        return false;
    if (!solver_run(solver, &request, true, &reasons))
        return !solver->has_error && refuse_request(solver, &request, &reasons);
    plan->specs = request.specs;
    plan->options = request.options;
    return instantiate_all(solver, plan);
}

/* The packages that the plan does without, though the request gives them several numbers. As specs. */
static struct list unmet_sets(const struct request *request, const struct catalog *catalog, const struct plan *plan)
{
    struct list specs = {0};
    LIST_EACH (const struct pair, setting, &request->options) {
        const char *name = text_before(setting->name, ".");
        if (text_split(option_numbers(catalog, setting), ",").count > 1 && !package_find(&plan->packages, name) &&
            LIST_ANY(const struct omission, each, &plan->omissions,
                     text_equal(text_or(each->option, each->package), name)))
            pairs_set(&specs, name, "");
    }
    return specs;
}

bool plan_make(const struct request *given, const struct catalog *catalog, struct host *host, struct plan *plan)
{
    struct solver solver = {.catalog = catalog, .host = host};
    if (!plan_request(&solver, *given, plan))
        return false;
    /* Whoever names a set of GPUs wants a toolkit for them all, or to hear that there is none. */
    struct request insisting = *given;
    struct list unmet = unmet_sets(given, catalog, plan);
    insisting.specs = list_join(&given->specs, &unmet);
    if (unmet.count && !plan_request(&solver, insisting, plan))
        return false;
    struct list specs = plan->specs;
    plan->specs = LIST_FILTER(const struct pair, spec, &specs, given->all_offered || !list_holds(&unmet, spec));
    return true;
}

bool plan_has_work(const struct plan *plan)
{
    return LIST_ANY(const struct plan_item, item, &plan->items, item->action != ACTION_KEEP);
}

const struct plan_item *plan_item_of(const struct plan *plan, const struct package *package)
{
    return LIST_FIRST(const struct plan_item, item, &plan->items, item->package == package);
}

bool plan_is_local(const struct plan *plan, const struct request *request)
{
    return LIST_ALL(const struct plan_item, item, &plan->items,
                    item->action != ACTION_BUILD || LIST_ALL(struct input, input, &item->package->inputs,
                                                             request->is_local(input->source, request->context)));
}
