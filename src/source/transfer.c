#include "config.h"
#include "source/download.h"

#include <curl/curl.h>

enum { MOST_REDIRECTS = 10, PROBE_MILLISECONDS = 4000, CHUNK_BYTES = 262144, SECONDS_IN_A_DAY = 86400 };
static const double SECONDS_BETWEEN_MARKS = 0.2;

/* One libcurl handle and what its callbacks share. */
struct session {
    CURL *curl;
    const char *url;
    char detail[CURL_ERROR_SIZE];
    struct transfer *transfer;
    uint64_t resumed_at;
    double last_byte_time;
    double last_mark_time;
    enum transfer_result result; /* of a callback that stopped the transfer and recorded why */
};

static double seconds_from_environment(const char *name, double fallback)
{
    const char *text = text_or(getenv(name), "none");
    char *end;
    double seconds = strtod(text, &end);
    return !*end && seconds >= 0 && seconds <= SECONDS_IN_A_DAY ? seconds : fallback;
}

double transfer_stall_seconds(void)
{
    double seconds = seconds_from_environment("ACCELSTACK_STALL_SECONDS", 30);
    return seconds > 0 ? seconds : SECONDS_IN_A_DAY;
}

double transfer_retry_seconds(void)
{
    return seconds_from_environment("ACCELSTACK_RETRY_SECONDS", 1);
}

void transfer_show_progress(struct transfer_progress progress, uint64_t size)
{
    if (progress.show)
        progress.show(progress.before + size, progress.total);
}

const char *location_path(const char *location)
{
    if (strncasecmp(location, "file://", strlen("file://")) != 0)
        return strstr(location, "://") ? NULL : location;
    const char *path = location + strlen("file://");
    if (text_after(path, "localhost/"))
        path += strlen("localhost");
    /* People put a path after file:// as it is, percent signs and all. */
    if (fs_exists(path))
        return path;
    char *decoded = curl_easy_unescape(NULL, path, 0, NULL);
    path = text_copy(decoded ? decoded : path);
    curl_free(decoded);
    return path;
}

const char *location_of_path(const char *path)
{
    struct buffer url = {0};
    for (const unsigned char *at = (const unsigned char *)path; *at; at++)
        buffer_format(&url, isalnum(*at) || strchr("/-._", *at) ? "%c" : "%%%02X", *at);
    return text_format("file://%s", buffer_text(&url));
}

static enum transfer_result append(struct transfer *transfer, const char *bytes, size_t length)
{
    if (transfer->size + length > transfer->limit) {
        transfer->is_over_limit = true;
        error_set(ERROR_FAILED, "it is far larger than expected: over %s", text_size(transfer->limit));
        return TRANSFER_REFUSED;
    }
    if (!fs_write_all(transfer->fd, bytes, length, transfer->path))
        return TRANSFER_NO_ROOM;
    transfer->size += length;
    return TRANSFER_DONE;
}

static enum transfer_result copy_file(struct transfer *transfer, const char *path)
{
    static char chunk[CHUNK_BYTES];
    /* O_NONBLOCK: a FIFO is refused by pread(), not waited for. */
    SCOPED_FD int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    enum transfer_result result = TRANSFER_DONE;
    ssize_t got = -1;
    while (fd >= 0 && result == TRANSFER_DONE && (got = pread(fd, chunk, sizeof chunk, (off_t)transfer->size)) > 0)
        result = append(transfer, chunk, (size_t)got);
    if (got >= 0)
        return result;
    error_set(errno == ENOENT ? ERROR_NOT_FOUND : ERROR_FAILED, "%s", strerror(errno));
    return TRANSFER_REFUSED;
}

static size_t on_body(char *bytes, size_t size, size_t count, void *context)
{
    struct session *session = context;
    session->last_byte_time = clock_seconds();
    session->result = append(session->transfer, bytes, size * count);
    return session->result == TRANSFER_DONE ? size * count : 0;
}

/* The header has seconds or a date. */
static long seconds_to_wait(const char *value)
{
    long seconds;
    return text_to_number(value, &seconds) ? seconds : MAX(curl_getdate(value, NULL) - time(NULL), 0);
}

/* libcurl's list of protocols holds for a whole chain, so it would let http, https, http pass. */
static size_t on_header(char *bytes, size_t size, size_t count, void *context)
{
    struct session *session = context;
    const char *line = text_map(text_copy_bytes(bytes, size * count), tolower), *current = NULL,
               *target = text_after(line, "location:");
    if (text_after(line, "retry-after:"))
        session->transfer->retry_after = seconds_to_wait(text_trim(text_after(line, "retry-after:")));
    curl_easy_getinfo(session->curl, CURLINFO_EFFECTIVE_URL, &current);
    if (!target || !current || strncasecmp(current, "https:", strlen("https:")) != 0 ||
        !text_after(text_trim(target), "http:"))
        return size * count;
    error_set(ERROR_FAILED, "refused a redirect from https to plain http");
    session->result = TRANSFER_REFUSED;
    return 0;
}

