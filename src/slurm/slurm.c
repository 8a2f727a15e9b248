/* The jobs of one install, and the proof that their results add up to. */
#include "slurm/batch.h"

/* How long a passed validation counts for a run that goes on after another job's failure. */
enum { RESULT_SECONDS = 24 * 60 * 60 };

struct submission {
    const struct build_options *options;
    const struct stack *stack;
    const struct survey *survey;
    struct list builds;      /* struct batch_job */
    void **by_position;      /* the same, by the position of their packages */
    struct list places;      /* struct place: those that are due */
    struct list validations; /* struct batch_job, in the same order */
};

/* `work` is all that makes this job another than those of the same name before it. */
static struct batch_job *new_job(const struct submission *submission, const char *name, json_t *work,
                                 const struct list *sbatch, const struct cost *cost)
{
    const struct build_options *options = submission->options;
    struct batch_job *job = NEW(struct batch_job);
    json_t *key = json_pack("[oo]", json_text(options->root->path), work);
    struct stat status;
    /* Each member of a group has jobs and files of their own. */
    if (stat(options->root->path, &status) == 0 && status.st_uid != getuid())
        json_array_append(key, json_integer(getuid()));
    job->name = text_format("%s-%.*s", name, SHORT_HASH_DIGITS, json_hash(key));
    job->path = root_entry(options->root, ROOT_SLURM, text_format("%s.json", job->name));
    job->log = root_entry(options->root, ROOT_SLURM, text_format("%s.log", job->name));
    job->file = (struct job_file){.stack = *submission->stack,
                                  .stall = options->stall,
                                  .fresh = options->fresh,
                                  .cluster = submission->survey->cluster};
    job->sbatch = list_copy(sbatch);
    if (!cluster_fit(&submission->survey->nodes, cost, options->jobs, &job->sbatch))
        return NULL;
    text_to_number(pairs_get(&job->sbatch, "cpus"), &job->file.jobs);
    return job;
}

static bool add_build(struct submission *submission, const struct plan_item *item, const struct list *sbatch)
{
    const struct package *package = item->package;
    struct batch_job *job = new_job(submission, package->name, json_text(package->hash), sbatch, &item->cost);
    if (!job)
        return false;
    job->title = text_format("%s %s", package->name, package->version);
    job->file.item = item;
    struct list closure = package_closure(package);
    void **jobs = submission->by_position;
    job->needs = LIST_PICK(const struct package, needed, &closure, jobs[needed->position], jobs[needed->position]);
    submission->by_position[package->position] = job;
    list_add(&submission->builds, job);
    return true;
}

static bool add_validation(struct submission *submission, const struct place *place, long based_on)
{
    const json_t *packages = json_object_get(stack_to_json(submission->stack), "packages");
    json_t *work = json_pack("[oIs]", json_text(place->record.kind), (json_int_t)based_on, json_hash(packages));
    struct batch_job *job = new_job(submission, "validate", work, &place->sbatch, &validation_cost);
    if (!job)
        return false;
    job->title = text_format("validation on %s", place->record.kind);
    job->file.wants_gpu = place->record.wants_gpu;
    list_add(&submission->validations, job);
    return true;
}

static void reuse_result(struct batch_job *job, const struct kind_of_node *history)
{
    struct stat status;
    struct job_result result;
    if (stat(job_result_path(job->path), &status) != 0 || time(NULL) - status.st_mtime > RESULT_SECONDS ||
        !job_result_read(job, &result) || result.error)
        return;
    /* It has failed there since. */
    if (history->latest && history->latest->outcome == NODE_FAILED && history->latest->time > result.time)
        return;
    job->result = result;
    job->state = BATCH_PASSED;
    message_say("%s: passed on %s, in job %ld of an earlier run", job->title, result.node, result.job);
}

/* Of a job that has left a result. */
static struct node_record *record_of(const struct batch_job *job, const struct place *place)
{
    const struct job_result *result = &job->result;
    struct node_record *record = NEW_COPY(struct node_record, &place->record);
    node_record_fill(record, &job->file.stack, result->host, result->report, result->error);
    record->time = result->time ? result->time : node_time_now();
    record->node = result->node;
    record->is_of_install = !result->error;
    record->drivers = result->error ? (struct list){0} : result->drivers;
    return record;
}

/* The current stack stays, but it has the packages that the jobs have tried. */
static void note_outcome(const struct survey *survey, const struct batch_job *job, const struct place *place)
{
    const struct stack *standing = survey->standing;
    const struct job_result *result = &job->result;
    struct node_record *untried = survey_untried(survey, place);
    if ((!job->id && !result->host) || result->is_outdated)
        return;
    if (job->ending)
        untried->reason = text_format("job %ld %s", job->id, job->ending);
    bool lacks_driver =
        !result->error && !LIST_ALL(const char, library, &result->drivers, text_listed(&standing->drivers, library));
    if (lacks_driver)
        untried->reason = "its job has passed, but this generation does not name its OpenCL drivers";
    nodes_note(standing, untried);
    if (!result->host || lacks_driver)
        return;
    struct node_record *record = record_of(job, place);
    nodes_note(standing, record);
    if (!result->error)
        stack_mark_devices(standing, &record->devices);
}

