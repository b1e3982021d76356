;; BAL_LAYERS_APART: drawing is a routine apart from unpacking, for code that has something to do between the two.
    if BAL_LAYERS_APART
; bal_draw_layers: draws the room that was last unpacked, on the stage.
; In: HL = that room. Changes AF, BC, DE, HL, IX and the alternates. {size} bytes.
bal_draw_layers:
    else
    if BAL_HAS_CHANGES
; bal_draw_room: draws the buffer as it stands.
    else
; bal_draw_room: unpacks a room and draws it.
    endif
; In: HL = room. Changes AF, BC, DE, HL, IX and the alternates. {size} bytes.
bal_draw_room:
    if BAL_HAS_CHANGES = 0
        push hl
        call bal_unpack_room
        pop hl
    endif
    endif
    if BAL_HAS_GRAPHICS
        push hl
    endif
    if BAL_HAS_SHADOWS
        push hl
        call bal_draw_tiles
        pop hl
    if BAL_HAS_GRAPHICS
        call bal_draw_shadows
    else
        jp bal_draw_shadows
    endif
    else
    if BAL_HAS_GRAPHICS
        call bal_draw_tiles
    else
        jp bal_draw_tiles
    endif
    endif
    if BAL_HAS_GRAPHICS
        pop hl
        ld de,bal_graphics
        call bal_find_entries
bal_draw_graphics:
        ld b,(hl)
        bit 7,b
        ret nz
        inc hl
        ld c,(hl)
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        push hl
        ex de,hl
        call bal_draw_picture
        pop hl
        jr bal_draw_graphics
    endif
