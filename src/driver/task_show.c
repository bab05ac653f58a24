/* The tasks that print a schedule. They do not verify it, so that a wrong one can be looked at. */
#include <string.h>

#include "driver/catalog.h"
#include "ksynth/tasks.h"
#include "ops/listing.h"
#include "report/dot.h"
#include "report/report.h"

static ks_status write_listing(const ks_catalog *catalog, ks_text *out, ks_diag *diag)
{
    const ks_schedule *schedule;
    KS_TRY(ks_catalog_expect_one(catalog, diag));
    KS_TRY(ks_catalog_schedule(catalog, 0, out->arena, &schedule, diag));
    ks_listing_write(schedule, out);
    return KS_OK;
}

static ks_status find_phase(const char *name, ks_phase *phase, ks_diag *diag)
{
    *phase = KS_PHASE_COUNT;
    for (ks_phase p = 0; name && p < KS_PHASE_COUNT; p++) {
        if (strcmp(name, ks_phase_names[p]) == 0)
            *phase = p;
    }
    if (!name || *phase != KS_PHASE_COUNT)
        return KS_OK;
    ks_diag_set(diag, KS_NOWHERE, "there is no phase '%s'", name);
    for (ks_phase p = 0; p < KS_PHASE_COUNT; p++)
        ks_hint(diag, "%s%s", p ? ", " : "the phases are ", ks_phase_names[p]);
    return KS_ERR_INPUT;
}

static ks_status write_graphs(const ks_catalog *catalog, const char *name, ks_text *out,
                              ks_diag *diag)
{
    ks_phase phase;
    const ks_schedule *schedule;
    ks_graph *graphs;
    KS_TRY(find_phase(name, &phase, diag));
    KS_TRY(ks_catalog_expect_one(catalog, diag));
    KS_TRY(ks_catalog_schedule(catalog, 0, out->arena, &schedule, diag));
    KS_TRY(ks_graphs_build(schedule, out->arena, &graphs));
    ks_dot_write(schedule, graphs, phase, out);
    return KS_OK;
}

static ks_status finish(ks_status status, const ks_text *text, ks_report *report)
{
    if (status == KS_OK)
        status = ks_report_set_text(report, text);
    ks_arena_free(text->arena);
    return status;
}

ks_status ks_task_schedule(const ks_catalog *catalog, ks_report *report, ks_diag *diag)
{
    ks_text text = {.arena = &(ks_arena){0}};
    return finish(write_listing(catalog, &text, diag), &text, report);
}

ks_status ks_task_graph(const ks_catalog *catalog, const char *phase, ks_report *report,
                        ks_diag *diag)
{
    ks_text text = {.arena = &(ks_arena){0}};
    return finish(write_graphs(catalog, phase, &text, diag), &text, report);
}
