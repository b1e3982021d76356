; bal_room_objects: In: HL = the room last drawn. Out: HL = its count of objects, which their records follow.
; Changes AF, BC, DE. {size} bytes.
bal_room_objects:
    if BAL_PACKS_OBJECTS
        ld hl,bal_work + {BAL_WORK_SPARE}
        ret
    else
        ex de,hl
        ld hl,bal_plain_objects
    endif
bal_skip_objects:
        ld bc,BAL_RECORD_BYTES
bal_skip_objects_room:
        ld a,d
        or e
        ret z
        dec de
        ld a,(hl)
        inc hl
        inc a
bal_skip_objects_record:
        dec a
        jr z,bal_skip_objects_room
        add hl,bc
        jr bal_skip_objects_record
