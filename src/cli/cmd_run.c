#include "cli/cli.h"
#include "export/export.h"

/* As shells have it. */
enum { STATUS_CANNOT_RUN = 126, STATUS_NOT_FOUND = 127 };

static bool activate(struct activation activation)
{
    /* Without PATH the system's folders are searched; with a PATH of our folders alone they would not be. */
    setenv("PATH", "/usr/local/bin:/usr/bin:/bin", 0);
    LIST_EACH_IN (const struct pair, variable, activation_results(&activation))
        if ((variable->value ? setenv(variable->name, variable->value, 1) : unsetenv(variable->name)) != 0)
            return fail_errno("cannot set %s", variable->name);
    return true;
}

static bool run(const struct invocation *invocation)
{
    struct stack stack;
    if (!cli_require_stack(invocation, &stack) || !cpu_check_host(&stack.options, root_open_host(NULL)) ||
        !activate(activation_of(&stack)))
        return false;
    char **words = (char **)invocation->arguments.items;
    execvp(words[0], words);
    bool is_missing = errno == ENOENT;
    error_set_errno("cannot run '%s'", words[0]);
    if (is_missing)
        error_append("It is neither in the stack nor on PATH. '%s list' shows what is installed.",
                     cli_program(invocation));
    message_error();
    if (invocation->json)
        json_print(json_pack("{so}", "error", json_text(error_message())));
    exit(is_missing ? STATUS_NOT_FOUND : STATUS_CANNOT_RUN);
}

const struct command cmd_run = {
    .name = "run",
    .group = GROUP_USE,
    .usage = "-- COMMAND...",
    .summary = "Run a command with the current stack activated",
    .details = "The exit status is the command's own: 127 if it is not found, 126 if it cannot be run.",
    .example = "accelstack run -- clinfo\naccelstack run -- cmake -S . -B build",
    .run = run,
};
