#include "image/tree.h"

enum { MOST_LINKS = 40 };

struct image_file *tree_new(void)
{
    return NEW_WITH(struct image_file, .path = "/", .mode = S_IFDIR | 0755);
}

/* The place of the first child whose name is not below this one. */
static size_t place_of(const struct image_file *folder, const char *name)
{
    size_t low = 0;
    for (size_t high = folder->children.count; low < high;) {
        size_t middle = (low + high) / 2;
        const struct image_file *child = folder->children.items[middle];
        if (strcmp(path_name(child->path), name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

struct image_file *tree_child(const struct image_file *folder, const char *name)
{
    size_t place = place_of(folder, name);
    struct image_file *child = place < folder->children.count ? folder->children.items[place] : NULL;
    return child && text_equal(path_name(child->path), name) ? child : NULL;
}

struct image_file *tree_put_child(struct image_file *folder, const char *name, struct image_file model)
{
    struct image_file *file = tree_child(folder, name);
    model.path = path_join(folder->path, name);
    model.parent = folder;
    model.children = file && S_ISDIR(model.mode) ? file->children : (struct list){0};
    if (!file) {
        size_t place = place_of(folder, name);
        struct list *children = &folder->children;
        list_add(children, file = NEW(struct image_file));
        memmove(children->items + place + 1, children->items + place, (children->count - 1 - place) * sizeof(void *));
        children->items[place] = file;
    }
    *file = model;
    return file;
}

struct search {
    struct image_file *top;
    const struct layer *maker; /* the layer of the folders that are made on the way; NULL makes none */
    int links;
};

static struct image_file *follow(struct search *search, struct image_file *at, const char *path)
{
    at = *path == '/' ? search->top : at;
    for (size_t length; at && *(path += strspn(path, "/")); path += length) {
        char name[NAME_MAX + 1] = "";
        length = strcspn(path, "/");
        if (!S_ISDIR(at->mode) || length > NAME_MAX)
            return NULL;
        memcpy(name, path, length);
        struct image_file *next = text_equal(name, ".")    ? at
                                  : text_equal(name, "..") ? (at->parent ? at->parent : at)
                                                           : tree_child(at, name);
        if (!next && search->maker)
            next = tree_put_child(at, name, (struct image_file){.mode = S_IFDIR | 0755, .layer = search->maker});
        if (next && S_ISLNK(next->mode))
            next = ++search->links <= MOST_LINKS ? follow(search, at, next->text) : NULL;
        at = next;
    }
    return at;
}

struct image_file *tree_find(struct image_file *top, const char *path)
{
    return follow(&(struct search){.top = top}, top, path);
}

struct image_file *tree_find_name(struct image_file *top, const char *path)
{
    const struct image_file *folder = tree_find(top, path_parent(path));
    return folder ? tree_child(folder, path_name(path)) : NULL;
}

struct image_file *tree_make_folder(struct image_file *top, const char *path, const struct layer *layer)
{
    struct image_file *folder = follow(&(struct search){.top = top, .maker = layer}, top, path);
    if (!folder || !S_ISDIR(folder->mode))
        return as_null(fail("the image cannot have the folder %s: a file or a loop of links is in its way", path));
    return folder;
}

struct image_file *tree_put(struct image_file *top, const char *path, struct image_file model)
{
    if (!*path_name(path) || text_has_word(". ..", path_name(path)))
        return as_null(fail("the image cannot have %s, which ends in no name", path));
    struct image_file *folder = tree_make_folder(top, path_parent(path), model.layer);
    return folder ? tree_put_child(folder, path_name(path), model) : NULL;
}

bool tree_put_text(struct image_file *top, const char *path, const char *text, mode_t mode, const struct layer *layer)
{
    return tree_put(top, path,
                    (struct image_file){.mode = S_IFREG | mode, .layer = layer, .text = text, .size = strlen(text)});
}

bool tree_put_link(struct image_file *top, const char *path, const char *target, const struct layer *layer)
{
    return tree_put(top, path, (struct image_file){.mode = S_IFLNK | 0777, .layer = layer, .text = target});
}

struct image_file tree_model_of(const char *path, const struct stat *status, const struct layer *layer)
{
    if (S_ISLNK(status->st_mode))
        return (struct image_file){.mode = S_IFLNK | 0777, .layer = layer, .text = text_or(fs_link_target(path), ".")};
    if (S_ISDIR(status->st_mode))
        return (struct image_file){.mode = S_IFDIR | 0755, .layer = layer};
    return (struct image_file){.mode = S_IFREG | (status->st_mode & S_IXUSR ? 0755U : 0644U),
                               .layer = layer,
                               .source = path,
                               .size = (uint64_t)status->st_size};
}

static void list_below(const struct image_file *folder, const struct layer *layer, struct list *files)
{
    LIST_EACH (const struct image_file, child, &folder->children) {
        size_t before = files->count;
        list_add(files, child);
        list_below(child, layer, files);
        if (layer && child->layer != layer && files->count == before + 1)
            files->count = before;
    }
}

struct list tree_list(const struct image_file *top, const struct layer *layer)
{
    struct list files = {0};
    list_below(top, layer, &files);
    return files;
}
