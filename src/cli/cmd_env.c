#include "cli/cli.h"
#include "export/export.h"

static json_t *activation_json(const struct stack *stack, const struct activation *activation)
{
    json_t *set = json_object(), *prepend = json_object(), *defaults = json_object();
    LIST_EACH (const struct change, change, &activation->changes) {
        if (change->kind == CHANGE_SET || change->kind == CHANGE_DEFAULT)
            json_set_text(change->kind == CHANGE_SET ? set : defaults, change->name, change->value);
        else if (change->first.count)
            json_object_set(prepend, change->name, json_texts(&change->first));
    }
    struct list results = activation_results(activation);
    return json_pack("{sI so so so so}", "generation", (json_int_t)stack->generation, "set", set, "prepend", prepend,
                     "default", defaults, "environment", json_pairs(&results));
}

static bool run(const struct invocation *invocation)
{
    /* Not $SHELL: that is the login shell, which says nothing of the script that reads this output. */
    shell_writer *write = shell_find(text_or(cli_value(invocation, "shell"), "sh"));
    struct stack stack = {0};
    bool undoes = cli_has(invocation, "deactivate");
    if (!write || (!undoes && !cli_require_stack(invocation, &stack)))
        return false;
    /* A login node may be below the level, and still compile for the others. */
    if (!cpu_check_host(&stack.options, root_open_host(NULL)))
        message_warn("%s\nPrograms that are built with it will not run here.", text_before(error_message(), "\n"));
    struct activation activation = undoes ? deactivation() : activation_of(&stack);
    if (invocation->json)
        return json_print_exact(activation_json(&stack, &activation));
    struct buffer script = {0};
    write(&script, &activation);
    fputs(buffer_text(&script), stdout);
    return true;
}

const struct command cmd_env = {
    .name = "env",
    .group = GROUP_USE,
    .summary = "Print the shell commands that activate the current stack",
    .details = "In bash, zsh or sh:  eval \"$(accelstack env)\"\n"
               "In fish:             accelstack env --shell fish | source\n"
               "In tcsh:             eval \"`accelstack env --shell csh`\"",
    .example = "accelstack env > activate.sh\naccelstack env --shell fish\neval \"$(accelstack env --deactivate)\"",
    .flags = {FLAGS({"shell", 0, "NAME", "sh, bash, zsh, fish, csh or tcsh (default sh)"},
                    {"deactivate", 0, NULL, "print those that give back the environment from before"})},
    .run = run,
};
