/* Which packages can be restored, and the way from a verified entry to the files in a prefix. */
#include "cache/entry.h"
#include "source/download.h"
#include "source/unpack.h"
#include "store/store.h"

/* A build would name these tools and have them installed, after which the package can be restored. */
static bool check_programs(const struct entry *entry, const struct plan_item *item, struct host *host)
{
    LIST_EACH (const char, program, &entry->programs)
        if (!host_has_file(host, program))
            return fail("it may run %s, which this machine lacks", program);
    LIST_EACH (const struct check, check, &item->package->checks) {
        const struct backend *backend = backend_find(check->matmul);
        if (backend && backend->host_program && !host_program(host, backend->host_program) &&
            !LIST_ANY(const struct tool_use, use, &item->tools,
                      use->origin == FROM_PRIVATE && text_equal(use->name, backend->host_program)))
            return fail("its validation needs %s, which this machine lacks", backend->host_program);
    }
    return true;
}

bool entry_suits_host(const struct entry *entry, struct host *host)
{
    const char *glibc = host_fact(host, "glibc");
    if (*glibc && *entry->glibc && version_compare(glibc, entry->glibc) < 0)
        return fail("it was built with glibc %s, and this machine has %s", entry->glibc, glibc);
    LIST_EACH (const struct pair, library, &entry->libraries)
        if (!host_library(host, library->name) && !host_has_file(host, library->value))
            return fail("it needs the library %s, which this machine lacks", library->name);
    return true;
}

/* Costs next to nothing in a folder, and lets the plan foresee the build. */
static bool check_local_archive(const struct bincache *cache, const struct entry *entry)
{
    const char *name = entry_archive_name(entry), *path = location_path(bincache_location_of(cache, name));
    struct stat status;
    if (!path || stat(path, &status) != 0)
        return !path || fail_errno("cannot read the archive %s", name);
    return (uint64_t)status.st_size == entry->archive_size ||
           fail("the archive %s is damaged or cut off: it has %jd bytes, and %ju were signed", name,
                (intmax_t)status.st_size, (uintmax_t)entry->archive_size);
}

static const struct entry *usable_entry(const struct bincache_options *options, struct bincache *cache,
                                        const struct package *package)
{
    const struct entry *entry = bincache_lookup(cache, package);
    bool is_usable = entry && relocate_is_possible(entry, package) && entry_suits_host(entry, options->host) &&
                     check_local_archive(cache, entry);
    return is_usable ? entry : NULL;
}

static struct bincache *open_cache(const struct bincache_options *options, const char *location)
{
    const char *folder = location_path(location), *outage = NULL;
    if (folder ? !fs_is_folder(folder) : options->sources->offline)
        outage = folder ? "there is no such folder" : "--offline allows no download";
    return NEW_WITH(struct bincache, location, &options->keys, .outage = outage);
}

static bool open_caches(struct bincache_options *options)
{
    if (options->caches.count)
        return true;
    options->keys = LIST_MAP(const char, path, &options->key_files, key_read(path, false));
    if (list_holds(&options->keys, NULL))
        return false;
    options->caches = LIST_MAP(const char, location, &options->locations, open_cache(options, location));
    return true;
}

bool bincache_find(struct bincache_options *options, const struct plan_item *item, struct supply *supply)
{
    struct list reasons = {0};
    bool lacks_something =
        item->missing.count || LIST_ANY(const struct tool_use, use, &item->tools, use->origin == FROM_PRIVATE);
    if (item->package->external || !options->locations.count)
        return true;
    if (!open_caches(options))
        return false;
    LIST_EACH (struct bincache, cache, &options->caches) {
        const struct entry *entry = options->keys.count ? usable_entry(options, cache, item->package) : NULL;
        if (entry && (!lacks_something || check_programs(entry, item, options->host))) {
            supply->action = ACTION_RESTORE;
            return true;
        }
        const char *reason = options->keys.count ? error_message() : "no key is trusted; add --trust NAME.pub";
        list_add(&reasons, text_format("not restored from the cache %s: %s", cache->location, reason));
    }
    list_extend(&supply->notes, &reasons);
    return true;
}

