#include "ops/effects.h"

#include "plan/lds.h"

const char *const ks_resource_names[KS_RESOURCE_COUNT] = {
    [KS_RESOURCE_ACCUMULATOR] = "accumulator",
    [KS_RESOURCE_SLOT] = "registers",
    [KS_RESOURCE_LDS] = "LDS",
    [KS_RESOURCE_GLOBAL_POINTER] = "global pointer",
    [KS_RESOURCE_WRITE_POINTER] = "LDS write pointer",
    [KS_RESOURCE_READ_POINTER] = "LDS read pointer",
    [KS_RESOURCE_RING_STEP] = "ring step",
    [KS_RESOURCE_LOAD_DEST] = "load destination",
    [KS_RESOURCE_CONDITION] = "condition code",
    [KS_RESOURCE_LOOP_COUNTER] = "loop counter",
};

typedef struct subject {
    const ks_plan *plan;
    const ks_op *op;
    uint32_t iteration;
    ks_effects effects;
} subject;

static ks_effect *reads(subject *s, ks_resource resource, uint32_t index)
{
    assert(s->effects.count < KS_COUNTOF(s->effects.items));
    ks_effect *effect = &s->effects.items[s->effects.count++];
    *effect = (ks_effect){.resource = resource, .first = index, .count = 1, .reads = true};
    return effect;
}

static void updates(subject *s, ks_resource resource, uint32_t index)
{
    reads(s, resource, index)->writes = true;
}

static ks_effect *writes(subject *s, ks_resource resource, uint32_t index)
{
    ks_effect *effect = reads(s, resource, index);
    effect->reads = false;
    effect->writes = true;
    return effect;
}

/* Ops that only clobber the condition code may pass each other, but may not come between a pair
 * that talks through it. That is how readers relate to writers, so a clobber counts as a read and
 * both halves of a pair as writes. */
static void clobbers_condition(subject *s)
{
    reads(s, KS_RESOURCE_CONDITION, 0);
}

static void holds_condition(subject *s)
{
    updates(s, KS_RESOURCE_CONDITION, 0);
}

static uint32_t parts_per_buffer(const ks_plan *plan)
{
    return plan->operand[KS_A].parts + plan->operand[KS_B].parts;
}

static void touches_lds(subject *s, ks_range parts, bool is_write)
{
    const ks_plan *plan = s->plan;
    uint32_t buffer = (s->iteration + s->op->ahead) % plan->buffers;
    uint32_t before = s->op->tensor == KS_B ? plan->operand[KS_A].parts : 0;
    uint32_t first = buffer * parts_per_buffer(plan) + before + parts.first;
    ks_effect *effect = (is_write ? writes : reads)(s, KS_RESOURCE_LDS, first);
    effect->count = parts.count;
    effect->is_late = true;
    effect->is_shared = ks_operand_is_shared(&plan->operand[s->op->tensor]);
}

static uint32_t read_pointer(const subject *s, uint32_t pointer)
{
    return (s->op->tensor == KS_B ? s->plan->operand[KS_A].pointers : 0) + pointer;
}

static uint32_t ring_step(const subject *s, uint32_t side)
{
    return s->op->tensor * KS_SIDE_COUNT + side;
}

static void gr(subject *s)
{
    reads(s, KS_RESOURCE_GLOBAL_POINTER, s->op->tensor);
    reads(s, KS_RESOURCE_LOAD_DEST, 0);
    touches_lds(s, (ks_range){s->op->part, 1}, true);
}

static void gr_dest(subject *s)
{
    clobbers_condition(s);
    reads(s, KS_RESOURCE_WRITE_POINTER, s->op->tensor);
    writes(s, KS_RESOURCE_LOAD_DEST, 0);
}

static void gr_ptr_inc(subject *s)
{
    holds_condition(s);
    updates(s, KS_RESOURCE_GLOBAL_POINTER, s->op->tensor);
}

static void gr_lds_swap(subject *s)
{
    clobbers_condition(s);
    reads(s, KS_RESOURCE_RING_STEP, ring_step(s, KS_SIDE_GR));
    updates(s, KS_RESOURCE_WRITE_POINTER, s->op->tensor);
}

static void lr(subject *s)
{
    const ks_op *op = s->op;
    ks_fragment_place place = ks_lds_fragment(s->plan, op->tensor, op->tile[op->tensor], op->slice);
    reads(s, KS_RESOURCE_READ_POINTER, read_pointer(s, place.pointer));
    touches_lds(s, place.parts, false);
    writes(s, KS_RESOURCE_SLOT, op->slot[0])->is_late = true;
}

static void lr_swap(subject *s)
{
    reads(s, KS_RESOURCE_RING_STEP, ring_step(s, KS_SIDE_LR));
    updates(s, KS_RESOURCE_READ_POINTER, read_pointer(s, s->op->pointer));
}

