#include "builder/job.h"

static bool starts_with_program(const struct step *step, const char *name)
{
    return text_equal(path_name(step->arguments.items[0]), name);
}

static bool calls_ninja(const struct step *step)
{
    return starts_with_program(step, "ninja") || starts_with_program(step, "ninja-build");
}

bool step_is_ninja(const struct job *job)
{
    const struct step *step = job_step(job);
    if (step->builder)
        return text_equal(step->builder, "ninja");
    /* Recipes and locks from before steps named their builder. */
    if (calls_ninja(step))
        return true;
    if (!starts_with_program(step, "cmake") || step->arguments.count < 3 ||
        !text_equal(step->arguments.items[1], "--build"))
        return false;
    const char *folder = step->arguments.items[2];
    return fs_exists(path_join(*folder == '/' ? folder : path_join(step->directory, folder), "build.ninja"));
}

static bool names_job_count(const struct step *step)
{
    return LIST_ANY(const char, argument, &step->arguments, strstr(argument, JOBS_MARK)) ||
           LIST_ANY(const struct env_change, change, &step->environment, strstr(change->value, JOBS_MARK));
}

static const char *slot_count(const struct job *job)
{
    return text_format("%ld", job->slots);
}

/* It is usually given to a configure step, for the build after it, so it does not follow this step's slots. */
static const char *link_job_count(const struct job *job)
{
    long link_mb = job->item->cost.link_mb, count = link_mb ? host_usable_memory_mb() / link_mb : job->pool->size;
    return text_format("%ld", CLAMP(count, 1, job->pool->size));
}

struct list step_arguments(const struct job *job)
{
    const struct step *step = job_step(job);
    struct list arguments = {0};
    LIST_EACH (const char, argument, job->phase == PHASE_PROBE ? &step->probe : &step->arguments) {
        list_add(&arguments, argument);
        if (!argument_index && job->sharing == SHARING_NINJA && calls_ninja(step))
            list_add(&arguments, "-j" JOBS_MARK);
    }
    if (job->phase == PHASE_STEP && job->probe_failed)
        list_extend(&arguments, &step->if_probe_fails);
    arguments = LIST_MAP(const char, argument, &arguments, alias_apply(job->package, argument));
    return arguments_with_jobs(&arguments, slot_count(job), link_job_count(job));
}

/* With the tree as its base, ccache serves a package's next identity too, which has another tree. */
static void use_ccache(const struct job *job, struct list *changes)
{
    const char *ccache = host_program(job->options->host, "ccache");
    if (!ccache)
        return;
    env_change_add(changes, "CMAKE_C_COMPILER_LAUNCHER", ccache, false);
    env_change_add(changes, "CMAKE_CXX_COMPILER_LAUNCHER", ccache, false);
    env_change_add(changes, "CCACHE_BASEDIR", job->package->work, false);
    env_change_add(changes, "CCACHE_NOHASHDIR", "1", false);
    bool is_make = text_equal(job_step(job)->builder, "make") || starts_with_program(job_step(job), "make");
    LIST_EACH_IN (const char, stand_ins, list_of("/usr/lib/ccache", "/usr/lib64/ccache", NULL))
        if (is_make && fs_is_folder(stand_ins))
            env_change_add(changes, "PATH", stand_ins, true);
}

static const char *find_program(const struct job *job, const char *name);

/* GCC's link-time optimiser runs $MAKE, and make before 4.4 stops at a pool that is named by its path. */
static void shield_old_make(const struct job *job, struct list *changes)
{
    const char *make = find_program(job, "make");
    const char *version = *make ? host_program_version(job->options->host, make) : NULL;
    if (version && version_compare(version, "4.4") < 0)
        env_change_add(changes, "MAKE", "env MAKEFLAGS= make", false);
}

