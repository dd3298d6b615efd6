#include "common/text.h"
#include "noggin/vm/collections.h"
#include "noggin/vm/core.h"
#include "noggin/vm/numbers.h"
#include "noggin/vm/strings.h"

#include <utf8proc.h>

enum { MOST_DECIMALS = 20, CAPITAL_SIGMA = 0x3A3, FINAL_SIGMA = 0x3C2, MOST_FOLDED = 4 };

static bool give(CoreCall *call, String *string) {
    call->result.string = string;
    return string != NULL;
}

bool core_text_length(Vm *vm, CoreCall *call) {
    (void)vm;
    call->result.number = call->arguments[0].string->length;
    return true;
}

/* The compiler has already turned a printable argument into a string. */
bool core_str(Vm *vm, CoreCall *call) {
    (void)vm;
    return give(call, call->arguments[0].string);
}

/* The code point at `*at`, which moves on; or 0 at the end. */
static int32_t next_point(const String *string, size_t *at) {
    int32_t point = 0;
    if (*at < string->size)
        *at += (size_t)utf8proc_iterate((const uint8_t *)string->bytes + *at,
                                        (utf8proc_ssize_t)(string->size - *at), &point);
    return point;
}

static void append_point(Buffer *text, int32_t point) {
    uint8_t bytes[4];
    buffer_append(text, bytes, (size_t)utf8proc_encode_char(point, bytes));
}

/* A small letter that folds to several, as "ß" does, has several capitals. */
static void append_upper(Buffer *text, int32_t point) {
    int32_t folded[MOST_FOLDED];
    utf8proc_ssize_t count = 0;
    if (utf8proc_category(point) == UTF8PROC_CATEGORY_LL)
        count = utf8proc_decompose_char(point, folded, MOST_FOLDED, UTF8PROC_CASEFOLD, NULL);
    if (count < 2 || count > MOST_FOLDED) {
        folded[0] = point;
        count = 1;
    }
    for (utf8proc_ssize_t i = 0; i < count; i++)
        append_point(text, utf8proc_toupper(folded[i]));
}

static bool is_letter(int32_t point) {
    utf8proc_category_t category = utf8proc_category(point);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MN;
}

static String *change_ascii_case(Vm *vm, const String *string, char first) {
    char *bytes;
    String *changed = string_alloc(vm, string->size, string->size, &bytes);
    for (size_t i = 0; changed && i < string->size; i++) {
        char byte = string->bytes[i];
        bytes[i] = (char)(byte >= first && byte < first + 26 ? byte ^ ('a' ^ 'A') : byte);
    }
    vm_charge(vm, string->size);
    return changed;
}

static String *change_case(Vm *vm, const String *string, bool upper) {
    if (string->size == string->length)
        return change_ascii_case(vm, string, upper ? 'a' : 'A');
    Buffer text = {0};
    size_t at = 0;
    for (int32_t before = 0, point = next_point(string, &at); point;) {
        int32_t after = next_point(string, &at);
        if (upper)
            append_upper(&text, point);
        else if (point == CAPITAL_SIGMA && is_letter(before) && !is_letter(after))
            append_point(&text, FINAL_SIGMA);
        else
            append_point(&text, utf8proc_tolower(point));
        before = point;
        point = after;
    }
    vm_charge(vm, 2 * (size_t)BUILTIN_WORK * string->length);
    String *changed =
        buffer_check(&text, &vm->fault) ? string_new(vm, (char *)text.data, text.size) : NULL;
    buffer_free(&text);
    return changed;
}

bool core_upper(Vm *vm, CoreCall *call) {
    return give(call, change_case(vm, call->arguments[0].string, true));
}

bool core_lower(Vm *vm, CoreCall *call) {
    return give(call, change_case(vm, call->arguments[0].string, false));
}

bool core_val(Vm *vm, CoreCall *call) {
    const char *start = call->arguments[0].string->bytes;
    size_t size = call->arguments[0].string->size;
    vm_charge(vm, BUILTIN_WORK + 4 * size);
    for (; size && (uint8_t)*start <= ' '; size--)
        start++;
    while (size && (uint8_t)start[size - 1] <= ' ')
        size--;
    const char *text = start[size] ? arena_copy(&vm->scratch, start, size) : start;
    if (!text)
        return error_no_memory(&vm->fault);
    if (!text_to_number(text, &call->result.number))
        call->result.number = 0;
    arena_free(&vm->scratch);
    return true;
}

