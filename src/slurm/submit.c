/* Putting jobs in the queue, and taking them out. */
#include "slurm/batch.h"
#include "store/store.h"

static const char *queue_name(const struct batch_job *job)
{
    return text_format("accelstack-%s", job->name);
}

static const struct queue_entry *find_in(const struct list *queue, const struct batch_job *job)
{
    return LIST_FIRST(const struct queue_entry, entry, queue,
                      text_equal(entry->name, queue_name(job)) && batch_is_live(job, entry));
}

/* An earlier run may have sent it to another cluster. Its job file says so, and that cluster may be gone since. */
static const struct queue_entry *find_live(const struct list *queue, const struct batch_job *job)
{
    const struct queue_entry *live = find_in(queue, job);
    struct job_file earlier;
    struct list other = {0};
    if (!live)
        QUIETLY(job_file_read(job->path, &earlier) && !text_equal(earlier.cluster, job->file.cluster) &&
                cluster_read_queue(earlier.cluster, &other));
    return live ? live : find_in(&other, job);
}

/* Slurm expands '%' in the path of a log, unless the path has a backslash: then it takes backslashes as escapes. */
static const char *as_log_pattern(const char *path)
{
    return strchr(path, '\\') ? text_replace(path, "\\", "\\\\") : text_replace(path, "%", "%%");
}

static struct list sbatch_arguments(const struct batch_job *job)
{
    const char *log = as_log_pattern(job->log);
    struct list options =
        list_of(text_format("--job-name=%s", queue_name(job)), text_format("--chdir=%s", path_parent(job->path)),
                text_format("--output=%s", log), text_format("--error=%s", log), "--open-mode=append", "--nodes=1",
                "--ntasks=1", "--export=ALL", "--kill-on-invalid-dep=yes", NULL);
    struct list chosen = sbatch_options_arguments(&job->sbatch), after = list_of("--dependency=afterok", NULL);
    list_extend(&options, &chosen);
    LIST_EACH (const struct batch_job, needed, &job->needs)
        list_add(&after, text_format("%ld", needed->id));
    if (job->needs.count)
        list_add(&options, text_join(&after, ":"));
    return options;
}

static bool submit_one(struct batch_job *job, const struct list *queue)
{
    const struct queue_entry *live = find_live(queue, job);
    /* If a job that it needs was submitted anew, the one in the queue waits for a job that has failed. */
    if (live && LIST_ALL(const struct batch_job, needed, &job->needs, needed->is_adopted)) {
        job->id = live->id;
        job->file.cluster = live->cluster;
        job->is_adopted = true;
        message_say("%s: going on with job %ld of an earlier run", job->title, job->id);
        return true;
    }
    const struct stack *stack = &job->file.stack;
    /* A job can wait only for those of its own cluster. */
    if (job->needs.count)
        job->file.cluster = ((const struct batch_job *)job->needs.items[0])->file.cluster;
    struct list doomed = list_of(live ? text_format("%ld", live->id) : NULL, NULL), options = sbatch_arguments(job);
    struct list command = list_of(path_of_program(), "--root", stack->root->path, "slurm-job", job->path, NULL);
    if (!job_files_remove(job) || (live && !cluster_cancel(live->cluster, &doomed)) ||
        !job_file_write(&job->file, job->path) || !store_reserve_for_job(stack->root, job->name, &stack->packages))
        return false;
    const char *cluster = job->file.cluster;
    job->id = cluster_submit(&job->file.cluster, &options, &command);
    if (!job->id)
        return fail_context("%s: cannot submit a job with %s", job->title, sbatch_options_describe(&job->sbatch));
    message_say("%s: submitted job %ld%s%s with %s", job->title, job->id, job->file.cluster ? " to " : "",
                text_or(job->file.cluster, ""), sbatch_options_describe(&job->sbatch));
    job->state = BATCH_SUBMITTED;
    LIST_EACH (const struct batch_job, needed, &job->needs)
        if (needed->file.cluster && !text_equal(needed->file.cluster, job->file.cluster))
            return fail("%s has gone to another cluster than %s, and so cannot wait for it\n"
                        "Choose partitions of one cluster, or name the cluster in SLURM_CLUSTERS.",
                        job->title, needed->title);
    return text_equal(cluster, job->file.cluster) || job_file_write(&job->file, job->path);
}

bool batch_submit(const struct list *jobs)
{
    const struct batch_job *first = jobs->items[0];
    const char *folder = path_parent(first->path);
    if (!fs_make_folders(folder))
        return false;
    SCOPED_FD int lock =
        fs_lock(path_join(folder, ".lock"), LOCK_EXCLUSIVE, "Waiting for another accelstack to submit...");
    struct list queue = {0};
    if (lock < 0 || !cluster_read_queue(first->file.cluster, &queue))
        return false;
    LIST_EACH (struct batch_job, job, jobs) {
        if (job->state == BATCH_NEW && !submit_one(job, &queue))
            return false;
        job->state = job->state == BATCH_NEW ? BATCH_SUBMITTED : job->state;
    }
    return true;
}

struct list batch_one_per_cluster(const struct list *jobs)
{
    struct list chosen = {0};
    LIST_EACH (const struct batch_job, job, jobs)
        if (job->state == BATCH_SUBMITTED && !LIST_FIND(struct batch_job, &chosen, file.cluster, job->file.cluster))
            list_add(&chosen, job);
    return chosen;
}

static void cancel_in(const char *cluster, const struct list *jobs)
{
    struct list ids =
        LIST_PICK(const struct batch_job, job, jobs,
                  job->state == BATCH_SUBMITTED && text_equal(job->file.cluster, cluster), text_format("%ld", job->id));
    bool is_cancelled;
    /* The error that has led here is the one to report. */
    QUIETLY(is_cancelled = cluster_cancel(cluster, &ids));
    if (is_cancelled)
        message_say("Cancelled job%s %s.", ids.count > 1 ? "s" : "", text_join(&ids, " "));
    else
        message_warn("scancel has failed. Cancel the jobs with: scancel %s%s",
                     cluster ? text_format("--clusters=%s ", text_quote(cluster)) : "", text_join(&ids, " "));
}

void batch_cancel(const struct list *jobs)
{
    LIST_EACH (const struct batch_job, job, jobs)
        store_release_job(job->file.stack.root, job->name);
    LIST_EACH_IN (const struct batch_job, job, batch_one_per_cluster(jobs))
        cancel_in(job->file.cluster, jobs);
}
