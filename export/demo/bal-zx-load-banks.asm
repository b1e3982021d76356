; Loads each bank's rooms from the headerless blocks that follow on the tape, and starts the demo. {size} bytes.
bal_demo_load:
        ld hl,bal_demo_banks
bal_demo_load_next:
        ld a,(hl)
        inc hl
        call bal_page
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld a,d
        or e
        jp z,bal_demo
        push hl
        ld ix,0xC000
        ld a,255
        scf
        call 0x0556             ; the ROM's LD-BYTES
        pop hl
        jr c,bal_demo_load_next
        ld a,16
        call bal_page
        rst 8
        db 26                   ; "Tape loading error"
