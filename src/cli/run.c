#include "cli.h"

static ks_status run(const ks_options *options, const ks_catalog *catalog, ks_report *report,
                     ks_diag *diag)
{
    (void)catalog;
    return ks_task_run(options->operands[0], options->data, report, diag);
}

const ks_command ks_command_run = {
    .name = "run",
    .usage = "LAUNCH.json [FLAGS]",
    .summary = "simulate and check any GEMM code object",
    .details = "Fills the buffers of a launch file, simulates its kernel and compares D with a\n"
               "reference GEMM. The code object need not come from ksynth.",
    .example = "out/launch.json",
    .flags = KS_FLAG(DATA) | KS_FLAG(JSON),
    .run = run,
};
