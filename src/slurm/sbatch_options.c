#include "slurm/batch.h"

/* Each key, and the start of its sbatch option. --gres works with every select plugin, which --gpus does not. */
static const struct pair keys[] = {{"partition", "--partition="},
                                   {"node", "--nodelist="},
                                   {"constraint", "--constraint="},
                                   {"gpus", "--gres=gpu:"},
                                   {"gres", "--gres="},
                                   {"cpus", "--cpus-per-task="},
                                   {"mem", "--mem="},
                                   {"time", "--time="},
                                   {"account", "--account="},
                                   {"qos", "--qos="},
                                   {"reservation", "--reservation="},
                                   {"exclude", "--exclude="}};

/* So many of the first keys choose the hardware. */
enum { HARDWARE_KEYS = 5 };

static bool check_pair(const char *flag, const char *key, const char *value)
{
    struct list names = {0};
    long number;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        list_add(&names, keys[i].name);
    if (!text_listed(&names, key))
        return fail_usage("--%s has no key '%s'%s\nThe keys are: %s", flag, key, text_suggest(key, &names),
                          text_join(&names, ", "));
    if (!*value)
        return fail_usage("--%s needs a value after '%s='", flag, key);
    if (text_equal(key, "cpus") && !(text_to_number(value, &number) && number > 0))
        return fail_usage("--%s takes a whole number of 1 or more for cpus, not '%s'", flag, value);
    if (text_equal(key, "node") && strchr(value, '['))
        return fail_usage("--%s takes one node, not the range '%s'\nGive the option once for each.", flag, value);
    return true;
}

bool sbatch_options_parse(const char *flag, const char *text, struct list *sbatch)
{
    struct list words = {0};
    /* The nodes to exclude are a list, which has commas of its own. */
    LIST_EACH_IN (const char, piece, text_split(text, ",")) {
        if (words.count && text_after(words.items[words.count - 1], "exclude=") && !strchr(piece, '='))
            words.items[words.count - 1] = text_format("%s,%s", (char *)words.items[words.count - 1], piece);
        else
            list_add(&words, piece);
    }
    LIST_EACH (const char, word, &words) {
        const char *equals = strchr(word, '=');
        if (!equals && word_index)
            return fail_usage("--%s takes KEY=VALUE pairs, not '%s'\n"
                              "For several partitions or nodes, give --validate-on once for each.",
                              flag, word);
        const char *key = equals ? text_copy_bytes(word, (size_t)(equals - word)) : "partition";
        if (!check_pair(flag, key, equals ? equals + 1 : word))
            return false;
        pairs_set(sbatch, key, equals ? equals + 1 : word);
    }
    if (pairs_get(sbatch, "gpus") && pairs_get(sbatch, "gres"))
        return fail_usage("--%s takes gpus or gres, not both", flag);
    return words.count || fail_usage("--%s needs KEY=VALUE pairs, such as partition=gpu,gpus=1", flag);
}

static const char *describe(const struct list *sbatch, size_t key_count)
{
    struct list words = {0};
    for (size_t i = 0; i < key_count; i++)
        if (pairs_get(sbatch, keys[i].name))
            list_add(&words, text_format("%s=%s", keys[i].name, pairs_get(sbatch, keys[i].name)));
    return text_or(text_join(&words, ","), "the default partition");
}

const char *sbatch_options_describe(const struct list *sbatch)
{
    return describe(sbatch, COUNT_OF(keys));
}

const char *sbatch_options_hardware(const struct list *sbatch)
{
    return describe(sbatch, HARDWARE_KEYS);
}

struct list sbatch_options_arguments(const struct list *sbatch)
{
    struct list arguments = {0};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (pairs_get(sbatch, keys[i].name))
            list_add(&arguments, text_format("%s%s", keys[i].value, pairs_get(sbatch, keys[i].name)));
    return arguments;
}

bool sbatch_options_wants_gpu(const struct list *sbatch)
{
    const char *gpus = pairs_get(sbatch, "gpus"), *gres = text_or(pairs_get(sbatch, "gres"), "");
    return gpus ? !text_equal(gpus, "0") : text_after(gres, "gpu") && !text_ends_with(gres, ":0");
}
