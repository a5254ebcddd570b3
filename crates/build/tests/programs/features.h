#ifndef FEATURES_H
#define FEATURES_H

#ifndef GROUP
#define GROUP 8
#endif
#ifndef CELLS
#define CELLS 3
#endif
#ifndef MASS
#define MASS float
#endif
#ifndef LAST_MODE
#define LAST_MODE 9
#endif
#ifndef ALIGNED
#define ALIGNED
#endif

#define MASK (~0u >> 4)
#define BIG (1L << 40)
#define PI 3.14159265f
#define TINY -1e-300
#define ENDLESS (1.0f / 0.0f)
#define twiceGroup (GROUP * 2)

enum Mode { IDLE = -1, BUSY = LAST_MODE };
enum { LANES = 3 };

union Bits {
    uint word;
    uchar bytes[4];
};

typedef struct {
    uchar alive;
    ALIGNED char kind;
    MASS mass;
    short cell[2][CELLS];
    enum Mode mode;
    union Bits tag;
    float3 position;
} Particle;

struct Kernels { int Self; };
typedef struct { int fn; } F;

#ifdef BROKEN
int broken = no_such_name;
#endif

#endif
