/*
 * The user may keep files in a root, so the shape of a name never makes a folder ours. A package's prefix, tree, logs
 * and check programs are ours if its lock file is there, which is made first and deleted last, or its completion
 * record.
 */
#include "model/lockfile.h"
#include "store/generation.h"
#include "store/store.h"

struct collection {
    const struct root *root;
    json_t *needed;       /* names of store paths, work trees and downloads */
    json_t *ours;         /* for the short hash of each package that nothing needs, its NAME-HASH */
    bool is_idle;         /* nobody holds a reservation */
    struct list paths;    /* in an order that is safe to delete in */
    struct list prefixes; /* those of the paths that are finished packages */
    struct list locks;    /* paths: these go last, and unreported */
};

/* Looks at one entry of a folder, and adds what is garbage to `paths`. */
typedef bool sorter(struct collection *collection, const char *path, const struct stat *status);

static bool add_if(struct collection *collection, const char *path, bool is_garbage)
{
    if (is_garbage)
        list_add(&collection->paths, path);
    return true;
}

static bool sweep(struct collection *collection, const char *folder, sorter *sort)
{
    struct list names;
    if (!fs_list(folder, &names))
        return false;
    LIST_EACH (const char, name, &names) {
        const char *path = path_join(folder, name);
        struct stat status;
        if (text_after(name, STORE_DELETED))
            list_add(&collection->paths, path);
        else if (lstat(path, &status) == 0 ? !sort(collection, path, &status)
                                           : errno != ENOENT && !fail_errno("cannot read %s", path))
            return false;
    }
    return true;
}

static const char *name_without(const char *path, const char *suffix)
{
    const char *name = path_name(path);
    return text_copy_bytes(name, strlen(name) - (text_ends_with(name, suffix) ? strlen(suffix) : 0));
}

/* The short hash that a name ends in, or "". */
static const char *hash_in(const char *name)
{
    const char *dash = strrchr(name, '-'), *hash = dash ? dash + 1 : "";
    return strlen(hash) == SHORT_HASH_DIGITS && !hash[strspn(hash, "0123456789abcdef")] ? hash : "";
}

/* Whether NAME-HASH or NAME-VERSION-HASH is that of a package of ours that nothing needs. */
static bool is_unused_package(const struct collection *collection, const char *name)
{
    const char *known = json_get_text(collection->ours, hash_in(name));
    return known && strncmp(name, known, strlen(known) - SHORT_HASH_DIGITS) == 0;
}

static bool sort_lock(struct collection *collection, const char *path, const struct stat *status)
{
    const char *name = name_without(path, STORE_STEPS_SUFFIX), *lock = path_join(path_parent(path), name);
    bool is_locked, has_orphans;
    if (text_after(name, STORE_JOB_RESERVATION) && collection->is_idle)
        list_add(&collection->locks, path);
    if (!*hash_in(name) || *name == '.' || !S_ISREG(status->st_mode) || status->st_size ||
        json_object_get(collection->needed, name))
        return true;
    if (!fs_test_lock(lock, &is_locked) || !fs_test_lock(text_format("%s" STORE_STEPS_SUFFIX, lock), &has_orphans))
        return false;
    /* The steps of a killed run may still be writing. */
    if (is_locked || has_orphans)
        return json_object_set_new(collection->needed, name, json_true()) == 0;
    json_set_text(collection->ours, hash_in(name), name);
    list_add(&collection->locks, path);
    return true;
}

static bool sort_prefix(struct collection *collection, const char *path, const struct stat *status)
{
    const char *name = name_without(path, ".damaged"), *recorded;
    /* Release 0.1.0 kept a package under this suffix while it was repaired in place. */
    bool was_set_aside = !text_equal(name, path_name(path));
    if (!S_ISDIR(status->st_mode) || !*hash_in(name))
        return true;
    if (json_object_get(collection->needed, name))
        return add_if(collection, path, was_set_aside && collection->is_idle);
    if (!store_identify(path, &recorded))
        return false;
    if (recorded && !json_object_get(collection->needed, recorded))
        json_set_text(collection->ours, hash_in(name), recorded);
    if (recorded)
        list_add(&collection->prefixes, path);
    return add_if(collection, path, is_unused_package(collection, name));
}

