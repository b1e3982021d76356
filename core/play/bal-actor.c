#include "bal-actor.h"

#include "bal-cast-edits.h"
#include "bal-touch.h"

/* Of two that come equally near, the earlier is taken. */
static const BalPoint eight_steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

static void face_patrol(BalActor *actor)
{
    const BalObject *object = actor->object;
    if (object->least.x >= object->most.x && object->least.y < object->most.y)
        actor->facing = actor->goes_up ? BAL_UP : BAL_DOWN;
    else
        actor->facing = actor->goes_left ? BAL_LEFT : BAL_RIGHT;
}

GArray *bal_actors_new(const BalRoom *room)
{
    GArray *actors = g_array_new(FALSE, FALSE, sizeof(BalActor));
    bal_for_each (BalObject, object, room->objects) {
        BalActor actor = {
            .object = object, .at = object->at, .goes_left = object->starts_left, .goes_up = object->starts_up};
        face_patrol(&actor);
        g_array_append_val(actors, actor);
    }
    return actors;
}

BalRect bal_actor_get_box(const BalActor *actor, const BalProject *project)
{
    BalRect box = bal_project_get_object_box(project, actor->object);
    return bal_object_looks_like_tile(project, actor->object)
               ? box
               : (BalRect){actor->at.x, actor->at.y, box.width, box.height};
}

static void patrol_axis(int *at, gboolean *goes_back, int least, int most, int speed)
{
    if (least >= most)
        return;
    if (*goes_back ? *at <= least : *at >= most)
        *goes_back = !*goes_back;
    *at = *goes_back ? MAX(*at - speed, least) : MIN(*at + speed, most);
}

static BalRect after_step(BalRect box, BalPoint unit, int speed)
{
    return (BalRect){box.x + unit.x * speed, box.y + unit.y * speed, box.width, box.height};
}

static int distance(BalRect box, const BalRect *hero)
{
    return ABS(box.x - hero->x) + ABS(box.y - hero->y);
}

static void chase(BalActor *actor, const BalProject *project, int room, const BalRect *hero, GRand *rand)
{
    BalRect box = bal_actor_get_box(actor, project);
    int speed = actor->object->speed;
    if (distance(box, hero) > actor->object->range)
        return;

    BalPoint unit = eight_steps[0];
    for (gsize i = 1; i < G_N_ELEMENTS(eight_steps); i++)
        if (distance(after_step(box, eight_steps[i], speed), hero) < distance(after_step(box, unit, speed), hero))
            unit = eight_steps[i];
    if (!bal_box_is_free(project, room, after_step(box, unit, speed)))
        unit = eight_steps[g_rand_int_range(rand, 0, G_N_ELEMENTS(eight_steps))];
    if (!bal_box_is_free(project, room, after_step(box, unit, speed)))
        return;

    actor->at = (BalPoint){box.x + unit.x * speed, box.y + unit.y * speed};
    actor->facing = unit.x != 0 ? BAL_LEFT + (unit.x > 0) : BAL_UP + (unit.y > 0);
}

void bal_actor_step(BalActor *actor, const BalProject *project, int room, const BalRect *hero, GRand *rand)
{
    const BalObject *object = actor->object;
    actor->steps++;
    BalMotion motion = bal_project_get_motion(project, object);
    if (motion == BAL_MOTION_PATROL) {
        patrol_axis(&actor->at.x, &actor->goes_left, object->least.x, object->most.x, object->speed);
        patrol_axis(&actor->at.y, &actor->goes_up, object->least.y, object->most.y, object->speed);
        face_patrol(actor);
    } else if (motion == BAL_MOTION_CHASE && hero) {
        chase(actor, project, room, hero, rand);
    }
}
