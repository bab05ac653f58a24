/* Builds one kernel through the library, and checks it in the simulator on one problem. */
#include <inttypes.h>

#include <ksynth/ksynth.h>

static ks_status try_out(ks_kernel *kernel, ks_diag *diag)
{
    const ks_size size = {.m = 200, .n = 100, .k = 333, .batch = 1};
    ks_trial trial = {.problem = ks_problem_for(ks_kernel_describe(kernel)->abi, size, 0)};
    trial.problem.alpha = 2;
    trial.problem.beta = 1;
    ks_outcome outcome;
    const ks_status status = ks_kernel_check(kernel, &trial, &outcome, diag);
    if (status == KS_OK)
        printf("%s: %" PRIu64 " elements are right\n", ks_kernel_describe(kernel)->name,
               outcome.elements);
    return status;
}

int main(void)
{
    const ks_source source = {.path = "example",
                              .text = "{target: gfx950, a: f16, tile: [128, 64, 64]}"};
    ks_diag diag = {0};
    ks_catalog *catalog = NULL;
    ks_kernel *kernel = NULL;
    ks_status status = ks_catalog_open(&source, &catalog, &diag);
    if (status == KS_OK)
        status = ks_kernel_build(catalog, 0, &kernel, &diag);
    if (status == KS_OK)
        status = try_out(kernel, &diag);
    if (status != KS_OK)
        ks_diag_print(stderr, status, &diag);
    ks_kernel_free(kernel);
    ks_catalog_free(catalog);
    return status != KS_OK;
}
