/* The order of the work. All is written in a private folder beside the output, and one rename ends it. */
#include "image/draft.h"
#include "store/generation.h"
#include "store/store.h"

#define SCRATCH_PREFIX ".accelstack-image-"

static bool choose_format(const char *path, enum image_format *format)
{
    const char *ending = strrchr(path_name(path), '.');
    *format = text_equal(ending, ".tar") ? IMAGE_OCI : text_equal(ending, ".sif") ? IMAGE_SIF : IMAGE_FOLDER;
    if (!*path || (ending && text_has_word(".gz .tgz .xz .bz2 .zst .zip .oci .img .simg .sqsh .squashfs", ending)))
        return fail_usage("'%s' names no format of an image\n"
                          "Use FILE.tar, FILE.sif or a folder's name; one with such an ending needs a final slash.",
                          path);
    return true;
}

static bool check_folder(const char *path)
{
    struct stat status, above;
    struct list names;
    if (lstat(path, &status) != 0)
        return errno == ENOENT || fail_errno("cannot write %s", path);
    if (!S_ISDIR(status.st_mode))
        return fail("cannot write the folder %s: a file has that name\nName a new folder, FILE.tar or FILE.sif.", path);
    if (!fs_list(path, &names))
        return false;
    if (names.count)
        return fail("cannot write %s: that folder is not empty\nRemove it, or name a new one.", path);
    return (stat(path_parent(path), &above) == 0 && above.st_dev == status.st_dev) ||
           fail("cannot write %s: it is a mount point\nName a new folder in it.", path);
}

static bool check_output(const struct image_request *request, const struct image_outcome *outcome)
{
    const struct root *root = request->stack->root;
    const char *path = outcome->path;
    struct list inputs = list_of(request->base, NULL);
    if (!root_check_output(root, path))
        return false;
    if (path_is_within(path, root->path))
        return fail("cannot write %s: it is in the root %s\nName a place outside it.", path, root->path);
    if (!fs_is_folder(path_parent(path)))
        return fail("cannot write %s: there is no folder %s", path, path_parent(path));
    return outcome->format == IMAGE_FOLDER ? check_folder(path) : fs_check_output(request->path, &inputs);
}

static const char *find_apptainer(void)
{
    const char *search_path = getenv("PATH");
    const char *program =
        text_or(path_find_program("apptainer", search_path), path_find_program("singularity", search_path));
    if (!program)
        return as_null(
            fail("only Apptainer can write a .sif file, and neither apptainer nor singularity is on PATH\n"
                 "Load its module, or get it without root: micromamba create -n apptainer -c conda-forge apptainer\n"
                 "Or write FILE.tar, and where Apptainer is, run: apptainer build FILE.sif oci-archive:FILE.tar"));
    return path_join(path_resolve(path_parent(program)), path_name(program));
}

static struct layer *add_layer(struct draft *draft, const char *name, const struct package *package)
{
    struct layer *layer = NEW_WITH(struct layer, .name = name, .package = package);
    list_add(&draft->layers, layer);
    return layer;
}

static bool check_generation(const struct stack *stack)
{
    struct list damage;
    return generation_inspect(stack, &damage) &&
           (!damage.count || fail("generation %ld is damaged: %s\nRepair it with 'rebuild'.", stack->generation,
                                  inspection_summary(&damage)));
}

static bool gather(struct draft *draft, const struct image_request *request, enum image_format format)
{
    host_files_begin(draft);
    if (!check_generation(draft->stack) || (request->base && !base_read(draft, request->base, format != IMAGE_OCI)))
        return false;
    draft->host_layer = add_layer(draft, "host", NULL);
    draft->program_layer = add_layer(draft, "accelstack", NULL);
    LIST_EACH (const struct package, package, &draft->stack->packages)
        add_layer(draft, package->name, package);
    draft->stack_layer = add_layer(draft, "stack", NULL);
    if (!setup_add_folders(draft) || !stack_files_add(draft) || !needs_add(draft, &request->extras) ||
        !setup_add(draft))
        return false;
    base_find_hard_links(draft);
    return true;
}

static void warn_of_hidden_files(const struct draft *draft)
{
    struct list files = tree_list(draft->top, NULL), places = list_of("/tmp", "/var/tmp", NULL);
    const char *home = path_resolve(text_or(getenv("HOME"), "/"));
    if (!text_equal(home, "/"))
        list_add(&places, home);
    const struct image_file *hidden =
        LIST_FIRST(const struct image_file, file, &files,
                   file->source && !file->layer->is_base &&
                       LIST_ANY(const char, place, &places, path_is_within(file->path, place)));
    if (hidden)
        message_warn("Apptainer hides %s behind the node's home or temporary folder, unless it is given --contain",
                     hidden->path);
}

