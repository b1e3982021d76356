;; BAL_DEMO_HAS_...: a rule takes bytes only in a game that has something for it to act on.
; What an object does when the hero touches it, by its role. IX is the object. {size} bytes.

; Keeps IX.
bal_demo_touch_actor:
    if BAL_DEMO_HAS_LOCKS
        ld a,(ix+BAL_ACTOR_ROLE)
        cp BAL_DEMO_LOCK
        jp z,bal_demo_try_lock
    endif
        call bal_demo_get_body
        call bal_demo_meets_box
        ret c
        ld a,(ix+BAL_ACTOR_ROLE)
    if BAL_DEMO_HAS_PICKUPS
        cp BAL_DEMO_PRIZE
        jr z,bal_demo_take_prize
    endif
    if BAL_DEMO_HAS_KEYS
        ld de,1
        cp BAL_DEMO_KEY
        jr z,bal_demo_count_keys
    endif
    if BAL_DEMO_HAS_GOAL
        cp BAL_DEMO_GOAL
        jr nz,bal_demo_touch_enemy
        ld (bal_demo_has_won),a
bal_demo_touch_enemy:
    endif
        cp BAL_DEMO_ENEMY
        ret nz
        ld (bal_demo_is_caught),a
        ret
    if BAL_DEMO_HAS_KEYS

; Adds DE to the keys in hand, and to those of the actor's kind, and then takes the actor.
bal_demo_count_keys:
        ld hl,(bal_demo_key_count)
        add hl,de
        ld (bal_demo_key_count),hl
        ld l,(ix+BAL_ACTOR_HELD)
        ld h,(ix+BAL_ACTOR_HELD + 1)
        ld a,(hl)
        add a,e
        ld (hl),a
        inc hl
        ld a,(hl)
        adc a,d
        ld (hl),a
        jr bal_demo_take
    endif
    if BAL_DEMO_HAS_PICKUPS

bal_demo_take_prize:
        ld hl,(bal_demo_score)
        inc hl
        ld (bal_demo_score),hl

; Takes the actor out of the game for good, with any that share its serial number. Keeps IX.
bal_demo_take:
        push ix
    if BAL_DEMO_CHANGES_CELLS
        call bal_demo_lift_actors
        pop ix
        push ix
        call bal_demo_get_serial
        ld hl,(bal_demo_room)
        call bal_remove_object
        ld hl,bal_demo_clear_away
        call bal_demo_each_object
    else
        call bal_demo_find_bit
        or (hl)
        ld (hl),a
        call bal_demo_retire
    endif
    if BAL_DEMO_HAS_LOCKS
        call bal_demo_map_locks
    endif
    if BAL_DEMO_HAS_PANEL
        call bal_demo_print_counts
    endif
        pop ix
        ret
    if BAL_DEMO_CHANGES_CELLS

; The map must have what lay under an actor that has just gone.
bal_demo_clear_away:
        call bal_demo_retire
        ret z
        ld hl,bal_demo_map_cell
        jp bal_demo_visit_actor
    endif

; Turns a prize, a key or a lock that has gone into scenery that is not seen. Out: NZ if it did.
bal_demo_retire:
        ld a,(ix+BAL_ACTOR_ROLE)
        sub BAL_DEMO_PRIZE
        cp BAL_DEMO_LOCK + 1 - BAL_DEMO_PRIZE
        sbc a,a
        call nz,bal_demo_is_gone
        ret z
        ld a,0
        ld (ix+BAL_ACTOR_ROLE),a
        ld (ix+BAL_ACTOR_MOTION),a
        ld (ix+BAL_ACTOR_IS_VISIBLE),a
        ret

; Out: NZ if the actor has been taken or opened. Keeps IX.
bal_demo_is_gone:
    if BAL_DEMO_CHANGES_CELLS
        call bal_demo_get_serial
        jp bal_is_gone

