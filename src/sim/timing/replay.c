/* Issue. Again and again, the wave whose next instruction can go first issues it. Time never runs
 * backwards, since issuing one instruction can only delay the others. */
#include <string.h>

#include "sim/timing/pipes.h"

const char *const ks_cause_names[KS_CAUSE_COUNT] = {
    [KS_CAUSE_ISSUE] = "issue",
    [KS_CAUSE_NOP] = "nop",
    [KS_CAUSE_BRANCH] = "branch",
    [KS_CAUSE_BARRIER] = "barrier",
    [KS_CAUSE_DEPENDENCE] = "dependence",
    [KS_CAUSE_LDS_WAIT] = "lds_wait",
    [KS_CAUSE_LDS_QUEUE] = "lds_queue",
    [KS_CAUSE_MEMORY_WAIT] = "memory_wait",
    [KS_CAUSE_MEMORY_QUEUE] = "memory_queue",
    [KS_CAUSE_SCALAR_WAIT] = "scalar_wait",
};

/* Waves of one SIMD share a slot only if they use different ports. */
typedef enum port { PORT_NONE, PORT_SCALAR, PORT_VECTOR, PORT_LDS, PORT_MEMORY, PORT_COUNT } port;

static const port ports[KS_SIM_UNIT_END + 1] = {
    [KS_SIM_UNIT_SALU] = PORT_SCALAR, [KS_SIM_UNIT_SMEM] = PORT_SCALAR,
    [KS_SIM_UNIT_VALU] = PORT_VECTOR, [KS_SIM_UNIT_MATRIX] = PORT_VECTOR,
    [KS_SIM_UNIT_LDS] = PORT_LDS,     [KS_SIM_UNIT_VMEM] = PORT_MEMORY,
};

typedef struct simd {
    ks_cycle port_free[PORT_COUNT];
    ks_cycle issue_free, matrix_free; /* the ends of the last MFMA's first cycles, and of all */
} simd;

typedef struct wave {
    ks_step *next, *end;
    simd *simd;
    uint32_t pair;
    uint64_t priority;
    bool at_barrier;
    ks_cycle ready;
    ks_recent vmcnt, lgkmcnt;
    ks_cycle scalars_loaded;
    ks_cycle written[KS_SIM_S0]; /* when the result in each vector register can be used */
} wave;

typedef struct compute_unit {
    const ks_timing_parameters *parameters;
    wave *waves;
    uint32_t wave_count;
    simd simds[KS_TIMING_SIMDS];
    ks_pipes pipes;
} compute_unit;

/* ---- When a wave's next instruction can go ---- */

static void hold(ks_step *step, ks_cycle until, ks_cause cause)
{
    if (until > step->issued) {
        step->issued = until;
        step->delay = cause;
    }
}

static ks_cycle earlier(ks_cycle time, uint32_t cycles)
{
    return time - KS_MIN(time, cycles);
}

/* A scaled MFMA needs its scales, which are single registers, at once, and the rest later. */
static void hold_for_operands(const ks_timing_parameters *p, const wave *w, ks_step *step)
{
    const ks_sim_instruction *instruction = step->instruction;
    for (unsigned i = 0; i < instruction->access_count; i++) {
        const ks_sim_access *access = &instruction->accesses[i];
        if (access->is_write || access->first >= KS_SIM_S0)
            continue;
        const uint32_t lead = access->count > 1 ? ks_step_lead(p, step) : 0;
        for (unsigned offset = 0; offset < access->count; offset++)
            hold(step, earlier(w->written[access->first + offset], lead), KS_CAUSE_DEPENDENCE);
    }
}

/* A wait spends its own slot waiting, so the next instruction can go as the data arrives. */
static void hold_for_counters(const ks_timing_parameters *p, const wave *w, uint32_t vmcnt,
                              uint32_t lgkmcnt, ks_step *step)
{
    const ks_cycle memory = ks_recent_drained(&w->vmcnt, vmcnt);
    const ks_cycle local = ks_recent_drained(&w->lgkmcnt, lgkmcnt);
    hold(step, earlier(memory, p->slot), KS_CAUSE_MEMORY_WAIT);
    hold(step, earlier(local, p->slot),
         local == w->scalars_loaded ? KS_CAUSE_SCALAR_WAIT : KS_CAUSE_LDS_WAIT);
}

