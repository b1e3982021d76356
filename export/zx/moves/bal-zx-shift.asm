;; BAL_AREA_IS_THIN: the play area is one tile wide or high, so there may be nothing to shift, and a count of 0 would
;;   mean 256.
; bal_find_move: In: A = direction. Out: IX = its entry in bal_moves. Changes F, B, DE.
bal_find_move:
        ld ix,bal_moves - {BAL_MOVE_BACK}
        ld de,{BAL_MOVE_BYTES}
        ld b,a
        inc b
bal_find_move_next:
        add ix,de
        djnz bal_find_move_next
        ret

; bal_shift_area: moves the play area by a tile, to make way at one edge.
; In: IX = the move. Changes AF, BC, DE, HL. {size} bytes, with bal_find_move.
bal_shift_area:
        ld l,(ix+0)
        ld h,(ix+1)
        ld e,(ix+2)
        ld d,(ix+3)
        ld c,(ix+4)
        ld b,(ix+5)
    if BAL_AREA_IS_THIN
        inc b
        dec b
        ret z
    endif
        ld a,l
        sub e
        ld a,h
        sbc a,d
        jp c,bal_copy_backwards
        jp bal_copy_cells
