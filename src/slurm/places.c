/* Where a stack is to be validated: the places that were asked for and the kinds that were found, and which need a job.
 */
#include "slurm/batch.h"

const struct cost validation_cost = {.cpu_seconds = 240, .compile_mb = 1500};

const struct slurm_request *slurm_request_read(const struct list *build, const struct list *validations,
                                               bool is_everywhere)
{
    struct slurm_request *request =
        NEW_WITH(struct slurm_request, .is_everywhere = is_everywhere, .survey = NEW(struct survey));
    struct list seen = {0};
    if (!LIST_ALL(const char, text, build, sbatch_options_parse("slurm", text, &request->build)))
        return NULL;
    LIST_EACH (const char, text, validations) {
        struct list *sbatch = NEW(struct list);
        *sbatch = LIST_PICK(struct pair, inherited, &request->build, text_has_word("account qos", inherited->name),
                            NEW_COPY(struct pair, inherited));
        if (!sbatch_options_parse("validate-on", text, sbatch))
            return NULL;
        if (!text_listed(&seen, sbatch_options_hardware(sbatch)))
            list_add(&request->validations, sbatch);
        list_add(&seen, sbatch_options_hardware(sbatch));
    }
    if (!validations->count && !is_everywhere)
        list_add(&request->validations, &request->build);
    return request;
}

/* Two clusters that share a root may have partitions of one name. */
static const char *with_cluster(const char *kind)
{
    return cluster_chosen() ? text_format("%s in %s", kind, cluster_chosen()) : kind;
}

static struct list gpu_types_wanted(const struct list *sbatch)
{
    const char *gpus = pairs_get(sbatch, "gpus");
    return gres_gpu_types(gpus ? text_format("gpu:%s", gpus) : pairs_get(sbatch, "gres"));
}

static struct place *asked_place(const struct list *sbatch)
{
    struct list types = gpu_types_wanted(sbatch);
    return NEW_WITH(struct place, .sbatch = *sbatch,
                    .record = {.kind = with_cluster(sbatch_options_hardware(sbatch)),
                               .gpu_type = types.count == 1 ? text_or(types.items[0], NULL) : NULL,
                               .wants_gpu = sbatch_options_wants_gpu(sbatch)});
}

/* Whether Slurm may give the job this node. A constraint with more operators than '&' rules out none. */
static bool may_run_on(const struct place *place, const struct cluster_node *node)
{
    const char *name = pairs_get(&place->sbatch, "node"),
               *constraint = text_or(pairs_get(&place->sbatch, "constraint"), "");
    const char *partitions = text_or(pairs_get(&place->sbatch, "partition"), getenv("SBATCH_PARTITION"));
    if (name)
        return text_equal(name, node->name);
    if (text_is_set(partitions) ? !text_has_word(text_replace(partitions, ",", " "), node->partition)
                                : !node->is_default)
        return false;
    if (!node->gres)
        return true;
    struct list types = gres_gpu_types(node->gres), features = text_split(node->features, ",");
    struct list needed = text_split(strpbrk(constraint, "|[(*") ? NULL : constraint, "&");
    return (!place->record.wants_gpu || types.count) &&
           (!place->record.gpu_type || text_listed(&types, place->record.gpu_type)) &&
           LIST_ALL(const char, feature, &needed, text_listed(&features, feature));
}

bool survey_read_cluster(const struct slurm_request *request)
{
    struct survey *survey = request->survey;
    if (survey->nodes.count)
        return true;
    cluster_tell_choice();
    if (!cluster_read_nodes(survey->cluster, request->is_everywhere, &survey->nodes))
        return false;
    /* A misspelt partition is found before any download. */
    struct list sbatch = list_copy(&request->build);
    if (!cluster_fit(&survey->nodes, &validation_cost, 0, &sbatch))
        return false;
    LIST_EACH (struct place, place, &survey->places) {
        sbatch = list_copy(&place->sbatch);
        if (!cluster_fit(&survey->nodes, &validation_cost, 0, &sbatch))
            return false;
        place->nodes = LIST_FILTER(const struct cluster_node, node, &survey->nodes, may_run_on(place, node));
        struct list names = cluster_node_names(&place->nodes);
        place->record.members = text_or(text_join(&names, " "), NULL);
    }
    return true;
}

