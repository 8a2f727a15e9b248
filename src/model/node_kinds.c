/* Which records are of one kind of node, and what they say of it. */
#include "model/nodes.h"

static bool counts_for_machine(const struct node_record *record, const struct node_record *subject)
{
    return !record->kind && (record == subject || devices_are_alike(&record->devices, &subject->devices) ||
                             (record->outcome == NODE_FAILED && text_equal(record->node, subject->node)));
}

/* A kind that was found takes in every job on its nodes; one that a user described, only its own. */
static bool job_counts(const struct node_record *record, const struct node_record *subject)
{
    return text_equal(record->kind, subject->kind) ||
           (subject->is_found && record->kind && record->node && text_has_word(subject->members, record->node) &&
            (record->wants_gpu || !subject->wants_gpu) &&
            (!subject->gpu_type || text_equal(record->gpu_type, subject->gpu_type)));
}

/* For a validation outside a job. `sample` is a job's pass on that kind, or NULL. */
static bool visit_counts(const struct node_record *record, const struct node_record *subject,
                         const struct node_record *sample)
{
    bool is_alike = sample && devices_are_alike(&record->devices, &sample->devices);
    bool is_member = record->node && (text_has_word(subject->members, record->node) ||
                                      (!subject->members && text_equal(subject->node, record->node)));
    if (!is_member)
        return is_alike && !subject->members;
    if (record->outcome == NODE_FAILED || is_alike)
        return true;
    /* On a GPU node without its GPU, every GPU kernel is skipped. */
    return !sample && !subject->gpu_type && (record->has_gpu || !subject->wants_gpu);
}

struct kind_of_node node_kind_of(const struct list *records, const struct node_record *subject)
{
    struct kind_of_node kind = {.subject = subject};
    const struct node_record *sample = NULL;
    LIST_EACH (const struct node_record, record, records)
        if (record->outcome == NODE_PASSED && record->devices.count && job_counts(record, subject))
            sample = record;
    LIST_EACH (const struct node_record, record, records) {
        bool counts = !subject->kind ? counts_for_machine(record, subject)
                      : record->kind ? job_counts(record, subject)
                                     : visit_counts(record, subject, sample);
        if (counts && record->outcome != NODE_UNTRIED) {
            list_add(&kind.records, record);
            kind.latest = record;
        }
    }
    return kind;
}

bool node_kind_is_settled(const struct kind_of_node *kind)
{
    return kind->latest && kind->latest->outcome == NODE_PASSED &&
           LIST_ANY(const struct node_record, record, &kind->records, record->is_of_install);
}

static bool shows(const struct kind_of_node *kind, const struct node_record *record)
{
    if (record->kind && text_equal(record->kind, kind->subject->kind))
        return true;
    return list_holds(&kind->records, record) ||
           (!record->kind && !kind->subject->kind && devices_are_alike(&record->devices, &kind->subject->devices));
}

static int rank_of(const struct node_record *record)
{
    return record->is_found ? 0 : record->kind ? 1 : record->outcome == NODE_PASSED ? 2 : 3;
}

/* Found kinds first, then those that were asked for, then other machines; of each, the newest description first. */
static int by_authority(const void *a, const void *b)
{
    const struct node_record *first = a, *second = b;
    return rank_of(first) != rank_of(second) ? COMPARE(rank_of(first), rank_of(second))
                                             : COMPARE(second->time, first->time);
}

struct list node_kinds_of(const struct list *records)
{
    struct list subjects = list_copy(records), kinds = {0}, unclaimed = list_copy(records);
    list_sort(&subjects, by_authority);
    LIST_EACH (const struct node_record, subject, &subjects) {
        if (LIST_ANY(const struct kind_of_node, known, &kinds, shows(known, subject)))
            continue;
        struct kind_of_node kind = node_kind_of(subject->kind ? records : &unclaimed, subject);
        bool is_repeat = kind.latest && LIST_ANY(const struct kind_of_node, known, &kinds,
                                                 known->subject->is_found &&shows(known, kind.latest));
        if (!is_repeat)
            list_add(&kinds, NEW_COPY(struct kind_of_node, &kind));
        unclaimed = LIST_FILTER(const struct node_record, record, &unclaimed, !list_holds(&kind.records, record));
    }
    return kinds;
}

