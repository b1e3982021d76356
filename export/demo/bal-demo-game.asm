;; BAL_DEMO_HAS_...: a rule takes bytes only in a game that has something for it to act on.
;; The Z80 twin of core/play/bal-walk.c and bal-fate.c. bal-demo.h lists what the machine supplies.
; The course of play. Places are B = y and C = x in the play area. A box is BC, its top left pixel, and DE, its bottom
; right one. Unless it says otherwise, a routine of the demo changes every register but IY.

; Never returns. {size} bytes.
bal_demo_play:
        xor a
        ld (bal_demo_keys),a
    if BAL_DEMO_HAS_LOADING
        ld hl,BAL_DEMO_LOADING
        call bal_demo_show_screen
        call bal_demo_pause
    endif
        call bal_demo_new_game
bal_demo_ready:
        nop
bal_demo_loop:
        call bal_demo_show_step
bal_demo_shown:
        call bal_demo_read_keys
        ld (bal_demo_keys),a
        call bal_demo_step
        jr bal_demo_loop

bal_demo_new_game:
    if BAL_DEMO_HAS_TITLE
        call bal_demo_show_title
    endif
        ld hl,bal_demo_variables
        ld de,bal_demo_variables + 1
        ld bc,BAL_DEMO_VARIABLE_BYTES - 1
        ld (hl),0
        ldir
        ld a,BAL_DEMO_LIVES
        ld (bal_demo_lives),a
        ld hl,bal_demo_first_hero
        ld de,bal_demo_hero
        ld bc,BAL_ACTOR_TICK
        ldir
        ld hl,BAL_START_ROOM
        ld (bal_demo_room),hl

; Shows the room in bal_demo_room as it is before any play, but without what has been taken or opened.
bal_demo_enter:
        ld hl,bal_demo_hero
        ld de,bal_demo_hero_as_entered
        ld bc,BAL_ACTOR_MACHINE
        ldir
        call bal_demo_load_actors
        ld hl,(bal_demo_room)
        ld (bal_demo_unpacked),hl
        call bal_demo_show_room
    if BAL_DEMO_HAS_PANEL
        call bal_demo_fill_panel
    endif
        call bal_demo_map_room
        xor a
        ld (bal_demo_has_crossed),a
    if BAL_DEMO_HAS_GOAL
        ld (bal_demo_has_won),a
    endif
    if BAL_DEMO_HAS_ANIMATION
        ld h,a
        ld l,a
        ld (bal_demo_steps),hl
    endif
    if BAL_DEMO_HAS_DOORS
        call bal_demo_note_door
    endif
    if BAL_DEMO_HAS_TELEPORTS
        call bal_demo_note_teleport
    endif
bal_demo_entered:
        ret

; The machine's bal_demo_show_room ends here.
bal_demo_draw_room:
        ld hl,(bal_demo_room)
    if BAL_DEMO_CHANGES_CELLS
        ld de,bal_demo_gone
        jp bal_enter_room
    else
        jp bal_draw_room
    endif
    if BAL_DEMO_HAS_ANIMATION

; The machine's bal_demo_show_actors calls this, while no sprite is in the way.
bal_demo_animate_tiles:
        ld hl,(bal_demo_room)
        ld de,(bal_demo_steps)
        jp bal_animate_tiles
    endif

; The hero moves, tiles wear, and each object moves and is met. Then comes a death, or else the goal, or else a door or
; a teleport.
bal_demo_step:
    if BAL_DEMO_HAS_ANIMATION
        ld hl,(bal_demo_steps)
        inc hl
        ld (bal_demo_steps),hl
    endif
        call bal_demo_move_hero
    if BAL_DEMO_CHANGES_CELLS
        ld a,(bal_demo_is_away)
        or a
        call nz,bal_demo_swap_rooms
    endif
        ld a,(bal_demo_has_crossed)
        or a
        call nz,bal_demo_enter
    if BAL_DEMO_HAS_CRUMBLING
        call bal_demo_wear_footing
    endif
        call bal_demo_meet_actors
        call z,bal_demo_is_on_deadly_tile
        jr nz,bal_demo_die
    if BAL_DEMO_HAS_GOAL
        ld a,(bal_demo_has_won)
        or a
        jp nz,bal_demo_win
    endif
    if BAL_DEMO_HAS_DOORS
        ld hl,(bal_demo_door)
        push hl
        call bal_demo_note_door
        pop af                  ; the high byte of the door that it was on before, or 0
        or a
        jr nz,bal_demo_step_no_door
        ld a,(bal_demo_door + 1)
        or a
        jp nz,bal_demo_take_door
bal_demo_step_no_door:
    endif
    if BAL_DEMO_HAS_TELEPORTS
        jr bal_demo_teleport
    else
        ret
    endif

