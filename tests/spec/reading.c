#include "spec/reading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

ks_status ks_try_reading(ks_fixture *f, const char *text, const char *const *overrides,
                         ks_input *input)
{
    ks_input_source source = {
        .file = "in.yaml", .text = text, .length = strlen(text), .overrides = overrides};
    while (overrides && overrides[source.override_count])
        source.override_count++;
    return ks_input_read(&source, &f->arena, input, &f->diag);
}

ks_input ks_read(ks_fixture *f, const char *text, const char *const *overrides)
{
    ks_input input;
    assert_ok(f, ks_try_reading(f, text, overrides, &input));
    return input;
}

void ks_assert_counts(ks_input input, size_t kernels, size_t rejected, size_t duplicates)
{
    if (input.rejected_count > rejected)
        print_error("rejected: %s\n", input.rejected[0].reason);
    assert_int_equal(input.kernel_count, kernels);
    assert_int_equal(input.rejected_count, rejected);
    assert_int_equal(input.duplicates, duplicates);
}

const ks_spec *ks_read_kernel(ks_fixture *f, const char *text, const char *const *overrides)
{
    ks_input input = ks_read(f, text, overrides);
    ks_assert_counts(input, 1, 0, 0);
    return input.kernels;
}

const ks_rejection *ks_read_rejection(ks_fixture *f, const char *text, const char *const *overrides)
{
    ks_input input = ks_read(f, text, overrides);
    if (input.rejected_count != 1)
        print_error("%s\n", text);
    ks_assert_counts(input, 0, 1, 0);
    return input.rejected;
}

void ks_assert_refused(ks_fixture *f, ks_bad_input bad)
{
    int before = (int)strcspn(bad.text, "^");
    assert_int_equal(bad.text[before], '^');
    uint32_t line = 1, column = 1;
    for (int i = 0; i < before; i++) {
        line += bad.text[i] == '\n';
        column = bad.text[i] == '\n' ? 1 : column + 1;
    }
    ks_input input;
    const char *text = ks_formatted(f, "%.*s%s", before, bad.text, bad.text + before + 1);
    ks_status status = ks_try_reading(f, text, NULL, &input);
    const ks_diag *diag = &f->diag;
    if (status != KS_ERR_INPUT || diag->line != line || diag->column != column)
        fail_msg("%.500s\nstatus %d, at %u:%u for %u:%u: %s", bad.text, status, diag->line,
                 diag->column, line, column, diag->message);
    assert_string_equal(diag->file, "in.yaml");
    assert_contains(diag->message, bad.message);
    assert_contains(diag->hint, bad.hint);
}

const char *ks_repeated(ks_fixture *f, const char *text, size_t times)
{
    ks_text out = {.arena = &f->arena};
    for (size_t i = 0; i < times; i++) {
        for (const char *c = text; *c; c++) {
            if (*c == '#')
                ks_text_printf(&out, "%zu", i + 1);
            else
                ks_text_add(&out, c, 1);
        }
    }
    assert_ok(f, out.status);
    return ks_text_string(&out);
}

const char *ks_formatted(ks_fixture *f, const char *format, ...)
{
    va_list args, again;
    va_start(args, format);
    va_copy(again, args);
    size_t size = (size_t)vsnprintf(NULL, 0, format, args) + 1;
    char *text = ks_arena_alloc(&f->arena, size, 1);
    vsnprintf(text, size, format, again);
    va_end(again);
    va_end(args);
    return text;
}

const char *ks_written(ks_fixture *f, const ks_spec *spec)
{
    ks_text out = {.arena = &f->arena};
    ks_spec_write(spec, 0, &out);
    assert_ok(f, out.status);
    return ks_text_string(&out);
}

const char *ks_dumped(ks_fixture *f, json_t *json)
{
    char *dumped = json_dumps(json, 0);
    json_decref(json);
    assert_non_null(dumped);
    const char *text = ks_formatted(f, "%s", dumped);
    free(dumped);
    return text;
}
