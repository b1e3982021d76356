; Runs to the right: a place, tiles, 255.
; In: DE = packed runs. Changes AF, BC, DE, HL. {size} bytes.
bal_unpack_horizontal{form}:
        call bal_unpack_locate{form}
bal_unpack_horizontal{form}_tile:
        ld a,(de)
        inc de
        cp 255
        jr z,bal_unpack_horizontal{form}
        ld (hl),a
        inc hl
        jr bal_unpack_horizontal{form}_tile
