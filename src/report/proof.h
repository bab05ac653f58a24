/* One kernel's proof or counterexample, as `verify` reports it. */
#ifndef KS_REPORT_PROOF_H
#define KS_REPORT_PROOF_H

#include "report/report.h"
#include "verify/verify.h"

/* `counterexample` is NULL for a schedule that is proved; otherwise `reason` goes with it. */
json_t *ks_proof_json(const char *kernel, const ks_counterexample *counterexample,
                      const ks_diag *reason);

/* The ops of a result's counterexample, a line for each, indented from the second on. */
void ks_view_culprits(const json_t *counterexample, ks_text *out);

ks_view ks_view_verify;

#endif
