; Shows the start room. O, P, Q and A, or the cursor keys, walk through the exits.
; Never returns. {size} bytes.
bal_example:
        ei
        xor a
        out (254),a
        ld hl,BAL_START_ROOM
bal_example_enter:
        push hl
        ld hl,0x4000
        ld de,0x4001
        ld bc,6911
        ld (hl),l
        ldir
        pop hl
        push hl
        call bal_draw_room
bal_example_release:
        call bal_example_read_key
        jr z,bal_example_release
bal_example_ready:
        call bal_example_read_key
        jr nz,bal_example_ready
        pop hl
        push hl
        add hl,hl
        add hl,hl
        add hl,de
    if BAL_ROOM_COUNT > 255
        add hl,hl
    endif
        ld bc,bal_exits
        add hl,bc
        ld e,(hl)
    if BAL_ROOM_COUNT > 255
        inc hl
        ld d,(hl)
        ld a,d
    else
        ld a,e
    endif
        inc a
        jr z,bal_example_ready  ; no exit that way
        pop hl
        ex de,hl
        jr bal_example_enter

; Waits a frame. Out: Z and DE = direction where a key is down. Changes A, HL.
bal_example_read_key:
        halt
        ld hl,bal_example_keys
        ld de,0
bal_example_next_key:
        ld a,(hl)
        inc hl
        in a,(254)
        and (hl)
        inc hl
        jr z,bal_example_key_down
        inc e
        bit 3,e
        jr z,bal_example_next_key
bal_example_key_down:
        res 2,e
        ret

; A half row of the keyboard and a bit, for left, right, up and down.
bal_example_keys:
        db 0xDF,2, 0xDF,1, 0xFB,1, 0xFD,1    ; O P Q A
        db 0xF7,16, 0xEF,4, 0xEF,8, 0xEF,16  ; 5 8 7 6
