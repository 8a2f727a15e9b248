/* What of the host's a stack needs at run time that no ELF file names: by its stored facts, and by data/image.yaml. */
#include "image/draft.h"

/* The distribution's come first, so that the image does not depend on who makes it. */
#define SYSTEM_PATH "/usr/bin:/bin:/usr/sbin:/sbin:/usr/local/bin"

enum { RULES_FORMAT = 1, LONGEST_SHEBANG = 256 };

struct rule {
    const struct node *node;
    const char *package, *option, *interpreter;
    struct list programs, libraries, files, own_libraries, own_files, left_out; /* texts */
};

struct rules {
    const struct node *node;
    long format;
    struct list shared_prefixes; /* texts */
    struct list rules;           /* struct rule */
};

#define THIS struct rule
#define TEXTS(member) TEXT(member, NULL), .many = true
SCHEMA(rule_schema, "a rule", NULL, NULL, {TEXT(package, NULL)}, {TEXT(option, NULL)}, {TEXT(interpreter, NULL)},
       {TEXTS(programs)}, {TEXTS(libraries)}, {TEXTS(files)}, {TEXTS(own_libraries)}, {TEXTS(own_files)},
       {TEXTS(left_out)});
#undef THIS
#define THIS struct rules
SCHEMA(rules_schema, "the rules for images", NULL, NULL, {SAME(NUMBER, format), .required = true},
       {TEXTS(shared_prefixes)}, {MANY("rules", rules, rule_schema)});
#undef THIS

static const struct rules *read_rules(void)
{
    const struct node *file = yaml_read(path_of_data("data/image.yaml"), NULL);
    const struct rules *rules = file ? schema_read(&rules_schema, file, NULL) : NULL;
    if (rules && rules->format != RULES_FORMAT)
        return as_null(fail_at(file, "this accelstack reads rules of format %d", RULES_FORMAT));
    return rules;
}

static struct list rules_of(const struct rules *rules, const struct package *package)
{
    return LIST_FILTER(const struct rule, rule, &rules->rules,
                       text_equal(rule->package, package->name) &&
                           (!rule->option || text_equal(pairs_get(&package->options, rule->option), "true")));
}

static struct list variables_of(const struct package *package)
{
    struct list variables = {0};
    pairs_set(&variables, "prefix", package->prefix);
    LIST_EACH (const struct fact, fact, &package->facts) {
        if (text_is_set(fact->path))
            pairs_set(&variables, text_format("%s.prefix", fact->kind), fact->path);
        pairs_set(&variables, text_format("%s.major", fact->kind), version_head(fact->value, 1));
    }
    return variables;
}

/* A pattern with a variable that has no value matches nothing. */
static bool add_files(struct draft *draft, const struct list *patterns, const struct list *variables,
                      const struct layer *layer)
{
    LIST_EACH (const char, written, patterns) {
        const char *pattern = written;
        LIST_EACH (const struct pair, variable, variables) {
            struct buffer plain = {0};
            for (const char *letter = variable->value; *letter; letter++)
                buffer_format(&plain, "%s%c", strchr("\\*?[", *letter) ? "\\" : "", *letter);
            pattern = text_replace(pattern, text_format("${%s}", variable->name), buffer_text(&plain));
        }
        LIST_EACH_IN (const char, path, *pattern == '/' ? fs_glob(pattern) : (struct list){0})
            if (!host_files_add(draft, path, layer, NULL))
                return false;
    }
    return true;
}

static bool apply(struct draft *draft, const struct rule *rule, struct list variables)
{
    const struct layer *layer = draft->host_layer;
    return LIST_ALL(const char, name, &rule->programs, host_files_add_program(draft, name, SYSTEM_PATH, layer)) &&
           LIST_ALL(const char, pattern, &rule->libraries, host_files_add_libraries(draft, pattern, layer)) &&
           add_files(draft, &rule->files, &variables, layer);
}

/* Whether a prefix has much else than one package, and perhaps the user's private files. */
static bool is_shared(const struct draft *draft, const struct rules *rules, const char *prefix)
{
    const char *home = path_resolve(text_or(getenv("HOME"), "/"));
    prefix = path_resolve(prefix);
    return text_listed(&rules->shared_prefixes, prefix) || path_is_within(draft->stack->root->path, prefix) ||
           path_is_within(home, prefix) || text_equal(prefix, path_join(home, ".local"));
}

