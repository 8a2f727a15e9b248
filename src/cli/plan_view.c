#include "cli/cli.h"

static const char *const action_names[] = {
    [ACTION_BUILD] = "build", [ACTION_RESTORE] = "restore", [ACTION_KEEP] = "keep"};

const char *package_label(const struct package *package)
{
    return *package->provider ? text_format("%s (%s)", package->version, package->provider) : package->version;
}

const char *package_options_text(const struct package *package)
{
    struct list words =
        LIST_PICK(struct pair, set, &package->options, *set->value, text_format("%s=%s", set->name, set->value));
    return text_join(&words, " ");
}

json_t *package_summary_json(const struct package *package)
{
    struct list depends = package_names(&package->depends);
    return json_pack("{ss ss ss ss so ss so sb sb sb so so}", "name", package->name, "version", package->version,
                     "provider", package->provider, "proof", package->proof, "prefix", json_text(package->prefix),
                     "hash", package->hash, "license", json_text(package->license), "proprietary", package->proprietary,
                     "external", package->external, "tool", package->is_tool, "options", json_pairs(&package->options),
                     "depends", json_texts(&depends));
}

struct volume {
    uint64_t bytes;
    bool is_partly_unknown;
};

static void add_download(struct volume *sum, const struct intent *intent, const struct plan_item *item)
{
    LIST_EACH (const struct input, input, &item->package->inputs) {
        if (item->action != ACTION_BUILD || source_is_local(&intent->sources, input->source))
            continue;
        sum->bytes += (uint64_t)input->source->size;
        sum->is_partly_unknown = sum->is_partly_unknown || !input->source->size;
    }
}

static const char *download_text(struct volume download)
{
    if (!download.bytes)
        return download.is_partly_unknown ? "unknown" : "-";
    return text_format("%s%s", download.is_partly_unknown ? "over " : "", text_size(download.bytes));
}

static struct cost cost_of(const struct plan_item *item)
{
    return item->action == ACTION_BUILD ? item->cost : (struct cost){0};
}

static const char *time_text(long cpu_seconds, long jobs)
{
    return cpu_seconds ? text_format("~%s", text_duration((double)cpu_seconds / (double)jobs)) : "-";
}

static const char *disk_text(long disk_mb)
{
    return disk_mb ? text_size((uint64_t)disk_mb * 1000000) : "-";
}

static long jobs_or_default(const struct plan *plan, long jobs)
{
    return jobs ? jobs : build_default_jobs(&plan->items);
}

struct list plan_notes(const struct intent *intent, const struct plan *plan)
{
    struct list notes = list_copy(&plan->notes);
    LIST_EACH (const struct package, was, &intent->current.packages) {
        const struct package *now = package_find(&plan->packages, was->name);
        if (!now)
            list_add(&notes, text_format("%s: %s leaves the stack", was->name, was->version));
        else if (!text_equal(was->version, now->version))
            list_add(&notes, text_format("%s: %s replaces %s", was->name, now->version, was->version));
    }
    return notes;
}

/* What the builds of a plan use (struct tool_use), each once. */
static struct list tools_of(const struct plan *plan)
{
    struct list tools = {0};
    LIST_EACH (const struct plan_item, item, &plan->items)
        LIST_EACH (const struct tool_use, use, &item->tools)
            if (item->action == ACTION_BUILD &&
                !LIST_ANY(const struct tool_use, old, &tools,
                          old->origin == use->origin && text_equal(old->name, use->name)))
                list_add(&tools, use);
    return tools;
}

static struct volume private_download(const struct intent *intent, const struct plan *plan, const struct tool_use *use)
{
    struct volume download = {0};
    if (use->origin == FROM_PRIVATE)
        add_download(&download, intent, plan_item_of(plan, package_find(&plan->packages, use->place)));
    return download;
}

static void print_tools(const struct intent *intent, const struct plan *plan, FILE *stream)
{
    static const char *const headings[] = {[FROM_HOST] = "Tools from this host",
                                           [FROM_DISTRIBUTION] = "Tools from the distribution",
                                           [FROM_PRIVATE] = "Private tools"};
    for (size_t origin = 0; origin < COUNT_OF(headings); origin++) {
        struct list names = {0};
        LIST_EACH_IN (const struct tool_use, use, tools_of(plan)) {
            uint64_t bytes = private_download(intent, plan, use).bytes;
            if (use->origin == origin)
                text_add_unique(&names, origin == FROM_HOST ? use->name
                                        : bytes             ? text_format("%s (%s)", use->place, text_size(bytes))
                                                            : use->place);
        }
        if (names.count)
            message_print(stream, "%s: %s\n", headings[origin], text_join(&names, ", "));
    }
}

