#include "bal-part.h"

#include <glib/gi18n.h>

const BalPartRow bal_parts[BAL_PART_COUNT] = {
    [BAL_PART_ROOMS] = {"rooms", N_("Rooms"), 0x3584e4, NULL, N_("What the rooms share")},
    [BAL_PART_DECODERS] = {"decoders", N_("Decoders"), 0x99c1f1, NULL, N_("Code that unpacks rooms")},
    [BAL_PART_TILES] = {"tiles", N_("Tiles"), 0x33d17a, N_("Remove tiles that are unused or nearly alike."),
                        N_("What the tilesets share")},
    [BAL_PART_BACKGROUNDS] = {"backgrounds", N_("Backgrounds"), 0xf6d32d,
                              N_("Repeat smaller pictures, or share them between rooms."), N_("Lists of backgrounds")},
    [BAL_PART_TABLES] = {"tables", N_("Tables"), 0xc061cb, N_("Shorten the rooms’ titles, or remove tiles."),
                         N_("Exits and other tables")},
    [BAL_PART_DRAWING] = {"drawing", N_("Drawing"), 0xff7800, N_("Use small drawing and plain backgrounds."),
                          N_("Code that draws rooms")},
    [BAL_PART_SPRITES] = {"sprites", N_("Sprites"), 0xf78fb3,
                          N_("Remove frames, and store for speed only the sprites that must be quickest."),
                          N_("Code for sprites and collisions")},
    [BAL_PART_OBJECTS] = {"objects", N_("Objects"), 0x2ac3de,
                          N_("Untick what the game does not need in the objects’ Export Order."),
                          N_("Lists of objects")},
    [BAL_PART_GRAPHICS] = {"graphics", N_("Graphics"), 0x8ff0a4,
                           N_("Place the same graphics again, or build them from tiles."),
                           N_("Lists of graphics and shadows")},
    [BAL_PART_MAP] = {"map", N_("Scrolling Map"), 0x613583,
                      N_("Close the gaps between rooms: the map holds their whole rectangle."), N_("Scrolling Map")},
    [BAL_PART_SCREENS] = {"screens", N_("Screens"), 0x26a269, N_("Give screens more time to show, or crop them."),
                          N_("Code that shows screens")},
    [BAL_PART_TEXT] = {"text", N_("Text"), 0xcdab8f, N_("Remove fonts, and shorten texts."), N_("Code that prints")},
    [BAL_PART_BUFFERS] = {"buffers", N_("Buffers"), 0x9a9996, N_("Draw with no hidden screen, or use smaller rooms."),
                          NULL},
    [BAL_PART_RESERVED] = {"reserved", N_("Reserved"), 0x986a44, N_("Reserve less, or raise the limit."), NULL},
};

const char *bal_part_get_title(BalPart part)
{
    g_return_val_if_fail(part < BAL_PART_COUNT, "");
    return _(bal_parts[part].title);
}
