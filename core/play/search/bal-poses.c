#include "bal-poses.h"

enum { FIRST_BITS = 8 };

/* Open addressing. A slot holds a pose's number and one more, or 0. */
struct BalPoseIndex {
    int *slots;
    int bits, used;
};

BalPoses *bal_poses_new(const BalProject *project)
{
    const BalPlay *play = &project->play;
    BalPoses *poses = g_new(BalPoses, 1);
    *poses = (BalPoses){
        .all = g_array_new(FALSE, FALSE, sizeof(BalPose)),
        .steady_fall = BAL_MOST_FALLING,
        .indices = g_new0(struct BalPoseIndex, bal_project_count_rooms(project)),
        .room_count = bal_project_count_rooms(project),
    };
    while (poses->steady_fall > 1 &&
           bal_play_get_fall(play, poses->steady_fall) == bal_play_get_fall(play, BAL_MOST_FALLING))
        poses->steady_fall--;
    return poses;
}

void bal_poses_free(BalPoses *poses)
{
    for (int room = 0; room < poses->room_count; room++)
        g_free(poses->indices[room].slots);
    g_free(poses->indices);
    g_array_unref(poses->all);
    g_free(poses);
}

/* The slot that holds the pose, or else the free one where it belongs. */
static int *find_slot(const BalPoses *poses, const struct BalPoseIndex *index, BalPose pose)
{
    guint32 place = (pose.x | pose.y << 8 | (guint32)pose.phase << 16) * 2654435761U >> (32 - index->bits);
    while (index->slots[place] && !bal_poses_are_equal(*bal_poses_get(poses, index->slots[place] - 1), pose))
        place = (place + 1) & ((1U << index->bits) - 1);
    return &index->slots[place];
}

int bal_poses_find(const BalPoses *poses, BalPose pose)
{
    const struct BalPoseIndex *index = &poses->indices[pose.room];
    return index->slots ? *find_slot(poses, index, pose) - 1 : -1;
}

static void grow(const BalPoses *poses, struct BalPoseIndex *index)
{
    g_autofree int *old = index->slots;
    int old_count = old ? 1 << index->bits : 0;
    index->bits = old ? index->bits + 1 : FIRST_BITS;
    index->slots = g_new0(int, 1U << index->bits);
    for (int i = 0; i < old_count; i++)
        if (old[i])
            *find_slot(poses, index, *bal_poses_get(poses, old[i] - 1)) = old[i];
}

int bal_poses_add(BalPoses *poses, BalPose pose)
{
    struct BalPoseIndex *index = &poses->indices[pose.room];
    if (!index->slots || 3 * index->used > 2 << index->bits)
        grow(poses, index);
    int *slot = find_slot(poses, index, pose);
    if (!*slot) {
        *slot = (int)g_array_append_val(poses->all, pose)->len;
        index->used++;
    }
    return *slot - 1;
}

int bal_list_key_sets(BalStyle style, const guint8 **sets)
{
    enum {
        L = BAL_KEY(BAL_LEFT),
        R = BAL_KEY(BAL_RIGHT),
        U = BAL_KEY(BAL_UP),
        D = BAL_KEY(BAL_DOWN),
        J = BAL_KEY_JUMP
    };
    static const guint8 from_above[] = {0, L, R, U, D, L | U, R | U, L | D, R | D};
    static const guint8 on_platforms[] = {0, L, R, U, D, J, L | J, R | J, L | U, R | U, L | D, R | D};
    *sets = style == BAL_STYLE_PLATFORMS ? on_platforms : from_above;
    return style == BAL_STYLE_PLATFORMS ? G_N_ELEMENTS(on_platforms) : G_N_ELEMENTS(from_above);
}
