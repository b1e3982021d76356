;; BAL_PACKS_TABLES, BAL_HAS_PLAIN_TABLES: some tilesets are packed, and have no places; and some are not.
; bal_load_tiles: sets the palette, and loads the hidden pages with what a room needs. They serve every room of its
; tileset. In: HL = room. Changes AF, BC, DE, HL, IX, DE'. {size} bytes.
bal_load_tiles:
        call bal_find_video_set
        call bal_vdp_wait
        ld de,0x9000            ; register 16: the first colour
        call bal_vdp_send
        ld hl,bal_palette
        ld bc,32 * 256 + 0x9A
        otir
        ld hl,bal_palette
        ld de,0x7680            ; the BIOS's copy
        ld c,32
        call bal_vram_copy
        ld l,(ix+0)
        ld h,(ix+1)
    if BAL_HAS_PLAIN_TABLES
        ld e,(ix+2)
        ld d,(ix+3)
        push de
        pop ix
    endif
    if BAL_PACKS_TABLES
    if BAL_HAS_PLAIN_TABLES
        ld a,d
        or e
        jr nz,bal_load_run
    endif
bal_load_part:
        ld a,(hl)
        or a
        ret z
        inc hl
        exx
        ld e,a
        exx
        ld de,0
        call bal_vram_unpack
        jr bal_load_part
    endif
    if BAL_HAS_PLAIN_TABLES
bal_load_run:
        ld a,(ix+0)
        or a
        ret z
        ld e,(ix+2)
        ld d,(ix+3)
        ld b,(ix+4)
bal_load_picture:
        push bc
        push de
        ld b,(ix+1)
bal_load_row:
        push bc
        ld b,8
bal_load_line:
        push bc
        push de
        ld a,8
        sub b
        rrca                    ; the line within the cell, at 128 bytes each
        ld c,a
        and 0x80
        sla e
        sla e
        or e
        ld e,a
        ld a,c
        and 3
        sla d
        sla d
        push af
        or d
        ld d,a
        pop af
        call bal_vram_seek_far
        ld a,(ix+0)
        add a,a
        add a,a
        ld b,a
        ld c,0x98
        otir
        pop de
        pop bc
        djnz bal_load_line
        inc d
        pop bc
        djnz bal_load_row
        pop bc
        ld a,c
        add a,(ix+0)
        and 31
        ld e,a
        jr z,bal_load_next      ; the row is full
        ld d,b
bal_load_next:
        pop bc
        djnz bal_load_picture
        ld de,5
        add ix,de
        jr bal_load_run
    endif
