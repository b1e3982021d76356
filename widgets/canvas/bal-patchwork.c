#include "bal-patchwork.h"

/* Past MOST_AT_ONCE patches, it is quicker to draw the view whole. */
enum { PATCH_SIDE = 64, MOST_AT_ONCE = 36 };

/* Patches overlap, or a fractional display scale would show the old picture between them. */
enum { OVERLAP = 1 };

typedef struct {
    guint node; /* its index, or 0 while the whole picture is right here */
    gboolean is_outdated;
} Patch;

struct BalPatchwork {
    BalPatchworkDraw draw;
    gpointer data;

    BalRect view;
    /* The whole picture and then the patches; none while all is outdated. GTK finds what changed by comparing the
     * nodes of two frames in order, so each keeps its place. */
    GPtrArray *nodes;
    GArray *patches; /* by rows, from the view's corner */
    int columns;
    int outdated_count;
};

BalPatchwork *bal_patchwork_new(BalPatchworkDraw draw, gpointer data)
{
    BalPatchwork *patchwork = g_new0(BalPatchwork, 1);
    patchwork->draw = draw;
    patchwork->data = data;
    patchwork->nodes = g_ptr_array_new_with_free_func((GDestroyNotify)gsk_render_node_unref);
    patchwork->patches = g_array_new(FALSE, TRUE, sizeof(Patch));
    return patchwork;
}

void bal_patchwork_free(BalPatchwork *patchwork)
{
    g_ptr_array_unref(patchwork->nodes);
    g_array_unref(patchwork->patches);
    g_free(patchwork);
}

void bal_patchwork_outdate(BalPatchwork *patchwork)
{
    g_ptr_array_set_size(patchwork->nodes, 0);
    g_array_set_size(patchwork->patches, 0);
    patchwork->outdated_count = 0;
}

static BalRect get_patch_box(const BalPatchwork *patchwork, int index)
{
    BalRect view = patchwork->view;
    BalRect square = {view.x + index % patchwork->columns * PATCH_SIDE,
                      view.y + index / patchwork->columns * PATCH_SIDE, PATCH_SIDE, PATCH_SIDE};
    return bal_rect_intersect(bal_rect_grow(square, OVERLAP), view);
}

void bal_patchwork_outdate_part(BalPatchwork *patchwork, BalRect part)
{
    for (int index = 0; index < (int)patchwork->patches->len; index++) {
        Patch *patch = &g_array_index(patchwork->patches, Patch, index);
        if (!patch->is_outdated && bal_rect_intersect(part, get_patch_box(patchwork, index)).width > 0) {
            patch->is_outdated = TRUE;
            patchwork->outdated_count++;
        }
    }
    if (patchwork->outdated_count > MOST_AT_ONCE)
        bal_patchwork_outdate(patchwork);
}

static GskRenderNode *draw_node(const BalPatchwork *patchwork, BalRect box)
{
    BalRect view = patchwork->view;
    GskRenderNode *node =
        gsk_cairo_node_new(&GRAPHENE_RECT_INIT(box.x - view.x, box.y - view.y, box.width, box.height));
    g_autoptr(cairo_t) cr = gsk_cairo_node_get_draw_context(node);
    cairo_translate(cr, -view.x, -view.y);
    patchwork->draw(cr, patchwork->data);
    return node;
}

static void draw_whole(BalPatchwork *patchwork, BalRect view)
{
    bal_patchwork_outdate(patchwork);
    patchwork->view = view;
    patchwork->columns = view.width / PATCH_SIDE + 1;
    g_array_set_size(patchwork->patches, patchwork->columns * (view.height / PATCH_SIDE + 1));
    g_ptr_array_add(patchwork->nodes, draw_node(patchwork, view));
}

static void mend_patch(BalPatchwork *patchwork, int index)
{
    Patch *patch = &g_array_index(patchwork->patches, Patch, index);
    if (!patch->is_outdated)
        return;
    if (patch->node)
        g_ptr_array_remove_index(patchwork->nodes, patch->node);
    else
        patch->node = patchwork->nodes->len;
    g_ptr_array_insert(patchwork->nodes, (int)patch->node, draw_node(patchwork, get_patch_box(patchwork, index)));
    patch->is_outdated = FALSE;
    patchwork->outdated_count--;
}

void bal_patchwork_snapshot(BalPatchwork *patchwork, GtkSnapshot *snapshot, BalRect view)
{
    if (patchwork->nodes->len == 0 || !bal_rect_equal(view, patchwork->view))
        draw_whole(patchwork, view);
    for (int index = 0; index < (int)patchwork->patches->len; index++)
        mend_patch(patchwork, index);
    for (guint i = 0; i < patchwork->nodes->len; i++)
        gtk_snapshot_append_node(snapshot, patchwork->nodes->pdata[i]);
}
