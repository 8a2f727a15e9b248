/*
 * The order of validation: build every program, run the commands, then each package's kernels, and last the system's
 * drivers.
 */
#include "plan/plan.h"
#include "validate/task.h"

/* The checks of one package. */
struct subject {
    const struct package *package;
    struct list tasks;
    struct kept_proof *proof;
};

static struct subject *subject_new(struct host *host, const struct package *package)
{
    return NEW_WITH(struct subject, package,
                    .tasks = LIST_PICK(const struct check, check, &package->checks, check->matmul || check->run.count,
                                       task_new(host, package, check)));
}

/*
 * A program from a cache may not suit this machine, so only one that was compiled here can fail a package. Returns
 * whether the task has got another program.
 */
static bool run_matmul(struct validation *validation, struct task *task)
{
    size_t first = validation->rows.count;
    matmul_check(validation, task);
    if (!task->is_carried || interrupt_pending() || !report_blocks_from(validation, first))
        return false;
    message_say("The check program that came with %s has failed.", task->package->name);
    validation->rows = LIST_FILTER(const struct row, row, &validation->rows, row_index < first);
    struct list tasks = list_of(task, NULL);
    programs_build(validation, &tasks);
    matmul_check(validation, task);
    return true;
}

static void run_subject(struct validation *validation, struct subject *subject)
{
    if (proof_begin(validation, subject->proof))
        return;
    LIST_EACH (struct task, task, &subject->tasks) {
        if (!task->check->matmul)
            command_report(validation, task);
        else if (run_matmul(validation, task))
            subject->proof->key = proof_of_package(validation, subject->package, &subject->tasks)->key;
    }
    proof_end(validation, subject->proof);
}

static void run_checks(struct validation *validation, const struct list *packages)
{
    const struct validate_options *options = validation->options;
    struct list tasks = {0}, unproved = {0},
                subjects = LIST_PICK(const struct package, package, packages, package->checks.count,
                                     subject_new(validation->host, package));
    LIST_EACH (const struct subject, subject, &subjects)
        list_extend(&tasks, &subject->tasks);
    programs_build(validation, &tasks);
    proofs_prepare(validation);
    LIST_EACH (struct subject, subject, &subjects) {
        subject->proof = proof_of_package(validation, subject->package, &subject->tasks);
        if (!subject->proof->stands)
            list_extend(&unproved, &subject->tasks);
    }
    commands_run(validation, &unproved);
    LIST_EACH (struct subject, subject, &subjects)
        run_subject(validation, subject);
    bool has_kernels = LIST_ANY(const struct task, task, &tasks, task->check->matmul);
    bool named = text_listed(&options->names, VALIDATE_SYSTEM) && !package_find(packages, VALIDATE_SYSTEM);
    if (named || (!options->names.count && (has_kernels || options->system_drivers)))
        matmul_check_system(validation, named);
    if (options->bench)
        vendor_compare(validation);
}

bool validate_stack(const struct stack *stack, struct host *host, const struct validate_options *options,
                    json_t **report)
{
    struct validation validation = {.stack = stack, .host = host, .options = options};
    struct list packages = LIST_FILTER(const struct package, package, &stack->packages,
                                       !options->names.count || text_listed(&options->names, package->name));
    *report = report_to_json(&validation, &(struct list){0});
    if (!cpu_check_host(&stack->options, host) || !(validation.scratch = scratch_open(fs_make_temporary_folder(NULL))))
        return false;
    run_checks(&validation, &packages);
    scratch_close(validation.scratch);
    *report = report_to_json(&validation, &packages);
    return report_judge(&validation);
}

bool validate_compilers(const struct list *packages, struct host *host)
{
    const struct stack stack = {((const struct package *)packages->items[0])->root, .packages = *packages};
    json_t *report;
    const struct validate_options options = {package_names(packages), .jobs = 1, .reuses_proofs = true,
                                             .is_beside_builds = true};
    bool passed = validate_stack(&stack, host, &options, &report);
    validate_print(report);
    return passed;
}
