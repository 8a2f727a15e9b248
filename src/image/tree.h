/*
 * The files of an image, as a tree in memory that says where each one's bytes are. Links are followed within the tree,
 * as they will be in the container, so no name in it can lead to a place on this machine.
 */
#pragma once

#include "image/image.h"

struct image_file {
    const char *path; /* absolute, with no link on the way */
    mode_t mode;      /* type and permissions */
    const struct layer *layer;
    const char *source; /* the file on this machine that has its bytes; NULL for `text` */
    const char *text;   /* a small file's contents, or a link's target */
    uint64_t size;
    bool is_moved;                     /* in its bytes, the image's root takes the place of this machine's */
    const struct image_file *original; /* in a base, an earlier name of the same file; may be NULL */
    long owner, group;
    struct image_file *parent;
    struct list children; /* struct image_file, sorted by name */
};

struct image_file *tree_new(void);
/* What a folder has under this name, or NULL. */
struct image_file *tree_child(const struct image_file *folder, const char *name);
/* What a path leads to, or NULL. Like the next, it records no error. */
struct image_file *tree_find(struct image_file *top, const char *path);
/* The same, but a link at the end is not followed. */
struct image_file *tree_find_name(struct image_file *top, const char *path);
/* Like mkdir -p. */
struct image_file *tree_make_folder(struct image_file *top, const char *path, const struct layer *layer);
/* Adds a copy of `model` to a folder, in place of what has that name. A folder over a folder keeps its contents. */
struct image_file *tree_put_child(struct image_file *folder, const char *name, struct image_file model);
/* The same by path; the folders on the way are made. */
struct image_file *tree_put(struct image_file *top, const char *path, struct image_file model);
bool tree_put_text(struct image_file *top, const char *path, const char *text, mode_t mode, const struct layer *layer);
bool tree_put_link(struct image_file *top, const char *path, const char *target, const struct layer *layer);
/* The model for a file, folder or link of this machine, with permissions that let any user read it. */
struct image_file tree_model_of(const char *path, const struct stat *status, const struct layer *layer);
/* A layer's files (struct image_file), each after the folders that it is in. NULL stands for all layers. */
struct list tree_list(const struct image_file *top, const struct layer *layer);
