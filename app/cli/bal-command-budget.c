#include "bal-advice.h"
#include "bal-alike-tiles.h"
#include "bal-asset-costs.h"
#include "bal-banking.h"
#include "bal-budget.h"
#include "bal-cli-packing.h"
#include "bal-cli.h"
#include "bal-disk.h"
#include "bal-engine-rules.h"
#include "bal-engine-table.h"
#include "bal-json.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

static gboolean as_json;

static const GOptionEntry entries[] = {
    {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print JSON, for scripts"), NULL},
    G_OPTION_ENTRY_NULL,
};

static json_t *assets_to_json(const BalPlan *plan)
{
    g_autoptr(GArray) costs = bal_plan_list_costs(plan, BAL_EVERY_PART);
    json_t *assets = json_array();
    for (guint i = 0; i < costs->len; i++) {
        const BalCost *cost = &g_array_index(costs, BalCost, i);
        const BalKind *kind = cost->asset.kind;
        json_array_append_new(assets, json_pack("{ss? so ss ss si si}", "kind", kind ? kind->key : NULL, "number",
                                                kind ? json_integer(cost->asset.number) : json_null(), "name",
                                                cost->name, "part", bal_parts[cost->part].key, "bytes", cost->bytes,
                                                "bank_bytes", cost->bank_bytes));
    }
    return assets;
}

/* NULL unless the project's engine can say. */
static json_t *engine_to_json(const BalProject *project)
{
    g_autoptr(GArray) costs = bal_project_weigh_for_engine(project);
    if (costs->len == 0)
        return NULL;
    json_t *parts = json_object();
    int total = 0;
    for (guint i = 0; i < costs->len; i++) {
        const BalEngineCost *cost = &g_array_index(costs, BalEngineCost, i);
        json_object_set_new(parts, cost->key, json_integer(cost->bytes));
        total += cost->bytes;
    }
    return json_pack("{ss si so}", "name", project->master->engine, "bytes", total, "parts", parts);
}

static void print_json(const BalPlan *plan)
{
    /* A script reads the same names in every language. */
    setlocale(LC_MESSAGES, "C");
    const BalProject *project = bal_plan_get_project(plan);
    const BalBudget *budget = bal_plan_get_budget(plan);
    json_t *parts = json_object();
    for (int part = 0; part < BAL_PART_COUNT; part++)
        json_object_set_new(parts, bal_parts[part].key, json_integer(budget->parts[part]));

    json_t *rooms = json_array();
    for (int number = 0; number < budget->room_count; number++) {
        const BalRoomCost *cost = &budget->rooms[number];
        json_array_append_new(
            rooms, json_pack("{ss si ss si sf so so}", "title", bal_project_get_room(project, number)->title, "bytes",
                             cost->bytes, "encoding", cost->encoding, "unpack_tstates", cost->unpack_tstates,
                             "unpack_ms", bal_machine_get_milliseconds(project->machine, cost->unpack_tstates),
                             "same_as", cost->same_as < 0 ? json_null() : json_integer(cost->same_as), "bank",
                             cost->bank == BAL_NO_BANK ? json_null() : json_integer(cost->bank)));
    }

    json_t *banks = json_array();
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++)
        if (budget->open_banks >> bank & 1)
            json_array_append_new(banks,
                                  json_pack("{si si sb sb}", "bank", bank, "bytes", budget->banks[bank], "contended",
                                            project->machine->contended_banks >> bank & 1, "contended_on_plus3",
                                            project->machine->late_contended_banks >> bank & 1));

    g_autoptr(json_t) json =
        json_pack("{si si si si si si si so so so}", "scratch_bytes", budget->scratch_bytes, "bytes", budget->bytes,
                  "rooms_bytes", budget->rooms_bytes, "ram_bytes", budget->ram_bytes, "total", budget->total, "limit",
                  budget->limit, "more_rooms", budget->more_rooms, "parts", parts, "banks", banks, "rooms", rooms);
    json_object_set_new(json, "assets", assets_to_json(plan));
    json_object_set_new(json, "engine", engine_to_json(project));
    if (budget->video_limit) {
        json_object_set_new(json, "video_bytes", json_integer(budget->video_bytes));
        json_object_set_new(json, "video_limit", json_integer(budget->video_limit));
        json_object_set_new(json, "video_needed", json_integer(budget->video_needed));
    }
    /* Not g_print(): JSON is UTF-8 in every locale. */
    json_dumpf(json, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(4));
    putchar('\n');
}

