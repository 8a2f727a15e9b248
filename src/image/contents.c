/*
 * The bytes of an image's files. The image's root has a path of the same length as the stack's, so one takes the
 * other's place in files of any format, and no size or offset changes.
 */
#include "image/draft.h"

#include <openssl/evp.h>

enum { CHUNK_BYTES = 262144, LONGEST_PART = 32 };

/* Only where a part of the root follows, since a short root such as /opt/a also starts other paths. */
static bool starts_with_part(const char *bytes, size_t length)
{
    static const char *const parts[] = {"/store/", "/current/", "/stacks/"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (length >= strlen(parts[i]) && memcmp(bytes, parts[i], strlen(parts[i])) == 0)
            return true;
    return false;
}

static void move_root(const struct draft *draft, char *bytes, size_t length)
{
    const char *old = draft->stack->root->path, *end = bytes + length;
    size_t width = strlen(old);
    for (char *at = bytes; (at = memmem(at, (size_t)(end - at), old, width)); at++)
        if (starts_with_part(at + width, (size_t)(end - at) - width))
            memcpy(at, draft->root->path, width); /* NOLINT(bugprone-not-null-terminated-result) */
}

const char *contents_moved(const struct draft *draft, const char *text)
{
    char *moved = text_copy(text);
    move_root(draft, moved, strlen(moved));
    return moved;
}

struct image_file contents_model(const struct draft *draft, const char *path, const struct stat *status,
                                 const struct layer *layer)
{
    struct image_file model = tree_model_of(path, status, layer);
    model.is_moved = true;
    model.text = model.text ? contents_moved(draft, model.text) : NULL;
    return model;
}

static bool fail_changed(const struct image_file *file)
{
    return fail("%s changed while it was packed\nRun this again.", file->source);
}

bool contents_pour(const struct draft *draft, const struct image_file *file, contents_sink *sink, void *context)
{
    static char chunk[CHUNK_BYTES];
    if (!file->source)
        return sink(file->text, file->size, context);
    SCOPED_FD int fd = open(file->source, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    /* The end of each chunk is held back, for a path that goes on in the next. */
    size_t overlap = file->is_moved ? strlen(draft->root->path) + LONGEST_PART : 0, held = 0;
    for (uint64_t total = 0; !interrupt_pending();) {
        ssize_t got = fd < 0 ? -1 : TEMP_FAILURE_RETRY(read(fd, chunk + held, sizeof chunk - held));
        if (got < 0)
            return fail_errno("cannot read %s", file->source);
        if ((total += (uint64_t)got) > file->size)
            return fail_changed(file);
        if (!got)
            return total == file->size ? sink(chunk, held, context) : fail_changed(file);
        size_t length = held + (size_t)got;
        if (file->is_moved)
            move_root(draft, chunk, length);
        held = MIN(length, overlap);
        if (!sink(chunk, length - held, context))
            return false;
        memmove(chunk, chunk + length - held, held);
    }
    return fail("interrupted");
}

bool contents_of_file(const struct draft *draft, const void *what, contents_sink *sink, void *context)
{
    return contents_pour(draft, what, sink, context);
}

bool contents_write(const void *bytes, size_t length, void *context)
{
    const struct contents_output *output = context;
    return fs_write_all(output->fd, bytes, length, output->name);
}

struct hashing {
    EVP_MD_CTX *digest;
    uint64_t size;
    contents_sink *sink;
    void *context;
};

static bool hash_bytes(const void *bytes, size_t length, void *context)
{
    struct hashing *hashing = context;
    hashing->size += length;
    EVP_DigestUpdate(hashing->digest, bytes, length);
    return !hashing->sink || hashing->sink(bytes, length, hashing->context);
}

const char *contents_hash(const struct draft *draft, contents_spring *spring, const void *what, contents_sink *sink,
                          void *context, uint64_t *size)
{
    struct hashing hashing = {EVP_MD_CTX_new(), 0, sink, context};
    unsigned char bytes[EVP_MAX_MD_SIZE];
    bool is_done = (EVP_DigestInit_ex(hashing.digest, EVP_sha256(), NULL) || fail("OpenSSL offers no SHA-256")) &&
                   spring(draft, what, hash_bytes, &hashing) && EVP_DigestFinal_ex(hashing.digest, bytes, NULL);
    EVP_MD_CTX_free(hashing.digest);
    *size = hashing.size;
    return is_done ? text_hex(bytes, SHA256_DIGITS / 2) : NULL;
}
