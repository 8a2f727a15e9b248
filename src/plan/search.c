/*
 * Dependents are decided before their dependencies, so that a shared one such as a CUDA toolkit is chosen to suit them
 * all. A failure names the choices that it follows from, and the search jumps straight back to the latest of those.
 */
#include "plan/solver.h"

enum { MOST_ATTEMPTS = 200000, MOST_REASONS = 200 };

struct dead_end {
    struct list culprits; /* struct choice */
    struct list reasons;  /* struct reason */
};

bool reject(struct choice *choice, const char *format, ...)
{
    choice->solver->reason = FORMATTED(format);
    return false;
}

static void add_reasons(struct list *reasons, const struct list *more)
{
    LIST_EACH (const struct reason, new, more)
        if (reasons->count < MOST_REASONS &&
            !LIST_ANY(const struct reason, old, reasons,
                      text_equal(old->package, new->package) && text_equal(old->label, new->label) &&
                          text_equal(old->text, new->text)))
            list_add(reasons, new);
}

/* Notes the last rejection and the choices that it follows from. Always false. */
static bool blame(struct choice *choice, struct dead_end *dead_end)
{
    const char *label = choice->candidate ? candidate_label(choice->candidate) : "";
    const char *text = choice->solver->reason, *fix = strchr(text, '\n');
    list_add(&dead_end->reasons, NEW_WITH(struct reason, choice->recipe->name, label, text_before(text, "\n"),
                                          fix ? text_or(fix + 1, NULL) : NULL));
    list_add(&choice->solver->involved, choice);
    LIST_EACH (const struct choice, culprit, &choice->solver->involved)
        list_add_unique(&dead_end->culprits, culprit);
    return false;
}

/* Those that the user, its candidate and its dependents ask for. */
bool search_take_options(struct choice *choice)
{
    const char *name = choice->recipe->name;
    struct list fixed = list_join(&choice->set_options, &choice->candidate->auto_options);
    choice->options = choice->solver->involved = (struct list){0};
    LIST_EACH (const struct edge, edge, &choice->needed_by) {
        const char *range = edge->dependency->range, *dependent = edge->from->recipe->name;
        bool is_in_range = !range || version_in_range(choice->candidate->version, range);
        if (edge->dependency->options || !is_in_range)
            list_add(&choice->solver->involved, edge->from);
        LIST_EACH_IN (const struct pair, demand, scope_demands(edge)) {
            const char *other = pairs_get(&fixed, demand->name);
            if (!recipe_find_option(choice->recipe, demand->name))
                return reject(choice, "%s needs the option %s.%s, which its recipe lacks", dependent, name,
                              demand->name);
            if (other && !text_equal(other, demand->value))
                return reject(choice, "%s needs %s.%s=%s, not %s", dependent, name, demand->name, demand->value, other);
            pairs_set(&fixed, demand->name, demand->value);
        }
        if (!is_in_range)
            return reject(choice, "%s %s needs %s %s", dependent, edge->from->candidate->version, name,
                          version_range_describe(range));
    }
    LIST_EACH (const struct recipe_option, option, &choice->recipe->options) {
        const char *value = pairs_get(&fixed, option->name);
        pairs_set(&choice->options, option->name, value ? value : scope_base_option(choice, option));
    }
    return true;
}

static void link_dependencies(struct choice *choice)
{
    struct list edges = {0};
    LIST_EACH (const struct dependency, dependency, &choice->recipe->depends) {
        if (!scope_holds(choice, dependency->when))
            continue;
        struct edge *edge = NEW_WITH(struct edge, choice, graph_find(choice->solver, dependency->name), dependency);
        list_add(&edge->to->needed_by, edge);
        list_add(&edges, edge);
    }
    choice->needs = edges;
}

