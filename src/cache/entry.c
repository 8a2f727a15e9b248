#include "cache/entry.h"

enum { ENTRY_FORMAT = 1 };

/* By enum reference_kind. */
static const char *const kind_names[] = {"text", "run_path", "compiled", "opaque"};

const char *entry_file_name(const struct package *package, const char *hash)
{
    return text_format("%s-%s-%.*s.json", package->name, package->version, SHORT_HASH_DIGITS, hash);
}

/* Named after its contents too, so that a new archive never takes the place of one that an entry pins. */
const char *entry_archive_name(const struct entry *entry)
{
    return text_format("%s-%s-%.12s-%.12s.tar.zst", entry->name, entry->version, entry->hash, entry->archive_sha256);
}

const char *entry_index_name(const char *package_name)
{
    return text_format("%s.index", package_name);
}

json_t *entry_identity_of(const struct package *package)
{
    json_t *identity = json_deep_copy(package->identity);
    LIST_EACH_IN (const struct pair, option, json_get_pairs(identity, "options"))
        json_set_text(json_object_get(identity, "options"), option->name, text_hide_passwords(option->value));
    LIST_EACH (const struct package, dependency, &package->depends)
        json_set_text(json_object_get(identity, "depends"), dependency->name, dependency->original_hash);
    return identity;
}

bool entry_is_of(const struct entry *entry, const struct package *package)
{
    return text_equal(entry->name, package->name) && text_equal(entry->version, package->version) &&
           (text_equal(entry->hash, package->hash) ||
            text_equal(text_or(entry->original_hash, entry->hash), package->original_hash));
}

/* A file name may be any bytes, and a JSON string only UTF-8. */
static json_t *path_to_json(const char *path)
{
    json_t *string = json_string(path);
    return string ? string : json_document(path);
}

static const char *get_path(const json_t *object, const char *key)
{
    return text_or(json_get_text(object, key), json_document_text(json_object_get(object, key)));
}

static json_t *reference_to_json(const struct reference *reference)
{
    return json_pack("{ss so ss sI sI sI}", "kind", kind_names[reference->kind], "file", path_to_json(reference->file),
                     "folder", reference->folder, "offset", (json_int_t)reference->offset, "length",
                     (json_int_t)reference->length, "shebang", (json_int_t)reference->shebang);
}

static json_t *relocation_to_json(const struct entry *entry)
{
    json_t *references = JSON_MAP(const struct reference, reference, &entry->references, reference_to_json(reference));
    json_t *links =
        JSON_MAP(const struct pair, link, &entry->links,
                 json_pack("{so so}", "file", path_to_json(link->name), "target", path_to_json(link->value)));
    return json_pack("{so so so}", "root", json_text(entry->root), "references", references, "links", links);
}

static json_t *check_program_to_json(const struct check_program *program)
{
    return json_pack("{ss so}", "name", program->name, "references",
                     JSON_MAP(const struct reference, reference, &program->references, reference_to_json(reference)));
}

/* All but the signatures. */
static json_t *statement_of(const struct entry *entry)
{
    json_t *checks = JSON_MAP(const struct check_program, each, &entry->check_programs, check_program_to_json(each));
    return json_pack("{si ss ss ss ss* so* sO s{ss sI} so so* s{so so so}}", "format", ENTRY_FORMAT, "name",
                     entry->name, "version", entry->version, "hash", entry->hash, "original_hash", entry->original_hash,
                     "revised", entry->original_hash ? json_pairs(&entry->revised) : NULL, "identity", entry->identity,
                     "archive", "sha256", entry->archive_sha256, "size", (json_int_t)entry->archive_size, "relocation",
                     relocation_to_json(entry), "check_programs", entry->check_programs.count ? checks : NULL, "needs",
                     "glibc", json_text(entry->glibc), "libraries", json_pairs(&entry->libraries), "programs",
                     json_texts(&entry->programs));
}

/* The opening words keep a signature that the key made for another purpose from counting here. */
static const char *signed_text(const json_t *statement)
{
    return text_format("accelstack cache entry %s", json_hash(statement));
}

bool entry_sign(struct entry *entry, const struct key *key)
{
    const char *signature = key_sign(key, signed_text(statement_of(entry)));
    if (signature)
        pairs_set(&entry->signatures, key->public_hex, signature);
    return signature;
}

bool entry_equal(const struct entry *a, const struct entry *b)
{
    return json_equal(statement_of(a), statement_of(b));
}

const char *entry_to_text(const struct entry *entry)
{
    json_t *stored = statement_of(entry);
    json_object_set_new(stored, "signatures", json_pairs(&entry->signatures));
    return json_to_text(stored);
}