static bool sort_tree(struct collection *collection, const char *path, UNUSED const struct stat *status)
{
    return add_if(collection, path,
                  text_equal(path_name(path), json_get_text(collection->ours, hash_in(path_name(path)))));
}

/* A check program or a proof gets its name, which has no dot, only when it is complete. */
static bool sort_program(struct collection *collection, const char *path, const struct stat *status)
{
    return add_if(collection, path, S_ISREG(status->st_mode) && strchr(path_name(path), '.') && collection->is_idle);
}

static bool sort_programs(struct collection *collection, const char *path, const struct stat *status)
{
    if (S_ISDIR(status->st_mode) && json_object_get(collection->needed, path_name(path)))
        return sweep(collection, path, sort_program);
    return add_if(collection, path, is_unused_package(collection, path_name(path)));
}

static bool sort_logs(struct collection *collection, const char *path, const struct stat *status)
{
    struct list names, builds = {0};
    size_t of_checks = 0;
    if (!S_ISDIR(status->st_mode) || !fs_list(path, &names))
        return !S_ISDIR(status->st_mode);
    LIST_EACH (const char, name, &names) {
        const char *package = text_format("%s-%s", path_name(path), name);
        if (text_after(name, STORE_DELETED) || text_equal(package, json_get_text(collection->ours, name)))
            list_add(&builds, path_join(path, name));
        of_checks += text_after(name, "validate-") && text_ends_with(name, ".log");
    }
    /* The logs of checks go with those of the last build. */
    if (builds.count && builds.count + of_checks == names.count && collection->is_idle)
        builds = list_of(path, NULL);
    list_extend(&collection->paths, &builds);
    return true;
}

/* The names of downloads are the one exception: 64 hex digits are no name that a person gives. */
static bool sort_download(struct collection *collection, const char *path, const struct stat *status)
{
    const char *hash = name_without(path, ".part");
    bool is_locked;
    if (!S_ISREG(status->st_mode) || !sha256_is_valid(hash) || json_object_get(collection->needed, hash))
        return true;
    return fs_test_lock(path, &is_locked) && add_if(collection, path, !is_locked);
}

static bool sort_scratch(struct collection *collection, const char *path, const struct stat *status)
{
    const struct root *root = collection->root;
    const char *import = root_path(root, ROOT_IMPORT);
    bool is_private_state = false;
    /* Release 0.1.0 did not put the user's number after these. */
    for (enum root_part part = ROOT_APT; part <= ROOT_CONDA; part++)
        is_private_state = is_private_state || text_equal(path, root_path(root, part)) ||
                           text_equal(text_format("%s-%ld", path, (long)geteuid()), root_path(root, part));
    return add_if(collection, path,
                  text_equal(path, import) || text_equal(path, text_format("%s.unpacking", import)) ||
                      (collection->is_idle && ((is_private_state && status->st_uid == geteuid()) ||
                                               fs_is_temporary_of(path, root_path(root, ROOT_HOST_MEMO)))));
}

/* One that is still of use is made again by the next run. */
static bool sort_answer(struct collection *collection, const char *path, const struct stat *status)
{
    enum { KEPT_SECONDS = 30 * 24 * 3600 };
    return add_if(collection, path,
                  sha256_is_valid(text_before(path_name(path), ".")) && time(NULL) - status->st_mtime > KEPT_SECONDS);
}

/* These are written under the root's lock, which gc holds. */
static bool sort_top(struct collection *collection, const char *path, const struct stat *status)
{
    return add_if(collection, path,
                  (S_ISLNK(status->st_mode) && text_equal(path, root_path(collection->root, ROOT_NEXT_CURRENT))) ||
                      fs_is_temporary_of(path, root_path(collection->root, ROOT_IMPORTED_LOCKFILE)));
}

