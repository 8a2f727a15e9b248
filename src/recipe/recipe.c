/* Questions about a recipe that has been read. */
#include "recipe/recipe.h"
#include "host/cpu.h"

enum { MOST_NUMBERS = 32 };

static bool is_word(const char *text, const char *also_allowed)
{
    for (const char *at = text; *at; at++)
        if (!isalnum((unsigned char)*at) && (at == text || !strchr(also_allowed, *at)))
            return false;
    return *text && strlen(text) <= 64;
}

bool recipe_name_is_valid(const char *name)
{
    return is_word(name, "-_+");
}

bool recipe_version_is_valid(const char *version)
{
    return is_word(version, "-_+.~");
}

const struct recipe_option *recipe_find_option(const struct recipe *recipe, const char *name)
{
    return LIST_FIND(const struct recipe_option, &recipe->options, name, name);
}

bool option_is_auto(const struct recipe_option *option)
{
    const struct node *first = option->defaults.count ? option->defaults.items[0] : NULL;
    return text_equal(option->type, "bool") && first && text_equal(first->text, "auto");
}

bool option_has_choices(const struct recipe_option *option)
{
    return text_equal(option->type, "choice") || text_equal(option->type, "list");
}

static const char *normalise_choices(const struct recipe_option *option, struct list words)
{
    struct list chosen = {0};
    LIST_EACH (const char, word, &words) {
        const char *spelled = LIST_FIRST(const char, choice, &option->choices, strcasecmp(choice, word) == 0);
        if (!spelled && option->choices.count)
            return as_null(fail_usage("'%s' is not one of %s%s", word, text_join(&option->choices, ", "),
                                      text_suggest(word, &option->choices)));
        text_add_unique(&chosen, spelled ? spelled : word);
    }
    return text_join(&chosen, ",");
}

static int by_number(const void *a, const void *b)
{
    return COMPARE(strtol(a, NULL, 10), strtol(b, NULL, 10));
}

/* In rising order, so that one set has one spelling. */
static const char *normalise_numbers(const char *value)
{
    struct list words = text_split(value, ",; "), numbers = {0};
    if (!words.count || words.count > MOST_NUMBERS)
        return as_null(fail_usage("this takes 1 to %d whole numbers, joined by commas", MOST_NUMBERS));
    LIST_EACH (const char, word, &words) {
        const char *number = option_normalise(&(struct recipe_option){.type = "int"}, word);
        if (!number)
            return NULL;
        text_add_unique(&numbers, number);
    }
    list_sort(&numbers, by_number);
    return text_join(&numbers, ",");
}

const char *option_normalise(const struct recipe_option *option, const char *value)
{
    bool truth;
    long number;
    if (option->several)
        return normalise_numbers(value);
    if (text_equal(option->type, "string"))
        return value;
    if (text_equal(option->type, "choice"))
        return normalise_choices(option, list_of(value, NULL));
    if (text_equal(option->type, "list"))
        return normalise_choices(option, text_split(value, ",; "));
    if (text_equal(option->type, "bool") && schema_parse_bool(value, &truth))
        return truth ? "true" : "false";
    if (text_equal(option->type, "int") && text_to_number(value + (*value == '-'), &number))
        return text_format("%ld", *value == '-' ? -number : number);
    return as_null(
        fail_usage("'%s' is not %s", value, text_equal(option->type, "int") ? "a whole number" : "true or false"));
}

struct list recipe_variables(const struct recipe *recipe)
{
    struct list all = list_copy(&recipe->variables);
    LIST_EACH (const struct recipe_version, version, &recipe->versions)
        list_extend(&all, &version->variables);
    return all;
}

struct variable *variable_find(const struct list *variables, const char *name)
{
    return LIST_FIND(struct variable, variables, name, name);
}

struct list recipe_find_variables(const struct recipe *recipe, const char *name)
{
    struct list all = recipe_variables(recipe);
    return LIST_FILTER(const struct variable, variable, &all, text_equal(variable->name, name));
}

