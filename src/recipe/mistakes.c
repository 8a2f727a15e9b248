/* What a recipe can say but not mean. Some of it shows only beside the recipes of its dependencies. */
#include "recipe/expression.h"
#include "recipe/review.h"

#include <search.h>

struct inspection {
    const struct catalog *catalog;
    const struct recipe *recipe; /* whose names are being read */
    const struct node *place;    /* of the outermost expression */
    unsigned forbidden;
    json_t *followed; /* the variables that this expression has led to */
};

/* What a name in an expression stands for. */
struct meaning {
    const struct recipe *owner;
    const char *member;
    const struct recipe_option *option;
    struct list definitions; /* struct variable */
    unsigned reads;          /* READS_ bits */
};

/* A run reads its recipes and plans several times, so this outlives the arena's releases. */
static void warn_once(const char *text)
{
    static void *said;
    if (!tfind(text, &said, text_compare) && tsearch(strdup(text), &said, text_compare))
        message_warn("%s", text);
}

static void warn_at(const struct node *place, const char *text)
{
    warn_once(text_format("%s:%zu: %s", place->file, place->line, text));
}

static const struct recipe *dependency_named(const struct inspection *inspection, const char *name)
{
    return recipe_depends_on(inspection->recipe, name) ? catalog_find(inspection->catalog, name) : NULL;
}

static struct meaning meaning_of(const struct inspection *inspection, const char *name)
{
    const char *dot = strchr(name, '.'), *first = text_before(name, ".");
    const struct recipe *other = dot ? dependency_named(inspection, first) : NULL;
    struct meaning meaning = {.owner = other ? other : inspection->recipe, .member = name};
    if ((dot && text_listed(&inspection->recipe->tool_kinds, first)) || text_equal(name, "run_path"))
        return (struct meaning){.member = name, .reads = READS_TOOL};
    if (other)
        name = meaning.member = text_or(recipe_exported_name(other, dot + 1, inspection->place), "");
    if (text_after(name, "option."))
        meaning.option = recipe_find_option(meaning.owner, text_after(name, "option."));
    if (text_after(name, "var."))
        meaning.definitions = recipe_find_variables(meaning.owner, text_after(name, "var."));
    if (text_has_word("prefix source build", name) || text_after(name, "resource.") ||
        recipe_names_folder(meaning.owner, name))
        meaning.reads = READS_PATH;
    if (meaning.reads || meaning.definitions.count || text_has_word("version provider", name))
        meaning.reads |= other ? READS_DEPENDENCY : READS_CHOICE;
    if (text_equal(name, "jobs") || text_equal(name, "link_jobs"))
        meaning.reads = READS_JOBS;
    return meaning;
}

static const char *why_unknown(unsigned reads)
{
    if (reads & READS_JOBS)
        return "the job count is known only in a step's arguments and environment";
    if (reads & READS_TOOL)
        return "this is decided before the tools are picked\nUse it in 'conflicts', 'requires' or a step.";
    if (reads & READS_DEPENDENCY)
        return "this is decided before the dependencies are\nGive the dependency a 'version' range, or use "
               "'conflicts'.";
    return reads & READS_CHOICE ? "this is decided before a version is chosen"
                                : "an early probe runs before anything is built, so it can ask only the host";
}

static bool check_ambiguity(const struct inspection *inspection, const char *name, const struct meaning *meaning)
{
    const char *first = text_before(name, "."), *member = name + strlen(first) + 1;
    if (meaning->reads == READS_TOOL && strchr(name, '.') && dependency_named(inspection, first))
        return fail_at(inspection->place, "'%s' may be of the host's tool or of the dependency; require only one",
                       name);
    if (meaning->option && meaning->owner != inspection->recipe && recipe_find_variables(meaning->owner, member).count)
        return fail_at(inspection->place, "%s has both an option and a variable '%s'\nWrite %s.option.%s or %s.var.%s.",
                       first, member, first, member, first, member);
    return true;
}

static bool inspect_groups(struct inspection *inspection, const struct list *groups);

static const char *inspect_name(void *context, const char *name, const struct node *place)
{
    struct inspection *inspection = context, inner = *inspection;
    struct meaning meaning = meaning_of(inspection, name);
    if (meaning.reads & inspection->forbidden)
        return as_null(fail_at(inspection->place, "'%s'%s has no value here: %s", name,
                               place == inspection->place ? "" : text_format(" (through line %zu)", place->line),
                               why_unknown(meaning.reads & inspection->forbidden)));
    if (place == inspection->place && !check_ambiguity(inspection, name, &meaning))
        return NULL;
    const char *key = text_format("%p %s", (const void *)meaning.owner, meaning.member);
    if (!inspection->forbidden || json_object_get(inspection->followed, key))
        return "";
    json_object_set_new(inspection->followed, key, json_true());
    inner.recipe = meaning.owner;
    if (!LIST_ALL(const struct variable, variable, &meaning.definitions, inspect_groups(&inner, &variable->cases)))
        return NULL;
    return "";
}

/* All the values that a name can have, or none if they cannot be listed. */
static struct list possible_values(const struct meaning *meaning)
{
    struct list values = {0};
    if (meaning->option && text_equal(meaning->option->type, "bool"))
        return list_of("true", "false", NULL);
    if (meaning->option)
        return option_has_choices(meaning->option) ? meaning->option->choices : values;
    if (text_equal(meaning->member, "provider")) {
        values = recipe_providers(meaning->owner);
        list_extend(&values, &meaning->owner->providers);
        list_add(&values, "host");
        list_add(&values, "external");
    }
    LIST_EACH (const struct variable, variable, &meaning->definitions) {
        LIST_EACH (const struct argument_group, written, &variable->cases) {
            if (!written->value || strstr(written->value->text, "${"))
                return (struct list){0};
            text_add_unique(&values, written->value->text);
        }
    }
    return values;
}

