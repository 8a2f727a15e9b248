#include "plan/solver.h"

/* Each automatic option doubles the candidates. */
enum { MOST_AUTO_OPTIONS = 10 };

const char *candidate_label(const struct candidate *candidate)
{
    return *candidate->provider ? text_format("%s (%s)", candidate->version, candidate->provider) : candidate->version;
}

static struct candidate *add_candidate(struct list *candidates, const struct recipe_version *entry,
                                       const struct installation *found)
{
    list_add(candidates,
             NEW_WITH(struct candidate, entry, found ? found->version : entry->version,
                      text_or(entry->provider, found ? "host" : ""), .prefix = found ? found->prefix : NULL));
    return candidates->items[candidates->count - 1];
}

/* Its version is what a probe finds there, else what the user named, else taken to be the recipe's newest. */
static bool add_external(const struct choice *choice, const char *prefix, struct list *candidates)
{
    const char *name = choice->recipe->name, *newest = NULL;
    struct recipe_version *entry = NEW(struct recipe_version);
    LIST_EACH (const struct recipe_version, listed, &choice->recipe->versions) {
        entry->probe = text_or(entry->probe, listed->probe);
        entry->proprietary = entry->proprietary || (listed->probe && listed->proprietary);
        if (listed->version && (!newest || version_compare(listed->version, newest) > 0))
            newest = listed->version;
    }
    if (!choice->solver->host->recording && !fs_is_folder(prefix))
        return fail(
            "%s is declared external in %s, but there is no such folder\nName its place with --set %s.external=DIR.",
            name, prefix, name);
    const struct installation *found =
        entry->probe ? host_installation_at(choice->solver->host, entry->probe, prefix) : NULL;
    if (entry->probe && !found)
        return fail("no %s was found in %s\nName the folder that holds its bin and include folders.",
                    host_kind_title(entry->probe), prefix);
    entry->version = text_or(choice->wanted, newest);
    struct candidate *candidate = add_candidate(candidates, entry, found);
    candidate->provider = "external";
    candidate->prefix = prefix;
    return true;
}

static void add_listed(const struct choice *choice, struct list *candidates)
{
    const char *provider = pairs_get(&choice->set_options, "provider");
    LIST_EACH (const struct recipe_version, entry, &choice->recipe->versions) {
        if (provider && !text_equal(provider, entry->provider))
            continue;
        if (!entry->probe) {
            add_candidate(candidates, entry, NULL);
            continue;
        }
        struct list prefixes = {0};
        LIST_EACH_IN (const struct installation, found, host_installations(choice->solver->host, entry->probe))
            list_add(&prefixes, add_candidate(candidates, entry, found)->prefix);
        /* The one in use may have been found through a variable that is not set in this shell. */
        const char *pinned = choice->pin ? choice->pin->prefix : NULL;
        if (pinned && !text_listed(&prefixes, pinned) &&
            host_installation_at(choice->solver->host, entry->probe, pinned))
            add_candidate(candidates, entry, host_installation_at(choice->solver->host, entry->probe, pinned));
    }
    LIST_EACH (struct candidate, candidate, candidates)
        LIST_EACH (const char, preferred, &choice->recipe->providers)
            if (text_equal(preferred, candidate->provider))
                candidate->rank = (long)preferred_index;
}

static bool is_last_choice(struct choice *choice, const struct candidate *candidate)
{
    choice->candidate = candidate;
    bool holds = choice->recipe->last_choice && scope_holds(choice, choice->recipe->last_choice);
    choice->candidate = NULL;
    return holds;
}

static int by_rank(const void *a, const void *b)
{
    return COMPARE(((const struct candidate *)a)->rank, ((const struct candidate *)b)->rank);
}

/* The host's installations keep their own order, which has the default one first. */
static int by_rank_then_newest(const void *a, const void *b)
{
    const struct candidate *left = a, *right = b;
    if (by_rank(a, b) || left->prefix || right->prefix)
        return by_rank(a, b) ? by_rank(a, b) : !left->prefix - !right->prefix;
    return version_compare(right->version, left->version);
}

bool choice_is_untried(const struct choice *choice)
{
    const struct candidate *candidate = choice->candidate;
    const char *hash = choice->own_source ? choice->own_source->source->sha256 : choice_common_option(choice, "sha256");
    return hash && !candidate->prefix &&
           (!text_equal(candidate->version, candidate->entry->version) ||
            !LIST_FIND(const struct source, &candidate->entry->sources, sha256, hash));
}

