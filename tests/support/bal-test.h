/* What every C test includes: cmocka, and ways to reach files. */
#pragma once

#include <glib.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

/* cmocka needs the headers above first. */
#include <cmocka.h>

/* These abort, unlike cmocka's own, so the analyser knows that what follows may rely on them. */
#define assert_ok(error) g_assert_no_error(error)
#define assert_found(pointer) g_assert_true((pointer) != NULL)

#define assert_contains(text, part) bal_test_assert_contains((text), (part), __FILE__, __LINE__)
void bal_test_assert_contains(const char *text, const char *part, const char *file, int line);

/* A path inside the source tree. */
char *bal_test_source_path(const char *relative);

/* Skips the test, saying so, where ../shared is absent. Call it before allocating anything. */
void bal_test_need_shared(void);
char *bal_test_shared_path(const char *relative);

/* A new folder, removed with all that it holds when the g_autoptr goes out of scope. */
typedef char BalTestFolder;
BalTestFolder *bal_test_folder_new(void);
void bal_test_folder_remove(BalTestFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalTestFolder, bal_test_folder_remove)

/* A test for each shipped example, whose path in the source tree is the test's state. */
#define BAL_EXAMPLE_TESTS(test)                                       \
    cmocka_unit_test_prestate(test, "data/examples/example.baldosa"), \
        cmocka_unit_test_prestate(test, "data/examples/example-msx.baldosa")
