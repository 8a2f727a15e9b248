/*
 * The OCI image layout, in a tar file. Entries are sorted and have no times, and our layers are not compressed, so the
 * bytes depend on the files alone. A blob's name is its hash, so each is made twice: to be hashed, and to be written.
 */
#include "config.h"
#include "image/draft.h"
#include "source/unpack.h"

#include <archive.h>
#include <archive_entry.h>

#define MEDIA_TYPE(kind) "application/vnd.oci.image." kind

/* A tar file that is being written into a sink. */
struct tar {
    struct archive *writer;
    contents_sink *sink;
    void *context;
    bool has_failed; /* the error is recorded already */
};

const char *oci_architecture(struct host *host)
{
    static const struct pair names[] = {{"x86_64", "amd64"}, {"aarch64", "arm64"}, {"loongarch64", "loong64"}};
    const struct pair *other = ARRAY_FIND(names, name, host_fact(host, "arch"));
    return other ? other->value : host_fact(host, "arch");
}

/* libarchive does not free all of a writer whose last write fails, so it is never told. */
static la_ssize_t pass_on(UNUSED struct archive *writer, void *context, const void *bytes, size_t length)
{
    struct tar *tar = context;
    tar->has_failed = tar->has_failed || !tar->sink(bytes, length, tar->context);
    return (la_ssize_t)length;
}

static bool tar_check(const struct tar *tar, bool is_well)
{
    return !tar->has_failed && (is_well || fail_writing(tar->writer, "the image"));
}

/* GNU tar's format keeps a name's bytes as they are, whatever the locale. */
static bool tar_open(struct tar *tar)
{
    tar->writer = archive_write_new();
    return tar_check(tar, archive_write_set_format_gnutar(tar->writer) == ARCHIVE_OK &&
                              archive_write_set_bytes_per_block(tar->writer, 0) == ARCHIVE_OK &&
                              archive_write_open(tar->writer, tar, NULL, pass_on, NULL) == ARCHIVE_OK);
}

static bool tar_close(struct tar *tar, bool is_written)
{
    tar->has_failed = !is_written;
    is_written = is_written && tar_check(tar, archive_write_close(tar->writer) == ARCHIVE_OK);
    archive_write_free(tar->writer);
    return is_written;
}

static bool tar_add_bytes(const void *bytes, size_t length, void *context)
{
    const struct tar *tar = context;
    return !length || tar_check(tar, archive_write_data(tar->writer, bytes, length) == (la_ssize_t)length);
}

static bool tar_add_header(struct tar *tar, const struct image_file *file)
{
    const struct image_file *original = file->original;
    struct archive_entry *entry = archive_entry_new();
    archive_entry_copy_pathname(entry, file->path + 1);
    archive_entry_set_mode(entry, file->mode);
    archive_entry_set_uid(entry, file->owner);
    archive_entry_set_gid(entry, file->group);
    archive_entry_set_size(entry, original ? 0 : (la_int64_t)file->size);
    if (S_ISLNK(file->mode))
        archive_entry_copy_symlink(entry, file->text);
    if (original)
        archive_entry_copy_hardlink(entry, original->path + 1);
    bool is_added = archive_write_header(tar->writer, entry) == ARCHIVE_OK;
    archive_entry_free(entry);
    return tar_check(tar, is_added);
}

static bool tar_add_file(const struct draft *draft, struct tar *tar, const struct image_file *file)
{
    if (text_after(path_name(file->path), ".wh."))
        return fail("an OCI image cannot have %s: there such a name means that a file is deleted\n"
                    "Write a .sif file or a folder instead.",
                    file->path);
    return tar_add_header(tar, file) &&
           (!S_ISREG(file->mode) || file->original || contents_pour(draft, file, tar_add_bytes, tar));
}

static bool pour_layer(const struct draft *draft, const void *what, contents_sink *sink, void *context)
{
    SCOPED_ARENA;
    struct list files = tree_list(draft->top, what);
    struct tar tar = {.sink = sink, .context = context};
    return tar_close(&tar,
                     tar_open(&tar) && LIST_ALL(struct image_file, file, &files, tar_add_file(draft, &tar, file)));
}

struct layout {
    const struct draft *draft;
    struct tar tar;
    struct list blobs; /* texts: the hashes of those that it has */
};

/* Returns its descriptor. */
static json_t *add_blob(struct layout *layout, const char *media_type, contents_spring *spring, const void *what)
{
    uint64_t size;
    const char *hash = contents_hash(layout->draft, spring, what, NULL, NULL, &size);
    if (!hash)
        return NULL;
    json_t *descriptor = json_pack("{ss ss sI}", "mediaType", media_type, "digest", text_format("sha256:%s", hash),
                                   "size", (json_int_t)size);
    if (text_listed(&layout->blobs, hash))
        return descriptor;
    list_add(&layout->blobs, hash);
    const struct image_file file = {text_format("/blobs/sha256/%s", hash), S_IFREG | 0644, .size = size};
    const char *again = tar_add_header(&layout->tar, &file)
                            ? contents_hash(layout->draft, spring, what, tar_add_bytes, &layout->tar, &size)
                            : NULL;
    if (again && !text_equal(again, hash))
        return as_null(fail("a file changed while it was packed\nRun this again."));
    return again ? descriptor : NULL;
}

