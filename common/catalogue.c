/* docs/formats/catalogue.md */
#include "common/catalogue.h"

#include "common/plural_rule.h"
#include "common/string_pool.h"

#include <string.h>

#define TAG_TEXTS TAG('T', 'E', 'X', 'T')

static const ContainerFormat format = {TAG('C', 'A', 'T', ' '), 1, 1, "catalogue of texts"};

/* The forms are the strings that follow the id. */
struct CatalogueRecord {
    uint32_t id, form_count;
};

static const char *next_string(const char *string) {
    return string + strlen(string) + 1;
}

static bool check_records(const Catalogue *catalogue, Bytes strings) {
    size_t at = strlen(catalogue->plural_rule) + 1;
    for (size_t i = 0; i < catalogue->count; i++) {
        const CatalogueRecord *record = &catalogue->records[i];
        if (record->id != at || record->form_count == 0)
            return false;
        for (uint64_t j = 0; j <= record->form_count; j++) {
            if (at == strings.size)
                return false;
            at += strlen(catalogue->strings + at) + 1;
        }
        if (i && strcmp(catalogue->strings + record[-1].id, catalogue->strings + record->id) >= 0)
            return false;
    }
    return true;
}

bool catalogue_open(Catalogue *catalogue, Bytes file, Error *error) {
    Container container;
    Bytes strings;
    const void *records;
    size_t count;
    uint64_t form;
    if (!container_open(&container, file, &format, error) ||
        !string_pool_open(&strings, &container, error) ||
        !container_array(&container, TAG_TEXTS, sizeof(CatalogueRecord), &records, &count, error))
        return false;
    const char *rule = string_pool_at(strings, 0);
    Catalogue opened = {count, records, (const char *)strings.data, rule};
    if (!rule || !plural_rule_apply(rule, 1, &form) || !check_records(&opened, strings))
        return error_set(error, "the texts are damaged");
    *catalogue = opened;
    return true;
}

static const char *find_form(const Catalogue *catalogue, const char *id, uint64_t form) {
    for (size_t low = 0, high = catalogue->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        const CatalogueRecord *record = &catalogue->records[middle];
        const char *string = catalogue->strings + record->id;
        int order = strcmp(id, string);
        if (order == 0) {
            for (uint64_t i = 0; i <= form && i < record->form_count; i++)
                string = next_string(string);
            return string;
        }
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

const char *catalogue_find(const Catalogue *catalogue, const char *id) {
    return find_form(catalogue, id, 0);
}

const char *catalogue_find_plural(const Catalogue *catalogue, const char *id, uint64_t count) {
    uint64_t form = 0;
    if (catalogue->count)
        plural_rule_apply(catalogue->plural_rule, count, &form);
    return find_form(catalogue, id, form);
}

bool catalogue_write(Buffer *out, const char *plural_rule, const CatalogueText *texts, size_t count,
                     Error *error) {
    Buffer records = {0}, strings = {0};
    string_pool_add(&strings, plural_rule);
    for (size_t i = 0; i < count; i++) {
        CatalogueRecord record = {string_pool_add(&strings, texts[i].id),
                                  (uint32_t)texts[i].form_count};
        buffer_append(&records, &record, sizeof record);
        for (size_t j = 0; j < texts[i].form_count; j++)
            string_pool_add(&strings, texts[i].forms[j]);
    }
    ContainerPart parts[] = {{TAG_TEXTS, buffer_bytes(&records)},
                             {TAG_STRINGS, buffer_bytes(&strings)}};
    bool ok = buffer_check(&records, error) && buffer_check(&strings, error) &&
              container_build(out, &format, parts, COUNT_OF(parts), error);
    buffer_free(&records);
    buffer_free(&strings);
    return ok;
}
