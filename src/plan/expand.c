/* A recipe's steps, files, checks and environment under the choices made. */
#include "plan/solver.h"

struct list expand_clauses(struct choice *choice, const struct list *clauses)
{
    return LIST_PICK(struct clause, each, clauses, scope_holds(choice, each->when), scope_expand(choice, each->text));
}

/* The loader finds a bare name by itself, but not one in a sub-folder of the system's library folders. */
struct list expand_drivers(struct choice *choice)
{
    struct list names = expand_clauses(choice, &choice->recipe->opencl_drivers);
    return LIST_MAP(const char, name, &names,
                    *name != '/' && strchr(name, '/') ? text_or(host_library(choice->solver->host, name), name) : name);
}

struct list expand_environment(struct choice *choice, const struct list *written)
{
    struct list changes = {0};
    LIST_EACH (const struct recipe_env_change, change, written)
        if (scope_holds(choice, change->when))
            env_change_add(&changes, change->name, scope_expand(choice, change->set ? change->set : change->prepend),
                           !change->set);
    return changes;
}

static struct list expand_command(struct choice *choice, const struct list *run, const struct node *place)
{
    struct list arguments = scope_words(choice, run);
    if (run->count && (!arguments.count || !text_is_set(arguments.items[0])))
        scope_fail(choice, place, "with these options, 'run' names no program");
    return arguments;
}

/* What the package's tools set, followed by a step's or check's own changes. */
static struct list with_tools(struct choice *choice, struct list own)
{
    struct list changes = {0};
    LIST_EACH (const struct supplier, supplier, &choice->suppliers) {
        struct list more =
            expand_environment(private_resolve(supplier->offer), &supplier->offer->recipe->build_environment);
        list_extend(&changes, &more);
    }
    /* CMake and make read the first, and a linker that is given no run path reads the second. */
    if (*scope_run_path(choice)) {
        env_change_add(&changes, "LDFLAGS", scope_expand(choice, node_text(choice->recipe->node, "${run_path|rpath}")),
                       false);
        env_change_add(&changes, "LD_RUN_PATH", scope_run_path(choice), false);
    }
    return list_join(&changes, &own);
}

/* An early probe runs here, with real paths, and leaves only its outcome in the step. */
static void expand_probe(struct choice *choice, const struct recipe_probe *probe, enum purpose purpose,
                         struct step *step)
{
    struct solver *solver = choice->solver;
    /* A private tool is not there to be asked yet. */
    bool is_early = purpose != FOR_RELEASED && probe->early && scope_holds(choice, probe->early) &&
                    !LIST_ANY(const struct tool, tool, &choice->tools, tool->supplier);
    bool was_symbolic = solver->is_symbolic;
    solver->is_symbolic = was_symbolic && !is_early;
    struct list command = scope_words(choice, &probe->command);
    solver->is_symbolic = was_symbolic;
    solver->hides_cpu = purpose == FOR_ANY_CPU && !is_early;
    struct list added = scope_words(choice, &probe->if_fails);
    solver->hides_cpu = false;
    if (!is_early) {
        step->probe = command;
        step->if_probe_fails = added;
    } else if (command.count && !solver->has_error && !host_command_passes(solver->host, &command)) {
        list_extend(&step->arguments, &added);
    }
}

/* Tuning changes how long a build takes and not what it gives, so it is in no identity. */
static struct list tuning_arguments(struct choice *choice, const struct recipe_step *step)
{
    return choice->solver->is_symbolic || !step->tuning.count || !scope_holds(choice, step->when)
               ? (struct list){0}
               : scope_words(choice, &step->tuning);
}

static const char *tuning_script(const struct choice *choice, const char *name)
{
    return path_join(package_build_folder(choice->package), name);
}

struct list expand_steps(struct choice *choice, enum purpose purpose)
{
    struct list steps = {0};
    LIST_EACH (const struct recipe_step, written, &choice->recipe->steps) {
        if (choice->candidate->prefix || (written->is_new && choice->solver->is_released) ||
            !scope_holds(choice, written->when))
            continue;
        struct step *step =
            NEW_WITH(struct step, .name = written->name, .builder = written->builder,
                     .directory = text_or(scope_expand(choice, written->directory), "."),
                     .arguments = expand_command(choice, &written->run, written->node),
                     .environment = with_tools(choice, expand_environment(choice, &written->environment)),
                     .timeout = written->timeout);
        struct list tuning = tuning_arguments(choice, written);
        if (tuning.count)
            list_add(&tuning, text_format("-DCMAKE_PROJECT_INCLUDE_BEFORE=%s", tuning_script(choice, "tuning.cmake")));
        list_extend(&step->arguments, &tuning);
        if (scope_holds(choice, written->probe.when))
            expand_probe(choice, &written->probe, purpose, step);
        if (written->cmake_args)
            options_apply_to_cmake(choice, written->cmake_args, step);
        list_add(&steps, step);
    }
    return steps;
}

