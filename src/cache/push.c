#include "cache/entry.h"
#include "source/unpack.h"
#include "store/store.h"

struct push {
    const char *folder;
    const char *draft; /* each file is written here first. There is one name, so a killed push leaves one file */
    const struct package *package;
    const struct list *check_programs; /* struct pair: name and path */
    const struct key *key;
    struct host *host;

    const char *path;        /* of its entry */
    const struct entry *old; /* the package's entry that is there, whoever signed it; may be NULL */
    bool old_is_signed;      /* by this key */
    struct entry entry;
    struct list members; /* struct pack_member */
};

static bool check_manifest(const struct push *push, bool thorough)
{
    struct inspection found;
    if (!store_inspect(push->package, push->host, thorough, &found))
        return false;
    if (found.damage.count)
        return fail("it is damaged: %s\nRepair it with 'accelstack rebuild'.", inspection_summary(&found.damage));
    if (found.added.count)
        return fail("a file was added after its build: %s\nRemove it from %s.", inspection_summary(&found.added),
                    push->package->store_path);
    return true;
}

/* A damaged entry is as good as none. One that cannot be read, or has a later format, is not ours to replace. */
static bool read_old_entry(struct push *push, const char *hash)
{
    size_t length = 0;
    push->path = path_join(push->folder, entry_file_name(push->package, hash));
    const char *text =
        fs_check_output(push->path, &(struct list){0}) ? fs_read(push->path, LARGEST_ENTRY, &length) : NULL;
    const struct entry *old = text ? entry_parse(text, length, NULL) : NULL;
    if (!old && error_code() != ERROR_NOT_FOUND && error_code() != ERROR_DAMAGED)
        return text && fail_context("%s is left as it is", push->path);
    struct list keys = list_of(push->key, NULL);
    push->old = old && entry_is_of(old, push->package) ? old : NULL;
    push->old_is_signed = push->old && entry_parse(text, length, &keys);
    return true;
}

static const char *archive_path(const struct push *push, const struct entry *entry)
{
    return path_join(push->folder, entry_archive_name(entry));
}

static bool publish_text(const struct push *push, const char *path, const char *text)
{
    if (strlen(text) > LARGEST_ENTRY)
        return fail("%s would pass the limit of %s, since the package names its root so often", path,
                    text_size(LARGEST_ENTRY));
    return fs_check_output(path, &(struct list){0}) &&
           (text_equal(fs_read(path, LARGEST_ENTRY, NULL), text) ||
            (fs_write(push->draft, text, 0666) && fs_sync(push->draft) && fs_rename(push->draft, path)));
}

static bool describe(struct push *push)
{
    const struct package *package = push->package;
    push->entry = (struct entry){.name = package->name,
                                 .version = package->version,
                                 .hash = package->hash,
                                 .identity = entry_identity_of(package),
                                 .root = package->root->path};
    LIST_EACH_IN (const struct package, member, package_with_closure(package))
        if (!text_equal(member->hash, member->original_hash))
            pairs_set(&push->entry.revised, member->name, member->hash);
    push->entry.original_hash = push->entry.revised.count ? package->original_hash : NULL;
    return survey_package(package, push->host, &push->entry);
}

static bool add_member(const char *path, const char *relative, const struct stat *status, void *context)
{
    struct push *push = context;
    const char *name = path_join(path_name(push->package->store_path), relative);
    bool is_packed = S_ISLNK(status->st_mode) ? !pairs_get(&push->entry.links, relative)
                                              : S_ISREG(status->st_mode) || S_ISDIR(status->st_mode);
    if (is_packed && !path_is_within(relative, STORE_PRIVATE))
        list_add(&push->members, NEW_WITH(struct pack_member, .name = name, .path = path));
    return true;
}

static bool add_check_program(struct push *push, const struct pair *file)
{
    struct check_program *program = NEW_WITH(struct check_program, .name = file->name);
    const char *relative = path_join(STORE_CHECK_PROGRAMS, file->name);
    list_add(&push->entry.check_programs, program);
    list_add(&push->members,
             NEW_WITH(struct pack_member, .name = path_join(path_name(push->package->store_path), relative),
                      .path = file->value));
    return survey_file(push->package, push->host, file->value, relative, &program->references);
}

