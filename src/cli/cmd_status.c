#include "cli/cli.h"
#include "model/nodes.h"

enum { SHOWN_NODES = 8 };

static const char *const state_names[] = {[HEALTH_OK] = "ok", [HEALTH_STALE] = "stale", [HEALTH_DAMAGED] = "damaged"};

static void print_json(const struct stack *stack, const struct status *status, json_t *nodes)
{
    json_t *packages = json_array();
    LIST_EACH (const struct health, health, &status->packages) {
        json_t *entry = package_summary_json(health->package);
        json_set_text(entry, "state", state_names[health->state]);
        json_set_text(entry, "reason", health->reason);
        json_object_set_new(entry, "needs_validation", json_boolean(health->needs_validation));
        json_array_append_new(packages, entry);
    }
    json_print(json_pack("{sI so so so}", "generation", (json_int_t)stack->generation, "damage",
                         json_texts(&status->damage), "packages", packages, "nodes", nodes));
}

static void print_text(const struct stack *stack, const struct status *status)
{
    struct table table = {0};
    printf("Generation %ld, of %s\n", stack->generation, stack->created);
    table_add(&table, "PACKAGE", "VERSION", "STATE", NULL);
    LIST_EACH (const struct health, health, &status->packages)
        table_add(&table, health->package->name, package_label(health->package),
                  message_paint(stdout, health->state ? COLOUR_RED : COLOUR_GREEN, state_names[health->state]), NULL);
    table_print(&table, stdout);
    LIST_EACH (const struct health, health, &status->packages)
        if (*health->reason)
            printf("%s: %s\n", health->package->name, health->reason);
    LIST_EACH (const char, line, &status->damage)
        printf("generation %ld: %s\n", stack->generation, line);
}

static bool is_in_state(const json_t *kind, const char *state)
{
    return text_equal(json_field(kind, "state"), state);
}

/* A value that is null is not known, and one that is empty is known to be absent. */
static const char *cell(const json_t *entry, const char *key)
{
    return json_get_text(entry, key) ? text_or(json_get_text(entry, key), "none") : "-";
}

static const char *day_of(const json_t *entry)
{
    return text_before(cell(entry, "date"), "T");
}

static void print_node_notes(const json_t *kind)
{
    const char *name = json_field(kind, "kind");
    struct list skipped = json_get_texts(kind, "skipped");
    bool is_proved = is_in_state(kind, "proved");
    if (is_in_state(kind, "unproved") && *json_field(kind, "reason"))
        message_print(stdout, "%s: %s\n", name, json_field(kind, "reason"));
    if (is_proved && !json_get_text(kind, "cpu"))
        message_print(stdout, "%s: an earlier release did not record its devices; 'validate' there does\n", name);
    if (is_proved && skipped.count)
        message_print(stdout, "%s: no kernel of %s ran there\n", name, text_join(&skipped, ", "));
    if (is_proved && *json_field(kind, "gpus") && json_get_text(kind, "date") && !json_get_flag(kind, "gpu_used"))
        message_print(stdout, "%s: no kernel ran on its GPU\n", name);
    LIST_EACH_IN (const json_t, failure, json_get_items(kind, "failures"))
        message_print(stdout, "%s: failed on %s, %s: %s\n", name, cell(failure, "node"), day_of(failure),
                      json_field(failure, "reason"));
    LIST_EACH_IN (const json_t, pass, json_get_items(kind, "other_drivers"))
        message_print(stdout, "%s: passed before%s%s, on %s\n", name,
                      *json_field(pass, "driver") ? " with driver " : "", json_field(pass, "driver"), day_of(pass));
}

static void print_nodes(const struct list *kinds)
{
    struct table table = {0};
    table_add(&table, "KIND OF NODE", "STATE", "NODE", "DATE", "DRIVER", "GPUS", "CPU", NULL);
    LIST_EACH (const json_t, kind, kinds) {
        enum colour colour = is_in_state(kind, "proved")   ? COLOUR_GREEN
                             : is_in_state(kind, "failed") ? COLOUR_RED
                                                           : COLOUR_YELLOW;
        table_add(&table, json_field(kind, "kind"), message_paint(stdout, colour, json_field(kind, "state")),
                  cell(kind, "node"), day_of(kind), cell(kind, "driver"), cell(kind, "gpus"), cell(kind, "cpu"), NULL);
    }
    printf("\n");
    table_print(&table, stdout);
    LIST_EACH (const json_t, kind, kinds)
        print_node_notes(kind);
}

