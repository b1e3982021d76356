;; The work area holds the room's objects, and after them first every room's objects and then the sprites.
; bal_refill_work: brings back what the work area holds during play, after anything else has used it.
; In: HL = room. Changes all but IY. {size} bytes.
bal_refill_work:
    if BAL_PACKS_OBJECTS
        push hl
        ld hl,bal_packed_objects
        ld de,bal_work + {BAL_WORK_KEPT}
        push de
        call bal_fetch_block
        pop hl
        pop de
        call bal_skip_objects
        ld de,bal_work + {BAL_WORK_SPARE}
        ld bc,{BAL_WORK_KEPT} - {BAL_WORK_SPARE}
        ldir
    endif
    if BAL_PACKS_SPRITES
        ld hl,bal_packed_sprites
    if BAL_PACKS_OBJECTS
    else
        ld de,bal_work + {BAL_WORK_SPARE}
    endif
        jp bal_fetch_block
    else
        ret
    endif
