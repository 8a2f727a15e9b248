/* The root in an image: the stack's prefixes, one generation without dates or timings, and the check programs. */
#include "export/export.h"
#include "image/draft.h"
#include "model/lockfile.h"
#include "store/store.h"
#include "validate/program.h"

#define LONG_ROOT "/opt/accelstack"
#define SHORT_ROOT "/accelstack"

enum { SHORTEST_ROOT = 4, LONGEST_NAME = 200, SHOWN_LINES = 10 };

static bool stays_in_place(const struct package *package)
{
    return !package->external && (!package->relocatable || !text_equal(package->prefix, package->store_path));
}

/* Runtimes lay the user's home, /tmp and the site's file systems over an image, and a root is mostly in one of those.
 */
const struct root *stack_files_root(const struct stack *stack)
{
    size_t length = strlen(stack->root->path);
    const struct package *fixed = LIST_FIRST(const struct package, each, &stack->packages, stays_in_place(each));
    if (fixed)
        message_say("%s cannot be moved, so the image has the root in %s", fixed->name, stack->root->path);
    if (fixed || length < SHORTEST_ROOT)
        return stack->root;
    const char *start = length < strlen(LONG_ROOT) ? SHORT_ROOT : LONG_ROOT;
    char *path = arena_alloc(length + 1);
    for (size_t i = 0; i < length; i++)
        path[i] = (char)(i < strlen(start) ? start[i] : i % LONGEST_NAME || i + 1 == length ? '_' : '/');
    return root_with_stack(root_at(path), stack->root->stack);
}

struct stack stack_files_without_system_drivers(const struct stack *stack)
{
    struct stack result = *stack;
    struct list own = drivers_of_packages(&stack->packages);
    result.drivers = LIST_FILTER(const char, library, &stack->drivers,
                                 text_listed(&own, library) || host_is_driver_library(library));
    return result;
}

struct layer *stack_files_layer(const struct draft *draft, const struct package *package)
{
    return LIST_FIRST(struct layer, layer, &draft->layers, layer->package == package);
}

struct copy {
    struct draft *draft;
    const char *place;
    const struct layer *layer;
};

static bool copy_entry(const char *path, const char *relative, const struct stat *status, void *context)
{
    const struct copy *copy = context;
    if (!(S_ISREG(status->st_mode) || S_ISDIR(status->st_mode) || S_ISLNK(status->st_mode)) ||
        path_is_within(relative, STORE_CHECK_PROGRAMS) || (!S_ISDIR(status->st_mode) && host_files_is_driver(path)))
        return true;
    const struct image_file *file = tree_put(copy->draft->top, path_join(copy->place, relative),
                                             contents_model(copy->draft, path, status, copy->layer));
    if (file)
        host_files_note(copy->draft, path, file);
    return file;
}

static bool copy_folder(struct draft *draft, const char *folder, const char *place, const struct layer *layer)
{
    struct copy copy = {draft, place, layer};
    return tree_make_folder(draft->top, place, layer) && fs_walk(folder, copy_entry, &copy);
}

static bool check_package(const struct draft *draft, const struct package *package)
{
    SCOPED_ARENA;
    struct inspection found;
    if (!store_inspect(package, draft->host, true, &found))
        return false;
    if (found.damage.count)
        return fail("%s is damaged: %s\nRepair it with 'rebuild'.", package->name, inspection_summary(&found.damage));
    if (found.gone_libraries.count)
        return fail("%s needs %s, which this machine no longer has\nRepair it with 'rebuild'.", package->name,
                    inspection_summary(&found.gone_libraries));
    return !found.added.count || fail("a file was added to %s after its build: %s\nRemove it from %s.", package->name,
                                      inspection_summary(&found.added), package->store_path);
}

static bool describe_file(const char *path, struct stat *status, const char **content, void *context)
{
    const struct draft *draft = context;
    const struct image_file *file = tree_find_name(draft->top, path);
    uint64_t size = 0;
    if (!file)
        return true;
    *content = S_ISLNK(file->mode) ? file->text : contents_hash(draft, contents_of_file, file, NULL, NULL, &size);
    status->st_mode = file->mode;
    status->st_size = (off_t)size;
    return *content != NULL;
}

/* So that `verify` holds in the image, the record gets the hashes and times of the files as they are there. */
static bool replace_record(struct draft *draft, const struct package *package, const char *place)
{
    struct pair record;
    return store_record_of_copy(package, place, describe_file, draft, &record) &&
           tree_put_text(draft->top, record.name, record.value, 0644, stack_files_layer(draft, package));
}

