/* Reads a spec or config from a string, and checks what the user would be told. */
#ifndef KS_TESTS_SPEC_READING_H
#define KS_TESTS_SPEC_READING_H

#include "fixture.h"
#include "spec/input.h"

/* The values of --set, as the last argument of the functions below. NULL stands for none. */
#define KS_SET(...) ((const char *const[]){__VA_ARGS__, NULL})

ks_status ks_try_reading(ks_fixture *f, const char *text, const char *const *overrides,
                         ks_input *input);

/* These fail the test unless the text reads, gives just one kernel, or just one rejection. */
ks_input ks_read(ks_fixture *f, const char *text, const char *const *overrides);
const ks_spec *ks_read_kernel(ks_fixture *f, const char *text, const char *const *overrides);
const ks_rejection *ks_read_rejection(ks_fixture *f, const char *text,
                                      const char *const *overrides);

void ks_assert_counts(ks_input input, size_t kernels, size_t rejected, size_t duplicates);

/* Bad input, with a ^ in front of the place that the error must point at. */
typedef struct ks_bad_input {
    const char *text, *message, *hint; /* the last two are parts */
} ks_bad_input;
void ks_assert_refused(ks_fixture *f, ks_bad_input bad);

/* `text` this many times, with each # replaced by the count so far. */
const char *ks_repeated(ks_fixture *f, const char *text, size_t times);
const char *ks_formatted(ks_fixture *f, const char *format, ...) KS_PRINTF(2, 3);

/* What ks_spec_write gives. */
const char *ks_written(ks_fixture *f, const ks_spec *spec);

/* Takes the reference. */
const char *ks_dumped(ks_fixture *f, json_t *json);

#endif
