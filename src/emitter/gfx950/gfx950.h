#ifndef KS_EMITTER_GFX950_GFX950_H
#define KS_EMITTER_GFX950_GFX950_H

#include "emitter/emitter.h"

ks_status ks_gfx950_emit(const ks_schedule *schedule, ks_arena *arena, ks_emitted *emitted,
                         ks_diag *diag);

#endif
