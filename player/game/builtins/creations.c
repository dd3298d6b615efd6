/* Keeping what a child has made: photographs of the stage, and files for a grown-up. */
#include "player/game/builtins/builtins.h"

#include "common/folder.h"
#include "common/text.h"
#include "player/game/render.h"
#include "player/game/surface.h"
#include "player/system/screenshot.h"

#include <math.h>
#include <string.h>

enum {
    LONGEST_FILE_NAME = 200,
    WORK_A_FILE = 10000000,
    WORK_A_SECOND_OF_SOUND = 1000000,
    WHITE = 0x7FFF
};

static Rect box_on_stage(Game *game, Object *object) {
    Pose pose = pose_of(game, object);
    Box box = object_bounds(game, object, &pose);
    int left = (int)double_clamp(round(box.left), 0, game->title->stage_width);
    int top = (int)double_clamp(round(box.top), 0, game->title->stage_height);
    return (Rect){left, top,
                  (int)double_clamp(round(box.right), 0, game->title->stage_width) - left,
                  (int)double_clamp(round(box.bottom), 0, game->title->stage_height) - top};
}

/* On a compositor of its own, so that the stage's is still as the last frame left it. */
static bool take_photograph(Game *game, Rect area, double front, Image *photograph, Error *error) {
    Compositor *camera = compositor_create(area.x + area.width, area.y + area.height, error);
    if (!camera)
        return false;
    Compositor *own = game->compositor;
    game->compositor = camera;
    compositor_begin(camera);
    game->scene.stage.arranged = false; /* the script may have just moved things */
    render_objects(game, front);
    game->compositor = own;
    StageFrame frame;
    bool ok = compositor_end(camera, &frame, error);
    if (ok)
        image_stretch(frame.stage, area, photograph);
    compositor_free(camera);
    return ok;
}

CallOutcome builtin_photograph(Game *game, Call *call) {
    Object *subject = stage_object(game, call->arguments[1].object);
    Rect area = subject ? box_on_stage(game, subject) : (Rect){0};
    if (rect_is_empty(area))
        return call_outcome(
            error_set(call->fault, "Photograph needs an object whose box is on the stage"));
    Canvas *canvas = surface_canvas_to_paint(game, call_receiver(game, call), call->fault);
    Cel *cel = canvas ? cel_create(canvas_image(canvas)->width, canvas_image(canvas)->height, false,
                                   call->fault)
                      : NULL;
    if (!cel)
        return CALL_FAULT;
    call_spend_on(game, (Rect){0, 0, area.x + area.width, area.y + area.height}, 2);
    call_spend_on(game, call_canvas_area(canvas), 16);
    stage_spend(game, 100);
    Drawing drawing = drawing_plain(cel, 0, 0);
    bool ok = take_photograph(game, area, call_number_or(call, 2, INFINITY), cel_image(cel),
                              call->fault) &&
              cel_commit(cel, call->fault) && canvas_stamp(canvas, &drawing, call->fault);
    cel_free(cel);
    return call_outcome(ok);
}

/* The name may be a child's own, so whatever a file system would read as more than a name goes. */
static const char *creation_path(Game *game, const char *name, const char *extension,
                                 Error *error) {
    Buffer *path = &game->saves.creation_path;
    if (!game->saves.folder) {
        error_set(error, "this run has no folder for saves");
        return NULL;
    }
    path->size = 0;
    buffer_format(path, "%s/creations", game->saves.folder);
    if (!buffer_check(path, error) || !folder_create(buffer_text(path), error))
        return NULL;
    size_t length =
        text_valid_length((Bytes){(const uint8_t *)name, strnlen(name, LONGEST_FILE_NAME)});
    buffer_append_text(path, length ? "/" : "/_");
    for (size_t i = 0; i < length; i++) {
        uint8_t byte = (uint8_t)name[i];
        buffer_append_byte(path, byte < ' ' || strchr("/\\:*?\"<>|.", byte) ? '_' : byte);
    }
    buffer_format(path, ".%s", extension);
    return buffer_check(path, error) ? buffer_text(path) : NULL;
}

/* A file that cannot be written is no fault of the script's. */
static CallOutcome return_path(Game *game, Call *call, bool written) {
    Error *problem = &game->saves.problem;
    vm_spend(game->vm, WORK_A_FILE);
    if (written) {
        problem->message[0] = 0;
    } else {
        error_prefix(problem, "the file was not saved");
        game->options.log(problem->message);
    }
    return call_return(call, value_string(written ? buffer_text(&game->saves.creation_path) : ""));
}

CallOutcome builtin_save_picture(Game *game, Call *call) {
    const Canvas *canvas = surface_canvas(game, call_receiver(game, call), call->fault);
    const Image *paint = canvas ? canvas_image(canvas) : NULL;
    Image page;
    if (!paint || !image_create(&page, paint->width, paint->height, false, call->fault))
        return CALL_FAULT;
    for (int i = 0; i < page.stride * page.height; i++)
        page.colour[i] = colour_blend(WHITE, paint->colour[i], alpha_weight(paint->alpha[i]));
    const char *path = creation_path(game, call->arguments[1].string, "png", &game->saves.problem);
    bool written = path && screenshot_write(&page, path, &game->saves.problem);
    image_free(&page);
    return return_path(game, call, written);
}

static bool list_notes(Game *game, const Call *call, AudioNote *notes, double *latest) {
    const Value *sounds = &call->arguments[1], *times = sounds + 1, *pitches = sounds + 2;
    if (times->count != sounds->count || pitches->count != sounds->count)
        return error_set(call->fault, "SaveSounds has %u sounds, but %u times and %u pitches",
                         sounds->count, times->count, pitches->count);
    for (uint32_t i = 0; i < sounds->count; i++) {
        notes[i] = (AudioNote){assets_find_sound(game, sounds->items[i].string, call->fault),
                               {.volume = call_number_or(call, 4, 1),
                                .pitch = pitches->items[i].number,
                                .game_time = times->items[i].number}};
        if (!notes[i].effect)
            return false;
        *latest = fmax(*latest, notes[i].options.game_time);
        if (!(notes[i].options.game_time <= AUDIO_LONGEST_NOTES_SECONDS))
            return error_set(call->fault, "SaveSounds takes times of up to %d seconds",
                             AUDIO_LONGEST_NOTES_SECONDS);
    }
    return true;
}

CallOutcome builtin_save_sounds(Game *game, Call *call) {
    size_t count = call->arguments[1].count;
    if (count > AUDIO_MOST_NOTES)
        return call_outcome(error_set(call->fault, "SaveSounds takes up to %d sounds, not %zu",
                                      AUDIO_MOST_NOTES, count));
    AudioNote notes[AUDIO_MOST_NOTES];
    double latest = 0;
    if (!list_notes(game, call, notes, &latest))
        return CALL_FAULT;
    vm_spend(game->vm, (size_t)(latest * WORK_A_SECOND_OF_SOUND));
    const char *path = creation_path(game, call->arguments[0].string, "wav", &game->saves.problem);
    return return_path(game, call,
                       path && audio_write_notes(notes, count, path, &game->saves.problem));
}
