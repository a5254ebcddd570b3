// What a reduction carries along, when that is just a number.

typedef Combined Total;
typedef Combined Outcome;

#define NOTHING identity(operands)
#define PLACED(value, index) (value)
#define PINPOINTED(total, end) (total)
#define JOIN(a, b) combine(operands, a, b)
#define OUTCOME(total) (total)
