#include "install/intent.h"
#include "model/lockfile.h"
#include "recipe/stack_file.h"

enum lock_use {
    LOCK_UNUSED,
    LOCK_FILLS_IN, /* it advises on the packages that are not installed */
    LOCK_ADDS,     /* its packages join the current ones */
    LOCK_CHECKS,   /* the stack file must come to exactly this */
    LOCK_REPLACES, /* it is the whole request */
};

/* What is read before it is merged into the intent. */
struct reading {
    const char *file_path; /* may be NULL */
    struct stack_file file;
    struct request in_file; /* the specs and options of the stack file */
    struct request named;   /* those of the request */
    enum lock_use lock_use;
    const char *lock_path;
    json_t *lock;
    struct catalog locked_recipes;
};

static bool names_lock(const char *file_path)
{
    return file_path && text_ends_with(file_path, ".lock");
}

static bool read_stack_file(const struct install_request *asked, struct reading *reading)
{
    reading->file_path = asked->stack_file;
    struct list defaults = list_of(DEFAULT_STACK_FILE, stack_file_lock_path(DEFAULT_STACK_FILE), NULL);
    if (!asked->stack_file && asked->locked)
        reading->file_path = LIST_FIRST(const char, path, &defaults, fs_exists(path));
    if (reading->file_path && !names_lock(reading->file_path) && !stack_file_read(reading->file_path, &reading->file))
        return false;
    LIST_EACH (const struct node, spec, &reading->file.specs)
        if (!request_add_spec(&reading->in_file, spec->text))
            return fail_at(spec, "%s", error_message());
    LIST_EACH (const struct node, option, &reading->file.options)
        if (!request_add_option(&reading->in_file, option->text))
            return fail_at(option, "%s", error_message());
    return true;
}

static int by_level(const void *a, const void *b)
{
    return COMPARE(((const struct setting *)a)->level, ((const struct setting *)b)->level);
}

bool intent_read_catalog(const struct list *settings, struct catalog *catalog)
{
    struct list folders = LIST_FILTER(const struct setting, each, settings, text_equal(each->key, "recipes"));
    list_sort(&folders, by_level);
    if (!catalog_add_folder(catalog, path_of_data("recipes"), ORIGIN_SHIPPED))
        return false;
    LIST_EACH (const struct setting, folder, &folders)
        if (!catalog_add_folder(catalog, folder->value, ORIGIN_SITE))
            return folder->level != LEVEL_FLAG && !fs_is_folder(folder->value) && fail_context("%s", folder->origin);
    return true;
}

static bool read_recipes(struct intent *intent, const struct list *settings)
{
    /* A lock has its own recipes, so their folders need not have come along. */
    struct list present =
        LIST_FILTER(const struct setting, each, settings,
                    !intent->asked->locked || each->level != LEVEL_STACK_FILE || fs_is_folder(each->value));
    if (!intent_read_catalog(&present, &intent->catalog))
        return false;
    LIST_EACH (const struct recipe, recipe, &intent->catalog.recipes)
        LIST_EACH_IN (const struct source, source, recipe_sources(recipe, NULL, NULL))
            list_extend(&intent->sources.known_urls, &source->urls);
    return true;
}

static bool is_local(const struct source *source, void *intent)
{
    return source_is_local(&((const struct intent *)intent)->sources, source);
}

static bool read_default_externals(struct intent *intent, const struct list *settings)
{
    LIST_EACH_IN (const struct setting, each, settings_in_force(settings, "externals")) {
        const struct recipe *recipe = catalog_require(&intent->catalog, text_before(each->value, "="));
        if (!recipe)
            return fail_context("%s", each->origin);
        /* Those of this machine say nothing of a recorded one. */
        if (!intent->asked->host->recording && !pairs_get(&intent->request.externals, recipe->name))
            pairs_set(&intent->request.externals, recipe->name, strchr(each->value, '=') + 1);
    }
    return true;
}

static bool read_settings(struct intent *intent, const struct stack_file *file)
{
    const struct install_request *asked = intent->asked;
    struct list settings = list_join(&asked->settings, &file->settings);
    int route = settings_choice(&settings, "sources", ROUTE_NAMES),
        tools = settings_choice(&settings, "tools", TOOL_POLICY_NAMES);
    if (route < 0 || tools < 0 || !read_recipes(intent, &settings))
        return false;
    intent->sources.mirrors = settings_values(&settings, "mirrors");
    intent->sources.debian_mirror = text_or(getenv("ACCELSTACK_DEBIAN_MIRROR"), file->debian_mirror);
    intent->sources.offline = asked->offline;
    intent->caches = (struct bincache_options){.locations = settings_values(&settings, "caches"),
                                               .key_files = settings_values(&settings, "trust"),
                                               .host = asked->host,
                                               .sources = &intent->sources};
    intent->request =
        (struct request){.root = asked->root,
                         .route = (enum route)route,
                         .tools = (enum tool_policy)tools,
                         .offline = asked->offline,
                         .has_caches = intent->caches.locations.count > 0,
                         .may_install = !asked->offline && distro_may_install(asked->host, asked->may_use_sudo),
                         .is_local = is_local,
                         .context = intent};
    return read_default_externals(intent, &settings);
}

