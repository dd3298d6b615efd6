#include "player/report/chart.h"

#include <inttypes.h>
#include <math.h>

enum { WIDTH = 320, HEIGHT = 150, LEFT = 42, RIGHT = 314, TOP = 10, BOTTOM = 122, INSET = 10 };
enum { MOST_DOTS = 28, WEEK = 7 };

typedef struct {
    int64_t tries, correct;
    const RecordDay *earliest;
    double x, y;
} Dot;

void chart_write_date(Buffer *out, const RecordDay *day) {
    static const char *const months[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                         "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    char *rest;
    long year = strtol(day->date, &rest, 10);
    int month = int_clamp((int)strtol(rest + 1, &rest, 10), 1, COUNT_OF(months));
    buffer_format(out, "%ld %s %ld", strtol(rest + 1, NULL, 10), months[month - 1], year);
}

int chart_percent(int64_t correct, int64_t tries) {
    if (correct <= 0 || correct >= tries)
        return correct > 0 ? 100 : 0;
    return int_clamp((int)lround(100.0 * (double)correct / (double)tries), 1, 99);
}

/* A dot is a day or, when there are too many days, a whole number of weeks. */
static int days_for_a_dot(int days) {
    return days <= MOST_DOTS ? 1 : (days + MOST_DOTS * WEEK - 1) / (MOST_DOTS * WEEK) * WEEK;
}

static void place_dots(Dot dots[MOST_DOTS], RecordGroup skill, int first_day, int days) {
    int step = days_for_a_dot(days), last = (days - 1) / step;
    for (const RecordDay *day = skill.first; day != skill.end; day++) {
        int index = (day->day - first_day) / step;
        Dot *dot = &dots[index];
        dot->tries += day->tries;
        dot->correct += day->correct;
        if (!dot->earliest || day->day < dot->earliest->day)
            dot->earliest = day;
        dot->x = LEFT + INSET + (RIGHT - LEFT - 2 * INSET) * (last ? (double)index / last : 0.5);
        dot->y = BOTTOM - (BOTTOM - TOP) * chart_percent(dot->correct, dot->tries) / 100.0;
    }
}

static void write_date_label(Buffer *out, int x, const char *anchor, const RecordDay *day) {
    buffer_format(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">", x, HEIGHT - 4, anchor);
    chart_write_date(out, day);
    buffer_append_text(out, "</text>");
}

static void write_axes(Buffer *out, const GroupTotal *whole) {
    for (int percent = 0; percent <= 100; percent += 50) {
        int y = BOTTOM - (BOTTOM - TOP) * percent / 100;
        buffer_format(out, "<path class=\"grid\" d=\"M%d %dH%d\"/>", LEFT, y, RIGHT);
        buffer_format(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%d%%</text>", LEFT - 6,
                      y + 4, percent);
    }
    if (whole->earliest->day == whole->latest->day) {
        write_date_label(out, (LEFT + RIGHT) / 2, "middle", whole->earliest);
    } else {
        write_date_label(out, LEFT, "start", whole->earliest);
        write_date_label(out, RIGHT, "end", whole->latest);
    }
}

static void write_dot(Buffer *out, const Dot *dot, int step) {
    buffer_format(out, "\n<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\"><title>%s", dot->x, dot->y,
                  fmin(3.5 + sqrt((double)dot->tries) / 3, 7), step > 1 ? "From " : "");
    chart_write_date(out, dot->earliest);
    buffer_format(out, ": %" PRId64 " of %" PRId64 " right</title></circle>", dot->correct,
                  dot->tries);
}

void chart_write(Buffer *out, RecordGroup skill, const GroupTotal *whole) {
    Dot dots[MOST_DOTS] = {0};
    int days = whole->latest->day - whole->earliest->day + 1;
    place_dots(dots, skill, whole->earliest->day, days);

    buffer_format(out, "<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s\">\n", WIDTH,
                  HEIGHT, "The share of right answers over time");
    write_axes(out, whole);
    buffer_append_text(out, "\n<polyline points=\"");
    for (const Dot *dot = dots; dot < dots + MOST_DOTS; dot++)
        if (dot->earliest)
            buffer_format(out, "%.1f,%.1f ", dot->x, dot->y);
    buffer_append_text(out, "\"/>");
    for (const Dot *dot = dots; dot < dots + MOST_DOTS; dot++)
        if (dot->earliest)
            write_dot(out, dot, days_for_a_dot(days));
    buffer_append_text(out, "\n</svg>\n");
}
