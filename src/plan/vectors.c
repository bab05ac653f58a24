#include "plan/vectors.h"

/* Four tuples, for values, results and C, and five registers for addresses. */
enum { STORE_VGPRS = 4 * 4 + 5 };

static bool has_vector(const ks_epilogue *epilogue, ks_tensor tensor)
{
    if (tensor == KS_BIAS)
        return epilogue->bias_types != 0;
    if (tensor == KS_SCALE_ALPHA_VEC)
        return epilogue->has_scale_alpha_vec;
    return epilogue->scale_ab == KS_SCALE_AB_VECTOR;
}

uint32_t ks_vector_registers(const ks_plan *plan, ks_tensor tensor)
{
    if (!has_vector(&plan->spec->epilogue, tensor))
        return 0;
    if (ks_tensor_follows_n(tensor))
        return plan->operand[KS_B].tiles;
    uint32_t rows_per_lane = plan->operand[KS_A].tiles * plan->instruction->result_registers;
    return ks_div_up(rows_per_lane, KS_BROADCAST_LANES);
}

uint32_t ks_all_vector_registers(const ks_plan *plan)
{
    uint32_t total = 0;
    for (ks_tensor tensor = KS_BIAS; tensor < KS_TENSOR_COUNT; tensor++)
        total += ks_vector_registers(plan, tensor);
    return total;
}

uint32_t ks_scratch_vgprs(const ks_plan *plan)
{
    return KS_MAX(plan->target->scratch_vgprs, STORE_VGPRS + ks_all_vector_registers(plan));
}