static void print_notes(const struct intent *intent, const struct plan *plan, FILE *stream)
{
    bool has_pinned = false;
    LIST_EACH (const struct plan_item, item, &plan->items) {
        const struct package *package = item->package;
        if (item->action == ACTION_KEEP)
            continue;
        LIST_EACH_IN (const char, note, intent->asked->verbose ? list_join(&item->notes, &item->details) : item->notes)
            message_print(stream, "%s: %s\n", package->name, note);
        if (package->proprietary)
            message_print(stream, "%s: proprietary, under the licence %s\n", package->name,
                          text_or(package->license, "of its vendor"));
        has_pinned = has_pinned || (text_equal(package->proof, "pinned") && package->recipe_origin == ORIGIN_SHIPPED &&
                                    !package->external);
    }
    LIST_EACH_IN (const char, note, plan_notes(intent, plan))
        message_print(stream, "%s\n", note);
    if (has_pinned)
        fputs("pinned: written from upstream's published files, and not yet built by accelstack's authors\n", stream);
}

void plan_print(const struct intent *intent, const struct plan *plan, long jobs, FILE *stream)
{
    struct table table = {0};
    struct volume total = {0};
    struct cost sum = {0};
    jobs = jobs_or_default(plan, jobs);
    table_add(&table, "PACKAGE", "VERSION", "PROOF", "ACTION", "DOWNLOAD", "TIME", "DISK", "OPTIONS", NULL);
    LIST_EACH (const struct plan_item, item, &plan->items) {
        const struct package *package = item->package;
        struct volume own = {0};
        struct cost cost = cost_of(item);
        add_download(&own, intent, item);
        add_download(&total, intent, item);
        sum.cpu_seconds += cost.cpu_seconds;
        sum.disk_mb += cost.disk_mb;
        table_add(&table, package->name, package_label(package), package->proof,
                  package->external && item->action == ACTION_BUILD ? "use" : action_names[item->action],
                  download_text(own), time_text(cost.cpu_seconds, jobs), disk_text(cost.disk_mb),
                  package_options_text(package), NULL);
    }
    if (sum.cpu_seconds || total.bytes)
        table_add(&table, "total", "", "", text_format("%ld job%s", jobs, jobs == 1 ? "" : "s"), download_text(total),
                  time_text(sum.cpu_seconds, jobs), disk_text(sum.disk_mb), NULL);
    table_print(&table, stream);
    if (intent->request.cpu)
        fprintf(stream, "For the CPU %s, and every machine that reaches it\n", intent->request.cpu->name);
    print_tools(intent, plan, stream);
    print_notes(intent, plan, stream);
}

void plan_print_gpus(const struct intent *intent, const struct plan *plan)
{
    LIST_EACH_IN (const struct gpu_use, use, plan_gpu_uses(intent, plan)) {
        const char *gpu = text_format("%sGPU %zu, %s", use_index ? "" : "\n", use_index, use->gpu->name);
        if (use->reason)
            message_print(stdout, "%s: %s: %s. %s\n", gpu, message_paint(stdout, COLOUR_YELLOW, "not used"),
                          use->reason, use->fix);
        else
            message_print(stdout, "%s: used by %s\n", gpu, text_join(&use->packages, ", "));
    }
}

static struct list with_jobs(const struct list *arguments, long jobs)
{
    return arguments_with_jobs(arguments, text_format("%ld", jobs), text_format("%ld", jobs));
}

static const char *command_text(const struct list *arguments, long jobs)
{
    struct list shown = with_jobs(arguments, jobs);
    return text_command(&shown);
}