static bool add_own_files(struct draft *draft, const struct rules *rules, const struct package *package)
{
    const struct layer *layer = stack_files_layer(draft, package);
    struct list variables = variables_of(package);
    LIST_EACH_IN (const struct rule, rule, rules_of(rules, package)) {
        if (!add_files(draft, &rule->own_files, &variables, layer))
            return false;
        if (is_shared(draft, rules, package->prefix) &&
            !LIST_ALL(const char, pattern, &rule->own_libraries, host_files_add_libraries(draft, pattern, layer)))
            return false;
    }
    return true;
}

static bool add_prefix(struct draft *draft, const struct rules *rules, const struct package *package)
{
    struct list left_out = {0}, own = rules_of(rules, package);
    if (!fs_is_folder(package->prefix))
        return fail("the host's %s is gone from %s\nRun 'rebuild' first.", package->name, package->prefix);
    if (is_shared(draft, rules, package->prefix)) {
        if (!LIST_ANY(const struct rule, rule, &own, rule->own_files.count || rule->own_libraries.count))
            message_warn("%s shares %s with other software, so the image gets only what the stack links to; --with "
                         "adds more",
                         package->name, package->prefix);
        return true;
    }
    LIST_EACH (const struct rule, rule, &own)
        list_extend(&left_out, &rule->left_out);
    return host_files_add(draft, package->prefix, stack_files_layer(draft, package), &left_out);
}

/* One external package may lie in another's prefix, so those that name their files take them first. */
static bool add_externals(struct draft *draft, const struct rules *rules)
{
    struct list externals = LIST_FILTER(const struct package, each, &draft->stack->packages, each->external);
    return LIST_ALL(const struct package, each, &externals, add_own_files(draft, rules, each)) &&
           LIST_ALL(const struct package, each, &externals, add_prefix(draft, rules, each));
}

/* A program of the host's or the stack's, and if it is a script, what runs it. */
static bool add_command(struct draft *draft, const struct rules *rules, const char *name, const char *search_path)
{
    const char *path = path_find_program(name, search_path);
    char start[LONGEST_SHEBANG + 1] = "";
    if (!path || !host_files_add_program(draft, name, search_path, draft->host_layer))
        return !path;
    const char *real = path_resolve(path);
    const struct image_file *file = tree_find(draft->top, real);
    if ((file && file->layer->is_base) || text_listed(&draft->commands, real))
        return true;
    list_add(&draft->commands, real);
    struct list variables = list_of(NEW_WITH(struct pair, "prefix", path_parent(path_parent(real))),
                                    NEW_WITH(struct pair, "name", path_name(real)), NULL);
    LIST_EACH (const struct rule, rule, &rules->rules)
        if (file && rule->interpreter && fnmatch(rule->interpreter, path_name(real), 0) == 0 &&
            !apply(draft, rule, variables))
            return false;
    SCOPED_FD int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (fd < 0 || read(fd, start, LONGEST_SHEBANG) < 0 || !text_after(start, "#!"))
        return true;
    struct list words = text_split(text_before(start + 2, "\n"), " \t");
    const char *of_env = words.count && text_equal(path_name(words.items[0]), "env")
                             ? LIST_FIRST(const char, word, &words, word_index &&*word != '-' && !strchr(word, '='))
                             : NULL;
    return (!words.count || add_command(draft, rules, words.items[0], search_path)) &&
           (!of_env || add_command(draft, rules, of_env, search_path));
}

/* It may open them by name. One without a version is only for the linker. */
static struct list required_libraries(const struct package *package)
{
    const struct node *recipe;
    QUIETLY(recipe = yaml_parse(package->recipe_text, strlen(package->recipe_text), package->name));
    struct list requirements = recipe ? json_get_items(node_to_json(recipe), "requires") : (struct list){0};
    return LIST_PICK(const json_t, each, &requirements,
                     strstr(json_field(each, "library"), ".so.") && !json_object_get(each, "when"),
                     json_field(each, "library"));
}

static bool add_library(struct draft *draft, const char *name)
{
    if (!strchr(name, '/'))
        return host_files_add_libraries(draft, name, draft->host_layer);
    const char *path = *name == '/' ? name : host_library(draft->host, name);
    return !path || host_files_add(draft, path, draft->host_layer, NULL);
}

