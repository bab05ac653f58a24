#include "cli.h"

static ks_status run(const ks_options *options, const ks_catalog *catalog, ks_report *report,
                     ks_diag *diag)
{
    return ks_task_verify(catalog, options->jobs, report, diag);
}

const ks_command ks_command_verify = {
    .name = "verify",
    .usage = "INPUT [FLAGS]",
    .summary = "prove a schedule for every K, or give a counterexample",
    .details = "Proves that each kernel's schedule computes its product for every K, without a\n"
               "race. For one that does not, it gives the smallest K that shows the fault, and\n"
               "the ops involved with their lines in the listing.",
    .example = "mine.sched --rewait",
    .flags = KS_MANY_KERNEL_FLAGS | KS_FLAG(JSON),
    .opens_catalog = true,
    .run = run,
};
