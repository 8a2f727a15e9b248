/*
 * The back ends that are programs: built against the stack as a user's would be, and kept in the root. A kept program's
 * name is a hash of all that went into it, then the hash of its own bytes, which is checked before it is run. An
 * install may run one that a cache has carried here instead.
 */
#include "validate/program.h"
#include "store/store.h"
#include "validate/opencl_backend.h"

enum { BUILD_SECONDS = 1800, PROGRAM_BYTES = 1000000000, KEY_DIGITS = 24 };

struct build {
    struct task *task;
    const char *stem; /* a kept program's path, up to its own hash; NULL if none can be kept */
    struct process process;
};

/* A list of struct pair: name and text. */
static struct list files_of(const struct backend *backend)
{
    struct list files = {0};
    pairs_set(&files, "harness.h", kernel_text("harness.h"));
    pairs_set(&files, "harness.cpp", kernel_text("harness.c"));
    LIST_EACH_IN (const char, name, text_split(backend->files, " "))
        pairs_set(&files, name, kernel_text(name));
    if (backend->cmake_package)
        pairs_set(&files, "CMakeLists.txt", kernel_text(text_format("%s.cmake", backend->name)));
    return files;
}

static const char *compiler_of(const struct task *task)
{
    return text_or(task->check->compiler, task->backend->compiler);
}

/* Compiles the program "kernels", or has CMake configure its build. */
static struct list first_command(const struct task *task, const struct list *environment)
{
    const char *package = task->backend->cmake_package, *source = text_split(task->backend->files, " ").items[0];
    bool has_ninja = path_find_program("ninja", pairs_get(environment, "PATH")) != NULL;
    struct list command =
        package ? list_of("cmake", "-G", has_ninja ? "Ninja" : "Unix Makefiles", "-DCMAKE_BUILD_TYPE=Release",
                          text_format("-DCMAKE_CXX_COMPILER=%s", compiler_of(task)),
                          text_format("-D%s_ROOT=%s", package, task->package->prefix), NULL)
                : list_of(compiler_of(task), "-O3", "-std=c++17", "-o", "kernels", source, "harness.cpp", NULL);
    list_extend(&command, &task->check->flags);
    if (package)
        list_add(&command, ".");
    return command;
}

static bool add_file_state(UNUSED const char *path, const char *relative, const struct stat *status, void *key)
{
    if (!S_ISDIR(status->st_mode))
        buffer_format(key, "%s %lld %lld.%ld\n", relative, (long long)status->st_size,
                      (long long)status->st_mtim.tv_sec, status->st_mtim.tv_nsec);
    return true;
}

static void add_sources(struct buffer *key, const struct task *task)
{
    LIST_EACH_IN (const struct pair, file, files_of(task->backend))
        buffer_format(key, "%s\n%s", file->name, file->value);
}

/* Frees all that was allocated since the mark. */
static const char *stem_with_key(const struct task *task, const struct root *root, const struct buffer *key,
                                 const void *mark)
{
    const char *digits = arena_release_but(mark, text_copy_bytes(sha256_of_text(buffer_text(key)), KEY_DIGITS));
    return root_entry(root, ROOT_KERNELS,
                      text_format("%s/%s-%s-", path_name(task->package->store_path), task->backend->name, digits));
}

const char *program_stem_in_image(const struct task *task, const struct root *root)
{
    const void *mark = arena_mark();
    struct buffer key = {0};
    LIST_EACH (const struct check, check, &task->package->checks)
        if (check == task->check)
            buffer_format(&key, "image %s %zu\n", task->package->hash, check_index);
    add_sources(&key, task);
    return stem_with_key(task, root, &key, mark);
}

/* A kept program must not vouch for a compiler or a prefix that has changed since, so their state is in its key. */
static const char *stem_of(const struct task *task)
{
    const void *mark = arena_mark();
    const struct package *package = task->package;
    struct list environment = task_environment(task), command = first_command(task, &environment);
    struct list changes = package_environment(&task->packages);
    struct buffer key = {0};
    buffer_format(&key, "%s %s\n%s\n", package->hash, package->prefix, text_command(&command));
    add_sources(&key, task);
    list_extend(&changes, &task->check->environment);
    LIST_EACH (const struct env_change, change, &changes)
        buffer_format(&key, "%s=%s\n", change->name, change->value);

    struct stat status;
    const char *compiler = path_find_program(compiler_of(task), pairs_get(&environment, "PATH"));
    if (compiler && stat(compiler, &status) == 0)
        add_file_state(compiler, compiler, &status, &key);
    bool is_known = package->external || fs_walk(package->prefix, add_file_state, &key);
    const char *stem = stem_with_key(task, package->root, &key, mark);
    return is_known ? stem : NULL;
}

/* One that is damaged or cannot be read is built again. */
static const char *find_kept(const char *stem)
{
    struct list names = stem ? fs_peek_names(path_parent(stem)) : (struct list){0};
    LIST_EACH (const char, name, &names) {
        const char *path = path_join(path_parent(stem), name), *hash = text_after(path, stem);
        if (hash && fs_is_executable(path) && text_equal(hash, sha256_of_file(path)))
            return path;
    }
    return NULL;
}

