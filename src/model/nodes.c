/* The records of a generation's validations: making, storing and reading them. */
#include "model/nodes.h"

#include <sys/utsname.h>

enum { NODE_FORMAT = 1, SHOWN_FAULTS = 3 };

static const char *const outcome_names[] = {
    [NODE_UNTRIED] = "untried", [NODE_FAILED] = "failed", [NODE_PASSED] = "passed"};

#define THIS struct node_record
static JSON_LAYOUT(record_layout, {MEMBER(NUMBER, time)}, {OPTIONAL(TEXT, reason)}, {OPTIONAL(TEXT, kind)},
                   {OPTIONAL(TEXT, members)}, {OPTIONAL(TEXT, gpu_type)}, {MEMBER(FLAG, is_found)},
                   {MEMBER(FLAG, wants_gpu)}, {OPTIONAL(TEXT, node)}, {MEMBER(PAIRS, devices)},
                   {MEMBER(TEXTS, skipped)}, {MEMBER(TEXTS, drivers)}, {MEMBER(FLAG, has_gpu)},
                   {MEMBER(FLAG, used_gpu)}, {MEMBER(FLAG, is_of_install)}, {MEMBER(FLAG, is_recovery)});

const char *node_name_here(void)
{
    struct utsname system = {0};
    uname(&system);
    return text_or(getenv("SLURMD_NODENAME"), text_before(system.nodename, "."));
}

long node_time_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* `node` picks the rows of one node out of a report of several; NULL takes all. */
static bool has_passed_on_gpu(const json_t *report, const char *node)
{
    struct list rows = json_get_items(report, "results");
    return LIST_ANY(const json_t, row, &rows,
                    text_equal(json_field(row, "status"), "pass") && json_get_flag(row, "on_gpu") &&
                        json_get_flag(row, "required") && (!node || text_equal(json_field(row, "node"), node)));
}

static struct list skipped_packages(const struct stack *stack, const json_t *report)
{
    struct list skipped = {0};
    LIST_EACH_IN (const json_t, verdict, json_get_items(report, "packages")) {
        const struct package *package = package_find(&stack->packages, json_field(verdict, "name"));
        if (package && package->checks.count && !json_get_flag(verdict, "proved"))
            list_add(&skipped, package->name);
    }
    return skipped;
}

void node_record_fill(struct node_record *record, const struct stack *stack, struct host *host, const json_t *report,
                      const char *error)
{
    struct list gpus = host_gpus(host), lines = text_split(error, "\n");
    record->outcome = error ? NODE_FAILED : NODE_PASSED;
    record->reason = error ? text_join_some(&lines, SHOWN_FAULTS, "; ") : NULL;
    record->devices = stack_devices_of(host);
    record->skipped = error ? (struct list){0} : skipped_packages(stack, report);
    record->has_gpu = LIST_ANY(const struct gpu, gpu, &gpus, *gpu->driver);
    record->used_gpu = has_passed_on_gpu(report, NULL);
}

struct node_record *node_record_here(const struct stack *stack, struct host *host, const json_t *report,
                                     const char *error)
{
    struct node_record *record = NEW_WITH(struct node_record, .time = node_time_now(), .node = node_name_here());
    node_record_fill(record, stack, host, report, error);
    return record;
}

static json_t *record_to_json(const struct node_record *record)
{
    json_t *stored = json_from_struct(&record_layout, record);
    json_set_text(stored, "outcome", outcome_names[record->outcome]);
    return stored;
}

static bool add_record(const json_t *stored, struct list *records)
{
    struct node_record *record = NEW(struct node_record);
    while (!text_equal(outcome_names[record->outcome], json_get_text(stored, "outcome")))
        if (record->outcome++ == NODE_PASSED)
            return fail_with(ERROR_DAMAGED, "'outcome' is missing or not valid");
    if (!json_to_struct(&record_layout, stored, record))
        return false;
    list_add(records, record);
    return true;
}

/* The report has a checksum, so its damage is told of there. */
struct list nodes_of_report(const json_t *report)
{
    struct list records = {0};
    LIST_EACH_IN (const json_t, stored, json_get_items(report, "nodes"))
        QUIETLY(add_record(stored, &records));
    return records;
}

void nodes_put_in_report(json_t *report, const struct list *records)
{
    json_object_set_new(report, "nodes", JSON_MAP(const struct node_record, record, records, record_to_json(record)));
}

