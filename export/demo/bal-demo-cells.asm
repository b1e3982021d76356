;; BAL_DEMO_HAS_...: a rule takes bytes only in a game that has something for it to act on.
; Boxes, and the tiles that they touch. The rules read a map of the room's properties, 32 cells to a row, which leaves
; the room buffer free for a look into the next room. {size} bytes.

; Out: BC and DE = the hero's box. Changes F, HL.
bal_demo_get_hero_box:
        ld bc,(bal_demo_hero)
; The same, for a hero at BC.
bal_demo_get_box:
        ld hl,256 * (BAL_DEMO_HERO_HEIGHT - 1) + (BAL_DEMO_HERO_WIDTH - 1)
        add hl,bc
        ex de,hl
        ret

; Out: BC and DE = the part of the hero that can be hurt. Changes F, HL.
bal_demo_get_body:
        ld hl,(bal_demo_hero)
        ld de,BAL_DEMO_GRAZE * 257
        add hl,de
        ld b,h
        ld c,l
        ld de,256 * (BAL_DEMO_HERO_HEIGHT - 1) + (BAL_DEMO_HERO_WIDTH - 1) - 2 * 257 * BAL_DEMO_GRAZE
        add hl,de
        ex de,hl
        ret

; Adds a pixel to the left and the right of a box, as far as a byte reaches. Changes AF.
bal_demo_widen:
        ld a,c
        sub 1
        adc a,0
        ld c,a
        inc e
        ret nz
        dec e
        ret

; The same above and below.
bal_demo_heighten:
        ld a,b
        sub 1
        adc a,0
        ld b,a
        inc d
        ret

; In and out: BC, which becomes the top left pixel of its cell. Changes AF.
bal_demo_round_to_cell:
        ld a,b
        and 256 - BAL_TILE_SIZE
        ld b,a
        ld a,c
        and 256 - BAL_TILE_SIZE
        ld c,a
        ret

; In: BC = a pixel. Out: HL = its cell in the map. Changes AF.
bal_demo_find_cell:
        push bc
        ld a,b
        and 256 - BAL_TILE_SIZE
        ld l,a
        ld h,0
    if BAL_TILE_SHIFT = 3
        add hl,hl
    endif
    if BAL_TILE_SHIFT = 5
    else
        add hl,hl
    endif
        ld a,c
    repeat BAL_TILE_SHIFT
        rrca
    endrepeat
        and 255 >> {BAL_TILE_SHIFT}
        or l
        ld l,a
        ld bc,bal_demo_map
        add hl,bc
        pop bc
        ret

; In: a box. Out: A = the properties of every tile that it touches. Changes F, DE, HL.
bal_demo_touch:
        push bc
        call bal_demo_find_cell
    repeat BAL_TILE_SHIFT
        srl b
        srl c
        srl d
        srl e
    endrepeat
        ld a,d
        sub b
        ld d,a
        ld a,e
        sub c
        ld e,a
        inc e
        ld c,32
        xor a
bal_demo_touch_row:
        push hl
        ld b,e
bal_demo_touch_cell:
        or (hl)
        inc hl
        djnz bal_demo_touch_cell
        pop hl
        add hl,bc
        dec d
        jp p,bal_demo_touch_row
        pop bc
        ret

; In: a box. Out: carry if it touches a solid tile. Changes A, DE, HL.
bal_demo_touch_wall:
        call bal_demo_touch
        and BAL_DEMO_SOLID
        add a,255
        ret

; In: a box, and HL = a routine. Calls that for each cell that the box touches, with BC = the cell's top left pixel.
bal_demo_visit:
        call bal_demo_round_to_cell
bal_demo_visit_row:
        push bc
bal_demo_visit_cell:
        push bc
        push de
        push hl
        call bal_demo_jump_to_hl
        pop hl
        pop de
        pop bc
        ld a,c
        or BAL_TILE_SIZE - 1
        cp e
        inc a
        ld c,a
        jr c,bal_demo_visit_cell
        pop bc
        ld a,b
        or BAL_TILE_SIZE - 1
        cp d
        inc a
        ld b,a
        jr c,bal_demo_visit_row
        ret
bal_demo_jump_to_hl:
        jp (hl)

; Makes the map from the room in the buffer.
bal_demo_map_room:
        ld bc,0
        ld de,BAL_DEMO_BOTTOM * 256 + BAL_DEMO_RIGHT
        ld hl,bal_demo_map_cell
        jr bal_demo_visit

bal_demo_map_cell:
        ld hl,(bal_demo_unpacked)
        call bal_properties_at
        and BAL_DEMO_RULED
        ld e,a
        call bal_demo_find_cell
        ld (hl),e
        ld a,e
        cpl
        and BAL_DEMO_SOLID + BAL_DEMO_DEADLY
        jr nz,bal_demo_map_cell_done
        ld a,e
        or BAL_DEMO_DEADLY_WALL
        ld (hl),a
bal_demo_map_cell_done:
    if BAL_DEMO_HAS_CRUMBLING
        ld de,BAL_DEMO_MAP_BYTES
        add hl,de
        ld (hl),0               ; its wear
    endif
        ret

; Unpacks room HL, unless the buffer holds it already. Out: carry if a hero at BC would be in one of its walls.
; Keeps BC.
bal_demo_look_into:
        push bc
        ld de,(bal_demo_unpacked)
        ld (bal_demo_unpacked),hl
        ex de,hl
        or a
        sbc hl,de
        ex de,hl
    if BAL_DEMO_REFILLS
        jr z,bal_demo_look_unpacked
        call bal_unpack_room
        call bal_refill_work    ; the hero may yet stay in this room
bal_demo_look_unpacked:
    else
        call nz,bal_unpack_room
    endif
        pop bc
        push bc
        xor a
        ld (bal_demo_seen),a
        call bal_demo_get_box
        ld hl,bal_demo_look_at_cell
        call bal_demo_visit
        pop bc
        ld a,(bal_demo_seen)
        and BAL_DEMO_SOLID
        add a,255
        ret

bal_demo_look_at_cell:
        ld hl,(bal_demo_unpacked)
        call bal_properties_at
        ld hl,bal_demo_seen
        or (hl)
        ld (hl),a
        ret
