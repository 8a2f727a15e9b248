/* The order of validation: build every program, then run each package's checks, then try the system's drivers. */
#include "plan/plan.h"
#include "validate/task.h"

enum { COMMAND_SECONDS = 600 };

static bool spawn_command(const struct validation *validation, const struct task *task, struct process *process)
{
    SCOPED_ARENA;
    struct list environment = task_environment(task);
    if (!pairs_get(&environment, "OCL_ICD_VENDORS") && stack_vendors_folder(validation->stack))
        pairs_set(&environment, "OCL_ICD_VENDORS", stack_vendors_folder(validation->stack));
    process->environment = &environment;
    bool started = process_spawn(process);
    process->environment = NULL;
    return started;
}

static void run_command(struct validation *validation, const struct task *task)
{
    long timeout = validation->options->timeout;
    struct row row = {.package = task->package->name,
                      .backend = "run",
                      .device = "host",
                      .kernel = text_or(task->check->name, path_name(task->check->run.items[0])),
                      .on_gpu = task->needs_gpu};
    struct process process = {.arguments = arguments_with_jobs(&task->check->run, "1", "1"),
                              .directory = validation->scratch,
                              .timeout = timeout ? (double)timeout : COMMAND_SECONDS};
    if (task->gpu_skip_reason)
        report_add(validation, row, ROW_SKIP, task->gpu_skip_reason);
    else if (spawn_command(validation, task, &process) && process_finish(&process))
        report_add(validation, row, ROW_PASS, NULL);
    else
        report_add(validation, row, ROW_FAIL, error_message())->output = process.output;
}

static void run_checks(struct validation *validation, const struct list *packages)
{
    const struct validate_options *options = validation->options;
    struct list tasks = {0};
    LIST_EACH (const struct package, package, packages)
        LIST_EACH (const struct check, check, &package->checks)
            if (check->matmul || check->run.count)
                list_add(&tasks, task_new(validation->host, package, check));
    programs_build(validation, &tasks);
    LIST_EACH (const struct task, task, &tasks)
        (task->check->matmul ? matmul_check : run_command)(validation, task);
    bool has_kernels = LIST_ANY(const struct task, task, &tasks, task->check->matmul);
    bool named = text_listed(&options->names, VALIDATE_SYSTEM) && !package_find(packages, VALIDATE_SYSTEM);
    if (named || (!options->names.count && (has_kernels || options->system_drivers)))
        matmul_check_system(validation, named);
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
    bool passed = validate_stack(&stack, host, &(struct validate_options){package_names(packages), .jobs = 1}, &report);
    validate_print(report);
    return passed;
}
