#include "bal-error.h"

GQuark bal_error_quark(void)
{
    return g_quark_from_static_string("bal-error");
}
