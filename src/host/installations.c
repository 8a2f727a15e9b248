/* Finding every GCC, LLVM, CUDA toolkit, cuDNN and ROCm. */
#include "host/probes.h"

static bool has_more_versions(const char *library, const char *other)
{
    struct list own = linkage_read(library).versions, others = linkage_read(other).versions;
    return !LIST_ALL(const char, version, &own, text_listed(&others, version) || !strchr(version, '_'));
}

/* The folder of a GCC's libraries, if programs need it because the system's are older or absent; else "". */
static const char *runtime_folder(struct host *host, const char *cxx)
{
    LIST_EACH_IN (const char, name, list_of("libstdc++.so.6", "libgomp.so.1", NULL)) {
        const char *own = host_ask(host, list_of(cxx, text_format("-print-file-name=%s", name), NULL));
        if (own && *own == '/' && has_more_versions(own, text_or(host_library(host, name), "")))
            return path_resolve(path_parent(own));
    }
    return "";
}

static json_t *describe_gcc(struct host *host, const char *cxx)
{
    /* By its real name, since /usr/bin/g++ may come to mean another version. */
    if (strstr(path_name(path_resolve(cxx)), "g++"))
        cxx = path_resolve(cxx);
    const char *cc = path_join(path_parent(cxx), text_replace(path_name(cxx), "g++", "gcc"));
    const char *version = fs_is_executable(cc) ? host_ask(host, list_of(cxx, "-dumpfullversion", NULL)) : NULL;
    const char *libgcc = version ? host_ask(host, list_of(cxx, "-print-libgcc-file-name", NULL)) : NULL;
    if (!libgcc || !version_find(version))
        return NULL;
    const char *prefix = path_parent(path_resolve(path_parent(cxx)));
    return JSON_TEXTS({"version", version_find(version)}, {"prefix", prefix}, {"cc", cc}, {"cxx", cxx},
                      {"libdir", path_resolve(path_parent(libgcc))},
                      {"runtime", text_equal(prefix, "/usr") ? "" : runtime_folder(host, cxx)});
}

static json_t *describe_llvm(struct host *host, const char *config)
{
    /* Named by its real place, since a link such as /usr/bin/llvm-config may come to mean another version. */
    config = path_resolve(config);
    struct list lines = text_split(host_ask(host, list_of(config, "--version", "--prefix", "--bindir", NULL)), "\n");
    if (lines.count != 3 || !version_find(lines.items[0]))
        return NULL;
    const char *version = version_find(lines.items[0]), *prefix = lines.items[1];
    /* clang's own headers, opencl-c.h among them. The folder has the major version alone from LLVM 16 on. */
    struct list resources = fs_glob(text_format("%s/lib*/clang/%s/include/opencl-c.h", prefix, version));
    if (!resources.count)
        resources = fs_glob(text_format("%s/lib*/clang/%s/include/opencl-c.h", prefix, version_head(version, 1)));
    return json_pack("{ss ss ss ss ss}", "version", version, "prefix", prefix, "config", config, "bindir",
                     lines.items[2], "resource_dir",
                     resources.count ? path_parent(path_parent(resources.items[0])) : "");
}

static json_t *describe_cuda(struct host *host, const char *nvcc)
{
    const char *printed = host_ask(host, list_of(nvcc, "--version", NULL));
    const char *release = printed ? strstr(printed, ", V") : NULL;
    const char *prefix = path_parent(path_parent(path_resolve(nvcc)));
    /* Without the headers it is only a script that calls a toolkit elsewhere. */
    if (!release || !version_find(release) || !fs_exists(path_join(prefix, "include/cuda_runtime.h")))
        return NULL;
    return json_pack("{ss ss}", "version", version_find(release), "prefix", prefix);
}

static const char *macro_value(const char *header, const char *macro)
{
    const char *found = strstr(header, text_format("#define %s ", macro));
    return found ? text_format("%ld", strtol(found + strlen("#define ") + strlen(macro), NULL, 10)) : NULL;
}

static json_t *describe_cudnn(UNUSED struct host *host, const char *header)
{
    const char *text = text_or(fs_read(header, 1000000, NULL), "");
    const char *major = macro_value(text, "CUDNN_MAJOR"), *minor = macro_value(text, "CUDNN_MINOR");
    /* Not resolved: a toolkit's include is a link to targets/ARCH/include. */
    const char *include = path_parent(header);
    if (!major || !minor)
        return NULL;
    const char *prefix =
        path_resolve(path_parent(text_equal(path_name(include), "include") ? include : path_parent(include)));
    const char *version = text_format("%s.%s.%s", major, minor, text_or(macro_value(text, "CUDNN_PATCHLEVEL"), "0"));
    return json_pack("{ss ss}", "version", version, "prefix", prefix);
}

