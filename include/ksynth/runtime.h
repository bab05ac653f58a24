/* What an application needs to launch a kernel: the grid and the argument bytes. */
#ifndef KSYNTH_RUNTIME_H
#define KSYNTH_RUNTIME_H

#include "ksynth/problem.h"
#include "ksynth/status.h"

#define KS_MAX_ARGS 32

/* One kernel argument. The emitter, the metadata and the packer all read these rows. */
typedef struct ks_arg {
    const char *name; /* static */
    uint32_t offset, size;
    bool is_pointer;
    ks_tensor tensor; /* of a pointer */
} ks_arg;

/* All that the host must know about a kernel. */
typedef struct ks_kernel_abi {
    ks_type type[KS_TENSOR_COUNT];
    uint32_t tile[3];
    uint32_t workgroup[3]; /* threads */
    uint32_t kernarg_bytes;
    uint32_t arg_count;
    ks_arg args[KS_MAX_ARGS];
} ks_kernel_abi;

typedef struct ks_dispatch {
    uint32_t grid[3];             /* workgroups; with a 0 here there is nothing to launch */
    uint64_t values[KS_MAX_ARGS]; /* raw bits of each argument; 0 for pointers */
} ks_dispatch;

/* The first row and column, and the batch, of the tile of D that one workgroup writes. */
typedef struct ks_tile_origin {
    uint64_t m, n, batch;
} ks_tile_origin;

/* Computes the grid and the arguments. Fails with KS_ERR_LIMIT, naming the limit, for a problem
 * that the kernel cannot address, and with KS_ERR_INPUT for strides that overlap D's elements. */
ks_status ks_dispatch_compute(const ks_kernel_abi *abi, const ks_problem *problem,
                              ks_dispatch *dispatch, ks_diag *diag);

/* Writes abi->kernarg_bytes bytes. `address` holds the device address of each tensor. */
void ks_dispatch_pack(const ks_kernel_abi *abi, const ks_dispatch *dispatch,
                      const uint64_t address[KS_TENSOR_COUNT], void *kernarg);

/* Which tile the workgroup with ids `id` computes. O(1). */
ks_tile_origin ks_dispatch_tile(const ks_kernel_abi *abi, const ks_problem *problem,
                                const uint32_t id[3]);

#endif
