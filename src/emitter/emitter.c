#include "emitter/emitter.h"

#include <string.h>

#include "emitter/gfx950/gfx950.h"

typedef struct backend {
    const char *target;
    ks_status (*emit)(const ks_schedule *, ks_arena *, ks_emitted *, ks_diag *);
} backend;

static const backend backends[] = {
    {"gfx950", ks_gfx950_emit},
};

ks_status ks_emit(const ks_schedule *schedule, ks_arena *arena, ks_emitted *emitted, ks_diag *diag)
{
    const char *target = schedule->plan->target->name;
    for (size_t i = 0; i < KS_COUNTOF(backends); i++) {
        if (strcmp(backends[i].target, target) == 0)
            return backends[i].emit(schedule, arena, emitted, diag);
    }
    return ks_fail(diag, KS_ERR_INTERNAL, KS_NOWHERE, "%s has no emitter", target);
}
