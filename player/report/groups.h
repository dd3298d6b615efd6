/* Runs of neighbouring records, for the reports to add up. A group borrows its days. */
#pragma once

#include "player/system/records.h"

typedef struct {
    const RecordDay *first, *end;
} RecordGroup;

/* A group's days have the same child, and the same of everything else down to its level. */
typedef enum { BY_CHILD, BY_TITLE, BY_SKILL, BY_SCENE } GroupLevel;

RecordGroup group_of_all(const RecordDays *days);
/* Takes the next group off the front of `rest`. False when there are no more. */
bool group_take(RecordGroup *rest, GroupLevel level, RecordGroup *group);

typedef struct {
    int64_t tries, correct;
    const RecordDay *earliest, *latest;
} GroupTotal;

/* The group is not empty. */
GroupTotal group_total(RecordGroup group);
