;; BAL_FIRST_SPARE: the first pattern past those of every tileset.
;; BAL_TILE_ROW, BAL_TILE_ROWS: the rows of the thirds that hold tiles.
; bal_put_glyph: names a pattern that holds the glyph already, or else one that no other cell shows.
; In: HL = eight lines, B = row, C = column, E = ink * 16 + paper. Changes AF, HL. {size} bytes.
bal_put_glyph:
        push ix
        push de
        push bc
        ld a,e
        ld de,bal_scratch + {BAL_AT_CELL}
        ld bc,8
        ldir
    if BAL_HAS_THIRDS
        ld b,8
bal_put_glyph_colours:
        ld (de),a
        inc de
        djnz bal_put_glyph_colours
    else
        ld (de),a
    endif
        pop bc
        ld hl,257
        push hl
        push bc
        ld ix,65533
        add ix,sp               ; the cell, as bal_mark_slots takes it
        call bal_choose_slot
        jr nz,bal_put_glyph_done
        call bal_locate_name
        call bal_vram_seek
        ld a,l
        out (0x98),a
bal_put_glyph_done:
        pop bc
        pop hl
        pop de
        pop ix
        ret

; Out: DE = the address of the cell's name.
bal_locate_name:
        ld a,(ix+4)
    repeat 3
        rrca
    endrepeat
        ld d,a
        and 0xE0
        or (ix+3)
        ld e,a
        ld a,d
        and 3
        or 0x18
        ld d,a
        ret

; Out: Z and L = a slot that holds the cell. A tile's is taken only when no spare one is left.
bal_choose_slot:
    if BAL_HAS_THIRDS
        ld a,b
        and 0x18
        ld c,a
    endif
        ld b,{BAL_FIRST_SPARE}
    if BAL_TILE_ROWS = 24
    else
        sub {BAL_TILE_ROW}
        cp {BAL_TILE_ROWS}
        jr c,bal_choose_slot_own
        ld b,0                  ; this third holds no tiles
bal_choose_slot_own:
    endif
        call bal_locate_name
        call bal_vdp_send
        ld hl,bal_scratch + {BAL_AT_SLOTS}
        in a,(0x98)
        ld l,a
        cp b
        call nc,bal_compare_slot
        ret z                   ; the cell shows it already
        call bal_mark_slots
        call bal_find_like_slot
        ret z
    if BAL_HAS_THIRDS
        jp bal_take_slot
    else
        call bal_find_free_slot
        jp z,bal_fill_slot
        ld b,0
        call bal_find_like_slot
        ret z
        call bal_find_free_slot
        ret nz
        jp bal_fill_slot

; Out: Z and L = a free slot from B on: in a group that shows the cell's colours, or else in an idle one.
bal_find_free_slot:
        ld l,248
bal_find_free_slot_group:
        call bal_survey_group
        dec a
        cp 7
        jr nc,bal_find_free_slot_next
        push de
        call bal_compare_group
        pop de
        jr nz,bal_find_free_slot_next
        ld l,e
        ret
bal_find_free_slot_next:
        ld a,l
        cp b
        jp z,bal_find_idle_group
        sub 8
        ld l,a
        jr bal_find_free_slot_group
    endif

; Out: Z and L = a slot on show, from B on, that holds the cell.
bal_find_like_slot:
        ld l,255
bal_find_like_slot_try:
        ld a,(hl)
        cp 1
        call nc,bal_compare_slot
        ret z
        ld a,b
        dec l
        dec a
        cp l
        jr nz,bal_find_like_slot_try
        or h
        ret

; Out: Z if slot L holds the cell.
bal_compare_slot:
        call bal_locate_slot
        push hl
        ld hl,bal_scratch + {BAL_AT_CELL}
        call bal_compare_lines
    if BAL_HAS_THIRDS
        set 5,d
        call z,bal_compare_lines
        pop hl
        ret
    else
        pop hl
        ret nz
bal_compare_group:
        call bal_locate_group
        call bal_vdp_send
        ld a,(bal_scratch + {BAL_AT_CELL} + 8)
        ld e,a
        in a,(0x98)
        cp e
        ret
    endif
bal_compare_lines:
        call bal_vdp_send
        nop                     ; the VDP needs this long to fetch the first
        nop
bal_compare_line:
        in a,(0x98)
        cp (hl)
        ret nz
        inc l
        ld a,l
        and 7
        jr nz,bal_compare_line
        ret
