/*
 * A cache is a flat folder. For each package it has an entry, NAME-VERSION-HASH.json, and the archive that the entry
 * pins by SHA-256. An entry's signatures cover all else in it. NAME.index lists a package's entries, since a web server
 * need not list folders; it is unsigned, and serves only to explain a miss. HASH is as a rule the original one, so that
 * a package that was repaired, on either side, still matches.
 */
#pragma once

#include "cache/cache.h"

enum { LARGEST_ENTRY = 32000000 };

/* What holds a path into the root, which decides how it can be changed. */
enum reference_kind {
    REFERENCE_TEXT,     /* a text file: to any length */
    REFERENCE_RUN_PATH, /* RUNPATH or RPATH: within its room, also to a path from $ORIGIN */
    REFERENCE_COMPILED, /* a program's data: within its room */
    REFERENCE_OPAQUE,   /* an unknown format, or a path that is escaped or in pieces: not at all */
};

/* One place where a package names a folder of its root. */
struct reference {
    enum reference_kind kind;
    const char *file;   /* below the package's prefix */
    const char *folder; /* below the root: "store/NAME-VERSION-HASH" */
    size_t offset;
    size_t length;
    size_t shebang; /* the length of the #! line, if it lies in one */
};

/* A built check program, which the archive has in STORE_CHECK_PROGRAMS. The package can do without it. */
struct check_program {
    const char *name;
    struct list references; /* struct reference */
};

struct entry {
    const char *name;
    const char *version;
    const char *hash;
    struct list revised;       /* struct pair: each package of its closure that had a revised hash, and that hash */
    const char *original_hash; /* these two are stored only if there is one */
    const json_t *identity;    /* only to explain a miss */
    const char *archive_sha256;
    uint64_t archive_size;

    const char *root;           /* that it was pushed from */
    struct list references;     /* struct reference, by file and offset */
    struct list links;          /* struct pair: the symbolic links that may lead out, which the archive leaves out */
    struct list check_programs; /* struct check_program; stored only if there are any */

    /* What it needs of the system. */
    const char *glibc;     /* its version; "" if there is no machine code */
    struct list libraries; /* struct pair: soname, and where it was */
    struct list programs;  /* texts: paths that its binaries name */

    struct list signatures; /* struct pair: public key and signature */
};

/* File names in a cache. */
const char *entry_file_name(const struct package *package, const char *hash);
const char *entry_archive_name(const struct entry *entry);
const char *entry_index_name(const char *package_name);

/* A package's identity as an entry shows it: without revisions, and without the passwords of URLs in options. */
json_t *entry_identity_of(const struct package *package);
/* Whether it is a build of this package, whatever the revisions. */
bool entry_is_of(const struct entry *entry, const struct package *package);
/* Adds this key's signature. */
bool entry_sign(struct entry *entry, const struct key *key);
/* Whether two entries are the same apart from their signatures. */
bool entry_equal(const struct entry *a, const struct entry *b);
/* The contents of its file. */
const char *entry_to_text(const struct entry *entry);
/* Reads an entry that one of the keys has signed. With NULL for them it reads any, of which nothing may be believed. */
struct entry *entry_parse(const char *text, size_t length, const struct list *trusted_keys);

/* survey.c: fills an entry's references and links, and what it needs of the system. Its `root` must be set. */
bool survey_package(const struct package *package, struct host *host, struct entry *entry);

/* The references of one more file, which is to lie at `relative` in the package. */
bool survey_file(const struct package *package, struct host *host, const char *path, const char *relative,
                 struct list *references);

/* relocate.c: whether the entry can be moved to the package's prefix, from the entry alone. The error says why not. */
bool relocate_is_possible(const struct entry *entry, const struct package *package);
/* Rewrites the files in the package's prefix, and makes the links that the archive left out. */
bool relocate(const struct entry *entry, const struct package *package);

/* lookup.c: one cache, on the disk or on a web server. */
struct bincache {
    const char *location;    /* a folder or URL */
    const struct list *keys; /* struct key: the trusted ones */
    const char *outage;      /* why it cannot be used, once that is known; it is then not asked again */
    struct list answers;     /* what it has answered in this run */
};

/* The path or URL of a file in the cache. */
const char *bincache_location_of(const struct bincache *cache, const char *name);
/* The trusted entry of this package. The error says why there is none, or how the nearest one differs. */
const struct entry *bincache_lookup(struct bincache *cache, const struct package *package);
/* cache.c: whether this machine has the glibc and the libraries that an entry needs. The error says which not. */
bool entry_suits_host(const struct entry *entry, struct host *host);
