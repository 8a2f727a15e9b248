/*
 * The search is for the hash in each folder's name, not for the root. That also finds a path whose root is escaped,
 * and one that a compiler has cut into pieces to copy or compare it faster.
 */
#include "cache/entry.h"
#include "store/store.h"

#include <sys/mman.h>

enum {
    /* Wherever the hash is cut into pieces of 8 bytes or more, its first, middle or last 6 digits stay together. */
    WINDOW = 6,
    WINDOW_STEP = 3,
    SMALLEST_PIECE = 8,
    LONGEST_PROGRAM_PATH = 256,
    LARGEST_TEXT = 64000000,
};

struct survey {
    struct entry *entry;
    const char *prefix;
    const char *store; /* the names of these folders of the root */
    const char *work;
    struct list packages;   /* the package and all that it depends on */
    struct list file_names; /* texts: of all its files and links */
    bool is_aarch64;
    bool has_machine_code;
    struct list linked_from; /* texts: libraries that a link in another folder leads to */
};

/* One file, mapped. */
struct scan {
    const struct survey *survey;
    const char *path;
    const char *name;
    const char *bytes;
    size_t size;
    bool is_text;
    struct linkage elf; /* read on first use */
    struct list found;  /* struct reference */
};

static bool find_from(const struct scan *scan, const char *needle, size_t length, size_t *at)
{
    const char *match = *at < scan->size ? memmem(scan->bytes + *at, scan->size - *at, needle, length) : NULL;
    if (match)
        *at = (size_t)(match - scan->bytes);
    return match;
}

/* Whether the text ends just before `at`; if so, `at` moves to its start. */
static bool step_back(const struct scan *scan, size_t *at, const char *text)
{
    size_t length = strlen(text);
    if (*at < length || *at > scan->size || memcmp(scan->bytes + *at - length, text, length) != 0)
        return false;
    *at -= length;
    return true;
}

/* The same for a folder and the slashes after it. A restore pads paths with them. */
static bool step_back_folder(const struct scan *scan, size_t *at, const char *folder)
{
    size_t start = *at;
    while (step_back(scan, &start, "/"))
        continue;
    if (start == *at || !step_back(scan, &start, folder))
        return false;
    *at = start;
    return true;
}

static const struct region *region_at(struct scan *scan, size_t offset)
{
    if (!scan->elf.regions.count)
        scan->elf = linkage_read(scan->path);
    return linkage_region_at(&scan->elf, offset);
}

static enum reference_kind kind_in_binary(const struct scan *scan, const struct region *region, size_t start)
{
    if (!region)
        return REFERENCE_OPAQUE;
    bool starts_folder = region->use == REGION_RUN_PATH && (start == region->start || scan->bytes[start - 1] == ':');
    /* For a library, $ORIGIN is the folder of the link that it was loaded through. */
    return starts_folder && !text_listed(&scan->survey->linked_from, scan->name) ? REFERENCE_RUN_PATH
                                                                                 : REFERENCE_COMPILED;
}

static size_t shebang_around(const struct scan *scan, size_t offset)
{
    const char *line_end = memchr(scan->bytes, '\n', scan->size);
    size_t length = line_end ? (size_t)(line_end - scan->bytes) : scan->size;
    return scan->is_text && memcmp(scan->bytes, "#!", 2) == 0 && offset < length ? length : 0;
}

static void note(struct scan *scan, const char *folder, size_t start, size_t end, bool is_full_path)
{
    const struct region *region = scan->is_text ? NULL : region_at(scan, start);
    if (region && region->use == REGION_NOTES)
        return;
    enum reference_kind kind = !is_full_path   ? REFERENCE_OPAQUE
                               : scan->is_text ? REFERENCE_TEXT
                                               : kind_in_binary(scan, region, start);
    list_add(&scan->found,
             NEW_WITH(struct reference, kind, scan->name, folder, start, end - start, shebang_around(scan, start)));
}

/*
 * Looks at a hash that ends at `end`, and returns whether it is whole and part of a known folder's name. `is_new` is
 * false when another window has found it before.
 */
static bool take_full_name(struct scan *scan, const struct package *package, size_t end, bool is_new)
{
    const char *root = scan->survey->entry->root, *name = path_name(package->store_path), *store = scan->survey->store,
               *work = path_join(scan->survey->work, path_name(package->work));
    size_t at = end;
    if (step_back(scan, &at, work)) {
        /* The work tree is gone once a package is built, so no program can depend on it. */
        if (is_new && scan->is_text && step_back_folder(scan, &at, root))
            note(scan, work, at, end, true);
        return true;
    }
    if (!step_back(scan, &at, name))
        return false;
    if (!step_back_folder(scan, &at, store))
        return scan->is_text || step_back_folder(scan, &at, "..");
    if (step_back_folder(scan, &at, ".."))
        return true;
    bool is_full_path = step_back_folder(scan, &at, root);
    if (is_new)
        note(scan, path_join(store, name), at, end, is_full_path);
    return true;
}

