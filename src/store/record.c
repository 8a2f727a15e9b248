/* Completion records: writing one, and comparing a package with it. */
#include "store/store.h"

enum {
    RECORD_FORMAT = 1,
    /* Up to here, flushing each file is quicker than flushing a file system that others are writing to. */
    MOST_SINGLE_FLUSHES = 200,
};

static const char *record_path(const char *store_path)
{
    return path_join(store_path, STORE_PRIVATE "/record.json");
}

bool store_test_finished(const struct package *package, bool *is_finished)
{
    return fs_test(record_path(package->store_path), is_finished) || error_is_damage();
}

struct record {
    const char *name;
    const char *version;
    const char *hash;
    const char *built_in;  /* the store path that it had then */
    struct list libraries; /* struct pair */
    json_t *files;         /* the manifest */
};

#define THIS struct record
static JSON_LAYOUT(record_layout, {MEMBER(TEXT, name)}, {MEMBER(TEXT, version)},
                   {MEMBER(TEXT, hash), .is_valid = sha256_is_valid}, {MEMBER_AS("home", TEXT, built_in)},
                   {MEMBER(PAIRS, libraries)});
#undef THIS

/* `hash` may be NULL. */
static bool read_record(const char *store_path, const char *hash, struct record *record)
{
    const char *path = record_path(store_path);
    const json_t *stored = json_read_stored(path, RECORD_FORMAT);
    if (!stored)
        return false;
    if (!json_to_struct(&record_layout, stored, record))
        return fail_context("%s is damaged", path);
    record->files = json_object_get(stored, "files");
    const char *name = text_format("%s-%s-%.*s", record->name, record->version, SHORT_HASH_DIGITS, record->hash);
    if (!text_equal(name, path_name(store_path)) || (hash && !text_equal(hash, record->hash)))
        return fail_with(ERROR_DAMAGED, "%s is that of another package", path);
    return json_is_object(record->files) || fail_with(ERROR_DAMAGED, "%s is damaged: it lists no files", path);
}

bool store_identify(const char *store_path, const char **name)
{
    const void *mark = arena_mark();
    struct record record;
    bool is_read = read_record(store_path, NULL, &record);
    *name =
        arena_release_but(mark, is_read ? text_format("%s-%.*s", record.name, SHORT_HASH_DIGITS, record.hash) : NULL);
    return is_read || error_is_damage();
}

bool store_read_libraries(const struct package *package, struct list *libraries)
{
    struct record record = {0};
    bool is_read = read_record(package->store_path, package->hash, &record);
    *libraries = record.libraries;
    return is_read;
}

/* File names may be any bytes, so what is not printable ASCII is stored as %XX. */
static const char *escaped(const char *name)
{
    struct buffer result = {0};
    for (const char *at = name; *at; at++) {
        if (*at < ' ' || *at > '~' || *at == '%')
            buffer_format(&result, "%%%02X", (unsigned char)*at);
        else
            buffer_add_bytes(&result, at, 1);
    }
    return buffer_text(&result);
}

static const char *unescaped(const char *name)
{
    struct buffer result = {0};
    for (const char *at = name; *at; at++) {
        bool is_escape = *at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);
        char letter = (char)(is_escape ? strtol(text_copy_bytes(at + 1, 2), NULL, 16) : *at);
        buffer_add_bytes(&result, &letter, 1);
        at += is_escape ? 2 : 0;
    }
    return buffer_text(&result);
}

/* A manifest entry: "link TARGET", or "file|exec SHA256 SIZE TIME". The time only spares a hash. */
static const char *format_entry(const struct stat *status, const char *content)
{
    if (S_ISLNK(status->st_mode))
        return text_format("link %s", escaped(content));
    return text_format("%s %s %jd %jd.%09ld", status->st_mode & S_IXUSR ? "exec" : "file", content,
                       (intmax_t)status->st_size, (intmax_t)status->st_mtim.tv_sec, status->st_mtim.tv_nsec);
}

