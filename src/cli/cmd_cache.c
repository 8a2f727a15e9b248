#include "cli/cli.h"
#include "source/download.h"

static bool keygen(const struct invocation *invocation)
{
    const char *name = invocation->arguments.items[1];
    if (invocation->arguments.count > 2 || !*name || text_ends_with(name, "/"))
        return fail_usage("'cache keygen' takes one name for the pair of files, as in: accelstack cache keygen lab");
    const struct key *key = root_check_output(invocation->root, name) ? key_generate(name) : NULL;
    const char *private_path = text_format("%s.key", name), *public_path = text_format("%s.pub", name);
    if (!key)
        return false;
    if (invocation->json)
        return json_print(json_pack("{so so ss}", "private", json_text(private_path), "public", json_text(public_path),
                                    "key", key->public_hex));
    return message_print(stdout,
                         "Made the key %s.\n  %s signs: keep it secret, and give it to 'cache push --key'.\n"
                         "  %s verifies: copy it to each machine, for 'install --trust'.\n",
                         key_label(key->public_hex), private_path, public_path);
}

/* The named packages with all that they depend on, or else the whole stack. */
static bool choose_packages(const struct invocation *invocation, const struct stack *stack, struct list *chosen)
{
    struct list names = {invocation->arguments.items + 2, invocation->arguments.count - 2, 0}, named, wanted = {0};
    if (!package_require_all(&stack->packages, &names, &named))
        return false;
    LIST_EACH (const struct package, package, &named)
        if (package_why_local(package))
            return fail("%s", package_why_local(package));
    LIST_EACH (const struct package, package, &named)
        LIST_EACH_IN (const struct package, member, package_with_closure(package))
            list_add(&wanted, member);
    *chosen = LIST_FILTER(struct package, each, &stack->packages, !named.count || list_holds(&wanted, each));
    return true;
}

static const char *reason_to_skip(const struct invocation *invocation, const struct package *package)
{
    if (package->external)
        return "it is external, so its files are the host's";
    if (package_why_local(package))
        return package_why_local(package);
    if (package->proprietary && !cli_has(invocation, "proprietary"))
        return text_format("it is proprietary; add --proprietary if its licence (%s) lets you pass it on",
                           text_or(package->license, "the vendor's"));
    return NULL;
}

/* Pushes one package, and returns its row of the report. */
static json_t *push_one(const struct invocation *invocation, const struct package *package, const char *folder,
                        const struct key *key, struct host *host)
{
    const char *reason = reason_to_skip(invocation, package), *status = "skipped";
    struct push_result result = {0};
    struct list programs = reason ? (struct list){0} : validate_built_programs(package, host);
    if (!reason && bincache_push(folder, package, &programs, key, host, &result)) {
        status = result.changed ? "pushed" : "present";
        reason = result.warning;
    } else if (!reason) {
        status = "failed";
        reason = error_message();
    }
    if (!invocation->json)
        message_print(stdout, "%s %s: %s%s%s\n", package->name, package->version, status,
                      result.archive ? text_format(" (%s)", text_size(result.size)) : "",
                      reason ? text_format(": %s", text_replace(reason, "\n", "\n  ")) : "");
    fflush(stdout);
    return json_pack("{ss ss ss ss so so sI}", "name", package->name, "version", package->version, "hash",
                     package->hash, "status", status, "reason", json_text(reason), "archive", json_text(result.archive),
                     "bytes", (json_int_t)result.size);
}

static bool push(const struct invocation *invocation)
{
    const char *folder = location_path(invocation->arguments.items[1]), *key_path = cli_value(invocation, "key");
    if (!text_is_set(folder))
        return fail_usage("'cache push' writes to a folder\nPush to one, then serve it or copy it to the server.");
    if (!key_path)
        return fail_usage("'cache push' needs --key NAME.key\nMake a key with: accelstack cache keygen NAME");
    const struct key *key = key_read(key_path, true);
    struct host *host = cli_host(invocation);
    struct stack stack;
    struct list packages;
    if (!key || !root_check_output(invocation->root, folder) || !cli_require_stack(invocation, &stack) ||
        !choose_packages(invocation, &stack, &packages))
        return false;
    struct list rows =
        LIST_MAP(struct package, each, &packages, push_one(invocation, each, path_resolve(folder), key, host));
    struct list failed =
        LIST_PICK(json_t, row, &rows, text_equal(json_field(row, "status"), "failed"), json_field(row, "name"));
    if (invocation->json)
        json_print(json_pack("{ss so}", "key", key->public_hex, "packages", json_items(rows)));
    return !failed.count || fail("could not push %s", text_join(&failed, ", "));
}

static bool run(const struct invocation *invocation)
{
    const char *action = invocation->arguments.items[0];
    struct list actions = list_of("keygen", "push", NULL);
    if (!text_listed(&actions, action))
        return fail_usage("'cache' does keygen or push, not '%s'%s", action, text_suggest(action, &actions));
    return text_equal(action, "keygen") ? keygen(invocation) : push(invocation);
}

const struct command cmd_cache = {
    .name = "cache",
    .group = GROUP_LAB,
    .usage = "keygen NAME | push DIR [NAME...]",
    .summary = "Make a signing key, or push built packages to a binary cache",
    .details = "keygen writes NAME.key and NAME.pub. push checks the current stack's packages, or the named ones and\n"
               "their dependencies, against their manifests, and writes them signed to a folder that any static web\n"
               "server can serve. 'install --cache' restores them, also under another root.",
    .example = "accelstack cache keygen lab\naccelstack cache push /srv/cache --key lab.key\n"
               "accelstack install --cache https://example.org/cache --trust lab.pub",
    .flags = {FLAGS({"key", 0, "NAME.key", "sign with this private key"},
                    {"proprietary", 0, NULL, "also push vendors' binaries; check first that their licences allow it"})},
    .run = run,
};