static struct image_file file_of_document(const char *path, const json_t *document)
{
    const char *text = json_dumps(document, JSON_COMPACT | JSON_SORT_KEYS);
    return (struct image_file){path, S_IFREG | 0644, .text = text, .size = strlen(text)};
}

static json_t *add_document(struct layout *layout, const char *media_type, const json_t *document)
{
    const struct image_file file = file_of_document(NULL, document);
    return add_blob(layout, media_type, contents_of_file, &file);
}

static json_t *add_layer(struct layout *layout, struct layer *layer)
{
    const struct image_file blob = {.source = layer->blob, .size = layer->size};
    json_t *descriptor = layer->blob ? add_blob(layout, layer->media_type, contents_of_file, &blob)
                                     : add_blob(layout, MEDIA_TYPE("layer.v1.tar"), pour_layer, layer);
    layer->digest = json_get_text(descriptor, "digest");
    return descriptor;
}

static json_t *history_of(const struct draft *draft)
{
    struct list history = json_get_items(draft->base_config, "history");
    struct list steps = LIST_FILTER(const json_t, step, &history, !json_get_flag(step, "empty_layer"));
    /* Runtimes count the steps against the layers, and a base need not have any. */
    bool is_kept = steps.count == LIST_FILTER(struct layer, layer, &draft->layers, layer->blob).count;
    history = is_kept ? history : (struct list){0};
    LIST_EACH (const struct layer, layer, &draft->layers) {
        const char *label = layer->package ? text_format("%s %s", layer->name, layer->package->version) : layer->name;
        if (!layer->blob || !is_kept)
            list_add(&history,
                     JSON_TEXTS({"created", IMAGE_TIME}, {"created_by", text_format("accelstack image: %s", label)}));
    }
    return json_items(history);
}

static json_t *config_of(const struct draft *draft)
{
    const json_t *inherited = json_object_get(draft->base_config, "config");
    json_t *settings = json_is_object(inherited) ? json_deep_copy(inherited) : json_object();
    struct list environment = list_copy(&draft->environment);
    /* A user that the image does not list would get /, where OpenCL drivers cannot keep their compiled kernels. */
    if (!pairs_get(&environment, "HOME"))
        pairs_set(&environment, "HOME", "/tmp");
    json_object_set(settings, "Env",
                    JSON_MAP(const struct pair, variable, &environment,
                             json_text(text_format("%s=%s", variable->name, variable->value))));
    json_object_del(settings, "Entrypoint");
    json_object_set(settings, "Cmd", json_pack("[s]", setup_shell(draft)));
    json_t *ids = JSON_MAP(struct layer, layer, &draft->layers, json_text(text_or(layer->diff_id, layer->digest)));
    return json_pack("{ss ss ss so so s{ss so}}", "created", IMAGE_TIME, "architecture", oci_architecture(draft->host),
                     "os", "linux", "config", settings, "history", history_of(draft), "rootfs", "type", "layers",
                     "diff_ids", ids);
}

static bool write_layout(struct layout *layout, struct image_outcome *outcome)
{
    const struct draft *draft = layout->draft;
    const struct image_file start[] = {file_of_document("/oci-layout", JSON_TEXTS({"imageLayoutVersion", "1.0.0"})),
                                       {"/blobs", .mode = S_IFDIR | 0755},
                                       {"/blobs/sha256", .mode = S_IFDIR | 0755}};
    json_t *layers = json_array();
    for (size_t i = 0; i < COUNT_OF(start); i++)
        if (!tar_add_file(draft, &layout->tar, &start[i]))
            return false;
    LIST_EACH (struct layer, layer, &draft->layers)
        if (json_array_append(layers, add_layer(layout, layer)) != 0)
            return false;
    json_t *config = add_document(layout, MEDIA_TYPE("config.v1+json"), config_of(draft));
    json_t *manifest = config
                           ? add_document(layout, MEDIA_TYPE("manifest.v1+json"),
                                          json_pack("{si ss so so}", "schemaVersion", 2, "mediaType",
                                                    MEDIA_TYPE("manifest.v1+json"), "config", config, "layers", layers))
                           : NULL;
    if (!manifest)
        return false;
    /* A reference has only single separators between its words. */
    struct list words = text_split(draft->root->stack, "-_");
    outcome->reference = text_format("localhost/" PACKAGE_NAME ":%s", text_join(&words, "-"));
    outcome->digest = json_get_text(manifest, "digest");
    json_object_set(manifest, "annotations", JSON_TEXTS({"org.opencontainers.image.ref.name", outcome->reference}));
    json_object_set(manifest, "platform", JSON_TEXTS({"architecture", oci_architecture(draft->host)}, {"os", "linux"}));
    const struct image_file index =
        file_of_document("/index.json", json_pack("{si ss s[o]}", "schemaVersion", 2, "mediaType",
                                                  MEDIA_TYPE("index.v1+json"), "manifests", manifest));
    return tar_add_file(draft, &layout->tar, &index);
}

bool oci_write(const struct draft *draft, const char *path, struct image_outcome *outcome)
{
    SCOPED_FD int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    struct contents_output output = {fd, outcome->path};
    struct layout layout = {draft, .tar = {.sink = contents_write, .context = &output}};
    return (fd >= 0 || fail_errno("cannot write %s", outcome->path)) &&
           tar_close(&layout.tar, tar_open(&layout.tar) && write_layout(&layout, outcome));
}
