/* What a plan does with each of the machine's GPUs, so that none is passed over in silence. */
#include "install/install.h"
#include "recipe/expression.h"
#include "validate/task.h"

static void give_reason(struct gpu_use *use, const char *reason, const char *fix)
{
    use->fix = use->reason ? use->fix : fix;
    use->reason = text_or(use->reason, reason);
}

/* The toolkit that the check stands on has the option that names the architectures. */
static const char *fix_for_architecture(const struct task *task, const struct gpu *gpu, const struct catalog *catalog)
{
    const struct package *owner = LIST_FIRST(
        const struct package, package, &task->packages,
        pairs_get(&package->options, "arch") &&
            LIST_ALL(struct check, check, &package->checks, !check->gpu || text_equal(check->gpu, gpu->vendor)));
    if (!owner)
        return text_format("Give the recipe of %s code for %s.", task->package->name, gpu->arch);
    const struct recipe_option *option = recipe_find_option(catalog_find(catalog, owner->name), "arch");
    const char *now = pairs_get(&owner->options, "arch");
    if (expression_compare(now, "has", gpu->arch))
        return text_format("Build for it in a stack of its own, with --stack NAME --set %s.arch=%s.", owner->name,
                           gpu->arch);
    bool adds = option && (option->several || text_equal(option->type, "list"));
    return text_format("Build for it with --set %s.arch=%s.", owner->name,
                       adds ? text_or(option_normalise(option, text_format("%s,%s", now, gpu->arch)), gpu->arch)
                            : gpu->arch);
}

static void look_at_check(struct gpu_use *use, const struct task *task, const struct catalog *catalog)
{
    const struct gpu *gpu = use->gpu;
    const char *name = task->package->name;
    if (!task->needs_gpu || (task->vendor && !text_equal(task->vendor, gpu->vendor)))
        return;
    if (!task_has_code_for(task, gpu))
        give_reason(use, text_format("%s is built for %s", name, task_describe_architectures(task)),
                    fix_for_architecture(task, gpu, catalog));
    else if (task->check->compile_only)
        give_reason(use, text_format("%s: %s", name, task->check->compile_only),
                    "Take another provider; 'accelstack plan --verbose' says why each was passed over.");
    else
        text_add_unique(&use->packages, name);
}

/* Whether a recipe has a check for a vendor's GPU. `conditions` gets those under which it has. */
static bool has_check_for(const struct recipe *recipe, const char *vendor, struct list *conditions)
{
    bool has_one = false;
    LIST_EACH (const struct recipe_check, check, &recipe->checks) {
        LIST_EACH (const struct argument_group, group, &check->gpu) {
            if (!group->value || !text_equal(group->value->text, vendor))
                continue;
            has_one = true;
            LIST_EACH_IN (const struct node, when, list_of(group->when ? group->when : check->when, NULL))
                list_add(conditions, when->text);
        }
    }
    return has_one;
}

static const struct omission *find_omission(const struct plan *plan, const char *package, const char *option)
{
    return LIST_FIRST(const struct omission, each, &plan->omissions,
                      text_equal(each->package, package) && text_equal(text_or(each->option, ""), option));
}

/* The package is in the plan, and an option that its check for the GPU depends on is off. */
static void look_at_options(struct gpu_use *use, const struct plan *plan, const struct recipe *recipe,
                            const struct package *package)
{
    struct list conditions = {0};
    has_check_for(recipe, use->gpu->vendor, &conditions);
    LIST_EACH (const struct recipe_option, option, &recipe->options) {
        bool is_off =
            text_equal(option->type, "bool") && !text_equal(pairs_get(&package->options, option->name), "true");
        const char *full = text_format("%s.%s", package->name, option->name);
        const char *variable = text_format("option.%s", option->name);
        if (!is_off || !LIST_ANY(char, when, &conditions, text_has_word(when, variable)))
            continue;
        const struct omission *omission = find_omission(plan, package->name, option->name);
        const char *ask = text_format("Ask for it with --set %s=true%s.", full,
                                      omission ? ", which names the nearest request that works" : "");
        give_reason(use, text_format("%s is off%s%s", full, omission ? ": " : "", omission ? omission->reason : ""),
                    text_or(omission ? omission->fix : NULL, ask));
    }
}

