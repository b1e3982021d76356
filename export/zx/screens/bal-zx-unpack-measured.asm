; The game's own ZX0 routine need not say where a block ends, so each has its length before it.
; In: HL = that length, DE = where the block goes. Out: HL = just past it. Changes all but IY. {size} bytes.
bal_unpack_measured:
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        push hl
        add hl,bc
        ex (sp),hl
        call bal_unpack_block
        pop hl
        ret