/* HIP's version has ROCm's first two parts, and a distribution's ROCm has no other. */
static json_t *describe_rocm(UNUSED struct host *host, const char *hipcc)
{
    const char *prefix = path_parent(path_parent(path_resolve(hipcc)));
    const char *text = fs_peek(path_join(prefix, "include/hip/hip_version.h"));
    const char *major = macro_value(text, "HIP_VERSION_MAJOR"), *minor = macro_value(text, "HIP_VERSION_MINOR");
    if (!major || !minor)
        return NULL;
    const char *version = text_format("%s.%s.%s", major, minor, text_or(macro_value(text, "HIP_VERSION_PATCH"), "0"));
    return json_pack("{ss ss}", "version", version, "prefix", prefix);
}

struct kind {
    const char *name;
    const char *title;
    const char *attributes;
    const char *variables; /* that name a prefix, which is then the default */
    const char *programs;  /* patterns in each folder of PATH */
    const char *prefixes;  /* patterns of the usual places */
    const char *marks;     /* patterns, under a prefix, of the file that `describe` takes */
    json_t *(*describe)(struct host *host, const char *file);
    struct pair folder; /* optional: the title of a folder that built programs use, and the attribute with its path */
};

static const struct kind kinds[] = {
    {"gcc", "GCC", "version major prefix cc cxx libdir runtime sysroot linker_flags", "", "g++ g++-[0-9]*",
     "/usr /opt/rh/gcc-toolset-*/root/usr", "bin/g++", .describe = describe_gcc,
     .folder = {"GCC's run-time folder", "runtime"}},
    {"llvm", "LLVM", "version major prefix config bindir resource_dir private", "", "llvm-config llvm-config-[0-9]*",
     "/usr/lib/llvm-* /usr/lib64/llvm[0-9]* /usr/lib/llvm[0-9]* /usr/lib/llvm/*", "bin/llvm-config",
     .describe = describe_llvm, .folder = {"clang's resource folder", "resource_dir"}},
    {"cuda", "CUDA", "version major prefix", "CUDAToolkit_ROOT CUDA_HOME CUDA_PATH CUDA_ROOT", "nvcc",
     "/usr/local/cuda /usr/local/cuda-* /opt/cuda /opt/cuda-* /opt/cuda/* /opt/nvidia/hpc_sdk/*/*/cuda/[0-9]*",
     "bin/nvcc", .describe = describe_cuda},
    {"cudnn", "cuDNN", "version major prefix", "CUDNN_ROOT CUDNN_HOME CUDNN_PATH CUDAToolkit_ROOT CUDA_HOME CUDA_PATH",
     "../include/cudnn_version.h", "/usr /usr/local /usr/local/cuda /usr/local/cuda-* /opt/cuda /opt/cudnn*",
     "include/cudnn_version.h include/*-linux-gnu/cudnn_version.h", .describe = describe_cudnn},
    {"rocm", "ROCm", "version major prefix", "ROCM_PATH ROCM_HOME HIP_PATH", "hipcc", "/opt/rocm /opt/rocm-*",
     "bin/hipcc", .describe = describe_rocm},
};

static const struct kind *kind_named(const char *name)
{
    return ARRAY_FIND(kinds, name, name);
}

struct list host_attribute_names(const char *kind)
{
    return text_split(kind_named(kind) ? kind_named(kind)->attributes : "", " ");
}

const char *host_kind_title(const char *kind)
{
    return kind_named(kind) ? kind_named(kind)->title : kind;
}

/* Reading /usr/bin for each pattern takes milliseconds, so the matches are remembered until the folder changes. */
static struct list matches_in(struct host *host, const char *folder, const char *name)
{
    const char *pattern = path_join(folder, name), *state = host_file_state(folder);
    if (!state || strchr(name, '/') || !strchr(name, '*'))
        return fs_glob(pattern);
    const char *remembered = host_recall(host, pattern, state);
    if (remembered)
        return text_split(remembered, "\n");
    struct list matches = fs_glob(pattern);
    host_remember(host, pattern, state, text_join(&matches, "\n"));
    return matches;
}

/* Adds the files that match any of the patterns in any of the folders; an earlier pattern comes first. */
static void add_matches(struct host *host, struct list *files, struct list folders, const char *patterns)
{
    LIST_EACH_IN (const char, name, text_split(patterns, " "))
        LIST_EACH (const char, folder, &folders)
            LIST_EACH_IN (const char, file, matches_in(host, folder, name))
                list_add(files, file);
}

static int newest_first(const void *a, const void *b)
{
    return version_compare(json_get_text(b, "version"), json_get_text(a, "version"));
}

