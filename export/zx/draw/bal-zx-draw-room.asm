;; BAL_HAS_LAYERS: rooms have large graphics or shadows as well as tiles.
;; BAL_HAS_EMPTY_CELLS: some cell is empty. Where none is, no cell pays for the test.
    if BAL_HAS_LAYERS
; bal_draw_tiles: draws the background and the tiles of the room that was last unpacked.
; In: HL = that room. Changes AF, BC, DE, HL, IX. {size} bytes.
bal_draw_tiles:
    else
; bal_draw_room: unpacks a room, then draws its background and its tiles.
; In: HL = room. Changes AF, BC, DE, HL, IX and the alternates. {size} bytes.
bal_draw_room:
    endif
    if BAL_TILESET_COUNT > 1
        push hl
    endif
    if BAL_HAS_LAYERS = 0
    if BAL_BACKGROUND_COUNT > 1
        push hl
    endif
        call bal_unpack_room
    if BAL_BACKGROUND_COUNT > 1
        pop hl
    endif
    endif
    if BAL_BACKGROUND_COUNT
        call bal_draw_background
    endif
    if BAL_TILESET_COUNT > 1
        pop hl
        ld de,bal_room_tilesets
        add hl,de
        ld e,(hl)
        ld d,0
        ld ix,bal_tilesets
        ld b,6
bal_draw_room_tileset:
        add ix,de
        djnz bal_draw_room_tileset
    endif
        ld hl,bal_room_buffer
        ld de,BAL_STAGE_ATTRIBUTES
        ld c,BAL_ROOM_HEIGHT
bal_draw_room_row:
        push de
        ld b,BAL_ROOM_WIDTH
bal_draw_room_cell:
        ld a,(hl)
        inc hl
        push bc
        push de
        push hl
    if BAL_HAS_EMPTY_CELLS
        cp BAL_EMPTY
        call nz,bal_draw_tile
    else
        call bal_draw_tile
    endif
        pop hl
        pop de
        pop bc
        inc e
    if BAL_TILE_CHARS > 1
        inc e
    endif
    if BAL_TILE_CHARS > 2
        inc e
        inc e
    endif
        djnz bal_draw_room_cell
        pop de
        ld a,e
        add a,BAL_TILE_CHARS * 32
        ld e,a
        adc a,d
        sub e
        ld d,a
        dec c
        jr nz,bal_draw_room_row
        ret