static void hold_for_unit(const compute_unit *cu, const wave *w, ks_step *step)
{
    const ks_timing_parameters *p = cu->parameters;
    const ks_sim_instruction *instruction = step->instruction;
    switch (instruction->unit) {
    case KS_SIM_UNIT_WAIT:
        hold_for_counters(p, w, instruction->vmcnt, instruction->lgkmcnt, step);
        break;
    case KS_SIM_UNIT_END:
        hold_for_counters(p, w, 0, 0, step);
        break;
    case KS_SIM_UNIT_SMEM:
        hold(step, ks_recent_drained(&w->lgkmcnt, p->lgkmcnt_limit - 1), KS_CAUSE_SCALAR_WAIT);
        break;
    case KS_SIM_UNIT_LDS:
        hold(step, ks_recent_drained(&w->lgkmcnt, p->lgkmcnt_limit - 1), KS_CAUSE_LDS_QUEUE);
        hold(step, ks_pipes_lds_room(&cu->pipes, w->pair), KS_CAUSE_LDS_QUEUE);
        break;
    case KS_SIM_UNIT_VMEM:
        hold(step, ks_recent_drained(&w->vmcnt, p->vmcnt_limit - 1), KS_CAUSE_MEMORY_QUEUE);
        hold(step, ks_pipes_memory_room(&cu->pipes), KS_CAUSE_MEMORY_QUEUE);
        break;
    default:
        break;
    }
}

/* These waits are short, so they leave the blame with whatever held the instruction before. */
static void hold_for_simd(const ks_timing_parameters *p, const simd *s, ks_step *step)
{
    const ks_sim_instruction *instruction = step->instruction;
    hold(step, s->issue_free, step->delay);
    hold(step, s->port_free[ports[instruction->unit]], step->delay);
    if (instruction->unit == KS_SIM_UNIT_MATRIX)
        hold(step, earlier(s->matrix_free, ks_step_lead(p, step)), step->delay);
    if (instruction->traits & KS_SIM_PACKED_F32 && s->matrix_free)
        hold(step, s->matrix_free + p->packed_f32_delay, step->delay);
}

/* Sets `issued` and `delay` of the wave's next step, as they are if no other wave goes first. */
static void propose(const compute_unit *cu, const wave *w)
{
    ks_step *step = w->next;
    step->issued = w->ready;
    step->delay = KS_CAUSE_ISSUE;
    hold_for_operands(cu->parameters, w, step);
    hold_for_unit(cu, w, step);
    hold_for_simd(cu->parameters, w->simd, step);
}

/* In a tie an MFMA goes first, then the higher s_setprio, then the wave that has waited longer. */
static bool goes_before(const wave *a, const wave *b)
{
    const bool a_multiplies = a->next->instruction->unit == KS_SIM_UNIT_MATRIX;
    const bool b_multiplies = b->next->instruction->unit == KS_SIM_UNIT_MATRIX;
    if (a->next->issued != b->next->issued)
        return a->next->issued < b->next->issued;
    if (a_multiplies != b_multiplies)
        return a_multiplies;
    if (a->priority != b->priority)
        return a->priority > b->priority;
    return a->ready < b->ready;
}

/* NULL if every wave has ended or stands at a barrier. */
static wave *arbitrate(const compute_unit *cu)
{
    wave *first = NULL;
    for (wave *w = cu->waves; w < cu->waves + cu->wave_count; w++) {
        if (w->next == w->end || w->at_barrier)
            continue;
        propose(cu, w);
        if (!first || goes_before(w, first))
            first = w;
    }
    return first;
}

/* ---- What an instruction sets in motion ---- */

