#include "check/activation.h"

#include <math.h>
#include <string.h>

#include "support/base.h"

typedef enum outer_factor { EXACT, TIMES_1, TIMES_P, TIMES_Q } outer_factor;

static const struct {
    outer_factor factor; /* of a transcendental function */
    bool saturates;
    float parameters[2][2];
} activations[KS_ACTIVATION_LIMIT] = {
    [KS_ACTIVATION_CLIPPED_RELU] = {EXACT, true, {{0.3F, 2.7F}, {-0.6F, 1.6F}}},
    [KS_ACTIVATION_GELU] = {TIMES_1, .saturates = true},
    [KS_ACTIVATION_LEAKY_RELU] = {EXACT, false, {{0.1F, 0}, {1.7F, 0}}},
    [KS_ACTIVATION_SIGMOID] = {TIMES_1, .saturates = true},
    [KS_ACTIVATION_TANH] = {TIMES_Q, true, {{0.7F, 1.3F}, {-0.4F, -2.5F}}},
    [KS_ACTIVATION_GELU_SCALING] = {TIMES_P, true, {{1.7F, 0}, {-0.6F, 0}}},
    [KS_ACTIVATION_SILU] = {TIMES_1, .saturates = true},
    [KS_ACTIVATION_SWISH] = {TIMES_1, true, {{1.4F, 0}, {-0.8F, 0}}},
    [KS_ACTIVATION_CLAMP] = {EXACT, true, {{-1.2F, 2.3F}, {0.4F, 3.1F}}},
};

static double gelu(double x)
{
    return 0.5 * x * (1 + tanh(0.7978845608 * x * (1 + 0.044715 * x * x)));
}

static double sigmoid(double x)
{
    return 1 / (1 + exp(-x));
}

double ks_activation_of(const ks_problem *problem, float x)
{
    const float p = problem->activation_parameters[0], q = problem->activation_parameters[1];
    switch (problem->activation) {
    case KS_ACTIVATION_ABS:
        return fabsf(x);
    case KS_ACTIVATION_CLIPPED_RELU:
        return fminf(x > p ? x : 0, q);
    case KS_ACTIVATION_GELU:
        return gelu(x);
    case KS_ACTIVATION_LEAKY_RELU:
        return x > 0 ? x : p * x;
    case KS_ACTIVATION_RELU:
        return fmaxf(0, x);
    case KS_ACTIVATION_SIGMOID:
        return sigmoid(x);
    case KS_ACTIVATION_TANH:
        return q * tanh((double)p * x);
    case KS_ACTIVATION_GELU_SCALING:
        return p * gelu(x);
    case KS_ACTIVATION_SILU:
        return x * sigmoid(x);
    case KS_ACTIVATION_SWISH:
        return x * sigmoid((double)p * x);
    case KS_ACTIVATION_CLAMP:
        return fmaxf(p, fminf(x, q));
    default:
        return x;
    }
}

double ks_activation_slack(const ks_problem *problem, float x)
{
    const outer_factor factor = activations[problem->activation].factor;
    if (factor == EXACT)
        return 0;
    const float outer = factor == TIMES_1 ? 1 : problem->activation_parameters[factor - TIMES_P];
    return 0x1p-18 * fmaxf(fabsf(x), 1) * fmaxf(fabsf(outer), 1);
}

bool ks_activation_saturates(ks_activation activation)
{
    return activations[activation].saturates;
}

void ks_choose_activation_parameters(ks_problem *problem, bool is_second_set)
{
    memcpy(problem->activation_parameters,
           activations[problem->activation].parameters[is_second_set],
           sizeof problem->activation_parameters);
}
