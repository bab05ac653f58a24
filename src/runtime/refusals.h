/* Which problems a kernel can run. */
#ifndef KS_RUNTIME_REFUSALS_H
#define KS_RUNTIME_REFUSALS_H

#include "ksynth/runtime.h"

/* The refusals of ks_dispatch_compute. */
ks_status ks_check_problem(const ks_kernel_abi *abi, const ks_problem *problem, ks_diag *diag);

/* Whether the kernel touches the tensor, so that its strides matter. */
bool ks_problem_uses(const ks_kernel_abi *abi, const ks_problem *problem, ks_tensor tensor);

#endif
