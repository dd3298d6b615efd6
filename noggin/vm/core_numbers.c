#include "noggin/vm/core.h"
#include "noggin/vm/numbers.h"

#define ARGUMENT(index) (call->arguments[index].number)

/* Defines a built-in that cannot fault. */
#define PLAIN(id, expression)                                                                      \
    bool core_##id(Vm *vm, CoreCall *call) {                                                       \
        (void)vm;                                                                                  \
        call->result.number = (expression);                                                        \
        return true;                                                                               \
    }

static double channel(double amount) {
    return round(double_clamp(amount, 0, 255));
}

PLAIN(abs, fabs(ARGUMENT(0)))
PLAIN(floor, number_floor(ARGUMENT(0)))
PLAIN(ceil, number_ceil(ARGUMENT(0)))
PLAIN(round, number_round(ARGUMENT(0)))
PLAIN(min, number_min(ARGUMENT(0), ARGUMENT(1)))
PLAIN(max, number_max(ARGUMENT(0), ARGUMENT(1)))
PLAIN(clamp, number_min(number_max(ARGUMENT(0), ARGUMENT(1)), ARGUMENT(2)))
PLAIN(sin, maths_sine(ARGUMENT(0)))
PLAIN(cos, maths_cosine(ARGUMENT(0)))
PLAIN(atan2, maths_direction(ARGUMENT(0), ARGUMENT(1)))
PLAIN(rgb, channel(ARGUMENT(0)) * 65536 + channel(ARGUMENT(1)) * 256 + channel(ARGUMENT(2)))

bool core_sqrt(Vm *vm, CoreCall *call) {
    if (ARGUMENT(0) < 0)
        return vm_fail(vm, "%s is negative, so it has no square root", NUMBER_TEXT(ARGUMENT(0)));
    call->result.number = sqrt(ARGUMENT(0));
    return true;
}

uint64_t core_random_below(Vm *vm, uint64_t count) {
    return random_next(&vm->random) % count;
}

bool core_random(Vm *vm, CoreCall *call) {
    double low = ceil(ARGUMENT(0)), high = number_floor(ARGUMENT(1));
    if (!(low <= high))
        return vm_fail(vm, "Random finds no whole number from %s to %s", NUMBER_TEXT(ARGUMENT(0)),
                       NUMBER_TEXT(ARGUMENT(1)));
    if (low < -0x1p53 || high > 0x1p53)
        return vm_fail(vm, "Random cannot choose among numbers as large as %s",
                       NUMBER_TEXT(high > 0x1p53 ? high : low));
    uint64_t choices = (uint64_t)((int64_t)high - (int64_t)low) + 1;
    call->result.number = (double)((int64_t)low + (int64_t)core_random_below(vm, choices));
    return true;
}
