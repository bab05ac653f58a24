#include <string.h>

#include "mc/assemble.h"
#include "sim/sim.h"
#include "stages.h"

/* The first bytes of a map, an array, nil, a binary and an extension, and one that is reserved. */
static const uint8_t intruders[] = {0x81, 0x82, 0x91, 0xc0, 0xc4, 0xd4, 0xc1};

static void no_damaged_byte_of_the_metadata_crashes_the_loader(void **state)
{
    enum { DAMAGED_BYTES = 160 };
    ks_fixture *f = *state;
    ks_bytes object;
    ks_emitted emitted = ks_lowered(f, ks_scheduled(f, "tile: [16, 16, 32], prefetch: 0"));
    assert_ok(f, ks_mc_build("gfx950", emitted.assembly, &f->arena, &object, &f->diag));
    uint8_t *bytes = ks_arena_alloc(&f->arena, object.size, 1);
    assert_non_null(bytes);
    memcpy(bytes, object.data, object.size);
    size_t start = 0;
    while (memcmp(bytes + start, "amdhsa.kernels", strlen("amdhsa.kernels")) != 0)
        start++;

    uint32_t refused = 0;
    for (size_t i = 0; i < DAMAGED_BYTES * KS_COUNTOF(intruders); i++) {
        size_t at = start - 2 + i / KS_COUNTOF(intruders);
        bytes[at] = intruders[i % KS_COUNTOF(intruders)];
        ks_arena arena = {0};
        const ks_sim_kernel *kernel;
        ks_status status =
            ks_sim_kernel_load((ks_bytes){bytes, object.size}, NULL, &arena, &kernel, &f->diag);
        assert_true(status == KS_OK || status == KS_ERR_INPUT);
        refused += status != KS_OK;
        ks_arena_free(&arena);
        bytes[at] = object.data[at];
    }
    assert_true(refused > DAMAGED_BYTES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {KS_TEST(no_damaged_byte_of_the_metadata_crashes_the_loader)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
