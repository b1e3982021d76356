; A cartridge's header, and code that sets the screen mode and runs on into what follows. {size} bytes.
        db 0x41,0x42
        dw bal_cartridge,0,0,0,0,0,0
bal_cartridge:
        call 0x0138             ; RSLREG: the BIOS pages in only the first 16 KB
        rrca
        rrca
        and 3
        ld c,a
        ld b,0
        ld hl,0xFCC1            ; EXPTBL
        add hl,bc
        ld a,(hl)
        and 0x80
        or c
        ld c,4
        add hl,bc
        ld c,a
        ld a,(hl)
        and 0x0C
        or c
        ld h,0x80
        call 0x0024             ; ENASLT
        ld hl,0
        ld (0xF3EA),hl          ; BAKCLR and BDRCLR
        ld a,{BAL_SCREEN_MODE}
        call 0x005F             ; CHGMOD
        ei
