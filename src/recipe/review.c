#include "recipe/review.h"
#include "host/cpu.h"
#include "recipe/expression.h"

static void add_qualified(struct list *names, const char *owner, struct list members)
{
    LIST_EACH (const char, member, &members)
        list_add(names, text_format("%s.%s", owner, member));
}

static struct list known_names(const struct recipe *recipe)
{
    struct list names = text_split("name version provider prefix source build jobs link_jobs run_path item", " ");
    add_qualified(&names, "cpu", text_split(CPU_VARIABLES, " "));
    add_qualified(&names, "host", text_split(HOST_FACT_NAMES " " HOST_GPU_SUMMARIES, " "));
    add_qualified(&names, "found", text_split(HOST_FOLDER_NAMES, " "));
    LIST_EACH_IN (const struct variable, variable, recipe_variables(recipe))
        add_qualified(&names, "var", list_of(variable->name, NULL));
    LIST_EACH (const struct recipe_option, option, &recipe->options)
        add_qualified(&names, "option", list_of(option->name, text_format("%s.all", option->name), NULL));
    LIST_EACH (const char, kind, &recipe->tool_kinds)
        add_qualified(&names, kind, host_attribute_names(kind));
    LIST_EACH (const struct recipe_version, version, &recipe->versions)
        LIST_EACH (const struct resource, resource, &version->resources)
            add_qualified(&names, "resource", list_of(resource->name, NULL));
    LIST_EACH (const struct dependency, dependency, &recipe->depends)
        add_qualified(&names, dependency->name, list_of("prefix", "version", NULL));
    return names;
}

struct names {
    struct recipe *recipe;
    struct list known;
};

static const char *look_up_name(void *context, const char *name, const struct node *place)
{
    const struct names *names = context;
    names->recipe->reads_cpu |= recipe_names_cpu(names->recipe, name);
    if (text_listed(&names->known, name))
        return "";
    /* The other members of a dependency are checked by the planner, which has its recipe. */
    if (strchr(name, '.') && recipe_depends_on(names->recipe, text_before(name, ".")))
        return "";
    const char *suggestion = text_suggest(name, &names->known);
    node_error(place, "unknown variable '%s'%s", name, suggestion);
    if (!*suggestion && strchr(name, '.'))
        error_append("A package must be listed under 'depends' before its variables can be used.");
    else if (!*suggestion)
        error_append("To pass the characters '${' on to a shell or to CMake, write '$${'.");
    return NULL;
}

static bool check_options(const struct recipe *recipe)
{
    struct list taken = list_of("prefix", "version", "provider", "external", NULL);
    list_extend(&taken, &recipe->tool_kinds);
    LIST_EACH (const struct recipe_option, option, &recipe->options) {
        if (text_listed(&taken, option->name))
            return fail_at(option->node, "the name '%s' is taken; give the option another", option->name);
        list_add(&taken, option->name);
        if (text_equal(option->type, "choice") && !option->choices.count)
            return fail_at(option->node, "the option '%s' is a choice, so it needs 'choices'", option->name);
        if (option->several && !text_equal(option->type, "int"))
            return fail_at(option->node, "'several' is for an option of the type int");
        if (option->defaults.count > 1 && !text_equal(option->type, "list") && !option->several)
            return fail_at(option->node, "the option '%s' takes one default, not a list", option->name);
        LIST_EACH (const struct node, value, &option->defaults)
            if (!option_is_auto(option) && !strstr(value->text, "${") && !option_normalise(option, value->text))
                return fail_at(value, "the default of '%s': %s", option->name, error_message());
    }
    return true;
}

static bool check_versions(const struct recipe *recipe)
{
    json_t *seen = json_object();
    LIST_EACH (const struct recipe_version, version, &recipe->versions) {
        const char *provider = text_or(version->provider, "");
        const char *label = text_format("%s %s", text_or(version->version, version->probe), provider);
        if (json_object_get(seen, label))
            return fail_at(version->node, "the version %s is listed twice", text_trim(label));
        json_object_set_new(seen, label, json_true());
        if (recipe->providers.count && !text_listed(&recipe->providers, provider))
            return fail_at(version->node, "the provider '%s' is not listed under 'providers'%s", provider,
                           text_suggest(provider, &recipe->providers));
    }
    return true;
}

bool recipe_review(struct recipe *recipe)
{
    struct names names = {recipe, known_names(recipe)};
    const struct variables variables = {.lookup = look_up_name, .context = &names, .exhaustive = true};
    if (text_has_word("host option var resource", recipe->name))
        return fail_at(node_get(recipe->node, "name"), "'%s' is a word of the recipe format; choose another name",
                       recipe->name);
    if (recipe->supplies.count && recipe->depends.count)
        return fail_at(node_get(recipe->node, "supplies"),
                       "a private tool has no 'depends'; it can require other tools");
    return check_options(recipe) && check_versions(recipe) &&
           LIST_ALL(const struct expression, each, &recipe->expressions,
                    expression_evaluate(each->node, each->is_condition, &variables));
}
