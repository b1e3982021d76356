; Runs to the right, the last ending in 254; then runs downwards.
; In: DE = packed room. Changes AF, BC, DE, HL. {size} bytes.
bal_unpack_mixed{form}:
        call bal_unpack_locate{form}
bal_unpack_mixed{form}_tile:
        ld a,(de)
        inc de
        cp 254
        jp z,bal_unpack_vertical{form}
        jr nc,bal_unpack_mixed{form}
        ld (hl),a
        inc hl
        jr bal_unpack_mixed{form}_tile
