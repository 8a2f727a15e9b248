#include "util/util.h"

#include <openssl/evp.h>

struct sha256 sha256_begin(void)
{
    EVP_MD_CTX *digest = EVP_MD_CTX_new();
    if (!digest || !EVP_DigestInit_ex(digest, EVP_sha256(), NULL)) {
        fputs("accelstack: OpenSSL offers no SHA-256\n", stderr);
        exit(EXIT_FAILURE);
    }
    return (struct sha256){digest};
}

void sha256_add(struct sha256 hash, const void *bytes, size_t length)
{
    EVP_DigestUpdate(hash.digest, bytes, length);
}

void sha256_cancel(struct sha256 hash)
{
    EVP_MD_CTX_free(hash.digest);
}

const char *sha256_end(struct sha256 hash)
{
    unsigned char bytes[EVP_MAX_MD_SIZE];
    EVP_DigestFinal_ex(hash.digest, bytes, NULL);
    sha256_cancel(hash);
    return text_hex(bytes, SHA256_DIGITS / 2);
}

const char *sha256_of_bytes(const void *bytes, size_t length)
{
    struct sha256 hash = sha256_begin();
    sha256_add(hash, bytes, length);
    return sha256_end(hash);
}

const char *sha256_of_text(const char *text)
{
    return sha256_of_bytes(text, strlen(text));
}

const char *sha256_of_start(int fd, uint64_t most, const char *path)
{
    struct sha256 hash = sha256_begin();
    char chunk[131072];
    ssize_t got;
    for (uint64_t done = 0;; done += (uint64_t)got) {
        size_t wanted = most - done < sizeof chunk ? (size_t)(most - done) : sizeof chunk;
        if ((got = TEMP_FAILURE_RETRY(pread(fd, chunk, wanted, (off_t)done))) <= 0)
            break;
        sha256_add(hash, chunk, (size_t)got);
    }
    if (got < 0)
        error_set_errno("cannot read %s", path);
    const char *hex = sha256_end(hash);
    return got < 0 ? NULL : hex;
}

const char *sha256_of_file(const char *path)
{
    SCOPED_FD int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    return fd >= 0 ? sha256_of_start(fd, UINT64_MAX, path) : as_null(fail_errno("cannot read %s", path));
}

bool sha256_is_valid(const char *text)
{
    return text && strlen(text) == SHA256_DIGITS && strspn(text, "0123456789abcdefABCDEF") == SHA256_DIGITS;
}
