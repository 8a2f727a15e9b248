#include "util/util.h"

#include <sys/file.h>
#include <sys/vfs.h>

void fs_close_at_scope_end(const int *fd)
{
    int saved = errno;
    if (*fd >= 0)
        close(*fd);
    errno = saved;
}

void fs_unlock_at_scope_end(const int *fd)
{
    fs_unlock(*fd);
}

bool fs_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool fs_test(const char *path, bool *exists)
{
    struct stat status;
    *exists = lstat(path, &status) == 0;
    return *exists || errno == ENOENT || fail_errno("cannot read %s", path);
}

bool fs_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool fs_is_executable(const char *path)
{
    return access(path, X_OK) == 0 && !fs_is_folder(path);
}

struct list fs_glob(const char *pattern)
{
    struct list paths = {0};
    glob_t found = {0};
    inputs_glob(pattern, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        list_add(&paths, text_copy(found.gl_pathv[i]));
    globfree(&found);
    return paths;
}

bool fs_list(const char *folder, struct list *names)
{
    DIR *stream = opendir(folder);
    *names = (struct list){0};
    if (!stream)
        return errno == ENOENT || fail_errno("cannot read the folder %s", folder);
    for (const struct dirent *entry; errno = 0, (entry = readdir(stream));)
        if (!text_equal(entry->d_name, ".") && !text_equal(entry->d_name, ".."))
            list_add(names, text_copy(entry->d_name));
    bool is_read = !errno || fail_errno("cannot read the folder %s", folder);
    closedir(stream);
    list_sort(names, text_compare);
    return is_read;
}

struct list fs_peek_names(const char *folder)
{
    struct list names;
    QUIETLY(fs_list(folder, &names));
    return names;
}

const char *fs_peek(const char *path)
{
    const char *text;
    QUIETLY(text = fs_read(path, 65536, NULL));
    return text_trim(text_or(text, ""));
}

const char *fs_link_target(const char *path)
{
    char target[PATH_MAX];
    ssize_t length = readlink(path, target, sizeof target);
    return length < 0 ? NULL : text_copy_bytes(target, (size_t)length);
}

static bool read_open_file(int fd, const char *path, size_t limit, struct buffer *contents)
{
    struct stat status;
    char chunk[65536];
    if (fd < 0 || fstat(fd, &status) != 0 || fcntl(fd, F_SETFL, 0) != 0)
        return fail_errno("cannot read %s", path);
    /* These are the names under which a shell hands over a pipe. */
    if (!S_ISREG(status.st_mode) && !text_after(path, "/dev/") && !text_after(path, "/proc/"))
        return fail_with(ERROR_DAMAGED, "cannot read %s: %s", path,
                         S_ISDIR(status.st_mode) ? strerror(EISDIR) : "it is not a plain file");
    size_t size = (size_t)status.st_size;
    if (size <= limit)
        *contents = (struct buffer){.data = arena_alloc(size + 1), .capacity = size + 1};
    for (ssize_t got; size <= limit && (got = TEMP_FAILURE_RETRY(read(fd, chunk, sizeof chunk))) != 0;) {
        if (got < 0)
            return fail_errno("cannot read %s", path);
        buffer_add_bytes(contents, chunk, (size_t)got);
        size = contents->length;
    }
    return size <= limit ||
           fail_with(ERROR_DAMAGED, "%s is larger than the limit of %s for such a file", path, text_size(limit));
}

char *fs_read(const char *path, size_t limit, size_t *length)
{
    /* Opening a FIFO would otherwise wait for a writer. */
    SCOPED_FD int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct buffer contents = {0};
    bool is_read = read_open_file(fd, path, limit, &contents);
    if (length)
        *length = contents.length;
    return is_read ? contents.data : NULL;
}

const char *fs_read_tail(const char *path, size_t limit)
{
    SCOPED_FD int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    off_t size = fd < 0 ? 0 : lseek(fd, 0, SEEK_END);
    if (size <= 0)
        return "";
    size_t wanted = MIN((size_t)size, limit);
    char *tail = arena_alloc(wanted + 1);
    ssize_t got = pread(fd, tail, wanted, size - (off_t)wanted);
    for (ssize_t i = 0; i < got; i++)
        if (!tail[i])
            tail[i] = ' ';
    return tail;
}

bool fs_write_all(int fd, const void *bytes, size_t length, const char *name)
{
    for (size_t done = 0; done < length;) {
        ssize_t written = TEMP_FAILURE_RETRY(write(fd, (const char *)bytes + done, length - done));
        if (written < 0)
            return fail_errno("cannot write %s", name);
        done += (size_t)written;
    }
    return true;
}

bool fs_write(const char *path, const char *text, mode_t mode)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode);
    if (fd < 0)
        return fail_errno("cannot write %s", path);
    bool written = fs_write_all(fd, text, strlen(text), path);
    /* NFS reports a full disk only here. */
    return close(fd) == 0 ? written : written && fail_errno("cannot write %s", path);
}