/* A program in a cache goes with one build of its package, and is the same under any root. */
static const char *carried_name(const struct task *task)
{
    const void *mark = arena_mark();
    struct buffer key = {0};
    const char *command = text_format("%s\n%s", compiler_of(task), text_join(&task->check->flags, "\n"));
    buffer_format(&key, "%s\n", text_replace(command, path_join(task->package->root->path, ""), ""));
    add_sources(&key, task);
    return arena_release_but(
        mark, text_format("%s-%.*s", task->backend->name, KEY_DIGITS, sha256_of_text(buffer_text(&key))));
}

static const char *find_carried(const struct task *task)
{
    return find_kept(text_format("%s/" STORE_CHECK_PROGRAMS "/%s-", task->package->store_path, carried_name(task)));
}

struct list program_tasks(const struct package *package, struct host *host)
{
    return LIST_PICK(const struct check, check, &package->checks,
                     backend_find(check->matmul) && backend_find(check->matmul)->files, task_new(host, package, check));
}

struct list validate_built_programs(const struct package *package, struct host *host)
{
    struct list programs = {0};
    LIST_EACH_IN (const struct task, task, program_tasks(package, host)) {
        const char *kept = find_kept(stem_of(task)), *path = kept ? kept : find_carried(task);
        if (path)
            pairs_set(&programs, carried_name(task), path);
    }
    return programs;
}

/* The copy gets its name only when complete. Until then it has a dot in it, by which gc knows it. */
static void keep(const struct build *build)
{
    size_t length;
    const char *bytes = fs_read("kernels", PROGRAM_BYTES, &length);
    char *partial = text_format("%s.XXXXXX", build->stem);
    SCOPED_FD int fd = bytes && fs_make_folders(path_parent(build->stem)) ? mkostemp(partial, O_CLOEXEC) : -1;
    if (fd >= 0 && !(fs_write_all(fd, bytes, length, partial) && fchmod(fd, 0755) == 0 &&
                     fs_rename(partial, text_format("%s%s", build->stem, sha256_of_bytes(bytes, length)))))
        fs_discard(partial);
}

static bool run_logged(struct list command, const struct list *environment)
{
    struct process process = {.arguments = command, .environment = environment, .timeout = BUILD_SECONDS};
    bool done = process_run(&process);
    printf("$ %s\n%s", text_command(&command), process.output);
    fflush(stdout);
    return done;
}

/* Runs in a child, whose output is the build's log. */
static bool compile(void *context)
{
    const struct build *build = context;
    struct list environment = task_environment(build->task);
    struct list cmake_build = list_of("cmake", "--build", ".", "--parallel", "1", NULL);
    bool is_built = run_logged(first_command(build->task, &environment), &environment) &&
                    (!build->task->backend->cmake_package || run_logged(cmake_build, &environment));
    if (is_built && build->stem)
        keep(build);
    return is_built;
}

static bool write_sources(struct build *build, const char *scratch)
{
    const char *folder = fs_make_temporary_folder(scratch);
    LIST_EACH_IN (const struct pair, file, files_of(build->task->backend))
        if (!folder || !fs_write(path_join(folder, file->name), file->value, 0644))
            return false;
    build->process = (struct process){.function = compile, .context = build, .directory = folder, .grace = 3};
    return true;
}

/* Before a long build, and where the kernels cannot run, that the program compiles is what there is to show. */
static bool may_be_carried(const struct validation *validation, const struct task *task)
{
    return validation->options->reuses_proofs && !validation->options->is_beside_builds && !task->is_carried &&
           !text_is_set(task->check->compile_only) && !task->gpu_skip_reason;
}

void programs_build(const struct validation *validation, const struct list *tasks)
{
    struct list processes = {0}, names = {0};
    LIST_EACH (struct task, task, tasks) {
        if (!task->backend || !task->backend->files)
            continue;
        task->program = find_kept(program_stem_in_image(task, task->package->root));
        if (task->program)
            continue;
        struct build *build = NEW_WITH(struct build, .task = task, .stem = stem_of(task));
        task->program = find_kept(build->stem);
        const char *carried = !task->program && may_be_carried(validation, task) ? find_carried(task) : NULL;
        task->is_carried = carried != NULL;
        task->program = text_or(task->program, carried);
        if (!task->program && !write_sources(build, validation->scratch)) {
            task->build_failure = error_message();
        } else if (!task->program) {
            list_add(&processes, &build->process);
            text_add_unique(&names, task->package->name);
        }
    }
    if (names.count)
        message_say("Compiling kernels against %s", text_join(&names, ", "));
    process_run_all(&processes, validation->options->jobs ? validation->options->jobs : host_usable_cores());
    LIST_EACH (const struct process, process, &processes) {
        const struct build *build = process->context;
        build->task->build_output = process->output;
        build->task->build_failure = process->wait_status ? "a program does not build against it" : NULL;
        /* A user who can only read the root runs the program where it was built. */
        build->task->program = text_or(find_kept(build->stem), path_join(process->directory, "kernels"));
    }
}
