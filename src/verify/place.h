/* Where a tile's slice lies in LDS, by docs/architecture.md#lds. The planner has its own answer,
 * which the scheduler and the emitter use; this one is worked out apart from it on purpose. */
#ifndef KS_VERIFY_PLACE_H
#define KS_VERIFY_PLACE_H

#include "plan/plan.h"

typedef struct ks_place {
    uint32_t pointer;
    uint32_t first_part, last_part;
} ks_place;

static inline ks_place ks_place_of(const ks_plan *plan, uint32_t tensor, uint32_t tile,
                                   uint32_t slice)
{
    const ks_operand_plan *operand = &plan->operand[tensor];
    uint32_t tile_rows = plan->instruction->shape[tensor];
    uint32_t band_rows = plan->group_rows * operand->loaders;
    uint32_t row_bytes = plan->group_bytes / plan->group_rows;
    uint32_t panel = slice / plan->slices_per_panel;
    uint32_t row = tile * tile_rows;
    uint32_t window = (panel * operand->panel_bytes + row * row_bytes) / plan->target->lds_reach;
    return (ks_place){
        .pointer = slice % plan->slices_per_panel + plan->slices_per_panel * window,
        .first_part = panel * operand->bands + row / band_rows,
        .last_part = panel * operand->bands + (row + tile_rows - 1) / band_rows,
    };
}

#endif
