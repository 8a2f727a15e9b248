/* SHA-256 as 64 lower-case hex digits, through OpenSSL. */
#pragma once

#include "util/text.h"

enum { SHA256_DIGITS = 64 };

/* A hash in the making, outside the arena. One of the last two calls frees it. */
struct sha256 {
    void *digest;
};

struct sha256 sha256_begin(void);
void sha256_add(struct sha256 hash, const void *bytes, size_t length);
const char *sha256_end(struct sha256 hash);
void sha256_cancel(struct sha256 hash);

const char *sha256_of_bytes(const void *bytes, size_t length);
const char *sha256_of_text(const char *text);
/* In constant memory. NULL if the file cannot be read. */
const char *sha256_of_file(const char *path);
/* The same for at most so many bytes from the start of an open file. `path` names it in errors. */
const char *sha256_of_start(int fd, uint64_t most, const char *path);
/* Whether the text is 64 hex digits, in either case. */
bool sha256_is_valid(const char *text);
