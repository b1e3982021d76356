/* An order of names, worked out into the bytes of a record. */
#pragma once

#include "bal-object-order.h"

typedef struct BalRecord BalRecord;

/* Fails where bal_object_order_check() would. */
BalRecord *bal_record_new(const BalProject *project, const char *order, GError **error);
void bal_record_free(BalRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalRecord, bal_record_free)

int bal_record_get_size(const BalRecord *record);

/* The word and the offset of each part in turn; NULL past the last. */
const char *bal_record_get_part(const BalRecord *record, int index, int *offset);

/* Where one of a type's fields lies; -1 if it is left out. */
int bal_record_find_field(const BalRecord *record, const BalObjectType *type, const BalField *field);

/* Fills bal_record_get_size() bytes, which start as zeros. Fails on a value that its byte or word cannot hold. */
gboolean bal_record_write(const BalRecord *record, const BalRoom *room, const BalObject *object, guint8 *bytes,
                          GError **error);

/* The bytes of a number that tells so many things apart, with all ones left over for none. */
static inline int bal_count_number_bytes(int count)
{
    return count > G_MAXUINT8 ? 2 : 1;
}
