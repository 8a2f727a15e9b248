/* How much a Slurm job asks for, and which kinds of node a cluster has. */
#include "slurm/batch.h"

#include <setjmp.h>
#include <stdlib.h>

#include <cmocka.h>

static const struct cluster_node small = {.name = "s1",
                                          .partition = "main",
                                          .is_default = true,
                                          .cores = 4,
                                          .memory_mb = 8000},
                                 big = {.name = "b1", .partition = "big", .cores = 128, .memory_mb = 512000},
                                 uncounted = {.name = "u1", .partition = "plain", .cores = 16, .memory_mb = 1};

static const char *fitted(const char *wish, struct cost cost, long most_cores)
{
    struct list nodes = list_of(&big, &small, &uncounted, NULL), sbatch = {0};
    assert_true(!wish || sbatch_options_parse("slurm", wish, &sbatch));
    assert_true(cluster_fit(&nodes, &cost, most_cores, &sbatch));
    return sbatch_options_describe(&sbatch);
}

static const struct cost huge = {.cpu_seconds = 25000, .compile_mb = 2000, .link_mb = 10000};

static void cores_follow_the_cost(void **state)
{
    (void)state;
    assert_string_equal(fitted(NULL, (struct cost){0}, 0), "cpus=1,mem=1000M");
    assert_string_equal(fitted("big", (struct cost){.cpu_seconds = 450, .compile_mb = 1000}, 0),
                        "partition=big,cpus=8,mem=8500M");
    assert_string_equal(fitted("big", huge, 0), "partition=big,cpus=32,mem=64500M");
    assert_string_equal(fitted("big", huge, 2), "partition=big,cpus=2,mem=10500M");
}

static void a_request_fits_the_nodes(void **state)
{
    (void)state;
    assert_string_equal(fitted(NULL, huge, 0), "cpus=3,mem=8000M");
    assert_string_equal(fitted("plain", huge, 0), "partition=plain,cpus=16");
    assert_string_equal(fitted("node=b1", (struct cost){0}, 0), "partition=big,node=b1,cpus=1,mem=1000M");
}

static void the_users_figures_stand(void **state)
{
    (void)state;
    assert_string_equal(fitted("big,cpus=64", huge, 0), "partition=big,cpus=64,mem=128500M");
    assert_string_equal(fitted("big,mem=40G", huge, 0), "partition=big,cpus=32,mem=40G");
}

static const char *ranges_of(const char *text)
{
    struct list names = text_split(text, " ");
    list_sort(&names, hostlist_compare);
    names = hostlist_ranges(&names);
    return text_join(&names, ",");
}

static void names_become_ranges(void **state)
{
    (void)state;
    assert_string_equal(ranges_of("n10 n9 n8 n12 head"), "head,n[8-10],n12");
    assert_string_equal(ranges_of("g009 g010 g11 r1n1 r1n2 r2n3"), "g11,g[009-010],r1n[1-2],r2n3");
    assert_string_equal(ranges_of("n99999999999999999998 n99999999999999999999"), "n99999999999[999999998-999999999]");
}

static void times_are_read_in_every_form(void **state)
{
    (void)state;
    assert_int_equal(time_limit_seconds("10"), 600);
    assert_int_equal(time_limit_seconds("5:30"), 330);
    assert_int_equal(time_limit_seconds("2:00:01"), 7201);
    assert_int_equal(time_limit_seconds("1-2"), 93600);
    assert_int_equal(time_limit_seconds("1-00:01:01"), 86461);
    assert_true(time_limit_seconds("infinite") == LONG_MAX && time_limit_seconds("1-1:1:1:1") == LONG_MAX);
}

/* Each row is "NAME PARTITION SHAPE FEATURES GRES". */
static const char *kinds_of(const char *rows)
{
    struct list nodes = {0};
    LIST_EACH_IN (const char, row, text_split(rows, ";")) {
        void **fields = text_split(row, " ").items;
        list_add(&nodes, NEW_WITH(struct cluster_node, .name = fields[0], .partition = fields[1], .shape = fields[2],
                                  .features = fields[3], .gres = fields[4]));
    }
    struct list kinds = kinds_find(&nodes);
    kinds = LIST_MAP(const struct place, kind, &kinds,
                     text_format("%s=%s", kind->record.kind, text_or(pairs_get(&kind->sbatch, "gpus"), "0")));
    return text_join(&kinds, " ");
}

static void nodes_that_differ_are_of_other_kinds(void **state)
{
    (void)state;
    assert_string_equal(kinds_of("n1 p 2:8 a,b -; n2 p 2:8 b,a -; n3 p 2:8 a -; n4 p 1:16 a -"),
                        "p/n[1-2]=0 p/n3=0 p/n4=0");
    assert_string_equal(kinds_of("n1 p 1 a -; n1 debug 1 a -; n2 p 1 a -"), "debug,p/n1=0 p/n2=0");
}

static void a_kind_asks_for_its_type_of_gpu(void **state)
{
    (void)state;
    assert_string_equal(kinds_of("n1 p 1 a gpu:h100:4(S:0,2),mps:400; n2 p 1 a gpu:h100:8; n3 p 1 a gpu:2(S:0)"),
                        "p/n[1-2]=h100:1 p/n3=1");
    assert_string_equal(kinds_of("n1 p 1 a gpu:v100:1,gpu:2080:no_consume:1"), "p/n1/2080=2080:1 p/n1/v100=v100:1");
    assert_string_equal(kinds_of("n1 p 1 a gpu:0; n2 p 1 a gpumem:16G,shard:h100:8"), "p/n[1-2]=0");
}

static void a_job_is_live_in_every_state_that_is_no_end(void **state)
{
    (void)state;
    const struct batch_job job = {.path = "/dev/null/job.json", .log = "/dev/null/log"};
    LIST_EACH_IN (const char, live, text_split("PENDING REVOKED REQUEUE_FED RESV_DEL_HOLD SIGNALING STOPPED", " "))
        assert_true(batch_is_live(&job, &(struct queue_entry){.state = live}));
    LIST_EACH_IN (const char, ended, text_split("COMPLETING STAGE_OUT COMPLETED CANCELLED NODE_FAIL", " "))
        assert_false(batch_is_live(&job, &(struct queue_entry){.state = ended}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(cores_follow_the_cost),
                                       cmocka_unit_test(a_request_fits_the_nodes),
                                       cmocka_unit_test(the_users_figures_stand),
                                       cmocka_unit_test(names_become_ranges),
                                       cmocka_unit_test(times_are_read_in_every_form),
                                       cmocka_unit_test(nodes_that_differ_are_of_other_kinds),
                                       cmocka_unit_test(a_kind_asks_for_its_type_of_gpu),
                                       cmocka_unit_test(a_job_is_live_in_every_state_that_is_no_end)};
    json_use_arena();
    unsetenv("SBATCH_PARTITION");
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_release(NULL);
    return failed;
}
