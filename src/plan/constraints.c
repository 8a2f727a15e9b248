#include "plan/solver.h"

/* Only a conflict that is known to hold, given the choices so far, counts. */
static bool check_conflicts(struct choice *choice)
{
    struct solver *solver = choice->solver;
    LIST_EACH (const struct clause, conflict, &choice->recipe->conflicts) {
        size_t involved_before = solver->involved.count;
        solver->met_undecided = false;
        if (scope_holds(choice, conflict->when) && !solver->met_undecided)
            return reject(choice, "%s\n%s", text_trim(text_replace(scope_expand(choice, conflict->text), "\n", " ")),
                          scope_expand(choice, conflict->fix));
        solver->involved.count = involved_before;
    }
    return true;
}

/* Of a recipe's providers, only those that build can take CMake's arguments; and a source is taken to be for building.
 */
static bool check_takes_options(struct choice *choice)
{
    const char *option = choice_common_option(choice, "cmake_args")   ? "cmake_args"
                         : choice_common_option(choice, "build_type") ? "build_type"
                                                                      : NULL;
    if (!option && choice->own_source && recipe_uses_cmake(choice->recipe) &&
        !pairs_get(&choice->set_options, "provider"))
        option = "source";
    if (!option || (choice->candidate->prefix && pairs_get(&choice->set_options, "external")))
        return true;
    choice->solver->met_undecided = false;
    return (!choice->candidate->prefix && LIST_ANY(const struct recipe_step, step, &choice->recipe->steps,
                                                   step->cmake_args &&scope_holds(choice, step->when))) ||
           choice->solver->met_undecided ||
           reject(choice, "it is not built with CMake, so it cannot take %s.%s", choice->recipe->name, option);
}

bool constraints_check_early(struct choice *choice)
{
    choice->tools = (struct list){0};
    if (!check_conflicts(choice))
        return false;
    choice->solver->met_undecided = false;
    return routes_pick_inputs(choice) || choice->solver->met_undecided;
}

/* The version ranges that a tool must be in, or none if the package does not need it. */
static struct list ranges_of(struct choice *choice, const char *kind)
{
    struct list ranges = {0};
    LIST_EACH (const struct requirement, requirement, &choice->recipe->requirements)
        if (text_equal(requirement->tool, kind) && scope_holds(choice, requirement->when))
            list_add(&ranges, text_or(scope_expand(choice, requirement->range), "0:"));
    if (ranges.count && pairs_get(&choice->set_options, kind))
        list_add(&ranges, pairs_get(&choice->set_options, kind));
    return ranges;
}

/* The tool that the package was built with comes first, so that a newer one beside it makes nothing stale. */
static struct list installed_tools(const struct choice *choice, const char *kind, bool only_pinned)
{
    struct list installed = host_installations(choice->solver->host, kind), ordered = {0};
    const char *pinned = choice->pin ? pairs_get(&choice->pin->tools, kind) : NULL;
    const char *prefix = pinned ? pairs_get(&choice->pin->tool_prefixes, kind) : NULL;
    const struct installation *at_same_prefix =
        prefix ? host_installation_at(choice->solver->host, kind, prefix) : NULL;
    if (at_same_prefix && text_equal(at_same_prefix->version, pinned))
        list_add(&ordered, at_same_prefix);
    else if (at_same_prefix)
        list_add(&installed, at_same_prefix);
    for (int parts = 3; pinned && parts > 0; parts -= 2)
        LIST_EACH (const struct installation, tool, &installed)
            if (version_compare_to_bound(tool->version, version_head(pinned, parts)) == 0)
                list_add_unique(&ordered, tool);
    LIST_EACH (const struct installation, tool, &installed)
        if (!only_pinned)
            list_add_unique(&ordered, tool);
    return ordered;
}

static struct list as_tools(const char *kind, struct list installations)
{
    return LIST_MAP(const struct installation, each, &installations, NEW_WITH(struct tool, kind, each, NULL));
}

static struct list private_tools(struct choice *choice, const char *kind)
{
    struct list tools = {0};
    LIST_EACH_IN (struct choice, offer, private_offers(choice, (struct need){"tool", kind, NULL})) {
        struct installation *installation = NEW_WITH(struct installation, offer->candidate->version, .prefix = "");
        pairs_set(&installation->attributes, "version", installation->version);
        pairs_set(&installation->attributes, "major", version_head(installation->version, 1));
        list_add(&tools, NEW_WITH(struct tool, kind, installation, offer));
    }
    return tools;
}

/* A list of struct tool, best first. */
static struct list tools_to_try(struct choice *choice, const char *kind, enum tolerance tolerance)
{
    struct solver *solver = choice->solver;
    struct list tools = {0};
    /* Whoever has replaced one LLVM with another does not want the old one installed again. */
    bool only_pinned = choice->pin && pairs_get(&choice->pin->tools, kind) && solver->spares_host &&
                       tolerance != ALLOW_NOTHING && !pairs_get(&choice->set_options, kind);
    bool is_preferred = private_is_preferred(choice, (struct need){"tool", kind, NULL});
    if (is_preferred)
        tools = private_tools(choice, kind);
    /* One that was only used before may give way. */
    if (is_preferred && (solver->request->tools == TOOLS_PRIVATE || !choice->pin))
        return tools;
    struct list more = as_tools(kind, installed_tools(choice, kind, only_pinned));
    list_extend(&tools, &more);
    if (tolerance == ALLOW_NOTHING || only_pinned)
        return tools;
    if (solver->request->may_install || tolerance == ALLOW_INSTALLABLE)
        more = as_tools(kind, host_installable(solver->host, kind)), list_extend(&tools, &more);
    more = is_preferred ? (struct list){0} : private_tools(choice, kind);
    return list_join(&tools, &more);
}

