/* Handlers, states and messages. An event meets its handlers only when its turn comes, so one that
 * follows a BECOME in the same frame finds the new state. */
#include "noggin/vm/host.h"
#include "noggin/vm/instance.h"
#include "noggin/vm/strings.h"

enum { CACHE_LINE = 64 };

static Task *begin_in_state(Vm *vm, Instance *object, uint32_t handler, uint32_t function,
                            TaskJob job) {
    Task *task = task_begin(vm, object, &vm->functions[function], object->variables->slots);
    if (task) {
        task->job = job;
        task->handler = handler;
        task->state = object->module->handlers[handler].state;
    }
    return task;
}

static bool begin_handler(Vm *vm, Instance *object, uint32_t index, const Notice *notice) {
    const NobHandler *handler = &object->module->handlers[index];
    Task *earlier = object->runs[index];
    if (earlier && handler->busy == NOB_IGNORE)
        return true;
    if (earlier && handler->busy == NOB_RESTART) {
        task_end(vm, earlier);
        earlier = NULL;
    }
    const Event *event = &object_events[notice->event];
    Slot parameter = {0};
    if ((earlier && !task_check_room(vm, object)) ||
        (event->header == HEADER_PARAMETER &&
         !slot_from_value(vm, notice->parameter, event->kind, &parameter)))
        return false;
    Task *task = begin_in_state(vm, object, index, handler->function, JOB_HANDLER);
    if (!task)
        return false;
    if (event->header == HEADER_PARAMETER)
        task->base[0] = parameter;
    task->sender = notice->sender;
    object->runs[index] = task;
    if (earlier)
        earlier->successor = task;
    else
        schedule_task(vm, task);
    return true;
}

/* An ON Every has a task of its own that waits and fires, for as long as its state lasts. */
static bool begin_timer(Vm *vm, Instance *object, uint32_t index) {
    Task *task =
        begin_in_state(vm, object, index, object->module->handlers[index].filter, JOB_TIMER);
    if (task) {
        vm->timer_count++;
        schedule_task(vm, task);
    }
    return task != NULL;
}

static bool is_for(const Vm *vm, const NobHandler *handler, const Notice *notice) {
    return vm->program.event_ids[handler->event] == notice->event &&
           (notice->event != EVENT_MESSAGE || handler->filter == notice->message);
}

static void dispatch(Vm *vm, Instance *object, const Notice *notice, bool state_only) {
    for (uint32_t i = 0; i < object->module->row->handler_count; i++) {
        const NobHandler *handler = &object->module->handlers[i];
        bool is_active = handler->state == NOB_NONE ? !state_only : handler->state == object->state;
        if (is_active && is_for(vm, handler, notice) &&
            !(notice->event == EVENT_EVERY ? begin_timer(vm, object, i)
                                           : begin_handler(vm, object, i, notice)))
            fault_report_loose(vm, object);
    }
}

void events_fire_timer(Vm *vm) {
    Task *timer = vm->running;
    if (timer->job != JOB_TIMER)
        return;
    if (!begin_handler(vm, timer->owner, timer->handler, &(Notice){.event = EVENT_EVERY}))
        fault_report_loose(vm, timer->owner);
    /* It lets the handler run first, in case another period is already over. */
    timer->serial = ++vm->next_serial;
    schedule_task(vm, timer);
}

void events_become(Vm *vm, Instance *object, uint32_t state) {
    vm_charge(vm, JUMP_WORK * (object->task_count + (size_t)object->module->row->handler_count));
    for (Task *task = object->first_task, *next; task; task = next) {
        next = task->next;
        if (task->state == object->state)
            task_end(vm, task);
    }
    object->state = state;
    if (object->phase == PHASE_STARTED)
        dispatch(vm, object, &(Notice){.event = EVENT_START}, true);
    if (object->has_timers)
        dispatch(vm, object, &(Notice){.event = EVENT_EVERY}, true);
}

/* The notice gets a copy of its text. */
static bool post(Vm *vm, Notice notice) {
    if (!ARRAY_RESERVE(&vm->incoming, vm->incoming.count + 1) ||
        (notice.parameter.kind == VALUE_STRING &&
         !(notice.parameter.string = strdup(notice.parameter.string))))
        return error_no_memory(&vm->fault);
    vm->incoming.items[vm->incoming.count++] = notice;
    return true;
}

void notices_clear(Notices *notices) {
    for (size_t i = 0; i < notices->count; i++)
        if (notices->items[i].parameter.kind == VALUE_STRING)
            free((char *)notices->items[i].parameter.string);
    notices->count = 0;
}