/* The lock that governs this run, if any: the stack file's, or the one that came with a bundle. */
static bool choose_lock(const struct install_request *asked, struct reading *reading)
{
    bool is_locked = asked->locked || names_lock(reading->file_path);
    if (asked->upgrade && is_locked)
        return fail_usage("a locked stack cannot be upgraded\nRun 'accelstack lock --upgrade' first.");
    if (reading->file_path && is_locked) {
        reading->lock_path = stack_file_lock_path(reading->file_path);
        reading->lock_use = names_lock(reading->file_path) ? LOCK_REPLACES : LOCK_CHECKS;
        return true;
    }
    reading->lock_path = root_path(asked->root, ROOT_IMPORTED_LOCKFILE);
    bool wants_bundle = is_locked || (asked->offline && asked->adds && !asked->upgrade), has_bundle = false;
    if (wants_bundle && !fs_test(reading->lock_path, &has_bundle))
        return false;
    if (is_locked && !has_bundle)
        return fail_usage("--locked needs a stack file and its lock\nName the file with -f STACK.yaml.");
    if (has_bundle)
        reading->lock_use = is_locked                                  ? LOCK_REPLACES
                            : reading->file_path || asked->specs.count ? LOCK_FILLS_IN
                                                                       : LOCK_ADDS;
    return true;
}

static bool read_lock(const struct intent *intent, struct reading *reading)
{
    if (reading->lock_use == LOCK_UNUSED)
        return true;
    reading->lock = json_deep_copy(lockfile_read(reading->lock_path));
    LIST_EACH (const struct package, package, &intent->current.packages)
        LIST_EACH_IN (const char, part, list_of("packages", "recipes", NULL))
            if (reading->lock_use == LOCK_FILLS_IN)
                json_object_del(json_object_get(reading->lock, part), package->name);
    return reading->lock && lockfile_add_recipes(reading->lock, reading->lock_path, &reading->locked_recipes);
}

/* A word that is no known alias stays, for the planner to find or refuse. */
static const char *real_name(const struct intent *intent, const struct reading *reading, const char *word)
{
    const struct recipe *recipe = catalog_find(&reading->locked_recipes, word);
    if (recipe || (recipe = catalog_find(&intent->catalog, word)))
        return recipe->name;
    LIST_EACH (const struct package, package, &intent->current.packages)
        if (text_listed(&package->aliases, word) && !package_find(&intent->current.packages, word))
            return package->name;
    return word;
}

static void use_real_names(const struct intent *intent, const struct reading *reading, struct request *request)
{
    struct request real = {0};
    LIST_EACH (const struct pair, spec, &request->specs)
        pairs_set(&real.specs, real_name(intent, reading, spec->name), spec->value);
    LIST_EACH (const struct pair, option, &request->options) {
        const char *package = real_name(intent, reading, text_before(option->name, "."));
        pairs_set(&real.options, text_format("%s.%s", package, option_name(option->name)), option->value);
    }
    *request = real;
}

/* What a lock leaves to each machine stays as it is there. */
static void keep_local_choices(struct pin *pin, const struct list *installed)
{
    const struct pin *local = LIST_FIND(struct pin, installed, name, pin->name);
    if (local) {
        pin->tools = local->tools;
        pin->tool_prefixes = local->tool_prefixes;
        pin->programs = local->programs;
        pin->depends = list_join(&pin->depends, &local->depends);
        pin->revision = local->revision;
        pin->identity = local->identity;
        pin->installed = local->installed;
    }
}

static void set_all(struct list *pairs, struct list more)
{
    LIST_EACH (const struct pair, pair, &more)
        pairs_set(pairs, pair->name, pair->value);
}

