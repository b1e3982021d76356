; Runs downwards: a place, tiles, 255.
; In: DE = packed runs. Changes AF, BC, DE, HL. {size} bytes.
bal_unpack_vertical{form}:
        call bal_unpack_locate{form}
bal_unpack_vertical{form}_tile:
        ld a,(de)
        inc de
        cp 255
        jr z,bal_unpack_vertical{form}
        ld (hl),a
        add hl,bc
        jr bal_unpack_vertical{form}_tile
