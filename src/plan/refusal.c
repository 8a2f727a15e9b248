/* Refusing a request, with the nearest ones that work. */
#include "plan/solver.h"

enum { MOST_LINES = 12, MOST_SUGGESTIONS = 3 };

/* A solved request as command-line arguments, with each version named. */
static const char *spell_request(struct solver *solver, const struct request *original)
{
    struct list words = {0};
    LIST_EACH (const struct pair, spec, &original->specs) {
        const struct choice *choice = graph_find(solver, spec->name);
        list_add(&words, *spec->value ? text_format("%s@%s", spec->name, choice->candidate->version) : spec->name);
    }
    /* Naming a package's version turns the automatic options of its name on, unless they are set. */
    LIST_EACH (const struct choice, choice, &solver->settled)
        LIST_EACH (const struct pair, option, &choice->candidate->auto_options)
            if (text_equal(option->value, "false") && text_is_set(pairs_get(&original->specs, option->name)) &&
                !pairs_get(&original->options, text_format("%s.%s", choice->recipe->name, option->name)))
                list_add(&words, text_format("--set %s.%s=false", choice->recipe->name, option->name));
    LIST_EACH (const struct pair, setting, &original->options) {
        const struct choice *choice = graph_find(solver, text_before(setting->name, "."));
        const char *option = option_name(setting->name), *value = pairs_get(&solver->request->options, setting->name);
        if (!value && choice && choice->candidate && scope_tool(choice, option))
            value = pairs_get(&scope_tool(choice, option)->attributes, "major");
        else if (!value && choice && choice->candidate)
            value = text_equal(option, "provider") ? choice->candidate->provider : pairs_get(&choice->options, option);
        if (text_is_set(value) && text_equal(setting->name, CPU_OPTION))
            list_add(&words, text_format("--cpu %s", value));
        else if (text_is_set(value))
            list_add(&words, text_format("--set %s", text_quote(text_format("%s=%s", setting->name, value))));
    }
    return text_join(&words, " ");
}

/* The request without the version or setting at one position, counted through both lists, or without any. */
static struct request relaxed(const struct request *request, size_t dropped, bool drop_all)
{
    struct request loose = *request;
    size_t count = request->specs.count;
    loose.specs = LIST_MAP(struct pair, spec, &request->specs,
                           drop_all || spec_index == dropped ? NEW_WITH(struct pair, spec->name, "") : spec);
    /* Another CPU is never near: the stack would not run where it is meant to. */
    loose.options = LIST_FILTER(struct pair, option, &request->options,
                                text_equal(option->name, CPU_OPTION) || (!drop_all && count + option_index != dropped));
    return loose;
}

/* Suggests the request with so many neighbouring numbers of one option left out, from each place where that works. */
static void suggest_without(struct solver *solver, const struct request *request, const struct pair *setting,
                            size_t count, struct list *nearest)
{
    struct list numbers = text_split(setting->value, ","), ignored = {0};
    for (size_t first = 0; first + count <= numbers.count && nearest->count < MOST_SUGGESTIONS; first++) {
        /* What a toolkit cannot take together are the oldest and the newest; only a misspelt one lies between. */
        if (count > 1 && first && first + count < numbers.count)
            continue;
        struct list rest = LIST_FILTER(char, each, &numbers, each_index < first || each_index >= first + count);
        struct request smaller = *request;
        smaller.options = list_copy(&request->options);
        pairs_set(&smaller.options, setting->name, text_join(&rest, ","));
        if (solver_run(solver, &smaller, false, &ignored))
            text_add_unique(nearest, spell_request(solver, request));
    }
}

static void suggest_smaller_sets(struct solver *solver, const struct request *request, struct list *nearest)
{
    LIST_EACH (const struct pair, setting, &request->options) {
        const char *numbers = option_numbers(solver->catalog, setting);
        for (size_t count = 1; count < text_split(numbers, ",").count && !nearest->count; count++)
            suggest_without(solver, request, &(struct pair){setting->name, numbers}, count, nearest);
    }
}

bool refuse_request(struct solver *solver, const struct request *request, const struct list *reasons)
{
    struct list nearest = {0}, ignored = {0}, specs = specs_to_texts(&request->specs);
    size_t count = request->specs.count + request->options.count;
    for (size_t dropped = 0; dropped <= count && nearest.count < MOST_SUGGESTIONS; dropped++) {
        if (dropped < request->specs.count && !*((const struct pair *)request->specs.items[dropped])->value)
            continue;
        struct request loose = relaxed(request, dropped, dropped == count);
        if (dropped == request->specs.count)
            suggest_smaller_sets(solver, request, &nearest);
        /* Another version is nearer to what was asked than another setting, which may name the user's GPU. */
        if (dropped >= request->specs.count && nearest.count && (dropped == request->specs.count || dropped == count))
            break;
        if (solver_run(solver, &loose, false, &ignored))
            text_add_unique(&nearest, spell_request(solver, request));
    }
    struct list lines = reasons_describe(reasons, NULL);
    error_set(ERROR_FAILED, "cannot install %s on this host:\n- %s", text_join_some(&specs, MOST_LINES, " "),
              text_join_some(&lines, MOST_LINES, "\n- "));
    if (nearest.count)
        error_append("The nearest that works:\n  accelstack install %s",
                     text_join(&nearest, "\n  accelstack install "));
    else if (reasons_first_fix(reasons))
        error_append("%s", reasons_first_fix(reasons));
    return false;
}