static bool add_needs_of_package(struct draft *draft, const struct rules *rules, const struct package *package)
{
    struct list own = rules_of(rules, package), required = required_libraries(package);
    struct list libraries = list_join(&package->opencl_drivers, &required), commands = {0};
    struct list closure = package_with_closure(package), changes = package_environment(&closure), environment = {0};
    pairs_set(&environment, "PATH", text_format(SYSTEM_PATH ":%s", pairs_get(&draft->host->environment, "PATH")));
    environment_apply(&environment, &changes);
    const char *bin = path_join(package->prefix, "bin");
    LIST_EACH_IN (const char, name, package->external ? (struct list){0} : fs_peek_names(bin))
        list_add(&commands, path_join(bin, name));
    LIST_EACH (const struct check, check, &package->checks)
        if (check->run.count)
            list_add(&commands, check->run.items[0]);
    return LIST_ALL(const struct rule, rule, &own, apply(draft, rule, variables_of(package))) &&
           LIST_ALL(const char, name, &libraries, add_library(draft, name)) &&
           LIST_ALL(const char, name, &commands, add_command(draft, rules, name, pairs_get(&environment, "PATH"))) &&
           LIST_ALL(const struct fact, fact, &package->facts,
                    !text_equal(fact->kind, "folder") || host_files_add(draft, fact->path, draft->host_layer, NULL));
}

static bool add_extra(struct draft *draft, const struct rules *rules, const char *name)
{
    const char *search_path = text_or(getenv("PATH"), SYSTEM_PATH);
    if (host_files_is_driver(name))
        return fail("--with %s: an image holds no GPU driver\nThe runtime brings the node's, as with --nv.", name);
    if (!strchr(name, '/') && path_find_program(name, search_path))
        return add_command(draft, rules, name, search_path);
    if (!strchr(name, '/') && *name && host_library(draft->host, name))
        return add_library(draft, name);
    if (!strchr(name, '/') || !fs_exists(name))
        return fail("--with %s: there is no such program, library or path\nWrite a file of this folder as ./NAME.",
                    name);
    const char *path = *name == '/'         ? name
                       : fs_is_folder(name) ? path_resolve(name)
                                            : path_join(path_resolve(path_parent(name)), path_name(name));
    return host_files_add(draft, path, draft->host_layer, NULL) && add_command(draft, rules, path, search_path);
}

/* A file or folder of this program's. Links are followed, as those of a packaged or shared installation may lead out.
 */
static bool add_shipped(struct draft *draft, const char *path, const char *place)
{
    struct stat status;
    struct list names;
    if (stat(path, &status) != 0)
        return fail_errno("cannot read %s", path);
    if (S_ISDIR(status.st_mode))
        return fs_list(path, &names) &&
               LIST_ALL(const char, name, &names, add_shipped(draft, path_join(path, name), path_join(place, name)));
    const struct image_file *file = tree_put(draft->top, place, tree_model_of(path, &status, draft->program_layer));
    if (file)
        host_files_note(draft, path, file);
    return file;
}

static bool add_accelstack(struct draft *draft)
{
    struct list folders = list_of("recipes", "patches", "data", NULL);
    /* The portable build brings an OpenCL loader. */
    const char *libraries = path_resolve(path_of_data("../../lib/accelstack"));
    return LIST_ALL(const char, name, &folders, add_shipped(draft, path_of_data(name), path_join(IMAGE_DATA, name))) &&
           (!fs_exists(libraries) || add_shipped(draft, libraries, IMAGE_PREFIX "/lib/accelstack")) &&
           add_shipped(draft, path_of_program(), IMAGE_PREFIX "/bin/accelstack");
}

bool needs_add(struct draft *draft, const struct list *extras)
{
    const struct rules *rules = read_rules();
    return rules && add_externals(draft, rules) &&
           LIST_ALL(const struct rule, rule, &rules->rules,
                    rule->package || rule->interpreter || apply(draft, rule, (struct list){0})) &&
           LIST_ALL(const struct package, each, &draft->stack->packages, add_needs_of_package(draft, rules, each)) &&
           LIST_ALL(const char, name, extras, add_extra(draft, rules, name)) && add_accelstack(draft) &&
           host_files_complete(draft);
}