struct list recipe_sources(const struct recipe *recipe, const char *version, const char *input)
{
    struct list sources = {0};
    LIST_EACH (const struct recipe_version, entry, &recipe->versions) {
        bool is_meant = !version || text_equal(entry->version, version);
        if (is_meant && (!input || text_equal(input, "source")))
            list_extend(&sources, &entry->sources);
        LIST_EACH (const struct resource, resource, &entry->resources)
            if (is_meant && (!input || text_equal(input, resource->name)))
                list_extend(&sources, &resource->sources);
    }
    return sources;
}

struct list recipe_providers(const struct recipe *recipe)
{
    struct list providers = {0};
    LIST_EACH (const struct recipe_version, version, &recipe->versions)
        if (version->provider)
            text_add_unique(&providers, version->provider);
    return providers;
}

bool recipe_depends_on(const struct recipe *recipe, const char *name)
{
    return LIST_ANY(const struct dependency, dependency, &recipe->depends, text_equal(dependency->name, name));
}

const struct node *offering_pattern(const struct offering *offering, const char *kind)
{
    if (text_equal(kind, "program") || text_equal(kind, "tool"))
        return text_equal(kind, "tool") ? offering->tool : offering->program;
    return text_equal(kind, "header") ? offering->header
           : text_equal(kind, "file") ? offering->file
                                      : offering->library;
}

bool recipe_uses_cmake(const struct recipe *recipe)
{
    return LIST_ANY(const struct recipe_step, step, &recipe->steps, step->cmake_args);
}

bool recipe_has_common_option(const struct recipe *recipe, const char *name)
{
    if (recipe_find_option(recipe, name))
        return false;
    if (text_has_word("source sha256", name))
        return recipe->steps.count > 0;
    return text_has_word("cmake_args build_type", name) ? recipe_uses_cmake(recipe)
                                                        : text_equal(name, "skip_patches") && recipe->patches.count;
}

struct list recipe_option_names(const struct recipe *recipe)
{
    struct list names = list_copy(&recipe->tool_kinds);
    LIST_EACH (const struct recipe_option, option, &recipe->options)
        list_add(&names, option->name);
    if (recipe_providers(recipe).count)
        list_add(&names, "provider");
    list_add(&names, "external");
    LIST_EACH_IN (const char, name, list_of("source", "sha256", "cmake_args", "build_type", "skip_patches", NULL))
        if (recipe_has_common_option(recipe, name))
            list_add(&names, name);
    return names;
}

bool recipe_names_folder(const struct recipe *recipe, const char *name)
{
    const char *folder = text_after(name, "found.");
    return folder && text_has_word(HOST_FOLDER_NAMES, folder) && !recipe_depends_on(recipe, "found");
}

bool recipe_names_cpu(const struct recipe *recipe, const char *name)
{
    const char *member = text_after(name, "cpu.");
    return member && text_has_word(CPU_VARIABLES, member) && !recipe_depends_on(recipe, "cpu");
}

const char *recipe_exported_name(const struct recipe *recipe, const char *member, const struct node *place)
{
    const char *option = text_or(text_after(member, "option."), member);
    const char *variable = text_or(text_after(member, "var."), member);
    struct list names = list_of("prefix", "version", "provider", NULL);
    if (recipe_find_option(recipe, text_ends_with(option, ".all") ? text_before(option, ".") : option))
        return text_format("option.%s", option);
    if (recipe_find_variables(recipe, variable).count)
        return text_format("var.%s", variable);
    if (text_listed(&names, member) || text_equal(member, INHERITED_CONFLICT) || recipe_names_folder(recipe, member))
        return member;
    LIST_EACH (const struct recipe_option, each, &recipe->options)
        list_add(&names, each->name);
    LIST_EACH_IN (const struct variable, each, recipe_variables(recipe))
        text_add_unique(&names, each->name);
    return as_null(
        fail_at(place, "%s has no option or variable '%s'%s", recipe->name, member, text_suggest(member, &names)));
}

const char *recipe_hash(const struct recipe *recipe)
{
    return sha256_of_text(text_hide_passwords(json_to_text(node_to_json(recipe->node))));
}
