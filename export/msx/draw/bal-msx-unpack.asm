;; BAL_HAS_PAGES: video memory is in parts of 16 KB, which register 14 chooses between.
; bal_vram_unpack: unpacks a ZX0 block straight to video memory, reading its repeats back from there.
    if BAL_HAS_PAGES
; In: HL = block, DE = address within 16 KB, E' = which 16 KB. Out: HL = the block's end. Changes AF, BC, DE, IX, D'.
    else
; In: HL = block, DE = address. Out: HL = the block's end. Changes AF, BC, DE, IX.
    endif
; A holds the unread bits, and IX is minus the last offset. {size} bytes.
bal_vram_unpack:
    if BAL_HAS_PAGES
        call bal_vram_unpack_part
    endif
        set 6,d
        call bal_vdp_send
        ld ix,65535
        ld a,128
bal_vram_unpack_literals:
        call bal_vram_unpack_number
        push af
bal_vram_unpack_literal:
        ld a,(hl)
        out (0x98),a
        inc de
        cpi
        jp pe,bal_vram_unpack_literal
        pop af
        add a,a
        jr c,bal_vram_unpack_offset
        call bal_vram_unpack_number
bal_vram_unpack_copy:
        push hl
        push af
        push ix
        pop hl
        add hl,de
        res 6,h                 ; an address to read
bal_vram_unpack_byte:
        ex de,hl
        call bal_vdp_send
        ex de,hl
        cpi                     ; which also gives the VDP time to fetch the byte
        in a,(0x98)
        push af
    if BAL_HAS_PAGES
        ld a,d
        cp 0x7F                 ; near the end, the VDP reads ahead into the next 16 KB
        call z,bal_vram_unpack_part
    endif
        call bal_vdp_send
        pop af
        out (0x98),a
        inc de
        jp pe,bal_vram_unpack_byte
        pop af
        pop hl
        add a,a
        jr nc,bal_vram_unpack_literals
bal_vram_unpack_offset:
        ld c,254
        call bal_vram_unpack_stop
        inc c
        ret z
        ld b,c
        ld c,(hl)
        inc hl
        rr b
        rr c
        push bc
        pop ix
        ld bc,1
        call nc,bal_vram_unpack_digit
        inc bc
        jr bal_vram_unpack_copy

; Out: BC = a gamma number, carry set.
bal_vram_unpack_number:
        ld bc,1
bal_vram_unpack_stop:
        add a,a
        jr nz,bal_vram_unpack_bit
        ld a,(hl)
        inc hl
        rla
bal_vram_unpack_bit:
        ret c
bal_vram_unpack_digit:
        add a,a
        rl c
        rl b
        jr bal_vram_unpack_stop
    if BAL_HAS_PAGES

bal_vram_unpack_part:
        exx
        ld d,0x80 + 14
        call bal_vdp_send
        exx
        ret
    endif