static void print_step(const struct step *step, long jobs)
{
    message_print(stdout, "# %s, in %s\n", step->name, step->directory);
    if (step->probe.count)
        message_print(stdout, "# if this fails: %s\n# then these are added: %s\n", command_text(&step->probe, jobs),
                      command_text(&step->if_probe_fails, jobs));
    LIST_EACH (const struct env_change, change, &step->environment) {
        struct list value = list_of(change->value, NULL);
        message_print(stdout, "%s=%s%s ", change->name, command_text(&value, jobs),
                      change->prepend ? text_format(":\"$%s\"", change->name) : "");
    }
    message_print(stdout, "%s\n", command_text(&step->arguments, jobs));
}

void plan_print_commands(const struct plan *plan, long jobs)
{
    LIST_EACH (const struct plan_item, item, &plan->items) {
        const struct package *package = item->package;
        if (item->action != ACTION_BUILD || package->external)
            continue;
        message_print(stdout, "\n## %s %s\n", package->name, package_label(package));
        LIST_EACH (const struct pair, patch, &item->package->patches)
            message_print(stdout, "# patch %s\n", patch->name);
        LIST_EACH (const struct written_file, file, &item->files)
            message_print(stdout, "# write %s\n", file->path);
        LIST_EACH (const struct step, step, &item->steps)
            print_step(step, jobs_or_default(plan, jobs));
    }
}

static json_t *planned_package_json(const struct intent *intent, const struct plan_item *item, const struct list *built,
                                    long jobs)
{
    const struct build_result *done =
        LIST_FIRST(const struct build_result, each, built, each->package == item->package);
    enum action action = done ? done->action : item->action;
    json_t *result = package_summary_json(item->package), *steps = json_array(), *sources = json_object();
    struct volume download = {0};
    add_download(&download, intent, item);
    LIST_EACH (const struct step, step, &item->steps) {
        struct list arguments = with_jobs(&step->arguments, jobs);
        json_array_append_new(steps, json_texts(&arguments));
    }
    LIST_EACH (const struct input, input, &item->package->inputs)
        json_set_text(sources, input->name, input->source->sha256);
    struct list patches = LIST_MAP(const struct pair, patch, &item->package->patches, patch->name);
    struct list notes = list_join(&item->notes, &item->details);
    json_object_update(result,
                       json_pack("{ss so so so so sI sI sI}", "action", action_names[action], "steps", steps, "sources",
                                 sources, "patches", json_texts(&patches), "notes", json_texts(&notes),
                                 "download_bytes", (json_int_t)download.bytes, "cpu_seconds",
                                 (json_int_t)cost_of(item).cpu_seconds, "disk_mb", (json_int_t)cost_of(item).disk_mb));
    return result;
}

static json_t *tool_json(const struct intent *intent, const struct plan *plan, const struct tool_use *use)
{
    static const char *const origins[] = {
        [FROM_HOST] = "host", [FROM_DISTRIBUTION] = "distribution", [FROM_PRIVATE] = "private"};
    return json_pack("{so ss so sI}", "name", json_text(use->name), "from", origins[use->origin], "where",
                     json_text(use->place), "download_bytes", (json_int_t)private_download(intent, plan, use).bytes);
}

static json_t *gpu_use_json(const struct gpu_use *use)
{
    return json_pack("{ss so sb so so so}", "vendor", use->gpu->vendor, "name", json_text(use->gpu->name), "used",
                     !use->reason, "packages", json_texts(&use->packages), "reason", json_text(use->reason), "fix",
                     json_text(use->fix));
}

json_t *plan_to_json(const struct intent *intent, const struct plan *plan, const struct list *built, long jobs)
{
    struct list notes = plan_notes(intent, plan);
    jobs = jobs_or_default(plan, jobs);
    struct missing_summary summary = plan_missing(plan, intent->asked->host);
    struct list missing = text_split(summary.report, "\n"), uses = plan_gpu_uses(intent, plan), tools = tools_of(plan);
    json_t *packages =
        JSON_MAP(const struct plan_item, item, &plan->items, planned_package_json(intent, item, built, jobs));
    return json_pack(
        "{ss so so so so sI so so}", "cpu", cpu_target_variable(intent->request.cpu, intent->asked->host, "name"),
        "packages", packages, "tools", JSON_MAP(struct tool_use, use, &tools, tool_json(intent, plan, use)), "gpus",
        JSON_MAP(struct gpu_use, use, &uses, gpu_use_json(use)), "notes", json_texts(&notes), "jobs", (json_int_t)jobs,
        "missing", json_texts(&missing), "system_packages", json_texts(&summary.packages));
}
