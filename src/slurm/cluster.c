/* Running Slurm's programs, each against one cluster. */
#include "slurm/batch.h"

enum { ANSWER_SECONDS = 120 };

/* sbatch heeds both variables, and lets the first win. The other programs know only that one. */
static const char *clusters_wanted(void)
{
    return text_or(getenv("SLURM_CLUSTERS"), text_or(getenv("SBATCH_CLUSTERS"), NULL));
}

const char *cluster_chosen(void)
{
    struct list names = text_split(clusters_wanted(), ",");
    return names.count && strcasecmp(names.items[0], "all") != 0 ? names.items[0] : NULL;
}

void cluster_tell_choice(void)
{
    if (clusters_wanted() && !text_equal(clusters_wanted(), cluster_chosen()))
        message_say("Of the clusters '%s', %s gets all jobs, since they wait for each other.", clusters_wanted(),
                    text_or(cluster_chosen(), "this machine's"));
}

/* The user's SBATCH_ACCOUNT and the like count; what would hide jobs or change what a submission is does not. */
static struct list client_environment(const char *cluster)
{
    struct list all = environment_current();
    struct list own =
        text_split("SQUEUE_ SINFO_ SCANCEL_ SCONTROL_ SBATCH_WAIT SBATCH_ARRAY SBATCH_CLUSTERS SLURM_CLUSTERS", " ");
    all = LIST_FILTER(struct pair, variable, &all, !LIST_ANY(char, start, &own, text_after(variable->name, start)));
    if (cluster)
        pairs_set(&all, "SLURM_CLUSTERS", cluster);
    return all;
}

static bool run_client(const char *cluster, struct process *process)
{
    const char *program = process->arguments.items[0];
    if (!path_find_program(program, getenv("PATH")))
        return fail(
            "Slurm's %s is not on PATH\nRun this on a machine that submits jobs, or leave out --executor slurm.",
            program);
    struct list environment = client_environment(cluster);
    process->environment = NEW_COPY(struct list, &environment);
    process->timeout = ANSWER_SECONDS;
    process->separate_errors = true;
    /* After Ctrl-C, sbatch must still tell its job's id, and scancel must run. */
    process->outlasts_interrupt = true;
    if (!process_run(process))
        return text_is_set(process->errors) ? fail_hint("%s", text_trim(process->errors)) : false;
    return true;
}

bool cluster_ask(const char *cluster, struct list arguments, struct list *lines)
{
    struct process process = {.arguments = arguments};
    if (!run_client(cluster, &process))
        return false;
    *lines = text_split(process.output, "\n");
    return true;
}

const char *cluster_name_in_federation(void)
{
    struct list lines = {0};
    QUIETLY(cluster_ask(NULL, list_of("scontrol", "show", "federation", NULL), &lines));
    LIST_EACH (const char, line, &lines)
        if (text_after(line, "Self:"))
            return text_before(text_trim(text_after(line, "Self:")), ":");
    return NULL;
}

bool cluster_try(const char *cluster, const struct list *options, const char **refusal)
{
    struct process process = {.arguments = list_of("sbatch", "--test-only", "--nodes=1", "--ntasks=1", NULL)};
    list_extend(&process.arguments, options);
    list_add(&process.arguments, "--wrap=true");
    *refusal = NULL;
    if (run_client(cluster, &process))
        return true;
    /* sbatch has one exit status for a refusal and for a controller that it cannot reach. */
    struct list lines = text_split(process.errors, "\n"),
                unreached = text_split("contact|timed out|ommunication|Zero Bytes|can't be reached", "|");
    if (process.timed_out || !lines.count ||
        LIST_ANY(const char, words, &unreached, strstr(lines.items[lines.count - 1], words)))
        return false;
    lines = LIST_MAP(const char, line, &lines,
                     text_replace(text_replace(line, "allocation failure: ", ""), "sbatch: error: ", ""));
    *refusal = text_join(&lines, "; ");
    return true;
}

long cluster_submit(const char **cluster, const struct list *options, const struct list *command)
{
    struct list arguments = list_of("sbatch", "--parsable", NULL), lines;
    list_extend(&arguments, options);
    list_add(&arguments, text_format("--wrap=exec %s", text_command(command)));
    if (!cluster_ask(*cluster, arguments, &lines))
        return 0;
    /* A site's wrapper may print lines of its own first, and may pick another cluster. */
    struct list answer = text_split(lines.count ? lines.items[lines.count - 1] : NULL, ";");
    long id = answer.count ? strtol(answer.items[0], NULL, 10) : 0;
    if (id > 0 && answer.count > 1)
        *cluster = text_trim(answer.items[1]);
    return id > 0 ? id : fail("sbatch printed no job id, but: %s", text_join(&lines, "\n"));
}

/* `option` may be NULL. */
static bool list_jobs(const char *cluster, const char *option, struct list *entries)
{
    struct list lines;
    if (!cluster_ask(cluster,
                     list_of("squeue", "--all", "--noheader", "--states=all", text_format("--user=%ld", (long)getuid()),
                             "--format=%i|%T|%r|%j", option, NULL),
                     &lines))
        return false;
    LIST_EACH (const char, line, &lines) {
        struct list fields = text_split(line, "|");
        long id;
        if (fields.count >= 4 && text_to_number(fields.items[0], &id))
            list_add(entries, NEW_WITH(struct queue_entry, id, fields.items[1], fields.items[2],
                                       fields.items[fields.count - 1], cluster));
    }
    return true;
}

bool cluster_read_queue(const char *cluster, struct list *entries)
{
    struct list own = {0}, siblings = {0};
    if (!list_jobs(cluster, NULL, &own))
        return false;
    /* In a federation, a job is REVOKED in every cluster but the one that has taken it. That one may not answer. */
    if (LIST_FIND(struct queue_entry, &own, state, "REVOKED"))
        QUIETLY(list_jobs(cluster, "--sibling", &siblings));
    LIST_EACH (const struct queue_entry, entry, &own) {
        const struct queue_entry *taken = LIST_FIRST(const struct queue_entry, other, &siblings,
                                                     other->id == entry->id && !text_equal(other->state, "REVOKED"));
        list_add(entries, taken ? taken : entry);
    }
    return true;
}

bool cluster_cancel(const char *cluster, const struct list *ids)
{
    struct list arguments = list_of("scancel", "--quiet", NULL), lines;
    return cluster_ask(cluster, list_join(&arguments, ids), &lines);
}
