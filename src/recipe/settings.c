#include "recipe/settings.h"

enum { CONFIG_FORMAT = 1 };

bool settings_is_list(const char *key)
{
    return text_has_word("recipes mirrors caches trust externals", key);
}

const char *settings_locate(const char *file, const char *place)
{
    if (strstr(place, "://"))
        return place;
    if (text_after(place, "~/") && getenv("HOME"))
        return path_resolve(path_join(getenv("HOME"), place + 2));
    return path_resolve(*place == '/' ? place : path_join(path_parent(file), place));
}

static bool check_value(const char *key, const struct node *value)
{
    long number;
    if (value->kind != NODE_TEXT || !*value->text)
        return fail_at(value, "'%s' takes %s", key, settings_is_list(key) ? "texts that are not empty" : "one text");
    if (text_has_word("sources tools", key))
        return schema_check_choice(value, text_equal(key, "tools") ? TOOL_POLICY_NAMES : ROUTE_NAMES);
    if (text_equal(key, "jobs"))
        return (text_to_number(value->text, &number) && number > 0) ||
               fail_at(value, "'jobs' takes a whole number of 1 or more, not '%s'", value->text);
    if (text_has_word("root recipes trust externals", key) && strstr(value->text, "://"))
        return fail_at(value, "'%s' takes a path on this machine, not a URL", key);
    return *value->text != '$' ||
           fail_at(value, "variables are not expanded here\nWrite the path out, or start it with ~/.");
}

static bool add_value(struct list *settings, const char *key, const char *name, const struct node *value,
                      enum setting_level level)
{
    if (!check_value(key, value))
        return false;
    const char *text =
        text_has_word("sources tools jobs", key) ? value->text : settings_locate(value->file, value->text);
    list_add(settings, NEW_WITH(struct setting, key, name ? text_format("%s=%s", name, text) : text, level,
                                text_format("%s:%zu", value->file, value->line)));
    return true;
}

bool settings_add_node(struct list *settings, const char *key, const struct node *value, enum setting_level level)
{
    if (!value || value->kind == NODE_NULL)
        return true;
    if (text_equal(key, "externals"))
        return value->kind == NODE_MAP
                   ? LIST_ALL(const struct node, name, &value->keys,
                              add_value(settings, key, name->text, value->items.items[name_index], level))
                   : fail_at(value, "'externals' is a map from packages to prefixes, such as {cuda: /opt/cuda}");
    if (value->kind == NODE_LIST && settings_is_list(key))
        return LIST_ALL(const struct node, item, &value->items, settings_add_node(settings, key, item, level));
    return add_value(settings, key, NULL, value, level);
}

static bool fail_unreadable(enum setting_level level)
{
    return fail_usage("%s\nAsk its owner to let you read it, or set %s to another place.", error_message(),
                      level == LEVEL_SITE ? "ACCELSTACK_SITE_CONFIG" : "XDG_CONFIG_HOME");
}

static bool read_file(struct list *settings, const char *path, enum setting_level level)
{
    struct list keys = text_split(SETTING_KEYS, " ");
    bool exists;
    long format;
    /* A service account's HOME may be /dev/null, and under sudo or setpriv it may be closed to this user. */
    if (!fs_test(path, &exists))
        return errno == ENOTDIR || (errno == EACCES && (level == LEVEL_USER || fail_unreadable(level)));
    if (exists && access(path, R_OK) != 0 && errno == EACCES && !fail_errno("cannot read %s", path))
        return fail_unreadable(level);
    const struct node *root = exists ? yaml_read_or_empty(path) : NULL;
    if (!root || root->kind == NODE_NULL)
        return root || !exists;
    if (root->kind != NODE_MAP)
        return fail_at(root, "a config file must be a map, with lines such as 'jobs: 8'");
    const struct node *written = node_get(root, "format");
    if (written && (!text_to_number(written->text, &format) || format != CONFIG_FORMAT))
        return fail_at(written, "this accelstack reads config files of format %d", CONFIG_FORMAT);
    LIST_EACH (const struct node, key, &root->keys) {
        if (text_equal(key->text, "format"))
            continue;
        if (!text_listed(&keys, key->text))
            return fail_at(key, "unknown key '%s' in a config file%s\nIt takes: %s.", key->text,
                           text_suggest(key->text, &keys), text_join(&keys, ", "));
        if (!settings_add_node(settings, key->text, root->items.items[key_index], level))
            return false;
    }
    return true;
}

struct list settings_files(void)
{
    const char *folder = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
    if (!folder || *folder != '/')
        folder = text_is_set(home) ? path_join(home, ".config") : NULL;
    return list_of(text_or(getenv("ACCELSTACK_SITE_CONFIG"), "/etc/accelstack/config.yaml"),
                   folder ? path_join(folder, "accelstack/config.yaml") : NULL, NULL);
}

bool settings_read_files(struct list *settings)
{
    struct list files = settings_files();
    return LIST_ALL(const char, path, &files, read_file(settings, path, path_index ? LEVEL_USER : LEVEL_SITE));
}

static int by_level(const void *a, const void *b)
{
    return COMPARE(((const struct setting *)b)->level, ((const struct setting *)a)->level);
}

struct list settings_in_force(const struct list *settings, const char *key)
{
    struct list all = LIST_FILTER(const struct setting, each, settings, text_equal(each->key, key)), kept = {0},
                seen = {0};
    list_sort(&all, by_level);
    LIST_EACH (const struct setting, each, &all) {
        const char *subject = !settings_is_list(key)         ? key
                              : text_equal(key, "externals") ? text_before(each->value, "=")
                                                             : each->value;
        if (!text_listed(&seen, subject))
            list_add(&kept, each);
        list_add(&seen, subject);
    }
    return kept;
}

struct list settings_values(const struct list *settings, const char *key)
{
    struct list kept = settings_in_force(settings, key);
    return LIST_MAP(const struct setting, each, &kept, each->value);
}

const char *settings_value(const struct list *settings, const char *key, const char *fallback)
{
    struct list values = settings_values(settings, key);
    return values.count ? values.items[0] : fallback;
}

int settings_choice(const struct list *settings, const char *key, const char *choices)
{
    struct list kept = settings_in_force(settings, key), words = text_split(choices, " ");
    const struct setting *setting = kept.count ? kept.items[0] : NULL;
    LIST_EACH (const char, word, &words)
        if (!setting || text_equal(word, setting->value))
            return (int)word_index;
    if (setting)
        error_set(ERROR_USAGE, "'%s' from %s is not one of %s%s", setting->value, setting->origin,
                  text_join(&words, ", "), text_suggest(setting->value, &words));
    return -1;
}
