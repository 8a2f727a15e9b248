/* Sorting a cluster's nodes into kinds, and finding the options that take a job to one kind and no other. */
#include "slurm/batch.h"

enum { NAMED_RANGES = 2 };

static const char *sorted_words(struct list words)
{
    list_sort(&words, text_compare);
    return text_join(&words, ",");
}

/* Each node's key, by its name. The number of GPUs and the memory are left out, as they change nothing that runs. */
static json_t *keys_of(const struct list *nodes)
{
    json_t *partitions = json_object(), *keys = json_object();
    LIST_EACH (const struct cluster_node, node, nodes)
        json_set_text(partitions, node->name,
                      text_format("%s,%s", json_field(partitions, node->name), node->partition));
    LIST_EACH (const struct cluster_node, node, nodes) {
        struct list types = gres_gpu_types(node->gres);
        if (!json_object_get(keys, node->name))
            json_set_text(keys, node->name,
                          text_format("%s %s %zu:%s %s",
                                      sorted_words(text_split(json_field(partitions, node->name), ",")),
                                      sorted_words(text_split(node->features, ",")), types.count,
                                      text_join(&types, ","), text_or(node->shape, "")));
    }
    return keys;
}

/* A job is given one GPU, so a node with two types is of two kinds. */
static void add_kinds(struct list *places, const char *partitions, const struct list *nodes)
{
    struct list names = cluster_node_names(nodes), ranges = hostlist_ranges(&names);
    struct list types = gres_gpu_types(((const struct cluster_node *)nodes->items[0])->gres);
    const struct list named = {ranges.items, MIN(ranges.count, NAMED_RANGES), 0};
    const char *name =
        text_format("%s/%s%s", partitions, text_join(&named, ","), named.count < ranges.count ? ",..." : "");
    for (size_t i = 0; i < MAX(types.count, 1); i++) {
        const char *type = types.count ? types.items[i] : "";
        struct place *place = NEW_WITH(struct place, .nodes = *nodes);
        place->record = (struct node_record){.kind = types.count > 1 && *type ? text_format("%s/%s", name, type) : name,
                                             .members = text_join(&names, " "),
                                             .gpu_type = types.count > 1 ? text_or(type, NULL) : NULL,
                                             .is_found = true,
                                             .wants_gpu = types.count};
        if (types.count)
            pairs_set(&place->sbatch, "gpus", *type ? text_format("%s:1", type) : "1");
        list_add(places, place);
    }
}

struct list kinds_find(const struct list *nodes)
{
    json_t *keys = keys_of(nodes), *positions = json_object();
    struct list groups = {0}, places = {0};
    LIST_EACH (const struct cluster_node, node, nodes) {
        const char *key = json_field(keys, node->name);
        if (!groups.count || !json_object_get(positions, key)) {
            json_object_set_new(positions, key, json_integer((json_int_t)groups.count));
            list_add(&groups, NEW(struct list));
        }
        list_add(groups.items[json_get_number(positions, key)], node);
    }
    LIST_EACH (const struct list, group, &groups)
        add_kinds(&places, text_before(json_field(keys, ((const struct cluster_node *)group->items[0])->name), " "),
                  group);
    return places;
}

/* A node that is busy, or switched off to save power, will take a job later. '*' marks one that does not answer. */
static bool takes_jobs(const struct cluster_node *node)
{
    struct list closed = text_split("down drain fail future inval maint unknown", " ");
    const char *state = text_or(node->state, "unknown");
    return !strpbrk(state, "*$") && !LIST_ANY(const char, start, &closed, text_after(state, start));
}

/* Options for these nodes of one partition alone. Before Slurm 23.02, a job gets all the nodes of a --nodelist. */
static struct list options_for(const struct place *place, const struct list *nodes, const struct survey *survey)
{
    const struct cluster_node *first = nodes->items[0];
    struct list sbatch = list_join(&place->sbatch, &survey->inherited);
    json_t *wanted = json_object();
    LIST_EACH (const struct cluster_node, node, nodes)
        json_object_set_new(wanted, node->name, json_true());
    struct list others =
        LIST_FILTER(const struct cluster_node, node, &survey->nodes,
                    text_equal(node->partition, first->partition) && !json_object_get(wanted, node->name));
    struct list names = cluster_node_names(&others), ranges = hostlist_ranges(&names);
    sbatch = LIST_MAP(const struct pair, pair, &sbatch, NEW_COPY(struct pair, pair));
    pairs_set(&sbatch, "partition", first->partition);
    if (ranges.count)
        pairs_set(&sbatch, "exclude", text_join(&ranges, ","));
    /* Slurm takes a job that asks for more time than its partition allows, and lets it wait for ever. */
    if (pairs_get(&sbatch, "time") &&
        time_limit_seconds(pairs_get(&sbatch, "time")) > time_limit_seconds(first->time_limit))
        pairs_set(&sbatch, "time", first->time_limit);
    return sbatch;
}

/* Sets `refusal` to why the partition takes no such job, or else the place's options. */
static bool try_partition(struct place *place, const struct list *nodes, const struct survey *survey,
                          const char **refusal)
{
    const struct cluster_node *first = nodes->items[0];
    if (!text_equal(first->partition_state, "up")) {
        *refusal = text_format("its state is %s", first->partition_state);
        return true;
    }
    struct list sbatch = options_for(place, nodes, survey),
                ready = LIST_FILTER(struct cluster_node, node, nodes, takes_jobs(node));
    if (!cluster_fit(&ready, &validation_cost, survey->most_cores, &sbatch))
        return false;
    struct list arguments = sbatch_options_arguments(&sbatch);
    if (!cluster_try(survey->cluster, &arguments, refusal))
        return fail_context("cannot ask whether partition %s takes a job", first->partition);
    if (!*refusal)
        place->sbatch = sbatch;
    return true;
}

bool kind_reach(struct place *place, const struct survey *survey)
{
    struct list allowed =
        LIST_FILTER(struct cluster_node, node, &place->nodes, !text_listed(&survey->excluded, node->name));
    struct list partitions = {0}, states = {0}, refusals = {0};
    LIST_EACH (const struct cluster_node, node, &allowed) {
        text_add_unique(&states, text_or(node->state, "unknown"));
        if (node->is_default && takes_jobs(node))
            text_add_unique(&partitions, node->partition);
    }
    LIST_EACH (const struct cluster_node, node, &allowed)
        if (takes_jobs(node))
            text_add_unique(&partitions, node->partition);
    LIST_EACH (const char, partition, &partitions) {
        struct list nodes = LIST_FILTER(struct cluster_node, node, &allowed, text_equal(node->partition, partition));
        const char *refusal;
        if (!try_partition(place, &nodes, survey, &refusal))
            return false;
        place->is_due = !refusal;
        if (place->is_due)
            return true;
        list_add(&refusals, text_format("partition %s takes no job for it (%s)", partition, refusal));
    }
    place->record.reason = refusals.count ? text_join(&refusals, "; ")
                           : states.count ? text_format("its nodes are %s", text_join(&states, " or "))
                                          : "its nodes are excluded by --slurm";
    return true;
}
