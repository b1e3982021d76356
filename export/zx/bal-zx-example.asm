;; BAL_PAGES: the routines page, so the copy of the port must be right before the first call.
    if BAL_SCROLLS
; Shows the start room. O, P, Q and A, or the cursor keys, scroll over the map.
    else
; Shows the start room. O, P, Q and A, or the cursor keys, walk through the exits.
    endif
; Never returns. {size} bytes.
bal_example:
        ei
        xor a
        out (254),a
    if BAL_PAGES
        ld a,16                 ; bank 0 and the 48K ROM, as BASIC leaves them
        ld (bal_bank_state),a
    endif
    if BAL_HAS_BANKS
        call bal_example_fill_banks
    endif
        ld hl,BAL_START_ROOM
bal_example_enter:
        push hl
        ld hl,0x4000
        ld de,0x4001
        ld bc,6911
        ld (hl),l
        ldir
    if BAL_SCROLLS
        ld hl,BAL_MAP_START_X
        ld de,BAL_MAP_START_Y
        push de
        push hl
        call bal_draw_window
bal_example_ready:
        call bal_example_read_key
        jr nz,bal_example_ready
        ld a,e
        pop hl
        pop de
        call bal_scroll_window
        push de
        push hl
        jr bal_example_ready
    else
        pop hl
        push hl
        call bal_draw_room
bal_example_release:
        call bal_example_read_key
        jr z,bal_example_release
bal_example_ready:
        call bal_example_read_key
        jr nz,bal_example_ready
    if BAL_EXIT_COUNT = 0
        jr bal_example_ready
    else
        ld a,e
        cp BAL_EXIT_COUNT
        jr nc,bal_example_ready
        ld c,e
    if BAL_FINDS_EXITS
        pop hl
        push hl
        push bc
        call bal_find_exit
        pop bc
        jr c,bal_example_ready
        pop de
    else
        ld hl,bal_exits
        add hl,de
    if BAL_ROOM_COUNT > 255
        add hl,de
    endif
        pop de
        push de
        ld b,BAL_EXITS_STRIDE
bal_example_find:
        add hl,de
        djnz bal_example_find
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
    endif
    if BAL_SLIDES
        push hl
        ld a,c
        call bal_slide_to_room
        jr bal_example_release
    else
    if BAL_FADES
        push hl
        call bal_fade_to_room
        jr bal_example_release
    else
        jr bal_example_enter
    endif
    endif
    endif
    endif
    if BAL_HAS_BANKS

; Copies each bank's rooms out of this program. A larger game loads them into the banks from tape.
bal_example_fill_banks:
        ld hl,bal_example_banks
bal_example_next_bank:
        ld a,(hl)
        inc hl
        call bal_page
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        ld a,b
        or c
        ret z
        ld de,0xC000
        ldir
        jr bal_example_next_bank
    endif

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