/* Users' names must not steer the terminal. */
static char *copy_printable(const char *text)
{
    return g_strdelimit(g_strdup(text), "\t\r\n\x1b", ' ');
}

static void print_rooms(const BalProject *project, const BalBudget *budget)
{
    g_print("%5s %6s %7s  %-17s %s\n", _("Room"), _("Bytes"), _("ms"), _("Encoding"), _("Title"));
    for (int number = 0; number < budget->room_count; number++) {
        const BalRoomCost *cost = &budget->rooms[number];
        g_autofree char *how =
            cost->same_as < 0 ? g_strdup(cost->encoding) : g_strdup_printf(_("as room %d"), cost->same_as);
        g_autofree char *title = copy_printable(bal_project_get_room(project, number)->title);
        g_autofree char *line =
            g_strdup_printf("%5d %6d %7.1f  %-17s %s", number, cost->bytes,
                            bal_machine_get_milliseconds(project->machine, cost->unpack_tstates), how, title);
        g_print("%s\n", g_strchomp(line));
    }
}

static void print_extremes(const BalPlan *plan)
{
    const BalBudget *budget = bal_plan_get_budget(plan);
    g_autofree char *time = bal_plan_describe_time(plan);
    int largest = 0;
    int slowest = 0;
    for (int number = 0; number < budget->room_count; number++) {
        largest = budget->rooms[number].bytes > budget->rooms[largest].bytes ? number : largest;
        slowest = budget->rooms[number].unpack_tstates > budget->rooms[slowest].unpack_tstates ? number : slowest;
    }
    g_print(bal_plan_get_project(plan)->settings->packs_all
                ? _("Room %d is the largest and room %d the slowest. Unpacking uses %d bytes of the work area.\n")
                : _("Room %d is the largest and room %d the slowest. Unpacking needs %d bytes of scratch.\n"),
            largest, slowest, budget->scratch_bytes);
    g_print("%s\n", time);
    g_print(_("For --max-frames, which counts frames of 69,888 T-states, it takes %.2f.\n"),
            (double)budget->slowest_tstates / BAL_FRAME_TSTATES);
}

static void print_assets(const BalPlan *plan)
{
    g_autoptr(GArray) costs = bal_plan_list_costs(plan, BAL_EVERY_PART);
    g_print("\n%s\n", _("Largest first:"));
    for (guint i = 0; i < costs->len; i++) {
        const BalCost *cost = &g_array_index(costs, BalCost, i);
        g_autofree char *name = copy_printable(cost->name);
        g_print("%12d  %s: %s", cost->bytes + cost->bank_bytes, bal_part_get_title(cost->part), name);
        if (cost->bank_bytes)
            g_print(_(" (%d in a bank)"), cost->bank_bytes);
        g_print("\n");
    }
}

static void print_advice(const BalPlan *plan)
{
    g_autoptr(GPtrArray) list = bal_plan_find_advice(plan);
    if (list->len)
        g_print("\n%s\n", _("Ways to save, each measured alone:"));
    for (guint i = 0; i < list->len; i++) {
        const BalAdvice *advice = list->pdata[i];
        g_autofree char *title = copy_printable(advice->title);
        g_print("%12d  %s\n%14s%s\n", advice->saved, title, "", advice->remark);
        for (guint j = 0; advice->alike_tiles && j < advice->alike_tiles->len; j++) {
            const BalAlikeTiles *pair = &g_array_index(advice->alike_tiles, BalAlikeTiles, j);
            g_print("%14s", "");
            g_print(_("Tileset %d: tile %d becomes %d\n"),
                    bal_list_index(bal_plan_get_project(plan)->tilesets, pair->tileset), pair->tile, pair->heir);
        }
    }
}

