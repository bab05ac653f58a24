/* A schedule as the simulator sees it: lowered and linked without the verifier's say. */
#ifndef KS_TESTS_MUTATION_SUBJECT_H
#define KS_TESTS_MUTATION_SUBJECT_H

#include "fixture.h"
#include "ops/schedule.h"
#include "sim/sim.h"

#define KS_SPEC(keys) "{target: gfx950, a: bf16, " keys "}"

/* The goldens that are quick enough to mutate at every op. NULL ends the list. */
extern const char *const ks_small_goldens[];

typedef struct ks_subject {
    const ks_plan *plan;
    const ks_sim_kernel *kernel;
    ks_diag failure; /* of the last run that failed */
} ks_subject;

/* These fail the test on any error, and allocate in the fixture's arena. */
const ks_schedule *ks_load_golden(ks_fixture *f, const char *name);
const ks_schedule *ks_schedule_spec(ks_fixture *f, const char *yaml);
const char *ks_lower_unverified(ks_fixture *f, const ks_schedule *schedule);
ks_subject ks_subject_of(ks_fixture *f, const ks_plan *plan, const char *assembly);

/* Where docs/listing.md gives the condition code or a ring's step no value, this adds instructions
 * that make it undefined in the simulator too. What a kernel happens to have there is often right.
 */
const char *ks_lower_strictly(ks_fixture *f, const ks_schedule *original);

/* Whether some run with this K fails. It tries what a fault may need in order to show: a tensor's
 * last row in each band, and a carry in each step of a global pointer. */
bool ks_fails_at(ks_subject *subject, uint64_t k);

/* Whether a run fails for one of the values of K below `limit` that take different paths. */
bool ks_fails_below(ks_subject *subject, uint64_t limit);

/* Whether a run fails among those that `ksynth check` makes by default. */
bool ks_fails_check(ks_subject *subject);

#endif
