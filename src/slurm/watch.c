/* Waiting for jobs. The queue says when one has ended; its result file says whether it passed. */
#include "slurm/batch.h"

enum {
    LONGEST_PAUSE_SECONDS = 15, /* between two questions to the controller */
    FILE_DELAY_SECONDS = 70,    /* NFS may hide a new file for a minute */
    SILENT_CONTROLLER_SECONDS = 900,
    SHOWN_BYTES = 6000,
};

/* For each state in which a job has ended, what to say if it left no result. NULL for the other states. */
static const char *ending_of(const char *state)
{
    static const struct pair endings[] = {
        {"COMPLETED",
         "ended, but its result is not to be seen; the root must be on a file system that all nodes share"},
        {"FAILED", "failed"},
        {"CANCELLED", "was cancelled"},
        {"TIMEOUT", "reached its time limit; time=HH:MM:SS in --slurm or --validate-on asks for more"},
        {"DEADLINE", "missed its deadline"},
        {"OUT_OF_MEMORY", "ran out of memory; mem=SIZE in --slurm or --validate-on asks for more"},
        {"NODE_FAIL", "lost its node"},
        {"BOOT_FAIL", "lost its node"},
        {"PREEMPTED", "was preempted"},
        {"FORGOTTEN", "has left the queue without a result"},
    };
    const struct pair *ending = ARRAY_FIND(endings, name, state);
    return ending ? ending->value : NULL;
}

/* The controller forgets a job some minutes after its end, but Slurm has noted in the log why it stopped it. */
static const char *state_from_log(const struct batch_job *job)
{
    const char *log = fs_read_tail(job->log, SHOWN_BYTES);
    if (strstr(log, " DUE TO TIME LIMIT ***"))
        return "TIMEOUT";
    return strstr(log, " CANCELLED AT ") ? "CANCELLED" : "FORGOTTEN";
}

/* A job that another cluster of a federation has taken is REVOKED here. If that one cannot be asked, its files tell. */
static const char *state_of(const struct batch_job *job, const struct queue_entry *entry)
{
    if (!entry)
        return state_from_log(job);
    if (!text_equal(entry->state, "REVOKED"))
        return entry->state;
    struct job_result result;
    bool is_read;
    QUIETLY(is_read = job_result_read(job, &result));
    if (is_read && result.job == entry->id)
        return result.error ? "FAILED" : "COMPLETED";
    const char *logged = state_from_log(job);
    return text_equal(logged, "FORGOTTEN") ? entry->state : logged;
}

/* Slurm gains states, and nearly all are of jobs that go on. These two may be the remains of a cancelled one. */
bool batch_is_live(const struct batch_job *job, const struct queue_entry *entry)
{
    const char *state = state_of(job, entry);
    return !ending_of(state) && !text_has_word("COMPLETING STAGE_OUT", state);
}

static void show_failure(const struct batch_job *job, const char *state)
{
    const char *path = job->log, *log = fs_read_tail(path, SHOWN_BYTES);
    if (strlen(log) == SHOWN_BYTES && strchr(log, '\n'))
        log = strchr(log, '\n');
    message_say("%s %s: job %ld %s", message_paint(stderr, COLOUR_RED, "failed:"), job->title, job->id,
                job->result.error ? text_format("failed on %s", job->result.node) : ending_of(state));
    log = text_or(text_trim(log), job->result.error);
    if (log)
        message_say("    %s", text_replace(log, "\n", "\n    "));
    if (fs_exists(path))
        message_say("  Log of the job: %s", path);
    else if (text_equal(state, "FAILED") && !log)
        message_say("  It wrote no log. Every node must see %s and %s.", job->file.stack.root->path, path_of_program());
}

static bool any_in(const struct list *jobs, enum batch_state state)
{
    return LIST_ANY(const struct batch_job, job, jobs, job->state == state);
}

/* Returns whether the job is settled. */
static bool settle(struct batch_job *job, const char *state)
{
    struct job_result result;
    bool is_read = job_result_read(job, &result), has_result = is_read && result.job == job->id;
    const char *unread = is_read || error_code() == ERROR_NOT_FOUND ? NULL : error_message();
    bool may_have_one = text_equal(state, "COMPLETED") || text_equal(state, "FORGOTTEN");
    job->ended_at = job->ended_at > 0 ? job->ended_at : clock_seconds();
    if (any_in(&job->needs, BATCH_SUBMITTED) ||
        (!has_result && !unread && may_have_one && clock_seconds() - job->ended_at < FILE_DELAY_SECONDS))
        return false;
    if (has_result)
        job->result = result;
    else if (unread)
        message_warn("%s", unread);
    job->ending = has_result ? NULL : ending_of(state);
    job->state = has_result && !result.error ? BATCH_PASSED : BATCH_FAILED;
    if (job->state == BATCH_PASSED)
        message_say("%s: %s on %s", job->title,
                    message_paint(stderr, COLOUR_GREEN, job->file.item ? "built" : "passed"), result.node);
    else if (!any_in(&job->needs, BATCH_FAILED) && !job->result.is_outdated)
        show_failure(job, state);
    return true;
}

