typedef global const float* Input;
typedef float Row[4];
struct Hidden;

typedef struct node {
    union {
        int whole;
        struct { short low, high; };
    };
    struct { char c; } list[2];
    enum { LEFT, RIGHT } side;
    const volatile signed char small;
    atomic_uint visits;
} node_t;

typedef struct { int len, is_empty, _1, aB, a_b; } Result;
typedef union { int clone, set_clone, from_x, x; } Option;
typedef int N, Copy, PartialEq, D, T1;
union Sized { uint len; };
typedef enum { A, a, Self } Default;

kernel void declared_first(Input in);
kernel void never_defined(global size_t* sizes);
__attribute__((reqd_work_group_size(sizeof(float), RIGHT + 1, (1 + 2)))) kernel void sized(void);
kernel void sized(void) {}
kernel void declared_first(Input in) {}

kernel void pointers(global Row* rows, global const Row* fixed, global struct Hidden* hidden,
                     local void* scratch, global node_t* restrict nodes, global bool* flags) {}
kernel void images(read_write image1d_buffer_t both, image2d_array_depth_t depth, image3d_t cube) {}
kernel void into(Result r, Option o, Default d, global union Sized* s) {}
kernel void len(int foo, int grouped, int check_image, int größe, int a$b) {}
/// ```
/// compile_error!("a doctest");
/// ```
/// [`nowhere`] <b> http://example.org "]; compile_error!("code");
///
///     compile_error!("indented"); */
kernel void new(void) {}
kernel void is_empty(void) {}
kernel void to_string(void) {}

#define late int
#define whole 1
