;; The machine supplies these, which draw on the screen itself at B = row, C = column of the play area, in characters.
;; They are given the room in HL' and must keep the alternates.
;;   bal_show_tile, with A = tile; and bal_show_background, if BAL_SHOWS_BACKGROUND: a whole tile's place.
;;   bal_show_char, if BAL_SHOWS_CHARS: row D, column E of the picture at HL.
;; It sets BAL_SHOWS_CHARS; BAL_WRAPS and BAL_COUNTS_CHARS where it calls bal_wrap_char and bal_count_chars; and
;; BAL_SHADES_APART where the rooms' own bal_shade will not serve.
; Draws one cell, with its shadows and large graphics. In: HL = where the number of the tile to show lies, HL' = room,
; B = row, C = column, in tiles. Keeps BC and HL'. {size} bytes, with the routines that follow.
bal_draw_cell_as:
        push bc
        ld a,(hl)
    if BAL_TILE_CHARS > 1
    repeat BAL_CHARS_SHIFT
        sla b
        sla c
    endrepeat
    endif
    if BAL_HAS_SCENERY
        push hl
        push bc
        exx
        pop bc
        pop de
        exx
    endif
    if BAL_EMPTIES_CELLS
        cp BAL_EMPTY
    if BAL_SHOWS_BACKGROUND
        push af
        call z,bal_show_background
        pop af
    endif
        call nz,bal_show_tile
    else
        call bal_show_tile
    endif
    if BAL_HAS_SHADOWS
        pop bc
        push bc
        call bal_shade_cell
    endif
    if BAL_HAS_GRAPHICS
        exx
        push hl
        exx
        pop hl
        ld de,bal_graphics
        call bal_find_entries
bal_draw_cell_graphic:
        ld b,(hl)
        bit 7,b
        jr nz,bal_draw_cell_done
        inc hl
        ld c,(hl)
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        push hl
        ex de,hl
        call bal_draw_within_cell
        pop hl
        jr bal_draw_cell_graphic
bal_draw_cell_done:
    endif
        pop bc
        ret
    if BAL_FINDS_CELLS

; In: B = row, C = column, in tiles. Out: carry if the room has that cell, and HL = its place in the buffer. Changes DE.
bal_find_cell:
        ld e,a
        ld a,b
        cp BAL_ROOM_HEIGHT
        ret nc
        ld a,c
        cp BAL_ROOM_WIDTH
        ret nc
        ld a,e
        push bc
        ld hl,bal_room_buffer - BAL_ROOM_WIDTH
        ld de,BAL_ROOM_WIDTH
        inc b
bal_find_cell_row:
        add hl,de
        djnz bal_find_cell_row
        add hl,bc
        pop bc
        scf
        ret
    endif
    if BAL_HAS_SHADOWS

; Shades the cell at row B, column C by its neighbours in the buffer. BC' = its place in characters.
bal_shade_cell:
        call bal_find_cell
        ld a,(hl)
    if BAL_HAS_EMPTY_CELLS
        cp BAL_EMPTY
        ret z
    endif
        push hl
        pop ix
        call bal_find_properties
        call bal_is_solid
        ret nz
        exx
        push bc
        exx
        pop bc
        inc c
        dec c
        jr z,bal_shade_cell_above
        ld a,(ix-1)
        call bal_is_solid
        ld a,2
        call nz,bal_shade_cell_part
        inc b
        dec b
        ret z
        ld a,(ix-{BAL_CELLS_TO_UP_LEFT})
        call bal_is_solid
        ld a,0
        call nz,bal_shade_cell_part
bal_shade_cell_above:
        inc b
        dec b
        ret z
        ld a,(ix-{BAL_CELLS_TO_UP})
        call bal_is_solid
        ret z
        ld a,1
bal_shade_cell_part:
    if BAL_ANIMATES
        push ix
        exx
        push de                 ; the frame has the shadow's picture
        exx
        pop ix
        call bal_{form}
        pop ix
        ret
    else
        jp bal_{form}
    endif

; Out: DE = the properties of the tiles of room HL'. Changes HL.
bal_find_properties:
    if BAL_TILESET_COUNT > 1
        call bal_find_tileset
        ld de,4
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
    else
        ld de,bal_tile_properties
    endif
        ret
    endif
    if BAL_TILESET_COUNT > 1

; Out: HL = the entry in bal_tilesets of room HL'. Changes DE.
bal_find_tileset:
        exx
        push hl
        exx
        pop hl
        ld de,bal_room_tilesets
        add hl,de
        ld e,(hl)
        ld d,0
        ld h,d
        ld l,e
        add hl,hl
        add hl,de
        add hl,hl
        ld de,bal_tilesets
        add hl,de
        ret
    endif
    if BAL_CLIPS

; Draws what the picture at HL, whose corner is at row B, column C, has within the tile at BC'. Changes AF, BC, DE, HL.
bal_draw_within_cell:
        ld d,b
        ld e,c
        exx
        push bc
        exx
        pop bc
bal_draw_within_cell_char:
        push bc
        push de
        push hl
        ld a,c
        sub e
        ld e,a
        cp (hl)
        jr nc,bal_draw_within_cell_next
        ld a,b
        sub d
        ld d,a
        inc hl
        cp (hl)
        dec hl
        call c,bal_show_char
bal_draw_within_cell_next:
        pop hl
        pop de
        pop bc
    if BAL_TILE_CHARS > 1
        call bal_next_char
        jr nz,bal_draw_within_cell_char
    endif
        ret
    endif
    if BAL_TILE_CHARS > 1

; Moves row B, column C on to a tile's next character cell. Out: Z after the last. Changes A.
bal_next_char:
        inc c
        ld a,c
        and BAL_TILE_CHARS - 1
        ret nz
        ld a,c
        sub BAL_TILE_CHARS
        ld c,a
        inc b
        ld a,b
        and BAL_TILE_CHARS - 1
        ret
    endif
    if BAL_WRAPS

; In: D, E = the rows and columns of a picture that repeats. Out: those of it that lie at row B, column C. Changes AF.
bal_wrap_char:
        ld a,b
bal_wrap_char_row:
        sub d
        jr nc,bal_wrap_char_row
        add a,d
        ld d,a
        ld a,c
bal_wrap_char_column:
        sub e
        jr nc,bal_wrap_char_column
        add a,e
        ld e,a
        ret
    endif
    if BAL_COUNTS_CHARS

; Out: HL = D * A + E. Changes AF, DE.
bal_count_chars:
        ld l,e
        ld h,0
        ld e,d
        ld d,h
bal_count_chars_add:
        add hl,de
        dec a
        jr nz,bal_count_chars_add
        ret
    endif
