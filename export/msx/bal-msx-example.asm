;; BAL_HAS_NO_BACKGROUND: some room has no background, and leaves the screen as it was in its empty cells.
    if BAL_SCROLLS
; Shows the start room. The cursor keys scroll over the map.
    else
; Shows the start room. The cursor keys walk through the exits.
    endif
; It never returns. {size} bytes.
bal_example:
        ld hl,BAL_START_ROOM
        ld c,255                ; the tileset that is loaded
bal_example_enter:
        push hl
    if BAL_TILESET_COUNT > 1
        ld de,bal_room_tilesets
        add hl,de
        ld a,(hl)
        pop hl
        push hl
    else
        xor a
    endif
        push af
        cp c
        push hl
        push af
    if BAL_HAS_NO_BACKGROUND
        call bal_example_clear
    else
        call nz,bal_example_clear
    endif
        pop af
        call nz,bal_load_tiles
        pop hl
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
        call bal_draw_room
bal_example_release:
        call bal_example_read_key
        jr z,bal_example_release
bal_example_ready:
        call bal_example_read_key
        jr nz,bal_example_ready
        ld a,e
        cp BAL_EXIT_COUNT
        jr nc,bal_example_ready
    if BAL_FINDS_EXITS
        pop bc
        pop hl
        push hl
        push bc
        call bal_find_exit
        jr c,bal_example_ready
        pop bc
        pop de
        ld c,b
        jr bal_example_enter
    else
    if BAL_EXIT_COUNT
        ld hl,bal_exits
        add hl,de
    if BAL_ROOM_COUNT > 255
        add hl,de
    endif
        pop af
        pop de
        push de
        push af
        ld c,a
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
        pop af
        pop hl
        ex de,hl
        jr bal_example_enter
    endif
    endif
    endif

; Fills the screen with zeros. Changes AF, BC, DE.
bal_example_clear:
        ld de,{BAL_SCREEN_ADDRESS}
        call bal_vram_seek
        ld bc,{BAL_SCREEN_BYTES}
bal_example_clear_byte:
        xor a
        out (0x98),a
        dec bc
        ld a,b
        or c
        jr nz,bal_example_clear_byte
        ret

; Waits a frame. Out: Z and DE = direction where a key is down. Changes AF, BC.
bal_example_read_key:
        halt
        ld a,8
        call 0x0141             ; SNSMAT
        ld de,0
        bit 4,a
        ret z
        inc e
        bit 7,a
        ret z
        inc e
        bit 5,a
        ret z
        inc e
        bit 6,a
        ret
