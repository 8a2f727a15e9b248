#include "model/identity.h"

json_t *identity_make(const struct package *package, const struct identity_parts *parts)
{
    json_t *sources = json_object(), *depends = json_object(), *facts = json_object();
    LIST_EACH (const struct input, input, &package->inputs)
        json_set_text(sources, input->name,
                      text_trim(text_format("%s %s", input->source->sha256, text_or(input->source->subdir, ""))));
    json_t *patches = JSON_MAP(const struct pair, patch, &package->patches, json_text(sha256_of_text(patch->value)));
    LIST_EACH (const struct package, dependency, &package->depends)
        if (!dependency->is_interchangeable)
            json_set_text(depends, dependency->name, dependency->hash);
    LIST_EACH (const struct fact, fact, &package->facts)
        json_set_text(facts, fact->name, fact->value);
    json_t *identity =
        json_pack("{ss ss ss ss so so so ss so so}", "name", package->name, "version", package->version, "provider",
                  package->provider, "arch", parts->arch, "sources", sources, "patches", patches, "options",
                  json_pairs(&package->options), "steps", parts->steps, "depends", depends, "facts", facts);
    if (package->external)
        json_set_text(identity, "prefix", package->prefix);
    if (parts->environments.count)
        json_object_set_new(identity, "environment", json_pairs(&parts->environments));
    return identity;
}

void identity_set_original_hash(struct package *package)
{
    json_t *original = json_copy(package->identity), *depends = json_object();
    LIST_EACH (const struct package, dependency, &package->depends)
        if (!dependency->is_interchangeable)
            json_set_text(depends, dependency->name, dependency->original_hash);
    json_object_set_new(original, "depends", depends);
    package->original_hash = json_hash(original);
}

void identity_set_hash(struct package *package)
{
    package->hash = json_hash(package->identity);
    if (package->revision)
        package->hash = sha256_of_text(text_format("%s revision %ld", package->hash, package->revision));
    identity_set_original_hash(package);
}

const char *identity_hash_of_tree(const struct package *package)
{
    json_t *identity = json_deep_copy(package->identity);
    json_set_text(json_object_get(identity, "sources"), "source", package_user_folder(package));
    return json_hash(identity);
}

bool identity_has_environment(const json_t *identity)
{
    return json_object_get(identity, "environment") != NULL;
}

static void compare_maps(const json_t *was, const json_t *now, const char *part, struct list *differences)
{
    struct list keys = json_keys(was);
    LIST_EACH_IN (const char, key, json_keys(now))
        text_add_unique(&keys, key);
    list_sort(&keys, text_compare);
    LIST_EACH (const char, key, &keys) {
        json_t *old = json_object_get(was, key), *new = json_object_get(now, key);
        if (!part && (json_is_object(old) || json_is_object(new)))
            compare_maps(old, new, key, differences);
        else if (!json_equal(old, new))
            list_add(differences, NEW_WITH(struct difference, part ? part : key, part ? key : NULL,
                                           json_string_value(old), json_string_value(new)));
    }
}

struct list identity_compare(const json_t *was, const json_t *now)
{
    struct list differences = {0};
    compare_maps(was, now, NULL, &differences);
    return differences;
}

const char *fact_value_now(const struct fact *fact, struct host *host, bool in_place)
{
    if (text_equal(fact->kind, "cpu"))
        return host_fact(host, "cpu_flags");
    if (text_equal(fact->kind, CPU_TARGET_FACT))
        return fact->value;
    if (text_equal(fact->kind, "folder"))
        return fs_is_folder(fact->path) ? fact->value : NULL;
    if (text_equal(fact->kind, "program")) {
        const char *path = text_or(in_place ? NULL : host_program(host, fact->name), host_program(host, fact->path));
        return path ? host_program_fingerprint(host, path) : NULL;
    }
    /* Several versions of a tool may share one prefix. */
    struct list installations = host_installations(host, fact->kind);
    LIST_EACH (const struct installation, found, &installations)
        if (text_equal(found->version, fact->value) && (!in_place || text_equal(found->prefix, fact->path)))
            return fact->value;
    const struct installation *instead = host_installation_at(host, fact->kind, fact->path);
    if (!instead && !in_place && installations.count)
        instead = installations.items[0];
    return instead ? instead->version : NULL;
}
