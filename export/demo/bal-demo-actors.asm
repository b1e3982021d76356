;; BAL_DEMO_HAS_...: a rule takes bytes only in a game that has something for it to act on.
;; The Z80 twin of core/play/bal-actor.c.
; The objects on the move. IX is an actor. The hero is the first, and the room's objects follow it from the last to the
; first. {size} bytes.

; In: HL = room. Out: A = its count of objects, HL = their records, of BAL_ACTOR_TICK bytes each. Changes F, DE.
bal_demo_find_cast:
        add hl,hl
        ld de,bal_demo_casts
        add hl,de
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ld a,(hl)
        inc hl
        ret

bal_demo_load_actors:
        ld hl,(bal_demo_room)
        call bal_demo_find_cast
        ld (bal_demo_object_count),a
        ld (bal_demo_next_record),hl
        ld hl,bal_demo_load_actor

; Calls the routine at HL with each object in IX, which it must keep.
bal_demo_each_object:
        ld ix,bal_demo_hero
        ld a,(bal_demo_object_count)
        or a
bal_demo_each_object_next:
        ret z
        ld de,BAL_ACTOR_BYTES
        add ix,de
        push af
        push hl
        call bal_demo_jump_to_hl
        pop hl
        pop af
        dec a
        jr bal_demo_each_object_next

; The same, beginning with the hero.
bal_demo_each_actor:
        ld ix,bal_demo_hero
        push hl
        call bal_demo_jump_to_hl
        pop hl
        jr bal_demo_each_object

bal_demo_load_actor:
        push ix
        pop de
        ld hl,(bal_demo_next_record)
        ld bc,BAL_ACTOR_TICK
        ldir
        ld (bal_demo_next_record),hl
        ld (ix+BAL_ACTOR_TICK),b
        ld (ix+BAL_ACTOR_POSE),b
        ld (ix+BAL_ACTOR_POSE + 1),b
    if BAL_DEMO_HAS_PICKUPS
        jp bal_demo_retire
    else
        ret
    endif

; Moves every object, and lets it act if the hero touches it. Out: NZ if an enemy was met.
bal_demo_meet_actors:
        xor a
        ld (bal_demo_is_caught),a
        ld hl,bal_demo_meet_actor
        call bal_demo_each_object
        ld a,(bal_demo_is_caught)
        or a
        ret

bal_demo_meet_actor:
        call bal_demo_animate
        ld a,(ix+BAL_ACTOR_MOTION)
        cp BAL_DEMO_PATROL
        call z,bal_demo_patrol
    if BAL_DEMO_HAS_CHASERS
        ld a,(ix+BAL_ACTOR_MOTION)
        cp BAL_DEMO_CHASE
        call z,bal_demo_chase
    endif
        jp bal_demo_touch_actor
    if BAL_DEMO_HAS_LOCKS

; In: a box. Out: carry unless it has a cell in common with the actor. Changes A, BC, DE.
bal_demo_meets_cells:
        call bal_demo_round_to_cell
        ld a,e
        or BAL_TILE_SIZE - 1
        ld e,a
        ld a,d
        or BAL_TILE_SIZE - 1
        ld d,a
    endif

; In: a box. Out: carry unless it has a pixel in common with the actor. Changes A.
bal_demo_meets_box:
        ld a,e
        cp (ix+BAL_ACTOR_X)
        ret c
        ld a,d
        cp (ix+BAL_ACTOR_Y)
        ret c
        ld a,(ix+BAL_ACTOR_X)
        add a,(ix+BAL_ACTOR_SPAN_X)
        cp c
        ret c
        ld a,(ix+BAL_ACTOR_Y)
        add a,(ix+BAL_ACTOR_SPAN_Y)
        cp b
        ret

; Across comes last, so it settles which way the actor faces.
bal_demo_patrol:
        ld c,(ix+BAL_ACTOR_SPEED)
        ld d,(ix+BAL_ACTOR_FACING)
        inc ix                  ; each y follows its x
        ld e,2
        call bal_demo_patrol_axis
        dec ix
        ld e,0
        call bal_demo_patrol_axis
        ld (ix+BAL_ACTOR_FACING),d
        ret

