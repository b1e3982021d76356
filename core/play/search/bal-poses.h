/* A pose is all of the hero that bears on its next step. The search numbers those that it meets. */
#pragma once

#include "bal-fate.h"

enum {
    BAL_PHASE_FALLING = G_MAXINT8,    /* a phase up to this is the steps left of a jump, and above it those of a fall */
    BAL_PHASE_DEPARTING = G_MAXUINT8, /* it has come on to a door or a teleport, and is gone within the same step */
};

enum {
    BAL_POSE_RESTS = 1 << 0,  /* with no key held it stays so */
    BAL_POSE_ENTERS = 1 << 1, /* a room can be entered so */
    BAL_POSE_DIES = 1 << 2,   /* some step from it is deadly */
    BAL_POSE_ON_KEY = 1 << 3, /* these three say what it touches */
    BAL_POSE_ON_LOCK = 1 << 4,
    BAL_POSE_ON_GOAL = 1 << 5,
    BAL_POSE_IS_ROUGH = 1 << 6, /* some of its moves were left out at first */
};

typedef struct {
    guint16 room;
    guint8 x, y, phase;
    guint8 flags; /* no part of what tells it from another */
} BalPose;

typedef struct {
    GArray *all;                  /* of BalPose, by their numbers */
    int steady_fall;              /* the steps after which a fall gains no more speed */
    struct BalPoseIndex *indices; /* private: one for each room, which keeps a room's work in the processor's cache */
    int room_count;
} BalPoses;

BalPoses *bal_poses_new(const BalProject *project);
void bal_poses_free(BalPoses *poses);

static inline BalPose *bal_poses_get(const BalPoses *poses, int number)
{
    return &g_array_index(poses->all, BalPose, number);
}

static inline gboolean bal_poses_are_equal(BalPose pose, BalPose other)
{
    return pose.room == other.room && pose.x == other.x && pose.y == other.y && pose.phase == other.phase;
}

/* Its number, or -1. */
int bal_poses_find(const BalPoses *poses, BalPose pose);

/* Its number, which is the last if it is new. */
int bal_poses_add(BalPoses *poses, BalPose pose);

static inline BalPose bal_hero_get_pose(const BalHero *hero, const BalPoses *poses)
{
    int phase = hero->falling > 0 ? BAL_PHASE_FALLING + MIN(hero->falling, poses->steady_fall) : hero->rising;
    return (BalPose){hero->room, hero->at.x, hero->at.y, phase, 0};
}

static inline BalHero bal_pose_get_hero(BalPose pose, const BalMaze *maze)
{
    return (BalHero){.room = pose.room,
                     .at = {pose.x, pose.y},
                     .size = maze->hero_size,
                     .rising = pose.phase <= BAL_PHASE_FALLING ? pose.phase : 0,
                     .falling = MAX(pose.phase - BAL_PHASE_FALLING, 0)};
}

/* The sets of keys that can differ in what they do, beginning with none. Returns their count. */
int bal_list_key_sets(BalStyle style, const guint8 **sets);
