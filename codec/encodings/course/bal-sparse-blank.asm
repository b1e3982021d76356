; Fills the buffer with the tile that the packed rooms leave out.
; Keeps A, DE and carry. Changes BC, HL. {size} bytes.
        ld hl,bal_room_buffer
    if BAL_ROOM_CELLS > 256
        ld bc,BAL_ROOM_CELLS
bal_unpack_blank:
        ld (hl),BAL_LEFT_OUT
        cpi
        jp pe,bal_unpack_blank
    else
        ld b,BAL_ROOM_CELLS & 255
bal_unpack_blank:
        ld (hl),BAL_LEFT_OUT
        inc hl
        djnz bal_unpack_blank
    endif
