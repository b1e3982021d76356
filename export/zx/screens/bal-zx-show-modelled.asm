; Decodes each pixel by the odds that its eight neighbours give it, and then asks each attribute of two.
; In: HL = the whole display, packed. Changes all but IY. {size} bytes.
; Scratch: a page of odds; 4 odds of plain bytes; the line above and a 0; the line above that, a pixel to the left.
bal_show_modelled:
        ld de,256               ; the coder: HL' = stream, D' = range, E' = value, A' = unread bits
        exx
        ld a,128
        ex af,af'
        call bal_show_modelled_reset
        ld c,l
        ld de,0x4000
bal_show_modelled_line:
        ld ix,bal_scratch + 260
bal_show_modelled_byte:
        push de                 ; C = the byte to the left, L = the neighbours
        ld d,(ix+33)
        ld e,(ix+0)
        ld a,(ix+1)
        rla
        rl e
        ld (ix+33),e
        ld b,1                  ; or the byte itself, where one question settles it
        ld a,c
        cp e
        jr nz,bal_show_modelled_pixels
        inc a
        cp 2
        jr nc,bal_show_modelled_pixels
        push hl
        inc h
        ld l,a
        ld a,d
        xor e
        cp b
        rl l
        call bal_show_modelled_bit
        pop hl
        jr c,bal_show_modelled_pixels
        ld b,e
bal_show_modelled_pixels:
        ld c,1
bal_show_modelled_pixel:
        sla d
        rl l
        sla e
        rl l
        rlc b                   ; a plain byte has even parity, and gives its own pixel
        call po,bal_show_modelled_bit
        rl l
        ld a,l
        rra
        rl c
        jr nc,bal_show_modelled_pixel
        ld (ix+0),c
        inc ix
        pop de
        ld a,c
        ld (de),a
        inc e
        ld a,e
        and 31
        jr nz,bal_show_modelled_byte
        inc d
        ld a,d
        and 7
        ld a,e
        jr z,bal_show_modelled_row
        sub 32
        ld e,a
        jr bal_show_modelled_line
bal_show_modelled_row:
        or a
        ld a,d
        jr z,$+5
        sub 8
        ld d,a
        cp 0x58
        jr c,bal_show_modelled_line

        call bal_show_modelled_reset
bal_show_modelled_colour:
        ld hl,65504             ; B = the attribute above, C = the one to the left
        add hl,de
        ld b,(hl)
        dec hl
        ld a,(hl)
        ld hl,bal_scratch + 62  ; these questions borrow the odds of flashing attributes
        sub b
        cp 1
        rl l
        ld a,c
        sub b
        cp 1
        rl l
        call bal_show_modelled_bit
        jr nc,bal_show_modelled_store
        bit 0,l
        jr nz,bal_show_modelled_spell
        ld c,b
        set 2,l
        call bal_show_modelled_bit
        jr nc,bal_show_modelled_store
bal_show_modelled_spell:
        ld l,1
        call bal_show_modelled_bit
        rl l
        jr nc,$-5
        ld c,l
bal_show_modelled_store:
        ld a,c
        ld (de),a
        inc de
        ld a,d
        cp 0x5B
        jr c,bal_show_modelled_colour
; Out: HL = the page of odds.
bal_show_modelled_reset:
        ld hl,bal_scratch + {BAL_MODEL_SCRATCH}
        dec l
        ld (hl),0
        jr nz,$-3
        dec h
        ld (hl),128
        inc l
        jr nz,$-3
        ret

bal_show_modelled_widen:
        sla d
        ex af,af'
        add a,a
        jr nz,$+5
        ld a,(hl)
        inc hl
        rla
        rl e
        ex af,af'
        exx
; Decodes a bit into carry. (HL) is the chance of a 1, in 256ths, and learns from it.
bal_show_modelled_bit:
        ld a,(hl)
        exx
        bit 7,d
        jr z,bal_show_modelled_widen
        ld c,a
        xor a
        ld b,{BAL_MODEL_TURNS}
bal_show_modelled_multiply:
    repeat BAL_MODEL_STEPS
        rr c
        jr nc,$+3
        add a,d
        rra
    endrepeat
        djnz bal_show_modelled_multiply
        inc a
        ld c,a                  ; the share of the range that means 1
        ld a,e
        sub c
        jr c,bal_show_modelled_narrow
        ld e,a
        ld a,d
        sub c
        ld c,a
bal_show_modelled_narrow:
        ld d,c
        sbc a,a
        jr c,$+5
        ld a,d                  ; the range's low bits are noise, which evens out the rounding
        and 7
        exx
        push af
        sub (hl)
        rra
        sra a
        sra a
        add a,(hl)
        ld (hl),a
        pop af
        ret
