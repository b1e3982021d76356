; Loads each bank's rooms from the headerless blocks that follow on the tape, and goes on to {form}.
; Changes AF, BC, DE, HL, IX. {size} bytes.
bal_load_banks:
        ld hl,bal_banks_to_load
bal_load_banks_next:
        ld a,(hl)
        inc hl
        call bal_page
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld a,d
        or e
        jp z,{form}
        push hl
        ld ix,0xC000
        ld a,255
        scf
        call 0x0556             ; the ROM's LD-BYTES
        pop hl
        jr c,bal_load_banks_next
        ld a,16
        call bal_page
        rst 8
        db 26                   ; "Tape loading error"
