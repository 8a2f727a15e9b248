/* What most commands start from: the host, the current stack and the request. */
#include "cli/cli.h"

static void add_variable(struct invocation *invocation, const char *key, const char *name, enum setting_level level)
{
    const char *value = getenv(name);
    if (text_is_set(value))
        list_add(&invocation->settings,
                 NEW_WITH(struct setting, key, text_equal(key, "root") ? path_resolve(value) : value, level,
                          text_format("$%s", name)));
}

static void add_flags(struct invocation *invocation)
{
    static const struct pair keys[] = {{"root", "root"},      {"stack", "stack"},  {"sources", "sources"},
                                       {"tools", "tools"},    {"jobs", "jobs"},    {"recipes", "recipes"},
                                       {"mirror", "mirrors"}, {"cache", "caches"}, {"trust", "trust"}};
    LIST_EACH (const struct pair, flag, &invocation->flags) {
        const struct pair *known = ARRAY_FIND(keys, name, flag->name);
        if (!known || (!settings_is_list(known->value) && flag->value != cli_value(invocation, flag->name)))
            continue;
        bool is_path =
            text_equal(flag->name, "root") || (settings_is_list(known->value) && !strstr(flag->value, "://"));
        list_add(&invocation->settings,
                 NEW_WITH(struct setting, known->value, is_path ? path_resolve(flag->value) : flag->value, LEVEL_FLAG,
                          text_format("--%s", flag->name)));
    }
}

static const char *default_root(void)
{
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (text_is_set(data) && *data == '/')
        return path_resolve(path_join(data, "accelstack"));
    return text_is_set(home) ? path_resolve(path_join(home, ".local/share/accelstack")) : NULL;
}

bool cli_read_settings(struct invocation *invocation)
{
    if (!settings_read_files(&invocation->settings))
        return false;
    add_variable(invocation, "root", "ACCELSTACK_ROOT", LEVEL_ENVIRONMENT);
    add_variable(invocation, "stack", "ACCELSTACK_STACK", LEVEL_ENVIRONMENT);
    add_variable(invocation, "tools", "ACCELSTACK_TOOLS", LEVEL_ENVIRONMENT);
    add_variable(invocation, "sources", "ACCELSTACK_SOURCES", LEVEL_ROUTE_VARIABLE);
    invocation->usual_root = settings_value(&invocation->settings, "root", default_root());
    add_flags(invocation);
    const char *root = settings_value(&invocation->settings, "root", invocation->usual_root);
    invocation->root = root_with_stack(root_at(root), settings_value(&invocation->settings, "stack", DEFAULT_STACK));
    return root_check_stack_name(invocation->root->stack) &&
           (root || fail_usage("HOME is not set, so there is no default root\nName one with --root DIR."));
}

bool cli_jobs(const struct invocation *invocation, long *jobs)
{
    *jobs = 0;
    return cli_number(invocation, "jobs", jobs) &&
           text_to_number(settings_value(&invocation->settings, "jobs", "0"), jobs);
}

const char *cli_place(const struct invocation *invocation)
{
    const struct root *root = invocation->root;
    return root_has_named_stack(root) ? text_format("the stack %s of %s", root->stack, root->path) : root->path;
}

struct host *cli_host(const struct invocation *invocation)
{
    const char *recording = cli_value(invocation, "host");
    return recording ? host_open_recording(recording) : root_open_host(invocation->root);
}

bool cli_require_stack(const struct invocation *invocation, struct stack *stack)
{
    if (!stack_read_current(invocation->root, stack))
        return false;
    return stack->generation || fail("nothing is installed in %s\nRun '%s install', or name another root with --root.",
                                     cli_place(invocation), cli_program(invocation));
}

const struct flag request_flags[] = {
    {"file", 'f', "STACK.yaml", "install what this stack file says"},
    {"set", 0, "NAME.OPTION=VALUE", "set an option; it is remembered until set to nothing"},
    {"locked", 0, NULL, "exactly what the stack file's lock says, or fail with the differences"},
    {"offline", 0, NULL, "open no connection"},
    {"upgrade", 0, NULL, "move the named packages, or all, to the newest versions that work"},
    {"require-gpu", 0, NULL, "fail unless every GPU of this machine is used, and a kernel passes on it"},
    {"cpu", 0, "NAME", "build for this CPU or level, such as x86-64-v3; it is remembered (default: native)"},
    {"tools", 0, "FROM", "compilers and build tools: auto, host or private (default: $ACCELSTACK_TOOLS, else auto)"},
    {"mirror", 0, "URL|DIR", "look here for sources first; may be repeated"},
    {0},
};

const struct flag cache_flags[] = {
    {"cache", 0, "URL|DIR", "restore packages from this binary cache; may be repeated"},
    {"trust", 0, "KEY.pub", "trust the caches' signatures by this key; may be repeated"},
    {0},
};

bool cli_request(const struct invocation *invocation, struct install_request *request)
{
    *request = (struct install_request){.root = invocation->root,
                                        .host = cli_host(invocation),
                                        .options = cli_values(invocation, "set"),
                                        .stack_file = cli_value(invocation, "file"),
                                        .locked = cli_has(invocation, "locked"),
                                        .upgrade = cli_has(invocation, "upgrade"),
                                        .offline = cli_has(invocation, "offline"),
                                        .fresh = cli_has(invocation, "fresh"),
                                        .verbose = cli_has(invocation, "verbose"),
                                        .may_use_sudo = cli_has(invocation, "yes"),
                                        .settings = invocation->settings};
    if (cli_has(invocation, "cpu"))
        list_add(&request->options, text_format(CPU_OPTION "=%s", cli_value(invocation, "cpu")));
    if ((request->adds = text_equal(invocation->command->usage, "[SPEC...]")))
        request->specs = invocation->arguments;
    if (request->host)
        request->host->offline = request->offline;
    return request->host != NULL;
}
