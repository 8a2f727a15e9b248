/* The CPUs and levels that a stack can be built for, from data/cpus.yaml. */
#pragma once

#include "host/host.h"

/* --cpu is kept among a stack's options under this name, so generations and locks have it. No package is called host.
 */
#define CPU_OPTION "host.cpu"
#define CPU_NATIVE "native"
/* What ${cpu.NAME} can name. */
#define CPU_VARIABLES "name flag gcc llvm"

struct cpu_target {
    const char *name;
    const char *arch;
    const char *flag;              /* "-march=", which the name follows */
    const char *gcc, *llvm;        /* the first major versions that know it */
    const char *adds;              /* words: its instruction sets beyond those of `base` */
    const struct cpu_target *base; /* may be NULL */
};

/* The target of a name, however it is spelt; NULL for none or "native". An unknown name has ERROR_USAGE. */
bool cpu_target_find(const char *name, const struct cpu_target **target);
/* Its instruction sets, as ${host.cpu_flags} has them. */
const char *cpu_target_features(const struct cpu_target *target);
/* One of CPU_VARIABLES. Without a target they are those of a native build on this host. */
const char *cpu_target_variable(const struct cpu_target *target, struct host *host, const char *name);
/* Fails, with the missing instructions, if the host is below the target that a stack's options (struct pair) name. */
bool cpu_check_host(const struct list *options, struct host *host);
