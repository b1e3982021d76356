;; After the pixels of a frame that is shifted as it is drawn: a shift takes its last colours into one more column.
        ld a,c
        and 7
        jp nz,bal_blit_{form}_wide
