#include "model/root.h"

#include "recipe/recipe.h"

static const char *const root_names[] = {[ROOT_DOWNLOADS] = "downloads",
                                         [ROOT_WORK] = "work",
                                         [ROOT_STORE] = "store",
                                         [ROOT_GENERATIONS] = "generations",
                                         [ROOT_LOGS] = "logs",
                                         [ROOT_SCRATCH] = "cache",
                                         [ROOT_LOCKS] = "locks",
                                         [ROOT_KERNELS] = "cache/kernels",
                                         [ROOT_PROOFS] = "cache/proofs",
                                         [ROOT_ANSWERS] = "cache/answers",
                                         [ROOT_HOST_MEMO] = "cache/host.json",
                                         [ROOT_IMPORT] = "cache/import",
                                         [ROOT_APT] = "cache/apt",
                                         [ROOT_CONDA] = "cache/conda",
                                         [ROOT_SLURM] = "slurm",
                                         [ROOT_CURRENT] = "current",
                                         [ROOT_NEXT_CURRENT] = "current.new",
                                         [ROOT_IMPORTED_LOCKFILE] = "imported.lock",
                                         [ROOT_STACKS] = "stacks"};

static const char *const generation_names[] = {
    [GENERATION_STACK] = "stack.json", [GENERATION_LOCKFILE] = "stack.lock", [GENERATION_REPORT] = "report.json",
    [GENERATION_BENCH] = "bench.json", [GENERATION_VENDORS] = "vendors",     [GENERATION_VALIDATED] = "validated",
    [GENERATION_NODES] = "nodes",      [GENERATION_USAGE] = "usage"};

const struct root *root_at(const char *path)
{
    return NEW_WITH(struct root, path, DEFAULT_STACK);
}

const struct root *root_with_stack(const struct root *root, const char *name)
{
    return NEW_WITH(struct root, root->path, name);
}

bool root_check_stack_name(const char *name)
{
    return (recipe_name_is_valid(name) && !strchr(name, '+')) ||
           fail_usage(
               "'%s' cannot name a stack\nUse up to 64 letters, digits, '-' and '_', with a letter or digit first.",
               name);
}

bool root_has_named_stack(const struct root *root)
{
    return !text_equal(root->stack, DEFAULT_STACK);
}

const char *root_stack_folder(const struct root *root)
{
    return root_has_named_stack(root) ? root_entry(root, ROOT_STACKS, root->stack) : root->path;
}

bool root_list_stacks(const struct root *root, struct list *stacks)
{
    struct list names;
    *stacks = list_of(root_at(root->path), NULL);
    if (!fs_list(root_path(root, ROOT_STACKS), &names))
        return error_is_damage();
    LIST_EACH (const char, name, &names) {
        struct stat status;
        const char *folder = root_entry(root, ROOT_STACKS, name);
        if (!recipe_name_is_valid(name) || text_equal(name, DEFAULT_STACK))
            continue;
        if (stat(folder, &status) != 0)
            return fail_errno("cannot read %s", folder);
        if (S_ISDIR(status.st_mode))
            list_add(stacks, root_with_stack(root, name));
    }
    return true;
}

const char *root_path(const struct root *root, enum root_part part)
{
    bool is_of_stack = part == ROOT_GENERATIONS || part == ROOT_CURRENT || part == ROOT_NEXT_CURRENT;
    const char *path = path_join(is_of_stack ? root_stack_folder(root) : root->path, root_names[part]);
    /* These programs make folders that only their owner can enter. */
    return part == ROOT_APT || part == ROOT_CONDA ? text_format("%s-%ld", path, (long)geteuid()) : path;
}

const char *root_entry(const struct root *root, enum root_part folder, const char *name)
{
    return path_join(root_path(root, folder), name);
}

const char *root_generation(const struct root *root, long number)
{
    return root_entry(root, ROOT_GENERATIONS, text_format("%ld", number));
}

