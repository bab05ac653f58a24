/* Whole kernels, verified, built and run in the simulator. */
#ifndef KS_TESTS_RUNNABLE_H
#define KS_TESTS_RUNNABLE_H

#include "check/check.h"
#include "stages.h"

typedef struct ks_runnable {
    const char *keys;
    const ks_kernel_abi *abi;
    const ks_sim_kernel *kernel;
    ks_emitted usage;
} ks_runnable;

/* `keys` are as for ks_try_plan. */
ks_status ks_try_runnable(ks_fixture *f, const char *keys, ks_runnable *runnable);
ks_runnable ks_runnable_of(ks_fixture *f, const char *keys);

/* Packed tensors, one batch, alpha = 1 and beta = 0. */
/* Its strides are 0, which ks_passes makes packed. */
ks_trial ks_packed_trial(uint64_t m, uint64_t n, uint64_t k);

/* Fails the test, naming the kernel and the size, unless D is right. */
ks_outcome ks_passes(ks_fixture *f, const ks_runnable *runnable, const ks_trial *trial);

#endif
