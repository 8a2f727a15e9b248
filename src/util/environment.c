#include "util/util.h"

bool environment_name_is_valid(const char *name)
{
    size_t length = strspn(name, "_0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return length && !name[length] && !isdigit((unsigned char)*name);
}

struct list environment_folders(const char *name)
{
    return text_split(getenv(name), ":");
}

struct list environment_current(void)
{
    struct list environment = {0};
    inputs_drop();
    for (char **entry = environ; *entry; entry++) {
        const char *equals = strchr(*entry, '=');
        if (equals)
            pairs_set(&environment, text_copy_bytes(*entry, (size_t)(equals - *entry)), equals + 1);
    }
    return environment;
}

/* What the changes make of one variable. They are read from the last, so that the list is joined only once. */
static const char *changed_value(const char *name, const char *old, const struct list *changes)
{
    /* Its keys are the folders in order, each once. A long chain of packages gives each build hundreds. */
    json_t *seen = json_object();
    for (size_t i = changes->count; i-- > 0;) {
        const struct env_change *change = changes->items[i];
        if (text_equal(change->name, name) && change->prepend) {
            json_object_set_new_nocheck(seen, change->value, json_true());
        } else if (text_equal(change->name, name)) {
            old = change->value;
            break;
        }
    }
    if (!json_object_size(seen))
        return old;
    LIST_EACH_IN (const char, folder, text_split(old, ":"))
        json_object_set_new_nocheck(seen, folder, json_true());
    struct list folders = json_keys(seen);
    return text_join(&folders, ":");
}

void environment_apply(struct list *environment, const struct list *changes)
{
    struct list names = {0};
    LIST_EACH (const struct env_change, change, changes)
        text_add_unique(&names, change->name);
    LIST_EACH (const char, name, &names)
        pairs_set(environment, name, changed_value(name, pairs_get(environment, name), changes));
}

void env_change_add(struct list *changes, const char *name, const char *value, bool prepend)
{
    list_add(changes, NEW_WITH(struct env_change, name, value, prepend));
}

char **environment_export(const struct list *environment)
{
    char **entries = arena_alloc((environment->count + 1) * sizeof *entries);
    LIST_EACH (const struct pair, variable, environment)
        entries[variable_index] = text_format("%s=%s", variable->name, variable->value);
    return entries;
}
