/* What the files of validation share: one run, one check of one package within it, and the rows that it finds. */
#pragma once

#include "validate/validate.h"

struct validation {
    const struct stack *stack;
    struct host *host;
    const struct validate_options *options;
    const char *scratch;        /* a private folder, removed at the end */
    struct list rows;           /* struct row */
    struct list tried_drivers;  /* texts: the OpenCL libraries that have had their turn */
    struct list passed_targets; /* texts: of the check in hand, those with a device that passed all its kernels */
    struct list loaded;         /* texts: the libraries that the kernels of the proof in hand have loaded */
    struct list devices;        /* struct pair: this machine's; set by proofs_prepare(), like the next two */
    const char *drivers_state;
    json_t *package_states;
};

struct task {
    const struct package *package;
    const struct check *check;
    const struct backend *backend; /* NULL for a `run` check */
    struct list packages;          /* the package, after all that it depends on */
    const char *library_path;      /* where the GPU's driver is, if the loader does not look there by itself */
    const char *vendor;            /* of the GPU that it is for; NULL for any */
    struct list arch;              /* texts: what its code is for; empty for any */
    struct list gpus;              /* struct gpu: the host's that are of that vendor and work */
    bool needs_gpu;
    const char *gpu_skip_reason; /* set if it needs a GPU and none of those fits */
    const char *program;         /* set by programs_build(), like the next three; of no use after a failure */
    const char *build_failure;
    const char *build_output;
    bool is_carried;             /* its program came from a cache */
    struct process command;      /* set by commands_run(), like the next */
    const char *command_failure; /* NULL for a pass */
};

/* A row starts out as failed. */
enum row_status { ROW_FAIL, ROW_SKIP, ROW_PASS };

struct row {
    const char *package;
    const char *backend; /* a matmul back end, "run" or "loader" */
    const char *device;
    const char *target; /* NULL where no device was found */
    const char *driver; /* the OpenCL library; else NULL */
    const char *kernel;
    enum row_status status;
    bool optional;        /* a failure is shown and does not block: the driver or device is not what the stack is for */
    bool on_gpu;          /* it ran on a GPU, or was to */
    bool is_other_device; /* not one that the check is for, so a pass proves nothing */
    bool compile_only;    /* it is skipped on every machine */
    bool is_reused;       /* it is from an earlier run */
    long size;            /* of the timed matrices; 0 if nothing was timed */
    double gflops;
    double error;
    const char *vendor_library; /* that was timed on the same device; NULL if none was */
    double vendor_gflops;
    const char *reason; /* NULL for a pass */
    const char *output; /* what a failed process printed; may be NULL */
};

/* task.c */
struct task *task_new(struct host *host, const struct package *package, const struct check *check);
/* The clean environment with the changes of the packages and the check. It is large: keep it within an arena mark. */
struct list task_environment(const struct task *task);
/* Whether its code can run on a GPU of its vendor. One of unknown architecture is given a try. */
bool task_has_code_for(const struct task *task, const struct gpu *gpu);
/* "sm_80 and sm_90" */
const char *task_describe_architectures(const struct task *task);
/* Whether a GPU, as a back end reports it, is one that the task is for. A vendor id of 0 is not known. */
bool task_is_for_gpu(const struct task *task, unsigned long vendor_id, const char *name);
/* program.c: builds the programs of these tasks side by side, or finds them. None gets a carried one twice. */
void programs_build(const struct validation *validation, const struct list *tasks);
/* commands.c: runs the commands among these tasks, and later adds the row of one. */
void commands_run(const struct validation *validation, const struct list *tasks);
void command_report(struct validation *validation, const struct task *task);
/* matmul.c: adds the rows of one check, one device at a time. */
void matmul_check(struct validation *validation, const struct task *task);
/* Adds rows for the system's OpenCL drivers that no check has tried. Unless `required`, they cannot block. */
void matmul_check_system(struct validation *validation, bool required);
/* vendor.c: gives the rows of timed matmuls the speed of a vendor's library, where this machine has one. */
void vendor_compare(struct validation *validation);
/* report.c: appends a copy of the row with this result, and returns that. */
struct row *report_add(struct validation *validation, struct row row, enum row_status status, const char *reason);
/* Whether a row from `first` on has failed and is not optional. */
bool report_blocks_from(const struct validation *validation, size_t first);
/* The report for these packages, as `validate --json` prints it. Saves each failure's output among the logs. */
json_t *report_to_json(const struct validation *validation, const struct list *packages);
/* Fails, naming the rows, if any of them blocks. */
bool report_judge(const struct validation *validation);

