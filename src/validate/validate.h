/* Proving a stack: each package's checks, with the built-in kernels on every device. */
#pragma once

#include "model/stack.h"

/* The package name in the rows of OpenCL drivers that are not the stack's. It can be among the `names` too. */
#define VALIDATE_SYSTEM "system"

/* That a stack has passed, and where. */
struct proof {
    json_t *report;
    struct list drivers; /* texts: the OpenCL libraries that it was validated with */
    struct list hosts;   /* struct host: the machines */
};

struct validate_options {
    struct list names;             /* texts: only these packages; empty for all, with the system's OpenCL drivers */
    bool bench;                    /* the large sizes */
    const json_t *previous_report; /* to warn of a clear drop in speed; may be NULL */
    bool system_drivers;           /* try them even if no package has a kernel to run */
    bool strict;                   /* a skip fails too, as on a node that must have the GPU */
    bool reuses_proofs;            /* what has passed on this machine, and is unchanged, is not run again */
    bool is_beside_builds;         /* its times mean little, so it leaves no proof */
    long timeout;                  /* seconds for each device and each command; 0 for the defaults */
    long jobs;                     /* compilers at a time; 0 for one on each usable core */
};

/*
 * Runs the checks. `report` always gets {"results": [...], "packages": [...], "warnings": [...]} as `validate --json`
 * prints it. Fails, naming the rows, when the stack must not become current.
 */
bool validate_stack(const struct stack *stack, struct host *host, const struct validate_options *options,
                    json_t **report);
/* Runs the checks of some finished packages that no generation has yet, and prints the report. */
bool validate_compilers(const struct list *packages, struct host *host);
/* The check programs of a package that this root has, as a cache carries them (struct pair: name and path). */
struct list validate_built_programs(const struct package *package, struct host *host);
/* Prints a report as a table on standard output, with the reasons for skips and failures under it. */
void validate_print(const json_t *report);
/*
 * An array of {"name", "version", "package", "driver", "error", "devices"}: the stack's OpenCL platforms, then the
 * system's. A driver that fails has an entry with an "error". `timeout` is in seconds.
 */
json_t *validate_inventory(const struct stack *stack, struct host *host, double timeout);

/* drivers.c: which OpenCL drivers (paths or sonames) there are, and which a generation gets. None is loaded. */
#define NVIDIA_OPENCL_DRIVER "libnvidia-opencl.so.1"

/* Where the ICD loader looks in the user's environment. */
const char *drivers_vendors_folder(void);
/* What it finds there and in $OCL_ICD_FILENAMES. */
struct list drivers_registered(struct host *host, const char *vendors);
/* The libraries that a list of packages brings. */
struct list drivers_of_packages(const struct list *packages);
/* The others that programs get without a stack. */
struct list drivers_foreign(const struct list *packages, struct host *host);
/* Both. */
struct list drivers_all(const struct list *packages, struct host *host);
/*
 * The packages' libraries, then the system's, for a generation's vendors folder. The system's build of a driver that
 * the packages have too is left out: two builds of one library cannot share a process, so every program would abort.
 */
struct list drivers_of_generation(const struct list *packages, struct host *host);
/* The file that a library is, with links resolved; the name itself if there is none. */
const char *drivers_file(struct host *host, const char *library);
/* Whether a list of libraries has this one, under whatever name. */
bool drivers_include(struct host *host, const struct list *drivers, const char *library);
