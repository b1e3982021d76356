;; BAL_GRID_CELLS: the size of the grid of rooms that stands in for the table of exits, or 0.
; bal_find_exit: In: HL = room, A = 0 left, 1 right, 2 up, 3 down. Out: HL = the room that way, or carry for none.
; Changes AF, BC, DE. {size} bytes.
bal_find_exit:
        ld e,a
    if BAL_GRID_CELLS
        ld a,l
        ld hl,bal_room_grid + {BAL_GRID_CELLS} - 1
        ld bc,{BAL_GRID_CELLS}
        cpdr
        scf
        ret nz                  ; a room with no exits may be left off the grid
        ld d,b
        ld hl,bal_grid_steps
        add hl,de
        ld a,(hl)
        add a,c
        ld e,a
        add a,256 - {BAL_GRID_CELLS}
        ret c
        ld hl,bal_room_grid
    else
        ld d,0
        add hl,hl
    if BAL_EXIT_COUNT > 2
        add hl,hl
    endif
        add hl,de
    if BAL_ROOM_COUNT > 255
        add hl,hl
    endif
        ex de,hl
        ld hl,bal_plain_exits
    endif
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
        ret
