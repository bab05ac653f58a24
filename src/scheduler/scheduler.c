#include "scheduler/scheduler.h"

#include "scheduler/choose.h"
#include "scheduler/list.h"
#include "scheduler/reassign.h"
#include "scheduler/waits.h"

static ks_status order_blocks(const ks_schedule *draft, ks_arena *scratch, ks_schedule *schedule,
                              ks_diag *diag)
{
    ks_graph *graphs;
    KS_TRY(ks_graphs_build(draft, scratch, &graphs));
    for (size_t i = 0; i < draft->blocks.count; i++) {
        ks_op *ops = &schedule->ops.items[schedule->blocks.items[i].first];
        KS_TRY(ks_list_schedule(draft, &graphs[i], ops, scratch, diag));
    }
    return KS_OK;
}

static ks_status schedule_kernel(const ks_plan *plan, ks_arena *arena, ks_arena *scratch,
                                 ks_schedule *schedule, ks_diag *diag)
{
    ks_pipeline pipeline;
    ks_schedule phases;
    ks_schedule draft;
    KS_TRY(ks_choose_pipeline(plan, scratch, &pipeline));
    KS_TRY(ks_phases_build(plan, &pipeline, scratch, &phases));
    /* Waits take issue slots, so they must be there before the list scheduler runs. */
    KS_TRY(ks_place_waits(&phases, scratch, scratch, &draft));
    KS_TRY(ks_count_waits(&draft, KS_DROP_SPARE_SYNCS, scratch));
    KS_TRY(ks_schedule_copy(&draft, arena, schedule));
    KS_TRY(order_blocks(&draft, scratch, schedule, diag));
    return ks_count_waits(schedule, KS_DROP_SPARE_SYNCS, scratch);
}

ks_status ks_schedule_kernel(const ks_plan *plan, ks_arena *arena, const ks_schedule **schedule,
                             ks_diag *diag)
{
    ks_schedule *fresh;
    KS_NEW(arena, fresh, 1);
    ks_arena scratch = {0};
    ks_status status = schedule_kernel(plan, arena, &scratch, fresh, diag);
    ks_arena_free(&scratch);
    *schedule = fresh;
    return status;
}

static ks_status rewait(const ks_schedule *edited, ks_arena *arena, ks_arena *scratch,
                        ks_schedule *schedule, ks_diag *diag)
{
    ks_schedule reassigned;
    KS_TRY(ks_schedule_copy(edited, scratch, &reassigned));
    KS_TRY(ks_reassign_slots(&reassigned, scratch, diag));
    KS_TRY(ks_place_waits(&reassigned, arena, scratch, schedule));
    return ks_count_waits(schedule, KS_KEEP_SPARE_SYNCS, scratch);
}

ks_status ks_rewait(const ks_schedule *edited, ks_arena *arena, const ks_schedule **schedule,
                    ks_diag *diag)
{
    ks_schedule *fresh;
    KS_NEW(arena, fresh, 1);
    ks_arena scratch = {0};
    ks_status status = rewait(edited, arena, &scratch, fresh, diag);
    ks_arena_free(&scratch);
    *schedule = fresh;
    return status;
}
