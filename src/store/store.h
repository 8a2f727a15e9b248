/*
 * The store holds finished prefixes. A package is built at its final path, and counts only once its completion
 * record has been flushed after all its files. The record has the manifest. A finished prefix is never written to.
 */
#pragma once

#include "model/package.h"

/* The folder inside a store path that is ours and not the package's. */
#define STORE_PRIVATE ".accelstack"
/* In it, the check programs that came with the package from a cache, each as NAME-SHA256. */
#define STORE_CHECK_PROGRAMS STORE_PRIVATE "/checks"
/* Among the reserved names whenever any process or job holds a reservation. */
#define STORE_ANY_RESERVATION "*"
/* What is being deleted gets a name that starts with this. */
#define STORE_DELETED ".accelstack-deleted-"
/* In the names of lock files. */
#define STORE_STEPS_SUFFIX ".steps"
#define STORE_JOB_RESERVATION ".queued-"

/* For so long a job may wait in a queue, and its files are kept. */
enum { STORE_JOB_SECONDS = 30 * 24 * 3600 };

/* Fails, with the fix, if a table like /proc/self/mounts shows that the root's locks hold on one node only. */
bool store_check_mount(const struct root *root, const char *mounts);
/* Takes the lock that reservation, activation and gc hold for a moment. Give it back with fs_unlock(). */
int store_lock_root(const struct root *root);
/* Takes the lock under which a reserved package's prefix and work tree change; LOCK_BUSY if another process has it. */
int store_lock_package(const struct package *package);
/* The lock that every process of a package's build shares, so that those of a killed run can be seen. */
const char *store_steps_lock_path(const struct package *package);
/* The names of these packages' store paths, work trees and downloads. */
struct list store_names_needed_by(const struct list *packages);
/* Keeps gc from these packages, their sources, scratch folders and staged generations until this process ends. */
bool store_reserve(const struct root *root, const struct list *packages);
/* The same for downloads, by their SHA-256. */
bool store_reserve_names(const struct root *root, const struct list *names);
/* The same for a queued job, which outlives this process; until store_release_job() or STORE_JOB_SECONDS. */
bool store_reserve_for_job(const struct root *root, const char *job, const struct list *packages);
void store_release_job(const struct root *root, const char *job);
/* Adds the names that other processes and jobs have reserved to an object. Call under the root's lock. */
bool store_list_reserved(const struct root *root, json_t *names);

/* Deletes a file or folder. It is renamed first, so that no half of it counts, and so that gc knows what is left. */
bool store_remove(const char *path);
/* The same, but it is enough that the name is free: what this user cannot delete is left to gc. */
bool store_clear(const char *path);
/* In a shared root, gives the group the rights that it takes to use and delete a tree of this user's. */
bool store_share(const struct root *root, const char *folder);

/* Whether the completion record is there. */
bool store_test_finished(const struct package *package, bool *is_finished);
/* Gives a package an empty prefix; ERROR_OUTDATED if it is finished, or a generation uses it. Needs its lock. */
bool store_begin(const struct package *package);
/* Lists and hashes the package's files, flushes them, and writes the completion record. */
bool store_commit(const struct package *package, struct host *host);
/* Gives a file's mode, size and time, and its hash or a link's target. `content` stays NULL if it is not there. */
typedef bool store_describer(const char *path, struct stat *status, const char **content, void *context);
/* The path and text of the completion record for a copy of a package at `place`, whose files may differ. */
bool store_record_of_copy(const struct package *package, const char *place, store_describer *describe, void *context,
                          struct pair *file);
/* Deletes a finished package unless another process needs it; ERROR_OUTDATED if a generation does. */
bool store_discard_unused(const struct package *package);
/* NAME-HASH, if a folder has the completion record of the package that it is named after; else NULL. */
bool store_identify(const char *store_path, const char **name);
/* The system's libraries that a finished package needs (struct pair: name and path), from its completion record. */
bool store_read_libraries(const struct package *package, struct list *libraries);

/* The logs of a package's latest build, and of the checks that have failed since. An alias in `name` is resolved. */
bool store_find_logs(const struct root *root, const char **name, struct list *logs);

/* How a package differs from its record. Each member is a list of texts. */
struct inspection {
    struct list damage;         /* "lib/libtbb.so.12 is missing" */
    struct list added;          /* files that the manifest does not have; only when thorough */
    struct list gone_libraries; /* of the system, which its programs need */
    size_t file_count;
    bool is_unfinished; /* it has no completion record, which `damage` says too */
};

/* Thorough hashes every file; otherwise only those whose size or time has changed. A read that fails is no damage. */
bool store_inspect(const struct package *package, struct host *host, bool thorough, struct inspection *result);
/* The first problem of a list and how many more there are. */
const char *inspection_summary(const struct list *problems);
