;; BAL_DEMO_HAS_...: a rule takes bytes only in a game that has something for it to act on.
;; The Z80 twin of core/play/bal-hero.c.
; How the hero moves. The directions are 0 to 3 for left, right, up and down. The keys have a bit for each, and bit 4
; to jump. {size} bytes.
bal_demo_move_hero:
        ld hl,(bal_demo_hero)
        push hl
    if BAL_DEMO_HAS_GRAVITY
        call bal_demo_step_on_platforms
    else
        ld a,(bal_demo_keys)
        rrca
        rrca
        ld c,2
        call bal_demo_walk
        ld a,(bal_demo_keys)
        ld c,0
        call bal_demo_walk
    endif
        pop de
        ld a,(bal_demo_keys)
        and 15
        ret z
        ld hl,(bal_demo_hero)
        sbc hl,de
        ret z
        ld ix,bal_demo_hero
        jp bal_demo_animate

; Walks along one axis. In: C = its first direction, bits 0 and 1 of A = its keys.
bal_demo_walk:
        and 3
        ret z
        cp 3
        ret z
        dec a
        add a,c
        ld (bal_demo_hero + BAL_ACTOR_FACING),a
        ld b,BAL_DEMO_SPEED
    if BAL_DEMO_HAS_GRAVITY
        ld c,a
        jr bal_demo_travel
    else
        ld a,c
        or a
        ld a,(bal_demo_keys)
        jr nz,bal_demo_walk_other_keys
        rrca
        rrca
bal_demo_walk_other_keys:
        and 3
        ld a,(bal_demo_hero + BAL_ACTOR_FACING)
        ld c,a
        jr nz,bal_demo_travel
bal_demo_walk_pixel:
        push bc
        call bal_demo_push_on
        pop bc
        ret c
        djnz bal_demo_walk_pixel
        ret
    endif

; Moves the hero B pixels, at least one, in direction C. Out: carry if it was stopped.
bal_demo_travel:
        push bc
        ld a,c
        call bal_demo_advance
        pop bc
        ret c
        djnz bal_demo_travel
        ret

; Moves the hero a pixel the way it faces, or else towards a gap. Out: carry if it can do neither.
bal_demo_push_on:
        ld a,(bal_demo_hero + BAL_ACTOR_FACING)
        call bal_demo_advance
        ret nc
        ld hl,(bal_demo_hero)
        ld (bal_demo_scouts),hl
        ld (bal_demo_scouts + 2),hl
        ld bc,256 * (BAL_DEMO_HERO_HEIGHT >> 1) + 2
        ld a,(bal_demo_hero + BAL_ACTOR_FACING)
        cp 2
        jr c,bal_demo_push_on_scout
        ld bc,256 * (BAL_DEMO_HERO_WIDTH >> 1)
bal_demo_push_on_scout:
        ld hl,bal_demo_scouts
        call bal_demo_scout
        jr nc,bal_demo_push_on_aside
        inc c
        ld hl,bal_demo_scouts + 2
        call bal_demo_scout
        jr nc,bal_demo_push_on_aside
        dec c
        djnz bal_demo_push_on_scout
        ret
bal_demo_push_on_aside:
        ld a,c

; Moves the hero a pixel in direction A, perhaps into another room. Out: carry if it cannot.
bal_demo_advance:
        ld bc,(bal_demo_hero)
        call bal_demo_try
        ret c
        ld (bal_demo_hero),bc
        ret z
        ld (bal_demo_has_crossed),a
        ld hl,(bal_demo_room)
        ld de,(bal_demo_beyond)
        ld (bal_demo_room),de
        sbc hl,de
        call nz,bal_demo_map_room
        or a
        ret

; Moves the place at HL a pixel in direction C. Out: carry unless the way that the hero faces is open from there.
; Keeps BC.
bal_demo_scout:
        push bc
        push hl
        ld a,c
        ld c,(hl)
        inc hl
        ld b,(hl)
        call bal_demo_try
        pop hl
        jr c,bal_demo_scout_done
        scf
        jr nz,bal_demo_scout_done
        ld (hl),c
        inc hl
        ld (hl),b
        ld a,(bal_demo_hero + BAL_ACTOR_FACING)
        call bal_demo_try
bal_demo_scout_done:
        pop bc
        ret

; Could a hero at BC move a pixel in direction A? Out: carry if not. Else BC = its new place, with Z if that is in
; this room, and with NZ and A = 1 if it is through an exit, in bal_demo_beyond.
bal_demo_try:
        ld l,a
        dec a
        jr z,bal_demo_try_right
        dec a
        jr z,bal_demo_try_up
        dec a
        jr z,bal_demo_try_down
        ld a,c
        sub 1
        ld c,BAL_DEMO_LAST_X
        jr c,bal_demo_try_exit
        ld c,a
        call bal_demo_get_box
        ld e,c
        jr bal_demo_try_edge
bal_demo_try_up:
        ld a,b
        sub 1
        ld b,BAL_DEMO_LAST_Y
        jr c,bal_demo_try_exit
        ld b,a
        call bal_demo_get_box
        ld d,b
