#include "emitter/gfx950/gfx950.h"

#include "emitter/gfx950/kernel.h"
#include "ops/syntax.h"
#include "plan/budget.h"

/* All Loop ops of a schedule have the same threshold. */
static uint32_t counter_bias(const ks_schedule *schedule)
{
    for (size_t id = 0; id < schedule->ops.count; id++) {
        if (schedule->ops.items[id].kind == KS_OP_LOOP)
            return schedule->ops.items[id].threshold + 1;
    }
    return 0;
}

static ks_status make_labels(ks_gfx950_kernel *k)
{
    ks_operand *labels;
    KS_NEW(k->code.arena, labels, k->schedule->blocks.count + 1);
    for (uint32_t block = 0; block <= k->schedule->blocks.count; block++)
        labels[block] =
            ks_code_label(&k->code, "%s", ks_schedule_block_name(k->schedule, block).text);
    k->block_labels = labels;
    return k->code.status;
}

/* Notes in `starts` the entry of the code at which each op begins, and then the epilogue. */
static void emit_blocks(ks_gfx950_kernel *k, uint32_t *starts)
{
    const ks_schedule *schedule = k->schedule;
    for (size_t i = 0; i < schedule->blocks.count; i++) {
        const ks_block *block = &schedule->blocks.items[i];
        ks_code_place(&k->code, k->block_labels[i]);
        for (uint32_t id = block->first; id < block->first + block->count; id++) {
            ks_text comment = {.arena = k->code.arena};
            ks_op_write(schedule, &schedule->ops.items[id], &comment);
            ks_code_latch(&k->code, comment.status);
            k->code.comment = comment.chars;
            starts[id] = (uint32_t)k->code.instructions.count;
            ks_gfx950_lower(k, &schedule->ops.items[id]);
        }
    }
    ks_code_place(&k->code, k->block_labels[schedule->blocks.count]);
    starts[schedule->ops.count] = (uint32_t)k->code.instructions.count;
}

/* Turns entries of the code into counts of the machine instructions before them. */
static void count_instructions(const ks_code *code, uint32_t *starts, size_t count)
{
    uint32_t entry = 0;
    uint32_t before = 0;
    for (size_t i = 0; i < count; i++) {
        while (entry < starts[i])
            before += ks_instruction_count(&code->instructions.items[entry++]);
        starts[i] = before;
    }
}

static ks_status count_registers(const ks_gfx950_kernel *k, ks_emitted *emitted, ks_diag *diag)
{
    const ks_plan *plan = k->plan;
    const ks_spec *spec = plan->spec;
    emitted->vgprs = ks_budget_vgprs(plan, ks_schedule_slots(k->schedule));
    emitted->sgprs = k->sgprs.high_water + plan->target->hidden_sgprs;
    emitted->lds_bytes = plan->lds_bytes;
    emitted->waves_per_simd = ks_budget_occupancy(plan, emitted->vgprs, emitted->sgprs);
    assert(k->vgprs.high_water + plan->registers.agprs <= emitted->vgprs);
    if (emitted->sgprs <= plan->registers.scalar_limit)
        return KS_OK;

    bool is_asked = spec->limits.sgprs == plan->registers.scalar_limit;
    ks_diag_set(diag, spec->loc[is_asked ? KS_KEY_LIMIT_SGPRS : KS_KEY_TILE],
                "the kernel needs %u scalar registers (%u for arguments and addresses, %u that "
                "the hardware keeps), but may use %u",
                emitted->sgprs, k->sgprs.high_water, plan->target->hidden_sgprs,
                plan->registers.scalar_limit);
    if (is_asked)
        ks_hint(diag, "raise limits.sgprs to %u", emitted->sgprs);
    else
        ks_hint(diag, "use a smaller depth, or fewer waves");
    return KS_ERR_LIMIT;
}

ks_status ks_gfx950_emit(const ks_schedule *schedule, ks_arena *arena, ks_emitted *emitted,
                         ks_diag *diag)
{
    ks_gfx950_kernel k = {
        .schedule = schedule,
        .plan = schedule->plan,
        .code = {.arena = arena, .diag = diag},
        .sgprs = {.kind = KS_OPERAND_SGPR, .alignment = 4},
        .vgprs = {.kind = KS_OPERAND_VGPR, .alignment = 4},
        .counter_bias = counter_bias(schedule),
    };
    uint32_t *starts;
    KS_NEW(arena, starts, schedule->ops.count + 1);
    KS_TRY(make_labels(&k));

    ks_gfx950_prologue(&k);
    emit_blocks(&k, starts);
    ks_gfx950_epilogue(&k);
    ks_pad_hazards(&k.code, &ks_gfx950_hazards);
    ks_code_check_branches(&k.code, k.plan->spec->loc[KS_KEY_TILE]);
    KS_TRY(k.code.status);
    KS_TRY(count_registers(&k, emitted, diag));

    ks_text text = {.arena = arena};
    ks_gfx950_write(&k, emitted, &text);
    count_instructions(&k.code, starts, schedule->ops.count + 1);
    emitted->assembly = ks_text_string(&text);
    emitted->first_instruction = starts;
    return text.status;
}