/* A job's file shows that its log and result are ours, and so goes after them. */
static bool sort_job(struct collection *collection, const char *path, const struct stat *status)
{
    const char *job = name_without(path, ".json");
    if (!text_ends_with(path, ".json") || !*hash_in(job) || !collection->is_idle ||
        time(NULL) - status->st_mtime < STORE_JOB_SECONDS)
        return true;
    const void *mark = arena_mark();
    bool is_stored = json_read_stored(path, STACK_FORMAT);
    arena_release(mark);
    const char *log = text_format("%s/%s.log", path_parent(path), job);
    LIST_EACH_IN (const char, file, list_of(log, text_format("%s.result", path), path, NULL))
        add_if(collection, file, is_stored && fs_exists(file));
    return is_stored || error_is_damage();
}

static bool has_only_generation_parts(const char *folder, bool *has_only_parts)
{
    struct list names;
    bool is_read = fs_list(folder, &names);
    *has_only_parts = is_read && LIST_ALL(const char, name, &names, generation_has_part(name));
    return is_read || error_is_damage();
}

static bool sort_staged(struct collection *collection, const char *path, const struct stat *status)
{
    const char *rest = text_after(path_name(path), STAGING_PREFIX);
    bool is_ours = rest && (text_equal(rest, "deleted") || (strchr(rest, '-') && !rest[strspn(rest, "-0123456789")]));
    return !is_ours || !S_ISDIR(status->st_mode) || !collection->is_idle ||
           (has_only_generation_parts(path, &is_ours) && add_if(collection, path, is_ours));
}

/* Even a generation that goes is read, since it may be of a later format, or no generation at all. */
static bool drop_generation(struct collection *collection, long generation)
{
    const char *folder = root_generation(collection->root, generation);
    const void *mark = arena_mark();
    struct stack stack;
    struct list damage;
    bool is_ours = stack_read(collection->root, generation, &stack);
    bool is_known = is_ours ? generation_inspect(&stack, &damage)
                            : error_is_damage() && has_only_generation_parts(folder, &is_ours);
    arena_release(mark);
    return is_known && add_if(collection, folder, is_ours);
}

static bool sort_generations(struct collection *collection, long keep)
{
    struct list numbers;
    struct stack current;
    /* The current one is read by its link, so that it is safe whatever the listing lacks. */
    if (!stack_read_current(collection->root, &current) || !generations_list(collection->root, &numbers) ||
        (current.generation && !generation_list_needs(collection->root, current.generation, collection->needed)))
        return false;
    LIST_EACH (const char, number, &numbers) {
        long generation = generation_number(number);
        bool is_dropped = keep && numbers.count - number_index > (size_t)keep && generation != current.generation;
        if (is_dropped && !drop_generation(collection, generation))
            return false;
        if (!is_dropped && !generation_list_needs(collection->root, generation, collection->needed))
            return error_is_damage() &&
                   fail_hint("Move %s away, or let it go with --keep.", root_generation(collection->root, generation));
    }
    return true;
}

/* The sources of an imported bundle may be the only copy within reach of this machine. */
static bool need_imported_sources(struct collection *collection)
{
    const char *path = root_path(collection->root, ROOT_IMPORTED_LOCKFILE);
    const json_t *lock = lockfile_load(path);
    struct list hashes = {0};
    if (lock ? !lockfile_list_files(lock, path, &hashes) : error_code() != ERROR_NOT_FOUND)
        return error_code() == ERROR_DAMAGED && fail_hint("Import the bundle again, or delete that file.");
    LIST_EACH (const char, hash, &hashes)
        json_object_set_new(collection->needed, hash, json_true());
    return true;
}

