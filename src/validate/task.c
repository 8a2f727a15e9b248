/* What a check needs: its environment, and the GPU that it is for. */
#include "validate/task.h"

/*
 * For a check without `gpu`, as all of release 0.1.0 are. It is for NVIDIA's GPU if its package brings that driver, or
 * stands on the toolkit, whose option `arch` then says what the code is for; without one, it is for the first GPU.
 */
static void infer_gpu(struct task *task, struct host *host)
{
    const struct package *toolkit = LIST_FIRST(const struct package, package, &task->packages,
                                               LIST_FIND(struct check, &package->checks, matmul, "cuda"));
    /* A target of Kokkos has the name of the back end that it stands on. */
    LIST_EACH (const char, target, &task->check->targets)
        if (backend_find(target))
            task->vendor = backend_find(target)->gpu;
    task->vendor = text_or(task->vendor, task->backend->gpu);
    if (task->vendor && !text_equal(task->vendor, "nvidia"))
        return;
    if (!toolkit && !text_listed(&task->check->targets, "cuda") &&
        !text_listed(&task->package->opencl_drivers, NVIDIA_OPENCL_DRIVER))
        return;
    task->vendor = "nvidia";
    if (!task->arch.count)
        task->arch =
            list_of(text_or(toolkit ? pairs_get(&toolkit->options, "arch") : NULL, host_fact(host, "gpu_arch")), NULL);
}

static bool needs_gpu(const struct task *task)
{
    if (task->check->targets.count)
        return LIST_ANY(const char, target, &task->check->targets, target_is_gpu(target));
    return task->check->gpu || (task->backend && target_is_gpu(task->backend->targets));
}

bool task_has_code_for(const struct task *task, const struct gpu *gpu)
{
    return !*gpu->arch || gpu_runs(gpu, &task->arch);
}

static const char *describe_architectures(const char *vendor, const struct list *architectures)
{
    struct list names = LIST_MAP(const char, architecture, architectures, gpu_arch_title(vendor, architecture));
    return text_join(&names, " and ");
}

const char *task_describe_architectures(const struct task *task)
{
    return describe_architectures(task->vendor, &task->arch);
}

static const char *why_no_gpu_fits(const struct task *task)
{
    struct list present = {0};
    LIST_EACH (const struct gpu, gpu, &task->gpus) {
        if (task_has_code_for(task, gpu))
            return NULL;
        text_add_unique(&present, gpu->arch);
    }
    if (present.count)
        return text_format("built for %s, but this machine's %s %s", task_describe_architectures(task),
                           present.count > 1 ? "GPUs are" : "GPU is", describe_architectures(task->vendor, &present));
    return task->vendor
               ? text_format("this machine has no %s GPU with a working driver", gpu_vendor_title(task->vendor))
               : "this machine has no GPU";
}

struct task *task_new(struct host *host, const struct package *package, const struct check *check)
{
    struct task *task = NEW_WITH(struct task, .package = package, .check = check,
                                 .backend = backend_find(check->matmul), .packages = package_build_closure(package),
                                 .library_path = host->recording ? NULL : host_nvidia_folder(host),
                                 .vendor = check->gpu, .arch = check->arch);
    list_add(&task->packages, package);
    if (!check->gpu && task->backend)
        infer_gpu(task, host);
    task->needs_gpu = needs_gpu(task);
    struct list gpus = task->vendor || task->needs_gpu ? host_gpus(host) : (struct list){0};
    task->gpus = LIST_FILTER(const struct gpu, gpu, &gpus,
                             !task->vendor || (text_equal(gpu->vendor, task->vendor) && *gpu->driver));
    task->gpu_skip_reason = task->needs_gpu ? why_no_gpu_fits(task) : NULL;
    return task;
}

bool task_is_for_gpu(const struct task *task, unsigned long vendor_id, const char *name)
{
    if (task->vendor && vendor_id && !text_equal(gpu_vendor_of(vendor_id), task->vendor))
        return false;
    /* The longest name wins, because "A10" is also in "A100". HIP's names are not the kernel's, so the architecture is
     * added. */
    const struct gpu *named = NULL;
    LIST_EACH (const struct gpu, gpu, &task->gpus)
        if ((strstr(name, gpu->name) || strstr(name, text_format("(%s)", gpu->arch))) &&
            (!named || strlen(gpu->name) > strlen(named->name)))
            named = gpu;
    /* An OpenCL driver compiles the kernels for whichever GPU it has. */
    return !named || !task->backend->files || task_has_code_for(task, named);
}

struct list task_environment(const struct task *task)
{
    struct list environment = environment_clean(), changes = package_environment(&task->packages);
    if (task->library_path)
        pairs_set(&environment, "LD_LIBRARY_PATH", task->library_path);
    list_extend(&changes, &task->check->environment);
    environment_apply(&environment, &changes);
    return environment;
}
