/* The `matmul:` checks: which devices to run the kernels on, and which of them must pass. */
#include "validate/kernels/harness.h"
#include "validate/task.h"

static void run_device(struct validation *validation, const struct runner *runner, size_t index, struct row model)
{
    struct outcome outcome = runner_run(runner, index, validation->options->bench);
    struct list results = outcome_reports(&outcome, "result", RESULT_FIELDS);
    LIST_EACH_IN (const char *const, device, outcome_reports(&outcome, "device", DEVICE_FIELDS)) {
        model.device = text_trim(device[DEVICE_NAME]);
        /* The harness compares the two within one process; the list came from another. */
        if (!text_equal(device[DEVICE_TARGET], model.target)) {
            outcome.failure = text_format("the runtime fell back from %s to %s", model.target, device[DEVICE_TARGET]);
            results.count = 0;
        }
    }
    bool all_passed = !outcome.failure && results.count;
    model.output = outcome.output;
    LIST_EACH (const char *const, result, &results) {
        bool passed = text_equal(result[RESULT_STATUS], "pass");
        struct row *row =
            report_add(validation, model, passed ? ROW_PASS : ROW_FAIL, text_or(result[RESULT_REASON], NULL));
        row->kernel = result[RESULT_KERNEL];
        row->size = strtol(result[RESULT_SIZE], NULL, 10);
        row->gflops = strtod(result[RESULT_GFLOPS], NULL);
        row->error = strtod(result[RESULT_ERROR], NULL);
        all_passed &= passed;
    }
    if (all_passed && !model.is_other_device)
        list_add(&validation->passed_targets, model.target);
    if (!outcome.failure && results.count)
        return;
    model.kernel =
        results.count < HARNESS_KERNEL_COUNT ? harness_kernel_name((enum harness_kernel)results.count) : "exit";
    report_add(validation, model, ROW_FAIL, text_or(outcome.failure, "the process ended without a result"));
}

/* Returns the listing. Devices that the task, which may be NULL, is not for cannot block. */
static struct outcome run_devices(struct validation *validation, const struct task *task, const struct runner *runner,
                                  struct row model)
{
    struct outcome listing = runner_list(runner);
    if (listing.failure) {
        report_add(validation, model, ROW_FAIL, listing.failure)->output = listing.output;
        return listing;
    }
    LIST_EACH_IN (const char *const, library, outcome_reports(&listing, "library", 1))
        list_add(&validation->loaded, *library);
    LIST_EACH_IN (const char *const, device, outcome_reports(&listing, "device", DEVICE_FIELDS)) {
        struct row row = model;
        row.target = device[DEVICE_TARGET];
        row.device = text_trim(device[DEVICE_NAME]);
        row.on_gpu = target_is_gpu(row.target);
        if (task && row.on_gpu)
            row.is_other_device = !task_is_for_gpu(task, strtoul(device[DEVICE_VENDOR], NULL, 10), row.device);
        else if (task)
            row.is_other_device = task->needs_gpu && !task->check->targets.count;
        bool is_wanted = !task || !task->check->targets.count || text_listed(&task->check->targets, row.target);
        row.optional |= !is_wanted || row.is_other_device;
        /* A program has code for its targets alone, while OpenCL's kernels are built for each device. */
        if (!task || !task->program || (is_wanted && !(row.on_gpu && task->gpu_skip_reason)))
            run_device(validation, runner, device_index, row);
    }
    return listing;
}

/* Where the row is optional the driver gets the user's environment, which may be what turns its devices on. */
static void run_driver(struct validation *validation, const struct task *task, const char *driver, struct row model)
{
    struct runner runner = runner_new(validation, list_of(driver, NULL));
    if (task && model.optional)
        runner.changes = task->check->environment;
    else
        runner.task = task;
    model.driver = driver;
    model.device = path_name(driver);
    list_add(&validation->tried_drivers, driver);
    run_devices(validation, task, &runner, model);
}

/* A package is proved on its own drivers, else on its dependencies', else on whichever other one works. */
static void run_opencl(struct validation *validation, const struct task *task, struct row model)
{
    struct list own = task->package->opencl_drivers, drivers = own.count ? own : drivers_of_packages(&task->packages);
    model.optional = !drivers.count;
    if (!drivers.count)
        drivers = drivers_all(&validation->stack->packages, validation->host);
    LIST_EACH (const char, driver, &drivers)
        run_driver(validation, task, driver, model);
}