/* Sets the layers' sizes. A proprietary package with nothing but our record, such as a driver's, is not in the image.
 */
static void announce(const struct draft *draft, struct image_outcome *outcome)
{
    LIST_EACH (struct layer, layer, &draft->layers) {
        bool has_files = false;
        LIST_EACH_IN (const struct image_file, file, tree_list(draft->top, layer)) {
            layer->size += layer->blob || file->original ? 0 : file->size;
            has_files |= file->source != NULL;
        }
        const struct package *package = layer->package;
        if (!package || !package->proprietary || !(has_files || package->external))
            continue;
        list_add(&outcome->proprietary, package);
        message_warn("%s %s is proprietary, and goes into the image; pass that on only if its licence (%s) lets you",
                     package->name, package->version, text_or(package->license, "the vendor's"));
    }
    warn_of_hidden_files(draft);
    message_say("Writing %s", outcome->path);
}

static bool flush_folder(const char *path)
{
    SCOPED_FD int fd = open(path, O_RDONLY | O_CLOEXEC);
    return (fd >= 0 && syncfs(fd) == 0) || fail_errno("cannot flush %s", path);
}

static bool write_output(const struct draft *draft, const char *apptainer, struct image_outcome *outcome)
{
    const char *folder = path_join(draft->scratch, "root"), *file = path_join(draft->scratch, "image");
    struct stat status;
    if (outcome->format == IMAGE_FOLDER) {
        LIST_EACH_IN (const struct image_file, each, tree_list(draft->top, NULL))
            outcome->size += each->original ? 0 : each->size;
        return folder_write(draft, folder) && flush_folder(folder) && fs_rename(folder, outcome->path);
    }
    if (outcome->format == IMAGE_OCI ? !oci_write(draft, file, outcome)
                                     : !folder_write(draft, folder) || !folder_pack_sif(apptainer, folder, file))
        return false;
    if (stat(file, &status) != 0)
        return fail_errno("cannot read %s", file);
    outcome->size = (uint64_t)status.st_size;
    return fs_sync(file) && fs_rename(file, outcome->path);
}

/* The folder's name follows from the output's, so that the next run removes what a killed one left. */
static int lock_scratch(const char *folder, const char *output)
{
    struct stat status;
    struct list names;
    if (mkdir(folder, 0700) != 0 && errno != EEXIST) {
        error_set_errno("cannot write %s", output);
        return -1;
    }
    if (lstat(folder, &status) != 0 || !S_ISDIR(status.st_mode) || status.st_uid != geteuid() ||
        !fs_list(folder, &names) || !LIST_ALL(const char, name, &names, text_has_word("lock work", name))) {
        error_set(ERROR_FAILED, "cannot write %s: %s is in the way\nMove that away.", output, folder);
        return -1;
    }
    int lock = fs_lock(path_join(folder, "lock"), LOCK_EXCLUSIVE, NULL);
    if (lock == LOCK_BUSY)
        error_set(ERROR_FAILED, "another process is writing %s", output);
    else if (lock < 0)
        rmdir(folder);
    return lock;
}

bool image_write(const struct image_request *request, struct image_outcome *outcome)
{
    const struct stack *stack = request->stack;
    const char *apptainer = NULL;
    *outcome = (struct image_outcome){.path = path_resolve(request->path), .sbom = IMAGE_SBOM};
    if (!choose_format(request->path, &outcome->format) || !check_output(request, outcome) ||
        (outcome->format == IMAGE_SIF && !(apptainer = find_apptainer())))
        return false;
    const char *name = text_format(SCRATCH_PREFIX "%.*s", SHORT_HASH_DIGITS, sha256_of_text(path_name(outcome->path)));
    const char *folder = path_join(path_parent(outcome->path), name);
    int lock = lock_scratch(folder, outcome->path);
    if (lock < 0)
        return false;
    interrupt_defer(true);
    /* A user who can only read the root goes without, and gets an error if gc takes a file away. */
    QUIETLY(store_reserve(stack->root, &stack->packages));
    struct draft draft = {.stack = stack,
                          .host = request->host,
                          .scratch = path_join(folder, "work"),
                          .root = stack_files_root(stack),
                          .top = tree_new()};
    bool is_written =
        fs_remove(draft.scratch) && fs_make_folders(draft.scratch) && gather(&draft, request, outcome->format);
    if (is_written)
        announce(&draft, outcome);
    is_written = is_written && write_output(&draft, apptainer, outcome);
    outcome->root = draft.root->path;
    outcome->layers = draft.layers;
    fs_discard(draft.scratch);
    fs_discard(path_join(folder, "lock"));
    /* NFS cannot remove a folder with an open file. */
    fs_unlock(lock);
    rmdir(folder);
    interrupt_defer(false);
    interrupt_raise();
    return is_written;
}
