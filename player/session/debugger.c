#include "player/session/debugger.h"

#include "player/game/hit_test.h"
#include "player/session/console.h"
#include "player/system/clock.h"

#include <math.h>
#include <string.h>

enum { FRAMES_BETWEEN_FIGURES = 30 };

/* Copies as many whole characters as fit. */
static void copy_row(char row[CONSOLE_WIDTH], const char *text) {
    size_t length =
        text_valid_length((Bytes){(const uint8_t *)text, strnlen(text, CONSOLE_WIDTH - 1)});
    memcpy(row, text, length);
    row[length] = 0;
}

static void add_history(Debugger *debugger, const Game *game, const char *text) {
    if (!*text)
        return;
    memmove(debugger->history, debugger->history + 1,
            (CONSOLE_ROWS - 1) * sizeof *debugger->history);
    copy_row(debugger->history[CONSOLE_ROWS - 1], text);
    game->options.print(text);
}

static void run_typed(Debugger *debugger, Game *game) {
    Buffer text = {0};
    buffer_format(&text, "> %s", debugger->typed);
    add_history(debugger, game, buffer_text(&text));
    text.size = 0;
    console_run(game, debugger->typed, &text);
    add_history(debugger, game, buffer_text(&text));
    buffer_free(&text);
    copy_row(debugger->last_command, debugger->typed);
    debugger->typed[0] = 0;
}

static void edit(Debugger *debugger, Game *game, const Input *input) {
    size_t length = strlen(debugger->typed);
    if (input->kind == INPUT_TYPED) {
        if (length + strlen(input->text) < CONSOLE_WIDTH)
            memcpy(debugger->typed + length, input->text, strlen(input->text) + 1);
    } else if (strcmp(input->text, "Backspace") == 0 && length) {
        debugger->typed[text_valid_length((Bytes){(const uint8_t *)debugger->typed, length - 1})] =
            0;
    } else if (strcmp(input->text, "Up") == 0) {
        copy_row(debugger->typed, debugger->last_command);
    } else if (strcmp(input->text, "Return") == 0 && length) {
        run_typed(debugger, game);
    }
}

bool debugger_take_input(Debugger *debugger, Game *game, const Input *input) {
    bool is_key = input->kind == INPUT_KEY;
    if (is_key && strcmp(input->text, "F2") == 0)
        debugger->console_open = !debugger->console_open;
    else if (is_key && strcmp(input->text, "F3") == 0)
        debugger->overlay_open = !debugger->overlay_open;
    else if (debugger->console_open && (is_key || input->kind == INPUT_TYPED))
        edit(debugger, game, input);
    else
        return debugger->console_open && input->kind == INPUT_HOLD;
    return true;
}

void debugger_add_frame(Debugger *debugger, double seconds) {
    debugger->frame_seconds += seconds;
    debugger->longest_frame = fmax(debugger->longest_frame, seconds);
    debugger->frames++;
}

static void put_row(Game *game, Notes *notes, int y, const char *format, ...) PRINTF_LIKE(4, 5);

static void put_row(Game *game, Notes *notes, int y, const char *format, ...) {
    char text[2 * CONSOLE_WIDTH];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    Error error;
    if (!notes_put(notes, 0, y, text, &error))
        game_fail(game, &error);
}

static void write_figures(Debugger *debugger, Game *game) {
    size_t kb[ASSET_KIND_COUNT] = {0};
    const SceneFile *file = &game->scene.file;
    for (size_t i = 0; i < file->need_count; i++) {
        const SceneNeed *need = &file->needs[i];
        const PakEntry *entry = pak_find(game->pak, need->kind, need->name, game->language);
        kb[need->kind] += entry ? (entry->size + 512) / 1024 : 0;
    }
    VmStatus status = vm_status(game->vm);
    Notes *rows = &debugger->overlay;
    put_row(game, rows, 0, "%s: frame %.2f ms, longest %.2f ms", game->scene.name,
            1000 * debugger->frame_seconds / int_max(debugger->frames, 1),
            1000 * debugger->longest_frame);
    put_row(game, rows, NOTE_HEIGHT, "%zu objects, %zu tasks, %zu particles, %zu faults",
            status.objects, status.tasks, game->scene.particles.flying.count, status.faults);
    put_row(game, rows, 2 * NOTE_HEIGHT,
            "KB: sprites %zu + %zu decoded, backgrounds %zu, sounds %zu", kb[ASSET_ANIMATION],
            game->frames.memory / 1024, kb[ASSET_BACKGROUND], kb[ASSET_SOUND]);
    put_row(game, rows, 3 * NOTE_HEIGHT, "KB: scripts %zu + %zu heap, whole program %ld at most",
            game->title_assets.program.size / 1024, status.heap_bytes / 1024,
            process_peak_memory_kb());
    debugger->frame_seconds = debugger->longest_frame = 0;
    debugger->frames = 0;
}

static void outline(Compositor *compositor, Box box, Colour colour) {
    Box near = {within_reach(box.left), within_reach(box.top), within_reach(box.right),
                within_reach(box.bottom)};
    int x = (int)lround(near.left), y = (int)lround(near.top);
    int width = (int)lround(near.right) - x, height = (int)lround(near.bottom) - y;
    const Rect sides[] = {{x, y, width, 1},
                          {x, y + height - 1, width, 1},
                          {x, y, 1, height},
                          {x + width - 1, y, 1, height}};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        compositor_fill(compositor, sides[i], colour, 255);
}

/* Green for the expected move, cyan for what is solid, magenta for the rest that can be pressed. */
static void draw_boxes(Game *game) {
    const Stage *stage = &game->scene.stage;
    Expectation expected = game->scene.expected;
    for (size_t i = 0; i < stage->painted.count; i++) {
        Object *object = stage->painted.items[i];
        bool is_expected = object->ref == expected.object || object->ref == expected.target;
        if (object->pose.visible &&
            (is_expected || object->solid || hit_test_wants_presses(game, object)))
            outline(game->compositor, object_bounds(game, object, &object->pose),
                    is_expected     ? colour_from_rgb(0, 255, 0)
                    : object->solid ? colour_from_rgb(0, 255, 255)
                                    : colour_from_rgb(255, 0, 255));
    }
}

void debugger_draw(Debugger *debugger, Game *game) {
    if (debugger->overlay_open) {
        if (!debugger->overlay.count || debugger->frames >= FRAMES_BETWEEN_FIGURES)
            write_figures(debugger, game);
        draw_boxes(game);
        notes_draw(game, &debugger->overlay);
    }
    if (debugger->console_open) {
        int prompt = game->title->stage_height - NOTE_HEIGHT;
        for (int row = 0; row < CONSOLE_ROWS; row++)
            put_row(game, &debugger->console, prompt - (CONSOLE_ROWS - row) * NOTE_HEIGHT, "%s",
                    debugger->history[row]);
        put_row(game, &debugger->console, prompt, "> %s_", debugger->typed);
        notes_draw(game, &debugger->console);
    }
}

void debugger_free(Debugger *debugger) {
    notes_free(&debugger->console);
    notes_free(&debugger->overlay);
}
