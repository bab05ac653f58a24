#include "runtime/refusals.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "runtime/args.h"
#include "runtime/shape.h"
#include "support/diag.h"

/* A kernel keeps sizes in signed 32-bit registers. */
#define MAX_EXTENT ((uint64_t)INT32_MAX)
#define ADDRESS_SPACE_BITS (UINT64_C(8) << 48)

/* A tile may start inside a swizzled block, and then its loads begin up to this many rows early. */
enum { SPARE_ROWS = 32 };

static const char *const ld_names[] = {"lda", "ldb", "ldc", "ldd", "ld_scale_a", "ld_scale_b"};

bool ks_problem_uses(const ks_kernel_abi *abi, const ks_problem *problem, ks_tensor tensor)
{
    return ks_abi_has(abi, tensor) && (tensor == KS_D || ks_problem_reads(problem, tensor));
}

/* What one 32-bit offset must span. Lanes past an edge of the tile form offsets too, and none of
 * them may wrap into range. */
typedef struct reach {
    uint64_t lines, elements;
} reach;

static reach reach_of(const ks_kernel_abi *abi, ks_tensor tensor)
{
    const uint64_t rows = abi->tile[ks_tensor_follows_n(tensor)], depth = abi->tile[2];
    if (tensor == KS_C || tensor == KS_D)
        return (reach){abi->store_columns, rows};
    if (abi->storage[tensor] == KS_K_STRIDED)
        return (reach){depth, rows};
    return (reach){rows + SPARE_ROWS, depth};
}

static ks_status check_ld(const ks_kernel_abi *abi, ks_tensor tensor, const ks_shape *shape,
                          uint64_t ld, ks_diag *diag)
{
    if (ld < shape->length)
        return ks_fail(diag, KS_ERR_INPUT, KS_NOWHERE,
                       "%s is %" PRIu64 ", less than the %" PRIu64 " elements that it steps over",
                       ld_names[tensor], ld, shape->length);
    if (ld % shape->ld_unit != 0) {
        ks_diag_set(diag, KS_NOWHERE, "%s is %" PRIu64 ", but each line of %s must %s",
                    ld_names[tensor], ld, ks_tensor_name(tensor),
                    shape->block_lines > 1 ? "fill whole swizzled blocks" : "start on a byte");
        ks_hint(diag, "use a multiple of %u", shape->ld_unit);
        return KS_ERR_INPUT;
    }
    const reach span = reach_of(abi, tensor);
    const uint64_t most =
        (KS_OFFSET_LIMIT * UINT64_C(8) / shape->bits - span.elements) / span.lines;
    if (ld <= most)
        return KS_OK;
    ks_diag_set(diag, KS_NOWHERE,
                "%s is %" PRIu64 ", but this kernel can address at most %" PRIu64 ": %" PRIu64
                " lines of %s must lie within 4 GiB",
                ld_names[tensor], ld, most, span.lines, ks_tensor_name(tensor));
    ks_hint(diag, "split the problem%s",
            tensor == KS_C || tensor == KS_D ? "" : ", or use a smaller tile");
    return KS_ERR_LIMIT;
}

static ks_status check_batch_stride(const ks_size *size, ks_tensor tensor, const ks_shape *shape,
                                    ks_diag *diag)
{
    const uint64_t stride = size->batch_stride[tensor];
    if (size->batch == 1)
        return KS_OK;
    if (stride % shape->byte_unit != 0) {
        ks_diag_set(diag, KS_NOWHERE,
                    "the batch stride of %s is %" PRIu64 ", but each batch must start on a byte",
                    ks_tensor_name(tensor), stride);
        ks_hint(diag, "use a multiple of %u", shape->byte_unit);
        return KS_ERR_INPUT;
    }
    if (stride > ADDRESS_SPACE_BITS / shape->bits / (size->batch - 1))
        return ks_fail(diag, KS_ERR_LIMIT, KS_NOWHERE,
                       "the batches of %s span more than the 48-bit address space",
                       ks_tensor_name(tensor));
    return KS_OK;
}

/* Loads are range-checked by dwords, so the dword that holds the last element of the last but one
 * iteration must end within the tensor. */
static ks_status check_last_dword(const ks_kernel_abi *abi, const ks_size *size, ks_tensor operand,
                                  ks_diag *diag)
{
    const uint64_t depth = abi->tile[2], rows = operand == KS_A ? size->m : size->n;
    if (abi->storage[operand] != KS_K_STRIDED || ks_type_bits(abi->type[operand]) != 8 ||
        size->k <= depth || size->ld[operand] * ((size->k - 1) % depth + 1) + rows >= 4)
        return KS_OK;
    ks_diag_set(diag, KS_NOWHERE,
                "%s is %" PRIu64 ", so the last K iteration of %s is too short for a 4-byte load",
                ld_names[operand], size->ld[operand], ks_tensor_name(operand));
    ks_hint(diag, "use an %s of 3 or more", ld_names[operand]);
    return KS_ERR_LIMIT;
}