/* Earlier releases stored the devices of the last machine, and under Slurm the places and each row's node. */
static struct list infer_records(const struct stack *stack, const json_t *report)
{
    struct list places = json_get_texts(report, "places"), nodes = {0}, records = {0};
    struct tm created = {0};
    bool is_dated = stack->created && strptime(stack->created, "%FT%TZ", &created) && timegm(&created) > 0;
    struct node_record record = {.outcome = NODE_PASSED,
                                 .time = is_dated ? timegm(&created) * 1000 : 0,
                                 .drivers = stack->drivers,
                                 .is_of_install = true};
    LIST_EACH_IN (const json_t, row, json_get_items(report, "results"))
        if (json_get_text(row, "node"))
            text_add_unique(&nodes, json_get_text(row, "node"));
    for (size_t i = 0; i < MAX(places.count, 1); i++) {
        record.kind = places.count ? places.items[i] : NULL;
        record.node = nodes.count == 1                             ? nodes.items[0]
                      : nodes.count && nodes.count == places.count ? nodes.items[i]
                                                                   : NULL;
        record.devices = i + 1 >= places.count ? stack->devices : (struct list){0};
        record.skipped = places.count > 1 ? (struct list){0} : skipped_packages(stack, report);
        record.used_gpu = (record.node || places.count <= 1) && has_passed_on_gpu(report, record.node);
        record.has_gpu = record.wants_gpu = record.used_gpu;
        list_add(&records, NEW_COPY(struct node_record, &record));
    }
    return records;
}

/* Passes are kept by their devices, so that a thousand nodes alike leave one record; failures by their node. */
static const char *key_of(const struct node_record *record)
{
    bool is_failure = record->outcome == NODE_FAILED, is_pass = record->outcome == NODE_PASSED;
    bool has_devices = is_pass || (!is_failure && !record->kind);
    return json_hash(json_pack("[soobb]", outcome_names[record->outcome], json_text(record->kind),
                               json_pack("[oo]", json_text(is_failure || record->is_recovery ? record->node : NULL),
                                         has_devices ? json_pairs(&record->devices) : json_null()),
                               record->is_of_install, is_failure && record->has_gpu));
}

/* A job that was given no GPU says nothing of a failure with one. */
static bool ends_failure(const struct node_record *record, const struct node_record *failure)
{
    return failure->outcome == NODE_FAILED && record->outcome == NODE_PASSED && record->time > failure->time &&
           text_equal(record->node, failure->node) &&
           (record->has_gpu || record->wants_gpu || !(failure->has_gpu || failure->wants_gpu));
}

static int by_time(const void *a, const void *b)
{
    return COMPARE(((const struct node_record *)a)->time, ((const struct node_record *)b)->time);
}

struct list nodes_in_force(const struct list *records)
{
    struct list sorted = list_copy(records), kept = {0};
    json_t *newest = json_object();
    long surveyed = 0;
    list_sort(&sorted, by_time);
    struct list keys = LIST_MAP(const struct node_record, record, &sorted, key_of(record));
    LIST_EACH (const struct node_record, record, &sorted) {
        json_object_set_new(newest, keys.items[record_index], json_integer((json_int_t)record_index));
        surveyed = record->outcome == NODE_UNTRIED && record->is_found ? record->time : surveyed;
    }
    LIST_EACH (const struct node_record, record, &sorted) {
        /* The kinds that were found last are all that the cluster has. */
        bool is_gone = record->outcome == NODE_UNTRIED && record->kind && record->time < surveyed;
        bool is_over = record->outcome == NODE_FAILED &&
                       LIST_ANY(const struct node_record, later, &sorted, ends_failure(later, record));
        if (!is_gone && !is_over && json_get_number(newest, keys.items[record_index]) == (long)record_index)
            list_add(&kept, record);
    }
    return kept;
}

static bool read_record(const char *path, struct list *records)
{
    const json_t *stored = json_read_stored(path, NODE_FORMAT);
    return stored && (add_record(stored, records) || fail_context("%s is damaged", path));
}

struct list nodes_read(const struct stack *stack, struct list *troubles)
{
    struct list records = {0}, names = {0}, unheard = {0};
    if (!stack->folder)
        return records;
    const char *folder = generation_path(stack->folder, GENERATION_NODES);
    const json_t *report = stack_read_report(stack);
    troubles = troubles ? troubles : &unheard;
    records = json_object_get(report, "nodes") ? nodes_of_report(report) : infer_records(stack, report);
    if (!fs_list(folder, &names))
        list_add(troubles, error_message());
    LIST_EACH (const char, name, &names)
        if (text_ends_with(name, ".json") && !read_record(path_join(folder, name), &records))
            list_add(troubles, error_message());
    return nodes_in_force(&records);
}

bool nodes_note(const struct stack *stack, struct node_record *record)
{
    const char *folder = generation_path(stack->folder, GENERATION_NODES);
    if (access(fs_exists(folder) ? folder : stack->folder, W_OK) != 0)
        return true;
    if (record->outcome == NODE_PASSED) {
        struct list records = nodes_read(stack, NULL);
        record->is_recovery = LIST_ANY(const struct node_record, earlier, &records, ends_failure(record, earlier));
    }
    root_share_new_files(stack->root);
    if (!fs_make_folders(folder))
        return false;
    /* Nodes alike write the same file, and their process ids, which name its temporary, may be the same too. */
    SCOPED_LOCK int lock = fs_lock(path_join(folder, ".lock"), LOCK_EXCLUSIVE, "Waiting for another node's record...");
    return lock >= 0 &&
           json_write_stored(text_format("%s/%s.json", folder, key_of(record)), record_to_json(record), NODE_FORMAT);
}