; Out: BC = the actor's serial number, DE = the table that has a bit for each.
bal_demo_get_serial:
        ld c,(ix+BAL_ACTOR_SERIAL)
        ld b,(ix+BAL_ACTOR_SERIAL + 1)
        ld de,bal_demo_gone
        ret
    else
        call bal_demo_find_bit
        and (hl)
        ret

; A game whose cells never change does without the export's routines for that, and so can have its tiles packed.
; Out: HL = the byte that has the actor's bit, and A = that bit. Changes F, BC.
bal_demo_find_bit:
        ld l,(ix+BAL_ACTOR_SERIAL)
        ld h,(ix+BAL_ACTOR_SERIAL + 1)
        ld a,l
    repeat 3
        srl h
        rr l
    endrepeat
        ld bc,bal_demo_gone
        add hl,bc
        and 7
        ld b,a
        inc b
        ld a,128
bal_demo_find_bit_next:
        rlca
        djnz bal_demo_find_bit_next
        ret
    endif
    endif
    if BAL_DEMO_HAS_LOCKS

; A lock is a wall, so it is touched from the next pixel. Opening it spends a key.
bal_demo_try_lock:
        call bal_demo_get_hero_box
        call bal_demo_widen
        call bal_demo_heighten
        call bal_demo_meets_cells
        ret c
        ld l,(ix+BAL_ACTOR_HELD)
        ld h,(ix+BAL_ACTOR_HELD + 1)
        ld a,(hl)
        inc hl
        or (hl)
        ret z
        ld de,65535
        jp bal_demo_count_keys

; Makes the cells of the room's closed locks solid in the map.
bal_demo_map_locks:
        ld hl,(bal_demo_room)
        ld de,bal_demo_map_lock

; Calls the routine at DE with each closed lock of room HL in IX, which it must keep. The room need not be on show,
; since IX points into its table.
bal_demo_each_lock:
        push de
        call bal_demo_find_cast
        ex (sp),hl
        pop ix
        or a
bal_demo_each_lock_next:
        ret z
        push af
        push hl
        ld a,(ix+BAL_ACTOR_ROLE)
        cp BAL_DEMO_LOCK
        call z,bal_demo_is_gone
        pop hl
        push hl
        call z,bal_demo_jump_to_hl
        ld de,BAL_ACTOR_TICK
        add ix,de
        pop hl
        pop af
        dec a
        jr bal_demo_each_lock_next

bal_demo_map_lock:
        ld hl,bal_demo_map_lock_cell
        jp bal_demo_visit_actor
bal_demo_map_lock_cell:
        call bal_demo_find_cell
        ld a,(hl)
        and BAL_DEMO_ANIMATED
        or BAL_DEMO_SOLID
        ld (hl),a
        ret

; For bal_demo_look_into.
bal_demo_look_at_lock:
        ld bc,(bal_demo_entry)
        call bal_demo_get_box
        call bal_demo_meets_cells
        ret c
        ld a,BAL_DEMO_SOLID
        ld (bal_demo_seen),a
        ret
    endif
    if BAL_DEMO_HAS_DOORS

; Sets bal_demo_door to the first door that the hero touches, or to 0.
bal_demo_note_door:
        ld hl,0
        ld (bal_demo_door),hl
        ld hl,bal_demo_note_this_door
        jp bal_demo_each_object
bal_demo_note_this_door:
        ld a,(ix+BAL_ACTOR_ROLE)
        cp BAL_DEMO_DOOR
        ret nz
        call bal_demo_get_body
        call bal_demo_meets_box
        ret c
        ld (bal_demo_door),ix
        ret

bal_demo_take_door:
        ld ix,(bal_demo_door)
        ld l,(ix+BAL_ACTOR_LEADS_TO)
        ld h,(ix+BAL_ACTOR_LEADS_TO + 1)
        ld e,(ix+BAL_ACTOR_ARRIVAL)
        ld d,(ix+BAL_ACTOR_ARRIVAL + 1)
        jp bal_demo_arrive
    endif