/* A package that was left out, such as the vendor's toolkit, is the cause of the options that are off. */
static void look_at_recipes(struct gpu_use *use, const struct catalog *catalog, const struct plan *plan)
{
    struct list unasked = {0}, ignored = {0};
    struct list recipes =
        LIST_FILTER(const struct recipe, recipe, &catalog->recipes, has_check_for(recipe, use->gpu->vendor, &ignored));
    LIST_EACH (const struct recipe, recipe, &recipes) {
        const struct omission *omission = find_omission(plan, recipe->name, "");
        if (omission)
            give_reason(use, omission->reason,
                        text_or(omission->fix, text_format("Run 'accelstack plan %s' for the details.", recipe->name)));
    }
    LIST_EACH (const struct recipe, recipe, &recipes) {
        const struct package *package = package_find(&plan->packages, recipe->name);
        if (package)
            look_at_options(use, plan, recipe, package);
        else
            list_add(&unasked, recipe->name);
    }
    give_reason(use, "no package of this stack runs on it",
                unasked.count ? text_format("Install one that does: %s.", text_join(&unasked, ", "))
                              : "Add a recipe that has a check for it, with --recipes.");
}

static struct gpu_use *use_of(const struct gpu *gpu, const struct intent *intent, const struct plan *plan)
{
    struct host *host = intent->asked->host;
    struct gpu_use *use = NEW_WITH(struct gpu_use, .gpu = gpu);
    if (!*gpu->driver) {
        struct pair trouble = gpu_driver_trouble(host, gpu);
        give_reason(use, trouble.name, trouble.value);
        return use;
    }
    LIST_EACH (const struct package, package, &plan->packages)
        LIST_EACH (const struct check, check, &package->checks)
            look_at_check(use, task_new(host, package, check), &intent->catalog);
    if (use->packages.count)
        use->reason = use->fix = NULL;
    else
        look_at_recipes(use, &intent->catalog, plan);
    return use;
}

struct list plan_gpu_uses(const struct intent *intent, const struct plan *plan)
{
    struct list gpus = host_gpus(intent->asked->host);
    return LIST_MAP(const struct gpu, gpu, &gpus, use_of(gpu, intent, plan));
}

bool plan_uses_every_gpu(const struct intent *intent, const struct plan *plan)
{
    struct list uses = plan_gpu_uses(intent, plan);
    const struct gpu_use *unused = LIST_FIRST(const struct gpu_use, use, &uses, use->reason);
    if (unused)
        return fail("--require-gpu: %s would not be used: %s\n%s", unused->gpu->name, unused->reason, unused->fix);
    return uses.count ||
           fail("--require-gpu: this machine has no GPU\nRun this on one that has, or leave the flag out.");
}

static bool has_passed(const json_t *row)
{
    return text_equal(json_field(row, "status"), "pass") && json_get_flag(row, "required");
}

bool report_proves_every_gpu(const json_t *report, struct host *host)
{
    struct list rows = json_get_items(report, "results");
    rows = LIST_FILTER(json_t, row, &rows, json_get_flag(row, "on_gpu"));
    /* Only some drivers call a GPU what the host does. */
    LIST_EACH_IN (const struct gpu, gpu, host ? host_gpus(host) : (struct list){0}) {
        struct list own = LIST_FILTER(json_t, row, &rows, strstr(json_field(row, "device"), gpu->name));
        if (own.count && !LIST_ANY(json_t, row, &own, has_passed(row)))
            return fail("--require-gpu: no kernel of this stack has passed on %s", gpu->name);
    }
    return LIST_ANY(json_t, row, &rows, has_passed(row)) ||
           fail("--require-gpu: no kernel of this stack has passed on a GPU");
}
