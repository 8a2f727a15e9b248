/* One loop watches all jobs. Each process that it starts, downloads apart, holds at least one slot of the pool. */
#include "builder/job.h"

enum { MOST_DOWNLOADS = 4, USUAL_CPU_SECONDS = 10 };

/* Seconds between two looks at the logs, and at locks that others hold. */
static const double tick = 0.1;

struct scheduler {
    const struct build_options *options;
    struct pool pool;
    struct list planned; /* struct job: each after those that it needs, with the packages that are kept */
    struct list jobs;    /* those that had work, the longest chain first */
    bool is_starved;     /* a job could start but for a slot */
    double spare_since;  /* when the pool last had nothing to spare */
};

long build_default_jobs(const struct list *items)
{
    long compile_mb = 0, cores = host_usable_cores();
    LIST_EACH (const struct plan_item, item, items)
        compile_mb = MAX(compile_mb, item->action == ACTION_BUILD ? item->cost.compile_mb : 0);
    long by_memory = host_usable_memory_mb() / (compile_mb ? compile_mb : USUAL_COMPILE_MB);
    return CLAMP(by_memory, 1, cores);
}

static int longest_chain_first(const void *a, const void *b)
{
    return COMPARE(((const struct job *)b)->chain, ((const struct job *)a)->chain);
}

static void create_jobs(struct scheduler *scheduler, const struct list *items)
{
    size_t positions = 0;
    LIST_EACH (const struct plan_item, item, items)
        positions = MAX(positions, item->package->position + 1);
    void **by_position = arena_alloc(positions * sizeof(void *));
    LIST_EACH (const struct plan_item, item, items) {
        const struct package *package = item->package;
        struct job *job = by_position[package->position] =
            NEW_WITH(struct job, item, package, {package, .action = item->action}, scheduler->options, &scheduler->pool,
                     .outcome = item->action == ACTION_KEEP ? OUTCOME_DONE : OUTCOME_OPEN, .lock = -1);
        job->phase = item->action == ACTION_RESTORE ? PHASE_RESTORE
                     : package->inputs.count        ? PHASE_FETCH
                                                    : PHASE_PREPARE;
        LIST_EACH (const struct package, dependency, &item->package->depends)
            if (by_position[dependency->position])
                list_add(&job->needs, by_position[dependency->position]);
        list_add(&scheduler->planned, job);
        if (job->outcome == OUTCOME_OPEN)
            list_add(&scheduler->jobs, job);
    }
    for (size_t i = scheduler->planned.count; i-- > 0;) {
        struct job *job = scheduler->planned.items[i];
        if (job->outcome == OUTCOME_OPEN)
            job->chain += job->item->cost.cpu_seconds ? job->item->cost.cpu_seconds : USUAL_CPU_SECONDS;
        LIST_EACH (struct job, needed, &job->needs)
            needed->chain = MAX(job->chain, needed->chain);
    }
    list_sort(&scheduler->jobs, longest_chain_first);
}

static bool can_still_finish(const struct job *job)
{
    return job->outcome == OUTCOME_OPEN && job->outcome_of_needs <= OUTCOME_LEFT;
}

static bool is_ready(const struct job *job)
{
    return can_still_finish(job) && job->outcome_of_needs != OUTCOME_OPEN;
}

/* Unpacking needs nothing of the dependencies, so only the commit waits for those that are being restored too. */
static bool may_restore_early(const struct job *job)
{
    return job->phase == PHASE_RESTORE && !job->options->runs_no_steps &&
           LIST_ALL(const struct job, needed, &job->needs,
                    needed->outcome == OUTCOME_DONE || needed->result.action == ACTION_RESTORE);
}

static long capped(const struct job *job, long slots)
{
    return job->most_slots && slots > job->most_slots ? job->most_slots : slots;
}

/* The pool, split by chain length among the jobs that could use it now. */
static long fair_share(const struct scheduler *scheduler, const struct job *job)
{
    double total = 0;
    LIST_EACH (const struct job, other, &scheduler->jobs)
        if (is_ready(other) && !other->waits)
            total += (double)other->chain;
    long share = (long)((double)scheduler->pool.size * (double)job->chain / (total > 0 ? total : 1));
    return capped(job, share > 1 ? share : 1);
}

static void release_slots(struct scheduler *scheduler, struct job *job)
{
    pool_give(&scheduler->pool, job->slots);
    job->slots = 0;
}

static void start_with_slots(struct scheduler *scheduler, struct job *job)
{
    job->slots = pool_take(&scheduler->pool, 1);
    scheduler->is_starved = scheduler->is_starved || !job->slots;
    if (job->slots && job_claim(job)) {
        job->sharing = step_sharing(job);
        if (job->sharing != SHARING_POOL)
            job->slots += pool_take(&scheduler->pool, fair_share(scheduler, job) - 1);
        job_start(job, false);
    }
    if (!job->is_running)
        release_slots(scheduler, job);
}

static void start_ready_jobs(struct scheduler *scheduler)
{
    long downloads = 0;
    LIST_EACH (const struct job, job, &scheduler->jobs)
        downloads += job->is_running && job->phase == PHASE_FETCH;
    scheduler->is_starved = false;
    LIST_EACH (struct job, job, &scheduler->jobs) {
        if (job->is_running || !can_still_finish(job))
            continue;
        if (job->phase == PHASE_FETCH && downloads++ < MOST_DOWNLOADS)
            job_start(job, false);
        else if (job->phase != PHASE_FETCH && (is_ready(job) || may_restore_early(job)))
            start_with_slots(scheduler, job);
    }
}