static void share_cores(const struct job *job, struct list *changes)
{
    if (job->sharing == SHARING_POOL) {
        bool by_path = job->phase == PHASE_STEP && step_is_ninja(job);
        env_change_add(changes, "MAKEFLAGS", pool_makeflags(job->pool, by_path), false);
        if (by_path)
            shield_old_make(job, changes);
        return;
    }
    env_change_add(changes, "CMAKE_BUILD_PARALLEL_LEVEL", slot_count(job), false);
    if (job->sharing == SHARING_FIXED && !names_job_count(job_step(job)))
        env_change_add(changes, "MAKEFLAGS", text_format("-j%ld", job->slots), false);
}

/* A dependency's changes outrank `first`, and the step's own outrank `last`. */
static struct list environment_between(const struct job *job, struct list first, struct list last)
{
    struct list environment = environment_clean(), closure = package_build_closure(job->package);
    struct list of_dependencies = package_environment(&closure);
    list_extend(&first, &of_dependencies);
    list_extend(&first, &last);
    LIST_EACH (const struct env_change, change, &job_step(job)->environment)
        env_change_add(&first, change->name,
                       text_with_jobs(alias_apply(job->package, change->value), slot_count(job), link_job_count(job)),
                       change->prepend);
    environment_apply(&environment, &first);
    pairs_set(&environment, TREE_VARIABLE, job->package->work);
    return environment;
}

/* The one that the step will run, which a dependency may bring; "" if there is none. */
static const char *find_program(const struct job *job, const char *name)
{
    /* The environment is as large as the plan, so the scheduler must not keep one for each step. */
    const void *mark = arena_mark();
    struct list environment = environment_between(job, (struct list){0}, (struct list){0});
    return arena_release_but(mark, text_or(path_find_program(name, pairs_get(&environment, "PATH")), ""));
}

static const char *find_ninja(const struct job *job)
{
    return find_program(job, calls_ninja(job_step(job)) ? job_step(job)->arguments.items[0] : "ninja");
}

enum sharing step_sharing(const struct job *job)
{
    if (job->phase != PHASE_STEP)
        return SHARING_POOL;
    /* A job count on its command line keeps even a new Ninja out of the pool. */
    bool is_limited = job->most_slots || names_job_count(job_step(job));
    if (!step_is_ninja(job))
        return is_limited ? SHARING_FIXED : SHARING_POOL;
    const char *ninja = is_limited ? "" : find_ninja(job);
    const char *version = *ninja ? host_program_version(job->options->host, ninja) : NULL;
    return version && version_in_range(version, "1.13:") ? SHARING_POOL : SHARING_NINJA;
}

/* An older Ninja reads no variable, so where a script starts it, a launcher on PATH gives it its share. */
static bool add_ninja_launcher(const struct job *job, struct list *environment)
{
    const char *ninja = find_ninja(job), *folder = path_join(job->package->work, "launcher");
    if (!*ninja)
        return true;
    const char *script = text_format("#!/bin/sh\nexec %s -j%ld \"$@\"\n", text_quote(ninja), job->slots);
    pairs_set(environment, "PATH", text_format("%s:%s", folder, pairs_get(environment, "PATH")));
    return fs_make_folders(folder) && fs_write_atomic(path_join(folder, "ninja"), script, 0777);
}

bool step_exec(void *context)
{
    const struct job *job = context;
    const struct step *step = job_step(job);
    struct list defaults = {0}, cores = {0};
    /* Compilers are a few percent faster on huge pages, which some kernels give only to those who ask. */
    env_change_add(&defaults, "GLIBC_TUNABLES", "glibc.malloc.hugetlb=1", false);
    use_ccache(job, &defaults);
    share_cores(job, &cores);
    struct list environment = environment_between(job, defaults, cores);
    if (job->sharing == SHARING_NINJA && !calls_ninja(step) && !names_job_count(step) &&
        !add_ninja_launcher(job, &environment))
        return false;
    process_exec(
        &(struct process){.arguments = step_arguments(job), .environment = &environment, .directory = step->directory});
}
