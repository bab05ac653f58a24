#include "plan/budget.h"

#include <string.h>

#include "plan/vectors.h"

/* More scalar offsets than this save too few VGPRs to be worth their set-up. */
enum { MAX_SCALAR_OFFSETS = 16 };

/* A limit, and the key that set it. */
typedef struct limit {
    uint32_t value;
    ks_spec_key key;
    const char *source;
} limit;

static void lower(limit *current, uint32_t value, ks_spec_key key, const char *source)
{
    if (value && value < current->value)
        *current = (limit){value, key, source};
}

static uint32_t round_down(uint32_t value, uint32_t multiple)
{
    return value / multiple * multiple;
}

static uint32_t own_waves_per_simd(const ks_plan *plan)
{
    return ks_div_up(plan->waves, plan->target->simds);
}

static limit lds_limit(const ks_plan *plan)
{
    const ks_target *target = plan->target;
    const ks_limits *asked = &plan->spec->limits;
    limit result = {target->lds_bytes, KS_KEY_TILE, target->name};
    lower(&result, asked->lds, KS_KEY_LIMIT_LDS, "limits.lds");
    if (asked->waves_per_simd) {
        uint32_t resident = (asked->waves_per_simd - 1) * target->simds + 1;
        uint32_t share = target->lds_bytes / ks_div_up(resident, plan->waves);
        lower(&result, round_down(share, target->lds_granule), KS_KEY_LIMIT_WAVES_PER_SIMD,
              "limits.waves_per_simd");
    }
    return result;
}

static void hint_lds(const ks_plan *plan, uint32_t available, ks_diag *diag)
{
    const ks_spec *spec = plan->spec;
    uint32_t slice_bytes = plan->buffer_bytes / plan->slices;
    uint32_t slices = available / plan->buffers / slice_bytes;
    uint32_t rows = spec->tile[KS_M] + spec->tile[KS_N];
    ks_hint(diag, "it fits with tile M + N of at most %u",
            (uint32_t)((uint64_t)available * rows / plan->lds_bytes));
    if (slices)
        ks_hint(diag, ", or a depth of at most %u", slices * plan->instruction->shape[KS_K]);
    if (plan->buffer_bytes <= available)
        ks_hint(diag, ", or prefetch of at most %u", available / plan->buffer_bytes);
}

ks_status ks_budget_lds(ks_plan *plan, uint32_t buffers, ks_diag *diag)
{
    const ks_spec *spec = plan->spec;
    limit lds = lds_limit(plan);
    if (!buffers) {
        /* Loads refill a buffer behind its readers, so `prefetch` buffers are enough. With only
         * one, they would have too little of the iteration left to land in. */
        bool wants_second = spec->prefetch == 1 && 2 * plan->buffer_bytes <= lds.value;
        buffers = wants_second ? 2 : KS_MAX(spec->prefetch, 1);
    }
    plan->buffers = buffers;
    plan->lds_bytes = buffers * plan->buffer_bytes;
    if (plan->lds_bytes <= lds.value)
        return KS_OK;

    ks_diag_set(diag, spec->loc[lds.key],
                "tile %ux%ux%u needs %u bytes of LDS (%u buffer%s of %u), but %s allows %u",
                spec->tile[KS_M], spec->tile[KS_N], spec->tile[KS_K], plan->lds_bytes, buffers,
                buffers == 1 ? "" : "s", plan->buffer_bytes, lds.source, lds.value);
    hint_lds(plan, lds.value, diag);
    return KS_ERR_LIMIT;
}

bool ks_budget_blames_lds(const ks_diag *refusal)
{
    return strstr(refusal->message, " bytes of LDS ") != NULL;
}

static limit vector_limit(const ks_plan *plan)
{
    const ks_target *target = plan->target;
    const ks_limits *asked = &plan->spec->limits;
    uint32_t all = target->vector_registers;
    limit result = {all, KS_KEY_TILE, target->name};
    lower(&result, round_down(all / own_waves_per_simd(plan), target->vector_granule), KS_KEY_WAVES,
          "a workgroup of so many waves");
    lower(&result, asked->vgprs, KS_KEY_LIMIT_VGPRS, "limits.vgprs");
    if (asked->waves_per_simd)
        lower(&result, round_down(all / asked->waves_per_simd, target->vector_granule),
              KS_KEY_LIMIT_WAVES_PER_SIMD, "limits.waves_per_simd");
    return result;
}

static uint32_t scalar_limit(const ks_plan *plan)
{
    const ks_target *target = plan->target;
    const ks_limits *asked = &plan->spec->limits;
    uint32_t result = target->scalar_registers + target->hidden_sgprs;
    if (asked->sgprs)
        result = KS_MIN(result, asked->sgprs);
    if (asked->waves_per_simd)
        result = KS_MIN(result, target->scalar_pool / asked->waves_per_simd);
    return result;
}

