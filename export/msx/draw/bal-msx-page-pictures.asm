;; BAL_CUTS_LAST_ROW: the screen's 212 lines end halfway down the play area's last row, which is drawn short.
;; BAL_KEEPS_SCREEN: some room has no background, so the stage must begin with what the screen shows.
;; BAL_STAGE: the room is drawn out of sight, and then shown at once.
; bal_draw_tile: copies a tile from the hidden pages.
; In: A = tile, B = row, C = column, in the play area. Changes AF, BC, DE, HL. {size} bytes, with those that follow.
bal_draw_tile:
        ld l,a
        ld h,0
    repeat 3
        add hl,hl
    endrepeat
    if BAL_TILE_CHARS > 1
    repeat BAL_CHARS_SHIFT
        add hl,hl
    endrepeat
    endif
        ld a,l
    repeat 3
        rrca
    endrepeat
        ld l,a
        ld a,h
    if BAL_TILE_CHARS > 1
    repeat BAL_CHARS_SHIFT
        add a,a
    endrepeat
    endif
        add a,32
        ld h,a
        ld de,BAL_TILE_CHARS * 257
        jr bal_draw_part

; bal_draw_picture: copies a picture, given as its columns and rows, and its column and row in video memory.
; In: HL = picture, B = row, C = column, in the play area. Changes AF, BC, DE, HL.
bal_draw_picture:
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
bal_draw_part:
        ld a,b
        add a,BAL_STAGE_ROW
        ld b,a
        ld a,c
        add a,BAL_AREA_COLUMN
        ld c,a
; bal_vdp_move: starts an HMMM. It counts in character cells, and a page has 32 rows.
; In: H, L = the source's row and column; B, C = the destination's; D, E = rows and columns. Changes AF, BC, DE, HL.
bal_vdp_move:
        push de
        call bal_vdp_wait
        ld de,0x9120            ; register 17 points at register 32
        call bal_vdp_send
        pop de
        ld a,h
        call bal_vdp_move_pair
        ld a,b
        ld l,c
        call bal_vdp_move_pair
    if BAL_CUTS_LAST_ROW
        ld l,e
        call bal_vdp_move_cells
        ld a,b
        add a,d
        cp 27                   ; the screen ends halfway down row 26
        ld a,d
        jr nz,bal_vdp_move_whole
        add a,a
        add a,a
        add a,a
        sub 4
        out (0x9B),a
        xor a
        out (0x9B),a
        jr bal_vdp_move_start
bal_vdp_move_whole:
        ld l,a
        call bal_vdp_move_cells
bal_vdp_move_start:
    else
        ld a,d
        ld l,e
        call bal_vdp_move_pair
    endif
        xor a
        out (0x9B),a
        out (0x9B),a
        ld a,0xD0
        out (0x9B),a
        ret
; Sends L and then A as words that count pixels.
bal_vdp_move_pair:
        push af
        call bal_vdp_move_cells
        pop af
        ld l,a
bal_vdp_move_cells:
        ld h,0
    repeat 3
        add hl,hl
    endrepeat
        ld a,l
        out (0x9B),a
        ld a,h
        out (0x9B),a
        ret
    if BAL_BACKGROUND_COUNT

; Repeats a picture over the play area: a copy that overlaps its source spreads it to the right, and another down.
; In: HL = picture. Changes AF, BC, DE, HL, IX.
bal_draw_background:
        push hl
        pop ix
        ld bc,0
        call bal_draw_picture
        ld hl,BAL_STAGE_ROW * 256 + BAL_AREA_COLUMN
        push hl
        ld b,0
        ld c,(ix+0)
        ld d,(ix+1)
        ld a,BAL_AREA_COLUMNS
        sub c
        ld e,a
        call nz,bal_draw_part
        pop hl
        ld b,(ix+1)
        ld c,0
        ld e,BAL_AREA_COLUMNS
        ld a,BAL_AREA_ROWS
        sub b
        ld d,a
        ret z
        jp bal_draw_part
    endif
    if BAL_STAGE

; bal_show_hidden: copies the play area from page 3 to the screen. Changes AF, BC, DE, HL.
bal_show_hidden:
        ld hl,BAL_STAGE_ROW * 256 + BAL_AREA_COLUMN
        ld bc,BAL_AREA_ROW * 256 + BAL_AREA_COLUMN
bal_copy_area:
        ld de,BAL_AREA_ROWS * 256 + BAL_AREA_COLUMNS
        call bal_vdp_move
        jp bal_vdp_wait
    endif
    if BAL_KEEPS_SCREEN

; Copies the play area from the screen to page 3. Changes AF, BC, DE, HL.
bal_hide_screen:
        ld hl,BAL_AREA_ROW * 256 + BAL_AREA_COLUMN
        ld bc,BAL_STAGE_ROW * 256 + BAL_AREA_COLUMN
        jr bal_copy_area
    endif
