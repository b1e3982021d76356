; Cells by columns.
; In: DE = packed room. Changes AF, BC, DE, HL. {size} bytes.
bal_unpack_raw_columns:
        ld hl,bal_room_buffer
        ld c,BAL_ROOM_WIDTH
bal_unpack_raw_columns_column:
        push hl
        ld b,BAL_ROOM_HEIGHT
bal_unpack_raw_columns_cell:
        ld a,(de)
        inc de
        ld (hl),a
        push bc
        ld bc,BAL_ROOM_WIDTH
        add hl,bc
        pop bc
        djnz bal_unpack_raw_columns_cell
        pop hl
        inc hl
        dec c
        jr nz,bal_unpack_raw_columns_column
        ret