/* The exit status is of this machine alone, so what is wrong elsewhere reaches cron's mail as a warning. */
static void warn_of_nodes(const struct list *kinds, const struct list *troubles)
{
    struct list failed = {0};
    LIST_EACH (const json_t, kind, kinds)
        LIST_EACH_IN (const json_t, failure, json_get_items(kind, "failures"))
            text_add_unique(&failed, cell(failure, "node"));
    if (failed.count)
        message_warn("the last validation on %s has failed; 'validate' there shows why, or that it is mended",
                     text_join_some(&failed, SHOWN_NODES, ", "));
    LIST_EACH (const char, trouble, troubles)
        message_warn("a record of a validation is left out: %s", trouble);
}

static bool conclude(const struct invocation *invocation, const struct status *status, const struct list *kinds,
                     const char *plan_failure)
{
    struct list unsound =
        LIST_PICK(struct health, each, &status->packages, each->state != HEALTH_OK, each->package->name);
    if (plan_failure)
        return fail("this stack cannot be built here any more: %s", plan_failure);
    if (unsound.count)
        return fail("%s must be built again\nRun: %s rebuild", text_join(&unsound, ", "), cli_program(invocation));
    if (status->damage.count)
        return fail("the current generation is damaged: %s\nRun: %s rebuild", text_join(&status->damage, "; "),
                    cli_program(invocation));
    if (!LIST_ANY(const struct health, health, &status->packages, health->needs_validation))
        return true;
    error_set(ERROR_FAILED, "nothing needs a rebuild, but the stack is not proved on these devices\nRun: %s validate",
              cli_program(invocation));
    if (LIST_ANY(const json_t, kind, kinds, json_get_texts(kind, "members").count) &&
        !LIST_ANY(const json_t, kind, kinds, json_get_flag(kind, "here")))
        error_append("That passes on a login node too: it skips the kernels that need a GPU which is not there.");
    return false;
}

static bool run(const struct invocation *invocation)
{
    struct intent intent;
    struct plan plan;
    struct install_request request;
    struct status status;
    struct answer answer;
    if (answer_repeat(invocation))
        return true;
    if (!cli_request(invocation, &request) || !intent_read(&request, &intent))
        return false;
    /* Each package is held against the tools that it was built with, whatever ACCELSTACK_TOOLS says. */
    intent.request.tools = TOOLS_AUTO;
    bool is_planned = plan_make(&intent.request, &intent.catalog, request.host, &plan);
    const char *plan_failure = is_planned ? NULL : error_message();
    if (!install_status(&intent.current, is_planned ? &plan : NULL, request.host, &status))
        return false;
    struct list troubles = {0}, kinds = node_kinds_describe(&intent.current, request.host, &troubles);
    if (intent.current.generation)
        host_save_memo(request.host);
    answer_begin(&answer);
    if (invocation->json) {
        print_json(&intent.current, &status, json_items(kinds));
    } else if (intent.current.generation) {
        print_text(&intent.current, &status);
        print_nodes(&kinds);
    } else {
        printf("Nothing is installed in %s.\n", cli_place(invocation));
    }
    answer_print(&answer);
    warn_of_nodes(&kinds, &troubles);
    if (!cpu_check_host(&intent.current.options, request.host) || !conclude(invocation, &status, &kinds, plan_failure))
        return false;
    answer_keep(invocation, &answer);
    return true;
}

const struct command cmd_status = {
    .name = "status",
    .group = GROUP_REPAIR,
    .summary = "Say what an upgrade has made stale, and why",
    .details =
        "Compares each package with today's compilers, toolkits, libraries, devices and recipes. It exits with 1\n"
        "when something needs 'rebuild' or 'validate', so it suits cron. It also lists the kinds of node that\n"
        "the stack was proved on, with their drivers, and those where it has failed or was not tried.",
    .example = "accelstack status",
    .run = run,
};