bool fs_sync(const char *path)
{
    SCOPED_FD int fd = open(path, O_RDONLY | O_CLOEXEC);
    /* EINVAL: this file system cannot flush a folder. */
    return (fd >= 0 && (fsync(fd) == 0 || errno == EINVAL)) || fail_errno("cannot flush %s", path);
}

bool fs_rename(const char *from, const char *to)
{
    return rename(from, to) == 0 ? fs_sync(path_parent(to)) : fail_errno("cannot rename %s to %s", from, to);
}

bool fs_check_output(const char *path, const struct list *inputs)
{
    struct stat output, other;
    if (stat(path, &output) != 0)
        return errno == ENOENT || fail_errno("cannot write %s", path);
    /* /dev/stdout is a link, which leads to a plain file when the output is redirected. */
    if (!S_ISREG(output.st_mode) || text_after(text_or(fs_link_target(path), ""), "/proc/"))
        return fail("cannot write %s: it is %s\nName a plain file.", path,
                    S_ISDIR(output.st_mode) ? "a folder" : "a special file");
    LIST_EACH (const char, input, inputs)
        if (input && stat(input, &other) == 0 && other.st_dev == output.st_dev && other.st_ino == output.st_ino)
            return fail("cannot write %s: that would replace the input %s\nName another file.", path, input);
    return true;
}

bool fs_write_atomic(const char *path, const char *text, mode_t mode)
{
    const char *temporary = text_format("%s.%ld.tmp", path, (long)getpid());
    unlink(temporary);
    bool is_written = fs_check_output(path, &(struct list){0}) && fs_write(temporary, text, mode) &&
                      fs_sync(temporary) && fs_rename(temporary, path);
    if (!is_written)
        unlink(temporary);
    return is_written;
}

bool fs_is_temporary_of(const char *path, const char *target)
{
    const char *rest = text_after(path, text_format("%s.", target));
    return rest && text_equal(rest + strspn(rest, "0123456789"), ".tmp");
}

bool fs_make_folders(const char *path)
{
    if (fs_is_folder(path))
        return true;
    if (!text_equal(path_parent(path), path) && !fs_make_folders(path_parent(path)))
        return false;
    return mkdir(path, 0777) == 0 || (errno == EEXIST && fs_is_folder(path)) ||
           fail_errno("cannot create the folder %s", path);
}

const char *fs_make_temporary_folder(const char *parent)
{
    parent = text_or(parent, text_or(getenv("TMPDIR"), "/tmp"));
    const char *folder = mkdtemp(text_format("%s/accelstack-XXXXXX", parent));
    return folder ? folder : as_null(fail_errno("cannot create a temporary folder in %s", parent));
}

