/* Recording a machine, and answering from a recording. docs/lab.md describes the keys. */
#include "host/probes.h"

/* How many levels of folders are listed. */
enum { INCLUDE_DEPTH = 8, PREFIX_DEPTH = 3, LIBRARY_DEPTH = 2 };

enum presence { ABSENT, UNKNOWN, PRESENT };

/* A shape is read from the outside in: '{' an object of, '[' an array of, 's' strings, 'b' booleans. */
static bool has_shape(json_t *value, const char *shape)
{
    if (*shape == 's' || *shape == 'b')
        return *shape == 's' ? json_is_string(value) || json_is_null(value) : json_is_boolean(value);
    struct list keys = json_keys(value);
    bool fits = *shape == '{' ? json_is_object(value) : json_is_array(value);
    for (size_t i = 0; i < json_array_size(value); i++)
        fits = fits && has_shape(json_array_get(value, i), shape + 1);
    return fits && LIST_ALL(const char, key, &keys, has_shape(json_object_get(value, key), shape + 1));
}

struct host *host_from_recording(const json_t *recording, const char *path)
{
    static const struct pair shapes[] = {
        {"facts", "{s"},    {"gpus", "[{s"},        {"driver_libraries", "{s"}, {"installations", "{[{s"},
        {"programs", "{s"}, {"fingerprints", "{s"}, {"commands", "{s"},         {"library_folders", "[s"},
        {"folders", "{s"},  {"files", "{b"},        {"missing", "[s"},          {"available", "[s"}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        json_t *member = json_object_get(recording, shapes[i].name);
        if (member && !has_shape(member, shapes[i].value))
            return as_null(
                fail_with(ERROR_DAMAGED, "%s is damaged: \"%s\" has a value of the wrong type", path, shapes[i].name));
    }
    struct host *host = host_open(NULL, (struct list){0}, NULL);
    host->recording = host->found.system = host->found.devices = recording;
    LIST_EACH_IN (const char, kind, text_split(HOST_TOOL_KINDS " " HOST_PROBE_KINDS, " ")) {
        json_t *listed = json_object_get(json_object_get(recording, "installations"), kind);
        json_object_set(host->found.installations, kind, listed ? listed : json_array());
    }
    host->found.library_folders = json_get_texts(recording, "library_folders");
    if (!host->found.library_folders.count)
        list_add(&host->found.library_folders, "/usr/lib");
    json_object_update(host->found.files, json_object_get(recording, "files"));
    return host;
}

struct host *host_open_recording(const char *path)
{
    const json_t *recording = json_read_stored(path, HOST_FORMAT);
    struct host *host = recording ? host_from_recording(recording, path) : NULL;
    struct list names = text_split(HOST_FACT_NAMES, " ");
    if (!host)
        error_set(ERROR_USAGE, "%s\n'accelstack host --json' on that machine prints a recording.", error_message());
    /* One that was written by hand means what it leaves out; one that a program printed has every fact. */
    else if (!json_object_get(recording, "folders") && !json_get_texts(recording, "available").count &&
             json_get_pairs(recording, "facts").count == names.count)
        message_warn("%s does not list the machine's headers, libraries and files, so the plan assumes them all.\n"
                     "'accelstack host --json' on that machine prints a recording that does.",
                     path);
    return host;
}

/* Follows the components of a pattern down from a folder. A folder that is not listed may have listed ones in it. */
static enum presence look_up(const json_t *folders, const char *folder, void *const *components)
{
    const char *wanted = *components, *listing = json_get_text(folders, folder);
    if (!wanted)
        return PRESENT;
    if (text_equal(wanted, ".") || text_equal(wanted, ".."))
        return UNKNOWN;
    if (!listing)
        return components[1] ? look_up(folders, path_join(folder, wanted), components + 1) : UNKNOWN;
    enum presence best = ABSENT;
    LIST_EACH_IN (const char, name, text_split(listing, "/")) {
        enum presence found =
            fnmatch(wanted, name, FNM_PERIOD) ? ABSENT : look_up(folders, path_join(folder, name), components + 1);
        best = found > best ? found : best;
    }
    return best;
}

bool recording_has(struct host *host, const char *name, const char *path)
{
    const json_t *folders = json_object_get(host->recording, "folders");
    struct list missing = json_get_texts(host->recording, "missing"), components = text_split(path, "/");
    if (host_matches_any(&missing, name))
        return false;
    if (folders && !json_object_get(host->found.files, path)) {
        enum presence found = *path == '/' && components.count ? look_up(folders, "/", components.items) : UNKNOWN;
        if (found == UNKNOWN)
            host_warn_once(host,
                           "the recording does not say whether its machine has %s, so the plan assumes that it has not",
                           path);
        json_object_set_new(host->found.files, path, json_boolean(found == PRESENT));
    }
    return !folders || json_is_true(json_object_get(host->found.files, path));
}

const char *recording_program(struct host *host, const char *name)
{
    const json_t *commands = json_object_get(host->recording, "commands");
    const char *on_path = commands ? json_get_text(commands, name) : path_join("/usr/bin", name);
    const char *path = strchr(name, '/') ? name : on_path;
    return path && recording_has(host, name, path) ? path : NULL;
}

