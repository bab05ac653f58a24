/* The registers that a fused epilogue takes. It holds a wave's whole share of each vector. */
#ifndef KS_PLAN_VECTORS_H
#define KS_PLAN_VECTORS_H

#include "plan/plan.h"

/* An instruction can broadcast any one of so many adjacent lanes to the others. */
enum { KS_BROADCAST_LANES = 16 };

/* For the bias, scale_alpha_vec or a factor; 0 if it is absent or a single number. */
uint32_t ks_vector_registers(const ks_plan *plan, ks_tensor tensor);
uint32_t ks_all_vector_registers(const ks_plan *plan);

/* VGPRs that prologue and epilogue need beside the accumulators. */
uint32_t ks_scratch_vgprs(const ks_plan *plan);

#endif