/* Returns the number of VGPRs taken. */
static uint32_t place_addresses(ks_plan *plan)
{
    uint32_t reserved = plan->target->reserved_sgprs;
    uint32_t limit = plan->registers.scalar_limit;
    /* The first scalar offset is the constant 0. */
    uint32_t scalars = 1 + (limit > reserved ? limit - reserved : 0) / KS_OPERAND_COUNT;
    uint32_t next = 0;
    for (uint32_t tensor = 0; tensor < KS_OPERAND_COUNT; tensor++) {
        ks_operand_plan *operand = &plan->operand[tensor];
        uint32_t whole_bands = operand->groups / operand->loaders;
        operand->vector_offsets = ks_div_up(whole_bands, KS_MIN(scalars, MAX_SCALAR_OFFSETS));
        operand->scalar_offsets = ks_div_up(whole_bands, operand->vector_offsets);
        operand->first_offset = next;
        operand->first_pointer = next + operand->vector_offsets;
        next = operand->first_pointer + operand->pointers;
    }
    return next;
}

static uint32_t accumulator_registers(const ks_plan *plan)
{
    return plan->operand[KS_A].tiles * plan->operand[KS_B].tiles *
           plan->instruction->result_registers;
}

/* No fragment is read twice, so one side of a slice stays in registers while the other streams
 * past it. The tail also holds a mask for each slice. */
static uint32_t fewest_slots(const ks_plan *plan, uint32_t addresses)
{
    uint32_t resident = KS_MIN(plan->operand[KS_A].tiles, plan->operand[KS_B].tiles);
    uint32_t scratch = ks_scratch_vgprs(plan);
    uint32_t for_scratch = scratch > addresses ? scratch - addresses : 0;
    return KS_MAX(resident + 1 + plan->slices, ks_div_up(for_scratch, plan->registers.slot_size));
}

static ks_status refuse_registers(const ks_plan *plan, limit vector, ks_diag *diag)
{
    const ks_register_plan *r = &plan->registers;
    const ks_spec *spec = plan->spec;
    uint32_t need = ks_budget_vgprs(plan, r->min_slots);
    bool over_budget = need > vector.value;
    ks_diag_set(diag, spec->loc[vector.key],
                "tile %ux%ux%u on %ux%u waves needs %u vector registers (%u for accumulators, %u "
                "for operands, %u for addresses), but %s allows %u",
                spec->tile[KS_M], spec->tile[KS_N], spec->tile[KS_K], plan->operand[KS_A].blocks,
                plan->operand[KS_B].blocks, need, accumulator_registers(plan),
                r->min_slots * r->slot_size, r->first_accumulator,
                over_budget ? vector.source : "the VGPR file",
                over_budget ? vector.value : plan->target->vgprs + r->agprs);
    if (vector.key == KS_KEY_LIMIT_VGPRS && need <= plan->target->vector_registers)
        ks_hint(diag, "raise limits.vgprs to %u, or ", need);
    ks_hint(diag, "give each wave less: a smaller tile, or a squarer or larger grid of waves");
    return KS_ERR_LIMIT;
}

ks_status ks_budget_registers(ks_plan *plan, ks_diag *diag)
{
    ks_register_plan *r = &plan->registers;
    limit vector = vector_limit(plan);
    r->limit = vector.value;
    r->scalar_limit = scalar_limit(plan);
    r->slot_size = plan->instruction->operand_registers;

    uint32_t accumulators = accumulator_registers(plan);
    r->agprs = KS_MIN(accumulators, plan->target->agprs);
    r->first_accumulator = ks_round_up(place_addresses(plan), r->slot_size);
    r->first_slot = r->first_accumulator + accumulators - r->agprs;
    r->min_slots = fewest_slots(plan, r->first_accumulator);

    uint32_t vgprs = KS_MIN(r->limit > r->agprs ? r->limit - r->agprs : 0, plan->target->vgprs);
    r->max_slots = vgprs > r->first_slot ? (vgprs - r->first_slot) / r->slot_size : 0;
    return r->min_slots <= r->max_slots ? KS_OK : refuse_registers(plan, vector, diag);
}

uint32_t ks_budget_vgprs(const ks_plan *plan, uint32_t slots)
{
    const ks_register_plan *r = &plan->registers;
    return r->first_slot + KS_MAX(slots, r->min_slots) * r->slot_size + r->agprs;
}

uint32_t ks_budget_occupancy(const ks_plan *plan, uint32_t vgprs, uint32_t sgprs)
{
    const ks_target *target = plan->target;
    uint32_t by_registers =
        KS_MIN(target->vector_registers / ks_round_up(vgprs, target->vector_granule),
               KS_MIN(target->scalar_pool / KS_MAX(sgprs, 1), target->max_waves_per_simd));
    uint32_t workgroups = target->lds_bytes / ks_round_up(plan->lds_bytes, target->lds_granule);
    return KS_MIN(by_registers, ks_div_up(workgroups * plan->waves, target->simds));
}
