#include "sam/project/po_call.h"

#include <limits.h>
#include <string.h>

/* po_file_free leaves each message's context and file names allocated. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
const char *__lsan_default_suppressions(void) {
    return "leak:libgettextpo_xmalloc";
}
#endif

enum { MOST_ERRORS = 20 };

typedef struct {
    const char *path;
    Problems *problems;
    int error_count;
    jmp_buf on_fatal;
} Call;

static _Thread_local Call call;

static void report(int severity, size_t line, const char *text) {
    if (severity == PO_SEVERITY_WARNING)
        return;
    if (call.error_count++ < MOST_ERRORS)
        problems_error(call.problems, (Place){call.path, line < INT_MAX ? (int)line : 0}, "%s",
                       strcmp(text, "syntax error") == 0
                           ? "this cannot be read. An entry is a line msgid \"id\" and then a line "
                             "msgstr \"words\", with straight quotes"
                           : text);
    if (severity == PO_SEVERITY_FATAL_ERROR)
        longjmp(call.on_fatal, 1);
}

static void on_error(int severity, po_message_t message, const char *path, size_t line,
                     size_t column, int is_multiline, const char *text) {
    (void)message, (void)path, (void)column, (void)is_multiline;
    report(severity, line, text);
}

static void on_error_pair(int severity, po_message_t message, const char *path, size_t line,
                          size_t column, int is_multiline, const char *text,
                          po_message_t other_message, const char *other_path, size_t other_line,
                          size_t other_column, int other_is_multiline, const char *other_text) {
    (void)message, (void)path, (void)column, (void)is_multiline, (void)other_path;
    (void)other_line, (void)other_column, (void)other_is_multiline, (void)other_text;
    report(severity, line,
           other_message ? arena_format(call.problems->arena, "%s: '%s' is also above this line",
                                        text, po_message_msgid(other_message))
                         : text);
}

static const struct po_xerror_handler handler = {on_error, on_error_pair};

po_file_t po_call_read(const char *path, const char *shown_path, Problems *problems) {
    call = (Call){.path = shown_path, .problems = problems};
    if (setjmp(call.on_fatal))
        return NULL;
    po_file_t file = po_file_read(path, &handler);
    if (!file)
        report(PO_SEVERITY_ERROR, 0, "cannot read it");
    else if (call.error_count)
        po_file_free(file);
    return call.error_count ? NULL : file;
}

bool po_call_write(po_file_t file, const char *path, const char *shown_path, Problems *problems) {
    call = (Call){.path = shown_path, .problems = problems};
    if (setjmp(call.on_fatal))
        return false;
    po_file_write(file, path, &handler);
    return call.error_count == 0;
}
