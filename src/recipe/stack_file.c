#include "recipe/stack_file.h"
#include "host/cpu.h"

enum { STACK_FILE_FORMAT = 1 };

struct written_package {
    const struct node *node;
    const char *name;
    const char *version;
    const struct node *options;
    const struct node *external;
};

struct written_stack {
    const struct node *node;
    long format;
    struct list packages; /* struct written_package */
    const struct node *options;
    const struct node *externals;
    const struct node *cpu;
    const struct node *setting; /* each is read again by its key */
    struct stack_file file;
};

#define THIS struct written_package
SCHEMA(package_schema, "a package", "name", NULL, {TEXT(name, NULL), .required = true}, {TEXT(version, NULL)},
       {SAME(ANY, options)}, {SAME(NODE, external)});
#undef THIS

#define THIS struct written_stack
#define SETTING(key) KEY(key, FIELD_ANY, setting)
SCHEMA(stack_schema, "a stack file", NULL, NULL, {MANY("packages", packages, package_schema), .required = true},
       {SAME(NUMBER, format)}, {SAME(ANY, options)}, {SAME(ANY, externals)}, {SAME(NODE, cpu)}, {SETTING("recipes")},
       {SETTING("mirrors")}, {SETTING("caches")}, {SETTING("trust")}, {SETTING("sources")}, {SETTING("tools")},
       {KEY("debian_mirror", FIELD_TEXT, file.debian_mirror)});

/* Both "kokkos.cuda: true" and "kokkos: {cuda: true}" give kokkos.cuda=true. */
static bool add_options(struct stack_file *file, const char *name, const struct node *value)
{
    if (value->kind == NODE_MAP)
        return LIST_ALL(
            const struct node, key, &value->keys,
            add_options(file, text_format("%s%s%s", name, *name ? "." : "", key->text), value->items.items[key_index]));
    if (!strchr(name, '.'))
        return fail_at(value, "options are written as a map, such as {kokkos.cuda: false} or {kokkos: {cuda: false}}");
    struct list words = LIST_MAP(const struct node, item, &value->items, item->text);
    if (list_holds(&words, NULL))
        return fail_at(value, "the value of %s must be text, or a list of texts", name);
    const char *text = value->text                           ? value->text
                       : text_ends_with(name, ".cmake_args") ? text_command(&words)
                                                             : text_join(&words, ",");
    if (value->kind == NODE_NULL)
        return fail_at(value, "%s needs a value", name);
    if (text_ends_with(name, ".external"))
        text = settings_locate(value->file, text);
    /* A recipe may have an option of its own by this name, so only what is certainly a path is taken for one. */
    if (text_ends_with(name, ".source") && *text && *text != '/' && !strchr(text, ':')) {
        const char *git = text_after(text, "git+"), *place = settings_locate(value->file, git ? git : text);
        if (git || fs_exists(place) || strpbrk(text, "/."))
            text = text_format("%s%s", git ? "git+" : "", place);
    }
    list_add(&file->options, node_text(value, text_format("%s=%s", name, text)));
    return true;
}

static bool add_package(struct stack_file *file, const struct written_package *package)
{
    const char *name = text_before(package->name, "@");
    LIST_EACH (const struct node, earlier, &file->specs)
        if (text_equal(earlier->text, name) || text_after(earlier->text, text_format("%s@", name)))
            return fail_at(package->node, "%s is already on line %zu; a stack has one version of it", name,
                           earlier->line);
    const char *spec = package->version ? text_format("%s@%s", package->name, package->version) : package->name;
    list_add(&file->specs, node_text(package->node, spec));
    return (!package->options || add_options(file, name, package->options)) &&
           (!package->external || add_options(file, text_format("%s.external", name), package->external));
}

static bool add_externals(struct stack_file *file, const struct node *externals)
{
    if (externals->kind != NODE_MAP)
        return fail_at(externals, "'externals' is a map from packages to prefixes, such as {cuda: /opt/cuda}");
    LIST_EACH (const struct node, key, &externals->keys)
        if (!add_options(file, text_format("%s.external", key->text), externals->items.items[key_index]))
            return false;
    return true;
}

bool stack_file_read(const char *path, struct stack_file *file)
{
    const struct node *root = yaml_read(path, NULL);
    const struct written_stack *written = root ? schema_read(&stack_schema, root, NULL) : NULL;
    if (!written)
        return false;
    if (written->format > STACK_FILE_FORMAT)
        return fail_at(node_get(root, "format"),
                       "this accelstack reads stack files of format %d, not %ld\nUse a newer accelstack.",
                       STACK_FILE_FORMAT, written->format);
    *file = written->file;
    LIST_EACH_IN (const char, key, list_of("recipes", "mirrors", "caches", "trust", "sources", "tools", NULL))
        if (!settings_add_node(&file->settings, key, node_get(root, key), LEVEL_STACK_FILE))
            return false;
    if (!LIST_ALL(const struct written_package, package, &written->packages, add_package(file, package)))
        return false;
    const struct cpu_target *target;
    if (written->cpu && !cpu_target_find(written->cpu->text, &target))
        return fail_at(written->cpu, "%s", error_message());
    if (written->cpu)
        list_add(&file->options, node_text(written->cpu, text_format(CPU_OPTION "=%s", written->cpu->text)));
    return (!written->options || add_options(file, "", written->options)) &&
           (!written->externals || add_externals(file, written->externals));
}

const char *stack_file_lock_path(const char *path)
{
    bool has_ending = text_ends_with(path, ".yaml") || text_ends_with(path, ".yml") || text_ends_with(path, ".lock");
    return text_format("%.*s.lock", (int)(has_ending ? (size_t)(strrchr(path, '.') - path) : strlen(path)), path);
}
