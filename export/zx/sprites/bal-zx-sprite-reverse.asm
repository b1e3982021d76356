; Reads a byte with its bits in reverse. In: BC = its address. Out: A, and BC is one more. Changes F, H. {size} bytes.
bal_reverse:
        ld a,(bc)
        inc bc
        ld h,a                  ; every other bit moves two places,
        rlca
        rlca
        xor h
        and 0xAA
        xor h
        ld h,a                  ; every other pair moves four,
        rrca
        rrca
        rrca
        rrca
        xor h
        and 0xCC
        xor h
        rrca                    ; and what is left is a rotation
        ret
