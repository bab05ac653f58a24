#include "cli.h"

static ks_status run(const ks_options *options, const ks_catalog *catalog, ks_report *report,
                     ks_diag *diag)
{
    if (options->size_count > 1)
        return ks_usage_error(diag, "give --size once", "a launch has one size");
    const ks_trial_choices choices = ks_choices_of(options);
    return ks_task_launch(catalog, options->sizes[0], &choices, options->output, report, diag);
}

const ks_command ks_command_launch = {
    .name = "launch",
    .usage = "INPUT --size S -o DIR [FLAGS]",
    .summary = "build one kernel and describe a launch of it",
    .details =
        "Builds one kernel into DIR, and writes DIR/launch.json: the grid, the argument bytes\n"
        "and the buffers for one problem. Alpha is 1 and beta is 0 unless they are given.",
    .example = "examples/bf16_256x256.yaml --size 512x512x1024 -o out",
    .flags = KS_FLAG(OUTPUT) | KS_PROBLEM_FLAGS | KS_ONE_KERNEL_FLAGS | KS_FLAG(JSON),
    .required = KS_FLAG(OUTPUT) | KS_FLAG(SIZE),
    .opens_catalog = true,
    .run = run,
};