static bool sort_stacks(struct collection *collection, long keep)
{
    const struct root *chosen = collection->root;
    struct list stacks;
    if (!root_list_stacks(chosen, &stacks))
        return false;
    LIST_EACH (const struct root, stack, &stacks) {
        collection->root = stack;
        if (!sort_generations(collection, text_equal(stack->stack, chosen->stack) ? keep : 0) ||
            !sweep(collection, root_path(stack, ROOT_GENERATIONS), sort_staged) ||
            !sweep(collection, root_stack_folder(stack), sort_top))
            return root_has_named_stack(stack) && fail_context("the stack %s", stack->stack);
    }
    collection->root = chosen;
    return true;
}

static bool find_garbage(struct collection *collection, long keep)
{
    static const struct {
        enum root_part folder;
        sorter *sort;
    } sweeps[] = {{ROOT_LOCKS, sort_lock},       {ROOT_STORE, sort_prefix}, {ROOT_WORK, sort_tree},
                  {ROOT_KERNELS, sort_programs}, {ROOT_LOGS, sort_logs},    {ROOT_DOWNLOADS, sort_download},
                  {ROOT_SCRATCH, sort_scratch},  {ROOT_SLURM, sort_job},    {ROOT_PROOFS, sort_programs},
                  {ROOT_ANSWERS, sort_answer}};
    if (!store_list_reserved(collection->root, collection->needed) || !need_imported_sources(collection))
        return false;
    collection->is_idle = !json_object_get(collection->needed, STORE_ANY_RESERVATION);
    /* Generations go first, so that a kill never leaves one without its packages. */
    if (!sort_stacks(collection, keep))
        return false;
    for (size_t i = 0; i < COUNT_OF(sweeps); i++)
        if (!sweep(collection, root_path(collection->root, sweeps[i].folder), sweeps[i].sort))
            return false;
    return true;
}

static bool add_size(UNUSED const char *path, UNUSED const char *relative, const struct stat *status, void *bytes)
{
    *(uint64_t *)bytes += (uint64_t)status->st_blocks * 512;
    return true;
}

/* As far as it can be read. */
static uint64_t size_of(const char *path)
{
    SCOPED_ARENA;
    struct stat status = {0};
    lstat(path, &status);
    uint64_t bytes = (uint64_t)status.st_blocks * 512;
    if (S_ISDIR(status.st_mode))
        fs_walk(path, add_size, &bytes);
    return bytes;
}

static bool delete_garbage(const struct collection *collection, const struct list *found, bool is_dry,
                           struct list *deleted)
{
    struct list failures = {0};
    LIST_EACH (const struct garbage, garbage, found) {
        const char *path = garbage->path;
        bool is_left;
        if (is_dry || store_remove(path)) {
            list_add(deleted, garbage);
            continue;
        }
        text_add_unique(&failures, error_message());
        /* What has lost its name no longer counts, so the rest may go, though it depends on the order. */
        if (!text_after(path_name(path), STORE_DELETED) && (!fs_test(path, &is_left) || is_left))
            return false;
    }
    return LIST_ALL(const char, path, &collection->locks, is_dry || fs_remove(path)) &&
           (!failures.count || fail("%s", text_join(&failures, "\n")));
}

bool garbage_collect(const struct root *root, long keep, bool is_dry, void (*announce)(const struct list *garbage),
                     struct list *deleted)
{
    struct collection collection = {.root = root, .needed = json_object(), .ours = json_object()};
    bool has_generations, has_locks;
    if (!fs_test(root_path(root_at(root->path), ROOT_GENERATIONS), &has_generations) ||
        !fs_test(root_path(root, ROOT_LOCKS), &has_locks))
        return false;
    /* A folder that is no root, named by mistake, is not made one. */
    if (!has_generations || !has_locks)
        return true;
    SCOPED_LOCK int lock = root_create(root) ? store_lock_root(root) : -1;
    if (lock < 0 || !(find_garbage(&collection, keep) || fail_context("nothing was deleted")))
        return false;
    struct list found = LIST_MAP(const char, path, &collection.paths,
                                 NEW_WITH(struct garbage, path, size_of(path), list_holds(&collection.prefixes, path)));
    if (announce)
        announce(&found);
    return delete_garbage(&collection, &found, is_dry, deleted);
}