/* Even from a folder it is copied first, so that nobody can swap it between the check and the unpacking. */
static bool fetch_archive(const struct entry *entry, const char *location, const struct source_options *sources)
{
    struct download download = {.options = sources,
                                .sha256 = entry->archive_sha256,
                                .size = entry->archive_size,
                                .names = list_of(entry_archive_name(entry), NULL),
                                .progress = {.total = entry->archive_size, .show = sources->show_progress}};
    if (!download_begin(&download))
        return false;
    download_try(&download, list_of(location, NULL));
    if (download_end(&download))
        return true;
    if (error_code() == ERROR_DAMAGED)
        return fail("the archive %s does not have the signed SHA-256: it is damaged, cut off or tampered with",
                    location);
    return fail("cannot fetch %s: %s", location, text_or(pairs_get(&download.failures, location), error_message()));
}

static bool unpack_into(const char *archive, const char *tree, const char *prefix)
{
    struct list names;
    if (!unpack(&(struct unpack_request){archive, tree, NULL, UNPACK_MOST_BYTES, UNPACK_MOST_ENTRIES}) ||
        !fs_list(tree, &names))
        return fail_context("cannot unpack its archive");
    LIST_EACH (const char, name, &names)
        if (!text_equal(name, STORE_PRIVATE) && rename(path_join(tree, name), path_join(prefix, name)) != 0)
            return fail_errno("cannot write %s", path_join(prefix, name));
    return true;
}

/* One that cannot be moved here is left out, and validation compiles its own. */
static void take_check_program(const struct check_program *program, const char *tree, const struct entry *entry,
                               const struct package *package)
{
    const char *relative = path_join(STORE_CHECK_PROGRAMS, program->name), *hash = NULL;
    const char *path = path_join(package->store_path, relative);
    const struct entry alone = {.hash = entry->hash, .root = entry->root, .references = program->references};
    /* The paths in its data are headers' names, for messages. One that is not understood may be a run path. */
    struct package owner = *package;
    bool is_understood = !LIST_ANY(const struct reference, each, &alone.references, each->kind == REFERENCE_OPAQUE);
    owner.unused_paths = list_of(is_understood ? relative : NULL, NULL);
    if (!text_equal(entry->hash, package->hash) || !relocate_is_possible(&alone, &owner) ||
        !fs_make_folders(path_parent(path)) || rename(path_join(tree, relative), path) != 0)
        return;
    if (!relocate(&alone, &owner) || !(hash = sha256_of_file(path)) ||
        rename(path, text_format("%s-%s", path, hash)) != 0)
        fs_discard(path);
}

static bool restore_from(const struct bincache *cache, const struct entry *entry, const struct package *package,
                         const struct source_options *sources)
{
    const char *archive = download_path(sources, entry->archive_sha256);
    struct list names = list_of(entry->archive_sha256, NULL);
    if (!store_reserve_names(package->root, &names) ||
        !fetch_archive(entry, bincache_location_of(cache, entry_archive_name(entry)), sources))
        return false;
    /* The prefix's private folder is on the store's file system, and goes with the prefix if this run is killed. */
    const char *tree = path_join(package->store_path, STORE_PRIVATE "/tree");
    /* Another cache's entry may have left something in the prefix. */
    bool is_unpacked = store_begin(package) && unpack_into(archive, tree, package->store_path);
    fs_discard(archive);
    if (!is_unpacked)
        return false;
    LIST_EACH (const struct check_program, program, &entry->check_programs)
        QUIETLY(take_check_program(program, tree, entry, package));
    return fs_remove(tree) && relocate(entry, package);
}

bool bincache_restore(const struct package *package, void *context)
{
    const struct bincache_options *options = context;
    struct list failures = {0};
    LIST_EACH (struct bincache, cache, &options->caches) {
        const struct entry *entry = usable_entry(options, cache, package);
        if (entry && restore_from(cache, entry, package, options->sources))
            return true;
        if (entry)
            list_add(&failures, error_message());
    }
    /* On one line, which the builder quotes. */
    return fail("%s", text_replace(failures.count ? text_join(&failures, "; ") : error_message(), "\n", ". "));
}