static bool is_in_all(const struct installation *tool, const struct list *ranges)
{
    /* Of an installable tool only the major version is known. */
    const char *version = tool->package ? text_format("%s.1", tool->version) : tool->version;
    return LIST_ALL(const char, range, ranges, version_in_range(version, range));
}

static bool reject_tools(struct choice *choice, const char *kind, const struct list *ranges, enum tolerance tolerance)
{
    struct list versions = {0};
    LIST_EACH_IN (const struct installation, tool, host_installations(choice->solver->host, kind))
        text_add_unique(&versions, tool->version);
    struct list wanted = LIST_PICK(const char, range, ranges, !text_equal(range, "0:"),
                                   text_format(" %s", version_range_describe(range)));
    return reject(choice, "it needs %s%s, and this host has %s%s", host_kind_title(kind),
                  text_join(&wanted, " and also"), text_or(text_join(&versions, ", "), "none"),
                  tolerance == ALLOW_NOTHING ? "" : private_why_none(choice, (struct need){"tool", kind, NULL}));
}

/* Picks a tool for each kind from `next` on, so that all requirements hold. */
static bool pick_tools(struct choice *choice, size_t next, enum tolerance tolerance)
{
    if (next == choice->recipe->tool_kinds.count)
        return check_conflicts(choice) && requirements_check(choice, NULL, tolerance);
    const char *kind = choice->recipe->tool_kinds.items[next], *reason = NULL, *newest = "";
    struct list ranges = ranges_of(choice, kind), chosen = choice->tools;
    if (!ranges.count)
        return pick_tools(choice, next + 1, tolerance);
    LIST_EACH_IN (const struct tool, next_tool, tools_to_try(choice, kind, tolerance)) {
        const struct installation *tool = next_tool->installation;
        struct list one = list_of(next_tool, NULL);
        choice->tools = list_join(&chosen, &one);
        if (!is_in_all(tool, &ranges) || (tool->package && !requirements_check(choice, kind, tolerance)))
            continue;
        if (pick_tools(choice, next + 1, tolerance))
            return true;
        /* The newest of the host's own has the most telling reason. */
        if (!reason || (!tool->package && !next_tool->supplier && version_compare(tool->version, newest) > 0)) {
            reason = choice->solver->reason;
            newest = tool->version;
        }
    }
    choice->tools = chosen;
    return reason ? reject(choice, "%s", reason) : reject_tools(choice, kind, &ranges, tolerance);
}

static void add_installation_facts(struct choice *choice)
{
    const struct candidate *candidate = choice->candidate;
    const char *kind = candidate->entry->probe;
    if (kind)
        list_add(&choice->facts,
                 NEW_WITH(struct fact, kind, host_kind_title(kind), candidate->version, candidate->prefix));
    LIST_EACH (const struct tool, tool, &choice->tools) {
        const struct installation *used = tool->installation;
        /* A private one is a dependency instead. */
        if (tool->supplier)
            continue;
        list_add(&choice->facts,
                 NEW_WITH(struct fact, tool->kind, host_kind_title(tool->kind), used->version, used->prefix));
        LIST_EACH (const struct pair, folder, &used->folders)
            list_add(&choice->facts, NEW_WITH(struct fact, "folder", folder->name, folder->value, folder->value));
    }
}

static bool settle_tools(struct choice *choice)
{
    struct solver *solver = choice->solver;
    if (pick_tools(choice, 0, ALLOW_NOTHING))
        return true;
    const char *as_it_is = solver->reason;
    solver->has_error = solver->has_error || !distro_read_table(solver->host);
    if (!solver->has_error && pick_tools(choice, 0, ALLOW_OBTAINABLE))
        return true;
    /* A plan that needs no administrator comes first, but what is installed or locked stays. */
    bool may_wait =
        solver->may_wait || (!solver->request->may_install && (choice->pin || solver->request->tools == TOOLS_HOST));
    if (!solver->has_error && may_wait && pick_tools(choice, 0, ALLOW_INSTALLABLE))
        return true;
    return reject(choice, "%s", solver->spares_host && choice->pin ? as_it_is : solver->reason);
}

/* A build is for any CPU, for the one that --cpu names, or for this machine's. */
static bool settle_cpu(struct choice *choice)
{
    const struct recipe *recipe = choice->recipe;
    const struct cpu_target *target = choice->solver->request->cpu;
    if (choice->candidate->prefix || !(recipe->native ? scope_holds(choice, recipe->native) : recipe->reads_cpu))
        return true;
    if (target && !recipe->reads_cpu)
        return reject(choice,
                      "its recipe builds for this machine's CPU, and not for %s\n"
                      "Have the recipe pass ${cpu.flag} to its compiler, or switch its native build off.",
                      target->name);
    list_add(&choice->facts,
             target ? NEW_WITH(struct fact, CPU_TARGET_FACT, "the CPU target", target->name, "")
                    : NEW_WITH(struct fact, "cpu", "CPU features", host_fact(choice->solver->host, "cpu_flags"), ""));
    return true;
}

bool constraints_settle(struct choice *choice)
{
    choice->tools = (struct list){0};
    /* From here on, a tool that was not picked is absent rather than undecided. */
    choice->is_settled = true;
    if (!(choice->is_settled = routes_pick_inputs(choice) && settle_tools(choice) && check_takes_options(choice)))
        return false;
    add_installation_facts(choice);
    return (choice->is_settled = settle_cpu(choice));
}
