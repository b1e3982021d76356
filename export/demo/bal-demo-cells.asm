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

    if BAL_DEMO_CHANGES_CELLS
; As bal_demo_visit, for the box of the actor in IX.
bal_demo_visit_actor:
        ld c,(ix+BAL_ACTOR_X)
        ld b,(ix+BAL_ACTOR_Y)
        ld a,c
        add a,(ix+BAL_ACTOR_SPAN_X)
        ld e,a
        ld a,b
        add a,(ix+BAL_ACTOR_SPAN_Y)
        ld d,a

    endif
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
    if BAL_DEMO_HAS_CRUMBLING
        ld hl,bal_demo_map + BAL_DEMO_MAP_BYTES
        ld de,bal_demo_map + BAL_DEMO_MAP_BYTES + 1
        ld bc,BAL_DEMO_MAP_BYTES - 1
        ld (hl),0               ; each cell's wear follows the map
        ldir
    endif
        ld bc,0
        ld de,BAL_DEMO_BOTTOM * 256 + BAL_DEMO_RIGHT
        ld hl,bal_demo_map_cell
    if BAL_DEMO_HAS_LOCKS
        call bal_demo_visit
        jp bal_demo_map_locks
    else
        jr bal_demo_visit
    endif

; Keeps IX.
bal_demo_map_cell:
        ld hl,(bal_demo_room)
        call bal_properties_at
        and BAL_DEMO_RULED
        ld e,a
        cpl
        and BAL_DEMO_SOLID + BAL_DEMO_DEADLY
        jr nz,bal_demo_map_cell_known
        ld a,e
        or BAL_DEMO_DEADLY_WALL
        ld e,a
bal_demo_map_cell_known:
    if BAL_DEMO_HAS_ANIMATION
        push bc
        push de
        call bal_tile_at
        ld hl,bal_demo_animated
        ld bc,BAL_DEMO_ANIMATED_TILES
        cpir
        pop de
        pop bc
        jr nz,bal_demo_map_cell_still
        ld a,e
        or BAL_DEMO_ANIMATED
        ld e,a
bal_demo_map_cell_still:
    endif
        call bal_demo_find_cell
        ld (hl),e
    if BAL_DEMO_HAS_CRUMBLING
        ex de,hl
        ld hl,BAL_DEMO_MAP_BYTES
        add hl,de
        ld a,(hl)
        sub BAL_DEMO_STEPS_TO_CRUMBLE
        ret nz
        ld (de),a               ; it crumbled under an object, which has now been taken
        jp bal_demo_empty_cell
    else
        ret
    endif
    if BAL_DEMO_CHANGES_CELLS

; The room on show has changes that unpacking would lose, so it waits in a spare buffer during a look into another.
; Exchanges the two.
bal_demo_swap_rooms:
        ld hl,bal_demo_is_away
        ld a,(hl)
        cpl
        ld (hl),a
        ld hl,bal_room_buffer
        ld de,bal_demo_spare_room
        ld bc,BAL_ROOM_CELLS
bal_demo_swap_cell:
        ld a,(de)
        ldi
        dec hl
        ld (hl),a
        inc hl
        jp pe,bal_demo_swap_cell
        ret
    endif

; Out: carry if a hero at BC would be in a wall or a closed lock of room HL. Unless that is the hero's own room, it is
; left in the buffer. Keeps BC.
bal_demo_look_into:
        ld (bal_demo_beyond),hl
        ld de,(bal_demo_room)
        or a
        sbc hl,de
        jr nz,bal_demo_look_away
        call bal_demo_get_box
        jp bal_demo_touch_wall
bal_demo_look_away:
        ld (bal_demo_entry),bc
    if BAL_DEMO_CHANGES_CELLS
        ld a,(bal_demo_is_away)
        or a
        call z,bal_demo_swap_rooms
    endif
        ld hl,(bal_demo_unpacked)
        ld de,(bal_demo_beyond)
        or a
        sbc hl,de
        ex de,hl
        call nz,bal_demo_unpack
        xor a
        ld (bal_demo_seen),a
    if BAL_DEMO_HAS_LOCKS
        ld hl,(bal_demo_beyond)
        ld de,bal_demo_look_at_lock
        call bal_demo_each_lock
    endif
        ld bc,(bal_demo_entry)
        call bal_demo_get_box
        ld hl,bal_demo_look_at_cell
        call bal_demo_visit
        ld bc,(bal_demo_entry)
        ld a,(bal_demo_seen)
        and BAL_DEMO_SOLID
        add a,255
        ret

; Unpacks room HL as the game has left it.
bal_demo_unpack:
        ld (bal_demo_unpacked),hl
        call bal_unpack_room
    if BAL_DEMO_CHANGES_CELLS
        ld hl,(bal_demo_unpacked)
        ld de,bal_demo_gone
        call bal_apply_changes
    endif
    if BAL_DEMO_REFILLS
        ld hl,(bal_demo_room)
        jp bal_refill_work      ; the hero may yet stay in this room
    else
        ret
    endif

bal_demo_look_at_cell:
        ld hl,(bal_demo_unpacked)
        call bal_properties_at
        ld hl,bal_demo_seen
        or (hl)
        ld (hl),a
        ret
