/*
 * A set of jobs, from submission to their end. A job's name stands for its root and its work, so a later run finds it
 * in the queue with no record of its own that a kill could have lost.
 */
#pragma once

#include "model/nodes.h"
#include "slurm/slurm.h"

/* ROOT/slurm/NAME.json. It holds the whole planned stack, so a job reads no recipe and plans nothing. */
struct job_file {
    struct stack stack;
    const struct plan_item *item; /* the one to build; NULL to validate the stack */
    long jobs;                    /* these three as in struct build_options */
    long stall;
    bool fresh;
    bool wants_gpu;      /* the validation must not pass on skipped GPU kernels alone */
    const char *cluster; /* that it was sent to; NULL for the submitting machine's own */
};

/* The job's answer, NAME.json.result. */
struct job_result {
    long job;
    long time;           /* of its end, as in struct node_record */
    const char *error;   /* NULL if it passed */
    bool is_outdated;    /* the error has ERROR_OUTDATED */
    bool was_kept;       /* another process had built the package */
    const char *node;    /* Slurm's name for it */
    struct host *host;   /* the node's facts and GPUs */
    json_t *report;      /* of a validation; else NULL */
    struct list drivers; /* texts: the OpenCL libraries that the validation saw */
};

enum batch_state { BATCH_NEW, BATCH_SUBMITTED, BATCH_PASSED, BATCH_FAILED };

struct batch_job {
    const char *name;  /* "pocl-0123456789ab": in the queue after "accelstack-", and of its files */
    const char *title; /* "pocl 6.0" */
    const char *path;  /* of its job file */
    const char *log;
    struct job_file file;
    struct list sbatch; /* struct pair: its sbatch options */
    struct list needs;  /* struct batch_job: earlier ones, which must pass first */

    enum batch_state state;
    long id;
    bool is_adopted;          /* an earlier run submitted it */
    char shown[160];          /* the state that the user last saw */
    double ended_at;          /* when it was first seen to have ended; 0 before */
    const char *ending;       /* how it has ended, if it has failed with no result: "was cancelled" */
    struct job_result result; /* once it has ended; all zero if it left none */
};

/* job_file.c. Only this user can read a job file, since a step's arguments may hold a password. */
bool job_file_write(const struct job_file *file, const char *path);
bool job_file_read(const char *path, struct job_file *file);
const char *job_result_path(const char *job_path);
bool job_result_write(const struct job_result *result, const char *job_path);
bool job_result_read(const struct batch_job *job, struct job_result *result);
/* Removes the result and log of an earlier job of the same name, unless a later release wrote its files. */
bool job_files_remove(const struct batch_job *job);

/* submit.c: submits each job that is BATCH_NEW, unless it is in the queue already. */
bool batch_submit(const struct list *jobs);
/* submit.c: one struct batch_job for each cluster that has a job which is BATCH_SUBMITTED. */
struct list batch_one_per_cluster(const struct list *jobs);
/* submit.c: cancels the jobs that have not ended, and gives back what all of them have reserved. */
void batch_cancel(const struct list *jobs);
/*
 * watch.c: submits the jobs and waits until all have passed. A failure is shown with its log, and cancels the others
 * unless `keep_going` is set. SIGINT and SIGTERM cancel them too; after SIGHUP, as from a lost connection, they go on.
 */
bool batch_run(const struct list *jobs, bool keep_going);

/* A node as a member of one partition. */
struct cluster_node {
    const char *name;
    const char *partition;
    bool is_default; /* the partition is */
    long cores;      /* that one job can get, as is the memory */
    long memory_mb;
    /* These are NULL if sinfo's full answer is too long. */
    const char *partition_state; /* "up" */
    const char *state;           /* "idle", "drained*" */
    const char *shape;           /* its CPUs, sockets, cores and threads */
    const char *time_limit;      /* of the partition */
    const char *features;        /* with commas between; "" for none */
    const char *gres;            /* "gpu:h100:4(S:0-1)"; "" for none */
};

/* A job that the controller knows: it keeps those that have ended for a few minutes. */
struct queue_entry {
    long id;
    const char *state;  /* "PENDING" */
    const char *reason; /* "Resources" */
    const char *name;
    const char *cluster;
};

/* watch.c: whether a job of this name that is in the queue may still do its work. */
bool batch_is_live(const struct batch_job *job, const struct queue_entry *entry);