/* An object of attributes for each installation, the default one first. */
static json_t *probe_installations(struct host *host, const struct kind *kind)
{
    struct list named = {0}, files = {0}, seen = {0}, found = {0};
    LIST_EACH_IN (const char, variable, text_split(kind->variables, " "))
        if (text_is_set(getenv(variable)) && !host->is_ours(getenv(variable)))
            list_add(&named, getenv(variable));
    add_matches(host, &files, named, kind->marks);
    add_matches(host, &files, text_split(pairs_get(&host->environment, "PATH"), ":"), kind->programs);
    add_matches(host, &files, text_split(kind->prefixes, " "), kind->marks);
    LIST_EACH (const char, file, &files) {
        if (text_listed(&seen, path_resolve(file)))
            continue;
        list_add(&seen, path_resolve(file));
        json_t *attributes = kind->describe(host, file);
        if (attributes)
            list_add(&found, attributes);
    }
    if (found.count)
        list_sort(&(struct list){found.items + 1, found.count - 1, 0}, newest_first);
    return json_items(found);
}

struct installation *installation_from(const char *kind_name, const json_t *attributes)
{
    const struct kind *kind = kind_named(kind_name);
    struct installation *installation =
        NEW_WITH(struct installation, text_or(json_get_text(attributes, "version"), "0"),
                 text_or(json_get_text(attributes, "prefix"), "/usr"), .attributes = json_to_pairs(attributes));
    pairs_set(&installation->attributes, "major", version_head(installation->version, 1));
    if (kind && kind->folder.name && text_is_set(json_get_text(attributes, kind->folder.value)))
        pairs_set(&installation->folders, kind->folder.name, json_get_text(attributes, kind->folder.value));
    return installation;
}

struct list host_installations(struct host *host, const char *kind)
{
    if (kind_named(kind) && !json_object_get(host->found.installations, kind))
        json_object_set_new(host->found.installations, kind, probe_installations(host, kind_named(kind)));
    struct list found = json_get_items(host->found.installations, kind);
    return LIST_MAP(const json_t, attributes, &found, installation_from(kind, attributes));
}

const struct installation *host_installation_at(struct host *host, const char *kind, const char *prefix)
{
    struct list files = {0};
    LIST_EACH_IN (const struct installation, installation, host_installations(host, kind))
        if (text_equal(installation->prefix, prefix))
            return installation;
    if (kind_named(kind) && !host->recording)
        add_matches(host, &files, list_of(prefix, NULL), kind_named(kind)->marks);
    const json_t *attributes = files.count ? kind_named(kind)->describe(host, files.items[0]) : NULL;
    return attributes ? installation_from(kind, attributes) : NULL;
}

/* The places are tried in order, so a recording that lists no files gets the first. */
static const struct folder_rule {
    const char *kind, *name;
    const char *sign;   /* a file in the folder */
    const char *places; /* below the prefix; TRIPLET is Debian's name for this machine */
    const char *debian; /* the same for a prefix of /usr on the Debian family, if they differ */
} folder_rules[] = {
    {"cuda", "include", "cuda_runtime.h", "/include", NULL},
    {"cuda", "libdir", "libcudart*", "/lib64 /lib", "/lib/TRIPLET"},
    /* Debian's toolkit is spread over /usr, and has a second tree in NVIDIA's layout for clang. */
    {"cuda", "clang_root", "nvvm", "/", "/lib/cuda /"},
    {"cudnn", "include", "cudnn_version.h", "/include /include/TRIPLET", NULL},
    {"cudnn", "libdir", "libcudnn.so", "/lib64 /lib /lib/TRIPLET", "/lib/TRIPLET /lib64 /lib"},
    {"rocm", "include", "hip/hip_version.h", "/include", NULL},
    {"rocm", "libdir", "libamdhip64.so", "/lib /lib64", "/lib/TRIPLET"},
    {"rocm", "device_libs", "ocml.bc",
     "/amdgcn/bitcode /lib/llvm/amdgcn/bitcode /lib/llvm/lib/clang/*/lib/amdgcn/bitcode "
     "/lib64/rocm/llvm/lib/clang/*/lib/amdgcn/bitcode",
     "/lib/llvm-*/lib/clang/*/amdgcn/bitcode"},
};

const char *host_installation_folder(struct host *host, const char *kind, const char *prefix, const char *name)
{
    const char *triplet = text_format("%s-linux-gnu", host_fact(host, "arch"));
    bool is_debian = text_equal(prefix, "/usr") && text_equal(host_fact(host, "packager"), "apt");
    for (const struct folder_rule *rule = folder_rules; rule < folder_rules + COUNT_OF(folder_rules); rule++) {
        if (!text_equal(rule->kind, kind) || !text_equal(rule->name, name))
            continue;
        const char *places = text_replace(text_or(is_debian ? rule->debian : NULL, rule->places), "TRIPLET", triplet);
        LIST_EACH_IN (const char, place, text_split(places, " ")) {
            const char *folder = text_equal(place, "/") ? "" : place;
            const char *sign = text_format("%s%s/%s", prefix, folder, rule->sign);
            if (!strchr(folder, '*') && host_has_file(host, sign))
                return folder;
            /* A recording tells only whether something matches, not what. */
            LIST_EACH_IN (const char, match, strchr(folder, '*') && !host->recording ? fs_glob(sign) : (struct list){0})
                return text_after(path_parent(match), prefix);
        }
    }
    return NULL;
}
