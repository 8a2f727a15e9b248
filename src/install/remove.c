#include "install/install.h"
#include "model/nodes.h"
#include "store/generation.h"
#include "store/store.h"

/* The packages that stay: those asked for by name, less the removed ones, and all that they need. */
static bool keep_the_rest(const struct stack *old, const struct list *removed, struct stack *new)
{
    struct list needed = {0};
    LIST_EACH (const struct pair, spec, &old->specs) {
        const struct package *package = package_find(&old->packages, spec->name);
        if (!package || list_holds(removed, package))
            continue;
        struct list closure = package_closure(package);
        LIST_EACH (const struct package, unwanted, removed)
            if (list_holds(&closure, unwanted))
                return fail("%s needs %s\nRemove both, or install %s with options that do without it.", package->name,
                            unwanted->name, package->name);
        list_add(&new->specs, spec);
        list_add(&needed, package);
        list_extend(&needed, &closure);
    }
    new->packages = LIST_FILTER(const struct package, package, &old->packages, list_holds(&needed, package));
    LIST_EACH (const struct pair, option, &old->options) {
        const struct package *owner = package_find(&old->packages, text_before(option->name, "."));
        if (!owner || list_holds(&needed, owner))
            list_add(&new->options, option);
    }
    return true;
}

/* What stays was proved as it is, and a broken package must not keep another from being removed. */
static json_t *report_without(const json_t *earlier, const struct list *gone)
{
    static const struct pair members[] = {{"results", "package"}, {"packages", "name"}};
    json_t *report = json_pack("{s[]}", "warnings");
    for (size_t i = 0; i < COUNT_OF(members); i++) {
        struct list rows = json_get_items(earlier, members[i].name);
        rows = LIST_FILTER(json_t, row, &rows, !text_listed(gone, json_get_text(row, members[i].value)));
        json_object_set_new(report, members[i].name, json_items(rows));
    }
    return report;
}

bool install_remove(const struct stack *current, struct host *host, const struct list *names, struct stack *stack,
                    struct list *gone)
{
    struct list removed = {0}, damage;
    json_t *report;
    if (!generation_inspect(current, &damage) || !stack_find_report(current, &report))
        return false;
    /* Nothing is validated here, so a copy with a new checksum would hide the damage. */
    if (current->is_altered)
        return fail("the current generation is damaged: %s\nRun 'rebuild' first.", inspection_summary(&damage));
    if (!package_require_all(&current->packages, names, &removed))
        return false;
    *stack = (struct stack){
        .root = current->root, .reason = text_format("remove %s", text_join(names, " ")), .devices = current->devices};
    if (!keep_the_rest(current, &removed, stack))
        return false;
    *gone = LIST_PICK(const struct package, old, &current->packages, !list_holds(&stack->packages, old), old->name);
    struct list drivers = drivers_of_generation(&stack->packages, host);
    report = report_without(report, gone);
    nodes_inherit_all(current, stack, host, report, &drivers);
    if (!root_create(stack->root) || !store_reserve(stack->root, &stack->packages) ||
        !generation_stage(stack, &drivers) || !generation_activate(stack, report, current->generation))
        return false;
    nodes_mark_validated(stack);
    return true;
}
