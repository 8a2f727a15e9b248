/*
 * Where a generation was validated, and what came of it. Its report has the records that it was activated with, and
 * its folder `nodes` those that came later. None is ever deleted: a newer one takes the place of an older one.
 */
#pragma once

#include "model/stack.h"

enum node_outcome { NODE_UNTRIED, NODE_FAILED, NODE_PASSED };

/* One validation on one machine, or a kind of node that is yet to have one. */
struct node_record {
    enum node_outcome outcome;
    long time;          /* milliseconds since 1970; 0 if that is not known */
    const char *reason; /* why it has failed or was not tried; may be NULL */

    /* What a cluster's job was sent to. All zero for a validation outside such a job. */
    const char *kind;     /* "partition=gpu,gpus=1" as a user asked for it, or "gpu: g[01-12]" as it was found */
    const char *members;  /* the names of its nodes, with spaces between; NULL if they are not known */
    const char *gpu_type; /* the scheduler's name for the GPU, where that tells two kinds on one node apart */
    bool is_found;
    bool wants_gpu;

    /* The machine. All zero if none was reached, or if an earlier release did not record it. */
    const char *node;
    struct list devices; /* struct pair, as in struct stack */
    struct list skipped; /* texts: the packages that have checks, and that none of them proved there */
    struct list drivers; /* texts: the OpenCL libraries that the vendors folder names for its sake */
    bool has_gpu;        /* one whose driver works */
    bool used_gpu;       /* a check has passed on it */
    bool is_of_install;  /* the vendors folder and the rows of the report take it in */
    bool is_recovery;    /* it ends a failure of its node, so a pass on another node does not take its place */
};

/* nodes.c */
/* Slurm's name for this machine within a job, and else its short host name. */
const char *node_name_here(void);
/* The `time` of this moment. */
long node_time_now(void);
/* Fills in a machine, and what its report says. `error` is NULL for a pass, and `report` may be NULL. */
void node_record_fill(struct node_record *record, const struct stack *stack, struct host *host, const json_t *report,
                      const char *error);
/* The same as a new record of this machine, now. */
struct node_record *node_record_here(const struct stack *stack, struct host *host, const json_t *report,
                                     const char *error);
/* A generation's records, oldest first. `troubles`, which may be NULL, gets the errors of those that it cannot read. */
struct list nodes_read(const struct stack *stack, struct list *troubles);
/* Adds a record to a generation. It is an error only to those who may write there. */
bool nodes_note(const struct stack *stack, struct node_record *record);
/* The records in order, without those whose place a newer one has taken. */
struct list nodes_in_force(const struct list *records);
/* The member "nodes" of a report. */
struct list nodes_of_report(const json_t *report);
void nodes_put_in_report(json_t *report, const struct list *records);

/* node_kinds.c */
struct kind_of_node {
    const struct node_record *subject; /* says which nodes it has */
    const struct node_record *latest;  /* its newest validation; NULL if it has had none */
    struct list records;               /* struct node_record: all its validations, oldest first */
};

/* What the records say of the kind that `subject` stands for. */
struct kind_of_node node_kind_of(const struct list *records, const struct node_record *subject);
/* A struct kind_of_node for each kind that the records know. */
struct list node_kinds_of(const struct list *records);
/* Whether its newest validation has passed, and an install has taken in its drivers. */
bool node_kind_is_settled(const struct kind_of_node *kind);
/* For each kind an object {"kind", "state", "node", "cpu", "gpus", "driver", "date", ...}, as `status` shows it on
 * `host`. */
struct list node_kinds_describe(const struct stack *stack, struct host *host, struct list *troubles);

/*
 * node_inheritance.c: what a new generation takes over from the one before it. `fresh` are its own records. With the
 * same packages every proof stands; with others, the kinds of node stay known as ones that are yet to be proved.
 */
/* The OpenCL libraries that other machines need in its vendors folder, if the packages are the same. */
struct list nodes_inherit_drivers(const struct stack *earlier, const struct list *fresh);
/* The report to store: a copy of the new one, with all records, and with the rows of the machines that it leaves out.
 */
json_t *nodes_inherit_report(const struct stack *earlier, bool has_same_packages, const json_t *report,
                             const struct list *fresh);
/*
 * For a generation that only lacks some of the earlier one's packages, and has no validation of its own: puts all
 * records in its report, and adds the OpenCL libraries of the machines that are not like `host` to `drivers`.
 */
void nodes_inherit_all(const struct stack *earlier, const struct stack *stack, struct host *host, json_t *report,
                       struct list *drivers);
/* Once it has its number: makes it count as validated on the devices of each pass. */
void nodes_mark_validated(const struct stack *stack);
