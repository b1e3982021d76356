; bal_{form}: unpacks a room, and goes on to draw it. In: HL = room. Changes all but IY. {size} bytes, and a jump.
bal_{form}:
    if BAL_TAKES_DIRECTION
        push af
    endif
        push hl
        call bal_unpack_room
        pop hl
    if BAL_TAKES_DIRECTION
        pop af
    endif
