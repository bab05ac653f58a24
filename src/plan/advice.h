#ifndef KS_PLAN_ADVICE_H
#define KS_PLAN_ADVICE_H

#include "plan/plan.h"

/* Whether the planner accepts a spec. */
typedef bool ks_spec_test(const ks_spec *spec);

/* For a kernel that is too large: hints at each single change that `fits` accepts. */
void ks_advise_smaller(const ks_plan *refused, ks_spec_test *fits, ks_diag *diag);

#endif
