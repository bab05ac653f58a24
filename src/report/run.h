/* One simulated run, as `check` and `run` report it. */
#ifndef KS_REPORT_RUN_H
#define KS_REPORT_RUN_H

#include "ksynth/runtime.h"
#include "ksynth/trial.h"
#include "support/json.h"

typedef enum ks_verdict {
    KS_RUN_PASSED,
    KS_RUN_FAILED,
    KS_RUN_REFUSED, /* the kernel cannot be launched on this problem */
    KS_RUN_SKIPPED, /* it would cost more than was allowed */
    KS_VERDICT_COUNT,
} ks_verdict;

typedef struct ks_run_record {
    const char *kernel;
    const ks_trial *trial;
    const ks_kernel_abi *abi; /* NULL for a launch file, whose buffers have the strides */
    bool has_bias;
    ks_verdict verdict;
    const ks_diag *reason; /* or NULL */
    ks_outcome outcome;
} ks_run_record;

json_t *ks_run_json(const ks_run_record *record);

typedef struct ks_run_tally {
    size_t count[KS_VERDICT_COUNT];
    size_t first[KS_VERDICT_COUNT]; /* the index of the first run with each verdict */
} ks_run_tally;

/* Over the entries [first, end) of an array of runs. */
ks_run_tally ks_runs_tally(const json_t *runs, size_t first, size_t end);

#endif
