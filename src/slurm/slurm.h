/* Installing through Slurm: a job for each package, then one for each --validate-on and each kind of node. */
#pragma once

#include "builder/builder.h"
#include "validate/validate.h"

struct slurm_request {
    struct list build;       /* struct pair: the sbatch options of build jobs */
    struct list validations; /* such lists, one for each validation job */
    bool is_everywhere;      /* each kind of node gets one too */
    struct survey *survey;   /* what slurm_prepare() has found */
};

/* Reads the values of --slurm and of --validate-on. Failures have ERROR_USAGE. */
const struct slurm_request *slurm_request_read(const struct list *build, const struct list *validations,
                                               bool is_everywhere);
/*
 * Works out which places need a job, for the two functions below. `standing` is the current stack if it has the planned
 * packages, and else NULL: its validations count, and it learns of the kinds that are found and the jobs that fail.
 * With `is_thorough`, a request for every kind repeats them all. `most_cores` may be 0.
 */
bool slurm_prepare(const struct slurm_request *request, const struct stack *standing, long most_cores,
                   bool is_thorough);
/* Whether that stack has passed on all the hardware that the request names and a job can reach. */
bool slurm_has_validated(const struct slurm_request *request);
/*
 * Builds and validates a planned stack in jobs, on top of generation `based_on`. What needs the network happens on
 * this machine first. The caller has created the root and reserved the packages. `done` is as for build_packages().
 * The report has a record of each place.
 */
bool slurm_run(const struct slurm_request *request, const struct build_options *options, const struct plan *plan,
               const struct stack *stack, long based_on, struct list *done, struct proof *proof);
/* On a node: does the work of a job file and writes its result. `report` is set once a validation has run. */
bool slurm_work(const char *path, json_t **report);
