/* What a new generation takes over of the validations of the one before it. */
#include "model/nodes.h"

/* Whether a new validation was of the same machines as an earlier one. */
static bool repeats(const struct node_record *fresh, const struct node_record *earlier)
{
    bool is_alike = devices_are_alike(&fresh->devices, &earlier->devices);
    if (fresh->outcome != NODE_PASSED || !fresh->kind != !earlier->kind)
        return false;
    if (!fresh->kind)
        return is_alike || text_equal(fresh->node, earlier->node);
    /* A kind that was found has another name once it has gained or lost a node. */
    return text_equal(fresh->kind, earlier->kind) ||
           (fresh->is_found && earlier->is_found && is_alike && text_equal(fresh->gpu_type, earlier->gpu_type) &&
            earlier->node && text_has_word(fresh->members, earlier->node));
}

/* A validation that was repeated stays known, but its drivers and rows give way to those of the new one. */
static struct list keep_records(const struct stack *earlier, const struct list *fresh)
{
    struct list records = nodes_read(earlier, NULL);
    LIST_EACH (struct node_record, record, &records) {
        if (LIST_ANY(const struct node_record, each, fresh, repeats(each, record))) {
            record->is_of_install = false;
            record->drivers = (struct list){0};
        }
    }
    return records;
}

struct list nodes_inherit_drivers(const struct stack *earlier, const struct list *fresh)
{
    struct list drivers = {0};
    LIST_EACH_IN (const struct node_record, record, keep_records(earlier, fresh))
        LIST_EACH (const char, library, &record->drivers)
            text_add_unique(&drivers, library);
    return drivers;
}

/* A cluster's kinds stay until it is next searched. Another machine stays for one generation, as it may be gone. */
static struct list keep_kinds(const struct stack *earlier, const struct list *fresh)
{
    struct list records = nodes_read(earlier, NULL), kept = {0};
    long before = node_time_now();
    LIST_EACH (const struct node_record, record, fresh)
        before = MIN(before, record->time - 1);
    LIST_EACH_IN (const struct kind_of_node, kind, node_kinds_of(&records)) {
        const struct node_record *subject = kind->subject, *latest = kind->latest;
        bool was_proved = latest && latest->outcome == NODE_PASSED;
        if (!subject->kind &&
            (!was_proved || !subject->node || LIST_ANY(const struct node_record, each, fresh, repeats(each, subject))))
            continue;
        const char *reason = latest ? text_format("generation %ld %s there, and this one was not tried",
                                                  earlier->generation, was_proved ? "was proved" : "failed")
                                    : subject->reason;
        list_add(&kept,
                 NEW_WITH(struct node_record, .time = before, .reason = reason, .kind = subject->kind,
                          .members = subject->members, .gpu_type = subject->gpu_type, .is_found = subject->is_found,
                          .wants_gpu = subject->wants_gpu, .node = subject->kind ? NULL : subject->node,
                          .devices = subject->kind ? (struct list){0} : subject->devices));
    }
    return kept;
}

static bool is_same_check(const json_t *a, const json_t *b)
{
    struct list keys = list_of("node", "package", "backend", "device", "kernel", NULL);
    return LIST_ALL(const char, key, &keys, text_equal(json_get_text(a, key), json_get_text(b, key)));
}

/* The rows of a local install name no node. They are those of the newest record of one. */
static void keep_rows(json_t *report, const json_t *earlier, const struct list *records)
{
    struct list fresh = json_get_items(report, "results"), nodes = {0};
    const char *local = NULL;
    LIST_EACH_IN (const struct node_record, record, nodes_of_report(earlier))
        local = record->is_of_install && !record->kind ? record->node : local;
    LIST_EACH (const struct node_record, record, records)
        if (record->is_of_install && record->node)
            list_add(&nodes, record->node);
    LIST_EACH_IN (json_t, row, json_get_items(earlier, "results")) {
        json_set_text(row, "node", text_or(json_get_text(row, "node"), local));
        if (text_listed(&nodes, json_field(row, "node")) &&
            !LIST_ANY(const json_t, each, &fresh, is_same_check(each, row)))
            json_array_append(json_object_get(report, "results"), row);
    }
    struct list verdicts = json_get_items(earlier, "packages");
    LIST_EACH_IN (json_t, verdict, json_get_items(report, "packages"))
        LIST_EACH (json_t, old, &verdicts)
            if (nodes.count && json_get_flag(old, "proved") &&
                text_equal(json_field(old, "name"), json_field(verdict, "name")))
                json_object_update(verdict, old);
}

json_t *nodes_inherit_report(const struct stack *earlier, bool has_same_packages, const json_t *report,
                             const struct list *fresh)
{
    json_t *stored = json_deep_copy(report);
    struct list records = has_same_packages ? keep_records(earlier, fresh) : keep_kinds(earlier, fresh), places = {0};
    if (has_same_packages) {
        keep_rows(stored, stack_read_report(earlier), &records);
        stack_inherit_marks(earlier, stored);
    }
    list_extend(&records, fresh);
    records = nodes_in_force(&records);
    nodes_put_in_report(stored, &records);
    LIST_EACH (const struct node_record, record, &records)
        if (record->is_of_install && record->kind)
            text_add_unique(&places, record->kind);
    if (places.count)
        json_object_set_new(stored, "places", json_texts(&places));
    return stored;
}

void nodes_inherit_all(const struct stack *earlier, const struct stack *stack, struct host *host, json_t *report,
                       struct list *drivers)
{
    struct list records = nodes_read(earlier, NULL), gone = {0};
    const struct node_record *here = node_record_here(stack, host, NULL, NULL);
    LIST_EACH (const struct package, package, &earlier->packages)
        if (!package_find(&stack->packages, package->name))
            list_extend(&gone, &package->opencl_drivers);
    LIST_EACH (struct node_record, record, &records) {
        record->drivers = LIST_FILTER(const char, library, &record->drivers, !text_listed(&gone, library));
        record->skipped = LIST_FILTER(const char, name, &record->skipped, package_find(&stack->packages, name));
        if (!repeats(here, record))
            LIST_EACH (const char, library, &record->drivers)
                text_add_unique(drivers, library);
    }
    nodes_put_in_report(report, &records);
    stack_inherit_marks(earlier, report);
}

void nodes_mark_validated(const struct stack *stack)
{
    LIST_EACH_IN (const struct node_record, record, nodes_read(stack, NULL))
        if (record->outcome == NODE_PASSED && record->devices.count)
            stack_mark_devices(stack, &record->devices);
}
