#ifndef KS_SIM_TIMING_BOUNDS_H
#define KS_SIM_TIMING_BOUNDS_H

#include "sim/timing/loop.h"
#include "sim/timing/profile.h"

/* Fills the profile's bounds, limit and conflict cycles from the steps in each wave's steady state.
 * Looks at no step's time. */
void ks_bound_loop(const ks_timeline *timeline, const ks_wave_loop *loops, ks_profile *profile);

#endif