static int on_progress(void *context, curl_off_t expected, UNUSED curl_off_t got, UNUSED curl_off_t to_send,
                       UNUSED curl_off_t sent)
{
    struct session *session = context;
    struct transfer_progress *progress = &session->transfer->progress;
    double now = clock_seconds();
    if (session->transfer->size > session->resumed_at) {
        if (!progress->total && !progress->before && expected > 0)
            progress->total = session->resumed_at + (uint64_t)expected;
        if (now - session->last_mark_time >= SECONDS_BETWEEN_MARKS) {
            transfer_show_progress(*progress, session->transfer->size);
            session->last_mark_time = now;
        }
    }
    if (now - session->last_byte_time < transfer_stall_seconds())
        return 0;
    error_set(ERROR_FAILED, "stalled: nothing came for %g s", transfer_stall_seconds());
    session->result = TRANSFER_INTERRUPTED;
    return 1;
}

const char *transfer_certificates(void)
{
    const char *named = text_or(getenv("CURL_CA_BUNDLE"), text_or(getenv("SSL_CERT_FILE"), NULL));
#ifdef PORTABLE
    /* This libcurl was built for no distribution. Debian and Arch, Fedora, RHEL, SUSE and Alpine have these. */
    struct list files = list_of("/etc/ssl/certs/ca-certificates.crt",
                                "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem", "/etc/pki/tls/certs/ca-bundle.crt",
                                "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem", path_of_data("cacert.pem"), NULL);
    named = text_or(named, LIST_FIRST(const char, file, &files, fs_exists(file)));
#endif
    return named;
}

/* libcurl reads the proxy variables by itself, but leaves these to its caller. */
static void use_certificates_of_environment(CURL *curl)
{
    const char *file = transfer_certificates(), *folder = getenv("SSL_CERT_DIR");
    if (file) {
        curl_easy_setopt(curl, CURLOPT_CAINFO, file);
        curl_easy_setopt(curl, CURLOPT_PROXY_CAINFO, file);
    }
    if (text_is_set(folder)) {
        curl_easy_setopt(curl, CURLOPT_CAPATH, folder);
        curl_easy_setopt(curl, CURLOPT_PROXY_CAPATH, folder);
    }
}

/* Of struct pair: a server and its proxy. */
static struct list proxies;

void transfer_use_proxy(const char *server, const char *proxy)
{
    pairs_set(&proxies, path_join(server, ""), proxy);
}

static struct session *session_open(const char *url)
{
    inputs_drop();
    CURL *curl = curl_easy_init();
    struct session *session = NEW_WITH(struct session, .curl = curl, .url = url, .last_byte_time = clock_seconds());
    if (!curl)
        return as_null(fail("cannot start libcurl"));
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_PRIVATE, session);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, session->detail);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, PACKAGE_NAME "/" PACKAGE_VERSION);
    curl_easy_setopt(curl, CURLOPT_NETRC, (long)CURL_NETRC_OPTIONAL);
#if LIBCURL_VERSION_NUM >= 0x075500
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
#else
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS, (long)(CURLPROTO_HTTP | CURLPROTO_HTTPS));
#endif
    curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L);
    curl_easy_setopt(curl, CURLOPT_MAXREDIRS, (long)MOST_REDIRECTS);
    LIST_EACH (const struct pair, proxy, &proxies)
        if (text_after(text_hide_passwords(url), proxy->name))
            curl_easy_setopt(curl, CURLOPT_PROXY, proxy->value);
    use_certificates_of_environment(curl);
    return session;
}

