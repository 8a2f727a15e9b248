/* From a request, recipes and host facts to packages in build order. Planning changes nothing on disk. */
#pragma once

#include "host/cpu.h"
#include "model/package.h"
#include "recipe/catalog.h"

enum route { ROUTE_AUTO, ROUTE_UPSTREAM, ROUTE_DEBIAN };

/* Where compilers and build tools may come from: the host first, only the host, or only private ones. */
enum tool_policy { TOOLS_AUTO, TOOLS_HOST, TOOLS_PRIVATE };

/* In arguments and environments, ${jobs} and ${link_jobs} stay as these marks until the step starts. */
#define JOBS_MARK "\001jobs\001"
#define LINK_JOBS_MARK "\001link_jobs\001"

struct step {
    const char *name;
    const char *builder; /* "make" or "ninja", whatever starts it; NULL if the recipe does not say */
    const char *directory;
    struct list arguments;      /* texts, like the next two */
    struct list probe;          /* empty if there is none, or if the planner has run it */
    struct list if_probe_fails; /* appended to `arguments` */
    struct list environment;    /* struct env_change */
    long timeout;               /* seconds; 0 for none */
};

/* A requirement that the host does not meet yet. */
struct missing {
    const char *what;     /* "the program cmake" */
    struct list packages; /* texts: what the distribution calls it; may be empty */
};

enum tool_origin { FROM_HOST, FROM_DISTRIBUTION, FROM_PRIVATE };

/* A compiler, program or library that a build uses. */
struct tool_use {
    const char *name; /* "GCC 12.2.0", "cmake", "hwloc.h" */
    enum tool_origin origin;
    const char *place; /* its path on the host, which may be ""; the distribution's packages; or the private package */
};

enum action { ACTION_BUILD, ACTION_RESTORE, ACTION_KEEP };

/* One package of a plan, with what it takes to have it. */
struct plan_item {
    const struct package *package;
    enum action action;
    struct cost cost;
    struct list files;   /* struct written_file */
    struct list steps;   /* struct step */
    struct list notes;   /* texts: the recipe's notes, and why options are off */
    struct list details; /* texts: why better versions were passed over, which nobody need act on */
    struct list missing; /* struct missing */
    struct list tools;   /* struct tool_use */
};

/* What the store and the caches have of one package. */
struct supply {
    enum action action;
    bool is_taken;     /* its prefix can be neither used nor written to, so it needs another revision */
    struct list notes; /* texts */
};

/* What NAME.source stands for. */
struct own_source {
    const char *name;
    const struct source *source;
    const char *version; /* what the source says of itself, or NULL */
};

struct request {
    const struct root *root;
    struct list specs;       /* struct pair: name (never an alias), and version or "" */
    struct list options;     /* struct pair: "NAME.OPTION" and value */
    struct list pins;        /* struct pin */
    struct list own_sources; /* struct own_source */
    struct list externals;   /* struct pair: name and prefix, for packages of which the request says nothing else */
    bool all_offered;        /* add every package that its recipe offers and that this host can build */
    const struct cpu_target *cpu; /* what CPU_OPTION among the options names; NULL for this machine's CPU */
    enum route route;
    bool offline;
    bool has_caches; /* so that offline, a package without its source may still be had */
    enum tool_policy tools;
    bool may_install;        /* the distribution's packages, which then come before private tools */
    struct list unreachable; /* texts: private tools that cannot be downloaded */
    bool avoids_urls;        /* not even a site's own, which are allowed on every route otherwise */
    /* Whether a source is on this machine already, so that it serves on every route. May be NULL. */
    bool (*is_local)(const struct source *source, void *context);
    /* Looks in the store and the caches. If it is NULL, every package is to be built. */
    bool (*find_supply)(const struct plan_item *item, void *context, struct supply *supply);
    void *context;
};

/* A package that `all_offered` has left out, or an automatic option that is off. */
struct omission {
    const char *package;
    const char *option; /* NULL for the package itself */
    const char *reason;
    const char *fix; /* may be NULL */
};

struct plan {
    struct list items;     /* struct plan_item, each after its dependencies */
    struct list packages;  /* struct package: those of the items */
    struct list specs;     /* as in the request, with what `all_offered` added */
    struct list options;   /* as in the request */
    struct list notes;     /* texts: what `all_offered` left out, and why */
    struct list omissions; /* struct omission */
};

/* An impossible request fails with the reasons and the nearest request that works. */
bool plan_make(const struct request *request, const struct catalog *catalog, struct host *host, struct plan *plan);
/* Whether any package is to be built or restored. */
bool plan_has_work(const struct plan *plan);
/* The item of one of the plan's packages. */
const struct plan_item *plan_item_of(const struct plan *plan, const struct package *package);
/* Whether every source that it would build from is on this machine. */
bool plan_is_local(const struct plan *plan, const struct request *request);
/* Arguments with the job marks replaced. */
struct list arguments_with_jobs(const struct list *arguments, const char *jobs, const char *link_jobs);
/* One text with the job marks replaced. */
const char *text_with_jobs(const char *text, const char *jobs, const char *link_jobs);

/* Adds NAME[@VERSION] to a request's specs. */
bool request_add_spec(struct request *request, const char *spec);
/* Adds NAME.OPTION=VALUE to its options. */
bool request_add_option(struct request *request, const char *setting);
/* The second half of NAME.OPTION; "" if there is no dot. */
const char *option_name(const char *name);
/* Specs as people write them: a list of NAME[@VERSION]. */
struct list specs_to_texts(const struct list *specs);
