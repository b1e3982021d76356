;; BAL_SPRITES_STAY: all the sprites' patterns fit in video memory at once. Else they are sent as they are shown.
;; BAL_PIECE_LINE_COLOURS: a hardware sprite has a colour for each line, in a table of its own.
; bal_load_sprites: makes sprites 16x16, loads the patterns that stay in video memory, and hides every sprite.
; Call it once the screen mode is set. Changes AF, BC, DE, HL. {size} bytes, with all that follows.
bal_load_sprites:
        ld hl,0xF3E0            ; the BIOS's copy of register 1
        ld a,(hl)
        and 0xFC
        or 2
        ld (hl),a
        ld e,a
        ld d,0x81
        call bal_vdp_send
    if BAL_SPRITES_STAY
        ld de,BAL_PIECE_PATTERNS_AT
        ld hl,bal_sprite_patterns
        ld bc,32 * BAL_PIECE_PATTERN_COUNT
        call bal_vram_copy
    endif
        ld l,0

; bal_end_sprites: hides the hardware sprites from number L on. Changes AF, DE.
bal_end_sprites:
        bit 5,l
        ret nz
        call bal_seek_attributes
        ld a,BAL_PIECE_LAST_Y
        out (0x98),a
        ret

; bal_put_sprite: shows a frame, behind the hardware sprites before L. Pieces that begin off the screen, or for which
; no hardware sprite is left, are not shown.
; In: DE = a sprite's frames, A = frame, B = y, C = x, L = the first free hardware sprite.
; Out: L = the next free one. Changes AF, DE, IX.
bal_put_sprite:
        push hl
        ld l,a
        ld h,0
        add hl,hl
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        push de
        pop ix
        pop hl
bal_put_piece_next:
        bit 5,l
        ret nz
        ld a,(ix+0)
        cp 255
        ret z
        push bc
        add a,b
        jr c,bal_put_piece_skip
        cp BAL_PIECE_LINES
        jr nc,bal_put_piece_skip
        ld b,a
        ld a,(ix+1)
        add a,c
        call nc,bal_put_piece
bal_put_piece_skip:
        pop bc
        ld de,BAL_PIECE_BYTES
        add ix,de
        jr bal_put_piece_next

; In: IX = a piece, B = y, A = x, L = a hardware sprite. Out: L is one more. Changes AF, BC, DE.
bal_put_piece:
        ld c,a
        call bal_seek_attributes
        ld a,b
        dec a                   ; the VDP shows it a line lower
        out (0x98),a
        push hl                 ; an MSX1 needs this long between two bytes
        ld a,c
        out (0x98),a
    if BAL_SPRITES_STAY
        ld a,(ix+2)
    else
        ld a,l
        add a,a
        add a,a
        nop
    endif
        out (0x98),a
    if BAL_PIECE_LINE_COLOURS
        ld h,0
    repeat 4
        add hl,hl
    endrepeat
        ld de,BAL_PIECE_COLOURS_AT
        add hl,de
        ex de,hl
        ld l,(ix+BAL_PIECE_COLOUR)
        ld h,(ix+BAL_PIECE_COLOUR + 1)
        ld bc,16
        call bal_vram_copy
    else
        ld a,(ix+BAL_PIECE_COLOUR)
        out (0x98),a
    endif
    if BAL_SPRITES_STAY
    else
        pop hl
        push hl
        ld h,0
    repeat 5
        add hl,hl
    endrepeat
        ld de,BAL_PIECE_PATTERNS_AT
        add hl,de
        ex de,hl
        ld l,(ix+2)
        ld h,(ix+3)
        ld bc,32
        call bal_vram_copy
    endif
        pop hl
        inc l
        ret

; Prepares to write the attributes of hardware sprite L. Changes AF, DE.
bal_seek_attributes:
        ld a,l
        add a,a
        add a,a
        ld de,BAL_PIECE_ATTRIBUTES_AT
        ld e,a
        jp bal_vram_seek
