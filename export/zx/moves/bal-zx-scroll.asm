;; BAL_MAP_HAS_GAPS: some cell of the scrolling map has no tile.
; bal_scroll_window: moves the window by a tile, and draws only the row or column that enters.
; In: HL = x, DE = y, A = 0 left, 1 right, 2 up or 3 down. Out: HL and DE moved; or carry at the map's edge.
; Changes AF, BC, IX. {size} bytes, with bal_draw_window.
bal_scroll_window:
        ld bc,BAL_MAP_WIDTH - BAL_ROOM_WIDTH
        bit 1,a
        jr z,bal_scroll_axis
        ex de,hl
        ld bc,BAL_MAP_HEIGHT - BAL_ROOM_HEIGHT
bal_scroll_axis:
        bit 0,a
        jr nz,bal_scroll_limit
        ld bc,0
bal_scroll_limit:
        or a
        sbc hl,bc
        add hl,bc
        scf
        jr z,bal_scroll_moved
        or a
        inc hl
        bit 0,a
        jr nz,bal_scroll_moved
        dec hl
        dec hl
bal_scroll_moved:
        bit 1,a
        jr z,bal_scroll_draw
        ex de,hl
bal_scroll_draw:
        ret c
        push de
        push hl
        push af
        call bal_locate_in_map
        pop af
        push hl
        call bal_find_move
        call bal_shift_area
        pop hl
        ld e,(ix-4)
        ld d,(ix-3)
        add hl,de
        ld c,(ix-2)
        ld b,(ix-1)
        ld e,(ix+6)
        ld d,(ix+7)
        call bal_draw_map_part
        pop hl
        pop de
        or a
        ret

; bal_draw_window: fills the play area from the map.
; In: HL = x and DE = y of the top left tile. Changes AF, BC, DE, HL, IX.
bal_draw_window:
        call bal_locate_in_map
        ld de,BAL_AREA_ATTRIBUTES
        ld bc,BAL_ROOM_HEIGHT * 256 + BAL_ROOM_WIDTH
; Draws B rows of C tiles from HL, at the attribute DE.
bal_draw_map_part:
    if BAL_TILESET_COUNT > 1
        ld ix,bal_tilesets + {BAL_MAP_TILESET_AT}
    endif
bal_draw_map_row:
        push bc
        push de
        push hl
bal_draw_map_cell:
        push bc
        push de
        push hl
        ld a,(hl)
    if BAL_MAP_HAS_GAPS
        cp BAL_EMPTY
        call z,bal_draw_blank
        call nz,bal_draw_{form}
    else
        call bal_draw_{form}
    endif
        pop hl
        ld bc,BAL_MAP_STEP_X
        add hl,bc
        pop de
    repeat BAL_TILE_CHARS
        inc e
    endrepeat
        pop bc
        dec c
        jr nz,bal_draw_map_cell
        pop hl
        ld bc,BAL_MAP_STEP_Y
        add hl,bc
        ex (sp),hl
        ld bc,BAL_TILE_CHARS * 32
        add hl,bc
        ex de,hl
        pop hl
        pop bc
        djnz bal_draw_map_row
        ret

; bal_locate_in_map: In: HL = x, DE = y. Out: HL = that tile's address. Changes AF, BC, DE.
bal_locate_in_map:
    if BAL_MAP_BY_COLUMNS
        ex de,hl
        ld bc,BAL_MAP_HEIGHT
    else
        ld bc,BAL_MAP_WIDTH
    endif
bal_locate_in_map_bit:
        srl b
        rr c
        jr nc,bal_locate_in_map_double
        add hl,de
bal_locate_in_map_double:
        ex de,hl
        add hl,hl
        ex de,hl
        ld a,b
        or c
        jr nz,bal_locate_in_map_bit
        ld de,bal_map
        add hl,de
        ret
    if BAL_MAP_HAS_GAPS

; Clears the tile at the attribute DE. Out: Z.
bal_draw_blank:
        ex de,hl
        ld c,BAL_TILE_CHARS
bal_draw_blank_row:
        ld e,BAL_TILE_CHARS
bal_draw_blank_cell:
        ld (hl),{BAL_MAP_ATTRIBUTE}
        push hl
        ld a,h
        add a,a
        add a,a
        add a,a
        add a,0x80
        ld h,a
        ld b,8
bal_draw_blank_line:
        ld (hl),0
        inc h
        djnz bal_draw_blank_line
        pop hl
        inc hl
        dec e
        jr nz,bal_draw_blank_cell
        ld de,32 - BAL_TILE_CHARS
        add hl,de
        dec c
        jr nz,bal_draw_blank_row
        ret
    endif
