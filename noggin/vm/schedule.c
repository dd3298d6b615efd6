/* The frame: who runs, in what order, and for how long.
 *
 * A task that overruns its slice joins the backlog, whose members share a little work each frame
 * until they next wait. Tasks that set one another going within a frame are a family, and once a
 * family has done a slice's work, the rest of it joins the backlog too. */
#include "noggin/vm/heap.h"
#include "noggin/vm/instance.h"
#include "noggin/vm/numbers.h"
#include "noggin/vm/task.h"

#define BACKLOG_FAMILY (NO_FAMILY - 1)
/* A time this near is reached, so that a tenth of a second is six sixtieths. */
#define TIME_SLACK 1e-7
#define SHORTEST_EVERY 0.001
#define NO_DEADLINE (-1.0)

enum { TURN_BITS = 3, IDLE_COLLECTION_BYTES = 8192 };

static void push(Vm *vm, Queue *queue, Entry entry) {
    if (!queue_push(queue, &entry)) {
        error_format(&vm->fault, OUT_OF_MEMORY);
        fault_report_loose(vm, NULL);
    }
}

/* Top levels go before everything else. */
static uint64_t turn_key(const Instance *instance, TurnKind kind, bool is_top_level) {
    return (uint64_t)!is_top_level << 63 | instance->order << TURN_BITS | kind;
}

static void make_ready(Vm *vm, Task *task, uint32_t family) {
    task_move_on(task, TASK_READY);
    uint64_t key =
        turn_key(task->owner, TURN_TASK, task->job == JOB_TOP_LEVEL && task->owner->is_new);
    push(vm, &vm->ready, (Entry){key, task->serial, task->ticket, family});
}

void schedule_task(Vm *vm, Task *task) {
    make_ready(vm, task, vm->family);
}

void schedule_turn(Vm *vm, Instance *object, TurnKind kind, uint64_t serial, uint32_t family) {
    push(vm, &vm->ready, (Entry){turn_key(object, kind, false), serial, object->ref, family});
}

/* Times are not negative, so their bits are in the same order as they are. */
static uint64_t time_key(double time) {
    return (Slot){.number = time}.bits;
}

static bool is_current(const void *vm, const Entry *entry) {
    return task_find(vm, entry->subject) != NULL;
}

static bool wait_for_next_frame(Vm *vm, Task *task) {
    if (vm->next_frame.count == vm->next_frame.capacity &&
        !ARRAY_RESERVE(&vm->next_frame, vm->next_frame.count + 1))
        return error_no_memory(&vm->fault);
    task->status = TASK_WAITING;
    vm->next_frame.items[vm->next_frame.count++] = task->ticket;
    return true;
}

bool schedule_wait_frame(Vm *vm) {
    vm->running->deadline = NO_DEADLINE;
    return wait_for_next_frame(vm, vm->running);
}

bool schedule_wait(Vm *vm, double seconds) {
    Task *task = vm->running;
    if (seconds == 0 || (task->job == JOB_TIMER && seconds < SHORTEST_EVERY))
        return schedule_wait_frame(vm);
    if (isnan(seconds))
        return vm_fail(vm, "WAIT needs a number of seconds, and this is not a number");
    if (seconds <= task->lag + TIME_SLACK) {
        task->lag -= number_max(seconds, 0);
        return true;
    }
    if (queue_count(&vm->timers) > 2 * vm->task_count + 64)
        queue_filter(&vm->timers, is_current, vm);
    task->deadline = vm->now + (seconds - task->lag);
    if (!queue_push(&vm->timers, &(Entry){time_key(task->deadline), task->serial, task->ticket, 0}))
        return error_no_memory(&vm->fault);
    task->status = TASK_WAITING;
    return true;
}

double vm_take_lag(Vm *vm, Ticket ticket, double most) {
    Task *task = task_find(vm, ticket);
    if (!task)
        return 0;
    double taken = double_clamp(task->lag, 0, most);
    task->lag -= taken;
    return taken;
}

void vm_add_lag(Vm *vm, Ticket ticket, double seconds) {
    Task *task = task_find(vm, ticket);
    if (task)
        task->lag += seconds;
}

/* An object with a rate keeps its tasks waiting until it next updates. */
static void end_wait(Vm *vm, Ticket ticket) {
    Task *task = task_find(vm, ticket);
    if (!task || (!task->owner->is_updating && wait_for_next_frame(vm, task)))
        return;
    task->lag = task->deadline == NO_DEADLINE ? 0 : vm->now - task->deadline;
    make_ready(vm, task, NO_FAMILY);
}

static void end_waits(Vm *vm) {
    size_t count = vm->next_frame.count;
    vm->next_frame.count = 0;
    for (size_t i = 0; i < count; i++)
        end_wait(vm, vm->next_frame.items[i]);
    for (Entry entry; queue_pop(&vm->timers, time_key(vm->now + TIME_SLACK), &entry);)
        end_wait(vm, entry.subject);
}

static void join_backlog(Vm *vm, Task *task) {
    task_move_on(task, TASK_READY);
    push(vm, &vm->backlog, (Entry){.serial = ++vm->next_serial, .subject = task->ticket});
}

static void resume_backlog(Vm *vm) {
    int count = 0;
    for (Entry entry; count < BACKLOG_WORK / LEAST_WORK && queue_pop(&vm->backlog, 0, &entry);) {
        Task *task = task_find(vm, entry.subject);
        if (task) {
            make_ready(vm, task, BACKLOG_FAMILY);
            count++;
        }
    }
    vm->backlog_share = BACKLOG_WORK / int_max(count, 1);
}

