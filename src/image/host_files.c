/* Taking files from the host: each at its own path, with the links that lead to it and the libraries that it loads. */
#include "host/probes.h"
#include "image/draft.h"

bool host_files_is_driver(const char *path)
{
    return host_is_driver_library(path_name(path)) && !text_equal(path_name(path_parent(path)), "stubs");
}

/* Whether a resolved path is one that the stack's own layers have. */
static bool is_in_stack(const struct draft *draft, const char *path)
{
    return LIST_ANY(const char, folder, &draft->own_folders, path_is_within(path, folder));
}

static bool is_base(const struct image_file *file)
{
    return file && file->layer && file->layer->is_base;
}

void host_files_note(struct draft *draft, const char *path, const struct image_file *file)
{
    if (S_ISLNK(file->mode) || (S_ISREG(file->mode) && ((file->mode & S_IXUSR) || strstr(path_name(path), ".so"))))
        list_add(&draft->unread, path);
}

/* Gives the image each link and folder that the host passes on its way along a path that exists. */
static bool add_way(struct draft *draft, const char *path, const struct layer *layer)
{
    const char *at = "/";
    LIST_EACH_IN (const char, name, text_split(path, "/")) {
        const char *next = path_join(at, name), *target = fs_link_target(next);
        bool is_wanted = !path_is_within(next, draft->stack->root->path) && !is_in_stack(draft, next);
        if (target && is_wanted && !tree_find_name(draft->top, next) && !tree_put_link(draft->top, next, target, layer))
            return false;
        if (target && !add_way(draft, *target == '/' ? target : path_join(at, target), layer))
            return false;
        if (!target && is_wanted && fs_is_folder(next) && !tree_make_folder(draft->top, next, layer))
            return false;
        at = path_resolve(next);
    }
    return true;
}

static bool add_tree(struct draft *draft, const char *path, const struct layer *layer, const struct list *left_out)
{
    struct stat status;
    struct list names;
    if (lstat(path, &status) != 0)
        return fail_errno("cannot read %s", path);
    if (host_files_is_driver(path) || is_in_stack(draft, path))
        return true;
    if (S_ISDIR(status.st_mode))
        return tree_make_folder(draft->top, path, layer) && fs_list(path, &names) &&
               LIST_ALL(const char, name, &names,
                        (left_out && host_matches_any(left_out, name)) ||
                            add_tree(draft, path_join(path, name), layer, NULL));
    if (tree_find_name(draft->top, path) || !(S_ISREG(status.st_mode) || S_ISLNK(status.st_mode)))
        return true;
    const struct image_file *file = tree_put(draft->top, path, contents_model(draft, path, &status, layer));
    if (file)
        host_files_note(draft, path, file);
    return file;
}

/* The image may have a folder where the host has a link, or the other way round. */
static bool make_reachable(struct draft *draft, const char *path, const char *real, const struct layer *layer)
{
    return path_is_within(path, draft->stack->root->path) || tree_find(draft->top, path) ||
           !tree_find(draft->top, real) || tree_put_link(draft->top, path, real, layer);
}

bool host_files_add(struct draft *draft, const char *path, const struct layer *layer, const struct list *left_out)
{
    const char *real = path_resolve(path);
    struct list of_kernel = list_of("/dev", "/proc", "/sys", NULL);
    if (!fs_exists(path) || is_in_stack(draft, real) || host_files_is_driver(real) ||
        LIST_ANY(const char, folder, &of_kernel, path_is_within(real, folder)))
        return true;
    if (!fs_is_folder(real) && is_base(tree_find(draft->top, path)))
        return true;
    if (path_is_within(draft->scratch, real))
        return fail("the image would lie in %s, which goes into it\nWrite the image elsewhere.", real);
    return add_way(draft, path, layer) && add_tree(draft, real, layer, left_out) &&
           make_reachable(draft, path, real, layer);
}

static const struct image_file *find_program(const struct draft *draft, const char *name)
{
    LIST_EACH_IN (const char, folder, text_split(STANDARD_PATH, ":"))
        if (tree_find(draft->top, path_join(folder, name)))
            return tree_find(draft->top, path_join(folder, name));
    return NULL;
}

bool host_files_add_program(struct draft *draft, const char *name, const char *search_path, const struct layer *layer)
{
    const char *path = path_find_program(name, search_path);
    if (!path || *path != '/' || is_in_stack(draft, path_resolve(path)) || (*name != '/' && find_program(draft, name)))
        return true;
    return host_files_add(draft, path, layer, NULL) &&
           (*name == '/' || find_program(draft, name) ||
            tree_put_link(draft->top, path_join("/usr/local/bin", name), path, layer));
}

/* The loader passes over a library for another machine. What is no ELF file is a linker's script or archive. */
static bool is_usable(const struct draft *draft, const char *path)
{
    SCOPED_ARENA;
    unsigned machine = linkage_read(path).machine;
    return fs_exists(path) && !fs_is_folder(path) && (!machine || machine == draft->machine);
}

static const char *find_library(const struct draft *draft, const struct list *folders, const char *name)
{
    const char *folder = LIST_FIRST(const char, each, folders, *each == '/' && is_usable(draft, path_join(each, name)));
    return folder ? path_join(folder, name) : NULL;
}

static const struct image_file *find_in_base(const struct draft *draft, const char *name)
{
    if (!draft->library_folder)
        return NULL;
    const char *folder = text_or(text_after(draft->library_folder, "/usr"), draft->library_folder);
    struct list paths = list_of(path_join(folder, name), text_format("/usr%s/%s", folder, name), NULL);
    if (draft->loader && text_equal(name, path_name(draft->loader)))
        list_add(&paths, draft->loader);
    const char *path = LIST_FIRST(const char, each, &paths, is_base(tree_find(draft->top, each)));
    return path ? tree_find(draft->top, path) : NULL;
}