/* Large binaries are full of hex digits, so a window counts only if a whole piece, or the name's end, is there. */
static bool is_piece(const struct scan *scan, const char *name, size_t window, size_t at)
{
    size_t length = strlen(name), start = length - SHORT_HASH_DIGITS + window, before = 0, after = WINDOW;
    while (before < start && before < at && scan->bytes[at - before - 1] == name[start - before - 1])
        before++;
    while (start + after < length && at + after < scan->size && scan->bytes[at + after] == name[start + after])
        after++;
    bool ends_name =
        start + after == length && at + after < scan->size && !isalnum((unsigned char)scan->bytes[at + after]);
    return ends_name || before + after >= SMALLEST_PIECE;
}

static void find_references(struct scan *scan, const struct package *package)
{
    size_t last_window = scan->is_text ? 0 : SHORT_HASH_DIGITS - WINDOW;
    bool has_piece = false;
    for (size_t window = 0; window <= last_window; window += WINDOW_STEP)
        for (size_t at = 0; find_from(scan, package->hash + window, WINDOW, &at); at++) {
            if (take_full_name(scan, package, at + SHORT_HASH_DIGITS - window, window == 0) || scan->is_text ||
                has_piece || !is_piece(scan, path_name(package->store_path), window, at))
                continue;
            size_t before = scan->found.count;
            note(scan, path_join(scan->survey->store, path_name(package->store_path)), at, at + WINDOW, false);
            has_piece = scan->found.count > before;
        }
}

/*
 * The 64-bit numbers that AArch64 code makes, each with a zero byte after it. No instruction holds such a number
 * whole: MOVZ sets 16 bits of a register, and a MOVK for each further 16 follows, among other instructions.
 */
static void add_aarch64_numbers(const struct scan *scan, size_t start, struct buffer *numbers)
{
    enum { MOVZ = 0x1a5, MOVK = 0x1e5 };
    uint64_t registers[32] = {0};
    for (size_t at = start; at + sizeof(uint32_t) <= scan->size; at += sizeof(uint32_t)) {
        uint32_t instruction;
        memcpy(&instruction, scan->bytes + at, sizeof instruction);
        uint32_t operation = instruction >> 23, shift = (instruction >> 21 & 3) * 16;
        uint64_t *number = &registers[instruction & 31], part = (uint64_t)(instruction >> 5 & 0xffff) << shift;
        if (operation == MOVZ)
            *number = part;
        if (operation != MOVK)
            continue;
        *number = (*number & ~((uint64_t)0xffff << shift)) | part;
        buffer_add_bytes(numbers, number, sizeof *number);
        buffer_add_bytes(numbers, "", 1);
    }
}

static bool has_piece_of(const struct scan *scan, const struct package *package)
{
    for (size_t window = 0; window <= SHORT_HASH_DIGITS - WINDOW; window += WINDOW_STEP)
        for (size_t at = 0; find_from(scan, package->hash + window, WINDOW, &at); at++)
            if (is_piece(scan, path_name(package->store_path), window, at))
                return true;
    return false;
}

static void find_aarch64_pieces(struct scan *scan, bool is_archive)
{
    struct buffer numbers = {0};
    add_aarch64_numbers(scan, 0, &numbers);
    /* The members of a static library start at any even offset. */
    if (is_archive)
        add_aarch64_numbers(scan, 2, &numbers);
    const struct scan decoded = {.bytes = buffer_text(&numbers), .size = numbers.length};
    LIST_EACH (const struct package, package, &scan->survey->packages)
        if (has_piece_of(&decoded, package))
            note(scan, path_join(scan->survey->store, path_name(package->store_path)), 0, WINDOW, false);
}

/* A package that is no dependency need not be in the new root at all. */
static void find_other_packages(struct scan *scan)
{
    const char *store = text_format("%s/%s/", scan->survey->entry->root, scan->survey->store);
    for (size_t at = 0; find_from(scan, store, strlen(store), &at); at++)
        if (!LIST_ANY(const struct reference, reference, &scan->found, reference->offset == at))
            note(scan, scan->survey->store, at, at + strlen(store), false);
}