static struct list expand_files(struct choice *choice, const struct list *written)
{
    return LIST_PICK(const struct recipe_file, file, written,
                     !(file->is_new && choice->solver->is_released) && scope_holds(choice, file->when),
                     NEW_WITH(struct written_file, scope_expand(choice, file->path), scope_expand(choice, file->text),
                              file->executable));
}

struct list expand_build_files(struct choice *choice)
{
    if (choice->candidate->prefix)
        return (struct list){0};
    struct list files = expand_files(choice, &choice->recipe->files);
    if (!LIST_ANY(const struct recipe_step, step, &choice->recipe->steps, tuning_arguments(choice, step).count))
        return files;
    LIST_EACH_IN (const char, name, list_of("tuning.cmake", "tuning-sources.cmake", "tuning-headers.cmake", NULL)) {
        const char *text = fs_read(path_of_data(path_join("data", name)), SIZE_MAX, NULL);
        choice->solver->has_error = choice->solver->has_error || !text;
        list_add(&files, NEW_WITH(struct written_file, tuning_script(choice, name), text, false));
    }
    return files;
}

static const char *gcc_attribute(struct choice *choice, const char *name)
{
    const struct node *variable = node_text(choice->recipe->node, text_format("${gcc.%s}", name));
    return scope_tool(choice, "gcc") ? text_or(scope_expand(choice, variable), NULL) : NULL;
}

const struct usage *expand_usage(struct choice *choice)
{
    const struct recipe_usage *written = choice->recipe->usage;
    if (!written)
        return NULL;
    return NEW_WITH(
        struct usage, .headers = scope_words(choice, &written->headers),
        .libraries = scope_words(choice, &written->libraries), .lines = scope_words(choice, &written->lines),
        .pkg_config =
            LIST_PICK(const struct recipe_pkg_config, module, &written->pkg_config, scope_holds(choice, module->when),
                      NEW_WITH(struct pkg_config, module->name, text_or(scope_expand(choice, module->cxx), NULL),
                               scope_words(choice, &module->cflags), scope_words(choice, &module->libs))),
        .files = expand_files(choice, &written->files),
        .environment = expand_environment(choice, &written->environment), .own_cxx = written->cxx,
        .gcc_version = gcc_attribute(choice, "version"), .cc = gcc_attribute(choice, "cc"),
        .cxx = gcc_attribute(choice, "cxx"), .gcc_runtime = gcc_attribute(choice, "runtime"));
}

/* The words of a key of a check, each of which must be one of the choices, if there are any. */
static struct list expand_choices(struct choice *choice, const struct list *groups, const char *choices)
{
    struct list words = scope_words(choice, groups);
    LIST_EACH (const char, word, &words)
        if (choices && *word && !choice->is_accepted && !choice->solver->has_error)
            choice->solver->has_error =
                !schema_check_choice(node_text(((const struct argument_group *)groups->items[0])->node, word), choices);
    return words;
}

struct list expand_checks(struct choice *choice)
{
    struct list checks = {0};
    LIST_EACH (const struct recipe_check, written, &choice->recipe->checks) {
        if (!scope_holds(choice, written->when))
            continue;
        const struct backend *backend = backend_find(written->matmul);
        struct list vendors = expand_choices(choice, &written->gpu, "nvidia amd intel");
        struct check *check =
            NEW_WITH(struct check, .name = written->name, .run = expand_command(choice, &written->run, written->node),
                     .matmul = written->matmul, .compiler = text_or(scope_expand(choice, written->compiler), NULL),
                     .flags = scope_words(choice, &written->flags),
                     .targets = expand_choices(choice, &written->targets, backend ? backend->targets : NULL),
                     .libraries = scope_words(choice, &written->libraries),
                     .gpu = vendors.count ? text_or(vendors.items[0], NULL) : NULL,
                     .compile_only = text_or(scope_expand(choice, written->compile_only), NULL),
                     .environment = with_tools(choice, expand_environment(choice, &written->environment)));
        LIST_EACH_IN (const char, folder, text_split(scope_run_path(choice), ":")) {
            if (!backend || !backend->files || backend->cmake_package)
                break;
            list_add(&check->flags, "-Xlinker");
            list_add(&check->flags, text_format("-rpath=%s", folder));
        }
        struct list architectures = scope_words(choice, &written->arch);
        LIST_EACH_IN (const char, architecture, text_split(text_join(&architectures, ","), ", "))
            if (!text_equal(architecture, "0"))
                list_add(&check->arch, architecture);
        list_add(&checks, check);
    }
    return checks;
}

const char *text_with_jobs(const char *text, const char *jobs, const char *link_jobs)
{
    return text_replace(text_replace(text, JOBS_MARK, jobs), LINK_JOBS_MARK, link_jobs);
}

struct list arguments_with_jobs(const struct list *arguments, const char *jobs, const char *link_jobs)
{
    return LIST_MAP(const char, argument, arguments, text_with_jobs(argument, jobs, link_jobs));
}