static void run_program(struct validation *validation, const struct task *task, struct row model)
{
    /* A SYCL runtime loads every OpenCL driver in sight, and a foreign one that crashes would take it along. */
    struct runner runner = runner_new(validation, drivers_of_packages(&task->packages));
    runner.task = task;
    runner.program = task->program;
    struct outcome listing = run_devices(validation, task, &runner, model);
    if (listing.failure || !task->check->libraries.count)
        return;
    bool are_ours = libraries_withstand_decoys(runner, &listing);
    model.backend = "loader";
    model.kernel = "libraries";
    report_add(validation, model, are_ours ? ROW_PASS : ROW_FAIL, are_ours ? NULL : error_message());
}

/* Whether a device of the target (NULL for any) has passed, or one of the rows from `first` on blocks already. */
static bool is_settled(const struct validation *validation, size_t first, const char *target)
{
    return report_blocks_from(validation, first) ||
           (target ? text_listed(&validation->passed_targets, target) : validation->passed_targets.count > 0);
}

/* Why none of the check's kernels can run here, or NULL if some can. */
static const char *why_all_is_skipped(const struct task *task)
{
    if (text_is_set(task->check->compile_only))
        return task->check->compile_only;
    /* The host's list has only the vendors that it knows, so for a GPU of any vendor the drivers are asked. */
    if (!task->program && !task->vendor)
        return NULL;
    LIST_EACH (const char, target, &task->check->targets)
        if (!target_is_gpu(target) && !task->backend->starts_all_targets)
            return NULL;
    return task->gpu_skip_reason;
}

/* Makes sure that a target (NULL for any) has a row: a skip if there is a reason for one, else a failure. */
static void account_for(struct validation *validation, const struct task *task, size_t first, const char *target,
                        struct row model)
{
    if (is_settled(validation, first, target))
        return;
    model.device = text_or(target, "any device");
    model.on_gpu = target ? target_is_gpu(target) : task->needs_gpu;
    model.compile_only = text_is_set(task->check->compile_only);
    const char *skip_reason = text_or(why_all_is_skipped(task), model.on_gpu ? task->gpu_skip_reason : NULL);
    if (skip_reason)
        report_add(validation, model, ROW_SKIP,
                   text_format("%s%s", task->program ? "compiled, not run: " : "", skip_reason));
    else
        report_add(validation, model, ROW_FAIL,
                   text_format("no working %s device was found", text_or(target, model.backend)));
}

void matmul_check(struct validation *validation, const struct task *task)
{
    const struct check *check = task->check;
    struct row model = {.package = task->package->name, .backend = check->matmul, .device = "host", .kernel = "matmul"};
    if (!task->backend || task->build_failure) {
        model.kernel = "compile";
        model.output = task->build_output;
        report_add(validation, model, ROW_FAIL, text_or(task->build_failure, "this release has no such back end"));
        return;
    }
    size_t first = validation->rows.count;
    validation->passed_targets = (struct list){0};
    if (!why_all_is_skipped(task))
        (task->program ? run_program : run_opencl)(validation, task, model);
    if (!check->targets.count)
        account_for(validation, task, first, NULL, model);
    LIST_EACH (const char, target, &check->targets)
        account_for(validation, task, first, target, model);
}

void matmul_check_system(struct validation *validation, bool required)
{
    struct row model = {.package = VALIDATE_SYSTEM, .backend = "opencl", .kernel = "matmul", .optional = !required};
    size_t first = validation->rows.count;
    LIST_EACH_IN (const char, driver, drivers_foreign(&validation->stack->packages, validation->host)) {
        if (!required && drivers_include(validation->host, &validation->tried_drivers, driver))
            continue;
        struct kept_proof *proof = proof_of_driver(validation, driver, required);
        if (proof_begin(validation, proof))
            continue;
        run_driver(validation, NULL, driver, model);
        proof_end(validation, proof);
    }
    model.device = "any device";
    if (required && validation->rows.count == first)
        report_add(validation, model, ROW_FAIL, "no OpenCL driver of the system offers a device");
}
