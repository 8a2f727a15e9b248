/* What the files behind host.h share. The probes look at this machine only. */
#pragma once

#include "host/host.h"

enum { HOST_FORMAT = 1 };

/* The members `system` and `devices` of struct host_findings. */
json_t *probe_system(void);
/* The fact cpu_flags, from the start of /proc/cpuinfo. */
const char *probe_cpu_features(const char *cpuinfo);
json_t *probe_devices(struct host *host);
const json_t *host_devices(struct host *host);
/* One of HOST_GPU_SUMMARIES. */
const char *gpu_summary(struct host *host, const char *name);
json_t *gpu_json(const char *vendor, const char *name, const char *arch, const char *driver);
struct installation *installation_from(const char *kind_name, const json_t *attributes);
/* The folders in which the dynamic loader, and the compiler, look by themselves. */
struct list host_library_folders(struct host *host);
struct list host_include_folders(struct host *host);

/* The packager of a system with one of these IDs, as os-release has them, or "". */
const char *distro_packager_of(const char *family);
/* Whether the distribution's lists have this very "NAME" or "NAME = MAJOR"; with "NAME =", any version of it. */
bool distro_lists(struct host *host, const char *entry);
/* What a recording has under "available". */
struct list distro_available(struct host *host);

/* `name` is what the patterns under "missing" are matched with; `path` may be a shell pattern. */
bool recording_has(struct host *host, const char *name, const char *path);
const char *recording_program(struct host *host, const char *name);
const char *recording_fingerprint(struct host *host, const char *path);

/* The value on the first line that reads "KEY: value", "KEY=value" or "KEY value"; "" if there is none. */
const char *host_value_of(const char *text, const char *key);
bool host_matches_any(const struct list *patterns, const char *name);
void host_warn_once(struct host *host, const char *format, ...) PRINTF_LIKE(2);
/* A text that changes whenever the file is replaced or written to; NULL if it does not exist. */
const char *host_file_state(const char *path);
/* The remembered answer to a question, if it was given in this state; else NULL. */
const char *host_recall(const struct host *host, const char *question, const char *state);
void host_remember(struct host *host, const char *question, const char *state, const char *answer);
/* What a program prints for these arguments, from the memo while the program is unchanged; NULL if it fails. */
const char *host_ask(struct host *host, struct list arguments);
