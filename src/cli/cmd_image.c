#include "cli/cli.h"
#include "image/image.h"

static const char *const format_names[] = {[IMAGE_OCI] = "oci", [IMAGE_SIF] = "sif", [IMAGE_FOLDER] = "folder"};

static json_t *layer_json(const struct layer *layer)
{
    return json_pack("{ss so sI so}", "name", layer->name, "version",
                     json_text(layer->package ? layer->package->version : NULL), "bytes", (json_int_t)layer->size,
                     "digest", json_text(layer->digest));
}

static bool print_json(const struct stack *stack, const struct image_outcome *outcome)
{
    struct list proprietary = package_names(&outcome->proprietary);
    json_t *document = JSON_TEXTS({"image", outcome->path}, {"format", format_names[outcome->format]},
                                  {"digest", outcome->digest}, {"reference", outcome->reference},
                                  {"stack", stack->root->stack}, {"root", outcome->root}, {"sbom", outcome->sbom});
    json_object_update(document,
                       json_pack("{sI sI so so}", "bytes", (json_int_t)outcome->size, "generation",
                                 (json_int_t)stack->generation, "proprietary", json_texts(&proprietary), "layers",
                                 JSON_MAP(const struct layer, layer, &outcome->layers, layer_json(layer))));
    return json_print(document);
}

static bool print_outcome(const struct image_outcome *outcome)
{
    struct table table = {0};
    const char *path = text_quote(outcome->path);
    table_add(&table, "LAYER", "VERSION", "SIZE", NULL);
    LIST_EACH (const struct layer, layer, &outcome->layers)
        table_add(&table, layer->name, layer->package ? layer->package->version : "", text_size(layer->size), NULL);
    table_print(&table, stdout);
    message_print(stdout, "Wrote %s (%s)\n", outcome->path, text_size(outcome->size));
    if (outcome->format != IMAGE_OCI)
        return message_print(stdout, "To prove it: apptainer exec %s accelstack validate\n", path);
    return message_print(stdout,
                         "Digest: %s\nTo prove it: podman load -i %s && podman run --rm %s accelstack validate\n",
                         outcome->digest, path, outcome->reference);
}

static bool run(const struct invocation *invocation)
{
    struct stack stack;
    struct image_outcome outcome;
    const struct image_request request = {&stack, cli_host(invocation), invocation->arguments.items[0],
                                          cli_value(invocation, "base"), cli_values(invocation, "with")};
    if (request.base && !*request.base)
        return fail_usage("--base needs an OCI archive or a folder");
    return cli_require_stack(invocation, &stack) && image_write(&request, &outcome) &&
           (invocation->json ? print_json(&stack, &outcome) : print_outcome(&outcome));
}

const struct command cmd_image = {
    .name = "image",
    .group = GROUP_LAB,
    .usage = "FILE.tar|FILE.sif|DIR",
    .summary = "Write the current stack as a container image",
    .details = "FILE.tar is an OCI archive, FILE.sif an image that Apptainer's program packs, and any other name an\n"
               "unpacked root. The image has the stack, active, with what it needs of the host to run, and no GPU\n"
               "driver. It takes no root, daemon or registry. Proprietary packages are named, and then packed.",
    .example = "accelstack image stack.sif\naccelstack image stack.tar --base debian.tar --with /opt/app",
    .flags = {FLAGS(
        {"base", 0, "ARCHIVE|DIR", "start from this OCI archive or root folder; the host gives what it lacks"},
        {"with", 0, "NAME|PATH", "also take this program, library, file or folder; may be repeated"})},
    .run = run,
};
