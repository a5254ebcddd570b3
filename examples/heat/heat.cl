#include "plate.h"

/// Advances the temperatures by one time step. Work-items beyond the plate do nothing.
__attribute__((reqd_work_group_size(TILE, TILE, 1)))
kernel void advance(global float* next, global const float* now, Plate plate) {
    size_t x = get_global_id(0), y = get_global_id(1), width = plate.width;
    if (x >= width || y >= plate.height) return;

    size_t at = y * width + x;
    float flow = 0;
    if (x > 0 && y > 0 && x + 1 < width && y + 1 < plate.height) {
        flow = now[at - 1] + now[at + 1] + now[at - width] + now[at + width] - 4 * now[at];
    }
    next[at] = now[at] + plate.rate * flow;
}
