/* From a problem to a grid and argument values, refusing what the kernel cannot address. */
#include <inttypes.h>
#include <string.h>

#include "runtime/args.h"
#include "support/diag.h"

/* A kernel keeps sizes in signed 32-bit registers. */
#define MAX_EXTENT ((uint64_t)INT32_MAX)
#define ADDRESS_SPACE (UINT64_C(1) << 48)

static const char *const ld_names[KS_TENSOR_COUNT] = {"lda", "ldb", "ldc", "ldd"};

/* A tensor is `lines` runs of `length` contiguous elements. */
typedef struct tensor_shape {
    uint64_t length, lines;
    uint64_t lines_in_reach; /* that one 32-bit offset must span */
    bool is_used;
} tensor_shape;

static tensor_shape shape_of(const ks_kernel_abi *abi, const ks_problem *problem, ks_tensor tensor)
{
    const ks_size *size = &problem->size;
    if (tensor == KS_A || tensor == KS_B)
        return (tensor_shape){size->k, tensor == KS_A ? size->m : size->n, abi->tile[tensor],
                              size->k != 0 && problem->alpha != 0};
    return (tensor_shape){size->m, size->n, KS_COLUMNS_PER_STEP,
                          tensor == KS_D || problem->beta != 0};
}

static ks_status check_tensor(const ks_kernel_abi *abi, const ks_problem *problem, ks_tensor tensor,
                              ks_diag *diag)
{
    const ks_size *size = &problem->size;
    tensor_shape shape = shape_of(abi, problem, tensor);
    if (!shape.is_used)
        return KS_OK;

    uint64_t ld = size->ld[tensor];
    uint64_t bytes = ks_type_bits(abi->type[tensor]) / 8;
    /* Lanes past an edge of the tile form offsets too, and none of them may wrap into range. */
    uint64_t overhang = tensor == KS_A || tensor == KS_B ? abi->tile[2] : abi->tile[0];
    uint64_t most = (KS_OFFSET_LIMIT / bytes - overhang) / shape.lines_in_reach;
    if (ld < shape.length)
        return ks_fail(diag, KS_ERR_INPUT, KS_NOWHERE,
                       "%s is %" PRIu64 ", less than the %" PRIu64 " elements that it steps over",
                       ld_names[tensor], ld, shape.length);
    if (ld > most) {
        ks_diag_set(diag, KS_NOWHERE,
                    "%s is %" PRIu64 ", but this kernel can address at most %" PRIu64 ": %" PRIu64
                    " lines of %s must lie within 4 GiB",
                    ld_names[tensor], ld, most, shape.lines_in_reach, ks_tensor_name(tensor));
        ks_hint(diag, "split the problem%s", tensor <= KS_B ? ", or use a smaller tile" : "");
        return KS_ERR_LIMIT;
    }
    if (size->batch > 1 && size->batch_stride[tensor] > ADDRESS_SPACE / bytes / (size->batch - 1))
        return ks_fail(diag, KS_ERR_LIMIT, KS_NOWHERE,
                       "the batches of %s span more than the 48-bit address space",
                       ks_tensor_name(tensor));
    return KS_OK;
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

static uint64_t tiles_along(uint64_t extent, uint32_t tile)
{
    return (extent + tile - 1) / tile;
}

static ks_status check_problem(const ks_kernel_abi *abi, const ks_problem *problem, ks_diag *diag)
{
    const ks_size *size = &problem->size;
    if (KS_MAX(KS_MAX(size->m, size->n), KS_MAX(size->k, size->batch)) > MAX_EXTENT)
        return ks_fail(diag, KS_ERR_LIMIT, KS_NOWHERE,
                       "M, N, K and the batch can each be at most %" PRIu64, MAX_EXTENT);

    /* A launch counts its threads in 32 bits. */
    uint64_t most = UINT32_MAX / abi->workgroup[0];
    uint64_t tiles = tiles_along(size->m, abi->tile[0]) * tiles_along(size->n, abi->tile[1]);
    if (tiles > most / size->batch) {
        ks_diag_set(diag, KS_NOWHERE,
                    "%" PRIu64 " batches of %" PRIu64 " tiles are more than the %" PRIu64
                    " workgroups that one launch of this kernel can have",
                    size->batch, tiles, most);
        ks_hint(diag, "split the problem, or use a larger tile");
        return KS_ERR_LIMIT;
    }
    for (int tensor = 0; tensor < KS_TENSOR_COUNT; tensor++)
        KS_TRY(check_tensor(abi, problem, (ks_tensor)tensor, diag));
    return check_batches_apart(size, diag);
}

/* Stores the divisor, its magic number and its shift: for x below 2^31, x / divisor is the high
 * word of 2x * magic, shifted right. */
static void put_divisor(uint64_t values[3], uint64_t divisor)
{
    uint32_t shift = 0;
    while (UINT64_C(1) << shift < divisor)
        shift++;
    values[0] = divisor;
    values[1] = ((UINT64_C(1) << (31 + shift)) + divisor - 1) / divisor;
    values[2] = shift;
}

static uint32_t bits_of(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

ks_status ks_dispatch_compute(const ks_kernel_abi *abi, const ks_problem *problem,
                              ks_dispatch *dispatch, ks_diag *diag)
{
    static const ks_arg_id ld_args[] = {KS_ARG_LDA, KS_ARG_LDB, KS_ARG_LDC, KS_ARG_LDD};
    static const ks_arg_id batch_args[] = {KS_ARG_BATCH_STRIDE_A, KS_ARG_BATCH_STRIDE_B,
                                           KS_ARG_BATCH_STRIDE_C, KS_ARG_BATCH_STRIDE_D};
    const ks_size *size = &problem->size;
    *dispatch = (ks_dispatch){.grid = {0, 1, 1}};
    if (!size->m || !size->n || !size->batch)
        return KS_OK;
    KS_TRY(check_problem(abi, problem, diag));

    uint64_t *values = dispatch->values;
    uint64_t rows = tiles_along(size->m, abi->tile[0]);
    uint64_t columns = tiles_along(size->n, abi->tile[1]);
    values[KS_ARG_WORKGROUPS] = rows * columns * size->batch;
    values[KS_ARG_LAST_BAND] = (rows - 1) / KS_BAND_HEIGHT;
    put_divisor(&values[KS_ARG_TILES], rows * columns);
    put_divisor(&values[KS_ARG_BAND_TILES], KS_BAND_HEIGHT * columns);
    put_divisor(&values[KS_ARG_LAST_HEIGHT], (rows - 1) % KS_BAND_HEIGHT + 1);
    values[KS_ARG_M] = size->m;
    values[KS_ARG_N] = size->n;
    values[KS_ARG_K] = size->k;
    values[KS_ARG_ALPHA] = bits_of(problem->alpha);
    values[KS_ARG_BETA] = bits_of(problem->beta);
    for (int tensor = 0; tensor < KS_TENSOR_COUNT; tensor++) {
        bool is_used = shape_of(abi, problem, (ks_tensor)tensor).is_used;
        values[ld_args[tensor]] = is_used ? size->ld[tensor] : 0;
        values[batch_args[tensor]] = is_used ? size->batch_stride[tensor] : 0;
    }
    dispatch->grid[0] = (uint32_t)values[KS_ARG_WORKGROUPS];
    return KS_OK;
}

ks_tile_origin ks_dispatch_tile(const ks_kernel_abi *abi, const ks_problem *problem,
                                const uint32_t id[3])
{
    uint64_t rows = tiles_along(problem->size.m, abi->tile[0]);
    uint64_t columns = tiles_along(problem->size.n, abi->tile[1]);
    uint64_t workgroups = rows * columns * problem->size.batch;
    uint64_t die = id[0] % KS_DIES;
    uint64_t place =
        die * (workgroups / KS_DIES) + KS_MIN(die, workgroups % KS_DIES) + id[0] / KS_DIES;

    uint64_t in_batch = place % (rows * columns);
    uint64_t first_row = in_batch / (KS_BAND_HEIGHT * columns) * KS_BAND_HEIGHT;
    uint64_t in_band = in_batch % (KS_BAND_HEIGHT * columns);
    uint64_t height = KS_MIN(rows - first_row, KS_BAND_HEIGHT);
    return (ks_tile_origin){
        .m = (first_row + in_band % height) * abi->tile[0],
        .n = in_band / height * abi->tile[1],
        .batch = place / (rows * columns),
    };
}
