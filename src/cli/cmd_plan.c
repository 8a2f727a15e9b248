#include "cli/cli.h"

static bool run(const struct invocation *invocation)
{
    struct intent intent;
    struct plan plan;
    long jobs = 0;
    struct install_request request;
    if (!cli_jobs(invocation, &jobs) || !cli_request(invocation, &request) || !intent_read(&request, &intent) ||
        !cpu_check_host(&intent.request.options, request.host) || !intent_resolve(&intent, RESOLVE_ROUTE, &plan))
        return false;
    if (invocation->json)
        json_print(plan_to_json(&intent, &plan, &(struct list){0}, jobs));
    else
        plan_print(&intent, &plan, jobs, stdout);
    if (!invocation->json && cli_has(invocation, "commands"))
        plan_print_commands(&plan, jobs);
    struct missing_summary missing = plan_missing(&plan, request.host);
    if (missing.report && missing.is_installable && !invocation->json)
        printf("\nMissing on this host:\n  %s\n'install' gets them with:\n  %s\n",
               text_replace(missing.report, "\n", "\n  "), missing.command);
    if (!invocation->json)
        plan_print_gpus(&intent, &plan);
    return (missing.is_installable || missing_refuse(&missing)) &&
           (!cli_has(invocation, "require-gpu") || plan_uses_every_gpu(&intent, &plan));
}

const struct command cmd_plan = {
    .name = "plan",
    .group = GROUP_INSTALL,
    .usage = "[SPEC...]",
    .summary = "Show what install would do, and change nothing",
    .details = "Shows versions, proof levels, downloads, rough times and disk space, and what becomes of each\n"
               "GPU. An impossible request is refused with the nearest one that works.",
    .example = "accelstack plan\naccelstack plan --commands kokkos --set cuda.arch=90",
    .flags = {FLAGS({"commands", 0, NULL, "also show each step's exact command"},
                    {"jobs", 'j', "N", "estimate for this many jobs"},
                    {"host", 0, "FILE", "plan for the machine that 'accelstack host' recorded in this file"}),
              request_flags, cache_flags},
    .run = run,
};
