/* The inside of a job, on a compute node. */
#include "model/identity.h"
#include "slurm/batch.h"
#include "store/generation.h"
#include "store/store.h"

/* A compiler takes "native" from the CPU that it runs on, so for a build more features are as wrong as fewer. */
static bool check_cpu(const struct package *package, const struct fact *fact, struct host *host, bool to_build)
{
    const char *here = fact_value_now(fact, host, true);
    struct list lacking = text_words_only_in(fact->value, here), more = text_words_only_in(here, fact->value);
    return (!lacking.count && (!to_build || !more.count)) ||
           fail("%s is planned for the submitting machine's CPU, and this node's %s %s\n"
                "For a build that runs on every node, install with --cpu x86-64-v3, or the level that they all reach.\n"
                "For a build that suits this node, run the install on a node like it, under srun or salloc.",
                package->name, lacking.count ? "lacks" : "also has", text_join(lacking.count ? &lacking : &more, " "));
}

static bool check_facts(const struct package *package, struct host *host, bool to_build)
{
    LIST_EACH (const struct fact, fact, &package->facts) {
        bool is_cpu = text_equal(fact->kind, "cpu");
        if (is_cpu && !check_cpu(package, fact, host, to_build))
            return false;
        const char *here = is_cpu || !to_build ? fact->value : fact_value_now(fact, host, true);
        if (!text_equal(here, fact->value))
            return fail("%s is planned with %s %s in %s, and this node has %s\n"
                        "Build on nodes that have the same, with --slurm partition=NAME, or run the install on a node "
                        "like this one.",
                        package->name, fact->name, fact->value, fact->path, text_or(here, "none there"));
    }
    return true;
}

static bool reserve(const struct stack *stack, const struct list *needed)
{
    bool is_finished;
    if (!root_create(stack->root) || !store_reserve(stack->root, &stack->packages))
        return false;
    LIST_EACH (const struct package, package, needed) {
        if (!store_test_finished(package, &is_finished))
            return false;
        if (!is_finished)
            return fail(
                "%s is not in the store as this node sees it\n"
                "The root must be on a file system that all nodes share. If gc has run meanwhile, install again.",
                package->store_path);
    }
    return true;
}

/* From the downloads, with no network. The node must be like the machine that planned it. */
static bool build(const struct job_file *file, struct job_result *result)
{
    struct list needed = package_closure(file->item->package), alone = list_of(file->item, NULL), done = {0};
    long possible = build_default_jobs(&alone);
    struct build_options options = {.root = file->stack.root,
                                    .host = result->host,
                                    .sources = source_options_of(file->stack.root),
                                    .jobs = file->jobs < possible ? file->jobs : possible,
                                    .stall = file->stall,
                                    .fresh = file->fresh,
                                    .check_compilers = validate_compilers};
    options.sources.offline = true;
    if (!check_facts(file->item->package, result->host, true) || !reserve(&file->stack, &needed) ||
        !build_packages(&alone, &options, &done))
        return false;
    result->was_kept = ((const struct build_result *)done.items[0])->action == ACTION_KEEP;
    return true;
}

/* Not `strict`: a stack for NVIDIA and AMD nodes skips some kernels on each. */
static bool check_gpu_was_used(const struct job_result *result)
{
    const json_t *skipped = NULL;
    LIST_EACH_IN (const json_t, row, json_get_items(result->report, "results")) {
        const char *status = json_get_text(row, "status");
        if (!json_get_flag(row, "required"))
            continue;
        if (text_equal(status, "pass") && json_get_flag(row, "on_gpu"))
            return true;
        /* A check that is skipped on every machine says nothing of this one. */
        if (text_equal(status, "skip") && !json_get_flag(row, "compile_only"))
            skipped = row;
    }
    if (skipped)
        return fail("the job asked for a GPU, but no kernel ran on one\n%s: %s", json_get_text(skipped, "package"),
                    json_get_text(skipped, "reason"));
    const char *warning =
        text_format("the job on %s asked for a GPU, but this stack has no kernel for one", result->node);
    json_array_append(json_object_get(result->report, "warnings"), json_text(warning));
    return true;
}

/* In a staged generation of the job's own, since each node has its own OpenCL drivers. */
static bool validate(const struct job_file *file, struct job_result *result)
{
    struct stack stack = file->stack, current;
    if (!LIST_ALL(const struct package, package, &stack.packages, check_facts(package, result->host, false)))
        return false;
    result->drivers = drivers_of_generation(&stack.packages, result->host);
    if (!reserve(&stack, &stack.packages) || !stack_read_current(stack.root, &current) ||
        !generation_stage(&stack, &result->drivers))
        return false;
    const struct validate_options options = {.previous_report = stack_read_report(&current), .jobs = file->jobs};
    bool passed = validate_stack(&stack, result->host, &options, &result->report) &&
                  (!file->wants_gpu || check_gpu_was_used(result));
    fs_discard(stack.folder);
    return passed;
}

bool slurm_work(const char *path, json_t **report)
{
    struct job_file file;
    /* No memo: it knows programs by the state of their files on the machine that wrote it. */
    struct job_result result = {.node = node_name_here(), .host = root_open_host(NULL)};
    if (!job_file_read(path, &file))
        return false;
    text_to_number(getenv("SLURM_JOB_ID"), &result.job);
    bool passed = file.item ? build(&file, &result) : validate(&file, &result);
    result.time = node_time_now();
    result.error = passed ? NULL : error_message();
    result.is_outdated = !passed && error_code() == ERROR_OUTDATED;
    *report = result.report;
    /* Whether a signal meant a time limit or a cancellation is for Slurm to say. */
    if (interrupt_pending())
        return passed;
    store_release_job(file.stack.root, text_replace(path_name(path), ".json", ""));
    return job_result_write(&result, path) && (passed || fail("%s", result.error));
}
