;; BAL_HAS_NAME_TABLE: a tile's patterns are looked up in a table, as their numbers do not follow from the tile's.
;; BAL_HAS_PAGES: tiles are copied from hidden pages, as in SCREEN 5, rather than named as patterns.
;; BAL_STAGE: the room is drawn out of sight, and then shown at once.
; bal_scroll_window: moves the window by a tile, and draws it.
; In: HL = x, DE = y, A = 0 left, 1 right, 2 up or 3 down. Out: HL and DE moved; or carry at the map's edge.
; Changes AF, BC, IX and the alternates. {size} bytes, with bal_draw_window.
bal_scroll_window:
        push hl
        push de
        ld bc,-1
        rrca
        jr nc,bal_scroll_step
        ld bc,1
bal_scroll_step:
        rrca
        jr c,bal_scroll_down
        add hl,bc
        jr bal_scroll_test
bal_scroll_down:
        ex de,hl
        add hl,bc
        ex de,hl
bal_scroll_test:
        push hl
        ld bc,BAL_ROOM_WIDTH - BAL_MAP_WIDTH - 1
        add hl,bc
        jr c,bal_scroll_tested
        ld hl,BAL_ROOM_HEIGHT - BAL_MAP_HEIGHT - 1
        add hl,de
bal_scroll_tested:
        pop hl
        jr c,bal_scroll_done
        pop bc
        ex (sp),hl
        pop hl
        push hl
        push de
        call bal_draw_window
        or a
bal_scroll_done:
        pop de
        pop hl
        ret

; bal_draw_window: fills the play area from the map. The start room's tiles must be loaded.
; In: HL = x and DE = y of the top left tile. Changes AF, BC, DE, HL, IX and the alternates.
bal_draw_window:
    if BAL_MAP_BY_COLUMNS
        ex de,hl
    endif
        ld bc,bal_map
        add hl,bc
        ld bc,BAL_MAP_STEP_X * BAL_MAP_STEP_Y
bal_draw_window_multiply:
        srl d
        rr e
        jr nc,bal_draw_window_double
        add hl,bc
bal_draw_window_double:
        sla c
        rl b
        ld a,d
        or e
        jr nz,bal_draw_window_multiply
    if BAL_HAS_NAME_TABLE
        ld ix,bal_video_sets + {BAL_MAP_SET_AT}
    endif
        call bal_draw_map_cells
    if BAL_STAGE
        jp bal_show_hidden
    else
    if BAL_HAS_PAGES
        jp bal_vdp_wait
    else
        ret
    endif
    endif