static void ring_step_half(subject *s)
{
    holds_condition(s);
    updates(s, KS_RESOURCE_RING_STEP, ring_step(s, s->op->side));
}

static uint32_t accumulator(const subject *s)
{
    return s->op->tile[KS_N] * s->plan->operand[KS_A].tiles + s->op->tile[KS_M];
}

static void zero(subject *s)
{
    writes(s, KS_RESOURCE_ACCUMULATOR, accumulator(s));
}

static void mfma(subject *s)
{
    reads(s, KS_RESOURCE_SLOT, s->op->slot[KS_A]);
    reads(s, KS_RESOURCE_SLOT, s->op->slot[KS_B]);
    updates(s, KS_RESOURCE_ACCUMULATOR, accumulator(s));
}

static void skip(subject *s)
{
    clobbers_condition(s);
    reads(s, KS_RESOURCE_LOOP_COUNTER, 0);
}

static void loop_count(subject *s)
{
    holds_condition(s);
    updates(s, KS_RESOURCE_LOOP_COUNTER, 0);
}

static void gr_clamp(subject *s)
{
    clobbers_condition(s);
    updates(s, KS_RESOURCE_GLOBAL_POINTER, s->op->tensor);
}

static void gr_last(subject *s)
{
    clobbers_condition(s);
    reads(s, KS_RESOURCE_GLOBAL_POINTER, s->op->tensor);
    reads(s, KS_RESOURCE_WRITE_POINTER, s->op->tensor);
    writes(s, KS_RESOURCE_SLOT, s->op->slot[0])->is_late = true;
}

static void patch(subject *s)
{
    clobbers_condition(s);
    reads(s, KS_RESOURCE_SLOT, s->op->slot[0]);
    touches_lds(s, (ks_range){0, s->plan->operand[s->op->tensor].parts}, true);
}

static void mask_init(subject *s)
{
    clobbers_condition(s);
    writes(s, KS_RESOURCE_SLOT, s->op->slot[0]);
}

static void mask(subject *s)
{
    reads(s, KS_RESOURCE_SLOT, s->op->slot[1]);
    updates(s, KS_RESOURCE_SLOT, s->op->slot[0]);
}

/* Wait and Sync have none: they order the effects of others. */
static void (*const describe[KS_OP_KIND_COUNT])(subject *) = {
    [KS_OP_GR] = gr,
    [KS_OP_GR_DEST] = gr_dest,
    [KS_OP_GR_PTR_INC] = gr_ptr_inc,
    [KS_OP_GR_LDS_SWAP] = gr_lds_swap,
    [KS_OP_LR] = lr,
    [KS_OP_LR_SWAP] = lr_swap,
    [KS_OP_RING_STEP] = ring_step_half,
    [KS_OP_MFMA] = mfma,
    [KS_OP_ZERO] = zero,
    [KS_OP_SKIP] = skip,
    [KS_OP_LOOP_COUNT] = loop_count,
    [KS_OP_LOOP] = holds_condition,
    [KS_OP_GR_CLAMP] = gr_clamp,
    [KS_OP_GR_LAST] = gr_last,
    [KS_OP_PATCH] = patch,
    [KS_OP_MASK_INIT] = mask_init,
    [KS_OP_MASK] = mask,
};

ks_effects ks_op_effects(const ks_plan *plan, const ks_op *op, uint32_t iteration)
{
    subject s = {.plan = plan, .op = op, .iteration = iteration};
    if (describe[op->kind])
        describe[op->kind](&s);
    return s.effects;
}

uint32_t ks_resource_count(const ks_plan *plan, ks_resource resource)
{
    const ks_operand_plan *a = &plan->operand[KS_A];
    const ks_operand_plan *b = &plan->operand[KS_B];
    const uint32_t counts[KS_RESOURCE_COUNT] = {
        [KS_RESOURCE_ACCUMULATOR] = a->tiles * b->tiles,
        [KS_RESOURCE_SLOT] = plan->registers.max_slots,
        [KS_RESOURCE_LDS] = plan->buffers * parts_per_buffer(plan),
        [KS_RESOURCE_GLOBAL_POINTER] = KS_OPERAND_COUNT,
        [KS_RESOURCE_WRITE_POINTER] = KS_OPERAND_COUNT,
        [KS_RESOURCE_READ_POINTER] = a->pointers + b->pointers,
        [KS_RESOURCE_RING_STEP] = KS_OPERAND_COUNT * KS_SIDE_COUNT,
        [KS_RESOURCE_LOAD_DEST] = 1,
        [KS_RESOURCE_CONDITION] = 1,
        [KS_RESOURCE_LOOP_COUNTER] = 1,
    };
    return counts[resource];
}
