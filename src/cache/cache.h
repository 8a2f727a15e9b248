/* Signed binary caches. Whatever is wrong with a cache, the package is built, and a note says why. */
#pragma once

#include "plan/plan.h"
#include "source/source.h"

/* keys.c: ed25519 keys, in the PEM files that OpenSSL also reads and writes, and the signatures made with them. */
enum { KEY_BYTES = 32 };

struct key {
    const char *public_hex;          /* the public key, which also names the pair */
    unsigned char secret[KEY_BYTES]; /* all zero in a public key */
};

/* Writes NAME.key, which only its owner can read, and NAME.pub. Fails, and changes nothing, if either exists. */
const struct key *key_generate(const char *name);
/* Fails with ERROR_USAGE. */
const struct key *key_read(const char *path, bool is_private);
/* The first digits of a public key, by which people can tell keys apart. */
const char *key_label(const char *public_hex);

/* The signature of a text, in hex. */
const char *key_sign(const struct key *key, const char *text);
/* Whether a signature, which may be any text or NULL, is this key's. Records no error. */
bool key_verify(const struct key *key, const char *text, const char *signature);

struct bincache_options {
    struct list locations; /* texts: folders or URLs, in order of preference */
    struct list key_files; /* texts: the public keys to trust */
    struct host *host;
    const struct source_options *sources;

    /* Filled by bincache_find(). */
    struct list keys;   /* struct key */
    struct list caches; /* struct bincache: one for each location */
};

/* Gives the supply ACTION_RESTORE, or notes. Writes nothing, and fails only for a key that cannot be read. */
bool bincache_find(struct bincache_options *options, const struct plan_item *item, struct supply *supply);
/* For build_options.restore. The context is the struct bincache_options that planned the package. */
bool bincache_restore(const struct package *package, void *context);

struct push_result {
    bool changed;        /* false if the cache had it already, sound and signed by this key */
    const char *archive; /* its path */
    uint64_t size;
    const char *warning; /* may be NULL */
};

/*
 * Checks a package against its manifest, and writes it to the folder with its built check programs (struct pair: name
 * and path). Readers see a complete entry or none.
 */
bool bincache_push(const char *folder, const struct package *package, const struct list *check_programs,
                   const struct key *key, struct host *host, struct push_result *result);
