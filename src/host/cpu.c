#include "host/cpu.h"

struct written_cpu {
    const struct node *node;
    struct cpu_target target;
    struct list aliases;
    const char *extends;
};

struct written_table {
    const struct node *node;
    long format;
    struct list cpus; /* struct written_cpu */
};

#define THIS struct written_cpu
#define TARGET(member) KEY(#member, FIELD_TEXT, target.member)
SCHEMA(cpu_schema, "a CPU", NULL, NULL, {TARGET(name), .required = true}, {TARGET(arch)}, {TARGET(flag)},
       {TARGET(adds)}, {TARGET(gcc), .required = true}, {TARGET(llvm), .required = true},
       {TEXT(aliases, NULL), .many = true}, {TEXT(extends, NULL)});
#undef THIS

#define THIS struct written_table
SCHEMA(table_schema, "the table of CPUs", NULL, NULL, {SAME(NUMBER, format)},
       {MANY("cpus", cpus, cpu_schema), .required = true});
#undef THIS

static bool link_to_base(struct written_cpu *cpu, const struct list *earlier)
{
    const struct written_cpu *base = LIST_FIND(const struct written_cpu, earlier, target.name, cpu->extends);
    if (!base)
        return (!cpu->extends && cpu->target.arch && cpu->target.flag) ||
               fail_at(cpu->node, "a CPU extends an earlier one, or has 'arch' and 'flag'");
    cpu->target.base = &base->target;
    cpu->target.arch = base->target.arch;
    cpu->target.flag = base->target.flag;
    return true;
}

bool cpu_target_find(const char *name, const struct cpu_target **target)
{
    /* Spack writes x86_64_v3. */
    const char *spelt = text_replace(text_map(text_or(name, CPU_NATIVE), tolower), "_", "-");
    *target = NULL;
    if (text_equal(spelt, CPU_NATIVE))
        return true;
    const struct node *root = yaml_read(path_of_data("data/cpus.yaml"), NULL);
    const struct written_table *table = root ? schema_read(&table_schema, root, NULL) : NULL;
    struct list earlier = {0}, names = list_of(CPU_NATIVE, NULL);
    if (!table)
        return false;
    LIST_EACH (struct written_cpu, cpu, &table->cpus) {
        if (!link_to_base(cpu, &earlier))
            return false;
        if (text_equal(cpu->target.name, spelt) || text_listed(&cpu->aliases, spelt))
            return (*target = &cpu->target);
        list_add(&earlier, cpu);
        list_add(&names, cpu->target.name);
    }
    return fail_usage("'%s' is no CPU that accelstack knows%s\nIt knows: %s.", name, text_suggest(spelt, &names),
                      text_join(&names, ", "));
}

const char *cpu_target_features(const struct cpu_target *target)
{
    struct list features = {0};
    for (; target; target = target->base)
        LIST_EACH_IN (const char, feature, text_split(target->adds, " "))
            text_add_unique(&features, feature);
    list_sort(&features, text_compare);
    return text_join(&features, " ");
}

const char *cpu_target_variable(const struct cpu_target *target, struct host *host, const char *name)
{
    const char *flag = text_equal(host_fact(host, "arch"), "x86_64") ? "-march=" : "-mcpu=";
    const struct cpu_target *used =
        target ? target : &(struct cpu_target){CPU_NATIVE, NULL, flag, "0", "0", NULL, NULL};
    if (text_equal(name, "flag"))
        return text_format("%s%s", used->flag, used->name);
    return text_equal(name, "name") ? used->name : text_equal(name, "gcc") ? used->gcc : used->llvm;
}

static struct list missing_features(const struct cpu_target *target, struct host *host)
{
    const char *present = host_fact(host, "cpu_flags");
    /* Every real list has one of these. People write down only the features that they think of. */
    bool is_abridged = host->recording && !text_shares_word("sse2 asimd", present);
    struct list missing = {0};
    for (; target; target = target->base)
        if (!is_abridged || !text_has_word(present, text_before(text_or(target->adds, ""), " ")))
            LIST_EACH_IN (const char, feature, text_words_only_in(target->adds, present))
                text_add_unique(&missing, text_equal(feature, "pni") ? "sse3" : feature);
    list_sort(&missing, text_compare);
    return missing;
}

bool cpu_check_host(const struct list *options, struct host *host)
{
    const struct cpu_target *target, *level;
    if (!cpu_target_find(pairs_get(options, CPU_OPTION), &target))
        return false;
    if (!target)
        return true;
    if (!text_equal(target->arch, host_fact(host, "arch")))
        return fail("the stack is for the CPU %s, which is an %s, and this machine is an %s\nUse a machine of that "
                    "kind, or install with another --cpu.",
                    target->name, target->arch, host_fact(host, "arch"));
    struct list missing = missing_features(target, host);
    for (level = target; level && missing_features(level, host).count;)
        level = level->base;
    return !missing.count || fail("the stack is for the CPU %s, and this machine lacks these instructions: %s\n"
                                  "Use a machine that has them, or install with --cpu %s, which this one reaches.",
                                  target->name, text_join(&missing, " "), level ? level->name : CPU_NATIVE);
}
