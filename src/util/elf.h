/* What an ELF file or a static library says of itself. Nothing is run or loaded. */
#pragma once

#include "util/text.h"

enum region_use {
    REGION_LOADED,   /* part of the running program */
    REGION_RUN_PATH, /* the text of RUNPATH or RPATH */
    REGION_NOTES,    /* symbol names and debugging information, which no run reads */
};

struct region {
    enum region_use use;
    size_t start; /* in the file */
    size_t end;
};

struct linkage {
    unsigned machine;        /* its kind of CPU and word size; 0 unless the file itself is an ELF file */
    const char *interpreter; /* the dynamic loader that a program names; may be NULL */
    struct list wanted;      /* struct pair: a soname, and a symbol version that it must have */
    struct list needed;      /* texts: sonames */
    struct list run_path;    /* texts: the folders of RUNPATH and RPATH, with $ORIGIN replaced */
    struct list versions;    /* texts: the symbol versions that it defines, such as "GLIBCXX_3.4.30" */
    struct list regions;     /* struct region */
};

/* Empty for a file of another format, and for one that cannot be opened. */
struct linkage linkage_read(const char *path);
/* The narrowest region that has this byte, or NULL. */
const struct region *linkage_region_at(const struct linkage *linkage, size_t offset);
