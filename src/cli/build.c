#include "cli.h"

static ks_status run(const ks_options *options, const ks_catalog *catalog, ks_report *report,
                     ks_diag *diag)
{
    return ks_task_build(catalog, options->output, options->jobs, report, diag);
}

const ks_command ks_command_build = {
    .name = "build",
    .usage = "INPUT -o DIR [FLAGS]",
    .summary = "write assembly, code objects, listings and a manifest",
    .details =
        "Writes NAME.s, NAME.hsaco and NAME.sched for each kernel, and manifest.json. If it\n"
        "fails, it writes nothing.",
    .example = "examples/sweep.yaml -o out -j 2",
    .flags = KS_FLAG(OUTPUT) | KS_MANY_KERNEL_FLAGS | KS_FLAG(JSON),
    .required = KS_FLAG(OUTPUT),
    .opens_catalog = true,
    .run = run,
};