static void take_notice(Vm *vm, Instance *object, Notice notice) {
    notice.target = object->ref;
    if (object->phase != PHASE_HELD)
        dispatch(vm, object, &notice, false);
    else if (!post(vm, notice))
        fault_report_loose(vm, object);
}

/* A crowd does not fit in the processor's cache, so each object sends for the next. */
static void prefetch_object(const Instance *object) {
    if (!object)
        return;
    __builtin_prefetch(object->runs);
    __builtin_prefetch(object->variables);
    __builtin_prefetch(object->data);
    for (size_t at = 0; object->next && at < sizeof *object; at += CACHE_LINE)
        __builtin_prefetch((const char *)object->next + at);
}

void events_take_turn(Vm *vm, Instance *object, TurnKind kind, uint64_t notice) {
    if (kind == TURN_NOTICE) {
        take_notice(vm, object, vm->delivering.items[notice]);
    } else if (kind == TURN_START) {
        object->phase = PHASE_STARTED;
        dispatch(vm, object, &(Notice){.event = EVENT_START}, false);
    } else if (kind == TURN_TIMERS) {
        object->has_timers = true;
        dispatch(vm, object, &(Notice){.event = EVENT_EVERY}, false);
    } else if (object->phase != PHASE_HELD) {
        prefetch_object(object->next);
        dispatch(vm, object, &(Notice){.event = EVENT_TICK}, false);
    }
}

static void offer(Vm *vm, Instance *object, size_t index) {
    const Notice *notice = &vm->delivering.items[index];
    if (!object || !instance_handles(object, notice->event))
        return;
    for (uint32_t i = 0; i < object->module->row->handler_count; i++) {
        if (is_for(vm, &object->module->handlers[i], notice)) {
            schedule_turn(vm, object, TURN_NOTICE, index, NO_FAMILY);
            return;
        }
    }
}

void events_deliver(Vm *vm) {
    Notices emptied = vm->delivering;
    vm->delivering = vm->incoming;
    vm->incoming = emptied;
    vm->deliveries = 0;
    for (size_t i = 0; i < vm->delivering.count; i++) {
        if (vm->delivering.items[i].target)
            offer(vm, vm_object(vm, vm->delivering.items[i].target), i);
        else
            for (Instance *object = vm->first_object; object; object = object->next)
                offer(vm, object, i);
    }
}

static int fold(char byte) {
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : (uint8_t)byte;
}

/* The order of the table of messages. */
static int compare_folded(const char *a, const char *b) {
    for (; *a && fold(*a) == fold(*b); b++)
        a++;
    return fold(*a) - fold(*b);
}

/* NOB_NONE if no script listens for it. */
static uint32_t find_message(Vm *vm, const char *name) {
    for (size_t low = 0, high = vm->program.messages.count; low < high;) {
        size_t middle = (low + high) / 2;
        int order = compare_folded(name, vm_name(vm, vm->program.messages.items[middle]));
        vm_charge(vm, BUILTIN_WORK);
        if (order == 0)
            return (uint32_t)middle;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NOB_NONE;
}

bool events_send(Vm *vm, ObjectRef sender, ObjectRef target, const String *name) {
    const char *text = string_text(vm, name);
    if (!text)
        return false;
    uint32_t message = find_message(vm, text);
    arena_free(&vm->scratch);
    if (message == NOB_NONE)
        return true;
    size_t deliveries = target || !vm->listeners[message] ? 1 : vm->listeners[message];
    if (vm->deliveries + deliveries > MAX_DELIVERIES)
        return vm_fail(vm, "too many messages are on their way: the limit in one frame is %d",
                       MAX_DELIVERIES);
    vm->deliveries += deliveries;
    vm_charge(vm, deliveries * 4 * TASK_WORK + (target ? 0 : JUMP_WORK * vm->object_count));
    return post(vm, (Notice){target, sender, EVENT_MESSAGE, message, {0}});
}

bool vm_handles(const Vm *vm, ObjectRef object, EventId event) {
    const Instance *instance = vm_object(vm, object);
    return instance && instance_handles(instance, event);
}

void vm_raise(Vm *vm, ObjectRef object, EventId event, Value parameter) {
    if (event == EVENT_EVERY || event == EVENT_MESSAGE || !vm_handles(vm, object, event))
        return;
    if (!post(vm, (Notice){.target = object, .event = event, .parameter = parameter}))
        fault_report_loose(vm, vm_object(vm, object));
}