/* One report of all nodes. Each row names its node. */
static json_t *merged_report(const struct submission *submission)
{
    json_t *results = json_array(), *verdicts = json_array(), *warnings = json_array();
    const struct survey *survey = submission->survey;
    struct list records = LIST_MAP(const struct place, place, &survey->places, survey_untried(survey, place));
    LIST_EACH (const struct batch_job, job, &submission->validations) {
        LIST_EACH_IN (json_t, row, json_get_items(job->result.report, "results")) {
            json_set_text(row, "node", job->result.node);
            json_array_append(results, row);
        }
        /* A package is proved if any node has proved it. */
        LIST_EACH_IN (json_t, verdict, json_get_items(job->result.report, "packages")) {
            if (verdict_index >= json_array_size(verdicts))
                json_array_append(verdicts, verdict);
            else if (json_get_flag(verdict, "proved"))
                json_array_set(verdicts, verdict_index, verdict);
        }
        json_array_extend(warnings, json_object_get(job->result.report, "warnings"));
        list_add(&records, record_of(job, submission->places.items[job_index]));
    }
    json_t *report = json_pack("{so so so}", "results", results, "packages", verdicts, "warnings", warnings);
    nodes_put_in_report(report, &records);
    return report;
}

/* The vendors folder serves every node, so it names the drivers of them all; a loader passes over those it lacks. */
static void add_nodes(const struct submission *submission, struct proof *proof)
{
    proof->drivers = drivers_of_packages(&submission->stack->packages);
    LIST_EACH (const struct batch_job, job, &submission->validations) {
        LIST_EACH (const char, library, &job->result.drivers)
            if (!drivers_include(submission->options->host, &proof->drivers, library))
                list_add(&proof->drivers, library);
        list_add(&proof->hosts, job->result.host);
    }
}

/* Downloads and restores on this machine, and adds a job for each package that is left. */
static bool add_builds(struct submission *submission, const struct plan *plan, const struct list *sbatch,
                       struct list *done)
{
    struct build_options local = *submission->options;
    local.runs_no_steps = true;
    if (!build_packages(&plan->items, &local, done))
        return false;
    struct list left = LIST_PICK(const struct build_result, result, done, result->is_left, result->package);
    return LIST_ALL(const struct plan_item, item, &plan->items,
                    !list_holds(&left, item->package) || add_build(submission, item, sbatch));
}

/* sinfo does not tell a node's instruction sets, so a mismatch shows only after the build. */
static void warn_of_native_builds(const struct submission *submission)
{
    const struct list *places = &submission->places;
    struct list native = LIST_PICK(const struct batch_job, job, &submission->builds,
                                   LIST_FIND(struct fact, &job->file.item->package->facts, kind, "cpu"), job->title);
    if (native.count && places->count > 1 && LIST_ANY(const struct place, place, places, place->record.is_found))
        message_warn("building %s for this machine's CPU, which fails on a node with fewer instruction sets\n"
                     "--cpu x86-64-v3, or the level that all nodes reach, gives one build for them all.",
                     text_join(&native, ", "));
}

static void tell_how_to_leave_out(const struct submission *submission)
{
    struct list nodes = {0};
    LIST_EACH (const struct batch_job, job, &submission->validations) {
        const struct place *place = submission->places.items[job_index];
        if (place->record.is_found && job->state == BATCH_FAILED &&
            !LIST_ANY(const struct batch_job, build, &job->needs, build->state != BATCH_PASSED))
            list_extend(&nodes, &place->nodes);
    }
    struct list names = cluster_node_names(&nodes), ranges = hostlist_ranges(&names);
    if (ranges.count && error_code() != ERROR_OUTDATED)
        error_append("If the stack is not meant for those nodes, leave them out with --slurm %s",
                     text_quote(text_format("exclude=%s", text_join(&ranges, ","))));
}

bool slurm_run(const struct slurm_request *request, const struct build_options *options, const struct plan *plan,
               const struct stack *stack, long based_on, struct list *done, struct proof *proof)
{
    struct survey *survey = request->survey;
    struct submission submission = {.options = options,
                                    .stack = stack,
                                    .survey = survey,
                                    .by_position = arena_alloc(plan->items.count * sizeof(void *))};
    /* No generation is made without a validation of its own. */
    if (!survey_read_cluster(request) || (!survey_has_work(survey) && !survey_choose(survey, true)))
        return false;
    submission.places = LIST_FILTER(const struct place, place, &survey->places, place->is_due);
    if (!submission.places.count)
        return fail("no kind of node takes a validation job\n"
                    "Give an account or QOS that may use one with --slurm, or describe a job with --validate-on.");
    if (!LIST_ALL(const struct place, place, &submission.places, add_validation(&submission, place, based_on)) ||
        !add_builds(&submission, plan, &request->build, done))
        return false;
    LIST_EACH (struct batch_job, job, &submission.validations) {
        struct kind_of_node history = survey_history_of(survey, submission.places.items[job_index]);
        job->needs = submission.builds;
        if (!plan_has_work(plan))
            reuse_result(job, &history);
    }
    warn_of_native_builds(&submission);
    struct list jobs = list_join(&submission.builds, &submission.validations);
    bool passed = batch_run(&jobs, options->keep_going);
    LIST_EACH (struct build_result, result, done) {
        const struct batch_job *job = submission.by_position[result->package->position];
        result->action = job && job->result.was_kept ? ACTION_KEEP : result->action;
    }
    if (passed) {
        proof->report = merged_report(&submission);
        add_nodes(&submission, proof);
    } else if (survey->standing) {
        LIST_EACH (const struct batch_job, job, &submission.validations)
            QUIETLY(note_outcome(survey, job, submission.places.items[job_index]));
    }
    if (!passed)
        tell_how_to_leave_out(&submission);
    return passed;
}
