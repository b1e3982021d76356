;; BAL_KEEPS_SCREEN: some room has no background, so the stage must begin with what the screen shows.
;; BAL_HAS_PAGES: tiles are copied from hidden pages, as in SCREEN 5, rather than named as patterns.
;; BAL_HAS_LAYERS: rooms have large graphics or shadows as well as tiles.
;; BAL_HAS_NAME_TABLE: a tile's patterns are looked up in a table, as their numbers do not follow from the tile's.
;; BAL_STAGE: the room is drawn out of sight, and then shown at once.
    if BAL_HAS_CHANGES
; bal_draw_room: draws the buffer as it stands. The room's tiles must be loaded.
    else
; bal_draw_room: unpacks a room and draws it. Its tiles must be loaded.
    endif
; In: HL = room. Changes AF, BC, DE, HL, IX and the alternates. {size} bytes.
bal_draw_room:
    if BAL_STAGE
        call bal_draw_hidden
        jp bal_show_hidden

; bal_draw_hidden: the same, but out of sight until bal_show_hidden.
bal_draw_hidden:
    endif
    if BAL_KEEPS_SCREEN
        push hl
        call bal_hide_screen    ; an empty cell with no background keeps what is there
        pop hl
    endif
    if BAL_HAS_CHANGES = 0
        push hl
        call bal_unpack_room
        pop hl
    endif
    if BAL_HAS_PAGES
        call bal_draw_{form}
        jp bal_vdp_wait
    else
    if BAL_HAS_LAYERS
        jp bal_draw_layers
    endif
    endif

; Draws the background and the tiles of the room that was last unpacked.
; In: HL = that room. Changes AF, BC, DE, HL, IX, DE', HL'.
bal_draw_tiles:
    if BAL_HAS_NAME_TABLE
        push hl
    endif
    if BAL_BACKGROUND_COUNT > 1
        add hl,hl
        ld de,bal_room_backgrounds
        add hl,de
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        or h
        call nz,bal_draw_background
    endif
    if BAL_BACKGROUND_COUNT = 1
        ld hl,bal_background_0
        call bal_draw_background
    endif
    if BAL_HAS_NAME_TABLE
        pop hl
        call bal_find_video_set
    endif
        ld hl,bal_room_buffer
        jp bal_draw_room_cells
