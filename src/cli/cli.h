/*
 * The command line. Each command is a file src/cli/cmd_NAME.c that defines `const struct command cmd_NAME`; the
 * Makefile lists them in commands.def, and help and completion are made from these tables.
 */
#pragma once

#include "install/install.h"

struct flag {
    const char *name;  /* without the dashes */
    char letter;       /* 0 if it has no short form */
    const char *value; /* "DIR"; NULL for a switch */
    const char *help;
};

/* A table of them, where it is used. */
#define FLAGS(...) ((const struct flag[]){__VA_ARGS__, {0}})

/* One parsed command line. */
struct invocation {
    const struct command *command;
    const struct root *root;
    bool json;
    struct list arguments;  /* texts */
    struct list flags;      /* struct pair: each flag given, in order; a switch has the value "" */
    struct list settings;   /* struct setting: from the config files, the environment and the flags */
    const char *usual_root; /* the one that it would be without --root; may be NULL */
};

enum command_group { GROUP_INSTALL, GROUP_USE, GROUP_REPAIR, GROUP_LAB };

struct command {
    const char *name;
    enum command_group group;
    const char *usage;   /* of the arguments, and so how many there may be: "[SPEC...]"; after "--" no flag follows */
    const char *summary; /* one short line */
    const char *details; /* a paragraph for --help, with its own line ends; may be NULL */
    const char *example; /* one or more whole command lines */
    /* Tables, each ended by a flag without a name; those not used are NULL. */
    const struct flag *flags[3];
    /* When it fails under --json and has printed nothing, main() prints {"error": ...}. */
    bool (*run)(const struct invocation *invocation);
};

/* Whether the flag was given. */
bool cli_has(const struct invocation *invocation, const char *flag);
/* Its last value, or NULL. */
const char *cli_value(const struct invocation *invocation, const char *flag);
/* All its values. */
struct list cli_values(const struct invocation *invocation, const char *flag);
/* Its value as a number of 1 or more. `number` is left alone if the flag is absent. */
bool cli_number(const struct invocation *invocation, const char *flag, long *number);
/* Fills `settings`, `root` and `usual_root`. */
bool cli_read_settings(struct invocation *invocation);
/* The number of jobs that the settings give, or 0. */
bool cli_jobs(const struct invocation *invocation, long *jobs);
/* The root and stack, for messages: "/opt/stack", "the stack debug of /opt/stack". */
const char *cli_place(const struct invocation *invocation);
/* This machine, or the recording named by --host. */
struct host *cli_host(const struct invocation *invocation);
/* Reads the current stack, and fails if nothing is installed. */
bool cli_require_stack(const struct invocation *invocation, struct stack *stack);
/* The flags that say what to install, such as -f and --set; --cache and --trust; those that say how, such as -j. */
extern const struct flag request_flags[], cache_flags[], build_flags[];
/* Reads the first two sets of flags, and the specs of a command that takes them. */
bool cli_request(const struct invocation *invocation, struct install_request *request);
/* Reads the third, installs, and prints the outcome. */
bool cli_install(const struct invocation *invocation, const struct install_request *request);
/* How the user calls this program on this root, for hints: "accelstack --root /opt/stack". */
const char *cli_program(const struct invocation *invocation);

/* answer.c: prints the kept answer of a command line if it still holds. Otherwise the run's inputs are listed. */
bool answer_repeat(const struct invocation *invocation);

struct answer {
    const char *text; /* set by answer_print() */
    FILE *real_output;
    char *bytes;
    size_t size;
};

/* Standard output is held back from the first of these calls to the second. */
void answer_begin(struct answer *answer);
void answer_print(struct answer *answer);
/* For a run that has succeeded. Keeps nothing if it wrote a file, started a program or gave a message. */
void answer_keep(const struct invocation *invocation, const struct answer *answer);

/* Every struct command. */
struct list help_commands(void);
/* Every struct flag that a command takes, the common ones last. For NULL, only those. */
struct list help_flags(const struct command *command);
/* Prints the help of a command, or the overview for NULL. */
void help_print(const struct command *command, FILE *stream);
/* complete.c: prints the words that can follow the command, or the flag in `after`, one on a line. */
bool complete_print_words(struct invocation *invocation, const char *after);

/* Parses a command line and runs it. */
bool cli_run(int count, char **words);

/* plan_view.c: showing a plan. */
/* "12.8 (conda)" */
const char *package_label(const struct package *package);
/* "cuda=true native=false" */
const char *package_options_text(const struct package *package);
/* What `plan`, `list` and `install` all say of a package. */
json_t *package_summary_json(const struct package *package);
#define package_summaries(packages) JSON_MAP(const struct package, each, packages, package_summary_json(each))

/* The plan's own notes, and what it changes in the current stack. */
struct list plan_notes(const struct intent *intent, const struct plan *plan);
/* The table of packages, the notes under it, and the totals for this many jobs; 0 is the default number. */
void plan_print(const struct intent *intent, const struct plan *plan, long jobs, FILE *stream);
/* A line for each GPU: what uses it, or why nothing does and the remedy. */
void plan_print_gpus(const struct intent *intent, const struct plan *plan);
/* Each step's command, as a shell would take it. */
void plan_print_commands(const struct plan *plan, long jobs);
/* `built` has a struct build_result for each item that has been carried out. */
json_t *plan_to_json(const struct intent *intent, const struct plan *plan, const struct list *built, long jobs);

/* recipe_view.c: a recipe's versions and options. */
json_t *recipe_json(const struct recipe *recipe);
void recipe_print(const struct recipe *recipe);
