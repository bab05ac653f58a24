#include "cli.h"

static ks_status run(const ks_options *options, const ks_catalog *catalog, ks_report *report,
                     ks_diag *diag)
{
    return ks_task_graph(catalog, options->phase, report, diag);
}

const ks_command ks_command_graph = {
    .name = "graph",
    .usage = "INPUT [FLAGS]",
    .summary = "print a kernel's op graph as DOT",
    .details =
        "Prints the dependences between one kernel's ops for Graphviz, with a cluster for each\n"
        "block. Dashed edges reach into a later trip of the loop.",
    .example = "examples/small.yaml --phase mainloop | dot -Tsvg > mainloop.svg",
    .flags = KS_ONE_KERNEL_FLAGS | KS_FLAG(PHASE),
    .opens_catalog = true,
    .run = run,
};
