;; BAL_HAS_THIRDS: each third of the screen has its own patterns, so they are loaded three times.
;; BAL_TILE_ROW, BAL_TILE_ROWS: the rows of the thirds that hold tiles, which are all unless there is a panel.
;; BAL_PACKS_TABLES, BAL_HAS_PLAIN_TABLES: some tables are packed, which a size of 0 says; and some are not.
; bal_load_tiles: loads the patterns and colours that a room needs. They serve every room of its tileset.
; In: HL = room. Changes AF, BC, DE, HL, IX. {size} bytes.
bal_load_tiles:
        call bal_find_video_set
        ld de,{BAL_TILE_ROW} * 256
        call bal_load_table
        ld de,4
        add ix,de
        ld de,0x2000 + {BAL_TILE_ROW} * 256
bal_load_table:
        ld l,(ix+0)
        ld h,(ix+1)
    if BAL_HAS_PLAIN_TABLES
        ld c,(ix+2)
        ld b,(ix+3)
    endif
    if BAL_PACKS_TABLES
        push de
        push ix
    if BAL_HAS_PLAIN_TABLES
        ld a,b
        or c
        push af
        call nz,bal_vram_copy
        pop af
        call z,bal_vram_unpack
    else
        call bal_vram_unpack
    endif
        pop ix
        pop de
    else
    if BAL_HAS_THIRDS
        call bal_vram_copy
    else
        jp bal_vram_copy
    endif
    endif
    if BAL_HAS_THIRDS
        ld a,d
        add a,8
        ld d,a
    if BAL_TILE_ROWS = 24
        cpl
    else
        sub {BAL_TILE_ROW} + {BAL_TILE_ROWS}
    endif
        and 0x18
        jr nz,bal_load_table    ; each third of the screen has a copy
        ret
    else
    if BAL_PACKS_TABLES
        ret
    endif
    endif
