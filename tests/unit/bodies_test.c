/* No speed or frame rate passes a wall. Each round shuts bodies in a room, whose walls are one tile
 * or a hair thick, and checks after every frame that they are still there. */
#include "player/game/world/bodies.h"

#include "tests/support/tile_maps.h"
#include "tests/support/unit.h"

enum { ROUNDS = 200, FRAMES = 40, SIDE_IN_CELLS = 12, MOST_BODIES = 8 };
#define HAIR 0.02

typedef struct {
    Random random;
    TestMap map;
    Box room;
    Bodies bodies;
    int round;
    bool has_gravity; /* with which bodies ride on one another */
} World;

static Body *add(World *world, Body body) {
    /* So that pointers to bodies last. */
    assert_true(ARRAY_RESERVE(&world->bodies.all, 100));
    world->bodies.all.items[world->bodies.all.count] = body;
    return &world->bodies.all.items[world->bodies.all.count++];
}

static Body *add_wall(World *world, Box box) {
    return add(world, (Body){.box = box, .is_wall = true});
}

static bool chance(World *world, int one_in) {
    return random_between(&world->random, 1, one_in) == 1;
}

/* Every order of magnitude is as likely as the next. */
static double any_size(World *world, double least, double most) {
    return least * pow(most / least, random_fraction(&world->random));
}

static bool has_walls_of_tiles(const World *world) {
    return world->round % 2 == 0;
}

static void build_room(World *world) {
    TestMap *map = &world->map;
    world->bodies.all.count = 0;
    world->has_gravity = chance(world, 2);
    test_map_begin(map, SIDE_IN_CELLS, SIDE_IN_CELLS, random_between(&world->random, 4, 64),
                   &world->random);
    add_wall(world, tile_grid_box(&map->grid))->grid = map->grid;
    Box room = world->room = box_grown(tile_grid_box(&map->grid), -map->map.size, -map->map.size);
    if (!has_walls_of_tiles(world)) {
        Box outer = box_grown(room, HAIR, HAIR);
        add_wall(world, (Box){outer.left, outer.top, room.left, outer.bottom});
        add_wall(world, (Box){room.right, outer.top, outer.right, outer.bottom});
        add_wall(world, (Box){outer.left, outer.top, outer.right, room.top});
        add_wall(world, (Box){outer.left, room.bottom, outer.right, outer.bottom});
        return;
    }
    for (int i = 0; i < SIDE_IN_CELLS; i++)
        for (int edge = 0; edge < SIDE_IN_CELLS; edge += SIDE_IN_CELLS - 1) {
            test_map_set(map, (Cell){i, edge}, TILE_WALL);
            test_map_set(map, (Cell){edge, i}, TILE_FENCE);
        }
}

static bool is_in_a_tile(const TileGrid *grid, Box box) {
    for (Cell cell = {0, 0}; cell.row < grid->map->rows; cell.row++)
        for (cell.column = 0; cell.column < grid->map->columns; cell.column++)
            if (tile_map_cell_is(grid->map, cell, TILES_SOLID) &&
                box_is_inside(box, tile_grid_cell_box(grid, cell)))
                return true;
    return false;
}

static bool is_in_something(const World *world, const Body *body, bool bodies_too) {
    for (size_t i = 0; i < world->bodies.all.count; i++) {
        const Body *other = &world->bodies.all.items[i];
        if (other != body && !other->one_way && (other->is_wall || bodies_too) &&
            (other->grid.map ? is_in_a_tile(&other->grid, body->box)
                             : box_is_inside(body->box, other->box)))
            return true;
    }
    return false;
}

/* Some are exactly a cell wide and lie on the grid, where seams and corners are met squarely. */
static Box any_box(World *world, Box area) {
    double size = world->map.map.size;
    Point middle = random_point_in(&world->random, box_grown(area, -size / 2, -size / 2));
    Box cell = tile_grid_cell_box(&world->map.grid, tile_grid_cell_at(&world->map.grid, middle));
    if (chance(world, 4) && box_contains(area, cell))
        return cell;
    double half_width = any_size(world, HAIR, size) / 2;
    return box_grown((Box){middle.x, middle.y, middle.x, middle.y}, half_width,
                     random_within(&world->random, HAIR, size) / 2);
}

