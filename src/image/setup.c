/* What makes a tree of files a container: mount points, the files of /etc, and the stack's activation. */
#include "export/export.h"
#include "image/draft.h"
#include "model/usage.h"

#define ACTIVATION "/etc/profile.d/accelstack.sh"
#define APPTAINER "/.singularity.d"

/* Runtimes add to these, or mount their own over them. */
static const struct pair defaults[] = {
    {"/etc/passwd", "root:x:0:0:root:/root:/bin/sh\nnobody:x:65534:65534:nobody:/:/bin/false\n"},
    {"/etc/group", "root:x:0:\nnogroup:x:65534:\n"},
    {"/etc/hosts", "127.0.0.1 localhost\n"},
    {"/etc/resolv.conf", ""},
    {"/etc/nsswitch.conf", "passwd: files\ngroup: files\nhosts: files dns\n"},
    {"/etc/profile", ". " ACTIVATION "\n"},
    /* Apptainer takes the variables of --env after this file, and --nv puts the driver into that folder. */
    {APPTAINER "/env/99-base.sh",
     "export LD_LIBRARY_PATH=\"${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}" APPTAINER "/libs\"\n"},
};

const char *setup_shell(const struct draft *draft)
{
    return tree_find(draft->top, "/bin/bash") ? "/bin/bash" : "/bin/sh";
}

static struct list base_changes(const struct draft *draft)
{
    struct list changes = {0};
    env_change_add(&changes, "PATH", STANDARD_PATH, true);
    LIST_EACH_IN (const char, entry, json_get_texts(json_object_get(draft->base_config, "config"), "Env")) {
        const char *name = text_before(entry, "="), *value = text_after(entry + strlen(name), "=");
        if (value && environment_name_is_valid(name))
            env_change_add(&changes, name, value, text_equal(name, "PATH"));
    }
    return changes;
}

static struct list changes_of(const struct draft *draft)
{
    const struct stack stack = stack_files_without_system_drivers(draft->stack);
    struct list changes = base_changes(draft);
    LIST_EACH_IN (const struct env_change, change, activation_env_changes(&stack))
        env_change_add(&changes, change->name, contents_moved(draft, change->value), change->prepend);
    /* Only a stack with its own compilers, or a base, has any. */
    struct list compilers = usage_compilers(&stack);
    const char *cc = pairs_get(&compilers, "CC");
    LIST_EACH (const struct pair, variable, &compilers)
        if (cc && tree_find(draft->top, cc) && !LIST_FIND(struct env_change, &changes, name, variable->name))
            env_change_add(&changes, variable->name, contents_moved(draft, variable->value), false);
    /* Apptainer passes on the user's variables, unless the image has its own. */
    if (stack.drivers.count)
        env_change_add(&changes, "OCL_ICD_FILENAMES", "", false);
    env_change_add(&changes, "ACCELSTACK_DATA", IMAGE_DATA, false);
    env_change_add(&changes, "ACCELSTACK_ROOT", draft->root->path, false);
    env_change_add(&changes, "ACCELSTACK_STACK", draft->root->stack, false);
    return changes;
}

static bool add_activation(struct draft *draft)
{
    struct list changes = changes_of(draft);
    const struct activation activation = {activation_merge(&changes),
                                          list_of(root_entry(draft->stack->root, ROOT_STORE, ""), NULL)};
    LIST_EACH_IN (const struct change, change, activation.changes)
        pairs_set(&draft->environment, change->name, change->value ? change->value : text_join(&change->first, ":"));
    struct buffer script = {0};
    shell_find("sh")(&script, &activation);
    const char *run = text_format("#!/bin/sh\n[ $# -gt 0 ] || set -- %s\nexec \"$@\"\n", setup_shell(draft));
    const char *config = text_format("root: %s\n", json_dumps(json_text(draft->root->path), JSON_ENCODE_ANY));
    return tree_put_text(draft->top, ACTIVATION, buffer_text(&script), 0644, draft->stack_layer) &&
           tree_put_text(draft->top, APPTAINER "/env/80-accelstack.sh", ". " ACTIVATION "\n", 0755,
                         draft->stack_layer) &&
           tree_put_text(draft->top, APPTAINER "/runscript", run, 0755, draft->stack_layer) &&
           tree_put_text(draft->top, "/etc/accelstack/config.yaml", config, 0644, draft->stack_layer);
}

bool setup_add_folders(struct draft *draft)
{
    LIST_EACH_IN (const char, path,
                  text_split("/dev /home /mnt /proc /root /run /sys /tmp /var/tmp " APPTAINER "/libs", " ")) {
        if (tree_find_name(draft->top, path))
            continue;
        struct image_file *folder = tree_make_folder(draft->top, path, draft->host_layer);
        if (!folder)
            return false;
        folder->mode |= text_ends_with(path, "/tmp") ? 01777U : 0;
    }
    return true;
}

static bool add_default(struct draft *draft, const char *path, const char *text)
{
    return tree_find_name(draft->top, path) || tree_put_text(draft->top, path, text, 0644, draft->host_layer);
}

bool setup_add(struct draft *draft)
{
    for (size_t i = 0; i < COUNT_OF(defaults); i++)
        if (!add_default(draft, defaults[i].name, defaults[i].value))
            return false;
    const char *folders = text_format("%s\ninclude /etc/ld.so.conf.d/*.conf\n", draft->library_folder);
    return add_default(draft, "/etc/ld.so.conf", folders) && add_activation(draft);
}
