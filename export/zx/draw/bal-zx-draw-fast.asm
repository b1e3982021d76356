;; BAL_HAS_LAYERS: rooms have large graphics or shadows as well as tiles.
;; BAL_HAS_EMPTY_CELLS: some cell is empty. Where none is, no cell pays for the test.
;; BAL_BLANKS_CELLS: the tile loop clears the pixels of empty cells itself, so a plain background needs only colours.
    if BAL_HAS_LAYERS
; bal_draw_tiles: draws the background and the tiles of the room that was last unpacked. It reads tiles through SP.
    else
; bal_draw_room: unpacks a room, then draws its background and its tiles, which it reads through SP.
    endif
; Interrupts are off while it draws the tiles, and afterwards as they were.
; In: HL = room. Changes AF, BC, DE, HL, IX and the alternates. {size} bytes.
    if BAL_HAS_LAYERS
bal_draw_tiles:
    else
bal_draw_room:
    endif
    if BAL_TILESET_COUNT > 1
        push hl
    endif
    if BAL_BACKGROUND_COUNT
        push hl
    endif
    if BAL_HAS_LAYERS = 0
        call bal_unpack_room
    endif
    if BAL_BACKGROUND_COUNT
        ld hl,bal_room_buffer
        ld bc,BAL_ROOM_CELLS
        ld a,BAL_EMPTY
        cpir                    ; a full room shows no background
        pop hl
        call z,bal_draw_background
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
        ld a,i
        jp pe,bal_draw_room_known
        ld a,i                  ; an NMOS Z80 reads "off" if an interrupt comes just then
bal_draw_room_known:
        di
        push af
        push iy
        ld iy,0
        add iy,sp
        ld de,BAL_STAGE_ATTRIBUTES
        exx
        ld hl,bal_room_buffer
        ld c,BAL_ROOM_HEIGHT
bal_draw_room_row:
        ld b,BAL_ROOM_WIDTH
bal_draw_room_cell:
        ld a,(hl)
        inc hl
        exx                     ; DE = the cell's top left attribute on the screen
    if BAL_HAS_EMPTY_CELLS
        cp BAL_EMPTY
    if BAL_BLANKS_CELLS
        ld sp,bal_draw_room_blank
        jr z,bal_draw_room_pixels
    else
        jp z,bal_draw_room_next
    endif
    endif
        ld l,a
        ld h,0
    if BAL_TILE_CHARS > 1
    repeat BAL_TILE_CHARS
        add hl,hl
    endrepeat
    endif
    if BAL_TILESET_COUNT > 1
        ld c,(ix+2)
        ld b,(ix+3)
    else
        ld bc,bal_tile_attributes
    endif
        add hl,bc
    if BAL_TILE_CHARS = 1
        ld c,a
        ld a,(hl)
        ld (de),a
        ld a,c
        rlca
        rlca
        rlca
        ld l,a
        and 7
    else
        ld sp,hl
        ld h,d
        ld l,e
    if BAL_TILE_CHARS = 2
        pop bc
        ld (hl),c
        inc l
        ld (hl),b
        ld bc,31
        add hl,bc
        pop bc
        ld (hl),c
        inc l
        ld (hl),b
        rrca
        rrca
        rrca
        ld l,a
        and 31
    else
    repeat 4
        pop bc
        ld (hl),c
        inc l
        ld (hl),b
        inc l
        pop bc
        ld (hl),c
        inc l
        ld (hl),b
        ld bc,29
        add hl,bc
    endrepeat
        rrca
        ld l,a
        and 127
    endif
    endif
        ld h,a
        xor l
        ld l,a                  ; HL = the tile's number times its bytes
    if BAL_TILESET_COUNT > 1
        ld c,(ix+0)
        ld b,(ix+1)
    else
        ld bc,bal_tiles
    endif
        add hl,bc
        ld sp,hl
bal_draw_room_pixels:
    if BAL_TILE_CHARS = 1
        ld a,d                  ; from the attribute to its pixels
        add a,a
        add a,a
        add a,a
        add a,BAL_PIXEL_BIAS
        ld h,a
        ld l,e
    repeat 4
        pop bc
        ld (hl),c
        inc h
        ld (hl),b
        inc h
    endrepeat
    endif
    if BAL_TILE_CHARS = 2
        ld a,d                  ; from the attribute to its pixels
        add a,a
        add a,a
        add a,a
        add a,BAL_PIXEL_BIAS
        ld h,a
        ld l,e
    repeat 4
        pop bc
        ld (hl),c
        inc l
        ld (hl),b
        inc h
        pop bc
        ld (hl),b
        dec l
        ld (hl),c
        inc h
    endrepeat
        ld a,l
        add a,32
        ld l,a
        jr c,bal_draw_room_lower
        ld a,h                  ; still in the same third of the screen
        sub 8
        ld h,a
bal_draw_room_lower:
    repeat 4
        pop bc
        ld (hl),c
        inc l
        ld (hl),b
        inc h
        pop bc
        ld (hl),b
        dec l
        ld (hl),c
        inc h
    endrepeat
    endif
    if BAL_TILE_CHARS = 4
        ld a,4
bal_draw_room_strip:
        ex af,af'
        ld a,d                  ; from the attribute to its pixels
        add a,a
        add a,a
        add a,a
        add a,BAL_PIXEL_BIAS
        ld h,a
    repeat 8
        ld l,e
        pop bc
        ld (hl),c
        inc l
        ld (hl),b
        inc l
        pop bc
        ld (hl),c
        inc l
        ld (hl),b
        inc h
    endrepeat
        ld hl,32
        add hl,de
        ex de,hl
        ex af,af'
        dec a
        jr nz,bal_draw_room_strip
        ld hl,65536 - 128
        add hl,de
        ex de,hl
    endif
bal_draw_room_next:
    if BAL_TILE_CHARS > 1
        inc e
    endif
    if BAL_TILE_CHARS > 2
        inc e
        inc e
    endif
        inc de
        exx
        dec b
        jp nz,bal_draw_room_cell
        exx
        ld hl,BAL_TILE_CHARS * 32 - BAL_AREA_COLUMNS
        add hl,de
        ex de,hl
        exx
        dec c
        jp nz,bal_draw_room_row
        ld sp,iy
        pop iy
        pop af
        ret po
        ei
        ret
    if BAL_BLANKS_CELLS
bal_draw_room_blank:
    repeat BAL_TILE_AREA
        dw 0,0,0,0
    endrepeat
    endif
