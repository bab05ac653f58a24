#include "check/launch.h"

#include <string.h>

static ks_status describe_buffer(ks_launch_buffer *buffer, ks_tensor tensor, ks_type type,
                                 const ks_size *size, ks_diag *diag)
{
    const bool column_is_contiguous = tensor == KS_A || tensor == KS_B;
    ks_layout *layout = &buffer->layout;
    layout->stride[KS_ROW] = ks_plain_stride(column_is_contiguous ? size->ld[tensor] : 1);
    layout->stride[KS_COLUMN] = ks_plain_stride(column_is_contiguous ? 1 : size->ld[tensor]);
    layout->stride[KS_BATCH] = ks_plain_stride(size->batch_stride[tensor]);
    KS_TRY(ks_layout_prepare(layout, tensor, size, KS_NOWHERE, diag));
    buffer->present = true;
    buffer->type = type;
    buffer->bytes = layout->span * ks_type_bits(type) / 8;
    return KS_OK;
}

ks_status ks_launch_of_kernel(const ks_kernel_abi *abi, const char *name, const ks_problem *problem,
                              ks_arena *arena, ks_launch *launch, ks_diag *diag)
{
    ks_dispatch dispatch;
    KS_TRY(ks_dispatch_compute(abi, problem, &dispatch, diag));
    *launch = (ks_launch){.kernel = name, .kernarg_bytes = abi->kernarg_bytes, .problem = *problem};
    memcpy(launch->grid, dispatch.grid, sizeof launch->grid);
    memcpy(launch->workgroup, abi->workgroup, sizeof launch->workgroup);
    for (uint32_t i = 0; i < abi->arg_count; i++)
        KS_PUSH(arena, launch->args, (ks_launch_arg){abi->args[i], dispatch.values[i]});
    for (ks_tensor t = KS_A; t < KS_MATRIX_COUNT; t++)
        KS_TRY(describe_buffer(&launch->buffers[t], t, abi->type[t], &problem->size, diag));
    return KS_OK;
}
