/* The cluster's nodes, how much of each a job can get, and requests that fit. */
#include "slurm/batch.h"

enum {
    CPU_SECONDS_PER_CORE = 60, /* more cores would wait longer in the queue than they save */
    MOST_CORES = 32,
    RESERVE_MB = 500,       /* for the build tool and this program */
    NODES_PER_ANSWER = 1000 /* of scontrol, whose output must fit in what is kept of a child's */
};

enum { NAME, PARTITION, CORES, MEMORY, AVAILABLE, STATE, SHAPE, TIME_LIMIT, FEATURES, GRES, FIELD_COUNT };

static void add_node(struct list *nodes, const char *line)
{
    struct list split = text_split(line, " ");
    char **fields = (char **)split.items;
    if (split.count <= MEMORY || !isdigit((unsigned char)*fields[CORES]))
        return;
    struct cluster_node *node =
        NEW_WITH(struct cluster_node, .name = fields[NAME], .partition = text_replace(fields[PARTITION], "*", ""),
                 .is_default = text_ends_with(fields[PARTITION], "*"), .cores = strtol(fields[CORES], NULL, 10),
                 .memory_mb = strtol(fields[MEMORY], NULL, 10));
    if (split.count >= FIELD_COUNT) {
        node->partition_state = fields[AVAILABLE];
        node->state = fields[STATE];
        node->shape = text_format("%s %s", fields[CORES], fields[SHAPE]);
        node->time_limit = fields[TIME_LIMIT];
        node->features = text_replace(fields[FEATURES], "(null)", "");
        node->gres = text_replace(fields[GRES], "(null)", "");
    }
    list_add(nodes, node);
}

/* The number after " KEY=" in a line of scontrol; 0 if there is none, or it is UNLIMITED. */
static long number_after(const char *line, const char *key)
{
    const char *label = text_format(" %s=", key), *found = line ? strstr(line, label) : NULL;
    return found ? strtol(found + strlen(label), NULL, 10) : 0;
}

static void limit_to(long *value, long limit)
{
    *value = limit > 0 && limit < *value ? limit : *value;
}

/* Adds a line for each node or partition to an object, by its name. `names` may be NULL. */
static bool show(const char *cluster, const char *entity, const char *names, json_t *shown)
{
    struct list lines;
    if (!cluster_ask(cluster, list_of("scontrol", "--all", "--oneliner", "show", entity, names, NULL), &lines))
        return false;
    LIST_EACH (const char, line, &lines)
        if (strchr(text_before(line, " "), '='))
            json_set_text(shown, text_before(strchr(line, '=') + 1, " "), line);
    return true;
}

static bool show_nodes(const char *cluster, const struct list *nodes, json_t *shown)
{
    struct list names = cluster_node_names(nodes);
    for (size_t first = 0; first < names.count; first += NODES_PER_ANSWER) {
        struct list some = {names.items + first, MIN(names.count - first, NODES_PER_ANSWER), 0};
        struct list ranges = hostlist_ranges(&some);
        if (!show(cluster, "node", text_join(&ranges, ","), shown))
            return false;
    }
    return true;
}

/* sinfo tells what a node has. What is kept back for the system, and the most that a job may ask for, it does not. */
static bool subtract_reserves(const char *cluster, const struct list *nodes)
{
    json_t *shown = json_object(), *partitions = json_object();
    struct list settings;
    if (!show_nodes(cluster, nodes, shown) || !show(cluster, "partition", NULL, partitions) ||
        !cluster_ask(cluster, list_of("scontrol", "show", "config", NULL), &settings))
        return false;
    const char *most = LIST_FIRST(const char, line, &settings, text_after(line, "MaxMemPer"));
    most = text_format(" %s", text_replace(text_or(most, ""), " ", ""));
    LIST_EACH (struct cluster_node, node, nodes) {
        const char *own = json_get_text(shown, node->name), *partition = json_get_text(partitions, node->partition);
        bool has_own_most = number_after(partition, "MaxMemPerNode") || number_after(partition, "MaxMemPerCPU");
        /* Slurm has told CPUEfctv since 22.05. */
        limit_to(&node->cores, node->cores - number_after(own, "CoreSpecCount") * number_after(own, "ThreadsPerCore"));
        limit_to(&node->cores, number_after(own, "CPUEfctv"));
        limit_to(&node->cores, number_after(partition, "MaxCPUsPerNode"));
        limit_to(&node->memory_mb, node->memory_mb - number_after(own, "MemSpecLimit"));
        limit_to(&node->memory_mb, number_after(has_own_most ? partition : most, "MaxMemPerNode"));
        limit_to(&node->memory_mb, number_after(has_own_most ? partition : most, "MaxMemPerCPU") * node->cores);
    }
    return true;
}

