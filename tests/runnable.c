#include "runnable.h"

#include "check/trials.h"
#include "scheduler/scheduler.h"
#include "verify/verify.h"

ks_status ks_try_runnable(ks_fixture *f, const char *keys, ks_runnable *runnable)
{
    const ks_plan *plan;
    const ks_schedule *schedule;
    ks_bytes object;
    KS_TRY(ks_try_plan(f, keys, &plan));
    *runnable = (ks_runnable){.keys = keys, .abi = &plan->abi};
    KS_TRY(ks_schedule_kernel(plan, &f->arena, &schedule, &f->diag));
    KS_TRY(ks_verify(schedule, &f->arena, NULL, &f->diag));
    KS_TRY(ks_emit(schedule, &f->arena, &runnable->usage, &f->diag));
    KS_TRY(ks_mc_build(plan->target->name, runnable->usage.assembly, &f->arena, &object, &f->diag));
    return ks_sim_kernel_load(object, NULL, &f->arena, &runnable->kernel, &f->diag);
}

ks_runnable ks_runnable_of(ks_fixture *f, const char *keys)
{
    ks_runnable runnable = {0};
    assert_ok(f, ks_try_runnable(f, keys, &runnable));
    return runnable;
}

ks_trial ks_packed_trial(uint64_t m, uint64_t n, uint64_t k)
{
    ks_size size = {.m = m, .n = n, .k = k, .batch = 1};
    return (ks_trial){.problem = {size, .alpha = 1}};
}

ks_outcome ks_passes(ks_fixture *f, const ks_runnable *runnable, const ks_trial *trial)
{
    ks_trial whole = *trial;
    ks_problem *problem = &whole.problem;
    const uint64_t *ld = problem->size.ld;
    if (!ld[KS_A] || !ld[KS_B] || !ld[KS_C] || !ld[KS_D])
        problem->size = ks_problem_for(runnable->abi, problem->size, 0).size;
    ks_outcome outcome = {0};
    ks_status status = ks_check_kernel(runnable->kernel, runnable->abi, &whole, &outcome, &f->diag);
    if (status != KS_OK)
        print_error("{%s} at %s, alpha %g, beta %g\n", runnable->keys,
                    ks_size_name(&problem->size).text, problem->alpha, problem->beta);
    assert_ok(f, status);
    if (!trial->sample)
        assert_int_equal(outcome.elements, problem->size.m * problem->size.n * problem->size.batch);
    return outcome;
}
