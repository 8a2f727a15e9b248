#include "export/export.h"
#include "model/usage.h"

/* Lists the variables that activations have pointed into a root, to tell them later from those that the user set. */
#define TOUCHED_VARIABLES "ACCELSTACK_VARIABLES"

static struct change *change_for(struct list *changes, const char *name)
{
    struct change *change = LIST_FIND(struct change, changes, name, name);
    if (!change)
        list_add(changes, change = NEW_WITH(struct change, .name = name));
    return change;
}

static struct list put_first(const char *elements, const struct list *others)
{
    struct list all = text_split(elements, ":"), unique = {0};
    LIST_EACH_IN (const char, element, list_join(&all, others))
        text_add_unique(&unique, element);
    return unique;
}

struct list activation_merge(const struct list *env_changes)
{
    struct list changes = {0};
    LIST_EACH (const struct env_change, env_change, env_changes) {
        struct change *change = change_for(&changes, env_change->name);
        if (!env_change->prepend) {
            *change = (struct change){env_change->name, CHANGE_SET, .value = env_change->value};
        } else if (change->value) {
            struct list old = text_split(change->value, ":"), all = put_first(env_change->value, &old);
            change->value = text_join(&all, ":");
        } else {
            change->first = put_first(env_change->value, &change->first);
        }
    }
    return changes;
}

const char *activation_vendors_folder(const struct stack *stack)
{
    struct stack through_link = *stack;
    through_link.folder = root_path(stack->root, ROOT_CURRENT);
    return stack_vendors_folder(&through_link);
}

static bool is_outdated(const struct activation *activation, const char *element)
{
    return LIST_ANY(const char, start, &activation->outdated, text_after(element, start));
}

static bool points_into_root(const struct activation *activation, const char *value)
{
    struct list elements = text_split(value, ":");
    return LIST_ANY(const char, element, &elements, is_outdated(activation, element));
}

struct list activation_env_changes(const struct stack *stack)
{
    struct list env_changes = {0};
    LIST_EACH_IN (const struct package, package, stack_active_packages(stack)) {
        struct list more = usage_environment(stack, package);
        list_extend(&env_changes, &more);
    }
    if (activation_vendors_folder(stack))
        env_change_add(&env_changes, "OCL_ICD_VENDORS", activation_vendors_folder(stack), false);
    return env_changes;
}

struct activation activation_of(const struct stack *stack)
{
    struct list env_changes = activation_env_changes(stack), touched = {0};
    /* Some loaders take these first. The vendors folder has those of them that can share a process with ours. */
    if (activation_vendors_folder(stack) && text_is_set(getenv("OCL_ICD_FILENAMES")))
        env_change_add(&env_changes, "OCL_ICD_FILENAMES", "", false);
    struct activation activation = {.changes = activation_merge(&env_changes),
                                    .outdated = list_of(root_entry(stack->root, ROOT_STORE, ""),
                                                        root_entry(root_at(stack->root->path), ROOT_CURRENT, ""),
                                                        root_entry(stack->root, ROOT_STACKS, ""), NULL)};
    LIST_EACH (const struct change, change, &activation.changes)
        if (points_into_root(&activation, text_or(change->value, text_join(&change->first, ":"))))
            list_add(&touched, change->name);
    LIST_EACH_IN (const char, name, environment_folders(TOUCHED_VARIABLES))
        if (environment_name_is_valid(name) && points_into_root(&activation, getenv(name)))
            change_for(&activation.changes, name);
    if (touched.count)
        change_for(&activation.changes, TOUCHED_VARIABLES)->first = touched;
    LIST_EACH_IN (const struct pair, compiler, usage_compilers(stack))
        if (!LIST_FIND(struct change, &activation.changes, name, compiler->name))
            list_add(&activation.changes,
                     NEW_WITH(struct change, compiler->name, CHANGE_DEFAULT, .value = compiler->value));
    deactivation_prepare(&activation);
    return activation;
}

static const char *list_result(const struct activation *activation, const struct change *change, const char *old)
{
    struct list result = list_copy(&change->first);
    LIST_EACH_IN (const char, element, text_split(old, ":"))
        if (!is_outdated(activation, element) && !text_listed(&change->first, element) &&
            !text_listed(&change->dropped, element))
            list_add(&result, element);
    return result.count ? text_join(&result, ":") : NULL;
}

struct list activation_results(const struct activation *activation)
{
    struct list results = {0};
    LIST_EACH (const struct change, change, &activation->changes) {
        const struct pair *earlier = LIST_FIND(struct pair, &results, name, change->name);
        const char *old = earlier ? earlier->value : getenv(change->name), *value = change->value;
        if (change->kind == CHANGE_LIST)
            value = list_result(activation, change, old);
        else if (change->kind == CHANGE_DEFAULT)
            value = text_or(old, value);
        else if (change->kind == CHANGE_SAVE)
            value = text_or(old, getenv(value) ? text_format("=%s", getenv(value)) : SAVED_UNSET);
        pairs_set(&results, change->name, value);
    }
    return results;
}
