;; BAL_SPRITES_STAY: all the sprites' patterns fit in video memory at once. Else they are sent as they are shown.
;; BAL_PIECE_LINE_COLOURS: a hardware sprite has a colour for each line, in a table of its own.
;; BAL_PLAIN_PATTERN_BYTES: those of the patterns that stay which are not packed. BAL_PACKS_PATTERNS: the rest are.
;; BAL_BY_NUMBER: everything is packed, and bal-msx-sprite-dispatch.asm stands before these routines.
; bal_load_sprites: makes sprites 16x16, loads the patterns that stay in video memory, and hides every sprite.
; Call it once the screen mode is set. Changes AF, BC, DE, HL; and IX and DE' if patterns are packed.
; {size} bytes, with all that follows.
bal_load_sprites:
        ld hl,0xF3E0            ; the BIOS's copy of register 1
        ld a,(hl)
        and 0xFC
        or 2
        ld (hl),a
        ld e,a
        ld d,0x81
        call bal_vdp_send
    if BAL_PLAIN_PATTERN_BYTES
        ld de,BAL_PIECE_PATTERNS_AT
        ld hl,bal_sprite_patterns
        ld bc,{BAL_PLAIN_PATTERN_BYTES}
        call bal_vram_copy
    endif
    if BAL_PACKS_PATTERNS
    if BAL_HAS_PAGES
        exx
        ld e,{BAL_PACKED_PATTERNS_PART}
        exx
    endif
        ld de,{BAL_PACKED_PATTERNS_AT}
        ld hl,bal_packed_sprite_patterns
        call bal_vram_unpack
    endif
    if BAL_BY_NUMBER
        xor a
        ld l,a

; Counts A hardware sprites as in use, and hides each from number L on, as any may be the next to be the last.
bal_keep_sprites:
        ld (bal_work + {BAL_SPRITES_USED}),a
bal_hide_sprite:
    else
        ld l,0

; bal_end_sprites: hides the hardware sprites from number L on. Changes AF, DE.
bal_end_sprites:
    endif
        bit 5,l
        ret nz
        call bal_seek_attributes
        ld a,BAL_PIECE_LAST_Y
        out (0x98),a
    if BAL_BY_NUMBER
        inc l
        jr bal_hide_sprite
    else
        ret
    endif

; bal_put_sprite: shows a frame, behind the hardware sprites before L. Pieces that begin off the screen, or for which
; no hardware sprite is left, are not shown.
; In: DE = a sprite's frames, A = frame, B = y, C = x, L = the first free hardware sprite.
; Out: L = the next free one. Changes AF, DE, IX.
    if BAL_BY_NUMBER
; With H = 1 rather than 0, it only counts the pieces.
    endif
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
    if BAL_BY_NUMBER
        bit 0,h
        jr nz,bal_put_piece_count
    endif
        ld c,a
        call bal_seek_attributes
        ld a,b
        dec a                   ; the VDP shows it a line lower
        out (0x98),a
        push hl                 ; an MSX1 needs this long between two bytes
        nop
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
bal_put_piece_count:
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
