/* When each fragment is read from LDS. The register budget decides how early that can be. */
#include "scheduler/slots.h"

/* Without wrapping, the start of a trip must have room for a load and a barrier. */
enum { FIRST_READ = 2 };

/* Reads at the LDS's full rate would leave it no time for the loads that arrive. */
static int32_t read_spacing(const ks_timetable *table, int32_t lead)
{
    int32_t service = ks_service_time(table->plan, KS_COUNTER_LDS);
    int32_t even = table->length / (int32_t)table->fragment_count;
    if (lead < service)
        return 0;
    bool can_afford = lead > table->plan->target->costs.latency[KS_COUNTER_LDS];
    return KS_MIN(can_afford ? 2 * service : service, even);
}

/* As late as the lead and the spacing allow, which holds each register for the shortest time. */
static void set_times(ks_timetable *table, ks_read_policy policy)
{
    int32_t spacing = read_spacing(table, policy.lead);
    int32_t next = INT32_MAX;
    /* The second round makes room for the first reads of the next iteration. */
    for (int round = 0; round <= (int)policy.wraps; round++) {
        for (uint32_t i = table->fragment_count; i-- > 0;) {
            ks_fragment *f = &table->fragments[i];
            next = f->read = KS_MIN(f->first_use - policy.lead, next - spacing);
        }
        next += table->length;
    }
    int32_t latency = table->plan->target->costs.latency[KS_COUNTER_LDS];
    int32_t spaced = INT32_MIN;
    for (uint32_t i = 0; i < table->fragment_count; i++) {
        ks_fragment *f = &table->fragments[i];
        /* A fragment has the same slot in every iteration, so it must wait for its last use. */
        f->read = KS_MAX(f->read, policy.wraps ? f->last_use - table->length : FIRST_READ);
        /* Those behind it keep their distance, if they can afford to. */
        f->read = KS_MAX(f->read, KS_MIN(spaced, f->first_use - latency));
        spaced = f->read + spacing;
    }
}

/* A tensor's read pointers serve one iteration at a time. */
static void keep_iterations_apart(ks_timetable *table)
{
    int32_t last[KS_OPERAND_COUNT] = {INT32_MIN, INT32_MIN};
    for (uint32_t i = 0; i < table->fragment_count; i++) {
        const ks_fragment *f = &table->fragments[i];
        last[f->tensor] = KS_MAX(last[f->tensor], f->read);
    }
    for (uint32_t i = 0; i < table->fragment_count; i++) {
        ks_fragment *f = &table->fragments[i];
        f->read = KS_MAX(f->read, last[f->tensor] - table->length + 1);
    }
}

/* Stalls for reads that arrive late, and the issue slots that their Waits take. */
static int32_t read_cost(const ks_timetable *table)
{
    const ks_costs *costs = &table->plan->target->costs;
    int32_t service = ks_service_time(table->plan, KS_COUNTER_LDS);
    int32_t served = INT32_MIN;
    int32_t last_wait = INT32_MIN;
    int32_t worst = 0;
    int32_t lateness = 0;
    int32_t waits = 0;
    for (uint32_t i = 0; i < table->fragment_count; i++) {
        const ks_fragment *f = &table->fragments[i];
        served = KS_MAX(served + service, f->read);
        int32_t arrival = served + costs->latency[KS_COUNTER_LDS];
        worst = KS_MAX(worst, arrival - f->first_use);
        lateness += KS_MAX(arrival - f->first_use, 0);
        if (arrival > last_wait && f->first_use > last_wait) {
            last_wait = f->first_use;
            waits++;
        }
    }
    return worst + lateness / 4 + waits * costs->slot / 2;
}

int32_t ks_timetable_time_reads(ks_timetable *table, ks_read_policy policy, uint32_t max_slots)
{
    set_times(table, policy);
    keep_iterations_apart(table);
    return ks_assign_slots(table, max_slots) ? read_cost(table) : KS_INFEASIBLE;
}