static ks_status check_tensor(const ks_kernel_abi *abi, const ks_problem *problem, ks_tensor tensor,
                              ks_diag *diag)
{
    const ks_size *size = &problem->size;
    const ks_shape shape = ks_shape_of(abi, problem, tensor);
    if (!ks_is_vector(tensor))
        KS_TRY(check_ld(abi, tensor, &shape, size->ld[tensor], diag));
    if (tensor == KS_A || tensor == KS_B)
        KS_TRY(check_last_dword(abi, size, tensor, diag));
    return check_batch_stride(size, tensor, &shape, diag);
}

/* Batches of D may follow each other, or lie side by side within its leading dimension. */
static ks_status check_batches_apart(const ks_size *size, ks_diag *diag)
{
    uint64_t ld = size->ld[KS_D];
    uint64_t stride = size->batch_stride[KS_D];
    uint64_t span = (size->n - 1) * ld + size->m;
    if (size->batch == 1 || stride >= span ||
        (stride >= size->m && (size->batch - 1) * stride + size->m <= ld))
        return KS_OK;
    ks_diag_set(diag, KS_NOWHERE, "a batch stride of %" PRIu64 " makes the batches of D overlap",
                stride);
    ks_hint(diag, "use at least %" PRIu64, span);
    return KS_ERR_INPUT;
}

static ks_status check_extents(const ks_kernel_abi *abi, const ks_size *size, ks_diag *diag)
{
    if (KS_MAX(KS_MAX(size->m, size->n), KS_MAX(size->k, size->batch)) > MAX_EXTENT)
        return ks_fail(diag, KS_ERR_LIMIT, KS_NOWHERE,
                       "M, N, K and the batch can each be at most %" PRIu64, MAX_EXTENT);

    /* A launch counts its threads in 32 bits. */
    uint64_t most = UINT32_MAX / abi->workgroup[0];
    uint64_t tiles = ks_div_up64(size->m, abi->tile[0]) * ks_div_up64(size->n, abi->tile[1]);
    if (tiles <= most / size->batch)
        return KS_OK;
    ks_diag_set(diag, KS_NOWHERE,
                "%" PRIu64 " batches of %" PRIu64 " tiles are more than the %" PRIu64
                " workgroups that one launch of this kernel can have",
                size->batch, tiles, most);
    ks_hint(diag, "split the problem, or use a larger tile");
    return KS_ERR_LIMIT;
}

static ks_status check_whole_blocks(ks_type type, uint64_t k, ks_diag *diag)
{
    if (!ks_type_is_scaled(type) || k % KS_SCALE_BLOCK == 0)
        return KS_OK;
    ks_diag_set(diag, KS_NOWHERE,
                "K is %" PRIu64 ", but %s needs a multiple of %d: that many elements share a scale",
                k, ks_type_name(type), KS_SCALE_BLOCK);
    ks_hint(diag, "pad K with zeros to %" PRIu64, k + KS_SCALE_BLOCK - k % KS_SCALE_BLOCK);
    return KS_ERR_INPUT;
}

static ks_status check_bias_type(uint32_t offered, ks_type type, ks_diag *diag)
{
    const bool is_type = (size_t)type < KS_TYPE_COUNT;
    if (offered == 0 || (is_type && offered >> type & 1))
        return KS_OK;
    char names[128] = "";
    for (ks_type t = 0; t < KS_TYPE_COUNT; t++) {
        const size_t used = strlen(names);
        if (offered >> t & 1)
            snprintf(names + used, sizeof names - used, "%s%s", used ? " or " : "",
                     ks_type_name(t));
    }
    ks_diag_set(diag, KS_NOWHERE, "this kernel has no bias of type %s",
                is_type ? ks_type_name(type) : "unknown");
    ks_hint(diag, "use %s", names);
    return KS_ERR_INPUT;
}

static ks_status check_activation(const ks_epilogue *epilogue, ks_activation activation,
                                  ks_diag *diag)
{
    if (!ks_activation_name(activation))
        return ks_fail(diag, KS_ERR_INPUT, KS_NOWHERE, "%d is not a forward activation",
                       (int)activation);
    if (epilogue->has_all_activations || activation == epilogue->activation)
        return KS_OK;
    ks_diag_set(diag, KS_NOWHERE, "the activation is %s, but this kernel's is fixed as %s",
                ks_activation_name(activation), ks_activation_name(epilogue->activation));
    ks_hint(diag, "a kernel with 'activation: all' lets the launch choose");
    return KS_ERR_INPUT;
}

ks_status ks_check_problem(const ks_kernel_abi *abi, const ks_problem *problem, ks_diag *diag)
{
    const ks_size *size = &problem->size;
    KS_TRY(check_whole_blocks(abi->type[KS_A], size->k, diag));
    KS_TRY(check_whole_blocks(abi->type[KS_B], size->k, diag));
    KS_TRY(check_bias_type(abi->epilogue.bias_types, problem->bias_type, diag));
    KS_TRY(check_activation(&abi->epilogue, problem->activation, diag));
    if (!size->m || !size->n || !size->batch)
        return KS_OK;
    KS_TRY(check_extents(abi, size, diag));
    for (ks_tensor tensor = KS_A; tensor <= KS_BIAS; tensor++) {
        if (ks_problem_uses(abi, problem, tensor))
            KS_TRY(check_tensor(abi, problem, tensor, diag));
    }
    return check_batches_apart(size, diag);
}