const char *generation_path(const char *folder, enum generation_part part)
{
    return path_join(folder, generation_names[part]);
}

bool generation_has_part(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(generation_names); i++)
        if (text_equal(name, generation_names[i]) || fs_is_temporary_of(name, generation_names[i]))
            return true;
    return false;
}

bool root_is_shared(const struct root *root, gid_t *group)
{
    struct stat status = {0};
    bool is_shared = stat(root->path, &status) == 0 && (status.st_mode & S_IWGRP);
    *group = status.st_gid;
    return is_shared;
}

void root_share_new_files(const struct root *root)
{
    if (root_is_shared(root, &(gid_t){0}))
        umask(umask(0) & ~(mode_t)S_IRWXG);
}

bool root_create(const struct root *root)
{
    if (strpbrk(root->path, ":\n\001") || !json_string(root->path))
        return fail_usage("the root %s cannot be part of a search path such as PATH\n"
                          "Choose one in UTF-8, without colons and line ends, with --root DIR.",
                          text_quote(root->path));
    root_share_new_files(root);
    for (enum root_part part = ROOT_DOWNLOADS; part <= ROOT_LOCKS; part++) {
        const char *folder = root_path(root_at(root->path), part);
        if (!fs_make_folders(folder) || (access(folder, W_OK) != 0 && !fail_errno("cannot write to %s", folder)))
            return errno == EACCES  ? fail_hint("Ask its owner to run this, or use a root of your own with --root DIR.")
                   : errno == EROFS ? fail_hint("Run this where it is mounted for writing, or use another --root DIR.")
                                    : false;
    }
    return true;
}

bool root_check_output(const struct root *root, const char *path)
{
    for (enum root_part part = 0; part < COUNT_OF(root_names); part++)
        if (part != ROOT_SCRATCH &&
            path_is_within(path_resolve(path), path_resolve(root_path(root_at(root->path), part))))
            return fail("cannot write %s: %s belongs to the root\nName a place outside it.", path,
                        root_path(root_at(root->path), part));
    return true;
}

static bool is_below_stack_folder(const char *path, const char *part)
{
    for (const char *found = path; (found = strstr(found, part)); found++)
        if (fs_exists(text_format("%.*s/generations", (int)(found - path), path)))
            return true;
    return false;
}

bool path_is_in_a_store(const char *path)
{
    return is_below_stack_folder(path, "/store/") || is_below_stack_folder(path, "/current/usage/");
}

static bool leaks_into_builds(const char *folder)
{
    const char *conda = getenv("CONDA_PREFIX");
    return *folder != '/' || text_equal(path_name(folder), "ccache") ||
           (text_is_set(conda) && path_is_within(folder, conda)) ||
           fs_exists(path_join(path_parent(folder), "conda-meta")) || path_is_in_a_store(folder);
}

struct list environment_clean(void)
{
    static const char kept[] = "HOME USER LOGNAME TMPDIR XDG_CACHE_HOME CCACHE_DIR CCACHE_DISABLE "
                               "CUDA_VISIBLE_DEVICES CUDA_DEVICE_ORDER ROCR_VISIBLE_DEVICES HIP_VISIBLE_DEVICES "
                               "ZE_AFFINITY_MASK";
    struct list environment = {0}, path = {0};
    LIST_EACH_IN (const char, name, text_split(kept, " "))
        if (getenv(name))
            pairs_set(&environment, name, getenv(name));
    LIST_EACH_IN (const char, folder, environment_folders("PATH"))
        if (!leaks_into_builds(folder))
            text_add_unique(&path, folder);
    pairs_set(&environment, "PATH", text_or(text_join(&path, ":"), "/usr/local/bin:/usr/bin:/bin"));
    pairs_set(&environment, "LC_ALL", "C");
    return environment;
}

struct host *root_open_host(const struct root *root)
{
    return host_open(root ? root_path(root, ROOT_HOST_MEMO) : NULL, environment_clean(), path_is_in_a_store);
}