static void show_state(struct batch_job *job, const struct queue_entry *entry)
{
    bool waits = text_equal(entry->state, "PENDING");
    if (text_equal(entry->state, "COMPLETING") || (waits && text_equal(entry->reason, "None")))
        return;
    const char *now = text_format("%.150s", waits ? text_format("waits (%s)", entry->reason)
                                            : text_equal(entry->state, "REVOKED")
                                                ? "has gone to another cluster of the federation"
                                                : text_format("is %s", text_map(entry->state, tolower)));
    if (text_equal(now, job->shown))
        return;
    snprintf(job->shown, sizeof job->shown, "%s", now);
    message_say("%s: job %ld %s", job->title, job->id, now);
}

/* Returns whether a job was settled, and so has kept something that was allocated. */
static bool update(const struct list *jobs, const struct list *queue)
{
    bool has_settled = false;
    LIST_EACH (struct batch_job, job, jobs) {
        if (job->state != BATCH_SUBMITTED)
            continue;
        const struct queue_entry *entry = LIST_FIRST(
            const struct queue_entry, each, queue, each->id == job->id && text_equal(each->cluster, job->file.cluster));
        const char *state = state_of(job, entry);
        if (entry && !ending_of(state))
            show_state(job, entry);
        else if (settle(job, state))
            has_settled = true;
    }
    return has_settled;
}

static bool goes_on(const struct list *jobs, bool keep_going)
{
    return (keep_going || !any_in(jobs, BATCH_FAILED)) && any_in(jobs, BATCH_SUBMITTED) && !interrupt_pending();
}

/* Fails only if the controller stays silent. */
static bool wait_for(const struct list *jobs, bool keep_going)
{
    double began_at = clock_seconds(), heard_at = began_at;
    bool was_heard = true;
    while (goes_on(jobs, keep_going)) {
        double pause = 0.5 + (clock_seconds() - began_at) / 20;
        clock_sleep(MIN(pause, LONGEST_PAUSE_SECONDS));
        const void *mark = arena_mark();
        struct list queue = {0}, asked = batch_one_per_cluster(jobs);
        bool is_heard = LIST_ALL(const struct batch_job, job, &asked, cluster_read_queue(job->file.cluster, &queue));
        if (is_heard)
            heard_at = clock_seconds();
        else if (clock_seconds() - heard_at > SILENT_CONTROLLER_SECONDS)
            return fail_hint("The jobs may still be there: the same command goes on with them.");
        else if (was_heard)
            message_warn("%s\nTrying again for %s.", error_message(), text_duration(SILENT_CONTROLLER_SECONDS));
        was_heard = is_heard;
        if (!is_heard || !update(jobs, &queue))
            arena_release(mark);
    }
    return true;
}

static bool conclude(const struct list *jobs)
{
    struct list failed = {0};
    if (interrupt_pending())
        return fail("interrupted; the current stack is unchanged\nThe same command goes on where this one stopped.");
    LIST_EACH (const struct batch_job, job, jobs) {
        if (job->result.is_outdated)
            return fail_with(ERROR_OUTDATED, "%s", job->result.error);
        if (job->state == BATCH_FAILED && !any_in(&job->needs, BATCH_FAILED))
            list_add(&failed, job->title);
    }
    return !failed.count || fail("%s did not pass; the current stack is unchanged\n"
                                 "The same command goes on where this one stopped.",
                                 text_join(&failed, " and "));
}

bool batch_run(const struct list *jobs, bool keep_going)
{
    interrupt_defer(true);
    bool is_submitted = batch_submit(jobs), has_waited = is_submitted && wait_for(jobs, keep_going);
    /* If not all can be submitted, those of an earlier run go on. */
    struct list unwanted = LIST_FILTER(const struct batch_job, job, jobs, is_submitted || !job->is_adopted);
    if (!is_submitted || (has_waited && interrupt_pending() != SIGHUP))
        batch_cancel(&unwanted);
    interrupt_defer(false);
    return has_waited && conclude(jobs);
}