bool cluster_read_nodes(const char *cluster, bool needs_details, struct list *nodes)
{
    struct list lines;
    if (!cluster_ask(cluster,
                     list_of("sinfo", "--all", "--Node", "--format=%N %P %c %m %a %T %z %l %f %G",
                             needs_details ? "--local" : NULL, NULL),
                     &lines))
        return false;
    /* Only the end of a very long answer is kept, and then the heading is gone. */
    if (!LIST_ANY(const char, line, &lines, text_after(line, "NODELIST "))) {
        if (needs_details)
            return fail("sinfo's list of nodes is too long to read, or has no heading\n"
                        "Name each kind of node with --validate-on instead.");
        if (!cluster_ask(cluster, list_of("sinfo", "--all", "--noheader", "--Node", "--format=%N %P %c %m", NULL),
                         &lines))
            return false;
    }
    LIST_EACH (const char, line, &lines)
        add_node(nodes, line);
    if (nodes->count && !subtract_reserves(cluster, nodes))
        message_warn("cannot tell how much of a node a job may have, so one may ask for too much: %s\n"
                     "If it is refused, give less with mem=SIZE and cpus=N.",
                     text_before(error_message(), "\n"));
    return nodes->count || fail("sinfo lists no nodes");
}

struct list cluster_node_names(const struct list *nodes)
{
    json_t *seen = json_object();
    LIST_EACH (const struct cluster_node, node, nodes)
        json_object_set_new(seen, node->name, json_true());
    struct list names = json_keys(seen);
    list_sort(&names, hostlist_compare);
    return names;
}

static bool is_better(const struct cluster_node *node, const struct cluster_node *best)
{
    return !best || (node->is_default != best->is_default ? node->is_default : node->memory_mb > best->memory_mb);
}

/* The node with the most memory among those that the options allow. */
static const struct cluster_node *find_node(const struct list *nodes, const struct list *sbatch)
{
    const char *name = pairs_get(sbatch, "node");
    const char *partition = text_or(pairs_get(sbatch, "partition"), name ? NULL : getenv("SBATCH_PARTITION"));
    struct list allowed = text_split(partition, ","), partitions = {0}, names = {0};
    const struct cluster_node *best = NULL;
    LIST_EACH (const struct cluster_node, node, nodes) {
        text_add_unique(&partitions, node->partition);
        if (allowed.count && !text_listed(&allowed, node->partition))
            continue;
        list_add(&names, node->name);
        if ((!name || text_equal(name, node->name)) && is_better(node, best))
            best = node;
    }
    if (!best && names.count)
        return as_null(
            fail_usage("%s has no node '%s'%s", text_or(partition, "the cluster"), name, text_suggest(name, &names)));
    return best ? best
                : as_null(fail_usage("the cluster has no partition '%s'%s\nIt has: %s", partition,
                                     text_suggest(partition, &partitions), text_join(&partitions, ", ")));
}

bool cluster_fit(const struct list *nodes, const struct cost *cost, long most_cores, struct list *sbatch)
{
    const struct cluster_node *node = find_node(nodes, sbatch);
    if (!node)
        return false;
    if (pairs_get(sbatch, "node"))
        pairs_set(sbatch, "partition", node->partition);
    /* Where memory is not scheduled, nodes are said to have 1 MB, and any request would be refused. */
    bool counts_memory = node->memory_mb > RESERVE_MB;
    long compile_mb = cost->compile_mb ? cost->compile_mb : USUAL_COMPILE_MB;
    long cores = CLAMP((cost->cpu_seconds + CPU_SECONDS_PER_CORE - 1) / CPU_SECONDS_PER_CORE, 1, node->cores);
    cores = CLAMP(cores, 1, most_cores ? most_cores : MOST_CORES);
    if (counts_memory)
        cores = CLAMP(cores, 1, (node->memory_mb - RESERVE_MB) / compile_mb);
    if (!text_to_number(pairs_get(sbatch, "cpus"), &cores))
        pairs_set(sbatch, "cpus", text_format("%ld", cores));
    long needed_mb = CLAMP(cores, 1, node->cores) * compile_mb;
    needed_mb = RESERVE_MB + MAX(needed_mb, cost->link_mb);
    if (counts_memory && !pairs_get(sbatch, "mem"))
        pairs_set(sbatch, "mem", text_format("%ldM", CLAMP(needed_mb, 1, node->memory_mb)));
    return true;
}
