#include "plan/throughput.h"

int32_t ks_throughput_bound(const ks_plan *plan)
{
    const ks_costs *costs = &plan->target->costs;
    const ks_operand_plan *a = &plan->operand[KS_A];
    const ks_operand_plan *b = &plan->operand[KS_B];
    int32_t waves = (int32_t)plan->waves;
    int32_t waves_per_simd = (int32_t)ks_div_up(plan->waves, plan->target->simds);
    int32_t products = (int32_t)ks_plan_products(plan);
    int32_t reads = (int32_t)((a->tiles + b->tiles) * plan->slices);
    int32_t loads = (int32_t)(a->parts + b->parts);

    int32_t matrix = products * (int32_t)plan->instruction->cycles * waves_per_simd;
    /* Each load comes with the op that sets its destination. */
    int32_t issue = products * costs->matrix_issue + (reads + 2 * loads) * costs->slot;
    int32_t lds = reads * waves * costs->service[KS_COUNTER_LDS];
    int32_t memory = loads * waves * costs->service[KS_COUNTER_VM];
    return KS_MAX(KS_MAX(matrix, issue), KS_MAX(lds, memory));
}

int32_t ks_planned_latency(const ks_plan *plan, ks_counter counter)
{
    const ks_costs *costs = &plan->target->costs;
    if (counter != KS_COUNTER_VM)
        return costs->latency[counter];
    uint32_t loads = (plan->operand[KS_A].parts + plan->operand[KS_B].parts) * plan->waves;
    return KS_MIN(costs->latency[counter],
                  ks_throughput_bound(plan) * costs->loads_in_flight / (int32_t)loads);
}
