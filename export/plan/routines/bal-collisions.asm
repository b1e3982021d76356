;; BAL_HAS_OVERRIDES: some cell has properties of its own, in place of its tile's.
;; BAL_EMPTY_IS_NO_TILE: BAL_EMPTY must be told apart. It need not where no cell is empty and that number is a tile's.
; bal_tile_at: the tile under a pixel of the room that was last unpacked.
; In: B = y, C = x, in the play area. Out: A = tile and HL = its place in the buffer; outside, carry and BAL_EMPTY.
; Changes F, DE.
bal_tile_at:
        ld a,c
    repeat BAL_TILE_SHIFT
        rrca
    endrepeat
        and 255 >> {BAL_TILE_SHIFT}
        cp BAL_ROOM_WIDTH
        jr nc,bal_tile_at_outside
        ld e,a
        ld d,0
        ld hl,bal_room_buffer
        add hl,de
        ld a,b
    repeat BAL_TILE_SHIFT
        rrca
    endrepeat
        and 255 >> {BAL_TILE_SHIFT}
        cp BAL_ROOM_HEIGHT
        jr nc,bal_tile_at_outside
        ld e,BAL_ROOM_WIDTH
bal_tile_at_multiply:
        srl a
        jr nc,bal_tile_at_double
        add hl,de
bal_tile_at_double:
        ex de,hl
        add hl,hl
        ex de,hl
        or a
        jr nz,bal_tile_at_multiply
        ld a,(hl)
        ret
bal_tile_at_outside:
        ld a,BAL_EMPTY
        scf
        ret

; bal_properties_at: the property bits of that cell; none for an empty cell or outside.
; In: B = y, C = x, HL = that room. Out: A. Changes F, DE, HL. {size} bytes, with bal_tile_at.
bal_properties_at:
    if BAL_HAS_OVERRIDES
        push hl
        ld de,bal_overrides
        call bal_find_entries
bal_properties_at_own:
        ld a,(hl)
        inc a
        jr z,bal_properties_at_tile
        ld a,b
        and 256 - BAL_TILE_SIZE
        xor (hl)
        inc hl
        ld e,a
        ld a,c
        and 256 - BAL_TILE_SIZE
        xor (hl)
        inc hl
        or e
        ld a,(hl)
        inc hl
        jr nz,bal_properties_at_own
        pop hl
        ret
bal_properties_at_tile:
        pop hl
    endif
    if BAL_TILESET_COUNT > 1
        ld de,bal_room_tilesets
        add hl,de
        ld e,(hl)
        ld d,0
        ld h,d
        ld l,e
        add hl,hl
        add hl,de
        add hl,hl
        ld de,bal_tilesets + 4
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        push de
        call bal_tile_at
        pop hl
    else
        call bal_tile_at
        ld hl,bal_tile_properties
    endif
        ld e,a
        ld a,0
        ret c
        ld d,a
    if BAL_EMPTY_IS_NO_TILE
        ld a,BAL_EMPTY
        sub e
        ret z
    endif
        add hl,de
        ld a,(hl)
        ret