static const char *date_of(const struct node_record *record)
{
    char date[32];
    const struct tm *parts = gmtime(&(time_t){record->time / 1000});
    return record->time && parts && strftime(date, sizeof date, "%FT%TZ", parts) ? text_copy(date) : NULL;
}

static json_t *validation_to_json(const struct node_record *record)
{
    const struct list *devices = &record->devices;
    json_t *entry = JSON_TEXTS({"node", record->node}, {"cpu", pairs_get(devices, "CPU")},
                               {"gpus", devices_gpus(devices)}, {"driver", devices_driver(devices)},
                               {"date", record->outcome == NODE_UNTRIED ? NULL : date_of(record)},
                               {"reason", text_or(record->reason, "")});
    json_object_set_new(entry, "devices", json_pairs(devices));
    return entry;
}

/* The newest pass with each other driver than the one that the kind is shown with. */
static struct list other_passes(const struct kind_of_node *kind)
{
    struct list passes = {0}, seen = {0};
    for (size_t i = kind->records.count; i-- > 0;) {
        const struct node_record *record = kind->records.items[i];
        const char *driver = devices_driver(&record->devices);
        if (record->outcome != NODE_PASSED || !driver || text_listed(&seen, driver))
            continue;
        list_add(&seen, driver);
        if (record != kind->latest)
            list_add(&passes, record);
    }
    return passes;
}

static json_t *kind_to_json(const struct stack *stack, const struct kind_of_node *kind, bool is_here)
{
    const struct node_record *subject = kind->subject, *shown = kind->latest ? kind->latest : subject;
    struct list passes = other_passes(kind), members = text_split(subject->members, " ");
    struct list failures = LIST_FILTER(const struct node_record, each, &kind->records, each->outcome == NODE_FAILED);
    bool is_idle =
        shown->skipped.count && LIST_ALL(const struct package, package, &stack->packages,
                                         !package->checks.count || text_listed(&shown->skipped, package->name));
    json_t *entry = validation_to_json(shown);
    json_set_text(entry, "kind",
                  subject->kind   ? subject->kind
                  : subject->node ? text_format("like %s", subject->node)
                  : is_here       ? "this machine"
                                  : "the installing machine");
    json_set_text(entry, "state",
                  shown->outcome == NODE_FAILED               ? "failed"
                  : shown->outcome == NODE_PASSED && !is_idle ? "proved"
                                                              : "unproved");
    if (is_idle)
        json_set_text(entry, "reason", "none of the stack's kernels can run there");
    json_object_update(
        entry, json_pack("{so so sb sb so so}", "members", json_texts(&members), "skipped", json_texts(&shown->skipped),
                         "gpu_used", shown->used_gpu, "here", is_here, "failures",
                         JSON_MAP(const struct node_record, each, &failures, validation_to_json(each)), "other_drivers",
                         JSON_MAP(const struct node_record, each, &passes, validation_to_json(each))));
    return entry;
}

static int by_kind(const void *a, const void *b)
{
    return strcmp(json_field(a, "kind"), json_field(b, "kind"));
}

struct list node_kinds_describe(const struct stack *stack, struct host *host, struct list *troubles)
{
    struct list records = nodes_read(stack, troubles), entries = {0};
    if (!stack->folder)
        return entries;
    struct node_record here = {.outcome = NODE_PASSED, .node = node_name_here(), .devices = stack_devices_of(host)};
    /* A mark of an earlier release, or one in the user's cache, can be understood only on devices like its own. */
    if (!LIST_ANY(const struct node_record, record, &records,
                  record->outcome != NODE_UNTRIED && devices_are_alike(&record->devices, &here.devices)) &&
        stack_is_validated_here(stack, host))
        list_add(&records, &here);
    LIST_EACH_IN (const struct kind_of_node, kind, node_kinds_of(&records)) {
        const struct node_record *subject = kind->subject, *shown = kind->latest ? kind->latest : subject;
        bool is_here = subject->members ? text_has_word(subject->members, here.node)
                                        : devices_are_alike(&shown->devices, &here.devices);
        list_add(&entries, kind_to_json(stack, kind, is_here));
    }
    list_sort(&entries, by_kind);
    return entries;
}
