#include "bal-engine-table.h"

extern const BalEngine bal_agd_engine, bal_game_maker_engine, bal_mk1_engine, bal_tiled_engine;

static const BalEngine *const engines[] = {
    &bal_agd_engine, &bal_game_maker_engine, &bal_mk1_engine, &bal_tiled_engine, NULL,
};

const BalEngine *bal_engine_find(const char *name)
{
    for (const BalEngine *const *engine = engines; *engine; engine++)
        if (g_strcmp0((*engine)->name, name) == 0)
            return *engine;
    return NULL;
}

const BalEngine *bal_project_get_engine(const BalProject *project)
{
    return project->master ? bal_engine_find(project->master->engine) : NULL;
}
