/* The options that users set, and those among them that no recipe has to declare. */
#include "plan/solver.h"

static bool check_cmake_args(const char **value)
{
    struct list words;
    if (!text_split_command(*value, &words))
        return fail_usage("a quote is not closed");
    LIST_EACH (const char, word, &words) {
        bool is_value = word_index && text_has_word("-D -U -C -G -T -A", words.items[word_index - 1]);
        if (strchr(word, JOBS_MARK[0]))
            return fail_usage("it has a control character");
        if (*word != '-' && !is_value)
            return fail_usage("'%s' is no option of CMake\nA value with spaces needs quotes of its own, as in "
                              "\"-DCMAKE_CXX_FLAGS='-O2 -g'\".",
                              word);
        if (text_has_word("-DCMAKE_INSTALL_PREFIX CMAKE_INSTALL_PREFIX --install-prefix", text_before(word, ":=")))
            return fail_usage("a package is always installed in the root\nChoose that with --root DIR.");
    }
    *value = text_command(&words);
    return true;
}

static bool check_common(const struct recipe *recipe, const char *name, const char **value)
{
    struct recipe_option like = {.type = "choice",
                                 .choices = list_of("Release", "Debug", "RelWithDebInfo", "MinSizeRel", "None", NULL)};
    if (text_equal(name, "source"))
        return true;
    if (text_equal(name, "cmake_args"))
        return check_cmake_args(value);
    if (text_equal(name, "sha256"))
        return sha256_is_valid(*value = text_map(*value, tolower)) ||
               fail_usage("a SHA-256 is 64 hex digits; 'sha256sum FILE' prints it");
    if (text_equal(name, "skip_patches"))
        like = (struct recipe_option){.type = "list",
                                      .choices = LIST_MAP(const struct pair, patch, &recipe->patch_texts, patch->name)};
    return (*value = option_normalise(&like, *value)) != NULL;
}

bool option_check(const struct recipe *recipe, const char *name, const char **value)
{
    const struct recipe_option *option = recipe_find_option(recipe, name);
    struct list names = recipe_option_names(recipe), providers = recipe_providers(recipe);
    if (option)
        return (*value = option_normalise(option, *value)) != NULL;
    if (recipe_has_common_option(recipe, name))
        return check_common(recipe, name, value);
    if (text_listed(&recipe->tool_kinds, name))
        return version_range_is_valid(*value) ||
               fail_usage("'%s' is not a version such as 15, or a range such as 14:18", *value);
    if (text_equal(name, "external"))
        return **value == '/' || fail_usage("'%s' is not an absolute path", *value);
    if (text_equal(name, "provider") && providers.count)
        return text_listed(&providers, *value) ||
               fail_usage("'%s' is not one of %s%s", *value, text_join(&providers, ", "),
                          text_suggest(*value, &providers));
    return fail_usage("%s has no option '%s'%s\nIt has: %s.", recipe->name, name, text_suggest(name, &names),
                      text_join(&names, ", "));
}

const char *option_numbers(const struct catalog *catalog, const struct pair *setting)
{
    const struct recipe *recipe = catalog_find(catalog, text_before(setting->name, "."));
    const struct recipe_option *option = recipe ? recipe_find_option(recipe, option_name(setting->name)) : NULL;
    return option && option->several ? option_normalise(option, setting->value) : NULL;
}

const char *choice_common_option(const struct choice *choice, const char *name)
{
    const char *value = pairs_get(&choice->set_options, name);
    return text_is_set(value) && recipe_has_common_option(choice->recipe, name) ? value : NULL;
}

static bool has_its_default(const struct choice *choice, const struct recipe_option *option)
{
    struct choice unset = {choice->solver, .recipe = choice->recipe, .candidate = choice->candidate};
    return text_equal(pairs_get(&choice->options, option->name), scope_base_option(&unset, option));
}

struct list options_of_package(struct choice *choice)
{
    struct list options = {0};
    LIST_EACH (const struct recipe_option, option, &choice->recipe->options)
        if (!option->is_new || !has_its_default(choice, option))
            pairs_set(&options, option->name, pairs_get(&choice->options, option->name));
    LIST_EACH_IN (const char, name, list_of("build_type", "cmake_args", "skip_patches", NULL))
        if (choice_common_option(choice, name) && !text_equal(choice_common_option(choice, name), "Release"))
            pairs_set(&options, name, choice_common_option(choice, name));
    return options;
}

void options_apply_to_cmake(const struct choice *choice, const char *prefix, struct step *step)
{
    const char *type = choice_common_option(choice, "build_type"),
               *setting = text_format("%s-DCMAKE_BUILD_TYPE=", prefix);
    struct list words;
    LIST_EACH (const char, argument, &step->arguments)
        if (type && text_after(argument, setting))
            step->arguments.items[argument_index] = text_format("%s%s", setting, type);
    if (type && !LIST_ANY(const char, argument, &step->arguments, text_after(argument, setting)))
        list_add(&step->arguments, text_format("%s%s", setting, type));
    text_split_command(text_or(choice_common_option(choice, "cmake_args"), ""), &words);
    words = LIST_MAP(const char, word, &words, text_format("%s%s", prefix, word));
    list_extend(&step->arguments, &words);
    /* What a failed probe adds comes later still, and must not win. */
    if (step->if_probe_fails.count)
        list_extend(&step->if_probe_fails, &words);
}