bool fs_remove(const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return errno == ENOENT || errno == ENOTDIR || fail_errno("cannot remove %s", path);
    if (!S_ISDIR(status.st_mode))
        return unlink(path) == 0 || errno == ENOENT || fail_errno("cannot remove %s", path);
    if ((status.st_mode & S_IRWXU) != S_IRWXU)
        chmod(path, S_IRWXU);
    SCOPED_ARENA;
    struct list names;
    return fs_list(path, &names) && LIST_ALL(const char, name, &names, fs_remove(path_join(path, name))) &&
           (rmdir(path) == 0 || errno == ENOENT || fail_errno("cannot remove %s", path));
}

void fs_discard(const char *path)
{
    QUIETLY(fs_remove(path));
}

static bool walk(const char *folder, size_t top_length, fs_visitor *visit, void *context)
{
    struct list names = {0};
    if (!fs_list(folder, &names))
        return false;
    LIST_EACH (const char, name, &names) {
        const char *path = text_format("%s/%s", folder, name);
        struct stat status;
        if (lstat(path, &status) != 0)
            return fail_errno("cannot read %s", path);
        if (!visit(path, path + top_length + 1, &status, context) ||
            (S_ISDIR(status.st_mode) && !walk(path, top_length, visit, context)))
            return false;
    }
    return true;
}

bool fs_walk(const char *folder, fs_visitor *visit, void *context)
{
    return (fs_exists(folder) || fail_errno("cannot read the folder %s", folder)) &&
           walk(folder, strlen(folder), visit, context);
}

/* fcntl's locks hold across GPFS's nodes, where flock's do not. Release 0.1.0 knows only flock, so both are taken. */
static bool take_lock(int fd, enum lock_mode mode, bool waits)
{
    struct flock range = {.l_type = mode == LOCK_SHARED ? F_RDLCK : F_WRLCK};
    int operation = (mode == LOCK_SHARED ? LOCK_SH : LOCK_EX) | (waits ? 0 : LOCK_NB);
    struct statfs system;
    if (TEMP_FAILURE_RETRY(fcntl(fd, waits ? F_OFD_SETLKW : F_OFD_SETLK, &range)) != 0)
        return false;
    /* On SMB the two are one kind of lock, and the second would wait for the first. */
    bool is_smb = fstatfs(fd, &system) == 0 && ((unsigned)system.f_type & 0xFFFFFF) == ('S' << 16 | 'M' << 8 | 'B');
    return is_smb || TEMP_FAILURE_RETRY(flock(fd, operation)) == 0;
}

int fs_lock(const char *path, enum lock_mode mode, const char *waiting)
{
    int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (fd < 0)
        error_set_errno("cannot open the lock %s", path);
    if (fd < 0 || take_lock(fd, mode, false))
        return fd;
    bool is_busy = errno == EAGAIN || errno == EACCES;
    if (is_busy && waiting) {
        message_say("%s", waiting);
        if (take_lock(fd, mode, true))
            return fd;
    }
    if (!is_busy || waiting)
        error_set_errno("cannot lock %s", path);
    fs_unlock(fd);
    return is_busy && !waiting ? LOCK_BUSY : -1;
}

bool fs_test_lock(const char *path, bool *is_held)
{
    SCOPED_FD int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct flock range = {.l_type = F_WRLCK};
    *is_held = false;
    if (fd < 0 || fcntl(fd, F_OFD_GETLK, &range) != 0)
        return errno == ENOENT || fail_errno("cannot read the lock %s", path);
    /* NFS refuses an exclusive flock on a file that is open for reading, and release 0.1.0 holds no shared one here. */
    *is_held = range.l_type != F_UNLCK || (flock(fd, LOCK_SH | LOCK_NB) != 0 && errno == EAGAIN);
    return true;
}

void fs_unlock(int fd)
{
    if (fd < 0)
        return;
    int saved = errno;
    /* Closing alone is not enough while a forked child still has the descriptor. */
    flock(fd, LOCK_UN);
    fcntl(fd, F_OFD_SETLK, &(struct flock){.l_type = F_UNLCK});
    close(fd);
    errno = saved;
}
