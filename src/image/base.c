/* What --base names: a root folder, or an OCI image whose layers are laid over each other in the tree. */
#include "image/draft.h"
#include "source/unpack.h"

#include <archive.h>
#include <archive_entry.h>

#define WHITEOUT ".wh."
#define OPAQUE_WHITEOUT ".wh..wh..opq"

enum { READ_BYTES = 131072, LARGEST_DOCUMENT = 4194304, DEEPEST_INDEX = 4, MOST_NAMED = 3 };

struct reading {
    struct draft *draft;
    const char *layout; /* the folder with index.json */
    bool is_unpacked;
    struct list manifests;  /* json_t: the descriptors of the images for this machine */
    struct list platforms;  /* texts: those of the others */
    struct list unreadable; /* texts: paths */
    uint64_t bytes, entries;
};

static struct layer *add_layer(struct draft *draft)
{
    struct layer *layer = NEW_WITH(struct layer, .name = "base", .is_base = true);
    list_add(&draft->layers, layer);
    return layer;
}

static bool read_folder(struct reading *reading, const char *path, struct image_file *folder, const struct layer *layer)
{
    struct list names;
    if (!fs_list(path, &names))
        return false;
    LIST_EACH (const char, name, &names) {
        struct stat status;
        const char *source = path_join(path, name);
        if (lstat(source, &status) != 0)
            return fail_errno("cannot read %s", source);
        bool is_folder = S_ISDIR(status.st_mode), is_file = S_ISREG(status.st_mode);
        bool is_readable =
            S_ISLNK(status.st_mode) || access(source, is_folder ? R_OK | X_OK : R_OK) == 0 || errno != EACCES;
        if (!is_readable)
            list_add(&reading->unreadable, path_join(folder->path, name));
        if (!is_folder && !((is_file && is_readable) || S_ISLNK(status.st_mode)))
            continue;
        struct image_file *file = tree_put_child(folder, name, tree_model_of(source, &status, layer));
        file->mode = status.st_mode;
        if (is_folder && is_readable && !text_has_word("/dev /proc /sys", file->path) &&
            !read_folder(reading, source, file, layer))
            return false;
    }
    return true;
}

/* The path of a descriptor's blob, once that has proved to have its digest. */
static const char *checked_blob(const struct reading *reading, const json_t *descriptor)
{
    const char *digest = json_field(descriptor, "digest"), *hash = text_after(digest, "sha256:");
    if (!sha256_is_valid(hash))
        return as_null(fail_with(ERROR_DAMAGED, "'%s' is no SHA-256 digest", digest));
    const char *path = text_format("%s/blobs/sha256/%s", reading->layout, hash);
    if (!fs_exists(path))
        return as_null(fail_with(ERROR_DAMAGED, "it lacks the blob %s", digest));
    const char *found = sha256_of_file(path);
    if (found && !text_equal(found, hash))
        return as_null(fail_with(ERROR_DAMAGED, "its blob %s is damaged", digest));
    return found ? path : NULL;
}

static json_t *read_document(const char *path)
{
    const char *text = path ? fs_read(path, LARGEST_DOCUMENT, NULL) : NULL;
    json_t *document = text ? json_loads(text, 0, NULL) : NULL;
    if (text && !json_is_object(document))
        return as_null(fail_with(ERROR_DAMAGED, "its file %s is no JSON object", path_name(path)));
    return document;
}

/* `platform` is a descriptor's, or an image's config. */
static bool is_for_this_machine(struct reading *reading, const json_t *platform)
{
    const char *name = text_format("%s/%s", json_field(platform, "os"), json_field(platform, "architecture"));
    bool fits = text_equal(text_after(name, "linux/"), oci_architecture(reading->draft->host));
    if (!fits && !text_after(name, "unknown/"))
        text_add_unique(&reading->platforms, name);
    return fits;
}