static bool read_reference(json_t *stored, struct list *references)
{
    const char *kind, *folder, *file = get_path(stored, "file");
    json_int_t offset, length, shebang;
    if (json_unpack(stored, "{ss ss sI sI sI}", "kind", &kind, "folder", &folder, "offset", &offset, "length", &length,
                    "shebang", &shebang) != 0)
        return false;
    struct reference *reference =
        NEW_WITH(struct reference, REFERENCE_OPAQUE, file, folder, (size_t)offset, (size_t)length, (size_t)shebang);
    for (size_t i = 0; i < COUNT_OF(kind_names); i++)
        if (text_equal(kind, kind_names[i]))
            reference->kind = (enum reference_kind)i;
    list_add(references, reference);
    return file && path_is_contained(file) && path_is_contained(folder) && offset >= 0 && shebang >= 0 && length > 0 &&
           length < LARGEST_ENTRY;
}

static bool read_relocation(const json_t *stored, struct entry *entry)
{
    struct list references = json_get_items(stored, "references"), links = json_get_items(stored, "links");
    if (!LIST_ALL(json_t, reference, &references, read_reference(reference, &entry->references)))
        return false;
    entry->links =
        LIST_MAP(const json_t, item, &links, NEW_WITH(struct pair, get_path(item, "file"), get_path(item, "target")));
    return LIST_ALL(const struct pair, link, &entry->links, link->name && link->value && path_is_contained(link->name));
}

static bool read_check_program(const json_t *stored, struct list *programs)
{
    struct check_program *program = NEW_WITH(struct check_program, .name = json_field(stored, "name"));
    struct list references = json_get_items(stored, "references");
    list_add(programs, program);
    return path_is_contained(program->name) && !strchr(program->name, '/') &&
           LIST_ALL(json_t, reference, &references, read_reference(reference, &program->references));
}

static bool read_entry(json_t *stored, struct entry *entry)
{
    const json_t *needs = json_object_get(stored, "needs");
    json_int_t size;
    if (json_unpack(stored, "{ss ss ss s?s so s{ss sI} s{ss s[] s[]} s{ss s{} s[]}}", "name", &entry->name, "version",
                    &entry->version, "hash", &entry->hash, "original_hash", &entry->original_hash, "identity",
                    &entry->identity, "archive", "sha256", &entry->archive_sha256, "size", &size, "relocation", "root",
                    &entry->root, "references", "links", "needs", "glibc", &entry->glibc, "libraries", "programs") != 0)
        return false;
    entry->archive_size = (uint64_t)size;
    entry->revised = json_get_pairs(stored, "revised");
    entry->libraries = json_get_pairs(needs, "libraries");
    entry->programs = json_get_texts(needs, "programs");
    struct list checks = json_get_items(stored, "check_programs");
    return LIST_ALL(const json_t, each, &checks, read_check_program(each, &entry->check_programs)) &&
           LIST_ALL(const struct pair, package, &entry->revised, sha256_is_valid(package->value)) &&
           sha256_is_valid(entry->hash) && json_is_object(entry->identity) && sha256_is_valid(entry->archive_sha256) &&
           size > 0 && *entry->root == '/' && read_relocation(json_object_get(stored, "relocation"), entry);
}

static bool check_format(const json_t *stored)
{
    long format = json_get_number(stored, "format");
    if (format > ENTRY_FORMAT)
        return fail_with(ERROR_LATER_FORMAT, "the entry has format %ld, which needs a newer accelstack", format);
    return format == ENTRY_FORMAT ||
           fail_with(ERROR_DAMAGED, "the entry is damaged or cut off, or another page came in its place");
}

static bool check_signatures(const json_t *statement, const struct list *signatures, const struct list *trusted_keys)
{
    const char *text = signed_text(statement);
    if (LIST_ANY(const struct key, key, trusted_keys, key_verify(key, text, pairs_get(signatures, key->public_hex))))
        return true;
    if (LIST_ANY(const struct key, key, trusted_keys, pairs_get(signatures, key->public_hex)))
        return fail("the entry does not match its signature: it was damaged or tampered with");
    const struct pair *first = signatures->count ? signatures->items[0] : NULL;
    /* A public key has the form of a SHA-256. Other text from an unknown source is not shown. */
    if (!first || !sha256_is_valid(first->name))
        return fail("the entry has no signature");
    return fail("the entry's signature is by the key %s, which is not trusted; if it is yours, add --trust NAME.pub",
                key_label(first->name));
}

struct entry *entry_parse(const char *text, size_t length, const struct list *trusted_keys)
{
    json_t *stored = json_loadb(text, length, JSON_REJECT_DUPLICATES, NULL);
    struct entry *entry = NEW_WITH(struct entry, .signatures = json_get_pairs(stored, "signatures"));
    json_object_del(stored, "signatures");
    bool is_read =
        check_format(stored) && (!trusted_keys || check_signatures(stored, &entry->signatures, trusted_keys)) &&
        (read_entry(stored, entry) || fail_with(ERROR_DAMAGED, "the entry is damaged: a member is missing or wrong"));
    return is_read ? entry : NULL;
}
