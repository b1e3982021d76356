;; Only in code.tap, where it lies over the buffers and a jump to it hides the first three bytes of bal_usr_load.
; The first USR comes here, while the tape is still running. Keeps DE, HL. {size} bytes, and the loader.
bal_usr_first:
        push de
        push hl
        jr bal_load_banks
bal_usr_loaded:
        ld hl,bal_usr_hidden
        ld de,bal_usr_load
        ld bc,3
        ldir
        pop hl
        pop de
        jp bal_usr_load
bal_usr_hidden:
        exx
        push hl
        exx