/* A proxy's refusal of a tunnel is kept apart from the server's answer. */
static long session_status(const struct session *session)
{
    long status = 0, of_proxy = 0;
    curl_easy_getinfo(session->curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(session->curl, CURLINFO_HTTP_CONNECTCODE, &of_proxy);
    return of_proxy == 407 ? of_proxy : status;
}

static const char *describe_status(long status)
{
    if (status == 401 || status == 403)
        return text_format("HTTP status %ld (access denied; a user and password go in ~/.netrc or in the URL)", status);
    if (status == 407)
        return "HTTP status 407 (the proxy wants a user and password, in https_proxy or http_proxy)";
    return text_format("HTTP status %ld%s", status, status == 404 || status == 410 ? " (no such file)" : "");
}

static const char *describe_code(const struct session *session, CURLcode code)
{
    /* A malformed proxy setting is quoted whole, password included. */
    const char *cause = *session->detail && !strchr(session->detail, '@') ? session->detail : curl_easy_strerror(code);
    if (code == CURLE_PEER_FAILED_VERIFICATION || code == CURLE_SSL_CACERT_BADFILE)
        return text_format("%s (SSL_CERT_FILE or CURL_CA_BUNDLE names the certificates to trust)", cause);
    return cause;
}

static bool is_transient(CURLcode code)
{
    return code == CURLE_COULDNT_RESOLVE_PROXY || code == CURLE_COULDNT_RESOLVE_HOST || code == CURLE_COULDNT_CONNECT ||
           code == CURLE_PARTIAL_FILE || code == CURLE_OPERATION_TIMEDOUT || code == CURLE_SSL_CONNECT_ERROR ||
           code == CURLE_GOT_NOTHING || code == CURLE_SEND_ERROR || code == CURLE_RECV_ERROR ||
           code == CURLE_HTTP2_STREAM || code == CURLE_HTTP2;
}

static enum transfer_result result_of(const struct session *session, CURLcode code)
{
    long status = session_status(session);
    if (session->result != TRANSFER_DONE)
        return session->result;
    /* 416: nothing lies beyond what we have, so the file is complete or wrong. Its hash tells which. */
    if (status == 416 && session->resumed_at)
        return TRANSFER_DONE;
    if (status >= 400 || (code == CURLE_OK && status >= 300)) {
        error_set(status == 404 || status == 410 ? ERROR_NOT_FOUND : ERROR_FAILED, "%s", describe_status(status));
        return status >= 500 || status == 408 || status == 429 ? TRANSFER_INTERRUPTED : TRANSFER_REFUSED;
    }
    if (code == CURLE_OK)
        return TRANSFER_DONE;
    error_set(ERROR_FAILED, "%s", describe_code(session, code));
    if (code == CURLE_RANGE_ERROR && session->resumed_at)
        return TRANSFER_NO_RESUME;
    return is_transient(code) ? TRANSFER_INTERRUPTED : TRANSFER_REFUSED;
}

enum transfer_result transfer_run(struct transfer *transfer)
{
    const char *path = location_path(transfer->location);
    if (path)
        return copy_file(transfer, path);
    struct session *session = session_open(transfer->location);
    if (!session)
        return TRANSFER_REFUSED;
    session->transfer = transfer;
    session->resumed_at = transfer->size;
    CURL *curl = session->curl;
    curl_easy_setopt(curl, CURLOPT_RESUME_FROM_LARGE, (curl_off_t)transfer->size);
    curl_easy_setopt(curl, CURLOPT_FAILONERROR, 1L);
    curl_easy_setopt(curl, CURLOPT_BUFFERSIZE, (long)CHUNK_BYTES);
    curl_easy_setopt(curl, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, on_body);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, session);
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, on_header);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, session);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, on_progress);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, session);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    enum transfer_result result = result_of(session, curl_easy_perform(curl));
    curl_easy_cleanup(curl);
    return result;
}

struct probe {
    struct list urls;
    const struct list *any_answer;
};

/* Looks at the requests that have ended. Returns whether one was answered, and notes the causes of the others. */
static bool take_answers(CURLM *requests, const struct probe *probe, struct list *causes)
{
    int queued;
    for (const CURLMsg *ended; (ended = curl_multi_info_read(requests, &queued));) {
        char *private = NULL;
        curl_easy_getinfo(ended->easy_handle, CURLINFO_PRIVATE, &private);
        const struct session *session = (const void *)private;
        long status = session_status(session);
        /* A redirect to a server that does not answer is no answer, and nor is the proxy's own. */
        status = ended->data.result == CURLE_OK || status == 407 ? status : 0;
        if (status && status != 407 && (status < 400 || text_listed(probe->any_answer, session->url)))
            return true;
        const char *cause = status ? describe_status(status) : describe_code(session, ended->data.result);
        list_add(causes, text_format("%s: %s", session->url, cause));
    }
    return false;
}

/* Runs in a child and cleans nothing up, since libcurl would wait there for a name server that does not answer. */
static bool probe_all(void *context)
{
    const struct probe *probe = context;
    struct list causes = {0};
    CURLM *requests = curl_multi_init();
    LIST_EACH (const char, url, &probe->urls) {
        struct session *session = session_open(url);
        if (!session)
            return false;
        curl_easy_setopt(session->curl, CURLOPT_NOBODY, 1L);
        curl_multi_add_handle(requests, session->curl);
    }
    double deadline = clock_seconds() + PROBE_MILLISECONDS / 1000.0;
    for (int running = 1; running && clock_seconds() < deadline;) {
        curl_multi_perform(requests, &running);
        if (take_answers(requests, probe, &causes))
            return true;
        if (running)
            curl_multi_wait(requests, NULL, 0, 50, NULL);
    }
    if (causes.count < probe->urls.count)
        list_add(&causes, text_format("no answer within %d s", PROBE_MILLISECONDS / 1000));
    return fail("%s", text_join(&causes, "; "));
}

bool transfer_probe(const struct list *any_answer, const struct list *must_have)
{
    struct probe probe = {list_join(must_have, any_answer), any_answer};
    return probe.urls.count ? process_call(probe_all, &probe) : fail("there is no URL to ask");
}
