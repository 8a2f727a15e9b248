/* The current stack as a container image: an OCI archive, an Apptainer image or an unpacked root. */
#pragma once

#include "model/stack.h"

enum image_format { IMAGE_OCI, IMAGE_SIF, IMAGE_FOLDER };

struct image_request {
    const struct stack *stack;
    struct host *host;
    const char *path;   /* its ending chooses the format */
    const char *base;   /* an OCI archive or layout, or a root folder; may be NULL */
    struct list extras; /* texts: further programs, libraries and paths of the host's */
};

struct layer {
    const char *name;              /* a package's, or "base", "host", "accelstack" or "stack" */
    const struct package *package; /* may be NULL */
    bool is_base;
    uint64_t size;      /* of its files; of its blob, for a layer of a base archive */
    const char *digest; /* "sha256:..."; NULL unless it is in an OCI archive */
    const char *blob;   /* for a layer of a base archive, like the next two: where it lies */
    const char *media_type;
    const char *diff_id;
};

struct image_outcome {
    enum image_format format;
    const char *path;
    uint64_t size;
    const char *digest;      /* of the OCI manifest; else NULL, like the next */
    const char *reference;   /* the name that a runtime loads it under */
    const char *root;        /* the path of the root in the image */
    const char *sbom;        /* and that of the bill of materials */
    struct list layers;      /* struct layer */
    struct list proprietary; /* struct package */
};

/* Afterwards the path has the whole image, or else what it had before. */
bool image_write(const struct image_request *request, struct image_outcome *outcome);