void vm_set_rate(Vm *vm, ObjectRef object, double rate) {
    Instance *instance = vm_object(vm, object);
    double period = rate > 0 ? 1 / rate : 0;
    if (!instance || instance->period == period)
        return;
    if (instance->period == 0) {
        instance->last_update = vm->now;
        instance->delta = vm->delta;
    }
    instance->period = period;
    instance->next_update = instance->last_update + period;
}

double schedule_delta(const Vm *vm, const Instance *instance) {
    if (instance->period == 0)
        return vm->delta;
    return instance->last_update == vm->now ? instance->delta : vm->now - instance->last_update;
}

static bool is_due(const Vm *vm, Instance *object) {
    if (object->period == 0)
        return true;
    if (object->next_update > vm->now + TIME_SLACK)
        return false;
    object->delta = vm->now - object->last_update;
    object->last_update = vm->now;
    object->next_update = number_max(object->next_update + object->period, vm->now);
    return true;
}

static void update_objects(Vm *vm) {
    for (Instance *object = vm->first_object; object; object = object->next) {
        object->is_updating = is_due(vm, object);
        if (object->is_updating && instance_handles(object, EVENT_TICK))
            schedule_turn(vm, object, TURN_TICK, 0, NO_FAMILY);
    }
}

static int64_t first_slice(const Task *task) {
    int64_t slice = (int64_t)SLICE_WORK << (task->job == JOB_TOP_LEVEL ? TOP_LEVEL_SHIFT : 0);
    return slice >> task->entry->overruns;
}

static void pause_task(Vm *vm, Task *task, bool from_backlog) {
    if (!from_backlog && first_slice(task) > LEAST_WORK)
        task->entry->overruns++;
    if (task->job == JOB_TOP_LEVEL)
        startup_note_pause(vm, task->owner);
    task->was_paused = true;
    join_backlog(vm, task);
}

/* Returns the work that the turn took. */
static int64_t run_task(Vm *vm, Task *task, bool from_backlog) {
    int64_t slice = from_backlog ? vm->backlog_share : first_slice(task);
    vm->running = task;
    task->status = TASK_RUNNING;
    if (task->job == JOB_TOP_LEVEL)
        startup_begin_top_level(vm, task->owner);
    if (vm->heap.white)
        collect_scan_task(vm, task);
    vm->work = slice - TASK_WORK - (task->pc == task->entry->code ? task->entry->work : 0);
    if (task->status == TASK_RUNNING && !vm_interpret(vm)) {
        fault_report(vm, task);
        if (task->status != TASK_ENDED)
            task_end(vm, task);
    }
    vm->running = NULL;

    if (task->status == TASK_RUNNING) {
        pause_task(vm, task, from_backlog);
    } else if (task->was_paused) {
        /* A long computation that ends by itself was honest, and its family is let off. */
        task->was_paused = false;
        vm->families.items[vm->family] = SLICE_WORK;
    } else if (!from_backlog) {
        task->entry->overruns = 0;
    }
    if (task->status == TASK_ENDED)
        task_release(vm, task);
    return slice - vm->work > TASK_WORK ? slice - vm->work : TASK_WORK;
}

static bool choose_family(Vm *vm, uint32_t family) {
    if (family < BACKLOG_FAMILY) {
        vm->family = family;
        return true;
    }
    if (vm->families.count == vm->families.capacity &&
        !ARRAY_RESERVE(&vm->families, vm->families.count + 1))
        return false;
    vm->family = (uint32_t)vm->families.count++;
    vm->families.items[vm->family] = family == NO_FAMILY ? SLICE_WORK : vm->backlog_share;
    return true;
}

static void take_turn(Vm *vm, const Entry *entry) {
    TurnKind kind = entry->key & ((1 << TURN_BITS) - 1);
    bool has_family = choose_family(vm, entry->family);
    if (kind != TURN_TASK) {
        Instance *object = vm_object(vm, entry->subject);
        if (object)
            events_take_turn(vm, object, kind, entry->serial);
        return;
    }
    Task *task = task_find(vm, entry->subject);
    if (!task)
        return;
    if (!has_family || vm->families.items[vm->family] <= 0) {
        join_backlog(vm, task);
        return;
    }
    int64_t work = run_task(vm, task, entry->family == BACKLOG_FAMILY);
    /* However long one turn is, what it has set going still gets a start. */
    if (entry->family < BACKLOG_FAMILY)
        vm->families.items[vm->family] -= work < SLICE_WORK / 8 ? work : SLICE_WORK / 8;
}

/* Kahan's sum, so that the clock does not drift however many frames pass. */
static void advance_clock(Vm *vm, double delta) {
    vm->delta = double_clamp(delta, 0, 1e9);
    if (vm->frame++ == 0)
        return;
    double step = vm->delta - vm->now_error, later = vm->now + step;
    vm->now_error = (later - vm->now) - step;
    vm->now = later;
}

void vm_run_frame(Vm *vm, double delta) {
    if (vm->quit)
        return;
    advance_clock(vm, delta);
    vm->families.count = 0;
    update_objects(vm);
    end_waits(vm);
    resume_backlog(vm);
    events_deliver(vm);
    startup_watch(vm);
    for (Entry entry; !vm->quit && queue_pop(&vm->ready, UINT64_MAX, &entry);)
        take_turn(vm, &entry);
    vm->family = NO_FAMILY;
    notices_clear(&vm->delivering);
    collect_step(vm, IDLE_COLLECTION_BYTES);
    if (vm->heap.wants_poll && !collect_poll(vm))
        fault_report_loose(vm, NULL);
}
