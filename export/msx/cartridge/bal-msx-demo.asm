;; BAL_HAS_NO_BACKGROUND: some room has no background, and leaves the screen as it was in its empty cells.
; The MSX's side of the demo: its keys, its frames and its sprites. {size} bytes.
BAL_DEMO_RED: equ 8
BAL_DEMO_GREEN: equ 2

bal_demo_begin:
        xor a
        ld (0xF3DB),a           ; CLIKSW: keys do not click
        call bal_load_sprites
        jp bal_demo_play

; In: A = colour.
bal_demo_set_border:
        ld b,a
        ld c,7
        jp 0x0047               ; WRTVDP

; Out: A = a bit each for left, right, up, down and jump: the cursor keys and Space, or O, P, Q and A.
bal_demo_read_keys:
        ld hl,bal_demo_key_table
        ld de,9 * 256
bal_demo_read_key:
        ld a,(hl)
        inc hl
        call 0x0141             ; SNSMAT
        and (hl)
        inc hl
        jr nz,bal_demo_key_is_up
        ld a,e
        or (hl)
        ld e,a
bal_demo_key_is_up:
        inc hl
        dec d
        jr nz,bal_demo_read_key
        ld a,e
        ret

; A row of the keyboard, a bit of it, and the demo's bit.
bal_demo_key_table:
        db 8,16,1, 8,128,2, 8,32,4, 8,64,8, 8,1,16
        db 4,16,1, 4,32,2, 4,64,4, 2,64,8

; Draws the room with no sprites, inside the panel if there is one.
; Sprites of zeros are transparent. With those and all else cleared, video memory is as `render` gives it.
bal_demo_show_room:
        call 0x0041             ; DISSCR
        ld de,{BAL_DEMO_SPRITES_AT}
        ld c,{BAL_DEMO_SPRITE_BLOCKS}
        call bal_demo_clear
    if BAL_TILESET_COUNT > 1
        ld hl,(bal_demo_room)
        ld de,bal_room_tilesets
        add hl,de
        ld a,(hl)
        inc a
    else
        ld a,1
    endif
        ld hl,bal_demo_loaded
        cp (hl)
        ld (hl),a
        jr z,bal_demo_show_loaded
        ld de,0
        ld c,{BAL_DEMO_VIDEO_BLOCKS}
        call bal_demo_clear
        ld hl,(bal_demo_room)
        call bal_load_tiles
    if BAL_DEMO_HAS_PANEL
    if BAL_HAS_NO_BACKGROUND = 0
        ld hl,BAL_DEMO_PANEL
        call bal_show_screen
    endif
    endif
bal_demo_show_loaded:
    if BAL_HAS_NO_BACKGROUND
        ld de,{BAL_DEMO_SCREEN_AT}
        ld c,{BAL_DEMO_SCREEN_BLOCKS}
        call bal_demo_clear
    if BAL_DEMO_HAS_PANEL
        ld hl,BAL_DEMO_PANEL
        call bal_show_screen
    endif
    endif
        call bal_demo_draw_room
        jp 0x0044               ; ENASCR
    if BAL_DEMO_HAS_SCENES

; Shows screen HL on an otherwise blank display.
bal_demo_show_screen:
        push hl
        call 0x0041             ; DISSCR
        ld de,0
        ld c,{BAL_DEMO_VIDEO_BLOCKS}
        call bal_demo_clear
        pop hl
        call bal_show_screen
        jp 0x0044               ; ENASCR
    endif

; Clears C blocks of 128 bytes of video memory, from DE.
bal_demo_clear:
        call bal_vram_seek
bal_demo_clear_block:
        ld b,128
bal_demo_clear_byte:
        xor a
        out (0x98),a
        djnz bal_demo_clear_byte
        dec c
        jr nz,bal_demo_clear_block
        ret

; The hero comes first, so it is in front and never the one that a crowded line loses.
bal_demo_show_actors:
        ei
        halt
        ld hl,bal_demo_last_frame
        ld a,(0xFC9E)           ; JIFFY: the BIOS counts frames here
        ld b,a
        sub (hl)
        cp BAL_DEMO_FRAMES_A_STEP
        jr c,bal_demo_show_actors
        ld (hl),b
    if BAL_DEMO_HAS_ANIMATION
        call bal_demo_animate_tiles
    endif
    if BAL_DEMO_PACKS_ALL = 0
        xor a
        ld (bal_demo_next_sprite),a
    endif
        ld hl,bal_demo_put_actor
        call bal_demo_each_actor
    if BAL_DEMO_PACKS_ALL = 0
        ld hl,(bal_demo_next_sprite)
    endif
        jp bal_end_sprites

bal_demo_put_actor:
        bit 0,(ix+BAL_ACTOR_IS_VISIBLE)
        ret z
        ld c,(ix+BAL_ACTOR_X)
        ld b,(ix+BAL_ACTOR_Y)
        ld hl,BAL_AREA_ROW * 2048 + BAL_AREA_COLUMN * 8
        add hl,bc
        ld b,h
        ld c,l
    if BAL_DEMO_PACKS_ALL
        ld l,(ix+BAL_ACTOR_SPRITE)
        ld a,(ix+BAL_ACTOR_FRAME)
        push ix
        call bal_draw_sprite
        pop ix
    else
        ld de,BAL_ENTRY_FRAMES
        call bal_demo_find_in_entry
        ld e,(hl)
        inc hl
        ld d,(hl)
        ld a,(ix+BAL_ACTOR_FRAME)
        ld hl,(bal_demo_next_sprite)
        push ix
        call bal_put_sprite
        pop ix
        ld a,l
        ld (bal_demo_next_sprite),a
    endif
        ret
    if BAL_DEMO_CHANGES_CELLS

; Hardware sprites come to no harm when a cell changes.
bal_demo_lift_actors:
        ret
    endif
