; A place and a tile for each cell.
; In: DE = packed room. Changes AF, BC, DE, HL. {size} bytes.
bal_unpack_basic{form}:
        call bal_unpack_locate{form}
        ld a,(de)
        inc de
        ld (hl),a
        jr bal_unpack_basic{form}
