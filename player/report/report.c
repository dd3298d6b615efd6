#include "player/report/report.h"

#include "common/text.h"
#include "player/report/groups.h"
#include "player/report/page.h"

#include <inttypes.h>
#include <jansson.h>
#include <string.h>

static void write_json(Buffer *out, const RecordDays *days) {
    json_t *rows = json_array();
    RecordGroup rest = group_of_all(days), group;
    while (group_take(&rest, BY_SCENE, &group)) {
        const RecordDay *row = group.first;
        GroupTotal total = group_total(group);
        json_t *object = json_pack("{ss ss ss ss sI sI}", "child", row->child, "title", row->title,
                                   "scene", row->scene, "skill", row->skill, "tries",
                                   (json_int_t)total.tries, "correct", (json_int_t)total.correct);
        out->failed |= json_array_append_new(rows, object) != 0;
    }
    char *text = json_dumps(rows, JSON_INDENT(2));
    out->failed |= !text;
    buffer_format(out, "%s\n", text ? text : "");
    free(text);
    json_decref(rows);
}

/* A spreadsheet takes a cell for a formula by its first character, quoted or not, unless an
 * apostrophe goes before. Some split cells at semicolons or tabs, so those are quoted too. */
static void write_cell(Buffer *out, const char *text) {
    char first = text[strspn(text, " \t\r\n")];
    bool is_quoted = strpbrk(text, ",;\"\t\r\n") != NULL;
    buffer_append_text(out, is_quoted ? "\"" : "");
    if (first && strchr("=+-@", first))
        buffer_append_byte(out, '\'');
    for (; *text; text++) {
        if (*text == '"')
            buffer_append_byte(out, '"');
        buffer_append_byte(out, (uint8_t)*text);
    }
    buffer_append_text(out, is_quoted ? "\"," : ",");
}

static void write_csv(Buffer *out, const RecordDays *days) {
    buffer_append_text(out, "child,title,scene,skill,tries,correct\n");
    RecordGroup rest = group_of_all(days), group;
    while (group_take(&rest, BY_SCENE, &group)) {
        write_cell(out, group.first->child);
        write_cell(out, group.first->title);
        write_cell(out, group.first->scene);
        write_cell(out, group.first->skill);
        GroupTotal total = group_total(group);
        buffer_format(out, "%" PRId64 ",%" PRId64 "\n", total.tries, total.correct);
    }
}

const ReportFormat *report_format_find(const char *name, Error *error) {
    /* Without a byte order mark, some spreadsheets garble accented names. */
    static const ReportFormat formats[] = {
        {"html", page_write, ""}, {"csv", write_csv, BYTE_ORDER_MARK}, {"json", write_json, ""}};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (text_same_word(name, formats[i].name))
            return &formats[i];
    error_set(error, "a report's format is html, csv or json, not '%s'", name);
    return NULL;
}

bool report_write(Buffer *out, const ReportFormat *format, const char *folder, Error *error) {
    Arena arena = {0};
    RecordDays days;
    bool ok = records_read(folder, &arena, &days, error);
    if (ok)
        format->write(out, &days);
    arena_free(&arena);
    return ok && buffer_check(out, error);
}
