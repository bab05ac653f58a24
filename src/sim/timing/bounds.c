#include "sim/timing/bounds.h"

const char *const ks_bound_names[KS_BOUND_COUNT] = {
    [KS_BOUND_MATRIX] = "matrix",
    [KS_BOUND_ISSUE] = "issue",
    [KS_BOUND_LDS_BANKS] = "lds_banks",
    [KS_BOUND_LDS_BUS] = "lds_bus",
    [KS_BOUND_L1] = "l1",
    [KS_BOUND_LOADS_IN_FLIGHT] = "loads_in_flight",
    [KS_BOUND_PREFETCH] = "prefetch",
};

/* What one iteration asks of a unit, and the most that any one instruction does. */
typedef struct demand {
    double sum, most;
} demand;

typedef struct demands {
    demand matrix[KS_TIMING_SIMDS], vector_slots[KS_TIMING_SIMDS], slots[KS_SIM_MAX_WAVES];
    demand bus[KS_TIMING_PAIRS], lds_slots[KS_TIMING_PAIRS];
    demand banks, conflicts, l1;
    demand loaded_bytes;
} demands;

static void ask(demand *d, uint32_t amount, size_t iterations)
{
    d->sum += (double)amount / (double)iterations;
    d->most = KS_MAX(d->most, amount);
}

static void tally(const ks_timing_parameters *p, uint32_t wave, const ks_step *step,
                  size_t iterations, demands *d)
{
    const ks_sim_unit unit = step->instruction->unit;
    ask(&d->slots[wave], step->slot_cycles, iterations);
    ask(&d->matrix[wave % KS_TIMING_SIMDS], ks_step_matrix_cycles(p, step), iterations);
    ask(&d->banks, step->bank_cycles, iterations);
    ask(&d->conflicts, step->conflict_cycles, iterations);
    ask(&d->l1, step->l1_cycles, iterations);
    if (unit == KS_SIM_UNIT_MATRIX || unit == KS_SIM_UNIT_VALU)
        ask(&d->vector_slots[wave % KS_TIMING_SIMDS], step->slot_cycles, iterations);
    ask(&d->bus[wave % KS_TIMING_PAIRS], step->bus_cycles, iterations);
    if (unit == KS_SIM_UNIT_LDS)
        ask(&d->lds_slots[wave % KS_TIMING_PAIRS], p->slot, iterations);
    if (unit == KS_SIM_UNIT_VMEM && !ks_step_is_store(step))
        ask(&d->loaded_bytes, step->bytes, iterations);
}

static demand largest(const demand *all, size_t count)
{
    demand found = {0};
    for (size_t i = 0; i < count; i++) {
        if (all[i].sum > found.sum)
            found = all[i];
    }
    return found;
}

/* A loop of finite length may leave `backlog` of its work to be done after it. */
static double owed(demand d, double backlog, size_t iterations)
{
    return KS_MAX(d.sum - backlog / (double)iterations, 0);
}

static void derive_bounds(const ks_timing_parameters *p, const demands *d, size_t iterations,
                          double *bounds)
{
    bounds[KS_BOUND_MATRIX] = largest(d->matrix, KS_TIMING_SIMDS).sum;
    bounds[KS_BOUND_ISSUE] = KS_MAX(largest(d->slots, KS_SIM_MAX_WAVES).sum,
                                    largest(d->vector_slots, KS_TIMING_SIMDS).sum);

    const demand bus = largest(d->bus, KS_TIMING_PAIRS);
    const double queued_bytes = (p->memory_queue + 1) * d->loaded_bytes.most;
    const double flying_bytes = p->l1_capacity + queued_bytes;
    const double bank_backlog =
        KS_TIMING_PAIRS * p->lds_queue * d->banks.most + flying_bytes / p->lds_landing_bytes;
    bounds[KS_BOUND_LDS_BANKS] = owed(d->banks, bank_backlog, iterations);
    bounds[KS_BOUND_LDS_BUS] =
        KS_MAX(owed(bus, p->lds_queue * bus.most, iterations),
               owed(largest(d->lds_slots, KS_TIMING_PAIRS), p->slot, iterations));
    bounds[KS_BOUND_L1] = owed(d->l1, (p->memory_queue + 1) * d->l1.most, iterations);

    /* Little's law: a load holds its room in L1 for the whole trip. */
    bounds[KS_BOUND_LOADS_IN_FLIGHT] =
        owed(d->loaded_bytes, flying_bytes, iterations) * p->load_latency / p->l1_capacity;
}

/* In a correct loop, a load lands before the same instruction fills that place in the LDS again.
 * Any one load shows how often that is. */
static double refills_per_iteration(const ks_steps *steps, const ks_wave_loop *loop)
{
    const ks_step *first = NULL;
    size_t refills = 0;
    for (size_t i = loop->steady.first; i < loop->steady.end; i++) {
        const ks_step *step = &steps->items[i];
        if (!(step->instruction->traits & KS_SIM_TO_LDS) || !step->bytes)
            continue;
        if (!first)
            first = step;
        else if (step->instruction == first->instruction && step->place == first->place)
            refills++;
    }
    return refills ? (double)refills / (double)loop->iterations : 0;
}

void ks_bound_loop(const ks_timeline *timeline, const ks_wave_loop *loops, ks_profile *profile)
{
    demands d = {0};
    for (uint32_t wave = 0; wave < timeline->wave_count; wave++) {
        const ks_wave_loop *loop = &loops[wave];
        for (size_t i = loop->steady.first; i < loop->steady.end; i++)
            tally(&timeline->parameters, wave, &timeline->waves[wave].items[i], loop->iterations,
                  &d);
        const double trips = refills_per_iteration(&timeline->waves[wave], loop);
        profile->bounds[KS_BOUND_PREFETCH] =
            KS_MAX(profile->bounds[KS_BOUND_PREFETCH], trips * timeline->parameters.load_latency);
    }
    derive_bounds(&timeline->parameters, &d, profile->iterations, profile->bounds);
    profile->conflict_cycles = d.conflicts.sum;
    for (ks_bound bound = 0; bound < KS_BOUND_COUNT; bound++) {
        if (profile->bounds[bound] > profile->bounds[profile->limit])
            profile->limit = bound;
    }
}