; In: C = speed, E = the axis's first direction. Out: D = its direction now, if it moves. Changes AF, B, HL.
bal_demo_patrol_axis:
        ld l,(ix+BAL_ACTOR_LEAST_X)
        ld h,(ix+BAL_ACTOR_MOST_X)
        ld a,l
        cp h
        ret nc
        ld a,(ix+BAL_ACTOR_X)
        bit 0,(ix+BAL_ACTOR_GOES_ON_X)
        jr z,bal_demo_patrol_was_going_back
        cp h
        jr nc,bal_demo_patrol_back
bal_demo_patrol_on:
        ld b,1
        add a,c
        jr c,bal_demo_patrol_at_most
        cp h
        jr c,bal_demo_patrol_moved
bal_demo_patrol_at_most:
        ld a,h
        jr bal_demo_patrol_moved
bal_demo_patrol_was_going_back:
        scf
        ld b,a
        sbc a,l
        ld a,b
        jr c,bal_demo_patrol_on
bal_demo_patrol_back:
        ld b,0
        sub c
        jr c,bal_demo_patrol_at_least
        cp l
        jr nc,bal_demo_patrol_moved
bal_demo_patrol_at_least:
        ld a,l
bal_demo_patrol_moved:
        ld (ix+BAL_ACTOR_X),a
        ld (ix+BAL_ACTOR_GOES_ON_X),b
        ld a,b
        add a,e
        ld d,a
        ret
    if BAL_DEMO_HAS_CHASERS

bal_demo_chase:
        ld bc,bal_demo_no_move
        call bal_demo_measure
        ld a,(ix+BAL_ACTOR_RANGE)
        sub l
        ld a,0
        sbc a,h
        ret c
        ld bc,bal_demo_moves
        ld de,65535             ; the least distance so far; its move is on the stack
        push bc
        ld a,8
bal_demo_chase_compare:
        ex af,af'
        push de
        call bal_demo_measure
        pop de
        or a
        sbc hl,de
        jr nc,bal_demo_chase_next
        add hl,de
        ex de,hl
        pop hl
        push bc
bal_demo_chase_next:
        inc bc
        inc bc
        inc bc
        ex af,af'
        dec a
        jr nz,bal_demo_chase_compare
        pop bc
        call bal_demo_try_move
        ret nc
        ld hl,bal_demo_seed
        ld a,(hl)
        add a,a
        add a,a
        add a,(hl)
        add a,57
        ld (hl),a
        rlca
        rlca
        rlca
        and 7
        ld c,a
        ld b,0
        ld hl,bal_demo_moves
        add hl,bc
        add hl,bc
        add hl,bc
        ld b,h
        ld c,l

; Makes the move at BC. Out: carry, and no move, if it leads out of the room or into a wall.
bal_demo_try_move:
        ld l,(ix+BAL_ACTOR_X)
        call bal_demo_shift
        ld a,BAL_DEMO_RIGHT
        sub (ix+BAL_ACTOR_SPAN_X)
        call bal_demo_is_past
        ret c
        push hl
        inc bc
        ld l,(ix+BAL_ACTOR_Y)
        call bal_demo_shift
        ld a,BAL_DEMO_BOTTOM
        sub (ix+BAL_ACTOR_SPAN_Y)
        call bal_demo_is_past
        pop de
        ret c
        inc bc
        ld a,(bc)
        ex af,af'
        ld b,l
        ld c,e
        ld l,(ix+BAL_ACTOR_SPAN_X)
        ld h,(ix+BAL_ACTOR_SPAN_Y)
        add hl,bc
        ex de,hl
        call bal_demo_touch_wall
        ret c
        ld (ix+BAL_ACTOR_X),c
        ld (ix+BAL_ACTOR_Y),b
        ex af,af'
        ld (ix+BAL_ACTOR_FACING),a
        or a
        ret

