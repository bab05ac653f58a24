/* Kernel names are identifiers and ops hold no quotes or backslashes, so nothing needs escaping. */
#include "report/dot.h"

#include "ops/syntax.h"

static const char *const edge_colors[KS_EDGE_KIND_COUNT] = {
    [KS_EDGE_FLOW] = "black",
    [KS_EDGE_ANTI] = "red3",
    [KS_EDGE_OUTPUT] = "blue3",
    [KS_EDGE_CONTROL] = "gray60",
};

static void write_edge(const ks_edge *edge, uint32_t first, ks_text *out)
{
    ks_text_printf(out, "    op%u -> op%u [color=%s, label=\"%s", first + edge->from,
                   first + edge->to, edge_colors[edge->kind], ks_edge_kind_names[edge->kind]);
    if (edge->kind != KS_EDGE_CONTROL)
        ks_text_printf(out, " %s", ks_resource_names[edge->resource]);
    ks_text_printf(out, "\\nlatency %d", edge->latency);
    /* An edge into a later trip must not decide which op is drawn first. */
    if (edge->distance)
        ks_text_printf(out, ", distance %u\", style=dashed, constraint=false];\n", edge->distance);
    else
        ks_text_puts(out, "\"];\n");
}

static void write_block(const ks_schedule *schedule, const ks_graph *graph, uint32_t block,
                        ks_text *out)
{
    const uint32_t first = schedule->blocks.items[block].first;
    ks_text_printf(out, "  subgraph cluster_%u {\n    label=\"%s\";\n", block,
                   ks_schedule_block_name(schedule, block).text);
    for (uint32_t i = 0; i < graph->op_count; i++) {
        ks_text_printf(out, "    op%u [label=\"", first + i);
        ks_op_write(schedule, &graph->ops[i], out);
        ks_text_puts(out, "\"];\n");
    }
    for (size_t i = 0; i < graph->edges.count; i++)
        write_edge(&graph->edges.items[i], first, out);
    ks_text_puts(out, "  }\n");
}

void ks_dot_write(const ks_schedule *schedule, const ks_graph *graphs, ks_phase phase, ks_text *out)
{
    ks_text_printf(
        out, "digraph \"%s\" {\n  node [shape=box, fontname=monospace];\n  edge [fontsize=9];\n",
        schedule->plan->spec->name);
    for (uint32_t block = 0; block < schedule->blocks.count; block++) {
        if (phase == KS_PHASE_COUNT || schedule->blocks.items[block].phase == phase)
            write_block(schedule, &graphs[block], block, out);
    }
    ks_text_puts(out, "}\n");
}