static void add_bodies(World *world, Box area, int most) {
    for (int left = random_between(&world->random, 1, most); left > 0;) {
        Body body = {.box = any_box(world, area)};
        body.mass = any_size(world, 1e-3, 1e3);
        body.bounce = random_between(&world->random, 0, 2) / 2.0;
        body.gravity = world->has_gravity ? 900 : 0;
        if (!is_in_something(world, &body, true)) {
            add(world, body);
            left--;
        }
    }
}

static Point any_speed(World *world) {
    double degrees = chance(world, 2) ? 45 * random_between(&world->random, 0, 7)
                                      : random_within(&world->random, 0, 360);
    return point_heading(degrees, any_size(world, 1, chance(world, 2) ? 1e4 : 1e9));
}

static void kick_bodies(World *world) {
    for (size_t i = 0; i < world->bodies.all.count; i++)
        if (!world->bodies.all.items[i].is_wall && chance(world, 3))
            world->bodies.all.items[i].speed = any_speed(world);
}

static void step(World *world) {
    assert_true(bodies_step(&world->bodies, 1 / any_size(world, 1, 1000)));
}

static void assert_within(const World *world, Box area, Box box) {
    if (!box_contains(box_grown(area, SWEEP_TOUCH, SWEEP_TOUCH), box))
        fail_msg("in round %d, %g, %g to %g, %g has left %g, %g to %g, %g", world->round, box.left,
                 box.top, box.right, box.bottom, area.left, area.top, area.right, area.bottom);
}

static void assert_all_within(const World *world, Box area) {
    for (size_t i = 0; i < world->bodies.all.count; i++)
        if (!world->bodies.all.items[i].is_wall)
            assert_within(world, area, world->bodies.all.items[i].box);
}

static void play_rounds(void (*play_round)(World *world)) {
    World world = {.random = {10}};
    for (; world.round < ROUNDS; world.round++) {
        build_room(&world);
        play_round(&world);
    }
    bodies_free(&world.bodies);
}

static void play_among_obstacles(World *world) {
    for (int i = 0; i < 8; i++) {
        test_map_set(&world->map, test_map_any_cell(&world->map, &world->random), TILE_WALL);
        add_wall(world, any_box(world, world->room))->one_way = chance(world, 3);
    }
    add_bodies(world, world->room, MOST_BODIES);
    for (int frame = 0; frame < FRAMES; frame++) {
        kick_bodies(world);
        step(world);
        assert_all_within(world, world->room);
        for (size_t i = 0; i < world->bodies.all.count; i++)
            assert_false(!world->bodies.all.items[i].is_wall &&
                         is_in_something(world, &world->bodies.all.items[i], !world->has_gravity));
    }
}

static void no_body_enters_a_wall_or_another_body(void **state) {
    (void)state;
    play_rounds(play_among_obstacles);
}

/* A row of crates, more than can be pushed as one, is rammed into the far wall. */
static void play_with_a_row(World *world) {
    int count = random_between(&world->random, 2, 50);
    Box room = world->room;
    double width = (room.right - room.left) / (count + 2);
    Box box = {room.left, room.bottom - width, room.left + width, room.bottom};
    Body *row = world->bodies.all.items + world->bodies.all.count;
    for (int i = 0; i < count; i++)
        add(world, (Body){.box = box_moved(box, (Point){i * width, 0}),
                          .mass = any_size(world, 1e-3, 1e3)});
    for (int frame = 0; frame < FRAMES; frame++) {
        row[0].speed.x = any_size(world, 1, 1e9);
        step(world);
        assert_all_within(world, room);
        for (int i = 1; i < count; i++)
            assert_true(row[i - 1].box.right <= row[i].box.left + SWEEP_TOUCH);
    }
}

static void a_pushed_row_keeps_its_order_and_stops_at_the_wall(void **state) {
    (void)state;
    play_rounds(play_with_a_row);
}

/* A wall right across the room, which goes at once to anywhere up to `reach` of the way over. */
static void play_with_a_piston(World *world, double reach, int most_bodies) {
    Box room = world->room;
    bool is_level = chance(world, 2);
    Body *piston = add_wall(world, room);
    double *face = is_level ? &piston->box.right : &piston->box.bottom;
    double start = is_level ? room.left : room.top;
    *face = start + HAIR;
    add_bodies(world, room, most_bodies);
    for (int frame = 0; frame < FRAMES; frame++) {
        double by = start + HAIR +
                    random_within(&world->random, 0, reach) * (room.right - room.left) - *face;
        piston->travel = is_level ? (Point){by, 0} : (Point){0, by};
        kick_bodies(world);
        step(world);
        Box ahead = room;
        if (reach < 1)
            *(is_level ? &ahead.left : &ahead.top) = *face;
        assert_all_within(world, ahead);
    }
}