/* Nodes that one validation stands for: those of a --validate-on, or a kind that was found. */
struct place {
    struct node_record record; /* its `reason` is set if it is passed over */
    struct list sbatch;        /* struct pair */
    struct list nodes;         /* struct cluster_node */
    bool is_due;               /* it gets a job */
};

struct survey {
    const char *cluster;          /* that gets the jobs; NULL for the submitting machine's own */
    const struct stack *standing; /* these two as for slurm_prepare() */
    long most_cores;
    struct list records; /* struct node_record: those of `standing` */
    struct list places;  /* struct place: first those that were asked for */
    long time;           /* as in struct node_record */
    bool repeats_all;
    struct list nodes;     /* struct cluster_node; empty until they are needed */
    struct list inherited; /* struct pair: the options of --slurm that hold for the kinds too */
    struct list excluded;  /* texts: the nodes that it excludes */
};

/* places.c. Validation compiles a few programs against the stack. */
extern const struct cost validation_cost;
/* Reads the nodes, unless that was done, and checks the request against them. */
bool survey_read_cluster(const struct slurm_request *request);
/* Makes each place due that is not proved, or each at all, and names those that no job can reach. */
bool survey_choose(struct survey *survey, bool takes_all);
bool survey_has_work(const struct survey *survey);
/* What the standing stack has recorded of a place. */
struct kind_of_node survey_history_of(const struct survey *survey, const struct place *place);
/* The record that says that there is such a place. */
struct node_record *survey_untried(const struct survey *survey, const struct place *place);

/* kinds.c: a struct place for each set of nodes alike in partitions, features, GPU types and the shape of their CPUs.
 */
struct list kinds_find(const struct list *nodes);
/* Makes a kind due, with the options for a partition that takes its job, or gives it the reason why none does. */
bool kind_reach(struct place *place, const struct survey *survey);

/* notation.c: orders the names of nodes by their numbers. */
int hostlist_compare(const void *a, const void *b);
/* Names in that order as "n[01-12]" and "n15", which commas join to a list that Slurm reads. */
struct list hostlist_ranges(const struct list *names);
/* The sorted types of GPU in a list of generic resources; "" stands for GPUs with no type. */
struct list gres_gpu_types(const char *gres);
/* LONG_MAX for no limit, and for a text that is no time. */
long time_limit_seconds(const char *text);

/* sbatch_options.c: adds "partition=gpu,gpus=1" from a flag as pairs. Failures have ERROR_USAGE. */
bool sbatch_options_parse(const char *flag, const char *text, struct list *sbatch);
/* The options in one spelling, whatever the order of their keys. */
const char *sbatch_options_describe(const struct list *sbatch);
/* The same for the keys that choose nodes and GPUs. A validation holds for these, whatever the others say. */
const char *sbatch_options_hardware(const struct list *sbatch);
struct list sbatch_options_arguments(const struct list *sbatch);
bool sbatch_options_wants_gpu(const struct list *sbatch);

/* capacity.c: lists every struct cluster_node; with `needs_details` each in full, and none of a federation's others. */
bool cluster_read_nodes(const char *cluster, bool needs_details, struct list *nodes);
/* Their names, each once and in order. */
struct list cluster_node_names(const struct list *nodes);
/*
 * Completes the options of a job of this cost: the partition of a named node, and the cores and memory unless they are
 * given. `most_cores` may be 0. Fails if the cluster has no such node.
 */
bool cluster_fit(const struct list *nodes, const struct cost *cost, long most_cores, struct list *sbatch);

/*
 * cluster.c: Slurm's own programs. Not sacct, which many clusters lack. A cluster is named, or NULL for the one that
 * this machine belongs to.
 */
/* The one that the user's environment names. */
const char *cluster_chosen(void);
/* Says which that is, if the environment names several. */
void cluster_tell_choice(void);
/* The name of this machine's cluster if that is in a federation; else NULL. */
const char *cluster_name_in_federation(void);
/* The lines that a program prints. */
bool cluster_ask(const char *cluster, struct list arguments, struct list *lines);
/* Asks whether a job with these options for sbatch would be taken. `refusal` gets Slurm's words, or NULL. */
bool cluster_try(const char *cluster, const struct list *options, const char **refusal);
/* Submits a command. Returns the job's id, or 0. `cluster` is changed if the job has gone to another. */
long cluster_submit(const char **cluster, const struct list *options, const struct list *command);
/* Adds this user's jobs (struct queue_entry). */
bool cluster_read_queue(const char *cluster, struct list *entries);
/* `ids` are texts. */
bool cluster_cancel(const char *cluster, const struct list *ids);
