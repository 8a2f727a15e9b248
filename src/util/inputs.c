/*
 * A line of the list is one question: its kind, how many bytes its subject shares with that of the line before, a
 * space, and the rest of the subject. A name in brackets is the C library's function, not the macro of inputs.h.
 */
#include "util/util.h"

#include <search.h>

enum kind {
    VARIABLE = 'v',
    STATUS = 's',
    LINK_STATUS = 'l',
    LINK_TARGET = 't',
    REAL_PATH = 'r',
    NAMES = 'n',
    MATCHES = 'm',
    CONTENTS = 'c',
    ACCESS = 'A', /* plus the mode */
};

enum {
    LARGEST_READ = 16000000,
    /* Some file systems keep whole seconds, so a file could change again and keep its time. */
    SETTLING_SECONDS = 2,
};

/* Nothing of this is in the arena, since a question may come inside any of its scopes. */
static struct {
    FILE *stream; /* NULL if no list is kept */
    char *lines;
    size_t size;
    struct sha256 answers;
    void *asked;      /* a search tree of each kind and subject */
    const char *last; /* the latest subject */
} kept;

static void add_text(struct sha256 answers, const char *text)
{
    sha256_add(answers, text, strlen(text) + 1);
}

static bool add_result(struct sha256 answers, bool has_worked)
{
    sha256_add(answers, &(int){has_worked ? 0 : errno}, sizeof(int));
    return has_worked;
}

static void add_status(struct sha256 answers, const struct stat *status)
{
    const int64_t members[] = {(int64_t)status->st_dev, (int64_t)status->st_ino, status->st_mode,
                               status->st_size,         status->st_mtim.tv_sec,  status->st_mtim.tv_nsec,
                               status->st_ctim.tv_sec,  status->st_ctim.tv_nsec};
    sha256_add(answers, members, sizeof members);
}

static bool ask_names(struct sha256 answers, const char *folder)
{
    DIR *stream = (opendir)(folder);
    if (!add_result(answers, stream))
        return true;
    for (const struct dirent *entry; errno = 0, (entry = readdir(stream));)
        add_text(answers, entry->d_name);
    bool is_read = !errno;
    closedir(stream);
    return is_read;
}

static bool ask_matches(struct sha256 answers, const char *pattern)
{
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        add_text(answers, found.gl_pathv[i]);
    globfree(&found);
    return true;
}

/* Only the first CPU counts, and not its speed of the moment. */
static bool ask_cpu(struct sha256 answers, const char *path)
{
    FILE *stream = fopen(path, "re");
    if (!add_result(answers, stream))
        return true;
    for (char line[BUFSIZ]; fgets(line, sizeof line, stream) && *line != '\n';)
        if (!text_after(line, "cpu MHz"))
            add_text(answers, line);
    return fclose(stream) == 0;
}