static const char *describe_entry(const char *path, const struct stat *status, const char *sha256)
{
    return format_entry(status, S_ISLNK(status->st_mode) ? text_or(fs_link_target(path), "") : sha256);
}

bool store_record_of_copy(const struct package *package, const char *place, store_describer *describe, void *context,
                          struct pair *file)
{
    json_t *record = json_read_stored(record_path(package->store_path), RECORD_FORMAT), *files = json_object();
    if (!record)
        return false;
    LIST_EACH_IN (const char, name, json_keys(json_object_get(record, "files"))) {
        const void *mark = arena_mark();
        struct stat status = {0};
        const char *content = NULL;
        if (!describe(path_join(place, unescaped(name)), &status, &content, context))
            return false;
        const char *entry = arena_release_but(mark, content ? format_entry(&status, content) : NULL);
        if (entry)
            json_set_text(files, name, entry);
    }
    json_hide_passwords(json_object_get(record, "identity"));
    json_object_set(record, "files", files);
    json_set_text(record, "home", place);
    *file = (struct pair){record_path(place), json_to_text(record)};
    return true;
}

static bool is_listable(const char *relative, const struct stat *status)
{
    return !path_is_within(relative, STORE_PRIVATE) && (S_ISREG(status->st_mode) || S_ISLNK(status->st_mode));
}

struct listing {
    struct host *host;
    json_t *files;
    json_t *libraries;
    json_t *own_names; /* of its files, without their folders */
    struct list to_flush;
};

static void note_system_libraries(struct listing *listing, const char *path)
{
    struct linkage linkage = linkage_read(path);
    LIST_EACH (const char, name, &linkage.needed) {
        const char *folder = LIST_FIRST(const char, each, &linkage.run_path, fs_exists(path_join(each, name)));
        const char *found = folder ? path_join(path_resolve(folder), name) : NULL;
        if (!found && !json_object_get(listing->libraries, name))
            found = host_library(listing->host, name);
        if (found && !path_is_in_a_store(found) && !host_is_driver_library(name))
            json_set_text(listing->libraries, name, found);
    }
}

static bool list_entry(const char *path, const char *relative, const struct stat *status, void *context)
{
    struct listing *listing = context;
    if (S_ISREG(status->st_mode) || S_ISDIR(status->st_mode))
        list_add(&listing->to_flush, path);
    if (!is_listable(relative, status))
        return true;
    const char *sha256 = S_ISREG(status->st_mode) ? sha256_of_file(path) : "";
    if (!sha256)
        return false;
    json_set_text(listing->files, escaped(relative), describe_entry(path, status, sha256));
    json_object_set_new(listing->own_names, path_name(relative), json_true());
    if (S_ISREG(status->st_mode) && ((status->st_mode & S_IXUSR) || strstr(path_name(path), ".so")))
        note_system_libraries(listing, path);
    return true;
}

/* A plug-in has no run path to the library that loads it, and the system may have one of the same name. */
static void forget_stack_libraries(struct listing *listing, const struct package *package)
{
    struct list closure = package_closure(package);
    LIST_EACH_IN (const struct pair, library, json_to_pairs(json_deep_copy(listing->libraries))) {
        if (json_object_get(listing->own_names, library->name) ||
            LIST_ANY(const struct package, other, &closure,
                     fs_exists(text_format("%s/lib/%s", other->store_path, library->name))))
            json_object_del(listing->libraries, library->name);
    }
}

static bool flush(const char *folder, const struct list *paths)
{
    if (paths->count > MOST_SINGLE_FLUSHES) {
        SCOPED_FD int fd = open(folder, O_RDONLY | O_CLOEXEC);
        return (fd >= 0 && syncfs(fd) == 0) || fail_errno("cannot flush %s", folder);
    }
    return LIST_ALL(const char, path, paths, fs_sync(path)) && fs_sync(folder) && fs_sync(path_parent(folder));
}