/* The base's library serves wherever the host would take that of its system. */
static const struct image_file *stand_in_for(const struct draft *draft, const char *path)
{
    const char *folder = path_resolve(path_parent(path));
    return text_listed(&draft->system_folders, folder) ? find_in_base(draft, path_name(path)) : NULL;
}

static bool add_library(struct draft *draft, const char *path, const struct layer *layer)
{
    const struct image_file *stand_in = stand_in_for(draft, path);
    if (stand_in)
        return make_reachable(draft, path, stand_in->path, layer);
    if (text_listed(&draft->system_folders, path_resolve(path_parent(path))))
        text_add_unique(&draft->libraries, path);
    return host_files_add(draft, path, layer, NULL);
}

bool host_files_add_libraries(struct draft *draft, const char *pattern, const struct layer *layer)
{
    struct list folders = host_library_folders(draft->host);
    LIST_EACH (const char, name, &draft->system_names) {
        const char *path = fnmatch(pattern, name, 0) == 0 ? find_library(draft, &folders, name) : NULL;
        if (path && !host_files_is_driver(path) && !add_library(draft, path, layer))
            return false;
    }
    return true;
}

/* A library without versions only draws a warning, and what the host's lacks too is no fault of the base's. */
static bool check_versions(const struct draft *draft, const char *user, const struct linkage *linkage, const char *path)
{
    SCOPED_ARENA;
    const struct image_file *stand_in = stand_in_for(draft, path);
    struct list offered = stand_in && stand_in->source ? linkage_read(stand_in->source).versions : (struct list){0};
    LIST_EACH (const struct pair, wanted, &linkage->wanted) {
        if (!offered.count || !text_equal(wanted->name, path_name(path)) || text_listed(&offered, wanted->value))
            continue;
        struct list of_host = linkage_read(path).versions;
        if (text_listed(&of_host, wanted->value))
            return fail("cannot use the base %s: its %s lacks %s, which %s needs\n"
                        "Use a base that is as new as this machine (%s %s, glibc %s), or leave out --base.",
                        draft->base, wanted->name, wanted->value, user, host_fact(draft->host, "os"),
                        host_fact(draft->host, "os_version"), host_fact(draft->host, "glibc"));
    }
    return true;
}

/* What the host cannot find either is optional, a GPU driver's, or loaded already by the program that has a plug-in. */
static bool add_needs_of(struct draft *draft, const char *path)
{
    /* A link to a folder is not followed: it may lead to all of /etc. */
    if (fs_link_target(path) && !fs_is_folder(path) && !host_files_add(draft, path, draft->host_layer, NULL))
        return false;
    /* A link counts too, since $ORIGIN is the folder in which a library was found. */
    struct linkage linkage = linkage_read(path);
    if (linkage.machine != draft->machine || host_files_is_driver(path_resolve(path)) ||
        (fs_link_target(path) && is_base(tree_find(draft->top, path_resolve(path)))))
        return true;
    if (linkage.interpreter && !host_files_add(draft, linkage.interpreter, draft->host_layer, NULL))
        return false;
    struct list system = host_library_folders(draft->host), folders = list_join(&linkage.run_path, &system);
    LIST_EACH (const char, name, &linkage.needed) {
        const char *found = *name == '/' ? name : find_library(draft, &folders, name);
        if (!found || host_is_driver_library(name))
            continue;
        if (!check_versions(draft, path, &linkage, found))
            return false;
        if (json_object_get(draft->seen, found))
            continue;
        json_object_set_nocheck(draft->seen, found, json_true());
        if (!add_library(draft, found, draft->host_layer))
            return false;
    }
    return true;
}

/* An image has no ld.so.cache, so what the host finds through that gets a name beside the C library. */
static bool link_libraries(struct draft *draft)
{
    struct list system = host_library_folders(draft->host);
    if (!draft->library_folder)
        draft->library_folder = path_parent(text_or(find_library(draft, &system, "libc.so.6"), "/lib/"));
    LIST_EACH (const char, path, &draft->libraries) {
        const char *name = path_join(draft->library_folder, path_name(path));
        if (tree_find_name(draft->top, name) || !tree_find(draft->top, path))
            continue;
        if (!tree_put_link(draft->top, name, path, draft->host_layer))
            return false;
        /* Its $ORIGIN is now that folder. */
        struct linkage linkage = linkage_read(path);
        LIST_EACH (const char, needed, &linkage.needed)
            if (find_library(draft, &linkage.run_path, needed))
                text_add_unique(&draft->libraries, find_library(draft, &linkage.run_path, needed));
    }
    return true;
}

void host_files_begin(struct draft *draft)
{
    struct linkage own = linkage_read(path_of_program());
    draft->machine = own.machine;
    draft->loader = own.interpreter;
    draft->seen = json_object();
    draft->own_folders = LIST_MAP(struct package, each, &draft->stack->packages, path_resolve(each->store_path));
    list_add(&draft->own_folders, path_resolve(draft->stack->folder));
    LIST_EACH_IN (const char, folder, host_library_folders(draft->host))
        text_add_unique(&draft->system_folders, path_resolve(folder));
    LIST_EACH (const char, folder, &draft->system_folders) {
        struct list names = fs_peek_names(folder);
        list_extend(&draft->system_names, &names);
    }
}

bool host_files_complete(struct draft *draft)
{
    return LIST_ALL(const char, path, &draft->unread, add_needs_of(draft, path)) && link_libraries(draft);
}