static void play_with_room_to_spare(World *world) {
    play_with_a_piston(world, 0.55, 4);
}

static void a_moving_wall_keeps_bodies_ahead_of_it(void **state) {
    (void)state;
    play_rounds(play_with_room_to_spare);
}

static void play_with_no_room(World *world) {
    play_with_a_piston(world, 1.2, MOST_BODIES);
}

static void a_moving_wall_never_squeezes_a_body_through_another(void **state) {
    (void)state;
    play_rounds(play_with_no_room);
}

/* As when an animation changes, or a thing turns or swells: by and by it outgrows the room. */
static void play_while_growing(World *world) {
    add_bodies(world, world->room, 1);
    Body *body = &world->bodies.all.items[world->bodies.all.count - 1];
    for (int frame = 0; frame < FRAMES; frame++) {
        double growth = random_within(&world->random, 0, 0.4) * world->map.map.size;
        body->box = box_grown(body->box, growth, growth);
        body->speed = any_speed(world);
        step(world);
        Point middle = box_centre(body->box);
        Point size = box_size(body->box);
        bool fits = has_walls_of_tiles(world) && fmax(size.x, size.y) < box_size(world->room).x;
        assert_within(world, world->room,
                      fits ? body->box : (Box){middle.x, middle.y, middle.x, middle.y});
    }
}

static void a_body_that_grows_against_a_wall_stays_on_its_side(void **state) {
    (void)state;
    play_rounds(play_while_growing);
}

/* A ledge right across the room, of tiles, or else an object that rises and falls. */
static void play_with_a_ledge(World *world) {
    Box room = world->room, above = room, below = room;
    Cell cell = {1, SIDE_IN_CELLS / 2};
    double level = above.bottom = below.top = tile_grid_cell_box(&world->map.grid, cell).top;
    add_bodies(world, below, 1);
    Body *body = &world->bodies.all.items[world->bodies.all.count - 1], *lift = NULL;
    if (chance(world, 2))
        (lift = add_wall(world, (Box){room.left, level, room.right, level + HAIR}))->one_way = true;
    for (; !lift && cell.column < SIDE_IN_CELLS - 1; cell.column++)
        test_map_set(&world->map, cell, TILE_LEDGE);
    body->bounce = 0;
    body->speed = (Point){0, -1e7};
    for (int frame = 0; frame < FRAMES; frame++) {
        step(world);
        above.bottom = lift ? lift->box.top : level;
        assert_within(world, above, body->box);
        kick_bodies(world);
        if (lift)
            lift->travel.y =
                level + random_within(&world->random, -3, 3) * world->map.map.size - lift->box.top;
    }
}

static void a_ledge_lets_a_body_up_and_never_down(void **state) {
    (void)state;
    play_rounds(play_with_a_ledge);
}

/* Leaning on a wall of tiles, it still goes the whole way along it. */
static void play_along_a_wall(World *world) {
    Box room = world->room;
    Point along = side_direction((Side)random_between(&world->random, 0, SIDE_COUNT - 1));
    Point against = point_times((Point){along.y, along.x}, chance(world, 2) ? 1 : -1);
    add_bodies(world, room, 1);
    Body *body = &world->bodies.all.items[world->bodies.all.count - 1];
    body->bounce = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        body->speed = point_plus(point_times(along, room.right - room.left),
                                 point_times(against, any_size(world, 1e3, 1e9)));
        assert_true(bodies_step(&world->bodies, 1.0 / FRAMES));
    }
    assert_false(box_contains(room, box_moved(body->box, point_times(along, HAIR))));
}

static void no_seam_catches_what_slides_by(void **state) {
    (void)state;
    play_rounds(play_along_a_wall);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_body_enters_a_wall_or_another_body),
        cmocka_unit_test(a_pushed_row_keeps_its_order_and_stops_at_the_wall),
        cmocka_unit_test(a_moving_wall_keeps_bodies_ahead_of_it),
        cmocka_unit_test(a_moving_wall_never_squeezes_a_body_through_another),
        cmocka_unit_test(a_body_that_grows_against_a_wall_stays_on_its_side),
        cmocka_unit_test(a_ledge_lets_a_body_up_and_never_down),
        cmocka_unit_test(no_seam_catches_what_slides_by),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
