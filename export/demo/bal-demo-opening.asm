; Shows the screens that come before play, each until a key is pressed or three seconds have passed. {size} bytes.
bal_demo_open:
    if BAL_DEMO_HAS_LOADING
        ld hl,BAL_DEMO_LOADING
        call bal_demo_show_screen
    if BAL_DEMO_HAS_TITLE
        call bal_demo_pause
    endif
    endif
    if BAL_DEMO_HAS_TITLE
        ld hl,BAL_DEMO_TITLE
        call bal_demo_show_screen
        call bal_demo_fill_title
bal_demo_title_shown:
        nop
    endif
bal_demo_pause:
        ld b,150
bal_demo_pause_frame:
        ei
        halt
        push bc
        call bal_demo_read_keys
        pop bc
        or a
        ret nz
        djnz bal_demo_pause_frame
        ret
