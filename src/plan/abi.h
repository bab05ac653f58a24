/* What the host must know about a planned kernel. */
#ifndef KS_PLAN_ABI_H
#define KS_PLAN_ABI_H

#include "ksynth/runtime.h"
#include "spec/spec.h"

ks_storage ks_storage_of_scales(const ks_spec *spec, ks_tensor operand);

/* `threads` make one workgroup, and `store_columns` is the N of its matrix instruction. */
void ks_abi_describe(const ks_spec *spec, uint32_t threads, uint32_t store_columns,
                     ks_kernel_abi *abi);

#endif
