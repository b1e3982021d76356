/* The table of targets. With the table of formats, it is the only generic code that names a machine's folder. */
#include "bal-target.h"
#include "msx/bal-msx-target.h"
#include "zx/bal-zx-target.h"

static const BalTarget *const targets[] = {&bal_zx_target, &bal_msx_screen1_target, &bal_msx_screen2_target,
                                           &bal_msx_screen5_target};

const BalTarget *bal_target_for(const BalMachine *machine)
{
    for (gsize i = 0; i < G_N_ELEMENTS(targets); i++)
        if (g_str_equal(targets[i]->video, machine->video))
            return targets[i];
    g_assert_not_reached();
}