static void add_lock(struct intent *intent, const struct reading *reading)
{
    struct request *request = &intent->request;
    struct list pins = lockfile_pins(reading->lock, reading->lock_use != LOCK_FILLS_IN);
    LIST_EACH (struct pin, pin, &pins)
        keep_local_choices(pin, &request->pins);
    list_extend(&request->pins, &pins);
    LIST_EACH (const struct recipe, recipe, &reading->locked_recipes.recipes)
        catalog_add(&intent->catalog, recipe);
    intent->lockfile = reading->lock_use >= LOCK_CHECKS ? reading->lock : NULL;
    intent->lockfile_path = reading->lock_path;
    if (reading->lock_use == LOCK_REPLACES)
        request->specs = request->options = (struct list){0};
    if (reading->lock_use == LOCK_REPLACES || reading->lock_use == LOCK_ADDS) {
        set_all(&request->specs, json_get_pairs(json_object_get(reading->lock, "asked"), "packages"));
        set_all(&request->options, lockfile_options(reading->lock));
    }
}

/* Gives the CPU its one spelling, which for this machine's is none. */
static bool read_cpu(struct request *request, struct list *options)
{
    if (!cpu_target_find(pairs_get(options, CPU_OPTION), &request->cpu))
        return false;
    pairs_set(options, CPU_OPTION, request->cpu ? request->cpu->name : "");
    return true;
}

/* The planner keeps an installed set that covers the default, which must not outlast the user's taking it back. */
static void unpin_set(struct request *request, const char *name)
{
    LIST_EACH (struct pin, pin, &request->pins)
        if (!pin->strict && text_equal(pin->name, text_before(name, ".")))
            pin->options = LIST_FILTER(const struct pair, option, &pin->options,
                                       !text_equal(option->name, option_name(name)) || !strchr(option->value, ','));
}

static bool add_asked(struct intent *intent, const struct reading *reading)
{
    struct request *request = &intent->request;
    LIST_EACH (const struct node, spec, &reading->file.specs)
        if (!catalog_require(&intent->catalog, text_before(spec->text, "@")))
            return fail_at(spec, "%s", error_message());
    /* The file has the last word on its packages, so an option that it no longer sets is taken back. */
    struct list options = LIST_FILTER(struct pair, option, &request->options,
                                      !pairs_get(&reading->in_file.specs, text_before(option->name, ".")));
    set_all(&options, reading->in_file.options);
    set_all(&options, reading->named.options);
    if (!read_cpu(request, &options))
        return false;
    LIST_EACH (const struct pair, option, &options)
        if (!text_equal(option->name, CPU_OPTION) && !catalog_require(&intent->catalog, text_before(option->name, ".")))
            return fail_context("%s=%s", option->name, option->value);
    LIST_EACH (const struct pair, earlier, &request->options)
        if (!text_is_set(pairs_get(&options, earlier->name)))
            unpin_set(request, earlier->name);
    /* An empty value takes an earlier one back. */
    request->options = LIST_FILTER(const struct pair, option, &options, *option->value);
    set_all(&request->specs, reading->in_file.specs);
    /* Naming a package again without a version does not undo the version that it was given. */
    LIST_EACH (const struct pair, spec, &reading->named.specs)
        if (*spec->value || !pairs_get(&request->specs, spec->name))
            pairs_set(&request->specs, spec->name, spec->value);
    return true;
}

bool intent_read(const struct install_request *asked, struct intent *intent)
{
    struct reading reading = {0};
    *intent =
        (struct intent){.asked = asked, .current = {.root = asked->root}, .sources = source_options_of(asked->root)};
    if (!LIST_ALL(const char, spec, &asked->specs, request_add_spec(&reading.named, spec)) ||
        !LIST_ALL(const char, option, &asked->options, request_add_option(&reading.named, option)) ||
        !read_stack_file(asked, &reading) || !read_settings(intent, &reading.file) ||
        (!asked->host->recording && !stack_read_current(asked->root, &intent->current)) ||
        !choose_lock(asked, &reading) || !read_lock(intent, &reading))
        return false;
    use_real_names(intent, &reading, &reading.named);
    use_real_names(intent, &reading, &reading.in_file);
    /* A lock, and what is made for other machines, has only the stack file's packages. */
    bool adds = !reading.file_path || (asked->adds && reading.lock_use < LOCK_CHECKS);
    if (!intent_continue_current(intent, &reading.named.specs, &reading.in_file.specs, adds))
        return false;
    add_lock(intent, &reading);
    bool names_nothing = !reading.file_path && !asked->specs.count && reading.lock_use == LOCK_UNUSED;
    intent->request.all_offered = names_nothing && asked->adds && !(asked->upgrade && intent->current.packages.count);
    const json_t *lock = reading.lock_use >= LOCK_ADDS ? reading.lock : asked->earlier_lock;
    struct list earlier = lock ? lockfile_options(lock) : intent->current.options;
    return add_asked(intent, &reading) &&
           intent_read_sources(intent, &reading.named.options, &reading.in_file.options, &earlier);
}