/*
 * An older Ninja cannot take more slots, so it is started again with them. That loses the commands in flight, so it
 * waits for one to end, and happens only when it clearly pays.
 */
static bool pays_to_grow(const struct job *job, long extra)
{
    return job->is_running && job->sharing == SHARING_NINJA && extra > 0 && 4 * extra >= job->slots &&
           (job->progress.has_moved || extra >= 3 * job->slots) &&
           job->progress.total - job->progress.done > 2 * job->slots && progress_time_left(job) > 3;
}

static void grow_a_share(struct scheduler *scheduler)
{
    long spare = scheduler->is_starved ? 0 : pool_free(&scheduler->pool);
    if (!spare)
        scheduler->spare_since = clock_seconds();
    if (clock_seconds() - scheduler->spare_since < 0.3)
        return;
    LIST_EACH (struct job, job, &scheduler->jobs) {
        long extra = capped(job, job->slots + spare) - job->slots;
        if (!pays_to_grow(job, extra))
            continue;
        job->slots += pool_take(&scheduler->pool, extra);
        process_cancel(&job->process);
        process_finish(&job->process);
        job_start(job, true);
        return;
    }
}

static const char *overdue(const struct job *job)
{
    const struct step *step = job_step(job);
    long stall = job->options->stall;
    if (step && step->timeout && clock_seconds() - job->phase_began_at > (double)step->timeout)
        return text_format("was stopped at its time limit of %s", text_duration((double)step->timeout));
    if (step && stall && clock_seconds() - job->progress.grew_at > (double)stall)
        return text_format("printed nothing for %s and was stopped; --stall SECONDS allows more",
                           text_duration((double)stall));
    return NULL;
}

static void watch_running_jobs(struct scheduler *scheduler)
{
    long held = 0;
    bool pool_is_shared = false;
    LIST_EACH (struct job, job, &scheduler->jobs) {
        if (job->process.pid)
            progress_update(job);
        else if (job->is_running)
            job_finish_phase(job);
        if (job->is_running && !job->stop_cause && (job->stop_cause = overdue(job)))
            process_cancel(&job->process);
        if (!job->is_running)
            release_slots(scheduler, job);
        held += job->slots;
        pool_is_shared = pool_is_shared || (job->is_running && job_step(job) && job->sharing == SHARING_POOL);
    }
    if (!pool_is_shared)
        pool_recount(&scheduler->pool, held);
}

/* One pass in the order of the plan tells each job how all that it needs stands. */
static bool goes_on(const struct scheduler *scheduler)
{
    bool has_work = false;
    LIST_EACH (struct job, job, &scheduler->planned) {
        job->outcome_of_needs = OUTCOME_DONE;
        LIST_EACH (const struct job, needed, &job->needs)
            job->outcome_of_needs = MAX(job->outcome_of_needs, MAX(needed->outcome, needed->outcome_of_needs));
        if (job->outcome > OUTCOME_LEFT && !scheduler->options->keep_going)
            return false;
        has_work = has_work || can_still_finish(job);
    }
    return has_work && !interrupt_pending();
}

static void run(struct scheduler *scheduler)
{
    while (goes_on(scheduler)) {
        start_ready_jobs(scheduler);
        grow_a_share(scheduler);
        progress_draw(&scheduler->jobs);
        process_wait_event(tick, scheduler->is_starved ? scheduler->pool.own : -1);
        if (!interrupt_pending())
            watch_running_jobs(scheduler);
    }
}

/* Stops what is still running, and says which packages failed. */
static bool wind_up(struct scheduler *scheduler)
{
    struct list failed = {0};
    const char *outdated = NULL;
    LIST_EACH (struct job, job, &scheduler->jobs) {
        if (job->outcome == OUTCOME_FAILED)
            list_add(&failed, job->package->name);
        outdated = job->outcome == OUTCOME_OUTDATED ? job->stop_cause : outdated;
        process_cancel(&job->process);
    }
    LIST_EACH (struct job, job, &scheduler->jobs)
        if (job->outcome == OUTCOME_OPEN)
            job_stop(job);
    progress_draw(&scheduler->jobs);
    if (interrupt_pending())
        return fail("interrupted; the current stack is unchanged\nThe same command goes on where this one stopped.");
    if (failed.count)
        return fail("%s could not be installed; the current stack is unchanged\n"
                    "Fix the cause and run the same command again: it goes on where this one stopped.",
                    text_join(&failed, ", "));
    return !outdated || fail_with(ERROR_OUTDATED, "%s", outdated);
}

bool build_packages(const struct list *items, const struct build_options *options, struct list *done)
{
    struct scheduler scheduler = {.options = options};
    create_jobs(&scheduler, items);
    if (!pool_open(&scheduler.pool, options->jobs ? options->jobs : build_default_jobs(items)))
        return false;
    interrupt_defer(true);
    run(&scheduler);
    bool built = wind_up(&scheduler);
    interrupt_defer(false);
    pool_close(&scheduler.pool);
    *done = LIST_MAP(const struct job, job, &scheduler.jobs, &job->result);
    /* A signal may have come after the last look at it. */
    return built && (!interrupt_pending() || fail("interrupted; the current stack is unchanged"));
}
