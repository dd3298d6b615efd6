/* Warns of things that a small child could not press: too small, on top of one another, or off
 * the stage. It sees objects where the scene file puts them. */
#include "sam/build/state.h"

#include <math.h>

enum { SMALLEST_TARGET = 64, FARTHEST = 1 << 24 };

typedef struct {
    double x, y, scale, mirror, parallax;
    bool is_visible;
} Pose;

typedef struct {
    const Object *object, *root;
    Rect box;
    double parallax;
} Target;

static double number_or(const Object *object, FieldId field, double otherwise) {
    return object->fields[field].kind == VALUE_NONE ? otherwise : object->fields[field].number;
}

static bool flag_or(const Object *object, FieldId field, bool otherwise) {
    return object->fields[field].kind == VALUE_NONE ? otherwise : object->fields[field].boolean;
}

static bool has_box(const Object *object) {
    return object->fields[FIELD_WIDTH].kind && object->fields[FIELD_HEIGHT].kind;
}

static bool is_target(const Object *object) {
    const bool *handles = object->script ? object->script->facts->handles : NULL;
    bool listens = handles && (handles[EVENT_CLICK] || handles[EVENT_RELEASE] ||
                               handles[EVENT_DRAG] || handles[EVENT_DROP]);
    bool is_hot_spot = has_box(object) && !object->fields[FIELD_SPRITE].kind &&
                       !object->fields[FIELD_TEXT].kind && !flag_or(object, FIELD_SOLID, false);
    return flag_or(object, FIELD_TOUCHABLE,
                   listens || is_hot_spot || flag_or(object, FIELD_DRAGGABLE, false));
}

/* Leaves `*object` as the outermost parent. */
static Pose find_pose(const Scene *scene, const Object **object) {
    Pose pose = {.scale = 1, .mirror = 1, .is_visible = true};
    for (;;) {
        const Object *at = *object;
        double scale = number_or(at, FIELD_SCALE, 1),
               mirror = flag_or(at, FIELD_FLIP, false) ? -1 : 1;
        pose = (Pose){number_or(at, FIELD_X, 0) + pose.x * scale * mirror,
                      number_or(at, FIELD_Y, 0) + pose.y * scale,
                      pose.scale * scale,
                      pose.mirror * mirror,
                      number_or(at, FIELD_PARALLAX, 1),
                      pose.is_visible && flag_or(at, FIELD_VISIBLE, true)};
        if (!at->fields[FIELD_PARENT].object)
            return pose;
        *object = &scene->objects.items[at->fields[FIELD_PARENT].object - 1];
    }
}

static int pixels(double number) {
    return (int)lround(double_clamp(number, -FARTHEST, FARTHEST));
}

/* A box that was set is touchable all over; a picture, only where it shows. */
static bool find_box(const Build *build, const Object *object, Pose pose, Rect *box) {
    const PictureFacts *picture = object_picture(build, object);
    if (!picture && !has_box(object))
        return false;
    double width = number_or(object, FIELD_WIDTH, picture ? picture->width : 0);
    double height = number_or(object, FIELD_HEIGHT, picture ? picture->height : 0);
    if (picture && !object->fields[FIELD_WIDTH].kind && !object->fields[FIELD_HEIGHT].kind) {
        Rect shown = picture->bounds;
        pose.x += (shown.x + (shown.width - width) / 2) * pose.scale * pose.mirror;
        pose.y += (shown.y + (shown.height - height) / 2) * pose.scale;
        width = shown.width;
        height = shown.height;
    }
    width *= fabs(pose.scale);
    height *= fabs(pose.scale);
    *box = (Rect){pixels(pose.x - width / 2), pixels(pose.y - height / 2), pixels(width),
                  pixels(height)};
    return true;
}

static void check_size(Build *build, const Target *target) {
    const ObjectDocument *document = target->object->document;
    if (int_min(target->box.width, target->box.height) < SMALLEST_TARGET)
        problems_warning(&build->problems, document->place,
                         "'%s' is too small for a child to hit: %d by %d pixels, and a target "
                         "needs %d. Draw it larger, or give it a larger width and height",
                         document->written_name, target->box.width, target->box.height,
                         SMALLEST_TARGET);
}

static void check_place(Build *build, const Scene *scene, const Target *target) {
    const TitleFacts *title = &build->project.settings.facts;
    Rect world = {0, 0, title->stage_width, title->stage_height};
    Rect extent = scene_extent(build, scene);
    world.width += int_max(0, pixels((extent.width - world.width) * target->parallax));
    world.height += int_max(0, pixels((extent.height - world.height) * target->parallax));
    Rect box = target->box, within = rect_intersection(box, world);
    if (within.width < int_min(box.width, SMALLEST_TARGET) ||
        within.height < int_min(box.height, SMALLEST_TARGET))
        problems_warning(&build->problems, target->object->document->place,
                         "'%s' lies %soff the stage. Move it to within %d by %d, or hide it with "
                         "'visible = false' until a script brings it on",
                         target->object->document->written_name,
                         rect_is_empty(within) ? "" : "partly ", world.width, world.height);
}

/* Parts of one thing, and things that scroll past one another, are meant to overlap. */
static void check_overlap(Build *build, const Target *targets, size_t index) {
    const Target *target = &targets[index];
    for (size_t i = 0; i < index; i++) {
        const Target *other = &targets[i];
        Rect shared = rect_intersection(target->box, other->box);
        if (rect_is_empty(shared) || other->root == target->root ||
            other->parallax != target->parallax)
            continue;
        problems_warning(&build->problems, target->object->document->place,
                         "'%s' overlaps '%s' by %d by %d pixels, so a child may hit the wrong one. "
                         "Move them apart",
                         target->object->document->written_name,
                         other->object->document->written_name, shared.width, shared.height);
        return;
    }
}

void lint_targets(Build *build, const Scene *scene) {
    Target *shown = ARENA_NEW(&build->arena, Target, scene->objects.count);
    size_t count = 0;
    for (size_t i = 0; i < scene->objects.count; i++) {
        const Object *object = &scene->objects.items[i];
        Target target = {.object = object, .root = object};
        if (!is_target(object))
            continue;
        Pose pose = find_pose(scene, &target.root);
        target.parallax = pose.parallax;
        if (!find_box(build, object, pose, &target.box))
            continue;
        check_size(build, &target);
        if (!pose.is_visible)
            continue;
        shown[count] = target;
        check_place(build, scene, &target);
        check_overlap(build, shown, count++);
    }
}