; Out: carry if HL is not in the range 0 to A. Changes A.
bal_demo_is_past:
        sub l
        ld a,0
        sbc a,h
        ret

; Out: HL = how far the hero would be after the move at BC, across and down added up. Changes AF, DE.
bal_demo_measure:
        ld l,(ix+BAL_ACTOR_X)
        call bal_demo_shift
        ld a,(bal_demo_hero + BAL_ACTOR_X)
        call bal_demo_subtract
        push hl
        inc bc
        ld l,(ix+BAL_ACTOR_Y)
        call bal_demo_shift
        dec bc
        ld a,(bal_demo_hero + BAL_ACTOR_Y)
        call bal_demo_subtract
        pop de
        add hl,de
        ret

; Out: HL = the difference between HL and A, without its sign. Changes AF, DE.
bal_demo_subtract:
        ld e,a
        xor a
        ld d,a
        sbc hl,de
        ret p
        ex de,hl
        xor a
        ld h,a
        ld l,a
        sbc hl,de
        ret

; Out: HL = L, moved by the actor's speed the way that the byte at BC says. Changes AF, DE.
bal_demo_shift:
        ld h,0
        ld d,h
        ld e,(ix+BAL_ACTOR_SPEED)
        ld a,(bc)
        or a
        ret z
        jp m,bal_demo_shift_back
        add hl,de
        ret
bal_demo_shift_back:
        sbc hl,de
        ret

; Across, down, and the way that it then faces. Of two that come equally near, the earlier is taken.
bal_demo_moves:
        db 255,0,0, 1,0,1, 0,255,2, 0,1,3, 255,255,0, 1,255,1, 255,1,0, 1,1,1
bal_demo_no_move:
        db 0,0
    endif

; Counts a step towards the actor's next frame. Changes AF, DE, HL.
bal_demo_animate:
        bit 0,(ix+BAL_ACTOR_IS_VISIBLE)
        ret z
        ld de,BAL_ENTRY_STEPS
        call bal_demo_find_in_entry
        inc (ix+BAL_ACTOR_TICK)
        ld a,(ix+BAL_ACTOR_TICK)
        sub (hl)
        ret nz
        ld (ix+BAL_ACTOR_TICK),a
        inc (ix+BAL_ACTOR_POSE)
        ret nz
        inc (ix+BAL_ACTOR_POSE + 1)
        ret

; Out: HL = DE bytes into the entry of the actor's sprite. Changes F.
bal_demo_find_in_entry:
        ld l,(ix+BAL_ACTOR_SPRITE)
    if BAL_DEMO_PACKS_ALL
        push de
        call bal_sprite_entry
        pop de
    else
        ld h,(ix+BAL_ACTOR_SPRITE + 1)
    endif
        add hl,de
        ret

; Waits until the next step is due, and shows it.
bal_demo_show_step:
        ld hl,bal_demo_choose_frame
        call bal_demo_each_actor
        jp bal_demo_show_actors

bal_demo_choose_frame:
        bit 0,(ix+BAL_ACTOR_IS_VISIBLE)
        ret z
        ld a,(ix+BAL_ACTOR_FACING)
        add a,a
        add a,BAL_ENTRY_CYCLES
        ld e,a
        ld d,0
        call bal_demo_find_in_entry
        ld e,(hl)
        inc hl
        ld c,(hl)
        ld l,(ix+BAL_ACTOR_POSE)
        ld h,(ix+BAL_ACTOR_POSE + 1)
        xor a
        ld b,16
bal_demo_choose_frame_divide:
        add hl,hl
        rla
        jr c,bal_demo_choose_frame_reduce
        cp c
        jr c,bal_demo_choose_frame_next
bal_demo_choose_frame_reduce:
        sub c
bal_demo_choose_frame_next:
        djnz bal_demo_choose_frame_divide
        add a,e
        ld (ix+BAL_ACTOR_FRAME),a
        ret
