// In place of number.cl: carries the first index of the value that `combine` picks.

// The value's bits and the index. It is no struct, since rusticl garbles those with padding.
typedef ulong2 Total;
typedef ulong Outcome;

INLINE Total placed(Combined value, ulong index) {
    return (Total)((ulong)PASTE(as_, COMBINED_BITS)(value), index);
}

INLINE Combined value_of(Total total) { return PASTE(as_, COMBINED)((COMBINED_BITS)total.x); }

INLINE Total winner(const Operands* operands, Total a, Total b) {
    Combined best = combine(operands, value_of(a), value_of(b));
    return value_of(b) == best && (value_of(a) != best || b.y < a.y) ? b : a;
}

// Moves a total that was placed at the start of its tile on to its element.
INLINE Total pinpointed(const Operands* operands, Total total, ulong end) {
    while (total.y < end && element(operands, total.y) != value_of(total)) total.y++;
    return total;
}

#define NOTHING placed(identity(operands), ULONG_MAX)
#define PLACED(value, index) placed(value, index)
#define PINPOINTED(total, end) pinpointed(operands, total, end)
#define JOIN(a, b) winner(operands, a, b)
// A NaN is picked only if there is nothing else.
#define OUTCOME(total) (value_of(total) == value_of(total) ? (total).y : ULONG_MAX)
