#include "plan/solver.h"
#include "recipe/review.h"

struct choice *graph_find(const struct solver *solver, const char *name)
{
    const struct recipe *recipe = catalog_find(solver->catalog, name);
    const json_t *position = recipe ? json_object_get(solver->by_name, recipe->name) : NULL;
    return json_is_integer(position) ? solver->choices.items[json_integer_value(position)] : NULL;
}

/* A recipe on the way down from one that was asked for. */
struct visit {
    const struct recipe *recipe;
    const struct visit *from;
};

static bool report_cycle(const struct visit *last, const struct recipe *again, const struct dependency *closing)
{
    const char *names = again->name;
    for (; last && last->recipe != again; last = last->from)
        names = text_format("%s -> %s", last->recipe->name, names);
    return fail_at(closing->node, "a dependency cycle: %s -> %s\nRemove one of these dependencies.", again->name,
                   names);
}

/* Follows every dependency, whatever its condition. */
static bool visit(struct solver *solver, const struct recipe *recipe, const struct visit *from)
{
    const struct visit here = {recipe, from};
    if (graph_find(solver, recipe->name))
        return true;
    json_object_set_new(solver->by_name, recipe->name, json_null());
    LIST_EACH (const struct dependency, dependency, &recipe->depends) {
        const struct recipe *needed = catalog_require(solver->catalog, dependency->name);
        if (!needed)
            return fail_at(dependency->node, "%s", error_message());
        if (json_is_null(json_object_get(solver->by_name, needed->name)))
            return report_cycle(&here, needed, dependency);
        if (!visit(solver, needed, &here))
            return false;
    }
    json_object_set_new(solver->by_name, recipe->name, json_integer((json_int_t)solver->choices.count));
    list_add(&solver->choices, NEW_WITH(struct choice, solver, recipe, .position = solver->choices.count));
    return true;
}

static bool apply_option(struct solver *solver, const struct pair *given)
{
    const char *option = option_name(given->name), *value = given->value;
    const struct recipe *recipe = catalog_require(solver->catalog, text_before(given->name, "."));
    if (!recipe || !option_check(recipe, option, &value))
        return fail_context("%s=%s", given->name, given->value);
    struct choice *choice = graph_find(solver, recipe->name);
    if (choice)
        pairs_set(&choice->set_options, option, value);
    return true;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const struct pair *)a)->name, ((const struct pair *)b)->name);
}

/* The copies in locks and generations cannot be edited, and what is installed must stay usable. */
static bool find_mistakes(struct choice *choice)
{
    const struct recipe *recipe = choice->recipe;
    const struct package *installed = choice->pin ? choice->pin->installed : NULL;
    bool is_copy = recipe->origin == ORIGIN_SNAPSHOT;
    choice->is_accepted = is_copy || (installed && text_equal(installed->recipe_text, recipe->text));
    return is_copy || recipe_find_mistakes(recipe, choice->solver->catalog, choice->is_accepted);
}

bool graph_build(struct solver *solver)
{
    /* The order of the arguments must not change the plan. */
    struct list specs = list_copy(&solver->request->specs);
    list_sort(&specs, by_name);
    solver->by_name = json_object();
    LIST_EACH (const struct recipe, recipe, &solver->catalog->recipes)
        if (recipe->supplies.count && solver->request->tools != TOOLS_HOST && visit(solver, recipe, NULL))
            list_add(&solver->private_tools, graph_find(solver, recipe->name));
    LIST_EACH (const struct pair, spec, &specs) {
        const struct recipe *recipe = catalog_require(solver->catalog, spec->name);
        if (!recipe || !visit(solver, recipe, NULL))
            return false;
        graph_find(solver, recipe->name)->wanted = spec->value;
    }
    LIST_EACH (const struct pin, pin, &solver->request->pins)
        if (graph_find(solver, pin->name))
            graph_find(solver, pin->name)->pin = pin;
    LIST_EACH (const struct own_source, own, &solver->request->own_sources)
        if (graph_find(solver, own->name))
            graph_find(solver, own->name)->own_source = own;
    return LIST_ALL(const struct pair, given, &solver->request->options,
                    text_equal(given->name, CPU_OPTION) || apply_option(solver, given)) &&
           LIST_ALL(struct choice, choice, &solver->choices, find_mistakes(choice));
}