/* A copied recipe may have lost a provider or a variable's case on purpose, so there only a near miss is an error. */
static bool check_can_match(const struct inspection *inspection, const struct comparison *comparison)
{
    struct meaning left = meaning_of(inspection, comparison->left);
    struct list values = possible_values(&left), words = list_of(comparison->right, NULL);
    const char *relation = *comparison->relation == '!' ? "==" : comparison->relation;
    if (left.option && text_equal(left.option->type, "list"))
        words = text_split(comparison->right, ",");
    if (left.option && text_equal(left.option->type, "int") && !strchr("-0123456789", *comparison->right))
        values = list_of("a number", NULL);
    LIST_EACH (const char, word, &words) {
        if (!values.count || !*word || LIST_ANY(const char, value, &values, expression_compare(value, relation, word)))
            continue;
        const char *near = text_suggest(word, &values);
        const char *text =
            text_format("%s is never '%s'%s\nIt can be: %s.", comparison->left, word, near, text_join(&values, ", "));
        if (left.option || *near)
            return fail_at(inspection->place, "%s", text);
        warn_at(inspection->place, text);
    }
    return true;
}

static bool inspect_comparison(void *context, const struct comparison *comparison)
{
    const char *right = comparison->right;
    struct meaning meaning = meaning_of(context, right);
    bool orders = strchr("<>", *comparison->relation), is_name = meaning.reads || meaning.option;
    /* Plain words such as `source` are variables too, and yet the usual values of `provider`. */
    if (!strchr(right, '.'))
        is_name = is_name && (orders || text_ends_with(comparison->left, text_format(".%s", right)));
    is_name = is_name || text_after(right, "var.") || text_after(right, "option.") || text_after(right, "host.");
    if (is_name && !comparison->is_quoted)
        return fail_at(((const struct inspection *)context)->place,
                       "the right side of '%s' is the word '%s', not a variable\nWrite ${%s}, or '%s' for the word.",
                       comparison->relation, right, right, right);
    return orders || text_equal(comparison->relation, "in") || check_can_match(context, comparison);
}

/* Each expression is inspected in its own right, and again for its variables wherever another leads to it. */
static bool inspect(struct inspection *inspection, const struct node *node, bool is_condition)
{
    struct inspection here = *inspection;
    struct variables variables = {.lookup = inspect_name, .context = &here, .exhaustive = true};
    if (!here.place) {
        here.place = node;
        here.followed = json_object();
        variables.on_comparison = inspect_comparison;
    }
    return expression_evaluate(node, is_condition, &variables);
}

static bool inspect_groups(struct inspection *inspection, const struct list *groups)
{
    return LIST_ALL(const struct argument_group, group, groups,
                    inspect(inspection, group->when, true) && inspect(inspection, group->value, false) &&
                        inspect(inspection, group->each, false) && inspect_groups(inspection, &group->args));
}

static bool check_resources(const struct recipe *recipe)
{
    LIST_EACH (const struct recipe_version, version, &recipe->versions) {
        struct list taken = list_of(version->sources.count ? "source" : NULL, NULL);
        LIST_EACH (const struct resource, resource, &version->resources) {
            if (text_listed(&taken, resource->name))
                return fail_at(resource->node, "the resource '%s' would replace the archive of that name; rename it",
                               resource->name);
            if (!resource->when)
                list_add(&taken, resource->name);
        }
    }
    return true;
}

static void warn_of_keys(const struct node *map, const char *keys, const char *where)
{
    LIST_EACH (const struct node, key, &map->keys)
        if (text_has_word(keys, key->text))
            warn_at(key, text_format("'%s' does nothing %s", key->text, where));
}

static void warn_of_idle_keys(const struct recipe *recipe)
{
    if (!recipe->supplies.count)
        warn_of_keys(recipe->node, "build_environment", "in a recipe without 'supplies'");
    LIST_EACH (const struct recipe_check, check, &recipe->checks)
        if (!check->matmul)
            warn_of_keys(check->node, "compiler flags targets libraries compile_only", "in a 'run' check");
        else if (!backend_find(check->matmul)->files)
            warn_of_keys(check->node, "compiler flags libraries", "for a kernel that needs no compiler");
    LIST_EACH (const struct recipe_option, option, &recipe->options) {
        if (!option_is_auto(option))
            warn_of_keys(option->node, "auto_when outranks_version",
                         "unless the option is a bool with 'default: auto'");
        if (!option_has_choices(option))
            warn_of_keys(option->node, "choices", "unless the option's type is choice or list");
    }
    LIST_EACH (const struct variable, variable, &recipe->variables)
        LIST_EACH (const struct argument_group, written, &variable->cases)
            if (written_index && !((const struct argument_group *)variable->cases.items[written_index - 1])->when)
                warn_at(written->node, "this case does nothing, since the one before it has no 'when'");
}

bool recipe_find_mistakes(const struct recipe *recipe, const struct catalog *catalog, bool only_warns)
{
    warn_of_idle_keys(recipe);
    bool is_sound = check_resources(recipe);
    LIST_EACH (const struct expression, each, &recipe->expressions)
        is_sound = is_sound && inspect(&(struct inspection){catalog, recipe, .forbidden = each->forbidden}, each->node,
                                       each->is_condition);
    if (!is_sound && only_warns)
        warn_once(error_message());
    return is_sound || only_warns;
}