static void print_totals(const BalPlan *plan)
{
    const BalBudget *budget = bal_plan_get_budget(plan);
    g_autofree char *advice = bal_plan_advise(plan);
    for (int part = 0; part < BAL_PART_COUNT; part++)
        if (budget->parts[part])
            g_print("%12d  %3.0f%%  %s\n", budget->parts[part], 100.0 * budget->parts[part] / budget->total,
                    bal_part_get_title(part));
    g_print("%12d  %s", budget->total, budget->is_in_rom ? _("ROM. ") : "");
    if (budget->total > budget->limit)
        g_print(_("In all: %d over the limit of %d. %s\n"), budget->total - budget->limit, budget->limit, advice);
    else
        g_print(ngettext("In all, of %d: enough for about %d more room\n",
                         "In all, of %d: enough for about %d more rooms\n", budget->more_rooms),
                budget->limit, budget->more_rooms);
}

static void print_other_memories(const BalPlan *plan)
{
    const BalBudget *budget = bal_plan_get_budget(plan);
    if (budget->is_in_rom)
        g_print("\n%12d        %s\n", budget->ram_bytes,
                bal_plan_get_project(plan)->settings->packs_all ? _("RAM, for the work area and the buffers")
                                                                : _("RAM, for the buffers"));
    for (int tileset = 0, bytes = 0;; tileset++) {
        g_autofree char *use = bal_plan_describe_video(plan, tileset, &bytes);
        if (!use)
            break;
        g_print("%12d  %3.0f%%  ", bytes, 100.0 * bytes / budget->video_limit);
        g_print(_("Video memory, for tileset %d: %s\n"), tileset, use);
    }
    if (budget->video_needed)
        g_print("%12d        %s\n", budget->video_needed, _("Video memory that the machine must have"));
}

static void print_banks(const BalProject *project, const BalBudget *budget)
{
    const BalMachine *machine = project->machine;
    if (budget->open_banks)
        g_print("\n");
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++) {
        if (!(budget->open_banks >> bank & 1))
            continue;
        g_print("%12d  %3.0f%%  ", budget->banks[bank],
                100.0 * budget->banks[bank] / bal_bank_get_capacity(project, bank));
        gboolean early = machine->contended_banks >> bank & 1;
        gboolean late = machine->late_contended_banks >> bank & 1;
        g_print(early && late ? _("Bank %d, which is contended\n")
                : early       ? _("Bank %d, which is contended on the 128K and +2\n")
                : late        ? _("Bank %d, which is contended on the +2A and +3\n")
                              : _("Bank %d\n"),
                bank);
    }
}

static void print_engine(const BalProject *project)
{
    g_autoptr(GArray) costs = bal_project_weigh_for_engine(project);
    if (costs->len == 0)
        return;
    g_print("\n");
    int total = 0;
    for (guint i = 0; i < costs->len; i++) {
        const BalEngineCost *cost = &g_array_index(costs, BalEngineCost, i);
        g_print("%12d        %s\n", cost->bytes, cost->title);
        total += cost->bytes;
    }
    g_print("%12d        ", total);
    g_print(_("In all, as %s stores them, without its code\n"), bal_project_get_engine(project)->title);
}

static gboolean run_budget(const BalCommand *command, GStrv *words, GError **error)
{
    if (!bal_cli_parse(command, words, entries, bal_cli_packing_entries, error))
        return FALSE;
    const char *path = (*words)[1];
    g_autoptr(BalProject) project = bal_cli_load_for_packing(path, error);
    if (!project)
        return FALSE;
    g_autoptr(BalPlan) plan = bal_plan_new(project, NULL, error);
    if (!plan) {
        bal_prefix_error_with_path(error, path);
        return FALSE;
    }

    for (const char *const *note = bal_plan_get_notes(plan); *note; note++)
        bal_cli_tell_about(path, *note);
    const BalBudget *budget = bal_plan_get_budget(plan);
    if (as_json) {
        print_json(plan);
    } else {
        print_rooms(project, budget);
        print_extremes(plan);
        print_assets(plan);
        print_advice(plan);
        g_print("\n");
        print_totals(plan);
        print_other_memories(plan);
        print_banks(project, budget);
        print_engine(project);
    }
    return TRUE;
}

const BalCommand bal_budget_command = {
    .name = "budget",
    .operand = N_("PROJECT"),
    .usage = N_("PROJECT"),
    .summary = N_("Show where the bytes of an export go"),
    .run = run_budget,
};
