; Cells by rows.
; In: DE = packed room. Changes F, BC, DE, HL. {size} bytes.
bal_unpack_raw:
        ex de,hl
        ld de,bal_room_buffer
        ld bc,BAL_ROOM_CELLS
        ldir
        ret