const char *recording_fingerprint(struct host *host, const char *path)
{
    const json_t *commands = json_object_get(host->recording, "commands");
    const char *found = json_get_text(json_object_get(host->recording, "fingerprints"), path);
    if (!found && (!commands || text_equal(json_get_text(commands, path_name(path)), path)))
        found = json_get_text(json_object_get(host->recording, "programs"), path_name(path));
    if (!found && commands)
        host_warn_once(host,
                       "the recording does not have the version of %s, so the plan assumes that it fits.\n"
                       "Record that machine with the same --recipes.",
                       path);
    return text_or(found, "unknown");
}

json_t *host_record_devices(struct host *host)
{
    json_t *facts = json_object();
    struct list found = host_gpus(host), libraries = host_driver_libraries(host);
    LIST_EACH_IN (const char, name, text_split(HOST_FACT_NAMES, " "))
        json_set_text(facts, name, host_fact(host, name));
    json_t *gpus = JSON_MAP(const struct gpu, gpu, &found, gpu_json(gpu->vendor, gpu->name, gpu->arch, gpu->driver));
    return json_pack("{si so so so}", "format", HOST_FORMAT, "facts", facts, "gpus", gpus, "driver_libraries",
                     json_pairs(&libraries));
}

json_t *host_record(struct host *host)
{
    json_t *recording = host_record_devices(host), *programs = json_object();
    struct list missing = {0};
    LIST_EACH_IN (const char, kind, text_split(HOST_TOOL_KINDS " " HOST_PROBE_KINDS, " "))
        host_installations(host, kind);
    LIST_EACH_IN (const char, name, list_of("cc", "c++", "cmake", "make", "ninja", "python3", NULL)) {
        const char *path = host_program(host, name);
        if (path)
            json_set_text(programs, name, host_program_version(host, path));
        else
            list_add(&missing, name);
    }
    if (!host_micromamba(host))
        list_add(&missing, "micromamba");
    json_object_update(recording, json_pack("{so sO so s[]}", "programs", programs, "installations",
                                            host->found.installations, "missing", json_texts(&missing), "available"));
    return recording;
}

/* A listing is the names joined by slashes, which no name can hold. A folder that cannot be read gets none. */
static void list_folder(json_t *folders, const char *folder, int depth)
{
    struct list names, alive = {0};
    if (!fs_list(folder, &names))
        return;
    LIST_EACH (const char, name, &names) {
        const char *path = path_join(folder, name);
        if (fs_exists(path))
            list_add(&alive, name);
        /* A link may lead back up. */
        if (depth > 1 && fs_is_folder(path) && !path_is_within(path_resolve(folder), path_resolve(path)))
            list_folder(folders, path, depth - 1);
    }
    json_set_text(folders, folder, text_join(&alive, "/"));
}

/* Only the parts that recipes look at: a prefix may be somebody's home, or all of /usr. */
static void list_prefix(json_t *folders, const char *prefix)
{
    list_folder(folders, prefix, 1);
    LIST_EACH_IN (const char, part, text_split("amdgcn bin include lib* extras nvvm targets", " "))
        LIST_EACH_IN (const char, folder, fs_glob(path_join(prefix, part)))
            list_folder(folders, folder, text_equal(prefix, "/usr") ? 1 : PREFIX_DEPTH);
}

static json_t *record_folders(struct host *host)
{
    json_t *folders = json_object();
    struct list prefixes = list_of("/usr", NULL);
    const char *others = text_format("/:/opt:/usr/share:/usr/local:%s", pairs_get(&host->environment, "PATH"));
    LIST_EACH_IN (const char, kind, text_split(HOST_TOOL_KINDS " " HOST_PROBE_KINDS, " ")) {
        /* Parts of a tool that is not installed may be. */
        struct list installations = host_installations(host, kind), installable = host_installable(host, kind);
        LIST_EACH_IN (const struct installation, installation, list_join(&installations, &installable))
            if (fs_exists(installation->prefix))
                text_add_unique(&prefixes, installation->prefix);
    }
    LIST_EACH (const char, prefix, &prefixes)
        list_prefix(folders, prefix);
    LIST_EACH_IN (const char, folder, host_include_folders(host))
        list_folder(folders, folder, INCLUDE_DEPTH);
    LIST_EACH_IN (const char, folder, host_library_folders(host))
        list_folder(folders, folder, LIBRARY_DEPTH);
    LIST_EACH_IN (const char, folder, text_split(others, ":"))
        list_folder(folders, folder, 1);
    return folders;
}

json_t *host_record_for_plans(struct host *host, const struct list *programs, const struct list *patterns)
{
    if (!distro_read_table(host))
        return NULL;
    json_t *recording = host_record(host), *commands = json_object(), *fingerprints = json_object(),
           *files = json_object();
    LIST_EACH_IN (const char, folder, text_split(pairs_get(&host->environment, "PATH"), ":")) {
        LIST_EACH_IN (const char, name, fs_peek_names(folder))
            json_set_text(commands, name, host_program(host, name));
    }
    LIST_EACH (const char, name, programs) {
        const char *program = host_program(host, name);
        if (program)
            json_set_text(fingerprints, program, host_program_fingerprint(host, program));
    }
    LIST_EACH (const char, pattern, patterns)
        json_object_set_new(files, pattern, json_boolean(host_has_file(host, pattern)));
    struct list libraries = host_library_folders(host), available = distro_available(host);
    json_object_update(recording, json_pack("{so so so so so so}", "commands", commands, "fingerprints", fingerprints,
                                            "files", files, "folders", record_folders(host), "library_folders",
                                            json_texts(&libraries), "available", json_texts(&available)));
    return recording;
}
