/* Figures for a room as it is now, from what an older plan learned. */
#include "bal-budget.h"
#include "bal-cell-bytes.h"
#include "bal-plan-private.h"
#include "bal-tile-objects.h"

#include <glib/gi18n.h>

typedef struct {
    BalShape shape;
    BalGrid grid;
} Subject;

static void subject_clear(Subject *subject)
{
    g_free((gpointer)subject->grid.cells);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Subject, subject_clear)

static Subject find_subject(const BalPlan *plan, const BalProject *project, const BalRoom *room)
{
    g_autoptr(BalLayout) layout = bal_room_get_cells(project, room);
    guint8 *cells = g_malloc_n(layout->width, layout->height);
    bal_layout_to_bytes(layout, plan->empty, cells);

    Subject subject = {plan->packing->shape,
                       {.cells = cells, .room = bal_list_index(plan->project->rooms, room->value.id)}};
    if (subject.grid.room >= 0 && plan->packing->rooms[subject.grid.room].same_as >= 0)
        subject.grid.room = plan->packing->rooms[subject.grid.room].same_as;
    subject.shape.width = layout->width;
    subject.shape.height = layout->height;
    return subject;
}

/* The plan's coder, where it has one that still fits the project; and else a new one, unless that would have to
 * learn from the whole game. */
static BalCoder *find_coder(const BalPacking *packing, const BalEncoding *encoding, const Subject *subject)
{
    gboolean fits = packing->shape.width == subject->shape.width && packing->shape.height == subject->shape.height;
    for (guint i = 0; fits && i < packing->coders->len; i++) {
        BalCoder *coder = packing->coders->pdata[i];
        if (coder->encoding == encoding)
            return bal_coder_ref(coder);
    }
    return encoding->learns ? NULL : bal_coder_new(encoding, &subject->shape, &subject->grid, 1, NULL);
}

static BalRoomSize measure(const BalPacking *packing, const BalCoder *coder, const BalGrid *grid)
{
    BalUnpacker alone = {.room_count = packing->unpacker.room_count};
    bal_unpacker_add(&alone, coder);
    BalRoomSize size = {
        .encoding = coder->encoding->name,
        .bytes = -1,
        .decoder_bytes = bal_unpacker_link(&alone, NULL) + (int)coder->tables->len,
    };

    g_autoptr(GError) refusal = NULL;
    g_autoptr(GBytes) stream = bal_coder_pack(coder, grid, &size.unpack_tstates, &refusal);
    if (stream) {
        size.bytes = (int)g_bytes_get_size(stream);
        size.unpack_tstates += bal_unpacker_count_look_up(&packing->unpacker, MAX(grid->room, 0), FALSE) +
                               bal_unpacker_count_lead_in(&packing->unpacker, coder);
    } else {
        size.refusal = g_strdup(refusal->message);
    }
    return size;
}

static void room_size_clear(gpointer data)
{
    g_free(((BalRoomSize *)data)->refusal);
}

GArray *bal_plan_measure_room(const BalPlan *plan, const BalProject *project, const BalRoom *room)
{
    g_auto(Subject) subject = find_subject(plan, project, room);
    GArray *sizes = g_array_new(FALSE, FALSE, sizeof(BalRoomSize));
    g_array_set_clear_func(sizes, room_size_clear);
    for (const BalEncoding *const *encoding = bal_encodings; *encoding; encoding++) {
        g_autoptr(BalCoder) coder = find_coder(plan->packing, *encoding, &subject);
        BalRoomSize size = {.encoding = (*encoding)->name, .bytes = -1};
        if (coder)
            size = measure(plan->packing, coder, &subject.grid);
        else
            size.refusal =
                g_strdup(_("it learns from the whole game, so it is measured only while some room may take it"));
        g_array_append_val(sizes, size);
    }
    return sizes;
}

float *bal_plan_weigh_room(const BalPlan *plan, const BalProject *project, const BalRoom *room, const char *encoding)
{
    const BalEncoding *found = bal_encoding_find(encoding, NULL);
    if (!found)
        return NULL;
    g_auto(Subject) subject = find_subject(plan, project, room);
    g_autoptr(BalCoder) coder = find_coder(plan->packing, found, &subject);
    return coder ? bal_coder_weigh(coder, &subject.grid) : NULL;
}