static void deliver_results(wave *w, const ks_sim_instruction *instruction, ks_cycle time)
{
    for (unsigned i = 0; i < instruction->access_count; i++) {
        const ks_sim_access *access = &instruction->accesses[i];
        if (!access->is_write || access->first >= KS_SIM_S0)
            continue;
        for (unsigned offset = 0; offset < access->count; offset++)
            w->written[access->first + offset] = time;
    }
}

static ks_status access_memory(compute_unit *cu, wave *w, const ks_step *step)
{
    ks_cycle done;
    KS_TRY(ks_pipes_access_memory(&cu->pipes, step, &done));
    /* Loads and stores retire in the order of issue. */
    ks_recent_add(&w->vmcnt, KS_MAX(done, ks_recent_drained(&w->vmcnt, 0)));
    return KS_OK;
}

static ks_status issue(compute_unit *cu, wave *w)
{
    const ks_timing_parameters *p = cu->parameters;
    ks_step *step = w->next++;
    const ks_sim_instruction *instruction = step->instruction;
    w->ready = step->ended = step->issued + step->slot_cycles;
    if (ports[instruction->unit] != PORT_NONE)
        w->simd->port_free[ports[instruction->unit]] = step->ended;

    switch (instruction->unit) {
    case KS_SIM_UNIT_MATRIX:
        w->simd->issue_free = step->ended;
        w->simd->matrix_free =
            step->issued + ks_step_lead(p, step) + ks_step_matrix_cycles(p, step);
        deliver_results(w, instruction, w->simd->matrix_free + p->matrix_forwarding);
        break;
    case KS_SIM_UNIT_VALU:
        deliver_results(w, instruction, step->ended - p->slot + p->valu_latency);
        break;
    case KS_SIM_UNIT_SMEM:
        w->scalars_loaded = step->issued + p->scalar_latency;
        ks_recent_add(&w->lgkmcnt, w->scalars_loaded);
        break;
    case KS_SIM_UNIT_LDS:
        ks_recent_add(&w->lgkmcnt, ks_pipes_access_lds(&cu->pipes, w->pair, step));
        break;
    case KS_SIM_UNIT_VMEM:
        return access_memory(cu, w, step);
    case KS_SIM_UNIT_BARRIER:
        w->at_barrier = true;
        break;
    case KS_SIM_UNIT_NOP:
        if (strcmp(instruction->mnemonic, "s_setprio") == 0)
            w->priority = instruction->operands[0].constant;
        break;
    default:
        break;
    }
    return KS_OK;
}

static ks_cycle latest_wave(const compute_unit *cu)
{
    ks_cycle time = 0;
    for (const wave *w = cu->waves; w < cu->waves + cu->wave_count; w++)
        time = KS_MAX(time, w->ready);
    return time;
}

/* Whether any wave stood at one. */
static bool release_barrier(compute_unit *cu)
{
    const ks_cycle time = latest_wave(cu);
    bool released = false;
    for (wave *w = cu->waves; w < cu->waves + cu->wave_count; w++) {
        if (w->at_barrier) {
            w->ready = w->next[-1].ended = time;
            w->at_barrier = false;
            released = true;
        }
    }
    return released;
}

ks_status ks_timeline_replay(ks_timeline *timeline)
{
    compute_unit cu = {.parameters = &timeline->parameters,
                       .wave_count = timeline->wave_count,
                       .pipes = {.parameters = &timeline->parameters, .arena = timeline->arena}};
    KS_NEW(timeline->arena, cu.waves, cu.wave_count);
    for (uint32_t index = 0; index < cu.wave_count; index++) {
        wave *w = &cu.waves[index];
        w->next = timeline->waves[index].items;
        w->end = w->next + timeline->waves[index].count;
        w->simd = &cu.simds[index % KS_TIMING_SIMDS];
        w->pair = index % KS_TIMING_PAIRS;
    }
    do {
        for (wave *w = arbitrate(&cu); w; w = arbitrate(&cu))
            KS_TRY(issue(&cu, w));
    } while (release_barrier(&cu));
    timeline->end = latest_wave(&cu);
    return KS_OK;
}
