;; BAL_HAS_EMPTY_CELLS: some cell is empty. Where none is, no cell pays for the test.
;; BAL_DIMS: the machine can darken a cell by its colours, so a shadow needs no tile.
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

; In: A = 0 for the cell's top left, 1 for its top right or 2 for its bottom left. Changes AF, HL.
bal_shade:
        push bc
        push de
    if BAL_TILE_CHARS > 1
        cp 1
        jr c,bal_shade_placed
        jr z,bal_shade_right
    repeat BAL_SHADE_CHARS
        inc b
    endrepeat
        jr bal_shade_placed
bal_shade_right:
    repeat BAL_SHADE_CHARS
        inc c
    endrepeat
bal_shade_placed:
    endif
    if BAL_HAS_SHADOW_TILES
        ld l,(ix+0)
        ld h,0
        add hl,de
        ex de,hl
        ld hl,bal_shadows
bal_shade_look:
        bit 7,(hl)
        jr nz,bal_shade_dim
        push af
        xor (hl)
        inc hl
        jr nz,bal_shade_high
        ld a,e
        xor (hl)
bal_shade_high:
        inc hl
        jr nz,bal_shade_compared
        ld a,d
        xor (hl)
bal_shade_compared:
        inc hl
        jr z,bal_shade_found
        pop af
        inc hl
        inc hl
        jr bal_shade_look
bal_shade_found:
        pop af
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        call bal_draw_picture
        jr bal_shade_done
bal_shade_dim:
    endif
    if BAL_DIMS
        call bal_dim
    endif
bal_shade_done:
        pop de
        pop bc
        ret
