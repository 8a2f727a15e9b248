/* An image as an unpacked root, and the SIF file that Apptainer makes of that. */
#include "image/draft.h"

enum { SHOWN_LINES = 8 };

/* All belongs to the user here, who must be able to delete it and lends nobody their rights through a set-id bit. */
static mode_t permissions_of(const struct image_file *file)
{
    return S_ISDIR(file->mode) ? (file->mode & 01777) | S_IRWXU : (file->mode & 0777) | S_IRUSR;
}

static bool write_file(const struct draft *draft, const struct image_file *file, const char *path)
{
    struct contents_output output = {open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600), path};
    if (output.fd < 0)
        return fail_errno("cannot write %s", path);
    bool is_written = contents_pour(draft, file, contents_write, &output);
    /* NFS reports a full disk only here. */
    return close(output.fd) == 0 ? is_written : is_written && fail_errno("cannot write %s", path);
}

static bool write_entry(const struct draft *draft, const struct image_file *file, const char *folder)
{
    SCOPED_ARENA;
    const char *path = text_format("%s%s", folder, file->path);
    const struct timespec no_times[2] = {{0}, {0}};
    if (S_ISLNK(file->mode))
        return symlink(file->text, path) == 0 || fail_errno("cannot create the link %s", path);
    if (file->original && link(text_format("%s%s", folder, file->original->path), path) == 0)
        return true;
    if (S_ISDIR(file->mode) ? mkdir(path, 0700) != 0 && !fail_errno("cannot create the folder %s", path)
                            : !write_file(draft, file, path))
        return false;
    return (chmod(path, permissions_of(file)) == 0 && utimensat(AT_FDCWD, path, no_times, 0) == 0) ||
           fail_errno("cannot write %s", path);
}

bool folder_write(const struct draft *draft, const char *path)
{
    struct list files = tree_list(draft->top, NULL);
    return write_entry(draft, draft->top, path) &&
           LIST_ALL(struct image_file, file, &files, write_entry(draft, file, path));
}

bool folder_pack_sif(const char *program, const char *folder, const char *path)
{
    struct list environment = environment_current();
    /* It copies the folder once more, and /tmp is often small. What a kill leaves there would never be removed. */
    pairs_set(&environment, "APPTAINER_TMPDIR", path_parent(path));
    if (text_equal(path_name(program), "singularity"))
        pairs_set(&environment, "SINGULARITY_TMPDIR", path_parent(path));
    /* By their bare names, since it takes a colon for the start of an address. */
    struct process process = {.arguments = list_of(program, "build", path_name(path), path_name(folder), NULL),
                              .environment = &environment,
                              .directory = path_parent(path),
                              .has_keeper = true};
    if (process_run(&process))
        return true;
    return fail_hint(
        "%s\nIf it cannot build here, write FILE.tar, and elsewhere run: %s build FILE.sif oci-archive:FILE.tar",
        text_last_lines(text_or(process.output, ""), SHOWN_LINES), path_name(program));
}
