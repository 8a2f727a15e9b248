/* An installed stack in the forms that other programs read: shell commands, module files, a bill of materials. */
#pragma once

#include "model/stack.h"

/* activation.c: what activating a stack does to one variable. */
enum change_kind {
    /*
     * Of a colon-separated list: `first` goes first. The old elements follow, without those that are empty, among
     * `first` or `dropped`, or outdated. A variable of which nothing is left is unset.
     */
    CHANGE_LIST,
    CHANGE_SET,
    CHANGE_UNSET,
    CHANGE_DEFAULT, /* sets it if it is unset or empty */
    CHANGE_SAVE,    /* if it is unset, it gets "=" and the variable that `value` names, or SAVED_UNSET */
};

#define SAVED_UNSET "unset"

struct change {
    const char *name;
    enum change_kind kind;
    const char *value;
    struct list first; /* texts, like the next */
    struct list dropped;
};

struct activation {
    struct list changes;  /* struct change, in order */
    struct list outdated; /* texts: an old element that starts with one of these came from an earlier activation */
};

/* Merges a list of struct env_change into a list of struct change. */
struct list activation_merge(const struct list *env_changes);
/* stack_vendors_folder() of the current stack, named through ROOT/current, which gc never removes. */
const char *activation_vendors_folder(const struct stack *stack);
/* What the current stack changes in any environment (struct env_change), whatever this process has in its own. */
struct list activation_env_changes(const struct stack *stack);
/* For the current stack. It also clears what earlier activations have left in this process's environment. */
struct activation activation_of(const struct stack *stack);
/* What the variables that it touches become in this process (struct pair). NULL means unset. */
struct list activation_results(const struct activation *activation);

/* deactivation.c: the changes that undo this process's activation, and keep what the user has changed since. */
struct activation deactivation(void);
/* Adds the changes that let deactivation() undo these, and those that undo what is left of an earlier activation. */
void deactivation_prepare(struct activation *activation);

/* shell.c: appends built-in commands, which work on the lists when the shell reads them, and so can be saved. */
typedef void shell_writer(struct buffer *script, const struct activation *activation);
/* The writer for a shell's name or path, or NULL with an error that lists the names. */
shell_writer *shell_find(const char *name);

/* The name of the module that loads all the others. */
#define MODULE_OF_STACK "accelstack"

/* What writing has done. Each member is a list of texts. */
struct modules_outcome {
    struct list modules; /* "pocl/6.0" */
    struct list removed; /* files of earlier generations */
};

/* What `module load` takes for all of a stack. */
const char *module_of_stack(const struct stack *stack);
/* module_text.c: the files (struct pair), each as its path within the folder and its text without the first line. */
struct list modules_render(const struct stack *stack);
/*
 * Brings a folder up to date with the current stack. Only files that were written for this root, and have not been
 * edited since, are replaced or removed. If any other is in the way, nothing changes.
 */
bool modules_write(const struct stack *stack, const char *folder, struct modules_outcome *outcome);

/* sbom.c: SPDX 2.3, always the same for one generation. NULL if OpenSSL refuses SHA-1, which SPDX demands. */
json_t *sbom_of_stack(const struct stack *stack);
/* A name as it may stand after "SPDXRef-" or "LicenseRef-". Different names stay different. */
const char *sbom_id_part(const char *name);
/* A package's licence as an SPDX expression. Each LicenseRef in it is defined in `definitions`, under its id. */
const char *sbom_license(const struct package *package, json_t *definitions);
