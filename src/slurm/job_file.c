/* Job files and results. */
#include "slurm/batch.h"

enum { JOB_FORMAT = 1 };

static bool is_builder(const char *name)
{
    return text_has_word("make ninja", name);
}

#define THIS struct step
static JSON_LAYOUT(step_layout, {MEMBER(TEXT, name)}, {MEMBER(TEXT, directory)}, {MEMBER_AS("run", TEXTS, arguments)},
                   {MEMBER(TEXTS, probe)}, {MEMBER(TEXTS, if_probe_fails)}, {MEMBER(NUMBER, timeout)},
                   {OPTIONAL(TEXT, builder), .is_valid = is_builder},
                   {MEMBER(MANY, environment), .layout = &env_change_layout});
#undef THIS
#define THIS struct written_file
static JSON_LAYOUT(file_layout, {MEMBER(TEXT, path)}, {MEMBER(TEXT, text)}, {MEMBER(FLAG, executable)});
#undef THIS
#define THIS struct plan_item
static JSON_LAYOUT(item_layout, {MEMBER_AS("compile_mb", NUMBER, cost.compile_mb)},
                   {MEMBER_AS("link_mb", NUMBER, cost.link_mb)}, {MEMBER(MANY, steps), .layout = &step_layout},
                   {MEMBER(MANY, files), .layout = &file_layout});
#undef THIS
#define THIS struct job_file
static JSON_LAYOUT(job_layout, {MEMBER(NUMBER, jobs)}, {MEMBER(NUMBER, stall)}, {MEMBER(FLAG, fresh)},
                   {MEMBER_AS("gpu", FLAG, wants_gpu)}, {OPTIONAL(TEXT, cluster)},
                   {MEMBER_AS("build", ONE, item), .layout = &item_layout, .is_optional = true});
#undef THIS
#define THIS struct job_result
static JSON_LAYOUT(result_layout, {MEMBER(NUMBER, job)}, {OPTIONAL(TEXT, error)}, {MEMBER(TEXT, node)},
                   {MEMBER(TEXTS, drivers)}, {OPTIONAL(FLAG, is_outdated)}, {OPTIONAL(FLAG, was_kept)},
                   {OPTIONAL(NUMBER, time)});

bool job_file_write(const struct job_file *file, const char *path)
{
    SCOPED_ARENA;
    json_t *content = json_from_struct(&job_layout, file), *build = json_object_get(content, "build");
    json_set_text(content, "root", file->stack.root->path);
    json_set_text(content, "stack_name", file->stack.root->stack);
    json_object_set_new(content, "stack", stack_to_json(&file->stack));
    if (file->item)
        json_set_text(build, "name", file->item->package->name);
    const json_t *stored =
        json_pack("{si ss so}", "format", JOB_FORMAT, "checksum", json_hash(content), "order", content);
    return fs_write_atomic(path, json_to_text(stored), 0600);
}

/* Adds what the layout cannot read. */
static bool complete_item(const json_t *build, const struct stack *stack, struct plan_item *item)
{
    item->package = package_find(&stack->packages, json_get_text(build, "name"));
    LIST_EACH (const struct step, step, &item->steps)
        if (!step->arguments.count)
            return fail_with(ERROR_DAMAGED, "the step '%s' has no command", step->name);
    return item->package || fail_with(ERROR_DAMAGED, "the package to build is not in its stack");
}

bool job_file_read(const char *path, struct job_file *file)
{
    const json_t *stored = json_read_stored(path, JOB_FORMAT), *content = json_object_get(stored, "order");
    const char *root = json_get_text(content, "root");
    if (!stored)
        return false;
    if (!root || *root != '/' || !text_equal(json_get_text(stored, "checksum"), json_hash(content)))
        return fail_with(ERROR_DAMAGED, "%s is damaged, or no job file\n'install --executor slurm' writes a new one.",
                         path);
    *file = (struct job_file){
        .stack.root = root_with_stack(root_at(root), text_or(json_get_text(content, "stack_name"), DEFAULT_STACK))};
    if (!stack_from_json(json_object_get(content, "stack"), path, &file->stack))
        return false;
    return (json_to_struct(&job_layout, content, file) &&
            (!file->item ||
             complete_item(json_object_get(content, "build"), &file->stack, (struct plan_item *)file->item))) ||
           fail_context("%s is damaged", path);
}

const char *job_result_path(const char *job_path)
{
    return text_format("%s.result", job_path);
}

bool job_result_write(const struct job_result *result, const char *job_path)
{
    json_t *stored = host_record_devices(result->host);
    json_object_update(stored, json_from_struct(&result_layout, result));
    if (result->report)
        json_object_set(stored, "report", result->report);
    return json_write_stored(job_result_path(job_path), stored, JOB_FORMAT);
}

bool job_result_read(const struct batch_job *job, struct job_result *result)
{
    const char *path = job_result_path(job->path);
    json_t *stored = json_read_stored(path, JOB_FORMAT);
    *result = (struct job_result){.report = json_object_get(stored, "report")};
    if (!stored || !(result->host = host_from_recording(stored, path)))
        return false;
    if (!json_to_struct(&result_layout, stored, result))
        return fail_context("%s is damaged", path);
    return result->error || job->file.item ||
           json_unpack(result->report, "{s[] s[] s[]}", "results", "packages", "warnings") == 0 ||
           fail_with(ERROR_DAMAGED, "%s is damaged: it has no report", path);
}

bool job_files_remove(const struct batch_job *job)
{
    const char *result = job_result_path(job->path);
    return json_is_replaceable(job->path, JOB_FORMAT) && json_is_replaceable(result, JOB_FORMAT) && fs_remove(result) &&
           fs_remove(job->log);
}