/* Whether the user's source or hash can stand in for that of a listed version. */
static bool takes_other_source(const struct choice *choice, const struct candidate *candidate)
{
    const struct list *sources = &candidate->entry->sources;
    if (candidate->prefix)
        return false;
    return choice->own_source ? !sources->count || LIST_ANY(const struct source, source, sources, !source->conda.count)
                              : LIST_ANY(const struct source, source, sources, source->urls.count);
}

/* For each provider, the nearest listed version under the wanted one's name. */
static struct list neighbours_of(const char *wanted, const struct list *candidates)
{
    struct list nearest =
        LIST_FILTER(const struct candidate, each, candidates,
                    !LIST_ANY(const struct candidate, other, candidates,
                              text_equal(other->provider, each->provider) &&
                                  version_compare_nearness(wanted, other->version, each->version) < 0));
    LIST_EACH (struct candidate, each, &nearest)
        if (version_compare(each->version, wanted) != 0)
            each->version = wanted;
    return nearest;
}

static bool refuse_version(const struct choice *choice, const struct list *candidates)
{
    const char *name = choice->recipe->name;
    struct list labels = {0};
    LIST_EACH (const struct candidate, candidate, candidates)
        text_add_unique(&labels, candidate->version);
    error_set(ERROR_USAGE, "%s has no version %s%s\nIt has: %s.", name, choice->wanted,
              text_suggest(choice->wanted, &labels), text_join(&labels, ", "));
    if (recipe_has_common_option(choice->recipe, "sha256") &&
        LIST_ANY(const struct candidate, each, candidates, takes_other_source(choice, each)))
        error_append("To try it all the same, give its archive's hash: --set %s.sha256=HEX", name);
    return false;
}

/* NAME@5 means any 5.x, unless a version is called just that. */
static struct list with_version(const struct list *candidates, const char *wanted)
{
    struct list exact =
        LIST_FILTER(const struct candidate, each, candidates, text_equal(each->version, wanted) && !*each->provider);
    return exact.count ? exact
                       : LIST_FILTER(const struct candidate, each, candidates,
                                     version_compare_to_bound(each->version, wanted) == 0);
}

static bool keep_for_other_source(const struct choice *choice, struct list *candidates)
{
    const struct own_source *own = choice->own_source;
    const char *name = choice->recipe->name, *hash = own ? own->source->sha256 : choice_common_option(choice, "sha256");
    const char *wanted = text_or(choice->wanted, NULL);
    *candidates = LIST_FILTER(const struct candidate, each, candidates, takes_other_source(choice, each));
    if (!candidates->count)
        return fail_usage("%s has no version that is made from an archive\nTake the option back with --set %s.%s=",
                          name, name, own ? "source" : "sha256");
    struct list known = wanted ? with_version(candidates, wanted) : *candidates;
    struct list listed = LIST_FILTER(const struct candidate, each, &known,
                                     LIST_FIND(const struct source, &each->entry->sources, sha256, hash));
    if (!wanted && own)
        wanted = choice->pin && text_equal(pairs_get(&choice->pin->sources, "source"), hash) ? choice->pin->version
                                                                                             : own->version;
    if (listed.count || wanted)
        *candidates = listed.count ? listed : neighbours_of(wanted, candidates);
    return listed.count || wanted || own ||
           fail_usage("%s.sha256 is the hash of no listed version\nName its version as %s@VERSION, or its archive with "
                      "--set %s.source=",
                      name, name, name);
}

static bool keep_wanted(const struct choice *choice, struct list *candidates)
{
    if ((choice->own_source || choice_common_option(choice, "sha256")) && !pairs_get(&choice->set_options, "external"))
        return keep_for_other_source(choice, candidates);
    struct list all = *candidates;
    if (text_is_set(choice->wanted))
        *candidates = with_version(&all, choice->wanted);
    return candidates->count || !text_is_set(choice->wanted) || refuse_version(choice, &all);
}

/* The prefix that a config file names, unless the request or a lock asks for something else. */
static const char *default_external(const struct choice *choice)
{
    const char *prefix = pairs_get(&choice->solver->request->externals, choice->recipe->name);
    if (!prefix || (choice->pin && choice->pin->strict && !text_equal(choice->pin->provider, "external")) ||
        LIST_ANY(const struct pair, set, &choice->set_options,
                 text_equal(set->name, "provider") || choice_common_option(choice, set->name)))
        return NULL;
    const struct recipe_version *probed =
        LIST_FIRST(const struct recipe_version, each, &choice->recipe->versions, each->probe);
    const struct installation *found =
        probed ? host_installation_at(choice->solver->host, probed->probe, prefix) : NULL;
    return !text_is_set(choice->wanted) || (found && version_compare_to_bound(found->version, choice->wanted) == 0)
               ? prefix
               : NULL;
}

