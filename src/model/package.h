/* A package as a generation stores it. What it takes to build one is in plan/plan.h. */
#pragma once

#include "model/root.h"
#include "recipe/recipe.h"

/* Of a version or source that the recipe does not list. */
#define PROOF_UNTRIED "untried"

/* The kind of fact that a package has in place of "cpu" when it is built for what --cpu names. */
#define CPU_TARGET_FACT "cpu_target"

/* An archive, or a set of conda packages, and where it goes. */
struct input {
    const char *name;            /* of the resource; "source" for the main one */
    const struct source *source; /* its `node` is NULL when read from a generation */
    const char *destination;
};

struct check {
    const char *name;     /* may be NULL */
    struct list run;      /* texts; empty for a matmul check */
    const char *matmul;   /* the back end; NULL for a run check */
    const char *compiler; /* may be NULL */
    struct list flags;    /* texts, like the next two */
    struct list targets;
    struct list libraries;
    const char *gpu;          /* the vendor whose GPU its GPU targets need; NULL if the recipe does not say */
    struct list arch;         /* texts: the architectures that it has code for; empty for any */
    const char *compile_only; /* why it cannot run here, or NULL */
    struct list environment;  /* struct env_change */
};

struct written_file {
    const char *path;
    const char *text;
    bool executable;
};

struct pkg_config {
    const char *name;
    const char *cxx;    /* the compiler that takes these flags; may be NULL */
    struct list cflags; /* texts, like the next; without the folders of its headers and libraries */
    struct list libs;
};

/* What users need to build against a package. model/usage.h turns it into files and variables. */
struct usage {
    struct list headers; /* texts: paths whose last component is a shell pattern, like the next */
    struct list libraries;
    struct list lines;       /* texts: to paste into a build */
    struct list pkg_config;  /* struct pkg_config */
    struct list files;       /* struct written_file, within its folder of the generation */
    struct list environment; /* struct env_change */
    const char *own_cxx;     /* one of `files`, which takes the place of the C++ compiler; like the rest, may be NULL */
    const char *gcc_version; /* with the next three: the GCC that it was built with */
    const char *cc, *cxx;
    const char *gcc_runtime; /* the folder of that GCC's libraries, if the loader would not find them */
};

/* Something of the host's that a package was built with, and that is part of its identity. */
struct fact {
    const char *kind;  /* "program", "cpu", or a kind of installation such as "llvm" */
    const char *name;  /* for people: "cc", "LLVM" */
    const char *value; /* a version or fingerprint */
    const char *path;  /* of the program, or the prefix of the installation; outside the identity */
};

struct package {
    const char *name;
    struct list aliases; /* texts */
    const char *version;
    const char *provider; /* "" if the recipe has none */
    const char *summary;
    const char *homepage; /* may be NULL */
    const char *license;  /* may be NULL */
    const char *proof;    /* "ran", "built", "pinned" or PROOF_UNTRIED */
    bool proprietary;
    bool external; /* the host's own: nothing is built, and `prefix` is outside the store */
    bool relocatable;
    bool native; /* built for this CPU, whose features are then among the facts */

    bool is_tool;            /* a private tool: only the packages that need it directly have it in their environment */
    bool is_interchangeable; /* such a tool that, like the host's cmake, is no part of their identities */

    const struct root *root;
    size_t position;            /* above that of each dependency */
    const char *hash;           /* of the identity and the revision */
    const char *original_hash;  /* what that would be had neither it nor any dependency a revision */
    json_t *identity;           /* what was hashed */
    long revision;              /* raised to build again what would otherwise have the same identity */
    const char *store_path;     /* ROOT/store/NAME-VERSION-HASH */
    const char *prefix;         /* the same as `store_path` unless external */
    const char *work;           /* ROOT/work/NAME-HASH; the builds of one folder share it, whatever is in that folder */
    struct list options;        /* struct pair */
    struct list depends;        /* struct package: the direct ones */
    struct list facts;          /* struct fact */
    struct list inputs;         /* struct input */
    struct list patches;        /* struct pair: file name and contents, in order */
    struct list environment;    /* struct env_change: for users, dependents and checks */
    struct list opencl_drivers; /* texts: libraries */
    struct list unused_paths;   /* texts: patterns of binaries that never open the store paths compiled into them */
    struct list checks;         /* struct check */
    const struct usage *usage;  /* NULL if its recipe does not say */