/* A program or a large file is known by its status. A pipe can be read only once. */
static bool ask_contents(struct sha256 answers, const char *path)
{
    struct stat status;
    if (!add_result(answers, (stat)(path, &status) == 0))
        return true;
    if (!S_ISREG(status.st_mode))
        return false;
    if (text_equal(path, "/proc/cpuinfo"))
        return ask_cpu(answers, path);
    SCOPED_FD int fd = (open)(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (!add_result(answers, fd >= 0))
        return true;
    if ((status.st_mode & S_IXUSR) || status.st_size > LARGEST_READ) {
        add_status(answers, &status);
        return time(NULL) - status.st_ctime > SETTLING_SECONDS;
    }
    char chunk[65536];
    ssize_t got;
    while ((got = read(fd, chunk, sizeof chunk)) > 0)
        sha256_add(answers, chunk, (size_t)got);
    return got == 0;
}

/* Returns whether the answer says all that the run can learn there. */
static bool ask(struct sha256 answers, int kind, const char *subject)
{
    struct stat status;
    char path[PATH_MAX];
    const char *value;
    ssize_t length;
    /* The question is hashed too, so that a damaged list does not pass. */
    sha256_add(answers, &kind, sizeof kind);
    add_text(answers, subject);
    switch (kind) {
    case VARIABLE:
        if ((value = (getenv)(subject)))
            add_text(answers, value);
        return true;
    case STATUS:
    case LINK_STATUS:
        if (add_result(answers, (kind == STATUS ? stat : lstat)(subject, &status) == 0))
            add_status(answers, &status);
        return true;
    case LINK_TARGET:
        if (add_result(answers, (length = (readlink)(subject, path, sizeof path)) >= 0))
            sha256_add(answers, path, (size_t)length);
        return true;
    case REAL_PATH:
        if (add_result(answers, (realpath)(subject, path)))
            add_text(answers, path);
        return true;
    case NAMES:
        return ask_names(answers, subject);
    case MATCHES:
        return ask_matches(answers, subject);
    case CONTENTS:
        return ask_contents(answers, subject);
    default:
        add_result(answers, (access)(subject, kind - ACCESS) == 0);
        return true;
    }
}

/* The question comes before the run's own, so that a change between the two shows the next time. */
static void note(int kind, const char *subject)
{
    char *key;
    if (!kept.stream)
        return;
    if (strchr(subject, '\n') || strlen(subject) >= PATH_MAX || asprintf(&key, "%c%s", kind, subject) < 0) {
        inputs_drop();
        return;
    }
    char *const *found = tsearch(key, &kept.asked, text_compare);
    if (found && *found != key) {
        free(key);
        return;
    }
    size_t shared = 0;
    while (subject[shared] && subject[shared] == kept.last[shared])
        shared++;
    kept.last = key + 1;
    if (!found || fprintf(kept.stream, "%c%zu %s\n", kind, shared, subject + shared) < 0 ||
        !ask(kept.answers, kind, subject))
        inputs_drop();
}

void inputs_start(const char *context)
{
    if (!(kept.stream = open_memstream(&kept.lines, &kept.size)))
        return;
    kept.last = "";
    kept.answers = sha256_begin();
    add_text(kept.answers, context);
}

static void close_list(void)
{
    fclose(kept.stream);
    free(kept.lines);
    tdestroy(kept.asked, free);
    kept.stream = NULL;
    kept.asked = NULL;
}

void inputs_drop(void)
{
    if (!kept.stream)
        return;
    sha256_cancel(kept.answers);
    close_list();
}

bool inputs_finish(const char **lines, const char **hash)
{
    if (!kept.stream || fflush(kept.stream) != 0)
        return false;
    *lines = text_copy(kept.lines);
    *hash = sha256_end(kept.answers);
    close_list();
    return true;
}

const char *inputs_ask_again(const char *context, const char *lines)
{
    struct sha256 answers = sha256_begin();
    char subject[PATH_MAX] = "";
    bool is_known = true;
    add_text(answers, context);
    for (const char *end; is_known && (end = strchr(lines, '\n')); lines = end + 1) {
        char *rest;
        size_t shared = strtoul(lines + 1, &rest, 10);
        is_known = rest < end && shared <= strlen(subject) && (size_t)(end - rest) <= sizeof subject - shared;
        if (is_known)
            *(char *)mempcpy(subject + shared, rest + 1, (size_t)(end - rest - 1)) = '\0';
        is_known = is_known && ask(answers, *lines, subject);
    }
    const char *hash = sha256_end(answers);
    return is_known ? hash : NULL;
}

char *inputs_getenv(const char *name)
{
    note(VARIABLE, name);
    return (getenv)(name);
}

int inputs_access(const char *path, int mode)
{
    note(ACCESS + mode, path);
    return (access)(path, mode);
}

int inputs_stat(const char *path, struct stat *status)
{
    note(STATUS, path);
    return (stat)(path, status);
}

int inputs_lstat(const char *path, struct stat *status)
{
    note(LINK_STATUS, path);
    return (lstat)(path, status);
}

ssize_t inputs_readlink(const char *path, char *target, size_t size)
{
    note(LINK_TARGET, path);
    return (readlink)(path, target, size);
}

char *inputs_realpath(const char *path, char *resolved)
{
    note(REAL_PATH, path);
    return (realpath)(path, resolved);
}

DIR *inputs_opendir(const char *path)
{
    note(NAMES, path);
    return (opendir)(path);
}

int inputs_glob(const char *pattern, glob_t *found)
{
    note(MATCHES, pattern);
    return glob(pattern, 0, NULL, found);
}

int inputs_open(const char *path, int flags, mode_t mode)
{
    if ((flags & O_ACCMODE) == O_RDONLY)
        note(CONTENTS, path);
    else
        inputs_drop();
    return (open)(path, flags, mode);
}
