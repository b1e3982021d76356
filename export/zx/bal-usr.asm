; bal_usr: entries for BASIC. POKE the room at bal_usr + 6 and + 7; then USR bal_usr draws it, and + 2 unpacks it.
; USR + 4 calls the routine at + 13 with HL, BC, DE and A from + 6, and stores what it leaves in them.
; Out: BC = A, which is the value of USR. Keeps HL', which BASIC needs. {size} bytes, which must lie in RAM.
bal_usr:
        jr bal_usr_draw
        jr bal_usr_unpack
        jr bal_usr_call
bal_usr_registers:
        dw 0,0,0
        db 0
bal_usr_routine:
        dw bal_draw_room
bal_usr_draw:
        ld hl,bal_draw_room
        jr bal_usr_enter
bal_usr_unpack:
        ld hl,bal_unpack_room
bal_usr_enter:
        ld de,bal_usr_leave
        jr bal_usr_load
bal_usr_call:
        ld hl,(bal_usr_routine)
        ld de,bal_usr_store
;; bal-usr-banks.asm has a copy of the first three bytes.
bal_usr_load:
        exx
        push hl
        exx
        push de
        push hl
        ld hl,(bal_usr_registers)
        ld bc,(bal_usr_registers + 2)
        ld de,(bal_usr_registers + 4)
        ld a,(bal_usr_registers + 6)
        ret
bal_usr_store:
        ld (bal_usr_registers),hl
        ld (bal_usr_registers + 2),bc
        ld (bal_usr_registers + 4),de
        ld (bal_usr_registers + 6),a
bal_usr_leave:
        pop hl
        exx
        ld c,a
        ld b,0
        ret
