#pragma once

/// The side of a work-group, in cells.
#define TILE 16

/// A rectangular plate whose border keeps its temperature.
typedef struct {
    uint width;
    uint height;
    /// The share of a difference that flows to a neighbour in one step, at most a quarter.
    float rate;
} Plate;
