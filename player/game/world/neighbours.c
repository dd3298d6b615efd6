#include "player/game/world/neighbours.h"

/* A body at rest on a floor still touches it, and so meets it once, not again and again. */
#define SKIN 0.01
/* Room for a nudge or a ride. What goes outside its reach is tested against every wall. */
#define SLACK 2

/* A body may bounce, so it reaches as far backwards as forwards. */
static Box reach_of(const Body *body, double seconds) {
    if (body->is_wall)
        return box_grown(box_swept(body->box, body->travel), SKIN, SKIN);
    return box_grown(body->box, within_reach(fabs(body->speed.x) * seconds) + SLACK,
                     within_reach(fabs(body->speed.y) * seconds) + SLACK);
}

static void drop_kin(Bodies *bodies) {
    size_t kept = 0;
    for (size_t i = 0; i < bodies->search.pairs.count; i++) {
        BoxPair pair = bodies->search.pairs.items[i];
        if (!bodies_are_kin(bodies, &bodies->all.items[pair.first],
                            &bodies->all.items[pair.second]))
            bodies->search.pairs.items[kept++] = pair;
    }
    bodies->search.pairs.count = kept;
}

static void add_neighbour(Bodies *bodies, uint32_t index, uint32_t neighbour) {
    Body *body = &bodies->all.items[index];
    bodies->neighbours.items[body->first_neighbour + body->neighbour_count++] = neighbour;
}

static bool list_neighbours(Bodies *bodies) {
    const BoxPair *pairs = bodies->search.pairs.items;
    size_t pair_count = bodies->search.pairs.count;
    if (!ARRAY_RESERVE(&bodies->neighbours, 2 * pair_count))
        return false;
    for (size_t i = 0; i < pair_count; i++) {
        bodies->all.items[pairs[i].first].neighbour_count++;
        bodies->all.items[pairs[i].second].neighbour_count++;
    }
    uint32_t next = 0;
    for (size_t i = 0; i < bodies->all.count; i++) {
        Body *body = &bodies->all.items[i];
        body->first_neighbour = next;
        next += body->neighbour_count;
        body->neighbour_count = 0;
    }
    for (size_t i = 0; i < pair_count; i++) {
        add_neighbour(bodies, pairs[i].first, pairs[i].second);
        add_neighbour(bodies, pairs[i].second, pairs[i].first);
    }
    return true;
}

bool neighbours_find(Bodies *bodies) {
    size_t count = bodies->all.count;
    if (!ARRAY_RESERVE(&bodies->reaches, count) || !ARRAY_RESERVE(&bodies->walls, count))
        return false;
    bodies->walls.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        Body *body = &bodies->all.items[i];
        body->neighbour_count = 0;
        bodies->reaches.items[i] = reach_of(body, bodies->seconds);
        if (body->is_wall && !body->ghost)
            bodies->walls.items[bodies->walls.count++] = i;
    }
    if (!broad_phase_search(&bodies->search, bodies->reaches.items, count))
        return false;
    /* With pairs left out no reach can be trusted, and the walls must still hold. */
    if (bodies->search.pairs.count >= BROAD_PHASE_MAX_PAIRS)
        for (size_t i = 0; i < count; i++)
            bodies->reaches.items[i] = (Box){0};
    drop_kin(bodies);
    return list_neighbours(bodies);
}

void meetings_note(Bodies *bodies, const Body *body, const Body *other, Side side) {
    uint32_t a = (uint32_t)(body - bodies->all.items), b = (uint32_t)(other - bodies->all.items);
    Meeting meeting = {a < b ? a : b, a < b ? b : a, other->grid.map ? side : 0};
    bodies->out_of_memory |= !ARRAY_PUSH(&bodies->meetings, meeting);
}

static int compare_meetings(const void *a, const void *b) {
    const Meeting *x = a, *y = b;
    if (x->first != y->first)
        return x->first < y->first ? -1 : 1;
    if (x->second != y->second)
        return x->second < y->second ? -1 : 1;
    return (int)x->side - (int)y->side;
}

void meetings_finish(Bodies *bodies) {
    bool in_order = bodies->meetings.count == 0;
    for (size_t i = 0; i < bodies->search.pairs.count; i++) {
        const Body *first = &bodies->all.items[bodies->search.pairs.items[i].first];
        const Body *second = &bodies->all.items[bodies->search.pairs.items[i].second];
        if (!first->grid.map && !second->grid.map &&
            boxes_overlap(box_grown(first->box, 2 * SKIN, 2 * SKIN), second->box))
            meetings_note(bodies, first, second, 0);
    }
    if (!in_order)
        bodies->meetings.count = array_sort_unique(bodies->meetings.items, bodies->meetings.count,
                                                   sizeof(Meeting), compare_meetings);
}
