#include "plan/lds.h"

/* Wide rows make each load fetch whole cache lines, so take the widest that divides the depth. */
static const ks_lds_swizzle *widest_swizzle(const ks_plan *plan)
{
    const ks_target *target = plan->target;
    uint32_t depth_bytes = plan->spec->tile[KS_K] * plan->element_bytes;
    size_t i = 0;
    while (i + 1 < target->swizzle_count && depth_bytes % target->swizzles[i].row_bytes != 0)
        i++;
    return &target->swizzles[i];
}

static void lay_out_operand(const ks_plan *plan, uint32_t tensor, ks_operand_plan *operand)
{
    uint32_t rows = operand->tiles * plan->instruction->shape[tensor];
    operand->sharers = plan->waves / operand->blocks;
    operand->groups = rows / plan->group_rows;
    operand->loaders = KS_MIN(operand->sharers, operand->groups);
    operand->bands = ks_div_up(operand->groups, operand->loaders);
    operand->parts = operand->bands * plan->panels;
    operand->panel_bytes = rows * plan->swizzle->row_bytes;
    operand->block_bytes = operand->panel_bytes * plan->panels;
    /* The swizzle keeps the slices of a panel from being a fixed offset apart. */
    operand->pointers =
        ks_div_up(operand->block_bytes, plan->target->lds_reach) * plan->slices_per_panel;
}

void ks_lds_lay_out(ks_plan *plan)
{
    plan->swizzle = widest_swizzle(plan);
    uint32_t panel_depth = plan->swizzle->row_bytes / plan->element_bytes;
    plan->panels = plan->spec->tile[KS_K] / panel_depth;
    plan->slices_per_panel = panel_depth / plan->instruction->shape[KS_K];
    plan->slices = plan->panels * plan->slices_per_panel;
    plan->group_bytes = plan->target->wave_size * plan->target->chunk_bytes;
    plan->group_rows = plan->group_bytes / plan->swizzle->row_bytes;

    plan->buffer_bytes = 0;
    for (uint32_t tensor = 0; tensor < KS_OPERAND_COUNT; tensor++) {
        ks_operand_plan *operand = &plan->operand[tensor];
        lay_out_operand(plan, tensor, operand);
        operand->lds_offset = plan->buffer_bytes;
        plan->buffer_bytes += operand->blocks * operand->block_bytes;
    }
}

ks_fragment_place ks_lds_fragment(const ks_plan *plan, uint32_t tensor, uint32_t tile,
                                  uint32_t slice)
{
    const ks_operand_plan *operand = &plan->operand[tensor];
    uint32_t rows = plan->instruction->shape[tensor];
    uint32_t panel = slice / plan->slices_per_panel;
    uint32_t offset = panel * operand->panel_bytes + tile * rows * plan->swizzle->row_bytes;
    uint32_t reach = plan->target->lds_reach;

    uint32_t band_rows = operand->loaders * plan->group_rows;
    uint32_t first_band = tile * rows / band_rows;
    uint32_t last_band = (tile * rows + rows - 1) / band_rows;
    return (ks_fragment_place){
        .pointer = offset / reach * plan->slices_per_panel + slice % plan->slices_per_panel,
        .offset = offset % reach,
        .parts = {panel * operand->bands + first_band, last_band - first_band + 1},
    };
}

uint32_t ks_part_dest(const ks_plan *plan, uint32_t tensor, uint32_t part)
{
    const ks_operand_plan *operand = &plan->operand[tensor];
    uint32_t panel = part / operand->bands;
    uint32_t band = part % operand->bands;
    return panel * (operand->panel_bytes - plan->swizzle->row_bytes) +
           band * operand->loaders * plan->group_bytes;
}