/* proofs.c: the rows that one package, or one driver of the system, got on this machine. */
struct kept_proof {
    const char *path;
    const char *key;  /* a hash of all that the rows depend on today */
    bool stands;      /* rows are kept under that key, and may be reused */
    struct list rows; /* struct row: those */
    size_t first_row; /* of the validation's */
};

void proofs_prepare(struct validation *validation);
/* The tasks are all of the package's, with their programs built. */
struct kept_proof *proof_of_package(struct validation *validation, const struct package *package,
                                    const struct list *tasks);
struct kept_proof *proof_of_driver(const struct validation *validation, const char *driver, bool required);
/* Adds its rows and returns true if it stands. Otherwise the caller adds new ones, and ends it. */
bool proof_begin(struct validation *validation, struct kept_proof *proof);
/* Keeps the new rows, or if one has failed, deletes the old ones. */
void proof_end(const struct validation *validation, const struct kept_proof *proof);

/* runner.c: running the harness in a child process, where a driver may crash or hang, and reading what it reported. */
/* How to start the harness with one back end. */
struct runner {
    const char *program;       /* a built program, or NULL for OpenCL in a fork of this one */
    const struct task *task;   /* whose clean environment it gets; NULL for the user's, with the stack's changes */
    const struct stack *stack; /* needed only without a task */
    struct list changes;       /* struct env_change: on top of either */
    struct list drivers;       /* texts: the only OpenCL drivers in sight; empty for all */
    const char *directory;     /* for whatever a driver leaves behind */
    double timeout;            /* seconds */
};

/* What a child said, and how it ended. */
struct outcome {
    struct list reports; /* for each line that harness.h describes, a list of its fields: "device", "cpu", ... */
    const char *output;  /* all else that it printed */
    const char *failure; /* NULL if it ended well */
    bool has_hung;
    bool has_crashed; /* it ended by itself, and did not say why */
};

/* The fields of the harness's reports. */
enum { DEVICE_TARGET, DEVICE_NAME, DEVICE_VENDOR, DEVICE_FIELDS };
enum { RESULT_KERNEL, RESULT_STATUS, RESULT_SIZE, RESULT_GFLOPS, RESULT_ERROR, RESULT_REASON, RESULT_FIELDS };

/* One for the OpenCL back end, with the time limit of this validation. */
struct runner runner_new(const struct validation *validation, struct list drivers);
/* Lists devices and loaded libraries. */
struct outcome runner_list(const struct runner *runner);
/* Proves the kernels on one of the listed devices. */
struct outcome runner_run(const struct runner *runner, size_t index, bool bench);
/* Calls a function of ours in a child that has the runner's OpenCL drivers. */
struct outcome runner_call(const struct runner *runner, void (*function)(void));
/* The reports of one kind that have at least `count` fields after the kind; each is an array of just those fields. */
struct list outcome_reports(const struct outcome *outcome, const char *kind, size_t count);

/* inventory.c: for runner_call(). Reports each OpenCL platform with its devices. */
void inventory_report(void);
/* Those platforms, each a JSON object as validate_inventory() describes it. */
struct list inventory_platforms(const struct outcome *outcome);
/* libraries.c: fails unless the check's `libraries` are the stack's in `listing`, and again beside decoys. */
bool libraries_withstand_decoys(struct runner runner, const struct outcome *listing);
