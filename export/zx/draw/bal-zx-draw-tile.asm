;; BAL_ON_STAGE: this copy draws where the room waits to be seen, and not on the screen.
; bal_draw_{form}: draws one tile with its attributes.
; In: A = tile, DE = address of its top left attribute.
    if BAL_TILESET_COUNT > 1
;     IX = its tileset's entry in bal_tilesets.
    endif
; Changes AF, BC, DE, HL. {size} bytes.
bal_draw_{form}:
        ld l,a
        ld h,0
    if BAL_TILE_CHARS > 1
        add hl,hl
        add hl,hl
    endif
    if BAL_TILE_CHARS > 2
        add hl,hl
        add hl,hl
    endif
        push hl
        add hl,hl
        add hl,hl
        add hl,hl
    if BAL_TILESET_COUNT > 1
        ld c,(ix+0)
        ld b,(ix+1)
    else
        ld bc,bal_tiles
    endif
        add hl,bc
        ex (sp),hl
    if BAL_TILESET_COUNT > 1
        ld c,(ix+2)
        ld b,(ix+3)
    else
        ld bc,bal_tile_attributes
    endif
        add hl,bc               ; HL = attributes, and the stack holds the pixels
    if BAL_TILE_CHARS = 1
        ld a,(hl)
        ld (de),a
        pop hl
        ld a,d                  ; from the attribute to its pixels
        add a,a
        add a,a
        add a,a
    if BAL_ON_STAGE
        add a,BAL_PIXEL_BIAS
    else
        add a,0x80
    endif
        ld d,a
        ld b,8
bal_draw_{form}_line:
        ld a,(hl)
        ld (de),a
        inc hl
        inc d
        djnz bal_draw_{form}_line
    else
        ld c,BAL_TILE_CHARS * BAL_TILE_CHARS * 9 ; the last LDI counts this down to 0
bal_draw_{form}_row:
        push de
        ldi
        ldi
    if BAL_TILE_CHARS > 2
        ldi
        ldi
    endif
        pop de
        ex (sp),hl
        push de
        ld a,d                  ; from the attribute to its pixels
        add a,a
        add a,a
        add a,a
    if BAL_ON_STAGE
        add a,BAL_PIXEL_BIAS
    else
        add a,0x80
    endif
        ld d,a
        ld b,8
bal_draw_{form}_line:
        push de
        ldi
        ldi
    if BAL_TILE_CHARS > 2
        ldi
        ldi
    endif
        pop de
        inc d
        djnz bal_draw_{form}_line
        pop de
        ex (sp),hl
        ld a,e
        add a,32
        ld e,a
        adc a,d
        sub e
        ld d,a
        inc c
        dec c
        jr nz,bal_draw_{form}_row
        pop hl
    endif
        ret