static bool find_manifests(struct reading *reading, const json_t *index, int depth)
{
    LIST_EACH_IN (const json_t, descriptor, json_get_items(index, "manifests")) {
        const json_t *platform = json_object_get(descriptor, "platform");
        /* An archive need not have the blobs of other platforms. */
        if ((platform && !is_for_this_machine(reading, platform)) ||
            LIST_ANY(const json_t, known, &reading->manifests,
                     text_equal(json_field(known, "digest"), json_field(descriptor, "digest"))))
            continue;
        const json_t *document = read_document(checked_blob(reading, descriptor));
        if (document && json_object_get(document, "manifests")) {
            if (depth < DEEPEST_INDEX && !find_manifests(reading, document, depth + 1))
                return false;
            continue;
        }
        const json_t *config =
            document ? read_document(checked_blob(reading, json_object_get(document, "config"))) : NULL;
        if (!config)
            return false;
        if (is_for_this_machine(reading, config))
            list_add(&reading->manifests, descriptor);
    }
    return true;
}

static const json_t *choose_manifest(struct reading *reading)
{
    const json_t *index = read_document(path_join(reading->layout, "index.json"));
    if (!index || !find_manifests(reading, index, 0))
        return NULL;
    /* Of images for several levels of one architecture, the lowest runs wherever the stack does. */
    struct list plain =
        LIST_FILTER(const json_t, each, &reading->manifests,
                    text_has_word("v1 v8", text_or(json_get_text(json_object_get(each, "platform"), "variant"), "v1")));
    const struct list *fitting = plain.count ? &plain : &reading->manifests;
    const char *architecture = oci_architecture(reading->draft->host);
    if (!fitting->count)
        return as_null(fail("it has no image for linux/%s, as the stack needs; it has: %s\nFetch it for that platform.",
                            architecture, text_or(text_join(&reading->platforms, ", "), "none")));
    if (fitting->count > 1)
        return as_null(fail("it has %zu images for linux/%s\nTake one out: skopeo copy oci-archive:FILE:NAME "
                            "oci-archive:base.tar",
                            fitting->count, architecture));
    return read_document(checked_blob(reading, fitting->items[0]));
}

/* A whiteout hides what the lower layers have, and never what its own has. NULL stands for every name. */
static void hide(struct image_file *folder, const char *name, const struct layer *layer)
{
    size_t kept = 0;
    LIST_EACH (struct image_file, child, &folder->children) {
        bool is_named = !name || text_equal(path_name(child->path), name);
        if (is_named && child->layer == layer)
            hide(child, NULL, layer);
        if (!is_named || child->layer == layer)
            folder->children.items[kept++] = child;
    }
    folder->children.count = kept;
}

static bool fail_reading(struct archive *reader)
{
    return fail_with(ERROR_DAMAGED, "a layer is no whole tar archive (plain, gzip or zstd): %s",
                     text_or(archive_error_string(reader), "unknown error"));
}

