#include "player/report/page.h"

#include "player/report/chart.h"

#include <inttypes.h>
#include <string.h>

static const char head[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\""
    " content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
    "<title>Tumblebrick progress report</title>\n<style>\n"
    "body { margin: 0 auto; padding: 1.5rem; max-width: 66rem; background: #fbf8f1; color: #25303b;"
    " font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere }\n"
    "h1, h2, h3, h4, p { margin: 0 }\n"
    "h1 { font-size: 1.9rem }\n"
    "h2 { margin-top: 2.5rem; padding-top: 0.8rem; border-top: 4px solid #f0b429; font-size: "
    "1.6rem }\n"
    "h3 { margin: 1rem 0 0.5rem; font-size: 1.05rem }\n"
    "h4 { font-size: 1.05rem }\n"
    "header p { max-width: 44rem; margin-top: 0.4rem }\n"
    "nav { margin-top: 0.8rem }\n"
    "nav a { display: inline-block; margin: 0.2rem 0; padding: 0.15rem 0.8rem; border-radius: 1rem;"
    " background: #e1edf8; color: #14538a; text-decoration: none }\n"
    ".quiet { color: #5a6672; font-size: 0.9rem }\n"
    ".skills { display: grid; gap: 1rem;"
    " grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr)) }\n"
    "article { display: flex; flex-direction: column; padding: 0.9rem 1rem; background: #fff;"
    " border: 1px solid #e4dfd3; border-radius: 0.8rem; break-inside: avoid }\n"
    ".score { margin: auto 0 0.3rem; padding-top: 0.3rem }\n"
    ".score strong { font-size: 1.4rem; color: #14538a }\n"
    "svg text { font-size: 12px; fill: #5a6672 }\n"
    ".grid { stroke: #e4dfd3 }\n"
    "polyline { fill: none; stroke: #7fb2e0; stroke-width: 2; stroke-linejoin: round }\n"
    "circle { fill: #1c6db5; stroke: #fff }\n"
    "@media print { body { background: none; padding: 0 } nav { display: none }"
    " section + section { break-before: page } }\n"
    "</style>\n</head>\n<body>\n<header>\n<h1>Progress report</h1>\n";

static const char introduction[] =
    "<p>Each chart shows how often an answer was right. A dot is a day of play, or a week or more "
    "over a long time; a larger dot stands for more answers.</p>\n"
    "<p class=\"quiet\">This is a record of practice, not a test. Games can get harder as a child "
    "does well, so a dip may mean a new level.</p>\n";

/* <bdi> keeps a right-to-left name from reordering the words around it. */
static void write_text(Buffer *out, const char *text) {
    buffer_append_text(out, "<bdi>");
    for (; *text; text++) {
        switch (*text) {
        case '<': buffer_append_text(out, "&lt;"); break;
        case '>': buffer_append_text(out, "&gt;"); break;
        case '&': buffer_append_text(out, "&amp;"); break;
        case '"': buffer_append_text(out, "&quot;"); break;
        default: buffer_append_byte(out, (uint8_t)*text);
        }
    }
    buffer_append_text(out, "</bdi>");
}

static void write_child_name(Buffer *out, RecordGroup child) {
    write_text(out, *child.first->child ? child.first->child : "Nobody signed in");
}

static void write_skill(Buffer *out, RecordGroup skill, const GroupTotal *whole) {
    GroupTotal total = group_total(skill);
    const RecordDay *latest = total.latest;
    buffer_append_text(out, "<article>\n<h4>");
    write_text(out, *latest->skill_name ? latest->skill_name : latest->skill);
    buffer_append_text(out, "</h4>\n<p class=\"quiet\">");
    if (*latest->skill_name)
        write_text(out, latest->skill);
    RecordGroup rest = skill, scene;
    while (group_take(&rest, BY_SCENE, &scene)) {
        buffer_append_text(out, scene.first == skill.first ? " in " : ", ");
        write_text(out, scene.first->scene);
    }
    buffer_format(out,
                  "</p>\n<p class=\"score\"><strong>%d%%</strong> right: %" PRId64 " of %" PRId64
                  "</p>\n",
                  chart_percent(total.correct, total.tries), total.correct, total.tries);
    chart_write(out, skill, whole);
    buffer_append_text(out, "</article>\n");
}

static void write_summary(Buffer *out, const GroupTotal *total) {
    bool is_one_day = total->earliest->day == total->latest->day;
    buffer_format(out, "<p class=\"quiet\">%" PRId64 " %s %s ", total->tries,
                  total->tries == 1 ? "answer" : "answers", is_one_day ? "on" : "from");
    chart_write_date(out, total->earliest);
    if (!is_one_day) {
        buffer_append_text(out, " to ");
        chart_write_date(out, total->latest);
    }
    buffer_append_text(out, "</p>\n");
}

static void write_child(Buffer *out, RecordGroup child, int number) {
    GroupTotal whole = group_total(child);
    buffer_format(out, "<section id=\"child-%d\">\n<h2>", number);
    write_child_name(out, child);
    buffer_append_text(out, "</h2>\n");
    write_summary(out, &whole);
    RecordGroup title, skill;
    while (group_take(&child, BY_TITLE, &title)) {
        buffer_append_text(out, "<h3>");
        write_text(out, group_total(title).latest->title_name);
        buffer_append_text(out, "</h3>\n<div class=\"skills\">\n");
        while (group_take(&title, BY_SKILL, &skill))
            write_skill(out, skill, &whole);
        buffer_append_text(out, "</div>\n");
    }
    buffer_append_text(out, "</section>\n");
}

static void write_contents(Buffer *out, RecordGroup all) {
    if (strcmp(all.first->child, all.end[-1].child) == 0)
        return;
    RecordGroup child;
    buffer_append_text(out, "<nav>\n");
    for (int number = 1; group_take(&all, BY_CHILD, &child); number++) {
        buffer_format(out, "<a href=\"#child-%d\">", number);
        write_child_name(out, child);
        buffer_append_text(out, "</a>\n");
    }
    buffer_append_text(out, "</nav>\n");
}

void page_write(Buffer *out, const RecordDays *days) {
    RecordGroup all = group_of_all(days), child;
    buffer_append_text(out, head);
    buffer_append_text(out, days->count ? introduction : "<p>No answers are recorded yet.</p>\n");
    if (days->count)
        write_contents(out, all);
    buffer_append_text(out, "</header>\n");
    for (int number = 1; group_take(&all, BY_CHILD, &child); number++)
        write_child(out, child, number);
    buffer_append_text(out, "</body>\n</html>\n");
}
