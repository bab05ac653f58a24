/* Turns each executed instruction into a step: what it asks of each unit, whenever it may run. */
#include "sim/timing/banks.h"
#include "sim/timing/timeline.h"
#include "support/diag.h"

enum { MAX_STEPS = 1 << 21 };

static uint32_t slot_cycles(const ks_timing_parameters *p, const ks_sim_event *event)
{
    const ks_sim_instruction *instruction = event->instruction;
    if (instruction->unit == KS_SIM_UNIT_MATRIX)
        return p->matrix_issue + (instruction->traits & KS_SIM_SCALED ? p->scale_load : 0);
    if (instruction->unit == KS_SIM_UNIT_BARRIER)
        return p->barrier;
    if (event->taken)
        return p->taken_branch;
    if (instruction->traits & KS_SIM_TRANSCENDENTAL)
        return p->transcendental_slots * p->slot;
    return instruction->wait_states * p->slot;
}

/* How many aligned units of `unit` bytes the lanes touch between them. */
static uint32_t units_touched(const ks_sim_event *event, uint32_t unit)
{
    uint64_t units[2 * KS_SIM_LANES];
    uint32_t count = 0;
    for (unsigned lane = 0; lane < KS_SIM_LANES; lane++) {
        if (!(event->global_lanes >> lane & 1))
            continue;
        const uint64_t address = event->global_addresses[lane];
        const uint64_t last = (address + event->instruction->lane_bytes - 1) / unit;
        for (uint64_t touched = address / unit; touched <= last; touched++) {
            uint32_t unseen = count;
            while (unseen > 0 && units[unseen - 1] != touched)
                unseen--;
            if (unseen == 0)
                units[count++] = touched;
        }
    }
    return count;
}

static void cost_global_access(const ks_timing_parameters *p, const ks_sim_event *event,
                               ks_step *step)
{
    const uint32_t lane_bytes = event->instruction->lane_bytes;
    const uint32_t units = units_touched(event, p->l1_bytes);
    const uint32_t least = lane_bytes <= 4 ? p->l1_narrow : p->l1_wide;
    step->l1_cycles = (uint16_t)KS_MAX(units, least);
    step->bytes = (uint16_t)(units * p->l1_bytes);

    step->place = event->lds_lanes ? event->lds_addresses[0] : 0;
    const uint32_t landing_lanes = (uint32_t)__builtin_popcountll(event->lds_lanes);
    step->bank_cycles =
        (uint16_t)ks_div_up(landing_lanes * KS_MAX(lane_bytes, 4), p->lds_landing_bytes);
}

static void cost_lds_access(const ks_timing_parameters *p, const ks_sim_event *event, ks_step *step)
{
    const ks_bank_time banks = ks_bank_time_of(p, event);
    const uint32_t register_bytes = KS_SIM_LANES * ks_round_up(event->instruction->lane_bytes, 4);
    step->bank_cycles = (uint16_t)banks.cycles;
    step->conflict_cycles = (uint16_t)(banks.cycles - banks.least);
    step->bus_cycles = (uint16_t)ks_div_up(register_bytes, p->lds_bus_bytes);
}

static ks_status record_step(void *context, const ks_sim_event *event)
{
    ks_timeline *timeline = context;
    const ks_timing_parameters *p = &timeline->parameters;
    ks_steps *steps = &timeline->waves[event->wave];
    if (steps->count * timeline->wave_count >= MAX_STEPS) {
        ks_diag_set(timeline->diag, KS_NOWHERE,
                    "the workgroup executes more than the %d instructions that can be timed",
                    MAX_STEPS);
        ks_hint(timeline->diag, "use a smaller K: each further iteration adds loop_cycles");
        return KS_ERR_LIMIT;
    }
    ks_step step = {.instruction = event->instruction,
                    .taken = event->taken,
                    .slot_cycles = (uint16_t)slot_cycles(p, event)};
    if (event->instruction->unit == KS_SIM_UNIT_VMEM)
        cost_global_access(p, event, &step);
    else if (event->instruction->unit == KS_SIM_UNIT_LDS)
        cost_lds_access(p, event, &step);
    KS_PUSH(timeline->arena, *steps, step);
    return KS_OK;
}

static ks_status record_start(void *context, ks_sim_workgroup_id id, uint32_t wave_count)
{
    ks_timeline *timeline = context;
    (void)id;
    assert(timeline->wave_count == 0);
    timeline->wave_count = wave_count;
    return KS_OK;
}

ks_sim_tracer ks_timeline_tracer(ks_timeline *timeline)
{
    return (ks_sim_tracer){
        .begin_workgroup = record_start, .executed = record_step, .context = timeline};
}
