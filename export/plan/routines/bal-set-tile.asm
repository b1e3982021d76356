; bal_set_tile: changes a cell of the room on show, and draws what that changes. It ignores a cell outside the room.
; In: HL = room, B = row, C = column, in tiles; A = tile or BAL_EMPTY. Changes all but IY. {size} bytes.
bal_set_tile:
        push bc
        exx
        pop bc
        call bal_find_cell
        ret nc
    if BAL_HAS_SHADOWS
        ld e,(hl)
        ld (hl),a
        push de
        push af
        call bal_draw_cell_as
        pop af
        call bal_find_properties
        call bal_is_solid
        pop hl
        ld a,l
        jr z,bal_set_tile_open
        call bal_is_solid
        ret nz
        jr bal_set_tile_cast
bal_set_tile_open:
        call bal_is_solid
        ret z
bal_set_tile_cast:
        inc c                   ; a shadow has come or gone
        call bal_set_tile_shaded
        inc b
        call bal_set_tile_shaded
        dec c
bal_set_tile_shaded:
        call bal_find_cell
        ret nc
        ld a,(hl)
    if BAL_HAS_EMPTY_CELLS
        cp BAL_EMPTY
        ret z
    endif
        push hl
        call bal_find_properties
        call bal_is_solid
        pop hl
        ret nz
    else
        ld (hl),a
    endif
;; It runs on into bal-draw-cell.asm.
