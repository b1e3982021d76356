#include "bal-start.h"

#include "bal-cast-edits.h"
#include "bal-touch.h"

enum {
    HAZARDS = 1 << BAL_PROPERTY_DEADLY | 1 << BAL_PROPERTY_TELEPORT,
    FLOORS = 1 << BAL_PROPERTY_SOLID | 1 << BAL_PROPERTY_PLATFORM,
};

static gboolean is_threatened(const BalProject *project, int room, BalRect box)
{
    const BalList *objects = bal_project_get_room(project, room)->objects;
    bal_for_each (BalObject, object, objects) {
        const BalObjectType *type = bal_list_find(project->object_types, object->type);
        gboolean is_seen = bal_project_get_motion(project, object) == BAL_MOTION_CHASE &&
                           ABS(object->at.x - box.x) + ABS(object->at.y - box.y) <= object->range;
        if (type->role == BAL_ROLE_ENEMY &&
            (is_seen || bal_rect_intersect(box, bal_project_get_patrol_box(project, object)).width > 0))
            return TRUE;
    }
    return FALSE;
}

static gboolean has_floor(const BalProject *project, int room, BalRect box)
{
    int feet = box.y + box.height;
    guint8 below = bal_properties_in_box(project, room, (BalRect){box.x, feet, box.width, 1});
    return feet % project->area.tile_size == 0 && below & FLOORS && !bal_properties_have(below, BAL_PROPERTY_CRUMBLES);
}

static gboolean is_safe(const BalProject *project, int room, BalRect box)
{
    BalRect near = bal_rect_grow(box, 1);
    return bal_box_is_free(project, room, box) && !(bal_properties_in_box(project, room, near) & HAZARDS) &&
           (project->play.style == BAL_STYLE_FROM_ABOVE || has_floor(project, room, box)) &&
           !is_threatened(project, room, box);
}

BalPoint bal_choose_start(const BalProject *project, int room)
{
    if (bal_project_get_room(project, room)->value.id == project->start_room)
        return project->play.start;

    BalRect whole = bal_project_get_room_box(project);
    BalPoint size = bal_project_get_hero_size(project);
    BalPoint middle = {(whole.width - size.x) / 2, (whole.height - size.y) / 2};
    BalPoint best = middle;
    int nearest = G_MAXINT;
    for (int y = 0; y < whole.height; y += BAL_CHAR_SIZE)
        for (int x = 0; x < whole.width; x += BAL_CHAR_SIZE) {
            int distance = ABS(x - middle.x) + ABS(y - middle.y);
            if (distance < nearest && is_safe(project, room, (BalRect){x, y, size.x, size.y})) {
                nearest = distance;
                best = (BalPoint){x, y};
            }
        }
    return best;
}
