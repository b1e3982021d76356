;; BAL_HAS_EMPTY_CELLS: some cell is empty. Where none is, no cell pays for the test.
; bal_draw_shadows: shades the tiles that lie below and to the right of solid ones.
; In: HL = the room that was last unpacked. Changes AF, BC, DE, HL, IX. {size} bytes.
bal_draw_shadows:
    if BAL_TILESET_COUNT > 1
        ld de,bal_room_tilesets
        add hl,de
        ld e,(hl)
        ld d,0
        ld hl,bal_tilesets + 4
        ld b,6
bal_draw_shadows_tileset:
        add hl,de
        djnz bal_draw_shadows_tileset
        ld e,(hl)
        inc hl
        ld d,(hl)
    else
        ld de,bal_tile_properties
        ld b,0
    endif
        ld ix,bal_room_buffer
bal_draw_shadows_row:
        ld c,0                  ; B, C = the cell's row and column, in characters
bal_draw_shadows_cell:
        ld a,(ix+0)
    if BAL_HAS_EMPTY_CELLS
        cp BAL_EMPTY
        jr z,bal_draw_shadows_next
    endif
        call bal_is_solid
        jr nz,bal_draw_shadows_next
        inc c
        dec c
        jr z,bal_draw_shadows_above
        ld a,(ix-1)
        call bal_is_solid
        ld a,2
        call nz,bal_shade
        inc b
        dec b
        jr z,bal_draw_shadows_next
        ld a,(ix-{BAL_CELLS_TO_UP_LEFT})
        call bal_is_solid
        ld a,0
        call nz,bal_shade
bal_draw_shadows_above:
        inc b
        dec b
        jr z,bal_draw_shadows_next
        ld a,(ix-{BAL_CELLS_TO_UP})
        call bal_is_solid
        ld a,1
        call nz,bal_shade
bal_draw_shadows_next:
        inc ix
        ld a,c
        add a,BAL_TILE_CHARS
        ld c,a
        cp BAL_AREA_COLUMNS
        jr nz,bal_draw_shadows_cell
        ld a,b
        add a,BAL_TILE_CHARS
        ld b,a
        cp BAL_AREA_ROWS
        jr nz,bal_draw_shadows_row
        ret

; In: A = tile, DE = its tileset's properties. Out: NZ if it is solid, HL = its own properties.
bal_is_solid:
    if BAL_HAS_EMPTY_CELLS
        cp BAL_EMPTY
        ret z
    endif
        ld l,a
        ld h,0
        add hl,de
        bit 0,(hl)
        ret