static void find_programs(const struct scan *scan)
{
    for (size_t at = 0; find_from(scan, "/bin/", strlen("/bin/"), &at); at++) {
        size_t start = at;
        while (start && scan->bytes[start - 1] && at - start < LONGEST_PROGRAM_PATH)
            start--;
        size_t length = strnlen(scan->bytes + start, scan->size - start);
        if (scan->bytes[start] != '/' || length >= LONGEST_PROGRAM_PATH)
            continue;
        const char *path = text_copy_bytes(scan->bytes + start, length);
        if (fs_is_executable(path) && !path_is_in_a_store(path_resolve(path)) && json_string(path))
            text_add_unique(&scan->survey->entry->programs, path);
    }
}

static int by_offset(const void *a, const void *b)
{
    return COMPARE(((const struct reference *)a)->offset, ((const struct reference *)b)->offset);
}

static bool scan_file(const char *path, const char *relative, const struct stat *status, void *context)
{
    struct survey *survey = context;
    if (!S_ISREG(status->st_mode) || status->st_size < WINDOW)
        return true;
    SCOPED_FD int fd = open(path, O_RDONLY | O_CLOEXEC);
    size_t size = (size_t)status->st_size;
    char *bytes = fd < 0 ? MAP_FAILED : mmap(NULL, size, PROT_READ, MAP_PRIVATE, fd, 0);
    if (bytes == MAP_FAILED)
        return fail_errno("cannot read %s", path);
    struct scan scan = {.survey = survey, .path = path, .name = text_copy(relative), .bytes = bytes, .size = size};
    scan.is_text = size <= LARGEST_TEXT && !memchr(bytes, '\0', size);
    LIST_EACH (const struct package, package, &survey->packages)
        find_references(&scan, package);
    find_other_packages(&scan);
    bool is_elf = memcmp(bytes, "\177ELF", 4) == 0, is_archive = memcmp(bytes, "!<ar", 4) == 0;
    if (is_elf)
        find_programs(&scan);
    if (survey->is_aarch64 && (is_elf || is_archive))
        find_aarch64_pieces(&scan, is_archive);
    survey->has_machine_code = survey->has_machine_code || is_elf || is_archive;
    list_sort(&scan.found, by_offset);
    list_extend(&survey->entry->references, &scan.found);
    munmap(bytes, size);
    return true;
}

static bool scan_own_file(const char *path, const char *relative, const struct stat *status, void *context)
{
    return path_is_within(relative, STORE_PRIVATE) || scan_file(path, relative, status, context);
}

static bool scan_name(const char *path, const char *relative, const struct stat *status, void *context)
{
    struct survey *survey = context;
    list_add(&survey->file_names, text_copy(path_name(relative)));
    const char *target = S_ISLNK(status->st_mode) ? fs_link_target(path) : NULL;
    if (!target)
        return true;
    /* unpack() refuses links that lead out, so the entry carries those that may. */
    if (!path_is_contained(target))
        list_add(&survey->entry->links, NEW_WITH(struct pair, text_copy(relative), target));
    const char *real = path_resolve(path), *inside = text_after(real, text_format("%s/", survey->prefix));
    if (inside && strstr(path_name(real), ".so") && !text_equal(path_parent(real), path_resolve(path_parent(path))))
        list_add(&survey->linked_from, inside);
    return true;
}

static struct survey survey_new(const struct package *package, struct host *host, struct entry *entry)
{
    return (struct survey){.entry = entry,
                           .prefix = path_resolve(package->store_path),
                           .store = path_name(root_path(package->root, ROOT_STORE)),
                           .work = path_name(root_path(package->root, ROOT_WORK)),
                           .packages = package_with_closure(package),
                           .is_aarch64 = text_equal(host_fact(host, "arch"), "aarch64")};
}

bool survey_file(const struct package *package, struct host *host, const char *path, const char *relative,
                 struct list *references)
{
    struct entry entry = {.root = package->root->path};
    struct survey survey = survey_new(package, host, &entry);
    struct stat status;
    bool is_read =
        stat(path, &status) == 0 ? scan_file(path, relative, &status, &survey) : fail_errno("cannot read %s", path);
    *references = entry.references;
    return is_read;
}

bool survey_package(const struct package *package, struct host *host, struct entry *entry)
{
    struct survey survey = survey_new(package, host, entry);
    if (!fs_walk(package->store_path, scan_name, &survey) || !fs_walk(package->store_path, scan_own_file, &survey))
        return false;
    entry->glibc = survey.has_machine_code ? host_fact(host, "glibc") : "";
    struct list recorded;
    bool is_read = store_read_libraries(package, &recorded);
    /* The record also lists a library that the package brings itself, if the host happens to have one of that name. */
    entry->libraries = LIST_FILTER(struct pair, library, &recorded, !text_listed(&survey.file_names, library->name));
    return is_read;
}