bool store_commit(const struct package *package, struct host *host)
{
    struct listing listing = {host, json_object(), json_object(), json_object(), {0}};
    if (!fs_make_folders(path_join(package->store_path, STORE_PRIVATE)) ||
        !store_share(package->root, package->store_path) || !fs_walk(package->store_path, list_entry, &listing) ||
        !flush(package->store_path, &listing.to_flush))
        return false;
    forget_stack_libraries(&listing, package);
    const struct record record = {
        package->name, package->version, package->hash, package->store_path, json_to_pairs(listing.libraries),
        listing.files};
    json_t *stored = json_from_struct(&record_layout, &record);
    json_object_update(stored, json_pack("{sO sO}", "identity", package->identity, "files", record.files));
    return json_write_stored(record_path(package->store_path), stored, RECORD_FORMAT);
}

struct comparison {
    json_t *unseen; /* the manifest's entries that the walk has not met yet */
    bool thorough;
    struct inspection *result;
};

/* Gives NULL if the entry is as recorded. */
static bool find_difference(const char *path, const struct stat *status, const char *recorded, bool thorough,
                            const char **difference)
{
    enum { KIND_LENGTH = 5 };
    bool has_hash =
        S_ISREG(status->st_mode) && strlen(recorded) >= KIND_LENGTH + SHA256_DIGITS && !text_after(recorded, "link ");
    const char *sha256 = has_hash ? text_copy_bytes(recorded + KIND_LENGTH, SHA256_DIGITS) : "";
    const char *now = describe_entry(path, status, sha256), *actual = sha256;
    if (has_hash && strncmp(now, recorded, KIND_LENGTH) != 0) {
        *difference = text_after(recorded, "exec") ? "is no longer executable" : "has become executable";
        return true;
    }
    if (has_hash && (thorough || !text_equal(now, recorded)) && !(actual = sha256_of_file(path)))
        return fail_hint("If the file is lost for good, delete it and run 'rebuild'.");
    *difference = (has_hash ? text_equal(actual, sha256) : text_equal(now, recorded)) ? NULL : "has changed";
    return true;
}

static bool compare_entry(const char *path, const char *relative, const struct stat *status, void *context)
{
    struct comparison *comparison = context;
    if (!is_listable(relative, status))
        return true;
    const char *name = escaped(relative), *difference = NULL;
    const json_t *entry = json_object_get(comparison->unseen, name);
    if (entry &&
        !find_difference(path, status, text_or(json_string_value(entry), ""), comparison->thorough, &difference))
        return false;
    if (difference)
        list_add(&comparison->result->damage, text_format("%s %s", name, difference));
    if (!entry && comparison->thorough)
        list_add(&comparison->result->added, name);
    json_object_del(comparison->unseen, name);
    return true;
}

bool store_inspect(const struct package *package, struct host *host, bool thorough, struct inspection *result)
{
    struct record record;
    *result = (struct inspection){0};
    if (!read_record(package->store_path, package->hash, &record)) {
        result->is_unfinished = error_code() == ERROR_NOT_FOUND && !fs_link_target(record_path(package->store_path));
        list_add(&result->damage, fs_is_folder(package->store_path) ? "its completion record is missing or damaged"
                                                                    : "its folder is missing");
        return error_is_damage();
    }
    struct comparison comparison = {record.files, thorough, result};
    result->file_count = json_object_size(record.files);
    if (!text_equal(path_resolve(record.built_in), path_resolve(package->store_path)))
        list_add(&result->damage,
                 text_format("the root has moved, and this package still has the path %s built in", record.built_in));
    /* If something vanishes under the walk, all that it has not met counts as missing. */
    if (!fs_walk(package->store_path, compare_entry, &comparison) && !error_is_damage())
        return false;
    LIST_EACH_IN (const char, name, json_keys(comparison.unseen))
        list_add(&result->damage, text_format("%s is missing", name));
    LIST_EACH (const struct pair, library, &record.libraries)
        if (!fs_exists(library->value) && !host_library(host, library->name))
            list_add(&result->gone_libraries, library->name);
    return true;
}

const char *inspection_summary(const struct list *problems)
{
    if (problems->count < 2)
        return problems->count ? problems->items[0] : "";
    return text_format("%s (and %zu more)", (const char *)problems->items[0], problems->count - 1);
}