static void undo(struct choice *choice, size_t settled_count)
{
    struct solver *solver = choice->solver;
    LIST_EACH (const struct edge, edge, &choice->needs)
        edge->to->needed_by.count--;
    while (solver->settled.count > settled_count) {
        struct choice *unsettled = solver->settled.items[--solver->settled.count];
        unsettled->is_settled = false;
        unsettled->tools = (struct list){0};
    }
    choice->needs = (struct list){0};
    choice->candidate = NULL;
}

static bool is_ready_to_settle(const struct choice *choice)
{
    return LIST_ALL(const struct edge, edge, &choice->needs, edge->to->is_settled);
}

/* Checks a decided choice as far as it can be. Settling it may let its dependents settle in turn. */
static bool check(struct choice *choice, struct dead_end *dead_end)
{
    if (choice->is_settled)
        return true;
    choice->solver->involved = (struct list){0};
    if (!is_ready_to_settle(choice))
        return constraints_check_early(choice) || blame(choice, dead_end);
    if (!constraints_settle(choice))
        return blame(choice, dead_end);
    list_add(&choice->solver->settled, choice);
    return LIST_ALL(const struct edge, edge, &choice->needed_by,
                    !is_ready_to_settle(edge->from) || check(edge->from, dead_end));
}

static bool try_candidate(struct choice *choice, struct dead_end *dead_end)
{
    if (!search_take_options(choice))
        return blame(choice, dead_end);
    link_dependencies(choice);
    return check(choice, dead_end) &&
           LIST_ALL(const struct edge, edge, &choice->needed_by, check(edge->from, dead_end));
}

/* Decides those of the first `count` choices that are needed, from the last one down. */
static bool decide(struct solver *solver, size_t count, struct dead_end *dead_end)
{
    struct choice *choice;
    do {
        if (!count)
            return true;
        choice = solver->choices.items[--count];
    } while (!choice->wanted && !choice->needed_by.count);
    struct list candidates = {0};
    size_t settled_count = solver->settled.count;
    solver->has_error = solver->has_error || !candidates_list(choice, &candidates);
    choice->rejections = solver->involved = (struct list){0};
    const char *locked = choice->pin && choice->pin->strict ? choice->pin->version : NULL;
    solver->reason = locked ? text_format("the locked version %s is not to be had here", locked)
                            : text_format("this host has none\n%s", text_or(choice->recipe->if_absent, ""));
    if (!candidates.count)
        blame(choice, dead_end);

    LIST_EACH (const struct candidate, candidate, &candidates) {
        if (++solver->attempts == MOST_ATTEMPTS)
            solver->has_error =
                !fail("no plan was found in %d attempts\nName the versions that you want.", MOST_ATTEMPTS);
        if (solver->has_error)
            return false;
        struct dead_end deeper = {0};
        choice->candidate = candidate;
        if (try_candidate(choice, &deeper) && decide(solver, count, &deeper))
            return true;
        undo(choice, settled_count);
        if (!list_holds(&deeper.culprits, choice)) {
            *dead_end = deeper;
            return false;
        }
        list_add(&choice->rejections, NEW_WITH(struct rejection, candidate, deeper.reasons));
        LIST_EACH (const struct choice, culprit, &deeper.culprits)
            list_add_unique(&dead_end->culprits, culprit);
        add_reasons(&dead_end->reasons, &deeper.reasons);
    }
    /* Without its first dependent it might not be needed, and one that demands options has narrowed its candidates. */
    LIST_EACH (const struct edge, edge, &choice->needed_by)
        if ((!edge_index && !choice->wanted) || edge->dependency->options)
            list_add(&dead_end->culprits, edge->from);
    return false;
}

bool search_run(struct solver *solver, struct list *reasons)
{
    struct dead_end dead_end = {0};
    bool found = decide(solver, solver->choices.count, &dead_end);
    *reasons = dead_end.reasons;
    if (found)
        *reasons = (struct list){0};
    return found && private_agree(solver, reasons) && !solver->has_error;
}