bal_demo_die:
        ld hl,bal_demo_lives
        dec (hl)
        jp z,bal_demo_lose
        ld hl,bal_demo_hero_as_entered
        ld de,bal_demo_hero
        ld bc,BAL_ACTOR_MACHINE
        ldir
        jp bal_demo_enter
    if BAL_DEMO_HAS_TELEPORTS

; Takes a hero that has just come on to a teleport to the other end.
bal_demo_teleport:
        ld a,(bal_demo_is_on_teleport)
        or a
        push af
        call bal_demo_note_teleport
        pop de
        ret z
        inc d
        dec d
        ret nz
        call bal_demo_round_to_cell
        ld de,(bal_demo_room)
        ld ix,bal_demo_teleports
bal_demo_teleport_find:
        ld a,(ix+1)
        inc a
        ret z
        ld l,(ix+0)
        ld h,(ix+1)
        or a
        sbc hl,de
        jr nz,bal_demo_teleport_next
        ld l,(ix+2)
        ld h,(ix+3)
        sbc hl,bc
        jr z,bal_demo_teleport_found
bal_demo_teleport_next:
        push de
        ld de,8
        add ix,de
        pop de
        jr bal_demo_teleport_find
bal_demo_teleport_found:
        ld l,(ix+4)
        ld h,(ix+5)
        ld e,(ix+6)
        ld d,(ix+7)
        jr bal_demo_arrive

; Out: BC = the hero's middle, and NZ if that is on a teleport.
bal_demo_note_teleport:
        ld hl,(bal_demo_hero)
        ld de,256 * (BAL_DEMO_HERO_HEIGHT >> 1) + (BAL_DEMO_HERO_WIDTH >> 1)
        add hl,de
        ld b,h
        ld c,l
        call bal_demo_find_cell
        ld a,(hl)
        and BAL_DEMO_TELEPORT
        ld (bal_demo_is_on_teleport),a
        ret
    endif
    if BAL_DEMO_HAS_TRIPS

; Puts the hero at rest in room HL, at D = y and E = x.
bal_demo_arrive:
        ld (bal_demo_room),hl
        ld (bal_demo_hero),de
        ld hl,0
        ld (bal_demo_hero + BAL_ACTOR_TICK),hl
        ld (bal_demo_hero + BAL_ACTOR_POSE),hl
        ld (bal_demo_hero + BAL_ACTOR_RISING),hl
        jp bal_demo_enter
    endif

; Out: NZ if the hero is on a deadly tile, or beside one that is also solid. A corner does not count.
bal_demo_is_on_deadly_tile:
        call bal_demo_get_body
        call bal_demo_touch
        and BAL_DEMO_DEADLY
        ret nz
        call bal_demo_get_hero_box
        call bal_demo_widen
        call bal_demo_touch
        and BAL_DEMO_DEADLY_WALL
        ret nz
        call bal_demo_get_hero_box
        call bal_demo_heighten
        call bal_demo_touch
        and BAL_DEMO_DEADLY_WALL
        ret
    if BAL_DEMO_HAS_CRUMBLING

bal_demo_wear_footing:
        call bal_demo_get_hero_box
    if BAL_DEMO_HAS_GRAVITY
        ld a,(bal_demo_hero + BAL_ACTOR_RISING)
        or a
        ret nz
        inc d
        ld b,d
        ld a,d
        and BAL_TILE_SIZE - 1
        ret nz
    else
        call bal_demo_widen
        call bal_demo_heighten
    endif
        ld hl,bal_demo_wear_cell
        jp bal_demo_visit

bal_demo_wear_cell:
        call bal_demo_find_cell
        ld a,(hl)
        and BAL_DEMO_CRUMBLES
        ret z
        ex de,hl
        ld hl,BAL_DEMO_MAP_BYTES
        add hl,de
        inc (hl)
        ld a,(hl)
        sub BAL_DEMO_STEPS_TO_CRUMBLE
        ret nz
        ld (de),a
        push bc
        call bal_demo_lift_actors
        pop bc

; Empties the cell at BC, in the room buffer and on the screen. Keeps IX.
bal_demo_empty_cell:
    repeat BAL_TILE_SHIFT
        srl b
        srl c
    endrepeat
        ld hl,(bal_demo_room)
        ld a,BAL_EMPTY
        push ix
        call bal_set_tile
        pop ix
        ret
    endif

; In: HL = room, A = direction. Out: HL = the room that way, or carry for none. Changes AF, DE.
bal_demo_find_exit:
    if BAL_DEMO_PACKS_ALL
        push bc
        call bal_find_exit
        pop bc
    else
        add hl,hl
        add hl,hl
        ld e,a
        ld d,0
        add hl,de
    if BAL_ROOM_COUNT > 255
        add hl,hl
    endif
        ld de,bal_exits
        add hl,de
        ld a,(hl)
    if BAL_ROOM_COUNT > 255
        inc hl
        ld h,(hl)
        ld l,a
        ld a,h
    else
        ld l,a
        ld h,0
    endif
        add a,1
    endif
        ret
