;; One pass over the strips of a frame that is shifted as it is drawn. {form} names the strips' routines.
    if BAL_SKIPPED_BYTES
        push de                 ; past the mask
        ld de,{BAL_SKIPPED_BYTES}
        add hl,de
        pop de
    endif
    if BAL_COLUMNS > 2
        push de
    repeat BAL_PAIRS_BEFORE
        call bal_strip_{form}_2
        inc e
        inc e
    endrepeat
        call bal_strip_{form}_{BAL_LAST_STRIP}
        pop de
    if BAL_ENDS
        ret
    endif
    else
    if BAL_ENDS
        jp bal_strip_{form}_{BAL_LAST_STRIP}
    else
        call bal_strip_{form}_{BAL_LAST_STRIP}
    endif
    endif
