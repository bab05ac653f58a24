/* Compares freshly built kernels with the listings and assembly stored in a folder. */
#include <string.h>

#include "driver/catalog.h"
#include "driver/jobs.h"
#include "driver/kernel.h"
#include "ksynth/tasks.h"
#include "report/listing_diff.h"
#include "report/report.h"
#include "support/staging.h"

typedef enum role { SPEC, LISTING, ASSEMBLY, ROLE_COUNT } role;
static const char *const suffixes[ROLE_COUNT] = {".yaml", ".sched", ".s"};

/* The files that share a name. The first that exists, of spec and listing, is the source. */
typedef struct golden {
    const char *stem;
    bool has[ROLE_COUNT];
} golden;

typedef struct folder {
    const char *path;
    bool is_updating;
    ks_arena arena;
    ks_staging staging;
    KS_VEC(golden) goldens;
    size_t kernels;
} folder;

static ks_status add_file(folder *f, const char *name, size_t stem_length, role r)
{
    const char *stem = ks_arena_strndup(&f->arena, name, stem_length);
    if (!stem)
        return KS_ERR_MEMORY;
    size_t i = 0;
    while (i < f->goldens.count && strcmp(f->goldens.items[i].stem, stem) != 0)
        i++;
    if (i == f->goldens.count)
        KS_PUSH(&f->arena, f->goldens, (golden){.stem = stem});
    golden *g = &f->goldens.items[i];
    f->kernels += r != ASSEMBLY && !g->has[SPEC] && !g->has[LISTING];
    g->has[r] = true;
    return KS_OK;
}

static ks_status find_goldens(folder *f, ks_diag *diag)
{
    ks_names names;
    KS_TRY(ks_folder_list(f->path, &f->arena, &names, diag));
    for (size_t i = 0; i < names.count; i++) {
        const char *dot = strrchr(names.items[i], '.');
        for (role r = SPEC; dot && r < ROLE_COUNT; r++) {
            if (strcmp(dot, suffixes[r]) == 0)
                KS_TRY(add_file(f, names.items[i], (size_t)(dot - names.items[i]), r));
        }
    }
    if (f->goldens.count > 0)
        return KS_OK;
    ks_diag_set(diag, (ks_loc){.file = f->path}, "this folder has no golden kernels");
    ks_hint(diag, "add a NAME.yaml, and run with --update");
    return KS_ERR_CHECK;
}

static json_t *line_at(const char *text, ks_arena *arena)
{
    const char *line = ks_arena_strndup(arena, text, strcspn(text, "\n"));
    return line ? ks_json_text(*text ? line : "(the end of the file)") : NULL;
}

static json_t *with_first_difference(json_t *file, const char *stored, const char *built,
                                     ks_arena *arena)
{
    size_t start = 0;
    uint64_t line = 1;
    for (size_t i = 0; stored[i] && stored[i] == built[i]; i++) {
        if (stored[i] == '\n') {
            start = i + 1;
            line++;
        }
    }
    file = ks_json_set(file, "line", ks_json_number(line));
    file = ks_json_set(file, "stored", line_at(stored + start, arena));
    return ks_json_set(file, "built", line_at(built + start, arena));
}

static ks_status add_verdict(const golden *g, role r, const char *verdict, ks_arena *arena,
                             json_t *files)
{
    const char *name;
    KS_TRY(ks_path_join("", g->stem, suffixes[r], arena, &name));
    json_t *file = json_pack("{so ss}", "file", ks_json_text(name), "status", verdict);
    return json_array_append_new(files, file) == 0 ? KS_OK : KS_ERR_MEMORY;
}

/* Adds how the texts differ to the last entry of `files`. */
static ks_status explain(role r, const char *stored, const char *built, ks_arena *arena,
                         json_t *files)
{
    json_t *file = json_incref(json_array_get(files, json_array_size(files) - 1));
    file = with_first_difference(file, stored, built, arena);
    if (r == LISTING)
        file = ks_json_set(file, "ops", json_array());
    if (!file)
        return KS_ERR_MEMORY;
    const ks_status status =
        r == LISTING ? ks_listing_diff(stored, built, arena, json_object_get(file, "ops")) : KS_OK;
    json_decref(file);
    return status;
}

static ks_status compare_file(const folder *f, const golden *g, role r, const char *built,
                              ks_arena *arena, json_t *files, ks_diag *diag)
{
    ks_file stored = {0};
    if (g->has[r]) {
        const char *path;
        KS_TRY(ks_path_join(f->path, g->stem, suffixes[r], arena, &path));
        KS_TRY(ks_file_read(path, arena, &stored, diag));
        if (stored.length == strlen(built) && strcmp(stored.text, built) == 0)
            return add_verdict(g, r, "same", arena, files);
    }
    if (f->is_updating)
        KS_TRY(ks_staging_write(&f->staging, g->stem, suffixes[r], built, strlen(built), diag));
    const char *fault = stored.text ? "differs" : "missing";
    KS_TRY(add_verdict(g, r, f->is_updating ? "updated" : fault, arena, files));
    return stored.text ? explain(r, stored.text, built, arena, files) : KS_OK;
}

