/* What the files of this folder share: an image while it is put together, and the steps that do so, in their order. */
#pragma once

#include "image/tree.h"

#define STANDARD_PATH "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
#define IMAGE_TIME "1970-01-01T00:00:00Z"
#define IMAGE_PREFIX "/usr/local"
#define IMAGE_DATA IMAGE_PREFIX "/share/accelstack"
#define IMAGE_SBOM "/usr/share/sbom/accelstack.spdx.json"

struct draft {
    const struct stack *stack;
    struct host *host;
    const char *scratch;     /* a private folder beside the output */
    const struct root *root; /* the image's. Its path is as long as that of the stack's root */
    struct image_file *top;
    struct list layers; /* struct layer, the lowest first */
    struct layer *host_layer, *program_layer, *stack_layer;

    const char *base;           /* for messages; NULL without one */
    json_t *base_config;        /* NULL unless the base is an OCI image */
    const char *library_folder; /* that of glibc, where the loader always looks: the base's, or at last the host's */

    unsigned machine;           /* as struct linkage has it, for this program */
    const char *loader;         /* the same for its interpreter */
    struct list own_folders;    /* texts, like the next five: what the stack's layers have, with links resolved */
    struct list system_folders; /* where the host's loader looks, with links resolved */
    struct list system_names;   /* all that those have */
    struct list unread;         /* files of this machine whose own needs have not been looked at */
    struct list libraries;      /* the host's, which the loader must find by their names */
    struct list commands;       /* the programs that have been looked at */
    json_t *seen;               /* its keys are the paths at which libraries were found */

    struct list environment; /* struct pair: what a container starts with */
};

/* base.c: fills the tree with the base and gives it its layers. Unless `is_unpacked`, most files get no bytes. */
bool base_read(struct draft *draft, const char *path, bool is_unpacked);
/* Once the tree is complete: of the names that one of its files has, only the first gets the bytes. */
void base_find_hard_links(const struct draft *draft);

/* stack_files.c: where the image has the root. */
const struct root *stack_files_root(const struct stack *stack);
/* The stack with only the OpenCL drivers that a container has. */
struct stack stack_files_without_system_drivers(const struct stack *stack);
/* Adds the prefixes, the generation, the check programs and the SBOM. */
bool stack_files_add(struct draft *draft);
struct layer *stack_files_layer(const struct draft *draft, const struct package *package);

/* needs.c: adds this program, the external packages, and all of the host's that they and the stack need to run. */
bool needs_add(struct draft *draft, const struct list *extras);

/* host_files.c: comes before all else. */
void host_files_begin(struct draft *draft);
/* The next three pass over what the host lacks, what the base has, and GPU drivers. */
/* A file or a whole folder, with the links that lead to it. `left_out` has patterns for names in that folder. */
bool host_files_add(struct draft *draft, const char *path, const struct layer *layer, const struct list *left_out);
/* A program, by its path or by its name on a search path. */
bool host_files_add_program(struct draft *draft, const char *name, const char *search_path, const struct layer *layer);
/* The libraries that match a pattern where the host's loader looks. */
bool host_files_add_libraries(struct draft *draft, const char *pattern, const struct layer *layer);
/* Notes that the image has this file of this machine, so that it gets what the file needs. */
void host_files_note(struct draft *draft, const char *path, const struct image_file *file);
/* Adds those needs, and theirs. Fails if a library of the base's cannot stand in for the host's. */
bool host_files_complete(struct draft *draft);
/* Whether a file is part of a GPU driver, and no stub to link against. */
bool host_files_is_driver(const char *path);

/* setup.c: the mount points. They come before the paths that lead through them. */
bool setup_add_folders(struct draft *draft);
/* The files that runtimes expect, and the stack's activation. Sets `environment`. */
bool setup_add(struct draft *draft);
/* What a container runs when it is given no command. */
const char *setup_shell(const struct draft *draft);

/* contents.c: a text with the image's root in place of the stack's. */
const char *contents_moved(const struct draft *draft, const char *text);
/* Like tree_model_of(), for a file or link that gets the same change. */
struct image_file contents_model(const struct draft *draft, const char *path, const struct stat *status,
                                 const struct layer *layer);
typedef bool contents_sink(const void *bytes, size_t length, void *context);
/* A sink whose context is a struct contents_output. */
contents_sink contents_write;
struct contents_output {
    int fd;
    const char *name; /* for messages */
};
/* Passes on a file's bytes as the image has them, in constant memory. */
bool contents_pour(const struct draft *draft, const struct image_file *file, contents_sink *sink, void *context);
/* Something that gives bytes to a sink, and gives the same ones each time. */
typedef bool contents_spring(const struct draft *draft, const void *what, contents_sink *sink, void *context);
/* The SHA-256 and number of those bytes, which also go to `sink` unless that is NULL. */
const char *contents_hash(const struct draft *draft, contents_spring *spring, const void *what, contents_sink *sink,
                          void *context, uint64_t *size);
/* contents_pour() as a spring. */
contents_spring contents_of_file;

/* oci.c: the name of this machine's CPU architecture in OCI documents. */
const char *oci_architecture(struct host *host);
/* Writes a new archive, and gives the layers their digests. */
bool oci_write(const struct draft *draft, const char *path, struct image_outcome *outcome);

/* folder.c: writes the tree as a new folder. */
bool folder_write(const struct draft *draft, const char *path);
/* Has Apptainer's program pack that folder into a new file beside it. */
bool folder_pack_sif(const char *program, const char *folder, const char *path);