static bool is_pinned_version(const struct candidate *candidate, const struct pin *pin)
{
    return pin && text_equal(candidate->provider, pin->provider) &&
           (text_equal(candidate->version, pin->version) ||
            (!pin->strict && pin->prefix && text_equal(candidate->prefix, pin->prefix)));
}

/* What an automatic option was, or NULL. One that release 0.1.0 lacked is recorded only when it is on. */
static const char *pinned_value(const struct choice *choice, const struct recipe_option *option)
{
    const struct pin *pin = choice->pin;
    return pin ? text_or(pairs_get(&pin->options, option->name), option->is_new && pin->version ? "false" : NULL)
               : NULL;
}

/* What an automatic option may be, best first. */
static struct list values_to_try(struct choice *choice, const struct recipe_option *option)
{
    const char *pinned = pinned_value(choice, option);
    if (pinned && choice->pin->strict)
        return list_of(pinned, NULL);
    LIST_EACH (const struct edge, edge, &choice->needed_by) {
        struct list demands = scope_demands(edge);
        if (pairs_get(&demands, option->name))
            return list_of(pairs_get(&demands, option->name), NULL);
    }
    if (!scope_holds(choice, option->auto_when))
        return list_of("false", NULL);
    /* Whoever asks for kokkos and cuda@11.8 wants the two together, and would rather hear that they clash. */
    const struct choice *namesake =
        recipe_depends_on(choice->recipe, option->name) ? graph_find(choice->solver, option->name) : NULL;
    if (namesake && text_is_set(namesake->wanted) && !(pinned && namesake->pin))
        return list_of("true", NULL);
    return text_equal(pinned, "false") ? list_of("false", "true", NULL) : list_of("true", "false", NULL);
}

/* Adds the candidate once for each combination of the automatic options from `next` on. */
static void add_combinations(struct choice *choice, const struct list *options, size_t next, struct candidate candidate,
                             struct list *result)
{
    if (next == options->count) {
        list_add(result, NEW_COPY(struct candidate, &candidate));
        return;
    }
    const struct recipe_option *option = options->items[next];
    choice->candidate = &candidate;
    choice->options = candidate.auto_options;
    struct list values = values_to_try(choice, option);
    choice->candidate = NULL;
    LIST_EACH (const char, value, &values) {
        struct candidate variant = candidate;
        variant.auto_options = list_copy(&candidate.auto_options);
        pairs_set(&variant.auto_options, option->name, value);
        bool is_pinned = text_equal(value, pinned_value(choice, option));
        if (option->outranks_version && !text_equal(value, "true") && !is_pinned)
            variant.rank += 1L << (MOST_AUTO_OPTIONS - next);
        add_combinations(choice, options, next + 1, variant, result);
    }
}

bool candidates_list(struct choice *choice, struct list *candidates)
{
    struct list versions = {0};
    const char *external = text_or(pairs_get(&choice->set_options, "external"), default_external(choice));
    if (!external)
        add_listed(choice, &versions);
    else if (!add_external(choice, external, &versions))
        return false;
    list_sort(&versions, by_rank_then_newest);
    if (!keep_wanted(choice, &versions))
        return false;
    LIST_EACH (struct candidate, version, &versions)
        version->rank = is_pinned_version(version, choice->pin)
                            ? 0
                            : (1L + is_last_choice(choice, version)) << (MOST_AUTO_OPTIONS + 1);
    struct list pinned = LIST_FILTER(const struct candidate, version, &versions, !version->rank);
    if (choice->pin && (choice->pin->strict || (choice->solver->holds_pins && pinned.count)))
        versions = pinned;

    struct list automatic = LIST_FILTER(const struct recipe_option, option, &choice->recipe->options,
                                        option_is_auto(option) && !pairs_get(&choice->set_options, option->name));
    if (automatic.count > MOST_AUTO_OPTIONS)
        return fail_at(choice->recipe->node, "a recipe can have %d options with the default 'auto' at most",
                       MOST_AUTO_OPTIONS);
    LIST_EACH (const struct candidate, version, &versions)
        add_combinations(choice, &automatic, 0, *version, candidates);
    list_sort(candidates, by_rank);
    return !choice->solver->has_error;
}