bal_demo_try_edge:
        call bal_demo_touch_wall
        sbc a,a
        ret
bal_demo_try_right:
        ld a,c
        cp BAL_DEMO_LAST_X
        ld c,0
        jr nc,bal_demo_try_exit
        inc a
        ld c,a
        push bc
        call bal_demo_get_box
        ld c,e
        call bal_demo_try_edge
        pop bc
        ret
bal_demo_try_down:
        ld a,b
        cp BAL_DEMO_LAST_Y
        ld b,0
        jr nc,bal_demo_try_exit
        inc a
        ld b,a
        push bc
        call bal_demo_get_box
        ld b,d
        call bal_demo_try_edge
    if BAL_DEMO_HAS_GRAVITY
        call nc,bal_demo_lands
        sbc a,a
    endif
        pop bc
        ret
bal_demo_try_exit:
        ld a,l
        ld hl,(bal_demo_room)
        call bal_demo_find_exit
        call nc,bal_demo_look_into
        ret c
        xor a
        inc a
        ret
    if BAL_DEMO_HAS_GRAVITY

; In: BC = the left end of feet that are coming down. Out: carry if a platform or a ladder's top stops them.
bal_demo_lands:
        ld a,b
        and BAL_TILE_SIZE - 1
        ret nz
        ld a,(bal_demo_keys)
        and 8
        ld d,b
        call nz,bal_demo_touch_ladder
        ret nz
        call bal_demo_touch_feet
        ld e,a
        and BAL_DEMO_PLATFORM
        add a,255
        ret c
        ld a,e
        and BAL_DEMO_LADDER
        ret z
        dec b
        call bal_demo_touch_feet
        and BAL_DEMO_LADDER
        sub 1
        ret

bal_demo_touch_feet:
        call bal_demo_get_box
        ld d,b
        jp bal_demo_touch

; Out: NZ if the hero's middle is on a ladder. Changes AF, BC, DE, HL.
bal_demo_is_on_ladder:
        call bal_demo_get_hero_box
; The same for a hero at x = C, over the lines B to D. Keeps BC, and clears carry.
bal_demo_touch_ladder:
        push bc
        ld a,c
        add a,BAL_DEMO_HERO_WIDTH >> 1
        ld e,a
        ld c,a
        dec c
        call bal_demo_touch
        pop bc
        and BAL_DEMO_LADDER
        ret

bal_demo_step_on_platforms:
        ld a,(bal_demo_keys)
        ld c,0
        call bal_demo_walk
        ld a,(bal_demo_keys)
        and 4
        call nz,bal_demo_is_on_ladder
        ld a,2
        jr nz,bal_demo_climb
        call bal_demo_get_hero_box
        inc d
        ld a,(bal_demo_keys)
        and 8
        call nz,bal_demo_touch_ladder
        ld a,3
        jr nz,bal_demo_climb

        ld a,(bal_demo_hero + BAL_ACTOR_RISING)
        or a
        jr nz,bal_demo_rise
        call bal_demo_is_on_ladder
        jr nz,bal_demo_stand
        ld a,3
        call bal_demo_try
        jr nc,bal_demo_fall
bal_demo_stand:
        xor a
        ld (bal_demo_hero + BAL_ACTOR_FALLING),a
        ld a,(bal_demo_keys)
        and 16
        ret z
        ld a,BAL_DEMO_JUMP_STEPS

; In: A = the steps of the jump that are left.
bal_demo_rise:
        dec a
        ld (bal_demo_hero + BAL_ACTOR_RISING),a
        ld hl,bal_demo_rises
        ld c,2
        call bal_demo_travel_by_table
        ret nc
        xor a
        ld (bal_demo_hero + BAL_ACTOR_RISING),a
        ret

bal_demo_fall:
        ld hl,bal_demo_hero + BAL_ACTOR_FALLING
        ld a,(hl)
        cp BAL_DEMO_FALL_STEPS
        adc a,0
        ld (hl),a
        dec a
        ld hl,bal_demo_falls
        ld c,3
        call bal_demo_travel_by_table
        ret nc
        xor a
        ld (bal_demo_hero + BAL_ACTOR_FALLING),a
        ret

; Travels in direction C by entry A of the table at HL. Out: carry if it was stopped.
bal_demo_travel_by_table:
        ld e,a
        ld d,0
        add hl,de
        ld a,(hl)
        or a
        ret z
        ld b,a
        jp bal_demo_travel

; In: A = up or down.
bal_demo_climb:
        ld (bal_demo_hero + BAL_ACTOR_FACING),a
        ld hl,0
        ld (bal_demo_hero + BAL_ACTOR_RISING),hl
        ld b,BAL_DEMO_SPEED
bal_demo_climb_pixel:
        push bc
        ld a,(bal_demo_hero + BAL_ACTOR_FACING)
        cp 2
        call z,bal_demo_is_on_ladder
        scf
        call nz,bal_demo_push_on
        pop bc
        ret c
        djnz bal_demo_climb_pixel
        ret
    endif