/* The bytes get a number for a name, so nothing that a layer says decides where they are written. */
static bool extract(struct reading *reading, struct archive *reader, struct image_file *file)
{
    static char chunk[READ_BYTES];
    file->source = text_format("%s/file-%" PRIu64, reading->draft->scratch, reading->entries);
    SCOPED_FD int fd = open(file->source, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (fd < 0)
        return fail_errno("cannot write %s", file->source);
    for (la_ssize_t got; (got = archive_read_data(reader, chunk, sizeof chunk)) != 0;)
        if (got < 0 ? !fail_reading(reader) : !fs_write_all(fd, chunk, (size_t)got, file->source))
            return false;
    return true;
}

static bool take_entry(struct reading *reading, struct archive *reader, struct archive_entry *entry,
                       const struct layer *layer)
{
    struct image_file *top = reading->draft->top;
    char *path = text_copy(text_or(archive_entry_pathname(entry), ""));
    while (text_ends_with(path, "/"))
        path[strlen(path) - 1] = '\0';
    const char *name = path_name(path), *other = archive_entry_hardlink(entry);
    if (!*name || text_equal(name, "."))
        return true;
    if (!path_is_contained(path + strspn(path, "/")))
        return fail_with(ERROR_DAMAGED, "its entry %s leads out of the image", path);
    struct image_file *folder = tree_make_folder(top, path_parent(path), layer);
    if (!folder)
        return false;
    for (struct image_file *above = folder; above; above = above->parent)
        above->layer = layer;
    if (text_after(name, WHITEOUT)) {
        hide(folder, text_equal(name, OPAQUE_WHITEOUT) ? NULL : text_after(name, WHITEOUT), layer);
        return true;
    }
    const struct image_file *original = other ? tree_find_name(top, other) : NULL;
    if (other && (!original || S_ISDIR(original->mode)))
        return fail_with(ERROR_DAMAGED, "its hard link %s leads to no file", path);
    struct image_file model = original ? *original
                                       : (struct image_file){.mode = archive_entry_mode(entry),
                                                             .owner = archive_entry_uid(entry),
                                                             .group = archive_entry_gid(entry)};
    model.layer = layer;
    if (S_ISLNK(model.mode) && !original)
        model.text = text_copy(text_or(archive_entry_symlink(entry), "."));
    if (S_ISREG(model.mode) && !original) {
        model.size = (uint64_t)archive_entry_size(entry);
        if (model.size > UNPACK_MOST_BYTES - reading->bytes)
            return fail("it unpacks to more than the limit of %s", text_size(UNPACK_MOST_BYTES));
        reading->bytes += model.size;
        /* An archive gets the layers as they are, and only libraries and programs are looked into. */
        if ((reading->is_unpacked || strstr(name, ".so") || text_ends_with(folder->path, "bin")) &&
            !extract(reading, reader, &model))
            return false;
    }
    if (S_ISREG(model.mode) || S_ISDIR(model.mode) || S_ISLNK(model.mode))
        tree_put_child(folder, name, model);
    return true;
}

static bool read_entries(struct reading *reading, struct archive *reader, struct layer *layer)
{
    struct archive_entry *entry;
    if (archive_read_open_filename(reader, layer->blob, READ_BYTES) != ARCHIVE_OK)
        return fail_reading(reader);
    int filter = archive_filter_code(reader, 0);
    layer->media_type =
        text_format("application/vnd.oci.image.layer.v1.tar%s", filter == ARCHIVE_FILTER_GZIP   ? "+gzip"
                                                                : filter == ARCHIVE_FILTER_ZSTD ? "+zstd"
                                                                                                : "");
    /* The one warning is of a name that is not ASCII, which is then taken as it is. */
    for (int status; (status = archive_read_next_header(reader, &entry)) != ARCHIVE_EOF;) {
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            return fail_reading(reader);
        if (++reading->entries > UNPACK_MOST_ENTRIES)
            return fail("it has more entries than the limit of %" PRIu64, UNPACK_MOST_ENTRIES);
        if (interrupt_pending() ? !fail("interrupted") : !take_entry(reading, reader, entry, layer))
            return false;
    }
    return true;
}

static bool read_layer(struct reading *reading, const json_t *descriptor, const char *diff_id)
{
    struct layer *layer = add_layer(reading->draft);
    struct stat status;
    layer->diff_id = diff_id;
    layer->blob = checked_blob(reading, descriptor);
    if (!layer->blob || (stat(layer->blob, &status) != 0 && !fail_errno("cannot read %s", layer->blob)))
        return false;
    layer->size = (uint64_t)status.st_size;
    struct archive *reader = archive_read_new();
    archive_read_support_filter_gzip(reader);
    archive_read_support_filter_zstd(reader);
    archive_read_support_format_tar(reader);
    archive_read_support_format_empty(reader);
    bool is_read = read_entries(reading, reader, layer);
    archive_read_free(reader);
    return is_read;
}

static bool read_image(struct reading *reading)
{
    if (!fs_exists(path_join(reading->layout, "index.json")))
        return fail(fs_exists(path_join(reading->layout, "manifest.json"))
                        ? "it is in Docker's format\nConvert it: skopeo copy docker-archive:FILE oci-archive:base.tar"
                        : "it is no OCI archive, since it has no index.json\nIf it holds a root folder, unpack it and "
                          "name that.");
    const json_t *manifest = choose_manifest(reading);
    json_t *config = manifest ? read_document(checked_blob(reading, json_object_get(manifest, "config"))) : NULL;
    if (!config)
        return false;
    reading->draft->base_config = config;
    struct list layers = json_get_items(manifest, "layers");
    struct list ids = json_get_texts(json_object_get(config, "rootfs"), "diff_ids");
    if (layers.count != ids.count)
        return fail_with(ERROR_DAMAGED, "its manifest has %zu layers, and its config %zu", layers.count, ids.count);
    return LIST_ALL(const json_t, layer, &layers, read_layer(reading, layer, ids.items[layer_index]));
}

static bool unpack_archive(void *context)
{
    return unpack(context);
}

static bool read_base(struct reading *reading, const char *path)
{
    struct draft *draft = reading->draft;
    struct stat status;
    if (stat(path, &status) != 0)
        return fail_errno("cannot read it");
    if (S_ISREG(status.st_mode)) {
        reading->layout = path_join(draft->scratch, "base");
        struct unpack_request request = {path, reading->layout, NULL, UNPACK_MOST_BYTES, UNPACK_MOST_ENTRIES};
        return process_call(unpack_archive, &request) && read_image(reading);
    }
    if (!S_ISDIR(status.st_mode))
        return fail("it is neither a plain file nor a folder");
    if (path_is_within(draft->scratch, path))
        return fail("the image would lie in it\nWrite the image elsewhere.");
    reading->layout = path;
    if (fs_exists(path_join(path, "oci-layout")))
        return read_image(reading);
    if (!read_folder(reading, path, draft->top, add_layer(draft)))
        return false;
    if (reading->unreadable.count)
        message_warn("you cannot read these parts of the base, so the image lacks them: %s",
                     text_join_some(&reading->unreadable, MOST_NAMED, ", "));
    return tree_child(draft->top, "usr") || tree_child(draft->top, "bin") || tree_child(draft->top, "etc") ||
           fail("it is no root folder, since it has none of bin, etc and usr\nName the folder that has those.");
}

void base_find_hard_links(const struct draft *draft)
{
    json_t *first_names = json_object();
    struct list files = tree_list(draft->top, NULL);
    LIST_EACH (struct image_file, file, &files) {
        struct stat status;
        if (!file->layer->is_base || !file->source || stat(file->source, &status) != 0)
            continue;
        const char *key = text_format("%jx %jx", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
        if (json_object_get(first_names, key))
            file->original = files.items[json_get_number(first_names, key)];
        else
            json_object_set(first_names, key, json_integer((json_int_t)file_index));
    }
}

static unsigned machine_of(const struct image_file *file)
{
    return file && file->source ? linkage_read(file->source).machine : 0;
}

/* Whether its glibc is new enough shows when the stack's needs are known. */
static bool check_fit(struct draft *draft)
{
    const char *arch = host_fact(draft->host, "arch");
    unsigned machine = draft->machine, of_shell = machine_of(tree_find(draft->top, "/bin/sh"));
    if (of_shell && of_shell != machine)
        return fail("its programs are not for %s, as the stack is\nUse a base of that architecture.", arch);
    if (tree_find_name(draft->top, root_path(draft->root, ROOT_STORE)))
        return fail("it has a stack in %s already\nUse the base that it was made from.", draft->root->path);
    const char *folders =
        text_format("/lib/%s-linux-gnu /usr/lib/%s-linux-gnu /lib64 /usr/lib64 /lib /usr/lib", arch, arch);
    LIST_EACH_IN (const char, folder, text_split(folders, " "))
        if (!draft->library_folder && machine_of(tree_find(draft->top, path_join(folder, "libc.so.6"))) == machine)
            draft->library_folder = folder;
    if (tree_find_name(draft->top, text_format("/lib/ld-musl-%s.so.1", arch)) && !draft->library_folder)
        return fail("its C library is musl, and the stack needs glibc\nUse a base with glibc %s or later.",
                    host_fact(draft->host, "glibc"));
    struct list files = tree_list(draft->top, NULL);
    const struct image_file *driver = LIST_FIRST(struct image_file, file, &files, host_files_is_driver(file->path));
    if (driver)
        message_warn("the base has parts of a GPU driver, such as %s, which may clash with the node's", driver->path);
    return true;
}

bool base_read(struct draft *draft, const char *path, bool is_unpacked)
{
    struct reading reading = {.draft = draft, .is_unpacked = is_unpacked};
    draft->base = path;
    return (read_base(&reading, path_resolve(path)) && check_fit(draft)) ||
           fail_context("cannot use the base %s", path);
}