bool core_mid(Vm *vm, CoreCall *call) {
    String *string = call->arguments[0].string;
    double start = call->arguments[1].number, count = call->arguments[2].number;
    if (!core_check_whole(vm, start, "Mid's start") || !core_check_whole(vm, count, "Mid's count"))
        return false;
    if (start < 1)
        return vm_fail(vm, "Mid cannot start at %s: the first character is number 1",
                       NUMBER_TEXT(start));
    uint32_t skip = (uint32_t)number_min(start - 1, string->length);
    return give(call, string_slice(vm, string, skip,
                                   (uint32_t)double_clamp(count, 0, string->length - skip)));
}

/* Where `part` next starts, or NULL. A search that would take for ever is a fault. */
static bool search(Vm *vm, const String *text, const char *from, const String *part,
                   const char **found) {
    const char *end = text->bytes + text->size;
    size_t work = 0;
    *found = NULL;
    for (const char *at = from; !*found && (size_t)(end - at) >= part->size; at++) {
        if (!(at = memchr(at, part->bytes[0], (size_t)(end - at) - part->size + 1)))
            break;
        size_t same = 1;
        while (same < part->size && at[same] == part->bytes[same])
            same++;
        if (same == part->size)
            *found = at;
        if ((work += JUMP_WORK + same) > 8 * (size_t)MAX_STRING_BYTES)
            return vm_fail(vm, "these strings are too long and too alike to search");
    }
    vm_charge(vm, work + (size_t)((*found ? *found : end) - from) / CELL_GRAIN);
    return true;
}

bool core_find(Vm *vm, CoreCall *call) {
    const String *text = call->arguments[0].string, *part = call->arguments[1].string;
    const char *found = text->bytes;
    if (part->size && !search(vm, text, text->bytes, part, &found))
        return false;
    size_t before = found ? (size_t)(found - text->bytes) : 0;
    if (text->size != text->length)
        before = string_count_characters(text->bytes, before);
    call->result.number = found ? (double)before + 1 : 0;
    return true;
}

static bool append_string(Vm *vm, List *list, String *string) {
    vm_charge(vm, BUILTIN_WORK);
    return string && list_append(vm, list, (Slot){.string = string});
}

bool core_split(Vm *vm, CoreCall *call) {
    String *text = call->arguments[0].string, *separator = call->arguments[1].string;
    List *parts = call->result.list = list_new(vm, KIND_STRING, 0);
    if (!parts)
        return false;
    if (separator->size == 0) {
        for (uint32_t i = 0; i < text->length; i++)
            if (!append_string(vm, parts, string_slice(vm, text, i, 1)))
                return false;
        return true;
    }
    for (const char *start = text->bytes, *found;; start = found + separator->size) {
        if (!search(vm, text, start, separator, &found))
            return false;
        size_t size = (size_t)((found ? found : text->bytes + text->size) - start);
        if (!append_string(vm, parts, string_new(vm, start, size)))
            return false;
        if (!found)
            return true;
    }
}

bool core_join(Vm *vm, CoreCall *call) {
    const List *parts = call->arguments[0].list;
    const String *separator = call->arguments[1].string;
    size_t gaps = parts->count ? parts->count - 1 : 0;
    size_t size = gaps * separator->size, length = gaps * separator->length;
    for (uint32_t i = 0; i < parts->count; i++) {
        size += parts->items[i].string->size;
        length += parts->items[i].string->length;
    }
    vm_charge(vm, (size_t)FIELD_WORK * parts->count);
    char *end;
    if (!give(call, string_alloc(vm, size, length, &end)))
        return false;
    for (uint32_t i = 0; i < parts->count; i++) {
        const String *part = parts->items[i].string;
        end = string_put(end, part->bytes, part->size);
        if (i < gaps)
            end = string_put(end, separator->bytes, separator->size);
    }
    return true;
}

bool core_fixed(Vm *vm, CoreCall *call) {
    double number = call->arguments[0].number, decimals = call->arguments[1].number;
    if (!number_is_whole(decimals) || decimals < 0 || decimals > MOST_DECIMALS)
        return vm_fail(vm, "Fixed needs a whole number of decimals from 0 to %d, not %s",
                       MOST_DECIMALS, NUMBER_TEXT(decimals));
    /* printf takes an exact half to the even side, where Round takes it away from zero. */
    if (fabs(number) < 1e8 && decimals <= 6 && fmod(ldexp(fabs(number), (int)decimals + 1), 2) == 1)
        number = nextafter(number, 2 * number);
    char text[320 + MOST_DECIMALS];
    snprintf(text, sizeof text, "%.*f", (int)decimals, isnan(number) ? fabs(number) : number);
    const char *start = text + (text[0] == '-' && text[strspn(text, "-0.")] == 0);
    vm_charge(vm, FORMAT_WORK);
    return give(call, string_new(vm, start, strlen(start)));
}