    /* The recipe, so that a generation or lock can stand without it. */
    enum recipe_origin recipe_origin;
    const char *recipe_path;           /* NULL for a snapshot */
    struct list recipe_extended_paths; /* texts, as in struct recipe */
    const char *recipe_text;
    const char *recipe_hash;
    struct list recipe_patches; /* struct pair: also those that do not apply */
};

/* Choices made earlier for one package, which a new plan repeats where it can. */
struct pin {
    const char *name;
    const char *version; /* NULL if it is free to move */
    const char *provider;
    const char *prefix;        /* of an external package; may be NULL */
    struct list options;       /* struct pair */
    struct list sources;       /* struct pair: input name and hash */
    struct list tools;         /* struct pair: kind and version */
    struct list tool_prefixes; /* struct pair: kind and prefix, for one that came from a loaded module */
    struct list programs;      /* struct pair: name and path, for a caller with a shorter PATH such as cron */
    struct list depends;       /* texts: names, those of its private tools among them */
    long revision;
    const json_t *identity;          /* that the revision belongs to; may be NULL */
    const struct package *installed; /* may be NULL */
    bool has_environment;            /* identity_has_environment() of what was installed or locked */
    bool strict;                     /* from a lock: nothing else will do */
};

/* The SHA-256 of each file that a source consists of. */
struct list source_hashes(const struct source *source);
/* The source of a commit. */
const struct source *source_of_commit(const char *repository, const char *commit);
/* Splits git+URL@REF. False, with no error, for any other text. */
bool source_split_git(const char *text, const char **repository, const char **reference);
/* Where its own source comes from, as opposed to a resource; NULL if it has none. */
const struct source *package_main_source(const struct package *package);
/* The user's folder that it is built from, or NULL. */
const char *package_user_folder(const struct package *package);
/* Why it must stay out of locks and caches, or NULL. */
const char *package_why_local(const struct package *package);
/* NAME-HASH */
const char *package_short_name(const struct package *package);
/* The pin that repeats a package's choices. */
struct pin *pin_of_package(const struct package *package);
/* The package of that name in a list of them, or NULL. */
struct package *package_find(const struct list *packages, const char *name);
/* Whether it has a `matmul` check. */
bool package_has_kernels(const struct package *package);
/* Whether one of those is built by a compiler of its own. */
bool package_is_compiler(const struct package *package);
/* The names of a list of packages. */
struct list package_names(const struct list *packages);
/* All that a package depends on, directly or not, each after its own dependencies. */
struct list package_closure(const struct package *package);
/* The same, followed by the package itself. */
struct list package_with_closure(const struct package *package);
/* What a list of packages changes in the environment (struct env_change), with the standard folders that exist. */
struct list package_environment(const struct list *packages);
/* What a package is built and checked with: its closure, without the private tools that only others need. */
struct list package_build_closure(const struct package *package);
/* Sets `root`, `store_path` and `work`, once the hash is known. */
void package_place(struct package *package, const struct root *root);
/* The package of that name or alias, or NULL with an error that suggests one. */
const struct package *package_require(const struct list *packages, const char *name);
/* The same for a list of names. */
bool package_require_all(const struct list *packages, const struct list *names, struct list *found);
/* ROOT/logs/NAME/HASH, which has a numbered log for each step. */
const char *package_log_folder(const struct package *package);
/* ${resource.NAME} */
const char *package_resource_folder(const struct package *package, const char *name);
/* ${source} and ${build} */
const char *package_source_folder(const struct package *package);
const char *package_build_folder(const struct package *package);
