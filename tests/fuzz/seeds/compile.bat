#define MAP_W 2 // across
#define MAP_H 0x1
#define SCR_INICIO 1
/* #define UNPACKED_MAP */
unsigned char behs [] = {0, 8 + 16, 1|2, 10};
mapcnv.exe ..\map\mapa.map mapa.h 2 1 15 10 15 packed fixmappy
ts2bin.exe font.png ..\gfx\work.png tiles.bin inverted:3
