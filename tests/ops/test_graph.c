#include <string.h>

#include "ops/graph.h"
#include "ops/listing.h"
#include "stages.h"

enum { DEST, LOAD, LANDED, PUBLISH, READ, ARRIVED, MFMA, FREE, COUNT, LOOP };

/* The ops of the enum above, in its order. */
static const char listing[] = "ksynth listing 1\n"
                              "spec:\n"
                              "  {target: gfx950, a: bf16, tile: [16, 32, 32], waves: [1, 2]}\n"
                              "lds_buffers: 1\n"
                              "mainloop:\n"
                              "  GRDest a part=0\n"
                              "  GR a part=0 iter=i+0\n"
                              "  Wait vm=0\n"
                              "  Sync\n"
                              "  LR a tile=0 k=0 iter=i+0 to=v[4:7]\n"
                              "  Wait lds=0\n"
                              "  MFMA m=0 n=0 k=0 a=v[4:7] b=v[8:11]\n"
                              "  Sync\n"
                              "  Loop count\n"
                              "  Loop to mainloop while left > 0\n";

static ks_graph *graph_of(ks_fixture *f, const ks_schedule **schedule)
{
    ks_graph *graphs = NULL;
    assert_ok(f, ks_listing_parse(listing, strlen(listing), "k", &f->arena, schedule, &f->diag));
    assert_ok(f, ks_graphs_build(*schedule, &f->arena, &graphs));
    return graphs;
}

static ks_edge edge_between(const ks_graph *graph, uint32_t from, uint32_t to)
{
    for (size_t i = 0; i < graph->edges.count; i++) {
        if (graph->edges.items[i].from == from && graph->edges.items[i].to == to)
            return graph->edges.items[i];
    }
    return (ks_edge){.kind = KS_EDGE_KIND_COUNT};
}

static void shared_data_flows_through_a_wait_and_a_barrier(void **state)
{
    const ks_schedule *schedule;
    const ks_graph *graph = graph_of(*state, &schedule);
    for (uint32_t op = DEST; op < MFMA; op++)
        assert_int_equal(edge_between(graph, op, op + 1).kind, KS_EDGE_FLOW);
    assert_int_equal(edge_between(graph, PUBLISH, READ).resource, KS_RESOURCE_LDS);
    assert_true(edge_between(graph, LOAD, LANDED).latency >
                edge_between(graph, READ, ARRIVED).latency);
    assert_int_equal(edge_between(graph, DEST, MFMA).kind, KS_EDGE_KIND_COUNT);
}

static void the_next_trip_waits_for_this_one(void **state)
{
    const ks_schedule *schedule;
    const ks_graph *graph = graph_of(*state, &schedule);
    ks_edge refill = edge_between(graph, FREE, LOAD);
    assert_int_equal(refill.kind, KS_EDGE_ANTI);
    assert_int_equal(refill.distance, 1);
    assert_int_equal(edge_between(graph, MFMA, MFMA).distance, 1);
}

static void a_cycle_is_reported_with_its_ops(void **state)
{
    ks_fixture *f = *state;
    const ks_schedule *schedule;
    ks_graph *graph = graph_of(f, &schedule);
    uint32_t order[LOOP + 1];
    assert_ok(f, ks_graph_sort(schedule, graph, order, &f->arena, &f->diag));
    assert_int_equal(order[LOOP], LOOP);

    graph->edges.items[graph->edges.count - 1] = (ks_edge){.from = READ, .to = PUBLISH};
    assert_int_equal(ks_graph_sort(schedule, graph, order, &f->arena, &f->diag), KS_ERR_SCHEDULE);
    assert_string_equal(
        f->diag.message,
        "these ops each wait for another: Sync; LR a tile=0 k=0 iter=i+0 to=v[4:7]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(shared_data_flows_through_a_wait_and_a_barrier),
        KS_TEST(the_next_trip_waits_for_this_one),
        KS_TEST(a_cycle_is_reported_with_its_ops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
