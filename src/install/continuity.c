/* What is installed stays as it is: the current stack's part in a new request. */
#include "install/intent.h"

static bool has_version(const struct recipe *recipe, const struct package *package)
{
    return package->external || text_equal(package->proof, PROOF_UNTRIED) ||
           LIST_ANY(const struct recipe_version, version, &recipe->versions,
                    version->probe || text_equal(version->version, package->version));
}

/*
 * An installed package keeps the recipe that it came from, though --recipes is not repeated, its folder is gone, or
 * the recipe no longer has its version. One from a lock keeps the lock's copy until the user turns to the package.
 */
static bool add_installed_recipe(struct intent *intent, const struct package *package, bool is_addressed)
{
    const struct recipe *live = catalog_find(&intent->catalog, package->name);
    if ((!live || live->origin != ORIGIN_SITE) && package->recipe_origin == ORIGIN_SITE) {
        struct list paths = list_copy(&package->recipe_extended_paths);
        list_add(&paths, text_or(package->recipe_path, ""));
        bool is_readable = LIST_ALL(const char, path, &paths, access(path, R_OK) == 0);
        if (is_readable && !LIST_ALL(const char, path, &paths, catalog_add_file(&intent->catalog, path, ORIGIN_SITE)))
            return false;
        live = is_readable || is_addressed ? catalog_find(&intent->catalog, package->name) : NULL;
    }
    bool is_its_own = live && (live->origin == ORIGIN_SITE || package->recipe_origin == ORIGIN_SHIPPED);
    if ((live && is_addressed) || (is_its_own && has_version(live, package)))
        return true;
    return catalog_add_snapshot(&intent->catalog, package->recipe_text, &package->recipe_patches,
                                text_format("%s(%s)", intent->current.folder, package->name));
}

/* A site's recipe may have come to need another one from its folder. */
static bool add_neighbours(struct catalog *catalog)
{
    LIST_EACH (const struct recipe, recipe, &catalog->recipes) {
        LIST_EACH (const struct dependency, dependency, &recipe->depends) {
            bool is_unknown = recipe->origin == ORIGIN_SITE && !catalog_find(catalog, dependency->name);
            const char *path = is_unknown ? text_format("%s/%s.yaml", path_parent(recipe->path), dependency->name) : "";
            if (fs_exists(path) && !catalog_add_file(catalog, path, ORIGIN_SITE))
                return false;
        }
    }
    return true;
}

static bool continue_package(struct intent *intent, const struct package *package, const char *asked, bool is_upgraded,
                             bool adds)
{
    const struct recipe *shipped = catalog_find(&intent->catalog, package->name);
    bool would_move = text_is_set(asked) && !text_equal(asked, package->version);
    bool is_asked_of_live =
        asked && (package->recipe_origin == ORIGIN_SITE || (shipped && shipped->origin == ORIGIN_SITE) ||
                  (shipped && !adds && has_version(shipped, package)));
    if (!add_installed_recipe(intent, package, is_upgraded || would_move || is_asked_of_live))
        return false;
    const struct recipe *recipe = catalog_find(&intent->catalog, package->name);
    const char *earlier = pairs_get(&intent->current.specs, package->name);
    /* The user's own source is of one version, whatever the recipe has come to list. */
    is_upgraded = is_upgraded && !(recipe_has_common_option(recipe, "source") &&
                                   pairs_get(&intent->current.options, text_format("%s.source", package->name)));
    /* An upgrade keeps only the revision, since what that replaced is still in the store, and still unusable. */
    const struct pin *revision = NEW_WITH(struct pin, package->name, .revision = package->revision,
                                          .identity = package->identity, .installed = package);
    list_add(&intent->request.pins, is_upgraded ? revision : pin_of_package(package));
    if (adds && earlier)
        pairs_set(&intent->request.specs, package->name, is_upgraded || !has_version(recipe, package) ? "" : earlier);
    return true;
}

static void continue_option(struct intent *intent, const struct pair *option)
{
    const struct recipe *recipe = catalog_find(&intent->catalog, text_before(option->name, "."));
    struct list names = recipe ? recipe_option_names(recipe) : (struct list){0};
    if (text_equal(option->name, CPU_OPTION) || text_listed(&names, option_name(option->name)))
        pairs_set(&intent->request.options, option->name, option->value);
    else if (recipe)
        message_warn("%s was set earlier, but its recipe no longer has that option", option->name);
}

bool intent_continue_current(struct intent *intent, const struct list *named, const struct list *in_file, bool adds)
{
    LIST_EACH (const struct package, package, &intent->current.packages) {
        const char *asked = pairs_get(named, package->name);
        bool is_upgraded = intent->asked->upgrade && (!named->count || asked);
        asked = asked ? asked : pairs_get(in_file, package->name);
        /* A lock that is written for a stack file gets today's recipes for the dependencies too. */
        if (!continue_package(intent, package, asked || adds ? asked : "", is_upgraded, adds))
            return false;
    }
    LIST_EACH (const struct pair, option, &intent->current.options)
        if (adds)
            continue_option(intent, option);
    return add_neighbours(&intent->catalog);
}