static bool publish_archive(struct push *push)
{
    const char *prefix = push->package->store_path;
    list_add(&push->members, NEW_WITH(struct pack_member, .name = path_name(prefix), .path = path_resolve(prefix)));
    SCOPED_FD int fd = open(push->draft, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd < 0)
        return fail_errno("cannot write %s", push->draft);
    /* The second look at the manifest is for a file that changed while it was packed. */
    if (!fs_walk(prefix, add_member, push) ||
        !LIST_ALL(const struct pair, file, push->check_programs, add_check_program(push, file)) ||
        !pack_archive(&push->members, PACK_PREFIX, fd, push->draft) || !check_manifest(push, false) ||
        !(push->entry.archive_sha256 = sha256_of_file(push->draft)))
        return false;
    push->entry.archive_size = (uint64_t)lseek(fd, 0, SEEK_END);
    const char *path = archive_path(push, &push->entry);
    return fs_check_output(path, &(struct list){0}) && fs_sync(push->draft) && fs_rename(push->draft, path);
}

/* A key signs only what was packed here, never an entry that it finds: others may be able to write to the cache. */
static bool publish(struct push *push, const char **warning)
{
    struct entry *entry = &push->entry;
    const struct entry *old = push->old;
    /* Adding programs would make it another entry, without the signatures that it has. */
    if (old && !old->check_programs.count)
        push->check_programs = NEW(struct list);
    if (!describe(push) || !publish_archive(push))
        return false;
    if (old && entry_equal(old, entry))
        entry->signatures = old->signatures;
    else if (old && old->signatures.count > (pairs_get(&old->signatures, push->key->public_hex) ? 1 : 0))
        *warning = "it replaces another build, whose signatures by other keys are gone";
    if (!entry_sign(entry, push->key) || !publish_text(push, push->path, entry_to_text(entry)))
        return false;
    if (old && !text_equal(archive_path(push, old), archive_path(push, entry)))
        unlink(archive_path(push, old));
    return true;
}

/* Made anew from the folder, so that deleting an entry by hand needs no more. */
static bool publish_index(const struct push *push)
{
    struct list names;
    const char *start = text_format("%s-", push->package->name);
    if (!fs_list(push->folder, &names))
        return false;
    names = LIST_PICK(char, name, &names, text_after(name, start) && text_ends_with(name, ".json"),
                      text_format("%s\n", name));
    return publish_text(push, path_join(push->folder, entry_index_name(push->package->name)), text_join(&names, ""));
}

static bool push_under_lock(struct push *push, struct push_result *result)
{
    if (!read_old_entry(push, push->package->original_hash))
        return false;
    /* A revision that the original cannot stand in for goes beside it, since other machines may need that one. */
    if (push->old_is_signed &&
        !(entry_suits_host(push->old, push->host) && relocate_is_possible(push->old, push->package)) &&
        !read_old_entry(push, push->package->hash))
        return false;
    result->changed =
        !push->old_is_signed || !text_equal(sha256_of_file(archive_path(push, push->old)), push->old->archive_sha256);
    if (!fs_remove(push->draft) || (result->changed && !publish(push, &result->warning)))
        return false;
    const struct entry *entry = result->changed ? &push->entry : push->old;
    result->archive = archive_path(push, entry);
    result->size = entry->archive_size;
    return publish_index(push);
}

bool bincache_push(const char *folder, const struct package *package, const struct list *check_programs,
                   const struct key *key, struct host *host, struct push_result *result)
{
    struct push push = {.folder = folder,
                        .draft = path_join(folder, ".draft"),
                        .package = package,
                        .check_programs = check_programs,
                        .key = key,
                        .host = host};
    *result = (struct push_result){0};
    if (!check_manifest(&push, true) || !fs_make_folders(folder))
        return false;
    SCOPED_LOCK int lock =
        fs_lock(path_join(folder, ".lock"), LOCK_EXCLUSIVE, "Waiting for another push to this cache...");
    bool pushed = lock >= 0 && push_under_lock(&push, result);
    if (lock >= 0)
        unlink(push.draft);
    return pushed;
}