static bool add_package(struct draft *draft, const struct package *package)
{
    const char *place = root_entry(draft->root, ROOT_STORE, path_name(package->store_path));
    if (!check_package(draft, package) ||
        !copy_folder(draft, package->store_path, place, stack_files_layer(draft, package)) ||
        !replace_record(draft, package, place))
        return false;
    /* For programs that were linked against the stack outside the image, and for paths in compressed data. */
    const char *before = package->external ? place : package->prefix;
    return text_equal(before, place) || tree_put_link(draft->top, before, place, draft->stack_layer);
}

static json_t *moved_json(const struct draft *draft, json_t *value)
{
    if (json_is_string(value))
        return json_text(contents_moved(draft, json_string_value(value)));
    for (size_t i = 0; i < json_array_size(value); i++)
        json_array_set(value, i, moved_json(draft, json_array_get(value, i)));
    /* These two are hashed. */
    LIST_EACH_IN (const char, key, json_keys(value))
        if (!text_has_word("identity recipe", key))
            json_object_set(value, key, moved_json(draft, json_object_get(value, key)));
    return value;
}

/* Its number, date and timings would tell two images of one stack apart. */
static bool add_generation(struct draft *draft)
{
    const struct stack own = stack_files_without_system_drivers(draft->stack);
    struct stack stack = {.root = draft->root, .generation = 1, .folder = path_join(draft->scratch, "generation")};
    if (!stack_from_json(json_hide_passwords(moved_json(draft, json_deep_copy(stack_to_json(&own)))),
                         generation_path(own.folder, GENERATION_STACK), &stack))
        return false;
    stack.created = IMAGE_TIME;
    stack.reason = "image";
    const char *place = root_generation(draft->root, 1), *usage = generation_path(own.folder, GENERATION_USAGE);
    const char *current = root_path(draft->root, ROOT_CURRENT), *before = root_path(own.root, ROOT_CURRENT);
    const json_t *sbom = sbom_of_stack(&stack);
    const struct layer *layer = draft->stack_layer;
    return sbom && tree_put_text(draft->top, IMAGE_SBOM, json_to_text(sbom), 0644, layer) && stack_write(&stack) &&
           lockfile_write(lockfile_of_stack(&stack), generation_path(stack.folder, GENERATION_LOCKFILE)) &&
           json_write_stored(generation_path(stack.folder, GENERATION_REPORT), json_pack("{s[]}", "results"),
                             STACK_FORMAT) &&
           copy_folder(draft, stack.folder, place, layer) &&
           (!fs_exists(usage) || copy_folder(draft, usage, generation_path(place, GENERATION_USAGE), layer)) &&
           tree_put_link(draft->top, current, "generations/1", layer) &&
           (text_equal(before, current) || tree_put_link(draft->top, before, current, layer));
}

static bool add_check_program(struct draft *draft, const struct task *task)
{
    struct stat status;
    if (task->build_failure)
        return fail("the check of %s cannot be built: %s\n%s\nRun 'validate %s' on a machine that has its compiler.",
                    task->package->name, task->build_failure,
                    text_last_lines(text_or(task->build_output, ""), SHOWN_LINES), task->package->name);
    if (stat(task->program, &status) != 0)
        return fail_errno("cannot read %s", task->program);
    struct image_file model = contents_model(draft, task->program, &status, draft->stack_layer);
    host_files_note(draft, task->program, &model);
    const char *hash = contents_hash(draft, contents_of_file, &model, NULL, NULL, &model.size);
    return hash && tree_put(draft->top, text_format("%s%s", program_stem_in_image(task, draft->root), hash), model);
}

/* An image has no compiler, so it gets these built. */
static bool add_check_programs(struct draft *draft)
{
    const struct validation validation = {draft->stack, draft->host, NEW(struct validate_options),
                                          .scratch = draft->scratch};
    struct list tasks = {0};
    LIST_EACH (const struct package, package, &draft->stack->packages)
        LIST_EACH_IN (struct task, task, program_tasks(package, draft->host))
            list_add(&tasks, task);
    programs_build(&validation, &tasks);
    return LIST_ALL(const struct task, task, &tasks, add_check_program(draft, task));
}

bool stack_files_add(struct draft *draft)
{
    return LIST_ALL(const struct package, package, &draft->stack->packages, add_package(draft, package)) &&
           add_generation(draft) && add_check_programs(draft);
}
