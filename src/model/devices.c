/* The devices that a stack has been validated on. */
#include "model/nodes.h"

/* All that release 0.1.0 stored. */
static struct list first_devices_of(struct host *host)
{
    const char *gpu = text_or(host_fact(host, "gpu"), host_fact(host, "gpu_vendors"));
    return json_to_pairs(
        JSON_TEXTS({"CPU", host_fact(host, "cpu")}, {"GPU", gpu}, {"driver", host_fact(host, "driver")}));
}

struct list stack_devices_of(struct host *host)
{
    struct list devices = first_devices_of(host), libraries = host_driver_libraries(host);
    /* By kind, so that a job which is given one of a node's eight GPUs counts for the node. */
    struct list kinds = {0};
    LIST_EACH_IN (const struct gpu, gpu, host_gpus(host)) {
        text_add_unique(&kinds, gpu->name);
        if (*gpu->driver && !text_equal(gpu->driver, host_fact(host, "driver")))
            pairs_set(&devices, text_format("%s driver", gpu_vendor_title(gpu->vendor)), gpu->driver);
    }
    list_sort(&kinds, text_compare);
    pairs_set(&devices, "GPUs", text_join(&kinds, ", "));
    list_extend(&devices, &libraries);
    return devices;
}

bool devices_are_alike(const struct list *first, const struct list *second)
{
    const char *gpus = pairs_get(first, "GPUs") && pairs_get(second, "GPUs") ? "GPUs" : "GPU";
    return first->count && text_equal(pairs_get(first, "CPU"), pairs_get(second, "CPU")) &&
           text_equal(pairs_get(first, gpus), pairs_get(second, gpus));
}

const char *devices_gpus(const struct list *devices)
{
    return text_or(pairs_get(devices, "GPUs"), pairs_get(devices, "GPU"));
}

const char *devices_driver(const struct list *devices)
{
    struct list versions = list_of(text_or(pairs_get(devices, "driver"), NULL), NULL);
    LIST_EACH (const struct pair, device, devices)
        if (text_ends_with(device->name, " driver"))
            list_add(&versions, text_format("%s %s", text_before(device->name, " "), device->value));
    return devices->count ? text_join(&versions, ", ") : NULL;
}

/* Devices are compared only in what was stored of them. */
static struct list devices_to_compare(const struct list *stored, struct host *host)
{
    return pairs_get(stored, "GPUs") ? stack_devices_of(host) : first_devices_of(host);
}

/* A mark is an empty file that stands for "this generation passed on these devices". */
static const char *mark_name(const struct stack *stack, const struct list *devices)
{
    return json_hash(json_pack("[ooo]", json_text(stack->folder), json_text(stack->created), json_pairs(devices)));
}

static struct list mark_paths(const struct stack *stack, const struct list *devices)
{
    const char *name = mark_name(stack, devices);
    const char *cache = text_or(getenv("XDG_CACHE_HOME"), path_join(text_or(getenv("HOME"), "/"), ".cache"));
    return list_of(path_join(generation_path(stack->folder, GENERATION_VALIDATED), name),
                   text_format("%s/accelstack/validated/%s", cache, name), NULL);
}

static bool is_marked(const struct stack *stack, const struct list *devices)
{
    LIST_EACH_IN (const char, mark, mark_paths(stack, devices))
        if (fs_exists(mark))
            return true;
    return json_equal(json_pairs(devices), json_pairs(&stack->devices));
}

void stack_inherit_marks(const struct stack *earlier, json_t *report)
{
    const json_t *old = stack_read_report(earlier);
    json_t *inherited = json_object_get(old, "inherited_marks");
    if (!json_object_get(old, "nodes")) {
        struct list marks = fs_peek_names(generation_path(earlier->folder, GENERATION_VALIDATED));
        list_add(&marks, mark_name(earlier, &earlier->devices));
        inherited =
            json_pack("{so so so so}", "folder", json_text(earlier->folder), "created", json_text(earlier->created),
                      "devices", json_pairs(&earlier->devices), "marks", json_texts(&marks));
    }
    if (inherited)
        json_object_set(report, "inherited_marks", inherited);
}

static bool has_inherited_mark(const struct stack *stack, struct host *host)
{
    const json_t *inherited = json_object_get(stack_read_report(stack), "inherited_marks");
    const struct stack earlier = {.folder = json_get_text(inherited, "folder"),
                                  .created = json_get_text(inherited, "created"),
                                  .devices = json_get_pairs(inherited, "devices")};
    struct list marks = json_get_texts(inherited, "marks"), devices = devices_to_compare(&earlier.devices, host);
    /* A mark of release 0.1.0 must not hide a change that this generation can see. */
    bool is_too_coarse = !pairs_get(&devices, "GPUs") && devices_are_alike(&devices, &stack->devices);
    return !is_too_coarse && text_listed(&marks, mark_name(&earlier, &devices));
}

bool stack_is_validated_here(const struct stack *stack, struct host *host)
{
    struct list devices = devices_to_compare(&stack->devices, host);
    return is_marked(stack, &devices) || has_inherited_mark(stack, host);
}

void stack_mark_devices(const struct stack *stack, const struct list *devices)
{
    if (!stack->folder || is_marked(stack, devices))
        return;
    root_share_new_files(stack->root);
    LIST_EACH_IN (const char, mark, mark_paths(stack, devices))
        if (fs_make_folders(path_parent(mark)) && fs_write(mark, "", 0666))
            return;
}

void stack_note_validated(const struct stack *stack, struct host *host)
{
    struct list devices = devices_to_compare(&stack->devices, host);
    stack_mark_devices(stack, &devices);
}

static struct list changes_since(const struct list *devices, struct host *host)
{
    struct list today = devices_to_compare(devices, host), changes = {0};
    LIST_EACH (const struct pair, device, devices)
        if (!pairs_get(&today, device->name))
            pairs_set(&today, device->name, "");
    LIST_EACH (const struct pair, device, &today) {
        const char *was = text_or(pairs_get(devices, device->name), "");
        if (!text_equal(was, device->value))
            list_add(&changes,
                     text_format("%s %s, now %s", device->name, text_or(was, "none"), text_or(device->value, "none")));
    }
    return changes;
}

/* Against this machine's last pass, or that of one like it: a login node has not lost the GPU of another node. */
const char *stack_device_changes(const struct stack *stack, struct host *host)
{
    struct list today = stack_devices_of(host), changes = {0};
    const struct node_record *own = NULL, *alike = NULL;
    bool are_all_named = true;
    LIST_EACH_IN (const struct node_record, record, nodes_read(stack, NULL)) {
        if (record->outcome != NODE_PASSED || !record->devices.count)
            continue;
        own = text_equal(record->node, node_name_here()) ? record : own;
        alike = devices_are_alike(&record->devices, &today) ? record : alike;
        are_all_named = are_all_named && (record->node || record->kind);
    }
    if (!own && !alike && are_all_named)
        return text_format("validated only on other kinds of node than this one (%s, %s)",
                           text_or(pairs_get(&today, "CPU"), "an unknown CPU"),
                           text_or(devices_gpus(&today), "no GPU"));
    if (own || alike)
        changes = changes_since(alike ? &alike->devices : &own->devices, host);
    if (!changes.count)
        changes = changes_since(&stack->devices, host);
    return text_format("validated with %s", text_join(&changes, "; "));
}
