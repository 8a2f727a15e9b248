/* Whether the GPUs can be reached: NVIDIA's module and libraries, and the device nodes. */
#include "doctor/checks.h"

#include <grp.h>

/* NVIDIA's libraries end in the driver's version: libcuda.so.580.95.05. */
static void compare_with_module(struct doctor *doctor, const char *name, const char *module)
{
    const char *library = doctor_library(doctor, name);
    const char *suffix = library ? strstr(path_name(path_resolve(library)), ".so.") : NULL;
    const char *version = suffix ? suffix + strlen(".so.") : "";
    if (strspn(version, "0123456789") >= strlen("100") && version_compare(version, module) != 0)
        doctor_note(doctor, FAULT("nvidia-driver-library-mismatch", .blocks = true),
                    "the kernel module is %s, and %s is %s", module, library, version);
}

void check_nvidia_driver(struct doctor *doctor)
{
    struct host *host = doctor->host;
    const char *module = version_find(fs_peek(text_format("%s/proc/driver/nvidia/version", doctor->system)));
    const char *library = doctor_library(doctor, "libcuda.so.1");
    const struct gpu *working = doctor_cuda_gpu(doctor);
    if (working)
        doctor_observe(doctor, "NVIDIA driver", "%s, for CUDA %s, on %s", working->driver,
                       host_fact(host, "driver_cuda"), working->name);
    if (module) {
        /* A libcuda that works may be newer than the module: NVIDIA's compatibility package is. */
        if (!working)
            compare_with_module(doctor, "libcuda.so.1", module);
        compare_with_module(doctor, "libnvidia-ml.so.1", module);
    }
    if (working || (!module && !host_has_gpu_of(doctor->host, "nvidia")))
        return;
    if (!module && !text_has_word(host_fact(host, "gpu_drivers"), "nvidia"))
        doctor_note(doctor, FAULT("nvidia-module-not-loaded", .blocks = library != NULL),
                    "there is an NVIDIA GPU but no /proc/driver/nvidia; GPU drivers in use: %s",
                    text_or(host_fact(host, "gpu_drivers"), "none"));
    else if (!library)
        doctor_note(doctor, FAULT("cuda-driver-missing"),
                    "NVIDIA's kernel module is loaded, but there is no libcuda.so.1");
}

static const char *owning_group(const char *node)
{
    struct stat status = {0};
    stat(node, &status);
    const struct group *group = getgrgid(status.st_gid);
    return group ? text_copy(group->gr_name) : text_format("%ju", (uintmax_t)status.st_gid);
}

static void open_nodes(struct doctor *doctor, const char *pattern, bool needed, struct list *opened)
{
    LIST_EACH_IN (const char, node, fs_glob(text_format("%s%s", doctor->system, pattern))) {
        SCOPED_FD int fd = open(node, O_RDWR | O_CLOEXEC | O_NONBLOCK);
        if (fd >= 0) {
            list_add(opened, node);
        } else if (errno == EACCES) {
            /* EPERM is another matter: a batch system keeps other jobs' GPUs from us. */
            const char *group = owning_group(node);
            struct fault fault = {.id = "gpu-device-permission",
                                  .variant = text_equal(group, "root") ? "no-group" : NULL,
                                  .value = text_quote(group),
                                  .blocks = needed};
            doctor_note(doctor, fault, "%s belongs to the group %s and cannot be opened", node, group);
        }
    }
}

/* The kernel's driver works, so a container or a job was not given the node. */
static void require_node(struct doctor *doctor, const char *module, const char *pattern)
{
    if (text_has_word(host_fact(doctor->host, "gpu_drivers"), module) &&
        !fs_glob(text_format("%s%s", doctor->system, pattern)).count)
        doctor_note(doctor, FAULT("gpu-device-missing"), "the driver %s has a GPU, but there is no %s", module,
                    pattern);
}

void check_device_nodes(struct doctor *doctor)
{
    /* NVIDIA's cards have render nodes too, but compute without them. */
    bool renders = host_has_gpu_of(doctor->host, "amd") || host_has_gpu_of(doctor->host, "intel");
    struct list opened = {0};
    open_nodes(doctor, "/dev/dri/renderD*", renders, &opened);
    open_nodes(doctor, "/dev/kfd", true, &opened);
    open_nodes(doctor, "/dev/nvidiactl", true, &opened);
    open_nodes(doctor, "/dev/nvidia[0-9]*", true, &opened);
    require_node(doctor, "amdgpu", "/dev/kfd");
    LIST_EACH_IN (const char, module, list_of("amdgpu", "i915", "xe", NULL))
        require_node(doctor, module, "/dev/dri/renderD*");
    doctor_observe(doctor, "device nodes", "%s", text_or(text_join(&opened, " "), "none that can be opened"));
}
