/* The distribution, the CPU, the dynamic loader's folders, and how much of the machine this process may use. */
#include "host/probes.h"

#include <gnu/libc-version.h>
#include <sched.h>
#include <sys/utsname.h>

/* /proc/cpuinfo is slow to read to its end on a large machine, and the first CPU is enough. */
static const char *read_start(const char *path)
{
    enum { LIMIT = 8192 };
    SCOPED_FD int fd = open(path, O_RDONLY | O_CLOEXEC);
    char *text = arena_alloc(LIMIT + 1);
    size_t length = 0;
    for (ssize_t got; fd >= 0 && length < LIMIT && (got = read(fd, text + length, LIMIT - length)) > 0;)
        length += (size_t)got;
    return text;
}

const char *host_value_of(const char *text, const char *key)
{
    LIST_EACH_IN (const char, line, text_split(text, "\n")) {
        const char *rest = text_after(line, key);
        if (rest && *rest && strchr(" \t:=", *rest))
            return text_replace(text_trim(rest + strspn(rest, " \t:=")), "\"", "");
    }
    return "";
}

const char *host_os_release(const char *key)
{
    return host_value_of(text_or(read_start("/etc/os-release"), read_start("/usr/lib/os-release")), key);
}

/* An Arm kernel gives no model's name, or the same one for all. Its two numbers tell the kinds of node apart. */
static const char *cpu_model(const char *cpuinfo)
{
    const char *part = host_value_of(cpuinfo, "CPU part");
    return *part ? text_format("Arm CPU %s:%s", host_value_of(cpuinfo, "CPU implementer"), part)
                 : host_value_of(cpuinfo, "model name");
}

json_t *probe_system(void)
{
    const char *cpu = read_start("/proc/cpuinfo");
    struct utsname system = {0};
    uname(&system);
    const char *vendor = text_or(host_value_of(cpu, "vendor_id"), host_value_of(cpu, "CPU implementer"));
    json_t *facts = JSON_TEXTS(
        {"os", host_os_release("ID")}, {"os_version", host_os_release("VERSION_ID")},
        {"packager", distro_packager_of(text_format("%s %s", host_os_release("ID"), host_os_release("ID_LIKE")))},
        {"arch", system.machine}, {"cpu", text_or(cpu_model(cpu), system.machine)}, {"cpu_vendor", vendor},
        {"cpu_flags", probe_cpu_features(cpu)}, {"glibc", gnu_get_libc_version()});
    return json_pack("{so}", "facts", facts);
}

static void add_loader_folders(const char *configuration, int depth, struct list *folders)
{
    LIST_EACH_IN (const char, line, text_split(read_start(configuration), "\n")) {
        const char *entry = text_trim(text_before(line, "#"));
        const char *pattern = text_after(entry, "include ");
        if (*entry == '/' && !strstr(entry, "i386"))
            text_add_unique(folders, entry);
        pattern = pattern && depth <= 2 ? text_trim(pattern) : "";
        LIST_EACH_IN (const char, file,
                      fs_glob(*pattern == '/' || !*pattern ? pattern : path_join(path_parent(configuration), pattern)))
            add_loader_folders(file, depth + 1, folders);
    }
}

struct list host_library_folders(struct host *host)
{
    struct list *folders = &host->found.library_folders,
                built_in = list_of("/usr/lib64", "/lib64", "/usr/lib", "/lib", NULL);
    if (!folders->count) {
        add_loader_folders("/etc/ld.so.conf", 0, folders);
        list_extend(folders, &built_in);
    }
    return *folders;
}

/* This process's cgroup and those above it, whose limits hold too, for one controller in either cgroup version. */
static struct list cgroup_folders(const char *controller)
{
    struct list folders = {0};
    LIST_EACH_IN (const char, line, text_split(read_start("/proc/self/cgroup"), "\n")) {
        const char *first = strchr(line, ':'), *second = first ? strchr(first + 1, ':') : NULL;
        if (!second || second[1] != '/')
            continue;
        struct list controllers = text_split(text_copy_bytes(first, (size_t)(second - first)), ":,");
        if (controllers.count && !text_listed(&controllers, controller))
            continue;
        const char *mount = controllers.count ? path_join("/sys/fs/cgroup", controller) : "/sys/fs/cgroup";
        for (const char *group = second + 1; !text_equal(group, "/"); group = path_parent(group))
            list_add(&folders, text_format("%s%s", mount, group));
        list_add(&folders, mount);
    }
    return folders;
}

/* The number at the start of the first of two files that has one; 0 for "max", and negative for no limit. */
static long long number_in(const char *folder, const char *name, const char *older_name)
{
    return strtoll(text_or(read_start(path_join(folder, name)), read_start(path_join(folder, older_name))), NULL, 10);
}

long host_usable_cores(void)
{
    cpu_set_t allowed[16];
    inputs_drop();
    long cores = sched_getaffinity(0, sizeof allowed, allowed) == 0 ? CPU_COUNT_S(sizeof allowed, allowed)
                                                                    : sysconf(_SC_NPROCESSORS_ONLN);
    LIST_EACH_IN (const char, folder, cgroup_folders("cpu")) {
        long long quota = number_in(folder, "cpu.max", "cpu.cfs_quota_us");
        const char *after_quota = strchr(read_start(path_join(folder, "cpu.max")), ' ');
        long long period = strtoll(text_or(after_quota, read_start(path_join(folder, "cpu.cfs_period_us"))), NULL, 10);
        if (quota > 0 && period > 0 && (quota + period - 1) / period < cores)
            cores = (long)((quota + period - 1) / period);
    }
    return cores > 0 ? cores : 1;
}

long host_usable_memory_mb(void)
{
    inputs_drop();
    long long bytes = strtoll(host_value_of(read_start("/proc/meminfo"), "MemAvailable"), NULL, 10) * 1024;
    if (bytes <= 0)
        bytes = (long long)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    LIST_EACH_IN (const char, folder, cgroup_folders("memory")) {
        long long limit = number_in(folder, "memory.max", "memory.limit_in_bytes");
        /* Above this a build is not killed, but slowed to a crawl. */
        long long high = strtoll(read_start(path_join(folder, "memory.high")), NULL, 10);
        limit = high > 0 && (limit <= 0 || high < limit) ? high : limit;
        /* The page cache gives way, so only anonymous memory counts as taken. */
        const char *usage = read_start(path_join(folder, "memory.stat"));
        long long taken = strtoll(text_or(host_value_of(usage, "anon"), host_value_of(usage, "total_rss")), NULL, 10);
        if (limit > 0 && limit - taken < bytes)
            bytes = limit - taken;
    }
    return bytes > 1000000 ? (long)(bytes / 1000000) : 1;
}
