#include "player/report/groups.h"

#include <string.h>

RecordGroup group_of_all(const RecordDays *days) {
    return (RecordGroup){days->items, days->count ? days->items + days->count : days->items};
}

static bool belong_together(const RecordDay *a, const RecordDay *b, GroupLevel level) {
    return strcmp(a->child, b->child) == 0 &&
           (level < BY_TITLE || strcmp(a->title, b->title) == 0) &&
           (level < BY_SKILL || strcmp(a->skill, b->skill) == 0) &&
           (level < BY_SCENE || strcmp(a->scene, b->scene) == 0);
}

bool group_take(RecordGroup *rest, GroupLevel level, RecordGroup *group) {
    group->first = rest->first;
    while (rest->first != rest->end && belong_together(group->first, rest->first, level))
        rest->first++;
    group->end = rest->first;
    return group->first != group->end;
}

GroupTotal group_total(RecordGroup group) {
    GroupTotal total = {.earliest = group.first, .latest = group.first};
    for (const RecordDay *day = group.first; day != group.end; day++) {
        total.tries += day->tries;
        total.correct += day->correct;
        if (day->day < total.earliest->day)
            total.earliest = day;
        if (day->day > total.latest->day)
            total.latest = day;
    }
    return total;
}
