#include "cli/cli.h"
#include "model/nodes.h"

/* A linker of LLVM can be silent for many minutes, but nothing that works is for hours. */
enum { DEFAULT_STALL_SECONDS = 2 * 60 * 60 };

const struct flag build_flags[] = {
    {"jobs", 'j', "N", "run N jobs at most (default: by cores and memory)"},
    {"keep-going", 'k', NULL, "after a failure, finish the packages that do not need the failed one"},
    {"fresh", 0, NULL, "throw away earlier runs' build trees, and their builds that never became current"},
    {"stall", 0, "SECONDS", "stop a step that prints nothing for this long (default 7200)"},
    {"yes", 'y', NULL, "install missing system packages through sudo without asking"},
    {"no-preflight", 0, NULL, "build even if the checks of disk, memory and compilers advise against it"},
    {"executor", 0, "NAME", "where to build and validate: local (default) or slurm"},
    {"slurm", 0, "PAIRS", "for the build jobs: partition=P,account=A,time=T,cpus=N,mem=SIZE"},
    {"validate-on", 0, "PAIRS", "add a validation job: partition=gpu,gpus=1 or node=NAME"},
    {"validate-everywhere", 0, NULL, "add a validation job for each kind of node that the cluster has"},
    {0},
};

static const char *reason_of(const struct invocation *invocation)
{
    struct list words = list_of(invocation->command->name, NULL);
    if (cli_has(invocation, "upgrade"))
        list_add(&words, "--upgrade");
    if (cli_has(invocation, "file"))
        list_add(&words, text_format("-f %s", path_name(cli_value(invocation, "file"))));
    list_extend(&words, &invocation->arguments);
    return text_join(&words, " ");
}

/* `slurm` stays NULL for the local executor. */
static bool read_executor(const struct invocation *invocation, const struct slurm_request **slurm)
{
    const char *name = text_or(cli_value(invocation, "executor"), "local");
    struct list options = cli_values(invocation, "slurm"), places = cli_values(invocation, "validate-on");
    bool is_everywhere = cli_has(invocation, "validate-everywhere");
    if (text_equal(name, "slurm"))
        return (*slurm = slurm_request_read(&options, &places, is_everywhere));
    if (!text_equal(name, "local"))
        return fail_usage("--executor takes local or slurm, not '%s'", name);
    if (is_everywhere)
        return fail_usage("--validate-everywhere needs --executor slurm");
    return (!options.count && !places.count) || fail_usage("--slurm and --validate-on need --executor slurm");
}

static void show_plan(const struct intent *intent, const struct plan *plan, long jobs)
{
    if (plan_has_work(plan) || plan_notes(intent, plan).count)
        plan_print(intent, plan, jobs, stderr);
}

static void print_unproved(const struct list *kinds)
{
    LIST_EACH (const json_t, kind, kinds)
        if (!text_equal(json_field(kind, "state"), "proved") && json_get_texts(kind, "members").count)
            message_print(stdout, "Not proved on %s: %s\n", json_field(kind, "kind"), json_field(kind, "reason"));
}

static void print_outcome(const struct invocation *invocation, const struct transaction *transaction)
{
    const char *activation = text_format("eval \"$(%s env)\"", cli_program(invocation));
    const json_t *report = transaction->proof.report;
    long generation = transaction->stack.generation;
    struct list kinds = node_kinds_describe(&transaction->stack, transaction->intent.asked->host, NULL);
    if (invocation->json) {
        json_t *outcome =
            plan_to_json(&transaction->intent, &transaction->plan, &transaction->built, transaction->options->jobs);
        json_object_update(outcome,
                           json_pack("{sI sb so sO*}", "generation", (json_int_t)generation, "changed", report != NULL,
                                     "activate", json_text(activation), "results", json_object_get(report, "results")));
        json_object_set_new(outcome, "nodes", json_items(kinds));
        json_print(outcome);
    } else if (report) {
        validate_print(report);
        printf("\nGeneration %ld is current. Activate it with:\n  %s\n", generation, activation);
    } else {
        printf("Nothing to do: generation %ld is up to date. Activate it with:\n  %s\n", generation, activation);
    }
    if (invocation->json)
        return;
    print_unproved(&kinds);
    plan_print_gpus(&transaction->intent, &transaction->plan);
}

static void print_failure(const struct invocation *invocation, const struct transaction *transaction)
{
    const json_t *report = transaction->proof.report;
    if (json_object_get(report, "error") && invocation->json)
        json_print(report);
    else if (json_object_get(report, "error"))
        validate_print(report);
    /* One package that the user never asked for must not keep all the others from them. */
    if (!transaction->intent.request.all_offered || !transaction->stack.root || interrupt_pending())
        return;
    const struct list *asked = &transaction->intent.request.specs;
    struct list unasked =
        LIST_PICK(struct pair, spec, &transaction->plan.specs, !pairs_get(asked, spec->name), spec->name);
    if (unasked.count > 1)
        error_append(
            "To do without a package, run this without its name, with the same options. Finished builds are kept.\n"
            "  %s install %s",
            cli_program(invocation), text_join(&unasked, " "));
}

bool cli_install(const struct invocation *invocation, const struct install_request *request)
{
    struct transaction transaction;
    struct install_options options = {.reason = reason_of(invocation),
                                      .stall = DEFAULT_STALL_SECONDS,
                                      .keep_going = cli_has(invocation, "keep-going"),
                                      .skips_preflight = cli_has(invocation, "no-preflight"),
                                      .requires_gpu = cli_has(invocation, "require-gpu"),
                                      .show_plan = show_plan};
    if (!cli_jobs(invocation, &options.jobs) || !cli_number(invocation, "stall", &options.stall) ||
        !read_executor(invocation, &options.slurm))
        return false;
    if (!install_run(request, &options, &transaction)) {
        print_failure(invocation, &transaction);
        return false;
    }
    struct answer answer;
    answer_begin(&answer);
    print_outcome(invocation, &transaction);
    answer_print(&answer);
    answer_keep(invocation, &answer);
    return true;
}

static bool run(const struct invocation *invocation)
{
    struct install_request request;
    return answer_repeat(invocation) || (cli_request(invocation, &request) && cli_install(invocation, &request));
}

const struct command cmd_install = {
    .name = "install",
    .group = GROUP_INSTALL,
    .usage = "[SPEC...]",
    .summary = "Download, build and prove packages, then make them current",
    .details = "A SPEC is NAME or NAME@VERSION. The packages are added to the current stack. With no SPEC and no\n"
               "stack file, all that this machine can use is installed.",
    .example = "accelstack install pocl kokkos onetbb\naccelstack install kokkos --set cuda.arch=90\n"
               "accelstack install -f lab.yaml --locked\n"
               "accelstack install --executor slurm --slurm partition=build --validate-on partition=gpu,gpus=1\n"
               "accelstack install -f lab.yaml --executor slurm --validate-everywhere",
    .flags = {request_flags, build_flags, cache_flags},
    .run = run,
};
