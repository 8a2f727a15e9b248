/* What follows from the rows: what is proved, what blocks, what got slower. */
#include "explain/explain.h"
#include "validate/task.h"

/* Other work on a machine easily takes a third of its speed, so only less than this share is a clear drop. */
static const double clear_drop = 0.6;

enum { SHOWN_LINES = 12 };

struct row *report_add(struct validation *validation, struct row row, enum row_status status, const char *reason)
{
    struct row *copy = NEW_COPY(struct row, &row);
    copy->status = status;
    copy->reason = reason;
    list_add(&validation->rows, copy);
    return copy;
}

/* NULL where there is no root, or this user cannot write to it. Another user's file is replaced, not opened. */
static const char *save_log(const struct root *root, const char *package, size_t number, const char *text)
{
    const char *path = root_entry(root, ROOT_LOGS, text_format("%s/validate-%zu.log", package, number));
    return fs_exists(root->path) && fs_make_folders(path_parent(path)) && fs_write_atomic(path, text, 0666) ? path
                                                                                                            : NULL;
}

static void explain_failure(const struct validation *validation, const struct row *row, size_t number, json_t *result)
{
    /* It goes into two files: the log, and a generation's report. */
    const char *output = text_hide_passwords(text_or(row->output, ""));
    const char *log = text_format("%s\n%s\n", output, row->reason);
    struct explanation explanation = explain_output(log, validation->host);
    json_object_update(result, findings_to_json(&explanation.findings));
    if (!*output)
        return;
    /* A compiler's first error matters most; of anything else, the last words. */
    bool compiled = text_equal(row->kernel, "compile") && explanation.first_error;
    json_set_text(result, "output", text_last_lines(compiled ? explanation.first_error : output, SHOWN_LINES));
    json_set_text(result, "log", save_log(validation->stack->root, row->package, number, log));
}

static json_t *row_to_json(const struct validation *validation, const struct row *row, size_t number)
{
    static const char *const statuses[] = {[ROW_FAIL] = "fail", [ROW_SKIP] = "skip", [ROW_PASS] = "pass"};
    bool timed = row->size && row->status == ROW_PASS;
    json_t *result = json_pack(
        "{so so so so so so ss so sb sb sb}", "package", json_text(row->package), "backend", json_text(row->backend),
        "device", json_text(row->device), "target", json_text(row->target), "driver", json_text(row->driver), "kernel",
        json_text(row->kernel), "status", statuses[row->status], "reason", json_text(row->reason), "required",
        !row->optional, "on_gpu", row->on_gpu, "compile_only", row->compile_only);
    json_object_set(result, "reused", json_boolean(row->is_reused));
    json_object_set(result, "size", timed ? json_integer(row->size) : json_null());
    json_object_set(result, "gflops", timed ? json_real(row->gflops) : json_null());
    json_object_set(result, "error", timed ? json_real(row->error) : json_null());
    if (row->vendor_library) {
        json_set_text(result, "vendor_library", row->vendor_library);
        json_object_set(result, "vendor_gflops", json_real(row->vendor_gflops));
    }
    if (row->status == ROW_FAIL)
        explain_failure(validation, row, number, result);
    return result;
}

/* Where a package has kernels, only a kernel can prove it. NULL if it is proved. */
static const char *why_not_proved(const struct validation *validation, const struct package *package)
{
    bool has_kernels = package_has_kernels(package), passed = false;
    LIST_EACH (const struct row, row, &validation->rows) {
        if (!text_equal(row->package, package->name))
            continue;
        if (row->status == ROW_FAIL && !row->optional)
            return "a check failed";
        passed |= row->status == ROW_PASS && !row->is_other_device && (row->size || !has_kernels);
    }
    return passed                  ? NULL
           : has_kernels           ? "none of its kernels ran here"
           : package->checks.count ? "none of its checks ran here"
                                   : "its recipe has no checks";
}

static bool same_measurement(const json_t *a, const json_t *b)
{
    struct list keys = list_of("package", "backend", "device", "kernel", "status", "size", NULL);
    return LIST_ALL(const char, key, &keys, json_equal(json_object_get(a, key), json_object_get(b, key)));
}

/* The lowest, because two drivers may offer a device under one name. 0 if it was not measured. */
static double speed_in(const json_t *report, const json_t *result)
{
    double lowest = 0;
    LIST_EACH_IN (const json_t, other, json_get_items(report, "results")) {
        double gflops = json_number_value(json_object_get(other, "gflops"));
        if (same_measurement(other, result) && (lowest == 0 || gflops < lowest))
            lowest = gflops;
    }
    return lowest;
}

/* Only matmul is compared: an add is over too soon to be timed reliably. */
static void compare_speed(json_t *result, const json_t *previous_report, json_t *warnings)
{
    double before = speed_in(previous_report, result), now = json_number_value(json_object_get(result, "gflops"));
    if (!text_equal(json_get_text(result, "kernel"), "matmul") || before <= 0 || json_get_flag(result, "reused"))
        return;
    json_object_set(result, "previous_gflops", json_real(before));
    if (now < before * clear_drop)
        json_array_append(warnings, json_text(text_format("%s: %s matmul on %s dropped from %.1f to %.1f GFLOP/s",
                                                          json_field(result, "package"), json_field(result, "backend"),
                                                          json_field(result, "device"), before, now)));
}

json_t *report_to_json(const struct validation *validation, const struct list *packages)
{
    json_t *results = json_array(), *verdicts = json_array(), *warnings = json_array();
    LIST_EACH (const struct row, row, &validation->rows) {
        json_t *result = row_to_json(validation, row, row_index + 1);
        compare_speed(result, validation->options->previous_report, warnings);
        json_array_append(results, result);
    }
    LIST_EACH (const struct package, package, packages) {
        const char *reason = why_not_proved(validation, package);
        json_array_append(verdicts, json_pack("{so sb so}", "name", json_text(package->name), "proved", !reason,
                                              "reason", json_text(reason)));
    }
    return json_pack("{so so so}", "results", results, "packages", verdicts, "warnings", warnings);
}

bool report_judge(const struct validation *validation)
{
    struct list faults = {0};
    LIST_EACH (const struct row, row, &validation->rows) {
        bool skipped = row->status == ROW_SKIP && validation->options->strict;
        if (!row->optional && (row->status == ROW_FAIL || skipped))
            list_add(&faults, text_format("%s: %s %s on %s: %s%s", row->package, row->backend, row->kernel, row->device,
                                          skipped ? "skipped: " : "", row->reason));
    }
    return !faults.count || fail("validation failed\n%s", text_join(&faults, "\n"));
}

bool report_blocks_from(const struct validation *validation, size_t first)
{
    return LIST_ANY(const struct row, row, &validation->rows,
                    row_index >= first && row->status == ROW_FAIL && !row->optional);
}
