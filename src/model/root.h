/* The root, and every path under it. Nothing else spells out its layout. */
#pragma once

#include "host/host.h"

#define DEFAULT_STACK "default"

struct root {
    const char *path;  /* absolute, with links resolved; it may not exist */
    const char *stack; /* the name of the stack that its generations and `current` are those of */
};

enum root_part {
    ROOT_DOWNLOADS,   /* verified files, each named by its SHA-256 */
    ROOT_WORK,        /* source and build trees */
    ROOT_STORE,       /* prefixes */
    ROOT_GENERATIONS, /* numbered ones, and those that are being staged or deleted */
    ROOT_LOGS,
    ROOT_SCRATCH, /* what can be made again */
    ROOT_LOCKS,   /* kernel locks and reservations; the last folder that every root has */
    ROOT_KERNELS, /* built check programs */
    ROOT_PROOFS,  /* the checks that have passed on each node */
    ROOT_ANSWERS, /* of commands that found nothing to do */
    ROOT_HOST_MEMO,
    ROOT_IMPORT, /* a bundle, while it is imported */
    ROOT_APT,    /* this user's private state of apt, and of micromamba */
    ROOT_CONDA,
    ROOT_SLURM, /* job files, results and logs */
    ROOT_CURRENT,
    ROOT_NEXT_CURRENT,
    ROOT_IMPORTED_LOCKFILE,
    ROOT_STACKS, /* a folder for each stack but the default one, with its generations and `current` */
};

enum generation_part {
    GENERATION_STACK,
    GENERATION_LOCKFILE,
    GENERATION_REPORT,
    GENERATION_BENCH,
    GENERATION_VENDORS,   /* .icd files: the packages' OpenCL drivers, and the system's beside them */
    GENERATION_VALIDATED, /* marks of the other devices that it has passed on */
    GENERATION_NODES,     /* records of the validations since it was activated */
    GENERATION_USAGE,     /* for each package, what users build against it with */
};

/* Digits of a package's hash in folder names. */
enum { SHORT_HASH_DIGITS = 12 };

/* The root with its default stack, and the same root with another. */
const struct root *root_at(const char *path);
const struct root *root_with_stack(const struct root *root, const char *name);
/* Whether the text can name a stack. The error has ERROR_USAGE. */
bool root_check_stack_name(const char *name);
bool root_has_named_stack(const struct root *root);
/* The folder that has its stack's `current` and generations. */
const char *root_stack_folder(const struct root *root);
/* A struct root for each stack that may have generations, the default one first. */
bool root_list_stacks(const struct root *root, struct list *stacks);
const char *root_path(const struct root *root, enum root_part part);
/* A file or folder in one of the root's folders. */
const char *root_entry(const struct root *root, enum root_part folder, const char *name);
const char *root_generation(const struct root *root, long number);
/* A file or folder in a generation's folder. */
const char *generation_path(const char *folder, enum generation_part part);
/* Whether a name is that of such a part, or of one that is being written. */
bool generation_has_part(const char *name);
/* A root whose folder its group may write to is shared by that group. Gives the group. */
bool root_is_shared(const struct root *root, gid_t *group);
/* In a shared root, takes the group out of the umask. */
void root_share_new_files(const struct root *root);
/* Does that and creates the root's folders, or fails with the way out. */
bool root_create(const struct root *root);
/* Refuses an output, named by the user, that would land on or in a part of the root. */
bool root_check_output(const struct root *root, const char *path);
/* Whether a path lies in the store or current generation of some root, as those do that an activated stack puts in the
 * environment. */
bool path_is_in_a_store(const char *path);

/*
 * What builds, checks and probes start from: HOME, TMPDIR, the choice of GPUs and the like, the C locale, and a PATH
 * without conda environments, compiler caches and activated stacks. LD_LIBRARY_PATH, CPATH, CC and all else stay out.
 */
struct list environment_clean(void);
/* This machine without any activated stack, and with the root's memo of it. `root` may be NULL. */
struct host *root_open_host(const struct root *root);
