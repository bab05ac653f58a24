#include "cli.h"

static ks_status run(const ks_options *options, const ks_catalog *catalog, ks_report *report,
                     ks_diag *diag)
{
    (void)options;
    return ks_task_schedule(catalog, report, diag);
}

const ks_command ks_command_schedule = {
    .name = "schedule",
    .usage = "INPUT [FLAGS]",
    .summary = "print a kernel's listing",
    .details =
        "Prints the schedule of one kernel as a listing, with one op on each line. Edit it, and\n"
        "give it to any command as INPUT.",
    .example = "examples/bf16_256x256.yaml --set prefetch=1 > mine.sched",
    .flags = KS_ONE_KERNEL_FLAGS,
    .opens_catalog = true,
    .run = run,
};
