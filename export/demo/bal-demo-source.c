/* The demo as a source tree. The programmer's files are written once, so their conditions are left to the assembler,
 * and all that depends on the project lies in the generated folder. */
#include "bal-demo-private.h"
#include "bal-format.h"

#include <string.h>

#define HEADING "; This file is yours: no export replaces it. It is under the 0BSD licence, so use it freely.\n\n"

static const char readme[] =
    "# Your game\n"
    "\n"
    "`make` builds `%s` with pasmo, and `make run` plays it. After a change in Baldosa, export to this folder\n"
    "again and run `make`.\n"
    "\n"
    "Each export replaces `generated/`, so change nothing there. The other files are yours. An export writes one only\n"
    "if it is missing, so delete a file to get the original back.\n"
    "\n"
    "`main.asm` lists the files and what each is for. `bal_demo_step`, in `play.asm`, is one step of the game.\n"
    "\n"
    "- To give an object a rule of its own, test `(ix+BAL_ACTOR_TYPE)` in `bal_demo_touch_actor`, in `things.asm`.\n"
    "  Export `--with objects` for the names of the types, and for each object's fields.\n"
    "- `bal_demo_own` is 64 bytes of RAM for your variables. They are zeros at the start of each game.\n"
    "- `generated/layout.asm` has the variables, and the conditions such as `BAL_DEMO_HAS_KEYS`. Those bring each "
    "rule\n"
    "  in when the project first has a use for it, so keep the lines that test them.\n"
    "- `generated/game.asm` is the rooms, graphics and texts, with the routines that Baldosa's manual describes under\n"
    "  \"Using the exported Z80 code\". Export `--with changes,print` to have those that the rules do not yet call.\n";

/* A line of a routine as pasmo reads it. */
static char *print_line(const BalLine *line)
{
    switch (line->kind) {
    case BAL_LINE_IF_EQUAL:
        return g_strdup_printf("    if %s = %d", line->text, line->number);
    case BAL_LINE_IF_ABOVE:
        return line->number ? g_strdup_printf("    if %s > %d", line->text, line->number)
                            : g_strdup_printf("    if %s", line->text);
    case BAL_LINE_ELSE:
        return g_strdup("    else");
    case BAL_LINE_ENDIF:
        return g_strdup("    endif");
    case BAL_LINE_REPEAT:
        return line->text ? g_strdup_printf("    rept %s", line->text) : g_strdup_printf("    rept %d", line->number);
    case BAL_LINE_ENDREPEAT:
        return g_strdup("    endm");
    default:
        return g_strdup(line->text);
    }
}

static void add_rules(BalFiles *files, GString *main_source, const BalDemoRules *rules)
{
    GString *text = g_string_new(HEADING);
    for (int i = 0; i < rules->code->line_count; i++) {
        g_autofree char *line = print_line(&rules->code->lines[i]);
        g_string_append_printf(text, "%s\n", line);
    }
    g_string_replace(text, " {size} bytes.", "", 0);
    g_string_replace(text, "{", "", 0);
    g_string_replace(text, "}", "", 0);
    bal_files_add(files, g_strconcat(rules->name, ".asm", NULL), text);

    g_autofree char *include = g_strdup_printf("include \"%s.asm\"", rules->name);
    g_string_append_printf(main_source, "        %-31s ; %s\n", include, rules->purpose);
}

static void add_own_files(const BalDemo *demo, const BalDemoBuild *build, BalFiles *files)
{
    GString *source =
        g_string_new(HEADING "; The whole program.\n"
                             "        include \"generated/layout.asm\"  ; where the buffers and the variables lie\n"
                             "        org BAL_DEMO_ORIGIN\n"
                             "        include \"generated/start.asm\"   ; what the machine runs first\n"
                             "        include \"generated/game.asm\"    ; the project, and Baldosa's routines\n"
                             "        include \"generated/demo.asm\"    ; the tables that the rules read\n\n");
    for (const BalDemoRules *rules = bal_demo_rules; rules->name; rules++)
        add_rules(files, source, rules);
    add_rules(files, source,
              &(BalDemoRules){build->part, "keys, timing and sprites on this machine", demo->machine_code});
    g_string_append_printf(source, "\n; Include your own files here.\n\n%s", build->ending);
    bal_files_add(files, g_strdup("main.asm"), source);

    GString *makefile = g_string_new("# This file is yours: no export replaces it.\nPASMO = pasmo\n");
    g_string_append_printf(makefile,
                           "EMULATOR = %s\n\n%s: Makefile $(wildcard *.asm generated/*)\n%s\n"
                           "run: %s\n\t$(EMULATOR) $<\n\nclean:\n\trm -f %s game.sym\n\n"
                           ".PHONY: run clean\n.DELETE_ON_ERROR:\n",
                           build->run, build->product, build->recipe, build->product, build->product);
    bal_files_add(files, g_strdup("Makefile"), makefile);

    GString *text = g_string_new(NULL);
    g_string_printf(text, readme, build->product);
    bal_files_add(files, g_strdup("README.md"), text);
}

/* Each condition becomes a constant, unless the export has it as one. */
static void define_conditions(const BalDemo *demo, BalUnit *layout)
{
    const BalListing listing = bal_plan_get_listing(demo->plan);
    g_autoptr(GPtrArray) items = bal_listing_flatten(&listing, bal_listing_find(&listing, "game"));
    g_autoptr(GHashTable) defined = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < items->len; i++) {
        const BalItem *item = items->pdata[i];
        if (item->kind == BAL_ITEM_CONSTANT)
            g_hash_table_add(defined, item->name);
    }
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(demo->symbols), (GCompareFunc)strcmp);
    bal_unit_comment(layout, "What this project needs of the rules.");
    for (const GList *name = names; name; name = name->next)
        if (!g_hash_table_contains(defined, name->data))
            bal_unit_constant(layout, name->data, bal_symbols_get(demo->symbols, name->data));
}

void bal_demo_add_sources(BalDemo *demo, int ram, int origin, const BalDemoBuild *build, BalFiles *files,
                          GPtrArray *notes)
{
    BalUnit *layout = bal_demo_add_layout(demo, ram);
    bal_unit_address(layout, "BAL_DEMO_ORIGIN", origin);
    define_conditions(demo, layout);

    g_autoptr(BalOutput) output = bal_output_new();
    bal_text_set(&output->include_path, BAL_DEMO_GENERATED);
    g_autoptr(BalFiles) printed = bal_files_new();
    bal_asm_print_units(demo->plan->units, demo->plan->project->settings, output, printed);
    g_tree_remove(printed, "example.asm");
    g_tree_remove(printed, "rules.asm");
    for (GTreeNode *file = g_tree_node_first(printed); file; file = g_tree_node_next(file))
        bal_files_add_bytes(files, g_strconcat(BAL_DEMO_GENERATED "/", g_tree_node_key(file), NULL),
                            g_tree_node_value(file));
    add_own_files(demo, build, files);
    bal_add_notes(notes, (const char *const *)demo->notes->pdata);
}
