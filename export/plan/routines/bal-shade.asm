;; BAL_DIMS: the machine can darken a cell by its colours, so a shadow needs no tile.
;; BAL_ON_STAGE: this copy draws where the room waits to be seen, and not on the screen.
; Shades a part of the tile at IX, whose tileset's properties are at DE. B = row, C = column. {size} bytes.
; In: A = 0 for the cell's top left, 1 for its top right or 2 for its bottom left. Changes AF, HL.
bal_{form}:
        push bc
        push de
    if BAL_TILE_CHARS > 1
        cp 1
        jr c,bal_{form}_placed
        jr z,bal_{form}_right
    repeat BAL_SHADE_CHARS
        inc b
    endrepeat
        jr bal_{form}_placed
bal_{form}_right:
    repeat BAL_SHADE_CHARS
        inc c
    endrepeat
bal_{form}_placed:
    endif
    if BAL_HAS_SHADOW_TILES
        ld l,(ix+0)
        ld h,0
        add hl,de
        ex de,hl
        ld hl,bal_shadows
bal_{form}_look:
        bit 7,(hl)
        jr nz,bal_{form}_dim
        push af
        xor (hl)
        inc hl
        jr nz,bal_{form}_high
        ld a,e
        xor (hl)
bal_{form}_high:
        inc hl
        jr nz,bal_{form}_compared
        ld a,d
        xor (hl)
bal_{form}_compared:
        inc hl
        jr z,bal_{form}_found
        pop af
        inc hl
        inc hl
        jr bal_{form}_look
bal_{form}_found:
        pop af
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
    if BAL_ON_STAGE
        call bal_draw_picture
    else
        call bal_draw_within_cell
    endif
        jr bal_{form}_done
bal_{form}_dim:
    endif
    if BAL_DIMS
    if BAL_ON_STAGE
        call bal_dim
    else
        call bal_dim_shown
    endif
    endif
bal_{form}_done:
        pop de
        pop bc
        ret
