#include "features.h"

#ifndef SCALE
#define SCALE 2
#endif

kernel void scale(global REAL* out, global const REAL* in, constant REAL* add, REAL factor) {
    size_t i = get_global_id(0);
    out[i] = in[i] * factor * SCALE + add[0] + SHIFT;
}

__attribute__((reqd_work_group_size(GROUP / 2, 1, 1)))
kernel void reverse(global int x[], local int* tile) {
    size_t i = get_local_id(0), at = get_global_id(1) * get_global_size(0) + get_global_id(0);
    tile[i] = x[at];
    barrier(CLK_LOCAL_MEM_FENCE);
    x[at] = tile[get_local_size(0) - 1 - i];
}

kernel void records(global Particle* out, Particle in, enum Mode mode, union Bits bits, float3 add) {
    *out = in;
    out->position += add;
    out->mode = mode;
    out->tag.word = bits.bytes[1];
    out->alive = in.cell[1][2] == 7;
}

kernel void halves(global half* out, global const void* in, volatile global uint* count) {
    vstore_half(*(global const float*)in, 0, out);
    atomic_inc(count);
}

#ifdef __IMAGE_SUPPORT__
kernel void shift(write_only image2d_t out, image2d_t in, sampler_t sampler) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(out, at, read_imagef(in, sampler, at + (int2)(1, 0)));
}
#endif

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
typedef struct { half2 pair; } Halves;
kernel void second_half(global half* out, Halves in) { *out = in.pair.y; }
#endif

kernel void device_macros(global int* out) {
    out[0] = __OPENCL_VERSION__;
    out[1] = __LINE__;
}

/// ```
/// compile_error!("a doctest");
/// ```
/// [`nowhere`] <b> http://example.org "]; compile_error!("code");
kernel void match(global int* self, int type, int queue, int range, int myValue, int my_value, int _) {
    *self = type + 10 * queue + 100 * range + 1000 * myValue + 10000 * my_value + 100000 * _;
}
kernel void build(global int* out, struct Kernels it, F form) { *out = it.Self + form.fn; }
kernel void twinName(global int* out) { *out = 1; }
kernel void twin_name(global int* out) { *out = 2; }
kernel void step(global int* out) { *out = 3; }
kernel void nothing(void) {}

#define TEN(p) int p##0, int p##1, int p##2, int p##3, int p##4, int p##5, int p##6, int p##7, int p##8, int p##9
kernel void wide(global int* out, TEN(a), TEN(b), TEN(c), TEN(d)) { *out = a0 + d9; }

#ifndef WITHOUT_EXTRA
kernel void extra(global int* out
#ifdef MORE
                  , int more
#endif
) {}
#endif
