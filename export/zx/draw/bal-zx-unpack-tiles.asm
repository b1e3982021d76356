; Unpacks a room, and then its tiles into the work area. In: HL = room. Changes all but IY. {size} bytes.
bal_unpack_to_draw:
    if BAL_TILESET_COUNT > 1
        push hl
        call bal_unpack_room
        pop hl
        ld de,bal_room_tilesets
        add hl,de
        ld e,(hl)
        ld d,0
        ld hl,bal_packed_tilesets
        add hl,de
        add hl,de
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        or h
        ret z                   ; they are kept unpacked
    else
        call bal_unpack_room
        ld hl,bal_packed_tiles_0
    endif
        ld de,bal_work + {BAL_TILES_AT}
        jp bal_fetch_block
