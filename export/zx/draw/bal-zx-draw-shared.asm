;; BAL_ON_STAGE: this copy draws where the room waits to be seen, and not on the screen.
; bal_draw_{form}: draws one tile from the cells that tiles share, with its attributes.
; In: A = tile, DE = address of its top left attribute.
    if BAL_TILESET_COUNT > 1
;     IX = its tileset's entry in bal_tilesets.
    endif
; Changes AF, BC, DE, HL. {size} bytes.
bal_draw_{form}:
        ld l,a
        ld h,0
    repeat BAL_TILE_CHARS
        add hl,hl
    endrepeat
        push hl
    if BAL_TILESET_COUNT > 1
        ld c,(ix+2)
        ld b,(ix+3)
    else
        ld bc,bal_tile_attributes
    endif
        add hl,bc
        ex (sp),hl
    if BAL_TILESET_COUNT > 1
        ld c,(ix+0)
        ld b,(ix+1)
    else
        ld bc,bal_tiles
    endif
        add hl,bc               ; HL = the cells' numbers, and the stack holds the attributes
        ld c,BAL_TILE_CHARS
bal_draw_{form}_row:
        ld b,BAL_TILE_CHARS
bal_draw_{form}_cell:
        ex (sp),hl
        ld a,(hl)
        inc hl
        ld (de),a
        ex (sp),hl
        ld a,(hl)
        inc hl
        push bc
        push de
        push hl
        ld l,a
        ld h,0
        add hl,hl
        add hl,hl
        add hl,hl
        ld bc,bal_cells
        add hl,bc
        ld a,d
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
        pop hl
        pop de
        pop bc
        inc de
        djnz bal_draw_{form}_cell
        ld a,e
        add a,32 - BAL_TILE_CHARS
        ld e,a
        adc a,d
        sub e
        ld d,a
        dec c
        jr nz,bal_draw_{form}_row
        pop hl
        ret