struct kind_of_node survey_history_of(const struct survey *survey, const struct place *place)
{
    const struct node_record *subject = &place->record;
    /* Which nodes a place has is known from its last job, so a run with nothing to do asks Slurm nothing. */
    LIST_EACH (const struct node_record, record, &survey->records)
        if (!place->record.members && text_equal(record->kind, place->record.kind))
            subject = record;
    return node_kind_of(&survey->records, subject);
}

/* A --validate-on that can only run on one kind stands in for that kind's job, and so can give it other options. */
static bool stands_in(const struct place *asked, const struct place *found)
{
    struct list names = cluster_node_names(&asked->nodes);
    return asked->is_due && !asked->record.is_found && names.count &&
           (asked->record.wants_gpu || !found->record.wants_gpu) &&
           (!found->record.gpu_type || text_equal(asked->record.gpu_type, found->record.gpu_type)) &&
           LIST_ALL(const char, name, &names, text_has_word(found->record.members, name));
}

bool survey_choose(struct survey *survey, bool takes_all)
{
    LIST_EACH (struct place, place, &survey->places) {
        struct kind_of_node history = survey_history_of(survey, place);
        if (place->is_due || place->record.reason || (!takes_all && node_kind_is_settled(&history)))
            continue;
        if (!place->record.is_found)
            place->is_due = true;
        else if (!LIST_ANY(const struct place, asked, &survey->places, stands_in(asked, place)) &&
                 !kind_reach(place, survey))
            return false;
        if (place->record.reason)
            message_warn("passing over the nodes %s: %s", place->record.kind, place->record.reason);
    }
    return true;
}

bool survey_has_work(const struct survey *survey)
{
    return LIST_ANY(const struct place, place, &survey->places, place->is_due);
}

static bool find_kinds(const struct slurm_request *request)
{
    struct survey *survey = request->survey;
    const char *excluded = pairs_get(&request->build, "exclude");
    /* A federation might give a job to a sibling's partition of the same name. */
    survey->cluster = survey->cluster ? survey->cluster : cluster_name_in_federation();
    survey->inherited = LIST_FILTER(struct pair, pair, &request->build, text_has_word("account qos time", pair->name));
    if (!survey_read_cluster(request) ||
        (excluded && !cluster_ask(survey->cluster,
                                  list_of("sinfo", "--all", "--noheader", "--Node", "--format=%N",
                                          text_format("--nodes=%s", excluded), NULL),
                                  &survey->excluded)))
        return false;
    LIST_EACH_IN (struct place, place, kinds_find(&survey->nodes)) {
        place->record.kind = with_cluster(place->record.kind);
        list_add(&survey->places, place);
    }
    return true;
}

struct node_record *survey_untried(const struct survey *survey, const struct place *place)
{
    struct node_record *record = NEW_COPY(struct node_record, &place->record);
    record->time = survey->time;
    record->reason = text_or(record->reason, "no job has passed there");
    return record;
}

bool slurm_prepare(const struct slurm_request *request, const struct stack *standing, long most_cores, bool is_thorough)
{
    struct survey *survey = request->survey;
    *survey = (struct survey){.cluster = cluster_chosen(),
                              .standing = standing,
                              .records = standing ? nodes_read(standing, NULL) : (struct list){0},
                              .places = LIST_MAP(const struct list, sbatch, &request->validations, asked_place(sbatch)),
                              .time = node_time_now(),
                              .most_cores = most_cores,
                              .repeats_all = request->is_everywhere && is_thorough};
    if ((request->is_everywhere && !find_kinds(request)) || !survey_choose(survey, survey->repeats_all))
        return false;
    LIST_EACH (const struct place, place, &survey->places)
        if (standing && place->record.is_found && !nodes_note(standing, survey_untried(survey, place)))
            message_warn("'status' will not show the nodes %s: %s", place->record.kind, error_message());
    return true;
}

bool slurm_has_validated(const struct slurm_request *request)
{
    const struct survey *survey = request->survey;
    LIST_EACH (const struct place, place, &survey->places) {
        struct kind_of_node history = survey_history_of(survey, place);
        if (node_kind_is_settled(&history))
            return !survey->repeats_all && !survey_has_work(survey);
    }
    return false;
}
