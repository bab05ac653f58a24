/* What every test includes: cmocka, and a fresh arena and diagnostic for each test. */
#ifndef KS_TESTS_FIXTURE_H
#define KS_TESTS_FIXTURE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "support/arena.h"
#include "support/diag.h"

typedef struct ks_fixture {
    ks_arena arena;
    ks_diag diag;
} ks_fixture;

int ks_fixture_setup(void **state);
int ks_fixture_teardown(void **state);

#define KS_TEST(test) cmocka_unit_test_setup_teardown(test, ks_fixture_setup, ks_fixture_teardown)

/* Fails the test with the diagnostic's text unless `status` is KS_OK. */
#define assert_ok(fixture, status) ks_assert_ok(fixture, status, __FILE__, __LINE__)
void ks_assert_ok(const ks_fixture *f, ks_status status, const char *file, int line);

/* cmocka 1 and 2 have no name for this in common. */
#define assert_between(value, least, most) ks_assert_between(value, least, most, __FILE__, __LINE__)
void ks_assert_between(uint64_t value, uint64_t least, uint64_t most, const char *file, int line);

#define assert_contains(text, part) ks_assert_contains(text, part, __FILE__, __LINE__)
void ks_assert_contains(const char *text, const char *part, const char *file, int line);

#endif
