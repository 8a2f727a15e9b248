/*
 * A list of all that a run has asked of the file system and the environment, with one hash of the answers. If a later
 * run of the same command gets the same hash, it would come to the same end.
 */
#pragma once

#include "util/libc.h"

#include <dirent.h>
#include <glob.h>

/* Starts the list. `context` is whatever else decides the run. */
void inputs_start(const char *context);
/* Drops the list, because the run does or learns something that the list cannot hold, such as starting a program. */
void inputs_drop(void);
/* Ends the list, and gives it as lines of text, with the hash. False if it was dropped. */
bool inputs_finish(const char **lines, const char **hash);
/* Asks all of such a list again, and gives the hash; NULL if that cannot be done. */
const char *inputs_ask_again(const char *context, const char *lines);

/* Every call of these functions adds to the list, so that no caller can forget to. Opening to write drops it. */
char *inputs_getenv(const char *name);
int inputs_access(const char *path, int mode);
int inputs_stat(const char *path, struct stat *status);
int inputs_lstat(const char *path, struct stat *status);
ssize_t inputs_readlink(const char *path, char *target, size_t size);
char *inputs_realpath(const char *path, char *resolved);
DIR *inputs_opendir(const char *path);
int inputs_glob(const char *pattern, glob_t *found);
int inputs_open(const char *path, int flags, mode_t mode);

#define getenv(name) inputs_getenv(name)
#define access(path, mode) inputs_access(path, mode)
#define stat(path, status) inputs_stat(path, status)
#define lstat(path, status) inputs_lstat(path, status)
#define readlink(path, target, size) inputs_readlink(path, target, size)
#define realpath(path, resolved) inputs_realpath(path, resolved)
#define opendir(path) inputs_opendir(path)
#define open(...) INPUTS_OPEN(__VA_ARGS__, 0, )
#define INPUTS_OPEN(path, flags, mode, ...) inputs_open(path, flags, mode)
#define fork() (inputs_drop(), fork())