/* The default trials, and the spec's own sizes too. */
static ks_status check_for_update(ks_kernel *kernel, const char *path, ks_diag *diag)
{
    const ks_spec *spec = kernel->schedule->plan->spec;
    ks_trials trials = {0};
    KS_TRY(ks_kernel_default_trials(kernel, &kernel->arena, &trials));
    KS_TRY(ks_add_sized_trials(kernel->info.abi, spec->sizes, spec->size_count, &kernel->arena,
                               &trials));
    for (size_t i = 0; i < trials.count; i++) {
        const ks_trial *trial = &trials.items[i];
        ks_outcome outcome;
        const ks_status status = ks_kernel_check(kernel, trial, &outcome, diag);
        if (status != KS_OK)
            return ks_fail(diag, status, (ks_loc){.file = path},
                           "nothing was updated, because this kernel fails its check at %s: %s",
                           ks_size_name(&trial->problem.size).text, ks_diag_message(status, diag));
    }
    return KS_OK;
}

static ks_status compare_kernel(const folder *f, const golden *g, const ks_catalog *catalog,
                                json_t *files, ks_diag *diag)
{
    if (ks_catalog_count(catalog) != 1 || json_array_size(catalog->refusals.list) != 0) {
        ks_diag_set(diag, (ks_loc){.file = catalog->path},
                    "a golden spec must describe one kernel, which can be built");
        ks_hint(diag, "give each kernel a file of its own");
        return KS_ERR_INPUT;
    }
    ks_kernel *kernel;
    KS_TRY(ks_blame(catalog->path, ks_kernel_build(catalog, 0, &kernel, diag), diag));
    ks_status status = f->is_updating ? check_for_update(kernel, catalog->path, diag) : KS_OK;
    if (status == KS_OK && g->has[SPEC])
        status = compare_file(f, g, LISTING, kernel->info.listing, &kernel->arena, files, diag);
    if (status == KS_OK)
        status = compare_file(f, g, ASSEMBLY, kernel->info.assembly, &kernel->arena, files, diag);
    ks_kernel_free(kernel);
    return status;
}

static ks_status compare_golden(void *context, size_t index, json_t **files, ks_diag *diag)
{
    folder *f = context;
    const golden *g = &f->goldens.items[index];
    *files = json_array();
    if (!g->has[SPEC] && !g->has[LISTING])
        return add_verdict(g, ASSEMBLY, "orphaned", &f->arena, *files);

    ks_source source = {0};
    ks_catalog *catalog;
    KS_TRY(ks_path_join(f->path, g->stem, suffixes[g->has[SPEC] ? SPEC : LISTING], &f->arena,
                        &source.path));
    KS_TRY(ks_catalog_open(&source, &catalog, diag));
    const ks_status status = compare_kernel(f, g, catalog, *files, diag);
    ks_catalog_free(catalog);
    return status;
}

static size_t count_with(const json_t *files, const char *verdict)
{
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(files); i++)
        count += strcmp(ks_json_string_at(json_array_get(files, i), "status"), verdict) == 0;
    return count;
}

static ks_status conclude(folder *f, const ks_job_results *results, ks_report *report,
                          ks_diag *diag)
{
    KS_TRY(ks_jobs_first_failure(results, diag));
    if (f->is_updating)
        KS_TRY(ks_staging_commit(&f->staging, NULL, diag));
    json_t *files = json_array();
    for (size_t i = 0; i < results->count; i++)
        files = ks_json_extend(files, results->items[i].value);

    const size_t updated = count_with(files, "updated");
    const size_t orphaned = count_with(files, "orphaned");
    const size_t failed = json_array_size(files) - count_with(files, "same") - updated;
    json_t *root =
        json_pack("{so so so so}", "kernels", ks_json_number(f->kernels), "updated",
                  ks_json_number(updated), "failed", ks_json_number(failed), "files", files);
    KS_TRY(ks_report_set(report, root, ks_view_golden));
    if (failed == 0)
        return KS_OK;
    ks_diag_set(diag, (ks_loc){.file = f->path}, "%zu of its files %s not match what ksynth builds",
                failed, failed == 1 ? "does" : "do");
    ks_hint(diag, "%s",
            orphaned ? "remove each orphaned file, or add its spec"
                     : "if that is intended, run again with --update");
    return KS_ERR_CHECK;
}

ks_status ks_task_golden(const char *path, bool update, uint32_t jobs, ks_report *report,
                         ks_diag *diag)
{
    folder f = {.path = path, .is_updating = update};
    ks_job_results results = {0};
    ks_status status = find_goldens(&f, diag);
    if (status == KS_OK && update)
        status = ks_staging_open(path, &f.arena, &f.staging, diag);
    if (status == KS_OK)
        status = ks_jobs_run(compare_golden, &f, f.goldens.count, jobs, &results, diag);
    if (status == KS_OK)
        status = conclude(&f, &results, report, diag);
    ks_job_results_free(&results);
    ks_staging_close(&f.staging);
    ks_arena_free(&f.arena);
    return status;
}
