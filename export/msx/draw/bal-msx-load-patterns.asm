;; BAL_HAS_THIRDS: each third of the screen has its own patterns, so they are loaded three times.
; bal_load_tiles: loads the patterns and colours that a room needs. They serve every room of its tileset.
; In: HL = room. Changes AF, BC, DE, HL, IX. {size} bytes.
bal_load_tiles:
        call bal_find_video_set
        ld de,0
        call bal_load_table
        ld de,4
        add ix,de
        ld de,0x2000
bal_load_table:
        ld l,(ix+0)
        ld h,(ix+1)
        ld c,(ix+2)
        ld b,(ix+3)
    if BAL_HAS_THIRDS
        call bal_vram_copy
        ld a,d
        add a,8
        ld d,a
        cpl
        and 0x18
        jr nz,bal_load_table    ; each third of the screen has a copy
        ret
    else
        jp bal_vram_copy
    endif
